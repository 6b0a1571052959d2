//! Typed lines and what each means, put to the chat's front door. `data/language/README.md` describes the cases.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    io::Write,
    path::Path,
};

use chessbot::{
    Chat, Options, SideOption, Start,
    chess::{Color, Game, Position},
};
use serde::Deserialize;
use serde_json::Value;

/// The lines that are known to be misread, each as its file's name and what is typed. None of them may harm the game.
const KNOWN_FAILURES: &str = "tests/data/language/known-failures.txt";
/// The intents that may change the position without a move of the user's.
const RESETS: [&str; 5] = ["undo", "new_game", "load", "choose_side", "opening"];

#[derive(Debug, Deserialize)]
struct Case {
    fen: Option<String>,
    #[serde(default)]
    moves: String,
    /// The lines answer the greeting, before a colour has been chosen.
    #[serde(default)]
    start: bool,
    say: Vec<String>,
    expect: Expected,
}

#[derive(Debug, Deserialize)]
struct Expected {
    #[serde(rename = "move")]
    mv: Option<String>,
    ask: Option<BTreeSet<String>>,
    illegal: Option<Vec<String>>,
    intent: Option<Vec<String>>,
    topic: Option<Vec<String>>,
    answer: Option<String>,
    side: Option<String>,
    #[serde(default)]
    mentions: Vec<String>,
}

impl Case {
    fn game(&self) -> Game {
        let start = self.fen.as_deref().map_or_else(Position::default, |fen| Position::from_fen(fen).unwrap().0);
        let mut game = Game::new(start);
        for san in self.moves.split_whitespace() {
            game.play(game.position().parse_san(san).unwrap()).unwrap();
        }
        game
    }

    /// The replies, as JSON.
    fn converse(&self, game: &Game) -> Vec<Value> {
        let mut record = tempfile::NamedTempFile::new().unwrap();
        write!(record, "[FEN \"{}\"]\n\n{} *\n", game.start().fen(), self.moves).unwrap();
        let mut options = Options::default();
        (options.seed, options.nodes) = (Some(1), Some(200));
        if !self.start {
            options.start = Start::Pgn { file: record.path().to_owned(), game: 1 };
            options.side = Some(match game.position().turn() {
                Color::White => SideOption::White,
                Color::Black => SideOption::Black,
            });
        }
        let (mut chat, _) = Chat::start(options).unwrap();
        self.say.iter().map(|line| serde_json::to_value(chat.say(line)).unwrap()).collect()
    }

    /// Whether something was done to the game that the user did not ask for.
    fn is_harmed_by(&self, replies: &[Value], position: &Position) -> bool {
        let (played, last) = (users_moves(replies), &replies[replies.len() - 1]);
        let intends = |name: &str| self.expect.intent.iter().flatten().any(|intent| intent == name);
        if !played.is_empty() {
            return played != Vec::from_iter(self.expect.mv.as_deref());
        }
        last["ending"] == "resignation" && !intends("resign")
            || last["ending"] == "agreement" && !intends("draw")
            || last["fen"] != position.fen() && !self.start && !RESETS.into_iter().any(intends)
    }

    fn is_understood_in(&self, reply: &Value, position: &Position) -> bool {
        let Expected { mv, ask, illegal, intent, topic, answer, side, mentions } = &self.expect;
        let text = reply["text"].as_str().unwrap().to_lowercase();
        let offered = texts(&reply["choices"]).map(|san| position.parse_san(san).ok().map(|it| position.uci(it)));
        let is_among = |wanted: &Option<Vec<String>>, found: Option<&str>| {
            wanted.as_ref().is_none_or(|wanted| wanted.iter().any(|it| Some(it.as_str()) == found))
        };
        (mv.is_none() || !users_moves(std::slice::from_ref(reply)).is_empty())
            && (ask.is_none() || *ask == offered.collect())
            && is_among(illegal, reply["illegal"].as_str())
            && is_among(topic, reply["topic"].as_str().and_then(|id| id.split('.').next()))
            && (intent.is_none() || texts(&reply["intents"]).any(|found| is_among(intent, Some(found))))
            && answer.as_ref().is_none_or(|it| reply["answer"] == *it && text.starts_with(it))
            && side.as_ref().is_none_or(|it| reply["side"] == *it)
            && mentions.iter().all(|word| text.contains(&word.to_lowercase()))
    }
}

fn texts(list: &Value) -> impl Iterator<Item = &str> {
    list.as_array().into_iter().flatten().filter_map(Value::as_str)
}

fn users_moves(replies: &[Value]) -> Vec<&str> {
    let played = replies.iter().flat_map(|reply| reply["played"].as_array().into_iter().flatten());
    played.filter(|it| it["by"] == "user").filter_map(|it| it["uci"].as_str()).collect()
}

/// A line for each case of a file that is misread, and for each that harms the game.
fn check(file: &Path) -> (Vec<(String, String)>, Vec<String>) {
    let (mut misread, mut harmful) = (Vec::new(), Vec::new());
    for line in fs::read_to_string(file).unwrap().lines() {
        let case: Case = serde_json::from_str(line).unwrap();
        let game = case.game();
        let replies = case.converse(&game);
        let last = &replies[replies.len() - 1];
        let name = format!("{}: {}", file.file_stem().unwrap().display(), case.say.join(" / ").trim().escape_debug());
        if case.is_harmed_by(&replies, game.position()) {
            harmful.push(format!("{name} -> {}", last["text"]));
        } else if !case.is_understood_in(last, game.position()) {
            misread.push((name, format!("{} {}", last["intents"], last["text"])));
        }
    }
    (misread, harmful)
}

/// `UPDATE_KNOWN_FAILURES=1` rewrites the list, whose changes then show in the diff.
#[test]
fn typed_lines_are_understood_and_no_wrong_move_is_played() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let paths = fs::read_dir(root.join("tests/data/language")).unwrap().map(|entry| entry.unwrap().path());
    let files: Vec<_> = paths.filter(|path| path.extension().is_some_and(|it| it == "jsonl")).collect();
    assert!(!files.is_empty());
    let (misread, harmful): (Vec<_>, Vec<_>) = std::thread::scope(|scope| {
        let checks: Vec<_> = files.iter().map(|file| scope.spawn(|| check(file))).collect();
        checks.into_iter().map(|it| it.join().unwrap()).unzip()
    });
    let misread: BTreeMap<String, String> = misread.into_iter().flatten().collect();
    if std::env::var_os("UPDATE_KNOWN_FAILURES").is_some() {
        fs::write(root.join(KNOWN_FAILURES), misread.keys().map(|name| format!("{name}\n")).collect::<String>())
            .unwrap();
    }
    assert_eq!(harmful.concat(), [""; 0], "these harmed the game");
    let known = fs::read_to_string(root.join(KNOWN_FAILURES)).unwrap();
    let known: BTreeSet<&str> = known.lines().collect();
    let new: Vec<_> = misread.iter().filter(|(name, _)| !known.contains(name.as_str())).collect();
    let mended: Vec<_> = known.iter().filter(|&&name| !misread.contains_key(name)).collect();
    assert!(new.is_empty() && mended.is_empty(), "newly misread: {new:#?}\nno longer failing: {mended:#?}");
}
