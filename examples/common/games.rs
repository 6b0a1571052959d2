//! Rated games as JSON lines: `{"white": 1450, "black": 1502, "san": "e4 c5 Nf3", "evals": [24, 30, 28]}`.

use std::error::Error;
use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::Path;

use chessbot::chess::{Move, Position};
use serde::de::DeserializeOwned;

/// The file's records, each with the fields that `T` asks for.
pub fn read<T: DeserializeOwned>(path: &Path) -> Result<Vec<T>, Box<dyn Error>> {
    let file = File::open(path).map_err(|error| format!("{}: {error}", path.display()))?;
    let record = |(index, line): (usize, std::io::Result<String>)| {
        serde_json::from_str(&line?).map_err(|error| format!("{}:{}: {error}", path.display(), index + 1).into())
    };
    BufReader::new(file).lines().enumerate().map(record).collect()
}

/// Each move, written in SAN or coordinates, with the position after it. It ends at the first that is not legal.
pub fn replay(moves: &str) -> impl Iterator<Item = (Move, Position)> {
    moves.split_whitespace().scan(Position::default(), |position, text| {
        let mv = position.parse_san(text).ok().or_else(|| position.parse_uci(text))?;
        *position = position.try_play(mv)?;
        Some((mv, *position))
    })
}
