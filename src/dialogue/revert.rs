//! "No, I didn't mean that": putting back whatever the last line changed.

use super::{Clock, Dialogue, Effect, Notice, Reply, Settings, Side, Statement};
use crate::{
    chess::Game,
    engine::Level,
    language::{TimeControl, ViewRequest},
};

/// All that one line can change without asking first.
#[derive(Clone, PartialEq)]
pub struct Snapshot {
    game: Game,
    side: Option<Side>,
    level: Level,
    control: Option<TimeControl>,
    flipped: bool,
    settings: Settings,
    user_name: Option<String>,
    opponent: String,
}

/// How things stood before the last line, and before this one.
#[derive(Default)]
pub struct Snapshots {
    before_last: Option<(Snapshot, Option<Clock>)>,
    before_this: Option<(Snapshot, Option<Clock>)>,
}

impl Dialogue {
    pub fn begin_line(&mut self) {
        let now = (self.snapshot(), self.sitting.clock);
        self.snapshots.before_last = self.snapshots.before_this.replace(now);
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot {
            game: self.game().clone(),
            side: self.sitting.side,
            level: self.sitting.level,
            control: self.sitting.clock.map(|clock| clock.control),
            flipped: self.sitting.flipped,
            settings: self.settings.clone(),
            user_name: self.user_name.clone(),
            opponent: self.opponent.id.clone(),
        }
    }

    pub(super) fn revert(&mut self, reply: &mut Reply) {
        let Some((old, clock)) = self.snapshots.before_last.take().filter(|(old, _)| *old != self.snapshot()) else {
            return if self.view.is_game() {
                reply.say(Notice::NothingToRevert)
            } else {
                self.browse(ViewRequest::Return, reply)
            };
        };
        let shared = old.game.moves().iter().zip(self.game().moves()).take_while(|(a, b)| a == b).count();
        let is_same_game = old.game.start() == self.game().start()
            && old.game.outcome().is_none()
            && (shared > 0 || old.game.moves().len() <= 2);
        if old.game != *self.game() && !is_same_game {
            return reply.say(Notice::OldGameIsSaved);
        }
        reply.say(Notice::Reverted);
        if old.game != *self.game() {
            let (start, taken_back) = (self.game().positions()[shared], self.game().moves()[shared..].to_vec());
            if self.sitting.is_over() {
                self.sitting.game.reopen();
                self.unfinish(1, reply);
            }
            taken_back.iter().for_each(|_| self.sitting.take_back_ply());
            old.game.moves()[shared..].iter().for_each(|&mv| _ = self.sitting.game.play(mv));
            self.sitting.assisted |= old.side == self.sitting.side;
            reply.statements.extend((!taken_back.is_empty()).then_some(Statement::TakenBack(start, taken_back)));
        }
        if old.opponent != self.opponent.id {
            reply.effects.push(Effect::Persona(Some(old.opponent)));
        }
        if old.user_name != self.user_name {
            (self.profile.name, self.user_name) = (old.user_name.clone(), old.user_name);
        }
        if old.control != self.sitting.clock.map(|it| it.control) {
            self.sitting.clock = clock;
        }
        reply.statements.extend(old.side.filter(|_| old.side != self.sitting.side).map(Statement::Sides));
        (self.sitting.side, self.sitting.level, self.sitting.flipped, self.settings) =
            (old.side, old.level, old.flipped, old.settings);
        self.board_changed(reply);
        if self.sitting.side.is_some() { self.say_turn(reply) } else { reply.say(Notice::AskSide) }
    }
}
