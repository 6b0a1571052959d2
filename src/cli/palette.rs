//! Every colour that we use.
//!
//! Those of text come from the fixed part of the 256-colour table, and drawings set both foreground and background, so
//! all look the same on dark and light themes. Squares are mid-tones, on which white and black men both stand out.

use anstyle::{Ansi256Color, AnsiColor, Color, Style};

use crate::{chess::Square, voice::Diagram};

const fn fixed(index: u8) -> Color {
    Color::Ansi256(Ansi256Color(index))
}

/// The squares' colours, each for a light square and a dark one. The bot calls them orange, purple and red.
pub struct Squares<T> {
    pub plain: [T; 2],
    moved: [T; 2],
    marked: [T; 2],
    checked: T,
}

impl<T: Copy> Squares<T> {
    pub fn shade(&self, diagram: &Diagram, square: Square) -> T {
        let shades = match square {
            _ if diagram.checked() == Some(square) => return self.checked,
            _ if diagram.moved().contains(square) => self.moved,
            _ if diagram.marked.contains(square) => self.marked,
            _ => self.plain,
        };
        shades[usize::from(!square.is_light())]
    }
}

pub const SQUARES: Squares<Color> = Squares {
    plain: [fixed(67), fixed(24)],
    moved: [fixed(172), fixed(130)],
    marked: [fixed(134), fixed(97)],
    checked: fixed(160),
};
pub const FRAME: Color = fixed(237);
pub const FRAME_LABEL: Color = fixed(250);
pub const WHITE_MAN: Color = fixed(231);
pub const BLACK_MAN: Color = fixed(16);

pub const WHITE_AREA: Color = fixed(252);
pub const BLACK_AREA: Color = fixed(238);

pub const BOT_NAME: Style = fixed(32).on_default().bold();
pub const USER_NAME: Style = fixed(29).on_default().bold();
pub const HEADING: Style = Style::new().bold();
pub const ASIDE: Style = AnsiColor::Magenta.on_default().italic();
pub const MOVE: Style = Style::new().bold();
pub const MOMENT: Style = fixed(166).on_default();

pub fn paint(style: Style, text: impl std::fmt::Display) -> String {
    format!("{style}{text}{style:#}")
}

/// In a picture the pieces have outlines, so the squares can be paler.
pub mod picture {
    use super::Squares;

    pub type Rgb = [u8; 3];

    pub const SQUARES: Squares<Rgb> = Squares {
        plain: [[208, 220, 229], [116, 150, 178]],
        moved: [[247, 214, 150], [226, 178, 98]],
        marked: [[208, 176, 232], [166, 128, 200]],
        checked: [232, 92, 84],
    };
    pub const FRAME: Rgb = [44, 52, 62];
    pub const FRAME_LABEL: Rgb = SQUARES.plain[0];
    pub const WHITE_MAN: Rgb = [255, 253, 246];
    pub const BLACK_MAN: Rgb = FRAME;
    pub const OUTLINE: Rgb = [14, 17, 22];
    pub const PLAYED_ARROW: Rgb = [214, 118, 16];
    pub const MOVE_ARROW: Rgb = [112, 52, 172];
    pub const THREAT_ARROW: Rgb = [204, 32, 32];
}
