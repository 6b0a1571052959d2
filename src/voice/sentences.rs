//! Splits prose that we did not write into sentences.

const ABBREVIATIONS: [&str; 9] = ["mr", "mrs", "ms", "dr", "st", "prof", "vs", "e.g", "i.e"];
/// What may follow the full stop and still belong to its sentence.
const CLOSERS: [char; 7] = ['"', '”', '\'', '’', ')', '*', '_'];

/// The sentences of a text. A line break ends one; the number of a move, as in "1. e4", doesn't.
pub(super) fn split(text: &str) -> Vec<&str> {
    let mut sentences = Vec::new();
    for line in text.lines() {
        let (mut start, mut end) = (0, 0);
        let mut words = line.split_inclusive(' ').peekable();
        while let Some(word) = words.next() {
            end += word.len();
            if words.peek().is_none_or(|next| ends_between(word.trim_end(), next)) {
                sentences.push(line[start..end].trim());
                start = end;
            }
        }
    }
    sentences.retain(|sentence| !sentence.is_empty());
    sentences
}

/// Whether a sentence ends as a whole one does, and was not cut off.
pub(super) fn is_finished(sentence: &str) -> bool {
    sentence.ends_with('*') || sentence.trim_end_matches(CLOSERS).ends_with(['.', '!', '?', '…', '。', '！', '？'])
}

fn ends_between(word: &str, next: &str) -> bool {
    let bare = word.trim_end_matches(CLOSERS);
    let stem = bare.trim_end_matches('.').to_lowercase();
    let is_move_number = stem.bytes().all(|byte| byte.is_ascii_digit()) && looks_like_a_move(next);
    // In `"Well?" she asks`, the quotation goes on into its sentence.
    // So does a pause, in "a sort of... mess".
    let runs_on = (bare != word || bare.ends_with("...")) && next.starts_with(char::is_lowercase);
    bare.ends_with(['.', '!', '?']) && !is_move_number && !runs_on && !ABBREVIATIONS.contains(&stem.as_str())
}

fn looks_like_a_move(word: &str) -> bool {
    word.starts_with("O-O") || word.as_bytes().windows(2).any(|pair| matches!(pair, [b'a'..=b'h', b'1'..=b'8']))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn splits_at_full_stops_and_line_breaks() {
        assert_eq!(split("Hello! \"Sit down.\" Tea?\n\n*nods*"), ["Hello!", "\"Sit down.\"", "Tea?", "*nods*"]);
    }

    #[test]
    fn keeps_move_numbers_titles_and_quotations_whole() {
        assert_eq!(split("1. e4 e5. Dr. Quill is 80. Yes."), ["1. e4 e5.", "Dr. Quill is 80.", "Yes."]);
        assert_eq!(split("\"Well?\" she asks.").len(), 1);
        assert_eq!(split("A sort of... mess. Well... Yes."), ["A sort of... mess.", "Well...", "Yes."]);
    }

    #[test]
    fn knows_a_sentence_that_was_cut_off() {
        assert!(is_finished("\"Done.\"") && is_finished("*bows*"));
        assert!(!is_finished("And then I"));
    }
}
