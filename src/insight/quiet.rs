//! The positional reasons that most moves have.

use super::board::{attackers, sliders, with_turn};
use super::contrast::prepares;
use super::pawn_play::PAWN_PLAY;
use super::posts::POSTS;
use super::step::{Predicate, Step};
use super::structure::*;
use super::trading::offers_trade;
use super::{Fact, Kind};
use crate::chess::{Bitboard, Position, Role, Square, attacks};

const PIECE_REASONS: [Predicate; 12] = [
    development,
    prepares_castling,
    long_diagonal,
    centralisation,
    battery,
    connects_rooks,
    with_passer,
    confines,
    king_attack,
    manoeuvre,
    activity,
    protects,
];
const PAWN_REASONS: [Predicate; 6] = [centre, passed_pawn, opens_bishop, pawn_chain, keeps_out, luft];
const KING_REASONS: [Predicate; 8] =
    [opposition, active_king, king_hunts, king_safety, sidesteps, leaves_back_rank, with_passer, protects];
const ANY_REASONS: [Predicate; 5] = [offers_trade, centre_control, prepares_push, prepares, covers];

pub(super) fn quiet_facts(step: &Step) -> Vec<Fact> {
    let own: [&[Predicate]; 2] = match step.role {
        _ if step.mv.is_castle() => return step.facts(&[connects_rooks]),
        _ if step.mv.promotion().is_some() => return Vec::new(),
        // A piece that is about to be taken back achieves nothing by standing where it does.
        _ if step.victim().is_some() && step.rest.first().is_some_and(|reply| reply.to() == step.to()) => {
            return Vec::new();
        }
        Role::Pawn => [&PAWN_REASONS, &PAWN_PLAY],
        Role::King => [&KING_REASONS, &[]],
        _ => [&PIECE_REASONS, &POSTS],
    };
    step.facts(&[own[0], own[1], &ANY_REASONS].concat())
}

fn development(step: &Step) -> Option<Fact> {
    let leaves_home = undeveloped(&step.before, step.side).contains(&step.from());
    step.fact_if(leaves_home && step.to().rank_for(step.side) > 0, Kind::Development)
}

fn prepares_castling(step: &Step) -> Option<Fact> {
    let castles = |position: &Position| {
        with_turn(position, step.side).map(|own| own.legal_moves().into_iter().filter(|mv| mv.is_castle()).count())
    };
    step.fact_if(
        !step.before.is_check() && castles(&step.before) == Some(0) && castles(&step.after)? > 0,
        Kind::PreparesCastling,
    )
}

fn long_diagonal(step: &Step) -> Option<Fact> {
    let is_fianchetto = step.to().rank_for(step.side) == 1 && [1, 6].contains(&step.to().file());
    let is_new = step.from().rank_for(step.side) == 0 && [2, 5].contains(&step.from().file());
    step.fact_if(step.role == Role::Bishop && is_fianchetto && is_new, Kind::LongDiagonal)
}

fn centralisation(step: &Step) -> Option<Fact> {
    let arrives = CENTRE.contains(step.to()) && !CENTRE.contains(step.from());
    step.fact_if(arrives && step.role != Role::Rook && step.is_safe(), Kind::Centralisation)
}

fn battery(step: &Step) -> Option<Fact> {
    let file = file_of(step.to());
    let partner = (step.new_reach() & file & step.after.pieces(step.side, Role::Rook)).into_iter().next()?;
    let is_heavy = matches!(step.role, Role::Rook | Role::Queen);
    (is_heavy && (pawns(&step.after, step.side) & file).is_empty()).then(|| step.fact(Kind::Battery).on([partner]))
}

fn connects_rooks(step: &Step) -> Option<Fact> {
    let are_connected = |position: &Position| {
        let rooks = position.pieces(step.side, Role::Rook);
        rooks.into_iter().any(|rook| !(position.attacks_from(rook) & rooks).is_empty())
    };
    let connects = !are_connected(&step.before) && are_connected(&step.after);
    step.fact_if(connects && step.role != Role::Rook, Kind::ConnectsRooks)
}

/// Getting in front of an enemy passed pawn, behind anyone's with a rook, or beside one's own with the king.
fn with_passer(step: &Step) -> Option<Fact> {
    let (own, theirs) = (passed_pawns(&step.after, step.side), passed_pawns(&step.after, !step.side));
    let to = step.to();
    let changes_file = step.from().file() != to.file();
    let is_blocked =
        |&&pawn: &&Square| pawn.distance(to) == 1 && (file_of(pawn) & ahead_of(!step.side, pawn)).contains(to);
    let is_chased = |owner, pawn: Square| {
        step.role == Role::Rook && changes_file && (step.reach() & file_of(to) & ahead_of(owner, to)).contains(pawn)
    };
    let is_escorted =
        |&&pawn: &&Square| step.role == Role::King && is_endgame(&step.after) && step.new_reach().contains(pawn);
    let chased = own.iter().find(|&&pawn| is_chased(step.side, pawn));
    let chased = chased.or_else(|| theirs.iter().find(|&&pawn| is_chased(!step.side, pawn)));
    let found = [
        (Kind::Blockade, theirs.iter().find(is_blocked)),
        (Kind::BehindPasser, chased),
        (Kind::EscortsPasser, own.iter().find(is_escorted)),
    ];
    found.into_iter().find_map(|(kind, pawn)| Some(step.fact(kind).on([*pawn?])))
}

/// How many squares the enemy king could wander to if nothing else moved.
fn kings_room(position: &Position, step: &Step) -> usize {
    let king = position.king(!step.side);
    let without_king = position.occupied() ^ king.bitboard();
    let mut room = vec![king];
    let mut visited = 0;
    while let Some(&square) = room.get(visited) {
        visited += 1;
        for next in attacks::king(square) & !without_king {
            if !room.contains(&next) && position.attackers(next, step.side, without_king).is_empty() {
                room.push(next);
            }
        }
    }
    room.len()
}

fn confines(step: &Step) -> Option<Fact> {
    let is_hunt = officers(&step.after, !step.side).is_empty() && step.after.material_lead(step.side) >= 3;
    step.fact_if(is_hunt && kings_room(&step.after, step) < kings_room(&step.before, step), Kind::Confines)
}

fn king_attack(step: &Step) -> Option<Fact> {
    let king = step.after.king(!step.side);
    let zone = attacks::king(king);
    let aimed_at = step.reach() & zone;
    let besiegers = officers(&step.after, step.side).filter(|piece| (step.after.attacks_from(piece) & zone).any());
    let is_more = aimed_at.count() > (step.before.attacks_from(step.from()) & zone).count();
    let is_serious =
        besiegers.several() || step.role == Role::Queen && aimed_at.several() && step.to().distance(king) <= 3;
    let is_attack = has_queen(&step.after, step.side) && !is_endgame(&step.after) && !step.after.is_check();
    (is_attack && is_more && is_serious && step.is_safe()).then(|| step.fact(Kind::KingAttack).on(aimed_at))
}

fn manoeuvre(step: &Step) -> Option<Fact> {
    let [reply, next, ..] = *step.rest else { return None };
    let then = step.after.play(reply);
    let is_unforced = !then.attacks_from(reply.to()).contains(step.to()) && then.victim(next).is_none();
    let goes_on = next.from() == step.to() && next.to().rank_for(step.side) > step.to().rank_for(step.side);
    let is_slow = matches!(step.role, Role::Knight | Role::Bishop) && next.to() != step.from();
    (is_slow && goes_on && is_unforced).then(|| step.fact(Kind::Manoeuvre).on([next.to()]))
}

fn activity(step: &Step) -> Option<Fact> {
    step.fact_if(mobility(&step.after, step.to()) >= mobility(&step.before, step.from()) + 2, Kind::Activity)
}

fn protects(step: &Step) -> Option<Fact> {
    let wards = step.new_reach() & step.after.by_color(step.side) & !step.after.by_role(Role::King);
    let is_loose = |&ward: &Square| attackers(&step.before, ward, step.side).is_empty();
    let ward = wards.into_iter().filter(is_loose).max_by_key(|&ward| ward.rank_for(step.side))?;
    Some(step.fact(Kind::Protects).on([ward]))
}

fn centre(step: &Step) -> Option<Fact> {
    let arrives = CENTRE.contains(step.to()) && !CENTRE.contains(step.from());
    step.fact_if(arrives && !is_endgame(&step.after), Kind::Centre)
}

fn passed_pawn(step: &Step) -> Option<Fact> {
    let was_passed = passed_pawns(&step.before, step.side).contains(&step.from());
    let is_passed = passed_pawns(&step.after, step.side).contains(&step.to());
    step.fact_if(is_passed && step.is_safe(), if was_passed { Kind::PassedPawn } else { Kind::CreatesPasser })
}

fn opens_bishop(step: &Step) -> Option<Fact> {
    let is_freed = |&bishop: &Square| {
        let is_fianchetto = [1, 6].contains(&step.from().file()) && bishop.distance(step.from()) == 1;
        let gain = mobility(&step.after, bishop) - mobility(&step.before, bishop);
        gain >= 3 || gain > 0 && is_fianchetto && bishop.rank_for(step.side) == 0
    };
    let bishop = step.after.pieces(step.side, Role::Bishop).into_iter().find(is_freed)?;
    Some(step.fact(Kind::OpensBishop).on([bishop]))
}

fn pawn_chain(step: &Step) -> Option<Fact> {
    let wards = (step.reach() & pawns(&step.after, step.side)).into_iter();
    Some(step.fact(Kind::PawnChain).on([wards.min_by_key(|&pawn| distance_from_centre(pawn))?]))
}

fn keeps_out(step: &Step) -> Option<Fact> {
    let newly_covered = step.reach() & !pawn_cover(&step.before, step.side) & !step.after.occupied();
    let squares = newly_covered.filter(|square| square.rank_for(step.side) <= 3);
    // A knight is a nuisance anywhere in our half; a bishop only where it would attack a piece.
    let prey = officers(&step.after, step.side) | step.after.pieces(step.side, Role::King);
    let is_nuisance =
        |role, square| role == Role::Knight || (attacks::bishop(square, step.after.occupied()) & prey).any();
    [Role::Knight, Role::Bishop].into_iter().find_map(|role| {
        squares.filter(|square| is_nuisance(role, square)).into_iter().find_map(|square| {
            let visitor = (attackers(&step.after, square, !step.side) & step.after.by_role(role)).first()?;
            Some(step.fact(Kind::KeepsOut).on([square, visitor]))
        })
    })
}

fn luft(step: &Step) -> Option<Fact> {
    let king = step.after.king(step.side);
    let exits = attacks::king(king) & ahead_of(step.side, king);
    let was_shut = (exits & !step.before.by_color(step.side)).is_empty();
    let is_at_risk = !step.after.pieces(!step.side, Role::Rook).is_empty() || has_queen(&step.after, !step.side);
    let is_castled = king.rank_for(step.side) == 0 && ![3, 4].contains(&king.file());
    let is_free = exits.contains(step.from()) && attackers(&step.after, step.from(), !step.side).is_empty();
    step.fact_if(is_castled && was_shut && is_at_risk && is_free, Kind::Luft)
}

pub(super) fn opposition(step: &Step) -> Option<Fact> {
    let (own, other) = (step.to(), step.after.king(!step.side));
    let face_each_other = own.distance(other) == 2 && (own.file() == other.file() || own.rank() == other.rank());
    let only_pawns = (officers(&step.after, step.side) | officers(&step.after, !step.side)).is_empty();
    step.fact_if(face_each_other && only_pawns, Kind::Opposition)
}

fn active_king(step: &Step) -> Option<Fact> {
    if officers(&step.after, !step.side).is_empty() && !officers(&step.after, step.side).is_empty() {
        let other = step.after.king(!step.side);
        if step.to().distance(other) < step.from().distance(other) && pawns(&step.after, !step.side).is_empty() {
            return Some(step.fact(Kind::KingHunts).on([other]));
        }
    }
    let is_closer = distance_from_centre(step.to()) < distance_from_centre(step.from());
    let is_safe = !has_queen(&step.after, !step.side) && officers(&step.after, !step.side).count() <= 4;
    step.fact_if(is_closer && is_safe, Kind::ActiveKing)
}

fn king_hunts(step: &Step) -> Option<Fact> {
    let is_nearer = |&pawn: &Square| step.to().distance(pawn) < step.from().distance(pawn);
    let loose = pawns(&step.after, !step.side) & !pawn_cover(&step.after, !step.side);
    let pawn = loose.into_iter().filter(is_nearer).min_by_key(|&pawn| step.to().distance(pawn))?;
    is_endgame(&step.after).then(|| step.fact(Kind::KingHunts).on([pawn]))
}

fn king_safety(step: &Step) -> Option<Fact> {
    let is_further = distance_from_centre(step.to()) > distance_from_centre(step.from());
    let keeps_cover = shelter(&step.after, step.side).len() >= 2;
    step.fact_if(is_further && keeps_cover && !is_endgame(&step.after), Kind::KingSafety)
}

/// The king leaves the line of an enemy piece that has at most one man between itself and a check.
fn sidesteps(step: &Step) -> Option<Fact> {
    let is_aimed = |position: &Position, piece: Square| {
        let king = position.king(step.side);
        let is_in_line =
            position.piece_at(piece).is_some_and(|it| attacks::of(it, piece, king.bitboard()).contains(king));
        let screen = attacks::between(piece, king) & position.occupied();
        is_in_line && !screen.several()
    };
    let is_dodged = |piece| is_aimed(&step.before, piece) && !is_aimed(&step.after, piece);
    let piece = sliders(&step.after, !step.side).filter(is_dodged).first()?;
    (!step.before.is_check()).then(|| step.fact(Kind::Sidesteps).on([piece]))
}

/// An enemy rook or queen has a file to come down, and would have had a check at the end of it.
fn leaves_back_rank(step: &Step) -> Option<Fact> {
    let leaves = step.from().rank_for(step.side) == 0 && step.to().rank_for(step.side) == 1;
    let heavy = step.after.pieces(!step.side, Role::Rook) | step.after.pieces(!step.side, Role::Queen);
    let back_rank = Bitboard::rank(step.from().rank());
    let can_come = heavy.into_iter().any(|piece| (step.after.attacks_from(piece) & back_rank).any());
    step.fact_if(leaves && can_come && !step.before.is_check(), Kind::LeavesBackRank)
}

fn centre_control(step: &Step) -> Option<Fact> {
    let squares = step.new_reach() & CENTRE & !step.after.occupied();
    let matters = !is_endgame(&step.after) && step.role != Role::King && !squares.is_empty();
    matters.then(|| step.fact(Kind::CentreControl).on(squares))
}

fn prepares_push(step: &Step) -> Option<Fact> {
    let [reply, next, ..] = *step.rest else { return None };
    let then = step.after.play(reply);
    let is_push = then.role_at(next.from()) == Some(Role::Pawn) && then.victim(next).is_none();
    let needs_support = !attackers(&step.after, next.to(), !step.side).is_empty();
    (is_push && needs_support && step.new_reach().contains(next.to()))
        .then(|| step.fact(Kind::PreparesPush).on([next.to()]))
}

/// The last resort: the most central square that the piece has begun to watch.
fn covers(step: &Step) -> Option<Fact> {
    let squares = (step.new_reach() & !step.after.occupied()).into_iter();
    let square = squares
        .min_by_key(|&square| (attackers(&step.after, square, !step.side).is_empty(), distance_from_centre(square)))?;
    Some(step.fact(Kind::Covers).on([square]))
}
