//! What a study has that its file has not, so that it can be taken up again in a new process.

use std::collections::BTreeMap;

use doska_draughts::pdn::{GameTree, NodeId, Step};
use serde::{Deserialize, Serialize};

use super::{Action, Study, describe_fault};
use crate::Language;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Bookmark {
    /// The games changed or added, in PDN, by their places in the collection.
    edited: BTreeMap<usize, String>,
    open: Option<usize>,
    /// The current move's place in the order of writing; node numbers do not survive reading.
    step: Option<usize>,
    query: String,
    turned: bool,
    analysing: bool,
    unsaved: bool,
}

impl Bookmark {
    /// For when the file is gone: the edited games become the whole collection.
    pub fn forget_file(&mut self) {
        self.open = self.edited.keys().position(|&index| Some(index) == self.open);
        self.edited = std::mem::take(&mut self.edited).into_values().enumerate().collect();
    }
}

impl Study {
    /// Brings `bookmark` up to date. It sees only the open game, so call it after every action and tick.
    pub fn mark(&self, bookmark: &mut Bookmark) {
        let stored = self.collection.len();
        bookmark.edited.retain(|&index, _| index < stored);
        if let Some(game) = self.game.as_ref().filter(|game| game.changed || self.selected >= stored) {
            bookmark.edited.insert(self.selected, game.tree.to_string());
        }
        bookmark.open = self.game.as_ref().map(|_| self.selected);
        bookmark.step =
            self.game.as_ref().and_then(|game| nodes(&game.tree).position(|node| node == game.node));
        bookmark.query.clone_from(&self.query);
        (bookmark.turned, bookmark.analysing, bookmark.unsaved) = (self.turned, self.analysing, self.unsaved);
    }

    /// Returns to `bookmark`, in a study just opened from the same file, or in a new one if there was none.
    pub fn resume(&mut self, lang: Language, bookmark: &Bookmark) -> Result<(), String> {
        self.game = None;
        (self.turned, self.analysing, self.unsaved) = (bookmark.turned, bookmark.analysing, bookmark.unsaved);
        for (&index, text) in &bookmark.edited {
            let stored = text.parse().and_then(|tree| self.collection.store(index, &tree));
            stored.map_err(|fault| describe_fault(lang, &fault))?;
        }
        self.apply(lang, Action::Search(bookmark.query.clone()))?;
        bookmark.open.map_or(Ok(()), |index| self.open(lang, index))?;
        if let Some((game, step)) = self.game.as_mut().zip(bookmark.step) {
            game.node = nodes(&game.tree).nth(step).unwrap_or(NodeId::ROOT);
        }
        Ok(())
    }
}

fn nodes(tree: &GameTree) -> impl Iterator<Item = NodeId> {
    tree.walk().filter_map(|step| if let Step::Node(node) = step { Some(node) } else { None })
}
