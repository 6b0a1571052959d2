//! The first thing that a persona says.

use std::cmp::Ordering;

use crate::dialogue::Standing;
use crate::voice::{Speaker, sentences, slots};

/// The greeting that the user was last shown.
pub struct Greeting {
    pub persona_id: String,
    /// Its place among the persona's greetings, from 0.
    index: usize,
    /// As the macros in it came out.
    pub message: String,
}

impl Speaker<'_> {
    /// The first message for a newcomer and the score for a returning user, then the question of colour.
    pub(super) fn greet(&mut self, standing: Option<Standing>, asks_side: bool) {
        let persona = self.scene.persona;
        let message = self.greeting(0);
        let (opening, question) = split_at_colour_question(&message);
        // A card has no welcome of its own, and without its first message it would be nobody.
        let has_own_welcome = standing.is_some_and(|standing| persona.lines.contains_key(standing_key(standing)));
        if standing.is_none() && message.is_empty() {
            self.say("greeting.first", slots![]);
        } else if !has_own_welcome {
            self.paragraphs(opening);
            self.offer_greetings(0);
        }
        if let Some(standing) = standing {
            self.say(standing_key(standing), slots![score = score(standing)]);
        }
        match question {
            _ if !asks_side => {}
            "" => self.say("side.ask", slots![]),
            question => self.paragraphs(question),
        }
    }

    /// The greeting of a number, or else the one after the last. Any question of colour is the dialogue's to ask.
    pub(super) fn greet_again(&mut self, number: Option<u32>) {
        let persona = self.scene.persona;
        let count = 1 + persona.alternate_greetings.len();
        let last = self.memory.greeting.as_ref().filter(|it| it.persona_id == persona.id).map(|it| it.index);
        let index = match number {
            _ if count == 1 && (last.is_some() || persona.first_message.is_empty()) => {
                return self.say("greeting.only", slots![]);
            }
            None => last.map_or(0, |last| (last + 1) % count),
            Some(number) if (1..=count).contains(&(number as usize)) => number as usize - 1,
            Some(_) => return self.say("greeting.no_such", slots![count = count.to_string()]),
        };
        let message = self.greeting(index);
        self.paragraphs(split_at_colour_question(&message).0);
        self.offer_greetings(index);
    }

    /// Expands a greeting, and keeps it as the one that opened the conversation.
    fn greeting(&mut self, index: usize) -> String {
        let persona = self.scene.persona;
        let text = index.checked_sub(1).map_or(&persona.first_message, |index| &persona.alternate_greetings[index]);
        let message = text.expand(persona.names(self.scene.user_name), &mut self.memory.rng);
        self.memory.greeting = Some(Greeting { persona_id: persona.id.clone(), index, message: message.clone() });
        message
    }

    fn offer_greetings(&mut self, shown: usize) {
        let others = self.scene.persona.alternate_greetings.len();
        if others > 0 {
            self.say("greeting.others", slots![number = (shown + 1).to_string(), count = (others + 1).to_string()]);
        }
    }

    /// Keeps the author's line breaks. After a long text, what follows starts a line of its own.
    fn paragraphs(&mut self, text: &str) {
        const LONG: usize = 240;
        for (index, line) in text.lines().enumerate() {
            if index > 0 {
                self.new_line();
            }
            self.spoken.speech.push_sentence(line.trim_end().into());
        }
        if text.len() > LONG || text.contains('\n') {
            self.new_line();
        }
    }
}

/// A first message may end by asking for a colour, which is left out when that is already settled.
fn split_at_colour_question(message: &str) -> (&str, &str) {
    let asks_for_colour = |sentence: &&str| {
        let sentence = sentence.to_lowercase();
        let has = |words: &[&str]| words.iter().any(|word| sentence.contains(word));
        sentence.contains('?')
            && (has(&["which colo", "what colo"]) && !has(&["favo", " is ", " are "])
                || has(&["white or black", "black or white", "white or as black"]))
    };
    let question = sentences::split(message).into_iter().find(asks_for_colour).and_then(|found| message.find(found));
    let (opening, question) = message.split_at(question.unwrap_or(message.len()));
    (opening.trim_end(), question)
}

fn standing_key(standing: Standing) -> &'static str {
    match standing.users_halves.cmp(&standing.bots_halves) {
        Ordering::Greater => "greeting.you_lead",
        Ordering::Less => "greeting.i_lead",
        Ordering::Equal => "greeting.tied",
    }
}

/// "2.5 to 1.5", the leader's points first.
fn score(Standing { users_halves, bots_halves }: Standing) -> String {
    let points = |halves: u64| format!("{}{}", halves / 2, if halves % 2 == 1 { ".5" } else { "" });
    format!("{} to {}", points(users_halves.max(bots_halves)), points(users_halves.min(bots_halves)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_where_a_message_asks_for_a_colour() {
        let split = split_at_colour_question;
        assert_eq!(split("Hi. What color do you want? Then move."), ("Hi.", "What color do you want? Then move."));
        assert_eq!(split("White or Black?"), ("", "White or Black?"));
        assert_eq!(split("Hi. What colour is the sky?"), ("Hi. What colour is the sky?", ""));
    }

    #[test]
    fn a_score_has_the_leader_first() {
        assert_eq!(score(Standing { users_halves: 1, bots_halves: 5 }), "2.5 to 0.5");
        assert_eq!(score(Standing { users_halves: 2, bots_halves: 0 }), "1 to 0");
    }
}
