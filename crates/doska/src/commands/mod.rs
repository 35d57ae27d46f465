//! The subcommands, one file each.

mod chess;
mod draughts;
mod tour;
pub(crate) mod web;

use anyhow::Result;

use crate::context::{Context, Outcome};

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    #[command(subcommand)]
    Draughts(draughts::Command),
    #[command(subcommand)]
    Tour(tour::Command),
    #[command(subcommand)]
    Chess(chess::Command),
    Web(web::Args),
}

impl Command {
    pub(crate) fn run(self, cx: &Context) -> Result<Outcome> {
        match self {
            Command::Chess(command) => command.run(cx),
            Command::Draughts(command) => command.run(cx),
            Command::Tour(command) => command.run(cx),
            Command::Web(args) => web::run(args, cx.lang, cx),
        }
    }
}
