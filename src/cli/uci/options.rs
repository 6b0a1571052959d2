//! The options that an interface may set.

use std::time::Duration;

use crate::engine::Level;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Setting {
    Threads,
    Hash,
    ClearHash,
    MultiPv,
    MoveOverhead,
    Ponder,
    Chess960,
    LimitStrength,
    Elo,
    Seed,
    ShowWdl,
    SyzygyPath,
}

#[derive(Clone, Copy)]
enum Kind {
    Spin {
        default: u32,
        min: u32,
        max: u32,
    },
    Check,
    Button,
    /// Declared because interfaces insist on setting it. Its value is not kept.
    UnusedText,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum OptionError {
    #[error("there is no option called \"{0:.40}\"")]
    Unknown(String),
    #[error("{0} takes a number from {1} to {2}")]
    NotInRange(&'static str, u32, u32),
    #[error("{0} takes true or false")]
    NotTrueOrFalse(&'static str),
}

impl Setting {
    pub const ALL: [Self; 12] = [
        Self::Threads,
        Self::Hash,
        Self::ClearHash,
        Self::MultiPv,
        Self::MoveOverhead,
        Self::Ponder,
        Self::Chess960,
        Self::LimitStrength,
        Self::Elo,
        Self::Seed,
        Self::ShowWdl,
        Self::SyzygyPath,
    ];

    fn describe(self) -> (&'static str, Kind) {
        let spin = |default, min, max| Kind::Spin { default, min, max };
        match self {
            Self::Threads => ("Threads", spin(1, 1, 256)),
            Self::Hash => ("Hash", spin(32, 1, 65_536)),
            Self::ClearHash => ("Clear Hash", Kind::Button),
            Self::MultiPv => ("MultiPV", spin(1, 1, 256)),
            Self::MoveOverhead => ("Move Overhead", spin(20, 0, 10_000)),
            Self::Ponder => ("Ponder", Kind::Check),
            Self::Chess960 => ("UCI_Chess960", Kind::Check),
            Self::LimitStrength => ("UCI_LimitStrength", Kind::Check),
            Self::Elo => ("UCI_Elo", spin(1400, (*Level::RATINGS.start()).into(), (*Level::RATINGS.end()).into())),
            Self::Seed => ("Seed", spin(0, 0, i32::MAX.cast_unsigned())),
            Self::ShowWdl => ("UCI_ShowWDL", Kind::Check),
            Self::SyzygyPath => ("SyzygyPath", Kind::UnusedText),
        }
    }

    pub fn declaration(self) -> String {
        match self.describe() {
            (name, Kind::Spin { default, min, max }) => {
                format!("option name {name} type spin default {default} min {min} max {max}")
            }
            (name, Kind::Check) => format!("option name {name} type check default false"),
            (name, Kind::Button) => format!("option name {name} type button"),
            (name, Kind::UnusedText) => format!("option name {name} type string default <empty>"),
        }
    }
}

/// Each setting's value; a check is 0 or 1.
#[derive(Debug, Clone)]
pub struct Options([u32; Setting::ALL.len()]);

impl Default for Options {
    fn default() -> Self {
        Self(
            Setting::ALL.map(|setting| if let Kind::Spin { default, .. } = setting.describe().1 { default } else { 0 }),
        )
    }
}

impl Options {
    /// A refused value changes nothing.
    pub fn set(&mut self, name: &str, value: &str) -> Result<Setting, OptionError> {
        let named = |setting: &Setting| setting.describe().0.eq_ignore_ascii_case(name);
        let setting = Setting::ALL.into_iter().find(named).ok_or_else(|| OptionError::Unknown(name.to_owned()))?;
        self.0[setting as usize] = match setting.describe() {
            (name, Kind::Spin { min, max, .. }) => {
                let number = value.parse().ok().filter(|number| (min..=max).contains(number));
                number.ok_or(OptionError::NotInRange(name, min, max))?
            }
            (name, Kind::Check) => {
                value.to_ascii_lowercase().parse::<bool>().map_err(|_| OptionError::NotTrueOrFalse(name))?.into()
            }
            (_, Kind::Button | Kind::UnusedText) => 0,
        };
        Ok(setting)
    }

    pub fn number(&self, setting: Setting) -> u32 {
        self.0[setting as usize]
    }

    pub fn is_on(&self, setting: Setting) -> bool {
        self.number(setting) != 0
    }

    pub fn move_overhead(&self) -> Duration {
        Duration::from_millis(self.number(Setting::MoveOverhead).into())
    }

    pub fn level(&self) -> Level {
        if self.is_on(Setting::LimitStrength) {
            Level::from_rating(self.number(Setting::Elo) as u16)
        } else {
            Level::MAX
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rating_counts_only_while_strength_is_limited() {
        let mut options = Options::default();
        assert_eq!(options.set("uci_elo", "900"), Ok(Setting::Elo));
        assert_eq!(options.level(), Level::MAX);
        options.set("UCI_LimitStrength", "True").unwrap();
        assert_eq!(options.level(), Level::EASY);
    }

    #[test]
    fn a_bad_value_is_refused_and_the_old_one_kept() {
        let mut options = Options::default();
        assert_eq!(options.set("Threads", "0"), Err(OptionError::NotInRange("Threads", 1, 256)));
        assert_eq!(options.number(Setting::Threads), 1);
    }
}
