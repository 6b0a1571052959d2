//! The character card inside a CHARX file, which is a zip archive.

use std::error::Error;
use std::io::Read;

use flate2::bufread::DeflateDecoder;
use rawzip::{CompressionMethod, ZipArchive};

use super::error::Fault;

pub(super) const SIGNATURE: &[u8] = b"PK\x03\x04";

/// The bytes of `card.json`, cut just past `megabytes` whatever size the archive claims. Nothing else is unpacked.
pub(super) fn card_in(archive: &[u8], megabytes: usize) -> Result<Vec<u8>, Fault> {
    unpack(archive, (megabytes << 20) as u64 + 1).map_err(|cause| Fault::Charx(cause.to_string()))
}

fn unpack(archive: &[u8], most_bytes: u64) -> Result<Vec<u8>, Box<dyn Error>> {
    let archive = ZipArchive::from_slice(archive)?;
    let mut listing = archive.entries();
    let listed = loop {
        let listed = listing.next_entry()?.ok_or("the archive has no card.json at its root")?;
        if listed.file_path().try_normalize().is_ok_and(|path| path.as_ref() == "card.json") {
            break listed;
        }
    };
    let entry = archive.get_entry(listed.wayfinder())?;
    let unpacked: Box<dyn Read> = match listed.compression_method() {
        CompressionMethod::STORE => Box::new(entry.data()),
        CompressionMethod::DEFLATE => Box::new(DeflateDecoder::new(entry.data())),
        _ => return Err("card.json is compressed by a method other than deflate".into()),
    };
    let mut card = Vec::new();
    entry.verifying_reader(unpacked).take(most_bytes).read_to_end(&mut card)?;
    Ok(card)
}

#[cfg(test)]
pub(super) mod tests {
    use std::io::Write;

    use flate2::write::DeflateEncoder;

    use super::*;

    pub fn archive_with(name: &str, content: &str) -> Vec<u8> {
        let mut bytes = Vec::new();
        let mut archive = rawzip::ZipArchiveWriter::new(&mut bytes);
        for (name, content) in [("assets/icon.png", "pixels"), (name, content)] {
            let (mut entry, config) =
                archive.new_file(name).compression_method(CompressionMethod::DEFLATE).start().unwrap();
            let mut writer = config.wrap(DeflateEncoder::new(&mut entry, flate2::Compression::fast()));
            writer.write_all(content.as_bytes()).unwrap();
            let (encoder, descriptor) = writer.finish().unwrap();
            encoder.finish().unwrap();
            entry.finish(descriptor).unwrap();
        }
        archive.finish().unwrap();
        bytes
    }

    #[test]
    fn an_archive_cut_short_is_refused() {
        let whole = archive_with("card.json", "{}");
        assert_eq!(card_in(&whole, 1).unwrap(), b"{}");
        for length in 0..whole.len() - 2 {
            assert!(matches!(card_in(&whole[..length], 1), Err(Fault::Charx(_))), "cut at {length}");
        }
    }
}
