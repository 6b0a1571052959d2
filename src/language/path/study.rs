//! Lines that name a file to be studied, and not to be put on the board: a player's games, or a repertoire.

use super::{Files, GAME_ENDINGS, QUOTES, Words};
use crate::language::{
    Asked, Context, InsightsRequest, Reader, ReportRequest, Request, SettingChange, TrainingRequest,
};

/// What the model sees in a path's place, whose own words would only mislead it.
const STAND_IN: &str = "games.pgn";

/// What comes before a player's name.
const NAMING: [&[&str]; 8] = [
    &["i'm"],
    &["i’m"],
    &["im"],
    &["i", "am"],
    &["i", "play", "as"],
    &["my", "name", "is"],
    &["my", "username", "is"],
    &["my", "handle", "is"],
];
const LONGEST_NAME: usize = 3;

impl Reader {
    /// `None` if the line names no file, or wants something else of it.
    pub(super) fn read_with_file_to_study(
        &mut self,
        words: &Words,
        context: &Context,
        files: &Files,
    ) -> Option<Vec<Request>> {
        let Some((path, line)) = words.without_path(files) else { return words.player_asked_for(context) };
        // Beside a file of games, "I'm Ann" says which player, and is nothing to remember of the user.
        let (player, rest) = Words::of(&line).without_player().unzip();
        let mut requests = rest.iter().chain([&line]).find_map(|line| {
            let mut requests = self.read_words(line, context);
            requests.iter_mut().find_map(file_to_study)?.clone_from(&path);
            Some(requests)
        })?;
        if player.is_some() {
            requests.retain(|it| !matches!(it, Request::Chat { .. } | Request::Setting(SettingChange::Name(_))));
        }
        for request in &mut requests {
            if let Request::Insights(InsightsRequest::Report(report)) = request {
                report.player = player.clone().or(report.player.take());
            }
        }
        Some(requests)
    }
}

fn file_to_study(request: &mut Request) -> Option<&mut String> {
    match request {
        Request::Insights(InsightsRequest::Report(report)) => report.file.as_mut(),
        Request::Training(TrainingRequest::Repertoire(_, chapters)) => chapters.file.as_mut(),
        Request::Training(TrainingRequest::Guess(guess)) => guess.file.as_mut(),
        Request::Unsure(readings) => readings.first_mut().and_then(file_to_study),
        _ => None,
    }
}

impl Words<'_> {
    /// The answer to "which is you?": any name after "I'm", or one of those offered by itself.
    fn player_asked_for(&self, context: &Context) -> Option<Vec<Request>> {
        let Asked::Player(offered, part) = context.asked else { return None };
        let is_in = |name: &String| {
            let name = Words::of(name);
            !self.all.is_empty() && self.all.iter().all(|word| name.all.iter().any(|it| it.plain == word.plain))
        };
        let bare = || offered.iter().any(is_in).then(|| self.line.trim_end_matches(['.', '!']).to_owned());
        let player = self.without_player().map(|(name, _)| name).or_else(bare)?;
        let report = ReportRequest { part, player: Some(player), ..ReportRequest::default() };
        Some(vec![Request::Insights(InsightsRequest::Report(report))])
    }

    /// The name that the user goes by, and the line without that clause.
    fn without_player(&self) -> Option<(String, String)> {
        let (lead, first) = (0..self.all.len()).find_map(|at| {
            let is_there = |phrase: &&&[&str]| {
                phrase.iter().zip(at..).all(|(word, at)| self.all.get(at).is_some_and(|it| it.plain == *word))
            };
            NAMING.iter().find(is_there).map(|phrase| (at, at + phrase.len()))
        })?;
        let ends_name = |&at: &usize| {
            self.all[at].typed.ends_with([',', '.', ';', '?', '!'])
                || self.all.get(at + 1).is_none_or(|next| next.is_in(&["in", "and", "there"]))
        };
        let last = &self.all[(first..self.all.len()).take(LONGEST_NAME).find(ends_name)?];
        let end = last.at + last.typed.len();
        let name =
            self.line[self.all[first].at..end].trim_end_matches([',', '.', ';', '?', '!']).trim_matches(['"', '\'']);
        let before = self.line[..self.all[lead].at].trim_end_matches([' ', ',']);
        Some((name.to_owned(), [before, &self.line[end..]].concat()))
    }

    /// A path in a free sentence, and the line with a stand-in for it. The path is in quotes, or is the longest run of
    /// words that names a file, or else is one word.
    fn without_path(&self, files: &Files) -> Option<(String, String)> {
        let last = self.all.iter().position(|word| word.has_ending(GAME_ENDINGS))?;
        let is_quoted = |&start: &usize| QUOTES.iter().any(|&(open, _)| self.all[start].typed.starts_with(open));
        let ends_there = |&start: &usize| self.path_from(start).1 == last + 1;
        let start = (0..=last).filter(ends_there).find(|it| is_quoted(it) || (files.exists)(&self.path_from(*it).0));
        let (start, end) = (start.unwrap_or(last), &self.all[last]);
        let after = end.at + end.typed.trim_end_matches([',', '.', ';', '?', '!']).len();
        Some((self.path_from(start).0, [&self.line[..self.all[start].at], STAND_IN, &self.line[after..]].concat()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_is_cut_from_the_middle_of_a_sentence() {
        let files = Files { exists: &|path| path == "My Games/all.pgn", has_other_games: false };
        for (line, path) in [
            ("study My Games/all.pgn, I'm Ann", "My Games/all.pgn"),
            ("study \"not there.pgn\", I'm Ann", "not there.pgn"),
            ("study ~/x.PGN, I'm Ann", "~/x.PGN"),
        ] {
            assert_eq!(Words::of(line).without_path(&files), Some((path.into(), "study games.pgn, I'm Ann".into())));
        }
    }

    #[test]
    fn a_players_name_is_cut_from_the_line() {
        let cut = |line| Words::of(line).without_player();
        assert_eq!(cut("study games.pgn, I'm xX_Ann_99."), Some(("xX_Ann_99".into(), "study games.pgn".into())));
        assert_eq!(cut("I am Judit Polgar in games.pgn"), Some(("Judit Polgar".into(), " in games.pgn".into())));
        assert_eq!(cut("I'm so very tired of losing, study games.pgn"), None);
    }
}
