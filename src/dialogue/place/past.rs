//! Places in the game's past: a move that is asked about, or the board at some moment.

use super::{NoPlace, Place, Scene};
use crate::{
    chess::{Color, Game},
    dialogue::view::AsideKind,
    insight::Verdict,
    language::{Anchor, Aspect, Event, Mention, Perspective, Question, Timing},
};

/// How many of a side's earlier turns are tried for a move that it could have made.
const TURNS_RECALLED: usize = 3;

type Found<T> = Result<T, Box<NoPlace>>;

/// The board before the move that a question is about, whether that was made, passed over or is still to come.
pub fn of_a_move(question: &Question, scene: &Scene) -> Found<Place> {
    let (game, aspect) = (scene.history(), question.aspect);
    let named = question.moves.iter().find(|it| !it.is_pointer());
    let said = named.and_then(|it| it.mover(scene.seat)).or(question.side);
    let usual = match aspect {
        _ if scene.is_refereed => None,
        Aspect::Played | Aspect::Weakened | Aspect::Theory => None,
        Aspect::Purpose | Aspect::WhyNot => Some(!scene.seat),
        _ => Some(scene.seat),
    };
    let by = said.or(usual);
    let made = |ply| Place { has_used_moves: true, ..Place::before(game, ply) };
    let ply = match (&question.at.from, named) {
        // With no side named, the turning point of a game that the user played well is the opponent's mistake.
        _ if aspect == Aspect::WorstMove => {
            let worst = |by| ply_of(&Event::Worst { by }, by, scene);
            let others = || Some(worst(Some(!scene.seat)).ok()?).filter(|_| said.is_none());
            return worst(by).or_else(|none| others().ok_or(none)).map(made);
        }
        _ if aspect == Aspect::BestPlayed => return finest(by.unwrap_or(scene.seat), scene).map(made),
        (Anchor::Past(Timing::Before, event), Some(mention))
            if let Some(ply) = mention.find_in(game, ply_of(event, None, scene)?, said, scene.seat) =>
        {
            ply
        }
        // People miscount how long ago it was, and seldom forget the move.
        (Anchor::Past(Timing::At, event @ Event::Ago { .. }), Some(mention))
            if matches!(aspect, Aspect::Judge | Aspect::JudgeBest | Aspect::Purpose | Aspect::Cost)
                && let Ok(counted) = ply_of(event, by, scene)
                && let Some(ply) = made_near(mention, counted, said, scene) =>
        {
            ply
        }
        (Anchor::Past(timing, event), _) => {
            // A number alone doesn't say whose move it is, but the move named beside it may.
            let fitting = Color::ALL.into_iter().filter_map(|side| ply_of(event, Some(side), scene).ok());
            let fitting = fitting
                .filter(|&ply| *timing == Timing::At && named.is_some_and(|it| it.fits(game, ply, scene.seat)))
                .min_by_key(|&ply| Some(mover(game, ply)) != by);
            let ply = fitting.map_or_else(|| ply_of(event, by, scene), Ok)?;
            neighbour(game, ply, *timing, said)?
        }
        // "Was that a capture?" asks it of one move, and not of the whole game.
        (Anchor::Pointed, Some(mention)) if aspect == Aspect::Played => {
            let ply = ply_of(&Event::Described(Mention::that()), None, scene)?;
            return Ok(Place { has_used_moves: mention.fits(game, ply, scene.seat), ..Place::before(game, ply) });
        }
        (_, Some(mention)) => return named_move(question, mention, said, by, scene),
        (_, None) => {
            let spoken_of =
                scene.view.aside_of(AsideKind::SpokenOf).and_then(|it| Some((it.back(1), *it.moves().last()?)));
            let is_pointed_at = !question.moves.is_empty() || aspect != Aspect::Played;
            match spoken_of
                .filter(|(before, _)| is_pointed_at && said.is_none_or(|side| side == before.game.position().turn()))
            {
                Some((before, mv)) => {
                    let place = scene.in_game(before);
                    return Ok(Place {
                        supposed: Some(mv).filter(|&mv| place.played != Some(mv)),
                        has_used_moves: true,
                        ..place
                    });
                }
                None if aspect == Aspect::Forced && question.moves.is_empty() && question.at.from == Anchor::InView => {
                    return Ok(scene.in_view());
                }
                None if aspect.tries_a_move() && question.moves.is_empty() && !question.subject.is_empty() => {
                    return Ok(scene.in_view());
                }
                None => ago(1, by, scene)?,
            }
        }
    };
    // Words that name no square, and fit no move there, are a loose way of speaking of the one that was made.
    let is_in_doubt = aspect == Aspect::Played && question.form == crate::language::Form::YesNo;
    let is_the_one_made = |it: &Mention| {
        it.fits(game, ply, scene.seat) || !is_in_doubt && !it.is_exact() && !could_be_played(it, game, ply, scene.seat)
    };
    Ok(Place {
        has_used_moves: question.moves.len() <= 1 && named.is_none_or(is_the_one_made),
        ..Place::before(game, ply)
    })
}

/// The ply within a move of another at which a move with a named square was made.
fn made_near(mention: &Mention, ply: usize, by: Option<Color>, scene: &Scene) -> Option<usize> {
    let made = mention.plies_in(scene.history(), scene.now(), by, scene.seat).filter(|_| mention.is_exact());
    made.filter(|it| it.abs_diff(ply) <= 2).min_by_key(|it| it.abs_diff(ply))
}

/// A move named with no place: one that was made, one that could be, or one that could have been.
fn named_move(
    question: &Question,
    mention: &Mention,
    said: Option<Color>,
    by: Option<Color>,
    scene: &Scene,
) -> Found<Place> {
    let (game, seat, aspect) = (scene.history(), scene.seat, question.aspect);
    let ahead = super::supposing::board_for(mention, question.side, false, scene);
    let is_numbered_earlier =
        mention.number().is_some_and(|it| it.number < game.positions()[scene.now()].fullmove_number());
    if (aspect.tries_a_move() || aspect.weighs_a_move() && question.at.from != Anchor::Hindsight)
        && !is_numbered_earlier
        && let Some(place) = ahead
    {
        return Ok(place);
    }
    // In an earlier position, the move about to be made is as near as the last.
    let end = (scene.now() + 2).min(game.moves().len());
    let find = |end, by| mention.find_in(game, end, by, seat);
    let made = find(end, by)
        .or_else(|| find(end, said))
        .or_else(|| find(game.moves().len(), said))
        // A move with its number says whose it is better than the rest of the words do.
        .or_else(|| mention.number().filter(|_| aspect != Aspect::Played).and_then(|_| find(game.moves().len(), None)))
        .filter(|_| aspect != Aspect::WhyNot);
    let is_turn = |&ply: &usize| match mention.number() {
        Some(written) => {
            game.positions()[ply].fullmove_number() == written.number
                && said.is_none_or(|side| side == mover(game, ply))
        }
        None => by.is_none_or(|side| side == mover(game, ply)),
    };
    let turns = (0..scene.now()).rev().filter(is_turn).take(if aspect == Aspect::WhyNot { 1 } else { TURNS_RECALLED });
    let could_have = turns
        .clone()
        .find(|&ply| could_be_played(mention, game, ply, seat))
        .filter(|_| !matches!(aspect, Aspect::Played | Aspect::Purpose));
    match (made, could_have, ahead) {
        (Some(ply), ..) if !aspect.tries_a_move() || is_numbered_earlier || ply + 2 >= scene.now() => {
            Ok(Place { has_used_moves: question.moves.len() == 1, ..Place::before(game, ply) })
        }
        (_, Some(ply), _) if !aspect.tries_a_move() || is_numbered_earlier => Ok(Place::before(game, ply)),
        (.., Some(place))
            if aspect != Aspect::Played
                && (aspect != Aspect::Purpose || mention.is_exact() && said.is_none_or(|side| side == seat)) =>
        {
            Ok(place)
        }
        _ if aspect.tries_a_move() => Ok(scene.in_view()),
        _ if aspect == Aspect::WhyNot
            && let Some(ply) = turns.clone().next() =>
        {
            Ok(Place::before(game, ply))
        }
        _ => Err(NoPlace::NeverPlayed(said).into()),
    }
}

/// The board that a question about a position means by a moment of the past.
pub fn of_a_board(question: &Question, scene: &Scene) -> Found<Place> {
    let game = scene.history();
    let first_supposed = question.at.then.first();
    let is_choice = question.aspect.is_about_a_choice() || first_supposed.is_some();
    let chooser = first_supposed
        .or(question.moves.first())
        .and_then(|it| it.mover(scene.seat))
        .or(question.side)
        .filter(|_| is_choice);
    let Anchor::Past(timing, event) = &question.at.from else {
        let spoken_of = scene.view.aside_of(AsideKind::SpokenOf).map(|aside| scene.in_game(aside.back(1)));
        let is_apt = |place: &Place| {
            place.played.is_some() && chooser.is_none_or(|side| side == place.board.game.position().turn())
        };
        return spoken_of
            .filter(is_apt)
            .or_else(|| Some(scene.stage()).filter(is_apt))
            .map_or_else(|| Ok(Place::before(game, ago(1, chooser.or(Some(scene.seat)), scene)?)), Ok);
    };
    let is_unowned = matches!(event, Event::Numbered { by: None, .. } | Event::Ago { by: None, .. });
    let default = chooser.unwrap_or(if scene.is_refereed { Color::White } else { scene.seat });
    let ply = match (ply_of(event, Some(default), scene), event) {
        // The move of that number may be the one about to be made.
        (Err(_), Event::Numbered { number, .. }) if *number == game.position().fullmove_number() => {
            return Ok(Place::before(game, game.moves().len()));
        }
        (found, _) => found?,
    };
    let (position, mv) = (&game.positions()[ply], game.moves()[ply]);
    let takes_subject = position.victim(mv).is_some() && {
        let subject = Mention::pieces(&question.subject, None, &Perspective::of(game, position, scene.seat));
        subject.is_some_and(|it| it.role.is_some() && it.find(position).contains(mv.victim_square()))
    };
    let is_before = match timing {
        Timing::Before => true,
        Timing::After => false,
        Timing::At if is_choice => {
            chooser.unwrap_or(if question.aspect == Aspect::Best { position.turn() } else { scene.seat })
                == position.turn()
        }
        Timing::At => is_unowned || takes_subject,
    };
    // "After move 9", with no side named, is after both have made it.
    let ply = match (timing, event) {
        (Timing::After, Event::Numbered { by: None, .. }) if !is_choice && position.turn() == Color::White => ply + 1,
        (Timing::Before, Event::Numbered { by: None, .. }) if !is_choice && position.turn() == Color::Black => {
            ply.saturating_sub(1)
        }
        _ => ply,
    };
    Ok(Place::before(game, (ply + usize::from(!is_before)).min(game.moves().len())))
}

/// `usually` is the mover where the words name none.
fn ply_of(event: &Event, usually: Option<Color>, scene: &Scene) -> Found<usize> {
    let game = scene.history();
    match event {
        Event::Numbered { number, by } => {
            let is_wanted = |ply: &usize| {
                game.positions()[*ply].fullmove_number() == *number
                    && by.or(usually).is_none_or(|side| side == mover(game, *ply))
            };
            (0..game.moves().len()).find(is_wanted).ok_or_else(|| NoPlace::NoSuchNumber.into())
        }
        Event::Ago { moves, by } => ago(*moves, by.or(usually), scene),
        Event::Worst { by } => {
            let side = by.or(usually).unwrap_or(scene.seat);
            let errors = scene
                .review
                .into_iter()
                .flat_map(|review| review.moves_by(side))
                .filter(|it| it.grade.verdict.is_error());
            errors
                .max_by(|a, b| a.grade.lost.total_cmp(&b.grade.lost))
                .map(|it| it.ply)
                .ok_or_else(|| NoPlace::NoErrors(side).into())
        }
        Event::Described(mention) if mention.is_pointer() => {
            let spoken_of = scene
                .view
                .aside_of(AsideKind::SpokenOf)
                .map(|aside| aside.root)
                .filter(|&ply| ply < game.moves().len());
            spoken_of.map_or_else(|| ago(1, None, scene), Ok)
        }
        Event::Described(mention) => {
            let find = |by| mention.find_in(game, game.moves().len(), by, scene.seat);
            // A move written with its number is a place even if another was made there.
            let numbered = || {
                ply_of(
                    &Event::Numbered { number: mention.number()?.number, by: mention.mover(scene.seat) },
                    usually,
                    scene,
                )
                .ok()
            };
            find(usually.filter(|_| !mention.is_counted()))
                .or_else(|| find(None))
                .or_else(numbered)
                .ok_or_else(|| NoPlace::NeverPlayed(mention.mover(scene.seat)).into())
        }
    }
}

fn ago(moves: u32, by: Option<Color>, scene: &Scene) -> Found<usize> {
    let by = by.or(Some(scene.seat).filter(|_| moves > 1));
    let mut plies =
        (0..scene.now()).rev().filter(|&ply| by.is_none_or(|side| side == mover(scene.history(), ply))).peekable();
    plies.peek().ok_or(NoPlace::NoMoveYet(by.unwrap_or(scene.history().position().turn())))?;
    plies.nth(moves.saturating_sub(1) as usize).ok_or_else(|| NoPlace::NoSuchNumber.into())
}

/// The move that "before", "at" or "after" a ply means, when it is to be `by`'s.
fn neighbour(game: &Game, ply: usize, timing: Timing, by: Option<Color>) -> Found<usize> {
    let is_by = |ply: &usize| by.is_none_or(|side| side == mover(game, *ply));
    let found = match timing {
        Timing::Before => (0..ply).rfind(is_by),
        Timing::After => (ply + 1..game.moves().len()).find(is_by),
        // "How did you recapture when I took?" is about the reply.
        Timing::At => (ply..game.moves().len()).find(is_by),
    };
    found.ok_or_else(|| NoPlace::NoSuchNumber.into())
}

/// Of a side's best moves, the one that made most of what the move before had given.
fn finest(side: Color, scene: &Scene) -> Found<usize> {
    let moves = scene.review.map_or(&[][..], |review| &review.moves);
    let gift = |ply: usize| ply.checked_sub(1).map_or(0.0, |before| moves[before].grade.lost);
    let best = moves.iter().filter(|it| it.mover() == side && it.grade.verdict <= Verdict::Good);
    best.max_by(|a, b| (gift(a.ply) - a.grade.lost).total_cmp(&(gift(b.ply) - b.grade.lost)))
        .map(|it| it.ply)
        .ok_or_else(|| NoPlace::NoMoveYet(side).into())
}

fn mover(game: &Game, ply: usize) -> Color {
    game.positions()[ply].turn()
}

fn could_be_played(mention: &Mention, game: &Game, ply: usize, seat: Color) -> bool {
    let board = game.up_to(ply);
    mention.as_move(&Perspective::of(&board, board.position(), seat)).fitting(board.position()).is_ok()
}
