//! Feeds the fuzzer's bytes to the parser named by `PARSER`. One binary serves them all, to save six builds.

#![no_main]

use std::sync::LazyLock;

use chessbot::tools::parsers;

static PARSER: LazyLock<fn(&[u8])> = LazyLock::new(|| {
    let name = std::env::var("PARSER").unwrap_or_default();
    let found = parsers::ALL.iter().find(|(known, _)| *known == name);
    found.unwrap_or_else(|| panic!("set PARSER to one of {:?}", parsers::ALL.map(|(name, _)| name))).1
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| PARSER(bytes));
