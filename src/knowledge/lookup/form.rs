//! Whether a question can be answered with yes or no.

use super::words::CLAUSE_END;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// "Can a pawn go backwards?"
    YesOrNo,
    /// "How does a pawn move?", "explain pawns".
    Open,
}

const AUXILIARIES: &[&str] = &[
    "can", "could", "may", "is", "are", "am", "was", "were", "do", "does", "did", "will", "would", "should", "must",
    "has", "have", "shall", "cn", "dose", "r",
];
const NEGATED_AUXILIARIES: &[&str] =
    &["cant", "couldnt", "isnt", "arent", "dont", "doesnt", "wont", "wouldnt", "shouldnt"];
const QUESTION_WORDS: &[&str] = &[
    "what", "whats", "wat", "wats", "wut", "wtf", "wth", "wht", "how", "hows", "hw", "why", "which", "where", "wheres",
    "who", "whos", "whose",
];
const REQUESTS: &[&str] = &[
    "explain", "tell", "teach", "define", "describe", "show", "remind", "help", "list", "name", "advice", "tips",
    "clarify",
];
const LEAD_INS: &[&str] = &[
    CLAUSE_END, "so", "and", "but", "ok", "okay", "wait", "hey", "hi", "um", "hmm", "also", "then", "well", "oh",
    "btw", "question", "sorry", "lol", "now", "like",
];
const SUBJECTS: &[&str] = &["i", "you", "u", "we", "it", "they", "there", "that", "he", "she", "one"];
const DETERMINERS: &[&str] = &["a", "an", "the", "my", "your"];

/// The first word that opens a question decides; a bare statement with a question mark asks for yes or no.
pub fn form(words: &[&str]) -> Form {
    let decided = (0..words.len()).find_map(|at| opened_at(words, at));
    let is_statement = words.len() > 2 && words.iter().any(|word| is_auxiliary(word) || *word == CLAUSE_END);
    // "When the pawn can go two squares?" only lacks the inversion.
    let asks_when = matches!(words, ["when", middle @ .., _] if !middle.contains(&CLAUSE_END));
    decided.unwrap_or(if is_statement && !asks_when { Form::YesOrNo } else { Form::Open })
}

fn opened_at(words: &[&str], at: usize) -> Option<Form> {
    let (word, rest) = (words[at], &words[at + 1..]);
    let next = rest.first().copied().unwrap_or_default();
    let embeds_yes_or_no = rest.iter().take(2).any(|word| matches!(*word, "if" | "whether"));
    if matches!(word, "tell" | "know" | "wonder" | "wondering" | "ask") && embeds_yes_or_no {
        return Some(Form::YesOrNo);
    }
    if QUESTION_WORDS.contains(&word) || REQUESTS.contains(&word) || (word == "when" && is_auxiliary(next)) {
        return Some(Form::Open);
    }
    // "Can you explain ..." and "do you know ..." are only politeness: what follows them decides.
    let is_polite = rest.iter().take(3).any(|word| REQUESTS.contains(word) || matches!(*word, "know" | "over" | "me"))
        && SUBJECTS.contains(&next);
    let is_inverted = SUBJECTS.contains(&next) && !matches!(word, "do" | "have")
        || next == "i"
        || DETERMINERS.contains(&next) && matches!(word, "can" | "does" | "should");
    (is_auxiliary(word) && !is_polite && (opens_clause(words, at) || is_inverted)).then_some(Form::YesOrNo)
}

fn is_auxiliary(word: &str) -> bool {
    AUXILIARIES.contains(&word) || NEGATED_AUXILIARIES.contains(&word)
}

fn opens_clause(words: &[&str], at: usize) -> bool {
    at == 0 || LEAD_INS.contains(&words[at - 1])
}

/// "Can't a pawn go back?" has the same answer as "can a pawn go back?", so its "not" is dropped.
pub fn drop_rhetorical_negation(words: &mut [&str]) {
    // The same goes for the tag in "pawns can jump, can't they?".
    if let [.., CLAUSE_END, tag, subject] | [.., CLAUSE_END, tag, subject, CLAUSE_END] = words
        && NEGATED_AUXILIARIES.contains(tag)
        && SUBJECTS.contains(subject)
    {
        *tag = "can";
    }
    let opening = words.iter().position(|word| !LEAD_INS.contains(word));
    if let Some(at) = opening.filter(|&at| NEGATED_AUXILIARIES.contains(&words[at])) {
        words[at] = "can";
    }
}

#[cfg(test)]
mod tests {
    use super::super::words::split;
    use super::*;

    #[test]
    fn the_question_is_found_among_other_clauses() {
        for line in
            ["when in check can i castle", "do you know if pawns jump", "pawns go backwards?", "so is it a draw"]
        {
            assert_eq!(form(&split(line)), Form::YesOrNo, "{line}");
        }
        for line in [
            "when can i castle",
            "when the pawn can promote?",
            "can you explain castling",
            "im stuck, what is a pin",
            "forks",
        ] {
            assert_eq!(form(&split(line)), Form::Open, "{line}");
        }
    }
}
