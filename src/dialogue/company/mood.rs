//! How the bot feels about the game, from the evaluations of its own searches.

use crate::chess::{Color, Game};

/// A change of mood is offered for this many moves, since a turn may have no room for it.
const NEWS_FOR_MOVES: usize = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mood {
    Losing,
    Behind,
    #[default]
    Level,
    Ahead,
    Winning,
}

impl Mood {
    /// For a winning chance in percent. The gaps between the bands keep a mood from flickering.
    fn at(chance: f64) -> Option<Self> {
        match chance {
            ..12.0 => Some(Self::Losing),
            18.0..36.0 => Some(Self::Behind),
            42.0..58.0 => Some(Self::Level),
            64.0..82.0 => Some(Self::Ahead),
            88.0.. => Some(Self::Winning),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoodChange {
    pub from: Mood,
    pub to: Mood,
}

#[derive(Clone, Copy, Debug)]
struct Reading {
    ply: usize,
    hash: u64,
    bot: Color,
    chance: f64,
}

/// The evaluations after the bot's moves. Each is tied to its position, so that a takeback or a new game voids it.
#[derive(Clone, Debug, Default)]
pub struct Readings(Vec<Reading>);

impl Readings {
    /// Notes the bot's winning chance in the game's present position.
    pub fn record(&mut self, game: &Game, bot: Color, chance: f64) {
        let ply = game.moves().len();
        self.0.retain(|reading| reading.ply < ply && reading.belongs_to(game, bot));
        self.0.push(Reading { ply, hash: game.position().hash(), bot, chance });
    }

    /// The mood that the latest evaluation bears out.
    pub fn mood(&self, game: &Game, bot: Color) -> Mood {
        let latest = self.0.iter().rfind(|reading| reading.belongs_to(game, bot));
        match latest.map_or(50.0, |reading| reading.chance) {
            ..15.0 => Mood::Losing,
            ..36.0 => Mood::Behind,
            ..64.0 => Mood::Level,
            ..85.0 => Mood::Ahead,
            _ => Mood::Winning,
        }
    }

    /// A change that two evaluations running agree on, that is recent and still true, and that is worth telling.
    pub fn news(&self) -> Option<MoodChange> {
        let moods: Vec<Option<Mood>> = self.0.iter().map(|reading| Mood::at(reading.chance)).collect();
        let mut felt = vec![Mood::Level];
        let mut changed_at = None;
        for (index, pair) in moods.windows(2).enumerate() {
            if let Some(mood) = pair[1].filter(|mood| pair[0] == pair[1] && felt.last() != Some(mood)) {
                felt.push(mood);
                changed_at = Some(index + 1);
            }
        }
        let [earlier @ .., from, to] = felt.as_slice() else { return None };
        let is_current = moods.len() - changed_at? <= NEWS_FOR_MOVES && moods.last() == Some(&Some(*to));
        // To say twice in a game that one is ahead is to gloat, and "ahead" is no news after "winning".
        let is_worth_telling = match to {
            Mood::Ahead | Mood::Winning => !earlier.iter().chain([from]).any(|mood| mood >= to),
            Mood::Behind => *from != Mood::Losing,
            Mood::Level | Mood::Losing => true,
        };
        (is_current && is_worth_telling).then_some(MoodChange { from: *from, to: *to })
    }
}

impl Reading {
    fn belongs_to(&self, game: &Game, bot: Color) -> bool {
        self.bot == bot && game.positions().get(self.ply).is_some_and(|position| position.hash() == self.hash)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A game with one of Black's moves for each chance.
    fn after(chances: &[f64]) -> (Game, Readings) {
        let (mut game, mut readings) = (Game::default(), Readings::default());
        for &chance in chances {
            for _ in Color::ALL {
                game.record(game.position().legal_moves()[0]).unwrap();
            }
            readings.record(&game, Color::Black, chance);
        }
        (game, readings)
    }

    fn news(chances: &[f64]) -> Option<(Mood, Mood)> {
        after(chances).1.news().map(|change| (change.from, change.to))
    }

    #[test]
    fn a_change_is_news_once_it_has_lasted_and_while_it_is_true() {
        assert_eq!(news(&[50.0, 30.0]), None);
        assert_eq!(news(&[50.0, 30.0, 30.0]), Some((Mood::Level, Mood::Behind)));
        assert_eq!(news(&[30.0, 30.0, 50.0]), None);
        assert_eq!(news(&[30.0, 30.0, 50.0, 50.0]), Some((Mood::Behind, Mood::Level)));
        assert_eq!(news(&[30.0; 5]), None);
    }

    #[test]
    fn being_ahead_is_mentioned_once_a_game() {
        assert_eq!(news(&[70.0, 70.0, 95.0, 95.0]), Some((Mood::Ahead, Mood::Winning)));
        assert_eq!(news(&[70.0, 70.0, 50.0, 50.0, 70.0, 70.0]), None);
        assert_eq!(news(&[95.0, 95.0, 70.0, 70.0]), None);
    }

    #[test]
    fn a_takeback_takes_the_mood_back() {
        let (mut game, readings) = after(&[50.0, 95.0]);
        assert_eq!(readings.mood(&game, Color::Black), Mood::Winning);
        assert_eq!(readings.mood(&game, Color::White), Mood::Level);
        game.undo();
        assert_eq!(readings.mood(&game, Color::Black), Mood::Level);
    }
}
