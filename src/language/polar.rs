//! Telling a question that takes a yes or a no from one that takes a fact.

const AUXILIARIES: &[&str] = &[
    "am", "are", "is", "was", "were", "do", "does", "did", "have", "has", "can", "could", "may", "will", "would",
    "should", "any", "anything", "r", "whether", "if",
];
const INTERROGATIVES: &[&str] = &[
    "what", "whats", "wat", "which", "who", "whos", "whose", "where", "wheres", "why", "how", "list", "show", "read",
    "name",
];

/// Decided by the first word that opens a question of either kind, once a polite "can you" is passed over.
pub fn asks_yes_or_no(line: &str) -> bool {
    let line = line.to_lowercase();
    let words: Vec<&str> = line.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let is_polite = |at: usize| {
        matches!(
            words[at..],
            [
                "can" | "could" | "would" | "will" | "do",
                "you",
                "please" | "tell" | "say" | "list" | "show" | "read" | "know" | "remind",
                ..
            ]
        )
    };
    let opener = (0..words.len())
        .filter(|&at| !is_polite(at))
        .map(|at| words[at])
        .find(|word| AUXILIARIES.contains(word) || INTERROGATIVES.contains(word));
    opener.map_or(line.trim_end().ends_with('?') && words.len() > 2, |word| AUXILIARIES.contains(&word))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_polar_questions_take_a_yes_or_a_no() {
        for line in
            ["is e5 guarded", "wait, am I in check?", "can you tell me if my rook is pinned", "my knight pinned?"]
        {
            assert!(asks_yes_or_no(line), "{line}");
        }
        for line in ["what is guarding e5", "could you tell me where my queen is?", "read rank 4"] {
            assert!(!asks_yes_or_no(line), "{line}");
        }
    }
}
