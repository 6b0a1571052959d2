//! A beginner's game and a listener's, where settings or a second run matter. The rest is in `conversations/`.

use std::path::Path;

use chessbot::{Chat, Options, SideOption, Start};

fn options() -> Options {
    let mut options = Options::default();
    (options.seed, options.nodes) = (Some(1), Some(2_000));
    options
}

fn by_ear(fen: Option<&str>) -> Chat {
    let mut options = options();
    (options.screen_reader, options.side) = (true, Some(SideOption::White));
    options.start = fen.map_or(Start::New, |fen| Start::Fen(fen.to_owned()));
    Chat::start(options).unwrap().0
}

fn at_home(home: &Path) -> Chat {
    let mut options = options();
    options.home = Some(home.to_owned());
    Chat::start(options).unwrap().0
}

#[track_caller]
fn hear(chat: &mut Chat, line: &str, wanted: &[&str]) -> String {
    let text = chat.say(line).text().to_owned();
    assert!(wanted.iter().all(|words| text.contains(words)), "{line:?} got {text:?}, without all of {wanted:?}");
    text
}

#[test]
fn a_guided_game_keeps_the_board_and_gives_words_beside_notation() {
    let mut chat = Chat::start(options()).unwrap().0;
    hear(&mut chat, "guide me", &["newbie", "\"pawn to e4\""]);
    let turn = chat.say("Nf3");
    assert!(turn.text().starts_with("You play knight to f3 (Nf3)."), "{}", turn.text());
    assert!(turn.text().contains(" an L") && turn.board().is_some());
    assert!(!chat.say("Nc3").text().contains(" an L"));
}

#[test]
fn the_guide_warns_of_a_piece_that_could_be_won() {
    let mut options = options();
    options.start = Start::Fen("4k3/pp6/8/4p3/3N4/8/PP6/4K3 w - - 0 20".to_owned());
    hear(&mut Chat::start(options).unwrap().0, "guide me", &["my pawn on e5 could take", "your knight on d4"]);
}

#[test]
fn a_recap_on_return_takes_up_the_game_and_the_lessons() {
    let home = tempfile::tempdir().unwrap();
    let mut first = at_home(home.path());
    for line in ["teach me chess", "next", "guide me", "e4"] {
        first.say(line);
    }
    let mut second = at_home(home.path());
    hear(&mut second, "recap", &["move 2", "the pawn", "the aim of the game"]);
    assert_eq!(second.game(), first.game());
}

#[test]
fn an_attack_is_announced_even_when_nothing_else_is_said() {
    // The pawn is pinned, so it can't take the knight at once.
    let mut chat = by_ear(Some("4k3/8/8/4p3/4R3/5N2/8/K7 w - - 0 1"));
    chat.say("just play");
    hear(&mut chat, "Nd4", &["My pawn on e5 attacks your knight on d4."]);
}

#[test]
fn the_board_is_read_a_rank_at_a_time_and_a_stray_next_changes_nothing() {
    let mut chat = by_ear(None);
    hear(&mut chat, "rank by rank", &["Rank 8: my rook on a8; my knight on b8"]);
    hear(&mut chat, "next", &["Rank 7: my pawns on a7, b7"]);
    hear(&mut chat, "spell", &["alpha 7, bravo 7"]);
    hear(&mut chat, "next", &["Rank 6 is empty."]);
    chat.say("e4");
    hear(&mut chat, "next", &["the latest position"]);
}

#[test]
fn the_moves_are_numbered_one_to_a_line() {
    let mut chat = by_ear(None);
    chat.say("Nf3");
    chat.say("Nc3");
    let text = hear(&mut chat, "moves", &["1. White knight to f3; Black ", "\n2. White knight to c3; Black "]);
    assert_eq!(text.lines().count(), 2);
}

#[test]
fn a_review_by_ear_waits_after_each_moment() {
    let mut chat = by_ear(None);
    for line in ["1. f3 e5 2. g4 Qh4#", "yes"] {
        chat.say(line);
    }
    let first = hear(&mut chat, "review", &["Your accuracy", "Moment 1 of"]);
    assert!(!first.contains("Moment 2") && !first.contains("try"), "{first}");
    hear(&mut chat, "board", &["queen on d8"]);
}

#[test]
fn the_reminder_of_how_to_go_on_is_given_once() {
    let mut chat = Chat::start(options()).unwrap().0;
    let questions = ["what is a fork?", "what is a pin?", "what is a skewer?"].into_iter().cycle().take(24);
    assert_eq!(questions.filter(|line| chat.say(line).text().contains("\"show me\"")).count(), 1);
}

#[test]
fn a_move_waits_for_a_yes_once_that_is_asked_for() {
    let mut chat = by_ear(None);
    hear(&mut chat, "confirm my moves", &["wait for a yes"]);
    hear(&mut chat, "e4", &["Do you play pawn to e4?"]);
    assert!(!chat.say("no").text().contains("You play"));
    hear(&mut chat, "d4", &["Do you play pawn to d4?"]);
    hear(&mut chat, "yes", &["You play pawn to d4."]);
}

#[test]
fn the_coach_queries_a_piece_left_untaken_in_a_game_that_is_going_badly() {
    let mut options = options();
    // The shortest searches don't yet see that Nxd4 is safe.
    (options.nodes, options.screen_reader, options.side) = (Some(5_000), true, Some(SideOption::White));
    options.start = Start::Fen("r1bqk2r/pppp1ppp/8/2b5/2Bnn3/5N2/PP3PPP/R1BQK2R w KQkq - 0 8".to_owned());
    let mut chat = Chat::start(options).unwrap().0;
    chat.say("coach mode on");
    hear(&mut chat, "O-O", &["Are you sure"]);
}
