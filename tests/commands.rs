//! The real program through pipes, as scripts use it.

use std::fs;

use assert_cmd::Command;
use chessbot::chess::pgn;
use serde_json::{Value, json};
use tempfile::TempDir;

const SCHOLARS_MATE: &str = "[White \"North\"]\n[Black \"South\"]\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n";

struct Run {
    succeeded: bool,
    out: String,
    errors: String,
}

impl Run {
    fn objects(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

fn run_in(home: &TempDir, arguments: &str, input: impl Into<Vec<u8>>) -> Run {
    let mut command = Command::new(env!("CARGO_BIN_EXE_chessbot"));
    command.args(arguments.split_whitespace()).env("CHESSBOT_HOME", home.path()).env_remove("CLICOLOR_FORCE");
    let output = command.current_dir(home.path()).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { succeeded: output.status.success(), out: text(output.stdout), errors: text(output.stderr) }
}

fn run(arguments: &str, input: impl Into<Vec<u8>>) -> Run {
    run_in(&TempDir::new().unwrap(), arguments, input)
}

#[test]
fn json_gives_one_object_for_every_line_however_odd() {
    let input = [b"\xef\xbb\xbfe4\r\n\n\xff\0\n", "x".repeat(3 << 20).as_bytes(), b"\ne5"].concat();
    let objects = run("--json --side both", input).objects();
    assert_eq!(objects.len(), 6);
    assert_eq!(objects[5]["played"], json!([{"by": "user", "san": "e5", "uci": "e7e5"}]));
}

#[test]
fn a_pipe_gets_a_lettered_board_and_no_escapes() {
    let out = run("--side both --name a\x1b[2Jb", "\x1b[2J hello\ne4\nshow the pgn\n").out;
    assert!(out.contains("You: e4\n") && out.contains(" [P] ") && !out.contains('\x1b'), "{out}");
}

#[test]
fn with_no_arguments_a_first_line_of_uci_means_uci() {
    assert!(run("", "uci\n").out.ends_with("uciok\n"));
    assert!(run("", "help\nuci\n").out.starts_with("Chess bot: "));
}

#[test]
fn a_bad_start_is_refused_with_its_cause() {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("bad.pgn"), "1. d4 d5 2. Nd4").unwrap();
    for (arguments, cause) in [
        ("--pgn bad.pgn", "bad.pgn: game 1: can't play 2. Nd4"),
        ("--pgn absent.pgn", "absent.pgn"),
        ("review absent.pgn", "absent.pgn"),
        ("--fen 8/8/8/8/8/8/8/8", "no king"),
        ("--level grand", "newbie"),
    ] {
        let run = run_in(&home, arguments, "");
        assert!(!run.succeeded && run.out.is_empty() && run.errors.contains(cause), "{arguments}: {}", run.errors);
    }
}

#[test]
fn no_save_leaves_nothing_behind() {
    let home = TempDir::new().unwrap();
    assert!(run_in(&home, "--no-save --side both", "e4\nblindfold mode\n").succeeded);
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
}

#[test]
fn perft_ends_with_the_count() {
    assert!(run("perft 3", "").out.ends_with("\n8902\n"));
}

#[test]
fn completions_know_the_options() {
    assert!(run("completions bash", "").out.contains("--screen-reader"));
}

#[test]
fn games_lists_what_was_played() {
    let home = TempDir::new().unwrap();
    assert!(run_in(&home, "games", "").out.starts_with("No saved games"));
    run_in(&home, "--side white --nodes 1000", "e4\nresign\nyes\n");
    let listed = &run_in(&home, "games --json", "").objects()[0];
    assert_eq!((&listed["side"], &listed["moves"], &listed["result"]), (&json!("white"), &json!(1), &json!("0-1")));
    assert!(run_in(&home, "games", "").out.contains("0 won, 0 drawn, 1 lost"));
}

#[test]
fn a_review_explains_errors_and_goes_on_past_a_faulty_game() {
    let run = run("review --json --nodes 5000 -", format!("1. e5 *\n{SCHOLARS_MATE}"));
    assert!(!run.succeeded && run.errors.contains("game 1: can't play 1. e5"));
    let game = &run.objects()[0];
    assert_eq!((&game["game"], &game["white"], &game["moments"]), (&json!(2), &json!("North"), &json!([5])));
    let blunder = &game["moves"][5];
    assert_eq!(blunder["verdict"], "blunder");
    assert!(blunder["text"].as_str().unwrap().contains("Qxf7#") && blunder["better"].is_string());
}

#[test]
fn a_reviews_graph_becomes_sentences_for_a_screen_reader() {
    assert!(run("review --nodes 5000 -", SCHOLARS_MATE).out.contains("level ----"));
    let heard = run("review --nodes 5000 --screen-reader -", SCHOLARS_MATE).out;
    assert!(heard.contains("From move 3 White had a winning position.") && !heard.contains("----"), "{heard}");
}

#[test]
fn annotating_keeps_the_files_own_notes() {
    let game = "[Annotator \"Uma\"] 1. e4! {mine [%clk 0:01:00]} (1. c4 e5) e5 1-0";
    let annotated = run("review --annotate --nodes 500 -", game).out.replace('\n', " ");
    for part in ["\"Uma, chessbot\"", "1. e4 $1 { mine [%clk 0:01:00] } { [%eval", "(1. c4 e5)"] {
        assert!(annotated.contains(part), "no {part} in {annotated}");
    }
}

#[test]
fn an_annotated_game_is_still_the_same_game() {
    let annotated = run("review --annotate --nodes 5000 -", SCHOLARS_MATE).out;
    assert!(annotated.contains("Nf6 $4") && annotated.contains("[%eval #1]"), "{annotated}");
    let [before, after] = [SCHOLARS_MATE, &annotated].map(|text| pgn::read_nth(text.as_bytes(), 1).unwrap());
    assert_eq!((after.game, after.tags.get("Black")), (before.game, Some("South")));
}

#[test]
fn a_sacrifice_is_rated_harder_than_a_mate_in_one() {
    let difficulty = |fen: &str| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_chessbot"));
        let output = command.args(["explain", "--json", "--nodes", "20000", "--fen", fen]).output().unwrap();
        serde_json::from_slice::<Value>(&output.stdout).unwrap()["difficulty"].as_u64().unwrap()
    };
    let mate_in_one = difficulty("6k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 30");
    assert!(mate_in_one < 900 && difficulty("kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1") > mate_in_one + 400);
    assert_eq!(run("explain --json --nodes 2000 e4", "").objects()[0].get("difficulty"), None);
}
