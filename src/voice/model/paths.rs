//! Keeps the names of this machine's files and folders out of a prompt.

const EXTENSIONS: [&str; 11] = ["pgn", "fen", "epd", "json", "yaml", "yml", "png", "webp", "charx", "txt", "md"];

/// Each line is cut where a path begins. A path may hold spaces, so nothing tells where it ends.
pub(super) fn without_paths(text: &str) -> String {
    let cut = |line: &str| {
        let words: Vec<&str> = line.split(' ').collect();
        match words.iter().position(|word| is_path(word)) {
            Some(at) => [&words[..at], &["(a file)"]].concat().join(" "),
            None => line.to_owned(),
        }
    };
    text.lines().map(cut).collect::<Vec<_>>().join("\n")
}

fn is_path(word: &str) -> bool {
    let word = word.trim_start_matches(['"', '\'', '“', '‘', '(', '[', '<', '`', '*']);
    let word = word.trim_end_matches(|c: char| !c.is_alphanumeric());
    let is_rooted = word.starts_with(['/', '~', '.', '$', '%']) || word.contains(":/") || word.contains("=/");
    let has_folders = word.contains('/') && (is_rooted || word.matches('/').count() > 1) || word.contains('\\');
    let extension = word.rsplit_once('.').map(|(_, extension)| extension.to_lowercase());
    let is_file = extension.is_some_and(|extension| word.contains('/') || EXTENSIONS.contains(&extension.as_str()));
    (has_folders || is_file) && word.contains(char::is_alphabetic)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_goes_however_it_is_written() {
        for path in
            ["/home/sam", "\"~/My Games\"", r"C:\Users\Sam Roe", "../sam", "(games/sam.db)", "Sam.PGN?", "file:///sam"]
        {
            assert_eq!(without_paths(&format!("I like {path}\nand you")), "I like (a file)\nand you");
        }
    }

    #[test]
    fn other_slashes_and_dots_stay() {
        let text = "1. e4 e5... 1/2-1/2, and/or tea :/ on 1/2/2020. Well...yes / no";
        assert_eq!(without_paths(text), text);
    }
}
