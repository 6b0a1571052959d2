//! What a question's words pick out on the board: sides, men, squares and moves.

use super::{Coaching, Extent, NoMove, telling};
use crate::chess::{Bitboard, Color, Move, Position, Role, Square};
use crate::dialogue::Statement;
use crate::dialogue::answers::{Answer, Query};
use crate::insight::{Fact, Moment};
use crate::language::{Form, PieceFilter};

pub type Found<T> = Result<T, Box<Answer>>;

/// The side named, or else both, the user's first.
pub fn sides(query: &Query) -> Vec<Color> {
    let named = query.side.or(query.subject().and_then(|it| it.color));
    named.map_or_else(|| vec![query.seat, !query.seat], |side| vec![side])
}

pub fn subject(query: &Query) -> PieceFilter {
    query.subject().unwrap_or(PieceFilter::ANY)
}

pub fn wants_yes_or_no(query: &Query) -> bool {
    matches!(query.form, Form::YesNo | Form::Claim)
}

/// The squares asked about.
pub fn region(query: &Query) -> (Bitboard, Extent) {
    let (on, left_out) = (subject(query).on, query.except().pieces);
    let extent = match on {
        _ if left_out.any() => Extent::Elsewhere,
        Bitboard::ALL => Extent::Everywhere,
        _ => Extent::There,
    };
    (on & !left_out, extent)
}

pub fn is_one_file(squares: Bitboard) -> bool {
    squares.first().is_some_and(|first| (squares & !Bitboard::file(first.file())).is_empty())
}

pub fn missing(filter: PieceFilter) -> Box<Answer> {
    let extent = if filter.on == Bitboard::ALL { Extent::Everywhere } else { Extent::There };
    let missing = Coaching::Missing { side: filter.color, role: filter.role, on: filter.on.single(), extent };
    Box::new(Answer::of(false, missing))
}

/// The men that fit, all of one side: the side named, or else `likely` if it has any.
pub fn men(position: &Position, filter: PieceFilter, named: Option<Color>, likely: Color) -> Found<Bitboard> {
    let filter = PieceFilter { color: filter.color.or(named), ..filter };
    let found = filter.find(position);
    let groups = [likely, !likely].map(|side| found & position.by_color(side));
    groups.into_iter().find(|group| group.any()).ok_or_else(|| missing(filter))
}

/// The men that the subject names, less the exceptions.
pub fn subject_men(query: &Query, default_role: Option<Role>) -> Found<Bitboard> {
    let filter = PieceFilter { role: subject(query).role.or(default_role), on: region(query).0, ..subject(query) };
    men(query.position(), filter, query.side, query.seat)
}

/// Neither kings nor pawns.
pub fn officers(position: &Position) -> Bitboard {
    position.occupied() & !position.by_role(Role::Pawn) & !position.by_role(Role::King)
}

/// The one square among some, if a man stands on it.
pub fn only_man(position: &Position, squares: Bitboard) -> Option<Square> {
    (squares & position.occupied()).single()
}

pub fn no_move(why: NoMove, side: Color) -> Box<Answer> {
    Box::new(Answer::of(None, Coaching::NoMove(why, side)))
}

/// The board with a side to move, if it could move.
pub fn turn_of(query: &Query, side: Color) -> Found<Moment> {
    if query.position().legal_moves().is_empty() {
        return Err(no_move(NoMove::GameOver, side));
    }
    let moment = query.moment_for(side).ok_or_else(|| no_move(NoMove::CheckFirst, side))?;
    if moment.position().legal_moves().is_empty() { Err(no_move(NoMove::NoneFits, side)) } else { Ok(moment) }
}

/// The legal moves that fit the moves named, or why the first fits none.
pub fn named_moves(query: &Query, position: &Position) -> Found<Vec<Move>> {
    let fitting: Result<Vec<Vec<Move>>, _> = query.moves().iter().map(|it| it.fitting(position)).collect();
    fitting.map(|moves| moves.concat()).map_err(|refusal| {
        Box::new(Answer { illegal: Some(refusal), ..Answer::of(false, Statement::Refused(*position, refusal)) })
    })
}

/// The move asked about, with its board: the one at the place, or one just made, or possible now, or made earlier.
pub fn move_in_question(query: &Query) -> Found<Option<(Position, Move)>> {
    let (game, named) = (&query.game, query.moves().first());
    if let Some(mv) = query.played {
        let fitting = named.and_then(|it| it.fitting(query.position()).ok()).filter(|moves| !moves.contains(&mv));
        return Ok(Some((*query.position(), fitting.and_then(|moves| moves.first().copied()).unwrap_or(mv))));
    }
    let Some(named) = named else { return Ok(None) };
    let made = named.find_in(game, query.side);
    let at = |ply: usize| Some((game.positions()[ply], game.moves()[ply]));
    if let Some(ply) = made.filter(|ply| ply + 2 >= game.moves().len()) {
        return Ok(at(ply));
    }
    let board = turn_of(query, query.side.unwrap_or(query.position().turn())).map(|it| *it.position());
    let possible = board.and_then(|board| Ok(named_moves(query, &board)?.first().map(|&mv| (board, mv))));
    possible.or_else(|refused| made.map(at).ok_or(refused))
}

/// The latest move of the side named, or of either.
pub fn last_move(query: &Query) -> Found<(Position, Move)> {
    let mut plies = query.game.plies().rev();
    let last = plies.find(|(before, _)| query.side.is_none_or(|side| before.turn() == side));
    last.map(|(before, mv)| (*before, mv)).ok_or_else(|| no_move(NoMove::NotYet, query.owner()))
}

/// Whether there are any, or as many as the question says.
pub fn holds_for(query: &Query, count: usize) -> bool {
    query.amount().map_or(count > 0, |amount| amount as usize == count)
}

/// Opens with the number, if that is what was asked for.
pub fn counting(query: &Query, count: usize) -> Answer {
    let mut answer = Answer { holds: Some(holds_for(query, count)), ..Answer::default() };
    if query.form == Form::Count {
        answer.say(Coaching::Count(count));
    }
    answer
}

/// Puts a detail straight after the first list, so that its "it" is clear.
pub fn add_detail(answer: &mut Answer, query: &Query, detail: Coaching) {
    let place = 1 + usize::from(query.form == Form::Count);
    answer.statements.insert(place.min(answer.statements.len()), detail.into());
}

/// Tells lists of one sort, one for each side asked about.
pub fn listing(query: &Query, lists: Vec<Fact>, extent: Extent) -> Answer {
    let (found, empty): (Vec<Fact>, Vec<Fact>) = lists.into_iter().partition(|it| !it.squares().is_empty());
    let mut answer = counting(query, found.iter().map(|it| it.squares().len()).sum());
    let all = found.iter().fold(Bitboard::EMPTY, |all, it| all | it.square_set());
    answer.piece = all.single().and_then(|_| only_man(query.position(), all));
    answer.statements.extend(telling(None, found).statements);
    if !empty.is_empty() {
        answer.say(Coaching::Absent(empty, extent));
    }
    answer
}
