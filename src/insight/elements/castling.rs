//! On which wing to castle.

use super::{Element, Note, files, ranks, square_for, whole_files};
use crate::chess::{Bitboard, Color, Position, Square, Wing, attacks};
use crate::insight::structure::pawns;

/// What a king would find on one wing.
struct Home {
    wing: Wing,
    king: Square,
    cover: Bitboard,
    /// A square of each file that has none of its pawns.
    open: Bitboard,
    advanced: Bitboard,
    stormers: Bitboard,
    in_the_way: Bitboard,
}

impl Home {
    fn on(position: &Position, side: Color, wing: Wing) -> Option<Home> {
        let rook = position.castling_rook(side, wing)?;
        let (zone, file) = if wing == Wing::Kingside { (files(5..=7), 6) } else { (files(0..=2), 2) };
        let own = pawns(position, side) & zone;
        let cover = own & ranks(side, 1..=2);
        Some(Home {
            wing,
            king: square_for(side, file, 0),
            cover,
            open: zone & ranks(side, 0..=0) & !whole_files(own),
            advanced: own & !whole_files(cover),
            stormers: pawns(position, !side) & zone & ranks(side, 2..=4),
            in_the_way: attacks::between(position.king(side), rook) & position.by_color(side),
        })
    }

    fn drawbacks(&self) -> u32 {
        4 * self.open.count() + 3 * self.advanced.count() + 2 * self.stormers.count() + self.in_the_way.count()
    }
}

/// The better wing, and why; `expected` is the one that the search chooses. `None` without a right to castle.
pub fn better_wing(position: &Position, side: Color, expected: Option<Wing>) -> Option<(Wing, Note)> {
    let homes = [Wing::Kingside, Wing::Queenside].into_iter().filter_map(|wing| Home::on(position, side, wing));
    let mut homes: Vec<Home> = homes.collect();
    homes.sort_by_key(|home| (Some(home.wing) != expected, home.drawbacks()));
    let home = homes.first()?;
    let list = |element: Element, squares: Bitboard| element.at(position, side, squares).if_any();
    let against_other = match homes.get(1) {
        None => Some(Element::OtherWingBarred.of(position, side)),
        Some(other) => [
            (Element::OtherWingOpen, other.open, home.open),
            (Element::OtherWingLoose, other.advanced, home.advanced),
            (Element::OtherWingStormed, other.stormers, home.stormers),
            (Element::OtherWingSlower, other.in_the_way, home.in_the_way),
        ]
        .into_iter()
        .find_map(|(element, there, here)| list(element, there).filter(|_| there.count() > here.count())),
    };
    let reasons = [list(Element::WingCover, home.cover), against_other, list(Element::WayToClear, home.in_the_way)];
    Some((home.wing, Element::CastleThere.at(position, side, [home.king]).because(reasons.into_iter().flatten())))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn advice(fen: &str) -> Option<(Wing, Vec<&'static str>)> {
        let (wing, note) = better_wing(&fen.parse().unwrap(), Color::White, None)?;
        Some((wing, note.reasons.iter().map(|it| it.kind().name()).collect()))
    }

    #[test]
    fn the_king_goes_where_its_pawns_are() {
        let (short, long) = (Wing::Kingside, Wing::Queenside);
        assert_eq!(advice("4k3/8/8/8/8/8/PP3PPP/R3K2R w KQ"), Some((short, vec!["wing_cover", "other_wing_open"])));
        assert_eq!(advice("4k3/8/8/8/6PP/8/PPP2P2/R3K2R w KQ"), Some((long, vec!["wing_cover", "other_wing_loose"])));
        assert_eq!(
            advice("4k3/8/8/6pp/8/8/PPP2PPP/R3K2R w KQ"),
            Some((long, vec!["wing_cover", "other_wing_stormed"]))
        );
        assert_eq!(advice("4k3/8/8/8/8/8/PPP2PPP/R3K2R w KQ"), Some((short, vec!["wing_cover"])));
    }

    #[test]
    fn a_lost_right_is_no_choice() {
        let only_long = advice("4k3/8/8/8/8/8/PP3PPP/R2QK2R w Q");
        assert_eq!(only_long, Some((Wing::Queenside, vec!["wing_cover", "other_wing_barred", "way_to_clear"])));
        assert_eq!(advice("4k3/8/8/8/8/8/PP3PPP/R3K2R w -"), None);
    }
}
