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

fn p(n: &str, d: f32) -> f32 {
    std::env::var(n).map_or(d, |v| v.parse().unwrap())
}

pub fn meant_move(tokens: &[Token], clauses: &[Clause], context: &Context) -> Option<Play> {
    let opinion = Opinion::of(tokens);
    let chance = opinion.chance("move");
    let play = match play::find(clauses, context, Hearing::Wary) {
        Some(play) if is_mere_mention(&opinion, &play, clauses, context) => return None,
        Some(play) if play.doubted => Some(Play { doubted: chance < p("SETTLE", 0.8), ..play }),
        Some(play) => Some(Play { doubted: is_in_a_story(&opinion, &play, clauses), ..play }),
        None if chance >= p("OVER", 0.9) => play::find(clauses, context, Hearing::Trusting),
        None => None,
    };
    let is_settled = play.as_ref().is_some_and(|play| is_settled(play, clauses, context));
    let by_gist = (!is_settled && chance >= p("GIST", 0.8)).then(|| by_gist(tokens, clauses, context));
    by_gist.flatten().or(play)
}

fn names_a_thing(meaning: Meaning) -> bool {
    meaning.names_square() || matches!(meaning, Meaning::Piece(_) | Meaning::Check | Meaning::Checkmate)
}

fn has_chatter(clause: &Clause) -> bool {
    clause.has(|it| it.is_foreign() || it.is_guard())
}

/// Its own clause has words that the grammar passed over, or it can't be played, and the line sounds like other talk.
fn is_mere_mention(opinion: &Opinion, play: &Play, clauses: &[Clause], context: &Context) -> bool {
    let is_playable = matches!(play.described.resolve(context.game.position()), Resolution::Move(_));
    let is_muddied = play.clauses.iter().any(|&index| has_chatter(&clauses[index]));
    is_muddied && opinion.chance("chat.musing") > p("MUSE", 0.85)
        || !is_playable
            && (is_muddied || clauses.iter().any(Clause::is_question))
            && opinion.chance("move") < p("REF", 0.1)
}

/// "I lost on Tuesday, rook to d8 and that was that": nothing sets the move apart from the past around it.
fn is_in_a_story(opinion: &Opinion, play: &Play, clauses: &[Clause]) -> bool {
    let own = &clauses[play.clauses[0]];
    let is_set_apart =
        matches!(own.joint, Joint::So | Joint::But) || own.has(|it| matches!(it, Meaning::Commit | Meaning::Wish));
    let is_past = clauses.iter().any(|it| it.sentence == own.sentence && it.has(|word| word == Meaning::Past));
    let is_musing = opinion.chance("chat.musing") > p("MUSE", 0.85);
    is_musing && is_past && !is_set_apart || has_chatter(own) && opinion.chance("move") < p("UNC", 0.0)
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
