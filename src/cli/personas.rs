//! `chessbot personas`: the opponents, and help for those who write one.

use std::path::{Path, PathBuf};

use serde_json::json;

use super::args::Common;
use super::{Finish, output};
use crate::persona::{self, Persona, printable};
use crate::store::{self, Store};
use crate::voice::PHRASE_FILES;
use crate::voice::check::{self, Severity};

#[derive(clap::Args)]
pub struct Personas {
    #[command(subcommand)]
    action: Option<Action>,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Report the mistakes in a persona file or a character card
    Check {
        #[arg(value_hint = clap::ValueHint::FilePath)]
        file: PathBuf,
    },
    /// Print every line that a persona can reword, with its key and slots
    Lines,
}

impl Personas {
    pub fn run(self, common: &Common) -> Finish {
        match self.action {
            None => list(common.json),
            Some(Action::Check { file }) => check_file(&file),
            Some(Action::Lines) => Ok(output::print_line(PHRASE_FILES.join("\n").trim_end())?),
        }
    }
}

fn list(as_json: bool) -> Finish {
    let folder = store::default_home().map(|home| Store::new(home).persona_folder());
    let found = persona::list(folder.as_deref());
    let personas: Vec<Persona> =
        found.into_iter().filter_map(|read| read.map_err(|e| output::complain(&e)).ok()).collect();
    if as_json {
        for Persona { id, name, tagline, level, .. } in &personas {
            let level = level.unwrap_or_default().to_string();
            output::print_json(&json!({ "id": id, "name": name, "tagline": tagline, "level": level }))?;
        }
        return Ok(());
    }
    output::print_line(&table(&personas))?;
    output::print_line("\nChoose one with --persona NAME, which also takes a persona file or a character card.")?;
    if let Some(folder) = folder {
        output::print_line(&printable(&format!("Files in {} are found by name.", folder.display())))?;
    }
    Ok(())
}

fn table(personas: &[Persona]) -> String {
    let width = personas.iter().map(|persona| persona.id.chars().count()).max().unwrap_or(0);
    let row = |Persona { id, name, tagline, level, .. }: &Persona| {
        let comma = if tagline.is_empty() { "" } else { ", " };
        format!("{id:width$}  {:6}  {name}{comma}{tagline}", level.unwrap_or_default().to_string())
    };
    personas.iter().map(row).collect::<Vec<_>>().join("\n")
}

fn check_file(file: &Path) -> Finish {
    let persona = persona::load(file)?;
    let problems = check::problems(&persona);
    for problem in &problems {
        output::print_line(&printable(&format!("{}, {problem}", file.display())))?;
    }
    match problems.iter().filter(|problem| problem.severity == Severity::Error).count() {
        0 => Ok(output::print_line(&summary(&persona))?),
        1 => Err(format!("{} has an error", file.display()).into()),
        errors => Err(format!("{} has {errors} errors", file.display()).into()),
    }
}

/// What was read, so that an author can see that nothing was lost.
fn summary(persona: &Persona) -> String {
    let lines: usize = persona.lines.values().chain(persona.teasing.values()).map(Vec::len).sum();
    format!(
        "{} is ready to play. Level: {}; first message: {}; openings: {}; topics: {}; lines: {lines}.",
        persona.name,
        persona.level.unwrap_or_default(),
        if persona.first_message.is_empty() { "no" } else { "yes" },
        persona.openings.len(),
        persona.topics.len(),
    )
}
