//! Keeps the README's transcript true.

use chessbot::{Chat, Options};

fn words(text: &str) -> Vec<&str> {
    text.split_whitespace().collect()
}

#[test]
fn the_readme_transcript_is_what_the_bot_says() {
    let readme = include_str!("../README.md").replace("\r\n", "\n");
    let (_, rest) = readme.split_once("$ chessbot --seed 4 --nodes 20000\n").expect("the README has its transcript");
    let (shown, _) = rest.split_once("```").unwrap();

    let mut options = Options::default();
    (options.seed, options.nodes) = (Some(4), Some(20_000));
    let (mut chat, greeting) = Chat::start(options).unwrap();
    let mut real = format!("Chess bot: {}\n", greeting.text());
    for line in shown.lines().filter_map(|line| line.strip_prefix("You: ")) {
        real += &format!("You: {line}\nChess bot: {}\n", chat.say(line).text());
    }
    assert!(words(shown) == words(&real), "the bot now says:\n{real}");
}
