//! The part of a phrase that says where: "two squares behind my king", "between the rooks", "on the e and f files".

use super::{Perspective, wing_of};
use crate::{
    chess::{Bitboard, Color, Role, Square, Wing, attacks},
    language::{
        lexer::Token,
        meaning::Meaning::{self, *},
        numbers,
    },
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Area {
    /// Whole files or ranks, or a half of the board.
    Within(Bitboard),
    /// The words that follow name both ends.
    Between,
    /// The words that follow name what it is reckoned from.
    From(Bearing),
}

/// The numbers count squares.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bearing {
    Around,
    Ahead(Option<u8>),
    Behind(u8),
    Towards(Wing, u8),
    EitherSide,
}

impl Area {
    /// The first one that the words name, with the words before it and after it.
    pub fn find<'t>(tokens: &'t [Token], view: &Perspective) -> Option<(&'t [Token], Self, &'t [Token])> {
        (0..tokens.len()).find_map(|at| {
            let (area, length) = relative(&tokens[at..], view).or_else(|| absolute(&tokens[at..], view))?;
            Some((&tokens[..at], area, &tokens[at + length..]))
        })
    }
}

impl Bearing {
    /// `facing` is the side for which ahead is ahead. A named piece is in front of another anywhere up its file.
    pub fn squares(self, anchor: Square, facing: Color, role: Option<Role>) -> Bitboard {
        let (file, rank) = (Bitboard::file(anchor.file()), Bitboard::rank(anchor.rank()));
        let ahead = file.filter(|it| it.rank_for(facing) > anchor.rank_for(facing));
        let (line, distance) = match self {
            Self::Around => return attacks::king(anchor),
            Self::Ahead(None) if role.is_some() => return ahead,
            Self::Ahead(distance) => (ahead, distance.unwrap_or(1)),
            Self::Behind(distance) => (file & !ahead, distance),
            Self::Towards(wing, distance) => (rank.filter(|it| Wing::of(anchor, it) == wing), distance),
            Self::EitherSide => (rank, 1),
        };
        line.filter(|it| it.distance(anchor) == distance)
    }
}

/// An area that is reckoned from some pieces, and how many words say so.
fn relative(words: &[Token], view: &Perspective) -> Option<(Area, usize)> {
    let meanings: Vec<Meaning> = words.iter().map(|it| it.meaning).collect();
    let (distance, start) = match meanings[..] {
        [Number(count @ 1..=7), Squares, To, The, ..] => (Some(count as u8), 4),
        [Number(count @ 1..=7), Squares, ..] => (Some(count as u8), 2),
        _ => (None, 0),
    };
    let names_anchor = meanings.iter().any(|it| matches!(it, Piece(_) | Castle | Square(_) | It));
    let (bearing, length) = match (&meanings[start..], words.get(start)?.text.as_str()) {
        (_, "between") => return Some((Area::Between, start + 1)),
        ([InFrontOf, ..], _) => (Bearing::Ahead(distance), 1),
        ([Behind, ..], _) => (Bearing::Behind(distance.unwrap_or(1)), 1),
        ([hand @ (Left | Right), Of, ..], _) if names_anchor => {
            (Bearing::Towards(wing_of(*hand, view)?, distance.unwrap_or(1)), 2)
        }
        ([_, _, Of, ..], "either") if names_anchor => (Bearing::EitherSide, 3),
        (_, "besides") => return None,
        ([NextTo, ..], _) | (_, "near" | "around" | "surrounding" | "touching") => (Bearing::Around, 1),
        _ => return None,
    };
    Some((Area::From(bearing), start + length))
}

fn absolute(words: &[Token], view: &Perspective) -> Option<(Area, usize)> {
    let lead = words.iter().take_while(|it| matches!(it.meaning, On | The)).count();
    let (squares, length) = half(&words[lead..], view).or_else(|| lines(&words[lead..]))?;
    Some((Area::Within(squares), lead + length))
}

/// "My half", "your side of the board", "the left half".
fn half(words: &[Token], view: &Perspective) -> Option<(Bitboard, usize)> {
    let [which, noun, ..] = words else { return None };
    let of_side = |color: Color| Bitboard::ALL.filter(|it| it.rank_for(color) < 4);
    let is_half = ["half", "territory", "side of the board"].contains(&noun.text.as_str());
    let squares = match which.meaning {
        _ if !is_half => return None,
        My | Hindmost => of_side(view.seat),
        Your | Foremost => of_side(!view.seat),
        hand => {
            let is_kingside = wing_of(hand, view)? == Wing::Kingside;
            Bitboard::ALL.filter(|it| (it.file() >= 4) == is_kingside)
        }
    };
    Some((squares, 2))
}

/// "E and f files", "ranks 3 to 6": two lines or more, with their noun at either end.
fn lines(words: &[Token]) -> Option<(Bitboard, usize)> {
    type Kind = (fn(&Token) -> Option<u8>, fn(u8) -> Bitboard);
    let kind_of = |noun: &Token| -> Option<Kind> {
        match noun.text.trim_end_matches('s') {
            "file" | "column" => Some((file_index, Bitboard::file)),
            "rank" | "row" => Some((rank_index, Bitboard::rank)),
            _ => None,
        }
    };
    let at = words.iter().position(|it| kind_of(it).is_some())?;
    let (index_of, line) = kind_of(&words[at])?;
    let is_listed = |it: &&Token| index_of(it).is_some() || matches!(it.meaning, And | To);
    let list: Vec<&Token> = words[usize::from(at == 0)..].iter().take_while(is_listed).collect();
    let indices: Vec<u8> = list.iter().copied().filter_map(index_of).collect();
    let indices = match indices[..] {
        _ if at != 0 && at != list.len() => return None,
        [] | [_] => return None,
        [from, to] if list[1].meaning == To => (from.min(to)..=from.max(to)).collect(),
        _ => indices,
    };
    Some((indices.into_iter().fold(Bitboard::EMPTY, |all, it| all | line(it)), list.len() + 1))
}

fn file_index(word: &Token) -> Option<u8> {
    match word.meaning {
        File(file) => Some(file),
        A => Some(0),
        _ => None,
    }
}

fn rank_index(word: &Token) -> Option<u8> {
    numbers::of(word).filter(|it| (1..=8).contains(it)).map(|it| it as u8 - 1)
}

#[cfg(test)]
mod tests {
    use crate::{
        chess::{Bitboard, Color, Game},
        language::{Mention, Perspective, lexer::tokenise},
    };

    fn squares(text: &str, seat: Color) -> Bitboard {
        let game = Game::default();
        let mentions = Vec::from_iter(Mention::new(tokenise(text)));
        Mention::pieces(&mentions, None, &Perspective::of(&game, game.position(), seat)).unwrap().on
    }

    #[test]
    fn a_place_is_reckoned_from_a_piece_and_the_users_seat() {
        let names = |text, seat| Vec::from_iter(squares(text, seat).into_iter().map(|it| it.to_string())).join(" ");
        assert_eq!(names("to the left of my queen", Color::White), "c1");
        assert_eq!(names("to the left of my queen", Color::Black), "e8");
        assert_eq!(names("three squares in front of your king", Color::White), "e5");
        assert_eq!(names("two squares to the right of my king", Color::White), "g1");
        assert_eq!(names("either side of my king", Color::White), "d1 f1");
        assert_eq!(names("behind my king", Color::White), "");
    }

    #[test]
    fn lines_are_listed_or_run_from_one_to_another() {
        let white = |text| squares(text, Color::White);
        assert_eq!(white("the a and c files"), Bitboard::file(0) | Bitboard::file(2));
        assert_eq!(white("ranks 1 to 4"), white("my half"));
        assert_eq!(white("pawns on the second and third ranks"), Bitboard::rank(1) | Bitboard::rank(2));
        assert_eq!(squares("your half", Color::Black), white("my half"));
    }
}
