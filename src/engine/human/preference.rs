//! How readily a move comes to the mind of a player of some rating: a small network over the move's cues.

use std::fmt;
use std::sync::LazyLock;

use super::cues::{Cue, Cues};

/// Each unit learns one combination of cues, such as "a capture, but the piece is then lost".
pub const UNITS: usize = 24;
pub type Row = [f32; UNITS];

/// After the rows of the cues: what the rating adds to each unit, each unit's weight, and what the rating adds to that.
pub const RATING_ROW: usize = Cue::SLOTS;
pub const OUTPUT_ROW: usize = Cue::SLOTS + 1;
pub const OUTPUT_RATING_ROW: usize = Cue::SLOTS + 2;
pub const ROWS: usize = Cue::SLOTS + 3;

/// The file holds whole numbers of hundredths.
const PRECISION: f32 = 100.0;

#[derive(Debug, Clone, PartialEq)]
pub struct Model {
    pub rows: Vec<Row>,
}

impl Model {
    pub fn fitted() -> &'static Self {
        static FITTED: LazyLock<Model> =
            LazyLock::new(|| Model::parse(include_str!("preference.txt")).expect("a test reads the embedded model"));
        &FITTED
    }

    fn parse(text: &str) -> Option<Self> {
        let row = |line: &str| {
            let numbers =
                line.split_whitespace().skip(1).map(|word| Some(f32::from(word.parse::<i16>().ok()?) / PRECISION));
            numbers.collect::<Option<Vec<_>>>()?.try_into().ok()
        };
        let rows: Vec<Row> = text.lines().filter(|line| !line.starts_with('#')).map(row).collect::<Option<_>>()?;
        (rows.len() == ROWS).then_some(Self { rows })
    }

    /// The logarithm of the move's odds, against the other moves of its position.
    pub fn preference(&self, cues: &Cues, rating: u16) -> f32 {
        let strength = strength(rating);
        self.units(cues, strength).iter().zip(self.outputs(strength)).map(|(unit, weight)| unit * weight).sum()
    }

    pub fn units(&self, cues: &Cues, strength: f32) -> Row {
        let mut sums = self.rows[RATING_ROW].map(|weight| weight * strength);
        for slot in cues.slots() {
            sums.iter_mut().zip(&self.rows[slot]).for_each(|(sum, weight)| *sum += weight);
        }
        sums.map(|sum| sum.max(0.0))
    }

    pub fn outputs(&self, strength: f32) -> Row {
        std::array::from_fn(|unit| self.rows[OUTPUT_ROW][unit] + strength * self.rows[OUTPUT_RATING_ROW][unit])
    }
}

/// A rating as the network takes it: -1 at 900 and 1 at 2100.
pub fn strength(rating: u16) -> f32 {
    (f32::from(rating) - 1500.0) / 600.0
}

/// The text of `preference.txt`.
impl fmt::Display for Model {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "# Written by examples/preferences, from games in the Lichess database (CC0). Hundredths.")?;
        let cues = Cue::ALL.iter().flat_map(|cue| (0..cue.kinds()).map(move |kind| format!("{cue:?}.{kind}")));
        for (name, row) in cues.chain(["Rating", "Output", "OutputRating"].map(String::from)).zip(&self.rows) {
            write!(f, "{name}")?;
            row.iter().try_for_each(|weight| write!(f, " {}", (weight * PRECISION).round() as i16))?;
            writeln!(f)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_file_has_a_row_for_each_of_the_present_cues() {
        assert!(Model::fitted().to_string().lines().eq(include_str!("preference.txt").lines()));
    }
}
