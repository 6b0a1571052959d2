//! The real program on a pseudo-terminal.
#![cfg(unix)]

use std::fs;
use std::process::Command;

use rexpect::session::{PtySession, spawn_command};
use tempfile::TempDir;

/// Only so that a hang fails instead of lasting for ever.
const PATIENCE_MS: u64 = 120_000;
/// The prompt turns on bracketed paste when it is ready for keys.
const READY: &str = "\x1b[?2004h";
const ARROW_UP: &str = "\x1b[A";
/// The program's first question to the terminal, and the end of its second.
const ATTRIBUTES: &str = "\x1b[c";
const QUICK: [&str; 4] = ["--seed", "1", "--nodes", "2000"];
/// A search that only Ctrl-C will end.
const ENDLESS: [&str; 2] = ["--nodes", "1000000000000"];

struct Terminal(PtySession);

impl Terminal {
    fn open(home: &TempDir, arguments: &[&[&str]]) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_chessbot"));
        command.args(arguments.concat()).env("CHESSBOT_HOME", home.path()).env("TERM", "xterm-256color");
        command.current_dir(home.path()).env_remove("NO_COLOR").env_remove("CLICOLOR");
        ["TMUX", "STY", "ZELLIJ", "SSH_TTY"].iter().for_each(|variable| _ = command.env_remove(variable));
        Terminal(spawn_command(command, Some(PATIENCE_MS)).unwrap())
    }

    fn chat(home: &TempDir, arguments: &[&str]) -> Self {
        let mut terminal = Self::open(home, &[&QUICK, arguments]);
        terminal.until(READY);
        terminal
    }

    /// Starts a game in a terminal that gives these answers, with keys among them, to the program's two questions.
    fn answering(home: &TempDir, answers: [&str; 2]) -> Self {
        let mut terminal = Self::open(home, &[&QUICK, &["--side", "both"]]);
        for answer in answers {
            terminal.until(ATTRIBUTES);
            terminal.press(answer);
        }
        terminal
    }

    fn until(&mut self, text: &str) -> String {
        self.0.exp_string(text).unwrap()
    }

    fn press(&mut self, keys: &str) {
        self.0.send(keys).unwrap();
        self.0.flush().unwrap();
    }

    /// Types a line, and gives what is shown up to the next prompt.
    fn enter(&mut self, keys: &str) -> String {
        self.press(&format!("{keys}\r"));
        self.until(READY)
    }

    fn exit_status(mut self) -> String {
        self.0.exp_eof().unwrap();
        format!("{:?}", self.0.process().wait().unwrap())
    }
}

fn home() -> TempDir {
    TempDir::new().unwrap()
}

#[test]
fn a_game_is_played_to_mate_on_a_coloured_board() {
    let home = home();
    let mut terminal = Terminal::chat(&home, &["--side", "both"]);
    assert!(terminal.enter("f3").contains("\x1b[48;5;"));
    terminal.enter("e5");
    terminal.enter("g4");
    assert!(terminal.enter("queen to h4").contains("0-1"));
    terminal.press("quit\r");
    assert!(terminal.exit_status().ends_with(", 0)"));
}

#[test]
fn a_terminal_with_sixel_gets_a_picture_and_keys_typed_among_its_answers_are_kept() {
    let home = home();
    let mut terminal = Terminal::answering(&home, ["e4\re\x1b[?63;4c", "5\r\x1b[6;20;10tNf\x1b[?63;4c"]);
    let shown = terminal.until(READY);
    assert_eq!(shown.matches("\x1bP0;1q").count(), 3);
    assert!(!shown.contains("63;4c") && !shown.contains("\x1b[48;5;"));
    terminal.enter("3");
    assert!(terminal.enter("fen").contains("/4p3/4P3/5N2/"));
}

#[test]
fn a_terminal_without_pictures_gets_none_and_says_so_if_asked_for_one() {
    let home = home();
    let mut terminal = Terminal::answering(&home, ["\x1b[?1;2c", "\x1b[6;20;10t\x1b[?1;2c"]);
    assert!(!terminal.until(READY).contains("\x1bP"));
    assert!(terminal.enter("draw the board as a picture").contains("can't show a picture"));
}

#[test]
fn a_mute_terminal_is_asked_once_and_its_late_answer_is_no_part_of_the_move() {
    let home = home();
    let mut terminal = Terminal::open(&home, &[&QUICK, &["--side", "both"]]);
    assert_eq!(terminal.until(READY).matches(ATTRIBUTES).count(), 1);
    terminal.enter("e\x1b[?64;1;2;6;22c4");
    assert!(terminal.enter("fen").contains("/4P3/"));
}

#[test]
fn nothing_is_asked_inside_tmux_or_without_colour() {
    for (variable, value) in [("TMUX", "socket,1,0"), ("TERM", "screen-256color"), ("NO_COLOR", "1")] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_chessbot"));
        command.args(["--no-save", "--side", "both"]).env("TERM", "xterm-256color").env(variable, value);
        let mut terminal = Terminal(spawn_command(command, Some(PATIENCE_MS)).unwrap());
        assert!(!terminal.until(READY).contains(ATTRIBUTES), "{variable}");
    }
}

#[test]
fn the_screen_is_explained_as_it_is_drawn() {
    let home = home();
    let mut terminal = Terminal::chat(&home, &["--side", "both"]);
    terminal.enter("e4");
    assert!(terminal.enter("why are those two squares a different colour?").contains("Orange squares"));
    // The harness gives each byte as a character.
    let rook: String = "The rook is ♜".bytes().map(char::from).collect();
    assert!(terminal.enter("which of these is a rook?").contains(&rook));
    terminal.enter("use letters");
    assert!(terminal.enter("which of these is a rook?").contains("the letter R"));
}

#[test]
fn plain_and_screen_reader_output_has_no_colour() {
    for (option, board_is_drawn) in [("--plain", true), ("--screen-reader", false)] {
        let home = home();
        let shown = Terminal::chat(&home, &["--side", "white", option]).enter("e4");
        assert!(shown.is_ascii() && !shown.contains("\x1b[48;5;") && !shown.contains("\x1b[1m"), "{shown:?}");
        assert_eq!(shown.contains("a  b  c"), board_is_drawn);
    }
}

#[test]
fn ctrl_d_leaves_and_the_next_start_remembers_the_game_and_the_typing() {
    let home = home();
    let mut first = Terminal::chat(&home, &["--side", "both"]);
    first.enter("e4");
    first.enter("show the fen");
    first.press("\x04");
    assert!(first.exit_status().ends_with(", 0)"));
    assert!(Terminal::chat(&home, &["--resume"]).enter(ARROW_UP).contains("/4P3/8/PPPP1PPP/RNBQKBNR b"));
}

#[test]
fn a_user_who_is_forgotten_leaves_no_history() {
    let home = home();
    let mut terminal = Terminal::chat(&home, &["--side", "white"]);
    for line in ["my name is Quentin", "forget me", "yes", "e4"] {
        terminal.enter(line);
    }
    let history = fs::read_to_string(home.path().join("history.txt")).unwrap();
    assert!(history.contains("e4") && !history.contains("Quentin"), "{history}");
}

#[test]
fn another_running_copy_does_not_write_forgotten_lines_back() {
    let home = home();
    let mut other = Terminal::chat(&home, &["--side", "both"]);
    other.enter("my name is Quentin");
    let mut terminal = Terminal::chat(&home, &["--side", "both"]);
    terminal.enter("forget me");
    terminal.enter("yes");
    other.enter("e4");
    let history = fs::read_to_string(home.path().join("history.txt")).unwrap();
    assert!(history.contains("e4") && !history.contains("Quentin"), "{history}");
}

#[test]
fn a_flag_falls_at_the_prompt_and_the_half_typed_line_answers_nothing() {
    let home = home();
    let mut terminal = Terminal::chat(&home, &["--side", "both", "--plain"]);
    terminal.enter("1. e4 e5 2. Nf3 Nc6");
    terminal.press("1 second each\ryes");
    terminal.until("out of time");
    assert_eq!(fs::read_dir(home.path().join("games/unfinished")).unwrap().count(), 0);
    assert!(terminal.enter("").contains("The game is over"));
}

#[test]
fn a_terminated_program_leaves_the_terminal_as_it_found_it() {
    let home = home();
    let mut shell = Command::new("sh");
    let script = r#"stty -g; sh -c 'echo "pid $$."; exec "$0" --side both' "$0"; echo "status $?"; stty -g"#;
    shell.args(["-c", script, env!("CARGO_BIN_EXE_chessbot")]).env("CHESSBOT_HOME", home.path()).env("TERM", "xterm");
    let mut terminal = Terminal(spawn_command(shell, Some(PATIENCE_MS)).unwrap());
    let modes = terminal.until("pid ");
    let pid = terminal.until(".");
    terminal.until(READY);
    assert!(Command::new("sh").args(["-c", &format!("kill -TERM {pid}")]).status().unwrap().success());
    terminal.until("\x1b[?2004l");
    terminal.until("status 143");
    assert_eq!(terminal.0.exp_eof().unwrap().trim(), modes.trim());
}

#[test]
fn tab_completes_a_move() {
    let home = home();
    let mut terminal = Terminal::chat(&home, &["--side", "both"]);
    terminal.enter("nf\t");
    assert!(terminal.enter("fen").contains("/5N2/"));
}

#[test]
fn a_pasted_game_is_one_line() {
    let home = home();
    let mut terminal = Terminal::chat(&home, &["--side", "both"]);
    terminal.enter("\x1b[200~[Event \"Club night\"]\r\r1. d4 d5\r2. c4 *\x1b[201~");
    assert!(terminal.enter("fen").contains("/3p4/2PP4/"));
}

#[test]
fn ctrl_c_stops_a_search_and_at_the_prompt_only_a_second_one_leaves() {
    let home = home();
    let position = ["--fen", "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"];
    let mut terminal = Terminal::open(&home, &[&ENDLESS, &position, &["--side", "white", "--level", "max", "--plain"]]);
    terminal.until(READY);
    terminal.press("a3\r");
    terminal.until("Thinking");
    terminal.press("\x03");
    assert!(terminal.until(READY).contains("1. a3 "));
    terminal.press("\x03");
    assert!(terminal.until(READY).contains("Ctrl-C again"));
    terminal.press("\x03");
    assert!(terminal.exit_status().ends_with(", 0)"));
    assert_eq!(fs::read_dir(home.path().join("games/unfinished")).unwrap().count(), 1);
}

#[test]
fn ctrl_c_stops_a_review() {
    let home = home();
    let file = home.path().join("game.pgn");
    fs::write(&file, "1. e4 e5 2. Nf3").unwrap();
    let mut terminal = Terminal::open(&home, &[&["review", file.to_str().unwrap()], &ENDLESS]);
    terminal.until("Ctrl-C stops");
    terminal.press("\x03");
    assert!(terminal.exit_status().ends_with(", 130)"));
}
