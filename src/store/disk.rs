//! Reads that are bounded, and writes that a crash can't leave half done.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;
use std::thread;
use std::time::Duration;

use tempfile::NamedTempFile;

/// Far more than the longest possible game. A larger file is cut short, and so found to be damaged.
const LARGEST_FILE: u64 = 4 << 20;
/// A temporary file's name is this, and then so many letters and digits.
const STAGED_PREFIX: &str = ".tmp";
const STAGED_LETTERS: usize = 6;
const LOCK_TRIES: u32 = 200;
const LOCK_PAUSE: Duration = Duration::from_millis(5);

/// The file's bytes, or `None` if there is no such file.
pub fn read(path: &Path) -> io::Result<Option<Vec<u8>>> {
    let file = match File::open(path) {
        Err(error) if is_absent(&error) => return Ok(None),
        opened => opened?,
    };
    let mut bytes = Vec::with_capacity(4096);
    file.take(LARGEST_FILE).read_to_end(&mut bytes)?;
    Ok(Some(bytes))
}

pub fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

/// Afterwards the file holds `text`; after a crash, either that or what it held before.
pub fn replace(path: &Path, text: &str) -> io::Result<()> {
    let mut staged = stage(path)?;
    staged.as_file_mut().write_all(text.as_bytes())?;
    commit(staged, path)
}

/// Puts a file from [`stage`] in the place that it was made for.
pub fn commit(staged: NamedTempFile, path: &Path) -> io::Result<()> {
    staged.as_file().sync_all()?;
    staged.persist(path)?;
    sync_folder_of(path);
    Ok(())
}

/// Like [`replace`], for a file of the user's own: a link is followed, and the permissions stay.
pub fn replace_in_kind(path: &Path, text: &str) -> io::Result<()> {
    let Ok(target) = path.canonicalize() else { return replace(path, text) };
    let staged = staged(&target, text)?;
    staged.as_file().set_permissions(target.metadata()?.permissions())?;
    staged.persist(&target)?;
    sync_folder_of(&target);
    Ok(())
}

/// Like [`replace`], but fails with `AlreadyExists` if there is such a file.
pub fn create(path: &Path, text: &str) -> io::Result<()> {
    staged(path, text)?.persist_noclobber(path)?;
    sync_folder_of(path);
    Ok(())
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)?;
    sync_folder_of(to);
    Ok(())
}

/// A file that isn't there is as good as removed.
pub fn remove(path: &Path) -> io::Result<()> {
    fs::remove_file(path).or_else(|error| if is_absent(&error) { Ok(()) } else { Err(error) })
}

/// Removes the temporary files that no running copy holds. One that stays does no harm, so failures are passed over.
pub fn clear_stale(folder: &Path) {
    let is_staged = |name: &str| {
        let letters = name.strip_prefix(STAGED_PREFIX).unwrap_or_default();
        letters.len() == STAGED_LETTERS && letters.bytes().all(|letter| letter.is_ascii_alphanumeric())
    };
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_str().is_some_and(is_staged)
            && entry.file_type().is_ok_and(|kind| kind.is_file())
            && let Ok(file) = File::open(entry.path())
            && file.try_lock().is_ok()
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// Keeps other copies of the program out of a folder until dropped.
pub struct Lock {
    _file: File,
}

/// `None` if another copy holds the lock for a whole second, as when it was suspended in mid-save.
pub fn lock(folder: &Path) -> io::Result<Option<Lock>> {
    let file = File::options().create(true).write(true).truncate(false).open(folder.join(".lock"))?;
    for _ in 0..LOCK_TRIES {
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => thread::sleep(LOCK_PAUSE),
            // Saving without a lock, where the file system has none, is better than not saving.
            Ok(()) | Err(TryLockError::Error(_)) => return Ok(Some(Lock { _file: file })),
        }
    }
    Ok(None)
}

fn staged(path: &Path, text: &str) -> io::Result<NamedTempFile> {
    let mut staged = stage(path)?;
    staged.as_file_mut().write_all(text.as_bytes())?;
    staged.as_file().sync_all()?;
    Ok(staged)
}

/// An empty file beside `path`, which is removed if it is dropped.
pub fn stage(path: &Path) -> io::Result<NamedTempFile> {
    // Opened by hand so that the file gets the user's usual permissions, and errors don't name it.
    let open = |path: &Path| {
        let file = File::options().write(true).create_new(true).open(path)?;
        // The lock shows that the file isn't stale. If it was cleared before that, this error gets another name tried.
        let is_cleared = matches!(file.try_lock(), Err(TryLockError::WouldBlock)) || !path.try_exists()?;
        if is_cleared { Err(ErrorKind::AlreadyExists.into()) } else { Ok(file) }
    };
    tempfile::Builder::new().prefix(STAGED_PREFIX).rand_bytes(STAGED_LETTERS).make_in(folder_of(path), open)
}

/// Makes a new name outlast a power cut. Some systems can't sync a folder, and the file is written all the same.
fn sync_folder_of(path: &Path) {
    let _ = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
