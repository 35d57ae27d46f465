//! `doska tour solve`

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use doska_app::tour::wording;
use doska_app::tr;
use doska_tour::{Board, Format, Method, Progress, Search, Tour};
use indicatif::ProgressBar;

use crate::context::{Context, Outcome};
use crate::output::format_named_by;

/// Boards smaller than this are written before a progress bar could be read.
const LONG_RUN_SQUARES: usize = 4_000_000;
const STEPS_BETWEEN_REPORTS: u64 = 1 << 20;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(value_name = "WxH")]
    board: String,
    #[arg(long, value_name = "SQUARE", default_value = "a1")]
    start: String,
    #[arg(long)]
    closed: bool,
    #[arg(long, value_enum, default_value = "auto", ignore_case = true)]
    method: MethodName,
    #[arg(long, value_name = "N", default_value = "50000000")]
    max_steps: u64,
    #[arg(long, value_enum, ignore_case = true)]
    format: Option<FormatName>,
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum MethodName {
    Auto,
    Warnsdorff,
    Backtrack,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum FormatName {
    Squares,
    Grid,
    Json,
    Svg,
}

impl Args {
    fn search_method(&self) -> Option<Method> {
        match self.method {
            MethodName::Auto => None,
            MethodName::Warnsdorff => Some(Method::Warnsdorff),
            MethodName::Backtrack => Some(Method::Backtrack),
        }
    }

    fn format(&self) -> Format {
        match self.format.or_else(|| format_named_by(self.output.as_deref())).unwrap_or(FormatName::Squares) {
            FormatName::Squares => Format::Squares,
            FormatName::Grid => Format::Grid,
            FormatName::Json => Format::Json,
            FormatName::Svg => Format::Svg,
        }
    }
}

pub(crate) fn run(args: &Args, cx: &Context) -> Result<Outcome> {
    let board = super::board(cx, &args.board)?;
    let start = super::square(cx, board, &args.start)?;
    let ending = super::ending(args.closed);
    check_size(args, board, cx)?;
    let built = match doska_tour::solve(board, start, ending) {
        Ok(tour) => tour,
        Err(reason) => {
            cx.note(&wording::refusal(cx.lang, board, start, ending, reason));
            return Ok(Outcome::No);
        }
    };
    // Opened before a search, so that an unwritable file is refused at once.
    let mut output = cx.output(args.output.as_deref())?;
    let tour = match args.search_method() {
        None => Some(built),
        Some(method) => search(Search::new(board, start, method, ending)?, args.max_steps, cx),
    };
    let Some(tour) = tour else { return Ok(Outcome::No) };

    let shares_the_screen = args.output.is_none() && io::stdout().is_terminal();
    let bar = match board.area() < LONG_RUN_SQUARES || shares_the_screen {
        true => ProgressBar::hidden(),
        false => cx.progress(board.area() as u64, &tr!(cx.lang, "tour-progress-writing")),
    };
    tour.write(args.format(), &mut output, &mut |done| bar.set_position(done as u64))?;
    output.finish()?;
    bar.finish_and_clear();
    Ok(Outcome::Done)
}

fn check_size(args: &Args, board: Board, cx: &Context) -> Result<()> {
    let size = wording::size(board);
    ensure!(
        args.search_method().is_none() || board.area() <= Search::MAX_SQUARES,
        tr!(cx.lang, "tour-too-large-to-search", board = size, limit = Search::MAX_SQUARES)
    );
    ensure!(
        args.format() != Format::Svg || board.area() <= Format::MAX_SVG_SQUARES,
        tr!(cx.lang, "tour-too-large-to-draw", board = size, limit = Format::MAX_SVG_SQUARES)
    );
    Ok(())
}

/// A tour is known to exist, so only the limit can end the search without one.
fn search(mut search: Search, limit: u64, cx: &Context) -> Option<Tour> {
    let mut bar = None;
    while search.run(limit.min(search.steps() + STEPS_BETWEEN_REPORTS)) == Progress::Searching
        && search.steps() < limit
    {
        bar.get_or_insert_with(|| cx.progress(limit, &tr!(cx.lang, "tour-progress-searching")))
            .set_position(search.steps());
    }
    bar.inspect(ProgressBar::finish_and_clear);
    let tour = search.tour();
    cx.note(&match tour {
        Some(_) => {
            tr!(cx.lang, "tour-solve-searched", steps = search.steps(), backtracks = search.backtracks())
        }
        None => tr!(cx.lang, "tour-solve-limit", limit = limit),
    });
    tour
}
