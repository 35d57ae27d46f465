//! `doska draughts …`

mod diagram;
mod endgame;
mod move_json;
mod pdn;
mod play;
mod position;
mod review;

use anyhow::Result;

use crate::context::{Context, Outcome};

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    Play(play::Args),
    Diagram(diagram::Args),
    #[command(subcommand)]
    Pdn(pdn::Command),
    Review(review::Args),
    #[command(subcommand)]
    Endgame(endgame::Command),
}

impl Command {
    pub(crate) fn run(self, cx: &Context) -> Result<Outcome> {
        match self {
            Command::Play(args) => play::run(args, cx),
            Command::Diagram(args) => diagram::run(args, cx),
            Command::Pdn(command) => command.run(cx),
            Command::Review(args) => review::run(args, cx),
            Command::Endgame(command) => command.run(cx),
        }
    }
}
