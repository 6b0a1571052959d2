//! The character card inside a PNG picture.

use std::io::Cursor;

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;

use super::error::Fault;

pub(super) const SIGNATURE: &[u8] = b"\x89PNG";

/// Newest first: a V3 picture also carries a V2 card for older programs.
const KEYWORDS: [&str; 2] = ["ccv3", "chara"];

/// The name of another format of picture, which a card becomes when it is saved from a web page.
pub(super) fn other_format(opening: &[u8]) -> Option<&'static str> {
    match opening {
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Some("WebP"),
        [0xff, 0xd8, 0xff, ..] => Some("JPEG"),
        [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..] => Some("GIF"),
        [_, _, _, _, b'f', b't', b'y', b'p', b'a', b'v', b'i', b'f', ..] => Some("AVIF"),
        _ => None,
    }
}

/// The bytes of the card's JSON. A compressed one is given up once it is well past `megabytes`.
pub(super) fn card_in(picture: &[u8], megabytes: usize) -> Result<Vec<u8>, Fault> {
    let mut decoder = png::Decoder::new(Cursor::new(picture));
    decoder.set_ignore_iccp_chunk(true);
    let mut reader = decoder.read_info()?;
    // The card often comes after the pixels.
    reader.finish()?;
    let found = KEYWORDS.iter().find_map(|keyword| text_under(keyword, reader.info(), 2 * (megabytes << 20)));
    let encoded = found.ok_or(Fault::NoCard)?.map_err(|_| Fault::CompressedCard { megabytes })?;
    let digits: Vec<u8> = encoded.bytes().filter(|&byte| byte != b'=' && !byte.is_ascii_whitespace()).collect();
    Ok(STANDARD_NO_PAD.decode(digits)?)
}

/// The text of a `tEXt`, `zTXt` or `iTXt` chunk, inflated to at most `limit` bytes.
fn text_under(keyword: &str, info: &png::Info, limit: usize) -> Option<Result<String, png::DecodingError>> {
    let is_wanted = |found: &str| found.eq_ignore_ascii_case(keyword);
    if let Some(chunk) = info.uncompressed_latin1_text.iter().find(|chunk| is_wanted(&chunk.keyword)) {
        return Some(Ok(chunk.text.clone()));
    }
    if let Some(mut chunk) = info.compressed_latin1_text.iter().find(|chunk| is_wanted(&chunk.keyword)).cloned() {
        return Some(chunk.decompress_text_with_limit(limit).and_then(|()| chunk.get_text()));
    }
    let mut chunk = info.utf8_text.iter().find(|chunk| is_wanted(&chunk.keyword))?.clone();
    Some(chunk.decompress_text_with_limit(limit).and_then(|()| chunk.get_text()))
}

#[cfg(test)]
pub(super) mod tests {
    use base64::engine::general_purpose::STANDARD;
    use png::text_metadata::{EncodableTextChunk, ITXtChunk, TEXtChunk, ZTXtChunk};

    use super::*;

    /// A picture of one pixel, followed by text chunks.
    pub fn picture_with(chunks: &[(&str, &str)]) -> Vec<u8> {
        picture_of(chunks.iter().map(|(keyword, text)| TEXtChunk::new(*keyword, STANDARD.encode(text))))
    }

    fn picture_of(chunks: impl IntoIterator<Item = impl EncodableTextChunk>) -> Vec<u8> {
        let mut bytes = Vec::new();
        let mut writer = png::Encoder::new(&mut bytes, 1, 1).write_header().unwrap();
        writer.write_image_data(&[0]).unwrap();
        for chunk in chunks {
            writer.write_text_chunk(&chunk).unwrap();
        }
        writer.finish().unwrap();
        bytes
    }

    fn card_in(picture: &[u8]) -> Result<Vec<u8>, Fault> {
        super::card_in(picture, 1)
    }

    fn compressed_pictures(text: &str) -> [Vec<u8>; 2] {
        let mut international = ITXtChunk::new("ccv3", text);
        international.compressed = true;
        [picture_of([ZTXtChunk::new("chara", text)]), picture_of([international])]
    }

    #[test]
    fn reads_compressed_chunks_up_to_a_limit() {
        for picture in compressed_pictures(&STANDARD.encode("card")) {
            assert_eq!(card_in(&picture).unwrap(), b"card");
        }
        for bomb in compressed_pictures(&"A".repeat(3 << 20)) {
            assert!(matches!(card_in(&bomb), Err(Fault::CompressedCard { .. })));
        }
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
