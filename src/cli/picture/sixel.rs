//! Encodes a drawing of few colours as DEC sixels.
//!
//! The crates that do this are made for photographs, and bring some twenty others for choosing a palette.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use super::raster::Raster;
use crate::cli::palette::picture::Rgb;

const MOST_COLOURS: usize = 256;
/// The rows of pixels that one character stands for.
const BAND: usize = 6;

pub fn encode(raster: &Raster, colours: usize) -> String {
    let (palette, index_of) = palette(&raster.pixels, colours.min(MOST_COLOURS));
    // The 1 leaves the rest of the last band as it is.
    let mut sixels = format!("\x1bP0;1q\"1;1;{};{}", raster.width, raster.height());
    for (index, colour) in palette.iter().enumerate() {
        let [red, green, blue] = colour.map(|level| (u32::from(level) * 100 + 127) / 255);
        sixels += &format!("#{index};2;{red};{green};{blue}");
    }
    let bands = raster.pixels.chunks(BAND * raster.width).map(|band| {
        let mut layers: BTreeMap<usize, Vec<u8>> = BTreeMap::new();
        for (at, colour) in band.iter().enumerate() {
            let layer = layers.entry(index_of[colour]).or_insert_with(|| vec![0; raster.width]);
            layer[at % raster.width] |= 1 << (at / raster.width);
        }
        Vec::from_iter(layers.iter().map(|(index, layer)| format!("#{index}{}", runs(layer)))).join("$")
    });
    sixels + &Vec::from_iter(bands).join("-") + "\x1b\\"
}

/// The commonest colours, which are the flat ones, and for every colour the nearest of those.
fn palette(pixels: &[Rgb], size: usize) -> (Vec<Rgb>, HashMap<Rgb, usize>) {
    let mut counts: HashMap<Rgb, usize> = HashMap::new();
    pixels.chunk_by(|a, b| a == b).for_each(|run| *counts.entry(run[0]).or_default() += run.len());
    let mut palette: Vec<Rgb> = counts.keys().copied().collect();
    palette.sort_by_key(|colour| (Reverse(counts[colour]), *colour));
    palette.truncate(size);
    let distance = |a: Rgb, b: Rgb| a.into_iter().zip(b).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum::<u32>();
    let nearest = |colour| (0..palette.len()).min_by_key(|&index| distance(palette[index], colour)).unwrap_or(0);
    let index_of = counts.into_keys().map(|colour| (colour, nearest(colour))).collect();
    (palette, index_of)
}

fn runs(layer: &[u8]) -> String {
    let end = layer.iter().rposition(|&dots| dots != 0).map_or(0, |last| last + 1);
    let run = |run: &[u8]| match (char::from(b'?' + run[0]), run.len()) {
        (sixel, length @ 4..) => format!("!{length}{sixel}"),
        (sixel, length) => sixel.to_string().repeat(length),
    };
    layer[..end].chunk_by(|a, b| a == b).map(run).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bands_runs_and_a_colour_beyond_the_palette() {
        let mut raster = Raster::new(5, 7, [255, 0, 0]);
        raster.rectangle(1..2, 0..3, [0, 0, 255]);
        raster.rectangle(0..1, 6..7, [250, 10, 10]);
        assert_eq!(encode(&raster, 2), "\x1bP0;1q\"1;1;5;7#0;2;100;0;0#1;2;0;0;100#0~w~~~$#1?F-#0!5@\x1b\\");
    }
}
