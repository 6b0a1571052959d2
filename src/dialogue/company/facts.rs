//! What users have told of themselves, kept in their own words.

use serde::{Deserialize, Serialize};

use crate::language::{Matter, Remark, Sense, SmallTalk, turned};

/// Beyond this many, the oldest of the least is dropped.
pub const MOST_FACTS: usize = 60;
/// In characters. A longer sentence is not kept, since half of one may say something else.
const LONGEST_FACT: usize = 240;
const MOST_RECALLED: usize = 3;
/// The likeness at which every word of a subject is there.
const SAME: f32 = 0.95;
/// The least likeness of two words for which a fact is offered as the nearest.
const FAINT: f32 = 0.15;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct UserFact {
    /// As the user said it: "my cat is called Olive".
    pub said: String,
    pub matter: Matter,
    /// As the bot would say it: "your cat".
    #[serde(skip_serializing_if = "Option::is_none")]
    pub subject: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<String>,
    pub tone: Tone,
    /// The bot has brought it up unasked, which it does once.
    pub is_raised: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tone {
    #[default]
    Plain,
    Glad,
    Troubled,
    Sad,
}

/// The oldest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct UserFacts(Vec<UserFact>);

/// What a question finds.
#[derive(Clone, Debug, PartialEq)]
pub struct Recalled {
    pub facts: Vec<UserFact>,
    /// They are of the very thing asked, and not just the nearest.
    pub is_sure: bool,
}

impl UserFact {
    fn of(remark: &Remark) -> Self {
        let tone = match remark.kind {
            SmallTalk::GoodNews => Tone::Glad,
            SmallTalk::Mishap => Tone::Troubled,
            SmallTalk::SadNews => Tone::Sad,
            _ => Tone::Plain,
        };
        let Remark { said, matter, subject, value, .. } = remark.clone();
        Self { said, matter, subject, value, tone, is_raised: false }
    }

    /// As the bot would say it: "your cat is called Olive".
    pub fn told(&self) -> String {
        turned(&self.said)
    }

    fn sense(&self) -> Sense {
        Sense::of(&self.said)
    }

    fn is_about(&self, subject: &Sense) -> bool {
        subject.weight() > 0 && subject.found_in(&self.sense()) >= SAME
    }

    fn shares_subject(&self, other: &Self) -> bool {
        let [one, other] = [self, other].map(|it| Sense::of(it.subject.as_deref().unwrap_or_default()));
        one.weight() == other.weight() && (one.weight() == 0 || one.found_in(&other) >= SAME)
    }

    /// Both can't be true, as "my cat is called Olive" and "my cat is called Otis" can't.
    fn is_replaced_by(&self, new: &Self, is_correction: bool) -> bool {
        let frame = |it: &Self| it.sense().without(&Sense::of(it.value.as_deref().unwrap_or_default()));
        let says_the_same_of_it = || match (frame(self), frame(new)) {
            (old, new) if old.weight() == 0 => new.weight() == 0,
            (old, new) => old.found_in(&new) >= SAME,
        };
        let has_one_value = self.value.is_some()
            && new.value.is_some()
            && (self.subject.is_some() || matches!(self.matter, Matter::Work | Matter::Home));
        self.said.eq_ignore_ascii_case(&new.said)
            || self.matter == new.matter
                && (matches!(self.matter, Matter::Age | Matter::Rating)
                    || self.shares_subject(new) && (is_correction || has_one_value && says_the_same_of_it()))
    }
}

fn has_one_of_a_kind(matter: Matter) -> bool {
    matches!(matter, Matter::Work | Matter::Home | Matter::Age | Matter::Rating)
}

impl UserFacts {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The latest first.
    pub fn iter(&self) -> impl Iterator<Item = &UserFact> {
        self.0.iter().rev().take(MOST_FACTS)
    }

    /// Keeps what a remark tells, and gives it as it now stands. `last` is the fact that a "he" or a "she" goes on from.
    pub fn learn(&mut self, remark: &Remark, last: Option<&UserFact>) -> Option<UserFact> {
        let mut new = UserFact::of(remark);
        let last = last.filter(|it| self.0.contains(it));
        if let Some(last) = last.filter(|it| remark.leans && it.subject.is_some()) {
            let (said, tone) = (format!("{}; {}", last.said, new.said), last.tone.max(new.tone));
            if said.chars().count() <= LONGEST_FACT {
                new = UserFact { said, tone, value: last.value.clone().or(new.value), ..last.clone() };
                self.erase(std::slice::from_ref(last));
            }
        }
        if new.said.chars().count() > LONGEST_FACT {
            return None;
        }
        self.0.retain(|old| !old.is_replaced_by(&new, remark.corrects && Some(old) == last));
        if self.0.len() >= MOST_FACTS {
            let least = self.0.iter().position(|it| it.matter == Matter::Other && it.tone != Tone::Sad);
            self.0.remove(least.unwrap_or(0));
        }
        self.0.push(new.clone());
        Some(new)
    }

    /// Puts another value in the place of the one that a fact has.
    pub fn correct(&mut self, fact: &UserFact, value: &str) -> Option<UserFact> {
        let fact = self.0.iter_mut().find(|it| *it == fact)?;
        let at = fact.said.rfind(fact.value.as_deref()?)?;
        fact.said.replace_range(at..at + fact.value.replace(value.to_owned())?.len(), value);
        Some(fact.clone())
    }

    pub fn erase(&mut self, facts: &[UserFact]) {
        self.0.retain(|it| !facts.contains(it));
    }

    /// The facts that answer a question best, or else the nearest one.
    pub fn recall(&self, asked: &Remark) -> Option<Recalled> {
        let subject = Sense::of(asked.subject.as_deref().unwrap_or_default());
        let scored = self.iter().filter_map(|fact| {
            let sense = fact.sense();
            let (of_subject, of_all) = (subject.found_in(&sense), asked.sense.found_in(&sense));
            let is_of_matter = fact.matter == asked.matter && asked.matter != Matter::Other;
            // Only a question about "my" something, a person or a pet needs the very thing to be named.
            let is_answer = match asked.kind {
                SmallTalk::Recall(Matter::Person | Matter::Pet) => false,
                SmallTalk::Recall(matter) => {
                    is_of_matter && has_one_of_a_kind(matter)
                        || asked.owner.is_none() && asked.sense.touches(&sense) >= SAME
                }
                _ => false,
            };
            let is_sure =
                is_answer || of_subject >= SAME || subject.weight() == 0 && (is_of_matter || of_all >= Sense::ALIKE);
            // "What was my news?" names nothing to look for.
            let is_news = asked.matter == Matter::Other
                && (asked.sense.weight() == 0 || subject.weight() == 0 && fact.tone != Tone::Plain);
            // A fact that was filed under no matter may be of any.
            let is_open = is_news
                || fact.matter == Matter::Other
                    && fact.tone != Tone::Sad
                    && !matches!(asked.matter, Matter::Other | Matter::Person | Matter::Pet);
            let score = of_subject + of_all + f32::from(is_of_matter) / 2.0 + f32::from(is_sure) * 2.0;
            (is_sure || is_of_matter || is_open || asked.sense.touches(&sense) >= FAINT)
                .then_some((score, is_sure, fact))
        });
        let scored: Vec<_> = scored.collect();
        let &(best, is_sure, _) = scored.iter().reduce(|best, it| if it.0 > best.0 { it } else { best })?;
        // Of two homes or two jobs, the later is the present one.
        let most = if is_sure && !matches!(asked.matter, Matter::Home | Matter::Work) { MOST_RECALLED } else { 1 };
        let equals = scored.iter().filter(|it| it.0 >= best).take(most);
        let mut facts: Vec<UserFact> = equals.map(|it| it.2.clone()).collect();
        facts.reverse();
        Some(Recalled { facts, is_sure })
    }

    /// All that a request to forget names: "my sister", "where I live".
    pub fn named_by(&self, asked: &Remark) -> Vec<UserFact> {
        let subject = Sense::of(asked.subject.as_deref().unwrap_or_default());
        let is_named =
            |it: &&UserFact| it.is_about(&subject) || has_one_of_a_kind(asked.matter) && it.matter == asked.matter;
        self.iter().filter(is_named).cloned().collect()
    }

    /// Takes the latest fact that is fit to bring up and that passes a test. One that touches on a grief is not.
    pub fn raise(&mut self, is_due: impl Fn(&UserFact) -> bool) -> Option<UserFact> {
        let is_fit = |fact: &UserFact| {
            let subject = Sense::of(fact.subject.as_deref().unwrap_or_default());
            let has_handle = match fact.matter {
                Matter::Person | Matter::Pet => fact.subject.is_some(),
                Matter::Work | Matter::Home | Matter::Taste | Matter::Plan => true,
                Matter::Age | Matter::Rating | Matter::Other => fact.tone == Tone::Glad,
            };
            let is_sore = |it: &UserFact| it.tone == Tone::Sad && (it.is_about(&subject) || it.subject.is_none());
            has_handle && fact.tone <= Tone::Glad && !self.0.iter().any(is_sore)
        };
        let at = self.0.iter().rposition(|it| !it.is_raised && is_due(it) && is_fit(it))?;
        self.0[at].is_raised = true;
        Some(self.0[at].clone())
    }
}
