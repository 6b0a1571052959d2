//! What can go wrong on disk. Every message names the file.

use std::io;
use std::path::{Path, PathBuf};

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("can't read {}: {}", shown(path), cause(source))]
    Read { path: PathBuf, source: io::Error },
    #[error("can't save to {}: {}", shown(path), cause(source))]
    Write { path: PathBuf, source: io::Error },
    #[error("{} is damaged ({}), so it is left as it is", shown(path), printable(reason))]
    Damaged { path: PathBuf, reason: String },
    #[error("{} comes from a newer chessbot (format {format}), so it is left as it is", shown(path))]
    Newer { path: PathBuf, format: u32 },
    #[error("{} already exists", shown(path))]
    Exists { path: PathBuf },
}

impl StoreError {
    pub(super) fn reading(path: &Path) -> impl FnOnce(io::Error) -> Self {
        |source| StoreError::Read { path: path.to_owned(), source }
    }

    pub(super) fn writing(path: &Path) -> impl FnOnce(io::Error) -> Self {
        |source| StoreError::Write { path: path.to_owned(), source }
    }

    pub(super) fn damaged(path: &Path, reason: impl ToString) -> Self {
        StoreError::Damaged { path: path.to_owned(), reason: reason.to_string() }
    }
}

fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

fn printable(text: &str) -> String {
    text.replace(char::is_control, "")
}

/// The system's own words, without its error number.
fn cause(error: &io::Error) -> String {
    let text = error.to_string();
    printable(text.split(" (os error").next().unwrap_or(&text)).to_lowercase()
}
