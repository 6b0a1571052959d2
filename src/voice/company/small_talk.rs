//! Answers small talk from a persona's lines, its topics or its card, and turns the rest aside.

use super::backstory::Card;
use crate::dialogue::Mood;
use crate::language::SmallTalk;
use crate::persona::stems;
use crate::voice::{Speaker, slots};

impl Speaker<'_> {
    pub(super) fn small_talk(&mut self, kind: SmallTalk, heard: &str, mood: Mood) {
        let kind = narrowed(kind, heard);
        let key = key_for(kind, mood);
        let is_answered = match kind {
            SmallTalk::Other | SmallTalk::Beyond => self.bring_up_topic(heard) || self.quote_card(key, heard),
            SmallTalk::Compliment => self.bring_up_topic(heard),
            SmallTalk::Action => self.quote_card(key, heard),
            SmallTalk::WhoAreYou => self.introduce(heard),
            _ => false,
        };
        if is_answered || self.maybe_say(key, slots![]) {
            return;
        }
        match kind {
            // These deserve their answer, even if it has been heard before.
            SmallTalk::WhoAreYou
            | SmallTalk::AreYouReal
            | SmallTalk::Frustration
            | SmallTalk::Other
            | SmallTalk::Beyond => {
                self.say(key, slots![]);
            }
            SmallTalk::Joke if self.maybe_say("talk.no_more_jokes", slots![]) => {}
            _ => self.say("talk.noted", slots![]),
        }
    }

    fn bring_up_topic(&mut self, heard: &str) -> bool {
        let persona = self.scene.persona;
        let names = persona.names(self.scene.user_name);
        let texts = persona.topic_in(heard).into_iter().flat_map(|(topic, _)| &topic.say).take(100);
        let lines: Vec<String> = texts.map(|text| text.expand(names, &mut self.memory.rng)).collect();
        self.first_fresh(lines.iter().map(String::as_str)).map(|line| self.sentence(line)).is_some()
    }

    /// "Who is your bosun?" is a question about a topic; "who are you?" gets the name and, from a card, more.
    fn introduce(&mut self, heard: &str) -> bool {
        if self.bring_up_topic(heard) {
            return true;
        }
        let is_said = self.maybe_say("talk.who", slots![]);
        let Some(card) = self.card_in_place_of("talk.who") else { return is_said };
        self.narrate(card.traits_about(heard).into_iter().chain(card.traits())) || is_said
    }

    fn quote_card(&mut self, key: &str, heard: &str) -> bool {
        let Some(card) = self.card_in_place_of(key) else { return false };
        let answer = self.first_fresh(card.answers_to(heard));
        answer.map(|answer| self.sentence(answer)).is_some() || self.narrate(card.traits_about(heard))
    }

    /// The card's text, unless the persona has lines of its own for the occasion.
    fn card_in_place_of(&mut self, key: &str) -> Option<Card> {
        let persona = self.scene.persona;
        (!persona.lines.contains_key(key)).then(|| Card::of(persona, self.scene.user_name, &mut self.memory.rng))
    }

    fn narrate<'t>(&mut self, traits: impl IntoIterator<Item = &'t str>) -> bool {
        self.first_fresh(traits).map(|text| self.say("talk.card", slots![text = text])).is_some()
    }

    fn first_fresh<'t>(&mut self, texts: impl IntoIterator<Item = &'t str>) -> Option<&'t str> {
        let text = texts.into_iter().find(|text| !text.is_empty() && self.memory.is_fresh(text))?;
        self.memory.take(&[text])
    }
}

/// Any question about the speaker may arrive as one of these two kinds, but "do you like tuna?" asks for neither a name
/// nor a confession.
fn narrowed(kind: SmallTalk, heard: &str) -> SmallTalk {
    let words = stems(heard);
    let has_any = |list: &str| list.split(' ').any(|wanted| words.iter().any(|word| word == wanted));
    let asks_what =
        words.windows(3).any(|run| run[0] == "what" && matches!(run[2].as_str(), "you" | "u") && run[1] != "do");
    match kind {
        SmallTalk::WhoAreYou if asks_what || has_any("who name yourself introduce called personality story") => kind,
        SmallTalk::AreYouReal
            if has_any(
                "real human person people someone somebody alive bot ai robot program computer machine llm gpt chatgpt",
            ) =>
        {
            kind
        }
        SmallTalk::WhoAreYou | SmallTalk::AreYouReal => SmallTalk::Other,
        _ => kind,
    }
}

fn key_for(kind: SmallTalk, mood: Mood) -> &'static str {
    match kind {
        SmallTalk::Greeting => "talk.hello",
        SmallTalk::HowAreYou if mood == Mood::Losing => "mood.losing",
        SmallTalk::HowAreYou => "talk.how_are_you",
        SmallTalk::WhoAreYou => "talk.who",
        SmallTalk::AreYouReal => "talk.real",
        SmallTalk::Joke => "talk.joke",
        SmallTalk::Compliment => "talk.compliment",
        SmallTalk::Insult => "talk.insult",
        SmallTalk::Boast if mood < Mood::Level => "talk.fair_boast",
        SmallTalk::Boast => "talk.boast",
        SmallTalk::Frustration => "talk.frustration",
        SmallTalk::Thanks => "talk.thanks",
        SmallTalk::Apology | SmallTalk::Slip => "talk.apology",
        SmallTalk::Laughter => "talk.laughter",
        SmallTalk::GoodLuck => "talk.good_luck",
        SmallTalk::GoodGame => "talk.good_game",
        SmallTalk::Thinking => "talk.wait",
        SmallTalk::Musing => "talk.musing",
        SmallTalk::Action => "talk.action",
        _ => "talk.other",
    }
}
