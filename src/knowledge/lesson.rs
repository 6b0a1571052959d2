//! The lessons, each a topic with its specific answers.

use std::{cmp::Reverse, sync::LazyLock};

use serde::Deserialize;

use super::{Entry, Example, Exercise, entry::FILES, name::Name};
use crate::chess::Role;

static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
    let read = |yaml: &&str| serde_yaml::from_str::<Vec<Lesson>>(yaml).expect("the tests parse the lessons");
    FILES.iter().flat_map(read).collect()
});

static COURSE: LazyLock<Vec<Topic>> = LazyLock::new(|| {
    let ids: Vec<String> = serde_yaml::from_str(include_str!("course.yaml")).expect("the tests parse the course");
    ids.iter().map(|id| Topic::find(id).expect("the tests find the course's topics")).collect()
});

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Lesson {
    id: String,
    title: String,
    #[serde(default)]
    names: Vec<String>,
    answers: Vec<Entry>,
    diagram: Option<Example>,
    exercise: Option<Exercise>,
}

/// A lesson's handle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Topic(usize);

/// One specific answer of a lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AnswerId {
    pub topic: Topic,
    index: usize,
}

impl AnswerId {
    /// By its lesson's id and its place there, from 0.
    pub fn find(topic: &str, index: usize) -> Option<Self> {
        Topic::find(topic).filter(|topic| index < topic.answers().len()).map(|topic| Self { topic, index })
    }

    pub fn entry(self) -> &'static Entry {
        &self.topic.answers()[self.index]
    }
}

impl Topic {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        (0..LESSONS.len()).map(Self)
    }

    pub fn find(id: &str) -> Option<Self> {
        Self::all().find(|topic| topic.id() == id)
    }

    /// The lesson with the longest of the names in a text.
    pub fn named_in(text: &str) -> Option<Self> {
        let text = Name::new(text);
        let names = Self::all().flat_map(|topic| topic.lesson().names.iter().map(move |name| (topic, Name::new(name))));
        names
            .filter(|(_, name)| name.is_in(&text))
            .min_by_key(|(topic, name)| (topic.role().is_some(), Reverse(name.length())))
            .map(|(topic, _)| topic)
    }

    /// The beginner's course, in order.
    pub fn course() -> &'static [Self] {
        &COURSE
    }

    fn lesson(self) -> &'static Lesson {
        &LESSONS[self.0]
    }

    /// Such as `castling`, or `notation.disambiguation` for a finer topic.
    pub fn id(self) -> &'static str {
        &self.lesson().id
    }

    /// Its name within a sentence: "the fifty-move rule".
    pub fn title(self) -> &'static str {
        &self.lesson().title
    }

    pub(super) fn answers(self) -> &'static [Entry] {
        &self.lesson().answers
    }

    /// The answer to "what is it?".
    pub fn introduction(self) -> &'static Entry {
        &self.answers()[0]
    }

    /// Its own answers, then the introductions of its finer topics: the order of "tell me more".
    pub fn syllabus(self) -> impl Iterator<Item = (Self, &'static Entry)> {
        let finer = Self::all().filter(move |topic| topic.parent() == Some(self));
        self.answers().iter().map(move |entry| (self, entry)).chain(finer.map(|topic| (topic, topic.introduction())))
    }

    pub fn parent(self) -> Option<Self> {
        Self::find(self.id().split_once('.')?.0)
    }

    pub fn example(self) -> Option<&'static Example> {
        self.lesson().diagram.as_ref()
    }

    pub fn exercise(self) -> Option<&'static Exercise> {
        self.lesson().exercise.as_ref()
    }

    /// The piece whose lesson this is.
    pub fn role(self) -> Option<Role> {
        Role::ALL.into_iter().find(|role| role.name() == self.id())
    }
}

#[cfg(test)]
mod tests {
    use regex::Regex;

    use super::*;

    #[test]
    fn every_lesson_has_its_own_id_an_introduction_and_a_parent_that_exists() {
        for topic in Topic::all() {
            assert_eq!(Topic::find(topic.id()), Some(topic));
            assert!(!topic.answers().is_empty(), "{}", topic.id());
            assert_eq!(topic.id().contains('.'), topic.parent().is_some(), "{}", topic.id());
        }
    }

    #[test]
    fn every_step_of_the_course_has_something_to_see_or_do() {
        for topic in Topic::course() {
            assert!(topic.example().is_some() || topic.exercise().is_some(), "{}", topic.id());
        }
    }

    /// "Knight on f3" is how the live game is spoken of, and a leading yes or no is added only when it is earned.
    #[test]
    fn answers_are_short_and_claim_nothing_about_the_game() {
        let forbidden = Regex::new(r"(?i)(king|queen|rook|bishop|knight|pawn)s? on [a-h][1-8]|^(yes|no)\b").unwrap();
        for entry in Topic::all().flat_map(Topic::answers) {
            assert!(!forbidden.is_match(&entry.say) && entry.say.len() <= 260, "{}", entry.say);
        }
    }
}
