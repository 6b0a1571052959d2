//! Writing to standard output and standard error.

use std::fmt::Display;
use std::io::{self, Write};

use serde::Serialize;

use crate::persona::printable;

/// Prints one JSON line, at once.
pub fn print_json(value: &impl Serialize) -> io::Result<()> {
    print_line(&serde_json::to_string(value)?)
}

/// Prints text as it is. Unlike `println!`, it doesn't panic when the output is closed.
pub fn print_line(text: &str) -> io::Result<()> {
    let mut out = io::stdout().lock();
    writeln!(out, "{text}")?;
    out.flush()
}

/// Reports a problem on standard error.
pub fn complain(problem: &dyn Display) {
    let _ = writeln!(io::stderr(), "chessbot: {}", printable(&problem.to_string()));
}
