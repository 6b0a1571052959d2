//! Finds personas by name: those built in, and those in the user's folder.

use std::path::{Path, PathBuf};

use super::error::PersonaError;
use super::file::{self, EXTENSIONS};
use super::{Persona, text, yaml};

pub const DEFAULT_ID: &str = "chess-bot";

const BUILT_IN: [(&str, &str); 5] = [
    (DEFAULT_ID, include_str!("../../personas/chess-bot.yaml")),
    ("coach", include_str!("../../personas/coach.yaml")),
    ("hustler", include_str!("../../personas/hustler.yaml")),
    ("captain", include_str!("../../personas/captain.yaml")),
    ("old-master", include_str!("../../personas/old-master.yaml")),
];

/// A persona that has not been read yet.
enum Entry {
    BuiltIn { id: &'static str, yaml: &'static str },
    UserFile(PathBuf),
}

impl Entry {
    fn id(&self) -> String {
        match self {
            Self::BuiltIn { id, .. } => (*id).to_owned(),
            Self::UserFile(path) => words(&path.file_stem().unwrap_or_default().to_string_lossy()).join("-"),
        }
    }

    fn load(&self) -> Result<Persona, PersonaError> {
        let persona = match self {
            Self::BuiltIn { id, yaml } => yaml::parse(yaml).map_err(|fault| fault.of(Path::new(id)))?,
            Self::UserFile(path) => file::load(path)?,
        };
        Ok(Persona { id: self.id(), ..persona })
    }
}

/// The built-in personas, then the user's. A user's file replaces the built-in persona of the same name.
fn entries(user_folder: Option<&Path>) -> Vec<Entry> {
    let listing = user_folder.and_then(|folder| folder.read_dir().ok()).into_iter().flatten().flatten();
    let mut paths: Vec<PathBuf> = listing.map(|entry| entry.path()).filter(|path| is_persona_file(path)).collect();
    // A picture beside a persona of the same name is only its portrait.
    paths.sort_by_key(|path| (path.with_extension(""), file::extension(path) == "png", path.clone()));
    let mut own: Vec<Entry> = paths.into_iter().map(Entry::UserFile).collect();
    own.dedup_by_key(|entry| entry.id());
    let replaced: Vec<String> = own.iter().map(Entry::id).collect();
    let built_in = BUILT_IN.iter().map(|&(id, yaml)| Entry::BuiltIn { id, yaml });
    built_in.filter(|entry| !replaced.contains(&entry.id())).chain(own).collect()
}

fn is_persona_file(path: &Path) -> bool {
    let is_hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    !is_hidden && has_persona_extension(path) && path.is_file()
}

fn has_persona_extension(path: &Path) -> bool {
    EXTENSIONS.contains(&file::extension(path).as_str())
}

/// Every persona that can be chosen by name, or the reason why its file can't be read.
pub fn list(user_folder: Option<&Path>) -> Vec<Result<Persona, PersonaError>> {
    entries(user_folder).iter().map(Entry::load).collect()
}

/// The persona with this id, name or alias, or in this file.
pub fn find(name_or_file: &str, user_folder: Option<&Path>) -> Result<Persona, PersonaError> {
    let path = Path::new(name_or_file);
    if has_persona_extension(path) || name_or_file.contains(std::path::is_separator) {
        let in_folder = user_folder.map(|folder| folder.join(path)).filter(|own| !path.exists() && own.exists());
        return file::load(in_folder.as_deref().unwrap_or(path));
    }
    let wanted = words(name_or_file);
    let entries = entries(user_folder);
    if let Some(entry) = entries.iter().find(|entry| entry.id() == wanted.join("-")) {
        return entry.load();
    }
    if path.is_file() {
        return file::load(path);
    }
    let personas = entries.iter().filter_map(|entry| entry.load().ok());
    best_match(personas, &wanted).ok_or_else(|| unknown(name_or_file, &entries))
}

/// The persona with a name that is the words wanted, or else the only one with a name that holds them all.
fn best_match(personas: impl Iterator<Item = Persona>, wanted: &[String]) -> Option<Persona> {
    let wanted: Vec<&String> = wanted.iter().filter(|word| !["the", "a", "an"].contains(&word.as_str())).collect();
    let mut partial = Vec::new();
    for persona in personas {
        let names: Vec<_> =
            [&persona.id, &persona.name].into_iter().chain(&persona.aliases).map(|n| words(n)).collect();
        if names.iter().any(|name| name.iter().eq(wanted.iter().copied())) {
            return Some(persona);
        }
        if wanted.iter().all(|word| names.iter().any(|name| name.contains(word))) {
            partial.push(persona);
        }
    }
    partial.pop().filter(|_| partial.is_empty() && !wanted.is_empty())
}

fn unknown(name: &str, entries: &[Entry]) -> PersonaError {
    let name: String = text::one_line(name).chars().take(super::LONGEST_NAME).collect();
    let known: Vec<String> = entries.iter().map(Entry::id).collect();
    let suggestion = known.iter().find(|id| strsim::damerau_levenshtein(id, &name.to_lowercase()) <= 2).cloned();
    PersonaError::Unknown { name, suggestion, known }
}

fn words(name: &str) -> Vec<String> {
    name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn folder_with(files: &[(&str, &str)]) -> tempfile::TempDir {
        let folder = tempfile::tempdir().unwrap();
        for (name, content) in files {
            std::fs::write(folder.path().join(name), content).unwrap();
        }
        folder
    }

    #[test]
    fn every_built_in_persona_is_found_by_id_name_and_alias() {
        for persona in list(None).into_iter().map(Result::unwrap) {
            for name in [&persona.id, &persona.name].into_iter().chain(&persona.aliases) {
                assert_eq!(find(&format!("The {name}"), None).unwrap().id, persona.id, "{name}");
            }
        }
    }

    #[test]
    fn the_users_files_are_found_by_name_and_again_by_id() {
        let folder = folder_with(&[("My Aunt.yml", "name: Agatha Plum"), ("broken.yaml", "name: [")]);
        for name in ["my-aunt", "My Aunt.yml", "agatha"] {
            let persona = find(name, Some(folder.path())).unwrap();
            assert_eq!(persona.name, "Agatha Plum");
            assert_eq!(find(&persona.id, Some(folder.path())).unwrap(), persona);
        }
        assert!(find("broken", Some(folder.path())).unwrap_err().to_string().contains("broken.yaml"));
        assert_eq!(list(Some(folder.path())).len(), BUILT_IN.len() + 2);
    }

    #[test]
    fn a_users_file_replaces_a_built_in_persona() {
        let folder = folder_with(&[("chess-bot.yaml", "name: Mine")]);
        assert_eq!(find(DEFAULT_ID, Some(folder.path())).unwrap().name, "Mine");
        assert_eq!(list(Some(folder.path())).len(), BUILT_IN.len());
    }

    #[test]
    fn a_portrait_beside_a_persona_does_not_hide_it() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("aunt.png"), "not a card").unwrap();
        std::fs::write(folder.path().join("aunt.yaml"), "name: Aunt Vi").unwrap();
        assert_eq!(find("aunt", Some(folder.path())).unwrap().name, "Aunt Vi");
    }

    #[test]
    fn a_name_that_fits_two_chooses_neither() {
        let folder = folder_with(&[("one.yaml", "name: Ann Plum"), ("two.yaml", "name: Bob Plum")]);
        assert!(matches!(find("plum", Some(folder.path())), Err(PersonaError::Unknown { .. })));
    }

    #[test]
    fn an_unknown_name_gets_a_suggestion_or_the_list() {
        assert!(find("ches-bot", None).unwrap_err().to_string().contains("did you mean chess-bot?"));
        assert!(find("", None).unwrap_err().to_string().contains("choose from chess-bot"));
    }
}
