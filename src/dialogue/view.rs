//! The one board in view: the game, an earlier position, a supposed line, or an exercise.

use super::task::Task;
use crate::chess::{Game, Move};

#[derive(Default)]
pub struct View {
    pub stage: Stage,
    /// The board that the last answer was about, or that its move leads to, if that is not the stage's.
    pub aside: Option<Aside>,
}

/// Where a bare move is made.
#[derive(Default)]
pub enum Stage {
    #[default]
    Game,
    /// The game at some point, and any moves tried from there.
    Study(Variation),
    Task(Box<Task>),
}

#[derive(Clone, Debug)]
pub struct Variation {
    pub game: Game,
    /// How many of its plies lead to where it branches off.
    pub root: usize,
}

#[derive(Clone, Debug)]
pub struct Aside {
    pub variation: Variation,
    pub kind: AsideKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum AsideKind {
    /// Only "there" and "it" lead to it.
    SpokenOf,
    /// One move was supposed, and "then a4" carries it on.
    Supposed,
    /// A line was supposed, and questions are about its end.
    InView,
}

impl Variation {
    /// A game as it stands, with nothing tried yet.
    pub fn from(game: Game) -> Self {
        Self { root: game.moves().len(), game }
    }

    pub fn moves(&self) -> &[Move] {
        &self.game.moves()[self.root..]
    }

    /// With so many moves fewer, though never fewer than none.
    pub fn back(&self, plies: usize) -> Self {
        Self { game: self.game.up_to(self.game.moves().len().saturating_sub(plies).max(self.root)), root: self.root }
    }

    /// `None` if the move is illegal, or the line has ended the game.
    pub fn with(&self, mv: Move) -> Option<Self> {
        let mut game = self.game.up_to(self.game.moves().len());
        game.play(mv).ok()?;
        Some(Self { game, root: self.root })
    }
}

impl View {
    pub fn stage_board<'a>(&'a self, game: &'a Game) -> &'a Game {
        match &self.stage {
            Stage::Game => game,
            Stage::Study(variation) => &variation.game,
            Stage::Task(task) => &task.attempt.board,
        }
    }

    pub fn board<'a>(&'a self, game: &'a Game) -> &'a Game {
        self.aside_of(AsideKind::InView).map_or(self.stage_board(game), |variation| &variation.game)
    }

    /// The aside, if it is at least so prominent.
    pub fn aside_of(&self, least: AsideKind) -> Option<&Variation> {
        self.aside.as_ref().filter(|aside| aside.kind >= least).map(|aside| &aside.variation)
    }

    pub fn is_game(&self) -> bool {
        matches!(self.stage, Stage::Game) && self.aside_of(AsideKind::InView).is_none()
    }
}
