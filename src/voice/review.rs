//! A review in words.

mod annotation;
mod retry;

use super::naming::number;
use super::{Graph, GraphPoint, Part, Speaker, Speech, Tense, slots};
use crate::chess::Color;
use crate::insight::{Habit, Phase, Review, ReviewedMove, Standing, Verdict};

const ERRORS: [(Verdict, &str); 3] =
    [(Verdict::Blunder, "blunders"), (Verdict::Mistake, "mistakes"), (Verdict::Inaccuracy, "inaccuracies")];

impl Speaker<'_> {
    /// Accuracy, the graph, the moments that decided the game, and the habit behind them.
    pub fn review(&mut self, review: &Review) {
        if review.moves.is_empty() {
            return self.say("review.nothing_played", &[]);
        }
        let seat = self.scene.seat;
        self.accuracies(review);
        let moments = review.moments(seat);
        self.new_paragraph();
        if self.scene.settings.screen_reader {
            self.course(review);
        } else {
            self.sentence(Part::Graph(graph(review, &moments)));
        }
        for moment in review.told(seat) {
            self.new_paragraph();
            self.deciding_moment(moment);
        }
        self.habits(review);
    }

    fn accuracies(&mut self, review: &Review) {
        let first = self.scene.seat.unwrap_or(Color::White);
        for color in [first, !first] {
            self.accuracy(review, color);
        }
    }

    /// One moment of a review that is being walked.
    fn step(&mut self, moment: &ReviewedMove, index: usize, of: usize) {
        self.new_line();
        self.say("review.step", slots![number = (index + 1).to_string(), count = of.to_string()]);
        self.deciding_moment(moment);
        if index == 0 || index + 1 == of {
            self.say(if index + 1 == of { "review.step.last" } else { "review.step.how" }, &[]);
        }
    }

    fn habits(&mut self, review: &Review) {
        let seat = self.scene.seat;
        if review.told(seat).is_empty() {
            self.new_paragraph();
            self.say("review.no_moments", &[]);
        }
        let students = Color::ALL.into_iter().filter(|&color| seat.is_none_or(|seat| seat == color));
        for (color, habit) in students.filter_map(|color| Some((color, review.habit(color)?))) {
            self.new_paragraph();
            self.habit(color, &habit);
        }
    }

    /// The verdict on one move of a review, and if it is an error, why and what was better.
    pub fn reviewed_move(&mut self, reviewed: &ReviewedMove) {
        let key = format!("verdict.{}", reviewed.grade.verdict.name());
        self.say(&key, slots![move = self.mv(&reviewed.before, reviewed.mv), is = "was"]);
        self.reasons(reviewed);
    }

    fn reasons(&mut self, reviewed: &ReviewedMove) {
        if let Some(fault) = &reviewed.fault {
            self.fault(fault, Tense::Past);
        }
    }

    pub(super) fn new_paragraph(&mut self) {
        if !self.spoken.speech.is_empty() {
            self.new_line();
            self.spoken.speech.push(Part::Break);
        }
    }

    fn accuracy(&mut self, review: &Review, color: Color) {
        let Some(accuracy) = review.accuracy(color) else { return };
        let counted = |(verdict, plural): (Verdict, &str)| match review.count(color, verdict) {
            0 => None,
            1 => Some(format!("one {}", verdict.name()).into()),
            count => Some(format!("{} {plural}", number(count as u32)).into()),
        };
        let errors = Speech::list(ERRORS.into_iter().filter_map(counted), "and");
        let key = if errors.is_empty() { "review.flawless" } else { "review.accuracy" };
        self.new_line();
        self.say(key, slots![whose = self.whose(color), accuracy = percent(accuracy), errors = errors]);
    }

    /// The graph as sentences.
    fn course(&mut self, review: &Review) {
        for Phase { first_ply, standing } in review.course() {
            let (name, leader) = match standing {
                Standing::Level => ("level", Color::White),
                Standing::Better(leader) => ("better", leader),
                Standing::Winning(leader) => ("winning", leader),
            };
            let from = review.moves[first_ply].before.fullmove_number().to_string();
            self.say(&format!("review.course.{name}"), slots![number = from, leader = self.who(leader)]);
        }
    }

    fn deciding_moment(&mut self, moment: &ReviewedMove) {
        let mover = moment.mover();
        let name = if moment.grade.is_lapse() { "lapse" } else { moment.grade.verdict.name() };
        self.say(
            &format!("review.moment.{name}"),
            slots![
                number = moment.before.fullmove_number().to_string(),
                whose = self.whose(mover),
                move = self.mv(&moment.before, moment.mv),
                from = percent(moment.chance_at_best()),
                to = percent(moment.chance(mover)),
            ],
        );
        self.reasons(moment);
    }

    pub(super) fn habit(&mut self, color: Color, habit: &Habit) {
        let (name, _) = habit.weakness.name_and_topic();
        let numbers = habit.instances.iter().map(|error| error.before.fullmove_number().to_string().into());
        let (key, times) = match habit.instances.len() {
            1 => ("review.slip", "once".to_owned()),
            2 => ("review.habit", "twice".to_owned()),
            count => ("review.habit", format!("{} times", number(count as u32))),
        };
        let did = self.phrase(&format!("review.did.{name}"), &[]);
        self.say(key, slots![times = times, who = self.who(color), did = did, numbers = Speech::list(numbers, "and")]);
        self.say(&format!("review.advice.{name}"), &[]);
    }
}

fn graph(review: &Review, moments: &[&ReviewedMove]) -> Graph {
    let point = |reviewed: &ReviewedMove| GraphPoint {
        chance: reviewed.chance(Color::White),
        move_number: reviewed.before.fullmove_number(),
        marked: moments.iter().any(|moment| moment.ply == reviewed.ply),
    };
    Graph { points: review.moves.iter().map(point).collect() }
}

pub(super) fn percent(value: f64) -> String {
    format!("{value:.0}%")
}
