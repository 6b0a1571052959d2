//! The things that a persona can make small talk about.

use std::cmp::Reverse;

use super::{CardText, Persona};

#[derive(Clone, Debug, PartialEq)]
pub struct Topic {
    /// The words or phrases that bring it up. Those with a capital are names from the persona's world.
    pub about: Vec<String>,
    pub say: Vec<CardText>,
}

/// Lower-case words without a plural's "s", so that "clocks" finds "clock".
pub fn stems(text: &str) -> Vec<String> {
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_lowercase);
    words.map(|word| word.strip_suffix('s').filter(|stem| stem.len() > 2).map_or(word.clone(), str::to_owned)).collect()
}

impl Persona {
    /// The topic that a line brings up, and the words that did. A name outranks other words, and long words short ones.
    pub fn topic_in(&self, line: &str) -> Option<(&Topic, &str)> {
        let heard = stems(line);
        let is_heard = |about: &str| {
            let about = stems(about);
            !about.is_empty() && heard.windows(about.len()).any(|words| words == about)
        };
        let cues = self.topics.iter().flat_map(|topic| topic.about.iter().map(move |about| (topic, about.as_str())));
        cues.filter(|(_, about)| is_heard(about)).min_by_key(|(_, about)| Reverse((Topic::is_name(about), about.len())))
    }
}

impl Topic {
    pub fn is_name(about: &str) -> bool {
        about.starts_with(char::is_uppercase)
    }
}

#[cfg(test)]
mod tests {
    use crate::persona::yaml;

    #[test]
    fn the_most_telling_whole_words_choose_the_topic() {
        let persona = yaml::parse("name: A\ntopics: [{about: [cat, Mo]}, {about: [old clocks, '!']}]").unwrap();
        let cue = |line| persona.topic_in(line).map(|(_, about)| about);
        assert_eq!(cue("Do CATS like an old clock?"), Some("old clocks"));
        assert_eq!(cue("does mo like old clocks"), Some("Mo"));
        assert_eq!(cue("more catalogues!"), None);
    }
}
