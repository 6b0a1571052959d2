//! Questions about what may be played.

use super::{Answer, Observation, Query, board, reach, refusal};
use crate::{
    chess::{
        Bitboard, Color, Move, MovePattern, Position, Refusal, Role, Square, Wing,
        pattern::{Castling, Effect},
    },
    dialogue::{Notice, Statement},
    insight,
    language::{Aspect, Form, MoveDescription, PieceFilter},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Legality {
    /// The moves that fit; never none.
    Moves(Vec<Move>),
    /// Captures, checks or blocks, which are told as moves and not as squares; never none.
    Pointed(Vec<Move>),
    /// Of the moves that fit, those after which the piece can't simply be won; perhaps none.
    Safe(Vec<Move>),
    /// There is no move of the kind, or none but those left out.
    NoneOf {
        aspect: Aspect,
        is_besides: bool,
    },
    WasLegal(Move),
    /// Pieces with no move at all, and none of them pinned.
    HemmedIn {
        pieces: Bitboard,
        by: Bitboard,
    },
    /// A legal move that loses material to a capture from a square.
    Loss {
        mv: Move,
        to: Square,
    },
    /// A legal move after which the piece can't simply be won.
    NoLoss(Move),
}

/// `None` unless the move gives the piece away.
pub fn loss(position: &Position, mv: Move) -> Option<Legality> {
    let after = position.play(mv);
    let captures = after.moves_between(after.by_color(after.turn()), mv.destination().bitboard());
    let capture = captures.into_iter().min_by_key(|&it| after.mover(it))?;
    (insight::profit(position, mv) < 0).then(|| Legality::Loss { mv, to: capture.from() })
}

/// The pieces that leave some others no move.
fn blockers(position: &Position, pieces: Bitboard) -> Bitboard {
    let way = |from: Square| match position.role_at(from) {
        Some(Role::Pawn) => from.bitboard().forward(position.turn()),
        _ => position.attacks_from(from),
    };
    pieces.into_iter().fold(Bitboard::EMPTY, |all, from| all | way(from)) & position.occupied()
}

pub fn answer(query: &Query) -> Option<Answer> {
    use Aspect::*;
    if query.aspect == CastlingRights {
        return Some(castling_rights(query));
    }
    if !matches!(query.aspect, Moves | Captures | Checks | Blocks | SafeMoves | SafeChecks) {
        return None;
    }
    let board = query.position();
    let names_no_move = query.moves().is_empty() && query.subject().is_none() && query.object().is_none();
    if let Some(mv) = query
        .played
        .filter(|_| query.aspect == Moves && names_no_move && matches!(query.form, Form::YesNo | Form::Claim))
    {
        return Some(Answer::of(true, Statement::Legality(*board, Legality::WasLegal(mv))));
    }
    let occupant = |filter: PieceFilter| filter.occupant(board);
    let victims_owner = query.object().and_then(occupant).filter(|_| query.aspect == Captures);
    let mover =
        query.subject().and_then(occupant).or(victims_owner.map(|owner| !owner)).or(query.side).unwrap_or(board.turn());
    let (description, except) = (description(query, mover), query.except());
    let Some(moment) = query.moment_for(mover) else { return Some(in_check_first(query)) };
    let position = moment.position();
    if query.aspect == Blocks && !position.is_check() {
        return Some(board::check(position, mover));
    }
    let found =
        if query.game.outcome().is_some() { Err(Refusal::GameOver) } else { fitting_moves(&description, position) };
    let movers = description.0.first().map_or(Bitboard::EMPTY, |pattern| pattern.movers(position));
    let said = |holds: bool, legality| Answer::of(holds, Statement::Legality(*position, legality));
    let is_particular =
        description.0.iter().any(|it| it.victim.is_some() || it.victim_on != Bitboard::ALL || it.to != Bitboard::ALL);
    let moving: Bitboard = found.iter().flatten().map(|mv| mv.from()).collect();
    let mut answer = match found {
        Ok(mut moves) => {
            let is_left_out = |mv: &Move| {
                except.pieces.contains(mv.from())
                    || except.pieces.contains(mv.victim_square())
                    || except.moves.iter().any(|it| it.fitting(position).is_ok_and(|moves| moves.contains(mv)))
            };
            moves.retain(|mv| !is_left_out(mv));
            listed(query, position, moves)
        }
        Err(Refusal::GameOver) => refusal(position, &description, Refusal::GameOver, query.seat),
        Err(_) if query.aspect != Moves && query.aspect != SafeMoves && !is_particular && movers.any() => {
            said(false, Legality::NoneOf { aspect: query.aspect, is_besides: false })
        }
        Err(reason) if is_hemmed_in(&description, reason) && !position.is_check() => Answer {
            illegal: Some(reason),
            ..said(false, Legality::HemmedIn { pieces: movers, by: blockers(position, movers) })
        },
        Err(reason) => refusal(position, &description, reason, query.seat),
    };
    // "Can I castle?" may be about the right, which a piece in the way doesn't cost.
    let asks_of_either = description.0.iter().any(|it| it.castling == Some(Castling::Either));
    if asks_of_either && matches!(answer.illegal, Some(Refusal::CastlingBlocked { .. })) {
        answer.say(Statement::Board(
            *position,
            Observation::CastlingRights { color: mover, wings: wings(position, mover) },
        ));
    }
    let victim =
        answer.mv.filter(|&mv| query.object().is_some() && position.victim(mv).is_some()).map(Move::victim_square);
    answer.piece = answer
        .piece
        .or(query.object().and_then(|it| it.find(position).single()))
        .or(victim)
        .or(movers.single())
        .or(moving.single().filter(|_| query.subject().is_some()));
    Some(Answer { attempt: Some(description), ..answer })
}

/// The move named, or any, narrowed by the aspect, the subject and the object.
fn description(query: &Query, mover: Color) -> MoveDescription {
    let (subject, object) = (query.subject(), query.object());
    let named = query.moves().iter().flat_map(|it| it.0.clone()).collect::<Vec<_>>();
    let narrowed = |mut pattern: MovePattern| {
        if let Some(subject) = subject {
            (pattern.role, pattern.from) = (subject.role.or(pattern.role), pattern.from & subject.on);
        }
        match (query.aspect, object) {
            (Aspect::Checks | Aspect::SafeChecks, _) => pattern.effects.push(Effect::Check),
            (Aspect::Blocks, _) => pattern.effects.push(Effect::Block),
            (Aspect::Captures, None) => pattern.capture = true,
            (_, Some(it)) if query.aspect == Aspect::Captures || it.role.is_some() && it.color != Some(mover) => {
                (pattern.capture, pattern.victim, pattern.victim_on) = (true, it.role, pattern.victim_on & it.on);
            }
            (_, Some(it)) => pattern.to &= it.on,
            (_, None) => {}
        }
        pattern
    };
    MoveDescription(
        if named.is_empty() { vec![MovePattern::default()] } else { named }.into_iter().map(narrowed).collect(),
    )
}

fn listed(query: &Query, position: &Position, mut moves: Vec<Move>) -> Answer {
    let said = |holds: bool, legality| Answer::of(holds, Statement::Legality(*position, legality));
    if moves.is_empty() {
        return said(false, Legality::NoneOf { aspect: query.aspect, is_besides: true });
    }
    let is_careful = matches!(query.aspect, Aspect::SafeMoves | Aspect::SafeChecks);
    if let (&[mv], true, Some(_)) = (&moves[..], is_careful, query.object()) {
        let loss = loss(position, mv);
        let answer = said(loss.is_none(), loss.unwrap_or(Legality::NoLoss(mv)));
        return Answer { mv: Some(mv), ..answer }.counted_as_help();
    }
    moves.retain(|&mv| !is_careful || insight::profit(position, mv) >= 0);
    let movers: Bitboard = moves.iter().map(|mv| mv.from()).collect();
    let mut answer = Answer {
        holds: Some(!moves.is_empty()),
        mv: moves.first().copied().filter(|_| moves.len() == 1),
        is_help: is_careful,
        ..Answer::default()
    };
    if query.form == Form::Count && movers.count() != 2 {
        answer.say(Statement::Board(*position, Observation::Number(moves.len() as u32)));
    }
    // Two knights are told apart, the freer first.
    let mut each: Vec<Vec<Move>> =
        movers.into_iter().map(|from| moves.iter().copied().filter(|mv| mv.from() == from).collect()).collect();
    each.sort_by_key(|own| std::cmp::Reverse(own.len()));
    let legalities = match query.aspect {
        _ if is_careful => vec![Legality::Safe(moves)],
        Aspect::Moves if each.len() == 2 && moves.len() > 4 && !moves.iter().any(|mv| mv.is_castle()) => {
            each.into_iter().map(Legality::Moves).collect()
        }
        Aspect::Moves => vec![Legality::Moves(moves)],
        _ => vec![Legality::Pointed(moves)],
    };
    legalities.into_iter().for_each(|legality| answer.say(Statement::Legality(*position, legality)));
    answer
}

/// The side that is not to move has no moves to speak of while it gives check, though it still attacks things.
fn in_check_first(query: &Query) -> Answer {
    if query.aspect == Aspect::Captures && query.object().is_some() {
        return reach::answer(query);
    }
    let mut answer = Answer { holds: None, ..board::check(query.position(), query.position().turn()) };
    answer.say(Notice::CheckComesFirst);
    answer
}

/// Where a side keeps the right to castle.
fn wings(position: &Position, color: Color) -> Vec<Wing> {
    [Wing::Kingside, Wing::Queenside]
        .into_iter()
        .filter(|&wing| position.castling_rook(color, wing).is_some())
        .collect()
}

/// The right to castle, and whatever stands in its way just now.
pub(super) fn castling_rights(query: &Query) -> Answer {
    let (position, color) = (query.position(), query.owner());
    let asked = query.moves().iter().flat_map(|it| &it.0).find_map(|it| it.castling).or_else(|| {
        let on = query.subject().or(query.object())?.on.first()?;
        Some(Castling::On(Wing::of(position.king(color), on)))
    });
    let wings = wings(position, color);
    let holds = wings.iter().any(|&wing| asked.is_none_or(|it| it == Castling::Either || it == Castling::On(wing)));
    let mut answer =
        Answer::observed(position, holds, (!wings.is_empty()).then_some(Observation::CastlingRights { color, wings }));
    let description =
        MoveDescription::from(MovePattern { castling: asked.or(Some(Castling::Either)), ..MovePattern::default() });
    match query.moment_for(color).map(|it| (*it.position(), description.fitting(it.position()))) {
        Some((position, Err(reason))) => answer.say(Statement::Refused(position, reason)),
        None if answer.statements.is_empty() => {
            answer.say(Statement::Board(*position, Observation::CastlingRights { color, wings: Vec::new() }))
        }
        _ => {}
    }
    answer
}

fn fitting_moves(description: &MoveDescription, position: &Position) -> Result<Vec<Move>, Refusal> {
    let mut moves = description.fitting(position)?;
    // A pattern leaves castling out unless it is named, but it is among "my moves" and "my king's moves".
    let king = position.king(position.turn());
    if description.0.iter().any(|pattern| names_only_pieces(pattern) && pattern.movers(position).contains(king)) {
        moves.extend(position.legal_moves().into_iter().filter(|mv| mv.is_castle()));
    }
    Ok(moves)
}

fn names_only_pieces(pattern: &MovePattern) -> bool {
    *pattern == MovePattern { role: pattern.role, from: pattern.from, ..MovePattern::default() }
}

fn is_hemmed_in(description: &MoveDescription, refusal: Refusal) -> bool {
    description.0.iter().all(names_only_pieces) && matches!(refusal, Refusal::Blocked { .. } | Refusal::OwnPiece { .. })
}
