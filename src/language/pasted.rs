//! Lines that are notation through and through: one move, a run of moves, a FEN or a PGN.

use super::{Context, LoadRequest, MoveDescription, Request, TeachingRequest, written};
use crate::chess::{Position, Resolution, Role, Square};

const RESULTS: [&str; 4] = ["1-0", "0-1", "1/2-1/2", "*"];

/// A record to load: a PGN with tags, or a line with a FEN in it.
pub fn record(line: &str) -> Option<Request> {
    if line.starts_with('[') && line.contains("\"]") {
        return Some(Request::Load(LoadRequest::Pgn(line.to_owned())));
    }
    let words: Vec<&str> = line.split_whitespace().map(|word| word.trim_matches(['"', '\'', '`', '?', ','])).collect();
    let start = words.iter().position(|word| is_placement(word))?;
    let fields = 1 + words[start + 1..].iter().take(5).take_while(|word| is_fen_field(word)).count();
    let fen = words[start..start + fields].join(" ");
    let asks = |word: &&str| ["what", "explain", "mean", "read", "decode"].contains(&word.to_lowercase().as_str());
    Some(if words.iter().any(asks) {
        Request::Teaching(TeachingRequest::ReadFen(Some(fen)))
    } else {
        Request::Load(LoadRequest::Fen(fen))
    })
}

/// A line that is one written move, or several in a row.
pub fn moves(line: &str, context: &Context) -> Option<Request> {
    let ending = &line[line.trim_end_matches(['?', '!', '.']).len()..];
    if ending.contains('?') && !ending.contains('!') {
        return None;
    }
    let text = written::without_move_number(line);
    if let Some(mv) = written::numeric(text).and_then(|uci| context.game.position().parse_san(&uci).ok()) {
        return Some(Request::Move { described: mv.into(), guessed: false });
    }
    // Spaces may stand inside a move ("e2 e4", "N x f7"), but "a b" is no pawn's capture.
    let holds_together = !text.contains(' ') || text.contains(|symbol: char| symbol.is_ascii_digit() || symbol == '-');
    let single =
        Some(MoveDescription(written::readings(text, context.seat))).filter(|it| holds_together && !it.0.is_empty());
    let single = single.filter(|_| !text.contains(":)") && !text.contains(":("));
    let position = context.game.position();
    let is_refused = |described: &MoveDescription| matches!(described.resolve(position), Resolution::Refused(_));
    match (single, run_of_moves(line)) {
        (Some(described), Some(run)) if is_refused(&described) && is_playable(&run, position) => {
            Some(Request::Moves(run))
        }
        (Some(mut described), _) => {
            // A capital B with no x is refused as a bishop's move, not as a pawn's.
            if is_refused(&described) && text.starts_with('B') && !text.contains('x') {
                described.0.truncate(1);
            }
            // "Cxd4" may be a pawn's move or, in Spanish, a knight's.
            let legal = described.0.iter().filter(|it| !it.candidates(position).is_empty()).count();
            // "Bc6" that only the b-pawn could play may be a bishop's move that can't be made.
            let is_pawns = |mv| position.mover(mv) == Role::Pawn && position.victim(mv).is_some();
            let is_miscast = text.starts_with('B')
                && !text.contains(['x', 'X', ':', '-'])
                && !text[1..].starts_with(|symbol: char| symbol.is_ascii_digit())
                && position.pieces(context.seat, Role::Bishop).any()
                && matches!(described.resolve(position), Resolution::Move(mv) if is_pawns(mv));
            Some(Request::Move { described, guessed: is_miscast || legal > 1 && !text.starts_with(['b', 'B']) })
        }
        (None, Some(run)) => Some(Request::Moves(run)),
        (None, None) => is_annotated_game(line).then(|| Request::Load(LoadRequest::Pgn(line.to_owned()))),
    }
}

fn run_of_moves(line: &str) -> Option<Vec<String>> {
    let words = line.split_whitespace().filter(|word| !RESULTS.contains(word));
    let moves = words.map(|word| written::without_move_number(word.trim_end_matches(','))).filter(|it| !it.is_empty());
    let run: Option<Vec<String>> = moves.map(|word| written::is_move(word).then(|| word.to_owned())).collect();
    run.filter(|run| run.len() > 1)
}

fn is_playable(run: &[String], position: &Position) -> bool {
    run.iter().try_fold(*position, |position, text| Some(position.play(position.parse_san(text).ok()?))).is_some()
}

fn is_annotated_game(line: &str) -> bool {
    line.starts_with("1.") && line.contains("2.") && line.contains(['{', '(', '$'])
}

fn is_placement(word: &str) -> bool {
    word.matches('/').count() >= 5
        && word.chars().all(|symbol| symbol.is_ascii_alphanumeric() || symbol == '/')
        && !word.starts_with('/')
}

fn is_fen_field(word: &str) -> bool {
    let castling = word.len() <= 4 && word.chars().all(|symbol| "KQkqABCDEFGHabcdefgh".contains(symbol));
    let square = word.parse::<Square>().is_ok();
    !word.is_empty() && (["w", "b", "-"].contains(&word) || castling || square || word.parse::<i64>().is_ok())
}
