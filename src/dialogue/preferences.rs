//! Changing the level and the settings, and what the bot knows of the user.

use super::{Dialogue, Effect, Pending, Profile, Reply, Scorecard, Settings, Verbosity, scorecard::Rating};
use crate::{
    engine::Level,
    language::{LevelChange, Matter, PieceStyle, SettingChange, TimeControl, rating_in},
};

const LONGEST_NAME: usize = 60;

#[derive(Clone, Debug, PartialEq)]
pub enum Preference {
    LevelSet(Level),
    LevelIs(Level),
    /// There is nothing harder.
    LevelAtLimit(Level),
    /// An easier game was asked for, and this is the easiest.
    LowestLevel(Level),
    LevelOutOfRange,
    LevelMeaning {
        asked: Level,
        playing: Level,
    },
    Pieces(PieceStyle),
    Matching(Level),
    Rating {
        estimate: u16,
        games: u32,
    },
    NoRatingYet,
    Verbosity(Verbosity),
    /// A setting, by its key in the phrasebook, is now on or off.
    Switched(&'static str, bool),
    ClockSet(TimeControl),
    BadClock,
    NoClock,
    NameSet,
    NameIs,
    NoName,
    ConfirmForget,
    Forgotten,
    /// No file is written in this run, so none was erased.
    ForgottenForThisRun,
    /// Why each file that still remembers could not be erased.
    ForgottenExcept(Vec<String>),
    Summary(Level),
    /// Each opponent's name and a few words on it.
    Personas(Vec<(String, String)>),
    /// The new opponent takes over at this level.
    PersonaChanged(Level),
}

/// A name as it may be shown and stored; `None` if nothing is left of it.
pub fn clean_name(name: &str) -> Option<String> {
    let name: String = name.trim().chars().filter(|c| !c.is_control()).take(LONGEST_NAME).collect();
    (!name.is_empty()).then_some(name)
}

impl Dialogue {
    pub(super) fn change_level(&mut self, change: LevelChange, reply: &mut Reply) {
        let now = self.sitting.level;
        let level = match change {
            LevelChange::To(level) => level,
            LevelChange::Easier => now.easier(),
            LevelChange::Harder => now.harder(),
            LevelChange::OutOfRange => return reply.say(Preference::LevelOutOfRange),
            LevelChange::Ask => return reply.say(Preference::LevelIs(now)),
            LevelChange::Meaning(asked) => {
                return reply.say(Preference::LevelMeaning { asked: asked.unwrap_or(now), playing: now });
            }
            LevelChange::AskMyRating => {
                self.recall_rating(reply);
                return reply.say(self.rating_news());
            }
            LevelChange::MatchMine => {
                self.settings.match_level = true;
                if self.scorecard.rating.is_none() && self.told_level().is_some() {
                    self.recall_rating(reply);
                } else {
                    reply.say(self.rating_news());
                }
                let level = self.matching_level().unwrap_or(now);
                self.set_level(level);
                return reply.say(Preference::Matching(level));
            }
        };
        self.settings.match_level = false;
        self.settings.level = Some(level);
        self.set_level(level);
        reply.say(match change {
            LevelChange::Easier if level.easier() == level => Preference::LowestLevel(level),
            LevelChange::Harder if level == now => Preference::LevelAtLimit(level),
            _ => Preference::LevelSet(level),
        });
    }

    /// The user's own word for their rating stands until a game has been rated.
    fn matching_level(&self) -> Option<Level> {
        self.scorecard.matching_level().or_else(|| self.told_level())
    }

    fn told_level(&self) -> Option<Level> {
        let fact = self.profile.facts.iter().find(|it| it.matter == Matter::Rating)?;
        rating_in(fact.value.as_deref().unwrap_or(&fact.said)).map(Level::from_rating)
    }

    fn set_level(&mut self, level: Level) {
        self.sitting.assisted |=
            level != self.sitting.level && self.sitting.is_under_way() && self.game().moves().len() > 4;
        self.sitting.level = level;
    }

    fn rating_news(&self) -> Preference {
        self.scorecard
            .rating
            .map_or(Preference::NoRatingYet, |Rating { estimate, games }| Preference::Rating { estimate, games })
    }

    /// At the start of a game, and never in silence.
    pub(super) fn follow_users_rating(&mut self, reply: &mut Reply) {
        if let Some(level) = self.matching_level().filter(|&it| self.settings.match_level && it != self.sitting.level) {
            self.sitting.level = level;
            reply.say(Preference::Matching(level));
        }
    }

    pub(super) fn change_setting(&mut self, change: SettingChange, reply: &mut Reply) {
        let settings = &mut self.settings;
        let switch = |key, setting: &mut bool, on| {
            *setting = on;
            Preference::Switched(key, on)
        };
        reply.board_changed |=
            matches!(change, SettingChange::Letters(_) | SettingChange::Pieces(_) | SettingChange::Blindfold(false));
        let news = match change {
            // Where no board is drawn, the only letters to ask for are those of the files.
            SettingChange::Letters(true) if settings.phonetic && !settings.draws_board() => {
                switch("phonetic", &mut settings.phonetic, false)
            }
            SettingChange::Letters(true) => switch("letters", &mut settings.letters, true),
            SettingChange::Letters(false) => self.set_pieces(self.settings.pieces),
            SettingChange::Pieces(style) => self.set_pieces(style),
            SettingChange::ScreenReader(on) => {
                settings.keeps_diagram = false;
                switch("screen_reader", &mut settings.screen_reader, on)
            }
            SettingChange::Phonetic(on) | SettingChange::GermanFiles(on) => {
                // Notation has no room for a file's word.
                settings.words.take_if(|words| on && !*words);
                settings.german_files = change == SettingChange::GermanFiles(true);
                switch(if settings.german_files { "german_files" } else { "phonetic" }, &mut settings.phonetic, on)
            }
            SettingChange::Colours(on) => switch("colours", &mut settings.colours, on),
            SettingChange::Blindfold(on) => {
                settings.keeps_diagram = !on && settings.screen_reader;
                switch("blindfold", &mut settings.blindfold, on)
            }
            SettingChange::Guide(true) => return self.start_guide(reply),
            SettingChange::Guide(false) => switch("guide", &mut settings.guide, false),
            SettingChange::Words(on) => switch("words", settings.words.insert(on), on),
            SettingChange::FromSquares(on) => switch("from_squares", &mut settings.from_squares, on),
            SettingChange::Echo(on) => switch("echo", &mut settings.echo, on),
            SettingChange::ConfirmMoves(on) => switch("confirm_moves", &mut settings.confirm_moves, on),
            SettingChange::Alerts(on) => switch("alerts", settings.alerts.insert(on), on),
            SettingChange::Coach(on) => switch("coach", &mut settings.coach, on),
            SettingChange::Teasing(on) => switch("teasing", &mut settings.teasing, on),
            SettingChange::ThinkLonger(on) => switch("think_longer", &mut settings.think_longer, on),
            SettingChange::Pace(on) => switch("pace", &mut settings.pace, on),
            SettingChange::TalkLess => self.set_verbosity(self.settings.verbosity.less()),
            SettingChange::TalkMore => self.set_verbosity(self.settings.verbosity.more()),
            SettingChange::JustPlay => self.set_verbosity(Verbosity::Silent),
            SettingChange::Clock(control) => return self.set_clock(control, reply),
            SettingChange::PauseClock => return self.pause_clock(true, reply),
            SettingChange::ResumeClock => return self.pause_clock(false, reply),
            SettingChange::Name(name) => self.set_name(&name),
            SettingChange::AskName if self.user_name.is_some() => Preference::NameIs,
            SettingChange::AskName => Preference::NoName,
            SettingChange::Ask => Preference::Summary(self.sitting.level),
            SettingChange::Forget => {
                self.pending = Some(Pending::Forget);
                Preference::ConfirmForget
            }
        };
        reply.say(news);
    }

    fn set_pieces(&mut self, style: PieceStyle) -> Preference {
        (self.settings.letters, self.settings.pieces) = (false, style);
        Preference::Pieces(style)
    }

    fn set_verbosity(&mut self, verbosity: Verbosity) -> Preference {
        self.settings.verbosity = verbosity;
        Preference::Verbosity(verbosity)
    }

    fn set_name(&mut self, name: &str) -> Preference {
        let Some(name) = clean_name(name) else { return Preference::NoName };
        self.profile.name = Some(name.clone());
        self.user_name = Some(name);
        Preference::NameSet
    }

    /// A screen reader stays on, or its user could not hear that all is forgotten.
    pub(super) fn forget(&mut self, reply: &mut Reply) {
        self.profile = Profile::default();
        self.practice = super::Practice::default();
        self.conversation = super::company::Conversation::default();
        self.scorecard = Scorecard::default();
        self.last_look = Default::default();
        self.user_name = None;
        self.settings = Settings { screen_reader: self.settings.screen_reader, ..Settings::default() };
        reply.effects.push(Effect::Forget);
    }
}
