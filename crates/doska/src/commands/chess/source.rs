//! Where the position comes from: a file, standard input, or the judge's `input.txt`.

use std::io::{self, BufRead, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::Duration;
use std::{iter, mem, thread};

use anyhow::{Result, bail, ensure};
use doska_app::{chess, tr};
use doska_chess::MAX_INPUT_BYTES;

use crate::context::Context;

const JUDGE_INPUT: &str = "input.txt";
const JUDGE_OUTPUT: &str = "output.txt";
/// A line that comes this soon after another was pasted with it.
const PASTE_GAP: Duration = Duration::from_millis(100);

pub(super) struct Source {
    pub(super) path: PathBuf,
    pub(super) reader: Box<dyn BufRead + Send>,
    /// Where the answer goes unless `-o` says otherwise; `None` is standard output.
    pub(super) answer_path: Option<&'static Path>,
}

impl Source {
    pub(super) fn open(named: Option<&Path>, cx: &Context) -> Result<Source> {
        let open = |path: &Path, answer_path| {
            Ok(Source { path: path.to_owned(), reader: cx.open(path)?, answer_path })
        };
        if let Some(path) = named {
            let is_position = !path.exists() && doska_chess::read(&path.to_string_lossy(), None).is_ok();
            ensure!(!is_position, tr!(cx.lang, "chess-position-for-file"));
            return open(path, None);
        }
        let mut standard: Source = open(Path::new("-"), None)?;
        let terminal = io::stdin().is_terminal();
        if !terminal && !standard.is_blank().map_err(|error| cx.cannot_read(&standard.path, &error))? {
            Ok(standard)
        } else if Path::new(JUDGE_INPUT).exists() {
            open(Path::new(JUDGE_INPUT), Some(Path::new(JUDGE_OUTPUT)))
        } else if terminal {
            Ok(standard)
        } else {
            bail!(tr!(cx.lang, "chess-no-input"))
        }
    }

    /// Whether a person is typing it.
    pub(super) fn is_typed(&self) -> bool {
        self.path == Path::new("-") && io::stdin().is_terminal()
    }

    /// The text of one position; more than the limit if it is too long.
    pub(super) fn read_position(&mut self) -> io::Result<Vec<u8>> {
        let mut reader = self.take_reader().take(MAX_INPUT_BYTES as u64 + 1);
        if self.is_typed() {
            return read_typed(reader);
        }
        let mut bytes = Vec::new();
        reader.read_to_end(&mut bytes).map(|_| bytes)
    }

    fn take_reader(&mut self) -> Box<dyn BufRead + Send> {
        mem::replace(&mut self.reader, Box::new(io::empty()))
    }

    /// Whether there is nothing but white space. Whatever there is stays to be read.
    fn is_blank(&mut self) -> io::Result<bool> {
        let mut spaces = Vec::new();
        let blank = loop {
            let buffer = self.reader.fill_buf()?;
            if buffer.is_empty() || !buffer.trim_ascii().is_empty() || spaces.len() > MAX_INPUT_BYTES {
                break buffer.is_empty();
            }
            let length = buffer.len();
            spaces.extend_from_slice(buffer);
            self.reader.consume(length);
        };
        self.reader = Box::new(io::Cursor::new(spaces).chain(self.take_reader()));
        Ok(blank)
    }
}

/// Reads until the position is whole or spoilt, so that nobody has to know the key for the end of a file.
/// Lines pasted with it are taken too, or the shell would run them.
fn read_typed(reader: impl BufRead + Send + 'static) -> io::Result<Vec<u8>> {
    let (sender, lines) = mpsc::channel();
    thread::spawn(move || reader.split(b'\n').try_for_each(|line| sender.send(line)));
    let mut bytes = Vec::new();
    while let Ok(first) = lines.recv() {
        for line in iter::once(first).chain(iter::from_fn(|| lines.recv_timeout(PASTE_GAP).ok())) {
            bytes.extend(line?);
            bytes.push(b'\n');
        }
        if !chess::is_unfinished(&String::from_utf8_lossy(&bytes)) {
            break;
        }
    }
    Ok(bytes)
}
