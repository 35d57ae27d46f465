//! `doska tour verify`

use std::fs;
use std::io::{ErrorKind, Write};
use std::path::PathBuf;

use anyhow::{Result, anyhow};
use doska_app::tour::wording;
use doska_app::tr;

use crate::context::{Context, Outcome};

/// Room for a 10000×10000 tour in any text format.
const MAX_FILE_BYTES: u64 = 1200 << 20;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(value_name = "FILE")]
    file: PathBuf,
    #[arg(long, value_name = "WxH")]
    board: Option<String>,
    #[arg(long)]
    closed: bool,
}

pub(crate) fn run(args: &Args, cx: &Context) -> Result<Outcome> {
    let lang = cx.lang;
    let board = args.board.as_deref().map(|typed| super::board(cx, typed)).transpose()?;
    if fs::metadata(&args.file).is_ok_and(|file| file.len() > MAX_FILE_BYTES) {
        return Err(cx.cannot_read(&args.file, &ErrorKind::FileTooLarge.into()));
    }
    let reading = doska_tour::read(&cx.read(&args.file, MAX_FILE_BYTES)?, board).map_err(|error| {
        let cause = wording::read_error(lang, &error);
        anyhow!(tr!(lang, "file-cannot-read", path = cx.input_name(&args.file), cause = cause))
    })?;
    let (board, notation) = (reading.board(), reading.notation());
    cx.note(&wording::reading(lang, board, notation));
    let verdict = match reading.verify() {
        Ok(tour) if args.closed && !tour.is_closed() => {
            let (start, end) = (notation.name(tour.start()), notation.name(tour.end()));
            Err(tr!(lang, "tour-verify-not-closed", start = start, end = end))
        }
        Ok(tour) => Ok(wording::describe(lang, &tour)),
        Err(fault) => Err(wording::fault(lang, board, notation, fault)),
    };
    let (outcome, line) = match verdict {
        Ok(tour) => (Outcome::Done, tr!(lang, "tour-verify-correct", tour = tour)),
        Err(fault) => (Outcome::No, tr!(lang, "tour-verify-wrong", fault = fault)),
    };
    let mut output = cx.output(None)?;
    writeln!(output, "{line}")?;
    output.finish()?;
    Ok(outcome)
}
