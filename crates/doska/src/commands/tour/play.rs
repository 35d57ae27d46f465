//! `doska tour play`

use anyhow::{Error, Result};
use doska_app::tour::{Action, Lesson};
use doska_tui::Start;

use crate::context::{Context, Outcome};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(value_name = "WxH", default_value = "8x8")]
    board: String,
}

pub(crate) fn run(args: Args, cx: &Context) -> Result<Outcome> {
    let mut lesson = Lesson::default();
    lesson.update(Action::Resize(args.board), cx.lang).map_err(Error::msg)?;
    cx.full_screen(Start::Tour(Box::new(lesson)))
}
