//! Lines that are notation through and through: one move, a run of moves, a FEN or a PGN.

use super::{Context, LoadRequest, MoveDescription, Request, TeachingRequest, written};
use crate::chess::{Game, Position, Resolution, Role, Square, loose_fen, pgn::Outline};

/// Words that may lead up to a game on its own line, as in "load this: 1. e4 e5".
const LEAD_INS: [&str; 5] = ["load", "import", "paste", "pgn", "here"];

/// A record to load: a PGN with tags, or a line with a FEN in it.
pub fn record(line: &str) -> Option<Request> {
    let has_tags = line.contains("\"]") || line.contains("”]") || line.contains("[Event ");
    let is_game = |game: Outline| !game.tags.is_empty() && !game.words.is_empty();
    if has_tags && (line.starts_with('[') || is_game(Outline::of(line))) {
        return Some(Request::Load(LoadRequest::Pgn(line.to_owned())));
    }
    let marks = ['"', '\'', '`', '?', ',', '“', '”', '[', ']', '(', ')'];
    let words: Vec<&str> = line.split_whitespace().map(|word| word.trim_matches(marks)).collect();
    let start = words.iter().position(|word| loose_fen::holds_board(word))?;
    if words[..start].iter().any(|word| word.contains('{')) {
        // The comment of a game.
        return None;
    }
    let fields = 1 + words[start + 1..].iter().take(5).take_while(|word| is_fen_field(word)).count();
    let fen = loose_fen::tidy_among(&words, start..start + fields);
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
    let game = Outline::of(line);
    if ending.contains('?') && !ending.contains('!') && !(game.is_from_start && game.words.len() > 2) {
        return None;
    }
    let text = written::without_move_number(line);
    if let Some(mv) = written::numeric(text).and_then(|uci| context.game.position().parse_san(&uci).ok()) {
        return Some(Request::Move { described: mv.into(), guessed: false });
    }
    // Spaces may stand inside a move ("e2 e4", "N x f7"), but "a b" is no pawn's capture.
    let holds_together = !text.contains(' ') || text.contains(|symbol: char| symbol.is_ascii_digit() || symbol == '-');
    let single = Some(MoveDescription(written::readings(text, context.game.position().turn())))
        .filter(|it| holds_together && !it.0.is_empty());
    let single = single.filter(|_| !text.contains(":)") && !text.contains(":("));
    let position = context.game.position();
    let is_refused = |described: &MoveDescription| matches!(described.resolve(position), Resolution::Refused(_));
    match (single, several_moves(line, &game, context.game)) {
        (Some(_), Some(load @ Request::Load(_))) if game.is_numbered => Some(load),
        (Some(described), Some(Request::Moves(run))) if is_refused(&described) && is_playable(&run, position) => {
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
        (None, several) => several,
    }
}

/// Several moves, as the PGN reader sees them. Bare ones are a run to be played; with notes or a result, or as a
/// file might have them, they are a game to load.
fn several_moves(line: &str, game: &Outline, on_board: &Game) -> Option<Request> {
    let position = on_board.position();
    let is_file_like = line.contains('\n') || line.get(..5).is_some_and(|it| it.eq_ignore_ascii_case("[pgn]"));
    let opens_with = |word: &&str| line.get(..word.len()).is_some_and(|it| it.eq_ignore_ascii_case(word));
    let is_led_in = is_file_like || LEAD_INS.iter().any(opens_with);
    let moves = game.words.iter().filter(|word| written::is_move(word)).count();
    let is_clean = moves == game.words.len();
    let has_prose = (game.has_asides || game.has_more) && !game.is_numbered && !is_file_like;
    if moves < 2 && !(moves == 1 && game.is_from_start && (game.is_ended || is_file_like))
        || game.has_title && !is_led_in
        || has_prose
    {
        return None;
    }
    let load = Request::Load(LoadRequest::Pgn(line.to_owned()));
    if !is_clean {
        // A misprint is for the reader to name, but a sentence that opens with moves is no game.
        let are_moves_of_sorts =
            game.words.iter().all(|it| written::is_move(it) || it.contains(|c: char| c.is_ascii_digit() || c == '-'));
        return (game.is_from_start && (is_file_like || game.is_ended || are_moves_of_sorts)).then_some(load);
    }
    let has_record = game.has_asides || game.has_glyphs || game.has_more || game.tags.get("Result").is_some();
    let is_played_out = game.is_ended && game.moves_from(&Position::default()).is_some();
    let is_whole = game.is_from_start || !game.is_numbered && (is_played_out || game.moves_from(position).is_none());
    // Moves numbered from 1 don't go on from a game that has begun, even if they could.
    let starts_again = game.is_from_start && !on_board.moves().is_empty();
    if starts_again
        || is_whole && (has_record && (game.is_numbered || !game.has_glyphs) || is_file_like || game.has_title)
    {
        return Some(load);
    }
    if !game.has_foreign_letters() {
        return Some(Request::Moves(game.words.clone()));
    }
    Some(game.moves_from(position).or_else(|| game.moves_from(&Position::default())).map_or(load, Request::Moves))
}

fn is_playable(run: &[String], position: &Position) -> bool {
    run.iter().try_fold(*position, |position, text| Some(position.play(position.parse_san(text).ok()?))).is_some()
}

fn is_fen_field(word: &str) -> bool {
    let castling = word.len() <= 4 && word.chars().all(|symbol| "KQkqABCDEFGHabcdefgh".contains(symbol));
    let square = word.parse::<Square>().is_ok();
    !word.is_empty()
        && (["w", "b", "-"].contains(&word)
            || castling
            || square
            || word.trim_end_matches(['.', ';']).parse::<i64>().is_ok())
}
