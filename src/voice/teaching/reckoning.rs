//! Words the answers that are worked out: a rule tried on a board, a square, a time control, and what pieces are worth.

use std::cmp::Ordering;

use crate::{
    chess::{Role, Square},
    knowledge::{Army, Deed, Direction, Topic, Trial, Valuation},
    voice::{Speaker, Speech, naming::counted, slots},
};

impl Speaker<'_> {
    pub(super) fn trial(&mut self, trial: Trial) {
        let way = |direction| match direction {
            Direction::Backwards => "backwards",
            Direction::Sideways => "sideways",
            Direction::Diagonally => "diagonally",
            Direction::Straight => "in a straight line",
        };
        let deed = match trial.deed {
            Deed::Capture { victim: Some(Role::King), .. } => return self.say("trial.king", &[]),
            Deed::Capture { victim: Some(victim), .. } => format!("capture a {victim}"),
            Deed::Capture { direction: Some(direction), .. } => format!("capture {}", way(direction)),
            Deed::Capture { .. } => "capture".to_owned(),
            Deed::Move(direction) => format!("move {}", way(direction)),
            Deed::Jump => "jump over other pieces".to_owned(),
        };
        let key = match (trial.succeeds(), trial.role, trial.deed) {
            (true, Role::King, Deed::Capture { .. }) => "trial.king_can",
            (true, ..) => "trial.can",
            (false, ..) => "trial.cannot",
        };
        self.say(key, slots![role = trial.role.name(), deed = deed]);
        Topic::find(trial.role.name()).into_iter().for_each(|topic| self.sentence(topic.introduction().say.as_str()));
    }

    pub(super) fn square_lesson(&mut self, square: Square) {
        let (file, rank) = (square.file_letter().to_string(), square.rank_digit().to_string());
        let shade = if square.is_light() { "light" } else { "dark" };
        self.mark(square.bitboard());
        self.say("reckon.square", slots![square = self.square(square), file = file, rank = rank, shade = shade]);
    }

    pub(super) fn time_control_lesson(&mut self, minutes: u32, increment: u32) {
        let key = if increment == 0 { "reckon.time" } else { "reckon.time_and_increment" };
        let written = format!("{minutes}+{increment}");
        let (minutes, seconds) = (counted(minutes, "minute"), counted(increment, "second"));
        self.say(key, slots![written = written, minutes = minutes, seconds = seconds]);
    }

    pub(super) fn valuation(&mut self, Valuation { army, against }: &Valuation) {
        let Some(other) = against else {
            let key = if army.value() == 1 { "reckon.pawn" } else { "reckon.value" };
            return self.say(key, slots![army = named(army), value = army.value().to_string()]);
        };
        let (dearer, cheaper) = if army.value() < other.value() { (other, army) } else { (army, other) };
        let key = match army.value().cmp(&other.value()) {
            Ordering::Equal => "reckon.equal",
            _ => "reckon.unequal",
        };
        let (high, low) = (dearer.value().to_string(), cheaper.value().to_string());
        let is = if matches!(dearer.0[..], [(1, _)]) { "is" } else { "are" };
        self.say(key, slots![dearer = named(dearer), cheaper = named(cheaper), high = high, low = low, is = is]);
    }
}

/// "two rooks and a pawn".
fn named(army: &Army) -> Speech {
    Speech::list(army.0.iter().map(|&(count, role)| counted(count, role.name()).into()), "and")
}
