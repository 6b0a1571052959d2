//! A wager on the game, which is taken or declined, and settled when the game ends.

use serde::{Deserialize, Serialize};

use super::{Company, Mood, Upshot};
use crate::{
    dialogue::{Dialogue, Reply, Side, Statement},
    language::{Remark, turned},
};

/// Beyond this many, the oldest words of a wager are dropped.
const MOST_QUOTED: usize = 6;
/// In characters.
const LONGEST_QUOTE: usize = 400;

/// The prize and the stake are as the bot would say them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Wager {
    /// The id of the persona that took it.
    pub with: String,
    /// What the user would win.
    pub prize: Option<String>,
    /// What the user would lose. With no prize, it is what either would.
    pub stake: Option<String>,
    /// Raises, and terms that were not surely read, in the user's own words.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub quoted: Vec<String>,
    pub upshot: Option<Upshot>,
}

impl Wager {
    /// Terms for both results replace the old. Any others fill a side that was unsaid, or are added as they were put.
    fn add(&mut self, remarks: &[&Remark]) {
        let prize = remarks.iter().find_map(|it| it.object.clone());
        let stake = remarks.iter().find_map(|it| it.value.as_deref().map(turned));
        let is_read = remarks.iter().all(|it| !it.has_unread_terms);
        let fits = |old: &Option<String>, new: &Option<String>| old.is_none() || new.is_none() || old == new;
        if is_read && prize.is_some() && stake.is_some() {
            *self = Self { prize, stake, ..Self::default() };
        } else if is_read && self.quoted.is_empty() && fits(&self.prize, &prize) && fits(&self.stake, &stake) {
            (self.prize, self.stake) = (prize.or(self.prize.take()), stake.or(self.stake.take()));
        } else {
            for remark in remarks {
                let is_within = |whole: &String| whole != &remark.said && whole.contains(&remark.said);
                if !self.quoted.contains(&remark.said) && !remarks.iter().any(|it| is_within(&it.said)) {
                    self.quoted.push(remark.said.clone());
                }
            }
            self.quoted.drain(..self.quoted.len().saturating_sub(MOST_QUOTED));
        }
    }
}

fn has_terms(remark: &Remark) -> bool {
    (remark.has_unread_terms || remark.object.is_some() || remark.value.is_some())
        && remark.said.chars().count() <= LONGEST_QUOTE
}

#[derive(Clone, Debug, PartialEq)]
pub enum WagerNews {
    Taken(Wager),
    NoTerms,
    /// This persona never bets, or is not playing.
    Declined,
    /// The bot is already lost.
    TooLate,
    Stands(Wager),
    Settled(Wager),
    /// Asked about after it was settled.
    WasSettled(Wager),
    NoneMade,
}

impl From<WagerNews> for Statement {
    fn from(news: WagerNews) -> Self {
        Self::Company(Company::Wager(news))
    }
}

impl Dialogue {
    /// The wager with this opponent, open or settled.
    pub fn wager(&self) -> Option<&Wager> {
        self.profile.wager.as_ref().filter(|it| it.with == self.opponent.id)
    }

    pub(super) fn take_wager(&mut self, remarks: &[&Remark]) -> WagerNews {
        let remarks: Vec<&Remark> = remarks.iter().copied().filter(|it| has_terms(it)).collect();
        let open = self.wager().filter(|it| it.upshot.is_none()).cloned();
        if self.opponent.declines_wagers || self.sitting.side == Some(Side::Both) {
            WagerNews::Declined
        } else if remarks.is_empty() {
            open.map_or(WagerNews::NoTerms, WagerNews::Stands)
        } else if self.mood() == Mood::Losing {
            WagerNews::TooLate
        } else {
            let mut wager = open.unwrap_or_default();
            wager.add(&remarks);
            wager.with.clone_from(&self.opponent.id);
            WagerNews::Taken(self.profile.wager.insert(wager).clone())
        }
    }

    pub(super) fn wager_news(&self) -> WagerNews {
        match self.wager().cloned() {
            Some(wager) if wager.upshot.is_some() => WagerNews::WasSettled(wager),
            Some(wager) => WagerNews::Stands(wager),
            None => WagerNews::NoneMade,
        }
    }

    /// The game has just ended. A wager on one that was left unfinished has waited for this one.
    pub(in crate::dialogue) fn settle_wager(&mut self, reply: &mut Reply) {
        let upshot = self.upshot().filter(|_| !self.sitting.is_from_elsewhere);
        let open = self.wager().filter(|it| it.upshot.is_none() && upshot.is_some());
        if let Some(wager) = open.map(|it| Wager { upshot, ..it.clone() }) {
            self.sitting.rapport.has_settled_wager = true;
            reply.say(WagerNews::Settled(self.profile.wager.insert(wager).clone()));
        }
    }

    /// The ending that settled it has been withdrawn.
    pub(in crate::dialogue) fn reopen_wager(&mut self) {
        if std::mem::take(&mut self.sitting.rapport.has_settled_wager) {
            self.profile.wager.iter_mut().for_each(|wager| wager.upshot = None);
        }
    }
}
