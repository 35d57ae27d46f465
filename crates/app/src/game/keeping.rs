//! Saving, loading and the autosave. A failure is reported, and leaves the game as it was.

use std::path::Path;

use doska_draughts::pdn::GameTree;
use doska_draughts::{Position, Side};

use super::shelf::{self, Slot};
use super::{Clock, Players, Question, Save, Session, State, save};
use crate::{files, tr};

impl Session {
    /// The game with the tags of a save; its `to_string` is the text of one.
    pub fn to_tree(&self) -> GameTree {
        save::to_tree(&self.state, Side::ALL.map(|side| self.name_in_save(side)))
    }

    /// Saves to a file, asking first if there is one already.
    pub fn save_to(&mut self, path: &Path) {
        self.notice = None;
        if path.is_file() {
            self.question = Some(Question::Overwrite(path.to_owned()));
        } else {
            self.write_save(path);
        }
    }

    /// Whether `bytes` are a save of Doska's, rather than some other PDN.
    pub fn is_save(bytes: &[u8]) -> bool {
        bytes.len() as u64 <= Save::SIZE_LIMIT && save::is_save(bytes)
    }

    /// Loads a save, or the main line of any PDN game. `name` is what messages call it.
    pub fn import(&mut self, name: &str, bytes: &[u8]) -> Result<(), String> {
        let save = Save::read(self.lang, name, bytes, &self.state.preferences)?;
        self.tell(&tr!(self.lang, "save-loaded", name = name));
        self.load(save);
        Ok(())
    }

    pub fn load(&mut self, save: Save) {
        self.begin(save.0);
        self.settle();
    }

    /// The name under which this game is autosaved, and by which it can be continued.
    pub fn autosave_name(&self) -> &str {
        self.slot.id()
    }

    /// Takes up the game that [`Session::to_tree`] gave, under its old autosave name if that is free. For a
    /// browser's tab, which keeps both over a reload.
    pub fn restore(&mut self, autosave_name: &str, save: &str) -> Result<(), String> {
        self.begin(save::read(self.lang, save.as_bytes(), &self.state.preferences)?);
        if let Some(slot) = Slot::claim(self.slot.shelf.clone(), autosave_name) {
            self.slot = slot;
        }
        self.settle();
        Ok(())
    }

    /// Gives the game up: it goes among the saved games, and is not offered at the next start. Tells whether there
    /// was an unfinished game to put there.
    pub fn shelve(&mut self) -> bool {
        let fresh = Slot::new(self.slot.shelf.clone());
        std::mem::replace(&mut self.slot, fresh).put_away()
    }

    /// Brings the autosave's timers up to date, before the program ends.
    pub fn leave(&mut self) {
        if self.slot.content.is_some() && !self.state.is_over() {
            // The last move is saved already, and there is nobody left to tell.
            let _ = self.slot.write(&self.to_tree().to_string());
        }
    }

    pub(super) fn save_by_name(&mut self, name: &str) {
        match self.slot.shelf.path(name).filter(|path| !shelf::is_put_away(path)) {
            Some(path) => {
                // If the folder cannot be made, writing the file says why.
                let _ = files::prepare_folder(self.slot.shelf.folder());
                self.save_to(&path);
            }
            None => self.refuse(&tr!(self.lang, "save-bad-name")),
        }
    }

    pub(super) fn write_save(&mut self, path: &Path) {
        match files::write_atomic(path, self.to_tree().to_string().as_bytes()) {
            Ok(()) => self.tell(&tr!(self.lang, "save-saved", path = path)),
            Err(error) => self.refuse(&files::cannot_write(self.lang, path, &error)),
        }
    }

    pub(super) fn load_by_name(&mut self, name: &str) {
        let path = self.slot.shelf.path(name).ok_or_else(|| tr!(self.lang, "save-bad-name"));
        let loaded = path.and_then(|path| self.read_file(&path)).and_then(|bytes| self.import(name, &bytes));
        if let Err(reason) = loaded {
            self.refuse(&reason);
        }
    }

    pub(super) fn continue_unfinished(&mut self, name: &str) {
        let Some(slot) = Slot::claim(self.slot.shelf.clone(), name) else {
            return self.refuse(&tr!(self.lang, "save-taken"));
        };
        let bytes = self.read_file(&slot.path());
        match bytes.and_then(|bytes| save::read(self.lang, &bytes, &self.state.preferences)) {
            Ok(state) => {
                self.begin(state);
                self.slot = slot;
            }
            Err(reason) => self.refuse(&reason),
        }
    }

    /// Writes the autosave if more than the timers has changed. A finished game is put away.
    pub(super) fn autosave(&mut self) {
        let game = &self.state.game;
        let is_untouched = game.moves().is_empty() && *game.start() == Position::start(game.variant());
        if is_untouched && self.slot.content.is_none() {
            return;
        }
        let without_timers = State { clock: Clock::default(), ..self.state.clone() };
        let content = Some(save::to_tree(&without_timers, Default::default()).to_string());
        if content == self.slot.content {
            return;
        }
        self.slot.content = content;
        let written = self.slot.write(&self.to_tree().to_string());
        let was_failing = std::mem::replace(&mut self.slot.is_failing, written.is_err());
        match written {
            Ok(()) if self.state.is_over() => {
                self.slot.put_away();
            }
            Err(error) if !was_failing => {
                self.refuse(&tr!(self.lang, "save-autosave-failed", cause = files::cause(self.lang, &error)));
            }
            _ => {}
        }
    }

    fn read_file(&self, path: &Path) -> Result<Vec<u8>, String> {
        files::read(path, Save::SIZE_LIMIT).map_err(|error| files::cannot_read(self.lang, path, &error))
    }

    fn name_in_save(&self, side: Side) -> String {
        match self.state.players {
            Players::Both => "?".to_owned(),
            players if players.is_person(side) => tr!(self.lang, "save-player"),
            _ => self.computer.engine_name().unwrap_or_else(|| "Doska".to_owned()),
        }
    }
}
