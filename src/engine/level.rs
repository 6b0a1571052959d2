//! How strongly to play.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// A rating on Lichess's scale, or full strength. A stronger level is greater.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(Strength);

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Strength {
    Rated(u16),
    Full,
}

/// The text is neither a level's name nor a rating that can be played.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error(
    "a level is one of {}, or a rating from {} to {}",
    Level::NAMES.join(", "),
    Level::RATINGS.start(),
    Level::RATINGS.end()
)]
pub struct LevelError;

impl Level {
    pub const NEWBIE: Self = Self(Strength::Rated(500));
    pub const EASY: Self = Self(Strength::Rated(900));
    pub const NORMAL: Self = Self(Strength::Rated(1400));
    pub const HARD: Self = Self(Strength::Rated(1800));
    pub const MASTER: Self = Self(Strength::Rated(2200));
    pub const MAX: Self = Self(Strength::Full);

    /// The levels that have names, weakest first.
    pub const NAMED: [Self; 6] = [Self::NEWBIE, Self::EASY, Self::NORMAL, Self::HARD, Self::MASTER, Self::MAX];
    /// The names of [`Self::NAMED`].
    pub const NAMES: [&str; 6] = ["newbie", "easy", "normal", "hard", "master", "max"];
    /// The ratings that can be played.
    pub const RATINGS: RangeInclusive<u16> = 400..=2400;

    /// The level nearest to `rating` within [`Self::RATINGS`].
    pub fn from_rating(rating: u16) -> Self {
        Self(Strength::Rated(rating.clamp(*Self::RATINGS.start(), *Self::RATINGS.end())))
    }

    /// `None` at full strength.
    pub fn rating(self) -> Option<u16> {
        match self.0 {
            Strength::Rated(rating) => Some(rating),
            Strength::Full => None,
        }
    }

    pub fn name(self) -> Option<&'static str> {
        Self::NAMED.iter().position(|&level| level == self).map(|index| Self::NAMES[index])
    }

    /// The next named level down, or else the lowest rating (which may be `self`).
    pub fn easier(self) -> Self {
        Self::NAMED.into_iter().rfind(|&level| level < self).unwrap_or(Self::from_rating(0))
    }

    /// The next named level up; [`Self::MAX`] stays itself.
    pub fn harder(self) -> Self {
        Self::NAMED.into_iter().find(|&level| level > self).unwrap_or(Self::MAX)
    }
}

impl Default for Level {
    fn default() -> Self {
        Self::EASY
    }
}

impl FromStr for Level {
    type Err = LevelError;

    fn from_str(text: &str) -> Result<Self, LevelError> {
        let text = text.trim();
        if let Some(index) = Self::NAMES.iter().position(|name| name.eq_ignore_ascii_case(text)) {
            return Ok(Self::NAMED[index]);
        }
        text.parse().ok().filter(|rating| Self::RATINGS.contains(rating)).map(Self::from_rating).ok_or(LevelError)
    }
}

/// The name if there is one, otherwise the rating.
impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.name(), self.0) {
            (None, Strength::Rated(rating)) => rating.fmt(f),
            (name, _) => f.pad(name.unwrap_or_default()),
        }
    }
}

impl Serialize for Level {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// Reads a name, or a rating written as a number or as text.
impl<'de> Deserialize<'de> for Level {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(untagged, expecting = "a level's name or a rating")]
        enum Written {
            Rating(i64),
            Text(String),
        }
        match Written::deserialize(deserializer)? {
            Written::Rating(rating) => rating.to_string().parse(),
            Written::Text(text) => text.parse(),
        }
        .map_err(de::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_and_ratings_are_read_back_as_written() {
        for text in Level::NAMES.into_iter().chain(["400", "1234", "2400"]) {
            assert_eq!(text.parse::<Level>().unwrap().to_string(), text);
        }
        assert_eq!(" Hard ".parse(), Ok(Level::from_rating(1800)));
        assert_eq!(serde_json::from_str::<[Level; 2]>(r#"[900, "max"]"#).unwrap(), [Level::EASY, Level::MAX]);
    }

    #[test]
    fn other_text_is_refused() {
        for text in ["", "399", "2401", "-900", "grandmaster", "99999999"] {
            assert_eq!(text.parse::<Level>(), Err(LevelError));
        }
    }

    #[test]
    fn steps_go_to_named_levels_and_stop_at_the_ends() {
        assert_eq!(Level::from_rating(1200).easier(), Level::EASY);
        assert_eq!(Level::from_rating(1200).harder(), Level::NORMAL);
        assert_eq!(Level::NEWBIE.easier().easier().rating(), Some(400));
        assert_eq!(Level::MASTER.harder().harder(), Level::MAX);
    }
}
