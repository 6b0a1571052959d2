//! Gives a character card a voice: the topics, lines and style that a persona file would have spelt out.

mod first_person;
mod lists;
mod manner;
mod portrait;
mod source;
mod temperament;
#[cfg(test)]
mod tests;
mod topics;
mod words;

use crate::persona::Persona;
use manner::Manner;
use portrait::Portrait;
use temperament::Temperament;

/// How many of the card's first facts may follow its name, in answer to "who are you?".
const INTRODUCTIONS: usize = 3;

/// The persona with what its prose tells of it filled in. One that has topics of its own is left as its author wrote it.
pub fn voiced(mut persona: Persona) -> Persona {
    if !persona.topics.is_empty() {
        return persona;
    }
    let mut portrait = Portrait::of(&persona);
    let temperament = persona.is_card.then(|| Temperament::nearest(&persona, &portrait));
    let telling = temperament.map_or("", |it| &it.telling);
    let first_facts = portrait.facts.iter().filter(|fact| fact.is_own()).take(INTRODUCTIONS);
    let introductions: Vec<String> = first_facts.map(|fact| format!("{telling}I'm {{char}}. {}", fact.said)).collect();
    if !introductions.is_empty() {
        persona.lines.entry("talk.who".to_owned()).or_insert(introductions);
    }
    portrait.facts.iter_mut().for_each(|fact| fact.said.insert_str(0, telling));
    persona.topics = topics::of(&persona, &portrait);
    if let Some(temperament) = temperament {
        persona.topics.push(topics::character(&format!("{telling}{}", temperament.character)));
        if !portrait.is_rule_book {
            temperament.lend_to(&Manner::of(&persona, &portrait.phrases), &mut persona);
        }
    }
    persona
}
