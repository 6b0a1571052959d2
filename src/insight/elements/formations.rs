//! The pawn structures that have names.

use super::{Element, files, square_for};
use crate::chess::{Bitboard, Color, Position, Role, Square};
use crate::insight::Fact;
use crate::insight::structure::pawns;

/// Written as if the side in question were White: "d4" is a pawn there, "d" one on that file and "-d" none on it.
struct Formation {
    element: Element,
    own: &'static str,
    enemy: &'static str,
    /// The squares that its plans turn on.
    named: &'static str,
}

/// The more particular come first.
const FORMATIONS: [Formation; 12] = [
    Formation { element: Element::Isolani, own: "d4 -c -e", enemy: "-d", named: "d4 d5 e5" },
    Formation { element: Element::HangingPawns, own: "c4 d4 -b -e", enemy: "-c -d", named: "c4 d4" },
    Formation { element: Element::Carlsbad, own: "d4 e b -c", enemy: "d5 c -c5 -c4 -e", named: "b5 c6 e4" },
    Formation { element: Element::FrenchChain, own: "d4 e5", enemy: "d5 e6", named: "d4 c5 f6" },
    Formation { element: Element::KingsIndianChain, own: "d5 e4", enemy: "d6 e5", named: "c5 f5" },
    Formation { element: Element::Benoni, own: "d5 e -c", enemy: "c5 d6 -e", named: "e5 b5" },
    Formation { element: Element::MaroczyBind, own: "c4 e4 -d", enemy: "d -c", named: "d5 b5" },
    Formation { element: Element::Stonewall, own: "d4 e3 f4", enemy: "d5", named: "e5 e4" },
    Formation { element: Element::BoleslavskyHole, own: "e4 -d", enemy: "d6 e5 -c", named: "d5 d6" },
    Formation { element: Element::OpenSicilian, own: "e4 c -d", enemy: "d6 e -c", named: "d5" },
    Formation { element: Element::CaroSlav, own: "d4", enemy: "c6 e6 -d", named: "c5 e5" },
    Formation { element: Element::PawnCentre, own: "d4 e4", enemy: "", named: "d4 e4" },
];

/// A square or a whole file, from a side's seat.
fn place(side: Color, name: &str) -> Bitboard {
    match *name.as_bytes() {
        [file, rank] => square_for(side, file - b'a', rank - b'1').bitboard(),
        [file] => Bitboard::file(file - b'a'),
        _ => Bitboard::EMPTY,
    }
}

impl Formation {
    fn fits(&self, position: &Position, side: Color) -> bool {
        let has = |pawns: Bitboard, terms: &str| {
            terms.split_whitespace().all(|term| match term.strip_prefix('-') {
                Some(file) => (pawns & place(side, file)).is_empty(),
                None => (pawns & place(side, term)).any(),
            })
        };
        has(pawns(position, side), self.own) && has(pawns(position, !side), self.enemy)
    }
}

/// The structure's name, while there are pawns and pieces enough for its plans.
pub fn formation(position: &Position) -> Option<Fact> {
    let all = position.by_role(Role::Pawn);
    if all.count() < 8 || (position.occupied() & !all).count() < 6 {
        return None;
    }
    let named = FORMATIONS.iter().find_map(|formation| {
        let side = Color::ALL.into_iter().find(|&side| formation.fits(position, side))?;
        let squares: Vec<Square> = formation.named.split_whitespace().flat_map(|name| place(side, name)).collect();
        Some(formation.element.at(position, side, squares))
    });
    named.or_else(|| (all & files(3..=4)).is_empty().then(|| Element::OpenCentre.of(position, position.turn())))
}
