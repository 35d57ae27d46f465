//! A user's folders, emptied for each input so that no input depends on the ones before it.

use std::fs;

use doska_app::{Folders, endgame};
use tempfile::TempDir;

thread_local! {
    static HOME: TempDir = tempfile::tempdir().expect("the temporary folder is writable");
}

/// The built-in endgame tables stay, since making them takes seconds.
pub(crate) fn empty_home() -> Folders {
    let folders = HOME.with(|home| Folders::under(home.path()));
    let entries = [folders.config(), folders.data()].into_iter().flat_map(fs::read_dir).flatten().flatten();
    for path in entries.map(|entry| entry.path()).filter(|path| *path != endgame::folder(&folders)) {
        let _ = fs::remove_file(&path).or_else(|_| fs::remove_dir_all(&path));
    }
    folders
}
