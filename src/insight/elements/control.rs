//! Who has more of the board: squares, space and activity; and what is had in return for material.

use std::cmp::Ordering;

use super::{Element, Note, owner, placement, ranks};
use crate::chess::{Bitboard, Color, Position, Role, Square};
use crate::insight::board::attackers;
use crate::insight::structure::{CLEAR_LEAD, activity_lead, officers, pawns, space_lead};
use crate::insight::{Analyst, Fact, Kind, Margin, Moment};

/// Centipawns. A side that is worse by less than this for each pawn of its deficit has something for it.
const CHEAP_PAWN: i32 = 80;

/// A pawn's guard outweighs any number of pieces, since none of them can stay there.
fn holder(position: &Position, square: Square) -> Option<Color> {
    let grip = |side| {
        let all = attackers(position, square, side);
        ((all & pawns(position, side)).any(), all.count())
    };
    ahead(grip(Color::White).cmp(&grip(Color::Black)))
}

fn ahead(white_to_black: Ordering) -> Option<Color> {
    white_to_black.is_ne().then(|| if white_to_black.is_gt() { Color::White } else { Color::Black })
}

/// Who has the upper hand in a region, and on which squares. A file belongs to the side with more heavy pieces on it.
pub fn control(position: &Position, region: Bitboard, first: Color) -> Note {
    let is_file = region.first().is_some_and(|square| region == Bitboard::file(square.file()));
    let heavy = |side| (position.pieces(side, Role::Rook) | position.pieces(side, Role::Queen)) & region;
    let free = |side| (pawns(position, side) & region).is_empty();
    let on_file = |side| if is_file && free(side) { heavy(side).count() } else { 0 };
    if let Some(side) = ahead(on_file(Color::White).cmp(&on_file(Color::Black))) {
        return Element::MoreControl.of(position, side).because([Element::HasFile.at(position, side, heavy(side))]);
    }
    let held = |side| region.filter(|square| holder(position, square) == Some(side));
    let leader = ahead(held(Color::White).count().cmp(&held(Color::Black).count()));
    let verdict = if leader.is_some() { Element::MoreControl } else { Element::EvenControl };
    let first = leader.unwrap_or(first);
    let lists = [first, !first].map(|side| Element::Controls.at(position, side, held(side)).if_any());
    verdict.of(position, first).because(lists.into_iter().flatten())
}

pub fn covered(position: &Position, piece: Square) -> Fact {
    Element::Covers.about(position, piece, position.attacks_from(piece))
}

pub fn covered_by_all(position: &Position, men: Bitboard) -> Fact {
    let squares = men.into_iter().fold(Bitboard::EMPTY, |all, man| all | position.attacks_from(man));
    Element::CoveredByAll.at(position, men.first().map_or(position.turn(), |it| owner(position, it)), squares)
}

fn leader(lead_of_white: i32) -> Option<Color> {
    ahead(lead_of_white.cmp(&0)).filter(|_| lead_of_white.abs() >= CLEAR_LEAD)
}

pub fn space(position: &Position) -> Fact {
    match leader(space_lead(position, Color::White)) {
        Some(side) => Element::SpaceLead.at(position, side, pawns(position, side) & ranks(side, 3..=6)),
        None => Element::EvenSpace.of(position, position.turn()),
    }
}

/// The verdict, then the leader's best piece and the other side's worst.
pub fn activity(position: &Position) -> Vec<Note> {
    let Some(side) = leader(activity_lead(position, Color::White)) else {
        return vec![Element::EvenActivity.of(position, position.turn()).into()];
    };
    let notes = [
        Some(Element::ActivityLead.of(position, side).into()),
        placement::best_piece(position, officers(position, side)),
        placement::worst_piece(position, officers(position, !side)),
    ];
    notes.into_iter().flatten().collect()
}

impl Analyst {
    /// By how much better the search finds the position than the count does. `None` unless the side is behind.
    pub fn compensation(&mut self, moment: &Moment, side: Color) -> Option<Note> {
        let deficit = Some(-moment.position().material_lead(side)).filter(|&it| it > 0)?;
        let assessment = self.assess(moment);
        let is_leader = assessment.leader == side;
        let verdict = match assessment.margin {
            Margin::Level => Element::FullCompensation,
            _ if is_leader => Element::FullCompensation,
            _ if assessment.score.centipawns() <= CHEAP_PAWN * deficit => Element::SomeCompensation,
            _ => Element::NoCompensation,
        };
        let assets = if is_leader { assessment.assets } else { assessment.compensation };
        let assets = assets.into_iter().filter(|it| it.kind() != Kind::MaterialLead).take(3);
        let told = assets.filter(|_| verdict != Element::NoCompensation);
        Some(verdict.of(moment.position(), side).because(told))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::insight::{Budget, structure::CENTRE};

    fn board(fen: &str) -> Position {
        fen.parse().unwrap()
    }

    fn verdict(fact: &Fact, element: Element) -> Option<Color> {
        fact.is(element).then(|| fact.side())
    }

    #[test]
    fn one_pawn_holds_a_square_against_two_pieces() {
        let d5 = Square::new(3, 4).bitboard();
        let holder = |fen| verdict(&control(&board(fen), d5, Color::White).fact, Element::MoreControl);
        assert_eq!(holder("4k3/8/4p3/8/5N2/2N5/8/4K3 w"), Some(Color::Black));
        assert_eq!(holder("4k3/4p3/8/8/5N2/2N5/8/4K3 w"), Some(Color::White));
        assert!(control(&Position::default(), CENTRE, Color::White).is(Element::EvenControl));
    }

    #[test]
    fn a_rook_behind_its_own_pawn_does_not_hold_the_file() {
        let has_file = |fen| control(&board(fen), Bitboard::file(3), Color::White).reasons[0].is(Element::HasFile);
        assert!(has_file("6k1/8/8/8/8/8/P7/3R2K1 w"));
        assert!(!has_file("6k1/8/8/8/8/8/3P4/3R2K1 w"));
    }

    #[test]
    fn space_takes_more_than_one_step() {
        let french = "rnbqkbnr/ppp2ppp/4p3/3pP3/3P1P2/8/PPP3PP/RNBQKBNR b";
        assert_eq!(verdict(&space(&board(french)), Element::SpaceLead), Some(Color::White));
        assert!(space(&board("rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b")).is(Element::EvenSpace));
    }

    #[test]
    fn an_extra_piece_is_not_more_activity() {
        assert!(activity(&board("4k3/8/2n5/8/8/2N2N2/8/4K3 w"))[0].is(Element::EvenActivity));
        let cornered = activity(&board("n3k3/8/8/8/3N4/8/8/4K3 w"));
        assert_eq!(verdict(&cornered[0].fact, Element::ActivityLead), Some(Color::White));
    }

    #[test]
    fn a_forced_mate_makes_up_for_anything_and_a_bare_loss_for_nothing() {
        let mut analyst = Analyst::new(Budget::Nodes(5000), Default::default());
        let mut found = |fen| analyst.compensation(&Moment::new(board(fen)), Color::White);
        assert!(found("6k1/q4ppp/8/8/8/8/5PPP/4R1K1 w").unwrap().is(Element::FullCompensation));
        assert!(found("6k1/q4pp1/7p/8/8/8/5PPP/6K1 w").unwrap().is(Element::NoCompensation));
        assert!(found("6k1/5ppp/8/8/8/8/5PPP/6K1 w").is_none());
    }
}
