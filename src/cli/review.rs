//! `chessbot review`: verdicts and reasons for the games of a PGN file.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use clap::ValueHint;
use serde::Serialize;

use super::args::Common;
use super::screen::Screen;
use super::waiting::Waiting;
use super::{Finish, interrupt, output, palette};
use crate::chess::Color;
use crate::chess::pgn::{Annotated, PgnError, Reader, Record};
use crate::insight::{Effort, Fact, Review, ReviewedMove};
use crate::voice::Narrator;

const EXAMPLES: &str = "\
Examples:
  chessbot review club.pgn --game 3
  chessbot review club.pgn --annotate > club-annotated.pgn
  echo \"1. f3 e5 2. g4 Qh4#\" | chessbot review -";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct ReviewGames {
    /// A PGN file, or "-" for standard input
    #[arg(value_hint = ValueHint::FilePath)]
    file: PathBuf,
    /// Only this game, counting from 1
    #[arg(long, value_name = "N")]
    game: Option<NonZeroUsize>,
    /// Print the games as PGN, with evaluations, comments and better lines
    #[arg(long, conflicts_with = "json")]
    annotate: bool,
}

impl ReviewGames {
    /// A faulty game is reported and the rest are still reviewed.
    pub fn run(self, common: &Common) -> Finish {
        let name = if self.reads_stdin() { "standard input".to_owned() } else { self.file.display().to_string() };
        let input = self.open().map_err(|error| format!("{name}: {error}"))?;
        let (mut reviewed, mut faulty) = (0, 0);
        for (number, game) in self.games(input) {
            match game {
                Ok(game) => {
                    let review = review(game.record(), common)?;
                    self.print(number, game, &review, common)?;
                    reviewed += 1;
                }
                Err(error @ PgnError::Game { .. }) if self.game.is_none() => {
                    output::complain(&format!("{name}: {error}"));
                    faulty += 1;
                }
                Err(error) => return Err(format!("{name}: {error}").into()),
            }
        }
        match (reviewed, faulty) {
            (0, 0) => Err(format!("{name}: {}", PgnError::Empty).into()),
            (_, 0) => Ok(()),
            _ => Err(format!("{name}: {faulty} of {} games could not be read", reviewed + faulty).into()),
        }
    }

    fn reads_stdin(&self) -> bool {
        self.file == Path::new("-")
    }

    fn open(&self) -> io::Result<Box<dyn Read>> {
        Ok(if self.reads_stdin() { Box::new(io::stdin()) } else { Box::new(File::open(&self.file)?) })
    }

    fn games(&self, input: Box<dyn Read>) -> Box<dyn Iterator<Item = (usize, Result<Annotated, PgnError>)>> {
        let mut reader = Reader::new(input);
        match self.game {
            Some(number) => Box::new([(number.get(), reader.nth_annotated(number.get()))].into_iter()),
            None => Box::new((1..).zip(std::iter::from_fn(move || reader.next_annotated()))),
        }
    }

    fn print(&self, number: usize, mut game: Annotated, review: &Review, common: &Common) -> io::Result<()> {
        let mut narrator = Narrator::new(common.screen_reader && !self.annotate, common.seed.unwrap_or_default());
        if self.annotate {
            narrator.annotate(&mut game, review);
            return output::print_line(&game.to_string());
        }
        let record = game.record();
        if common.json {
            return output::print_json(&GameJson::new(number, record, review, &mut narrator));
        }
        let screen = Screen::new(common);
        output::print_line(&screen.styled(palette::HEADING, &heading(number, record)))?;
        screen.print(&narrator.speak(|speaker| speaker.review(review)).speech)?;
        output::print_line("")
    }
}

fn review(record: &Record, common: &Common) -> Result<Review, interrupt::Interrupted> {
    let waiting = Waiting::default();
    let effort = Effort { nodes: common.nodes, stop: &interrupt::stop_flag(), progress: &waiting.progress() };
    let shown = io::stderr().is_terminal() && !common.screen_reader;
    waiting.during(shown, || Review::of(&record.game, &effort)).ok_or(interrupt::Interrupted)
}

fn heading(number: usize, record: &Record) -> String {
    let players = match ["White", "Black"].map(|side| record.tags.known(side)) {
        [None, None] => String::new(),
        [white, black] => format!(": {} against {}", white.unwrap_or("White"), black.unwrap_or("Black")),
    };
    let result = if record.result() == "*" { "unfinished" } else { record.result() };
    format!("Game {number}{players} ({result})")
}

#[derive(Serialize)]
struct GameJson<'a> {
    game: usize,
    white: Option<&'a str>,
    black: Option<&'a str>,
    result: &'static str,
    accuracy: AccuracyJson,
    /// White's, before the first move.
    winning_chance: f64,
    /// Indices into `moves`.
    moments: Vec<usize>,
    moves: Vec<MoveJson>,
}

#[derive(Serialize)]
struct AccuracyJson {
    white: Option<f64>,
    black: Option<f64>,
}

#[derive(Serialize)]
struct MoveJson {
    san: String,
    verdict: &'static str,
    /// White's, after the move.
    winning_chance: f64,
    lost: f64,
    #[serde(flatten)]
    error: Option<ErrorJson>,
}

#[derive(Serialize)]
struct ErrorJson {
    better: String,
    text: String,
    facts: Vec<Fact>,
}

impl<'a> GameJson<'a> {
    fn new(number: usize, record: &'a Record, review: &Review, narrator: &mut Narrator) -> Self {
        let [white, black] = Color::ALL.map(|color| review.accuracy(color).map(to_tenths));
        GameJson {
            game: number,
            white: record.tags.known("White"),
            black: record.tags.known("Black"),
            result: record.result(),
            accuracy: AccuracyJson { white, black },
            winning_chance: to_tenths(review.chance_at_start(Color::White)),
            moments: review.moments(None).iter().map(|moment| moment.ply).collect(),
            moves: review.moves.iter().map(|reviewed| MoveJson::new(reviewed, narrator)).collect(),
        }
    }
}

impl MoveJson {
    fn new(reviewed: &ReviewedMove, narrator: &mut Narrator) -> Self {
        let error = reviewed.fault.as_ref().map(|fault| {
            let spoken = narrator.speak(|speaker| speaker.reviewed_move(reviewed));
            ErrorJson {
                better: reviewed.before.san(fault.better.mv),
                text: spoken.speech.to_string(),
                facts: spoken.facts,
            }
        });
        MoveJson {
            san: reviewed.before.san(reviewed.mv),
            verdict: reviewed.grade.verdict.name(),
            winning_chance: to_tenths(reviewed.chance(Color::White)),
            lost: to_tenths(reviewed.grade.lost),
            error,
        }
    }
}

fn to_tenths(value: f64) -> f64 {
    (value * 10.0).round() / 10.0
}
