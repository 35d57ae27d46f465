//! `doska draughts bench`: a fixed search whose node count is the engine's signature.

use std::io::{self, Write};
use std::time::Duration;

use anyhow::Result;
use clap::value_parser;
use doska_app::tr;
use doska_draughts::{Game, Position, Variant};
use doska_engine::network::Instructions;
use doska_engine::{Control, Engine, Limits, Options};

use super::position::VariantArgs;
use crate::context::{Context, Outcome};

/// The positions come from a quick game of the engine against itself.
const GAME_DEPTH: u32 = 6;
const POSITIONS: usize = 10;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    game: VariantArgs,
    #[arg(long, value_name = "N", default_value_t = 18, value_parser = value_parser!(u32).range(1..=Limits::MAX_DEPTH.into()))]
    depth: u32,
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(1..=Options::MAX_THREADS as i64))]
    threads: u16,
    #[arg(long)]
    portable: bool,
}

pub(crate) fn run(args: Args, cx: &Context) -> Result<Outcome> {
    let instructions = if args.portable { Instructions::PORTABLE } else { Instructions::best() };
    let engine =
        |threads| Engine::new(Options { threads, ..Options::analysis() }).with_instructions(instructions);
    for variant in
        Variant::ALL.into_iter().filter(|&variant| args.game.variant.is_none_or(|chosen| chosen == variant))
    {
        let (mut nodes, mut time) = (0, Duration::ZERO);
        for game in positions(variant, &mut engine(1)) {
            let report = engine(args.threads.into()).search(
                &game,
                &Limits::depth(args.depth),
                &Control::new(),
                &mut |_| {},
            );
            (nodes, time) = (nodes + report.nodes, time + report.time);
        }
        let speed = nodes as f64 / time.as_secs_f64();
        writeln!(io::stdout(), "{} {nodes} nodes {speed:.0} nps", variant.name())?;
    }
    cx.note(&tr!(cx.lang, "engine-instructions", name = instructions.name()));
    Ok(Outcome::Done)
}

/// Positions spread over the opening, middle game and ending.
fn positions(variant: Variant, engine: &mut Engine) -> Vec<Game> {
    let mut game = Game::new(Position::start(variant));
    let mut positions = Vec::new();
    while positions.len() < POSITIONS && game.outcome().is_none() {
        if game.moves().len().is_multiple_of(usize::from(variant.men_per_side()) * 2 / 5) {
            positions.push(game.clone());
        }
        game.play(
            engine.search(&game, &Limits::depth(GAME_DEPTH), &Control::new(), &mut |_| {}).best_line()[0],
        );
    }
    positions
}
