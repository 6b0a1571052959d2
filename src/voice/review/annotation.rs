//! A review as PGN, with the comments, glyphs and variations that other chess programs show.

use crate::chess::pgn::{Annotated, Annotation};
use crate::insight::{Review, ReviewedMove, Verdict};
use crate::voice::Narrator;

impl Narrator {
    /// Adds the review's notes to those that the game has.
    pub fn annotate(&mut self, game: &mut Annotated, review: &Review) {
        let annotators = match game.record().tags.known("Annotator") {
            Some(earlier) if earlier.contains("chessbot") => earlier.to_owned(),
            Some(earlier) => format!("{earlier}, chessbot"),
            None => "chessbot".to_owned(),
        };
        game.tags_mut().set("Annotator", &annotators);
        let annotations: Vec<_> = review.moves.iter().map(|reviewed| self.annotation(reviewed)).collect();
        game.annotate(&annotations);
    }

    fn annotation(&mut self, reviewed: &ReviewedMove) -> Annotation {
        let evaluation = match reviewed.score.mate_in() {
            Some(0) => String::new(),
            _ => format!("[%eval {}]", reviewed.score.to_string().trim_start_matches('+')),
        };
        let Some(fault) = &reviewed.fault else { return Annotation { comment: evaluation, ..Annotation::default() } };
        let reasons = self.speak(|speaker| speaker.reviewed_move(reviewed)).speech;
        let line = fault.better.outcome.as_ref().unwrap_or(&fault.better.expected).line();
        Annotation {
            glyph: glyph(reviewed.grade.verdict),
            comment: format!("{evaluation} {reasons}"),
            variation: line.to_vec(),
        }
    }
}

fn glyph(verdict: Verdict) -> Option<u8> {
    match verdict {
        Verdict::Best | Verdict::Good => None,
        Verdict::Inaccuracy => Some(6),
        Verdict::Mistake => Some(2),
        Verdict::Blunder => Some(4),
    }
}
