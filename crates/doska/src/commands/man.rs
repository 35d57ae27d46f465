//! `doska man`

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use clap::Command;
use clap_mangen::Man;
use doska_app::files;

use crate::context::{Context, Outcome};
use crate::help;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(value_name = "FOLDER")]
    folder: PathBuf,
}

pub(crate) fn run(args: Args, cx: &Context) -> Result<Outcome> {
    std::fs::create_dir_all(&args.folder)
        .map_err(|error| anyhow!(files::cannot_write(cx.lang, &args.folder, &error)))?;
    write_pages(&help::commands(cx.lang), &args.folder, cx)?;
    Ok(Outcome::Done)
}

fn write_pages(command: &Command, folder: &Path, cx: &Context) -> Result<()> {
    let page = Man::new(command.clone()).source(concat!("doska ", env!("CARGO_PKG_VERSION")));
    let mut output = cx.output(Some(&folder.join(page.get_filename())))?;
    page.render(&mut output)?;
    output.finish()?;
    command.get_subcommands().try_for_each(|subcommand| write_pages(subcommand, folder, cx))
}
