//! The one decision whether something that was named is done.

/// The model's probability from which a move or a command is carried out.
pub const SURE_TO_ACT: f32 = 0.8;
/// The same for one that the words leave no other way to take.
const LIKELIER_THAN_NOT: f32 = 0.5;
/// Below this it is not even worth asking about.
pub const WORTH_OFFERING: f32 = 0.15;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Commitment {
    /// It was only spoken of.
    Mention,
    /// "Did you mean...?"
    Confirm,
    Act,
}

/// What the words themselves say of a move or a command, whatever the model thinks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wording {
    /// It is asked about, denied, supposed or put off.
    Vetoed,
    /// A word of it was guessed at, or none of them names it.
    Guessed,
    /// It is named, among words that the grammar has no use for.
    Loose,
    /// It is named, and nothing around it casts doubt.
    Plain,
}

/// `chance` is the model's probability that the thing is ordered. No value of it overrules the wording.
pub fn commitment(wording: Wording, chance: f32) -> Commitment {
    match wording {
        Wording::Vetoed => Commitment::Mention,
        Wording::Plain if chance >= LIKELIER_THAN_NOT => Commitment::Act,
        Wording::Loose if chance >= SURE_TO_ACT => Commitment::Act,
        _ if chance >= WORTH_OFFERING => Commitment::Confirm,
        _ => Commitment::Mention,
    }
}
