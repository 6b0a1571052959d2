//! Seeded chats for the tests.

use chessbot::{Chat, Options, SideOption, Turn};

/// Quick, repeatable, and with nothing on disk.
pub fn options(side: Option<SideOption>) -> Options {
    let mut options = Options::default();
    options.side = side;
    options.seed = Some(1);
    options.nodes = Some(3000);
    options
}

pub fn start(options: Options) -> Chat {
    Chat::start(options).unwrap().0
}

pub fn json(turn: &Turn) -> serde_json::Value {
    serde_json::to_value(turn).unwrap()
}

pub fn transcript(options: Options, lines: &[&str]) -> String {
    let (mut chat, greeting) = Chat::start(options).unwrap();
    let mut text = format!("{}: {}\n", chat.opponent(), greeting.text());
    for line in lines {
        let turn = chat.say(line);
        text.push_str(&format!("You: {line}\n{}: {}\n", chat.opponent(), turn.text()));
    }
    text
}
