//! Lines from a pipe or a file, in bounded memory.

use std::io::{self, BufRead, Read};

/// A little more than the chat accepts, so that it sees that a line was too long and says so.
const LONGEST_KEPT: u64 = (1 << 20) + 1024;

/// The next line without its ending, or `None` at the end of the input. Bytes that aren't UTF-8 become U+FFFD.
pub fn read_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    if input.by_ref().take(LONGEST_KEPT).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if bytes.len() as u64 == LONGEST_KEPT && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    let line = String::from_utf8_lossy(&bytes);
    Ok(Some(line.trim_start_matches('\u{feff}').trim_end_matches(['\n', '\r']).to_owned()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(mut input: &[u8]) -> Vec<String> {
        std::iter::from_fn(|| read_line(&mut input).unwrap()).collect()
    }

    #[test]
    fn marks_and_line_ends_are_dropped_but_blank_lines_count() {
        assert_eq!(lines(b"\xef\xbb\xbfe4\r\n\ncaf\xe9"), ["e4", "", "caf\u{fffd}"]);
    }

    #[test]
    fn a_huge_line_is_cut_short_and_the_next_is_whole() {
        let read = lines(("x".repeat(3 << 20) + "\ne4\n").as_bytes());
        assert_eq!(read.iter().map(String::len).collect::<Vec<_>>(), [LONGEST_KEPT as usize, 2]);
    }
}
