//! Finds the slips in a persona file that reading it passes over.

mod source;
mod wording;

use std::fmt;

use serde_yaml::Value;

use super::phrasebook::NEUTRAL;
use crate::knowledge::openings;
use crate::persona::{FIELDS, Persona, STYLE_FIELDS, TOPIC_FIELDS};
use source::Source;

/// Checking stops here, since a file with more has one cause for most of them.
const MOST_PROBLEMS: usize = 50;

#[derive(Debug, PartialEq, Eq)]
pub struct Problem {
    pub line: usize,
    pub severity: Severity,
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    /// Something in the file will never be used.
    Error,
    /// It works, but may mislead.
    Warning,
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let severity = if self.severity == Severity::Error { "error" } else { "warning" };
        write!(f, "line {}: {severity}: {}", self.line, self.message)
    }
}

/// The problems of a persona's file, in the order of their lines. A card has none: it is read leniently.
pub fn problems(persona: &Persona) -> Vec<Problem> {
    let Some(yaml) = &persona.yaml else { return Vec::new() };
    let mut check = Check { source: Source::new(yaml), problems: Vec::new() };
    match serde_yaml::from_str(yaml) {
        Ok(document) => check.fields(&document),
        Err(error) => check.report(Severity::Error, error.location().map_or(1, |at| at.line()), error.to_string()),
    }
    check.macros(persona);
    check.openings(persona);
    for (section, lines) in [("lines", &persona.lines), ("teasing", &persona.teasing)] {
        for (key, wordings) in lines {
            check.phrase(section, key, wordings);
        }
    }
    check.problems.sort_by_key(|problem| problem.line);
    check.problems
}

struct Check<'a> {
    source: Source<'a>,
    problems: Vec<Problem>,
}

impl Check<'_> {
    fn is_full(&self) -> bool {
        self.problems.len() >= MOST_PROBLEMS
    }

    fn report(&mut self, severity: Severity, line: usize, message: String) {
        if !self.is_full() {
            self.problems.push(Problem { line, severity, message });
        }
    }

    fn fields(&mut self, document: &Value) {
        self.keys(document, FIELDS, 1);
        self.keys(&document["style"], STYLE_FIELDS, self.source.key("style", 1));
        let mut line = self.source.key("topics", 1);
        for topic in document["topics"].as_sequence().into_iter().flatten() {
            let first_key = topic.as_mapping().and_then(|topic| topic.keys().next()?.as_str());
            line = self.source.key(first_key.unwrap_or_default(), line + 1);
            self.keys(topic, TOPIC_FIELDS, line);
            for missing in ["about", "say"].into_iter().filter(|&field| topic[field].is_null()) {
                self.report(Severity::Error, line, format!("this topic has no \"{missing}\""));
            }
        }
    }

    fn keys(&mut self, mapping: &Value, known: &[&str], from_line: usize) {
        let keys = mapping.as_mapping().into_iter().flat_map(|mapping| mapping.keys()).filter_map(Value::as_str);
        for key in keys.filter(|key| !known.contains(key)).take(MOST_PROBLEMS) {
            let advice = match nearest(key, known.iter().copied()) {
                _ if NEUTRAL.contains_key(key) => "it belongs under \"lines:\", indented".to_owned(),
                Some(meant) => format!("did you mean \"{meant}\"?"),
                None => format!("the keys here are {}", known.join(", ")),
            };
            self.report(Severity::Error, self.source.key(key, from_line), format!("unknown key \"{key}\"; {advice}"));
        }
    }

    fn macros(&mut self, persona: &Persona) {
        let fields = [&persona.description, &persona.personality, &persona.scenario, &persona.first_message];
        let small_talk = persona.topics.iter().flat_map(|topic| [&topic.say, &topic.why, &topic.tales]).flatten();
        let texts = fields.into_iter().chain(&persona.example_dialogues).chain(small_talk);
        for unknown in texts.flat_map(|text| text.unknown_macros()).take(MOST_PROBLEMS) {
            let meant = nearest(unknown.trim_matches(['{', '}']), ["user", "char"]);
            let advice = meant.map(|name| format!("; did you mean {{{{{name}}}}}?")).unwrap_or_default();
            self.report(Severity::Error, self.source.text(unknown, 1), format!("unknown macro {unknown}{advice}"));
        }
    }

    fn openings(&mut self, persona: &Persona) {
        let from = self.source.key("openings", 1);
        for name in persona.openings.iter().take(MOST_PROBLEMS).filter(|name| openings::named_in(name).is_none()) {
            self.report(Severity::Error, self.source.text(name, from), format!("no opening is called \"{name}\""));
        }
    }

    fn phrase(&mut self, section: &str, key: &str, wordings: &[String]) {
        if self.is_full() {
            return;
        }
        let key_line = self.source.key(key, self.source.key(section, 1));
        let Some(neutral) = NEUTRAL.get(key) else {
            let advice = match nearest(key, NEUTRAL.keys().map(String::as_str)) {
                Some(meant) => format!("did you mean \"{meant}\"?"),
                None => "`chessbot personas lines` lists them".to_owned(),
            };
            return self.report(Severity::Error, key_line, format!("unknown key \"{key}\"; {advice}"));
        };
        let faults = wordings.iter().flat_map(|own| wording::faults(own, neutral).into_iter().map(move |f| (own, f)));
        for (own, (severity, message)) in faults.take(MOST_PROBLEMS) {
            self.report(severity, self.source.wording(own, key_line), format!("{key}: {message}"));
        }
    }
}

/// The known word that was probably meant.
fn nearest<'a>(written: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let written: String = written.to_lowercase().chars().take(80).collect();
    let likeness = known.into_iter().map(|word| (strsim::normalized_damerau_levenshtein(&written, word), word));
    likeness.filter(|&(likeness, _)| likeness >= 0.6).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, word)| word)
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;
    use crate::persona;

    fn problems_in(path: &Path) -> Vec<String> {
        problems(&persona::load(path).unwrap()).iter().map(Problem::to_string).collect()
    }

    fn problems_of(yaml: &str) -> Vec<String> {
        let file = tempfile::NamedTempFile::with_suffix(".yaml").unwrap();
        std::fs::write(&file, yaml).unwrap();
        problems_in(file.path())
    }

    #[test]
    fn the_built_in_personas_have_no_problems() {
        for persona in persona::list(None) {
            let path = format!("{}/personas/{}.yaml", env!("CARGO_MANIFEST_DIR"), persona.unwrap().id);
            assert_eq!(problems_in(Path::new(&path)), [""; 0], "{path}");
        }
    }

    #[test]
    fn each_slip_gets_its_line_and_a_suggestion() {
        let yaml = "\
name: Ada
personalty: exact
first_message: Hello, {{usr}}.
style:
  atacking: 1
topics:
  - about: clocks
    say: Tick.
  - about: bells
talk.joke: Tock.
lines:
  talk.helo: Hello.
  callback.again:
    - That {role} again!
    - '{{user}}, that {roel} again!'
    - That {{role}} once more!
  talk.boast:
    - Mind your queen.
  greeting.tied: Welcome back.
openings: [Ruy Lopez, Zzyzx]
";
        let expected = [
            r#"line 2: error: unknown key "personalty"; did you mean "personality"?"#,
            "line 3: error: unknown macro {{usr}}; did you mean {{user}}?",
            r#"line 5: error: unknown key "atacking"; did you mean "attacking"?"#,
            r#"line 9: error: this topic has no "say""#,
            r#"line 10: error: unknown key "talk.joke"; it belongs under "lines:", indented"#,
            r#"line 12: error: unknown key "talk.helo"; did you mean "talk.hello"?"#,
            "line 15: error: callback.again: unknown slot {roel}; did you mean {role}?",
            "line 16: error: callback.again: slots take single braces; only {{user}} and {{char}} take two",
            r#"line 18: warning: talk.boast: "your queen" is not from a slot, so it may be untrue of the board"#,
            "line 19: warning: greeting.tied: leaves out {score}, so the user won't be told it",
            r#"line 20: error: no opening is called "Zzyzx""#,
        ];
        assert_eq!(problems_of(yaml), expected);
    }

    #[test]
    fn a_key_given_twice_is_reported() {
        let problems = problems_of("name: Ada\nlines:\n  talk.joke: A.\n  talk.joke: B.\n");
        assert!(problems[0].contains("duplicate") && problems[0].contains("talk.joke"), "{problems:?}");
    }
}
