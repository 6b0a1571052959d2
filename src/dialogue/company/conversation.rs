//! Which of a turn's remarks are answered, and what the talk has come to.

use std::cmp::Reverse;

use super::{Company, Tone, UserFact};
use crate::{
    dialogue::{Dialogue, Notice, Pending, Reply, Statement, Verbosity},
    language::{Matter, Remark, SmallTalk},
};

/// More than this many answers no longer read as one reply.
const MOST_ANSWERED: usize = 2;
/// The chance of its kind from which a remark made beside a move or a request is taken up.
const SURE_IN_PASSING: f32 = 0.6;
/// In lines, how long "she" and "that" go on meaning the fact last spoken of.
const LINES_IN_MIND: usize = 3;
/// While the user only talks, an open question is put again once in this many lines, or in a story in this many.
const LINES_BETWEEN_ASKING: usize = 3;
const STORY_LINES_BETWEEN_ASKING: usize = 7;
/// In lines, how long a story lasts after the last sure sign of it.
const LINES_OF_STORY: usize = 12;

#[derive(Default)]
pub struct Conversation {
    /// How many lines have been answered.
    pub(super) line: usize,
    /// The facts lately spoken of, each with its line.
    pub(super) spoken_of: Vec<(usize, UserFact)>,
    /// The line at which a fact was last brought up unasked.
    pub(super) raised_at: Option<usize>,
    /// The chief thing that this line's talk has done.
    talk: Option<SmallTalk>,
    /// The line at which the colour was last asked for, or the saved game offered.
    asked_at: Option<usize>,
    /// The line at which the user last surely played a part.
    acted_at: Option<usize>,
}

impl Conversation {
    pub(super) fn fact(&self) -> Option<&UserFact> {
        self.spoken_of.last().filter(|(line, _)| self.line <= line + LINES_IN_MIND).map(|(_, fact)| fact)
    }

    /// With `None`, the last fact is no longer in mind.
    pub(super) fn speak_of(&mut self, fact: Option<UserFact>) {
        let dropped = self.spoken_of.len().saturating_sub(super::facts::MOST_FACTS);
        self.spoken_of.drain(..dropped);
        match fact {
            Some(fact) => self.spoken_of.push((self.line, fact)),
            None => _ = self.spoken_of.pop(),
        }
    }

    /// Whether this line's reply ends by putting the open question again, which is noted.
    pub fn asks_again(&mut self, is_talk: bool) -> bool {
        let gap = if self.is_in_story() { STORY_LINES_BETWEEN_ASKING } else { LINES_BETWEEN_ASKING };
        let is_due = !is_talk || self.asked_at.is_none_or(|line| self.line >= line + gap);
        if is_due {
            self.asked_at = Some(self.line);
        }
        is_due
    }

    pub fn is_in_story(&self) -> bool {
        self.acted_at.is_some_and(|line| self.line <= line + LINES_OF_STORY)
    }

    /// Gives what the line's talk did, for the next line to go on from.
    pub fn end_line(&mut self) -> Option<SmallTalk> {
        self.line += 1;
        self.talk.take()
    }
}

/// How much a kind of remark calls for an answer.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    /// Answered only when the line holds nothing else.
    Gesture,
    Courtesy,
    Telling,
    Banter,
    Question,
    Grief,
}

fn claim(kind: SmallTalk) -> Claim {
    use SmallTalk::*;
    match kind {
        Despair | SadNews => Claim::Grief,
        Recall(_) | RecallAll | Forget | Correct | Games | Wager | WagerAsk => Claim::Question,
        About | FollowUp | Tale | Feeling | Advice | WhoAreYou | AreYouReal | HowAreYou | Joke => Claim::Question,
        GoodNews | Mishap | Offer | Gift | Favour | Threat | Affection | Rumour | Errand | Whimsy => Claim::Banter,
        Permission | Invite | Concern | Regard | Plot => Claim::Question,
        Boast | Insult | Compliment | Repeats | Unheard | Toast | Doubt | Mischief => Claim::Banter,
        Tell(_) | Scene | Unease => Claim::Telling,
        Greeting | Thanks | Apology | GoodLuck | GoodGame | Frustration | Reaction | Beyond | Musing | Slip => {
            Claim::Courtesy
        }
        Action | Continue | Aside | Laughter | Thinking | Other => Claim::Gesture,
    }
}

/// The remarks that get an answer, in the order in which they were made.
fn answered<'r>(remarks: &[&'r Remark], most: usize) -> Vec<&'r Remark> {
    let mut ranked: Vec<(usize, &Remark)> = remarks.iter().copied().enumerate().collect();
    ranked.sort_by_key(|(_, it)| {
        Reverse((claim(it.kind), it.kind == SmallTalk::Despair, it.kind == SmallTalk::Other, it.subject.is_some()))
    });
    let mut chosen: Vec<(usize, &Remark)> = Vec::new();
    for (at, remark) in ranked {
        let goes_with = |(_, other): &(usize, &Remark)| match (other.kind, remark.kind) {
            (SmallTalk::Despair, _) => false,
            (SmallTalk::Recall(_), SmallTalk::Recall(_)) | (_, SmallTalk::Wager | SmallTalk::Forget) => true,
            (SmallTalk::SadNews, kind) => matches!(kind, SmallTalk::Recall(_)),
            (first, second) => {
                claim(first) != claim(second) && claim(second) >= Claim::Telling && remark.chance >= SURE_IN_PASSING
            }
        };
        if chosen.len() < most
            && chosen.iter().all(|it| it.1.kind != SmallTalk::Wager || remark.kind != SmallTalk::Wager)
            && chosen.iter().all(goes_with)
        {
            chosen.push((at, remark));
        }
    }
    chosen.sort_by_key(|&(at, _)| at);
    chosen.into_iter().map(|(_, remark)| remark).collect()
}

/// "He carved his own pieces" tells more of whoever the user has just told of, though alone it might be any story.
/// A sentence with "I" or "my" goes on from a fact in the same line. Otherwise what is not surely a fact is
/// only a remark, so that nobody promises to remember it.
fn with_sequels(remarks: &[Remark], mut last: Option<SmallTalk>) -> Vec<Remark> {
    use SmallTalk::*;
    let mut remarks = remarks.to_vec();
    let mut follows_fact = false;
    for remark in &mut remarks {
        let is_story = matches!(remark.kind, Favour | Scene | Rumour | Whimsy | Reaction | Other | Tell(_));
        if remark.leans && is_story && last.is_some_and(SmallTalk::tells) {
            (remark.kind, remark.chance, remark.is_fact) = (Tell(Matter::Person), 1.0, true);
        } else if follows_fact && remark.is_personal && !remark.is_fact && matches!(remark.kind, Other | Tell(_)) {
            (remark.kind, remark.is_fact) = (Tell(remark.matter), true);
        } else if matches!(remark.kind, Tell(_)) && !remark.is_fact {
            remark.kind = Other;
        }
        // What goes on from a trouble is more of it, and no fact to bring up lightly.
        if follows_fact && last == Some(Mishap) && matches!(remark.kind, Tell(_)) {
            remark.kind = Mishap;
        }
        (last, follows_fact) = (Some(remark.kind), remark.is_fact);
    }
    remarks
}

impl Dialogue {
    /// All that is told is remembered, though only what most calls for it is answered.
    pub(in crate::dialogue) fn converse(&mut self, remarks: &[Remark], in_passing: bool, reply: &mut Reply) {
        let is_heeded = |it: &&Remark| match claim(it.kind) {
            _ if !in_passing => true,
            Claim::Grief => true,
            Claim::Gesture | Claim::Courtesy => false,
            _ if it.kind == SmallTalk::Tell(Matter::Other) && it.value.is_none() => false,
            _ => it.chance >= SURE_IN_PASSING && (it.kind.is_weighty() || !reply.has_answered_question),
        };
        let is_acted = |it: &Remark| it.is_acted || it.kind.is_make_believe() && it.chance >= SURE_IN_PASSING;
        if remarks.iter().any(is_acted) {
            self.conversation.acted_at = Some(self.conversation.line);
        }
        let remarks = with_sequels(remarks, self.focus.talk);
        remarks.iter().filter(|it| it.kind.tells() && it.is_fact).for_each(|it| self.learn(it));
        let remarks: Vec<&Remark> = remarks.iter().filter(is_heeded).collect();
        let is_upsetting = |kind| kind == SmallTalk::Frustration || claim(kind) == Claim::Grief;
        self.sitting.rapport.user_is_upset |= remarks.iter().any(|it| is_upsetting(it.kind));

        let is_silent = in_passing && self.settings.verbosity == Verbosity::Silent;
        for remark in answered(&remarks, MOST_ANSWERED) {
            if remark.kind == SmallTalk::Wager {
                let terms: Vec<&Remark> = remarks.iter().copied().filter(|it| it.kind == SmallTalk::Wager).collect();
                reply.say(self.take_wager(&terms));
            } else if !is_silent || claim(remark.kind) >= Claim::Question {
                self.answer_remark(remark, reply);
            }
            self.conversation.talk =
                self.conversation.talk.filter(|&it| claim(it) > claim(remark.kind)).or(Some(remark.kind));
        }
        // After a move, "why?" is about the move.
        self.conversation.talk.take_if(|kind| in_passing && !kind.tells());
    }

    fn answer_remark(&mut self, remark: &Remark, reply: &mut Reply) {
        if remark.kind == SmallTalk::Slip && self.game().last_ply_by(self.seat()).is_some() {
            self.pending = Some(Pending::Undo);
            reply.say(Notice::OfferUndo);
        } else if remark.kind == SmallTalk::WagerAsk {
            reply.say(self.wager_news());
        } else if !self.answer_from_memory(remark, reply) {
            let is_of_a_grief = remark.kind.tells() && self.conversation.fact().is_some_and(|it| it.tone == Tone::Sad);
            let follows_grief = is_of_a_grief || self.focus.talk.is_some_and(|it| claim(it) == Claim::Grief);
            let mut heard = Box::new(remark.clone());
            if remark.kind == SmallTalk::SadNews && remark.leans {
                heard.subject = self.conversation.fact().and_then(|it| it.subject.clone());
                heard.owner = Some(crate::language::Owner::User);
            }
            let (kind, mood, upshot) = (remark.kind, self.mood(), self.upshot());
            reply.say(Statement::Company(Company::SmallTalk { kind, heard, mood, upshot, follows_grief }));
            if kind == SmallTalk::Continue && self.sitting.side.is_some() && !self.sitting.is_over() {
                self.say_turn(reply);
            }
        }
    }
}
