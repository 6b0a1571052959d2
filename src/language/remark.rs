//! One sentence of small talk: what it does, and the words that a reply may pick up.

use std::{mem::discriminant, ops::Range};

use super::{
    Label, Matter, Sense, SmallTalk,
    cues::Cue,
    meaning::Meaning,
    model, picking,
    reading::SURE,
    turning::{bare, definite, echoed, owned, turned},
    utterance::Utterance,
};

/// A joke at a death is far worse than sympathy for a trifle, so this much chance of sad news is enough.
const CHANCE_OF_GRIEF: f32 = 0.25;
/// Below this chance of its kind, a remark is only known to be a question or a statement.
const CHANCE_OF_KIND: f32 = 0.3;
/// The chance from which a sentence is taken to tell of the user.
const SURE_OF_A_FACT: f32 = 0.6;
/// Within a story, a line is turned away only from this chance that it has nothing to do with it.
const SURE_OF_AN_ERRAND: f32 = 0.9;

#[derive(Clone, Debug, PartialEq)]
pub struct Remark {
    pub kind: SmallTalk,
    /// That it is of this kind.
    pub chance: f32,
    /// The user's own words, without the idle ones at either end.
    pub said: String,
    pub sense: Sense,
    /// Who or what it is about. This and the object are as the bot would say them: "your cat".
    pub subject: Option<String>,
    /// Whose that subject is said to be.
    pub owner: Option<Owner>,
    /// What is offered, given, asked for or played for.
    pub object: Option<String>,
    /// A name, a value or a stake, as typed.
    pub value: Option<String>,
    /// The part of the user's life that it speaks of.
    pub matter: Matter,
    /// It has a "he" or a "she" for its subject, and so goes on from what was last spoken of.
    pub leans: bool,
    pub asks_why: bool,
    /// It opens with a "no" or an "actually".
    pub corrects: bool,
    /// It holds a word for erasing, and no "don't".
    pub says_forget: bool,
    /// It has an "I" or a "my".
    pub is_personal: bool,
    /// It surely tells something of the user's own life.
    pub is_fact: bool,
    /// It is a wager whose terms can only be quoted.
    pub has_unread_terms: bool,
    /// It was said or done within a story.
    pub is_story: bool,
    /// Its line had narration or speech marked as such.
    pub is_acted: bool,
    /// Its words as a listener would repeat them, if they can be.
    pub echo: Option<String>,
    pub asks: Option<Asks>,
}

/// The form of a question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asks {
    Whether,
    What,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    User,
    Bot,
}

impl Remark {
    /// As the kind that the model finds likeliest.
    pub(super) fn heard(utterance: &Utterance) -> Self {
        let chance = |kind| chance_of(kind, utterance);
        let grave = [SmallTalk::Despair, SmallTalk::SadNews].into_iter().find(|&it| chance(it) >= CHANCE_OF_GRIEF);
        let kinds = utterance.prediction.label.ranked().filter_map(|(label, _)| kind_of(label)).take(8);
        let likeliest = kinds.reduce(|best, kind| if chance(kind) > chance(best) { kind } else { best });
        let is_question = asks(utterance).is_some();
        let likeliest = likeliest.filter(|&it| chance(it) >= CHANCE_OF_KIND || it.is_harmless());
        let kind = match grave.filter(|_| !is_question).or(likeliest) {
            // Whatever its topic, a question tells nothing, and a statement that opens with "I" or "my" asks nothing.
            Some(kind) if is_question && kind.tells() && !utterance.says(Cue::FirstPerson) => SmallTalk::About,
            Some(SmallTalk::Beyond) if is_own_statement(utterance) => SmallTalk::Tell(Matter::Other),
            Some(kind) => kind,
            None if is_question && !utterance.says(Cue::FirstPerson) => SmallTalk::About,
            None => SmallTalk::Other,
        };
        Self::of(if utterance.context.focus.is_in_story { within_a_story(kind, utterance) } else { kind }, utterance)
    }

    pub(super) fn of(kind: SmallTalk, utterance: &Utterance) -> Self {
        let (subject, picked) = (picking::subject(utterance), picking::pick(kind, utterance));
        let is_told = matches!(kind, SmallTalk::Tell(_));
        let owner = subject.as_ref().and_then(|words| match utterance.line.words()[words.start].text.as_str() {
            "my" | "our" => Some(Owner::User),
            "your" => Some(Owner::Bot),
            _ => is_told.then_some(Owner::User),
        });
        let noun = subject.clone().and_then(|words| picking::noun(words, utterance)).map(turned);
        let said = bare(utterance.typed());
        let (is_personal, leans) =
            (utterance.says(Cue::FirstPerson), owner.is_none() && utterance.says(Cue::ThirdPerson));
        let is_of_life = |it: SmallTalk| it.tells() || it == SmallTalk::Beyond && is_own_statement(utterance);
        let is_fact = kind.tells()
            && owner != Some(Owner::Bot)
            && (is_personal || leans || noun.is_some() || picked.value.is_some())
            && utterance.chance(|label| kind_of(label).is_some_and(is_of_life)) >= SURE_OF_A_FACT;
        Self {
            kind,
            chance: chance_of(kind, utterance),
            said: said.to_owned(),
            sense: Sense::of(said),
            subject: noun.map(|it| if is_told { owned(&it) } else { it }),
            owner,
            object: picked.object.map(if kind == SmallTalk::Action { definite } else { turned }),
            value: picked.value.map(str::to_owned),
            matter: match kind {
                SmallTalk::Tell(matter) | SmallTalk::Recall(matter) => matter,
                SmallTalk::Forget => subject.map(|words| matter_of(words, utterance)).unwrap_or_default(),
                _ => Matter::Other,
            },
            leans,
            asks_why: utterance.says(Cue::Why),
            corrects: Cue::Correcting.opens(&utterance.tokens),
            says_forget: utterance.says(Cue::Forget) && !utterance.says(Cue::Denying),
            is_personal,
            is_fact,
            has_unread_terms: picked.has_unread_terms,
            is_story: utterance.context.focus.is_in_story,
            is_acted: false,
            echo: echoed(said).filter(|_| !names_the_board(utterance)),
            asks: asks(utterance),
        }
    }
}

impl SmallTalk {
    /// It tells something of the user's own life.
    pub fn tells(self) -> bool {
        matches!(self, Self::Tell(_) | Self::GoodNews | Self::SadNews | Self::Mishap)
    }

    /// Only someone who is playing a part says such a thing.
    pub fn is_make_believe(self) -> bool {
        use SmallTalk::*;
        matches!(self, Action | Scene | Plot | Rumour | Mischief | Favour | Gift)
    }

    /// Taken wrongly, it gets an answer that fits nearly anything.
    fn is_harmless(self) -> bool {
        matches!(self, Self::Action | Self::Beyond | Self::Musing | Self::Thinking | Self::Recall(_) | Self::About)
    }

    /// It needs an answer, whatever else the line holds.
    pub fn is_weighty(self) -> bool {
        use SmallTalk::*;
        self.tells()
            || matches!(self, Despair | Recall(_) | RecallAll | Forget | Correct | Games | Wager | WagerAsk | About)
    }
}

/// A line of no sure kind is part of the story all the same.
fn within_a_story(kind: SmallTalk, utterance: &Utterance) -> SmallTalk {
    use SmallTalk::*;
    let is_vague = match kind {
        Beyond => chance_of(Beyond, utterance) < SURE_OF_AN_ERRAND || asks(utterance).is_none(),
        Musing => !names_the_board(utterance),
        Other => true,
        // Grief is heeded on less, a gesture's answer fits anything, and a fact has a test of its own.
        Despair | Action | Scene => false,
        Wager | Recall(_) => chance_of(kind, utterance) < SURE,
        kind => !kind.tells() && chance_of(kind, utterance) < CHANCE_OF_KIND,
    };
    match asks(utterance) {
        _ if !is_vague => kind,
        Some(_) if utterance.has(|it| matches!(it, Meaning::You | Meaning::Your)) => About,
        Some(_) => Plot,
        None => Other,
    }
}

fn asks(utterance: &Utterance) -> Option<Asks> {
    let clauses = utterance.clauses();
    clauses.last().filter(|it| it.is_question())?;
    Some(if utterance.has(|it| it == Meaning::Question) { Asks::What } else { Asks::Whether })
}

pub(super) fn names_the_board(utterance: &Utterance) -> bool {
    utterance.has(|it| it.names_square() || matches!(it, Meaning::Piece(_)))
}

fn is_own_statement(utterance: &Utterance) -> bool {
    Cue::FirstPerson.opens(&utterance.tokens)
        && !utterance.clauses().iter().any(|it| it.is_question())
        && !utterance.has(|it| matches!(it, Meaning::Wish | Meaning::Polite | Meaning::You))
        && !utterance.says(Cue::Needing)
}

fn kind_of(label: Label) -> Option<SmallTalk> {
    match label {
        Label::Chat(kind) => Some(kind),
        Label::Beyond => Some(SmallTalk::Beyond),
        _ => None,
    }
}

/// Whatever the matter, for what is told or asked back.
fn chance_of(kind: SmallTalk, utterance: &Utterance) -> f32 {
    utterance.chance(|label| kind_of(label).is_some_and(|it| discriminant(&it) == discriminant(&kind)))
}

/// What "where I live" or "my job" is about, when read by itself.
fn matter_of(words: Range<usize>, utterance: &Utterance) -> Matter {
    match model::predict_alone(utterance.line.words(), words).label.best().0 {
        Label::Chat(SmallTalk::Tell(matter) | SmallTalk::Recall(matter)) => matter,
        _ => Matter::Other,
    }
}
