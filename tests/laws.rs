//! Claims, agreed draws and the clock, through the front door.

mod common;

use std::{thread, time::Duration};

use chessbot::{Chat, SideOption, chess::Ending};
use common::{options, start};

fn after(side: SideOption, lines: &[&str]) -> Chat {
    let mut chat = start(options(Some(side)));
    lines.iter().for_each(|line| _ = chat.say(line));
    chat
}

fn ending(chat: &Chat) -> Option<Ending> {
    chat.game().outcome().map(|outcome| outcome.ending())
}

/// Rounded up, so that the time which a test takes doesn't show.
fn hours_left(chat: &Chat) -> Option<u64> {
    chat.time_left().map(|left| left.as_secs().div_ceil(3600))
}

#[test]
fn a_false_claim_is_called_false_and_ends_nothing() {
    for claim in [
        "I claim a draw",
        "I claim a draw by threefold repetition",
        "claim the fifty move rule",
        "draw by repetition",
        "Nf3 and I claim a draw",
    ] {
        let mut chat = after(SideOption::Both, &["e4", "e5"]);
        let turn = chat.say(claim);
        assert!(turn.text().contains("claim is false") && ending(&chat).is_none(), "{claim}: {}", turn.text());
    }
}

#[test]
fn a_claim_is_judged_under_the_rule_that_it_names() {
    let mut chat = after(SideOption::Both, &["1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8"]);
    chat.say("I claim a draw by the fifty move rule");
    assert_eq!(ending(&chat), None);
    chat.say("I claim a draw by repetition");
    assert_eq!(ending(&chat), Some(Ending::ThreefoldRepetition));
}

#[test]
fn no_draw_is_agreed_before_both_have_moved() {
    let mut chat = after(SideOption::Both, &["draw?", "e4", "draw?"]);
    assert_eq!(ending(&chat), None);
    chat.say("e5, and I offer a draw");
    assert_eq!(ending(&chat), Some(Ending::Agreement));
}

#[test]
fn the_line_after_a_fallen_flag_answers_nothing() {
    for line in ["yes", "undo", "new game"] {
        let mut chat = after(SideOption::Both, &["1. e4 e5 2. Nf3 Nc6", "1 second each", "resign"]);
        thread::sleep(chat.time_left().unwrap_or_default().min(Duration::from_secs(1)));
        let turn = chat.say(line);
        assert_eq!((ending(&chat), chat.game().moves().len()), (Some(Ending::Timeout), 4), "{line}");
        assert!(!turn.text().contains("ccuracy"), "{}", turn.text());
    }
}

#[test]
fn a_front_end_can_let_the_flag_fall_with_no_line() {
    let mut chat = after(SideOption::Both, &["e4", "10 hours each"]);
    assert!(chat.run_clock().is_none());
    chat.say("1 second each");
    thread::sleep(chat.time_left().unwrap().min(Duration::from_secs(1)));
    assert!(chat.run_clock().unwrap().text().contains("out of time"));
    assert_eq!((ending(&chat), chat.time_left()), (Some(Ending::Timeout), None));
}

#[test]
fn a_pause_lasts_until_the_next_move_or_word_to_go_on() {
    for (line, runs) in [("go on", true), ("resume the clock", true), ("e5", true), ("ok", false), ("board", false)] {
        let mut chat = after(SideOption::Both, &["3 hours each", "e4", "pause the clock"]);
        assert_eq!(chat.time_left(), None);
        chat.say(line);
        assert_eq!(hours_left(&chat), runs.then_some(3), "{line}");
    }
}

#[test]
fn undo_takes_back_the_increments_that_were_given_and_no_others() {
    let mut chat = after(SideOption::Both, &["e4", "e5", "5 hours plus 1 hour", "Nf3", "Nc6"]);
    assert_eq!(hours_left(&chat), Some(6));
    for (line, hours) in [("undo", 5), ("undo", 5), ("undo", 5), ("redo", 5), ("redo", 6)] {
        chat.say(line);
        assert_eq!(hours_left(&chat), Some(hours), "{line}");
    }
}

#[test]
fn a_clock_set_anew_in_mid_game_makes_the_game_unrated() {
    for (change, is_rated) in [("board", true), ("pause the clock", true), ("9 hours each", false), ("no clock", false)]
    {
        let lines = ["5 hours each", "a6", change, "h6", "Rh7", "resign", "yes"];
        let said = after(SideOption::Black, &lines).say("what is my rating?");
        assert_eq!(said.text().contains("about"), is_rated, "{change}: {}", said.text());
    }
}

#[test]
fn a_fraction_of_a_minute_is_seconds() {
    let said = after(SideOption::White, &[]).say("1.5 minutes each");
    assert!(said.text().to_lowercase().contains("a minute and 30 seconds"), "{}", said.text());
}
