//! `chessbot uci`, driven as a chess interface would.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

const BACK_RANK_MATE: &str = "position fen 6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1";

struct Interface {
    engine: Child,
    output: Lines<BufReader<ChildStdout>>,
}

impl Interface {
    fn start() -> Self {
        Self::start_with(&["uci"])
    }

    fn start_with(arguments: &[&str]) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_chessbot"));
        command.env("CHESSBOT_HOME", env!("CARGO_TARGET_TMPDIR"));
        let mut engine = command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let output = BufReader::new(engine.stdout.take().unwrap()).lines();
        Self { engine, output }
    }

    /// Sends `commands` and returns the lines up to the next that ends an answer.
    fn ask(&mut self, commands: &str) -> Vec<String> {
        writeln!(self.engine.stdin.as_mut().unwrap(), "{commands}").unwrap();
        let mut lines = Vec::new();
        for line in self.output.by_ref().map(Result::unwrap) {
            let is_last = ["uciok", "readyok", "bestmove"].iter().any(|word| line.starts_with(word));
            lines.push(line);
            if is_last {
                break;
            }
        }
        lines
    }

    fn answer(&mut self, commands: &str) -> String {
        self.ask(commands).pop().unwrap()
    }
}

impl Drop for Interface {
    fn drop(&mut self) {
        drop(self.engine.stdin.take());
        assert!(self.engine.wait().unwrap().success() || std::thread::panicking());
    }
}

#[test]
fn it_declares_the_options_that_interfaces_set() {
    let lines = Interface::start().ask("uci");
    for name in ["Threads", "Hash", "MultiPV", "Move Overhead", "UCI_Chess960", "UCI_LimitStrength", "UCI_Elo"] {
        assert!(lines.iter().any(|line| line.starts_with(&format!("option name {name} type"))), "{name}");
    }
}

#[test]
fn an_infinite_search_is_ready_meanwhile_and_answers_only_when_stopped() {
    let mut interface = Interface::start();
    assert_eq!(interface.answer(&format!("{BACK_RANK_MATE}\ngo infinite\nisready")), "readyok");
    assert_eq!(interface.answer("stop"), "bestmove a1a8");
}

#[test]
fn pondering_gives_one_answer_after_the_hit() {
    let mut interface = Interface::start();
    assert_eq!(interface.answer(&format!("{BACK_RANK_MATE}\ngo ponder wtime 500 btime 500\nisready")), "readyok");
    assert_eq!(interface.answer("ponderhit"), "bestmove a1a8");
    assert_eq!(interface.answer("stop\nisready"), "readyok");
}

#[test]
fn a_refused_position_is_explained_and_not_searched() {
    let mut interface = Interface::start();
    let lines = interface.ask("position startpos moves e2e5\ngo depth 1");
    assert!(lines[0].contains("e2e5 is not a legal move"));
    assert_eq!(lines.last().unwrap(), "bestmove 0000");
    assert_eq!(interface.answer(&format!("{BACK_RANK_MATE}\ngo wtime -5")), "bestmove a1a8");
}

#[test]
fn several_lines_are_reported() {
    let lines = Interface::start().ask("setoption name multipv value 3\ngo depth 2");
    assert!(lines.iter().any(|line| line.starts_with("info depth 2 multipv 3 score cp")));
}

#[test]
fn castling_is_king_to_rook_only_in_chess960() {
    let castle = "position fen 4k3/p7/8/8/8/8/8/4K2R w K - 0 1\ngo depth 1 searchmoves e1h1";
    let mut interface = Interface::start();
    assert!(interface.answer(castle).starts_with("bestmove e1g1"));
    assert!(
        interface.answer(&format!("setoption name UCI_Chess960 value true\n{castle}")).starts_with("bestmove e1h1")
    );
}

#[test]
fn a_seed_repeats_a_limited_players_moves() {
    let moves = || {
        let mut interface = Interface::start();
        interface.ask("setoption name UCI_LimitStrength value true\nsetoption name Seed value 5\nisready");
        [(); 8].map(|()| interface.answer("go nodes 2000"))
    };
    let first = moves();
    assert_eq!(first, moves());
    assert!(first.iter().any(|other| *other != first[0]));
}

#[test]
fn no_command_makes_it_deaf_during_a_search() {
    let mut interface = Interface::start();
    for command in ["setoption name Hash value 8", "setoption name Clear Hash", "ucinewgame", "position startpos"] {
        assert_eq!(interface.answer(&format!("go depth 90\n{command}\nisready")), "readyok", "{command}");
        assert!(interface.answer("stop").starts_with("bestmove"), "{command}");
    }
}

#[test]
fn a_search_asked_for_during_another_waits_its_turn() {
    let mut interface = Interface::start();
    assert_eq!(interface.answer(&format!("go depth 90\n{BACK_RANK_MATE}\ngo depth 3\nisready")), "readyok");
    assert_ne!(interface.answer("stop"), "bestmove a1a8");
    assert!(interface.answer("").starts_with("bestmove"));
    assert_eq!(interface.answer("go depth 3\nposition startpos\ngo depth 1"), "bestmove a1a8");
    assert_ne!(interface.answer(""), "bestmove a1a8");
}

#[test]
fn the_bare_program_answers_uci_after_an_xboard_probe() {
    assert_eq!(Interface::start_with(&[]).answer("xboard\nprotover 2\nuci"), "uciok");
}

#[test]
fn the_options_of_lichess_bots_default_configuration_are_taken() {
    let mut interface = Interface::start();
    let declared = interface.ask("uci").join("\n");
    assert!(declared.contains("name UCI_ShowWDL type check") && declared.contains("name SyzygyPath type string"));
    let lines =
        interface.ask("setoption name SyzygyPath value ./syzygy/\nsetoption name UCI_ShowWDL value true\nisready");
    assert!(lines.len() == 2 && lines[0].starts_with("info string SyzygyPath is unused"), "{lines:?}");
    let lines = interface.ask(&format!("{BACK_RANK_MATE}\ngo depth 3"));
    assert!(lines.iter().any(|line| line.contains("score mate 1 wdl 1000 0 0 ")), "{lines:?}");
}
