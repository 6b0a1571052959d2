//! From a question's locus to the board that it is about.

mod past;
mod supposing;

use super::{
    Side, Sitting,
    view::{AsideKind, Stage, Variation, View},
};
use crate::{
    chess::{Color, Game, Move, Position, Refusal},
    insight::{Analyst, Moment, Review},
    language::{Anchor, Aspect, Form, Mention, MoveDescription, Perspective, Question},
};

/// What a place is looked for in.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub game: &'a Game,
    pub view: &'a View,
    pub seat: Color,
    /// The user moves for both sides, so no move is "mine" by default.
    pub is_refereed: bool,
    /// Present when the question speaks of the worst or the best move.
    pub review: Option<&'a Review>,
}

pub struct Place {
    pub board: Variation,
    /// The move that was really made from the board.
    pub played: Option<Move>,
    /// A move of the board, not made in the game, that the question is about.
    pub supposed: Option<Move>,
    /// The question's own moves went into finding the place.
    pub has_used_moves: bool,
    /// The lines from the board that the question compares.
    pub lines: Vec<Vec<Move>>,
}

/// Why a question has no board.
#[derive(Debug)]
pub enum NoPlace {
    NoMoveYet(Color),
    NoSuchNumber,
    /// Nobody, or not that side, made such a move.
    NeverPlayed(Option<Color>),
    /// A side has made no move bad enough to be called its worst.
    NoErrors(Color),
    /// The lines to be compared begin with different sides' moves.
    NotComparable,
    /// A supposed move can't be made after the ones before it.
    Illegal {
        line: Variation,
        description: MoveDescription,
        refusal: Refusal,
    },
}

/// How an answer says which board it is about.
#[derive(Clone, Debug, PartialEq)]
pub enum PlaceName {
    Start,
    OnMove(u32),
    After(Box<Position>, Vec<Move>),
    /// The board as it is, with the other side to move.
    IfTurnOf(Color),
}

impl Place {
    pub fn at(board: Variation) -> Self {
        Self { board, played: None, supposed: None, has_used_moves: false, lines: Vec::new() }
    }

    /// Before a ply of a game, or at its end.
    fn before(game: &Game, ply: usize) -> Self {
        Self { played: game.moves().get(ply).copied(), ..Self::at(Variation::from(game.up_to(ply))) }
    }

    /// `None` for the game as it stands, which goes without saying.
    pub fn name(&self, aspect: Aspect, scene: &Scene) -> Option<PlaceName> {
        let Variation { game, root } = &self.board;
        let position = *game.position();
        if !self.board.moves().is_empty() && (game != scene.game || !scene.view.is_game()) {
            return Some(PlaceName::After(game.positions()[*root].into(), self.board.moves().to_vec()));
        }
        let is_latest_turn = game.moves().len() + 2 >= scene.game.moves().len() && scene.view.is_game();
        match (self.played, game.plies().next_back()) {
            _ if matches!(scene.view.stage, Stage::Task(_)) => None,
            (Some(_), _) if aspect.looks_back() => {
                (!is_latest_turn && aspect != Aspect::Played).then(|| PlaceName::OnMove(position.fullmove_number()))
            }
            (Some(_), _) if aspect.is_about_a_choice() || aspect.tries_a_move() => {
                Some(PlaceName::OnMove(position.fullmove_number()))
            }
            (Some(_), Some((before, mv))) => Some(PlaceName::After(Box::new(*before), vec![mv])),
            (Some(_), None) => Some(PlaceName::Start),
            (None, None) if game.start() != scene.view.stage_board(scene.game).start() => {
                Some(PlaceName::IfTurnOf(position.turn()))
            }
            (None, _) => None,
        }
    }
}

impl<'a> Scene<'a> {
    pub fn new(sitting: &'a Sitting, view: &'a View, seat: Color, review: Option<&'a Review>) -> Self {
        Self { game: &sitting.game, view, seat, is_refereed: sitting.side == Some(Side::Both), review }
    }

    /// Whether a move can be made on any of the boards at hand.
    pub fn allows(&self, mention: &Mention) -> bool {
        supposing::board_for(mention, None, false, self).is_some()
    }

    /// The board for a question that names none: the one in view, unless the words plainly mean another.
    fn taken_for_granted(&self, question: &Question) -> Place {
        let (stage, in_view) = (self.stage(), self.in_view());
        let turn = |place: &Place| place.board.game.position().turn();
        // "What would you answer?" is about the move just supposed.
        let supposed = self.view.aside_of(AsideKind::Supposed).map(|line| Place::at(line.clone()));
        let is_reply = matches!(question.aspect, Aspect::Best | Aspect::Candidates | Aspect::Likely);
        if let Some(after) =
            supposed.filter(|it| is_reply && question.side == Some(turn(it)) && turn(it) != turn(&stage))
        {
            return after;
        }
        let is_there = |place: &Place| {
            let (game, position) = (&place.board.game, place.board.game.position());
            let named = Mention::pieces(&question.subject, None, &Perspective::of(game, position, self.seat));
            named.is_some_and(|it| it.role.is_some() && it.find(position).any())
        };
        // A hint is for the move to be made, and a piece that only the game still has is the game's.
        let asks_if_there = matches!(question.aspect, Aspect::Pieces | Aspect::More | Aspect::Fate | Aspect::Captured);
        let means_stage = question.aspect == Aspect::Hint || !asks_if_there && !is_there(&in_view) && is_there(&stage);
        if means_stage { stage } else { in_view }
    }

    /// The stage's board, with the move that the game went on with if it is an earlier one.
    fn stage(&self) -> Place {
        match &self.view.stage {
            Stage::Study(variation) => self.in_game(variation.clone()),
            _ => Place::at(Variation::from(self.view.stage_board(self.game).clone())),
        }
    }

    fn in_view(&self) -> Place {
        self.view.aside_of(AsideKind::InView).map_or_else(|| self.stage(), |line| Place::at(line.clone()))
    }

    fn pointed(&self) -> Place {
        self.view.aside_of(AsideKind::SpokenOf).map_or_else(|| self.stage(), |aside| self.in_game(aside.clone()))
    }

    fn in_game(&self, board: Variation) -> Place {
        let ply = board.game.moves().len();
        let is_in_game = board.game.start() == self.game.start() && self.game.moves().starts_with(board.game.moves());
        match is_in_game {
            true if ply < self.game.moves().len() => Place::before(self.game, ply),
            _ => Place::at(board),
        }
    }

    /// The moves that events are looked for in: an exercise has none of the game's.
    fn history(&self) -> &Game {
        if matches!(self.view.stage, Stage::Task(_)) { self.view.stage_board(self.game) } else { self.game }
    }

    /// The ply up to which "last" and "ago" count.
    fn now(&self) -> usize {
        match &self.view.stage {
            Stage::Study(variation) => variation.root,
            _ => self.history().moves().len(),
        }
    }
}

pub fn locate(question: &Question, scene: &Scene, analyst: &mut Analyst) -> Result<Place, Box<NoPlace>> {
    let Question { aspect, at, .. } = question;
    if !question.lines.is_empty() {
        return supposing::side_by_side(question, scene, analyst);
    } else if *aspect == Aspect::Rescue && at.from == Anchor::Hindsight {
        return Ok(Place::at(Variation::from(scene.history().clone())));
    }
    let is_past = matches!(at.from, Anchor::Past(..) | Anchor::Hindsight);
    // With no move named or placed, what is hard to find is the best move of the board.
    let looks_back = aspect.looks_back() && (*aspect != Aspect::Difficulty || is_past || !question.moves.is_empty());
    if at.then.is_empty() && (looks_back || aspect.tries_a_move() || *aspect == Aspect::Theory && is_past) {
        return past::of_a_move(question, scene);
    }
    let points = question.subject.iter().chain(&question.object).any(Mention::is_pronoun);
    let start = match &at.from {
        Anchor::Past(..) | Anchor::Hindsight => past::of_a_board(question, scene)?,
        Anchor::Live => Place::at(Variation::from(scene.game.clone())),
        _ if !at.then.first().is_some_and(Mention::is_pointer)
            && let Some(first) = at.then.iter().find(|it| it.tells_of_a_move()) =>
        {
            supposing::start(first, at.from == Anchor::Pointed, scene)
        }
        Anchor::InView if !points && at.then.is_empty() => scene.taken_for_granted(question),
        Anchor::InView | Anchor::Pointed => scene.pointed(),
    };
    let supposed: Vec<&Mention> = at.then.iter().filter(|it| it.tells_of_a_move()).collect();
    let place = supposing::play(start, &supposed, scene, analyst)?;
    if let (Aspect::Threats, Some(named)) = (aspect, question.moves.first()) {
        return supposing::for_a_threat(place, named, question.side, scene, analyst);
    }
    // Halfway through an exchange, the pawns are not what they will be.
    let is_lasting = matches!(aspect, Aspect::Structure | Aspect::Imbalances | Aspect::Weaknesses | Aspect::WeakPawns);
    if is_lasting && question.form == Form::Open && !supposed.is_empty() {
        let recapture = analyst.forced_reply(&Moment::of(&place.board.game)).and_then(|it| place.board.with(it.mv()?));
        return Ok(recapture.map_or(place, Place::at));
    }
    // With no move named, an opinion is of the one move supposed.
    let is_judged =
        question.moves.is_empty() && (looks_back || aspect.tries_a_move() && place.board.moves().len() == 1);
    Ok(match place.board.moves().last().copied().filter(|_| is_judged) {
        Some(mv) => Place { supposed: Some(mv), ..scene.in_game(place.board.back(1)) },
        None => place,
    })
}
