//! The board in coloured characters: block art, symbols or letters.

mod blocks;

use anstyle::Style;

use self::blocks::Sheet;
use super::palette::{self, paint};
use crate::chess::{Color, Piece, Square};
use crate::voice::{Appearance, Diagram, figure};

/// The frame's width on each side, which holds the ranks' numbers.
const SIDE: usize = 3;
/// A square's columns and lines when its piece is one character.
const SMALL_SQUARE: (usize, usize) = (3, 1);
/// One man with a space on each side, and a lead of two digits.
const NARROWEST_TRAY: usize = " p  +12".len();
/// With captured men beside the board, and the reply below it.
const ROOM_FOR_LARGE_BLOCKS: (usize, usize) = (88, 39);

/// `window` is in columns and rows.
pub fn draw(diagram: &Diagram, appearance: Appearance, window: (usize, usize)) -> String {
    let is_roomy = window.0 >= ROOM_FOR_LARGE_BLOCKS.0 && window.1 >= ROOM_FOR_LARGE_BLOCKS.1;
    let sheet = (appearance == Appearance::Blocks).then_some(if is_roomy { blocks::LARGE } else { blocks::MEDIUM });
    let square = sheet.as_ref().map_or(SMALL_SQUARE, Sheet::square);
    Drawing { diagram, sheet, square, letters: appearance.has_letters() }.lines(window.0).join("\n")
}

struct Drawing<'a> {
    diagram: &'a Diagram,
    sheet: Option<Sheet>,
    /// Columns and lines.
    square: (usize, usize),
    letters: bool,
}

impl Drawing<'_> {
    /// Each side's captures stand beside its own half, or beyond its edge of the board in a narrow window.
    fn lines(&self, columns: usize) -> Vec<String> {
        let mut lines = self.board();
        let trays = |width: usize| [!self.diagram.seat, self.diagram.seat].map(|taker| self.tray(taker, width));
        let room = columns.saturating_sub(self.width() + 1);
        let [far, near] = trays(room);
        if room < NARROWEST_TRAY || far.len().max(near.len()) > 4 * self.square.1 {
            let [far, near] = trays(columns);
            return [far, lines, near].concat();
        }
        let near_top = lines.len() - 1 - near.len();
        for (line, tray) in (1..).zip(far).chain((near_top..).zip(near)) {
            lines[line].extend([" ", &tray]);
        }
        lines
    }

    fn board(&self) -> Vec<String> {
        let rows = self.diagram.rows();
        let mut lines = vec![paint(palette::FRAME.on_default(), "▄".repeat(self.width()))];
        lines.extend(rows.iter().flat_map(|row| (0..self.square.1).map(|line| self.line_of_rank(row, line))));
        let files = rows[0].map(|square| self.centred(&square.file_letter().to_string())).concat();
        lines.push(framed(&format!("{files:^0$}", self.width())));
        lines
    }

    fn width(&self) -> usize {
        8 * self.square.0 + 2 * SIDE
    }

    fn centred(&self, one_cell: &str) -> String {
        let margin = " ".repeat(self.square.0 / 2);
        format!("{margin}{one_cell}{margin}")
    }

    fn line_of_rank(&self, row: &[Square; 8], line: usize) -> String {
        let digit = if line == (self.square.1 - 1) / 2 { row[0].rank_digit() } else { ' ' };
        let label = framed(&format!("{digit:^SIDE$}"));
        let squares = row.map(|square| {
            let shade = palette::SQUARES.shade(self.diagram, square);
            match (self.diagram.position.piece_at(square), &self.sheet) {
                (Some(piece), Some(sheet)) => sheet.line(piece.role, line, ink(piece.color), shade),
                (Some(piece), None) => paint(self.style(piece.color, shade), self.centred(&self.symbol(piece))),
                (None, _) => paint(Style::new().bg_color(Some(shade)), self.centred(" ")),
            }
        });
        format!("{label}{}{label}", squares.concat())
    }

    fn style(&self, color: Color, background: anstyle::Color) -> Style {
        let style = ink(color).on(background);
        if self.letters { style.bold() } else { style }
    }

    fn symbol(&self, piece: Piece) -> String {
        if self.letters { piece.letter().to_string() } else { figure(piece.role).to_owned() }
    }

    /// The men that a side has captured and its lead in material, in lines no wider than `width`.
    fn tray(&self, taker: Color, width: usize) -> Vec<String> {
        let men_in_line = 1 + width.saturating_sub(NARROWEST_TRAY) / 2;
        let lines = self.diagram.captured_by[taker.index()].chunks(men_in_line).map(|roles| {
            let men: String = roles.iter().map(|&role| self.symbol(Piece { color: !taker, role }) + " ").collect();
            paint(self.style(!taker, palette::SQUARES.plain[0]), format!(" {men}"))
        });
        let mut lines: Vec<String> = lines.collect();
        if let (Some(last), lead @ 1..) = (lines.last_mut(), self.diagram.position.material_lead(taker)) {
            last.push_str(&format!(" +{lead}"));
        }
        lines
    }
}

fn ink(color: Color) -> anstyle::Color {
    color.pick(palette::WHITE_MAN, palette::BLACK_MAN)
}

fn framed(text: &str) -> String {
    paint(palette::FRAME_LABEL.on(palette::FRAME), text)
}

#[cfg(test)]
mod tests {
    use anstream::adapter::strip_str;
    use textwrap::core::display_width;

    use super::*;
    use crate::{
        chess::{Role, pgn},
        voice::Canvas,
    };

    fn after_captures(seat: Color) -> Diagram {
        let moves = "e4 d5 exd5 e6 dxe6 a6 exf7 Ke7 fxg8=Q a5 Qxh7 a4 Qxg7 Ke8 Qxc7 a3 Qxb7 axb2 Qe2";
        Diagram::of_game(&pgn::read_nth(moves.as_bytes(), 1).unwrap().game, seat)
    }

    #[test]
    fn the_board_fits_its_window() {
        let small = [(30, 12), (40, 24), (80, 24)].map(|window| (Appearance::Symbols, window));
        let roomy =
            [Canvas::ROOM_FOR_BLOCKS, ROOM_FOR_LARGE_BLOCKS, (200, 60)].map(|window| (Appearance::Blocks, window));
        for (appearance, window) in small.into_iter().chain(roomy) {
            let drawn = draw(&after_captures(Color::White), appearance, window);
            assert!(drawn.lines().all(|line| display_width(line) <= window.0), "{window:?}\n{drawn}");
            assert!(drawn.lines().count() <= window.1);
        }
    }

    #[test]
    fn block_art_leaves_room_for_the_reply_however_much_has_been_captured() {
        let mut diagram = after_captures(Color::White);
        diagram.captured_by = [vec![Role::Pawn; 15], vec![Role::Pawn; 15]];
        for (window, lines) in [(Canvas::ROOM_FOR_BLOCKS, 26), (ROOM_FOR_LARGE_BLOCKS, 34)] {
            let drawn = draw(&diagram, Appearance::Blocks, window);
            assert_eq!((drawn.lines().count(), drawn.matches('♟').count()), (lines, 30));
        }
    }

    #[test]
    fn black_sits_behind_the_eighth_rank_with_whites_captures_opposite() {
        let drawn = draw(&after_captures(Color::Black), Appearance::Letters, (80, 24));
        let text = strip_str(&drawn).to_string();
        let lines: Vec<&str> = text.lines().map(str::trim_end).collect();
        assert_eq!(lines[1], " 1  R  N  B  K     B  N  R  1   n p p p p p p p  +17");
        assert_eq!(lines[9], "    h  g  f  e  d  c  b  a");
    }
}
