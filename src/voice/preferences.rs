//! Wording levels, settings and what is remembered of the user.

use super::{
    Speaker, Speech,
    naming::counted,
    play::{level_name, time_in_words},
    slots,
};
use crate::{
    dialogue::{Preference, Verbosity},
    engine::Level,
};

impl Speaker<'_> {
    pub(super) fn preference(&mut self, preference: &Preference) {
        match preference {
            Preference::LevelSet(level) => self.about_level("level.set", *level),
            Preference::LevelIs(level) => {
                self.about_level("level.is", *level);
                self.levels_on_offer();
            }
            Preference::LevelAtLimit(level) => self.about_level("level.at_limit", *level),
            Preference::LowestLevel(level) => self.about_level("level.lowest", *level),
            Preference::LevelOutOfRange => self.levels_on_offer(),
            Preference::LevelMeaning { asked, playing } => self.level_meaning(*asked, *playing),
            Preference::Pieces(style) => self.piece_style_chosen(*style),
            Preference::Matching(level) => self.about_level("level.matching", *level),
            Preference::Rating { estimate, games } => {
                self.say("rating.is", slots![rating = estimate.to_string(), games = counted(*games, "game")]);
            }
            Preference::NoRatingYet => self.say("rating.unknown", &[]),
            Preference::Verbosity(verbosity) => self.say(&format!("talk.{}", verbosity_name(*verbosity)), &[]),
            Preference::Switched(setting, on) => {
                self.say(&format!("setting.{setting}.{}", if *on { "on" } else { "off" }), &[])
            }
            Preference::ClockSet(control) => {
                let key = if control.increment.is_zero() { "clock.set" } else { "clock.set_increment" };
                self.say(key, slots![time = time_in_words(control.base), increment = time_in_words(control.increment)]);
            }
            Preference::BadClock => self.say("clock.bad", &[]),
            Preference::NoClock => self.say("clock.none", &[]),
            Preference::NameSet => self.say("name.set", &[]),
            Preference::NameIs => self.say("name.is", &[]),
            Preference::NoName => self.say("name.unknown", &[]),
            Preference::ConfirmForget => self.say("forget.confirm", &[]),
            Preference::Forgotten => self.say("forget.done", &[]),
            Preference::ForgottenForThisRun => self.say("forget.this_run", &[]),
            Preference::ForgottenExcept(causes) => self.say("forget.partly", slots![cause = causes.join("; ")]),
            Preference::Summary(level) => self.summary(*level),
            Preference::Personas(personas) => {
                self.say("persona.list", &[]);
                for (name, tagline) in personas {
                    self.new_line();
                    self.sentence(if tagline.is_empty() { format!("{name}.") } else { format!("{name}, {tagline}.") });
                }
                self.new_line();
                self.say("persona.choose", &[]);
            }
            Preference::PersonaChanged(level) => self.about_level("persona.changed", *level),
        }
    }

    fn about_level(&mut self, key: &str, level: Level) {
        self.say(key, slots![level = level_name(level)]);
    }

    fn levels_on_offer(&mut self) {
        let names = Speech::list(Level::NAMES.map(Speech::from), "or");
        let (lowest, highest) = (Level::RATINGS.start().to_string(), Level::RATINGS.end().to_string());
        self.say("level.on_offer", slots![names = names, lowest = lowest, highest = highest]);
    }

    fn summary(&mut self, level: Level) {
        let settings = self.scene.settings;
        let switches = [
            (settings.coach, "coach mode"),
            (settings.letters, "letters for pieces"),
            (settings.blindfold, "blindfold"),
            (settings.screen_reader, "screen reader"),
            (settings.phonetic, "phonetic files"),
            (settings.colours, "pieces by colour"),
            (settings.guide, "the guide"),
            (settings.moves_in_words(), "moves in words"),
            (settings.from_squares, "starting squares"),
            (settings.echo, "saying your move back"),
            (settings.confirm_moves, "confirming moves"),
            (settings.announces_attacks(), "attack alerts"),
            (settings.teasing, "teasing"),
            (settings.think_longer, "longer thinking"),
            (settings.pace, "human pace"),
            (settings.match_level, "matching your level"),
        ];
        let [on, off] = [true, false].map(|state| {
            let names = Speech::list(switches.iter().filter(|it| it.0 == state).map(|it| it.1.into()), "and");
            if names.is_empty() { "nothing".into() } else { names }
        });
        self.say(
            "setting.summary",
            slots![level = level_name(level), talk = verbosity_name(settings.verbosity), on = on, off = off],
        );
        self.new_line();
        self.say("help.settings", &[]);
    }
}

fn verbosity_name(verbosity: Verbosity) -> &'static str {
    match verbosity {
        Verbosity::Silent => "silent",
        Verbosity::Brief => "brief",
        Verbosity::Normal => "normal",
        Verbosity::Full => "full",
    }
}
