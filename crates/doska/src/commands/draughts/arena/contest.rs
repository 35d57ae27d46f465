//! `doska draughts match`

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use doska_app::{arena, files, tr};
use doska_arena::Fault;
use doska_arena::contest::{self, MatchError, Record, Spectator, Summary};
use doska_draughts::{Game, Side, Variant};
use indicatif::ProgressBar;

pub(crate) use super::contest_args::Args;
use super::{cannot_write, report};
use crate::context::{Context, Outcome};

struct Progress<'a> {
    cx: &'a Context,
    bar: ProgressBar,
}

pub(crate) fn run(args: Args, cx: &Context) -> Result<Outcome> {
    if let Some((first, others)) = args.report.split_first() {
        let standing = contest::summarize(first, others, args.sprt);
        print(cx, &standing.map_err(|error| explain(cx, &args, error))?, args.json)?;
        return Ok(Outcome::Done);
    }
    play(&args, cx, None)
}

/// `implied` is the game, if an engine has shown which it must be.
fn play(args: &Args, cx: &Context, implied: Option<Variant>) -> Result<Outcome> {
    let terms = args.to_match(cx, implied)?;
    let file = match &args.output {
        Some(file) => file.clone(),
        None => terms.default_file(&folder(cx)).map_err(|error| cannot_write(cx, &error))?,
    };
    ensure!(file != Path::new("-"), tr!(cx.lang, "match-needs-file"));
    let mut progress = Progress { cx, bar: ProgressBar::hidden() };
    let standing = terms.run(&file, &super::stopped_by_signals()?, &mut progress);
    progress.bar.finish_and_clear();
    let standing = match standing {
        Err(MatchError::Engine { engine, fault: Fault::WrongVariant })
            if implied.is_none() && args.leave_game_open() =>
        {
            cx.note(&tr!(cx.lang, "match-not-russian", name = args.engines()[engine]));
            return play(args, cx, Some(Variant::International));
        }
        standing => standing.map_err(|error| explain(cx, args, error))?,
    };
    print(cx, &standing, args.json)?;
    if terms.is_finished(&standing) {
        return Ok(Outcome::Done);
    }
    cx.note(&tr!(cx.lang, "match-interrupted"));
    Ok(Outcome::No)
}

/// Where games go when no file is named.
pub(super) fn folder(cx: &Context) -> PathBuf {
    cx.folders.data().join("matches")
}

fn print(cx: &Context, standing: &Summary, json: bool) -> Result<()> {
    let mut output = cx.output(None)?;
    let text = if json { serde_json::to_string(standing)? } else { report::full(cx.lang, standing) };
    writeln!(output, "{text}")?;
    output.finish()
}

fn explain(cx: &Context, args: &Args, error: MatchError) -> anyhow::Error {
    let lang = cx.lang;
    anyhow!(match error {
        MatchError::Engine { engine, fault: fault @ Fault::WrongVariant } => {
            tr!(lang, "match-choose-variant", fault = arena::fault(lang, args.engines()[engine], &fault))
        }
        MatchError::Engine { engine, fault } => arena::fault(lang, args.engines()[engine], &fault),
        MatchError::DxpPace => tr!(lang, "match-dxp-pace"),
        MatchError::DxpBoards => tr!(lang, "match-dxp-boards"),
        MatchError::Unwritable(error) => return cannot_write(cx, &error),
        MatchError::Unreadable(error) => files::cannot_read(lang, &error.path, &error.cause),
        MatchError::InTheWay(path) => tr!(lang, "match-in-the-way", path = path),
        MatchError::OtherMatch(path) => tr!(lang, "match-other-match", path = path),
        MatchError::Busy(path) => tr!(lang, "match-busy", path = path),
        MatchError::Damaged { path, line } => tr!(lang, "match-damaged", path = path, line = line),
        MatchError::TooNew(path) => tr!(lang, "match-too-new", path = path),
    })
}

impl Spectator for Progress<'_> {
    fn begin(&mut self, file: &Path, standing: &Summary, to_play: usize) {
        self.cx.note(&match standing.games {
            0 => tr!(self.cx.lang, "match-begins", path = file),
            games => tr!(self.cx.lang, "match-resumes", path = file, games = games, left = to_play),
        });
        self.bar = self.cx.progress(to_play as u64, &report::brief(standing));
        self.bar.tick();
    }

    fn describe(&self, record: &Record, game: &Game) -> String {
        arena::ending(self.cx.lang, record, game)
    }

    fn played(&mut self, record: &Record, game: &Game, standing: &Summary) {
        let (names, result) =
            (Side::ALL.map(|side| record.name(side)), record.winner.result().text(game.variant()));
        let line =
            report::game_line(self.cx.lang, record.number, names, result, &self.describe(record, game));
        let brief = report::brief(standing);
        // With no terminal there is no bar, and the standing goes into the log.
        let line = if self.bar.is_hidden() { format!("{line} [{brief}]") } else { line };
        self.bar.suspend(|| self.cx.note(&line));
        self.bar.set_message(brief);
        self.bar.inc(1);
    }
}
