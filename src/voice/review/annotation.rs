//! A review as PGN, with the comments, glyphs and variations that other chess programs show.

use crate::chess::pgn::{self, Annotation, Tags};
use crate::insight::{Review, ReviewedMove, Verdict};
use crate::voice::Narrator;

impl Narrator {
    pub fn annotated_pgn(&mut self, review: &Review, mut tags: Tags) -> String {
        tags.set("Annotator", "chessbot");
        let annotations: Vec<_> = review.moves.iter().map(|reviewed| self.annotation(reviewed)).collect();
        pgn::write_annotated(&tags, &review.game, &annotations)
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
