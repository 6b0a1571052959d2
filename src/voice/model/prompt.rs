//! What the model is told: the character, what it knows, the conversation so far and this turn's facts.

use std::cmp::Reverse;
use std::collections::VecDeque;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::budget::{BYTES_PER_TOKEN, fitting, shares, shortened};
use super::paths::without_paths;
use super::request::{Author, Message};
use super::{Exchange, Occasion, Scene};
use crate::dialogue::Mood;
use crate::persona::CardText;

/// Bytes for the headings, and for what a chat template adds to the first and last messages.
const FRAME: usize = 300;
/// The same for the two messages of an exchange.
const EXCHANGE_FRAME: usize = 36;
/// One message may take this fraction of the room.
const MESSAGES_IN_ROOM: usize = 12;

/// Words the prompt for one turn.
pub(super) struct Prompt<'a> {
    pub scene: &'a Scene<'a>,
    /// A longer prompt is refused by llama.cpp, and Ollama drops part of it in silence.
    pub tokens: usize,
    /// For a card's `{{pick}}`, which must come out the same in every turn.
    pub seed: u64,
}

impl Prompt<'_> {
    /// What changes least comes first, so that the server can reuse its work on it.
    pub fn messages(&self, earlier: &VecDeque<Exchange>) -> Vec<Message> {
        let names = self.scene.persona.names(self.scene.user);
        let role = format!("You are {}, playing a game of chess against {}.", names.character, names.user);
        let answer = if self.scene.is_of_its_story { self.excerpt(self.scene.our_words) } else { String::new() };
        let (rules, cue) =
            (self.rules(), paragraphs([self.cue(), headed("Answer from this, in your own words:\n", &answer)]));
        let room = self.bytes().saturating_sub(FRAME + role.len() + rules.len());
        let card = self.card(room * 11 / 20);

        let instructions = self.expand(&self.scene.persona.post_history_instructions);
        let quoted = |fact: &String| format!("{} said: \"{}\"", names.user, self.excerpt(fact));
        let remembered: Vec<String> = self.scene.remembered.iter().map(quoted).collect();
        let lore = self.lore(earlier);
        let size = |exchange: &Exchange| EXCHANGE_FRAME + exchange.cue.len() + self.excerpt(&exchange.answer).len();
        let lore_limit =
            self.scene.persona.lorebook.token_budget.map_or(usize::MAX, |it| it.saturating_mul(BYTES_PER_TOKEN));
        let [for_instructions, for_remembered, for_lore, mut for_earlier] = shares(
            room.saturating_sub(card.len() + cue.len()),
            [
                (2, instructions.len()),
                (2, remembered.iter().map(|fact| fact.len() + 1).sum()),
                (3, lore.iter().map(|(_, content)| content.len() + 1).sum::<usize>().min(lore_limit)),
                (4, earlier.iter().map(size).sum()),
            ],
        );

        let remembered = listed(fitting(remembered.into_iter().enumerate(), for_remembered));
        let briefing = [
            role,
            card,
            headed("What you remember:\n", &remembered),
            headed("What you know:\n", &listed(fitting(lore, for_lore))),
            rules,
        ];
        let mut messages = vec![Message { role: Author::System, content: paragraphs(briefing) }];
        let fits =
            |exchange: &&Exchange| for_earlier.checked_sub(size(exchange)).map(|left| for_earlier = left).is_some();
        let count = earlier.iter().rev().take_while(fits).count();
        for exchange in earlier.range(earlier.len() - count..) {
            messages.push(Message { role: Author::User, content: exchange.cue.clone() });
            messages.push(Message { role: Author::Assistant, content: self.excerpt(&exchange.answer) });
        }
        // Not a message of its own, as many chat templates refuse a second one from the system.
        let instructions = headed("Instructions for your reply:\n", shortened(&instructions, for_instructions));
        messages.push(Message { role: Author::User, content: paragraphs([cue, instructions]) });
        messages
    }

    /// What the character is to answer: the user's own words, or a narrator's account of the moves.
    pub fn cue(&self) -> String {
        let scene = self.scene;
        match scene.occasion {
            Occasion::SmallTalk | Occasion::Other => self.excerpt(scene.heard),
            Occasion::Move => format!(
                "Already announced: \"{}\" You feel {}. Now say one short thing in character, not about the game.",
                self.excerpt(scene.our_words),
                feeling(scene.mood),
            ),
        }
    }

    fn card(&self, room: usize) -> String {
        let persona = self.scene.persona;
        let examples = persona.example_dialogues.iter().take(20).map(|example| self.expand(example));
        let fields = [
            ("", 2, self.expand(&persona.system_prompt)),
            ("", 6, self.expand(&persona.description)),
            ("Personality: ", 2, self.expand(&persona.personality)),
            ("Scenario: ", 2, self.expand(&persona.scenario)),
            ("Examples:\n", 2, paragraphs(examples)),
            // Not a message of its own, as many chat templates refuse a conversation that the assistant begins.
            (
                "You began the conversation with:\n",
                3,
                self.scene.greeting.map_or_else(|| self.expand(&persona.first_message), str::to_owned),
            ),
        ];
        let headings: usize = fields.iter().map(|(heading, ..)| heading.len() + "\n\n".len()).sum();
        let claims = fields.each_ref().map(|(_, weight, text)| (*weight, text.len()));
        let shares = shares(room.saturating_sub(headings), claims);
        paragraphs(fields.iter().zip(shares).map(|((heading, _, text), share)| headed(heading, shortened(text, share))))
    }

    /// The entries in play, the most important first, each with its place in the book.
    fn lore(&self, earlier: &VecDeque<Exchange>) -> Vec<(usize, String)> {
        let said = earlier.iter().rev().flat_map(|exchange| [exchange.answer.as_str(), &exchange.cue]);
        let latest_first = [self.scene.heard].into_iter().chain(said).chain(self.scene.greeting);
        let mut entries: Vec<_> = self.scene.persona.lorebook.in_play(latest_first).into_iter().enumerate().collect();
        entries.sort_by_key(|(_, entry)| Reverse(entry.priority));
        entries.into_iter().map(|(place, entry)| (place, self.expand(&entry.content))).collect()
    }

    fn rules(&self) -> String {
        format!(
            "Speak only as {}, in one or two short sentences. The moves are made and announced for you: never name a \
             move, a square, a piece or a result, never say how the game stands, and give no chess advice. Never \
             gloat.{}",
            self.scene.persona.name,
            if self.scene.may_tease { "" } else { " Be kind, and do not tease." },
        )
    }

    fn bytes(&self) -> usize {
        self.tokens * BYTES_PER_TOKEN
    }

    fn expand(&self, text: &CardText) -> String {
        text.expand(self.scene.persona.names(self.scene.user), &mut Xoshiro256PlusPlus::seed_from_u64(self.seed))
    }

    /// Whatever is taken from the conversation goes through here.
    fn excerpt(&self, said: &str) -> String {
        shortened(&without_paths(said), self.bytes() / MESSAGES_IN_ROOM).to_owned()
    }
}

/// A feeling and not the evaluation, which a model would repeat as a claim.
fn feeling(mood: Mood) -> &'static str {
    match mood {
        Mood::Losing => "rueful",
        Mood::Behind => "uneasy",
        Mood::Level => "at ease",
        Mood::Ahead => "cheerful",
        Mood::Winning => "content and gracious",
    }
}

fn headed(heading: &str, text: &str) -> String {
    if text.is_empty() { String::new() } else { format!("{heading}{text}") }
}

fn paragraphs(texts: impl IntoIterator<Item = String>) -> String {
    texts.into_iter().filter(|text| !text.is_empty()).collect::<Vec<_>>().join("\n\n")
}

/// One to a line, in the order of their places.
fn listed(mut lines: Vec<(usize, String)>) -> String {
    lines.sort_unstable();
    lines.into_iter().map(|(_, line)| line).collect::<Vec<_>>().join("\n")
}
