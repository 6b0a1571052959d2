//! How sure it is that a clause which passed the guard is about making a move at all.
//!
//! Words that the grammar accounts for in full need no second opinion. The more words it had to pass over, and the less
//! the clause is shaped like an order, the surer the classifier must be.

use super::{
    classifier::Opinion,
    clause::Clause,
    grammar::{Draft, Taking, View},
    lexer::{Token, meanings},
    meaning::Meaning::{self, *},
};
use crate::chess::{
    Resolution,
    pattern::{Effect, Promotion},
};

/// Intents whose everyday words also spell a move: "go back", "knight moves", "swap sides".
const LOOKALIKES: [&str; 9] = [
    "undo",
    "choose_side",
    "legal_moves.list",
    "opening",
    "resign",
    "new_game",
    "show_board",
    "history",
    "set_persona",
];
/// Intents that name a move without making it. Any other talk around an ordered move casts no doubt on it.
const MENTIONS: [&str; 12] = [
    "chat.musing",
    "chat.hold",
    "what_if",
    "judge_move",
    "explain_move",
    "hint",
    "legal_moves",
    "ask_board",
    "threats",
    "lesson",
    "undo",
    "history",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Conviction {
    None,
    /// Worth asking "do you mean...?"
    Unsure,
    Sure,
}

/// The least probability of a move at which to play it, and at which to ask about it.
#[derive(Clone, Copy)]
struct Bar {
    play: f32,
    ask: f32,
}

impl Bar {
    const NONE: Self = Self { play: 0.0, ask: 0.0 };
    const LOW: Self = Self { play: 0.2, ask: 0.05 };
    const EVEN: Self = Self { play: 0.55, ask: 0.3 };
    const HIGH: Self = Self { play: 0.85, ask: 0.5 };
    const ASK_ONLY: Self = Self { play: f32::INFINITY, ask: 0.4 };
    const NEVER: Self = Self { play: f32::INFINITY, ask: f32::INFINITY };
}

pub fn conviction(clause: &Clause, draft: &Draft, view: &View) -> Conviction {
    let opinion = Opinion::of(clause.tokens);
    let is_refused = matches!(draft.described(view).resolve(view.position), Resolution::Refused(_));
    let bar = if is_take_back(clause) && !draft.names_a_man() {
        bar_for_take_back(clause, draft, is_refused)
    } else if draft.names_square() {
        bar_for_square(clause, draft, &opinion)
    } else {
        bar_for_description(clause, draft, &opinion, is_refused)
    };
    match opinion.chance("move") {
        chance if chance >= bar.play => Conviction::Sure,
        chance if chance >= bar.ask && !is_refused => Conviction::Unsure,
        _ => Conviction::None,
    }
}

/// "Take back" recaptures or undoes.
fn is_take_back(clause: &Clause) -> bool {
    let words = meanings(clause.tokens);
    let verb = words.iter().position(|&it| it == Capture);
    verb.is_some_and(|at| words[at..].contains(&Back) && !words.contains(&On) && !words.contains(&To))
}

fn bar_for_take_back(clause: &Clause, draft: &Draft, is_refused: bool) -> Bar {
    let is_bare = !clause.has(|it| matches!(it, It | That | Go | My | Last) || it.is_foreign());
    if (is_bare || draft.file.is_some()) && !is_refused { Bar::NONE } else { Bar::NEVER }
}

fn bar_for_square(clause: &Clause, draft: &Draft, opinion: &Opinion) -> Bar {
    let is_ordered = is_ordered(clause.tokens, draft);
    if is_talked_of(clause, draft) {
        Bar::ASK_ONLY
    } else if draft.unexplained == 0
        || (is_ordered || opens_clause(clause.tokens)) && opinion.chance_of_any(&MENTIONS) < 0.5
    {
        Bar::NONE
    } else if is_ordered {
        Bar::LOW
    } else if draft.written.is_some() || stands_last(clause.tokens, draft) {
        Bar::EVEN
    } else {
        Bar::HIGH
    }
}

fn bar_for_description(clause: &Clause, draft: &Draft, opinion: &Opinion, is_refused: bool) -> Bar {
    let is_special = clause.has(|it| matches!(it, Recapture | Underpromote)) || draft.castles && draft.wing.is_some();
    // A mate, fork or pin that the position really offers is too particular to be said by chance.
    let is_pointed = !is_refused && is_pointed(clause, draft);
    let is_telling = draft.names_a_man() || draft.is_explicit() || draft.goal.is_some() || is_special || is_pointed;
    let is_complete = draft.unexplained == 0 && is_telling;
    if opinion.chance_of_any(&LOOKALIKES) > 0.7 && !(is_complete && draft.says_how()) {
        Bar::NEVER
    } else if is_pointed && is_complete {
        Bar::NONE
    } else if is_remark(clause, draft) || is_talked_of(clause, draft) {
        Bar::ASK_ONLY
    } else if draft.unexplained > 0
        && !clause.has(|it| it.is_move_verb() || matches!(it, EnPassant | Check | Checkmate | With))
        && draft.path.counts[0].is_none()
    {
        // The word passed over may have been the verb, and have meant anything.
        Bar::ASK_ONLY
    } else if is_complete {
        if is_refused && !is_special { Bar::LOW } else { Bar::NONE }
    } else if draft.promotion != Promotion::Unsaid && clause.has(|it| matches!(it, Promote | Underpromote))
        || draft.names_mover() && draft.victim.is_some_and(|it| it.role.is_some()) && clause.has(|it| it.is_move_verb())
    {
        Bar::LOW
    } else if draft.unexplained == 0 || is_telling && draft.says_how() && !is_bare_castle(clause) {
        Bar::EVEN
    } else if is_telling {
        Bar::HIGH
    } else {
        Bar::NEVER
    }
}

fn is_pointed(clause: &Clause, draft: &Draft) -> bool {
    let names_target = clause.has(|it| matches!(it, Piece(_)));
    draft.effects.iter().any(|effect| match effect {
        // A lone "mate" after anything else is a form of address.
        Effect::Checkmate => {
            let is_bare = clause.tokens.iter().all(|it| it.text == "mate" || it.meaning.is_idle());
            !is_bare || clause.start == 0 && clause.tokens.len() == 1
        }
        Effect::Fork(_) | Effect::Pin(_) => names_target && !clause.has(|it| matches!(it, Wish | Your)),
        Effect::Check => clause.tokens.iter().any(|it| it.meaning == Check && it.text.starts_with("give")),
        _ => false,
    })
}

/// A verb, or a man and "to", leads up to the square, which is then no idle mention.
fn is_ordered(tokens: &[Token], draft: &Draft) -> bool {
    let words = meanings(tokens);
    let Some(at) = words.iter().rposition(|it| it.names_square()) else { return false };
    let (before, next) = (&words[..at], words.get(at + 1));
    let leads = |it: &Meaning| it.is_move_verb() || matches!(it, Commit | Wish);
    if draft.is_bare_square() {
        before.last().is_some_and(leads) && !next.is_some_and(|it| it.is_foreign())
    } else if draft.written.is_some() {
        let verb = before.iter().rposition(|it| it.is_move_verb());
        verb.is_some_and(|at| !before[..at].last().is_some_and(|it| it.is_foreign()) || before.contains(&Subject))
            || before.last().is_some_and(leads)
    } else {
        let has_man = draft.names_a_man() || draft.mover.is_some() || draft.from.is_some();
        has_man && (before.iter().any(|it| it.is_move_verb()) || before.contains(&To))
    }
}

/// The move comes first, and whatever was passed over after it: "king e2 bongcloud time".
fn opens_clause(tokens: &[Token]) -> bool {
    let words: Vec<Meaning> = meanings(tokens).into_iter().filter(|it| !it.is_idle()).collect();
    matches!(words[..], [Notation, ..] | [Piece(_), Square(_), ..])
}

/// Whatever was passed over came before the move began: "good old Nf3", "back from lunch knight f3".
fn stands_last(tokens: &[Token], draft: &Draft) -> bool {
    let begins = tokens.iter().position(|it| it.meaning.names_square() || matches!(it.meaning, Piece(_)));
    !draft.is_bare_square() && !tokens[begins.unwrap_or(0)..].iter().any(|it| it.meaning.is_foreign())
}

fn is_talked_of(clause: &Clause, draft: &Draft) -> bool {
    has_predicate(clause, draft)
        || is_someones_habit(clause)
        || hangs_on_other_verb(clause)
        || hangs_on_other_noun(clause)
}

/// "I yearn to play Qe5": what an unknown verb does to the move is unknown too.
fn hangs_on_other_verb(clause: &Clause) -> bool {
    let words = meanings(clause.tokens);
    let first_verb = words.iter().position(|it| it.is_move_verb()).unwrap_or(0);
    matches!(words[..first_verb], [.., verb, To] if verb.is_foreign())
        && !words[..first_verb].iter().any(|it| matches!(it, Piece(_)))
}

/// "A second opinion on pawn to e4": the move is only what something else is about.
fn hangs_on_other_noun(clause: &Clause) -> bool {
    let words = meanings(clause.tokens);
    let begins = words.iter().position(|it| matches!(it, Piece(_) | Notation | Castling)).unwrap_or(0);
    !clause.narrated && matches!(words[..begins], [.., noun, On | Of | For] if noun.is_foreign())
}

/// The move is the subject of a verb: "Nxe5 drops a piece", "castling feels slow".
fn has_predicate(clause: &Clause, draft: &Draft) -> bool {
    let mut spoken = clause.tokens.iter().filter(|it| !it.meaning.is_idle()).take(4);
    let is_move_as_noun = spoken.next().is_some_and(|first| {
        let is_gerund = first.meaning.is_move_verb() && first.text.ends_with("ing");
        is_gerund
            || first.meaning == Notation
            || matches!(first.meaning, Piece(_)) && opens_clause(clause.tokens)
            || matches!(first.meaning, Square(_))
                && draft.from.is_none()
                && draft.to.is_none()
                && draft.taking.is_none()
    });
    let is_finite_verb = |it: &Token| {
        it.is_plural()
            && (it.meaning.is_foreign()
                || matches!(it.meaning, Go | Capture | Piece(_)) && draft.written.is_some()
                || it.meaning == Go && draft.taking.is_some())
    };
    is_move_as_noun
        && !clause.narrated
        && !clause.has(|it| matches!(it, Subject | Commit))
        && spoken.any(is_finite_verb)
}

/// "Only a fool plays Ke2" and "in friendlies I play e4" tell of what is done, and do nothing.
fn is_someones_habit(clause: &Clause) -> bool {
    let Some(at) = clause.tokens.iter().position(|it| it.meaning.is_move_verb()) else { return false };
    let (subject, verb) = (&clause.tokens[..at], &clause.tokens[at]);
    let has = |wanted: fn(Meaning) -> bool| subject.iter().any(|it| wanted(it.meaning));
    let is_stranger =
        has(Meaning::is_foreign) && !has(|it| matches!(it, Piece(_) | Man | Castle | Subject | My | Square(_)));
    let is_set_elsewhere = matches!(meanings(subject)[..], [On, .., place, Subject] if place.is_foreign());
    !clause.narrated && (is_stranger && ["plays", "goes"].contains(&verb.text.as_str()) || is_set_elsewhere)
}

/// It may be a remark, a hope or a cry, as "my knight attacks your queen", "I must guard my king" and "check!" are.
fn is_remark(clause: &Clause, draft: &Draft) -> bool {
    let words: Vec<&Token> = clause.tokens.iter().filter(|it| !it.meaning.is_idle()).collect();
    let only_effect = clause.has(Meaning::is_effect_verb) && !clause.has(|it| it.is_move_verb() || it == With);
    let is_vague =
        draft.mover.is_some_and(|it| it.is_pronoun) && draft.path.counts[0].is_none() && draft.taking.is_none();
    // "Pawns capture diagonally" is about pawns in general.
    let is_general = words.iter().any(|it| matches!(it.meaning, Piece(_)) && it.is_plural())
        && draft.names_mover()
        && draft.taking != Some(Taking::Trade)
        && draft.victim.is_none()
        && draft.promotion == Promotion::Unsaid
        && !clause.has(|it| matches!(it, My | Subject | Commit | Off));
    match words[..] {
        _ if is_general => true,
        [only] if only.meaning == Castle => {
            clause.tokens.iter().any(|it| ["nice", "good", "great", "cool"].contains(&&*it.text))
        }
        [only] => matches!(only.meaning, Check | Checkmate | Attack | Defend | Fork | Pin) && !only.text.contains(' '),
        [verb, object] if verb.meaning == Capture => object.meaning == That,
        _ => is_vague || only_effect && (draft.mover.is_some() || clause.has(|it| it == Wish)),
    }
}

/// "Castle" with no "I" or "let's" before it may be a building.
fn is_bare_castle(clause: &Clause) -> bool {
    let words = meanings(clause.tokens);
    words.windows(2).any(|pair| pair[1] == Castle && (pair[0].is_foreign() || matches!(pair[0], A | The)))
        && !clause.narrated
}
