//! What a yes-or-no question about a move or a position supposes, so that "yes" points the right way.

/// The thing that would make the answer yes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Premise {
    Good,
    Best,
    Bad,
    Blunder,
    /// There was a better move, or one side stands better.
    Improvable,
    Checkmate,
    Stalemate,
    Wins,
    Level,
    /// A piece is attacked, whether or not it can be won.
    Attacked,
}

const WORDS: [(Premise, &[&str]); 10] = [
    (Premise::Blunder, &["blunder", "blundered"]),
    (Premise::Attacked, &["attack", "attacked", "attacking"]),
    (Premise::Stalemate, &["stalemate", "stalemated"]),
    (Premise::Checkmate, &["mate", "checkmate", "mated", "checkmated"]),
    (Premise::Best, &["best", "strongest"]),
    (Premise::Improvable, &["better", "stronger", "ahead", "worse", "behind"]),
    (Premise::Bad, &["bad", "mistake", "error", "wrong", "dumb", "stupid", "terrible", "awful"]),
    (
        Premise::Good,
        &["good", "ok", "okay", "fine", "alright", "correct", "sound", "safe", "playable", "work", "should"],
    ),
    (Premise::Wins, &["win", "wins", "winning"]),
    (Premise::Level, &["equal", "level", "even", "draw", "drawn", "balanced"]),
];

/// How a question is put, beyond what it asks for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Slant {
    /// The line's one premise. A negation or a choice has no plain yes or no.
    pub premise: Option<Premise>,
    /// The number in "mate in two".
    pub mate_in: Option<usize>,
    /// It says "you", so "why?" is about the bot's move and not about its advice.
    pub addresses_bot: bool,
}

impl Slant {
    pub fn of(line: &str) -> Slant {
        let line = line.to_lowercase();
        let words: Vec<&str> = line.split(|c: char| !c.is_alphanumeric() && c != '\'').collect();
        let is_twisted = words.iter().any(|word| ["or", "not", "no", "if"].contains(word) || word.ends_with("n't"));
        let mut premises = WORDS.iter().filter(|(_, cues)| words.iter().any(|word| cues.contains(word)));
        let premise = premises.next().filter(|_| premises.next().is_none() && !is_twisted);
        let number = |word: &str| {
            let spelt = ["one", "two", "three", "four", "five"].iter().position(|&name| name == word);
            spelt.map(|index| index + 1).or_else(|| word.parse().ok())
        };
        Slant {
            premise: premise.map(|&(premise, _)| premise),
            mate_in: words.windows(2).filter(|pair| pair[0] == "in").find_map(|pair| number(pair[1])),
            addresses_bot: words.iter().any(|word| word.starts_with("you") || ["u", "ur"].contains(word)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_premise_is_read_only_where_there_is_just_one() {
        assert_eq!(Slant::of("Would f6 be a mistake?").premise, Some(Premise::Bad));
        assert_eq!(Slant::of("is Nxd4 any good").premise, Some(Premise::Good));
        assert_eq!(Slant::of("wait is Qh4 mate??").premise, Some(Premise::Checkmate));
        for line in ["was that good or bad", "isn't Nf3 good?", "is it a good move to blunder", "what about e4"] {
            assert_eq!(Slant::of(line).premise, None, "{line}");
        }
    }
}
