//! Wording the course of a game: sides, moves, questions about a move, the clock and the end.

use std::time::Duration;

use super::{Part, Speaker, Speech, naming::counted, slots, speaker::Slots};
use crate::{
    chess::{Color, Ending, FenRepair, Move, Outcome, Position, Role},
    dialogue::{Clock, FalseClaim, Notice, Side, Special},
    engine::Level,
};

/// More choices than this are a menu, not a question.
const MOST_CHOICES: usize = 8;

impl Speaker<'_> {
    pub(super) fn notice(&mut self, notice: Notice) {
        let key = match notice {
            Notice::Help => return self.help(),
            Notice::Acknowledged => "acknowledged",
            Notice::AskSide => "side.ask",
            Notice::AskResume => "resume.ask",
            Notice::LineTooLong => "line_too_long",
            Notice::PlainYesNeeded => "confirm.plain_yes",
            Notice::Unanswerable => "unknown.unanswerable",
            Notice::CheckComesFirst => "legal.check_first",
            Notice::AnalysisBoard => "view.analysis",
            Notice::BackToGame => "exercise.left",
            Notice::Reverted => "revert.done",
            Notice::NothingToRevert => "revert.nothing",
            Notice::OldGameIsSaved => "revert.saved",
            Notice::NewGame => "game.new",
            Notice::NewChess960Game => "game.new_chess960",
            Notice::ConfirmAbandon => "game.confirm_abandon",
            Notice::ConfirmResign => "resign.confirm",
            Notice::PlayOn => "game.play_on",
            Notice::GameIsOver => "game.is_over",
            Notice::StillInPlay => "game.still_in_play",
            Notice::OfferUndo => "undo.offer",
            Notice::NotStarted => "game.not_started",
            Notice::NothingToUndo => "undo.nothing",
            Notice::NothingToRedo => "redo.nothing",
            Notice::Reopened => "game.reopened",
            Notice::GoingOnInCopy => "game.copied",
            Notice::NowUnrated => "game.unrated",
            Notice::ClockPaused => "clock.paused",
            Notice::ClockResumed => "clock.resumed",
            Notice::DrawBeforeBothMoved => "draw.before_both_moved",
            Notice::DrawAccepted => "draw.accept",
            Notice::DrawDeclinedAhead => "draw.decline_ahead",
            Notice::DrawDeclinedEarly => "draw.decline_early",
            Notice::DrawDeclinedPlayLeft => "draw.decline_play_left",
            Notice::BotClaimsDraw => "draw.claim",
            Notice::OfferMatePractice => "practice.offer",
            Notice::MatePractice => "practice.begin",
            Notice::OfferRematch => "game.offer_rematch",
            Notice::Farewell => "farewell",
            Notice::FarewellSaved => "farewell.saved",
        };
        self.say(key, &[]);
    }

    fn help(&mut self) {
        self.say("help.intro", &[]);
        let settings = self.scene.settings;
        let topics: &[&str] = if settings.guide {
            &["moves", "guided", "lessons", "game"]
        } else {
            &["moves", "questions", "board", "lessons", "practice", "training", "game", "opponent", "settings", "files"]
        };
        for key in settings.screen_reader.then_some(&"by_ear").into_iter().chain(topics) {
            self.new_line();
            self.say(&format!("help.{key}"), &[]);
        }
    }

    pub(super) fn welcome(&mut self, level: Level) {
        self.new_line();
        self.say(
            if self.scene.seat.is_some() { "welcome" } else { "welcome.referee" },
            slots![level = level_name(level)],
        );
    }

    pub(super) fn sides(&mut self, side: Side) {
        match side {
            Side::Color(user) => self.say("side.chosen", slots![yours = user.to_string(), mine = (!user).to_string()]),
            Side::Both => self.say("side.both", &[]),
        }
    }

    pub(super) fn moves_made(&mut self, start: &Position, moves: &[Move]) {
        if self.moves_in_words() && self.scene.seat.is_some() {
            // Two short sentences are easier on the ear than a numbered line.
            let mut position = *start;
            for &mv in moves {
                self.played(&position, mv);
                position = position.play(mv);
            }
        } else {
            self.sentence(Speech::join([self.line(start, moves), ".".into()], ""));
            if self.scene.settings.from_squares && !self.moves_in_words() {
                let mut position = *start;
                for &mv in moves {
                    self.journey(&position, mv);
                    position = position.play(mv);
                }
            }
        }
    }

    fn played(&mut self, before: &Position, mv: Move) {
        let notation = Speech::join([" (".into(), Part::Move(before.san(mv)).into(), ")".into()], "");
        let notation = if self.scene.settings.adds_notation() { notation } else { Speech::default() };
        let ending = Speech::join([self.check_in_words(before, mv).into(), notation], "");
        let (who, role) = (self.who(before.turn()), before.mover(mv));
        match (mv.wing(), before.piece_at(mv.to()).filter(|_| mv.promotion().is_none())) {
            (Some(wing), _) => self.say("moved.castle", slots![who = who, wing = wing.name(), ending = ending]),
            (None, Some(victim)) => {
                // Notation gives a capturing pawn's file, and a listener needs it as much.
                let from = self.origin(before, mv, role == Role::Pawn);
                let piece = format!("{} {role}{from}", self.whose(before.turn()));
                let (victim, square) = (self.owned(victim), self.square(mv.to()));
                self.say("moved.capture", slots![piece = piece, victim = victim, square = square, ending = ending]);
            }
            (None, None) => {
                self.say("moved", slots![who = who, move = Speech::join([self.mv(before, mv), ending], "")])
            }
        }
    }

    pub(super) fn about_line(&mut self, key: &str, start: &Position, moves: &[Move]) {
        self.say(key, slots![line = self.line(start, moves)]);
    }

    pub(super) fn special(&mut self, special: Special, before: &Position, mv: Move) {
        let (mover, rank) = (before.turn(), mv.from().rank());
        let key = match special {
            Special::Castling => "special.castling",
            Special::EnPassant => "special.en_passant",
            Special::Promotion => "special.promotion",
        };
        self.say(
            key,
            slots![
                move = self.mv(before, mv),
                whose = self.whose(mover),
                others = self.whose(!mover),
                square = self.square(mv.destination()),
                rook_square = self.square(mv.wing().map_or(mv.to(), |wing| wing.rook_target(rank))),
                role = mv.promotion().map_or("", |role| role.name()),
            ],
        );
    }

    pub(super) fn which_move(&mut self, position: &Position, moves: &[Move]) {
        if moves.len() > MOST_CHOICES {
            let some = Speech::join(moves[..3].iter().map(|&mv| self.mv(position, mv)), ", ");
            self.say("which.many", slots![count = moves.len().to_string(), moves = some]);
        } else {
            let named = moves.iter().map(|&mv| self.named_move(position, mv));
            self.say("which.move", slots![moves = Speech::list(named, "or")]);
        }
    }

    /// A move, with castling's wing spelt out for those who can't yet count its rings.
    pub(super) fn named_move(&self, position: &Position, mv: Move) -> Speech {
        let wing = mv.wing().filter(|_| !self.moves_in_words());
        Speech::join([self.mv(position, mv), wing.map_or(String::new(), |it| format!(" ({})", it.name())).into()], "")
    }

    pub(super) fn which_promotion(&mut self, moves: &[Move]) {
        let roles = moves.iter().filter_map(|mv| mv.promotion()).map(|role| format!("a {role}").into());
        self.say("which.promotion", slots![pieces = Speech::list(roles, "or")]);
    }

    pub(super) fn confirm_move(&mut self, position: &Position, mv: Move) {
        let key = if self.scene.settings.confirm_moves { "which.play" } else { "which.confirm" };
        self.say(key, slots![move = self.move_with_words(position, mv)]);
    }

    /// "Nf3 (knight to f3)".
    pub(super) fn move_with_words(&self, position: &Position, mv: Move) -> Speech {
        let words =
            if self.moves_in_words() { String::new() } else { format!(" ({})", self.move_in_words(position, mv)) };
        Speech::join([self.announced(position, mv), words.into()], "")
    }

    pub(super) fn bad_sequence(&mut self, label: &str, written: &str) {
        self.say("sequence.bad", slots![move = format!("{label} {written}")]);
    }

    pub(super) fn false_claim(&mut self, claim: FalseClaim) {
        match claim {
            FalseClaim::Repetition { occurrences } => {
                self.say("false_claim.repetition", slots![times = if occurrences == 1 { "once" } else { "twice" }]);
            }
            FalseClaim::FiftyMoves { moves } => self.say("false_claim.fifty_moves", slots![count = moves.to_string()]),
            FalseClaim::Stalemate => self.say("false_claim.stalemate", &[]),
            FalseClaim::DeadPosition => self.say("false_claim.dead_position", &[]),
            FalseClaim::NoGrounds => self.say("false_claim.no_grounds", &[]),
        }
        self.say("false_claim.play_on", &[]);
    }

    pub(super) fn ended(&mut self, outcome: Outcome) {
        let result = match outcome.winner() {
            Some(_) if self.scene.settings.screen_reader => "one point to nil".to_owned(),
            Some(_) => outcome.result().to_owned(),
            None if self.scene.settings.screen_reader => "half a point each".to_owned(),
            None => "½–½".to_owned(),
        };
        let forfeit = matches!(outcome.ending(), Ending::Resignation | Ending::Timeout);
        let who = match (outcome.winner(), self.scene.seat) {
            (None, _) if forfeit => ".drawn",
            (None, _) => "",
            (Some(_), None) => ".referee",
            (Some(winner), Some(user)) if winner == user => ".user_wins",
            (Some(_), Some(_)) => ".bot_wins",
        };
        let winner = outcome.winner().unwrap_or(Color::White);
        let slots: Slots = slots![result = result, winner = winner.to_string(), loser = (!winner).to_string()];
        self.say(&format!("end.{}{who}", outcome.ending().code()), slots);
    }

    pub(super) fn clock(&mut self, clock: Clock) {
        let [white, black] = clock.remaining.map(|left| self.time(left));
        self.say("clock.shows", slots![white = white, black = black]);
    }

    /// "4:05", or for a screen reader "four minutes and five seconds".
    fn time(&self, time: Duration) -> String {
        let seconds = time.as_secs();
        if self.scene.settings.screen_reader {
            time_in_words(time)
        } else {
            format!("{}:{:02}", seconds / 60, seconds % 60)
        }
    }

    pub(super) fn repaired(&mut self, repair: FenRepair) {
        let key = match repair {
            FenRepair::MissingFields => "fen.missing_fields",
            FenRepair::CastlingDropped => "fen.castling_dropped",
            FenRepair::EnPassantDropped => "fen.en_passant_dropped",
            FenRepair::MoveNumberRaised => "fen.move_number_raised",
        };
        self.say(key, &[]);
    }
}

pub fn time_in_words(time: Duration) -> String {
    let (minutes, seconds) = ((time.as_secs() / 60) as u32, (time.as_secs() % 60) as u32);
    match (minutes, seconds) {
        (0, _) => counted(seconds, "second"),
        (_, 0) => counted(minutes, "minute"),
        _ => format!("{} and {}", counted(minutes, "minute"), counted(seconds, "second")),
    }
}

/// "easy (about 900)", "1250", "max".
pub fn level_name(level: Level) -> String {
    match (level.name(), level.rating()) {
        (Some(name), Some(rating)) => format!("{name} (about {rating})"),
        _ => level.to_string(),
    }
}
