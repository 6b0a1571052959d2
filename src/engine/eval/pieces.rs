//! Knights, bishops, rooks and queens: what they are worth, where they stand and where they can go.

use super::control::Control;
use super::feature::Feature;
use super::pawns::Structure;
use super::tally::Tally;
use crate::chess::{Bitboard, Color, Position, Role, Square, attacks};
use crate::engine::geometry::{CENTRAL_FILES, CENTRE, ahead, distance, files_from_edge, rank_for, ranks, same_shade};

/// A square's place in a placement row. The board is folded down the middle, which halves what has to be fitted.
pub(super) fn square_index(color: Color, square: Square) -> usize {
    4 * rank_for(color, square) + files_from_edge(square)
}

#[inline(always)]
pub(super) fn count(
    position: &Position,
    structure: &Structure,
    color: Color,
    [white, black]: &mut [Control; 2],
    tally: &mut impl Tally,
) {
    let (control, theirs) = if color == Color::White { (white, &*black) } else { (black, &*white) };
    let pawns = position.pieces(color, Role::Pawn);
    let blocked_pawns = pawns & position.occupied().forward(!color);
    let fixed = blocked_pawns | (pawns & ranks(color, 1, 1)) | position.pieces(color, Role::King);
    let mut side = Side {
        position,
        structure,
        color,
        pawns,
        blocked_pawns,
        spare_pawns: pawns.count() as i32 - 5,
        safe: !(fixed | theirs.by(Role::Pawn)),
        enemy_zone: theirs.king_zone,
        control,
        tally,
    };
    side.knights();
    side.bishops();
    side.rooks();
    side.queens();
    side.space(theirs.by(Role::Pawn));
}

struct Side<'a, T> {
    position: &'a Position,
    structure: &'a Structure,
    color: Color,
    pawns: Bitboard,
    blocked_pawns: Bitboard,
    spare_pawns: i32,
    /// The squares that count as mobility.
    safe: Bitboard,
    enemy_zone: Bitboard,
    control: &'a mut Control,
    tally: &'a mut T,
}

impl<T: Tally> Side<'_, T> {
    #[inline(always)]
    fn knights(&mut self) {
        let (color, knights) = (self.color, self.own(Role::Knight));
        let free_outposts = self.structure.outposts(color) & !self.position.by_color(color);
        for square in knights {
            let reach = attacks::knight(square);
            self.piece(Role::Knight, square, reach, Feature::KnightSquare, Feature::KnightMobility);
            self.minor(0, square);
            self.tally.add_if(color, Feature::Outpost, 2, (reach & free_outposts).any());
        }
        self.tally.add_if(color, Feature::Redundancy, 0, knights.several());
    }

    #[inline(always)]
    fn bishops(&mut self) {
        let (color, bishops) = (self.color, self.own(Role::Bishop));
        let obstacles = self.position.occupied() ^ self.position.by_role(Role::Queen);
        for square in bishops {
            let reach = attacks::bishop(square, obstacles);
            self.piece(Role::Bishop, square, reach, Feature::BishopSquare, Feature::BishopMobility);
            self.minor(1, square);
            let shade = same_shade(square);
            self.tally.add_each(color, Feature::BishopPawns, 0, self.pawns & shade);
            self.tally.add_each(color, Feature::BishopPawns, 1, self.blocked_pawns & shade & CENTRAL_FILES);
            let past_pieces = attacks::bishop(square, self.position.by_role(Role::Pawn));
            self.tally.add_if(color, Feature::LongDiagonal, 0, (past_pieces & CENTRE).several());
        }
        self.tally.add_if(color, Feature::BishopPair, 0, bishops.several());
    }

    #[inline(always)]
    fn rooks(&mut self) {
        let (color, rooks) = (self.color, self.own(Role::Rook));
        let obstacles = self.position.occupied() ^ self.position.by_role(Role::Queen) ^ rooks;
        for square in rooks {
            let reach = attacks::rook(square, obstacles);
            self.piece(Role::Rook, square, reach, Feature::RookSquare, Feature::RookMobility);
            let open = usize::from(!self.structure.files(!color).contains(square));
            self.tally.add_if(color, Feature::RookFile, open, !self.structure.files(color).contains(square));
        }
        self.tally.add_if(color, Feature::Redundancy, 1, rooks.several());
    }

    #[inline(always)]
    fn queens(&mut self) {
        for square in self.own(Role::Queen) {
            let reach = attacks::queen(square, self.position.occupied());
            self.piece(Role::Queen, square, reach, Feature::QueenSquare, Feature::QueenMobility);
        }
    }

    #[inline(always)]
    fn space(&mut self, denied: Bitboard) {
        let color = self.color;
        let room = ahead(!color, self.pawns) & CENTRAL_FILES & ranks(color, 1, 4) & !denied;
        let pieces = (self.position.by_color(color) ^ self.pawns).count() as i32 - 1;
        self.tally.add(color, Feature::Space, 0, room.count() as i32 * pieces / 4);
    }

    #[inline(always)]
    fn piece(&mut self, role: Role, square: Square, reach: Bitboard, placement: Feature, mobility: Feature) {
        let (color, kind) = (self.color, role.index() - Role::Knight.index());
        self.control.include(role, reach);
        self.tally.add(color, Feature::Material, role.index(), 1);
        self.tally.add(color, Feature::PieceWithPawns, kind, self.spare_pawns);
        self.tally.add(color, placement, square_index(color, square), 1);
        self.tally.add(color, mobility, (reach & self.safe).count() as usize, 1);
        let near_king = reach & self.enemy_zone;
        if near_king.any() {
            self.tally.add(!color, Feature::DangerAttacker, kind, 1);
            self.tally.add_each(!color, Feature::DangerAttacks, 0, near_king);
        }
    }

    #[inline(always)]
    fn minor(&mut self, kind: usize, square: Square) {
        let color = self.color;
        let shielded = self.position.by_role(Role::Pawn).forward(!color);
        self.tally.add_if(color, Feature::MinorBehindPawn, 0, shielded.contains(square));
        self.tally.add_if(color, Feature::Outpost, kind, self.structure.outposts(color).contains(square));
        self.tally.add(color, Feature::GuardDistance, kind, distance(square, self.position.king(color)) as i32);
    }

    fn own(&self, role: Role) -> Bitboard {
        self.position.pieces(self.color, role)
    }
}
