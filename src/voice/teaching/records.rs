//! Spells out a written move, sign by sign, and a FEN, field by field.

use crate::{
    chess::{Bitboard, Color, Game, Position, Role, Wing},
    knowledge::{Annotation, Motion, WrittenMove},
    voice::{Part, Speaker, Speech, slots},
};

impl Speaker<'_> {
    /// With `in_detail`, each sign is explained after the meaning.
    pub(super) fn written_move(&mut self, written: &WrittenMove, in_detail: bool) {
        let mut meaning = self.motion(written.motion);
        if written.check || written.mate {
            meaning.push(if written.mate { ", giving checkmate" } else { ", giving check" });
        }
        self.say("decode.move", slots![move = Part::Move(written.text.clone()), meaning = meaning]);
        let signs = if in_detail { self.signs(written) } else { Vec::new() };
        if !signs.is_empty() {
            self.say("decode.signs", slots![signs = Speech::join(signs, "; ")]);
        }
    }

    fn motion(&mut self, motion: Motion) -> Speech {
        match motion {
            Motion::Castle(Wing::Kingside) => self.phrase("decode.kingside", slots![]),
            Motion::Castle(Wing::Queenside) => self.phrase("decode.queenside", slots![]),
            Motion::Step { role, from_file, from_rank, capture, to, promotion } => {
                let name = role.map_or("piece", Role::name);
                let mover = match (from_file, from_rank) {
                    (Some(file), Some(rank)) => format!("the {name} from {file}{rank}"),
                    (Some(file), None) => format!("the {name} from the {file}-file"),
                    (None, Some(rank)) => format!("the {name} from rank {rank}"),
                    (None, None) => format!("a {name}"),
                };
                let verb = if capture { "captures whatever is at" } else { "moves to" };
                let change = promotion.map(|role| format!(" and becomes a {role}")).unwrap_or_default();
                format!("{mover} {verb} {}{change}", self.square(to)).into()
            }
        }
    }

    fn signs(&mut self, written: &WrittenMove) -> Vec<Speech> {
        let mut signs = Vec::new();
        if let Motion::Step { role: Some(role), from_file, from_rank, capture, promotion, .. } = written.motion {
            let origin: String = from_file.into_iter().chain(from_rank).collect();
            let is_piece = role != Role::Pawn;
            let keys = [
                (true, if is_piece { "decode.letter" } else { "decode.no_letter" }),
                (is_piece && !origin.is_empty(), "decode.origin"),
                (capture, "decode.capture"),
                (promotion.is_some(), "decode.promotion"),
            ];
            let slots = slots![letter = role.letter().to_string(), role = role.name(), origin = origin];
            signs.extend(keys.into_iter().filter(|(applies, _)| *applies).map(|(_, key)| self.phrase(key, slots)));
        }
        let effect =
            (written.check || written.mate).then_some(if written.mate { "decode.mate" } else { "decode.check" });
        let opinion = written.annotation.map(annotation_key);
        signs.extend(effect.into_iter().chain(opinion).map(|key| self.phrase(key, slots![])));
        signs
    }

    /// The fields are as the user wrote them, and have been read as `position`.
    pub(super) fn fen_fields(&mut self, fields: &[String], position: &Position) {
        self.say("fen.intro", slots![]);
        for (index, field) in fields.iter().enumerate() {
            let key = match (index, field.as_str()) {
                (0, _) => "fen.board",
                (1, _) => "fen.turn",
                (2, "-") => "fen.no_castling",
                (2, _) => "fen.castling",
                (3, "-") => "fen.no_en_passant",
                (3, _) if position.en_passant().is_some() => "fen.en_passant",
                (3, _) => "fen.idle_en_passant",
                (4, _) => "fen.halfmoves",
                _ => "fen.move_number",
            };
            let (field, side) = (Part::Move(field.clone()), position.turn().to_string());
            self.new_line();
            self.say(key, slots![field = field, side = side, rights = castling_rights(position)]);
        }
        self.new_line();
        self.side_board(&Game::new(*position), Color::White, Bitboard::EMPTY);
    }
}

fn annotation_key(annotation: Annotation) -> &'static str {
    match annotation {
        Annotation::Brilliant => "decode.brilliant",
        Annotation::Good => "decode.good",
        Annotation::Interesting => "decode.interesting",
        Annotation::Dubious => "decode.dubious",
        Annotation::Mistake => "decode.mistake",
        Annotation::Blunder => "decode.blunder",
    }
}

/// "White on either side and Black on the kingside".
fn castling_rights(position: &Position) -> Speech {
    let rights = Color::ALL.map(|color| {
        let rooks = position.castling_rooks() & position.by_color(color);
        match rooks.single().map(|rook| Wing::of(position.king(color), rook)) {
            Some(wing) => format!("{color} on the {}", wing.name()),
            None if rooks.any() => format!("{color} on either side"),
            None => format!("{color} on neither side"),
        }
    });
    Speech::list(rights.map(Speech::from), "and")
}
