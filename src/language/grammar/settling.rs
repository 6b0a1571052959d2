//! Decides, from the position, what the parts of a freshly parsed draft stand for.

use super::{Draft, Perspective, Phrase, draft::Taking};
use crate::{
    chess::{Bitboard, MovePattern, Role, Square, pattern::Effect},
    language::written,
};

impl Draft {
    /// Decides which squares are where the man stands and which is where it goes.
    pub(super) fn settled(mut self, view: &Perspective) -> Self {
        // "That pawn on e4 I will take" names the victim first.
        let is_enemy = |it: &mut Phrase| {
            it.place.is_some()
                && it.color.is_none()
                && it
                    .men(None, view)
                    .find(view.position)
                    .single()
                    .is_some_and(|man| view.position.by_color(!view.mover).contains(man))
        };
        if self.taking.is_some() && self.victim.is_none() && self.to.is_none() && self.loose.is_empty() && !view.is_past
        {
            self.victim = self.mover.take_if(is_enemy);
        }
        let goes_elsewhere = self.to.is_some() || !self.loose.is_empty() || self.taking.is_some() || self.castles;
        if let Some(mover) = &mut self.mover
            && let Some(place) = mover.place.take()
        {
            let men = |color| mover.role.map_or(view.position.by_color(color), |it| view.position.pieces(color, it));
            let stands_there = (men(view.mover) & place).any() && !view.is_past;
            let is_relative = mover.is_placed_by_man;
            let is_theirs = place.single().is_some_and(|it| men(!view.mover).contains(it)) && self.verb.is_none();
            if self.taking == Some(Taking::Trade) && !stands_there {
                self.to = Some(place);
            } else if !stands_there && self.to.is_some_and(|to| to.single().is_some()) && is_relative {
                // "In front of the king, on e2" says one thing twice.
            } else if goes_elsewhere || stands_there || is_theirs {
                mover.on &= place;
            } else {
                self.to = Some(place);
            }
        }
        let is_own = |square: Square| view.position.by_color(view.mover).contains(square);
        let goes_on =
            self.to.is_some() || self.victim.is_some() || self.taking.is_some() || self.path.counts[0].is_some();
        match self.loose[..] {
            [from, to] if self.to.is_none() => (self.from, self.loose) = (Some(from.bitboard()), vec![to]),
            [from]
                if self.from.is_none()
                    && (self.to.is_some_and(|to| to.single().is_some()) || goes_on && is_own(from)) =>
            {
                (self.from, self.loose) = (Some(from.bitboard()), Vec::new());
            }
            [_, _, ..] => self.guessed = true,
            [_] if self.written.is_some() => self.guessed = true,
            _ => {}
        }
        // "Hit your pawn with mine" may attack it or take it.
        let may_take = |targets: Bitboard| {
            let role = self.mover.and_then(|it| it.role);
            let capture = MovePattern { role, capture: true, victim_on: targets, ..MovePattern::default() };
            !capture.candidates(view.position).is_empty()
        };
        self.guessed |= !self.is_explicit()
            && self.effects.iter().any(|it| matches!(*it, Effect::Attack(targets) if may_take(targets)));
        // "Beat him with Qh5": the words speak of a capture, and the move is none.
        let is_quiet = |text: &String| view.position.parse_san(text).is_ok_and(|mv| view.position.victim(mv).is_none());
        self.guessed |= self.taking.is_some() && !view.is_past && self.written.as_ref().is_some_and(is_quiet);
        // "Bishop to Nf3" names two pieces for one move.
        let writes_other = |role| {
            self.written.as_ref().is_some_and(|text| {
                written::readings(text, view.mover)
                    .iter()
                    .all(|it| it.role.is_some_and(|other| other != role && other != Role::Pawn))
            })
        };
        self.guessed |= self.unexplained == 0 && self.mover.and_then(|it| it.role).is_some_and(writes_other);
        self
    }
}
