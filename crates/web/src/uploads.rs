//! Copies of uploaded collections, which are too large for a tab to keep.

use std::cmp::Reverse;
use std::fs;
use std::hash::{DefaultHasher, Hasher};
use std::io;
use std::path::PathBuf;

use doska_app::{Folders, files};
use serde::{Deserialize, Serialize};

use crate::limits;

/// A tab refers to a copy by a number, so it cannot name any other file.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Upload {
    /// Only a label.
    pub(crate) name: String,
    number: u32,
}

impl Upload {
    /// The number comes from the content, so a file opened again takes no more room.
    pub(crate) fn store(folders: &Folders, name: &str, bytes: &[u8]) -> io::Result<Upload> {
        let mut hasher = DefaultHasher::new();
        hasher.write(bytes);
        let upload = Upload { name: name.to_owned(), number: hasher.finish() as u32 };
        fs::create_dir_all(folder(folders))?;
        files::write_atomic(&upload.path(folders), bytes)?;
        remove_old(folders)?;
        Ok(upload)
    }

    pub(crate) fn read(&self, folders: &Folders) -> io::Result<Vec<u8>> {
        files::read(&self.path(folders), limits::UPLOAD_BYTES as u64)
    }

    fn path(&self, folders: &Folders) -> PathBuf {
        folder(folders).join(format!("{:08x}.pdn", self.number))
    }
}

fn folder(folders: &Folders) -> PathBuf {
    folders.data().join("uploads")
}

fn remove_old(folders: &Folders) -> io::Result<()> {
    let mut copies: Vec<_> = fs::read_dir(folder(folders))?.flatten().collect();
    copies.sort_by_cached_key(|copy| Reverse(copy.metadata().and_then(|file| file.modified()).ok()));
    for old in copies.iter().skip(limits::TABS) {
        // Another tab may have removed it first.
        let _ = fs::remove_file(old.path());
    }
    Ok(())
}
