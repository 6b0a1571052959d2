//! Noun phrases for men: "my left rook", "the pawn in front of the king", "the one that hasn't moved".

use super::{Perspective, place};
use crate::{
    chess::{Bitboard, Color, Position, Role, Square, Wing},
    language::{
        PieceFilter,
        meaning::Meaning::{self, *},
        written::files_of,
    },
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Phrase {
    pub color: Option<Color>,
    pub role: Option<Role>,
    /// Where the man must stand.
    pub on: Bitboard,
    /// Where it stands or where it is to go, as in "a rook on c1".
    pub place: Option<Bitboard>,
    /// The place was given by another man, as in "next to my king".
    pub is_placed_by_man: bool,
    pub pick: Option<Pick>,
    pub is_pronoun: bool,
}

/// Tells like men apart by comparing them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pick {
    /// The one nearer to a wing.
    Towards(Wing),
    /// The one nearest of all to a wing.
    Outermost(Wing),
    Foremost,
    Hindmost,
    Nearest(Bitboard),
    FarFrom(Bitboard),
}

impl Pick {
    pub fn among(self, men: Bitboard, owner: Color) -> Bitboard {
        let distance = |anchors: Bitboard, man| anchors.into_iter().map(|it| it.distance(man)).min().unwrap_or(0);
        let score = |man: Square| match self {
            Self::Towards(Wing::Queenside) | Self::Outermost(Wing::Queenside) => man.file(),
            Self::Towards(Wing::Kingside) | Self::Outermost(Wing::Kingside) => 7 - man.file(),
            Self::Foremost => 7 - man.rank_for(owner),
            Self::Hindmost => man.rank_for(owner),
            Self::Nearest(anchors) => distance(anchors, man),
            Self::FarFrom(anchors) => 7 - distance(anchors, man),
        };
        let best = men.into_iter().map(score).min();
        men.filter(|man| Some(score(man)) == best)
    }
}

impl Phrase {
    pub const ANY: Self = Self {
        color: None,
        role: None,
        on: Bitboard::ALL,
        place: None,
        is_placed_by_man: false,
        pick: None,
        is_pronoun: false,
    };

    /// The men meant, who are `usually`'s unless the words or the squares say otherwise.
    pub fn men(&self, usually: Option<Color>, view: &Perspective) -> PieceFilter {
        let on = self.on & self.place.unwrap_or(Bitboard::ALL);
        let named = PieceFilter { color: self.color, role: self.role, on };
        let usual = PieceFilter { color: self.color.or(usually), ..named };
        let men = if usual.find(view.position).is_empty() && on.single().is_some() { named } else { usual };
        let found = men.find(view.position);
        match self.pick.filter(|_| found.several()) {
            Some(pick) => PieceFilter { on: pick.among(found, men.color.unwrap_or(view.seat)), ..men },
            None => men,
        }
    }
}

/// Reads a phrase from the front of the words, or leaves them as they are.
pub fn read(words: &mut &[Meaning], view: &Perspective) -> Option<Phrase> {
    let (mut rest, mut phrase) = (*words, Phrase::ANY);
    while let Some(after) = before_head(rest, &mut phrase, view) {
        rest = after;
    }
    let is_qualified = rest.len() < words.len();
    let is_determined = matches!(words, [The | That | My | Your, ..]);
    rest = match rest {
        [Piece(role), after @ ..] => {
            phrase.role = Some(*role);
            after
        }
        [Man, after @ ..] => after,
        [Number(1), Squares, ..] => return None,
        [Number(1), after @ ..] if is_qualified && (is_determined || after.is_empty()) => after,
        _ => match words {
            [It | That, after @ ..] => {
                phrase = Phrase { is_pronoun: true, ..Phrase::ANY };
                after
            }
            _ => return None,
        },
    };
    if words[..words.len() - rest.len()].contains(&Other) {
        phrase.on &= !spoken_of(&phrase, view);
    }
    while !phrase.is_pronoun
        && let Some(after) = after_head(rest, &mut phrase, view)
    {
        rest = after;
    }
    // With nothing to tell it by, "that one" is "it".
    phrase.is_pronoun |= phrase == Phrase::ANY && matches!(words, [That, Number(1), ..]);
    *words = rest;
    Some(phrase)
}

/// The man that "the other" is not: the one last spoken of if it is of that kind, or else the last of the kind to move.
fn spoken_of(phrase: &Phrase, view: &Perspective) -> Bitboard {
    let Some(role) = phrase.role else { return view.focus.map_or(Bitboard::EMPTY, Square::bitboard) };
    let own = view.position.pieces(phrase.color.unwrap_or(view.mover), role);
    let named = PieceFilter { color: phrase.color, role: Some(role), on: Bitboard::ALL }.find(view.position);
    let focus = view.focus.filter(|&it| named.contains(it)).map_or(Bitboard::EMPTY, Square::bitboard);
    let mut arrivals = view.game.moves().iter().rev().map(|mv| mv.destination());
    let last = arrivals.find(|&it| own.contains(it) && own.several() && (focus & own).is_empty());
    focus | last.map_or(Bitboard::EMPTY, Square::bitboard)
}

fn before_head<'a>(words: &'a [Meaning], phrase: &mut Phrase, view: &Perspective) -> Option<&'a [Meaning]> {
    if let [The | My, Back, after @ ..] = words
        && let [Piece(_), ..] | [Number(1)] = after
    {
        phrase.pick = Some(Pick::Hindmost);
        return Some(after);
    }
    if let [The | My, Forward, after @ ..] = words
        && let [Piece(_), ..] = after
    {
        phrase.pick = Some(Pick::Foremost);
        return Some(after);
    }
    let (first, after) = words.split_first()?;
    match (*first, after) {
        (The | That | Possessive | Short | Long, _) => {}
        (My, _) => phrase.color = Some(view.seat),
        (Your, _) => phrase.color = Some(!view.seat),
        (White, _) => name_color(Color::White, phrase),
        (Black, _) => name_color(Color::Black, phrase),
        (Light, _) => phrase.on &= Bitboard::LIGHT,
        (Dark, _) => phrase.on &= !Bitboard::LIGHT,
        (Square(square), _) => phrase.place = Some(square.bitboard()),
        (File(file), _) => phrase.on &= Bitboard::file(file),
        (FileWord, _) if phrase.on != Bitboard::ALL => {}
        (Centre, _) => phrase.on &= Bitboard::file(3) | Bitboard::file(4),
        (Edge | Corner, _) => phrase.on &= Bitboard::file(0) | Bitboard::file(7),
        (Other, _) => {}
        (Ordinal(index), [Piece(Role::Pawn), From, The | My, hand @ (Left | Right), ..]) => {
            phrase.on &= Bitboard::file(if wing_of(*hand, view)? == Wing::Queenside { index } else { 7 - index });
        }
        (Piece(owner), _) => return named_after(owner, after, phrase),
        (Checker | JustMoved | Attacker, [Piece(_) | Man, ..]) | (Unmoved | Moved, _) => qualify(*first, phrase, view)?,
        (other, _) => phrase.pick = Some(pick_of(other, view)?),
    }
    Some(after)
}

/// "My black bishop", said by White, is the one on the dark squares.
fn name_color(color: Color, phrase: &mut Phrase) {
    match phrase.color {
        Some(owner) if owner != color => phrase.on &= color.pick(Bitboard::LIGHT, !Bitboard::LIGHT),
        _ => phrase.color = Some(color),
    }
}

/// "King's pawn", "queen's knight", "queen's bishop pawn": returns the words from the head on.
fn named_after<'a>(owner: Role, after: &'a [Meaning], phrase: &mut Phrase) -> Option<&'a [Meaning]> {
    let after = after.strip_prefix(&[Possessive]).unwrap_or(after);
    let is_royal = matches!(owner, Role::King | Role::Queen);
    match after {
        [Piece(Role::Pawn), ..] if owner != Role::Pawn => phrase.on &= files_of(None, owner),
        [Piece(role), Piece(Role::Pawn), ..] | [Piece(role), Possessive, Piece(Role::Pawn), ..] if is_royal => {
            phrase.on &= files_of(Some(owner), *role);
        }
        [Piece(Role::Knight | Role::Bishop | Role::Rook), ..] if is_royal => {
            phrase.pick = Some(Pick::Towards(if owner == Role::King { Wing::Kingside } else { Wing::Queenside }));
        }
        _ => return None,
    }
    Some(after)
}

fn after_head<'a>(words: &'a [Meaning], phrase: &mut Phrase, view: &Perspective) -> Option<&'a [Meaning]> {
    let owner = phrase.color;
    match words {
        [From, The | My, Left | Right, after @ ..] if phrase.on != Bitboard::ALL => Some(after),
        [On | From | Of, The | My, side, after @ ..]
        | [On, side, after @ ..]
        | [side @ (Leftmost | Rightmost | Foremost | Hindmost), after @ ..]
            if let Some(pick) = pick_of(*side, view) =>
        {
            phrase.pick = Some(pick);
            Some(after)
        }
        [On, after @ ..] if phrase.place.is_none() => {
            let mut rest = after;
            phrase.place = Some(place::region(&mut rest, view)?);
            Some(rest)
        }
        [Nearest, To, after @ ..] | [Nearest, after @ ..] => {
            let mut rest = after;
            phrase.pick = Some(Pick::Nearest(place::anchor(&mut rest, owner, view)?));
            Some(rest)
        }
        [FarFrom, after @ ..] => {
            let mut rest = after;
            phrase.pick = Some(Pick::FarFrom(place::anchor(&mut rest, owner, view)?));
            Some(rest)
        }
        [InFrontOf | Behind | NextTo, ..] if phrase.place.is_none() => {
            let mut rest = words;
            phrase.place = Some(place::beside_man(&mut rest, phrase.role, view)?);
            phrase.is_placed_by_man = true;
            Some(rest)
        }
        [Of | From, The, FileWord, File(file), after @ ..] | [Of | From, The, File(file), FileWord, after @ ..] => {
            phrase.on &= Bitboard::file(*file);
            Some(after)
        }
        // "Rook 6 to a4" is the one on that rank, if there is one.
        [Number(rank @ 1..=8), after @ ..]
            if let (Some(role), [To | Capture, Square(_), ..]) =
                (phrase.role.filter(|&it| it != Role::Pawn), after)
                && (view.position.pieces(view.mover, role) & Bitboard::rank(*rank as u8 - 1)).any() =>
        {
            phrase.on &= Bitboard::rank(*rank as u8 - 1);
            Some(after)
        }
        [Of, Square(square), after @ ..] => {
            phrase.on &= square.bitboard();
            Some(after)
        }
        [Of, The | My, Piece(named), after @ ..] | [Of, Piece(named), after @ ..] => {
            named_after(*named, &[Piece(phrase.role?)], phrase).map(|_| after)
        }
        [Attacker, after @ ..] => {
            let mut rest = after;
            let targets = place::anchor(&mut rest, Some(view.seat), view).unwrap_or(view.position.by_color(view.seat));
            phrase.on &=
                view.position.by_color(!view.seat).filter(|it| (view.position.attacks_from(it) & targets).any());
            Some(rest)
        }
        [quality, after @ ..] => {
            qualify(*quality, phrase, view)?;
            let mut rest = after;
            // "...that just took my pawn": what it took is gone, and says nothing more.
            if *quality == JustMoved && matches!(rest, [My, ..]) {
                read(&mut rest, view);
            }
            Some(rest)
        }
        [] => None,
    }
}

/// Narrows a phrase by what its man has done.
fn qualify(quality: Meaning, phrase: &mut Phrase, view: &Perspective) -> Option<()> {
    let arrivals = |plies: usize| {
        view.game.moves().iter().rev().take(plies).fold(Bitboard::EMPTY, |all, mv| all | mv.destination().bitboard())
    };
    let unmoved =
        || (!arrivals(usize::MAX)).filter(|it| view.position.piece_at(it) == Position::default().piece_at(it));
    phrase.on &= match quality {
        Checker => view.position.checkers(),
        JustMoved => arrivals(2),
        Unmoved => unmoved(),
        Moved => !unmoved(),
        _ => return None,
    };
    Some(())
}

pub fn pick_of(word: Meaning, view: &Perspective) -> Option<Pick> {
    match word {
        Leftmost | Rightmost => wing_of(word, view).map(Pick::Outermost),
        Left | Right | Kingside | Queenside => wing_of(word, view).map(Pick::Towards),
        Foremost => Some(Pick::Foremost),
        Hindmost => Some(Pick::Hindmost),
        _ => None,
    }
}

/// Left and right are the user's.
pub fn wing_of(word: Meaning, view: &Perspective) -> Option<Wing> {
    match word {
        Kingside | Short => Some(Wing::Kingside),
        Queenside | Long => Some(Wing::Queenside),
        Left | Leftmost => Some(view.seat.pick(Wing::Queenside, Wing::Kingside)),
        Right | Rightmost => Some(view.seat.pick(Wing::Kingside, Wing::Queenside)),
        _ => None,
    }
}
