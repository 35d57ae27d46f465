//! Quick matches between two networks or two search settings, inside one process.

use std::time::Duration;

use anyhow::Result;
use cpu_time::ThreadTime;
use doska_draughts::{Game, Outcome, Side, Variant};
use doska_engine::{Control, Limits};
use rayon::prelude::*;

use crate::openings;
use crate::player::Player;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// A network file, nodes=N and NAME=VALUE changes to the search, parted by commas; "" is the engine as built
    first: String,
    second: String,
    /// Openings, each played with both colours
    #[arg(long, default_value_t = 500)]
    pairs: u64,
    #[arg(long, default_value_t = 5000)]
    nodes: u64,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

/// The first player's points, and what each player spent.
#[derive(Default)]
struct Tally {
    points: f64,
    time: [Duration; 2],
    depth: [u64; 2],
    searches: [u64; 2],
}

pub(crate) fn run(variant: Variant, arguments: &Arguments) -> Result<()> {
    let players = [Player::parse(&arguments.first)?, Player::parse(&arguments.second)?];
    let play_pair = |pair: u64| {
        let mut rng = fastrand::Rng::with_seed(!(arguments.seed << 32 | pair));
        let opening = openings::random(variant, &mut players[1].engine(), 0.3, &mut rng);
        let mut tally = Tally::default();
        for side in Side::ALL {
            play(opening.clone(), &players, side, arguments.nodes, &mut tally);
        }
        tally
    };
    let pairs: Vec<Tally> = (0..arguments.pairs).into_par_iter().map(play_pair).collect();
    let mean = |value: &dyn Fn(&Tally) -> f64| pairs.iter().map(value).sum::<f64>() / pairs.len() as f64;
    let score = mean(&|pair| pair.points / 2.0);
    let spread = 1.96 * (mean(&|pair| (pair.points / 2.0 - score).powi(2)) / pairs.len() as f64).sqrt();
    let elo = |score: f64| 400.0 * (score / (1.0 - score)).log10();
    let per_search = |value: &dyn Fn(&Tally, usize) -> f64| {
        [0, 1].map(|player| mean(&|pair| value(pair, player)) / mean(&|pair| pair.searches[player] as f64))
    };
    println!(
        "{:+.0} ± {:.0} Elo; depth {:.1?}; µs a move {:.0?}",
        elo(score),
        (elo(score + spread) - elo(score - spread)) / 2.0,
        per_search(&|pair, player| pair.depth[player] as f64),
        per_search(&|pair, player| pair.time[player].as_secs_f64() * 1e6),
    );
    Ok(())
}

/// One game, ended early once both players have long agreed on its result.
fn play(mut game: Game, players: &[Player; 2], first_plays: Side, nodes: u64, tally: &mut Tally) {
    let mut engines = players.each_ref().map(Player::engine);
    let (mut verdict, mut agreed_plies) = (0.5, 0);
    while game.outcome().is_none() && agreed_plies < 6 {
        let position = *game.position();
        if let [forced] = position.legal_moves()[..] {
            game.play(forced);
            continue;
        }
        let player = usize::from(position.turn() != first_plays);
        let limits = Limits::nodes(players[player].nodes.unwrap_or(nodes));
        let started = ThreadTime::now();
        let report = engines[player].search(&game, &limits, &Control::new(), &mut |_| {});
        tally.time[player] += started.elapsed();
        tally.depth[player] += u64::from(report.depth.min(30));
        tally.searches[player] += 1;
        let expectation = if player == 0 { report.score() } else { -report.score() }.expectation();
        let nearest = (expectation * 2.0).round() / 2.0;
        let crowned = Side::ALL.iter().all(|&side| !position.kings(side).is_empty());
        let sure = (expectation - nearest).abs() < 0.015 && (nearest != 0.5 || crowned);
        (agreed_plies, verdict) = (if sure && nearest == verdict { agreed_plies + 1 } else { 0 }, nearest);
        game.play(report.best_line()[0]);
    }
    tally.points += match game.outcome() {
        Some(Outcome::Win(side)) => f64::from(side == first_plays),
        Some(Outcome::Draw(_)) => 0.5,
        None => verdict,
    };
}
