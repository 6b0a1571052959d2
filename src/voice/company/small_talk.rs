//! Answers small talk from a persona's lines or its topics, and turns the rest aside.

use super::lore::Reach;
use crate::dialogue::{Mood, Upshot};
use crate::language::{Asks, Matter, Owner, Remark, SmallTalk, turned};
use crate::voice::{Speaker, Speech, slots};

/// In words, the longest statement that is said back to the user.
const LONGEST_ECHO: usize = 9;
/// Below this chance that a question in a story is about the character, only its very words bring up a topic.
const SURE_OF_A_QUESTION: f32 = 0.5;
/// A listener who repeats every line is a parrot.
const TURNS_BETWEEN_ECHOES: u64 = 1;

impl Speaker<'_> {
    pub(super) fn small_talk(&mut self, heard: &Remark, mood: Mood, upshot: Option<Upshot>, follows_grief: bool) {
        use SmallTalk::*;
        let is_confiding =
            follows_grief && matches!(heard.kind, Tell(_) | Mishap | Other | Action | Reaction | Continue);
        let key =
            if is_confiding { "talk.listening" } else { story_key(heard).unwrap_or(key_for(heard.kind, mood, upshot)) };
        // A character's lines are no place for this answer.
        self.is_grave |= heard.kind == Despair;
        if is_confiding || !self.answer_from_story(key, heard) {
            let slots = picked_up(heard);
            let named = (is_confiding || !self.echo(heard)).then(|| format!("{key}.named"));
            let keys = [Some(particular_key(key, heard)), named, Some(key.to_owned())];
            let mut keys: Vec<&str> = keys.iter().flatten().map(String::as_str).collect();
            let persona = self.scene.persona;
            keys.retain(|&it| it == key || !persona.is_wordless || persona.lines.contains_key(it));
            match heard.kind {
                _ if self.maybe_answer(&keys, &slots) => {}
                _ if heard.is_story && heard.kind != Joke => self.say(key, &slots),
                Joke if self.maybe_say("talk.no_more_jokes", slots![]) => {}
                Joke | Greeting | HowAreYou | Compliment | Insult | Boast | Thanks | Apology | Slip | Laughter
                | GoodLuck | GoodGame | Thinking | Musing | Action | Reaction => self.say("talk.noted", slots![]),
                // The rest deserve their answer, even if it has been heard before.
                _ => self.say(key, &slots),
            }
        }
        self.is_grave |= is_confiding || heard.kind == SadNews;
    }

    /// Repeats a line of the story as a question, so that an answer which fits many lines is heard as one to this.
    fn echo(&mut self, heard: &Remark) -> bool {
        use SmallTalk::*;
        const KEY: &str = "talk.echo";
        let is_due = match heard.kind {
            Other | Plot | About => true,
            Regard | Doubt | Invite | Errand | Rumour | Advice => self.memory.is_unused_for(TURNS_BETWEEN_ECHOES, KEY),
            _ => false,
        };
        let may_speak = !self.scene.persona.is_wordless && !self.is_grave;
        let Some(words) = heard.echo.as_deref().filter(|_| is_due && heard.is_story && may_speak) else { return false };
        self.memory.take(&[KEY]);
        self.say(KEY, slots![words = words]);
        true
    }

    /// From the persona's topics, where those have an answer.
    fn answer_from_story(&mut self, key: &str, heard: &Remark) -> bool {
        use SmallTalk::*;
        let has_own_lines = self.scene.persona.lines.contains_key(key);
        match heard.kind {
            About if heard.is_story && heard.chance < SURE_OF_A_QUESTION => {
                self.bring_up_topic(heard, Reach::Words) || self.bring_up_lent_topic(heard)
            }
            About | Recall(_) => {
                heard.leans && self.bring_up_topic(heard, Reach::Names)
                    || heard.leans && heard.subject.is_none() && self.follow_up(heard)
                    || self.bring_up_topic(heard, Reach::Meaning)
                    || self.bring_up_lent_topic(heard)
                    || self.follow_up_greeting(heard)
            }
            Plot => self.bring_up_topic(heard, Reach::Names) || self.follow_up_greeting(heard),
            Other if heard.is_story => self.bring_up_topic(heard, Reach::Names),
            Compliment if heard.is_story => false,
            FollowUp => {
                self.bring_up_topic(heard, Reach::Names) || self.follow_up(heard) || self.follow_up_greeting(heard)
            }
            Tale => self.bring_up_topic(heard, Reach::Names) || self.bring_up_lent_topic(heard) || self.tell_tale(),
            Continue => self.tell_tale(),
            Beyond if heard.is_personal => false,
            WhoAreYou | Compliment | Other | Beyond => self.bring_up_topic(heard, Reach::Words),
            // A card's examples show how it takes such a request.
            Errand if self.scene.persona.is_card => self.bring_up_topic(heard, Reach::Meaning),
            Offer | Errand | Advice | Feeling | Whimsy | Rumour | Affection | Tell(_) if !has_own_lines => {
                self.bring_up_topic(heard, Reach::Words)
            }
            _ => false,
        }
    }
}

/// The user's own words, for the wordings that have a place for them.
fn picked_up(heard: &Remark) -> Vec<(&'static str, Speech)> {
    let is_of_the_user = heard.owner == Some(Owner::User);
    let subject = heard.subject.clone().filter(|_| is_of_the_user || !heard.kind.tells());
    let is_short = heard.said.split_whitespace().count() <= LONGEST_ECHO && !heard.said.contains(['.', '?', '!']);
    let value = heard.value.as_deref().map(turned);
    let name = value.clone().filter(|it| it.starts_with(char::is_uppercase));
    let fact = (is_short && (heard.is_fact || !heard.kind.tells())).then(|| turned(&heard.said));
    let slots =
        [("subject", subject), ("thing", heard.object.clone()), ("value", value), ("name", name), ("fact", fact)];
    slots.into_iter().filter_map(|(slot, words)| Some((slot, words?.into()))).collect()
}

/// What is told has wordings for its matter, and a question for its form.
fn particular_key(key: &str, heard: &Remark) -> String {
    match heard.matter {
        _ if heard.asks == Some(Asks::Whether) && !heard.kind.tells() => format!("{key}.whether"),
        Matter::Pet if heard.value.as_ref().is_some_and(|it| it.starts_with(char::is_uppercase)) => {
            format!("{key}.pet_name")
        }
        matter => format!("{key}.{}", <&str>::from(matter)),
    }
}

/// Within a story, it plays along with what it would otherwise only acknowledge.
fn story_key(heard: &Remark) -> Option<&'static str> {
    match heard.kind {
        _ if !heard.is_story => None,
        SmallTalk::Other => Some("talk.go_on"),
        SmallTalk::Errand => Some("talk.comply"),
        _ => None,
    }
}

fn key_for(kind: SmallTalk, mood: Mood, upshot: Option<Upshot>) -> &'static str {
    use SmallTalk::*;
    match kind {
        Greeting => "talk.hello",
        Feeling | Boast if upshot == Some(Upshot::UserWon) => "talk.feeling.beaten",
        Feeling if upshot == Some(Upshot::BotWon) => "talk.feeling.victorious",
        Feeling if mood < Mood::Level => "talk.feeling.behind",
        Feeling => "talk.feeling",
        HowAreYou if mood == Mood::Losing => "mood.losing",
        HowAreYou => "talk.how_are_you",
        WhoAreYou => "talk.who",
        AreYouReal => "talk.real",
        Joke => "talk.joke",
        Compliment => "talk.compliment",
        Insult => "talk.insult",
        Boast if mood < Mood::Level => "talk.fair_boast",
        Boast => "talk.boast",
        Frustration => "talk.frustration",
        Thanks => "talk.thanks",
        Apology | Slip => "talk.apology",
        Laughter => "talk.laughter",
        GoodLuck => "talk.good_luck",
        GoodGame => "talk.good_game",
        Thinking => "talk.wait",
        Musing => "talk.musing",
        Tell(_) => "talk.told",
        GoodNews => "talk.good_news",
        SadNews => "talk.sad_news",
        Despair => "talk.despair",
        Mishap => "talk.mishap",
        About | Recall(_) => "talk.about",
        FollowUp => "talk.no_more",
        Tale => "talk.no_more_tales",
        Whimsy => "talk.whimsy",
        Threat => "talk.threat",
        Offer => "talk.offer",
        Gift => "talk.gift",
        Favour => "talk.favour",
        Affection => "talk.affection",
        Rumour => "talk.rumour",
        Errand => "talk.request",
        Permission => "talk.permission",
        Invite => "talk.invite",
        Toast => "talk.toast",
        Concern => "talk.concern",
        Doubt => "talk.doubt",
        Regard => "talk.regard",
        Plot => "talk.plot",
        Mischief => "talk.mischief",
        Unease => "talk.unease",
        Advice => "talk.advice",
        Reaction => "talk.reaction",
        Action | Continue => "talk.action",
        Scene => "talk.scene",
        Aside => "talk.aside",
        Repeats => "talk.repeats",
        Unheard => "talk.unheard",
        Other => "talk.remark",
        // The dialogue answers all but the first from its memory.
        Beyond | RecallAll | Forget | Correct | Games | Wager | WagerAsk => "talk.other",
    }
}
