//! What the model is told: the character, the conversation so far and this turn's facts.

use rand::Rng;

use super::paths::without_paths;
use super::request::{Author, Message};
use super::{Exchange, Occasion, Scene};
use crate::dialogue::Mood;
use crate::persona::CardText;

// Budgets in bytes, which together stay within a context of 2,048 tokens. A longer prompt is refused by llama.cpp,
// and Ollama drops part of it in silence.
const DESCRIPTION: usize = 1_400;
const SHORT_FIELD: usize = 400;
const GREETING: usize = 600;
const MESSAGE: usize = 240;

pub(super) fn messages<'a>(
    scene: &Scene,
    earlier: impl Iterator<Item = &'a Exchange>,
    rng: &mut impl Rng,
) -> Vec<Message> {
    let mut messages = vec![Message { role: Author::System, content: briefing(scene, rng) }];
    for exchange in earlier {
        messages.push(Message { role: Author::User, content: exchange.cue.clone() });
        messages.push(Message { role: Author::Assistant, content: excerpt(&exchange.answer) });
    }
    messages.push(Message { role: Author::User, content: cue(scene) });
    messages
}

/// The same from turn to turn, so that the server can reuse its work on it.
fn briefing(scene: &Scene, rng: &mut impl Rng) -> String {
    let (persona, names) = (scene.persona, scene.persona.names(scene.user));
    let mut parts = vec![format!("You are {}, playing a game of chess against {}.", names.character, names.user)];
    let examples = persona.example_dialogues.iter().take(2).map(|example| ("Example:\n", example, MESSAGE));
    let fields: [(&str, &CardText, usize); 4] = [
        ("", &persona.system_prompt, SHORT_FIELD),
        ("", &persona.description, DESCRIPTION),
        ("Personality: ", &persona.personality, SHORT_FIELD),
        ("Scenario: ", &persona.scenario, SHORT_FIELD),
    ];
    for (label, text, budget) in fields.into_iter().chain(examples).filter(|(_, text, _)| !text.is_empty()) {
        parts.push(format!("{label}{}", shortened(&text.expand(names, rng), budget)));
    }
    // Not a message of its own, as many chat templates refuse a conversation that the assistant begins.
    let greeting = scene.greeting.map_or_else(|| persona.first_message.expand(names, rng), str::to_owned);
    if !greeting.is_empty() {
        parts.push(format!("You began the conversation with:\n{}", shortened(&greeting, GREETING)));
    }
    parts.push(format!(
        "Speak only as {}, in one or two short sentences. The moves are made and announced for you: never name a \
         move, a square, a piece or a result, and give no chess advice. Never gloat.{}",
        names.character,
        if scene.may_tease { "" } else { " Be kind, and do not tease." },
    ));
    parts.join("\n\n")
}

/// What the character is to answer: the user's own words, or a narrator's account of the moves.
pub(super) fn cue(scene: &Scene) -> String {
    match scene.occasion {
        Occasion::SmallTalk | Occasion::Other => excerpt(scene.heard),
        Occasion::Move => format!(
            "Already announced: \"{}\" {} Now say one short thing about how you feel, in character.",
            excerpt(scene.our_words),
            outlook(scene.mood),
        ),
    }
}

fn outlook(mood: Mood) -> &'static str {
    match mood {
        Mood::Losing => "The game is going very badly for you.",
        Mood::Behind => "You stand worse.",
        Mood::Level => "The game is even.",
        Mood::Ahead => "You stand better.",
        Mood::Winning => "You are far ahead, so be gracious.",
    }
}

/// Whatever is taken from the conversation goes through here.
fn excerpt(said: &str) -> String {
    shortened(&without_paths(said), MESSAGE).to_owned()
}

fn shortened(text: &str, bytes: usize) -> &str {
    &text[..text.floor_char_boundary(bytes)]
}
