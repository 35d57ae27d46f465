//! `doska chess …`

mod count;
mod source;

use anyhow::Result;

use crate::context::{Context, Outcome};

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    Count(count::Args),
}

impl Command {
    pub(crate) fn run(self, cx: &Context) -> Result<Outcome> {
        let Command::Count(args) = self;
        count::run(&args, cx)
    }
}
