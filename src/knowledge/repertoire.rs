//! The openings that the user means to play.

use std::collections::{BTreeSet, HashMap};

use serde::{Deserialize, Serialize};

use super::openings::Opening;
use crate::chess::{Color, Game, Move, Position, pgn::Branches};

/// In a whole repertoire.
pub const MOST_LINES: usize = 3000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Repertoire {
    pub chapters: Vec<Chapter>,
}

/// One opening of the book, or one file, for one colour.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chapter {
    pub name: String,
    is_white: bool,
    /// Each ends with a move of the user's, and none begins another.
    lines: BTreeSet<Line>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Line {
    /// `None` for the usual start.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    fen: Option<String>,
    /// In SAN, each followed by a space.
    moves: String,
}

impl Line {
    pub fn new(start: &Position, moves: &[Move]) -> Self {
        let san = moves
            .iter()
            .scan(*start, |position, &mv| Some(std::mem::replace(position, position.play(mv)).san(mv) + " "));
        Self { fen: (*start != Position::default()).then(|| start.fen()), moves: san.collect() }
    }

    /// `None` if its file was edited into something that can't be played.
    pub fn game(&self) -> Option<Game> {
        let mut game = Game::new(
            self.fen.as_deref().map_or(Some(Position::default()), |it| Some(Position::from_fen(it).ok()?.0))?,
        );
        self.moves.split_whitespace().try_for_each(|san| game.record(game.position().parse_san(san).ok()?).ok())?;
        Some(game)
    }

    pub fn begins(&self, other: &Self) -> bool {
        self.fen == other.fen && other.moves.starts_with(&self.moves)
    }
}

impl Chapter {
    pub fn new(name: String, color: Color) -> Self {
        Self { name, is_white: color == Color::White, lines: BTreeSet::new() }
    }

    /// One move for the user in each position, against every reply that the book has within the opening.
    pub fn of_opening(opening: &'static Opening, color: Color) -> Self {
        let mut chapter = Self::new(opening.name(), color);
        let mut open = vec![Game::default()];
        while let Some(game) = open.pop() {
            let position = game.position();
            let mut moves = opening.moves_within(position);
            if position.turn() == color {
                moves.truncate(1);
            }
            chapter.add(game.start(), game.moves());
            open.extend(moves.into_iter().filter_map(|mv| {
                let mut next = game.clone();
                next.play(mv).ok().filter(|()| next.occurrences() == 1).map(|()| next)
            }));
        }
        chapter
    }

    /// A last move of the opponent's is left off, as there is nothing to ask after it.
    pub fn add(&mut self, start: &Position, moves: &[Move]) {
        let ends_with_opponent = moves.len().is_multiple_of(2) == (start.turn() == self.color());
        let line = Line::new(start, &moves[..moves.len().saturating_sub(usize::from(ends_with_opponent))]);
        if line.moves.is_empty() || self.lines.range(&line..).next().is_some_and(|next| line.begins(next)) {
            return;
        }
        if let Some(shorter) = self.lines.range(..&line).next_back().filter(|it| it.begins(&line)).cloned() {
            self.lines.remove(&shorter);
        }
        self.lines.insert(line);
    }

    pub fn color(&self) -> Color {
        if self.is_white { Color::White } else { Color::Black }
    }

    pub fn line_count(&self) -> usize {
        self.lines.len()
    }
}

/// Whose repertoire some games are: the side that a study is seen from, or else the one with fewer choices, or else
/// the one that ends more lines.
pub fn owner(games: &[Branches]) -> Color {
    let named = |game: &Branches| {
        let orientation = game.record.tags.get("Orientation")?;
        Color::ALL.into_iter().find(|color| orientation.eq_ignore_ascii_case(color.name()))
    };
    let (mut tree, mut last_moves) = (Tree::default(), [0; 2]);
    for (start, line) in games.iter().flat_map(|game| game.lines.iter().map(|line| (game.record.game.start(), line))) {
        last_moves[(!tree.add(start, line).turn()).index()] += 1;
    }
    let choices = |color: Color| {
        tree.moves.iter().filter(|((_, turn), _)| *turn == color).map(|(_, it)| it.len() - 1).sum::<usize>()
    };
    let guess = Color::ALL.into_iter().min_by_key(|&color| (choices(color), -last_moves[color.index()]));
    games.iter().find_map(named).or(guess).unwrap_or(Color::White)
}

/// Some chapters' moves by position, so that transpositions work.
#[derive(Clone, Debug, Default)]
pub struct Tree {
    /// Where the lines begin, each place once.
    pub starts: Vec<Position>,
    moves: HashMap<(u64, Color), Vec<Move>>,
}

impl Tree {
    pub fn of<'a>(chapters: impl IntoIterator<Item = &'a Chapter>) -> Self {
        let mut tree = Self::default();
        for game in chapters.into_iter().flat_map(|it| &it.lines).filter_map(Line::game) {
            tree.add(game.start(), game.moves());
        }
        tree
    }

    /// Gives the position at the line's end.
    fn add(&mut self, start: &Position, line: &[Move]) -> Position {
        if !self.starts.contains(start) {
            self.starts.push(*start);
        }
        line.iter().fold(*start, |position, &mv| {
            let known = self.moves.entry((position.hash(), position.turn())).or_default();
            known.extend(Some(mv).filter(|mv| !known.contains(mv)));
            position.play(mv)
        })
    }

    pub fn moves(&self, position: &Position) -> &[Move] {
        self.moves.get(&(position.hash(), position.turn())).map_or(&[], Vec::as_slice)
    }
}

impl Repertoire {
    /// Takes the place of a chapter of that name and colour. Tells whether there was room.
    pub fn add(&mut self, chapter: Chapter) -> bool {
        let is_other = |it: &Chapter| (&it.name, it.is_white) != (&chapter.name, chapter.is_white);
        let others: usize = self.chapters.iter().filter(|it| is_other(it)).map(Chapter::line_count).sum();
        let has_room = others + chapter.line_count() <= MOST_LINES;
        if has_room {
            self.chapters.retain(is_other);
            self.chapters.push(chapter);
        }
        has_room
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{chess::pgn::Reader, knowledge::openings::named_in};

    #[test]
    fn a_chapter_keeps_only_whole_lines_that_end_with_the_users_move() {
        let mut chapter = Chapter::new("test".into(), Color::White);
        for moves in ["e4", "e4 e5 Nf3 Nc6", "e4 c5", "e4 e5 Nf3", "e4 c5 c3", ""] {
            let game = Line { fen: None, moves: moves.into() }.game().unwrap();
            chapter.add(game.start(), game.moves());
        }
        assert_eq!(Vec::from_iter(chapter.lines.iter().map(|it| it.moves.trim())), ["e4 c5 c3", "e4 e5 Nf3"]);
    }

    #[test]
    fn an_opening_of_the_book_gives_the_user_one_move_against_many() {
        let chapter = Chapter::of_opening(named_in("the Sicilian").unwrap(), Color::Black);
        let tree = Tree::of([&chapter]);
        assert!(chapter.line_count() > 3 && chapter.lines.iter().all(|it| it.moves.starts_with("e4 c5 ")));
        assert!(tree.moves.iter().all(|((_, turn), moves)| *turn == Color::White || moves.len() == 1));
    }

    #[test]
    fn a_file_belongs_to_the_side_with_fewer_choices() {
        let owner_of = |text| owner(&[Reader::of_text(text).next_branches().unwrap().unwrap()]);
        assert_eq!(owner_of("1. e4 e5 (1... c5 2. c3 d5) 2. Nf3 Nc6 *"), Color::White);
        assert_eq!(owner_of("1. e4 (1. d4 d5 2. c4) e6 2. d4 *"), Color::Black);
        assert_eq!(owner_of("1. e4 e6 *"), Color::Black);
        assert_eq!(owner_of("[Orientation \"white\"]\n\n1. e4 e6 *"), Color::White);
    }
}
