//! The details of questions about the position, the legal moves and the score sheet.

use super::{Utterance, analysis, area, lesson};
use crate::{
    chess::{
        Bitboard, Color, MovePattern, Role,
        pattern::{Castling, Effect, Promotion},
    },
    language::{
        BoardQuestion, HistoryQuestion, LegalityQuestion, MoveDescription, PawnKind, PieceFilter, Request, Step,
        classifier::Label,
        cues::Cue,
        grammar::View,
        lexer::{Token, meanings},
        meaning::Meaning,
    },
};

pub fn read(label: Label, utterance: &Utterance) -> Option<Request> {
    Some(match (label.intent, label.kind) {
        ("legal_moves", "may") if is_about_the_rules(utterance) => Request::Teaching(lesson::request(utterance)),
        ("legal_moves", _) if let Some(request) = about_the_bots_men(utterance) => request,
        ("legal_moves", kind) => Request::Legality(legality(kind, utterance)),
        ("ask_board", kind) => Request::Board(board(kind, utterance)?),
        ("history", kind) => Request::History(history(kind, utterance)?),
        ("show_board", "show")
            if utterance.has(|it| matches!(it, Meaning::RankWord | Meaning::FileWord))
                && let Some(region) = utterance.view().region(utterance.tokens) =>
        {
            Request::Board(BoardQuestion::WhatIsOn(region))
        }
        ("show_board", kind) => Request::ShowBoard { flip: kind == "flip" },
        _ => return None,
    })
}

/// "Can I castle if my rook is attacked?" and "can I skip my go?" ask about a case, or about no move that there is.
fn is_about_the_rules(utterance: &Utterance) -> bool {
    let supposes = utterance.tokens.iter().skip(3).any(|it| ["if", "when", "after", "earlier"].contains(&&*it.text));
    let names_no_move = utterance.has(Meaning::is_foreign)
        && moves_asked_about(utterance).is_none()
        && !utterance.has(|it| matches!(it, Meaning::It | Meaning::That));
    let is_general = supposes
        && utterance.has(|it| matches!(it, Meaning::Auxiliary | Meaning::Past))
        && !utterance.says_word(&["tell", "confirm", "know", "check"]);
    let takes_king = matches!(
        meanings(utterance.tokens)[..],
        [.., Meaning::Capture, _, Meaning::Piece(Role::King)]
            | [.., Meaning::Capture, _, Meaning::Piece(Role::King), Meaning::Mark(_)]
    );
    !utterance.has(Meaning::names_square)
        && (takes_king || is_general || names_no_move || utterance.says_word(&["own"]))
}

/// "Can your knight take my queen?" asks what attacks her, and "can you castle?" about the bot's own rights.
fn about_the_bots_men(utterance: &Utterance) -> Option<Request> {
    let (view, bot) = (utterance.view(), !utterance.context.seat);
    let words = meanings(utterance.tokens);
    let subject_ends = words.iter().position(|it| it.is_move_verb())?;
    let is_about_bot = words[..subject_ends].contains(&Meaning::Your)
        || subject_ends > 0 && ["can you", "could you"].contains(&&*utterance.tokens[subject_ends - 1].text);
    if !is_about_bot || words[..subject_ends].iter().any(|it| matches!(it, Meaning::Subject | Meaning::My)) {
        return None;
    }
    if words[subject_ends] == Meaning::Capture && view.position.is_check() {
        return Some(Request::Board(attackers_of_object(utterance, subject_ends, bot)));
    }
    let theirs = view.position.by_color(bot);
    let passed = view.position.pass()?;
    let view = View { position: &passed, mover: bot, ..view };
    let described = view.parse(utterance.tokens).described(&view);
    let patterns = described.0.into_iter().map(|it| MovePattern { from: it.from & theirs, ..it }).collect();
    let is_open = utterance.has(|it| it == Meaning::Question);
    Some(Request::Legality((if is_open { LegalityQuestion::List } else { LegalityQuestion::May })(MoveDescription(
        patterns,
    ))))
}

fn attackers_of_object(utterance: &Utterance, verb: usize, by: Color) -> BoardQuestion {
    let object = Utterance { tokens: &utterance.tokens[verb + 1..], text: String::new(), ..*utterance };
    let target = object.men(Some(!by)).unwrap_or(PieceFilter { color: Some(!by), ..PieceFilter::ANY });
    BoardQuestion::Attackers { target, by: Some(by) }
}

fn legality(kind: &str, utterance: &Utterance) -> LegalityQuestion {
    let named = moves_asked_about(utterance);
    let is_open = utterance.has(|it| it == Meaning::Question) || utterance.says_word(&["list", "show"]);
    let is_polar = !is_open && (kind == "may" || utterance.is_question() || utterance.says_word(&["any"]));
    let anything = || MovePattern::default().into();
    if utterance.says(Cue::Why) {
        LegalityQuestion::WhyNot(named)
    } else if let Some(men) =
        utterance.men(Some(utterance.context.seat)).filter(|_| utterance.says(Cue::Safely) && !is_polar)
    {
        LegalityQuestion::Safe(MovePattern { role: men.role, from: men.on, ..MovePattern::default() }.into())
    } else if is_polar {
        LegalityQuestion::May(named.or_else(|| last_spoken_of(utterance)).unwrap_or_else(anything))
    } else {
        LegalityQuestion::List(named.unwrap_or_else(anything))
    }
}

fn moves_asked_about(utterance: &Utterance) -> Option<MoveDescription> {
    let view = utterance.view();
    let draft = view.parse(utterance.tokens);
    let is_about_check = view.position.is_check() && utterance.has(|it| matches!(it, Meaning::Check | Meaning::Escape));
    let is_full = draft.is_explicit() || draft.taking.is_some() || draft.promotion != Promotion::Unsaid;
    let own_square = draft.loose.first().filter(|&&it| view.position.by_color(view.seat).contains(it));
    if let Some(from) =
        own_square.filter(|_| draft.is_bare_square() && !utterance.says_word(&["legal", "allowed", "play"]))
    {
        return Some(MovePattern { from: from.bitboard(), ..MovePattern::default() }.into());
    }
    if is_full || draft.says_how() && !is_about_check && draft.names_a_man() {
        return Some(draft.described(&view));
    }
    if utterance.says(Cue::Checks) || draft.effects.contains(&Effect::Check) && !is_about_check {
        return Some(MovePattern { effects: vec![Effect::Check], ..MovePattern::default() }.into());
    }
    let refers_to_move = utterance.says_word(&["do", "play", "use", "try", "legal", "allowed"]) && !draft.names_a_man();
    let men = utterance.men(Some(view.seat)).filter(|_| !refers_to_move)?;
    Some(MovePattern { role: men.role, from: men.on, ..MovePattern::default() }.into())
}

/// What "can I do that now?" asks about: the rule just taught, or the move just named.
fn last_spoken_of(utterance: &Utterance) -> Option<MoveDescription> {
    let focus = utterance.context.focus;
    let just_taught = matches!(focus.request, Some(Request::Teaching(_)));
    let any = MovePattern::default();
    let taught = match focus.topic.and_then(|id| id.split('.').next()) {
        Some("castling") => Some(MovePattern { castling: Some(Castling::Either), ..any }),
        Some("en_passant") => Some(MovePattern { en_passant: true, ..any }),
        Some("promotion") => Some(MovePattern { promotion: Promotion::Any, ..any }),
        Some("capturing") => Some(MovePattern { capture: true, ..any }),
        Some("check") => Some(MovePattern { effects: vec![Effect::Check], ..any }),
        Some("checkmate") => Some(MovePattern { effects: vec![Effect::Checkmate], ..any }),
        Some("pin") => Some(MovePattern { effects: vec![Effect::Pin(Bitboard::ALL)], ..any }),
        _ => None,
    };
    let named = focus.mv.map(MoveDescription::from).or_else(|| focus.attempt.clone());
    let taught = taught.map(MoveDescription::from);
    if just_taught { taught.or(named) } else { named.or(taught) }
}

fn board(kind: &str, utterance: &Utterance) -> Option<BoardQuestion> {
    let (seat, side) = (utterance.context.seat, utterance.side());
    let whole_side = PieceFilter { color: side, ..PieceFilter::ANY };
    let men = |usually| utterance.men(usually).unwrap_or(whole_side);
    let is_polar = !utterance.has(|it| it == Meaning::Question);
    Some(match kind {
        "square" if let Some(area) = area::named_in(utterance) => BoardQuestion::WhatIsOn(area),
        "where" if is_polar && utterance.says(Cue::Presence) => BoardQuestion::Exists(men(side)),
        "where" => BoardQuestion::Where(men(side)),
        "square"
            if utterance.says_word(&["colour", "light", "dark"])
                && !utterance.has(|it| matches!(it, Meaning::Piece(_) | Meaning::Man)) =>
        {
            BoardQuestion::SquareColour(utterance.view().region(utterance.tokens)?.single()?)
        }
        "square"
            if utterance.says(Cue::Vacant)
                && let Some(region) = utterance.view().region(utterance.tokens) =>
        {
            BoardQuestion::Vacant(region)
        }
        "square" if is_polar && utterance.is_question() => {
            BoardQuestion::Exists(men(side.filter(|_| utterance.says_word(&["have"]))))
        }
        "square" => {
            utterance.view().region(utterance.tokens).map_or(BoardQuestion::Where(men(None)), BoardQuestion::WhatIsOn)
        }
        "attackers" => attackers(utterance),
        "targets" => BoardQuestion::Targets(men(Some(seat))),
        "defenders" => BoardQuestion::Defenders(last_named(utterance).unwrap_or(whole_side)),
        "check" => BoardQuestion::Check(checked_side(utterance)),
        "pinned" => BoardQuestion::Pinned(men(Some(seat))),
        "pawns" => BoardQuestion::Pawns { kind: pawn_kind(utterance)?, of: side.unwrap_or(seat) },
        "castled" => BoardQuestion::Castled(side.unwrap_or(seat)),
        "count" => BoardQuestion::Count(men(side)),
        "turn" => BoardQuestion::Turn(side.filter(|_| !utterance.says_word(&["or"]))),
        "result" => BoardQuestion::Result(analysis::side_said_to_win(utterance)),
        "side" => BoardQuestion::Side,
        "material" => BoardQuestion::Material,
        "captured" => BoardQuestion::Captured,
        "clock" => BoardQuestion::Clock,
        _ => return None,
    })
}

/// The object of "does my rook defend the pawn on e4".
fn last_named(utterance: &Utterance) -> Option<PieceFilter> {
    let is_verb = |it: &Token| matches!(it.meaning, Meaning::Attack | Meaning::Defend) || it.text == "controls";
    let object = utterance.tokens.iter().position(is_verb).map(|at| Utterance {
        tokens: &utterance.tokens[at + 1..],
        text: String::new(),
        ..*utterance
    });
    let usually = Some(utterance.context.seat);
    object.and_then(|it| it.men(usually)).or_else(|| utterance.men(usually))
}

fn attackers(utterance: &Utterance) -> BoardQuestion {
    let target =
        last_named(utterance).unwrap_or(PieceFilter { color: Some(utterance.context.seat), ..PieceFilter::ANY });
    let by = target.color.map(|owner| !owner).or(utterance.side());
    BoardQuestion::Attackers { target, by }
}

fn checked_side(utterance: &Utterance) -> Option<Color> {
    let is_passive = utterance.says_word(&["in", "under", "checked"]) && !utterance.says_word(&["put"]);
    utterance.side().filter(|_| is_passive)
}

fn pawn_kind(utterance: &Utterance) -> Option<PawnKind> {
    let kinds =
        [(Cue::Passed, PawnKind::Passed), (Cue::Doubled, PawnKind::Doubled), (Cue::Isolated, PawnKind::Isolated)];
    kinds.into_iter().find(|&(cue, _)| utterance.says(cue)).map(|(_, kind)| kind)
}

fn history(kind: &str, utterance: &Utterance) -> Option<HistoryQuestion> {
    let opens = utterance.says_word(&["open", "opening", "start", "begin"]).then_some(1);
    let is_the_last = utterance.has(|it| it == Meaning::Last);
    Some(match kind {
        "last" => {
            let by = side_that_moved(utterance);
            match utterance.number().or(opens).filter(|_| !is_the_last) {
                Some(number) => HistoryQuestion::Numbered { number, by },
                None => HistoryQuestion::Last(by),
            }
        }
        "moves" => HistoryQuestion::Moves(utterance.number().filter(|_| is_the_last)),
        "number" => HistoryQuestion::MoveNumber,
        "pgn" => HistoryQuestion::Pgn,
        "fen" => HistoryQuestion::Fen,
        "step" => HistoryQuestion::Step(match utterance.number() {
            _ if utterance.says_word(&["next", "forward", "skip"]) => Step::Next,
            _ if utterance.says_word(&["previous", "backwards"]) => Step::Previous,
            Some(number) => Step::ToMove(number),
            None => Step::Start,
        }),
        _ => return None,
    })
}

/// "I missed it, what did you play?" asks about the bot.
fn side_that_moved(utterance: &Utterance) -> Option<Color> {
    let start =
        utterance.tokens.iter().position(|it| matches!(it.meaning, Meaning::Question | Meaning::Your)).unwrap_or(0);
    Utterance { tokens: &utterance.tokens[start..], text: String::new(), ..*utterance }.side()
}
