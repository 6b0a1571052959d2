//! The character card inside a PNG picture.

use std::io::Cursor;

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;

use super::error::Fault;

pub(super) const SIGNATURE: &[u8] = b"\x89PNG";

/// Newest first: a V3 picture also carries a V2 card for older programs.
const KEYWORDS: [&str; 2] = ["ccv3", "chara"];

/// The bytes of the card's JSON.
pub(super) fn card_in(picture: &[u8]) -> Result<Vec<u8>, Fault> {
    let mut decoder = png::Decoder::new(Cursor::new(picture));
    decoder.set_ignore_iccp_chunk(true);
    let mut reader = decoder.read_info()?;
    // The card often comes after the pixels.
    reader.finish()?;
    let info = reader.info();
    let latin1 = info.uncompressed_latin1_text.iter().map(|chunk| (&chunk.keyword, chunk.text.clone()));
    let utf8 = info.utf8_text.iter().filter(|chunk| !chunk.compressed);
    let (_, encoded) = latin1
        .chain(utf8.filter_map(|chunk| Some((&chunk.keyword, chunk.get_text().ok()?))))
        .filter_map(|(keyword, text)| Some((KEYWORDS.iter().position(|k| keyword.eq_ignore_ascii_case(k))?, text)))
        .min_by_key(|&(rank, _)| rank)
        .ok_or(Fault::NoCard)?;
    let digits: Vec<u8> = encoded.bytes().filter(|&byte| byte != b'=' && !byte.is_ascii_whitespace()).collect();
    Ok(STANDARD_NO_PAD.decode(digits)?)
}

#[cfg(test)]
pub(super) mod tests {
    use base64::engine::general_purpose::STANDARD;
    use png::text_metadata::TEXtChunk;

    use super::*;

    /// A picture of one pixel, followed by text chunks.
    pub fn picture_with(chunks: &[(&str, &str)]) -> Vec<u8> {
        let mut bytes = Vec::new();
        let mut writer = png::Encoder::new(&mut bytes, 1, 1).write_header().unwrap();
        writer.write_image_data(&[0]).unwrap();
        for (keyword, text) in chunks {
            writer.write_text_chunk(&TEXtChunk::new(*keyword, STANDARD.encode(text))).unwrap();
        }
        writer.finish().unwrap();
        bytes
    }

    #[test]
    fn prefers_the_v3_card() {
        assert_eq!(card_in(&picture_with(&[("Comment", "x"), ("chara", "v2")])).unwrap(), b"v2");
        assert_eq!(card_in(&picture_with(&[("chara", "v2"), ("ccv3", "v3")])).unwrap(), b"v3");
    }

    #[test]
    fn tells_a_plain_picture_from_a_damaged_one() {
        assert!(matches!(card_in(&picture_with(&[])), Err(Fault::NoCard)));
        let whole = picture_with(&[("chara", "{}")]);
        for length in 0..whole.len() - 12 {
            assert!(matches!(card_in(&whole[..length]), Err(Fault::Picture(_))), "cut at {length}");
        }
    }
}
