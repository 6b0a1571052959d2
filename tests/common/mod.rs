//! Seeded chats for the tests.

use chessbot::{Chat, Options, SideOption};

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
