//! Pieces made of block characters, which fill a square of several lines.

use anstyle::Color;

use crate::{chess::Role, cli::palette::paint};

/// By which of a cell's quarters are filled: top left 8, top right 4, bottom left 2, bottom right 1.
const QUADRANTS: [char; 16] = [' ', '▗', '▖', '▄', '▝', '▐', '▞', '▟', '▘', '▚', '▌', '▙', '▀', '▜', '▛', '█'];
const TOP: usize = 0b1100;
const WHOLE: usize = 0b1111;

/// The six pieces side by side, pawn to king, at two dots to a cell each way. The last row is left clear, so that a
/// piece doesn't touch the one below.
pub struct Sheet(&'static [&'static str]);

pub const MEDIUM: Sheet = Sheet(&[
    ".............. ......#.#..... ......##...... ...##.##.##... .##...##...##. ......##......",
    ".............. ....######.... .....####..... ...########... ..##..##..##.. ....######....",
    ".....####..... ..#########... ....######.... ....######.... ...########... ......##......",
    "......##...... ......#####... ......##...... ....######.... ....######.... ..##########..",
    "....######.... ....########.. ...########... ...########... ...########... ....######....",
    ".............. .............. .............. .............. .............. ..............",
]);

pub const LARGE: Sheet = Sheet(&[
    ".................. .......#..#....... ........##........ .................. ........##........ ........##........",
    ".................. ......######...... .......####....... ....##..##..##.... ..##....##....##.. ......######......",
    ".......####....... ....###.#####..... ......####.#...... ....##########.... ...##..####..##... ........##........",
    ".......####....... ..############.... .....####.###..... ......######...... ....##########.... ...####.##.####...",
    "........##........ ..###...######.... ......######...... ......######...... .....########..... ...############...",
    ".......####....... .......#######.... ........##........ ......######...... ......######...... .....########.....",
    ".....########..... ....##########.... ....##########.... ....##########.... ....##########.... ....##########....",
    ".................. .................. .................. .................. .................. ..................",
]);

impl Sheet {
    /// A square's columns and lines.
    pub fn square(&self) -> (usize, usize) {
        (self.dots(Role::Pawn, 0).len() / 2, self.0.len() / 2)
    }

    /// One line of a piece, counted from the top.
    pub fn line(&self, role: Role, line: usize, ink: Color, ground: Color) -> String {
        let cells = self.cells(role, line);
        // Many fonts' blocks stop short of the cell's top and leave a stripe. So where the piece fills the top, it is
        // the background, and the square is drawn over it.
        let is_reversed = |cell: &usize| cell & TOP == TOP;
        let run = |run: &[usize]| {
            let (style, flip) = if is_reversed(&run[0]) { (ground.on(ink), WHOLE) } else { (ink.on(ground), 0) };
            paint(style, run.iter().map(|cell| QUADRANTS[cell ^ flip]).collect::<String>())
        };
        cells.chunk_by(|a, b| is_reversed(a) == is_reversed(b)).map(run).collect()
    }

    fn cells(&self, role: Role, line: usize) -> Vec<usize> {
        let [upper, lower] = [0, 1].map(|half| self.dots(role, 2 * line + half).chunks(2));
        let cell = |(upper, lower): (&[u8], &[u8])| {
            upper.iter().chain(lower).fold(0, |filled, &dot| 2 * filled + usize::from(dot == b'#'))
        };
        upper.zip(lower).map(cell).collect()
    }

    fn dots(&self, role: Role, row: usize) -> &'static [u8] {
        self.0[row].split(' ').nth(role.index()).unwrap_or_default().as_bytes()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_piece_fills_its_square_and_is_like_no_other() {
        for sheet in [MEDIUM, LARGE] {
            let (columns, lines) = sheet.square();
            let drawn = Role::ALL.map(|role| Vec::from_iter((0..lines).map(|line| sheet.cells(role, line))));
            assert!(drawn.iter().flatten().all(|line| line.len() == columns));
            assert_eq!(HashSet::from(drawn).len(), 6);
        }
    }

    #[test]
    fn a_cell_whose_top_is_filled_is_drawn_in_reverse() {
        let (ink, ground) = (Color::from(231), Color::from(67));
        let runs = [(ink.on(ground), "  ▄"), (ground.on(ink), " "), (ink.on(ground), "▄  ")];
        assert_eq!(MEDIUM.line(Role::King, 0, ink, ground), runs.map(|(style, text)| paint(style, text)).concat());
    }
}
