//! Saying that a line was not understood, or offering what it may have meant.

use super::{Speaker, Speech, play::level_name, slots};
use crate::language::{LevelChange, PieceStyle, Request, SettingChange, SideChoice, TeachingRequest, Unknown};

impl Speaker<'_> {
    pub(super) fn not_understood(&mut self, what: Unknown) {
        let key = match what {
            Unknown::Anything => return self.say("unknown", &[]),
            Unknown::Move => "unknown.move",
            Unknown::Square => "unknown.square",
        };
        let guess = self.phrase(key, &[]);
        self.say("unknown.maybe", slots![guess = guess]);
    }

    pub(super) fn readings(&mut self, readings: &[Request]) {
        let worded: Vec<Speech> = readings.iter().map(|request| self.reading(request)).collect();
        if let [only] = &worded[..] {
            return self.say("reading.confirm", slots![reading = only.clone()]);
        }
        let numbered = (1..).zip(worded).map(|(number, it)| Speech::join([format!("({number})").into(), it], " "));
        self.say("reading.choose", slots![readings = Speech::list(numbered, "or")]);
    }

    /// What a request asks for, as the object of "do you want".
    fn reading(&mut self, request: &Request) -> Speech {
        let (key, name): (String, String) = match request {
            Request::Ask(question) => (<&str>::from(question.aspect).to_owned(), String::new()),
            Request::Teaching(TeachingRequest::Lesson(lesson)) => ("topic".into(), lesson.topic.title().into()),
            Request::Teaching(TeachingRequest::Definition(_)) => ("definition".into(), String::new()),
            Request::Screen(_) => ("screen".into(), String::new()),
            Request::SetLevel(LevelChange::To(level)) => ("to_level".into(), level_name(*level).to_string()),
            Request::SetLevel(LevelChange::Easier) => ("easier".into(), String::new()),
            Request::SetLevel(LevelChange::Harder) => ("harder".into(), String::new()),
            Request::ChooseSide(SideChoice::Color(color)) => ("colour".into(), color.to_string()),
            Request::Setting(SettingChange::Name(name)) => {
                ("name".into(), crate::dialogue::clean_name(name).unwrap_or_default())
            }
            Request::Greeting(_) => ("greeting".into(), String::new()),
            Request::Setting(change) if let Some(key) = setting_key(change) => (key.into(), String::new()),
            Request::Aid(aid) => (<&str>::from(aid).to_owned(), String::new()),
            Request::OddsGame(_) => ("odds".into(), String::new()),
            other => (format!("intent.{}", other.intent()), String::new()),
        };
        self.phrase(&format!("reading.{key}"), slots![name = name])
    }
}

fn setting_key(change: &SettingChange) -> Option<&'static str> {
    let either = |on: &bool, yes, no| Some(if *on { yes } else { no });
    match change {
        SettingChange::TalkLess | SettingChange::JustPlay => Some("talk_less"),
        SettingChange::TalkMore => Some("talk_more"),
        SettingChange::Letters(on) => either(on, "letters", "symbols"),
        SettingChange::Pieces(PieceStyle::Picture) => Some("picture"),
        SettingChange::Pieces(PieceStyle::Blocks) => Some("blocks"),
        SettingChange::Pieces(PieceStyle::Symbols) => Some("symbols"),
        SettingChange::ScreenReader(on) => either(on, "screen_reader", "no_screen_reader"),
        SettingChange::Phonetic(on) => either(on, "phonetic", "no_phonetic"),
        SettingChange::Blindfold(on) => either(on, "blindfold", "no_blindfold"),
        SettingChange::Guide(on) => either(on, "guide", "no_guide"),
        SettingChange::Words(on) => either(on, "words", "no_words"),
        SettingChange::FromSquares(on) => either(on, "from_squares", "no_from_squares"),
        SettingChange::Echo(on) => either(on, "echo", "no_echo"),
        SettingChange::Alerts(on) => either(on, "alerts", "no_alerts"),
        SettingChange::Coach(on) => either(on, "coach", "no_coach"),
        SettingChange::Teasing(on) => either(on, "teasing", "no_teasing"),
        SettingChange::Pace(on) => either(on, "pace", "no_pace"),
        SettingChange::ThinkLonger(on) => either(on, "think_longer", "think_less"),
        SettingChange::Clock(control) => either(&control.is_some(), "clock", "no_clock"),
        SettingChange::PauseClock => Some("pause_clock"),
        SettingChange::ResumeClock => Some("resume_clock"),
        SettingChange::Forget => Some("forget"),
        SettingChange::AskName => Some("my_name"),
        SettingChange::Name(_) | SettingChange::Ask => None,
    }
}

#[cfg(test)]
mod tests {
    use strum::IntoEnumIterator;

    use crate::{language::Aspect, voice::phrasebook::NEUTRAL};

    #[test]
    fn every_aspect_can_be_offered_in_words() {
        for aspect in Aspect::iter().map(<&str>::from) {
            assert!(NEUTRAL.contains_key(&format!("reading.{aspect}")), "{aspect}");
        }
    }
}
