//! Reading the book's files.

use std::{collections::HashMap, sync::LazyLock};

use serde::Deserialize;

use super::{Family, Opening};
use crate::chess::{Color, Move, Position};

const FILES: &[&str] = &[
    include_str!("kings_pawn.yaml"),
    include_str!("semi_open.yaml"),
    include_str!("queens_pawn.yaml"),
    include_str!("flank.yaml"),
];

pub static BOOK: LazyLock<Book> = LazyLock::new(Book::read);

#[derive(Default)]
pub struct Book {
    pub families: Vec<Family>,
    /// Each family's first line stands for the family.
    pub lines: Vec<Opening>,
    /// Indices into `lines`, by the hash of the named position.
    pub by_position: HashMap<u64, usize>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenFamily {
    name: String,
    aliases: Vec<String>,
    chosen_by: Side,
    #[serde(default)]
    waypoint: bool,
    main_line: String,
    white: String,
    black: String,
    reputation: String,
    lines: Vec<Opening>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Side {
    White,
    Black,
}

impl Book {
    fn read() -> Self {
        let read = |yaml: &&str| serde_yaml::from_str::<Vec<WrittenFamily>>(yaml).expect("the tests parse the book");
        let mut book = Self::default();
        for WrittenFamily { name, aliases, chosen_by, waypoint, main_line, white, black, reputation, lines } in
            FILES.iter().flat_map(read)
        {
            for line in lines {
                let (path, end) = trace(&line.moves);
                book.by_position.insert(end, book.lines.len());
                book.lines.push(Opening { family: book.families.len(), path, end, ..line });
            }
            let chosen_by = match chosen_by {
                Side::White => Color::White,
                Side::Black => Color::Black,
            };
            book.families.push(Family {
                name,
                aliases,
                chosen_by,
                is_waypoint: waypoint,
                main_line,
                ideas: [white, black],
                reputation,
            });
        }
        book
    }
}

/// Each move with the hash before it, and the hash at the end.
fn trace(moves: &str) -> (Vec<(u64, Move)>, u64) {
    let mut position = Position::default();
    let steps = moves.split_whitespace().map(|san| {
        let step = (position.hash(), position.parse_san(san).expect("the tests replay the book"));
        position = position.play(step.1);
        step
    });
    (steps.collect(), position.hash())
}
