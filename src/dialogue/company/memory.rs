//! Giving back, correcting, erasing and bringing up what the user has told, and the games gone by.

use super::{Company, Recalled, Upshot, UserFact};
use crate::{
    dialogue::{Dialogue, Pending, Reply, Results, Statement},
    knowledge::openings::{self, Opening},
    language::{Matter, Owner, Remark, SmallTalk},
};

/// In lines, how long after it was told a fact may come up again, and the least gap between two that do.
const LINES_BEFORE_RAISING: usize = 14;
/// The plies of a game in which the last one may be spoken of.
const EARLY: std::ops::Range<usize> = 3..9;

#[derive(Clone, Debug, PartialEq)]
pub enum MemoryNews {
    Recalled(Recalled),
    NotTold,
    /// The oldest first.
    All {
        has_name: bool,
        facts: Vec<UserFact>,
        results: Option<Results>,
    },
    Corrected(UserFact),
    HowToCorrect,
    ConfirmErasing(Vec<UserFact>),
    Erased(Vec<UserFact>),
    NothingToErase,
    Raised(UserFact),
    /// The user's results against this persona, if they have played.
    Games(Option<Results>),
    LastGame(LastGame),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LastGame {
    pub upshot: Upshot,
    pub opening: Option<&'static Opening>,
    pub moves: usize,
}

impl From<MemoryNews> for Statement {
    fn from(news: MemoryNews) -> Self {
        Self::Company(Company::Memory(news))
    }
}

impl Dialogue {
    /// What the user has told of themselves, in their own words and the latest first.
    pub fn remembered(&self) -> impl Iterator<Item = &str> {
        self.profile.facts.iter().map(|fact| fact.said.as_str())
    }

    pub(super) fn learn(&mut self, remark: &Remark) {
        let fact = self.profile.facts.learn(remark, self.conversation.fact());
        self.conversation.speak_of(fact);
    }

    /// Answers a remark from memory, if it is for memory to answer.
    pub(super) fn answer_from_memory(&mut self, remark: &Remark, reply: &mut Reply) -> bool {
        let last = self.conversation.fact().cloned();
        let was_of_a_fact = self.focus.talk.is_some_and(|it| it.tells() || matches!(it, SmallTalk::Recall(_)));
        let recalled = || self.profile.facts.recall(remark);
        let news = match remark.kind {
            SmallTalk::Recall(_) | SmallTalk::FollowUp
                if let Some(fact) = last.clone().filter(|_| remark.leans && was_of_a_fact) =>
            {
                MemoryNews::Recalled(Recalled { facts: vec![fact], is_sure: true })
            }
            // "What's the parrot called?" may be of either one's parrot.
            SmallTalk::About | SmallTalk::Recall(_)
                if remark.subject.is_some() && remark.owner != Some(Owner::User) =>
            {
                match recalled().filter(|it| it.is_sure && remark.owner.is_none()) {
                    Some(found) => MemoryNews::Recalled(found),
                    None if remark.kind == SmallTalk::About || remark.owner == Some(Owner::Bot) => return false,
                    None => recalled().map_or(MemoryNews::NotTold, MemoryNews::Recalled),
                }
            }
            SmallTalk::Recall(_) => recalled().map_or(MemoryNews::NotTold, MemoryNews::Recalled),
            // "When is my appointment?" is an errand, unless the user has told of one.
            SmallTalk::Beyond | SmallTalk::Other
                if remark.is_personal
                    && (remark.asks.is_some() || remark.kind == SmallTalk::Beyond)
                    && let Some(found) = recalled().filter(|it| it.is_sure && remark.sense.weight() > 0) =>
            {
                MemoryNews::Recalled(found)
            }
            SmallTalk::RecallAll => {
                let mut facts: Vec<UserFact> = self.profile.facts.iter().cloned().collect();
                facts.reverse();
                MemoryNews::All { has_name: self.user_name.is_some(), facts, results: self.results() }
            }
            SmallTalk::Correct => self.correct(remark, last).map_or(MemoryNews::HowToCorrect, MemoryNews::Corrected),
            SmallTalk::Forget => self.offer_to_erase(remark, last),
            SmallTalk::Games => {
                reply.say(MemoryNews::Games(self.results()));
                reply.statements.extend(self.last_game().map(|it| MemoryNews::LastGame(it).into()));
                return true;
            }
            _ => return false,
        };
        match &news {
            MemoryNews::Recalled(found) => self.conversation.speak_of(found.facts.last().cloned()),
            MemoryNews::Corrected(fact) => self.conversation.speak_of(Some(fact.clone())),
            _ => {}
        }
        reply.say(news);
        true
    }

    /// By a new value, or else by a whole new statement.
    fn correct(&mut self, remark: &Remark, last: Option<UserFact>) -> Option<UserFact> {
        let (facts, last, value) = (&mut self.profile.facts, last?, remark.value.as_deref()?);
        let restated = Remark { matter: last.matter, corrects: true, ..remark.clone() };
        facts
            .correct(&last, value)
            .or_else(|| (remark.leans || remark.is_personal).then(|| facts.learn(&restated, Some(&last)))?)
    }

    /// Only the very word erases at once.
    fn offer_to_erase(&mut self, remark: &Remark, last: Option<UserFact>) -> MemoryNews {
        let facts = if remark.subject.is_some() { self.profile.facts.named_by(remark) } else { Vec::from_iter(last) };
        if facts.is_empty() {
            MemoryNews::NothingToErase
        } else if remark.says_forget {
            self.erase(facts)
        } else {
            self.pending = Some(Pending::Erase(facts.clone()));
            MemoryNews::ConfirmErasing(facts)
        }
    }

    pub(in crate::dialogue) fn erase(&mut self, facts: Vec<UserFact>) -> MemoryNews {
        self.profile.facts.erase(&facts);
        self.conversation.speak_of(None);
        MemoryNews::Erased(facts)
    }

    /// The rating that the user gave, to go with the bot's own estimate.
    pub(in crate::dialogue) fn recall_rating(&self, reply: &mut Reply) {
        let facts = Vec::from_iter(self.profile.facts.iter().find(|it| it.matter == Matter::Rating).cloned());
        reply
            .statements
            .extend((!facts.is_empty()).then(|| MemoryNews::Recalled(Recalled { facts, is_sure: true }).into()));
    }

    /// Something told a while ago, or on another day.
    pub(super) fn raise_fact(&mut self) -> Option<MemoryNews> {
        let conversation = &mut self.conversation;
        let is_old = |line: usize| conversation.line >= line + LINES_BEFORE_RAISING;
        if !conversation.raised_at.is_none_or(is_old) {
            return None;
        }
        let is_due =
            |fact: &UserFact| conversation.spoken_of.iter().all(|(line, it)| it.said != fact.said || is_old(*line));
        let fact = self.profile.facts.raise(is_due)?;
        conversation.raised_at = Some(conversation.line);
        conversation.speak_of(Some(fact.clone()));
        Some(MemoryNews::Raised(fact))
    }

    /// Once, early in a game.
    pub(super) fn raise_last_game(&mut self) -> Option<MemoryNews> {
        let is_due = EARLY.contains(&self.game().moves().len()) && !self.sitting.rapport.has_looked_back;
        let last = is_due.then(|| self.last_game())??;
        self.sitting.rapport.has_looked_back = true;
        Some(MemoryNews::LastGame(last))
    }

    pub(super) fn results(&self) -> Option<Results> {
        self.scorecard.results.get(&self.opponent.id).copied().filter(|&results| results != Results::default())
    }

    fn last_game(&self) -> Option<LastGame> {
        let (user, game) = self.scorecard.last_games.get(&self.opponent.id)?;
        let upshot = Upshot::of(game, *user)?;
        Some(LastGame { upshot, opening: openings::identify(game), moves: game.moves().len().div_ceil(2) })
    }
}
