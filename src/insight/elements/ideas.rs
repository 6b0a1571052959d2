//! Strategic ideas that have names, and the moves that begin them.

use super::pawns::{PawnSort, Sector};
use super::{Element, files, square_for};
use crate::chess::{Bitboard, Move, Position, Role, Square, attacks};
use crate::insight::board::profit;
use crate::insight::step::Step;
use crate::insight::structure::{distance_from_centre, file_of, has_queen, pawn_cover, pawns};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Idea {
    Fianchetto,
    MinorityAttack,
    PawnStorm,
    RookLift,
    DoubleRooks,
    Luft,
    /// Its moves are the captures that would release it.
    Tension,
    OpenCentre,
    CloseCentre,
    WingPlay,
    KingWalk,
    Sacrifice,
    Space,
    PassedPawn,
}

impl Idea {
    /// The legal moves that begin it, in or towards a part of the board.
    pub fn first_moves(self, position: &Position, region: Bitboard) -> Vec<Move> {
        let begins = |&mv: &Move| !mv.is_castle() && self.is_begun_by(&Step::new(position, mv, &[]), region);
        position.legal_moves().into_iter().filter(begins).collect()
    }

    fn is_begun_by(self, step: &Step, region: Bitboard) -> bool {
        let (side, before, from, to) = (step.side, &step.before, step.from(), step.to());
        let (is_pawn, enemy_pawns) = (step.role == Role::Pawn, pawns(before, !side));
        let is_push = is_pawn && step.victim().is_none();
        let takes_pawn = is_pawn && step.victim().is_some_and(|it| enemy_pawns.contains(it));
        let is_central = files(3..=4).contains(to);
        let holds = match self {
            Idea::KingWalk => return step.role == Role::King && is_nearer(from, to, region),
            Idea::Fianchetto => fianchettoes(step),
            Idea::MinorityAttack => has_minority(step) && to.file() <= 1 && (is_push || backs_b_pawn(step)),
            Idea::PawnStorm => {
                let king = before.king(!side);
                is_push
                    && has_queen(before, side)
                    && !files(3..=4).contains(king)
                    && !is_central
                    && king.file().abs_diff(to.file()) <= 1
            }
            Idea::RookLift => {
                step.role == Role::Rook && from.rank_for(side) == 0 && (2..=3).contains(&to.rank_for(side))
            }
            Idea::DoubleRooks => doubles_rooks(step),
            Idea::Luft => {
                let king = before.king(side);
                is_push && king.rank_for(side) == 0 && king.distance(from) == 1 && to.rank_for(side) == 2
            }
            Idea::Tension => takes_pawn,
            Idea::OpenCentre => {
                takes_pawn && is_central || is_push && (step.reach() & enemy_pawns & files(3..=4)).any()
            }
            Idea::CloseCentre => {
                let contact = pawn_cover(before, !side);
                is_push && files(2..=5).contains(to) && contact.contains(from) && !contact.contains(to)
            }
            Idea::WingPlay => step.role != Role::King && !is_central && to.rank_for(side) > from.rank_for(side).max(2),
            Idea::Sacrifice => (step.victim().is_some() || step.after.is_check()) && profit(before, step.mv) < 0,
            Idea::Space => is_push && to.rank_for(side) >= 3,
            Idea::PassedPawn => is_pawn && makes_passer(step),
        };
        holds && region.contains(to)
    }
}

/// To the middle of a wing, or with no region named to the centre.
fn is_nearer(from: Square, to: Square, region: Bitboard) -> bool {
    let distance = |square: Square| match region {
        _ if (region & !files(0..=3)).is_empty() && region.count() > 4 => square.file().abs_diff(1),
        _ if (region & !files(4..=7)).is_empty() && region.count() > 4 => square.file().abs_diff(6),
        _ => distance_from_centre(square),
    };
    distance(to) < distance(from)
}

fn fianchettoes(step: &Step) -> bool {
    [(2, 1), (5, 6)].into_iter().any(|(home, file)| {
        let (home, nest) = (square_for(step.side, home, 0), square_for(step.side, file, 1));
        let makes_room = step.role == Role::Pawn && (step.from(), step.to()) == (nest, square_for(step.side, file, 2));
        step.before.pieces(step.side, Role::Bishop).contains(home)
            && (makes_room || (step.from(), step.to()) == (home, nest))
    })
}

/// Pawns on the a-file and b-file face more, one of them on a half-open c-file.
fn has_minority(step: &Step) -> bool {
    let [own, enemy] = [step.side, !step.side].map(|side| pawns(&step.before, side) & files(0..=2));
    (own & files(1..=1)).any()
        && (own & files(2..=2)).is_empty()
        && (enemy & files(2..=2)).any()
        && own.count() < enemy.count()
}

fn backs_b_pawn(step: &Step) -> bool {
    step.role == Role::Rook && step.to() == square_for(step.side, 1, 0)
}

/// It joins the other rook on a file free of their pawns, or steps up such a file to make room for it.
fn doubles_rooks(step: &Step) -> bool {
    let (file, partners) = (file_of(step.to()), step.after.pieces(step.side, Role::Rook).without(step.to()));
    let joins = (step.reach() & file & partners).any() && !file.contains(step.from());
    let follows = |it: Square| attacks::rook(it, step.after.occupied()).contains(step.from()) && !file.contains(it);
    let makes_room = file.contains(step.from()) && step.victim().is_none() && partners.into_iter().any(follows);
    step.role == Role::Rook && (pawns(&step.after, step.side) & file).is_empty() && (joins || makes_room)
}

/// The pawn becomes passed, or belongs to a majority that has no passed pawn yet.
fn makes_passer(step: &Step) -> bool {
    let [old, new] = [&step.before, &step.after].map(|it| PawnSort::Passed.find(it, step.side));
    let is_of_majority = Sector::WINGS.into_iter().map(|wing| wing.majority(&step.before)).any(|it| {
        let is_own = !it.is(Element::NoMajority) && it.side() == step.side;
        is_own && it.square_set().contains(step.from()) && (it.square_set() & old).is_empty()
    });
    new.count() > old.count() || is_of_majority
}

#[cfg(test)]
mod tests {
    use super::{Idea::*, *};

    const CARLSBAD: &str = "r1bqr1k1/pp1nbppp/2p2n2/3p2B1/3P4/2NBPN2/PPQ2PPP/R4RK1 w";
    const GAMBIT: &str = "rnbqkb1r/ppp2ppp/4pn2/3p4/2PP4/2N5/PP2PPPP/R1BQKBNR w KQkq";
    const ROOKS: &str = "r4rk1/pp3ppp/8/8/8/8/PPP2PPP/R2R2K1 w";

    fn begun(idea: Idea, fen: &str, region: Bitboard) -> Vec<String> {
        let position: Position = fen.parse().unwrap();
        idea.first_moves(&position, region).into_iter().map(|mv| position.san(mv)).collect()
    }

    #[test]
    fn an_idea_is_begun_by_its_own_moves_and_not_by_their_neighbours() {
        let cases = [
            (Fianchetto, GAMBIT, "g3", "g4"),
            (MinorityAttack, CARLSBAD, "Rab1", "Rac1"),
            (PawnStorm, CARLSBAD, "h4", "b4"),
            (RookLift, ROOKS, "Rd3", "Rd2"),
            (DoubleRooks, ROOKS, "Rd2", "Rac1"),
            (Luft, ROOKS, "h3", "a3"),
            (Tension, GAMBIT, "cxd5", "Nxd5"),
            (OpenCentre, GAMBIT, "e4", "e3"),
            (CloseCentre, GAMBIT, "c5", "e4"),
            (WingPlay, CARLSBAD, "b4", "b3"),
            (KingWalk, ROOKS, "Kf1", "Kh1"),
            (Sacrifice, CARLSBAD, "Bxh7+", "Bxf6"),
            (Space, GAMBIT, "c5", "a3"),
            (PassedPawn, ROOKS, "c4", "h4"),
        ];
        for (idea, fen, hit, miss) in cases {
            let moves = begun(idea, fen, Bitboard::ALL);
            assert!(moves.iter().any(|it| it == hit) && moves.iter().all(|it| it != miss), "{idea:?}: {moves:?}");
        }
    }

    #[test]
    fn an_idea_needs_its_position_and_keeps_to_its_wing() {
        for (idea, fen) in [(MinorityAttack, GAMBIT), (Fianchetto, CARLSBAD), (PawnStorm, GAMBIT), (Tension, ROOKS)] {
            assert!(begun(idea, fen, Bitboard::ALL).is_empty(), "{idea:?}");
        }
        assert_eq!(begun(Fianchetto, GAMBIT, files(0..=3)), ["b3"]);
        assert_eq!(begun(KingWalk, "7k/8/8/8/8/8/P7/4K3 w", files(0..=3)), ["Kd1", "Kd2"]);
    }
}
