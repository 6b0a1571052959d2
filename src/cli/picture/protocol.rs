//! The three ways of sending a picture to a terminal.

use base64::{Engine, prelude::BASE64_STANDARD};

use super::{raster::Raster, sixel};

/// The most that kitty takes in one escape sequence, as bytes before they are encoded.
const KITTY_CHUNK: usize = 4096 / 4 * 3;
/// Beyond this many pixels, a cell's size is a terminal's mistake.
const LARGEST_CELL: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    Kitty,
    Iterm2,
    Sixel { colours: usize },
}

/// How this terminal shows pictures.
#[derive(Clone, Copy, Debug)]
pub struct Graphics {
    pub protocol: Protocol,
    /// A character's width and height in pixels; zero until known.
    pub cell: (usize, usize),
    /// The pixels across and down that the window's size counts beyond its cells, as xterm does its border.
    border: (usize, usize),
}

impl Graphics {
    /// `cell` is what the terminal has just said, if it did.
    pub fn new(protocol: Protocol, cell: Option<(usize, usize)>) -> Self {
        let border =
            cell.zip(window()).map(|((width, height), [across, down])| (across.beyond(width), down.beyond(height)));
        Self { protocol, cell: cell.unwrap_or_default(), border: border.unwrap_or_default() }
    }

    /// With the cell's size as it is now, since the font may have changed. Without a size there is no picture.
    pub fn measured(self) -> Option<Self> {
        let is_likely =
            |&(width, height): &(usize, usize)| [width, height].iter().all(|it| (1..LARGEST_CELL).contains(it));
        let now = window().map(|[across, down]| (across.cell(self.border.0), down.cell(self.border.1)));
        Some(Self { cell: now.into_iter().chain([self.cell]).find(is_likely)?, ..self })
    }

    /// Terminals leave the cursor in different places after a picture. So this makes room first, draws there, and ends
    /// on the picture's last row, as lines of text would.
    pub(super) fn show(self, raster: &Raster) -> String {
        let rows = raster.height().div_ceil(self.cell.1);
        let png = || raster.png().expect("a raster is never empty, and memory takes any write");
        let picture = match self.protocol {
            Protocol::Kitty => kitty(&png()),
            Protocol::Iterm2 => iterm2(&png(), rows),
            Protocol::Sixel { colours } => sixel::encode(raster, colours),
        };
        // One row spare, so that nothing scrolls while the cursor's place is saved.
        let room = rows + 1;
        format!("{}\x1b[{room}A\x1b7{picture}\x1b8\x1b[{}B", "\n".repeat(room), rows - 1)
    }
}

/// The window's width or height. A terminal may leave either measure at zero.
struct Extent {
    cells: usize,
    pixels: usize,
}

impl Extent {
    fn beyond(&self, cell: usize) -> usize {
        self.pixels.saturating_sub(self.cells.saturating_mul(cell))
    }

    fn cell(&self, border: usize) -> usize {
        self.pixels.saturating_sub(border).checked_div(self.cells).unwrap_or(0)
    }
}

#[cfg(unix)]
fn window() -> Option<[Extent; 2]> {
    let size = rustix::termios::tcgetwinsize(std::io::stdout()).ok()?;
    let extent = |cells: u16, pixels: u16| Extent { cells: cells.into(), pixels: pixels.into() };
    Some([extent(size.ws_col, size.ws_xpixel), extent(size.ws_row, size.ws_ypixel)])
}

#[cfg(not(unix))]
fn window() -> Option<[Extent; 2]> {
    None
}

/// `q=2` asks for no answer, which would turn up at the prompt.
fn kitty(png: &[u8]) -> String {
    let count = png.len().div_ceil(KITTY_CHUNK);
    let sequence = |(index, chunk)| {
        let keys = if index == 0 { "a=T,f=100," } else { "" };
        format!("\x1b_G{keys}q=2,m={};{}\x1b\\", u8::from(index + 1 < count), BASE64_STANDARD.encode(chunk))
    };
    png.chunks(KITTY_CHUNK).enumerate().map(sequence).collect()
}

fn iterm2(png: &[u8], rows: usize) -> String {
    format!("\x1b]1337;File=inline=1;size={};height={rows}:{}\x07", png.len(), BASE64_STANDARD.encode(png))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_border_is_no_part_of_a_cell_after_the_font_changes() {
        let border = Extent { cells: 28, pixels: 28 * 19 + 30 }.beyond(19);
        assert_eq!(Extent { cells: 24, pixels: 24 * 22 + 30 }.cell(border), 22);
    }

    #[test]
    fn kitty_gets_chunks_that_join_up_and_only_the_last_says_so() {
        let file: Vec<u8> = (0..2 * KITTY_CHUNK).map(|at| at as u8).collect();
        let sent = kitty(&file);
        let (keys, data): (Vec<&str>, Vec<&str>) =
            sent.split_terminator("\x1b\\").flat_map(|it| it.split_once(';')).unzip();
        assert_eq!(keys, ["\x1b_Ga=T,f=100,q=2,m=1", "\x1b_Gq=2,m=0"]);
        assert_eq!((data[0].len(), BASE64_STANDARD.decode(data.concat()).unwrap()), (4096, file));
    }

    #[test]
    fn iterm2_gets_a_png_of_the_raster_in_the_rows_made_for_it() {
        let sent = Graphics::new(Protocol::Iterm2, Some((10, 20))).show(&Raster::new(30, 50, [1, 2, 3]));
        let (before, rest) = sent.split_once(':').unwrap();
        let (data, after) = rest.split_once('\x07').unwrap();
        assert!(before.starts_with("\n\n\n\n\x1b[4A\x1b7\x1b]1337;File=inline=1;") && before.ends_with("height=3"));
        assert_eq!(after, "\x1b8\x1b[2B");
        let file = std::io::Cursor::new(BASE64_STANDARD.decode(data).unwrap());
        assert_eq!(png::Decoder::new(file).read_info().unwrap().info().size(), (30, 50));
    }
}
