//! Finding the cues of each move in a position.

use super::cues::{Cue, Cues, EXCHANGE, FREEDOM, IMPROVEMENT, LOSS, MEN, RANK, STAKE, STANDING};
use crate::chess::{Bitboard, Color, Game, Move, Position, Role, Square, attacks};
use crate::engine::exchange::{see, worth};
use crate::engine::geometry::{ahead, beside, distance, files_from_edge, rank_for};
use crate::engine::search::Glance;
use crate::engine::{Engine, Score, evaluate};

/// A move that loses this much has a refutation worth describing.
const REFUTED: i32 = 100;

/// Every legal move of the game's position, with its cues.
pub fn moves_with_cues(engine: &mut Engine, game: &Game) -> Vec<(Move, Cues)> {
    let earlier = game.hashes_before(game.moves().len());
    let glances = engine.glance(game.position(), &earlier);
    let scene = Scene::new(game, &earlier, &glances);
    glances.iter().map(|glance| (glance.mv, scene.cues(glance))).collect()
}

/// What is the same for all the moves of a position.
struct Scene<'a> {
    position: &'a Position,
    us: Color,
    earlier: &'a [u64],
    glances: &'a [Glance],
    /// Where the opponent's last move ended.
    last_square: Option<Square>,
    after_capture: bool,
    /// Our men that could be won.
    loose: Bitboard,
    threatened: i32,
    standing: Score,
    best_at_once: Score,
    best_after_reply: Score,
}

impl<'a> Scene<'a> {
    fn new(game: &'a Game, earlier: &'a [u64], glances: &'a [Glance]) -> Self {
        let (position, last) = (game.position(), game.plies().next_back());
        let threats: Vec<_> = position.pass().iter().flat_map(winning_captures).collect();
        Self {
            position,
            us: position.turn(),
            earlier,
            glances,
            last_square: last.map(|(_, mv)| mv.destination()),
            after_capture: last.is_some_and(|(before, mv)| before.victim(mv).is_some()),
            loose: threats.iter().map(|&(square, _)| square).collect(),
            threatened: threats.iter().map(|&(_, gain)| gain).max().unwrap_or(0),
            standing: evaluate(position),
            best_at_once: glances.iter().map(|glance| glance.at_once).max().unwrap_or_default(),
            best_after_reply: glances.iter().map(|glance| glance.after_reply).max().unwrap_or_default(),
        }
    }

    fn cues(&self, glance: &Glance) -> Cues {
        let (mut cues, after) = (Cues::default(), self.position.play(glance.mv));
        self.setting(&mut cues);
        self.path(glance.mv, &after, &mut cues);
        self.attack(glance.mv, &after, &mut cues);
        self.defence(glance.mv, &after, &mut cues);
        self.outcome(glance, &after, &mut cues);
        cues
    }

    fn setting(&self, cues: &mut Cues) {
        cues.add_band(Cue::Men, &MEN, self.position.occupied().count() as i32);
        cues.add_band(Cue::Standing, &STANDING, self.best_at_once.centipawns());
        cues.add_if(Cue::InCheck, 0, self.position.is_check());
        cues.add_if(Cue::AfterCapture, 0, self.after_capture);
        cues.add_band(Cue::Threatened, &STAKE, self.threatened);
    }

    fn path(&self, mv: Move, after: &Position, cues: &mut Cues) {
        let (position, us, from, to) = (self.position, self.us, mv.from(), mv.destination());
        let role = position.mover(mv);
        let place = |square| 32 * role.index() + 4 * rank_for(us, square) + files_from_edge(square);
        cues.add(Cue::Mover, role.index());
        cues.add(Cue::Origin, place(from));
        cues.add(Cue::Destination, place(to));
        cues.add(Cue::Advance, (rank_for(us, to) + 2).saturating_sub(rank_for(us, from)).min(5));
        cues.add(Cue::Length, distance(from, to));
        cues.add_if(Cue::Castles, usize::from(mv.to() < from), mv.is_castle());
        cues.add_if(Cue::Promotes, usize::from(mv.promotion() != Some(Role::Queen)), mv.promotion().is_some());

        let path = ahead(us, to.bitboard());
        let is_passed = ((path | beside(path)) & after.pieces(!us, Role::Pawn)).is_empty();
        let is_open = (Bitboard::file(to.file()) & after.pieces(us, Role::Pawn)).is_empty();
        cues.add_if(Cue::PushesPassedPawn, 0, role == Role::Pawn && is_passed);
        cues.add_if(Cue::TakesOpenFile, 0, role == Role::Rook && is_open && from.file() != to.file());
        let reach =
            |position: &Position, square| (position.attacks_from(square) & !position.by_color(us)).count() as i32;
        cues.add_band(Cue::Freedom, &FREEDOM, reach(after, to) - reach(position, from));
        cues.add(Cue::FromOwnKing, distance(from, position.king(us)));
        cues.add(Cue::ToEnemyKing, distance(to, position.king(!us)));
    }

    fn attack(&self, mv: Move, after: &Position, cues: &mut Cues) {
        let (position, them, to) = (self.position, !self.us, mv.destination());
        if let Some(victim) = position.victim(mv) {
            cues.add(Cue::Captures, victim.index());
            cues.add_if(
                Cue::TakesLastMover,
                usize::from(self.after_capture),
                self.last_square == Some(mv.victim_square()),
            );
        }
        cues.add_band(Cue::Exchange, &EXCHANGE, see(position, mv));
        cues.add_if(Cue::Checks, usize::from(after.is_checkmate()), after.is_check());

        let reach = after.attacks_from(to);
        let targets = reach & !position.attacks_from(mv.from()) & after.by_color(them).without(after.king(them));
        for role in Role::ALL {
            cues.add_if(Cue::Attacks, role.index(), (targets & after.by_role(role)).any());
        }
        let is_dearer = |square| after.role_at(square).is_some_and(|role| worth(role) > worth(position.mover(mv)));
        let prey =
            targets.filter(|square| is_dearer(square) || after.attackers(square, them, after.occupied()).is_empty());
        cues.add_if(Cue::Threatens, usize::from(prey.several()), prey.any());
        cues.add_if(Cue::BearsOnKing, 0, (reach & attacks::king(after.king(them))).any());
        let behind = |piece| attacks::of(piece, to, after.occupied() & !targets) & !reach;
        let royals = after.pieces(them, Role::King) | after.pieces(them, Role::Queen);
        cues.add_if(Cue::Pins, 0, after.piece_at(to).is_some_and(|piece| (behind(piece) & royals).any()));
    }

    fn defence(&self, mv: Move, after: &Position, cues: &mut Cues) {
        let (position, us, from, to) = (self.position, self.us, mv.from(), mv.destination());
        let pursuers = position.attackers(from, !us, position.occupied());
        if let Some(last) = self.last_square {
            cues.add(Cue::ToLastMove, distance(to, last));
            cues.add_if(Cue::AttacksLastMover, 0, after.attacks_from(to).contains(last));
            cues.add_if(Cue::Flees, 2, pursuers.contains(last));
        }
        cues.add_if(Cue::Flees, usize::from(self.loose.contains(from)), pursuers.any());
        cues.add_if(Cue::Defends, 0, (after.attacks_from(to) & self.loose.without(from)).any());

        let attackers = after.attackers(to, !us, after.occupied());
        if let Some(cheapest) = attackers.into_iter().filter_map(|square| after.role_at(square)).min() {
            let is_guarded = after.attackers(to, us, after.occupied()).any();
            cues.add(Cue::LandsUnderAttack, cheapest.index() + 6 * usize::from(is_guarded));
        }
        let elsewhere = winning_captures(after).filter(|&(square, _)| square != to);
        cues.add_band(Cue::LeavesLoose, &STAKE, elsewhere.map(|(_, gain)| gain).max().unwrap_or(0));
        cues.add_if(Cue::Repeats, 0, self.earlier.contains(&after.hash()));
    }

    fn outcome(&self, glance: &Glance, after: &Position, cues: &mut Cues) {
        if self.position.victim(glance.mv).is_none() {
            cues.add_band(Cue::Improves, &IMPROVEMENT, -evaluate(after).centipawns() - self.standing.centipawns());
        }
        let loss = self.best_after_reply.centipawns() - glance.after_reply.centipawns();
        let better_moves = self.glances.iter().filter(|other| other.after_reply > glance.after_reply).count();
        cues.add_band(Cue::LossAtOnce, &LOSS, self.best_at_once.centipawns() - glance.at_once.centipawns());
        cues.add_band(Cue::LossAfterReply, &LOSS, loss);
        cues.add_band(Cue::RankAfterReply, &RANK, better_moves as i32);

        let Some(reply) = glance.reply.filter(|_| loss >= REFUTED) else { return };
        let kind = match after.victim(reply) {
            Some(_) => usize::from(reply.to() != glance.mv.destination()),
            None => 2 + usize::from(!after.play(reply).is_check()),
        };
        cues.add(Cue::Refutation, kind);
        cues.add_if(Cue::Refutation, 4, distance(reply.from(), reply.to()) >= 4);
        cues.add_if(Cue::Refutation, 5, rank_for(!self.us, reply.to()) < rank_for(!self.us, reply.from()));
    }
}

/// The squares on which the side to move can win material, and how much.
fn winning_captures(position: &Position) -> impl Iterator<Item = (Square, i32)> {
    position.noisy_moves().into_iter().map(|mv| (mv.to(), see(position, mv))).filter(|&(_, gain)| gain > 0)
}
