//! Which lesson or opening a request is for.

mod trial;
mod values;

use super::{
    Aspect, Form, Label, Lesson, Mention, OpeningAngle, OpeningRequest, Question, Request, TeachingRequest, Wish,
    commitment::WORTH_OFFERING, cues::Cue, lexer::Token, meaning::Meaning, reading::SURE, utterance::Utterance,
};
use crate::{
    chess::Square,
    knowledge::{Answer, Topic, WrittenMove, openings},
};

/// The probability from which a yes or a no is given. A wrong one is worse than none.
const SURE_OF_VERDICT: f32 = 0.85;
/// No more moves than this are explained in one answer.
const MOST_MOVES: usize = 4;

/// The lessons that may be wanted, each with its probability, the likeliest first.
pub fn answers(label: Label, utterance: &Utterance) -> Vec<(Request, f32)> {
    let written = written(utterance);
    let is_sure = written.first().is_some_and(|&(_, chance)| chance >= SURE);
    let asks_for_a_word = !is_sure || utterance.chance(|it| it == Label::AgainMeaning) >= WORTH_OFFERING;
    if let Some(definition) = super::screen::definition(utterance).filter(|_| asks_for_a_word) {
        return vec![(definition, 1.0)];
    }
    if let Some(question) = written.first().and_then(|(lesson, _)| moves_passed_over(lesson, utterance)) {
        return vec![(Request::Ask(question), 1.0)];
    }
    let worked_out = match label {
        _ if let Some(tried) = tried(utterance, written.first()) => Some(tried),
        Label::LessonValues => values::read(utterance),
        Label::LessonNotation => notation(utterance),
        _ if utterance.has(Meaning::names_square) && utterance.says(Cue::Meaning) => notation(utterance),
        _ if is_sure => None,
        _ => notation(utterance).filter(|_| utterance.says(Cue::Meaning)),
    };
    let teach = |lesson| Request::Teaching(TeachingRequest::Lesson(lesson));
    match (worked_out, openings::named_in(utterance.typed())) {
        (Some(lesson), _) => vec![(teach(lesson), 1.0)],
        (None, Some(_)) if !is_sure => vec![(opening(OpeningAngle::Ideas, utterance), 1.0)],
        _ => written.into_iter().map(|(lesson, chance)| (teach(lesson), chance)).collect(),
    }
}

/// The definition, lesson or opening that a named word calls for, or word that there is none.
pub fn surest(utterance: &Utterance) -> Request {
    let best = answers(Label::LessonAsk, utterance).into_iter().find(|&(_, chance)| chance >= SURE_OF_VERDICT);
    best.map_or(Request::Teaching(TeachingRequest::NoLesson), |(request, _)| request)
}

/// The model sees all squares alike, so it can't tell "d3 or Nc3?" on this board from the lesson on e4 and d4.
fn moves_passed_over(lesson: &Lesson, utterance: &Utterance) -> Option<Question> {
    let Answer::Written(entry) = lesson.answer else { return None };
    let named: Vec<&Token> = utterance.tokens.iter().filter(|it| it.meaning.names_square()).collect();
    let is_choice = named.len() > 1
        && !utterance.says(Cue::Meaning)
        && named.iter().all(|it| utterance.context.game.position().parse_san(&it.text).is_ok())
        && !named.iter().all(|it| entry.say.contains(&it.text));
    let moves = named.into_iter().filter_map(|it| Mention::new(vec![it.clone()])).collect();
    is_choice.then(|| Question { moves, ..Question::about(Aspect::Try) })
}

/// The board's verdict, unless the likeliest written answer, which says more, is on that piece and gives the same.
fn tried(utterance: &Utterance, likeliest: Option<&(Lesson, f32)>) -> Option<Lesson> {
    let trial = trial::read(&utterance.tokens)?;
    let (topic, verdict) = (Topic::find(trial.role.name())?, Some(trial.succeeds()));
    let agrees = likeliest.is_some_and(|(it, chance)| *chance >= SURE && (it.topic, it.verdict) == (topic, verdict));
    (!agrees).then(|| Lesson { verdict, ..lesson(topic, Answer::Tried(trial), utterance) })
}

/// The likeliest answer of each of the likeliest lessons. One lesson's answers overlap, so their probabilities add up.
fn written(utterance: &Utterance) -> Vec<(Lesson, f32)> {
    let scores = utterance.prediction.answers();
    let family = |topic: Topic| topic.parent().unwrap_or(topic);
    let mut found: Vec<(Lesson, f32)> = Vec::new();
    for (id, own_chance) in scores.ranked().take(8) {
        if found.iter().all(|(lesson, _)| family(lesson.topic) != family(id.topic)) {
            let (verdict, certainty) = utterance.prediction.verdict(id).best();
            let chance = scores.total(|other| family(other.topic) == family(id.topic));
            let is_settled =
                certainty >= SURE_OF_VERDICT && own_chance >= SURE * chance && utterance.form() != Form::Count;
            let lesson = lesson(id.topic, Answer::Written(id.entry()), utterance);
            let next = scores.ranked().find(|&(other, _)| other != id && family(other.topic) == family(id.topic));
            let runner_up = next.filter(|&(_, its)| its >= WORTH_OFFERING * chance).map(|(other, _)| other);
            found.push((Lesson { verdict: verdict.filter(|_| is_settled), runner_up, ..lesson }, chance));
        }
    }
    found.sort_by(|a, b| b.1.total_cmp(&a.1));
    found
}

fn lesson(topic: Topic, answer: Answer, utterance: &Utterance) -> Lesson {
    let wishes = [(Cue::Exercise, Wish::Exercise), (Cue::Example, Wish::Example)];
    let wish = wishes.into_iter().find(|&(cue, _)| utterance.says(cue)).map(|(_, wish)| wish);
    Lesson { topic, answer, verdict: None, runner_up: None, wish }
}

/// "Show me a fork", "let me try castling": the lesson's introduction, if the words name one.
pub fn introduction(wish: Wish, utterance: &Utterance) -> Option<Request> {
    let topic = Topic::named_in(utterance.typed())?;
    let lesson = Lesson {
        topic,
        answer: Answer::Written(topic.introduction()),
        verdict: None,
        runner_up: None,
        wish: Some(wish),
    };
    Some(Request::Teaching(TeachingRequest::Lesson(lesson)))
}

/// "What does Nbd7 mean?", "where is e4?", "what is 3+2?".
fn notation(utterance: &Utterance) -> Option<Lesson> {
    let found = |id, answer| Some(lesson(Topic::find(id)?, answer, utterance));
    if let Some((minutes, increment)) = utterance.typed().split_whitespace().find_map(time_control) {
        return found("clocks.increment", Answer::TimeControl { minutes, increment });
    }
    let moves: Vec<WrittenMove> = WrittenMove::all_in(utterance.typed()).take(MOST_MOVES).collect();
    match moves.iter().map(WrittenMove::bare_square).collect::<Option<Vec<Square>>>().as_deref() {
        Some([]) => None,
        Some(&[square]) => found("notation.squares", Answer::Square(square)),
        _ => found("notation", Answer::Moves(moves)),
    }
}

fn time_control(word: &str) -> Option<(u32, u32)> {
    let (minutes, increment) = word.trim_matches(|symbol: char| !symbol.is_ascii_digit()).split_once(['+', '|'])?;
    Some((minutes.parse().ok()?, increment.parse().ok()?))
}

pub fn opening(angle: OpeningAngle, utterance: &Utterance) -> Request {
    let typed = utterance.typed();
    let on_both_sides = |at: usize| {
        let (first, second) = utterance.line.text().split_at(at);
        let pair = [openings::named_in(first)?, openings::named_in(second)?];
        (!pair[0].includes(pair[1]) && !pair[1].includes(pair[0])).then_some(pair)
    };
    let dividers = utterance.tokens.iter().filter(|token| Cue::Versus.opens(std::slice::from_ref(token)));
    let compared = dividers.take(3).find_map(|token| on_both_sides(token.span.start));
    Request::Teaching(TeachingRequest::Opening(OpeningRequest {
        angle: compared.map_or(angle, OpeningAngle::Comparison),
        named: openings::named_in(typed),
        moves: WrittenMove::all_in(typed).map(|written| written.text).collect(),
        is_yes_or_no: utterance.form() == Form::YesNo,
    }))
}

/// "What is a good opening for beginners?" names none, and has a lesson of its own.
pub fn in_place_of_opening(utterance: &Utterance) -> Option<Request> {
    let points_back = utterance.has(|it| matches!(it, Meaning::It | Meaning::That));
    if points_back || openings::named_in(utterance.typed()).is_some() {
        return None;
    }
    let (lesson, chance) = written(utterance).into_iter().next()?;
    let is_specific = lesson.answer != Answer::Written(lesson.topic.introduction());
    (is_specific && chance >= SURE_OF_VERDICT).then_some(Request::Teaching(TeachingRequest::Lesson(lesson)))
}
