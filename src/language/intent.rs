//! From a label to the request, for everything that changes nothing.

use super::{
    Anchor, Aspect, Label, LevelChange, LoadRequest, Mention, OpeningAngle, Question, RecordRequest, Remark, Request,
    ReviewRequest, SettingChange, SmallTalk, TeachingRequest, ViewRequest, Wish, aid, command, lesson,
    meaning::Meaning, numbers, question, screen, utterance::Utterance,
};

/// `None` for a follow-up with nothing to follow, and for the labels that `command` and `lesson` read.
pub fn read(label: Label, utterance: &Utterance) -> Option<Request> {
    let teach = Request::Teaching;
    let opening = |angle| lesson::in_place_of_opening(utterance).unwrap_or_else(|| lesson::opening(angle, utterance));
    Some(match label {
        Label::Ask(Aspect::Played)
            if utterance.form() == super::Form::Open
                && let Some(count) = aid::latest_moves(utterance) =>
        {
            Request::Record(RecordRequest::Moves(Some(count)))
        }
        Label::Ask(aspect) => ask(aspect, utterance),
        Label::AgainOpposite => follow_up(label, utterance)?,
        // "Tell me more about her" is of the queen, after a lesson on the queen.
        Label::Chat(SmallTalk::FollowUp) if matches!(utterance.context.focus.request, Some(Request::Teaching(_))) => {
            teach(TeachingRequest::More)
        }
        Label::Chat(_) | Label::Beyond => Request::Chat { remarks: vec![Remark::heard(utterance)], in_passing: false },
        Label::AgainSame | Label::AgainWhy | Label::AgainWhich | Label::AgainNext | Label::AgainPrevious => {
            follow_up(label, utterance)?
        }
        Label::AgainMeaning if utterance.value().is_some() => lesson::surest(utterance),
        Label::AgainMeaning => teach(TeachingRequest::LastTerm),
        Label::LineExtend => match question::read(Aspect::Try, utterance).filter(|it| !it.at.then.is_empty()) {
            Some(mut question) => {
                question.at.from = Anchor::Pointed;
                Request::Ask(Question { at: question.at, ..Question::about(Aspect::Try) })
            }
            None => return None,
        },
        Label::LineBack => Request::View(ViewRequest::Back(command::count(utterance))),
        Label::LineNext => Request::View(ViewRequest::Continue),
        Label::LineExplain => Request::View(ViewRequest::Explain),
        Label::ViewGo => Request::View(ViewRequest::Go(question::read(Aspect::Pieces, utterance)?.at)),
        Label::ViewStart => Request::View(ViewRequest::Start),
        Label::ViewNext => Request::View(ViewRequest::Next),
        Label::ViewAnalyse => Request::View(ViewRequest::Analyse(question::read(Aspect::Pieces, utterance)?.at)),
        Label::ViewReturn => Request::View(ViewRequest::Return),
        Label::SideAsk => Request::AskSide,
        Label::ClockAsk => Request::AskClock,
        Label::LevelAsk => Request::SetLevel(LevelChange::Ask),
        Label::LevelMeaning => Request::SetLevel(LevelChange::Meaning(command::level_named(utterance))),
        Label::LevelMine => Request::SetLevel(LevelChange::AskMyRating),
        Label::PersonaList => Request::SetPersona(None),
        Label::PersonaGreeting => Request::Greeting(utterance.value().and_then(|_| numbers::first(&utterance.tokens))),
        Label::SettingMyName => Request::Setting(SettingChange::AskName),
        Label::SettingList => Request::Setting(SettingChange::Ask),
        Label::LoadList => Request::Load(LoadRequest::Shelf),
        Label::BoardShow | Label::BoardFlip => Request::ShowBoard { flip: label == Label::BoardFlip },
        Label::RecordMoves if let Some(request) = aid::stretch(utterance) => request,
        Label::RecordMoves => {
            let latest = numbers::first(&utterance.tokens).filter(|_| utterance.has(|it| it == Meaning::Last));
            Request::Record(RecordRequest::Moves(latest))
        }
        Label::RecordNumber => Request::Record(RecordRequest::MoveNumber),
        Label::RecordPgn => Request::Record(RecordRequest::Pgn),
        Label::RecordFen => Request::Record(RecordRequest::Fen),
        Label::Review => Request::Review(ReviewRequest::Game),
        Label::ReviewWalk => Request::Review(ReviewRequest::Walk),
        _ if let Some(request) = aid::read(label, utterance) => request,
        _ if let Some(request) = super::practice::read(label, utterance) => request,
        _ if let Some(request) = super::insights::read(label, utterance) => request,
        Label::Drill | Label::DrillHold | Label::RepertoireShow | Label::RepertoireDrill | Label::Guess => {
            super::training::read(label, utterance)?
        }
        Label::ReviewRetry => Request::Review(ReviewRequest::Retry),
        Label::LessonFen => teach(TeachingRequest::ReadFen(None)),
        Label::LessonCourse => teach(aid::course(utterance)),
        Label::LessonRestart => teach(TeachingRequest::CourseAfresh),
        Label::LessonMore => teach(TeachingRequest::More),
        Label::LessonShow => lesson::introduction(Wish::Example, utterance).unwrap_or(teach(TeachingRequest::ShowMe)),
        Label::LessonTry => lesson::introduction(Wish::Exercise, utterance).unwrap_or(teach(TeachingRequest::LetMeTry)),
        Label::OpeningName => lesson::opening(OpeningAngle::Name, utterance),
        Label::OpeningIdeas => opening(OpeningAngle::Ideas),
        Label::OpeningMerit => opening(OpeningAngle::Merit),
        Label::OpeningOpposing => opening(OpeningAngle::Opposing),
        Label::OpeningLearn => opening(OpeningAngle::Learn),
        Label::OpeningPlay => lesson::opening(OpeningAngle::Play, utterance),
        Label::Help => Request::Help,
        Label::Repeat => Request::Repeat,
        _ => Request::Screen(screen::question(label, utterance)?),
    })
}

pub fn chat(kind: SmallTalk, utterance: &Utterance) -> Request {
    Request::Chat { remarks: vec![Remark::of(kind, utterance)], in_passing: false }
}

fn ask(aspect: Aspect, utterance: &Utterance) -> Request {
    question::read(aspect, utterance).map_or(Request::Unanswerable, Request::Ask)
}

fn follow_up(label: Label, utterance: &Utterance) -> Option<Request> {
    let context = utterance.context;
    let about_that = |aspect| Question { moves: vec![Mention::that()], ..Question::about(aspect) };
    Some(Request::Ask(match (label, context.focus.request.as_ref()) {
        (Label::AgainWhy | Label::AgainWhich, Some(Request::Teaching(_))) => {
            return Some(Request::Teaching(TeachingRequest::More));
        }
        (Label::AgainWhy, Some(Request::Ask(last))) => question::reason(last, context.focus.mv.is_some()),
        (Label::AgainOpposite, Some(Request::Ask(last))) => question::opposite(last, utterance.side())?,
        (Label::AgainWhy, Some(Request::Move { .. })) if context.focus.attempt.is_some() => about_that(Aspect::Moves),
        (Label::AgainWhy, _) => about_that(Aspect::Purpose),
        (Label::AgainWhich, Some(Request::Ask(last))) => question::details(last),
        (Label::AgainNext | Label::AgainPrevious, Some(Request::Ask(last))) => {
            question::another_move(last, label == Label::AgainNext)
        }
        (Label::AgainNext, _) => return Some(Request::View(ViewRequest::Next)),
        (Label::AgainPrevious, Some(Request::View(_))) => return Some(Request::View(ViewRequest::Back(1))),
        (Label::AgainSame, Some(Request::Ask(last))) => match question::another_rank(last, &utterance.tokens) {
            Some(question) => question,
            None => question::same_again(last, question::read(Aspect::Moves, utterance)?, context.seat),
        },
        // With no question to go on from, "what about e4?" asks after the move.
        (Label::AgainSame, _) => {
            let parts = question::read(Aspect::Try, utterance)?;
            let moves: Vec<Mention> = parts.moves.into_iter().chain(parts.subject).filter(Mention::is_exact).collect();
            Question { moves: Some(moves).filter(|it| !it.is_empty())?, ..Question::about(Aspect::Try) }
        }
        _ => return None,
    }))
}
