//! What is said about the clock: a time control, a pause, and its end.

use std::{sync::LazyLock, time::Duration};

use regex::Regex;

use super::{SettingChange, TimeControl, numbers};

const MINUTE: f64 = 60.0;
const HOUR: f64 = 3600.0;
/// A bare number this large is a rating, not a count of minutes.
const LEAST_RATING: f64 = 400.0;

/// A number, which may be `1.5`, `1,5` or `1:30`, a word, or a sign. A square such as `e4` stays one word.
static PIECES: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"[0-9]*[.,:]?[0-9]+|[a-z][a-z0-9]*|[+|½]").expect("the tests use this pattern"));

/// One amount of time, as it was said.
#[derive(Clone, Copy)]
struct Amount {
    count: f64,
    /// In seconds, if a unit was given.
    unit: Option<f64>,
    is_increment: bool,
    /// It follows another amount, as the seconds of "1 minute and 30 seconds" do.
    adjoins: bool,
}

impl Amount {
    fn seconds(self, usual_unit: f64) -> f64 {
        self.count * self.unit.unwrap_or(usual_unit)
    }
}

/// The time control in a line that asks for a clock. Without a figure it is the usual one for bullet, blitz or rapid.
pub fn read(line: &str) -> TimeControl {
    let line = line.to_lowercase();
    let words = words(&line);
    let (increments, amounts): (Vec<_>, Vec<_>) = amounts(&words).into_iter().partition(|it| it.is_increment);
    let mut increment = increments.first().map(|it| it.seconds(1.0));
    let base = match &amounts[amounts.iter().position(|it| it.unit.is_some()).unwrap_or(0)..] {
        [] if words.contains(&"bullet") => MINUTE,
        [] if words.contains(&"blitz") => 5.0 * MINUTE,
        [] => 10.0 * MINUTE,
        [first @ Amount { unit: Some(unit), .. }, rest, ..] if rest.adjoins && rest.unit < Some(*unit) => {
            first.seconds(MINUTE) + rest.seconds(unit / 60.0)
        }
        [first, rest @ ..] => {
            increment = increment.or(rest.first().filter(|it| it.adjoins).map(|it| it.seconds(1.0)));
            first.seconds(MINUTE)
        }
    };
    // Too long a time is for the dialogue to refuse.
    let duration = |seconds: f64| Duration::try_from_secs_f64(seconds.round()).unwrap_or(Duration::MAX);
    TimeControl { base: duration(base), increment: duration(increment.unwrap_or(0.0)) }
}

/// A line that is a time control and nothing more: "five minutes each", "1 hour plus 30 seconds".
pub fn alone(line: &str) -> Option<TimeControl> {
    const SHARING: [&str; 5] = ["each", "apiece", "side", "plus", "increment"];
    const JOINING: [&str; 8] = ["a", "an", "and", "half", "per", "with", "move", "please"];
    let lowered = line.to_lowercase();
    let words = words(&lowered);
    let is_part =
        |word: &&str| number(word).or(unit(word)).is_some() || SHARING.contains(word) || JOINING.contains(word);
    let has_length = amounts(&words).first().is_some_and(|it| it.unit.is_some() && !it.is_increment);
    let is_shared = words.iter().any(|word| SHARING.contains(word));
    (has_length && is_shared && words.iter().all(is_part) && !line.contains('?')).then(|| read(line))
}

/// A line that says nothing but to stop or restart the clock. While it `is_paused`, a bare "go on" is enough.
pub fn pause_or_resume(line: &str, is_paused: bool) -> Option<SettingChange> {
    const IDLE: &str = "the my our your both please can could would will you we i let lets s us ok okay now then for a \
        moment minute second sec bit while just again with right alright so yes";
    let line = line.to_lowercase();
    let mut words = words(&line);
    let is_clock = |word: &str| matches!(word, "clock" | "clocks" | "timer" | "timers" | "time");
    let names_clock = words.iter().any(|word| is_clock(word));
    words.retain(|word| !is_clock(word) && *word != "game" && !IDLE.split(' ').any(|idle| idle == *word));
    match words[..] {
        ["pause"] => Some(SettingChange::PauseClock),
        ["stop" | "freeze" | "hold" | "halt" | "suspend"] | ["put", "on", "hold" | "pause"] if names_clock => {
            Some(SettingChange::PauseClock)
        }
        ["unpause"] => Some(SettingChange::ResumeClock),
        ["resume" | "continue" | "unfreeze"] if names_clock || is_paused => Some(SettingChange::ResumeClock),
        ["start" | "restart" | "run"] if names_clock && is_paused => Some(SettingChange::ResumeClock),
        ["go" | "carry" | "play", "on"] | ["go" | "ready"] | ["m" | "am" | "im", "back" | "ready"] if is_paused => {
            Some(SettingChange::ResumeClock)
        }
        _ => None,
    }
}

fn words(line: &str) -> Vec<&str> {
    PIECES.find_iter(line).map(|piece| piece.as_str()).collect()
}

fn amounts(words: &[&str]) -> Vec<Amount> {
    let (mut found, mut at, mut last_end) = (Vec::<Amount>::new(), 0, None);
    while at < words.len() {
        let is_time = |&(count, unit, _): &(f64, Option<f64>, _)| unit.is_some() || count < LEAST_RATING;
        let Some((count, unit, rest)) = amount(&words[at..]).filter(is_time) else {
            at += 1;
            continue;
        };
        let between = &words[last_end.unwrap_or(0)..at];
        let is_increment = match (between, rest) {
            ([.., "+" | "|" | "plus" | "with"], _) if !found.is_empty() => true,
            ([.., word] | [.., word, "of"], _) if names_increment(word) && found.iter().all(|it| !it.is_increment) => {
                true
            }
            (_, ["a" | "per" | "each" | "every", "move" | "turn", ..]) => true,
            // In "5 minutes, increment 3" the word belongs to the number after it.
            (_, [word, "of", after @ ..] | [word, after @ ..]) if names_increment(word) => amount(after).is_none(),
            (_, ["of", word, ..]) => names_increment(word),
            _ => false,
        };
        found.push(Amount {
            count,
            unit,
            is_increment,
            adjoins: last_end.is_some() && matches!(between, [] | ["and"]),
        });
        at = words.len() - rest.len();
        last_end = Some(at);
    }
    found
}

fn names_increment(word: &str) -> bool {
    matches!(word, "increment" | "increments" | "inc" | "bonus" | "added" | "extra" | "delay")
}

/// The count and unit that the words begin with, and the words after them.
fn amount<'a>(words: &'a [&'a str]) -> Option<(f64, Option<f64>, &'a [&'a str])> {
    if let Some((minutes, seconds)) = words.first()?.split_once(':').filter(|(minutes, _)| !minutes.is_empty()) {
        let rest = if words.get(1).is_some_and(|word| unit(word).is_some()) { &words[2..] } else { &words[1..] };
        return Some((number(minutes)? * MINUTE + number(seconds)?, Some(1.0), rest));
    }
    let (count, rest) = match words {
        ["half" | "½", "a" | "an", rest @ ..] | ["a", "half", rest @ ..] | ["half" | "½", rest @ ..] => (0.5, rest),
        ["a", "quarter", "of", "an", rest @ ..] | ["quarter", "of", "an", rest @ ..] => (0.25, rest),
        // "A second" is as likely to be "wait a second".
        ["a" | "an", next, ..] if unit(next) >= Some(MINUTE) => (1.0, &words[1..]),
        [tens, ones, rest @ ..]
            if let (Some(tens @ 20..), Some(ones @ 1..10)) = (number_word(tens), number_word(ones)) =>
        {
            (f64::from(tens + ones), rest)
        }
        [whole, "point", tenths, rest @ ..] => (number(whole)? + number(tenths)? / 10.0, rest),
        [word, rest @ ..] => (number(word)?, rest),
        [] => return None,
    };
    let (count, rest) = and_a_half(count, rest);
    let unit = rest.first().and_then(|word| unit(word));
    let (count, rest) = and_a_half(count, &rest[usize::from(unit.is_some())..]);
    Some((count, unit, rest))
}

fn and_a_half<'a>(count: f64, words: &'a [&'a str]) -> (f64, &'a [&'a str]) {
    match words {
        ["and", "a", "half", rest @ ..] | ["½", rest @ ..] => (count + 0.5, rest),
        _ => (count, words),
    }
}

fn number(word: &str) -> Option<f64> {
    let is_figures = word.ends_with(|symbol: char| symbol.is_ascii_digit()) && !word.starts_with(char::is_alphabetic);
    if is_figures {
        word.trim_start_matches([',', ':']).replace(',', ".").parse().ok()
    } else {
        number_word(word).map(f64::from)
    }
}

/// "Second" is a unit here, and no ordinal.
fn number_word(word: &str) -> Option<u32> {
    numbers::named(word).filter(|_| unit(word).is_none() && word.starts_with(char::is_alphabetic))
}

fn unit(word: &str) -> Option<f64> {
    match word {
        "s" | "sec" | "secs" | "second" | "seconds" => Some(1.0),
        "m" | "min" | "mins" | "minute" | "minutes" => Some(MINUTE),
        "h" | "hr" | "hrs" | "hour" | "hours" => Some(HOUR),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_is_read_however_it_is_put() {
        for (line, base, increment) in [
            ("1.5 minutes each", 90, 0),
            ("1,5 min", 90, 0),
            ("1:30 each", 90, 0),
            ("a minute and a half", 90, 0),
            ("one and a half minutes each", 90, 0),
            ("1 minute and 30 seconds", 90, 0),
            ("ninety seconds", 90, 0),
            ("half an hour each", 1800, 0),
            ("1 hour 30", 5400, 0),
            ("twenty-five minutes", 1500, 0),
            ("0.5+1", 30, 1),
            ("let's play 3+2 blitz", 180, 2),
            ("clock 15 10", 900, 10),
            ("30 seconds plus 2", 30, 2),
            ("10min with a 5 second increment", 600, 5),
            ("5 minutes, increment 3", 300, 3),
            ("2 minutes and 12 seconds a move", 120, 12),
            ("1 hour + 30 seconds", 3600, 30),
            ("e4, and play like a 1500 with 5 minutes each", 300, 0),
            ("blitz", 300, 0),
        ] {
            let control = read(line);
            assert_eq!((control.base.as_secs(), control.increment.as_secs()), (base, increment), "{line}");
        }
        assert_eq!(read(&format!("{} hours", "9".repeat(400))).base, Duration::MAX);
    }

    #[test]
    fn go_on_is_about_the_clock_only_while_it_is_paused() {
        for line in ["Pause the clock.", "can you stop the clocks for a moment?", "pause"] {
            assert_eq!(pause_or_resume(line, false), Some(SettingChange::PauseClock), "{line}");
        }
        for line in ["go on", "ok, let's continue", "resume", "I'm back"] {
            let read = [true, false].map(|is_paused| pause_or_resume(line, is_paused));
            assert_eq!(read, [Some(SettingChange::ResumeClock), None], "{line}");
        }
        for line in ["don't pause the clock", "stop", "how do I pause the clock?", "ok"] {
            assert_eq!(pause_or_resume(line, true), None, "{line}");
        }
    }
}
