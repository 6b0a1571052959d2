//! Questions about the position that a coach would answer: from pawns and squares to plans, endings and the book.

mod balance;
mod book;
mod endings;
mod ideas;
mod pawns;
mod pieces;
mod play;
mod scope;
mod squares;
#[cfg(test)]
pub(super) mod tests;

pub use endings::evaluate_ending;
pub use ideas::{IdeaNews, idea};

use super::{Answer, Query};
use crate::chess::{Color, Move, Position, Role, Square};
use crate::dialogue::Statement;
use crate::insight::elements::{Note, pawns::PawnSort, tactics::Motif};
use crate::insight::{Analyst, Explanation, Fact};
use crate::knowledge::openings::Opening;
use crate::language::Aspect;

/// One thing to say of a position.
pub enum Coaching {
    Note(Note),
    /// A list, told as a verdict on the men or squares that the question named.
    Named(Fact),
    /// What to do about a fact just told.
    Advice(Fact),
    /// Lists, one for each side asked about, that came out empty.
    Absent(Vec<Fact>, Extent),
    Count(usize),
    /// The question speaks of a man that isn't there.
    Missing {
        side: Option<Color>,
        role: Option<Role>,
        on: Option<Square>,
        extent: Extent,
    },
    OnlyKingAndPawns(Color),
    /// A route was asked for, to nowhere.
    WhereTo,
    /// What a move does and wins.
    Tactic(Box<Explanation>),
    /// The same, for one that comes before any plan, is threatened, or wins something other than was asked about.
    TacticFirst(Box<Explanation>),
    ThreatFirst(Box<Explanation>),
    OtherTactic(Box<Explanation>),
    NoTactic {
        side: Color,
        motif: Option<Motif>,
        is_narrowed: bool,
    },
    FirstMove(Box<Explanation>),
    Candidates(Vec<Explanation>),
    Sharpest(Position, Move),
    Safest(Position, Move),
    NothingSharp,
    NothingQuiet,
    /// A side that has no move to look at: the game is over, the other is in check, or none has been made or fits.
    NoMove(NoMove, Color),
    Idea(IdeaNews),
    Book(Book),
}

/// How much of the board a question took in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    Everywhere,
    There,
    Elsewhere,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoMove {
    GameOver,
    CheckFirst,
    NotYet,
    NoneFits,
}

/// How a game stands to the opening book.
pub enum Book {
    /// No position of the game is in it.
    Never,
    Within(Option<&'static Opening>),
    Has(Position, Move, Option<&'static Opening>),
    Lacks(Position, Move),
    /// The move that left it, and the opening that had been reached.
    Left(Position, Move, Option<&'static Opening>),
    /// The moves that it gives in a position.
    Gives(Position, Vec<Move>),
    /// What one of those does, and the opening that it leads to.
    Choice(Box<Explanation>, Option<&'static Opening>),
    EndsHere,
}

impl From<Coaching> for Statement {
    fn from(coaching: Coaching) -> Self {
        Statement::Position(Box::new(coaching))
    }
}

/// An answer, or one that corrects what the question took for granted.
type Outcome = Result<Answer, Box<Answer>>;

/// `None` for an aspect that is answered elsewhere.
pub fn answer(query: &Query, analyst: &mut Analyst) -> Option<Answer> {
    let outcome = match query.aspect {
        Aspect::Passed => pawns::of_sort(query, PawnSort::Passed),
        Aspect::Doubled => pawns::of_sort(query, PawnSort::Doubled),
        Aspect::Isolated => pawns::of_sort(query, PawnSort::Isolated),
        Aspect::Backward => pawns::of_sort(query, PawnSort::Backward),
        Aspect::WeakPawns => pawns::of_sort(query, PawnSort::Weak),
        Aspect::Islands => pawns::islands(query),
        Aspect::Chains => pawns::chains(query),
        Aspect::Majority => pawns::majority(query),
        Aspect::Breaks => pawns::breaks(query, analyst),
        Aspect::Structure => pawns::structure(query),
        Aspect::OpenFiles => squares::open_files(query),
        Aspect::HalfOpen => squares::half_open_files(query),
        Aspect::Outposts => squares::outposts(query),
        Aspect::WeakColour => squares::weak_colour(query),
        Aspect::Weakened => squares::weakened(query),
        Aspect::Weaknesses => balance::weaknesses(query, analyst),
        Aspect::BackRank => balance::back_rank(query),
        Aspect::Control => balance::control(query),
        Aspect::Squares => balance::covered(query),
        Aspect::Space => balance::space(query),
        Aspect::Activity => balance::activity(query),
        Aspect::Compensation => balance::compensation(query, analyst),
        Aspect::BetterPiece => balance::better_piece(query),
        Aspect::BestPiece | Aspect::WorstPiece => pieces::ranked(query, analyst),
        Aspect::Undeveloped => pieces::undeveloped(query),
        Aspect::PieceRole => pieces::role(query, analyst),
        Aspect::BishopQuality => pieces::bishop_quality(query),
        Aspect::BishopPair => pieces::bishop_pair(query),
        Aspect::OppositeBishops => pieces::opposite_bishops(query),
        Aspect::BestSquare => pieces::best_square(query, analyst),
        Aspect::Route => pieces::route(query),
        Aspect::Chase => pieces::chase(query, analyst),
        Aspect::KingSafety => play::king_safety(query, analyst),
        Aspect::AttackPlan => play::attack_plan(query, analyst),
        Aspect::Trade => play::trade(query, analyst),
        Aspect::Exchange => play::exchange(query, analyst),
        Aspect::Imbalances => Ok(telling(None, analyst.imbalances(&query.moment(), query.owner()))),
        Aspect::Plan => play::plan(query, analyst),
        Aspect::CastlingSide => ideas::castling_side(query, analyst),
        Aspect::Candidates => play::candidates(query, analyst),
        Aspect::Sharpest | Aspect::Safest => play::by_temper(query, analyst),
        Aspect::Tactic => play::tactic(query, analyst),
        Aspect::Fork => play::motif(query, analyst, Motif::Fork),
        Aspect::Pin => play::motif(query, analyst, Motif::Pin),
        Aspect::Skewer => play::motif(query, analyst, Motif::Skewer),
        Aspect::Discovery => play::motif(query, analyst, Motif::Discovery),
        Aspect::Trap => play::motif(query, analyst, Motif::Trap),
        Aspect::Ending => endings::ending(query, analyst),
        Aspect::Catch => endings::catch(query, analyst),
        Aspect::Race => endings::race(query, analyst),
        Aspect::Queening => endings::queening(query, analyst),
        Aspect::Opposition => endings::opposition(query, analyst),
        Aspect::KeySquares => endings::key_squares(query, analyst),
        Aspect::Theory => book::theory(query),
        Aspect::BookMoves => book::moves(query, analyst),
        _ => return None,
    };
    Some(outcome.unwrap_or_else(|correction| {
        // With its premise gone, the rest of a question has nothing to apply to.
        let _ = (query.subject(), query.object(), query.except(), query.moves(), query.amount());
        *correction
    }))
}

fn telling(holds: impl Into<Option<bool>>, notes: impl IntoIterator<Item = impl Into<Note>>) -> Answer {
    let mut answer = Answer { holds: holds.into(), ..Answer::default() };
    answer.tell(notes);
    answer
}

impl Answer {
    fn tell(&mut self, notes: impl IntoIterator<Item = impl Into<Note>>) {
        notes.into_iter().for_each(|note| self.say(Coaching::Note(note.into())));
    }

    /// Makes "it" mean a move, if that can be played on the board asked about.
    fn suggest(&mut self, query: &Query, position: &Position, mv: Move) {
        self.is_help |= position.turn() == query.seat;
        if position == query.position() {
            self.mv = Some(mv);
        }
    }

    /// Tells a fact whose move is worth playing.
    fn recommend(&mut self, query: &Query, fact: Option<Fact>) {
        if let Some((fact, mv)) = fact.as_ref().and_then(|fact| Some((fact, fact.mv()?))) {
            self.suggest(query, fact.position(), mv);
        }
        self.tell(fact);
    }
}
