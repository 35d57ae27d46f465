//! The files of a match: the PDN for people, and beside it the journal from which the match resumes.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{MatchError, Plan, Record, Sprt, Summary};
use crate::FileError;
use crate::archive::Archive;

const FORMAT: &str = "doska-match";
const VERSION: u32 = 1;
const EXTENSION: &str = "journal";

/// The first line. Each line after it is a [`Record`].
#[derive(Serialize, Deserialize)]
struct Header<P> {
    format: String,
    version: u32,
    plan: P,
}

struct Contents {
    plan: Plan,
    records: Vec<Record>,
    /// The length of the complete lines; what follows them was torn by a crash.
    intact: usize,
}

pub(super) struct Journal {
    journal: Archive,
    pdn: Archive,
}

impl Journal {
    /// Opens or creates the files of a match, and returns the games that it has already played.
    pub(super) fn open(pdn: &Path, plan: &Plan) -> Result<(Self, Vec<Record>), MatchError> {
        let path = beside(pdn);
        if pdn.is_dir() {
            return Err(
                FileError { path: pdn.to_owned(), cause: std::io::ErrorKind::IsADirectory.into() }.into()
            );
        }
        let has_games = fs::metadata(pdn).is_ok_and(|about| about.len() > 0);
        if has_games && !path.exists() {
            return Err(MatchError::InTheWay(pdn.to_owned()));
        }
        let (pdn, mut journal) = (Archive::open(pdn)?, Archive::open(&path)?);
        if !journal.claim() {
            return Err(MatchError::Busy(path));
        }
        let bytes = journal.contents()?;
        let earlier = (!bytes.is_empty()).then(|| parse(&bytes, &path)).transpose()?;
        let records = match earlier.filter(|earlier| !earlier.records.is_empty()) {
            Some(earlier) if earlier.plan != *plan => return Err(MatchError::OtherMatch(path)),
            Some(earlier) => {
                journal.truncate(earlier.intact as u64)?;
                if !bytes[..earlier.intact].ends_with(b"\n") {
                    journal.append("\n")?;
                }
                earlier.records
            }
            None if has_games => return Err(MatchError::InTheWay(pdn.path().to_owned())),
            None => {
                journal.truncate(0)?;
                journal.append(&json_line(&Header { format: FORMAT.to_owned(), version: VERSION, plan }))?;
                Vec::new()
            }
        };
        Ok((Self { journal, pdn }, records))
    }

    pub(super) fn path(&self) -> &Path {
        self.pdn.path()
    }

    /// The journal is written first, since the PDN can be restored from it.
    pub(super) fn add(&mut self, record: &Record, pdn: &str) -> Result<(), FileError> {
        self.journal.append(&json_line(record))?;
        self.restore(pdn)
    }

    pub(super) fn restore(&mut self, pdn: &str) -> Result<(), FileError> {
        self.pdn.append(pdn)
    }

    /// The numbers of the games in the PDN file.
    pub(super) fn published(&self) -> Result<HashSet<u32>, FileError> {
        let text = String::from_utf8_lossy(&self.pdn.contents()?).into_owned();
        Ok(text.split("[Round \"").skip(1).filter_map(|rest| rest.split('"').next()?.parse().ok()).collect())
    }

    /// Removes the files of a match that played no game.
    pub(super) fn discard(self) {
        let paths = [self.pdn.path().to_owned(), self.journal.path().to_owned()];
        drop(self);
        paths.iter().filter(|path| path.is_file()).for_each(|path| drop(fs::remove_file(path)));
    }
}

/// The standing of a match from its files, or from those of its shards. A game given twice counts once.
pub fn summarize(first: &Path, others: &[PathBuf], sprt: Option<Sprt>) -> Result<Summary, MatchError> {
    let read = |given: &Path| {
        let path = if given.extension().is_some_and(|found| found.eq_ignore_ascii_case(EXTENSION)) {
            given.to_owned()
        } else {
            beside(given)
        };
        let bytes = fs::read(&path)
            .map_err(|cause| MatchError::Unreadable(FileError { path: path.clone(), cause }))?;
        parse(&bytes, &path)
    };
    let Contents { plan, mut records, .. } = read(first)?;
    for path in others {
        let shard = read(path)?;
        if shard.plan != plan {
            return Err(MatchError::OtherMatch(path.clone()));
        }
        records.extend(shard.records);
    }
    records.sort_by_key(|record| record.number);
    records.dedup_by_key(|record| record.number);
    let mut summary = Summary::new(plan, sprt);
    records.iter().for_each(|record| summary.add(record));
    Ok(summary)
}

fn beside(pdn: &Path) -> PathBuf {
    pdn.with_added_extension(EXTENSION)
}

fn json_line(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("faults that cannot be stored never end a game") + "\n"
}

fn parse(bytes: &[u8], path: &Path) -> Result<Contents, MatchError> {
    let damaged = |line| MatchError::Damaged { path: path.to_owned(), line };
    let last_line = bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |last| last + 1);
    let is_whole = serde_json::from_slice::<serde_json::Value>(&bytes[last_line..]).is_ok();
    let intact = if is_whole { bytes.len() } else { last_line };
    let text = String::from_utf8_lossy(&bytes[..intact]);
    let mut lines =
        (1..).zip(text.trim_start_matches('\u{feff}').lines()).filter(|(_, line)| !line.trim().is_empty());
    let header =
        lines.next().and_then(|(_, line)| serde_json::from_str::<Header<serde_json::Value>>(line).ok());
    let header = header.filter(|header| header.format == FORMAT).ok_or_else(|| damaged(1))?;
    if header.version > VERSION {
        return Err(MatchError::TooNew(path.to_owned()));
    }
    let plan: Plan = serde_json::from_value(header.plan).map_err(|_| damaged(1))?;
    let mut seen = HashSet::new();
    let record = |(number, line)| {
        let record = serde_json::from_str::<Record>(line).ok();
        record.filter(|record| record.number > 0 && seen.insert(record.number)).ok_or_else(|| damaged(number))
    };
    Ok(Contents { plan, records: lines.map(record).collect::<Result<_, _>>()?, intact })
}
