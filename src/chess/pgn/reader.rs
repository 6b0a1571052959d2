//! Games from a stream, one at a time.

use std::io::Read;
use std::ops::Range;

use super::draft::{Draft, Mark};
use super::notes::Notes;
use super::split::Splitter;
use super::words::{as_result, result_in_words};
use super::{Annotated, Branches, PgnError, Problem, Tags, letters};
use crate::chess::{Game, Position};
use crate::decoding::Decoder;

/// Games are counted this many bytes past the one wanted, so that a huge collection opens at once.
const COUNTED_BYTES: usize = 16 << 20;

type Marks = Vec<(usize, Mark)>;

/// One game of a file: its tags and main line. [`Annotated`] has the comments and variations too.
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

/// How many games a file holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    Exactly(usize),
    AtLeast(usize),
}

impl<'a> Reader<'a> {
    /// The input needs no buffering of its own.
    pub fn new(input: impl Read + 'a) -> Self {
        Reader { splitter: Splitter::new(Decoder::new(input)), games_read: 0 }
    }

    pub(crate) fn of_text(text: &'a str) -> Self {
        Reader { splitter: Splitter::new(text.as_bytes()), games_read: 0 }
    }

    /// Passes over the next game and gives just its tags. This is many times faster, as no move is checked.
    pub fn next_tags(&mut self) -> Option<Result<Tags, PgnError>> {
        self.next_as(false, |draft| draft.problem.map_or(Ok(draft.tags), Err))
    }

    /// The next game with its comments, glyphs and variations.
    pub fn next_annotated(&mut self) -> Option<Result<Annotated, PgnError>> {
        self.next_as(true, play_out)
    }

    /// The next game with its variations as lines of moves.
    pub(crate) fn next_branches(&mut self) -> Option<Result<Branches, PgnError>> {
        self.next_as(true, |draft| {
            play_main_line(draft).map(|(record, marks, letters)| Branches::of(record, marks, letters))
        })
    }

    /// As [`read_nth`], with the game's notes. The number counts from the start of the stream.
    pub fn nth_annotated(&mut self, number: usize) -> Result<Annotated, PgnError> {
        self.nth_as(number, true)
    }

    /// Passes over the next game, faulty or not, and tells where it stands in the text.
    pub(crate) fn next_span(&mut self) -> Option<Result<Range<usize>, PgnError>> {
        self.next_as(false, |draft| Ok(draft.span.unwrap_or_default()))
    }

    /// The games read so far and those that follow.
    pub(crate) fn total(mut self) -> Count {
        let limit = self.splitter.offset() + COUNTED_BYTES;
        while self.splitter.offset() < limit {
            match self.next_span() {
                Some(Ok(_)) => {}
                Some(Err(_)) => break,
                None => return Count::Exactly(self.games_read),
            }
        }
        Count::AtLeast(self.games_read)
    }

    fn nth_as(&mut self, number: usize, keeps_notes: bool) -> Result<Annotated, PgnError> {
        while self.games_read + 1 < number && self.next_span().transpose()?.is_some() {}
        self.next_as(keeps_notes, play_out).unwrap_or(Err(match self.games_read {
            0 => PgnError::Empty,
            count => PgnError::NoSuchGame { wanted: number, count },
        }))
    }

    fn next_as<T>(
        &mut self,
        keeps_notes: bool,
        finish: impl FnOnce(Draft) -> Result<T, Problem>,
    ) -> Option<Result<T, PgnError>> {
        Some(self.splitter.next_draft(keeps_notes).transpose()?.map_err(PgnError::Io).and_then(|draft| {
            self.games_read += 1;
            finish(draft).map_err(|problem| PgnError::Game { number: self.games_read, problem })
        }))
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Record, PgnError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_as(false, |draft| play_out(draft).map(|game| game.record))
    }
}

/// The game with this number, counting from 1. Faults in the games before it don't matter.
pub fn read_nth(input: impl Read, number: usize) -> Result<Record, PgnError> {
    Reader::new(input).nth_as(number, false).map(|game| game.record)
}

fn play_out(draft: Draft) -> Result<Annotated, Problem> {
    let (record, marks, letters) = play_main_line(draft)?;
    Ok(Annotated { notes: Notes::of(marks, &record.game, letters), record })
}

/// Also gives what is written around it, and the letters that its pieces go by.
fn play_main_line(
    Draft { mut tags, moves, marks, closing, problem, .. }: Draft,
) -> Result<(Record, Marks, letters::Letters), Problem> {
    let start = start_position(&tags)?;
    if let Some(problem) = problem {
        return Err(problem);
    }
    let (game, letters) = letters::play(&start, &moves.split_terminator(' ').collect::<Vec<_>>())?;
    if let Some(result) = result_in_words(&closing, game.position().turn()).filter(|_| tags.known("Result").is_none()) {
        tags.set("Result", result);
    }
    Ok((Record { tags, game }, marks.unwrap_or_default(), letters))
}

fn start_position(tags: &Tags) -> Result<Position, Problem> {
    let chess960 = tags.known("Variant").map_or(Ok(false), is_chess960)?;
    Ok(match tags.known("FEN") {
        Some(fen) => Position::from_variant_fen(fen, chess960)?.0,
        None => Position::from_variant_fen(&Position::default().fen(), chess960)?.0,
    })
}

pub(super) fn is_chess960(variant: &str) -> Result<bool, Problem> {
    match variant.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "").as_str() {
        "standard" | "chess" | "normal" | "classical" | "fromposition" => Ok(false),
        "chess960" | "960" | "fischerandom" | "fischerrandom" | "frc" | "freestyle" => Ok(true),
        _ => Err(Problem::Variant(variant.to_owned())),
    }
}
