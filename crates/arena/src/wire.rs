//! Cutting a stream of bytes into messages, and waiting for them with limits.

use std::io::{BufRead, BufReader, Read};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

use crate::Fault;

/// How often a wait looks up to see whether it is still wanted.
pub(crate) const GLANCE: Duration = Duration::from_millis(20);
/// The most messages that may come before the one that is awaited.
const FLOOD_LIMIT: usize = 50_000;
/// Unread messages past this many make the sender wait, which bounds our memory.
const BACKLOG: usize = 64;

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Frame {
    Text(String),
    TooLong,
}

/// The messages of a stream, however its reads split them. One that is too long is reported at once and skipped.
pub(crate) struct Frames<R> {
    input: BufReader<R>,
    terminator: u8,
    limit: usize,
    skipping: bool,
}

impl<R: Read> Frames<R> {
    pub(crate) fn new(input: R, terminator: u8, limit: usize) -> Self {
        Self { input: BufReader::new(input), terminator, limit, skipping: false }
    }
}

impl<R: Read> Iterator for Frames<R> {
    type Item = Frame;

    fn next(&mut self) -> Option<Frame> {
        if std::mem::take(&mut self.skipping) {
            self.input.skip_until(self.terminator).ok()?;
        }
        let mut bytes = Vec::new();
        self.input.by_ref().take(self.limit as u64 + 1).read_until(self.terminator, &mut bytes).ok()?;
        let complete = bytes.pop_if(|last| *last == self.terminator).is_some();
        if bytes.len() > self.limit {
            self.skipping = true;
            return Some(Frame::TooLong);
        }
        // A text file may lack its last newline, but a binary message without its terminator was cut short.
        let last_line = self.terminator == b'\n' && !bytes.is_empty();
        (complete || last_line).then(|| Frame::Text(String::from_utf8_lossy(&bytes).into_owned()))
    }
}

/// Messages from another program, read on a thread of their own so that no wait is endless.
pub(crate) struct Inbox {
    frames: Receiver<Frame>,
    limit: usize,
    since_answer: usize,
}

impl Inbox {
    pub(crate) fn new(input: impl Read + Send + 'static, terminator: u8, limit: usize) -> Self {
        let (sender, frames) = sync_channel(BACKLOG);
        thread::spawn(move || Frames::new(input, terminator, limit).try_for_each(|frame| sender.send(frame)));
        Self { frames, limit, since_answer: 0 }
    }

    /// The next message, or `None` if none comes within `wait`.
    pub(crate) fn poll(&mut self, wait: Duration) -> Result<Option<String>, Fault> {
        match self.frames.recv_timeout(wait) {
            Ok(Frame::Text(_)) if self.since_answer >= FLOOD_LIMIT => Err(Fault::Flooded),
            Ok(Frame::Text(text)) => {
                self.since_answer += 1;
                Ok(Some(text))
            }
            Ok(Frame::TooLong) => Err(Fault::TooLong { limit: self.limit }),
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => Err(Fault::Disconnected),
        }
    }

    /// Notes that what was awaited has come, so that the count towards a flood starts anew.
    pub(crate) fn answered(&mut self) {
        self.since_answer = 0;
    }
}

/// How long to wait for another program, and a way to call the wait off.
#[derive(Clone, Copy)]
pub(crate) struct Patience<'a> {
    deadline: Option<Instant>,
    called_off: &'a dyn Fn() -> bool,
}

impl<'a> Patience<'a> {
    pub(crate) fn new(limit: Option<Duration>, called_off: &'a dyn Fn() -> bool) -> Self {
        Self { deadline: limit.and_then(|limit| Instant::now().checked_add(limit)), called_off }
    }

    /// Fails once the wait is called off or has lasted too long.
    pub(crate) fn check(&self) -> Result<(), Fault> {
        if (self.called_off)() {
            Err(Fault::Interrupted)
        } else if self.deadline.is_some_and(|deadline| Instant::now() > deadline) {
            Err(Fault::Hung)
        } else {
            Ok(())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Trickle<'a>(&'a [u8]);

    impl Read for Trickle<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
            self.0.read(&mut buffer[..1])
        }
    }

    fn text(text: &str) -> Frame {
        Frame::Text(text.into())
    }

    #[test]
    fn messages_survive_any_split_and_a_long_one_spoils_only_itself() {
        let frames: Vec<_> =
            Frames::new(Trickle("ход\n12345678\n123456789abc\n\nlast".as_bytes()), b'\n', 8).collect();
        assert_eq!(frames, [text("ход"), text("12345678"), Frame::TooLong, text(""), text("last")]);
    }

    #[test]
    fn a_binary_message_that_is_cut_short_is_not_delivered() {
        let frames: Vec<_> = Frames::new(Trickle(b"K0\0M0001"), 0, 127).collect();
        assert_eq!(frames, [text("K0")]);
    }
}
