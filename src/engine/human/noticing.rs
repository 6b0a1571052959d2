//! What is seen of a position and its moves without calculating.

use super::cues::{Cue, Cues, EXCHANGE, FREEDOM, IMPROVEMENT, MEN, Options, STAKE, STANDING, Setting};
use crate::chess::{Bitboard, Color, Game, Move, Position, Role, Square, attacks};
use crate::engine::Engine;
use crate::engine::exchange::{see, worth};
use crate::engine::geometry::{ahead, beside, distance, rank_for};

/// A game so far: one more position than moves.
#[derive(Clone, Copy)]
pub struct Past<'a> {
    pub positions: &'a [Position],
    pub moves: &'a [Move],
}

impl<'a> Past<'a> {
    pub(super) fn of(game: &'a Game) -> Self {
        Self { positions: game.positions(), moves: game.moves() }
    }

    pub(super) fn now(self) -> &'a Position {
        &self.positions[self.moves.len()]
    }

    /// The hashes of the positions that could still be repeated, oldest first.
    pub(super) fn earlier(self) -> Vec<u64> {
        let now = self.moves.len();
        self.positions[now.saturating_sub(self.now().halfmove_clock() as usize)..now]
            .iter()
            .map(Position::hash)
            .collect()
    }

    /// The move made so many plies ago, and the position that it was made in.
    fn back(self, plies: usize) -> Option<(&'a Position, Move)> {
        self.moves.len().checked_sub(plies).map(|ply| (&self.positions[ply], self.moves[ply]))
    }
}

pub fn first_sight(engine: &mut Engine, past: Past) -> Options {
    let (position, evaluator) = (past.now(), engine.evaluator());
    let scene = Scene::new(past, evaluator.value(position));
    let cues = |mv| {
        let (mut cues, after) = (Cues::default(), position.play(mv));
        scene.path(mv, &after, &mut cues);
        scene.attack(mv, &after, &mut cues);
        scene.sequel(mv, &after, &mut cues);
        scene.defence(mv, &after, &mut cues);
        cues.add_band(Cue::Improves, &IMPROVEMENT, -evaluator.value(&after) - scene.standing);
        cues
    };
    Options { setting: scene.setting(), moves: position.legal_moves().into_iter().map(cues).collect() }
}

/// What is the same for all the moves of a position.
struct Scene<'a> {
    past: Past<'a>,
    position: &'a Position,
    us: Color,
    earlier: Vec<u64>,
    /// Where the opponent's last move ended.
    last_square: Option<Square>,
    after_capture: bool,
    /// Our men that could be won.
    loose: Bitboard,
    threatened: i32,
    offered: i32,
    /// The squares that we attack.
    control: Bitboard,
    standing: i32,
}

impl<'a> Scene<'a> {
    fn new(past: Past<'a>, standing: i32) -> Self {
        let (position, last) = (past.now(), past.back(1));
        let threats: Vec<_> = position.pass().iter().flat_map(winning_captures).collect();
        let own = position.by_color(position.turn()).into_iter();
        Self {
            past,
            position,
            us: position.turn(),
            earlier: past.earlier(),
            last_square: last.map(|(_, mv)| mv.destination()),
            after_capture: last.is_some_and(|(before, mv)| before.victim(mv).is_some()),
            loose: threats.iter().map(|&(square, _)| square).collect(),
            threatened: greatest(threats.into_iter()),
            offered: greatest(winning_captures(position)),
            control: own.fold(Bitboard::EMPTY, |control, square| control | position.attacks_from(square)),
            standing,
        }
    }

    fn seen(&self, square: Square) -> usize {
        square.index() ^ self.us.pick(0, 56)
    }

    fn setting(&self) -> Cues {
        let (position, mut cues) = (self.position, Cues::default());
        for (square, piece) in position.occupied().into_iter().filter_map(|it| Some((it, position.piece_at(it)?))) {
            let kind = 6 * usize::from(piece.color != self.us) + piece.role.index();
            cues.add(Setting::Man, 64 * kind + self.seen(square));
            cues.add_if(Setting::Loose, piece.role.index(), self.loose.contains(square));
        }
        if let Some((before, mv)) = self.past.back(1) {
            cues.add(Setting::LastOrigin, self.seen(mv.from()));
            cues.add(Setting::LastDestination, 64 * before.mover(mv).index() + self.seen(mv.destination()));
            before.victim(mv).inspect(|victim| cues.add(Setting::AfterCapture, victim.index()));
        }
        if let Some((before, mv)) = self.past.back(2) {
            cues.add(Setting::OwnLastDestination, self.seen(mv.destination()));
            cues.add(Setting::OwnLastMover, before.mover(mv).index());
            before.victim(mv).inspect(|victim| cues.add(Setting::AfterCapture, 5 + victim.index()));
        }
        cues.add_band(Setting::Men, &MEN, position.occupied().count() as i32);
        cues.add_band(Setting::Standing, &STANDING, self.standing);
        cues.add_band(Setting::Threatened, &STAKE, self.threatened);
        cues.add_band(Setting::Offered, &STAKE, self.offered);
        cues.add_if(Setting::InCheck, 0, position.is_check());
        cues.add_if(Setting::MayCastle, 0, (position.castling_rooks() & position.by_color(self.us)).any());
        cues.add_if(Setting::IsBlack, 0, self.us == Color::Black);
        cues
    }

    fn path(&self, mv: Move, after: &Position, cues: &mut Cues) {
        let (position, us, from, to) = (self.position, self.us, mv.from(), mv.destination());
        let role = position.mover(mv);
        cues.add(Cue::Mover, role.index());
        cues.add(Cue::Origin, 64 * role.index() + self.seen(from));
        cues.add(Cue::Destination, 64 * role.index() + self.seen(to));
        cues.add(Cue::Advance, 6 * role.index() + (rank_for(us, to) + 2).saturating_sub(rank_for(us, from)).min(5));
        cues.add(Cue::Length, distance(from, to));
        cues.add_if(Cue::Castles, usize::from(mv.to() < from), mv.is_castle());
        cues.add_if(Cue::Promotes, usize::from(mv.promotion() != Some(Role::Queen)), mv.promotion().is_some());

        let path = ahead(us, to.bitboard());
        let is_passed = ((path | beside(path)) & after.pieces(!us, Role::Pawn)).is_empty();
        let is_open = |color| (Bitboard::file(to.file()) & after.pieces(color, Role::Pawn)).is_empty();
        cues.add_if(Cue::PushesPassedPawn, 0, role == Role::Pawn && is_passed);
        let takes_file = role == Role::Rook && is_open(us) && from.file() != to.file();
        cues.add_if(Cue::TakesOpenFile, usize::from(is_open(!us)), takes_file);
        let reach =
            |position: &Position, square| (position.attacks_from(square) & !position.by_color(us)).count() as i32;
        cues.add_band(Cue::Freedom, &FREEDOM, reach(after, to) - reach(position, from));
        cues.add(Cue::FromOwnKing, distance(from, position.king(us)));
        cues.add(Cue::ToEnemyKing, 8 * role.index() + distance(to, position.king(!us)));
    }

    fn attack(&self, mv: Move, after: &Position, cues: &mut Cues) {
        let (position, them, to, mover) = (self.position, !self.us, mv.destination(), self.position.mover(mv));
        if let Some(victim) = position.victim(mv) {
            cues.add(Cue::Captures, 5 * mover.index() + victim.index());
            let is_last_mover = self.last_square == Some(mv.victim_square());
            cues.add_if(Cue::TakesLastMover, usize::from(self.after_capture), is_last_mover);
        }
        cues.add_band(Cue::Exchange, &EXCHANGE, see(position, mv));
        if after.is_check() {
            cues.add(Cue::Checks, if after.is_checkmate() { 6 } else { mover.index() });
        }

        let (reach, enemies) = (after.attacks_from(to), after.by_color(them).without(after.king(them)));
        let fresh = reach & !position.attacks_from(mv.from());
        let targets = fresh & enemies;
        targets.into_iter().filter_map(|square| after.role_at(square)).for_each(|role| {
            cues.add(Cue::Attacks, 5 * mover.index() + role.index());
        });
        let is_dearer = |square| after.role_at(square).is_some_and(|role| worth(role) > worth(mover));
        let prey =
            targets.filter(|square| is_dearer(square) || after.attackers(square, them, after.occupied()).is_empty());
        cues.add_if(Cue::Threatens, usize::from(prey.several()), prey.any());
        cues.add_if(Cue::PilesUp, 0, (targets & self.control).any());
        let near_king = fresh & attacks::king(after.king(them));
        cues.add_if(Cue::BearsOnKing, usize::from((near_king & self.control).any()), near_king.any());
        let behind = |piece| attacks::of(piece, to, after.occupied() & !targets) & !reach;
        let royals = after.pieces(them, Role::King) | after.pieces(them, Role::Queen);
        cues.add_if(Cue::Pins, 0, after.piece_at(to).is_some_and(|piece| (behind(piece) & royals).any()));

        let guards = position.attackers(mv.from(), self.us, position.occupied()).into_iter();
        let opened =
            guards.fold(Bitboard::EMPTY, |all, it| all | (after.attacks_from(it) & !position.attacks_from(it)));
        let uncovered = opened & enemies;
        cues.add_if(Cue::Uncovers, usize::from((uncovered & !after.by_role(Role::Pawn)).any()), opened.any());
        if let Some(passed) = after.pass().filter(|_| (targets | uncovered).any()) {
            let stake = greatest(winning_captures(&passed));
            if stake > self.offered {
                cues.add_band(Cue::RaisesStake, &STAKE, stake);
            }
        }
    }

    /// How it answers the last move, and follows our own.
    fn sequel(&self, mv: Move, after: &Position, cues: &mut Cues) {
        let (position, from, to) = (self.position, mv.from(), mv.destination());
        if let Some(last) = self.last_square {
            let pressed = position.attacks_from(last) & position.by_color(self.us);
            cues.add(Cue::ToLastMove, distance(to, last));
            cues.add(Cue::FromLastMove, distance(from, last));
            cues.add_if(Cue::AttacksLastMover, 0, after.attacks_from(to).contains(last));
            cues.add_if(Cue::Flees, 2, pressed.contains(from));
            cues.add_if(Cue::Defends, 1, (after.attacks_from(to) & pressed.without(from)).any());
            cues.add_if(
                Cue::Blocks,
                0,
                pressed.without(from).into_iter().any(|it| attacks::between(last, it).contains(to)),
            );
        }
        if let Some((_, own)) = self.past.back(2) {
            let made_way = attacks::between(from, to) | to.bitboard();
            cues.add(Cue::ToOwnLastMove, distance(to, own.destination()));
            cues.add_if(Cue::FollowsUp, usize::from(to == own.from()), from == own.destination());
            cues.add_if(Cue::FollowsUp, 3, from != own.destination() && made_way.contains(own.from()));
        }
        cues.add_if(Cue::FollowsUp, 2, self.past.back(4).is_some_and(|(_, own)| own.destination() == from));
        cues.add_if(Cue::Repeats, 0, self.earlier.contains(&after.hash()));
    }

    fn defence(&self, mv: Move, after: &Position, cues: &mut Cues) {
        let (position, us, from, to) = (self.position, self.us, mv.from(), mv.destination());
        let pursuers = position.attackers(from, !us, position.occupied());
        cues.add_if(Cue::Flees, usize::from(self.loose.contains(from)), pursuers.any());
        cues.add_if(Cue::Defends, 0, (after.attacks_from(to) & self.loose.without(from)).any());

        let [guards, attackers] = [us, !us].map(|color| after.attackers(to, color, after.occupied()));
        let support = usize::from(guards.any()) + usize::from(guards.several());
        cues.add(Cue::Support, 3 * usize::from(position.mover(mv) != Role::Pawn) + support);
        if let Some((role, square)) = attackers.into_iter().filter_map(|it| Some((after.role_at(it)?, it))).min() {
            cues.add(Cue::LandsUnderAttack, role.index() + 6 * usize::from(guards.any()));
            cues.add_if(Cue::DistantAttacker, 0, distance(square, to) >= 3);
        }
        cues.add_band(Cue::LeavesLoose, &STAKE, greatest(winning_captures(after).filter(|&(square, _)| square != to)));
    }
}

/// The squares on which the side to move can win material, and how much.
fn winning_captures(position: &Position) -> impl Iterator<Item = (Square, i32)> {
    position.noisy_moves().into_iter().map(|mv| (mv.to(), see(position, mv))).filter(|&(_, gain)| gain > 0)
}

fn greatest(captures: impl Iterator<Item = (Square, i32)>) -> i32 {
    captures.map(|(_, gain)| gain).max().unwrap_or(0)
}
