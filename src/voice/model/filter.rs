//! Keeps only those of a model's sentences that add no claim about the game.

use std::collections::HashSet;

use crate::chess::{Role, Square};
use crate::voice::mentions::{Mention, Owner, mentions};
use crate::voice::sentences;

const LONGEST_SENTENCE: usize = 300;

/// A move of this turn.
#[derive(Clone, Copy, Debug)]
pub struct Moved {
    pub owner: Owner,
    pub role: Role,
    pub to: Square,
}

/// What may be named: whatever our own words for the turn name, and the pieces that moved in it.
pub(super) struct Filter(HashSet<Mention>);

impl Filter {
    pub fn new(our_words: &str, moves: &[Moved]) -> Self {
        let mut allowed = mentions(our_words);
        for &Moved { owner, role, to } in moves {
            allowed.extend([Mention::Piece(role), Mention::Owned(owner, role), Mention::Placed(role, to)]);
        }
        Self(allowed)
    }

    pub fn allows(&self, sentence: &str) -> bool {
        mentions(sentence).is_subset(&self.0)
    }
}

/// The whole sentences that the model spoke as the character. Small models go on to speak for the user too.
pub(super) fn spoken_sentences<'a>(reply: &'a str, character: &str, user: &str) -> Vec<&'a str> {
    let is_users = |line: &str| [user, "user", "you", "human"].iter().any(|name| after_label(line, name).is_some());
    let own_lines = reply.lines().map(str::trim).take_while(|line| !is_users(line));
    own_lines
        .map(|line| [character, "assistant"].iter().find_map(|name| after_label(line, name)).unwrap_or(line))
        .flat_map(sentences::split)
        .filter(|sentence| sentences::is_finished(sentence) && sentence.len() <= LONGEST_SENTENCE)
        .filter(|sentence| sentence.contains(char::is_alphabetic) && !is_markup(sentence))
        .map(without_stray_quote)
        .collect()
}

/// Templates, code, and the notes in brackets that a model writes about its own answer.
fn is_markup(sentence: &str) -> bool {
    let is_in_brackets = sentence.starts_with('(') || sentence.contains(')') != sentence.contains('(');
    is_in_brackets || sentence.contains(['{', '}', '[', ']', '<', '`'])
}

fn after_label<'a>(line: &'a str, name: &str) -> Option<&'a str> {
    let (label, rest) = line.split_once(':')?;
    label.trim_matches(['*', ' ']).eq_ignore_ascii_case(name).then(|| rest.trim_start_matches("**"))
}

/// A quotation of several sentences leaves one mark on its first and one on its last.
fn without_stray_quote(sentence: &str) -> &str {
    let is_quote = |c| matches!(c, '"' | '“' | '”');
    let bare = sentence.trim_matches(is_quote);
    if bare.contains(is_quote) { sentence } else { bare }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after_a_turn() -> Filter {
        let moved = |owner, role, to: &str| Moved { owner, role, to: to.parse().unwrap() };
        let moves = [moved(Owner::Yours, Role::Bishop, "c4"), moved(Owner::Mine, Role::Knight, "f6")];
        Filter::new("3. Bc4 Nf6. That attacks your pawn on e4.", &moves)
    }

    #[test]
    fn keeps_colour_and_what_the_turn_named() {
        for sentence in [
            "What a fine morning!",
            "Nf6, and not a moment too soon.",
            "My brave knight on f6 eyes your e4-pawn.",
            "Your bishop looks pleased with itself.",
            "Nice checkered socks, by the kingdom's standards.",
        ] {
            assert!(after_a_turn().allows(sentence), "{sentence}");
        }
    }

    #[test]
    fn drops_any_other_move_square_piece_or_result() {
        for sentence in [
            "Next I play Qxd8+!",
            "Try 4.e2-e4.",
            "Perhaps Nxe4?",
            "Watch H7.",
            "I'll go O-O.",
            "Your queen's in trouble.",
            "My horses are ready, and so are the rooks.",
            "Your knight is lovely.",
            "My knight on c4 is strong.",
            "That's checkmate!",
            "I win.",
            "The score is 0-1.",
            "What a fork!",
        ] {
            assert!(!after_a_turn().allows(sentence), "{sentence}");
        }
    }

    #[test]
    fn only_the_characters_whole_sentences_are_spoken() {
        let reply = "**Ada:** \"Hello. Sit down.\"\n[a note.]\n(Note: as asked. No moves.)\nHi, {{user}}! And then I\nSam: Thanks.\nAda: More.";
        assert_eq!(spoken_sentences(reply, "Ada", "Sam"), ["Hello.", "Sit down."]);
    }
}
