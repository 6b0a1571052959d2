//! A mention as a move: one to be supposed, or one to be found in the game.

use super::Mention;
use crate::{
    chess::{Bitboard, Color, Game, Move, MovePattern, Position, pattern::Effect},
    language::{
        MoveDescription,
        grammar::{Perspective, Taking},
        lexer::Token,
        lexicon::LEXICON,
        meaning::Meaning::{self, *},
        numbers,
    },
};

const LOSSES: [&str; 4] = ["lose", "lost", "loses", "losing"];
const PASSIVES: [&str; 5] = ["was", "were", "got", "get", "gets"];

/// What a verb means in any tense.
pub(super) fn verb_of(token: &Token) -> Option<Meaning> {
    let is_verb = |it: &Meaning| it.is_move_verb() || it.is_effect_verb() || matches!(it, Check | Checkmate);
    match token.meaning {
        _ if LOSSES.contains(&token.text.as_str()) => Some(Capture),
        Past | Plain | Unknown => LEXICON.present_of(&token.text).filter(is_verb),
        meaning => Some(meaning).filter(is_verb),
    }
}

impl Mention {
    /// Who makes the move, if the words say.
    pub fn mover(&self, seat: Color) -> Option<Color> {
        let Some((at, side)) = self.side(seat) else { return self.number()?.by };
        let hits = |token: &Token| matches!(verb_of(token), Some(Capture | Recapture | Attack | Fork | Pin | Check));
        let is_instrument = self.tokens[..at].last().is_some_and(|it| it.meaning == With);
        let is_victim = self.tokens[..at].iter().any(hits)
            && !is_instrument
            && !matches!(self.tokens[at].meaning, Subject | You)
            && self.tokens.get(at + 1).is_some_and(|_| self.tokens[at - 1].meaning != Of);
        Some(if is_victim != self.is_suffered() { !side } else { side })
    }

    /// "I lost my rook", "my rook was taken".
    fn is_suffered(&self) -> bool {
        self.passive_verb().is_some() || self.tokens.iter().any(|it| LOSSES.contains(&it.text.as_str()))
    }

    fn passive_verb(&self) -> Option<usize> {
        self.tokens
            .windows(2)
            .position(|pair| PASSIVES.contains(&pair[0].text.as_str()) && verb_of(&pair[1]) == Some(Capture))
    }

    /// In the present tense and the active voice, which is what the move grammar reads.
    fn plainly(&self) -> Vec<Token> {
        let mut tokens = self.tokens.clone();
        if let Some(at) = self.passive_verb() {
            tokens = [&tokens[at + 1..at + 2], &tokens[..at], &tokens[at + 2..]].concat();
        }
        let is_numbered = self.number().is_some() && tokens.len() == 2 && numbers::of(&tokens[0]).is_some();
        let present = |(at, token): (usize, Token)| match token.meaning {
            // A piece gives check from where it lands.
            From if self.tokens[..at.min(self.tokens.len())].iter().any(|it| verb_of(it) == Some(Check)) => {
                Token { meaning: On, ..token }
            }
            JustMoved if at == 0 => Token { meaning: Go, ..token },
            Last => Token { meaning: Filler, ..token },
            Ordinal(_) if !self.has(|it| it == RankWord) => Token { meaning: Filler, ..token },
            meaning => Token { meaning: verb_of(&token).unwrap_or(meaning), ..token },
        };
        tokens.into_iter().skip(usize::from(is_numbered)).enumerate().map(present).collect()
    }

    /// What the words can mean as a move of the side to move.
    pub fn as_move(&self, view: &Perspective) -> MoveDescription {
        let draft = view.parse(&self.plainly());
        let description = draft.described(view);
        // To the grammar, an effect beside a square is a remark. Here it may be all that tells two moves apart.
        let checks = draft.effects.iter().copied().filter(|it| matches!(it, Effect::Check | Effect::Checkmate));
        let stricter = description.0.iter().map(|it| MovePattern { effects: checks.clone().collect(), ..it.clone() });
        let stricter = stricter.filter(|it| !it.effects.is_empty() && !it.candidates(view.position).is_empty());
        // People say "take back" of any capture that evens the score.
        let is_loose =
            draft.taking == Some(Taking::Recapture) && !view.is_past && draft.victim.is_none_or(|it| it.is_pronoun);
        let looser =
            description.0.iter().filter(|_| is_loose).map(|it| MovePattern { victim_on: Bitboard::ALL, ..it.clone() });
        // "You took with the pawn on f3" may name the piece by where it ended up.
        let arrived =
            description.0.iter().filter(|it| view.is_past && it.from.single().is_some() && it.to == Bitboard::ALL);
        let arrived = arrived.map(|it| MovePattern { from: Bitboard::ALL, to: it.from, ..it.clone() });
        MoveDescription(stricter.chain(description.0.iter().cloned()).chain(looser).chain(arrived).collect())
    }

    /// Whether the words describe a move that was made at a ply.
    pub fn fits(&self, game: &Game, ply: usize, seat: Color) -> bool {
        let (position, mv): (&Position, Move) = (&game.positions()[ply], game.moves()[ply]);
        let view = Perspective { is_past: true, ..Perspective::of(game, position, seat) };
        self.mover(seat).is_none_or(|mover| mover == position.turn())
            && self.number().is_none_or(|it| it.number == position.fullmove_number())
            && self.as_move(&view).0.iter().any(|pattern| pattern.candidates(position).contains(&mv))
    }

    /// The plies before `end` that the words describe.
    pub fn plies_in(
        &self,
        game: &Game,
        end: usize,
        by: Option<Color>,
        seat: Color,
    ) -> impl DoubleEndedIterator<Item = usize> {
        let is_by = move |&ply: &usize| by.is_none_or(|by| game.positions()[ply].turn() == by);
        (0..end).filter(is_by).filter(move |&ply| self.fits(game, ply, seat))
    }

    /// One of those: the latest, unless the words say "first" or "second".
    pub fn find_in(&self, game: &Game, end: usize, by: Option<Color>, seat: Color) -> Option<usize> {
        let mut fitting = self.plies_in(game, end, by, seat);
        match self.ordinal() {
            Some(index) => fitting.nth(index),
            None => fitting.next_back(),
        }
    }

    /// It says where the move ends, so it can't be a loose way of speaking of another.
    pub fn is_exact(&self) -> bool {
        self.has(Meaning::names_square) || self.tokens.iter().any(|it| matches!(verb_of(it), Some(Castle | Castling)))
    }

    /// The "castle" of "I play Qc2 and castle", whose mover is that of the move before.
    pub fn shares_a_subject(&self) -> bool {
        let is_bare_verb =
            |it: &Token| it.meaning.is_move_verb() && !it.text.ends_with('s') && !it.text.ends_with("ing");
        self.tokens.iter().find(|it| !it.meaning.is_idle()).is_some_and(is_bare_verb)
    }

    /// "You play d6 instead".
    pub fn replaces_a_move(&self) -> bool {
        self.tokens.iter().any(|it| it.text == "instead")
    }

    /// Whether there is a move in the words at all.
    pub fn tells_of_a_move(&self) -> bool {
        self.has(|it| it.names_square() || matches!(it, Piece(_) | EnPassant)) || self.names_a_deed()
    }

    /// A capture, a check or the like, and not just moving.
    pub(in crate::language) fn names_a_deed(&self) -> bool {
        self.tokens.iter().any(|it| verb_of(it).is_some_and(|verb| verb != Go))
    }
}
