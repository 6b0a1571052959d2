//! Games from a stream, one at a time.

use std::io::Read;

use super::split::{Draft, Splitter, as_result, is_null_move};
use super::{PgnError, Problem, Tags};
use crate::chess::{Game, Position, SanError};

/// One game of a file: its tags and main line. Comments and variations are passed over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// The tag pairs. A result written after the moves is here too, as `Result`.
    pub tags: Tags,
    /// The game, which is over only if the board says so: a resigned game can be played on.
    pub game: Game,
}

impl Record {
    /// `1-0`, `0-1`, `1/2-1/2` or `*`: the game's own result if it has one, or else the recorded one.
    pub fn result(&self) -> &'static str {
        result_of(&self.tags, &self.game)
    }
}

pub(super) fn result_of(tags: &Tags, game: &Game) -> &'static str {
    match game.outcome() {
        Some(outcome) => outcome.result(),
        None => tags.get("Result").and_then(as_result).unwrap_or("*"),
    }
}

/// Iterates over the games of a stream in UTF-8, Latin-1 or UTF-16, holding only one in memory.
pub struct Reader<'a> {
    splitter: Splitter<'a>,
    games_read: usize,
}

impl<'a> Reader<'a> {
    /// The input needs no buffering of its own.
    pub fn new(input: impl Read + 'a) -> Self {
        Reader { splitter: Splitter::new(input), games_read: 0 }
    }

    /// Passes over the next game and gives just its tags. This is many times faster, as no move is checked.
    pub fn next_tags(&mut self) -> Option<Result<Tags, PgnError>> {
        self.next_as(|draft| draft.problem.map_or(Ok(draft.tags), Err))
    }

    fn next_as<T>(&mut self, finish: impl FnOnce(Draft) -> Result<T, Problem>) -> Option<Result<T, PgnError>> {
        Some(self.splitter.next_draft().transpose()?.map_err(PgnError::Io).and_then(|draft| {
            self.games_read += 1;
            finish(draft).map_err(|problem| PgnError::Game { number: self.games_read, problem })
        }))
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Record, PgnError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_as(play_out)
    }
}

/// The game with this number, counting from 1. Faults in the games before it don't matter.
pub fn read_nth(input: impl Read, number: usize) -> Result<Record, PgnError> {
    let mut reader = Reader::new(input);
    for _ in 1..number {
        if reader.next_as(|_| Ok(())).transpose()?.is_none() {
            break;
        }
    }
    reader.next().unwrap_or(Err(match reader.games_read {
        0 => PgnError::Empty,
        count => PgnError::NoSuchGame { wanted: number, count },
    }))
}

fn play_out(Draft { tags, moves, problem, .. }: Draft) -> Result<Record, Problem> {
    let mut game = Game::new(start_position(&tags)?);
    if let Some(problem) = problem {
        return Err(problem);
    }
    for written in moves.split_terminator(' ') {
        let position = *game.position();
        if is_null_move(written) {
            return Err(Problem::NullMove { label: position.move_label() });
        }
        let played = position.parse_san(written).and_then(|mv| game.record(mv).map_err(|_| SanError::Illegal));
        played.map_err(|cause| Problem::Move { label: position.move_label(), written: written.to_owned(), cause })?;
    }
    Ok(Record { tags, game })
}

fn start_position(tags: &Tags) -> Result<Position, Problem> {
    let chess960 = tags.known("Variant").map_or(Ok(false), is_chess960)?;
    Ok(match tags.known("FEN") {
        Some(fen) => Position::from_variant_fen(fen, chess960)?.0,
        None => Position::from_variant_fen(&Position::default().fen(), chess960)?.0,
    })
}

fn is_chess960(variant: &str) -> Result<bool, Problem> {
    match variant.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "").as_str() {
        "standard" | "chess" | "normal" | "classical" | "fromposition" => Ok(false),
        "chess960" | "960" | "fischerandom" | "fischerrandom" | "frc" | "freestyle" => Ok(true),
        _ => Err(Problem::Variant(variant.to_owned())),
    }
}
