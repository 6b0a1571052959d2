//! Wording the moves so far, and the shelf of saved games.

use super::{Diagram, Part, Speaker, naming::counted, play::level_name, slots};
use crate::{
    chess::{Color, Game, Move, Position, pgn::Count},
    dialogue::{Listing, Observation, Recollection, ShelfNews},
    persona::printable,
};

impl Speaker<'_> {
    pub(super) fn recollection(&mut self, recollection: &Recollection) {
        match recollection {
            Recollection::NoSuchMove => self.say("history.no_such_move", &[]),
            Recollection::NoMovesYet => self.say("history.no_moves", &[]),
            Recollection::NeverPlayed(None) => self.say("analysis.not_played", &[]),
            Recollection::NeverPlayed(Some(side)) => {
                self.say("history.never_by", slots![who_has = self.who_has(*side)])
            }
            Recollection::Supposed(start, moves) => self.about_line("step.supposed", start, moves),
            Recollection::Played(before, mv) => {
                let (key, number) = if self.moves_in_words() {
                    ("history.played_in_words", before.fullmove_number().to_string())
                } else {
                    ("history.played", format!("{} ", before.move_label()))
                };
                let (who, mv) = (self.who(before.turn()), self.move_with_words(before, *mv));
                self.say(key, slots![who = who, number = number, move = mv]);
            }
            Recollection::LastRecorded(before, mv) => self.about_line("load.last_move", before, &[*mv]),
            Recollection::Moves(start, moves) if self.moves_in_words() => self.score_sheet(start, moves),
            Recollection::Moves(start, moves) => self.about_line("history.moves", start, moves),
            Recollection::MoveNumber(number) => self.say("history.move_number", slots![number = number.to_string()]),
            Recollection::Record(text) => self.sentence(Part::Verbatim(text.clone())),
            // A grid of letters means nothing to the ear, so there the board is read out.
            Recollection::Diagram { game, .. } if self.scene.settings.screen_reader => {
                self.observation(game.position(), &Observation::Standing(game.position().occupied()));
            }
            Recollection::Diagram { game, from } => self.draw(game, *from),
            Recollection::Stepped { game, from, at_end } => self.stepped(game, *from, *at_end),
        }
    }

    /// A line to each number, so that a screen reader can go through it by lines.
    fn score_sheet(&mut self, start: &Position, moves: &[Move]) {
        let (first, rest) = moves.split_at(moves.len().min(start.turn().pick(2, 1)));
        let mut position = *start;
        for turn in [first].into_iter().chain(rest.chunks(2)) {
            self.new_line();
            let number = position.fullmove_number().to_string();
            self.say("history.numbered", slots![number = number, line = self.line(&position, turn)]);
            position = turn.iter().fold(position, |position, &mv| position.play(mv));
        }
    }

    fn draw(&mut self, game: &Game, from: Color) {
        self.sentence(Part::Diagram(Box::new(Diagram::of_game(game, from))));
    }

    fn stepped(&mut self, game: &Game, from: Color, at_end: bool) {
        if self.scene.settings.draws_board() {
            self.draw(game, from);
        }
        if let Some((before, _)) = game.plies().next_back().filter(|_| self.moves_in_words()) {
            self.say("step.number", slots![number = before.fullmove_number().to_string()]);
        }
        match game.plies().next_back() {
            Some((before, mv)) => self.about_line(if at_end { "step.end" } else { "step.at" }, before, &[mv]),
            None => return self.say("step.start", &[]),
        }
        if self.scene.settings.screen_reader || self.scene.settings.guide {
            self.say_once("recap.way_back", &[]);
        }
    }

    pub(super) fn shelf_news(&mut self, news: &ShelfNews) {
        match news {
            ShelfNews::OfferResume(game) => {
                let moves = moves_played(game.plies);
                self.say(
                    "resume.offer",
                    slots![date = game.date.as_str(), opponent = game.opponent.as_str(), moves = moves],
                );
            }
            ShelfNews::Resumed(level) => self.say("resume.done", slots![level = level_name(*level)]),
            ShelfNews::List { latest, total, score } => {
                let [wins, draws, losses] = [score.wins, score.draws, score.losses].map(|count| count.to_string());
                let games = counted(*total as u32, "saved game");
                self.say("shelf.score", slots![games = games, wins = wins, draws = draws, losses = losses]);
                (1..).zip(latest).for_each(|(number, game)| self.listing(number, game));
                self.new_line();
                self.say("shelf.choose", &[]);
            }
            ShelfNews::Empty => self.say("shelf.empty", &[]),
            ShelfNews::NothingUnfinished => self.say("resume.nothing", &[]),
            ShelfNews::NoSuchGame(number) => self.say("shelf.no_such_game", slots![number = number.to_string()]),
            ShelfNews::Loaded { plies: 0 } => self.say("load.position", &[]),
            ShelfNews::Loaded { plies } => self.say("load.game", slots![moves = moves_played(*plies)]),
            ShelfNews::LoadedOneOf { number, total, plies } => self.one_of_several(*number, *total, *plies),
            ShelfNews::RecordedResult { winner, name, ending } => {
                self.recorded_result(*winner, name.as_deref(), ending.is_some());
            }
            ShelfNews::Reading => self.say("load.reading", &[]),
            ShelfNews::NoMovesPasted => self.say("load.no_moves", &[]),
            ShelfNews::NoFileOpen => self.say("load.no_file_open", &[]),
            ShelfNews::NoEarlierGame => self.say("load.no_earlier_game", &[]),
            ShelfNews::NoLinks => self.say("load.no_links", &[]),
            ShelfNews::Folder { folder, total: 0, .. } => {
                self.say("load.empty_folder", slots![folder = folder.as_str()])
            }
            ShelfNews::Folder { folder, first, total } => {
                self.say("load.folder", slots![folder = folder.as_str(), number = total.to_string()]);
                self.sentence(Part::Verbatim(first.join("\n")));
            }
            ShelfNews::ConfirmAdding { file, games, replaced } => self.say(
                if replaced.is_some() { "export.confirm_updating" } else { "export.confirm_adding" },
                slots![
                    file = file.as_str(),
                    games = games.to_string(),
                    number = replaced.unwrap_or(games + 1).to_string()
                ],
            ),
            ShelfNews::ExportedAs { file, number } => {
                self.say("export.done_as", slots![file = file.as_str(), number = number.to_string()]);
            }
            ShelfNews::Saved(file) => self.say("save.done", slots![file = file.as_str()]),
            ShelfNews::CanResume => self.say("save.resume", &[]),
            ShelfNews::NoFileAccess => self.say("files.off", &[]),
            ShelfNews::SavingIsOff => self.say("save.off", &[]),
            ShelfNews::Exported(file) => self.say("export.done", slots![file = file.as_str()]),
            ShelfNews::ConfirmOverwrite(file) => self.say("export.confirm", slots![file = file.as_str()]),
            ShelfNews::Failed(cause) => self.say("failed", slots![cause = cause.as_str()]),
            ShelfNews::Warning(cause) => self.warn("warning", cause),
            ShelfNews::NotSaved(cause) => self.warn("save.failed", cause),
        }
    }

    fn one_of_several(&mut self, number: usize, total: Count, plies: usize) {
        let games = match total {
            Count::Exactly(games) => games.to_string(),
            Count::AtLeast(games) => format!("at least {games}"),
        };
        let moves = if plies == 0 { "no moves".to_owned() } else { moves_played(plies) };
        self.say("load.one_of", slots![number = number.to_string(), games = games, moves = moves]);
        if number == 1 {
            self.say("load.others", &[]);
        }
    }

    fn recorded_result(&mut self, winner: Option<Color>, name: Option<&str>, is_mate: bool) {
        let Some(color) = winner else { return self.say("load.drawn", &[]) };
        let winner = name.map_or(color.to_string(), |name| format!("{} ({color})", printable(name)));
        let result = if self.scene.settings.screen_reader { "one point to nil" } else { color.pick("1-0", "0-1") };
        self.say(if is_mate { "load.mated" } else { "load.won" }, slots![winner = winner, result = result]);
    }

    fn warn(&mut self, key: &str, cause: &str) {
        self.new_line();
        self.say(key, slots![cause = cause]);
        self.new_line();
    }

    fn listing(&mut self, number: usize, game: &Listing) {
        let outcome = match (game.result, game.side) {
            ("*", _) => "unfinished",
            ("1/2-1/2", _) => "drawn",
            (result, Some(user)) if result == user.pick("1-0", "0-1") => "won",
            (_, Some(_)) => "lost",
            (result, None) => result,
        };
        self.new_line();
        self.say(
            if game.side.is_some() { "shelf.entry" } else { "shelf.entry_both" },
            slots![
                number = number.to_string(),
                date = game.date.as_str(),
                side = game.side.map_or(String::new(), |color| color.to_string()),
                opponent = game.opponent.as_str(),
                level = game.level.to_string(),
                moves = moves_played(game.plies),
                outcome = outcome,
            ],
        );
    }
}

/// "one move", "23 moves", counting as a scoresheet does.
fn moves_played(plies: usize) -> String {
    if (1..=2).contains(&plies) { "one move".to_owned() } else { counted(plies.div_ceil(2) as u32, "move") }
}
