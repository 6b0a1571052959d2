//! The place that some words name: "move 9", "three moves ago", "when I castled", "there".

use super::{Anchor, Event, Timing};
use crate::{
    chess::Color,
    language::{Mention, cues::Cue, meaning::Meaning::*, numbers},
};

pub fn read(mention: Mention, timing: Timing, seat: Color) -> Anchor {
    let says = |cue: Cue| cue.is_in(mention.tokens());
    let (by, is_event) = (mention.owner(seat), mention.tells_of_a_move());
    let number = numbers::first(mention.tokens()).filter(|_| !says(Cue::ThatOne));
    let event = match number {
        _ if says(Cue::Worst) && !mention.is_exact() && number.is_none() => Event::Worst { by },
        _ if is_event => Event::Described(mention),
        _ if says(Cue::Live) => return Anchor::Live,
        _ if says(Cue::Penultimate) => Event::Ago { moves: 2, by },
        Some(moves) if says(Cue::Ago) || mention.has(|it| it == Last) => Event::Ago { moves, by },
        Some(number) => Event::Numbered { number, by },
        None if says(Cue::Ago) || says(Cue::Latest) => Event::Ago { moves: 1, by },
        None if says(Cue::Outset) => {
            return Anchor::Past(Timing::Before, Event::Numbered { number: 1, by: Some(Color::White) });
        }
        None if timing == Timing::Before => Event::Described(Mention::that()),
        None => return Anchor::Pointed,
    };
    Anchor::Past(timing, event)
}
