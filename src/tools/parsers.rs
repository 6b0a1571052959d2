//! Each parser as a function of bytes, for fuzzing. Where there is a writer, what is read must also write back.

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{
    chess::{Game, Position, Resolution, pgn},
    cli,
    language::{Asked, Context, Files, Focus, Reader, Request},
    persona,
};

/// Panics on an input that its parser mishandles.
pub type Parser = fn(&[u8]);

pub const ALL: [(&str, Parser); 6] =
    [("san", san), ("fen", fen), ("pgn", pgn), ("english", english), ("persona", persona), ("uci", uci)];

/// Castling, en passant, promotions and twins that can reach one square, all at once.
const BUSY: &str = "r3k2r/1P3ppp/2n5/3pP3/1b6/2p2N2/PP1B1PPP/RN2K2R w KQkq d6 0 12";

fn busy_position() -> Position {
    BUSY.parse().expect("the FEN is legal")
}

fn san(bytes: &[u8]) {
    let position = busy_position();
    if let Ok(mv) = position.parse_san(&String::from_utf8_lossy(bytes)) {
        assert_eq!(position.parse_san(&position.san(mv)), Ok(mv));
    }
}

fn fen(bytes: &[u8]) {
    if let Ok(position) = String::from_utf8_lossy(bytes).parse::<Position>() {
        assert_eq!(position.fen().parse(), Ok(position));
        for mv in position.legal_moves() {
            assert_eq!(position.parse_san(&position.san(mv)), Ok(mv));
            assert!(position.play(mv).legal_moves().len() <= 256);
        }
    }
}

fn pgn(bytes: &[u8]) {
    for record in pgn::Reader::new(bytes).take(20).flatten() {
        let written = pgn::write(&record.tags, &record.game);
        assert_eq!(pgn::read_nth(written.as_bytes(), 1).expect("we read what we write").game, record.game);
    }
}

/// The first byte chooses the question that the line answers.
fn english(bytes: &[u8]) {
    let Some((&question, line)) = bytes.split_first() else { return };
    let (game, focus) = (Game::new(busy_position()), Focus::default());
    let moves = game.position().legal_moves();
    let asked =
        [Asked::Nothing, Asked::Side, Asked::YesOrNo, Asked::Which(&moves[..5]), Asked::GameNumber, Asked::Persona];
    let context = Context {
        is_line_in_view: false,
        game: &game,
        line: Some(&game).filter(|_| question >= 128),
        story_names: &[],
        story_words: &[],
        seat: game.position().turn(),
        asked: asked[usize::from(question) % asked.len()],
        focus: &focus,
    };
    let files = Files { exists: &|_| false, has_other_games: false };
    let requests = Reader::default().read(&persona::printable(&String::from_utf8_lossy(line)), &context, &files);
    assert!(requests.len() <= 3);
    for request in requests {
        if let Request::Move { described, .. } = request
            && let Resolution::Move(mv) = described.resolve(game.position())
        {
            assert!(game.position().is_legal(mv));
        }
    }
}

fn persona(bytes: &[u8]) {
    for file in ["a.yaml", "a.json", "a.txt"] {
        if let Some(persona) = persona::from_bytes(file.as_ref(), bytes) {
            let greeting = persona.first_message.expand(persona.names(None), &mut Xoshiro256PlusPlus::seed_from_u64(0));
            assert!(!greeting.contains('\u{1b}') && !persona.name.contains(char::is_control));
        }
    }
}

fn uci(bytes: &[u8]) {
    cli::parse_uci_line(&String::from_utf8_lossy(bytes));
}
