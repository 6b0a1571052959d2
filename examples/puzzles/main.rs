//! Makes the puzzles that come with the program, and fits the scale that rates them. Rows are in Lichess's columns.
//!
//! ```text
//! cargo build --release --features tools --example puzzles
//! puzzles solve < lichess.csv | puzzles fit
//! puzzles find --games 4000 > found.csv
//! puzzles pack < found.csv > src/knowledge/puzzle/puzzles.bin
//! ```

mod finding;
mod scale;

use std::collections::{BTreeMap, HashSet};
use std::io::{self, Write};
use std::sync::Arc;

use chessbot::tools::puzzles::{Analyst, Budget, Moment, Puzzle, Record, difficulty};
use clap::Parser;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

#[derive(Parser)]
enum Command {
    /// Play games, and print the puzzles in them, not yet rated
    Find {
        #[arg(long)]
        games: usize,
        /// Nodes for each search that proves a solution to be the only one
        #[arg(long, default_value_t = 25_000)]
        nodes: u64,
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
    /// Print rated puzzles again with the solutions that `explain` would find
    Solve {
        #[arg(long, default_value_t = 100_000)]
        nodes: u64,
    },
    /// Print the weights of the difficulty that fit rated puzzles best
    Fit,
    /// Rate puzzles, and write them as the program holds them
    Pack {
        /// The most to keep of each hundred points of rating
        #[arg(long, default_value_t = 250)]
        band: usize,
    },
}

fn main() -> io::Result<()> {
    let mut out = io::stdout().lock();
    match Command::parse() {
        Command::Find { games, nodes, seed } => {
            let (mut finder, mut rng) = (finding::Finder::new(nodes), Xoshiro256PlusPlus::seed_from_u64(seed));
            (0..games).flat_map(|_| finder.play(&mut rng)).try_for_each(|puzzle| print_row(&puzzle, &mut out))
        }
        Command::Solve { nodes } => {
            let mut analyst = Analyst::new(Budget::Nodes(nodes), Arc::default());
            read_rows().filter_map(|it| solved(&it, &mut analyst)).try_for_each(|it| print_row(&it, &mut out))
        }
        Command::Fit => {
            let scale::Fit { weights, correlation, mean_error } = scale::fit(read_rows());
            writeln!(out, "{weights:.0?}\ncorrelation {correlation:.3}, mean error {mean_error:.0}")
        }
        Command::Pack { band } => pack(band, &mut out),
    }
}

fn pack(band: usize, out: &mut impl Write) -> io::Result<()> {
    let (mut positions, mut counts) = (HashSet::new(), BTreeMap::new());
    for mut puzzle in read_rows().filter(|it| positions.insert(it.position().fen())) {
        puzzle.rating = difficulty(&puzzle.position(), puzzle.solution());
        let count = counts.entry(puzzle.rating / 100 * 100).or_insert(0);
        if let Some(record) = Record::of(&puzzle).filter(|_| *count < band) {
            *count += 1;
            out.write_all(&record.0)?;
        }
    }
    eprintln!("{} puzzles, by rating: {counts:?}", counts.values().sum::<usize>());
    out.flush()
}

fn solved(puzzle: &Puzzle, analyst: &mut Analyst) -> Option<Puzzle> {
    let board = puzzle.board();
    let moves = [board.moves(), &analyst.solution(&Moment::new(puzzle.position()))].concat();
    Puzzle::new(*board.start(), moves, puzzle.rating, puzzle.themes)
}

fn read_rows() -> impl Iterator<Item = Puzzle> {
    io::stdin().lines().map_while(Result::ok).filter_map(|row| Puzzle::of_row(&row))
}

fn print_row(puzzle: &Puzzle, out: &mut impl Write) -> io::Result<()> {
    let (fen, moves) = puzzle.text();
    let themes: Vec<&str> = puzzle.themes.iter().map(Into::into).collect();
    writeln!(out, ",{fen},{moves},{},,,,{}", puzzle.rating, themes.join(" "))
}
