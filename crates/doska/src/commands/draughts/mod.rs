//! `doska draughts …`

mod endgame;
mod move_json;
mod play;
mod position;

use anyhow::Result;

use crate::context::{Context, Outcome};

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    Play(play::Args),
    #[command(subcommand)]
    Endgame(endgame::Command),
}

impl Command {
    pub(crate) fn run(self, cx: &Context) -> Result<Outcome> {
        match self {
            Command::Play(args) => play::run(args, cx),
            Command::Endgame(command) => command.run(cx),
        }
    }
}
