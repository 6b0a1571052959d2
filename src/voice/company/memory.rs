//! Words what is remembered of the user, the games gone by, and wagers.

use crate::dialogue::{LastGame, MemoryNews, Recalled, Results, Tone, Upshot, UserFact, Wager, WagerNews};
use crate::language::Matter;
use crate::persona::printable;
use crate::voice::{Speaker, Speech, slots};

impl Speaker<'_> {
    pub(super) fn memory_news(&mut self, news: &MemoryNews) {
        match news {
            MemoryNews::Recalled(Recalled { facts, is_sure }) => {
                self.is_grave |= facts.iter().any(|it| it.tone == Tone::Sad);
                self.answer_with(
                    &[if *is_sure { "memory.recall" } else { "memory.nearest" }],
                    slots![fact = told(facts)],
                );
            }
            MemoryNews::NotTold => self.answer_with(&["memory.not_told"], slots![]),
            MemoryNews::All { has_name, facts, results } => self.all_that_is_known(*has_name, facts, *results),
            MemoryNews::Corrected(fact) => self.answer_with(&["memory.corrected"], slots![fact = fact.told()]),
            MemoryNews::HowToCorrect => self.say("memory.how_to_correct", slots![]),
            MemoryNews::ConfirmErasing(facts) => self.say("memory.confirm_erasing", slots![fact = told(facts)]),
            MemoryNews::Erased(facts) => self.say("memory.erased", slots![fact = told(facts)]),
            MemoryNews::NothingToErase => self.say("memory.nothing_to_erase", slots![]),
            MemoryNews::Raised(fact) => match (&fact.subject, fact.matter) {
                (Some(subject), Matter::Pet) => self.say("memory.raise.pet", slots![subject = printable(subject)]),
                (_, Matter::Plan) => self.say("memory.raise.plan", slots![fact = fact.told()]),
                _ => self.say("memory.raise", slots![fact = fact.told()]),
            },
            MemoryNews::Games(Some(results)) => self.results(*results),
            MemoryNews::Games(None) => self.say("games.none", slots![]),
            MemoryNews::LastGame(LastGame { upshot, opening, moves }) => {
                let moves = moves.to_string();
                let how = match opening {
                    Some(opening) => self.phrase("games.opening", slots![opening = opening.family().name.as_str()]),
                    None => self.phrase("games.length", slots![moves = moves]),
                };
                self.say(&format!("games.last.{}", upshot.name()), slots![how = how]);
            }
        }
    }

    fn all_that_is_known(&mut self, has_name: bool, facts: &[UserFact], results: Option<Results>) {
        if has_name {
            self.say("name.is", slots![]);
        }
        if let Some(results) = results {
            self.results(results);
        }
        if facts.is_empty() {
            return self.say(if has_name || results.is_some() { "memory.no_more" } else { "memory.empty" }, slots![]);
        }
        self.say("memory.list", slots![]);
        for fact in facts {
            self.new_line();
            self.say("memory.item", slots![fact = Speech::from(fact.told()).capitalised()]);
        }
        self.new_line();
        self.say("memory.how_to_erase", slots![]);
    }

    fn results(&mut self, Results { wins, draws, losses }: Results) {
        let [wins, draws, losses] = [wins, draws, losses].map(|it| it.to_string());
        self.say("games.results", slots![wins = wins, draws = draws, losses = losses]);
    }

    pub(super) fn wager_news(&mut self, news: &WagerNews) {
        match news {
            WagerNews::Taken(wager) => self.terms("wager.taken", wager),
            WagerNews::Stands(wager) => self.terms("wager.stands", wager),
            WagerNews::NoTerms => self.say("wager.no_terms", slots![]),
            WagerNews::Declined => self.say("wager.declined", slots![]),
            WagerNews::TooLate => self.say("wager.too_late", slots![]),
            WagerNews::NoneMade => self.say("wager.none", slots![]),
            WagerNews::Settled(wager) | WagerNews::WasSettled(wager) => {
                let upshot = wager.upshot.unwrap_or(Upshot::Drawn);
                let (prize, stake) = (wager.prize.as_deref(), wager.stake.as_deref());
                let due = match upshot {
                    Upshot::UserWon => prize.or(stake),
                    Upshot::BotWon => stake,
                    Upshot::Drawn => None,
                };
                let again = if matches!(news, WagerNews::WasSettled(_)) { ".again" } else { "" };
                let key = format!("wager.{}{again}", upshot.name());
                match due {
                    Some(terms) => self.say(&key, slots![terms = printable(terms)]),
                    None if upshot == Upshot::Drawn => self.say("wager.drawn", slots![]),
                    None if wager.quoted.is_empty() => self.say("wager.nothing_due", slots![]),
                    None => self.say(&format!("wager.{}.quoted", upshot.name()), slots![]),
                }
                if upshot != Upshot::Drawn {
                    self.quote_terms(wager, due.is_some());
                }
            }
        }
    }

    fn terms(&mut self, key: &str, wager: &Wager) {
        self.answer_with(&[key], slots![]);
        match (wager.prize.as_deref().map(printable), wager.stake.as_deref().map(printable)) {
            (Some(prize), Some(stake)) => self.say("wager.terms", slots![prize = prize, stake = stake]),
            (Some(prize), None) => self.say("wager.terms.prize", slots![prize = prize]),
            (None, Some(stake)) => self.say("wager.terms.stake", slots![stake = stake]),
            (None, None) => {}
        }
        self.quote_terms(wager, wager.prize.is_some() || wager.stake.is_some());
    }

    fn quote_terms(&mut self, wager: &Wager, follows_terms: bool) {
        for (at, words) in wager.quoted.iter().enumerate() {
            let key = if follows_terms || at > 0 { "wager.quoted.more" } else { "wager.quoted" };
            self.say(key, slots![terms = printable(words)]);
        }
    }
}

fn told(facts: &[UserFact]) -> Speech {
    Speech::join(facts.iter().map(|it| it.told().into()), ", and ")
}
