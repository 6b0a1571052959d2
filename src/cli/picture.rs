//! The board as a picture, for terminals that can show one.

mod protocol;
mod raster;
mod shapes;
mod sixel;

use zeno::{Angle, Transform, Vector};

pub use self::protocol::{Graphics, Protocol};
use self::raster::Raster;
use super::palette::picture::{self as palette, Rgb};
use crate::chess::{Color, Piece, Square};
use crate::voice::{Arrow, ArrowKind, Diagram};

/// Rows left under the board for the reply and the prompt.
const ROWS_FOR_TEXT: usize = 6;
/// A taller board only pushes the conversation out of sight.
const MOST_ROWS: usize = 24;
/// In pixels. Below the least a piece is no clearer than a symbol; at the most the picture is within xterm's 1000.
const SQUARE_SIZES: (usize, usize) = (22, 96);

// Lengths in squares.
const LABEL_MARGIN: f32 = 0.4;
const THIN_MARGIN: f32 = 0.1;
const HEIGHT: f32 = THIN_MARGIN + 8.0 + LABEL_MARGIN;
/// A captured man's side. Each player's tray has room for two columns of eight, or fifteen men and the lead.
const CAPTURED: f32 = 0.5;
const MEN_IN_COLUMN: usize = 8;
const WIDEST: f32 = HEIGHT + 2.0 * CAPTURED + THIN_MARGIN;

/// How large the picture is in this window.
#[derive(Clone, Copy)]
pub struct Layout {
    graphics: Graphics,
    /// A square's side in pixels.
    square: usize,
}

impl Layout {
    /// `None` if the window, in columns and rows, is too small for a picture.
    pub fn within((columns, rows): (usize, usize), graphics: Graphics) -> Option<Self> {
        let (cell_width, cell_height) = graphics.cell;
        let height = rows.saturating_sub(ROWS_FOR_TEXT).min(MOST_ROWS) * cell_height;
        let square = (height as f32 / HEIGHT).min((columns.saturating_sub(1) * cell_width) as f32 / WIDEST) as usize;
        (square >= SQUARE_SIZES.0).then_some(Self { graphics, square: square.min(SQUARE_SIZES.1) })
    }
}

/// The escape sequences that show the board at the cursor.
pub fn draw(diagram: &Diagram, layout: Layout) -> String {
    layout.graphics.show(&paint(diagram, layout.square))
}

fn paint(diagram: &Diagram, square: usize) -> Raster {
    let trays = [!diagram.seat, diagram.seat].map(|taker| Tray::of(diagram, taker));
    let tray_columns = trays.iter().map(Tray::columns).max().unwrap_or(0);
    let side = square as f32;
    let corner = Vector::new((LABEL_MARGIN * side).floor(), (THIN_MARGIN * side).floor());
    let tray_width = if tray_columns == 0 { 0.0 } else { tray_columns as f32 * CAPTURED + THIN_MARGIN };
    let raster = Raster::new(((HEIGHT + tray_width) * side) as usize, (HEIGHT * side) as usize, palette::FRAME);
    let mut painter = Painter { raster, diagram, side, corner };
    painter.squares();
    painter.labels();
    diagram.all_arrows().for_each(|arrow| painter.arrow(arrow));
    painter.trays(&trays);
    painter.raster
}

/// The men that one side has captured, and its lead in material.
struct Tray {
    men: Vec<Piece>,
    lead: Option<String>,
}

impl Tray {
    fn of(diagram: &Diagram, taker: Color) -> Self {
        let men: Vec<Piece> =
            diagram.captured_by[taker.index()].iter().map(|&role| Piece { color: !taker, role }).collect();
        let lead = diagram.position.material_lead(taker);
        Self { lead: (lead > 0 && !men.is_empty()).then(|| format!("+{lead}")), men }
    }

    fn columns(&self) -> usize {
        (self.men.len() + usize::from(self.lead.is_some())).div_ceil(MEN_IN_COLUMN)
    }
}

/// Its places are measured in squares from the board's top left corner.
struct Painter<'a> {
    raster: Raster,
    diagram: &'a Diagram,
    /// A square's side and the board's corner, in whole pixels so that the squares' edges are sharp.
    side: f32,
    corner: Vector,
}

impl Painter<'_> {
    /// Puts a shape's box at a place, `size` squares wide.
    fn place(&self, x: f32, y: f32, size: f32) -> Transform {
        let (scale, at) = (self.side * size / shapes::BOX, self.corner + Vector::new(x, y) * self.side);
        Transform::scale(scale, scale).then_translate(at.x, at.y)
    }

    fn rectangle(&mut self, (x, y): (f32, f32), (width, height): (f32, f32), colour: Rgb) {
        let at = self.corner + Vector::new(x, y) * self.side;
        let pixels = |from: f32, length: f32| from.round() as usize..(from + length * self.side).round() as usize;
        self.raster.rectangle(pixels(at.x, width), pixels(at.y, height), colour);
    }

    fn top_left(&self, square: Square) -> Vector {
        let seat = self.diagram.seat;
        Vector::new(seat.rank(square.file()).into(), (7 - seat.rank(square.rank())).into())
    }

    fn squares(&mut self) {
        for square in self.diagram.rows().into_iter().flatten() {
            let at = self.top_left(square);
            self.rectangle((at.x, at.y), (1.0, 1.0), palette::SQUARES.shade(self.diagram, square));
            if let Some(piece) = self.diagram.position.piece_at(square) {
                self.piece(piece, self.place(at.x, at.y, 1.0));
            }
        }
    }

    fn piece(&mut self, piece: Piece, place: Transform) {
        let shape = shapes::piece(piece.role);
        for part in shape.parts {
            self.raster.fill(part, place, piece.color.pick(palette::WHITE_MAN, palette::BLACK_MAN));
            self.raster.stroke(part, shapes::OUTLINE, place, palette::OUTLINE);
        }
        let ink = piece.color.pick(palette::OUTLINE, palette::FRAME_LABEL);
        self.raster.stroke(shape.details, shapes::OUTLINE, place, ink);
    }

    fn labels(&mut self) {
        let (rows, middle) = (self.diagram.rows(), LABEL_MARGIN / 2.0);
        for (index, (row, in_file)) in rows.iter().zip(rows[0]).enumerate() {
            let along = index as f32 + 0.5;
            self.text(&row[0].rank_digit().to_string(), (-middle, along), 0.34, palette::FRAME_LABEL);
            self.text(&in_file.file_letter().to_string(), (along, 8.0 + middle), 0.34, palette::FRAME_LABEL);
        }
    }

    fn text(&mut self, text: &str, (centre, middle): (f32, f32), size: f32, colour: Rgb) {
        let advance = size * shapes::ADVANCE / shapes::BOX;
        for (index, character) in text.chars().enumerate() {
            let x = centre + (index as f32 - (text.len() - 1) as f32 / 2.0) * advance;
            let place = self.place(x - size / 2.0, middle - size / 2.0, size);
            self.raster.stroke(shapes::character(character), shapes::PEN, place, colour);
        }
    }

    /// It stops short of the middle of a square that has a piece, so as not to hide it.
    fn arrow(&mut self, Arrow { from, to, kind }: Arrow) {
        let way = self.top_left(to) - self.top_left(from);
        let gap = |square| if self.diagram.position.piece_at(square).is_some() { 0.3 } else { 0.0 };
        let outline = shapes::arrow(gap(from) * shapes::BOX, (way.length() - gap(to)) * shapes::BOX);
        let tail = self.top_left(from) + Vector::new(0.5, 0.5);
        let place = Transform::rotation(Angle::from_radians(way.y.atan2(way.x))).then(&self.place(tail.x, tail.y, 1.0));
        let colour = match kind {
            ArrowKind::Played => palette::PLAYED_ARROW,
            ArrowKind::Move => palette::MOVE_ARROW,
            ArrowKind::Threat => palette::THREAT_ARROW,
        };
        self.raster.fill(&outline, place, colour);
    }

    /// The far side's fills from the top, and the near side's from the bottom.
    fn trays(&mut self, trays: &[Tray; 2]) {
        let left = 8.0 + THIN_MARGIN;
        for (tray, is_near) in trays.iter().zip([false, true]) {
            let slot = |index: usize| {
                let (column, depth) = ((index / MEN_IN_COLUMN) as f32, (index % MEN_IN_COLUMN) as f32 * CAPTURED);
                (left + column * CAPTURED, if is_near { 8.0 - CAPTURED - depth } else { depth })
            };
            for (index, &piece) in tray.men.iter().enumerate() {
                let (x, y) = slot(index);
                self.rectangle((x, y), (CAPTURED, CAPTURED), palette::SQUARES.plain[1]);
                self.piece(piece, self.place(x, y, CAPTURED));
            }
            if let Some(lead) = &tray.lead {
                let (x, y) = slot(tray.men.len());
                self.text(lead, (x + CAPTURED / 2.0, y + CAPTURED / 2.0), 0.32, palette::FRAME_LABEL);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::{Role, pgn};

    const SQUARE: usize = 40;

    fn after(moves: &str, seat: Color) -> Diagram {
        Diagram::of_game(&pgn::read_nth(moves.as_bytes(), 1).unwrap().game, seat)
    }

    /// At a place given in squares from the board's top left corner.
    fn colour_at(raster: &Raster, x: f32, y: f32) -> Rgb {
        let pixel = |length: f32| (length * SQUARE as f32) as usize;
        raster.pixels[pixel(THIN_MARGIN + y) * raster.width + pixel(LABEL_MARGIN + x)]
    }

    #[test]
    fn each_seat_has_its_own_men_below_and_a_light_square_at_its_right_hand() {
        for (seat, near) in [(Color::White, palette::WHITE_MAN), (Color::Black, palette::BLACK_MAN)] {
            let raster = paint(&after("e4", seat), SQUARE);
            assert_eq!(colour_at(&raster, 0.5, 7.6), near);
            assert_eq!(colour_at(&raster, 7.05, 7.05), palette::SQUARES.plain[0]);
        }
    }

    #[test]
    fn arrows_run_along_the_last_move_and_the_check() {
        let raster = paint(&after("e4 f5 Qh5+", Color::White), SQUARE);
        assert_eq!(colour_at(&raster, 5.5, 5.5), palette::PLAYED_ARROW);
        assert_eq!(colour_at(&raster, 6.5, 2.5), palette::THREAT_ARROW);
    }

    #[test]
    fn the_picture_fits_its_window_with_every_man_captured() {
        let mut diagram = after("e4 d5 exd5", Color::White);
        diagram.captured_by = [vec![Role::Pawn; 15], vec![Role::Queen; 15]];
        let graphics = |cell| Graphics::new(Protocol::Kitty, Some(cell));
        for (window, cell) in [((80, 24), (6, 13)), ((40, 60), (9, 18)), ((300, 90), (24, 50))] {
            let raster = paint(&diagram, Layout::within(window, graphics(cell)).unwrap().square);
            assert!(raster.width <= (window.0 * cell.0).min(1000), "{window:?}");
            assert!(raster.height() <= (window.1 - ROWS_FOR_TEXT) * cell.1, "{window:?}");
        }
        assert!(Layout::within((80, 12), graphics((9, 18))).is_none());
    }
}
