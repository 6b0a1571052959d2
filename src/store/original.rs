//! How a game that was loaded from elsewhere keeps its own tags and notes inside a saved game.

use crate::chess::pgn::{Annotated, Tags};

/// Marks a saved game whose notes, and whose tags with [`PREFIX`], are those of the record that it was loaded from.
const MARK: &str = "ChessbotLoaded";
const PREFIX: &str = "ChessbotLoaded_";

/// The record under the saved game's tags, with its own beside them.
pub(super) fn to_pgn(mut original: Annotated, mut saved: Tags) -> String {
    saved.set(MARK, "yes");
    original.record().tags.iter().for_each(|(name, value)| saved.set(&format!("{PREFIX}{name}"), value));
    *original.tags_mut() = saved;
    original.to_string()
}

/// The record that [`to_pgn`] was given, if this saved game has one.
pub(super) fn found_in(mut saved: Annotated) -> Option<Annotated> {
    let tags = std::mem::take(saved.tags_mut());
    tags.get(MARK)?;
    *saved.tags_mut() = tags.iter().filter_map(|(name, value)| Some((name.strip_prefix(PREFIX)?, value))).collect();
    Some(saved)
}
