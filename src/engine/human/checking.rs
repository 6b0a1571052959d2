//! What a little calculation shows of each move.

use std::sync::atomic::AtomicBool;

use super::cues::{Cues, EXCHANGE, LOSS, Options, Outcome, RANK, SHARE_PER_MILLE, STANDING, SURPRISE};
use super::noticing::Past;
use crate::chess::{Move, Position};
use crate::engine::exchange::see;
use crate::engine::geometry::{distance, rank_for};
use crate::engine::search::Glance;
use crate::engine::{Engine, Limits};

/// A move that loses this much has a refutation worth describing.
const REFUTED: i32 = 160;
const CALCULATION_NODES: u64 = 1000;

/// `instinct` is the chance of each legal move at first sight.
pub fn second_look(engine: &mut Engine, past: Past, instinct: &[f32]) -> Options {
    let (position, earlier) = (past.now(), past.earlier());
    let glances = engine.glance(position, &earlier);
    let calculated = engine.search(position, &earlier, &Limits::nodes(CALCULATION_NODES), &AtomicBool::new(false));
    let best = |score: fn(&Glance) -> i32| glances.iter().map(score).max().unwrap_or(0);
    let (best_at_once, best_after_reply) = (best(|it| it.at_once.centipawns()), best(|it| it.after_reply.centipawns()));

    let cues = |(glance, &share): (&Glance, &f32)| {
        let (mv, after, mut cues) = (glance.mv, position.play(glance.mv), Cues::default());
        cues.add_band(Outcome::Standing, &STANDING, best_at_once);
        cues.add(Outcome::Mover, position.mover(mv).index());
        cues.add_if(Outcome::Forcing, 0, position.victim(mv).is_some());
        cues.add_if(Outcome::Forcing, 1, after.is_check());
        cues.add_band(Outcome::Exchange, &EXCHANGE, see(position, mv));
        cues.add_band(Outcome::InstinctShare, &SHARE_PER_MILLE, (1000.0 * share) as i32);
        cues.add_band(Outcome::InstinctRank, &RANK, instinct.iter().filter(|&&other| other > share).count() as i32);

        let loss = best_after_reply - glance.after_reply.centipawns();
        let better_moves = glances.iter().filter(|other| other.after_reply > glance.after_reply).count();
        cues.add_band(Outcome::LossAtOnce, &LOSS, best_at_once - glance.at_once.centipawns());
        cues.add_band(Outcome::LossAfterReply, &LOSS, loss);
        cues.add_band(Outcome::RankAfterReply, &RANK, better_moves as i32);
        if let Some(reply) = glance.reply.filter(|_| loss >= REFUTED) {
            describe_refutation(mv, &after, reply, &mut cues);
        }
        if let Some(line) = calculated.lines.first().filter(|line| line.moves[0] == mv) {
            cues.add_band(Outcome::Calculated, &SURPRISE, line.score.centipawns() - best_after_reply);
        }
        cues
    };
    Options { setting: Cues::default(), moves: glances.iter().zip(instinct).map(cues).collect() }
}

fn describe_refutation(mv: Move, after: &Position, reply: Move, cues: &mut Cues) {
    let kind = match after.victim(reply) {
        Some(_) => usize::from(reply.to() != mv.destination()),
        None => 2 + usize::from(!after.play(reply).is_check()),
    };
    cues.add(Outcome::Refutation, kind);
    cues.add_if(Outcome::Refutation, 4, distance(reply.from(), reply.to()) >= 4);
    cues.add_if(Outcome::Refutation, 5, rank_for(after.turn(), reply.to()) < rank_for(after.turn(), reply.from()));
}
