//! Pieces made of block characters, which fill a square of several lines.

use crate::chess::Role;

/// By which of a cell's quarters are filled: top left 8, top right 4, bottom left 2, bottom right 1.
const QUADRANTS: [char; 16] = [' ', '▗', '▖', '▄', '▝', '▐', '▞', '▟', '▘', '▚', '▌', '▙', '▀', '▜', '▛', '█'];

/// The six pieces side by side, pawn to king, at two dots to a cell each way. The last row is left clear, so that a
/// piece doesn't touch the one below.
pub struct Sheet(&'static [&'static str]);

pub const MEDIUM: Sheet = Sheet(&[
    ".............. ......###..... ......##...... ...##.##.##... ..#...##...#.. ......##......",
    "......##...... ....##.####... .....####..... ...########... ..##..##..##.. ....######....",
    ".....####..... ..#########... ....###.##.... ....######.... ...########... ......##......",
    "......##...... ......#####... .....####..... ....######.... .....####..... ..##########..",
    "....######.... ...########... ...########... ...########... ...########... ...########...",
    ".............. .............. .............. .............. .............. ..............",
]);

pub const LARGE: Sheet = Sheet(&[
    ".................. ........#.#....... ........##........ .................. ........##........ ........##........",
    ".................. ......#######..... .......###........ ....##..##..##.... ..##....##....##.. ......######......",
    ".......####....... ....###.######.... ......###..#...... ....##########.... ...##..####..##... ........##........",
    ".......####....... ...###########.... .....####.###..... ......######...... ....##########.... ...####.##.####...",
    "........##........ ...##...######.... ......######...... ......######...... .....########..... ...############...",
    ".......####....... ......#######..... ........##........ ......######...... ......######...... .....########.....",
    ".....########..... ....##########.... ....##########.... ....##########.... ....##########.... ....##########....",
    ".................. .................. .................. .................. .................. ..................",
]);

impl Sheet {
    /// A square's columns and lines.
    pub fn square(&self) -> (usize, usize) {
        (self.dots(Role::Pawn, 0).len() / 2, self.0.len() / 2)
    }

    /// One line of a piece, from the top.
    pub fn line(&self, role: Role, line: usize) -> String {
        let [upper, lower] = [0, 1].map(|half| self.dots(role, 2 * line + half).chunks(2));
        let cell = |(upper, lower): (&[u8], &[u8])| {
            QUADRANTS[upper.iter().chain(lower).fold(0, |filled, &dot| 2 * filled + usize::from(dot == b'#'))]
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
            let drawn = Role::ALL.map(|role| Vec::from_iter((0..lines).map(|line| sheet.line(role, line))));
            assert!(drawn.iter().flatten().all(|line| line.chars().count() == columns));
            assert_eq!(HashSet::from(drawn).len(), 6);
        }
        assert_eq!(MEDIUM.line(Role::King, 0), "  ▄█▄  ");
    }
}
