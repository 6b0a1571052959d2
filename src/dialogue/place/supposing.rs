//! Supposed moves, each resolved after the one before has been played.

use super::{NoPlace, Place, Scene};
use crate::{
    chess::{Color, Game, Move, Refusal},
    dialogue::view::{AsideKind, Variation},
    insight::{Analyst, Moment},
    language::{Mention, MoveDescription, Perspective, Question},
};

/// The board on which a question's line begins.
pub fn start(first: &Mention, carries_on: bool, scene: &Scene) -> Place {
    let game = scene.history();
    // A line that can't begin here may begin with a move that was made, or at the number written on it.
    let in_the_past = || {
        let numbered = |number: u32| {
            (0..game.moves().len()).find(|&ply| {
                game.positions()[ply].fullmove_number() == number && fits(first, &game.up_to(ply), scene.seat)
            })
        };
        let ply = match first.number() {
            Some(written) => numbered(written.number),
            None => first
                .find_in(game, scene.now(), None, scene.seat)
                .filter(|ply| first.is_exact() && ply + 2 >= scene.now()),
        };
        ply.map(|ply| Place::before(game, ply))
    };
    let earlier = first.number().and_then(|_| in_the_past());
    let fallback = || if carries_on { scene.pointed() } else { scene.in_view() };
    earlier.or_else(|| board_for(first, None, carries_on, scene)).or_else(in_the_past).unwrap_or_else(fallback)
}

/// Of the boards at hand, the first on which a move can be made: the end of the open line, the board before its last
/// move, the stage, or the stage after a pass.
pub fn board_for(mention: &Mention, side: Option<Color>, carries_on: bool, scene: &Scene) -> Option<Place> {
    let mover = mention.mover(scene.seat).or(side);
    let line = scene.view.aside_of(if carries_on { AsideKind::SpokenOf } else { AsideKind::Supposed });
    let is_turn = |place: &Place| mover.is_none_or(|side| side == place.board.game.position().turn());
    let can_be_made = |place: &Place| is_turn(place) && fits(mention, &place.board.game, scene.seat);
    // "What if b4?", "then a4": the reply in between is left to be supposed.
    if let Some(line) = line.filter(|_| carries_on && !mention.replaces_a_move())
        && (can_be_made(&Place::at(line.clone()))
            || line.game.position().turn() != scene.seat && mover != Some(!scene.seat))
    {
        return Some(Place::at(line.clone()));
    }
    let mut boards: Vec<Place> = line
        .into_iter()
        .flat_map(|line| [line.clone(), line.back(1), line.back(2)])
        .map(|it| scene.in_game(it))
        .collect();
    if !carries_on && scene.view.aside_of(AsideKind::InView).is_none() {
        boards.insert(0, scene.stage());
    }
    boards.push(scene.stage());
    boards.sort_by_key(|place| place.board.game.position().turn() != mover.unwrap_or(scene.seat));
    let passed =
        || scene.in_view().board.game.position().pass().map(|position| Place::at(Variation::from(Game::new(position))));
    boards.into_iter().find(can_be_made).or_else(|| passed().filter(can_be_made))
}

pub fn play(start: Place, mentions: &[&Mention], scene: &Scene, analyst: &mut Analyst) -> Result<Place, Box<NoPlace>> {
    if mentions.is_empty() {
        return Ok(start);
    }
    let (mut line, mut subject) = (start.board, None);
    for (at, mention) in mentions.iter().enumerate() {
        if mentions.get(at + 1).is_some_and(|next| sums_up(mention, next, &line.game, scene.seat)) {
            continue;
        }
        let turn = line.game.position().turn();
        let mover = mention.mover(scene.seat).or(subject.filter(|_| mention.shares_a_subject()));
        subject = mover;
        let is_out_of_turn =
            mover.map_or(at == 0 && turn != scene.seat && !fits(mention, &line.game, scene.seat), |side| side != turn);
        if is_out_of_turn
            && !line.moves().is_empty()
            && let Some(next) = analyst.recommend(&Moment::of(&line.game)).and_then(|mv| line.with(mv))
        {
            line = next;
        } else if is_out_of_turn && let Some(passed) = line.game.position().pass() {
            line = Variation::from(Game::new(passed));
        }
        let description = describe(mention, &line.game, scene.seat);
        let fitting = description.fitting(line.game.position());
        let next = fitting.and_then(|moves| {
            likeliest(moves, &line.game, analyst).and_then(|mv| line.with(mv)).ok_or(Refusal::GameOver)
        });
        line = next.map_err(|refusal| NoPlace::Illegal { line: line.clone(), description, refusal })?;
    }
    Ok(Place::at(line))
}

/// The board on which the lines of a comparison begin, with their moves.
pub fn side_by_side(question: &Question, scene: &Scene, analyst: &mut Analyst) -> Result<Place, Box<NoPlace>> {
    let first = question.at.then.first().or(question.lines.iter().flatten().next());
    let board = first.map_or_else(|| scene.in_view(), |first| start(first, false, scene));
    let mut place = play(board, &Vec::from_iter(&question.at.then), scene, analyst)?;
    for mentions in &question.lines {
        let from = Place::at(Variation::from(place.board.game.clone()));
        let line = play(from, &Vec::from_iter(mentions), scene, analyst)?.board;
        // A line that could only begin with a pass starts from another board.
        if line.game.positions()[line.root] != *place.board.game.position() {
            return Err(NoPlace::NotComparable.into());
        }
        place.lines.push(line.moves().to_vec());
    }
    Ok(place)
}

/// "Is Ne4 a threat?" fears a move. If it was just made, or only the other side has it, it asks what that threatens.
pub fn for_a_threat(
    place: Place,
    named: &Mention,
    side: Option<Color>,
    scene: &Scene,
    analyst: &mut Analyst,
) -> Result<Place, Box<NoPlace>> {
    let (game, by) = (&place.board.game, named.mover(scene.seat).or(side).unwrap_or(!scene.seat));
    let has_it = |side: Color| {
        let board = if game.position().turn() == side { Some(*game.position()) } else { game.position().pass() };
        board.is_some_and(|it| fits(named, &Game::new(it), scene.seat))
    };
    let is_just_made = game.moves().len().checked_sub(1).is_some_and(|last| named.fits(game, last, scene.seat));
    if named.is_pointer() || is_just_made && !has_it(by) {
        Ok(Place { has_used_moves: true, ..place })
    } else if has_it(by) || !has_it(!by) {
        Ok(place)
    } else {
        Ok(Place { has_used_moves: true, ..play(place, &[named], scene, analyst)? })
    }
}

/// "We trade queens, I take on e8": the first only says in brief what the second does.
fn sums_up(brief: &Mention, next: &Mention, game: &Game, seat: Color) -> bool {
    let moves = |mention| describe(mention, game, seat).fitting(game.position()).unwrap_or_default();
    !brief.is_exact()
        && brief.mover(seat).is_none()
        && next.is_exact()
        && moves(next).iter().any(|mv| moves(brief).contains(mv))
}

/// "You take" takes what has just moved, if it can. Of what is still in doubt, the best is meant.
fn likeliest(mut moves: Vec<Move>, game: &Game, analyst: &mut Analyst) -> Option<Move> {
    let takes_last = |mv: &Move| game.moves().last().is_some_and(|last| last.destination() == mv.to());
    if moves.iter().any(takes_last) && moves.iter().all(|&mv| game.position().victim(mv).is_some()) {
        moves.retain(takes_last);
    }
    analyst.best_among(&Moment::of(game), moves)
}

fn describe(mention: &Mention, game: &Game, seat: Color) -> MoveDescription {
    mention.as_move(&Perspective::of(game, game.position(), seat))
}

fn fits(mention: &Mention, game: &Game, seat: Color) -> bool {
    describe(mention, game, seat).fitting(game.position()).is_ok()
}
