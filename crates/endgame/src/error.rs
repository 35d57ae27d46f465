//! What can go wrong with tables.

use std::io;
use std::path::PathBuf;

use doska_draughts::Variant;

/// A table file that is left unused, and why.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}: {fault}", path.display())]
pub struct BadFile {
    pub path: PathBuf,
    pub fault: Fault,
}

/// Why a file cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    #[error("cannot be read: {0}")]
    Unreadable(io::ErrorKind),
    #[error("not an endgame table")]
    NotATable,
    #[error("written in format version {0}, which is newer than this program")]
    NewerFormat(u16),
    #[error("holds another table than its name says")]
    WrongTable,
    #[error("cut short")]
    Truncated,
    #[error("does not match its checksums")]
    Damaged,
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::UnexpectedEof => Self::Truncated,
            kind => Self::Unreadable(kind),
        }
    }
}

/// Why a build did not finish. The tables that it completed are kept.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum BuildError {
    #[error("tables of {pieces} pieces are not supported")]
    UnsupportedSize { variant: Variant, pieces: u32 },
    #[error("another build is at work in {}", folder.display())]
    Busy { folder: PathBuf },
    #[error("cannot write {}: {source}", path.display())]
    Write { path: PathBuf, source: io::Error },
    #[error(transparent)]
    BadFile(#[from] BadFile),
}
