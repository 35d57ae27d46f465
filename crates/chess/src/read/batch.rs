//! A stream with a position on each line.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::{Place, Problem, ReadError, Reading, encoding, read};
use crate::Side;

/// The longest line of a batch, in bytes of UTF-8.
const MAX_LINE_BYTES: usize = 4096;

/// Reads a position from each line of a stream, in constant memory.
///
/// Yields one item for every line, `None` for a blank one. A bad line does not stop it.
#[doc(hidden)]
pub struct Batch<'a> {
    input: BufReader<Box<dyn Read + 'a>>,
    side: Option<Side>,
    /// At most one byte more than the limit.
    line: Vec<u8>,
    line_number: usize,
    after_carriage_return: bool,
}

impl<'a> Batch<'a> {
    /// Looks at the first bytes of `input` to find its encoding. `side` is as in [`read`].
    pub fn new(mut input: impl Read + 'a, side: Option<Side>) -> io::Result<Self> {
        // Shorter than any FEN, so that a program which writes a line and waits gets its answer.
        const SAMPLE_BYTES: u64 = 14;
        let mut start = Vec::new();
        input.by_ref().take(SAMPLE_BYTES).read_to_end(&mut start)?;
        let encoding = encoding::sniff(&start);
        let input = Cursor::new(start).chain(input);
        let input: Box<dyn Read> = match encoding {
            Some(_) => Box::new(DecodeReaderBytesBuilder::new().encoding(encoding).build(input)),
            None => Box::new(input),
        };
        let input = BufReader::with_capacity(64 * 1024, input);
        Ok(Self { input, side, line: Vec::new(), line_number: 0, after_carriage_return: false })
    }

    /// Whether the next line has yet to arrive: the moment to flush the answers so far.
    pub fn may_wait(&self) -> bool {
        !self.input.buffer().iter().skip(1).any(is_line_end)
    }

    /// Fills `self.line`; false at the end of the input.
    fn next_line(&mut self) -> io::Result<bool> {
        self.line.clear();
        loop {
            let buffer = match self.input.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                other => other?,
            };
            if buffer.is_empty() {
                return Ok(!self.line.is_empty());
            }
            if std::mem::take(&mut self.after_carriage_return) && buffer[0] == b'\n' {
                self.input.consume(1);
                continue;
            }
            let end = buffer.iter().position(is_line_end);
            let length = end.unwrap_or(buffer.len());
            self.line.extend_from_slice(&buffer[..length.min(MAX_LINE_BYTES + 1 - self.line.len())]);
            self.after_carriage_return = buffer.get(length) == Some(&b'\r');
            self.input.consume(length + usize::from(end.is_some()));
            if end.is_some() {
                return Ok(true);
            }
        }
    }

    fn read_line(&self) -> Result<Option<Reading>, ReadError> {
        let on_this_line = |place| Place { line: self.line_number, ..place };
        if self.line.len() > MAX_LINE_BYTES {
            return Err(Problem::TooLong { limit: MAX_LINE_BYTES }.at(on_this_line(Place::START)));
        }
        let text = encoding::decode_narrow(&self.line);
        if text.trim().is_empty() {
            return Ok(None);
        }
        match read(&text, self.side) {
            Ok(reading) => {
                Ok(Some(Reading { literal_ellipses: reading.literal_ellipses.map(on_this_line), ..reading }))
            }
            Err(error) => Err(error.problem.at(on_this_line(error.place))),
        }
    }
}

fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

impl Iterator for Batch<'_> {
    type Item = io::Result<Result<Option<Reading>, ReadError>>;

    fn next(&mut self) -> Option<Self::Item> {
        self.line_number += 1;
        self.next_line().map(|found| found.then(|| self.read_line())).transpose()
    }
}
