//! The order in which a line is read: notation, an answer to the bot's question, a plain move, then the model.

use super::{
    Anchor, Asked, Aspect, Context, Label, Line, Locus, Mention, MoveDescription, Question, Request, SettingChange,
    SideChoice, SmallTalk, TeachingRequest, Unknown, amendment, answer,
    clause::clauses,
    command,
    commitment::{Commitment, WORTH_OFFERING, Wording, commitment},
    cues::{self, Cue},
    grammar::Perspective,
    intent, lesson,
    lexer::Token,
    lexicon::COMMANDS,
    meaning::Meaning,
    meant_move, model, pasted,
    play::{self, Hearing},
    side, splitting, time_control,
    utterance::Utterance,
};
use crate::chess::{Color, Resolution};

/// The probability from which a question is answered. Below it the likeliest readings are offered.
pub const SURE: f32 = 0.5;
pub const MOST_REQUESTS: usize = 3;
const MOST_READINGS: usize = 3;
/// Nobody types this many words as one request.
const MOST_WORDS: usize = 200;

/// Reads the lines of one conversation.
#[derive(Default)]
pub struct Reader {
    /// The last question put to the lessons, of which "and the bishop?" replaces a part.
    last_lesson: Option<Line>,
}

impl Reader {
    /// The same as [`read`](Self::read), for words with no path among them.
    pub(super) fn read_words(&mut self, text: &str, context: &Context) -> Vec<Request> {
        let text = text.trim();
        let is_answer = matches!(context.asked, Asked::Which(_) | Asked::Reading(_));
        if let Some(request) = pasted::record(text) {
            return vec![request];
        }
        if let Some(change) = time_control::pause_or_resume(text, context.asked == Asked::GoOn) {
            return vec![Request::Setting(change)];
        }
        if let Some(control) = time_control::alone(text) {
            return vec![Request::Setting(SettingChange::Clock(Some(control)))];
        }
        let line = Line::new(text);
        let tokens = line.tokens(0..line.words().len());
        let notation = pasted::moves(text, context);
        let plain = match notation.clone().filter(|_| !is_answer) {
            None if line.words().len() > MOST_WORDS || line.words().is_empty() => {
                Some(Request::Unknown(Unknown::Anything))
            }
            None if names_square_off_the_board(&tokens) => Some(Request::Unknown(Unknown::Square)),
            None => answer::read(&tokens, context).or(notation).or_else(|| self_evident(&tokens, context)),
            notation => notation,
        };
        let requests = match plain {
            Some(request) => vec![supposed_if_meant_so(request, &tokens, context)],
            None => self.read_turn(&line, context),
        };
        amendment::apply(requests, &tokens, context)
    }

    pub(super) fn read_by_model(&mut self, line: &Line, context: &Context) -> Vec<Request> {
        let utterances = splitting::utterances(line, context);
        if let [only] = &utterances[..] {
            if let Some(requests) = answer::choice(only).map(|it| vec![it]).or_else(|| side_and_first_move(only)) {
                return requests;
            }
            if let Some((line, request)) = self.leaning_on_a_lesson(only) {
                self.last_lesson = Some(line);
                return vec![request];
            }
        }
        let mut requests: Vec<Request> = Vec::new();
        for (at, utterance) in utterances.iter().enumerate() {
            let request = understand(utterance, &utterances[at + 1..], requests.last());
            match (requests.last_mut(), request) {
                (Some(Request::Move { described, guessed: false }), Request::Draw { kind, .. }) => {
                    let after = Some(described.clone());
                    requests.pop();
                    requests.push(Request::Draw { kind, after });
                }
                // "Say I take and you recapture. Who is ahead?" is one question.
                (Some(Request::Ask(line)), Request::Ask(question))
                    if line.only_supposes()
                        && question.at.then.is_empty()
                        && matches!(question.at.from, Anchor::InView | Anchor::Pointed) =>
                {
                    *line = Question { at: line.at.clone(), ..question };
                }
                // A second move that doesn't go on from the first corrects it.
                (Some(first @ Request::Move { .. }), second @ Request::Move { .. })
                    if !utterance.has(|it| matches!(it, Meaning::And | Meaning::Then)) =>
                {
                    *first = second;
                }
                (Some(Request::Unsure(_)), Request::Unsure(_)) => {}
                // "Who's ahead, is there a score?" asks one thing twice.
                (Some(Request::Ask(last)), Request::Unsure(readings))
                    if readings.iter().any(|it| matches!(it, Request::Ask(again) if again.aspect == last.aspect)) => {}
                // A move meant to follow a command must not be played without it.
                (Some(Request::Unsure(_) | Request::Unknown(_)), Request::Move { .. }) => {}
                (Some(last), request) if *last == request => {}
                (_, request) => requests.extend(with_side(request, utterance)),
            }
        }
        // A first move would choose White, so it can't stand for a line that asks for Black.
        if context.asked == Asked::Side
            && let Some((Color::Black, _)) = side::chosen(&clauses(&line.tokens(0..line.words().len())))
        {
            let black = Request::ChooseSide(SideChoice::Color(Color::Black));
            requests.iter_mut().filter(|it| is_playable(it, context)).for_each(|it| *it = black.clone());
            requests.dedup();
        }
        if matches!(requests[..], [Request::Teaching(TeachingRequest::Lesson(_))]) {
            self.last_lesson = Some(line.clone());
        }
        requests
    }

    /// After a lesson, "and the bishop?" and "can it go back?" are read with the missing words put in.
    fn leaning_on_a_lesson(&self, utterance: &Utterance) -> Option<(Line, Request)> {
        let context = utterance.context;
        let topic = context.focus.topic.filter(|_| matches!(context.focus.request, Some(Request::Teaching(_))))?;
        let is_piece = |word: Meaning| matches!(word, Meaning::Piece(_));
        let put = |line: &Line, span: std::ops::Range<usize>, words: &str| {
            Line::new(&[&line.text()[..span.start], words, &line.text()[span.end..]].concat())
        };
        let filled = if utterance.prediction.label.best().0 == Label::AgainSame {
            let new = utterance.tokens.iter().find(|it| is_piece(it.meaning));
            let last = self.last_lesson.as_ref()?;
            match (new, last.words().iter().find(|it| is_piece(it.meaning))) {
                (Some(new), Some(old)) => put(last, old.span(), &new.text),
                _ => Line::new(&format!("{} {}", last.text().trim_end_matches('?'), utterance.typed())),
            }
        } else {
            let pronoun = utterance.tokens.iter().find(|it| Cue::Pronoun.opens(std::slice::from_ref(it)))?;
            let stands_alone = utterance.says(Cue::ThisGame)
                || crate::knowledge::Topic::named_in(utterance.typed()).is_some_and(|it| it.role().is_none());
            Some(put(utterance.line, pronoun.span.clone(), topic.title())).filter(|_| !stands_alone)?
        };
        let again = Utterance::new(&filled, model::predict_alone(filled.words(), 0..filled.words().len()), context);
        let is_follow_up = utterance.chance(|it| {
            matches!(it, Label::LessonMore | Label::LessonShow | Label::LessonTry | Label::Repeat | Label::Chat(_))
        }) >= SURE;
        let request = Some(understand(&again, &[], None))
            .filter(|it| !is_follow_up && matches!(it, Request::Teaching(TeachingRequest::Lesson(_))))?;
        Some((filled, request))
    }
}

/// A command or a move that takes no model to see.
fn self_evident(tokens: &[Token], context: &Context) -> Option<Request> {
    let carries_on = context.line.is_some() && matches!(tokens.first()?.meaning, Meaning::And | Meaning::Then);
    let described = meant_move::self_evident(tokens, context);
    let is_the_one_supposed = described.as_ref().is_some_and(|it| opens_line(it, context));
    let is_written = tokens.iter().all(|it| it.meaning.is_idle() || it.meaning.names_square())
        && tokens.iter().any(|it| it.meaning.names_square());
    if carries_on && (described.is_some() || is_written) && !is_the_one_supposed {
        return carry_on(tokens);
    }
    Some(Request::Move { described: described?, guessed: false })
}

/// It is the move last spoken of, with which any supposed line begins.
fn opens_line(described: &MoveDescription, context: &Context) -> bool {
    context.focus.mv.is_some_and(|mv| described.resolve(context.game.position()) == Resolution::Move(mv))
}

fn carry_on(tokens: &[Token]) -> Option<Request> {
    let at = Locus { from: Anchor::Pointed, then: Mention::new(tokens.to_vec())?.each_move() };
    Some(Request::Ask(Question { at, ..Question::about(Aspect::Try) }))
}

/// With a supposed line open, a move belongs to it if it can't be made in the game, or is told as the line's next step.
fn supposed_if_meant_so(request: Request, tokens: &[Token], context: &Context) -> Request {
    let Some(line) = context.line else { return request };
    let fits = |description: &MoveDescription, game: &crate::chess::Game| {
        !matches!(description.resolve(game.position()), Resolution::Refused(_))
    };
    let first = Mention::new(tokens.to_vec()).and_then(|it| it.each_move().into_iter().next());
    let fits_line = first.is_some_and(|it| {
        it.mover(context.seat).is_none_or(|mover| mover == line.position().turn())
            && fits(&it.as_move(&Perspective::of(line, line.position(), context.seat)), line)
    });
    let is_told =
        tokens.first().is_some_and(|it| it.meaning == Meaning::Subject) && line.position().turn() == context.seat;
    // A line of several moves is the board in view, and only its own first move is surely meant for the game.
    let is_in_view = context.is_line_in_view;
    match request {
        Request::Move { ref described, .. }
            if fits_line
                && (is_told || !fits(described, context.game) || is_in_view && !opens_line(described, context)) =>
        {
            carry_on(tokens).unwrap_or(request)
        }
        Request::Move { described, guessed } => {
            let is_stray = is_in_view && !opens_line(&described, context) && fits(&described, context.game);
            Request::Move { described, guessed: guessed || is_stray }
        }
        Request::Moves(_) if fits_line => carry_on(tokens).unwrap_or(request),
        request => request,
    }
}

/// "Queen to e9", "knight to j4".
fn names_square_off_the_board(tokens: &[Token]) -> bool {
    let [.., piece, to, place] = tokens else { return false };
    matches!((piece.meaning, to.meaning), (Meaning::Piece(_), Meaning::To))
        && !place.meaning.names_square()
        && matches!(place.text.as_bytes(), [b'a'..=b'z', b'0'..=b'9'])
}

/// The answer to "which colour?", perhaps with a first move.
fn side_and_first_move(utterance: &Utterance) -> Option<Vec<Request>> {
    let clauses = clauses(&utterance.tokens);
    let (color, _) = side::chosen(&clauses).filter(|_| utterance.context.asked == Asked::Side)?;
    let is_plain = utterance.tokens.len() == 1 || !utterance.has(|it| it.is_foreign() || it == Meaning::Question);
    if !is_plain
        && utterance.chance(|it| matches!(it, Label::SidePick | Label::SideSwap | Label::Move)) < WORTH_OFFERING
    {
        return None;
    }
    let context = Context { seat: color, ..*utterance.context };
    let first_move = play::find(&clauses, &context, Hearing::Wary).filter(|play| {
        play.clauses.iter().any(|&at| clauses[at].has(|it| it.names_square() || matches!(it, Meaning::Piece(_))))
    });
    let first_move =
        first_move.map(|play| Request::Move { guessed: play.guessed || !play.is_whole, described: play.described });
    let first_move = first_move.filter(|it| color == context.game.position().turn() || !is_playable(it, &context));
    Some([Request::ChooseSide(SideChoice::Color(color))].into_iter().chain(first_move).collect())
}

/// It is a move that the side to move can make.
fn is_playable(request: &Request, context: &Context) -> bool {
    matches!(request, Request::Move { described, .. } if described.fitting(context.game.position()).is_ok())
}

/// "Start over as Black" is two requests, though it is one clause.
fn with_side(request: Request, utterance: &Utterance) -> Vec<Request> {
    let names_color =
        matches!(request, Request::NewGame { .. }) && utterance.has(|it| matches!(it, Meaning::White | Meaning::Black));
    let side = side::chosen(&utterance.clauses()).filter(|_| names_color);
    [request].into_iter().chain(side.map(|(color, _)| Request::ChooseSide(SideChoice::Color(color)))).collect()
}

/// One of three outcomes: the request, the likeliest few to choose from, or none.
fn understand(utterance: &Utterance, later: &[Utterance], earlier: Option<&Request>) -> Request {
    // Within a line, "what was it?" goes on from the question before it.
    let focus =
        earlier.map(|request| super::Focus { request: Some(request.clone()), ..utterance.context.focus.clone() });
    let context = Context { focus: focus.as_ref().unwrap_or(utterance.context.focus), ..*utterance.context };
    let utterance = &Utterance { context: &context, ..utterance.clone() };

    let words: Vec<&str> = cues::words(&utterance.tokens).into_iter().filter(|&it| it != "please").collect();
    if let Some(&label) = COMMANDS.get(words.join(" ").as_str())
        && let Some(request) = command::read(label, utterance).or_else(|| intent::read(label, utterance))
    {
        return request;
    }
    if let Some(request) = command::introduction(utterance) {
        return request;
    }
    if let Some(request) = as_move(utterance, later) {
        return supposed_if_meant_so(request, &utterance.tokens, &context);
    }
    if names_someone_of_the_story(utterance) || asks_of_the_story(utterance) {
        return intent::chat(SmallTalk::About, utterance);
    }
    let mut offered: Vec<Request> = Vec::new();
    for (label, chance) in likeliest(utterance) {
        for (request, commitment) in readings(label, chance, utterance) {
            match commitment {
                Commitment::Act if offered.is_empty() => return request,
                Commitment::Mention => {}
                // A follow-up and a fresh question that come to the same aspect are no choice.
                _ if matches!((&request, offered.first()), (Request::Ask(new), Some(Request::Ask(old))) if new.aspect == old.aspect) =>
                {
                    return if label == Label::AgainSame { request } else { offered.remove(0) };
                }
                _ if request.asks_nothing() || request.intent() == "unknown" || offered.contains(&request) => {}
                _ => offered.push(request),
            }
        }
    }
    offered.truncate(MOST_READINGS);
    match utterance.prediction.label.best().0 {
        label @ (Label::Chat(_) | Label::Beyond) => {
            intent::read(label, utterance).unwrap_or(Request::Unknown(Unknown::Anything))
        }
        _ if !offered.is_empty() => Request::Unsure(offered),
        Label::Move => held_move(utterance),
        Label::LessonAsk => Request::Teaching(TeachingRequest::NoLesson),
        Label::Undo if utterance.prediction.stance.best().0 == super::label::Stance::Question => {
            Request::Aid(super::Aid::Undoing)
        }
        label if command::read(label, utterance).is_some() => intent::chat(SmallTalk::Musing, utterance),
        _ => Request::Unknown(Unknown::Anything),
    }
}

/// The likeliest label of each family, with the whole family's probability.
fn likeliest(utterance: &Utterance) -> Vec<(Label, f32)> {
    let mut families: Vec<(Label, f32)> = Vec::new();
    for (label, chance) in utterance.prediction.label.ranked() {
        match families.iter_mut().find(|(first, _)| first.is_akin_to(label)) {
            Some((_, total)) => *total += chance,
            None => families.push((label, chance)),
        }
    }
    families.retain(|&(_, chance)| chance >= WORTH_OFFERING);
    families.sort_by(|a, b| b.1.total_cmp(&a.1));
    families
}

/// What a label comes to, and whether that is sure enough to be done, or to be offered.
fn readings(label: Label, chance: f32, utterance: &Utterance) -> Vec<(Request, Commitment)> {
    let for_question = |chance: f32| match chance {
        SURE.. => Commitment::Act,
        WORTH_OFFERING.. => Commitment::Confirm,
        _ => Commitment::Mention,
    };
    if matches!(label, Label::LessonAsk | Label::LessonValues | Label::LessonNotation) {
        return lesson::answers(label, utterance)
            .into_iter()
            .map(|(request, own)| (request, for_question(own.min(chance))))
            .collect();
    }
    let command = command::read(label, utterance).map(|request| {
        (request, commitment(command::wording(label, utterance), chance.min(utterance.chance_of_order())))
    });
    command.or_else(|| Some((intent::read(label, utterance)?, for_question(chance)))).into_iter().collect()
}

/// The move to be played, or to be asked about first. A question about it or a retraction, later in the line, holds it back.
fn as_move(utterance: &Utterance, later: &[Utterance]) -> Option<Request> {
    let context = utterance.context;
    // With no line to carry on, "then e4" is a move like any other.
    let is_order =
        |label| matches!(label, Label::Move | Label::LinePlay) || label == Label::LineExtend && context.line.is_none();
    let chance = utterance.chance(is_order);
    if commitment(Wording::Plain, chance) == Commitment::Mention {
        return None;
    }
    let asks_about_it = |it: &&Utterance| matches!(it.prediction.label.best().0, Label::Ask(aspect) if aspect.tries_a_move() || aspect == Aspect::Moves);
    let is_retracted = later.iter().any(|it| it.has(|word| matches!(word, Meaning::Apology | Meaning::Correction)))
        && later.iter().all(|it| it.prediction.label.best().0 != Label::Move);
    let last = later.iter().take_while(|it| is_retracted || asks_about_it(it)).last();
    let end = last.unwrap_or(utterance).prediction.words.end;
    let tokens = utterance.line.tokens(utterance.prediction.words.start..end);
    let (described, wording) = match meant_move::find(&tokens, context) {
        Some(meant)
            if utterance.prediction.label.best().0 != Label::LinePlay
                || context.focus.mv.is_none()
                || utterance.has(|it| it.names_square() || matches!(it, Meaning::Piece(_))) =>
        {
            (meant.description, meant.wording)
        }
        _ if utterance.prediction.label.best().0 == Label::LinePlay => {
            (context.focus.move_meant(&tokens)?.into(), super::guard::wording_of_consent(&clauses(&tokens)))
        }
        _ => return None,
    };
    let is_refused = matches!(described.resolve(context.game.position()), Resolution::Refused(_));
    match commitment(wording, chance) {
        Commitment::Act => Some(Request::Move { described, guessed: false }),
        // There is nothing to confirm in a move that can't be made.
        Commitment::Confirm if chance >= SURE || !is_refused && utterance.prediction.label.best().1 - chance < SURE => {
            Some(Request::Move { described, guessed: true })
        }
        _ => None,
    }
}

/// The words sound like a move, but name none or hold it back.
fn held_move(utterance: &Utterance) -> Request {
    let asks = utterance.clauses().iter().any(|it| it.is_question() || it.has(|word| word == Meaning::Supposing));
    let named = utterance
        .clauses()
        .into_iter()
        .filter_map(|it| Mention::new(it.tokens.to_vec()))
        .find(Mention::tells_of_a_move);
    match named {
        Some(mention) if asks => Request::Ask(Question { moves: vec![mention], ..Question::about(Aspect::Try) }),
        Some(_) if utterance.has(Meaning::is_guard) => intent::chat(SmallTalk::Musing, utterance),
        _ => Request::Unknown(Unknown::Move),
    }
}

/// "What was the best case at that law firm?" sounds like a call for a move, but points to a thing of the opponent's story.
fn asks_of_the_story(utterance: &Utterance) -> bool {
    let words = &utterance.line.words()[utterance.prediction.words.clone()];
    let is_in_story = |at: usize| {
        let typed = utterance.line.text()[words[at].span()].to_lowercase();
        words[at].meaning.is_foreign() && utterance.context.story_words.binary_search(&typed).is_ok()
    };
    // One common word, such as "plan", may be in any story.
    let points_to_it = |at: usize| match Vec::from_iter(words[at..].iter().take(3).map(|it| it.meaning))[..] {
        [Meaning::The | Meaning::That | Meaning::Your, Meaning::Unknown, ..] => is_in_story(at + 1),
        [Meaning::That, _, _] => is_in_story(at + 1) && is_in_story(at + 2),
        _ => false,
    };
    matches!(utterance.prediction.label.best().0, Label::Ask(Aspect::Hint | Aspect::Best))
        && !super::turn::is_of_chess(utterance)
        && !utterance.says(Cue::FirstPerson)
        && (0..words.len()).any(points_to_it)
}

/// "Who is Pell?". A tortoise may be called Tempo, and "what is a tempo?" is still a lesson.
fn names_someone_of_the_story(utterance: &Utterance) -> bool {
    let is_named = |name: &&String| {
        let is_term = crate::knowledge::Topic::named_in(name).is_some();
        let mut words = utterance.line.words().iter().map(|it| &utterance.line.text()[it.span()]);
        name.contains(' ') && utterance.typed().contains(name.as_str())
            || words.any(|typed| {
                if is_term {
                    typed == name.as_str() && !utterance.typed().starts_with(typed)
                } else {
                    typed.eq_ignore_ascii_case(name)
                }
            })
    };
    let label = utterance.prediction.label.best().0;
    utterance.context.story_names.iter().any(|name| is_named(&name))
        && !matches!(label, Label::Chat(_) | Label::Move)
        && command::read(label, utterance).is_none()
}
