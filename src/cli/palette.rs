//! Every colour that we use.
//!
//! They come from the fixed part of the 256-colour table, and pictures set both foreground and background, so all
//! look the same on dark and light themes. Squares are mid-tones, on which white and black men both stand out.

use anstyle::{Ansi256Color, AnsiColor, Color, Style};

const fn fixed(index: u8) -> Color {
    Color::Ansi256(Ansi256Color(index))
}

/// One shade for light squares and one for dark.
#[derive(Clone, Copy)]
pub struct Shades {
    pub light: Color,
    pub dark: Color,
}

pub const SQUARES: Shades = Shades { light: fixed(109), dark: fixed(66) };
pub const MOVED: Shades = Shades { light: fixed(172), dark: fixed(136) };
pub const MARKED: Shades = Shades { light: fixed(140), dark: fixed(97) };
pub const CHECKED: Shades = Shades { light: fixed(160), dark: fixed(160) };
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
