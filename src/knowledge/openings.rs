//! The opening book: named lines, recognised by position so that transpositions work.

mod book;
mod names;

use rand::{Rng, seq::IndexedRandom};
use serde::Deserialize;

use self::book::BOOK;
pub use self::names::named_in;
use super::example::replay;
use crate::chess::{Color, Game, Move, Position};

/// A persona heads for a favourite opening this many times as often as its weight alone would have it.
const FAVOURITE_FACTOR: u32 = 25;

/// Lines that share a name and their ideas.
#[derive(Debug, PartialEq)]
pub struct Family {
    pub name: String,
    aliases: Vec<String>,
    /// The side whose choice it is.
    chosen_by: Color,
    /// Games pass through it on the way to a proper name, so it is not announced.
    pub is_waypoint: bool,
    main_line: String,
    /// White's ideas, then Black's.
    pub ideas: [String; 2],
    reputation: String,
}

/// A named position, with the usual way to it.
#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Opening {
    /// The variation; without one the line goes by its family's name.
    #[serde(rename = "name")]
    pub variation: Option<String>,
    moves: String,
    /// How often the bot heads for it. At 0 it is recognised, and played only on request.
    #[serde(default)]
    weight: u32,
    #[serde(default)]
    aliases: Vec<String>,
    pub idea: Option<String>,
    reputation: Option<String>,
    #[serde(skip)]
    family: usize,
    /// Each move, with the hash of the position that it is played in.
    #[serde(skip)]
    path: Vec<(u64, Move)>,
    /// The hash of the named position.
    #[serde(skip)]
    end: u64,
}

impl Opening {
    pub fn family(&self) -> &'static Family {
        &BOOK.families[self.family]
    }

    /// "Sicilian Defence, Najdorf Variation".
    pub fn name(&self) -> String {
        let family = &self.family().name;
        self.variation.as_ref().map_or_else(|| family.clone(), |variation| format!("{family}, {variation}"))
    }

    /// Whether players know the variation by a name of its own.
    pub fn is_well_known(&self) -> bool {
        !self.aliases.is_empty() || self.idea.is_some()
    }

    /// How sound it is and whom it suits. A little-known variation has none.
    pub fn reputation(&self) -> Option<&str> {
        self.reputation.as_deref().or_else(|| self.variation.is_none().then_some(self.family().reputation.as_str()))
    }

    /// The side that brings it about.
    pub fn chosen_by(&self) -> Color {
        let last_mover = if self.path.len() % 2 == 1 { Color::White } else { Color::Black };
        if self.variation.is_some() { last_mover } else { self.family().chosen_by }
    }

    /// The moves to the named position.
    pub fn line(&self) -> Game {
        replay(Position::default(), &self.moves)
    }

    /// The moves to learn: a variation's own, or a family's main line.
    pub fn model_line(&self) -> Game {
        if self.variation.is_some() { self.line() } else { replay(Position::default(), &self.family().main_line) }
    }

    /// Whether `other` is this opening or a branch of it. A variation can carry another family's name, as the
    /// "Accelerated London System" of the Queen's Pawn Game does.
    pub fn includes(&self, other: &Self) -> bool {
        let family = self.family();
        let bears_name =
            other.family == self.family || other.variation.as_ref().is_some_and(|v| v.ends_with(&family.name));
        other.end == self.end
            || other.path.iter().any(|&(hash, _)| hash == self.end)
            || (self.variation.is_none() && bears_name)
    }

    /// Whether the game has been in this opening.
    pub fn arose_in(&self, game: &Game) -> bool {
        game.positions().iter().filter_map(at).any(|opening| self.includes(opening))
    }

    /// The next move towards this opening or within it, if the position is on the way.
    pub fn next_move(&self, position: &Position) -> Option<Move> {
        let model = self.model_line();
        let in_model = model.plies().find(|(before, _)| before.hash() == position.hash()).map(|(_, mv)| mv);
        let branches = BOOK.lines.iter().filter(|line| self.includes(line));
        let in_branch =
            || branches.filter_map(|line| Some((line.weight, line.move_in(position)?))).max_by_key(|it| it.0);
        in_model.or_else(|| in_branch().map(|(_, mv)| mv))
    }

    /// That move, and then all the others that the book has on the way to this opening or within it.
    pub fn moves_within(&self, position: &Position) -> Vec<Move> {
        let mut moves = Vec::from_iter(self.next_move(position));
        for mv in BOOK.lines.iter().filter(|line| self.includes(line)).filter_map(|line| line.move_in(position)) {
            moves.extend(Some(mv).filter(|mv| !moves.contains(mv)));
        }
        moves
    }

    fn move_in(&self, position: &Position) -> Option<Move> {
        let step = self.path.iter().find(|&&(hash, _)| hash == position.hash());
        step.map(|&(_, mv)| mv).filter(|&mv| position.is_legal(mv))
    }
}

/// The opening that has exactly this position.
fn at(position: &Position) -> Option<&'static Opening> {
    BOOK.by_position.get(&position.hash()).map(|&line| &BOOK.lines[line]).filter(|_| !position.is_chess960())
}

/// The first opening whose [name](Opening::name) is just this.
pub fn called(name: &str) -> Option<&'static Opening> {
    BOOK.lines.iter().find(|line| line.name() == name)
}

/// The last of these positions that has a name.
pub fn last_named(positions: &[Position]) -> Option<&'static Opening> {
    positions.iter().rev().find_map(at)
}

/// The opening of a game, however long ago it left the book.
pub fn identify(game: &Game) -> Option<&'static Opening> {
    last_named(game.positions())
}

/// Whether the position has a name or is on the way to one.
pub fn is_in_book(position: &Position) -> bool {
    at(position).is_some() || BOOK.lines.iter().any(|line| line.move_in(position).is_some())
}

/// The moves that the book gives in a position, the most usual first.
pub fn continuations(position: &Position) -> Vec<Move> {
    let standing = |mv: Move| {
        let lines = BOOK.lines.iter().filter(|line| line.move_in(position) == Some(mv));
        lines.map(|line| 1 + 4 * line.weight).sum::<u32>()
    };
    let mut moves: Vec<(Move, u32)> = position.legal_moves().into_iter().map(|mv| (mv, standing(mv))).collect();
    moves.retain(|&(_, standing)| standing > 0 && !position.is_chess960());
    moves.sort_by_key(|&(_, standing)| std::cmp::Reverse(standing));
    moves.into_iter().map(|(mv, _)| mv).collect()
}

/// Whether the move is in a line good enough for the bot to choose by itself.
pub fn is_respectable(position: &Position, mv: Move) -> bool {
    BOOK.lines.iter().any(|line| line.weight > 0 && line.move_in(position) == Some(mv))
}

/// A move from the book: by weight, favouring the openings named.
pub fn book_move(game: &Game, favourites: &[String], rng: &mut impl Rng) -> Option<Move> {
    let position = game.position();
    if position.is_chess960() {
        return None;
    }

    let favourites: Vec<&Opening> = favourites.iter().filter_map(|name| named_in(name)).collect();
    let weight = |line: &Opening| {
        let is_favourite = favourites.iter().any(|liked| liked.end == line.end && liked.chosen_by() == position.turn());
        line.weight + if is_favourite { FAVOURITE_FACTOR * line.weight.max(4) } else { 0 }
    };
    let choices: Vec<(Move, u32)> =
        BOOK.lines.iter().filter_map(|line| Some((line.move_in(position)?, weight(line)))).collect();
    choices.choose_weighted(rng, |&(_, weight)| weight).ok().map(|&(mv, _)| mv)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

    use super::*;

    fn game(moves: &str) -> Game {
        replay(Position::default(), moves)
    }

    fn replies(moves: &str, favourites: &[String]) -> Vec<String> {
        let (game, mut rng) = (game(moves), Xoshiro256PlusPlus::seed_from_u64(1));
        let moves = (0..200).filter_map(|_| book_move(&game, favourites, &mut rng));
        moves.map(|mv| game.position().san(mv)).collect()
    }

    #[test]
    fn every_line_names_its_own_position_and_every_main_line_is_in_its_family() {
        for line in &BOOK.lines {
            assert_eq!(identify(&line.line()), Some(line));
            assert!(line.arose_in(&line.model_line()) || line.variation.is_none(), "{}", line.name());
        }
        for family in &BOOK.families {
            let opening = named_in(&family.name).unwrap();
            assert!(opening.arose_in(&opening.model_line()), "{}", family.name);
        }
    }

    #[test]
    fn a_transposition_is_recognised_and_the_name_outlasts_the_book() {
        let game = game("Nf3 Nc6 e4 e5 Bc4 Nf6 a3 a6");
        assert_eq!(identify(&game).unwrap().name(), "Italian Game, Two Knights Defence");
        assert!(!is_in_book(game.position()));
    }

    #[test]
    fn the_bot_varies_its_moves_but_keeps_to_weighted_lines() {
        let first: HashSet<String> = replies("", &[]).into_iter().collect();
        assert_eq!(first, ["e4", "d4", "c4", "Nf3"].map(String::from).into());
        assert!(replies("e4 e5 Qh5", &[]).is_empty());
    }

    #[test]
    fn a_favourite_opening_is_played_more_often() {
        let french = |favourites: &[String]| replies("e4", favourites).iter().filter(|&san| san == "e6").count();
        assert!(french(&["French Defence".to_owned()]) > 2 * french(&[]));
    }
}
