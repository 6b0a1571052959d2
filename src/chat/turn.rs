//! What one turn gives a front end.

use serde::Serialize;

use crate::{
    dialogue::{Dialogue, Played, PuzzleInView, Reply, Side},
    insight::Fact,
    voice::{Diagram, Part, Speech, Spoken},
};

/// The bot's reply to one line. Serialising it gives the object that `--json` prints.
#[derive(Clone, Debug, Serialize)]
pub struct Turn {
    text: String,
    intents: Vec<&'static str>,
    played: Vec<PlayedMove>,
    choices: Vec<String>,
    illegal: Option<&'static str>,
    topic: Option<&'static str>,
    answer: Option<&'static str>,
    fen: String,
    view: String,
    puzzle: Option<PuzzleInView>,
    side: Option<&'static str>,
    result: &'static str,
    ending: Option<&'static str>,
    can_claim: Option<&'static str>,
    facts: Vec<Fact>,
    pub(super) aside: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) notice: Option<String>,
    #[serde(skip)]
    pub(crate) speech: Speech,
    #[serde(skip)]
    board: Option<Board>,
    /// How much longer the bot should seem to think before this is shown.
    #[serde(skip)]
    pub(crate) pause: std::time::Duration,
    #[serde(skip)]
    is_last: bool,
}

/// The game's board, when there is a reason to draw it above the reply.
#[derive(Clone, Debug)]
enum Board {
    Changed(Diagram),
    /// As it was, but with squares spoken of. Worth drawing again only where they can be picked out in colour.
    Marked(Diagram),
}

/// A move made in a turn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct PlayedMove {
    pub by: Player,
    pub san: String,
    pub uci: String,
}

/// Who made a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Player {
    User,
    Bot,
}

impl Turn {
    pub(super) fn new(dialogue: &Dialogue, reply: Reply, spoken: Spoken, is_last: bool) -> Self {
        let (game, settings) = (dialogue.game(), &dialogue.settings);
        let (viewed, seat) = dialogue.board_in_view();
        let marked = spoken.facts.iter().fold(spoken.marked, |all, fact| all | fact.squares_on(viewed.position()));
        let diagram = || Diagram { marked, ..Diagram::of_game(viewed, seat) }.with_arrows_for(&spoken.facts);
        let board = if !settings.draws_board() || spoken.speech.has_diagram() {
            None
        } else if reply.board_changed {
            Some(Board::Changed(diagram()))
        } else {
            marked.any().then(|| Board::Marked(diagram()))
        };
        Self {
            text: spoken.speech.to_string(),
            intents: reply.intents,
            played: reply.played.into_iter().map(PlayedMove::of).collect(),
            choices: reply.choices,
            illegal: reply.illegal.map(|refusal| refusal.code()),
            topic: reply.topic,
            answer: reply.answer.map(|yes| if yes { "yes" } else { "no" }),
            fen: game.position().fen(),
            view: viewed.position().fen(),
            puzzle: dialogue.puzzle_in_view(),
            side: dialogue.sitting.side.map(Side::name),
            result: game.result(),
            ending: game.outcome().map(|outcome| outcome.ending().code()),
            can_claim: game.claimable_draw().map(|ending| ending.code()),
            facts: spoken.facts,
            aside: None,
            notice: None,
            speech: spoken.speech,
            board,
            pause: reply.pause,
            is_last,
        }
    }

    /// What the bot says, as plain text.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// A language model's words, which unlike [`text`](Self::text) are not known to be true.
    pub fn aside(&self) -> Option<&str> {
        self.aside.as_deref()
    }

    /// What went wrong with the language model's server. It is given once in a conversation.
    pub fn notice(&self) -> Option<&str> {
        self.notice.as_deref()
    }

    /// Puts a model's answer in the place of ours, of which `rest` is still to be said.
    pub(super) fn replace_words(&mut self, rest: Speech, aside: String) {
        self.text = rest.to_string();
        self.speech = Speech::join([Part::Aside(aside.clone()).into(), Part::Break.into(), rest], "");
        self.aside = Some(aside);
    }

    /// The moves made in this turn, in order.
    pub fn played(&self) -> &[PlayedMove] {
        &self.played
    }

    /// A lettered drawing of the board, if it changed in this turn and the user wants to see it.
    pub fn board(&self) -> Option<String> {
        match &self.board {
            Some(Board::Changed(diagram)) => Some(diagram.lettered()),
            _ => None,
        }
    }

    /// The board to draw above the reply.
    pub(crate) fn board_above(&self, has_colour: bool) -> Option<&Diagram> {
        match self.board.as_ref()? {
            Board::Changed(diagram) => Some(diagram),
            Board::Marked(diagram) => has_colour.then_some(diagram),
        }
    }

    /// The board that is lowest on the screen once this turn has been shown.
    pub(super) fn last_diagram(&self, has_colour: bool) -> Option<&Diagram> {
        let within = self.speech.parts().iter().rev().find_map(|part| match part {
            Part::Diagram(diagram) => Some(&**diagram),
            _ => None,
        });
        within.or(self.board_above(has_colour))
    }

    /// Whether the user asked to leave.
    pub fn is_last(&self) -> bool {
        self.is_last
    }
}

impl PlayedMove {
    fn of(Played { by_user, before, mv }: Played) -> Self {
        Self { by: if by_user { Player::User } else { Player::Bot }, san: before.san(mv), uci: before.uci(mv) }
    }
}
