//! Writing files so that nothing is lost, and wording what goes wrong.

use std::fs::{self, DirEntry, File, Metadata};
use std::io::{self, BufWriter, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::TempPath;

use crate::{Language, tr};

const DRAFT_PREFIX: &str = ".doska-";
const DRAFT_SUFFIX: &str = ".tmp";
/// A draft is unlocked for a moment at each end of its life, so a young one is never taken for abandoned.
const DRAFT_GRACE: Duration = Duration::from_secs(3600);

/// Replaces `path` with `bytes`: a reader, or a crash, sees the old content or the new, never a mix.
pub fn write_atomic(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = AtomicFile::create(path)?;
    file.write_all(bytes)?;
    file.commit()
}

/// A buffered file that takes its place on [`AtomicFile::commit`], and vanishes if dropped before.
pub struct AtomicFile {
    file: BufWriter<File>,
    /// Absent for a device or a pipe, which is written directly.
    rename: Option<(TempPath, PathBuf)>,
}

impl AtomicFile {
    /// Follows a symbolic link, keeps the permissions of an existing file, and refuses a read-only one.
    pub fn create(path: &Path) -> io::Result<AtomicFile> {
        let existing = fs::metadata(path).ok();
        if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
            let file = File::options().write(true).open(path)?;
            return Ok(AtomicFile { file: BufWriter::new(file), rename: None });
        }
        if existing.as_ref().is_some_and(|existing| existing.permissions().readonly()) {
            return Err(ErrorKind::PermissionDenied.into());
        }
        let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let folder = target.parent().ok_or(ErrorKind::IsADirectory)?;
        let (file, draft) = tempfile::Builder::new()
            .prefix(DRAFT_PREFIX)
            .suffix(DRAFT_SUFFIX)
            .make_in(folder, |draft| File::create_new(draft))?
            .into_parts();
        // Marks the draft as in use. Where there are no locks, no draft is cleared either.
        let _ = file.try_lock();
        if let Some(existing) = existing {
            // Some file systems have no permissions to set; the content matters more.
            let _ = file.set_permissions(existing.permissions());
        }
        Ok(AtomicFile { file: BufWriter::with_capacity(1 << 16, file), rename: Some((draft, target)) })
    }

    pub fn commit(self) -> io::Result<()> {
        let file = self.file.into_inner().map_err(io::IntoInnerError::into_error)?;
        let Some((draft, target)) = self.rename else { return Ok(()) };
        file.sync_all()?;
        drop(file);
        draft.persist(target).map_err(|failure| failure.error)
    }
}

impl Write for AtomicFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

/// Makes one of Doska's own folders ready for writing: creates it, and clears the drafts that a killed program left.
pub(crate) fn prepare_folder(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    for draft in fs::read_dir(folder).into_iter().flatten().flatten().filter(is_abandoned_draft) {
        // One that cannot be removed only takes up room.
        let _ = fs::remove_file(draft.path());
    }
    Ok(())
}

fn is_abandoned_draft(entry: &DirEntry) -> bool {
    let is_draft = |name: &str| name.starts_with(DRAFT_PREFIX) && name.ends_with(DRAFT_SUFFIX);
    let age = || entry.metadata().ok().filter(Metadata::is_file)?.modified().ok()?.elapsed().ok();
    entry.file_name().to_str().is_some_and(is_draft)
        && age().is_some_and(|age| age > DRAFT_GRACE)
        && File::options().write(true).open(entry.path()).is_ok_and(|file| file.try_lock().is_ok())
}

/// Reads a file of at most `limit` bytes. A larger one is refused unread.
pub fn read(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    if file.metadata()?.len() > limit {
        return Err(ErrorKind::FileTooLarge.into());
    }
    read_limited(file, limit)
}

/// Reads to the end, or fails with [`ErrorKind::FileTooLarge`] as soon as `limit` bytes are passed.
pub fn read_limited(source: impl Read, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(limit.saturating_add(1)).read_to_end(&mut bytes)?;
    // Growing by doubling leaves up to as much again reserved, which counts against a memory cap.
    bytes.shrink_to_fit();
    if bytes.len() as u64 > limit { Err(ErrorKind::FileTooLarge.into()) } else { Ok(bytes) }
}

/// A path as it is typed into a program: `~/` is the home folder, and a file dropped on a terminal comes in quotes.
pub fn typed_path(text: &str) -> PathBuf {
    let text = text.trim().trim_matches(['\'', '"']);
    let in_home = text.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
    in_home.unwrap_or_else(|| text.into())
}

/// "cannot read PATH: CAUSE".
pub fn cannot_read(lang: Language, path: &Path, error: &io::Error) -> String {
    tr!(lang, "file-cannot-read", path = path, cause = cause(lang, error))
}

/// "cannot write PATH: CAUSE".
pub fn cannot_write(lang: Language, path: &Path, error: &io::Error) -> String {
    tr!(lang, "file-cannot-write", path = path, cause = cause(lang, error))
}

/// The cause of an input or output error, in a few lower-case words.
pub fn cause(lang: Language, error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::NotFound => tr!(lang, "io-not-found"),
        ErrorKind::PermissionDenied => tr!(lang, "io-permission-denied"),
        ErrorKind::AlreadyExists => tr!(lang, "io-already-exists"),
        ErrorKind::IsADirectory => tr!(lang, "io-is-a-folder"),
        ErrorKind::NotADirectory => tr!(lang, "io-not-a-folder"),
        ErrorKind::ReadOnlyFilesystem => tr!(lang, "io-read-only"),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => tr!(lang, "io-disk-full"),
        ErrorKind::FileTooLarge => tr!(lang, "io-too-large"),
        ErrorKind::InvalidFilename => tr!(lang, "io-bad-name"),
        ErrorKind::UnexpectedEof => tr!(lang, "io-ends-early"),
        ErrorKind::InvalidData => tr!(lang, "io-bad-data"),
        ErrorKind::AddrInUse => tr!(lang, "io-address-in-use"),
        ErrorKind::ConnectionRefused => tr!(lang, "io-connection-refused"),
        ErrorKind::BrokenPipe | ErrorKind::ConnectionReset | ErrorKind::ConnectionAborted => {
            tr!(lang, "io-connection-closed")
        }
        ErrorKind::TimedOut => tr!(lang, "io-timed-out"),
        ErrorKind::OutOfMemory => tr!(lang, "io-out-of-memory"),
        _ => tr!(lang, "io-other", detail = error.to_string()),
    }
}
