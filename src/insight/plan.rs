//! What a side should be aiming for, from the lasting features of the position.

use super::structure::*;
use super::{Fact, Kind, Moment};
use crate::chess::{Bitboard, Color, Position, Role, Square};

/// The aims of `side`, the most pressing first.
pub fn plan(moment: &Moment, side: Color) -> Vec<Fact> {
    let position = moment.position();
    let aim = |kind| Fact::of_position(kind, position, side);
    let aim_if = |holds: bool, kind| holds.then(|| aim(kind));
    let aim_at = |square: Option<Square>, kind| square.map(|square| aim(kind).on([square]));
    let has_heavy_piece = has_queen(position, side) || !position.pieces(side, Role::Rook).is_empty();
    if position.by_color(!side).count() == 1 && has_heavy_piece {
        return vec![aim(Kind::AimMate)];
    }
    let is_endgame = is_endgame(position);
    let at_home = undeveloped(position, side);
    let lead = if position.turn() == side { moment.baseline() } else { position }.material_lead(side);
    let can_trade = !officers(position, side).is_empty() && !officers(position, !side).is_empty();
    let lacks_centre = at_home.len() >= 3 && (pawns(position, side) & CENTRE).is_empty();
    let passer =
        |side| passed_pawns(position, side).first().copied().filter(|&pawn| is_endgame || pawn.rank_for(side) >= 4);
    let aims = [
        aim_if(lacks_centre, Kind::AimCentre),
        aim_if(!at_home.is_empty(), Kind::AimDevelop).map(|fact| fact.on(at_home.iter().copied().take(2))),
        aim_if(!is_endgame && can_still_castle(position, side), Kind::AimCastle),
        aim_if(
            is_endgame && !has_queen(position, !side) && distance_from_centre(position.king(side)) >= 2,
            Kind::AimKing,
        ),
        aim_at(passer(side), Kind::AimPush),
        aim_if(can_trade && lead >= 2, Kind::AimTrade),
        aim_at(passer(!side), Kind::AimStop),
        aim_if(is_king_exposed(position, !side), Kind::AimAttack),
        aim_if(can_trade && lead <= -2, Kind::AimKeepPieces),
        aim_at(file_to_take(position, side), Kind::AimFile),
        aim_at(outpost_to_take(position, side), Kind::AimOutpost),
        aim_at(weak_pawn(position, !side), Kind::AimTarget),
        aim_at(idlest_piece(position, side).filter(|piece| !at_home.contains(piece)), Kind::AimImprove),
    ];
    aims.into_iter().flatten().take(3).collect()
}

/// A square of the most central file that has none of the side's pawns and none of its rooks yet.
fn file_to_take(position: &Position, side: Color) -> Option<Square> {
    let rooks = position.pieces(side, Role::Rook);
    let is_free = |&square: &Square| (file_of(square) & (pawns(position, side) | rooks)).is_empty();
    let files = (0..8).map(|file| Square::new(file, if side == Color::White { 0 } else { 7 })).filter(is_free);
    let best =
        files.min_by_key(|&square| ((file_of(square) & pawns(position, !side)).count(), distance_from_centre(square)));
    best.filter(|_| !rooks.is_empty() && position.by_role(Role::Pawn).count() >= 8)
}

/// An empty outpost within two moves of a knight.
fn outpost_to_take(position: &Position, side: Color) -> Option<Square> {
    let one_move = position
        .pieces(side, Role::Knight)
        .into_iter()
        .fold(Bitboard::EMPTY, |all, knight| all | position.attacks_from(knight));
    let two_moves = one_move.into_iter().fold(one_move, |all, square| all | crate::chess::attacks::knight(square));
    let outposts = (two_moves & !position.occupied()).into_iter().filter(|&square| is_outpost(position, side, square));
    outposts.min_by_key(|&square| distance_from_centre(square))
}

fn weak_pawn(position: &Position, owner: Color) -> Option<Square> {
    isolated_pawns(position, owner).into_iter().min_by_key(|&pawn| distance_from_centre(pawn))
}

/// The piece with the smallest share of the squares that its kind can hope for.
fn idlest_piece(position: &Position, side: Color) -> Option<Square> {
    let share = |&square: &Square| {
        let hoped_for = match position.role_at(square) {
            Some(Role::Knight) => 6,
            Some(Role::Queen) => 12,
            _ => 8,
        };
        100 * mobility(position, square) / hoped_for
    };
    officers(position, side).into_iter().min_by_key(share)
}
