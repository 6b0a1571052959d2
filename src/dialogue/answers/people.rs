//! What people of a rating would play, and how hard a move is for them to find.

use super::{Answer, Blank, Finding, Query, refusal};
use crate::{
    chess::{Game, Move, Position, Resolution},
    dialogue::Statement,
    engine::{Level, Popularity},
    insight::{Analyst, Moment, Verdict},
    language::Aspect,
};

const MOST_NAMED: usize = 3;
/// A rarer move than this is named only if it was asked about.
const WORTH_NAMING: f32 = 0.08;
/// A move that fewer players than this would choose is hard for them.
const HARD: f32 = 0.3;

/// A move, and the share of players who would choose it.
pub type Share = (Move, f32);

/// An estimate about the players of one rating.
pub struct People {
    pub position: Position,
    pub rating: u16,
    /// The rating asked about is outside those that are known, and this is the nearest.
    pub is_nearest: bool,
    pub estimate: Estimate,
}

pub enum Estimate {
    Choices {
        /// The moves that were asked about, or else the one that was played.
        asked: Vec<Share>,
        /// Likeliest first.
        popular: Vec<Share>,
        /// The likeliest move is a mistake.
        is_trap: bool,
    },
    Difficulty {
        /// `None` for the best move, which is not given away.
        mv: Option<Move>,
        share: f32,
        merit: Merit,
        /// The rating from which half of players find it.
        found_from: Option<u16>,
    },
}

/// Whether there was anything to find.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Merit {
    OnlyLegal,
    Error,
    /// Another move is as good, so few choosing this one doesn't make it hard.
    OneOfSeveral,
    Easy,
    Hard,
}

pub fn answer(query: &Query, analyst: &mut Analyst) -> Option<Answer> {
    if query.game.outcome().is_some() && query.played.is_none() {
        return Some(Answer::of(None, Blank::GameOver));
    }
    let moment = query.moment_for(query.side.unwrap_or(query.position().turn()))?;
    let position = *moment.position();
    let is_in_turn = position == *query.position();
    let mut named = Vec::new();
    for description in query.moves() {
        if let Resolution::Refused(reason) = description.resolve(&position) {
            return Some(Answer { holds: None, ..refusal(&position, description, reason, query.seat) });
        }
        named.extend(analyst.best_among(&moment, description.fitting(&position).unwrap_or_default()));
    }
    let played = query.played.filter(|_| is_in_turn);
    let wanted = query.amount().unwrap_or(analyst.rating().into());
    let rating = wanted.clamp((*Level::RATINGS.start()).into(), (*Level::RATINGS.end()).into()) as u16;
    let popularity = if is_in_turn { Popularity::of(&query.game) } else { Popularity::of(&Game::new(position)) };
    let mut survey = Survey { moment, popularity, rating, analyst };

    let (holds, mv, estimate) = match query.aspect {
        Aspect::Likely => survey.choices(&named, played)?,
        _ => survey.difficulty(named.first().copied().or(played))?,
    };
    let people = People { position, rating, is_nearest: u32::from(rating) != wanted, estimate };
    let answer = Answer::of(holds, Statement::from(Finding::People(people)));
    Some(Answer { mv: mv.filter(|_| is_in_turn), is_help: played.is_none(), ..answer })
}

struct Survey<'a> {
    moment: Moment,
    popularity: Popularity,
    rating: u16,
    analyst: &'a mut Analyst,
}

/// Whether the aspect holds, the move that is now spoken of, and what to say.
type Found = (Option<bool>, Option<Move>, Estimate);

impl Survey<'_> {
    fn choices(&mut self, named: &[Move], played: Option<Move>) -> Option<Found> {
        let chances = self.popularity.chances(self.rating);
        let &(favourite, _) = chances.first()?;
        let is_asked = |&(mv, _): &Share| named.contains(&mv) || named.is_empty() && Some(mv) == played;
        let asked: Vec<Share> = chances.iter().copied().filter(is_asked).collect();
        let is_popular = |&(mv, share): &Share| mv == favourite || share >= WORTH_NAMING;
        let popular = chances.into_iter().filter(is_popular).take(MOST_NAMED).collect();
        let is_trap = self.analyst.grade(&self.moment, favourite).verdict >= Verdict::Mistake;
        let holds = named.first().or(played.as_ref()).map(|&mv| mv == favourite);
        Some((holds, Some(named.first().copied().unwrap_or(favourite)), Estimate::Choices { asked, popular, is_trap }))
    }

    fn difficulty(&mut self, named: Option<Move>) -> Option<Found> {
        let mv = named.or_else(|| self.analyst.recommend(&self.moment))?;
        let share = self.popularity.chance(mv, self.rating);
        let others = self.moment.position().legal_moves().into_iter().filter(|&other| other != mv).collect();
        let rival = self.analyst.best_among(&self.moment, others);
        let mut is_error = |mv| self.analyst.grade(&self.moment, mv).verdict.is_error();
        let merit = match rival {
            None => Merit::OnlyLegal,
            _ if is_error(mv) => Merit::Error,
            _ if share >= HARD => Merit::Easy,
            Some(rival) if is_error(rival) => Merit::Hard,
            Some(_) => Merit::OneOfSeveral,
        };
        let holds = matches!(merit, Merit::OnlyLegal | Merit::Easy | Merit::Hard).then_some(merit == Merit::Hard);
        let found_from = self.popularity.rating_to_find(mv);
        Some((holds, named, Estimate::Difficulty { mv: named, share, merit, found_from }))
    }
}
