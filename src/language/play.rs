//! Finds the move that a line means to play, if it means to play one.

use super::{
    Context, Described,
    classifier::Opinion,
    clause::{Clause, Joint},
    grammar::{Draft, View},
    guard,
    lexer::{Token, meanings},
    meaning::Meaning::{self, *},
};
use crate::chess::{Resolution, pattern::Promotion};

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
/// Talk that may surround a move without casting doubt on it.
const SCENERY: [&str; 5] = ["move", "chat.action", "chat.boast", "chat.other", "chat.thinking"];

pub struct Play {
    pub described: Described,
    pub guessed: bool,
    /// The clauses that describe it.
    pub clauses: Vec<usize>,
}

struct Part<'a> {
    index: usize,
    clause: &'a Clause<'a>,
    is_meant: bool,
    draft: Draft,
}

#[derive(Clone, Copy, PartialEq)]
enum Conviction {
    Sure,
    Unsure,
    None,
}

pub fn find(clauses: &[Clause], context: &Context) -> Option<Play> {
    let view = View::now(context);
    let parts: Vec<Part> = (clauses.iter().zip(guard::meant(clauses)).enumerate())
        .map(|(index, (clause, is_meant))| Part { index, clause, is_meant, draft: view.parse(clause.tokens) })
        .collect();
    let mut play: Option<Play> = None;
    for attempt in parts.chunk_by(|_, next| next.clause.joint < Joint::Apology) {
        let corrected = play.as_ref().and_then(|earlier| correction(attempt, earlier, &view));
        let fresh = corrected.or_else(|| in_attempt(attempt, &parts, &view));
        play = fresh.or(play.filter(|_| attempt[0].clause.joint != Joint::Correction));
    }
    let play = play.or_else(|| by_reference(&parts, context, &view))?;
    (!guard::is_held_back(clauses, *play.clauses.iter().max()?)).then_some(play)
}

/// "...sorry, I mean b5", "...no, a rook".
fn correction(attempt: &[Part], earlier: &Play, view: &View) -> Option<Play> {
    let is_fragment = |it: &Draft| it.is_move() || it.names_mover() || it.wing.is_some();
    let part = attempt.iter().find(|it| it.is_meant && it.draft.unexplained == 0 && is_fragment(&it.draft))?;
    let described = part.draft.described_after(earlier.described.0.first()?, view);
    Some(Play { described, guessed: part.draft.guessed, clauses: vec![part.index] })
}

/// The move in a run of clauses with no correction among them.
fn in_attempt(attempt: &[Part], all: &[Part], view: &View) -> Option<Play> {
    let moves: Vec<&Part> = attempt.iter().filter(|it| it.is_meant && it.draft.is_move()).collect();
    let believed =
        moves.into_iter().map(|it| (it, conviction(it.clause, &it.draft, view))).filter(|it| it.1 != Conviction::None);
    let mut believed: Vec<(&Part, Conviction)> = believed.collect();
    believed.sort_by_key(|&(part, conviction)| std::cmp::Reverse(weight(part, conviction)));
    let Some(&(main, conviction)) = believed.first() else { return in_pieces(attempt, view) };

    let mut play = completed(main, attempt, view).unwrap_or_else(|| alone(main, all, view));
    let rivals = |&(other, sure): &(&Part, Conviction)| {
        let is_sequel = other.index > main.index && matches!(other.clause.joint, Joint::Then | Joint::So);
        weight(other, sure) == weight(main, conviction)
            && !is_sequel
            && !play.clauses.contains(&other.index)
            && other.draft.is_explicit()
            && other.draft.described(view).resolve(view.position) != play.described.resolve(view.position)
    };
    play.guessed |= conviction == Conviction::Unsure || believed[1..].iter().any(rivals);
    Some(play)
}

/// Of several clauses with moves in them, the weightiest is the move and the others are remarks.
fn weight(part: &Part, conviction: Conviction) -> impl Ord + use<> {
    let is_sequel = part.clause.joint == Joint::Then && part.index > 0;
    let is_wish = part.clause.has(|it| it == Wish);
    (
        conviction == Conviction::Sure,
        part.draft.is_explicit(),
        !is_wish,
        part.draft.says_how(),
        part.draft.names_a_man() || part.draft.is_explicit(),
        !is_sequel || part.draft.is_explicit(),
    )
}

/// "King's pawn, two squares": no clause is a move, but together they are.
fn in_pieces(attempt: &[Part], view: &View) -> Option<Play> {
    let pieces: Vec<&Part> = attempt.iter().filter(|it| it.is_meant && it.draft.unexplained == 0).collect();
    let tokens = joined(&pieces);
    let (draft, whole) = (view.parse(&tokens), Clause { tokens: &tokens, ..*pieces.first()?.clause });
    let is_sure = pieces.len() > 1
        && draft.says_how()
        && draft.names_mover()
        && conviction(&whole, &draft, view) == Conviction::Sure;
    is_sure.then(|| Play { described: draft.described(view), guessed: draft.guessed, clauses: indices(&pieces) })
}

/// The move with what other clauses add to it: "*picks up the queen* ... to d8", "to e8, and make it a knight".
fn completed(main: &Part, attempt: &[Part], view: &View) -> Option<Play> {
    let adds = |other: &Part| {
        let (draft, is_before) = (&other.draft, other.index < main.index);
        let lends_man = is_before && !main.draft.names_mover() && !main.draft.is_bare_square() && draft.names_mover();
        let is_detail = draft.is_move()
            || draft.names_mover()
            || draft.wing.is_some()
            || draft.from.is_some()
            || draft.path != Default::default();
        let clashes = draft.names_square() && main.draft.names_square() && !draft.castles;
        let is_near = matches!(other.clause.joint, Joint::Pause | Joint::And | Joint::Sentence) || is_before;
        let is_promotion = matches!(draft.promotion, Promotion::To(_));
        other.is_meant && is_near && !clashes && (lends_man || is_promotion || is_detail && draft.unexplained == 0)
    };
    let parts: Vec<&Part> = attempt.iter().filter(|it| it.index == main.index || adds(it)).collect();
    let draft = view.parse(&joined(&parts));
    let described = draft.described(view);
    let changes_man = !main.draft.names_mover() && draft.names_mover() && main.draft.written.is_none();
    let fits = !matches!(described.resolve(view.position), Resolution::Refused(_));
    let keeps_man = !main.draft.names_mover() || draft.mover.map(|it| it.role) == main.draft.mover.map(|it| it.role);
    let was_pawn =
        main.draft.is_bare_square() && changes_man && parts.iter().any(|it| it.clause.sentence != main.clause.sentence);
    let insists = changes_man && !main.draft.is_bare_square() || matches!(draft.promotion, Promotion::To(_));
    (parts.len() > 1 && keeps_man && (fits || insists)).then(|| Play {
        described,
        guessed: draft.guessed || was_pawn,
        clauses: indices(&parts),
    })
}

/// The move as its own clause gives it. "It" is the man that the line last named: "you left your queen, I take it".
fn alone(main: &Part, all: &[Part], view: &View) -> Play {
    let mut draft = main.draft.clone();
    let named =
        all[..main.index].iter().flat_map(|part| view.phrases(part.clause.tokens)).filter(|it| it.role.is_some());
    let named: Vec<_> = named.collect();
    if draft.victim.is_some_and(|it| it.is_pronoun) {
        draft.victim = named.iter().rfind(|it| it.color != Some(view.mover)).copied().or(draft.victim);
    } else if draft.mover.is_some_and(|it| it.is_pronoun) {
        let own = named.iter().rfind(|it| it.color != Some(!view.mover));
        draft.mover = own
            .map(|it| super::grammar::Phrase { on: it.on & it.place.unwrap_or(it.on), place: None, ..*it })
            .or(draft.mover);
    }
    Play { described: draft.described(view), guessed: draft.guessed, clauses: vec![main.index] }
}

/// "Play that", of the move named earlier in the line, or just hinted at or asked about.
fn by_reference(parts: &[Part], context: &Context, view: &View) -> Option<Play> {
    let refers = |part: &&Part| {
        let words: Vec<Meaning> = meanings(part.clause.tokens).into_iter().filter(|it| !it.is_idle()).collect();
        let is_plain_verb = part
            .clause
            .tokens
            .iter()
            .any(|it| ["play", "do", "make", "go for", "go with", "try", "playing", "doing"].contains(&&*it.text));
        part.is_meant && is_plain_verb && matches!(words[..], [Go, It | That] | [Go, That | The | Your, Go | Number(1)])
    };
    let part = parts.iter().find(refers)?;
    let mut named = parts[..part.index].iter().filter(|it| it.draft.is_explicit());
    let (described, guessed) = match (named.next(), named.next()) {
        (Some(only), None) => {
            (only.draft.described(view), only.draft.guessed || only.clause.has(|it| matches!(it, Negation | You)))
        }
        (Some(_), Some(_)) => return None,
        (None, _) => (context.focus.mv?.into(), false),
    };
    Some(Play { described, guessed, clauses: vec![part.index] })
}

/// How sure it is that a clause which passed the guard is about making a move at all.
fn conviction(clause: &Clause, draft: &Draft, view: &View) -> Conviction {
    if draft.unexplained == 0 && draft.names_square() && !is_take_back(clause) {
        return Conviction::Sure;
    }
    let opinion = Opinion::of(clause.tokens);
    let chance = opinion.chance("move");
    let is_refused = matches!(draft.described(view).resolve(view.position), Resolution::Refused(_));
    let graded = |sure: f32, unsure: f32| match chance {
        _ if chance >= sure => Conviction::Sure,
        _ if chance >= unsure && !is_refused => Conviction::Unsure,
        _ => Conviction::None,
    };
    if draft.names_square() && !is_take_back(clause) {
        let is_ordered = is_ordered(clause.tokens, draft);
        return if is_ordered && opinion.chance_of_any(&SCENERY) > 0.5 {
            Conviction::Sure
        } else if is_ordered {
            graded(0.25, 0.05)
        } else {
            graded(0.7, 0.35)
        };
    }
    let is_telling =
        draft.names_a_man() || draft.is_explicit() || draft.goal.is_some() || clause.has(|it| it == Recapture);
    if is_take_back(clause) && !draft.names_a_man() {
        let is_bare = !clause.has(|it| matches!(it, It | That | Go | My | Last) || it.is_foreign());
        return if is_bare && !is_refused { Conviction::Sure } else { Conviction::None };
    }
    match (draft.unexplained, is_telling) {
        _ if opinion.chance_of_any(&LOOKALIKES) > 0.7
            && !(draft.says_how() && draft.unexplained == 0 && is_telling) =>
        {
            Conviction::None
        }
        (0, true) if is_loose(clause, draft) => graded(1.0, 0.3),
        (0, true) if is_refused => graded(0.1, 0.1),
        (0, true) => Conviction::Sure,
        (0, false) if is_exclamation(clause) => graded(1.0, 0.3),
        (0, false) => graded(0.5, 0.3),
        (_, true) => graded(0.6, 0.4),
        (_, false) => graded(0.9, 0.7),
    }
}

/// A verb, or a man and "to", leads up to the square, which is then no idle mention.
fn is_ordered(tokens: &[Token], draft: &Draft) -> bool {
    let words = meanings(tokens);
    let Some(at) = words.iter().rposition(|it| it.names_square()) else { return false };
    let leads = |it: &Meaning| it.is_move_verb() || matches!(it, Commit | Wish);
    if draft.is_bare_square() {
        words[..at].last().is_some_and(leads) && !words.get(at + 1).is_some_and(|it| it.is_foreign())
    } else {
        let has_man = draft.names_a_man() || draft.written.is_some() || draft.mover.is_some();
        has_man && (words[..at].iter().any(leads) || words[..at].contains(&To))
    }
}

/// "Take back" recaptures or undoes.
fn is_take_back(clause: &Clause) -> bool {
    let words = meanings(clause.tokens);
    let verb = words.iter().position(|&it| it == Capture);
    verb.is_some_and(|at| words[at..].contains(&Back) && !words.contains(&On) && !words.contains(&To))
}

/// It may be a remark or a hope, as "my knight attacks your queen" and "I need to protect my king" are.
fn is_loose(clause: &Clause, draft: &Draft) -> bool {
    let only_effect = clause.has(Meaning::is_effect_verb) && !clause.has(Meaning::is_move_verb);
    only_effect && !clause.has(|it| it == With) && (draft.mover.is_some() || clause.has(|it| it == Wish))
}

/// "Check!" and "take that!" are more often said about a move than as one.
fn is_exclamation(clause: &Clause) -> bool {
    let words: Vec<&Token> = clause.tokens.iter().filter(|it| !it.meaning.is_idle()).collect();
    match words[..] {
        [only] => !only.text.contains(' ') && !matches!(only.meaning, Capture | Promote | Underpromote | Block),
        [verb, object] => verb.meaning == Capture && object.meaning == That,
        _ => false,
    }
}

fn joined(parts: &[&Part]) -> Vec<Token> {
    parts.iter().flat_map(|part| part.clause.tokens).cloned().collect()
}

fn indices(parts: &[&Part]) -> Vec<usize> {
    parts.iter().map(|part| part.index).collect()
}
