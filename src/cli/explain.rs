//! `chessbot explain`: what one move does, or which move is best and why.

use std::sync::atomic::Ordering;

use serde::Serialize;

use super::args::Common;
use super::screen::Screen;
use super::{Finish, interrupt, output};
use crate::chess::{Move, MovePattern, Position, Resolution, notation};
use crate::dialogue::Statement;
use crate::insight::{Analyst, Budget, Fact, Moment, difficulty};
use crate::voice::{Narrator, Tense};

const LONGEST_QUOTED: usize = 32;

#[derive(clap::Args)]
pub struct Explain {
    /// The move, as in "Nf3" or "g1f3"; without one, the best move is explained
    #[arg(value_name = "MOVE")]
    mv: Option<String>,
    /// The position; without one, the start of a game
    #[arg(long)]
    fen: Option<Position>,
}

#[derive(Serialize)]
struct Explained<'a> {
    text: String,
    #[serde(rename = "move")]
    mv: String,
    facts: &'a [Fact],
    /// Only of a move that was chosen here.
    #[serde(skip_serializing_if = "Option::is_none")]
    difficulty: Option<u16>,
}

impl Explain {
    pub fn run(self, common: &Common) -> Finish {
        let position = self.fen.unwrap_or_default();
        if position.legal_moves().is_empty() {
            let ending = if position.is_check() { "checkmate" } else { "stalemate" };
            return Err(format!("there is no move to explain: the position is {ending}").into());
        }
        let mut narrator = Narrator::new(common.screen_reader, common.seed.unwrap_or(position.hash()));
        let asked = self.mv.map(|text| read_move(&position, &text, &mut narrator)).transpose()?;
        let moment = Moment::new(position);
        let mut analyst =
            Analyst::new(common.nodes.map_or_else(Budget::default, Budget::Nodes), interrupt::stop_flag());
        analyst.begin_question();
        let mv = asked.or_else(|| analyst.recommend(&moment)).ok_or(interrupt::Interrupted)?;
        let spoken = narrator.speak(|speaker| match asked {
            Some(_) => speaker.judgement(&analyst.judge(&moment, mv), Tense::Present),
            None => speaker.best_move(&analyst.explain(&moment, mv)),
        });
        if interrupt::stop_flag().load(Ordering::Relaxed) {
            return Err(interrupt::Interrupted.into());
        }
        if common.json {
            output::print_json(&Explained {
                text: spoken.speech.to_string(),
                mv: position.uci(mv),
                facts: &spoken.facts,
                difficulty: asked.is_none().then(|| difficulty(&position, &analyst.solution(&moment))),
            })?;
        } else {
            Screen::new(common).print(&spoken.speech)?;
        }
        Ok(())
    }
}

/// The move, or why it can't be made.
fn read_move(position: &Position, text: &str, narrator: &mut Narrator) -> Result<Move, String> {
    position.parse_san(text).map_err(|error| {
        let readings = notation::readings(text);
        let resolution = (!readings.is_empty()).then(|| MovePattern::resolve_first(&readings, position));
        let reason = match resolution {
            Some(Resolution::Refused(refusal)) => {
                narrator.speak(|speaker| speaker.word(&Statement::Refused(*position, refusal))).speech.to_string()
            }
            _ => error.to_string(),
        };
        format!("can't explain \"{}\": {reason}", text.chars().take(LONGEST_QUOTED).collect::<String>())
    })
}
