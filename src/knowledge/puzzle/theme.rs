//! What a puzzle is about.

use serde::de::value::{Error, StrDeserializer};
use serde::{Deserialize, Serialize};
use strum::{EnumIter, EnumString, IntoEnumIterator, IntoStaticStr};

use crate::knowledge::Topic;

/// A theme's place here is its bit in stored puzzles, so new ones go last. `strum` holds Lichess's names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, EnumIter, EnumString, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "camelCase")]
pub enum Theme {
    #[serde(rename = "mate_in_1")]
    MateIn1,
    #[serde(rename = "mate_in_2")]
    MateIn2,
    #[serde(rename = "mate_in_3")]
    MateIn3,
    #[serde(rename = "mate_in_4")]
    MateIn4,
    BackRankMate,
    SmotheredMate,
    Mate,
    Fork,
    Pin,
    Skewer,
    DiscoveredAttack,
    DoubleCheck,
    TrappedPiece,
    HangingPiece,
    Deflection,
    #[strum(serialize = "capturingDefender")]
    RemovingTheDefender,
    Clearance,
    Sacrifice,
    QuietMove,
    Promotion,
    Opening,
    Middlegame,
    Endgame,
}

impl Theme {
    const MATES: [Self; 4] = [Self::MateIn1, Self::MateIn2, Self::MateIn3, Self::MateIn4];

    pub fn mate_in(moves: usize) -> Option<Self> {
        Self::MATES.get(moves.checked_sub(1)?).copied()
    }

    pub fn is_mate(self) -> bool {
        Self::MATES.contains(&self) || matches!(self, Self::BackRankMate | Self::SmotheredMate | Self::Mate)
    }

    /// It names a pattern, and not just an aim or a stage of the game.
    pub fn is_tactic(self) -> bool {
        !matches!(self, Self::Mate | Self::Promotion | Self::Opening | Self::Middlegame | Self::Endgame)
    }

    /// The theme that has the same name as a lesson.
    pub fn taught_by(topic: Topic) -> Option<Self> {
        let id = topic.parent().unwrap_or(topic).id();
        Self::deserialize(StrDeserializer::<Error>::new(id)).ok().or((id == "checkmate").then_some(Self::MateIn1))
    }

    pub(super) fn of_lichess(name: &str) -> Option<Self> {
        name.parse().ok()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Vec<Theme>", from = "Vec<Theme>")]
pub struct Themes(pub(super) u32);

impl Themes {
    pub fn has(self, theme: Theme) -> bool {
        self.0 >> theme as u32 & 1 == 1
    }

    pub fn has_all(self, others: Self) -> bool {
        self.0 & others.0 == others.0
    }

    pub fn iter(self) -> impl Iterator<Item = Theme> {
        Theme::iter().filter(move |&theme| self.has(theme))
    }
}

impl FromIterator<Theme> for Themes {
    fn from_iter<I: IntoIterator<Item = Theme>>(themes: I) -> Self {
        Self(themes.into_iter().fold(0, |bits, theme| bits | 1 << theme as u32))
    }
}

impl From<Vec<Theme>> for Themes {
    fn from(themes: Vec<Theme>) -> Self {
        themes.into_iter().collect()
    }
}

impl From<Themes> for Vec<Theme> {
    fn from(themes: Themes) -> Self {
        themes.iter().collect()
    }
}
