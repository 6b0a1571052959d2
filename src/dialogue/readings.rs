//! What a doubtful line may have meant: the name under which each reading is offered.

use crate::language::{
    InsightsRequest, LevelChange, LoadRequest, PieceStyle, PracticeRequest, RecordRequest, Request, ReviewRequest,
    SettingChange, SideChoice, TeachingRequest, TrainingRequest, ViewRequest,
};

/// The readings without any that would be offered in the same words as a likelier one.
pub(super) fn distinct(readings: Vec<Request>) -> Vec<Request> {
    let offer = |request: &Request| match request {
        Request::Teaching(TeachingRequest::Lesson(lesson)) => (reading_key(request), Some(lesson.topic)),
        _ => (reading_key(request), None),
    };
    let mut kept: Vec<Request> = Vec::new();
    for reading in readings {
        if kept.iter().all(|it| offer(it) != offer(&reading)) {
            kept.push(reading);
        }
    }
    kept
}

/// A request's key among the phrasebook's readings.
pub fn reading_key(request: &Request) -> String {
    let key: &str = match request {
        Request::Ask(question) => question.aspect.into(),
        Request::Aid(aid) => aid.into(),
        Request::Setting(change) => setting_key(change),
        Request::Teaching(TeachingRequest::Lesson(_)) => "topic",
        Request::Teaching(TeachingRequest::Definition(_) | TeachingRequest::LastTerm) => "definition",
        Request::Insights(InsightsRequest::OfBoard(question)) => question.aspect.into(),
        Request::Insights(InsightsRequest::Example(_)) => "insights_example",
        Request::Training(TrainingRequest::Drill(_)) => "drill",
        Request::Training(TrainingRequest::Repertoire(action, _)) => action.into(),
        Request::Training(TrainingRequest::Guess(_)) => "guess",
        Request::Screen(_) => "screen",
        Request::SetLevel(LevelChange::To(_)) => "to_level",
        Request::SetLevel(LevelChange::Easier) => "easier",
        Request::SetLevel(LevelChange::Harder) => "harder",
        Request::ChooseSide(SideChoice::Color(_)) => "colour",
        Request::Greeting(_) => "greeting",
        Request::OddsGame(_) => "odds",
        Request::View(ViewRequest::Go(_)) => "view_go",
        Request::View(ViewRequest::Analyse(_)) => "view_analyse",
        Request::View(ViewRequest::Start) => "view_start",
        Request::View(ViewRequest::Next) => "view_next",
        Request::View(ViewRequest::Back(_)) => "view_back",
        Request::View(ViewRequest::Explain) => "view_explain",
        Request::View(ViewRequest::Return) => "view_return",
        Request::View(ViewRequest::PlayOn) => "view_play_on",
        Request::Record(RecordRequest::Moves(_)) => "record_moves",
        Request::Record(RecordRequest::MoveNumber) => "record_number",
        Request::Record(RecordRequest::Pgn) => "record_pgn",
        Request::Record(RecordRequest::Fen) => "record_fen",
        Request::Practice(PracticeRequest::Puzzle(_) | PracticeRequest::UnknownTheme) => "puzzle",
        Request::Practice(PracticeRequest::Another) => "another",
        Request::Practice(PracticeRequest::Due) => "practice_due",
        Request::Practice(PracticeRequest::Progress) => "practice_progress",
        Request::Repeat => "repeat",
        Request::Redo => "redo",
        Request::Revert => "revert",
        Request::AskSide => "ask_side",
        Request::AskClock => "ask_clock",
        Request::ShowBoard { flip: true } => "flip",
        Request::NewGame { chess960: true } => "chess960",
        Request::ChooseSide(SideChoice::Random) => "side_random",
        Request::ChooseSide(SideChoice::Swap) => "side_swap",
        Request::ChooseSide(SideChoice::Both) => "side_both",
        Request::Teaching(TeachingRequest::More) => "lesson_more",
        Request::Teaching(TeachingRequest::ShowMe) => "lesson_show",
        Request::Teaching(TeachingRequest::LetMeTry) => "lesson_try",
        Request::Teaching(TeachingRequest::CourseAfresh) => "lesson_restart",
        Request::Teaching(TeachingRequest::ReadFen(_)) => "lesson_fen",
        Request::Review(ReviewRequest::Walk) => "review_walk",
        Request::Review(ReviewRequest::Retry) => "review_retry",
        Request::SetLevel(LevelChange::MatchMine) => "match_level",
        Request::SetLevel(LevelChange::AskMyRating) => "my_rating",
        Request::SetPersona(None) => "personas",
        Request::Save { file: Some(_) } => "export",
        Request::Load(LoadRequest::Shelf) => "shelf",
        other => return format!("intent.{}", other.intent()),
    };
    key.to_owned()
}

fn setting_key(change: &SettingChange) -> &'static str {
    let either = |on: &bool, yes, no| if *on { yes } else { no };
    match change {
        SettingChange::TalkLess | SettingChange::JustPlay => "talk_less",
        SettingChange::TalkMore => "talk_more",
        SettingChange::Letters(on) => either(on, "letters", "symbols"),
        SettingChange::Pieces(PieceStyle::Picture) => "picture",
        SettingChange::Pieces(PieceStyle::Blocks) => "blocks",
        SettingChange::Pieces(PieceStyle::Symbols) => "symbols",
        SettingChange::ScreenReader(on) => either(on, "screen_reader", "no_screen_reader"),
        SettingChange::Phonetic(on) => either(on, "phonetic", "no_phonetic"),
        SettingChange::GermanFiles(on) => either(on, "german_files", "no_phonetic"),
        SettingChange::Colours(on) => either(on, "colours", "no_colours"),
        SettingChange::Blindfold(on) => either(on, "blindfold", "no_blindfold"),
        SettingChange::Guide(on) => either(on, "guide", "no_guide"),
        SettingChange::Words(on) => either(on, "words", "no_words"),
        SettingChange::FromSquares(on) => either(on, "from_squares", "no_from_squares"),
        SettingChange::Echo(on) => either(on, "echo", "no_echo"),
        SettingChange::ConfirmMoves(on) => either(on, "confirm_moves", "no_confirm_moves"),
        SettingChange::Alerts(on) => either(on, "alerts", "no_alerts"),
        SettingChange::Coach(on) => either(on, "coach", "no_coach"),
        SettingChange::Teasing(on) => either(on, "teasing", "no_teasing"),
        SettingChange::Pace(on) => either(on, "pace", "no_pace"),
        SettingChange::ThinkLonger(on) => either(on, "think_longer", "think_less"),
        SettingChange::Clock(control) => either(&control.is_some(), "clock", "no_clock"),
        SettingChange::PauseClock => "pause_clock",
        SettingChange::ResumeClock => "resume_clock",
        SettingChange::Forget => "forget",
        SettingChange::AskName => "my_name",
        SettingChange::Name(_) => "name",
        SettingChange::Ask => "intent.setting",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_offer_is_made_twice() {
        let [all, some] = [None, Some(2)].map(|latest| Request::Record(RecordRequest::Moves(latest)));
        assert_eq!(distinct(vec![all.clone(), Request::Repeat, some]), [all, Request::Repeat]);
    }
}
