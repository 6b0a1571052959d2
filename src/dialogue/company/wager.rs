//! A wager on the game, which is taken or declined, and settled when the game ends.

use serde::{Deserialize, Serialize};

use super::{Company, Mood, Upshot};
use crate::{
    dialogue::{Dialogue, Reply, Side, Statement},
    language::{Remark, turned},
};

/// The terms are as the bot would say them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Wager {
    /// The id of the persona that took it.
    pub with: String,
    /// What the user would win.
    pub prize: Option<String>,
    /// What the user would lose. With no prize, it is what either would.
    pub stake: Option<String>,
    pub upshot: Option<Upshot>,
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

    /// New terms replace the old, and a side of them that is left unsaid stays as it was.
    pub(super) fn take_wager(&mut self, remarks: &[&Remark]) -> WagerNews {
        let prize = remarks.iter().find_map(|it| it.object.clone());
        let stake = remarks.iter().find_map(|it| it.value.as_deref().map(turned));
        let open = self.wager().filter(|it| it.upshot.is_none()).cloned();
        if self.opponent.declines_wagers || self.sitting.side == Some(Side::Both) {
            WagerNews::Declined
        } else if prize.is_none() && stake.is_none() {
            open.map_or(WagerNews::NoTerms, WagerNews::Stands)
        } else if self.mood() == Mood::Losing {
            WagerNews::TooLate
        } else {
            let old = open.unwrap_or_default();
            let (with, upshot) = (self.opponent.id.clone(), None);
            let wager = Wager { with, prize: prize.or(old.prize), stake: stake.or(old.stake), upshot };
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
