//! What a persona knows of itself: finding the topic that a remark is about, and the line of it to say next.

use std::collections::HashSet;

use crate::language::{Remark, Sense, SmallTalk};
use crate::persona::{CardText, Topic};
use crate::voice::{Speaker, sentences, slots};

/// No more of a persona's topics than this are searched, nor of a topic's cues or lines.
const MOST_TOPICS: usize = 200;
const MOST_IN_A_TOPIC: usize = 40;
/// An anecdote is known again by this many of its first characters, and no more than this many are kept in mind.
const OPENING_OF_A_TALE: usize = 40;
const MOST_TALES: usize = 200;

/// What has been told of the persona's own story in this conversation.
#[derive(Default)]
pub struct Told {
    lines: HashSet<String>,
    /// The persona's id and the place of the topic last spoken of.
    topic: Option<(String, usize)>,
    /// The whole of the last reply, any name in which may be asked about.
    last_reply: String,
    /// That reply was from a topic.
    pub is_on_topic: bool,
    /// The last line told was an anecdote.
    was_tale: bool,
}

impl Told {
    pub fn end_turn(&mut self, reply: String, is_on_topic: bool) {
        (self.last_reply, self.is_on_topic) = (reply, is_on_topic);
    }
}

/// How near a remark must come to a topic.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    /// It holds a name from the topic.
    Names,
    /// It holds one of the topic's own words.
    Words,
    /// It asks what the topic answers, in any words.
    Meaning,
}

impl<'a> Speaker<'a> {
    /// Answers from the topic that the remark brings up. Only a question gets a line that has been told before.
    pub(super) fn bring_up_topic(&mut self, heard: &Remark, reach: Reach) -> bool {
        let subject = Sense::of(heard.subject.as_deref().unwrap_or_default());
        let topic = self.best_topic(|topic| nearness(topic, &heard.sense, &subject, reach));
        let topic = topic.or_else(|| (reach == Reach::Meaning).then(|| self.topic_that_says(&heard.sense))?);
        topic.is_some_and(|topic| self.tell_from(topic, heard, reach == Reach::Meaning))
    }

    /// Answers a common question as anyone of a card's temperament would.
    pub(super) fn bring_up_lent_topic(&mut self, heard: &Remark) -> bool {
        let subject = Sense::of(heard.subject.as_deref().unwrap_or_default());
        let topics = self.scene.persona.topics.iter().enumerate().filter(|(_, it)| it.is_lent);
        let scored = topics.map(|(at, it)| (at, nearness(it, &heard.sense, &subject, Reach::Words)));
        best(scored.filter(|it| it.1 > 0.0)).is_some_and(|(topic, _)| self.tell_from(topic, heard, true))
    }

    /// Goes on from the last reply: "why that one?", "what's she called?".
    pub(super) fn follow_up(&mut self, heard: &Remark) -> bool {
        let (told, persona) = (&self.memory.told, self.scene.persona);
        // What else the topic holds is no sequel to an anecdote.
        if told.was_tale && told.is_on_topic && !heard.asks_why {
            return self.maybe_answer(&["talk.after_tale"], slots![]);
        }
        let last = told.topic.as_ref().filter(|(id, _)| *id == persona.id).map(|&(_, topic)| topic);
        let said = Sense::of(&told.last_reply);
        let named = || self.best_topic(|topic| nearness(topic, &said, &Sense::default(), Reach::Names));
        let topic = last.filter(|_| told.is_on_topic).or_else(named).or(last);
        topic.is_some_and(|topic| self.tell_from(topic, heard, false))
    }

    /// A question on a card's greeting is answered from a topic that the greeting brings up there, or at least owned.
    pub(super) fn follow_up_greeting(&mut self, heard: &Remark) -> bool {
        let persona = self.scene.persona;
        let greeting = self.memory.greeting.as_ref().filter(|it| persona.is_card && it.persona_id == persona.id);
        let Some(message) = greeting.map(|it| it.message.as_str()) else { return false };
        let said = sentences::split(message);
        let was_last = said.first().is_some_and(|it| self.memory.told.last_reply.contains(*it));
        let scored = said.into_iter().take(MOST_IN_A_TOPIC).map(|it| (it, heard.sense.found_in(&Sense::of(it))));
        let meant = best(scored).filter(|&(_, score)| score >= Sense::ALIKE).map(|(sentence, _)| sentence);
        let leans_on_it = was_last && (heard.kind == SmallTalk::FollowUp || heard.leans);
        let Some(meant) = meant.or(leans_on_it.then_some(message)).map(Sense::of) else { return false };
        let topic = self.best_topic(|topic| nearness(topic, &meant, &Sense::default(), Reach::Words));
        topic.is_some_and(|topic| self.tell_from(topic, heard, false))
            || (leans_on_it || !heard.is_story) && self.maybe_answer(&["talk.own_greeting"], slots![])
    }

    /// An anecdote that has not been told on any day, the persona's own before one that is lent.
    pub(super) fn tell_tale(&mut self) -> bool {
        let topics = &self.scene.persona.topics;
        let mut tales: Vec<(usize, String)> = Vec::new();
        for (at, topic) in topics.iter().enumerate().filter(|(at, it)| *at < MOST_TOPICS || it.is_lent) {
            if !topic.is_lent || tales.is_empty() {
                tales.extend(self.untold_tales(topic).into_iter().map(|tale| (at, tale)));
            }
        }
        let chosen = self.memory.take(&Vec::from_iter(tales.iter().map(|(_, it)| it.as_str())));
        tales.iter().find(|(_, it)| Some(it.as_str()) == chosen).map(|(topic, tale)| self.tell(*topic, tale)).is_some()
    }

    fn untold_tales(&mut self, topic: &Topic) -> Vec<String> {
        let mut tales = self.expanded(&topic.tales);
        tales.retain(|it| !self.memory.tales.contains(&opening(it)));
        tales
    }

    fn own_topics(&self) -> impl Iterator<Item = &'a Topic> + use<'a> {
        self.scene.persona.topics.iter().take(MOST_TOPICS).take_while(|it| !it.is_lent)
    }

    fn best_topic(&self, score: impl Fn(&Topic) -> f32) -> Option<usize> {
        best(self.own_topics().map(score).enumerate().filter(|&(_, score)| score > 0.0)).map(|(topic, _)| topic)
    }

    /// The topic with a line that holds most of a question.
    fn topic_that_says(&mut self, asked: &Sense) -> Option<usize> {
        let topics = self.own_topics();
        let found = |line: &String| asked.found_in(&Sense::of(line));
        let scores = topics.map(|topic| self.lines_of(topic, false).iter().map(found).fold(0.0, f32::max));
        best(scores.enumerate()).filter(|&(_, score)| score >= Sense::ALIKE).map(|(topic, _)| topic)
    }

    /// The line that answers best, or else the next untold one.
    fn tell_from(&mut self, topic: usize, heard: &Remark, may_repeat: bool) -> bool {
        let Some(entry) = self.scene.persona.topics.get(topic) else { return false };
        let lines = self.lines_of(entry, heard.asks_why);
        // What the whole topic is about tells none of its lines from the others.
        let named = entry.about.iter().filter(|it| Topic::is_name(it)).chain(entry.about.first());
        let asked = named.fold(heard.sense.clone(), |asked, cue| asked.without(&Sense::of(cue)));
        let scored =
            lines.iter().map(|line| (line, asked.touches(&Sense::of(line)) + asked.found_in(&Sense::of(line))));
        let is_told = |line: &&String| self.memory.told.lines.contains(*line);
        let has_reason = heard.asks_why && !entry.why.is_empty();
        let answers = |&(_, score): &(&String, f32)| score >= 1.0 && !has_reason;
        let answer = {
            let (told, untold): (Vec<_>, Vec<_>) = scored.filter(answers).partition(|(line, _)| is_told(line));
            best(untold.into_iter().chain(told)).map(|(line, _)| line)
        };
        let next = lines.iter().find(|it| !is_told(it));
        // A line is told again only to a question that asks for nothing else.
        let cues = entry.about.iter().take(MOST_IN_A_TOPIC).chain([&self.scene.persona.name]);
        let rest = cues.fold(asked.clone(), |rest, cue| rest.without(&Sense::of(cue)));
        let is_asked_for = |line: &&String| rest.weight() == 0 || rest.found_in(&Sense::of(line)) >= Sense::ALIKE;
        let repeated = lines.first().filter(|it| may_repeat && (has_reason || is_asked_for(it)));
        let Some(line) = answer
            .filter(|it| {
                !is_told(it) || matches!(heard.kind, SmallTalk::About | SmallTalk::FollowUp) && is_asked_for(it)
            })
            .or(next)
            .or(repeated)
        else {
            return false;
        };
        // A reason or a later fact makes no sense before the first. A card's facts are in no order.
        let first = if heard.asks_why { entry.why.len() } else { 0 };
        let follows = has_reason
            || !self.scene.persona.is_card && lines.iter().skip(first).take(entry.say.len()).any(|it| it == line);
        let fact = lines.get(first).filter(|it| follows && !is_told(it) && *it != line);
        if is_told(&line) {
            self.say("talk.again", slots![]);
        } else if let Some(fact) = fact {
            self.tell(topic, fact);
        }
        self.tell(topic, line);
        true
    }

    fn lines_of(&mut self, topic: &Topic, reasons_first: bool) -> Vec<String> {
        // A card's tales are the facts of its past, which may be asked for again.
        let is_past = self.scene.persona.is_card && !topic.is_lent;
        let tales = if is_past { self.expanded(&topic.tales) } else { self.untold_tales(topic) };
        let (say, why) = (self.expanded(&topic.say), self.expanded(&topic.why));
        if reasons_first { [why, say, tales] } else { [say, tales, why] }.concat()
    }

    fn expanded(&mut self, texts: &[CardText]) -> Vec<String> {
        let names = self.scene.persona.names(self.scene.user_name);
        let lines = texts.iter().take(MOST_IN_A_TOPIC).map(|text| text.expand(names, &mut self.memory.rng));
        lines.filter(|it| !it.is_empty()).collect()
    }

    fn tell(&mut self, topic: usize, line: &str) {
        let entry = &self.scene.persona.topics[topic];
        let is_tale = self.untold_tales(entry).iter().any(|it| opening(it) == opening(line));
        if is_tale {
            let tales = &mut self.memory.tales;
            tales.push(opening(line));
            tales.drain(..tales.len().saturating_sub(MOST_TALES));
        }
        self.memory.told.was_tale = is_tale && (entry.is_lent || !self.scene.persona.is_card);
        self.memory.told.lines.insert(line.to_owned());
        self.memory.told.topic = Some((self.scene.persona.id.clone(), topic));
        self.is_on_topic = true;
        self.sentence(line);
    }
}

fn opening(tale: &str) -> String {
    tale.chars().take(OPENING_OF_A_TALE).collect()
}

/// A name outranks other words, a cue in the remark's subject one outside it, and a long cue a short one.
fn nearness(topic: &Topic, heard: &Sense, subject: &Sense, reach: Reach) -> f32 {
    let score = |about: &String| {
        let cue = Sense::of(about);
        let likeness = match cue.found_in(heard) {
            _ if reach == Reach::Names && !Topic::is_name(about) => return 0.0,
            _ if heard.holds(&cue) => 1.0 + f32::from(Topic::is_name(about)) + about.len() as f32 / 100.0,
            near if near >= Sense::ALIKE && reach == Reach::Meaning && !Topic::is_name(about) => near * 0.9,
            _ => return 0.0,
        };
        likeness + cue.found_in(subject) / 2.0
    };
    topic.about.iter().take(MOST_IN_A_TOPIC).map(score).fold(0.0, f32::max)
}

/// Of equals, the first.
fn best<T>(scored: impl Iterator<Item = (T, f32)>) -> Option<(T, f32)> {
    scored.reduce(|best, it| if it.1 > best.1 { it } else { best })
}
