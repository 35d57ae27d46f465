//! What a tab keeps of the draughts pages over a reload, and what one of them hands to the other.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
pub(super) struct KeptGame {
    /// The name of its autosave; empty for a game that has none yet.
    pub(super) autosave: String,
    pub(super) save: String,
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    content: T,
}

pub(super) fn write(content: &impl Serialize) -> String {
    serde_json::to_string(&Versioned { version: VERSION, content }).expect("what is kept is plain data")
}

pub(super) fn read<T: DeserializeOwned>(text: &str) -> Option<T> {
    let Versioned { version, content } = serde_json::from_str(text).ok()?;
    (version == VERSION).then_some(content)
}
