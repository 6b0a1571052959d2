//! Questions that the board answers by itself, with no search.

use super::{Answer, Query, reach};
use crate::{
    chess::{Bitboard, Color, Move, Position, Role, Square, Wing, attacks},
    dialogue::{Notice, Statement},
    insight::Fact,
    language::{Aspect, Form, PieceFilter},
};

/// A plain fact of a position. An empty set of pieces says that there are none.
#[derive(Clone, Debug, PartialEq)]
pub enum Observation {
    Standing(Bitboard),
    /// Those of a kind that are left, one having been taken.
    Remaining(Bitboard),
    /// All that stands on some squares.
    Holding(Bitboard),
    /// What stands on a diagonal, from end to end.
    Diagonal(Bitboard),
    /// The words name squares that the board doesn't have.
    NoSquares,
    /// The first piece on each line from a square, and the far ends of the lines that have none.
    Sight {
        from: Square,
        pieces: Bitboard,
        clear_to: Bitboard,
    },
    /// `obstacles` is `None` where the piece has no line that way.
    LineTo {
        from: Square,
        to: Square,
        obstacles: Option<Bitboard>,
    },
    NoneSuch(PieceFilter),
    /// There are none but those that were left out.
    NoOthers,
    Empty(Bitboard),
    Count {
        color: Color,
        role: Option<Role>,
        count: u32,
    },
    /// A side has so many more than the other; perhaps none.
    Surplus {
        color: Color,
        count: u32,
    },
    /// The answer to "how many?", before the list.
    Number(u32),
    Attackers {
        target: Square,
        by: Color,
        pieces: Bitboard,
    },
    /// None of these pieces is attacked.
    Unattacked(PieceFilter),
    Defenders {
        target: Square,
        pieces: Bitboard,
    },
    /// Every one of these pieces has a guard.
    AllGuarded(PieceFilter),
    Targets {
        from: Square,
        pieces: Bitboard,
    },
    Wards {
        from: Square,
        pieces: Bitboard,
    },
    /// Some pieces don't bear on a square, perhaps because another stands in the way.
    OutOfReach {
        pieces: Bitboard,
        target: Square,
        is_guard: bool,
        blocker: Option<Square>,
    },
    /// A guarded piece that another wins all the same.
    StillWon {
        target: Square,
        by: Square,
    },
    Balance {
        attackers: u32,
        defenders: u32,
    },
    Check {
        color: Color,
        by: Bitboard,
    },
    Pin {
        by: Square,
        piece: Square,
        behind: Square,
    },
    NotPinned(PieceFilter),
    Castled {
        color: Color,
        wing: Option<Wing>,
    },
    CastlingRights {
        color: Color,
        wings: Vec<Wing>,
    },
    SquareColour(Square),
    BishopColour(Square),
    Distance {
        from: Square,
        to: Square,
    },
    Turn,
    Material,
    /// The pieces that a side has taken, the dearest first.
    Captured {
        by: Color,
        pieces: Vec<Role>,
    },
    /// Which piece made a move, from where, and what it took.
    Journey(Move),
}

impl Observation {
    /// The same claim as JSON gives it. Counts and the like can be read off the FEN, and have none.
    fn fact(&self, position: &Position) -> Option<Fact> {
        let all_of = |target, by, pieces| {
            (position.attackers(target, by, position.occupied()) == pieces)
                .then(|| Fact::attackers_of(position, target, by))
        };
        match *self {
            Self::Standing(squares) | Self::Holding(squares) | Self::Diagonal(squares) | Self::Empty(squares) => {
                Some(Fact::occupancy(position, squares))
            }
            Self::Attackers { target, by, pieces } => all_of(target, by, pieces),
            Self::Defenders { target, pieces } => all_of(target, position.piece_at(target)?.color, pieces),
            Self::Check { color, .. } => Some(Fact::attackers_of(position, position.king(color), !color)),
            Self::Targets { from, pieces } => Fact::targets_of(position, from)
                .filter(|fact| fact.squares().iter().all(|&it| it == from || pieces.contains(it))),
            Self::Pin { piece, .. } => Fact::pin_on(position, piece),
            _ => None,
        }
    }
}

impl Answer {
    pub(super) fn observed(
        position: &Position,
        holds: impl Into<Option<bool>>,
        observations: impl IntoIterator<Item = Observation>,
    ) -> Self {
        let mut answer = Self { holds: holds.into(), ..Self::default() };
        for observation in observations {
            answer.claim(observation.fact(position));
            answer.say(Statement::Board(*position, observation));
        }
        answer
    }

    /// The pieces that were asked about aren't there. What is there instead, or where they are, corrects the premise.
    pub(super) fn missing(position: &Position, filter: PieceFilter) -> Self {
        let there = filter.on.single().map_or(Bitboard::EMPTY, Square::bitboard) & position.occupied();
        let elsewhere = if filter.role.is_some() {
            PieceFilter { on: Bitboard::ALL, ..filter }.find(position)
        } else {
            Bitboard::EMPTY
        };
        let instead = if elsewhere.count() <= 2 { there | elsewhere } else { there };
        Self::observed(
            position,
            false,
            [Observation::NoneSuch(filter)].into_iter().chain(instead.any().then_some(Observation::Standing(instead))),
        )
    }
}

pub fn answer(query: &Query) -> Option<Answer> {
    let (position, game) = (query.position(), &query.game);
    let observed = |holds: Option<bool>, observation| Answer::observed(position, holds, [observation]);
    Some(match query.aspect {
        Aspect::Pieces => pieces(query),
        Aspect::More => more(query),
        Aspect::Attacks | Aspect::Defends => reach::answer(query),
        Aspect::Balance => reach::balance(query)?,
        Aspect::Pinned => pins(position, query.pieces_of(query.side)),
        Aspect::Check => check(position, query.side.unwrap_or(position.turn())),
        Aspect::Checkmate | Aspect::Stalemate | Aspect::Result => result(query),
        Aspect::Material => {
            let lead =
                query.side.map_or(position.material_lead(Color::White).abs(), |side| position.material_lead(side));
            // The opposite of two points up, here, is two points down.
            let is_by = |amount: u32| {
                if query.negated { -i64::from(lead) != i64::from(amount) } else { i64::from(lead) == i64::from(amount) }
            };
            observed(Some(query.amount().map_or(lead > 0 || query.negated && lead == 0, is_by)), Observation::Material)
        }
        Aspect::MaterialLevel => observed(Some(position.material_lead(Color::White) == 0), Observation::Material),
        Aspect::Captured => {
            let sides = query.side.map_or(vec![query.seat, !query.seat], |side| vec![side]);
            let holds = sides.iter().any(|&by| !game.captured_by(by).is_empty());
            Answer::observed(
                position,
                holds,
                sides.into_iter().map(|by| Observation::Captured { by, pieces: game.captured_by(by) }),
            )
        }
        Aspect::Castled => {
            let wing = |color| game.plies().filter(|(before, _)| before.turn() == color).find_map(|(_, mv)| mv.wing());
            let sides = query.side.map_or(vec![query.seat, !query.seat], |side| vec![side]);
            let holds = sides.iter().all(|&color| wing(color).is_some());
            Answer::observed(
                position,
                holds,
                sides.into_iter().map(|color| Observation::Castled { color, wing: wing(color) }),
            )
        }
        Aspect::SquareColour => shade(query)?,
        Aspect::Distance => distance(query)?,
        Aspect::Turn if game.outcome().is_some() => Answer::of(query.side.map(|_| false), Notice::GameIsOver),
        Aspect::Turn => observed(query.side.map(|side| side == position.turn()), Observation::Turn),
        _ => return None,
    })
}

fn pieces(query: &Query) -> Answer {
    let position = query.position();
    let (named, region) = (query.pieces_of(query.side), query.object().map_or(Bitboard::ALL, |it| it.on));
    let (filter, left_out) = (PieceFilter { on: named.on & region, ..named }, query.except().pieces);
    let found = filter.find(position) & !left_out;
    let holds = query.amount().map_or(found.any(), |amount| found.count() == amount);
    let answer = if query.form == Form::Count || query.amount().is_some() {
        Answer::observed(position, holds, counts(position, PieceFilter { on: filter.on & !left_out, ..filter }))
    } else if found.any() {
        Answer::observed(position, true, occupants(position, filter, found, query.negated && query.form == Form::Open))
    } else if (filter.find(position) & left_out).any() {
        Answer::observed(position, false, [Observation::NoOthers])
    } else if filter.role.is_some() || filter.color.is_some() {
        Answer::missing(position, filter)
    } else if filter.on.any() {
        Answer::observed(position, false, [Observation::Empty(filter.on)])
    } else {
        // The words name no square at all, so "nothing is there" would be true of nowhere.
        Answer::observed(position, None, [Observation::NoSquares])
    };
    Answer { piece: found.single(), ..answer }
}

/// Of a few squares each gets its answer, and of more only the kind that was asked for.
fn occupants(position: &Position, filter: PieceFilter, found: Bitboard, wants_empty: bool) -> Vec<Observation> {
    let is_region = filter.role.is_none() && filter.color.is_none();
    let empty = filter.on & !position.occupied();
    let long_diagonals =
        [Bitboard::ALL.filter(|it| it.file() == it.rank()), Bitboard::ALL.filter(|it| it.file() + it.rank() == 7)];
    match filter.on.count() {
        _ if is_region && filter.on == long_diagonals[0] | long_diagonals[1] => {
            long_diagonals.map(Observation::Diagonal).to_vec()
        }
        ..=8 if is_region && empty.any() && wants_empty => vec![Observation::Empty(empty)],
        ..=4 if is_region && empty.any() => vec![Observation::Standing(found), Observation::Empty(empty)],
        5..=8 if is_region && !attacks::are_in_line(filter.on) => {
            [Observation::Holding(found)].into_iter().chain(empty.any().then_some(Observation::Empty(empty))).collect()
        }
        _ => vec![Observation::Standing(found)],
    }
}

fn count(position: &Position, filter: PieceFilter, color: Color) -> u32 {
    PieceFilter { color: Some(color), ..filter }.find(position).count()
}

fn counts(position: &Position, filter: PieceFilter) -> Vec<Observation> {
    let colors = filter.color.map_or(Color::ALL.to_vec(), |color| vec![color]);
    colors
        .into_iter()
        .map(|color| Observation::Count { color, role: filter.role, count: count(position, filter, color) })
        .collect()
}

fn more(query: &Query) -> Answer {
    let (position, filter) = (query.position(), PieceFilter { color: None, ..query.pieces_of(None) });
    let count = |color| count(position, filter, color);
    let color = if count(Color::White) > count(Color::Black) { Color::White } else { Color::Black };
    let surplus = Observation::Surplus { color, count: count(color) - count(!color) };
    let holds = count(query.owner()) > count(!query.owner());
    Answer::observed(position, holds, counts(position, filter).into_iter().chain([surplus]))
}

pub fn pins(position: &Position, filter: PieceFilter) -> Answer {
    let pin_on = |piece| match *Fact::pin_on(position, piece)?.squares() {
        [by, piece, behind] => Some((piece, Observation::Pin { by, piece, behind })),
        _ => None,
    };
    let found = filter.find(position);
    let (pinned, pins): (Bitboard, Vec<Observation>) = {
        let (squares, pins): (Vec<Square>, Vec<Observation>) = found.into_iter().filter_map(pin_on).unzip();
        (squares.into_iter().collect(), pins)
    };
    let answer = match (found.any(), pinned.any()) {
        (false, _) => Answer::missing(position, filter),
        (true, false) => Answer::observed(position, false, [Observation::NotPinned(filter)]),
        (true, true) => Answer::observed(position, true, pins),
    };
    Answer { piece: pinned.single().or(found.single()), ..answer }
}

pub fn check(position: &Position, color: Color) -> Answer {
    let by = if position.turn() == color { position.checkers() } else { Bitboard::EMPTY };
    Answer::observed(position, by.any(), [Observation::Check { color, by }])
}

pub fn result(query: &Query) -> Answer {
    let (position, outcome) = (query.position(), query.game.outcome());
    let holds = outcome.is_some_and(|outcome| match query.aspect {
        Aspect::Checkmate => position.is_checkmate(),
        Aspect::Stalemate => position.is_stalemate(),
        Aspect::Level => outcome.winner().is_none(),
        _ => query.side.is_none() || query.side == outcome.winner(),
    });
    let Some(outcome) = outcome else {
        let mut answer = Answer::of(false, Notice::StillInPlay);
        answer.say(Statement::Board(*position, Observation::Turn));
        return answer;
    };
    Answer::of(holds, Statement::Ended(outcome))
}

fn shade(query: &Query) -> Option<Answer> {
    let (position, subject) = (query.position(), query.subject()?);
    if let Some(square) = subject.on.single().filter(|_| subject.role != Some(Role::Bishop)) {
        return Some(Answer::observed(position, square.is_light(), [Observation::SquareColour(square)]));
    }
    let filter = query.pieces_of(Some(query.owner()));
    let found = filter.find(position);
    let observe = |square| {
        if position.role_at(square) == Some(Role::Bishop) {
            Observation::BishopColour(square)
        } else {
            Observation::SquareColour(square)
        }
    };
    match found.count() {
        0 => Some(Answer::missing(position, filter)),
        1 | 2 => Some(Answer {
            piece: found.single(),
            ..Answer::observed(position, found.single().map(Square::is_light), found.into_iter().map(observe))
        }),
        _ => None,
    }
}

/// In a king's steps. With a side said to be nearer, the other side's piece of that kind is measured too.
fn distance(query: &Query) -> Option<Answer> {
    let (position, object) = (query.position(), query.object()?);
    let to = object
        .on
        .single()
        .or(PieceFilter { color: object.color.or(Some(!query.owner())), ..object }.find(position).single())?;
    let subject = query.pieces_of(None);
    let measured = if query.side.is_some() && subject.role.is_some() {
        position.by_role(subject.role?)
    } else {
        subject.find(position)
    };
    let nearest = |color| (measured & position.by_color(color)).into_iter().map(|from| from.distance(to)).min();
    let holds = query.side.and_then(|side| Some(nearest(side)? < nearest(!side)?));
    (1..=4)
        .contains(&measured.count())
        .then(|| Answer::observed(position, holds, measured.into_iter().map(|from| Observation::Distance { from, to })))
}
