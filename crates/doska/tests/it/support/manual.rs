//! The manual, for the tests of its examples.

use std::fs;
use std::path::{Path, PathBuf};

/// The Markdown files at the root and under `docs`.
pub(crate) fn pages() -> impl Iterator<Item = PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let entries = [root.join("docs"), root].map(|folder| fs::read_dir(folder).unwrap()).into_iter().flatten();
    entries.map(|entry| entry.unwrap().path()).filter(|path| path.extension() == Some("md".as_ref()))
}
