//! `doska draughts play`

use anyhow::Result;
use doska_tui::Start;

use crate::context::{Context, Outcome};

#[derive(clap::Args)]
pub(crate) struct Args {}

pub(crate) fn run(_args: Args, cx: &Context) -> Result<Outcome> {
    cx.full_screen(Start::Home)
}
