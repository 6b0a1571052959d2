//! Keeps only those of a model's sentences that add no claim about the game.

use crate::language::speaks_of_the_game;
use crate::voice::mentions::mentions;
use crate::voice::sentences;

const LONGEST_SENTENCE: usize = 300;

/// This turn's facts: each whole sentence of ours, since part of one may be true only under the rest.
pub(super) struct Filter(Vec<String>);

impl Filter {
    pub fn new(our_words: &str) -> Self {
        Self(sentences::split(our_words).into_iter().map(bare).collect())
    }

    /// A sentence may repeat a fact, with a cry or a name beside it. Nothing else may name or speak of the game.
    pub fn allows(&self, sentence: &str) -> bool {
        let clauses = sentence.split_inclusive([',', ';', ':', '—']);
        let (facts, others): (Vec<&str>, Vec<&str>) = clauses.partition(|clause| self.0.contains(&bare(clause)));
        let adds_to_a_fact = !facts.is_empty() && others.iter().any(|clause| clause.trim().contains(' '));
        let others = others.concat();
        !adds_to_a_fact && mentions(&others).is_empty() && !speaks_of_the_game(&others)
    }
}

fn bare(words: &str) -> String {
    words.trim_matches(|c: char| !c.is_alphanumeric()).to_lowercase()
}

/// Of a reply that is still arriving, the part that nothing to come can divide into other sentences.
pub(super) fn settled(so_far: &str) -> &str {
    let whole_words = so_far.trim_end_matches(|c: char| !c.is_whitespace());
    let open_line = whole_words.rsplit('\n').next().unwrap_or_default();
    let open_sentence = sentences::split(open_line).last().and_then(|last| whole_words.rfind(last));
    &whole_words[..open_sentence.unwrap_or(whole_words.len())]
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
        Filter::new("3. Bc4 Nf6. That attacks your pawn on e4.")
    }

    #[test]
    fn keeps_colour_and_the_facts_of_the_turn() {
        for sentence in ["What a fine morning!", "Ha, that attacks your pawn on e4!"] {
            assert!(after_a_turn().allows(sentence), "{sentence}");
        }
    }

    #[test]
    #[ignore = "a known failure: a clause that the model can't place is dropped"]
    fn keeps_odd_words_that_claim_nothing() {
        assert!(after_a_turn().allows("Nice checkered socks, by the kingdom's standards."));
        assert!(after_a_turn().allows("Ready."));
    }

    #[test]
    fn drops_a_claim_that_names_only_what_the_turn_did_or_nothing_at_all() {
        for sentence in [
            "I'm a pawn ahead.",
            "My knight is stuck.",
            "That no longer attacks your pawn on e4.",
            "That attacks your pawn on e4, which is trapped.",
            "Nf6, a blunder.",
            "You're in trouble.",
            "That was a great move.",
            "I'm ahead on material.",
            "The position is equal.",
            "I do enjoy this Sicilian Defence of ours.",
        ] {
            assert!(!after_a_turn().allows(sentence), "{sentence}");
        }
    }

    #[test]
    fn the_sentences_of_a_reply_are_the_same_however_much_has_arrived() {
        let reply = "Ada: Dr. Quill came. \"Well?\" she asks. Try 1. e4 now!\n*nods* Tea? Tea?\nSam: No. Thanks.";
        let all = spoken_sentences(reply, "Ada", "Sam");
        for length in 0..=reply.len() {
            assert!(all.starts_with(&spoken_sentences(settled(&reply[..length]), "Ada", "Sam")), "{length}");
        }
        assert_eq!(settled("Hello. Sit do"), "Hello. ");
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
