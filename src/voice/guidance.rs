//! Words the guide's part: rules in everyday words, threats, the board read aloud, and where things stand.

mod flight;
mod plainly;
mod spelling;

pub use spelling::names_a_square;

use super::{Diagram, Part, Speaker, Speech, naming::counted, slots};
use crate::{
    chess::{Move, Position, Role, Square},
    dialogue::{BoardLine, Guidance, Peril},
    knowledge::Topic,
};

/// More ways out of check than this are only sampled.
const MOST_WAYS_OUT: usize = 4;
/// So many of the lessons to come are named.
const LESSONS_AHEAD: usize = 5;

impl Speaker<'_> {
    pub(super) fn guidance(&mut self, guidance: &Guidance) {
        match guidance {
            Guidance::Opening => self.on_new_line("guide.opening", &[]),
            Guidance::HowToMove(position, mv) => {
                self.on_new_line("guide.how_to_move", slots![move = self.move_in_words(position, *mv)]);
            }
            Guidance::Typing => self.say("guide.typing", &[]),
            Guidance::TypingExample(position, mv) => {
                self.say("guide.typing.example", slots![move = self.move_in_words(position, *mv)]);
            }
            Guidance::Undoing => self.say("guide.undoing", &[]),
            Guidance::Sound => self.say("guide.sound", &[]),
            Guidance::OfferToPlay(position, mv) => {
                self.say("guide.offer_to_play", slots![move = self.mv(position, *mv)])
            }
            Guidance::OfferAmendment { before, played, meant } => {
                self.say(
                    "guide.offer_amendment",
                    slots![played = self.mv(before, *played), meant = self.mv(before, *meant)],
                );
            }
            Guidance::Introduce(topic) => {
                self.new_line();
                self.simply(*topic);
            }
            Guidance::Simply(topic) => self.simply(*topic),
            Guidance::Danger(position, mv, peril) => self.danger(position, *mv, *peril),
            Guidance::CanCapture(position, mv) => self.about_capture("guide.can_capture", position, *mv),
            Guidance::CanTakeBack(position, mv) => self.about_capture("guide.can_take_back", position, *mv),
            Guidance::CanUndo => _ = self.maybe_say("guide.can_undo", &[]),
            Guidance::CanMate => self.on_new_line("guide.can_mate", &[]),
            Guidance::WaysOutOfCheck(position, moves) => {
                let key = if moves.len() > MOST_WAYS_OUT { "guide.some_ways_out" } else { "guide.ways_out" };
                self.say(key, slots![moves = self.moves(position, &moves[..moves.len().min(MOST_WAYS_OUT)], "or")]);
            }
            Guidance::NewAttack { position, from, targets } => {
                self.mark(*targets);
                let (piece, others) = (self.piece(position, *from), self.pieces(position, *targets));
                self.say("board.targets", slots![piece = piece, others = others]);
            }
            Guidance::GaveCheck => self.say("alert.gave_check", &[]),
            Guidance::Odds { giver, pieces } => {
                let kinds = pieces.chunk_by(|a, b| a == b).map(|same| match same[0] {
                    Role::Queen => format!("{} queen", self.whose(*giver)).into(),
                    role => counted(same.len() as u32, role.name()).into(),
                });
                let men = Speech::list(kinds, "and");
                self.say("odds.begun", slots![who = self.who(*giver), men = men]);
            }
            Guidance::NoKingOdds => self.say("odds.king", &[]),
            Guidance::PlainMove { before, mv, is_played } => self.plain_move(before, *mv, *is_played),
            Guidance::PlainFact(fact) => self.plain_fact(fact),
            Guidance::PlainRefusal(code) => self.say(&format!("plain.refusal.{code}"), &[]),
            Guidance::OpeningIsAName => self.say("plain.opening", &[]),
            Guidance::Points => self.say("plain.points", &[]),
            Guidance::Picture { position, from, last_move, marked } if self.scene.settings.draws_board() => {
                let (last_move, marked) = (*last_move, *marked | self.spoken.marked);
                let diagram = Diagram { last_move, marked, ..Diagram::of_position(*position, *from) };
                self.sentence(Part::Diagram(Box::new(diagram.with_arrows_for(&self.spoken.facts))));
            }
            Guidance::Picture { .. } => {}
            Guidance::NeverMind => self.say("plain.never_mind", &[]),
            Guidance::WhatToDo => self.say("guide.what_to_do", &[]),
            Guidance::Line { position, line } => self.board_line(position, *line),
            Guidance::HowToReadOn => self.say("read.how", &[]),
            Guidance::LastLine(line) => self.say("read.last", slots![line = self.line_name(*line)]),
            Guidance::NothingNext => self.say("read.nothing_next", &[]),
            Guidance::Spelt { said, files } => self.spell(said, files),
            Guidance::NothingToSpell => self.say("spell.nothing", &[]),
            Guidance::OtherBoard => self.say("recap.other_board", &[]),
            Guidance::OnlyTried => self.say("recap.only_tried", &[]),
            Guidance::AlreadyGuiding => self.say("guide.already", &[]),
            Guidance::NoGameYet => self.say("recap.no_game", &[]),
            Guidance::CoursePlace(place) => self.course_place(*place),
            Guidance::CourseContents(place) => {
                let ahead = &Topic::course()[*place..];
                let (count, topics) = (ahead.len().to_string(), titles(&ahead[..ahead.len().min(LESSONS_AHEAD)]));
                self.say("recap.contents", slots![count = count, topics = topics]);
            }
            Guidance::Taught(topics) => self.say("recap.taught", slots![topics = titles(topics)]),
            Guidance::Fate(fate) => self.fate(*fate),
            Guidance::Flight(position, flight) => self.flight(position, flight),
            Guidance::Shielding { position, by, piece, behind } => {
                let [by, piece, behind] = [by, piece, behind].map(|&square| self.piece(position, square));
                self.say("plain.shielding", slots![by = by, piece = piece, behind = behind]);
            }
        }
    }

    fn on_new_line(&mut self, key: &str, slots: super::speaker::Slots) {
        self.new_line();
        self.say(key, slots);
    }

    fn danger(&mut self, position: &Position, mv: Move, peril: Peril) {
        self.new_line();
        let key = match peril {
            Peril::Mate => return self.say("guide.danger.mate", slots![move = self.mv(position, mv)]),
            Peril::Unguarded => "guide.danger.unguarded",
            Peril::Dearer => "guide.danger.dearer",
            Peril::Outnumbered => "guide.danger.outnumbered",
        };
        self.about_capture(key, position, mv);
    }

    fn about_capture(&mut self, key: &str, position: &Position, mv: Move) {
        self.mark(mv.from().bitboard() | mv.victim_square().bitboard());
        let [piece, victim] = [mv.from(), mv.victim_square()].map(|square| self.piece(position, square));
        self.say(key, slots![piece = piece, victim = victim]);
    }

    /// "rank 4", "the e-file".
    fn line_name(&self, line: BoardLine) -> String {
        match line {
            BoardLine::Rank(rank) => format!("rank {}", rank + 1),
            BoardLine::File(file) => format!("the {}-file", self.file(Square::new(file, 0))),
        }
    }

    fn board_line(&mut self, position: &Position, line: BoardLine) {
        let men = self.in_order(position, line.squares());
        self.say(
            if men.is_empty() { "read.empty" } else { "read.line" },
            slots![line = self.line_name(line), men = men],
        );
    }

    fn course_place(&mut self, place: usize) {
        let course = Topic::course();
        if let Some(last) = place.checked_sub(1) {
            let (number, count) = (place.to_string(), course.len().to_string());
            let (last, next) = (course[last].title(), course[place].title());
            self.say("recap.course", slots![number = number, count = count, last = last, next = next]);
        }
    }
}

fn titles(topics: &[Topic]) -> Speech {
    Speech::list(topics.iter().map(|topic| topic.title().into()), "and")
}
