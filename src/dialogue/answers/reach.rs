//! What attacks or guards what.

use super::{Answer, Observation, Query};
use crate::{
    chess::{Bitboard, Color, Position, Role, Square, attacks},
    insight,
    language::{Aspect, Form, PieceFilter},
};

/// Of more pieces than this, only those of which there is something to say are spoken of.
const MOST_LISTED: u32 = 2;

pub fn answer(query: &Query) -> Answer {
    let is_guard = query.aspect == Aspect::Defends;
    // An empty square attacks nothing, so it can only be what is attacked.
    let is_empty =
        |it: PieceFilter| it.role.is_none() && it.on.single().is_some() && it.find(query.position()).is_empty();
    let (subject, object) = match (query.subject(), query.object()) {
        (Some(square), other) if is_empty(square) && other.is_none_or(|it| it.on.several()) => (other, Some(square)),
        slots => slots,
    };
    let occupant = |filter: PieceFilter| filter.occupant(query.position());
    let against = |owner: Color| if is_guard { owner } else { !owner };
    let by = subject.and_then(occupant).or(object.and_then(occupant).map(against)).or(query.side);
    match (subject, object) {
        // "Which pieces are loose?" asks what is guarded, though it names them first.
        (Some(loose), None) if is_guard && (query.negated || query.form != Form::Open) => {
            onto(query, None, loose, by, is_guard)
        }
        (Some(subject), object)
            if subject.role.is_some()
                && object.is_none_or(|it| {
                    it.on.single().is_none() && (it.role.is_none() || it.role == Some(Role::Pawn))
                })
                || object.is_none() =>
        {
            from(query, PieceFilter { color: by.or(Some(query.seat)), ..subject }, object, is_guard)
        }
        _ => onto(query, subject, object.unwrap_or(PieceFilter::ANY), by, is_guard),
    }
}

/// What some pieces bear on.
fn from(query: &Query, subject: PieceFilter, object: Option<PieceFilter>, is_guard: bool) -> Answer {
    let position = query.position();
    let found = subject.find(position);
    let Some(owner) = subject.color.filter(|_| found.any()) else { return Answer::missing(position, subject) };
    let all = position.by_color(if is_guard { owner } else { !owner }) & !query.except().pieces;
    let all = if is_guard { all & !position.by_role(Role::King) } else { all };
    let wanted = object.map_or(all, |it| it.find(position) & all);
    let reaching = found.filter(|from| (position.attacks_from(from) & wanted).any());
    // Where nothing that was asked about is reached, what is reached says the more.
    let told = if reaching.any() { wanted } else { all };
    let spoken_of = if found.count() > MOST_LISTED && reaching.any() { reaching } else { found };
    if spoken_of.count() > MOST_LISTED && reaching.is_empty() && !is_guard {
        return Answer::observed(
            position,
            false,
            [Observation::Unattacked(PieceFilter { color: Some(!owner), ..object.unwrap_or(PieceFilter::ANY) })],
        );
    }
    let observe = |from| match position.attacks_from(from) & told {
        pieces if is_guard => Observation::Wards { from, pieces },
        pieces => Observation::Targets { from, pieces },
    };
    let reached = spoken_of.into_iter().fold(Bitboard::EMPTY, |all, from| all | position.attacks_from(from) & wanted);
    let number = (query.form == Form::Count).then_some(Observation::Number(reached.count()));
    let said = number.into_iter().chain(spoken_of.into_iter().map(observe));
    let caveat = still_won(position, reached).filter(|_| is_guard);
    Answer { piece: found.single(), ..Answer::observed(position, reaching.any(), said.chain(caveat)) }
}

/// One of some guarded pieces that can be won all the same.
fn still_won(position: &Position, guarded: Bitboard) -> Option<Observation> {
    guarded.into_iter().find_map(|target| {
        Some(Observation::StillWon { target, by: insight::winning_capture(position, target)?.0.from() })
    })
}

/// What bears on some pieces, or on an empty square.
fn onto(query: &Query, subject: Option<PieceFilter>, object: PieceFilter, by: Option<Color>, is_guard: bool) -> Answer {
    let position = query.position();
    let square = object.on.single().filter(|_| object.role.is_none());
    let owner = by.map_or(query.seat, |by| if is_guard { by } else { !by });
    let filter = PieceFilter { color: object.color.or(Some(owner).filter(|_| object.on.single().is_none())), ..object };
    let left_out = query.except().pieces;
    let found = square.map_or(filter.find(position), Square::bitboard);
    let targets =
        if found.several() { found & !left_out & !position.by_role(Role::King).filter(|_| is_guard) } else { found };
    if targets.is_empty() {
        return Answer::missing(position, filter);
    }
    let allowed = subject.map_or(Bitboard::ALL, |it| it.find(position)) & !left_out.filter(|_| !found.several());
    let sides = |target: Square| match (position.piece_at(target), by) {
        (_, Some(by)) if targets.single().is_some() => vec![by],
        (Some(piece), _) => vec![if is_guard { piece.color } else { !piece.color }],
        (None, _) => vec![query.seat, !query.seat],
    };
    let mut bearings: Vec<(Square, Color, Bitboard)> = targets
        .into_iter()
        .flat_map(|target| {
            sides(target).into_iter().map(move |by| (target, by, bearing(position, target, by) & allowed))
        })
        .collect();
    let reached = bearings.iter().filter(|(.., pieces)| pieces.any()).count();
    let holds = if is_guard && targets.several() { reached == bearings.len() } else { reached > 0 };
    let count: u32 = bearings.iter().map(|(.., pieces)| pieces.count()).sum();
    let holds = query.amount().map_or(holds, |amount| amount == count);
    // Of many pieces, the news is which are attacked, and which are unguarded.
    if targets.count() > MOST_LISTED || targets.several() && reached > 0 && !is_guard {
        bearings.retain(|(.., pieces)| pieces.any() != is_guard);
    }
    let piece = targets.single().or(bearings.first().filter(|_| bearings.len() == 1).map(|it| it.0));
    let mut said: Vec<Observation> = (query.form == Form::Count
        && sides(targets.first().unwrap_or(position.king(owner))).len() == 1)
        .then_some(Observation::Number(count))
        .into_iter()
        .collect();
    for (target, by, pieces) in bearings {
        let named = subject
            .filter(|it| it.role.is_some() || it.on.single().is_some())
            .map(|it| it.find(position) & position.by_color(by));
        if pieces.is_empty() && (left_out & bearing(position, target, by)).any() {
            said.push(Observation::NoOthers);
        } else if let Some(named) = named.filter(|it| pieces.is_empty() && (1..=MOST_LISTED).contains(&it.count())) {
            said.push(Observation::OutOfReach {
                pieces: named,
                target,
                is_guard,
                blocker: named.single().and_then(|from| blocker(position, from, target)),
            });
        }
        said.push(observe(position, target, by, if pieces.any() { pieces } else { bearing(position, target, by) }));
    }
    said.extend(still_won(position, targets).filter(|_| is_guard && holds && !targets.several()));
    if said.is_empty() {
        said.push(if is_guard { Observation::AllGuarded(filter) } else { Observation::Unattacked(filter) });
    }
    Answer { piece, ..Answer::observed(position, holds, said) }
}

pub fn balance(query: &Query) -> Option<Answer> {
    let (position, object) = (query.position(), query.object().or(query.subject())?);
    let filter = PieceFilter { color: object.color.or(query.side.map(|side| !side)), ..object };
    let Some(target) = object.on.single().or(filter.find(position).single()) else {
        return filter.find(position).is_empty().then(|| Answer::missing(position, filter));
    };
    let by = position.piece_at(target).map_or(query.side.unwrap_or(query.seat), |piece| !piece.color);
    let [attackers, defenders] = [by, !by].map(|side| bearing(position, target, side));
    let said = [
        observe(position, target, by, attackers),
        observe(position, target, !by, defenders),
        Observation::Balance { attackers: attackers.count(), defenders: defenders.count() },
    ];
    Some(Answer { piece: Some(target), ..Answer::observed(position, attackers.count() > defenders.count(), said) })
}

fn bearing(position: &Position, target: Square, by: Color) -> Bitboard {
    position.attackers(target, by, position.occupied())
}

pub fn bearing_on(position: &Position, target: Square, by: Color) -> Observation {
    observe(position, target, by, bearing(position, target, by))
}

fn observe(position: &Position, target: Square, by: Color, pieces: Bitboard) -> Observation {
    match position.piece_at(target) {
        Some(piece) if piece.color == by => Observation::Defenders { target, pieces },
        _ => Observation::Attackers { target, by, pieces },
    }
}

/// The first piece in the way of one that would reach a square on an empty board.
fn blocker(position: &Position, from: Square, to: Square) -> Option<Square> {
    let would_reach = attacks::of(position.piece_at(from)?, from, Bitboard::EMPTY).contains(to);
    (attacks::between(from, to) & position.occupied())
        .into_iter()
        .min_by_key(|it| it.distance(from))
        .filter(|_| would_reach)
}
