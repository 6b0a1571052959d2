//! Bytes to text: the one place where a file's encoding is settled, by `chardetng` and `encoding_rs`.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// How much of a file the detector is shown.
const SAMPLE_BYTES: usize = 256 << 10;
/// A few accented names say little, so the detector is told to expect Western Europe, as the PGN standard does.
const REGION: &[u8] = b"uk";

/// A stream in any usual encoding, read as UTF-8.
pub struct Decoder<'a> {
    input: Box<dyn BufRead + 'a>,
    is_settled: bool,
}

impl<'a> Decoder<'a> {
    pub fn new(input: impl Read + 'a) -> Self {
        Self { input: Box::new(BufReader::new(input)), is_settled: false }
    }

    fn settle(&mut self) -> io::Result<()> {
        let mut sample = Vec::new();
        self.input.by_ref().take(SAMPLE_BYTES as u64).read_to_end(&mut sample)?;
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&sample, sample.len() < SAMPLE_BYTES);
        let encoding = detector.guess(Some(REGION), Utf8Detection::Allow);
        let rest = Cursor::new(sample).chain(std::mem::replace(&mut self.input, Box::new(io::empty())));
        let decoded = DecodeReaderBytesBuilder::new().encoding(Some(encoding)).bom_override(true).build(rest);
        (self.input, self.is_settled) = (Box::new(BufReader::new(decoded)), true);
        Ok(())
    }
}

impl Read for Decoder<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // ASCII tells the detector nothing, and a large collection's first accent may come late.
        if !self.is_settled && !self.input.fill_buf()?.is_ascii() {
            self.settle()?;
        }
        self.input.read(buffer)
    }
}

/// All of `bytes` as text.
pub fn decode(bytes: &[u8]) -> io::Result<String> {
    io::read_to_string(Decoder::new(bytes))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn latin_1(text: &str) -> Vec<u8> {
        text.chars().map(|c| c as u8).collect()
    }

    #[test]
    fn short_latin_1_names_keep_their_letters() {
        for name in ["Zoë", "Núñez", "Hübner", "Sæther, Øystein", "João", "Þórsson", "Réti", "Niccolò", "½-½"]
        {
            let text = format!("[White \"{name}\"]");
            assert_eq!(decode(&latin_1(&text)).unwrap(), text);
            assert_eq!(decode(text.as_bytes()).unwrap(), text);
        }
    }

    #[test]
    fn an_accent_far_into_a_file_is_still_read() {
        let text = "1. e4 *\n".repeat(SAMPLE_BYTES / 4) + "Hübner";
        assert!(decode(&latin_1(&text)).unwrap() == text);
    }
}
