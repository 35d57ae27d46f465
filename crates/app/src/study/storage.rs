//! A study's file: opening it, and saving without losing anyone's work.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use doska_draughts::pdn::Options;

use super::Study;
use crate::{Folders, Language, Waker, files, text, tr};

/// The largest collection that is opened: over a million games. `pdn check` and `pdn convert` have no limit.
pub const FILE_LIMIT: u64 = 1 << 30;

/// The file that a study came from, as it was when last read or written.
#[derive(PartialEq, Eq)]
pub(super) struct Origin {
    path: PathBuf,
    stamp: Option<(u64, SystemTime)>,
}

impl Origin {
    fn of(path: &Path) -> Origin {
        let stamp = fs::metadata(path).and_then(|file| Ok((file.len(), file.modified()?))).ok();
        Origin { path: path.to_owned(), stamp }
    }
}

/// The bytes of a file of games.
pub fn read_file(lang: Language, path: &Path) -> Result<Vec<u8>, String> {
    files::read(path, FILE_LIMIT).map_err(|error| files::cannot_read(lang, path, &error))
}

impl Study {
    /// Studies the games in `bytes`, which were just read from `path` and can be saved there.
    pub fn from_file(
        lang: Language,
        path: &Path,
        bytes: &[u8],
        options: Options,
        folders: &Folders,
        waker: Waker,
    ) -> Result<Study, String> {
        let origin = path.is_file().then(|| Origin::of(path));
        Ok(Study { origin, ..Study::from_bytes(lang, &label(path), bytes, options, folders, waker)? })
    }

    /// The file that the study was opened from or last saved to.
    pub fn path(&self) -> Option<&Path> {
        Some(&self.origin.as_ref()?.path)
    }

    /// Writes the whole collection. Its own file is refused if something else has changed it meanwhile.
    pub fn save(&mut self, lang: Language, path: &Path) -> Result<(), String> {
        let now = Origin::of(path);
        if self
            .origin
            .as_ref()
            .is_some_and(|then| then.path == now.path && now.stamp.is_some() && *then != now)
        {
            return Err(tr!(lang, "study-changed-on-disk", path = path));
        }
        self.store(lang)?;
        files::write_atomic(path, &self.collection.to_bytes())
            .map_err(|it| files::cannot_write(lang, path, &it))?;
        (self.origin, self.name, self.unsaved) = (Some(Origin::of(path)), label(path), false);
        Ok(())
    }

    /// The whole collection with its changes, which then count as saved.
    pub fn export(&mut self, lang: Language) -> Result<String, String> {
        self.store(lang)?;
        self.unsaved = false;
        Ok(self.collection.text().to_owned())
    }

    /// The open game alone, in PDN.
    pub fn game_text(&self) -> Option<String> {
        Some(self.game.as_ref()?.tree.to_string())
    }

    /// For a study that ends without the user's say: saves unsaved changes to a new file, and says where.
    pub fn rescue(&mut self, lang: Language) -> Option<String> {
        let folder = self.workshop.folders.data().join("unsaved");
        let mut paths = (1..).map(|number| folder.join(format!("study-{number}.pdn")));
        let path = paths.find(|path| !path.exists()).filter(|_| self.unsaved)?;
        // If there is no folder, saving says so.
        let _ = files::prepare_folder(&folder);
        Some(self.save(lang, &path).map_or_else(|why| why, |()| tr!(lang, "study-rescued", path = path)))
    }
}

fn label(path: &Path) -> String {
    text::sanitize(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy())
}
