//! "I don't get it": the last point again, in everyday words and with a picture.

use super::Guidance;
use crate::{
    chess::{Bitboard, Move, Position, Refusal, Square},
    dialogue::{
        Dialogue, Fate, Finding, OpeningNews, Reply, ReviewNews, Statement, Teaching, TieIn, answers, task::Effort,
        view::Stage,
    },
    insight::{Fact, Kind},
    knowledge::{Definition, Exercise, Topic},
    language::{Aspect, Question},
};

/// Beside a fact this weighty, a rule that was taught in the same breath is not what puzzles the user.
const URGENT: u8 = 55;

/// What a reply was mainly about.
#[derive(Clone, Default)]
pub enum Point {
    #[default]
    Nothing,
    Mate,
    Hint,
    /// Who stands better.
    Standing,
    Lesson(Topic),
    /// The lesson on a piece, and the square of one in the game that can show it.
    Piece(Topic, Square),
    Solution(&'static Exercise, Move),
    Refusal(Box<Position>, Refusal),
    Board(Box<Told>),
    /// A part of something that "next" goes on with.
    Step(Box<Told>),
}

/// What was said of a board.
#[derive(Clone)]
pub struct Told {
    facts: Vec<Fact>,
    /// The last move that was made or recalled.
    played: Option<(Position, Move)>,
    names_opening: bool,
    /// Where there is no fact to retell, its hardest word is defined.
    text: String,
}

/// An attack or a check is told as a plain fact of the board, which has no weight of its own.
fn urgency(fact: &Fact) -> u8 {
    match fact.kind() {
        Kind::InCheck => Kind::DoubleCheck.weight(),
        Kind::Attacked => URGENT,
        kind => kind.weight(),
    }
}

fn first_move(fact: &Fact) -> Option<Move> {
    fact.mv().or(fact.line().first().copied())
}

/// The weightiest fact about the move first spoken of. A better move's merits count only if there is none.
fn main_fact(facts: &[Fact]) -> Option<&Fact> {
    let first = facts.first()?;
    let is_of_rival = |fact: &Fact| {
        fact.position() == first.position() && first_move(fact).zip(first_move(first)).is_some_and(|(a, b)| a != b)
    };
    facts.iter().rev().max_by_key(|fact| (urgency(fact) > 0 && !is_of_rival(fact), urgency(fact)))
}

impl Point {
    /// `None` for a reply that only says the last one in another way, or says that it didn't follow.
    fn of(reply: &Reply, facts: &[Fact], text: &str, position: &Position) -> Option<Self> {
        let is_about_chess = reply.has_answered_question || reply.topic.is_some() || !facts.is_empty();
        let mut told = Told { facts: facts.to_vec(), played: None, names_opening: false, text: text.to_owned() };
        let (mut lesson, mut is_step) = (reply.topic.and_then(Topic::find), false);
        let mut specimen = None;
        for statement in &reply.statements {
            match statement {
                Statement::NotUnderstood(_) | Statement::Readings(_) => return None,
                Statement::Ended(_) if position.is_checkmate() => return Some(Self::Mate),
                Statement::Refused(position, refusal) => return Some(Self::Refusal(Box::new(*position), *refusal)),
                Statement::History(crate::dialogue::Recollection::Played(before, mv)) => {
                    told.played = Some((*before, *mv))
                }
                Statement::Review(ReviewNews::Moment { .. }) => is_step = true,
                Statement::Analysis(finding) => match **finding {
                    Finding::Idea(_) | Finding::PieceToMove(..) => return Some(Self::Hint),
                    Finding::Standing(_) => return Some(Self::Standing),
                    _ => {}
                },
                Statement::Teaching(teaching) => match **teaching {
                    Teaching::Solved(exercise, mv) | Teaching::Revealed(exercise, mv) => {
                        return Some(Self::Solution(exercise, mv));
                    }
                    Teaching::TieIn(_, TieIn::Reach(square)) => specimen = Some(square),
                    Teaching::Opening(OpeningNews::Arose { .. }) => told.names_opening = true,
                    _ => {}
                },
                Statement::Guidance(guidance) => match **guidance {
                    Guidance::Spelt { .. } => return None,
                    Guidance::Fate(Fate::Taken(before, mv) | Fate::Moved(before, mv) | Fate::Promoted(before, mv)) => {
                        told.played = Some((before, mv));
                    }
                    Guidance::Line { .. } => is_step = true,
                    Guidance::CanMate => return Some(Self::Hint),
                    Guidance::Flight(..) => lesson = Topic::find("checkmate").filter(|_| position.is_checkmate()),
                    _ => {}
                },
                _ => {}
            }
        }
        told.played = reply.played.last().map(|it| (it.before, it.mv)).or(told.played);
        Some(match lesson {
            _ if is_step => Self::Step(Box::new(told)),
            Some(topic) if facts.iter().all(|fact| urgency(fact) < URGENT) => {
                specimen.map_or(Self::Lesson(topic), |square| Self::Piece(topic, square))
            }
            _ if is_about_chess || told.played.is_some() => Self::Board(Box::new(told)),
            _ => Self::Nothing,
        })
    }
}

impl Dialogue {
    /// Notes what a finished reply was about. `facts` and `text` are what the voice made of it.
    pub fn note_point(&mut self, reply: &Reply, facts: &[Fact], text: &str) {
        if reply.is_retelling || reply.statements.is_empty() {
            return;
        }
        if let Some(point) = Point::of(reply, facts, text, &self.position()) {
            (self.bookmarks.point, self.bookmarks.is_simplified) = (point, false);
        }
    }

    pub(in crate::dialogue) fn simplify(&mut self, reply: &mut Reply) {
        let is_again = std::mem::replace(&mut self.bookmarks.is_simplified, true);
        let is_in_task = matches!(self.view.stage, Stage::Task(_));
        reply.is_retelling = true;
        match self.bookmarks.point.clone() {
            Point::Hint | Point::Lesson(_) if is_in_task => self.work_on_task(Effort::AskForHint, reply),
            Point::Hint => {
                reply.is_retelling = false;
                self.ask(&Question::about(Aspect::Best), reply);
            }
            Point::Lesson(topic) if is_again && self.is_in_course() && topic.exercise().is_some() => {
                reply.say(Guidance::Simply(topic));
                self.offer_exercise(reply);
            }
            Point::Lesson(topic) if !is_again => self.simplify_lesson(topic, reply),
            Point::Piece(topic, square) if !is_again && !is_in_task => {
                reply.say(Guidance::Simply(topic));
                reply.say(Teaching::TieIn(self.position(), TieIn::Reach(square)));
                self.picture(self.position(), None, square.bitboard(), reply);
            }
            Point::Piece(topic, _) => self.simplify_lesson(topic, reply),
            Point::Mate if is_again => {
                Topic::find("checkmate").into_iter().for_each(|topic| self.simplify_lesson(topic, reply));
            }
            _ if is_again => {
                reply.say(Guidance::NeverMind);
                self.say_what_to_do(reply);
            }
            Point::Mate => {
                let position = self.position();
                reply.say(Guidance::Flight(position, answers::Flight::of(&position, position.turn())));
                self.picture(position, self.game().moves().last().copied(), Bitboard::EMPTY, reply);
            }
            Point::Standing => {
                reply.say(Guidance::Points);
                reply.say(Statement::Board(*self.board_in_view().0.position(), answers::Observation::Material));
            }
            Point::Solution(..) => _ = self.explain_solution(reply),
            Point::Refusal(position, refusal) => self.simplify_refusal(&position, refusal, reply),
            Point::Board(told) | Point::Step(told) => self.retell(&told, reply),
            Point::Lesson(_) | Point::Nothing => self.say_what_to_do(reply),
        }
    }

    fn simplify_lesson(&mut self, topic: Topic, reply: &mut Reply) {
        self.take_up_topic(topic, reply);
        reply.say(Guidance::Simply(topic));
        if let Some(example) = topic.example().or_else(|| topic.parent()?.example()) {
            reply.say(Teaching::Example(example));
        }
    }

    /// Tells whether the last reply gave the answer to an exercise, which "why?" is then about.
    pub(super) fn explain_solution(&mut self, reply: &mut Reply) -> bool {
        let Point::Solution(exercise, mv) = self.bookmarks.point else { return false };
        reply.say(Teaching::Reason(exercise, mv));
        true
    }

    fn simplify_refusal(&mut self, position: &Position, refusal: Refusal, reply: &mut Reply) {
        reply.say(Guidance::PlainRefusal(refusal.code()));
        let mover = match refusal {
            Refusal::CannotReach { movers, .. } => movers.first().filter(|_| movers.count() <= 2),
            Refusal::Blocked { from, .. } | Refusal::PawnNeedsCapture { from, .. } => Some(from),
            _ => None,
        };
        if let Some(topic) = mover.and_then(|from| Topic::find(position.role_at(from)?.name())) {
            reply.say(Guidance::Simply(topic));
        }
        let marked = match refusal {
            Refusal::Pinned { piece, by } => [piece, by, position.king(position.turn())].into_iter().collect(),
            Refusal::IntoCheck { to, by } | Refusal::CastlingThroughCheck { square: to, by, .. } => {
                to.bitboard() | by.bitboard()
            }
            Refusal::InCheck { by } | Refusal::CastlingInCheck { by } | Refusal::CastlingBlocked { by, .. } => by,
            Refusal::OwnPiece { on } | Refusal::Blocked { by: on, .. } => on.bitboard(),
            _ => {
                let from = mover.map_or(Bitboard::EMPTY, |from| from.bitboard());
                position.moves_between(from, Bitboard::ALL).iter().map(|mv| mv.destination()).collect()
            }
        };
        self.picture(*position, None, marked, reply);
    }

    /// The weightiest fact, after the move that brings it about.
    fn retell(&mut self, told: &Told, reply: &mut Reply) {
        let main = main_fact(&told.facts);
        let own = main.and_then(|fact| Some((*fact.position(), fact.mv()?)));
        let leads_there = |(before, mv): &(Position, Move)| main.is_some_and(|it| before.play(*mv) == *it.position());
        let leading = || told.facts.iter().filter_map(|it| Some((*it.position(), first_move(it)?))).find(leads_there);
        let mv = own.or(told.played).or_else(leading);
        let was_played = |(before, mv): (Position, Move)| self.game().plies().any(|ply| ply == (&before, mv));
        let is_played = mv.is_some_and(was_played);
        // Where the point lies in the answer to a move, both are told.
        let answered = leading().filter(|_| own.is_some() && told.played.is_none());
        for (before, mv) in answered.into_iter().chain(mv) {
            reply.say(Guidance::PlainMove { before, mv, is_played: was_played((before, mv)) });
        }
        match (main, Definition::find(&told.text, &told.text)) {
            (Some(fact), _) if !matches!(fact.kind(), Kind::Element(_) | Kind::Occupied | Kind::Vacant) => {
                reply.say(Guidance::PlainFact(fact.clone()));
            }
            _ if let Some((before, mv)) = mv => {
                reply.statements.extend(Topic::find(before.mover(mv).name()).map(|it| Guidance::Simply(it).into()));
            }
            (_, Some(Definition::Plain(words))) => reply.say(Teaching::Definition(words)),
            (_, Some(Definition::Lesson(topic))) => reply.say(Guidance::Simply(topic)),
            (_, None) => return self.say_what_to_do(reply),
        }
        if told.names_opening {
            reply.say(Guidance::OpeningIsAName);
        }
        let position = match (mv, main) {
            (Some((before, mv)), _) if is_played => before.play(mv),
            (Some((before, _)), _) => before,
            (None, Some(fact)) => *fact.position(),
            (None, None) => *self.board_in_view().0.position(),
        };
        let marked = main.map_or(Bitboard::EMPTY, |fact| fact.squares_on(&position));
        self.picture(position, mv.map(|(_, mv)| mv).filter(|_| is_played), marked, reply);
    }

    fn picture(&self, position: Position, last_move: Option<Move>, marked: Bitboard, reply: &mut Reply) {
        reply.say(Guidance::Picture { position, from: self.board_in_view().1, last_move, marked });
    }

    /// The next thing that the user might type.
    pub(in crate::dialogue) fn say_what_to_do(&mut self, reply: &mut Reply) {
        if matches!(self.view.stage, Stage::Task(_)) {
            self.work_on_task(Effort::SeeAgain, reply);
        } else if self.is_in_course() {
            self.offer_next_step(reply);
        } else if self.sitting.side.is_none() {
            reply.say(Guidance::NoGameYet);
            self.say_sides(reply);
        } else {
            self.say_turn(reply);
            reply.statements.extend((!self.sitting.is_over()).then(|| Guidance::WhatToDo.into()));
        }
    }
}
