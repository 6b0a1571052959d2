//! What people would play, in words.

use crate::chess::{Move, Position};
use crate::dialogue::{Estimate, Merit, People, Share};
use crate::engine::Level;
use crate::insight::Fact;
use crate::voice::{Speaker, Speech, slots};

impl Speaker<'_> {
    pub(super) fn people(&mut self, People { position, rating, is_nearest, estimate }: &People) {
        if *is_nearest {
            let (least, most) = (Level::RATINGS.start().to_string(), Level::RATINGS.end().to_string());
            self.say("people.nearest", slots![least = least, most = most]);
        }
        let players = self.phrase("people.players", slots![rating = rating.to_string()]);
        match estimate {
            Estimate::Choices { asked, popular, is_trap } => self.popular(position, asked, popular, *is_trap, players),
            Estimate::Difficulty { mv, share, merit, found_from } => {
                let mv = match mv {
                    Some(mv) => self.claimed(position, *mv),
                    None => self.phrase("people.best_move", &[]),
                };
                self.say(key_of(*merit), slots![move = mv, share = percent(*share), players = players]);
                if matches!(merit, Merit::Easy | Merit::Hard) {
                    match found_from {
                        None => self.say("people.found.never", slots![most = Level::RATINGS.end().to_string()]),
                        Some(from) if from == Level::RATINGS.start() => self.say("people.found.always", &[]),
                        Some(from) => self.say("people.found.from", slots![rating = from.to_string()]),
                    }
                }
            }
        }
    }

    fn popular(&mut self, position: &Position, asked: &[Share], popular: &[Share], is_trap: bool, players: Speech) {
        let Some((&favourite, others)) = popular.split_first() else { return };
        let (mv, share) = (self.claimed(position, favourite.0), percent(favourite.1));
        self.say("people.favourite", slots![move = mv.clone(), share = share, players = players]);
        if !others.is_empty() {
            let key = if others.len() == 1 { "people.next.one" } else { "people.next" };
            let others = self.shares(position, others);
            self.say(key, slots![others = others]);
        }
        for &(rare, share) in asked.iter().filter(|it| !popular.contains(it)) {
            let rare = self.claimed(position, rare);
            self.say("people.rare", slots![move = rare, share = percent(share)]);
        }
        if is_trap {
            self.say("people.trap", slots![move = mv]);
        }
    }

    fn shares(&mut self, position: &Position, shares: &[Share]) -> Speech {
        let with_share = |&(mv, share): &Share| {
            Speech::join([self.claimed(position, mv), format!("({})", percent(share)).into()], " ")
        };
        Speech::list(shares.iter().map(with_share).collect::<Vec<_>>(), "and")
    }

    fn claimed(&mut self, position: &Position, mv: Move) -> Speech {
        self.claim(&Fact::bare_move(position, mv));
        self.mv(position, mv)
    }
}

fn key_of(merit: Merit) -> &'static str {
    match merit {
        Merit::OnlyLegal => "people.difficulty.only_legal",
        Merit::Error => "people.difficulty.error",
        Merit::OneOfSeveral => "people.difficulty.one_of_several",
        Merit::Easy => "people.difficulty.easy",
        Merit::Hard => "people.difficulty.hard",
    }
}

/// An estimate is never certain, either way.
fn percent(share: f32) -> String {
    match (100.0 * share).round() as u32 {
        0 => "under 1%".to_owned(),
        100.. => "over 99%".to_owned(),
        whole => format!("{whole}%"),
    }
}
