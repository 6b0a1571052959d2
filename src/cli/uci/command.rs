//! Reading UCI commands. As the protocol asks, unknown words are skipped.

use std::time::Duration;

use crate::chess::{Color, FenError, Game, Position};
use crate::engine::{Clock, Limits};

/// A year: longer times are cut to this, which keeps the arithmetic on them safe.
const LONGEST_MILLISECONDS: u64 = 365 * 24 * 60 * 60 * 1000;

#[derive(Debug, PartialEq)]
pub enum Command {
    Identify,
    IsReady,
    NewGame,
    SetOption { name: String, value: String },
    Position(Setup),
    Go(Go),
    PonderHit,
    Stop,
    Quit,
}

impl Command {
    pub fn parse(line: &str) -> Option<Self> {
        let words: Vec<_> = line.split_whitespace().collect();
        (0..words.len()).find_map(|at| Self::named(words[at], &words[at + 1..]))
    }

    fn named(name: &str, rest: &[&str]) -> Option<Self> {
        Some(match name {
            "uci" => Self::Identify,
            "isready" => Self::IsReady,
            "ucinewgame" => Self::NewGame,
            "setoption" => {
                let (name, value) = split_at_word(split_at_word(rest, "name").1, "value");
                Self::SetOption { name: name.join(" "), value: value.join(" ") }
            }
            "position" => Self::Position(Setup::parse(rest)),
            "go" => Self::Go(Go::parse(rest)),
            "ponderhit" => Self::PonderHit,
            "stop" => Self::Stop,
            "quit" => Self::Quit,
            _ => return None,
        })
    }
}

/// The words before and after `word`; none after if it is missing.
fn split_at_word<'a, 'b>(words: &'a [&'b str], word: &str) -> (&'a [&'b str], &'a [&'b str]) {
    words.iter().position(|&other| other == word).map_or((words, &[]), |at| (&words[..at], &words[at + 1..]))
}

fn owned(words: &[&str]) -> Vec<String> {
    words.iter().map(|&word| word.to_owned()).collect()
}

/// The arguments of `position`.
#[derive(Debug, PartialEq)]
pub struct Setup {
    fen: String,
    moves: Vec<String>,
}

#[derive(Debug, thiserror::Error)]
pub enum SetupError {
    #[error("position refused: {0}")]
    Fen(#[from] FenError),
    #[error("position refused: {0:.12} is not a legal move in {1}")]
    Move(String, String),
}

impl Setup {
    fn parse(words: &[&str]) -> Self {
        let (start, moves) = split_at_word(words, "moves");
        let fen = if start.contains(&"startpos") {
            Position::default().fen()
        } else {
            split_at_word(start, "fen").1.join(" ")
        };
        Self { fen, moves: owned(moves) }
    }

    pub fn game(&self, chess960: bool) -> Result<Game, SetupError> {
        let mut game = Game::new(Position::from_variant_fen(&self.fen, chess960)?.0);
        for text in &self.moves {
            // Whether a draw has ended the game is for the interface to say.
            let played = game.position().parse_uci(text).and_then(|mv| game.record(mv).ok());
            played.ok_or_else(|| SetupError::Move(text.clone(), game.position().fen()))?;
        }
        Ok(game)
    }
}

/// The arguments of `go`.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Go {
    pub ponder: bool,
    infinite: bool,
    depth: Option<u64>,
    mate: Option<u64>,
    nodes: Option<u64>,
    move_time: Option<u64>,
    moves_to_go: Option<u64>,
    /// By colour, as is `increment`.
    time: [Option<u64>; 2],
    increment: [Option<u64>; 2],
    search_moves: Vec<String>,
}

impl Go {
    fn parse(words: &[&str]) -> Self {
        // Clocks can be negative, which is no time at all.
        let number = |name| {
            let number: i128 = split_at_word(words, name).1.first()?.parse().ok()?;
            Some(number.clamp(0, u64::MAX.into()) as u64)
        };
        Self {
            ponder: words.contains(&"ponder"),
            infinite: words.contains(&"infinite"),
            depth: number("depth"),
            mate: number("mate"),
            nodes: number("nodes"),
            move_time: number("movetime"),
            moves_to_go: number("movestogo"),
            time: ["wtime", "btime"].map(number),
            increment: ["winc", "binc"].map(number),
            search_moves: owned(split_at_word(words, "searchmoves").1),
        }
    }

    /// Whether `bestmove` must wait for `stop`.
    pub fn is_endless(&self) -> bool {
        let limits = [self.depth, self.mate, self.nodes, self.move_time, self.time[0], self.time[1]];
        self.infinite || self.ponder || limits.iter().all(Option::is_none)
    }

    /// `overhead` is kept back from the clock for the move's journey.
    pub fn limits(&self, position: &Position, overhead: Duration) -> Limits {
        let only = self.search_moves.iter().filter_map(|text| position.parse_uci(text)).collect();
        if self.is_endless() {
            return Limits { only, ..Limits::default() };
        }
        // A selective search needs some plies beyond a mate's own length to be sure of seeing it.
        let mate_depth = self.mate.map(|moves| moves.saturating_mul(2).saturating_add(12));
        Limits {
            depth: self.depth.or(mate_depth).map(saturated),
            nodes: self.nodes,
            time: self.move_time.map(milliseconds),
            clock: self.clock(position.turn(), overhead),
            only,
            ..Limits::default()
        }
    }

    fn clock(&self, mover: Color, overhead: Duration) -> Option<Clock> {
        // Given only the other side's time, that is the best guess at ours.
        let remaining = self.time[mover.index()].or(self.time[(!mover).index()])?;
        Some(Clock {
            remaining: milliseconds(remaining).saturating_sub(overhead),
            increment: milliseconds(self.increment[mover.index()].unwrap_or(0)),
            moves_to_go: self.moves_to_go.map(saturated),
        })
    }
}

fn milliseconds(count: u64) -> Duration {
    Duration::from_millis(count.min(LONGEST_MILLISECONDS))
}

fn saturated(count: u64) -> u32 {
    count.try_into().unwrap_or(u32::MAX)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn limits(line: &str) -> Limits {
        let Some(Command::Go(go)) = Command::parse(line) else { panic!("{line} is not a go") };
        go.limits(&Position::default(), Duration::from_millis(10))
    }

    #[test]
    fn unknown_words_are_skipped() {
        assert_eq!(Command::parse("joho  isready"), Some(Command::IsReady));
        assert_eq!(Command::parse("nonsense"), None);
        assert_eq!(limits("go quickly depth 3 nodes many"), Limits::depth(3));
    }

    #[test]
    fn option_names_hold_spaces() {
        let expected = Command::SetOption { name: "Move Overhead".into(), value: "100".into() };
        assert_eq!(Command::parse("setoption name Move Overhead value 100"), Some(expected));
    }

    #[test]
    fn the_clock_is_the_movers_less_the_overhead_and_never_negative() {
        let remaining = |line| limits(line).clock.unwrap().remaining.as_millis();
        assert_eq!(remaining("go btime 9000 wtime 1000"), 990);
        assert_eq!(remaining("go wtime -50 btime 2000"), 0);
    }

    #[test]
    fn searchmoves_end_where_the_moves_do() {
        let limits = limits("go searchmoves e2e4 d2d4 depth 2");
        assert_eq!((limits.only.len(), limits.depth), (2, Some(2)));
    }
}
