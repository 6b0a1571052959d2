//! What one side's errors have in common.

use std::collections::BTreeMap;

use super::{Review, ReviewedMove};
use crate::chess::Color;
use crate::insight::{Cause, Explanation, Fact, Fault, Kind, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Weakness {
    LeavesPiecesHanging,
    AllowsForks,
    AllowsPins,
    OverlooksReplies,
    AllowsMate,
    AllowsStalemate,
    MissesFreePieces,
    MissesTactics,
    MissesMate,
    ExposesKing,
    DevelopsSlowly,
    PlaysPassively,
    TradesBadly,
    SpoilsPawns,
}

#[derive(Clone, Debug)]
pub struct Habit<'a> {
    pub weakness: Weakness,
    /// The moves that show it, in the order played.
    pub instances: Vec<&'a ReviewedMove>,
}

impl Review {
    /// The weakness that cost a side most: one that came up again if there is one, or else one bad enough alone.
    pub fn habit(&self, color: Color) -> Option<Habit<'_>> {
        let mut by_weakness: BTreeMap<Weakness, Vec<&ReviewedMove>> = BTreeMap::new();
        for error in self.distinct_errors(Some(color)) {
            if let Some(weakness) = error.fault.as_ref().and_then(Weakness::behind) {
                by_weakness.entry(weakness).or_default().push(error);
            }
        }
        let habits = by_weakness.into_iter().map(|(weakness, instances)| Habit { weakness, instances });
        let telling = habits.filter(|habit| Verdict::for_loss(habit.cost()) >= Verdict::Mistake);
        telling.max_by_key(|habit| (habit.instances.len() > 1, habit.cost() as u32))
    }
}

impl Habit<'_> {
    fn cost(&self) -> f64 {
        self.instances.iter().map(|error| error.grade.lost).sum()
    }
}

impl Weakness {
    pub(in crate::insight) fn behind(fault: &Fault) -> Option<Weakness> {
        let reply_is = |kinds| fault.reply.as_ref().is_some_and(|reply| shows(reply, kinds));
        Some(match fault.cause {
            Cause::HangsPiece => Weakness::LeavesPiecesHanging,
            Cause::AllowsMate => Weakness::AllowsMate,
            Cause::AllowsStalemate => Weakness::AllowsStalemate,
            Cause::AllowsTactic if reply_is(&[Kind::Fork]) => Weakness::AllowsForks,
            Cause::AllowsTactic if reply_is(&[Kind::Pin, Kind::PinnedGuard, Kind::PinnedTarget]) => {
                Weakness::AllowsPins
            }
            Cause::AllowsTactic => Weakness::OverlooksReplies,
            Cause::MissesMate => Weakness::MissesMate,
            Cause::MissesGain if shows(&fault.better, &[Kind::TakesHanging]) => Weakness::MissesFreePieces,
            Cause::MissesGain => Weakness::MissesTactics,
            Cause::Positional => return fault.drawback.as_ref().and_then(Weakness::behind_drawback),
        })
    }

    fn behind_drawback(drawback: &Fact) -> Option<Weakness> {
        Some(match drawback.kind() {
            Kind::Hanging | Kind::Unguards => Weakness::LeavesPiecesHanging,
            Kind::WeakensKing | Kind::LosesCastling => Weakness::ExposesKing,
            Kind::EarlyQueen | Kind::NeglectsDevelopment => Weakness::DevelopsSlowly,
            Kind::Passive | Kind::RimKnight | Kind::BlocksBishop | Kind::KingRetreat => Weakness::PlaysPassively,
            Kind::TradeBehind | Kind::GivesBishopPair => Weakness::TradesBadly,
            Kind::SpoilsPawns => Weakness::SpoilsPawns,
            _ => return None,
        })
    }

    /// The name under which it is worded, and the id of the lesson that treats it.
    pub fn name_and_topic(self) -> (&'static str, &'static str) {
        match self {
            Weakness::LeavesPiecesHanging => ("hanging", "hanging_piece"),
            Weakness::AllowsForks => ("forks", "fork"),
            Weakness::AllowsPins => ("pins", "pin"),
            Weakness::OverlooksReplies => ("replies", "improving.thinking_ahead"),
            Weakness::AllowsMate => ("mated", "king_safety"),
            Weakness::AllowsStalemate => ("stalemate", "stalemate"),
            Weakness::MissesFreePieces => ("free_pieces", "hanging_piece"),
            Weakness::MissesTactics => ("tactics", "tactics"),
            Weakness::MissesMate => ("mates", "checkmate.patterns"),
            Weakness::ExposesKing => ("king", "king_safety"),
            Weakness::DevelopsSlowly => ("development", "development"),
            Weakness::PlaysPassively => ("passive", "development.activity"),
            Weakness::TradesBadly => ("trades", "trading"),
            Weakness::SpoilsPawns => ("pawns", "pawn_structure"),
        }
    }
}

fn shows(explanation: &Explanation, kinds: &[Kind]) -> bool {
    explanation.points.iter().any(|fact| kinds.contains(&fact.kind()))
}
