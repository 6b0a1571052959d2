//! What is kept of a game's review: little enough to store, and enough never to need the review again.

use serde::{Deserialize, Serialize};

use super::{Example, Outing};
use crate::chess::{Color, Game};
use crate::insight::{Effort, GameStage, Review, ReviewedMove, Verdict, Weakness};

/// For each position. Enough to see the tactics that people miss, at about three seconds of one core a game.
const NODES: u64 = 20_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Digest {
    nodes: u64,
    white: SideDigest,
    black: SideDigest,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct SideDigest {
    pub accuracy: Option<f64>,
    pub by_stage: [Option<f64>; 3],
    /// The mistakes and blunders whose cause is known.
    pub mistakes: Vec<Mistake>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Mistake {
    ply: usize,
    kind: Weakness,
    lost: f64,
    /// In UCI notation.
    better: String,
}

impl Digest {
    /// Reviews the game, by nodes, so that its figures don't depend on the machine. `None` if that was stopped.
    pub fn of(game: &Game, effort: &Effort) -> Option<Self> {
        let nodes = effort.nodes.unwrap_or(NODES);
        let review = Review::of(game, &Effort { nodes: Some(nodes), ..*effort })?;
        let [white, black] = Color::ALL.map(|color| SideDigest::of(&review, color));
        Some(Self { nodes, white, black })
    }

    /// Whether it comes from searches of at least this size, or else of the usual one.
    pub fn is_as_deep_as(&self, nodes: Option<u64>) -> bool {
        self.nodes >= nodes.unwrap_or(NODES)
    }

    pub(super) fn side(&self, color: Color) -> &SideDigest {
        color.pick(&self.white, &self.black)
    }
}

impl SideDigest {
    fn of(review: &Review, color: Color) -> Self {
        let in_stage = |stage| review.accuracy_in(color, review.plies_of(stage)).map(to_tenths);
        let errors = review.serious_errors(Some(color)).into_iter();
        Self {
            accuracy: review.accuracy(color).map(to_tenths),
            by_stage: GameStage::ALL.map(in_stage),
            mistakes: errors
                .filter(|it| it.grade.verdict >= Verdict::Mistake && it.ply > 0)
                .filter_map(Mistake::of)
                .collect(),
        }
    }
}

impl Mistake {
    fn of(error: &ReviewedMove) -> Option<Self> {
        let fault = error.fault.as_ref()?;
        let (kind, better) = (Weakness::behind(fault)?, error.before.uci(fault.better.mv));
        Some(Self { ply: error.ply, kind, lost: to_tenths(error.grade.lost), better })
    }

    /// `None` if a file that was edited no longer fits the game.
    pub fn in_game(&self, outing: &Outing) -> Option<Example> {
        let (played, board) = (*outing.game.moves().get(self.ply)?, outing.game.up_to(self.ply));
        Some(Example {
            weakness: self.kind,
            number: outing.number,
            opponent: outing.opponent.clone(),
            better: board.position().parse_uci(&self.better)?,
            board,
            played,
            lost: self.lost,
        })
    }
}

fn to_tenths(value: f64) -> f64 {
    (value * 10.0).round() / 10.0
}
