//! The board in colour.

use anstyle::Style;
use textwrap::core::display_width;

use super::palette::{self, paint};
use crate::chess::{Color, Piece, Square};
use crate::voice::{Diagram, figure};

/// The frame's width on each side, which holds the ranks' numbers.
const SIDE: usize = 3;
/// Room that the large board leaves beside it for captured men, and below it for the reply.
const LARGE_BOARD_NEEDS: (usize, usize) = (64, 30);

#[derive(Clone, Copy)]
pub struct BoardStyle {
    /// The window's columns and rows.
    pub window: (usize, usize),
    pub letters: bool,
}

pub fn draw(diagram: &Diagram, style: BoardStyle) -> String {
    let is_large = style.window.0 >= LARGE_BOARD_NEEDS.0 && style.window.1 >= LARGE_BOARD_NEEDS.1;
    Drawing { diagram, style, is_large }.lines().join("\n")
}

struct Drawing<'a> {
    diagram: &'a Diagram,
    style: BoardStyle,
    /// Squares are two lines high: a line for the man, and half of the line above and of the one below.
    is_large: bool,
}

impl Drawing<'_> {
    /// Each side's captures stand beside its own back rank, or beyond its edge of the board in a narrow window.
    fn lines(&self) -> Vec<String> {
        let mut lines = self.board();
        let trays = [!self.diagram.seat, self.diagram.seat].map(|taker| self.tray(taker));
        if trays.iter().any(|tray| self.width() + 1 + display_width(tray) > self.style.window.0) {
            let [far, near] = trays;
            return [vec![far], lines, vec![near]].concat().into_iter().filter(|line| !line.is_empty()).collect();
        }
        let back_ranks = [1, lines.len() - if self.is_large { 3 } else { 2 }];
        for (line, tray) in back_ranks.into_iter().zip(trays).filter(|(_, tray)| !tray.is_empty()) {
            lines[line].extend([" ", &tray]);
        }
        lines
    }

    fn board(&self) -> Vec<String> {
        let rows = self.diagram.rows();
        let mut lines = Vec::new();
        if !self.is_large {
            lines.push(paint(palette::FRAME.on_default(), "▄".repeat(self.width())));
        }
        for (index, row) in rows.iter().enumerate() {
            if self.is_large {
                lines.push(self.boundary(index.checked_sub(1).map(|above| &rows[above]), Some(row)));
            }
            lines.push(self.rank(row));
        }
        if self.is_large {
            lines.push(self.boundary(rows.last(), None));
        }
        let files = rows[0].map(|square| self.centred(&square.file_letter().to_string())).concat();
        lines.push(framed(&format!("{files:^0$}", self.width())));
        lines
    }

    fn square_width(&self) -> usize {
        if self.is_large { 5 } else { 3 }
    }

    fn width(&self) -> usize {
        8 * self.square_width() + 2 * SIDE
    }

    fn centred(&self, one_cell: &str) -> String {
        let margin = " ".repeat(self.square_width() / 2);
        format!("{margin}{one_cell}{margin}")
    }

    fn rank(&self, row: &[Square; 8]) -> String {
        let label = framed(&format!("{:^SIDE$}", row[0].rank_digit()));
        let squares = row.map(|square| {
            let piece = self.diagram.position.piece_at(square);
            let text = self.centred(&piece.map_or(" ".to_owned(), |piece| self.symbol(piece)));
            paint(self.ink(piece.map_or(Color::White, |piece| piece.color), self.shade(square)), text)
        });
        format!("{label}{}{label}", squares.concat())
    }

    /// The line shared by two ranks, or by a rank and the frame.
    fn boundary(&self, above: Option<&[Square; 8]>, below: Option<&[Square; 8]>) -> String {
        let shade = |row: Option<&[Square; 8]>, file: usize| row.map_or(palette::FRAME, |row| self.shade(row[file]));
        let halves = |file| paint(shade(below, file).on(shade(above, file)), "▄".repeat(self.square_width()));
        let side = framed(&" ".repeat(SIDE));
        format!("{side}{}{side}", (0..8).map(halves).collect::<String>())
    }

    fn shade(&self, square: Square) -> anstyle::Color {
        let shades = if self.diagram.checked() == Some(square) {
            palette::CHECKED
        } else if self.diagram.moved().contains(square) {
            palette::MOVED
        } else if self.diagram.marked.contains(square) {
            palette::MARKED
        } else {
            palette::SQUARES
        };
        if square.is_light() { shades.light } else { shades.dark }
    }

    fn ink(&self, color: Color, background: anstyle::Color) -> Style {
        let style = color.pick(palette::WHITE_MAN, palette::BLACK_MAN).on(background);
        if self.style.letters { style.bold() } else { style }
    }

    fn symbol(&self, piece: Piece) -> String {
        if self.style.letters {
            return piece.letter().to_string();
        }
        figure(piece.role).to_owned()
    }

    /// The men that a side has captured, and its lead in material.
    fn tray(&self, taker: Color) -> String {
        let captured = &self.diagram.captured_by[taker.index()];
        if captured.is_empty() {
            return String::new();
        }
        let men: String = captured.iter().map(|&role| self.symbol(Piece { color: !taker, role }) + " ").collect();
        let tray = paint(self.ink(!taker, palette::SQUARES.dark), format!(" {men}"));
        match self.diagram.position.material_lead(taker) {
            lead @ 1.. => format!("{tray} +{lead}"),
            _ => tray,
        }
    }
}

fn framed(text: &str) -> String {
    paint(palette::FRAME_LABEL.on(palette::FRAME), text)
}

#[cfg(test)]
mod tests {
    use anstream::adapter::strip_str;

    use super::*;
    use crate::chess::pgn;

    fn after_captures(seat: Color) -> Diagram {
        let moves = "e4 d5 exd5 e6 dxe6 a6 exf7 Ke7 fxg8=Q a5 Qxh7 a4 Qxg7 Ke8 Qxc7 a3 Qxb7 axb2 Qe2";
        Diagram::of_game(&pgn::read_nth(moves.as_bytes(), 1).unwrap().game, seat)
    }

    #[test]
    fn the_board_fits_its_window() {
        for window in [(30, 12), (40, 24), (64, 30), (80, 24), (200, 60)] {
            let drawn = draw(&after_captures(Color::White), BoardStyle { window, letters: false });
            assert!(drawn.lines().all(|line| display_width(line) <= window.0), "{window:?}\n{drawn}");
            assert!(drawn.lines().count() <= window.1);
        }
    }

    #[test]
    fn black_sits_behind_the_eighth_rank_with_whites_captures_opposite() {
        let drawn = draw(&after_captures(Color::Black), BoardStyle { window: (80, 24), letters: true });
        let text = strip_str(&drawn).to_string();
        let lines: Vec<&str> = text.lines().map(str::trim_end).collect();
        assert_eq!(lines[1], " 1  R  N  B  K     B  N  R  1   n p p p p p p p  +17");
        assert_eq!(lines[9], "    h  g  f  e  d  c  b  a");
    }
}
