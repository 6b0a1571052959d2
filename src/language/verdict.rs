//! The last word on whether a line plays a move: the rules about its clauses, weighed with how the whole of it sounds.

use super::{
    Context,
    classifier::Opinion,
    clause::{Clause, Joint},
    gist,
    grammar::View,
    guard,
    lexer::Token,
    meaning::Meaning,
    play::{self, Hearing, Play},
};
use crate::chess::Resolution;

// How probable the classifier must find it that the whole line is a move, to...
/// ...play one that its own clause left in doubt;
const SETTLES_DOUBT: f32 = 0.8;
/// ...play one that a wary reading held back;
const OVERRULES_GUARD: f32 = 0.9;
/// ...read it by its gist;
const ALLOWS_GIST: f32 = 0.85;
/// ...play one that is all explained, in a sentence that says other things too;
const WITH_COMPANY: f32 = 0.15;
/// ...play one with one, two, or more words that the grammar passed over;
const BY_WORDS_PASSED_OVER: [f32; 3] = [0.5, 0.8, 0.9];
/// ...say why a move in muddled words can't be made.
const HARDLY_A_MOVE: f32 = 0.1;
/// ...play any at all from a line of more than a few words.
const NO_MOVE: f32 = 0.08;

const SHORT_LINE: usize = 3;
const SURELY_COMMAND: f32 = 0.85;
const COMMANDS: [&str; 8] = ["draw", "undo", "new_game", "set_level", "setting", "show_board", "save", "quit"];
const SURELY_MUSING: f32 = 0.85;

pub fn meant_move(tokens: &[Token], clauses: &[Clause], context: &Context) -> Option<Play> {
    let opinion = Opinion::of(tokens);
    let chance = opinion.chance("move");
    let play = match play::find(clauses, context, Hearing::Wary) {
        Some(play) if accompanies_command(&play, clauses) => Some(play),
        Some(play) if is_mere_mention(&opinion, &play, clauses, context) => return None,
        Some(play) => {
            let needed = needed_chance(&play, clauses).max(if play.doubted { SETTLES_DOUBT } else { 0.0 });
            Some(Play { doubted: chance < needed, ..play })
        }
        None if chance >= OVERRULES_GUARD => play::find(clauses, context, Hearing::Trusting),
        None => None,
    };
    let is_settled = play.as_ref().is_some_and(|play| is_settled(play, clauses, context));
    let by_gist = (!is_settled && chance >= ALLOWS_GIST).then(|| by_gist(tokens, clauses, context));
    by_gist.flatten().or(play).map(|play| Play { doubted: play.doubted || has_rival(&play, clauses, context), ..play })
}

fn names_a_thing(meaning: Meaning) -> bool {
    meaning.names_square() || matches!(meaning, Meaning::Piece(_) | Meaning::Check | Meaning::Checkmate)
}

/// "Not Bg5", "instead of e6".
fn is_rejected_move(clause: &Clause) -> bool {
    matches!(clause.tokens.first().map(|it| it.meaning), Some(Meaning::Negation | Meaning::Contrast))
        && !clause.has(Meaning::is_foreign)
}

fn has_chatter(clause: &Clause) -> bool {
    clause.has(|it| it.is_foreign() || it.is_guard())
}

/// "Nf3, and I offer a draw" sounds like its other half, and the move is no less meant.
fn accompanies_command(play: &Play, clauses: &[Clause]) -> bool {
    let mut others = clauses.iter().enumerate().filter(|(at, _)| !play.clauses.contains(at)).map(|(_, it)| it);
    let is_command = |clause: &Clause| Opinion::of(clause.tokens).chance_of_any(&COMMANDS) > SURELY_COMMAND;
    play.is_whole
        && clauses.len() > play.clauses.len()
        && !clauses.iter().any(|it| it.has(|word| word.is_guard() && word != Meaning::Undo))
        && others.all(is_command)
}

/// The line sounds so unlike a move that it is better answered as what it does sound like.
fn is_mere_mention(opinion: &Opinion, play: &Play, clauses: &[Clause], context: &Context) -> bool {
    let is_playable = matches!(play.described.resolve(context.game.position()), Resolution::Move(_));
    let is_muddied = play.clauses.iter().any(|&index| has_chatter(&clauses[index]));
    // The classifier knows little of very short lines, and a sentence of its own sets a move apart from any story.
    let is_one_long_sentence = clauses.iter().all(|it| it.sentence == clauses[0].sentence || it.narrated)
        && clauses.iter().map(|it| it.tokens.len()).sum::<usize>() > SHORT_LINE;
    is_playable && is_one_long_sentence && opinion.chance("move") < NO_MOVE
        || is_muddied && opinion.chance("chat.musing") > SURELY_MUSING
        || !is_playable
            && (is_muddied || clauses.iter().any(Clause::is_question))
            && opinion.chance("move") < HARDLY_A_MOVE
}

/// The more words the grammar passed over, the more the line must sound like a move.
fn needed_chance(play: &Play, clauses: &[Clause]) -> f32 {
    let own = || play.clauses.iter().map(|&index| &clauses[index]);
    let passed_over = own().flat_map(|it| it.tokens).filter(|it| it.meaning.is_foreign()).count();
    let is_declared = own().any(|it| it.has(|word| matches!(word, Meaning::Commit | Meaning::Wish)));
    let sentence = clauses[play.clauses[0]].sentence;
    let company = || clauses.iter().filter(|it| it.sentence == sentence && !is_rejected_move(it));
    let has_company = company().any(has_chatter);
    // "With Kd4 I would have the opposition" runs on into its doubt without a pause.
    let end = own().map(|it| it.start + it.tokens.len()).max();
    let is_hedged = company().any(|it| Some(it.start) == end && it.has(Meaning::is_guard));
    // "I lost on Tuesday, rook to d8 and that was that": nothing sets the move apart from the past around it.
    let is_in_a_story =
        clauses[play.clauses[0]].joint == Joint::Pause && company().any(|it| it.has(|word| word == Meaning::Past));
    match passed_over {
        _ if is_declared && passed_over < 2 => 0.0,
        0 if is_hedged => SETTLES_DOUBT,
        0 if is_in_a_story => BY_WORDS_PASSED_OVER[0],
        0 if has_company => WITH_COMPANY,
        0 => 0.0,
        words => BY_WORDS_PASSED_OVER[(words - 1).min(BY_WORDS_PASSED_OVER.len() - 1)],
    }
}

/// A later clause names another legal move, and not as what is to follow or to be avoided.
fn has_rival(play: &Play, clauses: &[Clause], context: &Context) -> bool {
    let view = View::now(context);
    let chosen = play.described.resolve(view.position);
    let later = clauses.iter().skip(play.clauses.iter().max().map_or(0, |last| last + 1));
    let mut candidates = later.take_while(|it| !matches!(it.joint, Joint::Then | Joint::Aside | Joint::So));
    candidates.any(|clause| {
        let draft = view.parse(clause.tokens);
        let is_dismissed = clause.has(|it| matches!(it, Meaning::Negation | Meaning::Contrast | Meaning::Later));
        let is_named = draft.is_explicit() || draft.names_mover() && draft.victim.is_some();
        let other = draft.described(&view).resolve(view.position);
        is_named && !is_dismissed && other != chosen && !matches!(other, Resolution::Refused(_))
    })
}

/// It is one legal move, or every word of the line went into it.
fn is_settled(play: &Play, clauses: &[Clause], context: &Context) -> bool {
    matches!(play.described.resolve(context.game.position()), Resolution::Move(_))
        || play.is_whole
            && clauses.iter().enumerate().all(|(at, it)| play.clauses.contains(&at) || !it.has(names_a_thing))
}

fn by_gist(tokens: &[Token], clauses: &[Clause], context: &Context) -> Option<Play> {
    let names_something = |clause: &Clause| clause.has(|it| it.names_square() || it.is_move_verb());
    let is_free = guard::not_plainly_withheld(clauses);
    let last = clauses.iter().rposition(names_something).unwrap_or(0);
    let is_plain = clauses.iter().zip(is_free).all(|(clause, is_free)| is_free || !names_something(clause))
        && clauses.iter().skip(1).all(|clause| clause.joint < Joint::Apology)
        && !guard::is_plainly_held_back(clauses, last);
    let mv = gist::only_move(tokens, &View::now(context)).filter(|_| is_plain)?;
    let guessed = tokens.iter().any(|token| token.guessed);
    Some(Play { guessed, ..Play::new(mv.into(), (0..clauses.len()).collect()) })
}
