//! `doska draughts play`

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Error, Result};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use doska_app::game::{Players, Preferences, Save, Session};
use doska_app::settings::Section;
use doska_app::study::{FILE_LIMIT, Study};
use doska_draughts::Game;
use doska_draughts::pdn::Options;
use doska_tui::{Launch, Start};

use super::position::PositionArgs;
use crate::context::{Context, Outcome};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(conflicts_with = "fen")]
    file: Option<PathBuf>,
    #[arg(long, value_name = "1-5", value_parser = clap::value_parser!(u8).range(1..=5))]
    level: Option<u8>,
    #[arg(long, ignore_case = true)]
    #[arg(value_parser = PossibleValuesParser::new(Players::ALL.map(Players::name))
        .map(|name| Players::from_name(&name).unwrap_or(Players::Both)))]
    side: Option<Players>,
    #[arg(long, value_name = "SECONDS")]
    time: Option<String>,
    #[arg(long, value_name = "COMMAND")]
    engine: Option<String>,
    #[arg(long, requires = "file")]
    encoding: Option<String>,
    #[command(flatten)]
    position: PositionArgs,
}

pub(crate) fn run(args: Args, cx: &Context) -> Result<Outcome> {
    let mut launch = Launch::new(Preferences::load(&cx.folders));
    args.adjust(&mut launch.preferences, cx)?;
    if args.position.fen.is_some() {
        launch.game = Some(Game::new(args.position.position(cx.lang)?));
    }
    if let Some(path) = &args.file {
        let bytes = cx.read(path, FILE_LIMIT)?;
        if !Session::is_save(&bytes) {
            return study(&args, path, &bytes, cx);
        }
        let mut save =
            Save::read(cx.lang, &cx.input_name(path), &bytes, &launch.preferences).map_err(Error::msg)?;
        args.adjust(save.preferences_mut(), cx)?;
        args.side.into_iter().for_each(|players| save.set_players(players));
        launch.save = Some(save);
    }
    cx.full_screen(Start::Draughts(Box::new(Launch { players: args.side, engine: args.engine, ..launch })))
}

fn study(args: &Args, path: &Path, bytes: &[u8], cx: &Context) -> Result<Outcome> {
    let encoding = super::pdn::encoding(cx.lang, args.encoding.as_deref())?;
    let options = Options { encoding, variant: args.position.game.variant, ..Options::default() };
    let study =
        Study::from_file(cx.lang, path, bytes, options, &cx.folders, Arc::new(|| {})).map_err(Error::msg)?;
    cx.full_screen(Start::Study(Box::new(study)))
}

impl Args {
    fn adjust(&self, preferences: &mut Preferences, cx: &Context) -> Result<()> {
        preferences.variant = self.position.game.variant.unwrap_or(preferences.variant);
        if let Some(level) = self.level {
            (preferences.level, preferences.think_seconds) = (level, None);
        }
        if let Some(time) = &self.time {
            preferences.think_seconds =
                Some(Preferences::parse_think_seconds(cx.lang, time).map_err(Error::msg)?);
        }
        Ok(())
    }
}
