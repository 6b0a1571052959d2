//! Tells a move that is meant from one that is asked about, denied, regretted, supposed or put off.
//!
//! When in doubt the guard holds back: a move not played costs a line, and a move played in error costs the game.

use super::{
    clause::{Clause, Joint},
    commitment::Wording,
    cues::{self, Cue},
    lexer::{Token, meanings},
    meaning::Meaning::{self, *},
};

/// For each clause, whether a move in it would be meant.
pub fn meant(clauses: &[Clause]) -> Vec<bool> {
    let mut verdicts: Vec<bool> = Vec::new();
    let mut supposed_in = None;
    for (index, clause) in clauses.iter().enumerate() {
        let previous = index.checked_sub(1).map(|it| (&clauses[it], verdicts[it]));
        let is_supposed = supposed_in == Some(clause.sentence) && clause.joint < Joint::But;
        let is_governed = previous.is_some_and(|(previous, meant)| !meant && governs(previous, clause));
        verdicts.push(!is_supposed && !is_governed && is_direct(clause));
        if clause.has(|it| it == Supposing) || is_all_guard(clause.tokens, |it| matches!(it, Later | Past)) {
            supposed_in = Some(clause.sentence);
        } else if clause.joint >= Joint::But {
            supposed_in = None;
        }
    }
    verdicts
}

/// For each clause, whether it is free of a question, a denial and a condition.
pub fn not_plainly_withheld(clauses: &[Clause]) -> Vec<bool> {
    let is_free = |(index, clause): (usize, &Clause)| {
        let supposes = |it: &Clause| it.has(|word| word == Supposing) || is_all_guard(it.tokens, Meaning::is_guard);
        let is_supposed = clauses[..index].iter().any(|it| it.sentence == clause.sentence && supposes(it));
        let asks = clause.asks && !clause.has(|it| it == Polite);
        let is_withheld = clause.has(|it| matches!(it, Negation | Contrast | Supposing | Question | Later | Undo))
            || Cue::Doubt.is_in(clause.tokens)
            || is_regret(clause);
        !(is_supposed || asks || is_withheld || clause.joint == Joint::Aside || is_the_bots(clause))
    };
    clauses.iter().enumerate().map(is_free).collect()
}

/// "I would play c4 before" is about a move that wasn't made.
fn is_regret(clause: &Clause) -> bool {
    clause.has(|it| it == Wavering)
        && cues::words(clause.tokens).last().is_some_and(|it| ["before", "earlier"].contains(it))
}

/// "You take with the bishop" is no move of the user's, but "you know I take it" is.
fn is_the_bots(clause: &Clause) -> bool {
    let subjects = clause.tokens.iter().map(|it| it.meaning).take_while(|it| !it.is_move_verb() && !it.names_square());
    let subject = subjects.filter(|it| matches!(it, You | Subject | Commit | Wish | Polite | My | Piece(_))).last();
    subject == Some(You) && clause.has(|it| it.is_move_verb() || it.names_square())
}

/// How plainly some words say to play the move just spoken of.
pub fn wording_of_consent(clauses: &[Clause]) -> Wording {
    let is_free = not_plainly_withheld(clauses);
    match is_free.last() {
        Some(true) if clauses.iter().all(|it| !it.has(|word| matches!(word, Negation | Supposing | Later))) => {
            Wording::Loose
        }
        Some(true) => Wording::Guessed,
        _ => Wording::Vetoed,
    }
}

/// The clause is an order, or says what the user does now.
fn is_direct(clause: &Clause) -> bool {
    let words = meanings(clause.tokens);
    let subject_ends = words.iter().position(|it| it.is_move_verb() || it.is_effect_verb() || it.names_square());
    let subject = &words[..subject_ends.unwrap_or(words.len())];
    let is_someone_else = subject.iter().any(|it| matches!(it, You | Someone | Your))
        && !subject.ends_with(&[Subject])
        && !words.contains(&FallsTo);
    let is_guarded = (0..words.len()).any(|at| words[at].is_guard() && !is_harmless(&words, at));
    let is_purpose =
        clause.joint == Joint::Aside || matches!(words[..], [To, verb, ..] if verb.is_move_verb()) || is_urged(clause);
    let is_noun = words.windows(2).any(|pair| matches!(pair, [That | Your, Notation]));
    let asks = if clause.has(|it| it == Polite) { !is_polite_order(clause) } else { clause.is_question() };
    !(is_someone_else || is_guarded || is_purpose || is_noun || asks)
}

/// "...wants me to take", "...luring me to castle".
fn is_urged(clause: &Clause) -> bool {
    let is_urging =
        |words: &[Token]| words[1].text == "me" && words[2].meaning == To && words[3].meaning.is_move_verb();
    clause.tokens.windows(4).any(|words| is_urging(words) && words[0].meaning != Commit)
}

/// "My knight is going to f3" and "e4 it is".
fn is_harmless(words: &[Meaning], at: usize) -> bool {
    let (before, after) = (&words[..at], &words[at + 1..]);
    let is_moving = |next: &Meaning| matches!(next, Go | Push | Advance | Retreat | Capture | To | Wish);
    let is_high_time = words[at] == Past && before.last() == Some(&Commit) && after.iter().all(|it| it.is_idle());
    is_high_time
        || words[at] == Auxiliary
            && match before {
                [.., Piece(_) | Castle | Subject] => after.first().is_some_and(is_moving),
                [.., Piece(_) | Castle | Number(1), That] => {
                    matches!(after, [NextTo | Nearest | FarFrom | InFrontOf | Behind, ..])
                }
                [_, .., It] if after.iter().all(|it| it.is_idle()) => true,
                [.., It] => matches!(after, [Square(_) | Notation] | [Square(_) | Notation, Filler]),
                _ => false,
            }
}

/// "Could you move my knight to f3?" is an order; "would you take it?" and "can you castle?" are questions.
fn is_polite_order(clause: &Clause) -> bool {
    let says = |wanted: &[&str]| clause.tokens.iter().any(|token| wanted.iter().any(|it| token.text.contains(it)));
    let is_errand = says(&["move", "put", "place", "push", "bring"])
        && clause.has(|it| it == My || it.names_square())
        && (clause.has(|it| it == My) || !says(&["would"]));
    says(&["please", "for me", "kind", "mind", "grateful", "appreciate", "good as"])
        && !says(&["tell", "explain", "show"])
        || is_errand && !clause.has(|it| it == Your)
}

/// Whether what held back one clause reaches into the next.
fn governs(previous: &Clause, clause: &Clause) -> bool {
    let starts_afresh = clause.has(|it| it == Commit);
    let is_own = previous.tokens.first().is_some_and(|it| matches!(it.meaning, Commit | Subject | Wish));
    let reaches_far =
        |it: Meaning| matches!(it, Negation | Wavering | Question | Later) || !is_own && matches!(it, You | Someone);
    let ends_open =
        previous.tokens.last().is_some_and(|it| matches!(it.meaning, Wavering | Later | Someone | Auxiliary));
    let has_verb = clause.has(|it| it.is_move_verb() || matches!(it, Commit | Subject | To));
    match clause.joint {
        // "...between Be3 and Be2".
        Joint::And if !has_verb && !clause.narrated && previous.has(Meaning::names_square) => true,
        Joint::And | Joint::Then if previous.sentence == clause.sentence && !previous.narrated => {
            previous.has(|it| it == Later)
                || !starts_afresh
                    && (previous.has(reaches_far) || previous.has(|it| it == Past))
                    && !clause.has(|it| it == Subject)
        }
        Joint::And => previous.has(|it| matches!(it, Wavering | Negation)) && !clause.has(Meaning::is_move_verb),
        Joint::Pause => !starts_afresh && ends_open,
        Joint::Sentence => is_all_guard(previous.tokens, |it| it == Supposing),
        _ => false,
    }
}

/// The words say nothing but "maybe", "next time" or the like.
fn is_all_guard(tokens: &[Token], is_guard: impl Fn(Meaning) -> bool) -> bool {
    tokens.iter().any(|it| is_guard(it.meaning)) && tokens.iter().all(|it| is_guard(it.meaning) || it.meaning.is_idle())
}

/// Whether the rest of the line takes back, or makes a question of, the move in `clauses[index]`.
pub fn is_held_back(clauses: &[Clause], index: usize) -> bool {
    let clause = &clauses[index];
    let is_wish = clause.has(|it| it == Wish) && !clause.has(|it| it == Commit);
    let gives_way = is_wish && clauses.get(index + 1).is_some_and(|next| next.joint == Joint::But);
    gives_way || clauses[index + 1..].iter().any(|later| !is_courtesy(later) && holds_earlier_move(later))
}

/// "..., please?" and "..., shall we?" ask nothing.
fn is_courtesy(clause: &Clause) -> bool {
    matches!(clause.tokens, [only] if only.meaning == Polite || ["please", "shall we", "dear"].contains(&only.text.as_str()))
}

fn holds_earlier_move(later: &Clause) -> bool {
    let words = meanings(later.tokens);
    let is_tag = words.iter().all(|it| it.is_idle() || matches!(it, Right | No | Negation));
    let continues =
        matches!(words[..], [Auxiliary | Past | Wavering, next, ..] if next != You) && later.joint == Joint::Pause;
    let names_move = later.has(|it| it.names_square() || it.is_move_verb());
    if later.is_question() && (later.asks || later.joint != Joint::Apology) {
        let is_about_it = later.has(|it| matches!(it, It | That | Subject)) && !later.has(|it| it == You);
        is_tag
            || continues
            || matches!(later.joint, Joint::Aside | Joint::And) && later.asks && !later.has(|it| it == Question)
            || is_about_it && later.has(|it| matches!(it, It | That)) && !later.has(|it| it == Question)
            || later.has(Meaning::names_square)
    } else if later.joint == Joint::Aside {
        false
    } else {
        let is_condition = later.has(|it| it == Supposing)
            && !names_move
            && later.joint != Joint::Apology
            && Cue::Condition.is_in(later.tokens);
        let is_alternative = later.tokens.first().is_some_and(|it| it.text == "or");
        is_all_guard(later.tokens, |it| matches!(it, Wavering | Later | Past | Negation))
            && cues::words(later.tokens).len() <= 3
            && later.joint != Joint::So
            || is_condition
            || is_alternative
    }
}
