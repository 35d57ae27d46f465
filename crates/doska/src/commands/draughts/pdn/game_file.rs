//! What every command that reads games shares.

use std::path::Path;

use anyhow::{Result, anyhow, ensure};
use doska_app::study::{describe_fault, describe_warning};
use doska_app::{Language, tr};
use doska_draughts::pdn::{Cause, Encoding, Entry, Fault, Options, Reader};

use crate::commands::draughts::position::VariantArgs;
use crate::context::Context;

/// The arguments that say how to read a file of games.
#[derive(clap::Args)]
pub(crate) struct ReadingArgs {
    #[arg(long)]
    encoding: Option<String>,
    #[command(flatten)]
    game: VariantArgs,
}

impl ReadingArgs {
    pub(crate) fn options(&self, lang: Language) -> Result<Options> {
        Ok(Options {
            encoding: encoding(lang, self.encoding.as_deref())?,
            variant: self.game.variant,
            ..Options::default()
        })
    }
}

pub(crate) fn encoding(lang: Language, name: Option<&str>) -> Result<Option<Encoding>> {
    let find = |name| {
        Encoding::from_label(name).ok_or_else(|| anyhow!(tr!(lang, "pdn-unknown-encoding", name = name)))
    };
    name.map(find).transpose()
}

/// A file of games being read, which words its findings with their places.
pub(crate) struct GameFile<'a> {
    cx: &'a Context,
    path: &'a Path,
    name: String,
    reader: Reader<Box<dyn std::io::BufRead + Send>>,
    has_games: bool,
}

impl<'a> GameFile<'a> {
    pub(crate) fn open(cx: &'a Context, path: &'a Path, options: Options) -> Result<Self> {
        let reader = Reader::new(cx.open(path)?, options);
        Ok(Self { cx, path, name: cx.input_name(path), reader, has_games: false })
    }

    /// The next game. A file without any is an error.
    pub(crate) fn next_game(&mut self) -> Result<Option<Entry>> {
        let entry = self.reader.next().transpose().map_err(|error| self.cx.cannot_read(self.path, &error))?;
        self.has_games |= entry.is_some();
        ensure!(self.has_games, tr!(self.cx.lang, "pdn-no-games", file = self.name));
        Ok(entry)
    }

    fn place(&self, entry: &Entry, line: usize, message: String) -> String {
        tr!(self.cx.lang, "pdn-place", file = self.name, line = line, game = entry.number, message = message)
    }

    pub(super) fn fault(&self, entry: &Entry, fault: &Fault) -> String {
        self.place(entry, fault.line, describe_fault(self.cx.lang, fault))
    }

    pub(crate) fn note_warnings(&self, entry: &Entry) {
        let lang = self.cx.lang;
        for warning in &entry.warnings {
            let message = tr!(lang, "pdn-warning", message = describe_warning(lang, warning));
            self.cx.note(&self.place(entry, warning.line, message));
        }
    }

    /// Reports the fault of the last game, and gives what text of it can be passed on.
    pub(crate) fn pass_on(&self, entry: &Entry, fault: &Fault) -> Option<String> {
        let (lang, message) = (self.cx.lang, self.fault(entry, fault));
        let text = self.verbatim(entry);
        self.cx.note(&match text {
            Some(_) => tr!(lang, "pdn-copied", message = message),
            None => tr!(lang, "pdn-left-out", message = message),
        });
        text
    }

    /// The last game as it is written, unless it is too large to hold or no game at all.
    pub(crate) fn verbatim(&self, entry: &Entry) -> Option<String> {
        let cause = entry.fault.as_ref().map(|fault| &fault.cause);
        (!matches!(cause, Some(Cause::TooLarge(_) | Cause::NoGame))).then(|| self.reader.verbatim())
    }

    pub(crate) fn is(&self, other: Option<&Path>) -> bool {
        let real = |path: &Path| path.canonicalize().ok();
        other.and_then(real).is_some_and(|other| Some(other) == real(self.path))
    }

    /// Refuses to write over this file once a game of it has been left out.
    pub(crate) fn protect_from(&self, output: Option<&Path>) -> Result<()> {
        ensure!(!self.is(output), tr!(self.cx.lang, "pdn-would-lose", file = self.name));
        Ok(())
    }
}

/// A game of another kind is reported, but nothing is wrong with it.
pub(super) fn is_error(fault: &Fault) -> bool {
    !matches!(fault.cause, Cause::Unsupported(_))
}
