//! `chessbot bench`: a fixed search. The node count is the search's signature, and the speed is the machine's.

use std::sync::atomic::AtomicBool;

use super::{Finish, output::print_line};
use crate::chess::Position;
use crate::engine::{Analysis, Engine, Limits};

const DEPTH: u32 = 13;
const HASH_MEGABYTES: usize = 16;

/// Openings, middlegames and endings.
const POSITIONS: [&str; 12] = [
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
    "r1bq1rk1/2p1bppp/p1np1n2/1p2p3/4P3/1BP2N1P/PP1P1PP1/RNBQR1K1 b - - 0 9",
    "r2q1rk1/1p1nbppp/p2pbn2/4p3/4P1P1/1NN1BP2/PPPQ3P/2KR1B1R b - - 0 11",
    "r1bq1rk1/pppnn1bp/3p2p1/3Ppp2/2P1P3/2N1BP2/PP2B1PP/R2QNRK1 b - - 0 11",
    "r1bqr1k1/pp2bppp/2p2nn1/3p2B1/3P4/2NBP3/PPQ1NPPP/R4RK1 w - - 4 12",
    "r3k2r/pp1bbppp/1qn1p3/3pPn2/1P1P4/P4N2/1B2BPPP/RN1QK2R w KQkq - 3 12",
    "2rq1rk1/pb2bppp/1p2pn2/4N3/3P4/P1NQ4/1PB2PPP/3RR1K1 w - - 0 18",
    "3r2k1/1b3pp1/p3p2p/1pq5/4P3/1BP2Q1P/PP3PP1/4R1K1 b - - 0 26",
    "8/5pk1/6p1/R6p/P6P/r5P1/5PK1/8 w - - 0 42",
    "8/p4k2/1p2pp2/3n2pp/3P4/P4PP1/1P1B1K1P/8 w - - 0 35",
    "6k1/5p2/4p1p1/3q3p/7P/1P2Q1P1/5P1K/8 b - - 0 45",
    "8/pp3k2/2p3p1/3p3p/3P1P1P/2P1K3/PP6/8 w - - 0 36",
];

pub fn run() -> Finish {
    let mut engine = Engine::new(HASH_MEGABYTES);
    let mut total = Analysis::default();
    for fen in POSITIONS {
        let position: Position = fen.parse()?;
        let analysis = engine.search(&position, &[], &Limits::depth(DEPTH), &AtomicBool::new(false));
        for line in &analysis.lines {
            print_line(&format!("{:>9} {:<6} {}  {fen}", analysis.nodes, position.san(line.moves[0]), line.score))?;
        }
        total.nodes += analysis.nodes;
        total.elapsed += analysis.elapsed;
    }
    Ok(print_line(&format!("{} nodes {} nps", total.nodes, total.nodes_per_second()))?)
}
