//! Persona files.

mod limits;

use std::collections::BTreeMap;
use std::fmt;

use serde::de::{self, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::card::dialogues;
use super::card_text::with_name_slots;
use super::error::Fault;
use super::text::one_line;
use super::{CardText, Persona, Topic};
use crate::engine::{Level, Style};

/// The keys at the top of a file. The last three are a card's names for fields that we also have.
pub const FIELDS: &[&str] = &[
    "name",
    "aliases",
    "tagline",
    "calls_user",
    "description",
    "personality",
    "scenario",
    "first_message",
    "example_dialogues",
    "system_prompt",
    "level",
    "style",
    "openings",
    "topics",
    "takes_wagers",
    "lines",
    "teasing",
    "first_mes",
    "greeting",
    "mes_example",
];
pub const STYLE_FIELDS: &[&str] = &["attacking", "solid", "greedy", "trading"];
pub const TOPIC_FIELDS: &[&str] = &["about", "say", "why", "tales"];

/// Unknown keys are passed over here, so that a file from a later release still plays. `personas check` reports them.
#[derive(Default, Deserialize)]
#[serde(default, expecting = "keys and values, starting with \"name: ...\"")]
struct File {
    name: Option<String>,
    aliases: Texts,
    tagline: Option<String>,
    calls_user: Option<String>,
    description: Texts,
    personality: Texts,
    scenario: Texts,
    #[serde(alias = "first_mes", alias = "greeting")]
    first_message: Texts,
    #[serde(alias = "mes_example")]
    example_dialogues: Texts,
    system_prompt: Texts,
    level: Option<LevelName>,
    style: Option<StyleEntry>,
    openings: Texts,
    topics: Option<Vec<TopicEntry>>,
    takes_wagers: Option<bool>,
    lines: Option<BTreeMap<String, Texts>>,
    teasing: Option<BTreeMap<String, Texts>>,
}

#[derive(Default, Deserialize)]
#[serde(default, expecting = "numbers for attacking, solid, greedy or trading")]
struct StyleEntry {
    attacking: Option<f32>,
    solid: Option<f32>,
    greedy: Option<f32>,
    trading: Option<f32>,
}

#[derive(Default, Deserialize)]
#[serde(default, expecting = "a topic, with \"about\" and \"say\"")]
struct TopicEntry {
    about: Texts,
    say: Texts,
    why: Texts,
    tales: Texts,
}

pub(super) fn parse(yaml: &str) -> Result<Persona, Fault> {
    limits::check(yaml)?;
    let file: File = serde_yaml::from_str(yaml).map_err(|error| explained(&error, yaml))?;
    let named = Persona::named(&file.name.unwrap_or_default())?;
    let calls_user = file.calls_user.and_then(|address| Persona::named(&address).ok()).map(|address| address.name);
    Ok(Persona {
        aliases: file.aliases.lines().collect(),
        tagline: one_line(&file.tagline.unwrap_or_default()),
        calls_user: calls_user.unwrap_or_else(|| named.calls_user.clone()),
        description: file.description.prose(),
        personality: file.personality.prose(),
        scenario: file.scenario.prose(),
        first_message: file.first_message.prose(),
        example_dialogues: file.example_dialogues.0.iter().flat_map(|text| dialogues(text)).collect(),
        system_prompt: file.system_prompt.prose(),
        level: file.level.map(|level| level.0),
        style: file.style.unwrap_or_default().checked()?,
        openings: file.openings.lines().collect(),
        topics: file.topics.into_iter().flatten().map(TopicEntry::into_topic).collect(),
        declines_wagers: file.takes_wagers == Some(false),
        lines: file.lines.into_iter().flatten().filter_map(wordings).collect(),
        teasing: file.teasing.into_iter().flatten().filter_map(wordings).collect(),
        ..named
    })
}

fn wordings((key, texts): (String, Texts)) -> Option<(String, Vec<String>)> {
    let wordings: Vec<String> = texts.lines().map(|line| with_name_slots(&line)).collect();
    (!wordings.is_empty()).then(|| (one_line(&key), wordings))
}

/// Adds the remedy for the slips that everyone makes in their first YAML file.
fn explained(error: &serde_yaml::Error, yaml: &str) -> Fault {
    let line = error.location().and_then(|place| yaml.lines().nth(place.line().saturating_sub(1))).unwrap_or_default();
    let item = line.trim_start().strip_prefix("- ");
    let value = item.or_else(|| Some(line.split_once(": ")?.1)).unwrap_or_default().trim_start();
    let advice = if line.trim_start_matches(' ').starts_with('\t') {
        Some("indent with spaces, not tabs")
    } else if value.starts_with(['{', '*']) || value.contains(": ") {
        Some("put double quotes around text that starts with { or *, or holds a colon")
    } else {
        None
    };
    Fault::Yaml { cause: error.to_string().chars().take(300).collect(), advice }
}

impl StyleEntry {
    fn checked(self) -> Result<Style, Fault> {
        let taste = |name, value: Option<f32>| match value.unwrap_or_default() {
            value @ -1.0..=1.0 => Ok(value),
            value => Err(Fault::Yaml { cause: format!("style.{name} is {value}"), advice: Some("use -1 to 1") }),
        };
        Ok(Style {
            attacking: taste("attacking", self.attacking)?,
            solid: taste("solid", self.solid)?,
            greedy: taste("greedy", self.greedy)?,
            trading: taste("trading", self.trading)?,
        })
    }
}

impl TopicEntry {
    fn into_topic(self) -> Topic {
        let [say, why, tales] =
            [self.say, self.why, self.tales].map(|it| it.lines().map(|line| CardText::new(&line)).collect());
        Topic { about: self.about.lines().collect(), say, why, tales, is_lent: false }
    }
}

/// One text, a list of them, or nothing.
#[derive(Default)]
struct Texts(Vec<String>);

impl Texts {
    fn prose(&self) -> CardText {
        CardText::new(&self.0.join("\n"))
    }

    fn lines(&self) -> impl Iterator<Item = String> {
        self.0.iter().map(|text| one_line(text)).filter(|line| !line.is_empty())
    }
}

impl<'de> Deserialize<'de> for Texts {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self::default())
    }
}

impl<'de> Visitor<'de> for Texts {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("text, or a list of texts")
    }

    fn visit_unit<E>(self) -> Result<Self, E> {
        Ok(self)
    }

    fn visit_str<E>(self, text: &str) -> Result<Self, E> {
        Ok(Self(vec![text.to_owned()]))
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<Self, A::Error> {
        while let Some(text) = items.next_element()? {
            self.0.push(text);
        }
        Ok(self)
    }
}

/// Read by a visitor, because only an error raised inside one is given the value's line.
struct LevelName(Level);

impl<'de> Deserialize<'de> for LevelName {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(Self(Level::default()))
    }
}

impl Visitor<'_> for LevelName {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a level's name or a rating")
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<Self, E> {
        name.trim().to_lowercase().parse().map(Self).map_err(E::custom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn refusal(yaml: &str) -> String {
        parse(yaml).unwrap_err().to_string()
    }

    #[test]
    fn a_name_is_enough() {
        assert_eq!(parse("name: Ada").unwrap(), Persona::named("Ada").unwrap());
    }

    #[test]
    fn every_listed_field_may_be_left_empty() {
        for field in &FIELDS[1..] {
            assert_eq!(parse(&format!("name: Ada\n{field}:\n")).unwrap(), Persona::named("Ada").unwrap(), "{field}");
        }
    }

    #[test]
    fn reads_one_text_or_a_list() {
        let persona = parse(
            "name: 1984\nlevel: Hard\nstyle: {greedy: 1}\nopenings: Ruy Lopez\n\
             lines:\n  a: \"Hi {{user}}\\e\"\n  b: [x, '{y}']\n  c:\n",
        )
        .unwrap();
        assert_eq!(persona.name, "1984");
        assert_eq!(persona.level, "hard".parse().ok());
        assert_eq!(persona.style, Style { greedy: 1.0, ..Style::default() });
        assert_eq!(persona.openings, ["Ruy Lopez"]);
        assert_eq!(persona.lines.into_values().collect::<Vec<_>>(), [vec!["Hi {user}"], vec!["x", "{y}"]]);
    }

    #[test]
    fn a_refusal_gives_the_line_and_the_remedy() {
        let unquoted = refusal("name: Ada\nlines:\n  a:\n    - Note: this\n");
        assert!(unquoted.contains("line 4") && unquoted.contains("double quotes"), "{unquoted}");
        assert!(refusal("name: Ada\nstyle:\n\tsolid: 1").contains("not tabs"));
        assert!(refusal("name: Ada\n\nlevel: superb").contains("line 3"));
        assert!(refusal("name: Ada\nstyle: {solid: .nan}").contains("-1 to 1"));
        assert!(refusal("tagline: nobody").contains("no name"));
    }
}
