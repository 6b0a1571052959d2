//! `chessbot add-puzzles`: Lichess's puzzles, added to those that come with the program.

use std::path::PathBuf;

use super::args::Common;
use super::screen::Screen;
use super::waiting::Waiting;
use super::{Finish, interrupt, output};
use crate::chat::{AddError, add_puzzles};
use crate::dialogue::PracticeNews;
use crate::store::{self, Store};
use crate::voice::Narrator;

#[derive(clap::Args)]
pub struct AddPuzzles {
    /// Lichess's puzzle database, as .csv, .csv.gz or .csv.zst; it replaces any added before
    #[arg(value_hint = clap::ValueHint::FilePath)]
    file: PathBuf,
}

impl AddPuzzles {
    pub fn run(self, common: &Common) -> Finish {
        let home =
            store::default_home().filter(|_| !common.no_save).ok_or("there is no data folder to add puzzles to")?;
        let (screen, waiting) = (Screen::new(common), Waiting::default());
        let add = || add_puzzles(&Store::new(home), &self.file, &interrupt::stop_flag(), &waiting.progress());
        let added = match waiting.during(screen.is_animated() && !common.json, add) {
            Err(AddError::Stopped) => return Err(interrupt::Interrupted.into()),
            added => added?,
        };
        if common.json {
            return Ok(output::print_json(&added)?);
        }
        let spoken = Narrator::new(common.screen_reader, 0).speak(|it| it.word(&PracticeNews::from(added).into()));
        Ok(screen.print(&spoken.speech)?)
    }
}
