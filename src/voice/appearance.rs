//! How boards look to the user, so that the front end's drawing and the bot's account of it agree.

use crate::dialogue::Settings;
use crate::language::PieceStyle;

/// What a front end can draw now. The default is a pipe's: only the lettered grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Canvas {
    pub colour: bool,
    pub symbols: bool,
    pub blocks: bool,
    pub picture: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Appearance {
    /// ASCII with no colour: [`Diagram::lettered`](super::Diagram::lettered).
    Grid,
    Letters,
    Symbols,
    Blocks,
    Picture,
}

impl Canvas {
    /// The columns and rows that block art needs, with captured men beside the board and a reply below it.
    pub const ROOM_FOR_BLOCKS: (usize, usize) = (72, 30);

    /// The style that the settings ask for, or else the next plainer one that can be drawn.
    pub fn appearance(self, settings: &Settings) -> Appearance {
        match settings.pieces {
            _ if !self.colour => Appearance::Grid,
            _ if settings.letters => Appearance::Letters,
            PieceStyle::Picture if self.picture => Appearance::Picture,
            PieceStyle::Picture | PieceStyle::Blocks if self.blocks => Appearance::Blocks,
            _ if self.symbols => Appearance::Symbols,
            _ => Appearance::Letters,
        }
    }
}

impl Appearance {
    pub fn has_letters(self) -> bool {
        matches!(self, Self::Grid | Self::Letters)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_style_gives_way_to_a_plainer_one_and_never_to_a_richer() {
        let all = Canvas { colour: true, symbols: true, blocks: true, picture: true };
        let asking = |pieces| Settings { pieces, ..Settings::default() };
        assert_eq!(all.appearance(&Settings::default()), Appearance::Picture);
        assert_eq!(Canvas { picture: false, ..all }.appearance(&Settings::default()), Appearance::Blocks);
        assert_eq!(Canvas { blocks: false, ..all }.appearance(&asking(PieceStyle::Blocks)), Appearance::Symbols);
        assert_eq!(Canvas { symbols: false, ..all }.appearance(&asking(PieceStyle::Symbols)), Appearance::Letters);
        assert_eq!(all.appearance(&Settings { letters: true, ..Settings::default() }), Appearance::Letters);
        assert_eq!(Canvas { colour: false, ..all }.appearance(&Settings::default()), Appearance::Grid);
    }
}
