//! Files that grow by whole games.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use doska_draughts::Game;
use doska_draughts::pdn::{GameResult, GameTree};

/// A file of games that cannot be read or written.
#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", path.display())]
pub struct FileError {
    pub path: PathBuf,
    pub cause: io::Error,
}

/// A file that is only added to, and whose every addition is on disk, whole or not at all.
pub(crate) struct Archive {
    file: File,
    path: PathBuf,
}

impl Archive {
    pub(crate) fn open(path: &Path) -> Result<Self, FileError> {
        let opened = File::options().read(true).append(true).create(true).open(path);
        let file = opened.map_err(|cause| FileError { path: path.to_owned(), cause })?;
        Ok(Self { file, path: path.to_owned() })
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// Whether no other process holds the file. A file system without locks is taken on trust.
    #[cfg(not(windows))]
    pub(crate) fn claim(&self) -> bool {
        !matches!(self.file.try_lock(), Err(std::fs::TryLockError::WouldBlock))
    }

    /// On Windows a lock keeps readers out too, so this one covers only a byte far past the end.
    #[cfg(windows)]
    pub(crate) fn claim(&self) -> bool {
        use std::os::windows::io::AsRawHandle;

        use windows_sys::Win32::Foundation::ERROR_LOCK_VIOLATION;
        use windows_sys::Win32::Storage::FileSystem::LockFile;

        // SAFETY: the handle is open.
        let is_locked = unsafe { LockFile(self.file.as_raw_handle(), 0, 1 << 30, 1, 0) } != 0;
        is_locked || io::Error::last_os_error().raw_os_error() != Some(ERROR_LOCK_VIOLATION as i32)
    }

    pub(crate) fn contents(&self) -> Result<Vec<u8>, FileError> {
        let mut bytes = Vec::new();
        // The length keeps a device from being read for ever.
        let read =
            self.file.metadata().and_then(|about| (&self.file).take(about.len()).read_to_end(&mut bytes));
        read.map(|_| bytes).map_err(|cause| self.error(cause))
    }

    pub(crate) fn append(&mut self, text: &str) -> Result<(), FileError> {
        let before = self.file.metadata().map_err(|cause| self.error(cause))?;
        if let Err(cause) = self.file.write_all(text.as_bytes()) {
            let _ = self.truncate(before.len());
            return Err(self.error(cause));
        }
        if before.is_file() { self.file.sync_data().map_err(|cause| self.error(cause)) } else { Ok(()) }
    }

    pub(crate) fn truncate(&self, length: u64) -> Result<(), FileError> {
        // Windows does not let a handle that appends shorten the file.
        let shortened = File::options().write(true).open(&self.path).and_then(|file| file.set_len(length));
        shortened.map_err(|cause| self.error(cause))
    }

    fn error(&self, cause: io::Error) -> FileError {
        FileError { path: self.path.clone(), cause }
    }
}

/// The local date, as the `Date` tag has it.
pub(crate) fn today() -> String {
    chrono::Local::now().format("%Y.%m.%d").to_string()
}

/// A played game as PDN, with a last comment that says how it ended.
pub(crate) fn pdn(game: &Game, tags: &[(&str, &str)], result: Option<GameResult>, comment: String) -> String {
    let mut tree = GameTree::from_game(game);
    // Programs look for `Event` to find where a game starts, so the result is written anew, after it.
    let result = result.or(tree.result());
    tree.tags = Default::default();
    for (name, value) in tags {
        tree.tags.set(name, *value);
    }
    if let Some(result) = result {
        tree.set_result(result);
    }
    let end = tree.end();
    tree.notes_mut(end).comments.push(comment);
    format!("{tree}\n")
}
