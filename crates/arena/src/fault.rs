//! The ways in which another program can let us down.

use std::io::ErrorKind;

use serde::{Deserialize, Serialize};

/// The most characters of another program's text that are kept for a person to read.
const QUOTE_LIMIT: usize = 160;

/// What another engine did wrong. Text that came from it is short and free of control characters.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(tag = "fault", rename_all = "kebab-case")]
pub enum Fault {
    #[error("the command is empty or has an unclosed quote")]
    BadCommand,
    #[error("there is no program {program}")]
    NoProgram { program: String },
    #[error("cannot start {program}: {cause}")]
    #[serde(skip)]
    CannotStart { program: String, cause: ErrorKind },
    #[error("cannot connect to {address}: {cause}")]
    #[serde(skip)]
    CannotConnect { address: String, cause: ErrorKind },
    #[error("cannot listen on {address}: {cause}")]
    #[serde(skip)]
    CannotListen { address: String, cause: ErrorKind },
    #[error("does not play this kind of draughts")]
    WrongVariant,
    #[error("has no parameter {name}")]
    UnknownParam { name: String },
    #[error("does not take {value} for {name}")]
    BadParam { name: String, value: String },
    /// The program ended; `last_words` is the last line of its standard error, if any.
    #[error("crashed")]
    Crashed { last_words: String },
    #[error("disconnected")]
    Disconnected,
    #[error("stopped answering")]
    Hung,
    #[error("ran out of time")]
    OutOfTime,
    #[error("sent too many messages")]
    Flooded,
    #[error("sent a message longer than {limit} bytes")]
    TooLong { limit: usize },
    #[error("sent a malformed or untimely message: {text}")]
    BadMessage { text: String },
    #[error("played an illegal move: {text}")]
    IllegalMove { text: String },
    #[error("reported an error: {message}")]
    Reported { message: String },
    #[error("declined the game")]
    Declined,
    #[error("resigned")]
    Resigned,
    #[error("ended a game that the rules had not ended")]
    Abandoned,
    /// Our side called the wait off; the engine is not to blame.
    #[error("interrupted")]
    Interrupted,
}

/// Another program's text, made safe to show and to store.
pub(crate) fn quote(text: &str) -> String {
    let visible = text.trim().chars().map(|c| if c.is_control() { ' ' } else { c });
    visible.take(QUOTE_LIMIT).collect()
}
