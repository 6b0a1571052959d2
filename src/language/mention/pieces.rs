//! Mentions as pieces and squares.

use super::Mention;
use crate::{
    chess::{self, Bitboard, Color, Position, Role, Square, attacks},
    language::{
        PieceFilter,
        grammar::{Area, Perspective, Phrase},
        lexer::Token,
        meaning::Meaning::{self, *},
    },
};

impl Mention {
    /// What some mentions name together: pieces add up, and a region narrows them. `None` for an "it" that means nothing.
    pub fn pieces(mentions: &[Self], usually: Option<Color>, view: &Perspective) -> Option<PieceFilter> {
        let placed = Self::each_placed(mentions);
        let mentions = placed.as_deref().unwrap_or(mentions);
        let each: Option<Vec<PieceFilter>> = mentions.iter().map(|it| it.filter(usually, view)).collect();
        each?.into_iter().reduce(|first, next| match (first.role, next.role) {
            (Some(_), Some(_)) => either(first, next, view),
            _ if next.on.single().is_some() && first.role.is_none() && (first.on & next.on).is_empty() => {
                either(first, next, view)
            }
            _ => PieceFilter {
                color: first.color.or(next.color),
                role: first.role.or(next.role),
                on: first.on & next.on,
            },
        })
    }

    /// The first of some squares whose piece the words could point at, one of the side `likely` if there is any.
    pub fn referent(&self, squares: &[Square], likely: Option<Color>, position: &Position) -> Option<Square> {
        let role = self.role_pointed_at();
        let fits = |side: Option<Color>| {
            let is_apt =
                |piece: chess::Piece| role.is_none_or(|it| it == piece.role) && side.is_none_or(|it| it == piece.color);
            squares.iter().copied().find(|&square| position.piece_at(square).is_some_and(is_apt))
        };
        fits(likely).or_else(|| fits(None)).or(squares.first().copied().filter(|_| role.is_none()))
    }

    /// "She" is a queen, and "that pawn" a pawn.
    fn role_pointed_at(&self) -> Option<Role> {
        let named = self.tokens.iter().find_map(|it| if let Piece(role) = it.meaning { Some(role) } else { None });
        named.or(self.tokens.iter().any(|it| ["she", "her"].contains(&it.text.as_str())).then_some(Role::Queen))
    }

    /// It is notation, or has a verb.
    pub fn is_a_move(&self) -> bool {
        self.has(|it| it == Notation || it.is_move_verb() && it != Castle)
    }

    fn filter(&self, usually: Option<Color>, view: &Perspective) -> Option<PieceFilter> {
        let area = Area::find(&self.tokens, view);
        let head = area.map_or(&self.tokens[..], |(head, ..)| head);
        let pointed_at = view.focus.map(|square| PieceFilter { on: square.bitboard(), ..PieceFilter::ANY });
        if self.is_pronoun() {
            return pointed_at
                .or(self.role_pointed_at().map(|role| PieceFilter { role: Some(role), ..PieceFilter::ANY }));
        }
        let head = Self { tokens: head.to_vec() };
        let mut filter = head.named(view);
        if head.has(|it| it == Other)
            && let Some(last) = view.focus.and_then(|square| view.position.piece_at(square))
        {
            filter = PieceFilter {
                color: filter.color.or(Some(last.color)),
                role: filter.role.or(Some(last.role)),
                ..filter
            };
        }
        if let Some(that) = pointed_at.filter(|it| {
            head.has(|word| word == That) && filter.role.is_some() && (filter.find(view.position) & it.on).any()
        }) {
            filter.on = that.on;
        }
        filter.on &=
            area.and_then(|(_, area, rest)| related(area, rest, filter.role, usually, view)).unwrap_or(Bitboard::ALL);
        Some(filter)
    }

    /// The pieces or the squares that the words name, by themselves.
    fn named(&self, view: &Perspective) -> PieceFilter {
        // "My queenside rook" is the one nearer to that wing, but "my queenside pawns" are those on it.
        let is_one_of_two =
            self.tokens.iter().any(|it| matches!(it.meaning, Piece(role) if role != Role::Pawn) && !it.is_plural());
        let area = |token: &Token| area_named(token, view).filter(|_| !is_one_of_two);
        // With no "the" or "my" before it, "a pawn" is any pawn.
        let article = usize::from(
            matches!(&self.tokens[..], [first, _, ..] if first.meaning == A && !self.has(|it| it == FileWord)),
        );
        let rest: Vec<Token> = self.tokens[article..].iter().filter(|it| area(it).is_none()).map(as_noun).collect();
        let runs = rest.split(|it| it.meaning == And || it.text == "or");
        let phrases = runs.flat_map(|run| view.phrases(run)).filter(|it| !it.is_pronoun && *it != Phrase::ANY);
        let pieces = phrases.map(|it| it.men(None, view)).reduce(|first, next| either(first, next, view));
        let mut filter = pieces.unwrap_or(PieceFilter::ANY);
        if filter.on == Bitboard::ALL && filter.role.is_none() || self.has(|it| matches!(it, RankWord | FileWord)) {
            filter.on &= self.squares().or_else(|| view.region(&rest)).unwrap_or(Bitboard::ALL);
        }
        filter.on &= self.tokens.iter().filter_map(area).fold(Bitboard::ALL, |all, it| all & it);
        let is_region = pieces.is_none() && filter.on != Bitboard::ALL && !self.has(|it| it == Man);
        filter.color = filter.color.or(self.owner(view.seat).filter(|_| !is_region));
        filter
    }

    /// Squares listed, or the diagonal between two.
    fn squares(&self) -> Option<Bitboard> {
        let named: Vec<Square> = self
            .tokens
            .iter()
            .filter_map(|it| if let Meaning::Square(square) = it.meaning { Some(square) } else { None })
            .collect();
        match (&named[..], self.has(|it| it == Diagonal)) {
            (&[from, to], true) => Some(attacks::between(from, to) | from.bitboard() | to.bitboard()),
            ([], true) => Some(Bitboard::ALL.filter(|it| it.file() == it.rank() || it.file() + it.rank() == 7)),
            ([], false) => None,
            _ => Some(named.into_iter().collect()),
        }
    }
}

/// Where pieces are expected, a castle is a rook, and the words for any piece at all are one.
fn as_noun(token: &Token) -> Token {
    match token.meaning {
        Castle => Token { meaning: Piece(Role::Rook), ..token.clone() },
        _ if ["men", "man", "ones", "army", "forces"].contains(&token.text.as_str()) => {
            Token { meaning: Man, ..token.clone() }
        }
        _ => token.clone(),
    }
}

fn either(first: PieceFilter, next: PieceFilter, view: &Perspective) -> PieceFilter {
    // In "your queen and bishop" the owner is named once.
    let next = PieceFilter { color: next.color.or(first.color), ..next };
    let squares = |it: PieceFilter| if it.role.is_some() { it.find(view.position) } else { it.on };
    PieceFilter {
        color: first.color.filter(|_| first.color == next.color),
        role: first.role.filter(|_| first.role == next.role),
        on: squares(first) | squares(next),
    }
}

fn area_named(token: &Token, view: &Perspective) -> Option<Bitboard> {
    let files = |range: std::ops::Range<u8>| range.fold(Bitboard::EMPTY, |all, file| all | Bitboard::file(file));
    let of_roles = |roles: [Role; 2]| view.position.by_role(roles[0]) | view.position.by_role(roles[1]);
    Some(match (token.meaning, token.text.as_str()) {
        (Kingside, _) => files(4..8),
        (Queenside, _) => files(0..4),
        (Centre, _) => files(3..5) & (Bitboard::rank(3) | Bitboard::rank(4)),
        (_, "minor" | "minors" | "minor piece") => of_roles([Role::Knight, Role::Bishop]),
        (_, "major" | "majors" | "heavy") => of_roles([Role::Rook, Role::Queen]),
        _ => return None,
    })
}

/// "In front of my king", "around the queen", "between the rooks". `rest` names the pieces.
fn related(
    area: Area,
    rest: &[Token],
    role: Option<Role>,
    usually: Option<Color>,
    view: &Perspective,
) -> Option<Bitboard> {
    let bearing = match area {
        Area::Within(squares) => return Some(squares),
        Area::Between => return between(rest, usually, view),
        Area::From(bearing) => bearing,
    };
    let filter = Mention::new(rest.to_vec())?.filter(usually, view)?;
    let color = filter.color.or(usually).or(Some(view.seat)).filter(|_| filter.on == Bitboard::ALL);
    let anchors = if filter.role.is_some() {
        PieceFilter { color: filter.color.or(color), ..filter }.find(view.position)
    } else {
        filter.on
    };
    let from = |anchor: Square| {
        bearing.squares(anchor, view.position.piece_at(anchor).map_or(view.seat, |piece| piece.color), role)
    };
    Some(anchors.into_iter().fold(Bitboard::EMPTY, |all, anchor| all | from(anchor)))
}

/// "My rook and your king", "my queen and yours", or "the rooks", which are both ends at once.
fn between(words: &[Token], usually: Option<Color>, view: &Perspective) -> Option<Bitboard> {
    let end = |run: &[Token]| Mention::new(run.to_vec())?.filter(usually, view);
    let mut ends = words.split(|it| it.meaning == And).filter_map(end);
    let first = ends.next()?;
    let second = ends.next().unwrap_or(first);
    let second = PieceFilter { role: second.role.or(first.role.filter(|_| second.on == Bitboard::ALL)), ..second };
    let [first, second] = [first, second].map(|it| if it.role.is_some() { it.find(view.position) } else { it.on });
    let lines = first.into_iter().flat_map(|from| second.into_iter().map(move |to| attacks::between(from, to)));
    Some(lines.fold(Bitboard::EMPTY, |all, it| all | it))
}
