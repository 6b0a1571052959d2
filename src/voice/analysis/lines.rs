//! Whole lines, named ideas and feared moves, in words.

use super::{Tense, score};
use crate::dialogue::IdeaNews;
use crate::insight::{Explanation, Fact, Judgement, Slip, WeighedLine};
use crate::voice::{Speaker, slots};

impl Speaker<'_> {
    /// Lines in the order asked, with the index of the one that is clearly best.
    pub(super) fn lines_compared(&mut self, lines: &[WeighedLine], best: Option<usize>) {
        match best.and_then(|index| ["first", "second", "third"].get(index)) {
            Some(&ordinal) => self.say("compare.lines.prefer", slots![ordinal = ordinal]),
            None => self.say("compare.level", &[]),
        }
        for weighed in lines {
            self.state("compare.lines.end", &weighed.line, slots![score = score(weighed.score)]);
            weighed.slip.iter().for_each(|slip| self.slip(slip));
        }
        if let (Some(best), [_, _]) = (best, lines)
            && let Some(respect) = lines[best].edge_over(&lines[1 - best])
            && lines.iter().all(|it| it.slip.is_none())
        {
            let respect = self.respect(respect);
            self.say("compare.lines.edge", slots![respect = respect]);
        }
    }

    pub(super) fn slip(&mut self, Slip { position, mv, verdict, better }: &Slip) {
        self.claim(&Fact::bare_move(position, *better));
        let (mv, better) = (self.numbered(position, *mv), self.mv(position, *better));
        self.say("line.slip", slots![move = mv, verdict = verdict.name(), better = better]);
    }

    pub(super) fn annotated(&mut self, steps: &[Explanation]) {
        for step in steps {
            self.sketch("line.step", step, slots![move = self.numbered(&step.position, step.mv)]);
        }
    }

    /// A move that was feared, and that wins nothing.
    pub(super) fn no_threat(&mut self, Judgement { played, fault, .. }: &Judgement) {
        let mv = self.mv(&played.position, played.mv);
        self.claim(&played.first_step());
        match fault.as_ref().and_then(|it| it.reply.as_ref()).filter(|reply| reply.wins_something()) {
            Some(reply) => {
                self.say("threats.backfires", slots![move = mv]);
                self.merits("fault.allows", reply);
            }
            None if played.points.is_empty() => self.say("threats.harmless", slots![move = mv]),
            None => self.sketch("threats.harmless_but", played, &[]),
        }
    }

    pub(super) fn first_choice(&mut self, best: &Fact, tense: Tense) {
        let Some(&mv) = best.line().first() else { return };
        self.state("verdict.first_choice", best, slots![better = self.mv(best.position(), mv), is = tense.is()]);
    }

    pub(super) fn named_idea(&mut self, news: &IdeaNews) {
        match news {
            IdeaNews::Unnamed => self.say("idea.which", &[]),
            IdeaNews::Premature => self.say("idea.premature", &[]),
            &IdeaNews::Impossible(idea, side) => {
                let key = format!("idea.{}.none", <&str>::from(idea));
                self.say(&key, slots![we_have = self.who_has(side), own = self.whose(side)]);
            }
            IdeaNews::Start(position, mv) => self.say("idea.start", slots![move = self.mv(position, *mv)]),
            IdeaNews::BestTry(position, mv) => self.say("idea.best_try", slots![move = self.mv(position, *mv)]),
            IdeaNews::Tension { position, keep, release } => {
                self.say(
                    "idea.tension",
                    slots![keep = self.mv(position, *keep), release = self.mv(position, *release)],
                );
            }
        }
    }
}
