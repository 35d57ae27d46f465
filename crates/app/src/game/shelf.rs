//! The folders of saved games, and the autosave of each running game.
//!
//! A running game holds a lock beside its autosave. The system lets go of a lock however its owner ends, so an
//! autosave that can be locked is an unfinished game, and one that cannot belongs to another running copy.

use std::cmp::Reverse;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::{Preferences, Save, save};
use crate::{Folders, Language, files, text, tr, wording};

/// Games that were put away unasked have names with this start, and only the newest are kept.
const PUT_AWAY: &str = "auto-";
const PUT_AWAY_KEPT: usize = 20;
const LISTED: usize = 200;
const ID_LENGTH: usize = 8;
const NAME_LIMIT: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct SavedGame {
    pub name: String,
    /// "Russian draughts, 12 half-moves"; empty for a file that is not a sound save.
    pub description: String,
}

#[derive(Clone, Debug)]
pub struct Shelf {
    saves: PathBuf,
    autosaves: PathBuf,
}

impl Shelf {
    pub fn new(folders: &Folders) -> Shelf {
        Shelf { saves: folders.data().join("saves"), autosaves: folders.data().join("autosave") }
    }

    /// The games saved by name, the newest first.
    pub fn saved(&self, lang: Language) -> Vec<SavedGame> {
        newest_first(&self.saves).iter().take(LISTED).map(|path| describe(lang, path)).collect()
    }

    /// The games that were left unfinished and that nobody is playing now, the newest first.
    pub fn unfinished(&self, lang: Language) -> Vec<SavedGame> {
        let games = newest_first(&self.autosaves).into_iter().take(LISTED).map(|path| describe(lang, &path));
        games
            .filter(|game| !game.description.is_empty() && Slot::claim(self.clone(), &game.name).is_some())
            .collect()
    }

    /// Moves the unfinished games among the saved ones, so that they are not offered again.
    pub fn put_away_unfinished(&self) {
        for path in newest_first(&self.autosaves) {
            if let Some(mut slot) = Slot::claim(self.clone(), &stem(&path)) {
                slot.put_away();
            }
        }
    }

    /// The file for a bare name. A name that is not one on every system has none.
    pub fn path(&self, name: &str) -> Option<PathBuf> {
        let name = name.trim();
        let is_bare = !name.is_empty()
            && !name.starts_with('.')
            && name.chars().count() <= NAME_LIMIT
            && !name.contains(|c: char| c.is_control() || r#"/\:*?"<>|"#.contains(c));
        let extension = if has_pdn_extension(Path::new(name)) { "" } else { ".pdn" };
        is_bare.then(|| self.saves.join(format!("{name}{extension}")))
    }

    pub(super) fn folder(&self) -> &Path {
        &self.saves
    }
}

/// One game's autosave.
pub(super) struct Slot {
    pub(super) shelf: Shelf,
    id: String,
    lock: Option<File>,
    /// What was last written, or tried, timers aside.
    pub(super) content: Option<String>,
    pub(super) is_failing: bool,
}

impl Slot {
    /// Nothing is on disk until the first write.
    pub(super) fn new(shelf: Shelf) -> Slot {
        Slot::named(shelf, std::iter::repeat_with(|| fastrand::digit(36)).take(ID_LENGTH).collect())
    }

    fn named(shelf: Shelf, id: String) -> Slot {
        Slot { shelf, id, lock: None, content: None, is_failing: false }
    }

    /// Takes over an autosave, unless its game is running.
    pub(super) fn claim(shelf: Shelf, id: &str) -> Option<Slot> {
        let mut slot = is_id(id).then(|| Slot::named(shelf, id.to_owned()))?;
        (slot.path().is_file() && slot.lock().is_ok() && slot.path().is_file()).then_some(slot)
    }

    pub(super) fn id(&self) -> &str {
        &self.id
    }

    pub(super) fn path(&self) -> PathBuf {
        self.shelf.autosaves.join(&self.id).with_extension("pdn")
    }

    pub(super) fn write(&mut self, save: &str) -> io::Result<()> {
        files::prepare_folder(&self.shelf.autosaves)?;
        self.lock()?;
        files::write_atomic(&self.path(), save.as_bytes())
    }

    /// Moves the autosave among the saved games, and tells whether it did. If not, it stays and is offered again.
    pub(super) fn put_away(&mut self) -> bool {
        let saves = &self.shelf.saves;
        let kept = saves.join(format!("{PUT_AWAY}{}.pdn", self.id));
        if self.lock.is_none()
            || files::prepare_folder(saves).and_then(|()| fs::rename(self.path(), kept)).is_err()
        {
            return false;
        }
        let _ = fs::remove_file(self.path().with_extension("lock"));
        self.lock = None;
        for old in newest_first(saves).into_iter().filter(|path| is_put_away(path)).skip(PUT_AWAY_KEPT) {
            let _ = fs::remove_file(old);
        }
        true
    }

    fn lock(&mut self) -> io::Result<()> {
        if self.lock.is_none() {
            let file = File::options().append(true).create(true).open(self.path().with_extension("lock"))?;
            // Where the file system has no locks, saving matters more than keeping copies apart.
            if let Err(TryLockError::WouldBlock) = file.try_lock() {
                return Err(io::ErrorKind::WouldBlock.into());
            }
            self.lock = Some(file);
        }
        Ok(())
    }
}

/// Whether a file has the name of a game put away, and so will be deleted in its turn.
pub(super) fn is_put_away(path: &Path) -> bool {
    stem(path).strip_prefix(PUT_AWAY).is_some_and(is_id)
}

fn is_id(name: &str) -> bool {
    name.len() == ID_LENGTH && name.bytes().all(|byte| byte.is_ascii_digit() || byte.is_ascii_lowercase())
}

fn stem(path: &Path) -> String {
    text::sanitize(&path.file_stem().unwrap_or_default().to_string_lossy())
}

fn has_pdn_extension(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "pdn")
}

fn newest_first(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<_> =
        entries.map(|entry| entry.path()).filter(|path| has_pdn_extension(path) && path.is_file()).collect();
    paths.sort_by_cached_key(|path| Reverse(path.metadata().and_then(|metadata| metadata.modified()).ok()));
    paths
}

fn describe(lang: Language, path: &Path) -> SavedGame {
    let bytes = files::read(path, Save::SIZE_LIMIT).unwrap_or_default();
    let state =
        save::is_save(&bytes).then(|| save::read(lang, &bytes, &Preferences::default()).ok()).flatten();
    let description = state.map(|state| {
        let game = wording::variant(lang, state.game.variant());
        tr!(lang, "save-description", game = game, plies = state.game.moves().len())
    });
    SavedGame { name: stem(path), description: description.unwrap_or_default() }
}
