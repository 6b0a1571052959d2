//! Every colour that we use.
//!
//! Pictures set both foreground and background, from the fixed part of the 256-colour table, so they look the same on
//! dark and light themes. Text keeps to the theme's own colours.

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

pub const WOOD: Shades = Shades { light: fixed(180), dark: fixed(137) };
pub const MOVED: Shades = Shades { light: fixed(143), dark: fixed(100) };
pub const MARKED: Shades = Shades { light: fixed(110), dark: fixed(67) };
pub const CHECKED: Shades = Shades { light: fixed(167), dark: fixed(167) };
pub const FRAME: Color = fixed(237);
pub const FRAME_LABEL: Color = fixed(250);
pub const WHITE_MAN: Color = fixed(231);
pub const BLACK_MAN: Color = fixed(16);

pub const WHITE_AREA: Color = fixed(252);
pub const BLACK_AREA: Color = fixed(238);

pub const BOT_NAME: Style = AnsiColor::Cyan.on_default().bold();
pub const USER_NAME: Style = AnsiColor::Green.on_default().bold();
pub const HEADING: Style = Style::new().bold();
pub const ASIDE: Style = AnsiColor::Magenta.on_default().italic();
pub const MOVE: Style = Style::new().bold();
pub const MOMENT: Style = AnsiColor::Red.on_default();

pub fn paint(style: Style, text: impl std::fmt::Display) -> String {
    format!("{style}{text}{style:#}")
}
