//! Saying that a line was not understood, or offering what it may have meant.

use super::{Speaker, Speech, play::level_name, slots};
use crate::{
    dialogue::{clean_name, reading_key},
    language::{LevelChange, Request, SettingChange, SideChoice, TeachingRequest, Unknown},
};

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
        let name: String = match request {
            Request::Teaching(TeachingRequest::Lesson(lesson)) => lesson.topic.title().into(),
            Request::SetLevel(LevelChange::To(level)) => level_name(*level),
            Request::ChooseSide(SideChoice::Color(color)) => color.to_string(),
            Request::Setting(SettingChange::Name(name)) => clean_name(name).unwrap_or_default(),
            _ => String::new(),
        };
        self.phrase(&format!("reading.{}", reading_key(request)), slots![name = name])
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
