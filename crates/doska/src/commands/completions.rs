//! `doska completions`

use std::io::Write;

use anyhow::Result;
use clap_complete::Shell;

use crate::context::{Context, Outcome};
use crate::help;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(value_name = "SHELL")]
    shell: Shell,
}

pub(crate) fn run(args: Args, cx: &Context) -> Result<Outcome> {
    // The generator panics if it cannot write, as into a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut help::commands(cx.lang), "doska", &mut script);
    std::io::stdout().write_all(&script)?;
    Ok(Outcome::Done)
}
