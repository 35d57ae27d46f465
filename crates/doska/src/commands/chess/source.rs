//! Where the position comes from: a file, standard input, or the judge's `input.txt`.

use std::io::{self, BufRead, IsTerminal, Read};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use doska_app::{chess, tr};
use doska_chess::MAX_INPUT_BYTES;

use crate::context::Context;

const JUDGE_INPUT: &str = "input.txt";
const JUDGE_OUTPUT: &str = "output.txt";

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
        let typed = self.is_typed();
        let mut reader = self.reader.by_ref().take(MAX_INPUT_BYTES as u64 + 1);
        let mut bytes = Vec::new();
        if typed {
            // Nobody should have to know the key for the end of a file.
            while reader.read_until(b'\n', &mut bytes)? > 0
                && chess::is_unfinished(&String::from_utf8_lossy(&bytes))
            {}
        } else {
            reader.read_to_end(&mut bytes)?;
        }
        Ok(bytes)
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
        let rest = std::mem::replace(&mut self.reader, Box::new(io::empty()));
        self.reader = Box::new(io::Cursor::new(spaces).chain(rest));
        Ok(blank)
    }
}
