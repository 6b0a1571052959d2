//! One game as it is being played: who has which side, at what level, and under what conditions.

use std::sync::Arc;

use rand::{Rng, RngExt};

use super::{Clock, Original, company::Rapport};
use crate::{
    chess::{Color, Game, Move},
    engine::Level,
    language::Odds,
};

/// What the user plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Color(Color),
    /// The bot only referees.
    Both,
}

impl Side {
    pub fn random(rng: &mut impl Rng) -> Self {
        Self::Color(if rng.random() { Color::White } else { Color::Black })
    }

    pub fn color(self) -> Option<Color> {
        match self {
            Self::Color(color) => Some(color),
            Self::Both => None,
        }
    }

    /// The name in JSON.
    pub fn name(self) -> &'static str {
        self.color().map_or("both", Color::name)
    }
}

#[derive(Clone, Debug)]
pub struct Sitting {
    pub game: Game,
    /// The record that the game was loaded from, if it was.
    pub original: Option<Arc<Original>>,
    /// `None` until it is chosen.
    pub side: Option<Side>,
    pub level: Level,
    pub clock: Option<Clock>,
    /// Hints, takebacks or a head start were had, so the result says nothing of the user's rating.
    pub assisted: bool,
    /// Something has happened here, so the game belongs on the shelf.
    pub worth_saving: bool,
    /// The board is drawn from the other seat.
    pub flipped: bool,
    /// It was over when it was loaded or set up, so no result of it is the user's.
    pub is_from_elsewhere: bool,
    /// The ending can still be withdrawn.
    pub(super) has_just_ended: bool,
    /// The bot has been asked to play a lost game out.
    pub(super) plays_to_the_end: bool,
    /// Turns taken back, the latest last.
    pub(super) undone: Vec<Vec<Move>>,
    pub(super) rapport: Rapport,
    /// The odds at which it was begun in this run.
    pub(super) odds: Option<Odds>,
}

impl Sitting {
    pub fn new(game: Game, side: Option<Side>, level: Level) -> Self {
        Self {
            assisted: game != Game::default(),
            is_from_elsewhere: game.outcome().is_some(),
            has_just_ended: false,
            game,
            original: None,
            side,
            level,
            clock: None,
            worth_saving: false,
            flipped: false,
            plays_to_the_end: false,
            undone: Vec::new(),
            rapport: Rapport::default(),
            odds: None,
        }
    }

    /// The next game, at the same level and with the same time control.
    pub(super) fn successor(&self, game: Game, side: Option<Side>) -> Self {
        Self { clock: self.clock.map(|clock| Clock::new(clock.control)), ..Self::new(game, side, self.level) }
    }

    /// With the increment that it earned.
    pub(super) fn take_back_ply(&mut self) {
        if let (Some(_), Some(clock)) = (self.game.undo(), &mut self.clock) {
            clock.take_back(self.game.position().turn());
        }
    }

    /// `None` before it is chosen, and when the user plays both.
    pub fn user_color(&self) -> Option<Color> {
        self.side.and_then(Side::color)
    }

    pub fn bot_color(&self) -> Option<Color> {
        self.user_color().map(|color| !color)
    }

    /// The side at the bottom of the board.
    pub fn viewpoint(&self) -> Color {
        let seat = self.user_color().unwrap_or(Color::White);
        if self.flipped { !seat } else { seat }
    }

    pub fn is_over(&self) -> bool {
        self.game.outcome().is_some()
    }

    /// Whether leaving it would be abandoning something.
    pub fn is_under_way(&self) -> bool {
        !self.game.moves().is_empty() && !self.is_over()
    }

    pub(super) fn is_bots_turn(&self) -> bool {
        !self.is_over() && self.bot_color() == Some(self.game.position().turn())
    }
}
