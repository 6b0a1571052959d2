//! Character cards as JSON: V1, V2, V3 and the forms before them.

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::error::Fault;
use super::text::one_line;
use super::{CardText, LONGEST_NAME, Lorebook, Persona};

const MOST_GREETINGS: usize = 100;

/// V1 has these fields at the top. V2 and V3 have them under `data`, often with a stale copy at the top.
#[derive(Default, Deserialize)]
#[serde(default, expecting = "an object with the fields of a card, such as \"name\"")]
struct Card {
    data: Option<Box<Card>>,
    name: Field,
    nickname: Field,
    description: Field,
    personality: Field,
    scenario: Field,
    first_mes: Field,
    alternate_greetings: Field,
    mes_example: Field,
    system_prompt: Field,
    post_history_instructions: Field,
    character_book: Option<serde_json::Value>,
    char_name: Field,
    char_persona: Field,
    char_greeting: Field,
    world_scenario: Field,
    example_dialogue: Field,
}

/// Editors write `null`, lists and more where the specification has text, and none of it is worth a refusal.
#[derive(Deserialize)]
#[serde(untagged)]
enum Field {
    Text(String),
    List(Lines),
    Other(IgnoredAny),
}

/// A list of lines, read as one text.
#[derive(Deserialize)]
#[serde(from = "Vec<String>")]
struct Lines {
    each: Vec<String>,
    joined: String,
}

impl From<Vec<String>> for Lines {
    fn from(lines: Vec<String>) -> Self {
        Self { joined: lines.join("\n"), each: lines }
    }
}

impl Default for Field {
    fn default() -> Self {
        Self::Other(IgnoredAny)
    }
}

impl Field {
    fn text(&self) -> Option<&str> {
        let text = match self {
            Self::Text(text) => text,
            Self::List(lines) => &lines.joined,
            Self::Other(_) => return None,
        };
        (!text.trim().is_empty()).then_some(text)
    }
}

pub(super) fn parse(json: &str) -> Result<Persona, Fault> {
    let top: Card = serde_json::from_str(&with_breaks_escaped(json))?;
    let layers: Vec<&Card> = top.data.as_deref().into_iter().chain([&top]).collect();
    let text = |fields: fn(&Card) -> Vec<&Field>| {
        layers.iter().flat_map(|card| fields(card)).find_map(Field::text).unwrap_or_default()
    };
    let full_name = text(|card| vec![&card.name, &card.char_name]);
    let nickname = text(|card| vec![&card.nickname]);
    let (name, alias) = if nickname.is_empty() { (full_name, None) } else { (nickname, Some(full_name)) };
    let greeting = text(|card| vec![&card.first_mes, &card.char_greeting]);
    let alternates = layers.iter().find_map(|card| match &card.alternate_greetings {
        Field::List(lines) => Some(lines.each.iter().map(String::as_str).collect()),
        other => other.text().map(|only| vec![only]),
    });
    let greetings = [greeting].into_iter().chain(alternates.unwrap_or_default()).take(MOST_GREETINGS);
    let mut greetings = greetings.map(CardText::new).filter(|greeting| !greeting.is_empty());
    let book = layers.iter().find_map(|card| card.character_book.as_ref());
    Ok(Persona {
        aliases: alias.map(one_line).filter(|alias| alias.len() <= LONGEST_NAME).into_iter().collect(),
        description: CardText::new(text(|card| vec![&card.description, &card.char_persona])),
        personality: CardText::new(text(|card| vec![&card.personality])),
        scenario: CardText::new(text(|card| vec![&card.scenario, &card.world_scenario])),
        first_message: greetings.next().unwrap_or_default(),
        alternate_greetings: greetings.collect(),
        example_dialogues: dialogues(text(|card| vec![&card.mes_example, &card.example_dialogue])),
        system_prompt: CardText::new(text(|card| vec![&card.system_prompt])),
        post_history_instructions: CardText::new(text(|card| vec![&card.post_history_instructions])),
        lorebook: book.map(Lorebook::from_json).unwrap_or_default(),
        is_card: true,
        ..Persona::named(name)?
    })
}

/// Escapes line breaks and tabs inside strings. Every line separator has become one by now, and hands type them too.
fn with_breaks_escaped(json: &str) -> String {
    let (mut escaped, mut in_string, mut after_backslash) = (String::with_capacity(json.len()), false, false);
    for character in json.chars() {
        match character {
            '\n' if in_string => escaped.push_str("\\n"),
            '\t' if in_string => escaped.push_str("\\t"),
            _ => escaped.push(character),
        }
        in_string ^= character == '"' && !after_backslash;
        after_backslash = character == '\\' && !after_backslash;
    }
    escaped
}

/// The chats of an example text, which are divided by `<START>`.
pub(super) fn dialogues(examples: &str) -> Vec<CardText> {
    let examples = examples.replace("<start>", "<START>").replace("<Start>", "<START>");
    examples.split("<START>").map(CardText::new).filter(|chat| !chat.is_empty()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_v1_and_the_older_names_alike() {
        let v1 = r#"{"name": "Ada", "description": "D", "scenario": "S", "first_mes": "Hi",
            "mes_example": "<START>\r\nA\r\n<START>B"}"#;
        let older = r#"{"char_name": "Ada", "char_persona": "D", "world_scenario": "S", "char_greeting": "Hi",
            "example_dialogue": "A<start>B"}"#;
        let persona = parse(v1).unwrap();
        assert_eq!(persona.example_dialogues, [CardText::new("A"), CardText::new("B")]);
        assert_eq!(persona.first_message, CardText::new("Hi"));
        assert_eq!(parse(older).unwrap(), persona);
    }

    #[test]
    fn data_outranks_the_copy_beside_it_and_a_nickname_the_name() {
        let card = r#"{"spec": "chara_card_v3", "spec_version": "9.0", "name": "Old", "first_mes": "Stale",
            "data": {"name": "Adelaide", "nickname": "Ada", "first_mes": "Fresh", "novelty": [{}]}}"#;
        let persona = parse(card).unwrap();
        assert_eq!((persona.name.as_str(), &persona.first_message), ("Ada", &CardText::new("Fresh")));
        assert_eq!(persona.aliases, ["Adelaide"]);
    }

    #[test]
    fn odd_values_are_passed_over() {
        let card = r#"{"name": "A\u001b\nB", "scenario": 3, "first_mes": null, "alternate_greetings": ["Yo"]}"#;
        let persona = parse(card).unwrap();
        assert_eq!((persona.name.as_str(), &persona.first_message), ("A B", &CardText::new("Yo")));
        assert!(persona.scenario.is_empty());
    }

    #[test]
    fn a_string_may_hold_a_bare_line_break() {
        let persona = parse("{\n\"name\": \"A\\\\\",\n\"first_mes\": \"\\\"a\nb\"\n}").unwrap();
        assert_eq!((persona.name.as_str(), &persona.first_message), ("A\\", &CardText::new("\"a\nb")));
    }

    #[test]
    fn creator_notes_are_not_kept() {
        let persona = parse(r#"{"data": {"name": "Ada", "creator_notes": "secret"}}"#).unwrap();
        assert!(!format!("{persona:?}").contains("secret"));
    }

    #[test]
    fn refuses_json_that_is_no_card() {
        assert!(matches!(parse(r#"{"title": "x"}"#), Err(Fault::NoName)));
        assert!(matches!(parse(r#"{"name": "x""#), Err(Fault::Json(_))));
    }
}
