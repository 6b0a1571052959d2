//! Splits lines as the program does, so that the language model is trained on just what it will be given.
//!
//! For each line of standard input it prints a JSON list of `[start, end, text, meaning]`, with offsets in bytes.

use std::io::{self, BufWriter, Write};

use chessbot::tools::Line;

fn main() -> io::Result<()> {
    let mut output = BufWriter::new(io::stdout().lock());
    for text in io::stdin().lines() {
        let line = Line::new(&text?);
        let words = line.words().iter().map(|it| (it.span().start, it.span().end, it.model_text(), it.model_meaning()));
        serde_json::to_writer(&mut output, &words.collect::<Vec<_>>())?;
        writeln!(output)?;
    }
    output.flush()
}
