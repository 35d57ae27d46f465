//! `doska tour count`

use std::io::Write;

use anyhow::{Result, anyhow};
use doska_app::tour::wording;
use doska_app::tr;
use doska_tour::{CountError, Counter, NoTour};

use crate::context::{Context, Outcome};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(value_name = "WxH")]
    board: String,
    #[arg(long)]
    closed: bool,
    #[arg(long, value_name = "SQUARE")]
    start: Option<String>,
    #[arg(long, value_name = "MIB", default_value = "2048")]
    memory: usize,
}

pub(crate) fn run(args: &Args, cx: &Context) -> Result<Outcome> {
    let (lang, board) = (cx.lang, super::board(cx, &args.board)?);
    let start = args.start.as_deref().map(|typed| super::square(cx, board, typed)).transpose()?;
    let memory_limit = args.memory.saturating_mul(1 << 20);
    let counter = Counter { board, ending: super::ending(args.closed), start, memory_limit };

    let bar = cx.progress(board.area() as u64, &tr!(lang, "tour-progress-counting"));
    let count = counter.count(|swept| bar.set_position(swept as u64));
    bar.finish_and_clear();
    let count = count.map_err(|error| {
        let (size, short, long) = (wording::size(board), Counter::MAX_SHORT_SIDE, Counter::MAX_LONG_SIDE);
        anyhow!(match error {
            CountError::OffBoard => wording::no_tour(lang, board, NoTour::OffBoard),
            CountError::TooLarge =>
                tr!(lang, "tour-too-large-to-count", board = size, short = short, long = long),
            CountError::Memory => tr!(lang, "tour-count-memory", board = size, limit = args.memory),
            CountError::OutOfMemory => tr!(lang, "tour-count-out-of-memory", board = size),
            other => other.to_string(),
        })
    })?;
    let mut output = cx.output(None)?;
    writeln!(output, "{count}")?;
    output.finish()?;
    Ok(Outcome::Done)
}
