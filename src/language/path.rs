//! The file and the game that a line names. A path may hold spaces, so it is cut from the line as typed.

mod study;

use std::path::Path;

use super::{Asked, Context, GameChoice, LoadRequest, Reader, Request, numbers, pasted};

const LOADING: &[&str] = &["load", "open", "import", "read", "reload", "reopen"];
const SAVING: &[&str] = &["save", "export", "write", "store", "download", "dump"];
/// What may come before the verb of an order.
const POLITE: &[&str] = &[
    "please", "pls", "can", "could", "would", "will", "you", "we", "i", "i'd", "want", "like", "to", "let's", "lets",
    "now", "ok", "okay", "just", "and", "then", "no",
];
const PREPOSITIONS: &[&str] = &["to", "as", "into", "in", "from", "of", "at", "under"];
const FILE_NOUNS: &[&str] = &["file", "folder", "directory", "called", "named"];
/// Words that speak of a game or a file without naming one.
const GENERAL: &[&str] = &[
    "a",
    "an",
    "the",
    "this",
    "that",
    "it",
    "my",
    "our",
    "game",
    "games",
    "moves",
    "pgn",
    "fen",
    "position",
    "number",
    "no",
    "disk",
    "text",
    "computer",
    "clipboard",
    "new",
    "current",
    "whole",
    "saved",
    "up",
    "out",
    "one",
    "is",
    "please",
    "now",
    "shelf",
    "later",
    "progress",
    "white",
    "black",
];
const GAME_ENDINGS: &[&str] = &["pgn", "txt", "fen", "epd", "csv", "gz", "zst"];
const PERSONA_ENDINGS: &[&str] = &["yaml", "yml", "json", "png", "charx", "webp"];
const QUOTES: [(char, char); 5] = [('"', '"'), ('\'', '\''), ('`', '`'), ('“', '”'), ('‘', '’')];

/// What the chat knows of the user's files.
pub struct Files<'a> {
    /// Whether there is a file or folder of this name.
    pub exists: &'a dyn Fn(&str) -> bool,
    /// The game on the board is one of several in a file or a paste.
    pub has_other_games: bool,
}

impl Reader {
    /// What a line asks for: one to three requests, in the order in which to do them.
    pub fn read(&mut self, line: &str, context: &Context, files: &Files) -> Vec<Request> {
        if line.contains('\n') || pasted::record(line).is_some() {
            return self.read_words(line, context);
        }
        let words = Words::of(line);
        if let Some(requests) = self.read_with_file_to_study(&words, context, files) {
            return requests;
        }
        if let Some((request, rest)) = words.order(files) {
            let then = if rest.is_empty() { Vec::new() } else { self.read_words(rest, context) };
            let then = then.into_iter().filter(|it| !it.asks_nothing() && !matches!(it, Request::Answer(_))).take(2);
            return [request].into_iter().chain(then).collect();
        }
        if let Some(choice) = words.other_game().filter(|_| files.has_other_games && context.asked != Asked::GameNumber)
        {
            return vec![Request::Load(LoadRequest::Game { choice, file: None })];
        }
        self.read_words(line, context).into_iter().map(|request| words.with_whole_path(request)).collect()
    }
}

struct Word<'a> {
    /// Where it starts in the line.
    at: usize,
    typed: &'a str,
    /// In lower case, without the punctuation that follows it.
    plain: String,
}

impl Word<'_> {
    fn is_in(&self, list: &[&str]) -> bool {
        list.contains(&self.plain.as_str())
    }

    fn can_lead_in(&self) -> bool {
        [PREPOSITIONS, FILE_NOUNS, GENERAL].iter().any(|list| self.is_in(list)) || self.choice().is_some()
    }

    fn has_ending(&self, endings: &[&str]) -> bool {
        let name = self.plain.trim_end_matches(|c: char| !c.is_alphanumeric());
        name.rsplit_once('.').is_some_and(|(stem, ending)| !stem.is_empty() && endings.contains(&ending))
    }

    fn choice(&self) -> Option<GameChoice> {
        let word = self.plain.trim_start_matches('#');
        let number = numbers::named(word).map(|number| number as usize);
        match word {
            "next" | "following" => Some(GameChoice::Next),
            "previous" => Some(GameChoice::Previous),
            "last" | "final" => Some(GameChoice::Last),
            _ => number.map(GameChoice::Number),
        }
    }
}

/// "Game 2", "game number two", "the second game", "the next one".
fn choice_in(words: &[Word]) -> Option<GameChoice> {
    words.iter().any(|word| word.is_in(&["game", "one", "number"])).then(|| words.iter().find_map(Word::choice))?
}

struct Words<'a> {
    line: &'a str,
    all: Vec<Word<'a>>,
}

impl<'a> Words<'a> {
    fn of(line: &'a str) -> Self {
        let mut at = 0;
        let words = line.split_whitespace().map(|typed| {
            let start = at + line[at..].find(typed).unwrap_or(0);
            at = start + typed.len();
            Word { at: start, typed, plain: typed.trim_end_matches([',', '.', ':', ';', '?', '!']).to_lowercase() }
        });
        Self { line, all: words.collect() }
    }

    /// An order to load or export that names a file, and the rest of the line.
    fn order(&self, files: &Files) -> Option<(Request, &'a str)> {
        let verb = self.all.iter().position(|word| !word.is_in(POLITE))?;
        let loads = self.all[verb].is_in(LOADING);
        if !loads && !self.all[verb].is_in(SAVING) || self.all.iter().any(|word| word.has_ending(PERSONA_ENDINGS)) {
            return None;
        }
        let (first, last) = (verb + 1, self.last_start(verb + 1)?);
        let exists = |start: usize| {
            let (path, end) = self.path_from(start);
            let is_general = self.all[start..end].iter().all(|word| word.can_lead_in() && word.typed == word.plain);
            (!is_general || self.all[start - 1].is_in(FILE_NOUNS)) && (files.exists)(&path)
        };
        // "My Games/a.pgn" and "game 2.pgn" open with words that could have led up to the name.
        let existing = (first..=last).find(|&start| loads && exists(start));
        let start = existing.unwrap_or_else(|| self.likeliest_start(first, last));
        let (path, end) = self.path_from(start);
        if !exists(start) && !self.names_a_file(start, end) {
            return None;
        }
        let after = &self.all[end..];
        let chooses_after = after.iter().all(Word::can_lead_in);
        let choice = choice_in(&self.all[first..start]).or_else(|| choice_in(after).filter(|_| chooses_after));
        let request = match choice {
            _ if !loads => Request::Save { file: Some(path) },
            Some(choice) => Request::Load(LoadRequest::Game { choice, file: Some(path) }),
            None => Request::Load(LoadRequest::File(path)),
        };
        let rest = after
            .iter()
            .find(|word| !word.is_in(&["and", "then", "please"]))
            .filter(|_| choice.is_none() || !chooses_after);
        Some((request, rest.map_or("", |word| &self.line[word.at..])))
    }

    /// "The next game" or "open game 3", and nothing else. "The last game" is one that was played here.
    fn other_game(&self) -> Option<GameChoice> {
        let is_idle =
            |word: &Word| word.is_in(POLITE) || word.is_in(LOADING) || word.is_in(&["show", "me", "go", "on", "see"]);
        let says = |wanted: &[&str]| self.all.iter().any(|word| word.is_in(wanted));
        let is_of_ours = says(&["my", "our", "saved", "shelf", "new", "white", "black", "moves", "position"]);
        let is_plain = self.all.iter().all(|word| is_idle(word) || word.can_lead_in());
        choice_in(&self.all)
            .filter(|_| is_plain && !is_of_ours && says(&["game"]))
            .filter(|&choice| choice != GameChoice::Last || says(&["file"]))
    }

    /// In a freer sentence only the last word of a name was seen. The name starts after the nearest preposition.
    fn with_whole_path(&self, request: Request) -> Request {
        let whole = |name: String| {
            let end = self.all.iter().position(|word| word.typed.contains(&name) && name.contains('.'));
            let leads = |word: &Word| {
                word.is_in(PREPOSITIONS) || word.is_in(LOADING) || word.is_in(&["against", "with", "called", "named"])
            };
            let opens_quote = |word: &Word| QUOTES.iter().any(|&(open, _)| word.typed.starts_with(open));
            let start = end.and_then(|end| {
                self.all[..=end].iter().rposition(opens_quote).or_else(|| {
                    let lead = self.all[..end].iter().rposition(leads)?;
                    Some(self.likeliest_start(lead, self.last_start(lead + 1)?).max(lead + 1))
                })
            });
            start.map_or(name, |start| self.path_from(start).0)
        };
        match request {
            Request::Save { file } => Request::Save { file: file.map(whole) },
            Request::SetPersona(name) => Request::SetPersona(name.map(whole)),
            Request::Load(LoadRequest::File(name)) => {
                let (named_at, file) = (self.all.iter().rposition(|word| word.is_in(PREPOSITIONS)), whole(name));
                Request::Load(match named_at.and_then(|at| choice_in(&self.all[..at])) {
                    Some(choice) => LoadRequest::Game { choice, file: Some(file) },
                    None => LoadRequest::File(file),
                })
            }
            other => other,
        }
    }

    /// The first word that can't be leading up to a name, or else the line's last.
    fn last_start(&self, first: usize) -> Option<usize> {
        (first..self.all.len()).find(|&at| !self.all[at].can_lead_in() || at + 1 == self.all.len())
    }

    /// After "to", "from" or "file". With none of those, "My" opens a name and "my" doesn't.
    fn likeliest_start(&self, first: usize, last: usize) -> usize {
        if QUOTES.iter().any(|&(open, _)| self.all[last].typed.starts_with(open)) {
            return last;
        }
        let marker = (first..last).rfind(|&at| self.all[at].is_in(PREPOSITIONS) || self.all[at].is_in(FILE_NOUNS));
        let is_capitalised =
            |&at: &usize| self.all[at].typed.starts_with(char::is_uppercase) && self.all[at].plain != "pgn";
        // "Write the game down in x.pgn".
        let after_prose = || {
            let end = self.all.iter().position(|word| word.has_ending(GAME_ENDINGS))?;
            let mut prose = (last..end).take_while(|&at| self.all[at].typed.chars().all(|c| c.is_ascii_lowercase()));
            prose.find(|&at| self.all[at].is_in(PREPOSITIONS))
        };
        marker.or_else(after_prose).map(|at| at + 1).or_else(|| (first..last).find(is_capitalised)).unwrap_or(last)
    }

    /// The path that starts at this word, and the index of the word after it.
    fn path_from(&self, start: usize) -> (String, usize) {
        let words = &self.all[start..];
        let quote = QUOTES.into_iter().find(|&(open, _)| words[0].typed.starts_with(open));
        let closes = |word: &Word| quote.is_some_and(|(_, close)| word.plain.len() > 1 && word.plain.ends_with(close));
        let has_ending = |word: &Word| word.has_ending(GAME_ENDINGS) || word.has_ending(PERSONA_ENDINGS);
        let last = words.iter().position(closes).or_else(|| words.iter().position(has_ending));
        let last = last.or_else(|| words.iter().rposition(|word| !word.is_in(&["please", "now"]))).unwrap_or(0);
        let typed = &self.line[words[0].at..words[last].at + words[last].typed.len()];
        let typed = typed.trim_end_matches([',', ';', '?', '!']);
        let typed =
            typed.strip_suffix('.').filter(|rest| !rest.is_empty() && !rest.ends_with(['.', '/'])).unwrap_or(typed);
        (unquoted(typed, quote), start + last + 1)
    }

    /// Whether these words are a file's name even though there is no such file.
    fn names_a_file(&self, start: usize, end: usize) -> bool {
        let (words, (path, _)) = (&self.all[start..end], self.path_from(start));
        let is_marked = self.all[start - 1].is_in(PREPOSITIONS) || self.all[start - 1].is_in(FILE_NOUNS);
        let is_quoted = QUOTES.iter().any(|&(open, _)| words[0].typed.starts_with(open));
        let is_rooted =
            path.starts_with(['~', '/', '\\']) || path.starts_with("./") || path.ends_with('/') || path.contains("://");
        let has_extension = Path::new(&path)
            .extension()
            .is_some_and(|it| it.len() > 1 && it.as_encoded_bytes().iter().all(u8::is_ascii_alphabetic));
        let is_one_name = words.len() == 1 && !words[0].can_lead_in();
        let is_export_name = self.all[..start].iter().any(|word| word.is_in(&["save", "export"]))
            && self.all[start - 1].is_in(&["to", "as", "called", "named"]);
        is_rooted || has_extension || is_marked && (is_quoted || path.contains('/')) || is_one_name && is_export_name
    }
}

/// A name as a shell or Tab would quote it. On Windows a backslash escapes nothing, and "Ann's" has no quote in it.
fn unquoted(typed: &str, quote: Option<(char, char)>) -> String {
    let is_for_shell =
        !cfg!(windows) && (typed.contains("\\ ") || typed.contains(['"', '\\']) && !typed.contains(":\\"));
    let unescaped = shlex::split(typed).filter(|_| is_for_shell).map(|parts| parts.join(" "));
    unescaped.unwrap_or_else(|| match quote {
        // Tab leaves a quote open.
        Some((open, close)) => typed.trim_start_matches(open).trim_end_matches(close).to_owned(),
        None => typed.to_owned(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn order(line: &str) -> Option<(Request, &str)> {
        let exists = |path: &str| ["my games.pgn", "game 2.pgn", "Downloads", "My Games", "games"].contains(&path);
        Words::of(line).order(&Files { exists: &exists, has_other_games: false })
    }

    #[test]
    fn a_path_is_taken_whole() {
        for (line, path) in [
            ("load My Games/club night (1).pgn", "My Games/club night (1).pgn"),
            ("please open the file \"a  b, c.pgn\".", "a  b, c.pgn"),
            ("load 'Ann and Bob.pgn'", "Ann and Bob.pgn"),
            ("load “club night.pgn”", "club night.pgn"),
            ("load Ann's and Bob's.pgn?", "Ann's and Bob's.pgn"),
            ("load \"My Games/x.pgn", "My Games/x.pgn"),
            ("load my games.pgn", "my games.pgn"),
            ("load game 2.pgn", "game 2.pgn"),
            ("load the game club.pgn", "club.pgn"),
            ("open Downloads", "Downloads"),
            ("open My Games", "My Games"),
            ("load ~", "~"),
        ] {
            assert_eq!(order(line), Some((Request::Load(LoadRequest::File(path.into())), "")), "{line}");
        }
        for (line, path, rest) in [
            ("export to my best game.pgn and quit", "my best game.pgn", "quit"),
            ("save the game as \"best so far\"", "best so far", ""),
            ("save it in a file called back to back.pgn please", "back to back.pgn", ""),
            ("write the game down in My Games/x y.pgn", "My Games/x y.pgn", ""),
            ("export to ~/", "~/", ""),
            ("export to .", ".", ""),
            ("export to friday", "friday", ""),
        ] {
            assert_eq!(order(line), Some((Request::Save { file: Some(path.into()) }, rest)), "{line}");
        }
    }

    #[cfg(unix)]
    #[test]
    fn a_completed_path_loses_its_backslashes() {
        let wanted = Request::Load(LoadRequest::File("My Games/Ann's (1).pgn".into()));
        assert_eq!(order(r"load My\ Games/Ann\'s\ \(1).pgn"), Some((wanted, "")));
    }

    #[test]
    fn a_game_is_chosen_before_or_after_the_path() {
        for (line, choice) in [
            ("load game 2 from a b.pgn", GameChoice::Number(2)),
            ("open the 3rd game in \"a b.pgn\"", GameChoice::Number(3)),
            ("load the second game of the file a b.pgn", GameChoice::Number(2)),
            ("load \"a b.pgn\", game #12", GameChoice::Number(12)),
            ("load the last game from a b.pgn", GameChoice::Last),
        ] {
            let file = Some("a b.pgn".to_owned());
            assert_eq!(order(line), Some((Request::Load(LoadRequest::Game { choice, file }), "")), "{line}");
        }
    }

    #[test]
    fn talk_of_saving_and_opening_names_no_file() {
        for line in [
            "load games",
            "load game 2",
            "save my queen",
            "save me from checkmate",
            "export this as a pgn file",
            "save to disk",
            "write to me",
            "open with e4.",
            "how do I load club.pgn",
            "don't export to club.pgn",
            "load mira.png",
        ] {
            assert_eq!(order(line), None, "{line}");
        }
    }

    #[test]
    fn a_freer_sentence_keeps_the_whole_path() {
        let save = |file: &str| Request::Save { file: Some(file.into()) };
        let words = Words::of("put this one in My Games/best so far.pgn for me");
        assert_eq!(words.with_whole_path(save("far.pgn")), save("My Games/best so far.pgn"));
    }
}
