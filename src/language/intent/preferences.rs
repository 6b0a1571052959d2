//! The details of changes to the level and the settings.

use super::Utterance;
use crate::{
    engine::Level,
    language::{LevelChange, Request, SettingChange, classifier::Label, cues::Cue, meaning::Meaning, time_control},
};

/// Those with the most particular phrases first: "very easy" is not `easy`.
const LEVELS: [(Cue, Level); 6] = [
    (Cue::Max, Level::MAX),
    (Cue::Newbie, Level::NEWBIE),
    (Cue::Master, Level::MASTER),
    (Cue::Hard, Level::HARD),
    (Cue::Normal, Level::NORMAL),
    (Cue::Easy, Level::EASY),
];

pub fn read(label: Label, utterance: &Utterance) -> Option<Request> {
    match label.intent {
        "set_level" => level(label.kind, utterance).map(Request::SetLevel),
        "setting" => Some(Request::Setting(setting(label.kind, utterance).unwrap_or(SettingChange::Ask))),
        _ => None,
    }
}

fn level(kind: &str, utterance: &Utterance) -> Option<LevelChange> {
    let rating = numbers(utterance).into_iter().find(|&number| number >= 100).map(|number| {
        let rating = u16::try_from(number).ok().filter(|it| Level::RATINGS.contains(it));
        rating.map_or(LevelChange::OutOfRange, |it| LevelChange::To(Level::from_rating(it)))
    });
    let named = LEVELS.into_iter().find(|&(cue, _)| utterance.says(cue)).map(|(_, level)| LevelChange::To(level));
    let numbered = || Level::NAMED.get((utterance.number()? as usize).checked_sub(1)?).copied().map(LevelChange::To);
    Some(match kind {
        "set" => rating.or(named).or_else(numbered).unwrap_or(LevelChange::Ask),
        "easier" => rating.unwrap_or(LevelChange::Easier),
        "harder" => rating.or(named.filter(|&it| it == LevelChange::To(Level::MAX))).unwrap_or(LevelChange::Harder),
        "match" => rating.unwrap_or(LevelChange::MatchMine),
        "ask" => LevelChange::Ask,
        "mine" => LevelChange::AskMyRating,
        _ => return None,
    })
}

fn setting(kind: &str, utterance: &Utterance) -> Option<SettingChange> {
    let is_on = !utterance.says(Cue::Off);
    Some(match kind {
        "quiet" if utterance.says(Cue::Silence) => SettingChange::JustPlay,
        "quiet" => SettingChange::TalkLess,
        "talkative" => SettingChange::TalkMore,
        "letters" => SettingChange::Letters(true),
        "symbols" => SettingChange::Letters(false),
        "pause_clock" => SettingChange::PauseClock,
        "resume_clock" => SettingChange::ResumeClock,
        "clock" if utterance.text.to_lowercase().contains("unpause") => SettingChange::ResumeClock,
        "clock" if utterance.text.to_lowercase().contains("pause") => SettingChange::PauseClock,
        "clock" if !is_on => SettingChange::Clock(None),
        "clock" => SettingChange::Clock(Some(time_control::read(&utterance.text))),
        "coach" => SettingChange::Coach(is_on),
        "blindfold" => SettingChange::Blindfold(utterance.says(Cue::Hide) || is_on && !utterance.says(Cue::Show)),
        "screen_reader" => SettingChange::ScreenReader(!utterance.says_word(&["off", "disable", "stop"])),
        "phonetic" => SettingChange::Phonetic(is_on),
        "teasing" => SettingChange::Teasing(is_on),
        "thinking" => {
            SettingChange::ThinkLonger(!utterance.says_word(&["faster", "quicker", "less", "quickly", "hurry", "up"]))
        }
        "name" => SettingChange::Name(name(utterance)?),
        "my_name" => SettingChange::AskName,
        "forget" => SettingChange::Forget,
        _ => return None,
    })
}

fn numbers(utterance: &Utterance) -> Vec<u32> {
    let words =
        [("nine", 9), ("ten", 10), ("twelve", 12), ("fifteen", 15), ("twenty", 20), ("thirty", 30), ("sixty", 60)];
    let mut numbers: Vec<u32> = Vec::new();
    for token in utterance.tokens {
        match (token.meaning, token.text.as_str(), numbers.last_mut()) {
            (Meaning::Number(number), ..) => numbers.push(number),
            (_, "hundred", Some(last)) => *last = last.saturating_mul(100),
            (_, "thousand", Some(last)) => *last = last.saturating_mul(1000),
            (_, text, _) => numbers.extend(words.iter().find(|(word, _)| *word == text).map(|&(_, number)| number)),
        }
    }
    numbers
}

/// The words after "call me" or "my name is", as typed.
fn name(utterance: &Utterance) -> Option<String> {
    let typed: Vec<&str> = utterance.text.split_whitespace().collect();
    let lowered: Vec<String> = typed.iter().map(|word| word.to_lowercase()).collect();
    let words: Vec<&str> = lowered.iter().map(String::as_str).collect();
    let start = (0..words.len()).rev().find_map(|at| Some(at + Cue::Naming.length_at_start(&words[at..])?))?;
    let mut name = Vec::new();
    for word in typed[start..].iter().take(3).take_while(|word| !["and", "please", "from", "by"].contains(word)) {
        name.push(word.trim_end_matches(['.', ',', '!', '?']));
        if word.ends_with(['.', ',', '!', '?']) {
            break;
        }
    }
    (!name.is_empty()).then(|| name.join(" "))
}
