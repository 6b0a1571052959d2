//! Lines that name a file to be studied, and not to be put on the board: a player's games, or a repertoire.

use super::{Files, GAME_ENDINGS, QUOTES, Words};
use crate::language::{Context, InsightsRequest, Reader, Request, SettingChange, TrainingRequest};

/// What the model sees in a path's place, whose own words would only mislead it.
const STAND_IN: &str = "games.pgn";

impl Reader {
    /// `None` if the line names no file, or wants something else of it.
    pub(super) fn read_with_file_to_study(
        &mut self,
        words: &Words,
        context: &Context,
        files: &Files,
    ) -> Option<Vec<Request>> {
        let (path, line) = words.without_path(files)?;
        let mut requests = self.read_words(&line, context);
        *requests.iter_mut().find_map(file_to_study)? = path;
        // "I'm Ann", beside a file of games, says which player.
        let is_name = |it: &Request| matches!(it, Request::Setting(SettingChange::Name(_)));
        if requests.iter().any(|it| matches!(it, Request::Insights(_)))
            && let Some(at) = requests.iter().position(is_name)
            && let Request::Setting(SettingChange::Name(name)) = requests.remove(at)
        {
            for request in &mut requests {
                if let Request::Insights(InsightsRequest::Report(report)) = request {
                    report.player.get_or_insert_with(|| name.clone());
                }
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
}
