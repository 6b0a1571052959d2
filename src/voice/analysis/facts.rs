//! One fact in words.

use crate::chess::{Bitboard, Position, Role, Square};
use crate::insight::{Fact, Haul, Kind};
use crate::voice::naming::counted;
use crate::voice::phrasebook::NEUTRAL;
use crate::voice::{Speaker, Speech};

/// A haul with more kinds of piece than this on one side is given as a number.
const MOST_LISTED: usize = 2;

impl Speaker<'_> {
    /// Records that a fact has been put into words.
    pub(in crate::voice) fn claim(&mut self, fact: &Fact) {
        if !self.spoken.facts.contains(fact) {
            self.spoken.facts.push(fact.clone());
        }
    }

    /// A fact as something that a side has (`has`) or should aim for (`aim`).
    pub(super) fn fact(&mut self, family: &str, fact: &Fact) -> Speech {
        self.claim(fact);
        let slots = self.slots_of(fact);
        self.phrase(&format!("{family}.{}", fact.kind().name()), &slots)
    }

    /// "forks your king and rook", or several such joined, to follow a move.
    pub(in crate::voice) fn does<'f>(&mut self, facts: impl IntoIterator<Item = &'f Fact>) -> Speech {
        let mut phrases: Vec<Speech> = Vec::new();
        let facts: Vec<&Fact> = facts.into_iter().collect();
        for &fact in &facts {
            self.claim(fact);
            if fact.kind() == Kind::Capture && self.moves_in_words() && facts.len() > 1 {
                continue;
            }
            let mut slots = self.slots_of(fact);
            // "Saves my rook and puts it on the open file", where the rook is the only piece named so far.
            if let (Some((_, piece)), [only]) = (slots.iter_mut().find(|(name, _)| *name == "piece"), &phrases[..]) {
                let said = only.to_string();
                if said.contains(&piece.to_string()) && !said.contains(" on ") {
                    *piece = "it".into();
                }
            }
            // A move in words has already said what it takes, and where.
            let key = Some(format!("in_words.{}", fact.kind().name()))
                .filter(|key| self.moves_in_words() && NEUTRAL.contains_key(key));
            phrases.push(self.phrase(&key.unwrap_or_else(|| format!("does.{}", fact.kind().name())), &slots));
        }
        let is_long = |phrase: &Speech| [" and ", ",", ":"].iter().any(|joint| phrase.to_string().contains(joint));
        if phrases.len() == 2 && phrases.iter().any(is_long) {
            Speech::join(phrases, ", and ")
        } else {
            Speech::list(phrases, "and")
        }
    }

    /// Every slot that a fact can fill.
    pub(in crate::voice) fn slots_of(&self, fact: &Fact) -> Vec<(&'static str, Speech)> {
        let (side, position, board) = (fact.side(), fact.position(), fact.board());
        let mut slots: Vec<(&str, Speech)> = vec![
            ("own", self.whose(side).into()),
            ("enemy", self.whose(!side).into()),
            ("us", self.whom(side).into()),
            ("them", self.whom(!side).into()),
        ];
        if let Some(mv) = fact.mv() {
            let owner = if self.scene.seat.is_some() { self.whose(side) } else { "the" };
            slots.push(("piece", format!("{owner} {}", position.mover(mv)).into()));
            slots.push(("to", self.square(mv.destination()).into()));
            slots.push(("wing", wing(mv.destination()).into()));
            slots.push(("seventh", side.pick("seventh", "second").into()));
            slots.extend(mv.promotion().map(|role| ("new", role.name().into())));
        }
        let squares = fact.squares();
        let on_file = fact.mv().map(|mv| mv.destination()).or(squares.first().copied());
        slots.extend(on_file.map(|square| ("file", format!("{}-file", self.file(square)).into())));
        let pieces = squares.iter().map(|&square| self.piece(&board, square));
        slots.extend(["first", "second", "third"].into_iter().zip(pieces));
        let names = squares.iter().map(|&square| self.square(square).into());
        slots.extend(["square", "second_square"].into_iter().zip(names));
        if let Some(&first) = squares.first() {
            let all: Bitboard = squares.iter().copied().collect();
            slots.extend([("pieces", self.one_sides_men(&board, all)), ("squares", self.squares(all, "and"))]);
            slots.push(("shade", if first.is_light() { "light" } else { "dark" }.into()));
            slots.extend(board.role_at(first).map(|role| ("role", role.name().into())));
        }
        if let Some(&next) = fact.line().first() {
            slots.extend([("next", self.mv(position, next)), ("line", self.line(position, fact.line()))]);
            slots.push(("count", crate::voice::naming::number(fact.line().len().div_ceil(2) as u32).into()));
        }
        slots.extend(fact.haul().map(|haul| ("prize", prize(haul))));
        slots
    }

    /// "your king and rook on a8": men of one side, whose owner is named once.
    fn one_sides_men(&self, board: &Position, squares: Bitboard) -> Speech {
        let list = self.pieces(board, squares).to_string();
        let owner = list.split_inclusive(' ').next().unwrap_or_default();
        format!("{owner}{}", list[owner.len()..].replace(owner, "")).into()
    }

    /// A whole sentence about a fact, with its slots and some more.
    pub(in crate::voice) fn state(&mut self, key: &str, fact: &Fact, more: &[(&'static str, Speech)]) {
        self.claim(fact);
        let slots = [more, &self.slots_of(fact)].concat();
        self.say(key, &slots);
    }
}

fn wing(square: Square) -> &'static str {
    match square.file() {
        ..3 => "on the queenside",
        3..5 => "in the centre",
        _ => "on the kingside",
    }
}

/// "a rook for a knight", "two pawns", "a new queen".
fn prize(haul: &Haul) -> Speech {
    let name =
        |role: Role| if haul.is_mixed && matches!(role, Role::Knight | Role::Bishop) { "piece" } else { role.name() };
    let groups = |roles: &[Role]| -> Vec<Speech> {
        roles.chunk_by(|a, b| a == b).map(|same| counted(same.len() as u32, name(same[0])).into()).collect()
    };
    let promotion = haul.promoted.map(|role| Speech::from(format!("a new {role}")));
    let (won, given) = (promotion.into_iter().chain(groups(&haul.won)).collect::<Vec<_>>(), groups(&haul.given));
    if won.is_empty() || won.len().max(given.len()) > MOST_LISTED {
        return format!("about {} points", haul.net()).into();
    }
    let sides = [won, given].into_iter().filter(|side| !side.is_empty());
    Speech::join(sides.map(|side| Speech::list(side, "and")), " for ")
}
