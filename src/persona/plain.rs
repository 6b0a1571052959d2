//! Character cards as card sites show them: the name, then text under headings.

use super::card::dialogues;
use super::error::Fault;
use super::{CardText, LONGEST_NAME, Persona};

#[derive(Clone, Copy, PartialEq)]
enum Section {
    Description,
    Personality,
    Scenario,
    FirstMessage,
    Examples,
    AlternateGreetings,
    SystemPrompt,
    PostHistory,
    /// For people to read, and never for a prompt.
    Notes,
}

pub(super) fn parse(text: &str) -> Result<Persona, Fault> {
    let mut lines = text.lines().skip_while(|line| line.trim().is_empty());
    let first_line = lines.next().unwrap_or_default();
    if heading(first_line).is_some() {
        return Err(Fault::NoName);
    }
    let mut section = Section::Description;
    let mut body = Vec::new();
    let mut has_headings = false;
    for mut line in lines {
        if let Some(opened) = heading(line) {
            (section, line) = opened;
            has_headings = true;
        }
        body.push((section, line));
    }
    let name = name_in(first_line);
    let is_only_a_name = name.chars().count() <= LONGEST_NAME && body.iter().all(|(_, line)| line.trim().is_empty());
    if !has_headings && !is_only_a_name {
        return Err(Fault::NoHeadings);
    }
    let under = |wanted| {
        let lines = body.iter().filter(|&&(section, _)| section == wanted);
        lines.map(|(_, line)| line.trim_end()).collect::<Vec<_>>().join("\n")
    };
    Ok(Persona {
        description: CardText::new(&under(Section::Description)),
        personality: CardText::new(&under(Section::Personality)),
        scenario: CardText::new(&under(Section::Scenario)),
        first_message: CardText::new(&under(Section::FirstMessage)),
        example_dialogues: dialogues(&under(Section::Examples)),
        alternate_greetings: dialogues(&under(Section::AlternateGreetings)),
        system_prompt: CardText::new(&under(Section::SystemPrompt)),
        post_history_instructions: CardText::new(&under(Section::PostHistory)),
        is_card: true,
        ..Persona::named(name)?
    })
}

/// A heading that no key of a YAML persona could be mistaken for.
pub(super) fn has_card_heading(text: &str) -> bool {
    text.lines().any(|line| line.starts_with(char::is_uppercase) && heading(line).is_some())
}

fn name_in(line: &str) -> &str {
    match line.split_once(':') {
        Some((label, name)) if undecorated(label).eq_ignore_ascii_case("name") => undecorated(name),
        _ => undecorated(line),
    }
}

/// The section that a line opens, and the rest of the line.
fn heading(line: &str) -> Option<(Section, &str)> {
    let (label, rest) = line.split_once(':').unwrap_or((line, ""));
    let section = match undecorated(label).to_lowercase().as_str() {
        "description" => Section::Description,
        "personality" => Section::Personality,
        "scenario" => Section::Scenario,
        "first message" | "initial message" | "greeting" => Section::FirstMessage,
        "example dialogs" | "example dialogues" | "example dialog" | "example dialogue" | "example messages" => {
            Section::Examples
        }
        "alternate greetings" => Section::AlternateGreetings,
        "system prompt" => Section::SystemPrompt,
        "post history instructions" => Section::PostHistory,
        "creator notes" | "creator's notes" | "tags" => Section::Notes,
        _ => return None,
    };
    Some((section, if label.contains("**") { rest.trim_start_matches("**") } else { rest }))
}

/// Without the marks of a Markdown heading or of bold type.
fn undecorated(text: &str) -> &str {
    text.trim_matches(|c: char| c == '#' || c == '*' || c.is_whitespace())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_text_beside_or_below_each_heading() {
        let card = "\nAda\nA clockmaker.\nPersonality: exact\nand kind\n\nScenario:\nA shop.\n\
            **First Message:** *nods* Hello: {{user}}.\nExample Dialogs:\n<START>\n{{char}}: Tick.\nTags: x";
        let persona = parse(card).unwrap();
        assert_eq!(persona.name, "Ada");
        assert_eq!(persona.description, CardText::new("A clockmaker."));
        assert_eq!(persona.personality, CardText::new("exact\nand kind"));
        assert_eq!(persona.scenario, CardText::new("A shop."));
        assert_eq!(persona.first_message, CardText::new("*nods* Hello: {{user}}."));
        assert_eq!(persona.example_dialogues, [CardText::new("{{char}}: Tick.")]);
    }

    #[test]
    fn a_name_is_enough() {
        assert_eq!(parse("Name: Ada\n").unwrap().name, "Ada");
        assert_eq!(parse("# Ada").unwrap().name, "Ada");
    }

    #[test]
    fn refuses_other_prose() {
        assert!(matches!(parse("Shopping\neggs\nmilk"), Err(Fault::NoHeadings)));
        assert!(matches!(parse("Personality: kind"), Err(Fault::NoName)));
    }
}
