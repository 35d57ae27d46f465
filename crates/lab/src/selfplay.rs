//! Games of the engine against itself, turned into samples.

use std::sync::Arc;

use doska_draughts::bits::Board;
use doska_draughts::{Game, Move, Outcome, Variant};
use doska_engine::network::{Network, features};
use doska_engine::{Control, Engine, Limits, Options, Tuning};
use fastrand::Rng;

use crate::openings;
use crate::sample::Sample;

/// How much of a position's target comes from the next position's, rather than from its own search.
const TRACE: f64 = 0.88;
/// The chance that a quiet move is a random one, to reach positions that the engine would avoid.
const EXPLORATION: f64 = 0.012;
/// The share of games that are played out, so that the ends of the others rest on something.
const PLAYED_OUT: f64 = 0.15;

struct Step {
    board: Board,
    /// The search's expected result for the side to move; `None` for a forced capture, which is not searched.
    expectation: Option<f64>,
    best: Move,
    explored: bool,
}

/// At least `count` samples, the same for the same arguments.
pub(crate) fn play(
    variant: Variant,
    network: &Arc<Network>,
    nodes: u64,
    count: usize,
    seed: u64,
) -> Vec<Sample> {
    let options = Options { hash_mib: 1, seed: Some(seed), ..Options::analysis() };
    let mut engine = Engine::new(options).experimental(Some(Arc::clone(network)), Tuning::default());
    let mut rng = Rng::with_seed(seed);
    let mut samples = Vec::with_capacity(count + 256);
    while samples.len() < count {
        let imbalance = if rng.u8(..8) == 0 { 0.45 } else { 0.3 };
        let game = openings::random(variant, &mut engine, imbalance, &mut rng);
        let (steps, result) = play_game(game, &mut engine, nodes, &mut rng);
        record(&steps, result, &mut samples);
    }
    samples
}

/// The steps of one game, and its result for the side to move after the last of them.
fn play_game(mut game: Game, engine: &mut Engine, nodes: u64, rng: &mut Rng) -> (Vec<Step>, f64) {
    let played_out = rng.f64() < PLAYED_OUT;
    let (mut steps, mut settled_plies) = (Vec::new(), 0);
    loop {
        if let Some(outcome) = game.outcome() {
            return (steps, if matches!(outcome, Outcome::Win(_)) { 0.0 } else { 0.5 });
        }
        let (position, board) = (*game.position(), *game.position().board());
        if let [forced] = position.legal_moves()[..]
            && forced.is_capture()
        {
            steps.push(Step { board, expectation: None, best: forced, explored: false });
            game.play(forced);
            continue;
        }
        let report = engine.search(&game, &Limits::nodes(nodes), &Control::new(), &mut |_| {});
        let (best, expectation) = (report.best_line()[0], report.score().expectation());
        let lead = (expectation - 0.5).abs();
        let both_crowned = board.kings & board.white != 0 && board.kings & board.black != 0;
        settled_plies = if lead > 0.485 || (both_crowned && lead < 0.03) { settled_plies + 1 } else { 0 };
        if !played_out && settled_plies >= 5 {
            return (steps, expectation);
        }
        let random = (rng.f64() < EXPLORATION).then(|| openings::plausible_move(&position, rng)).flatten();
        steps.push(Step {
            board,
            expectation: Some(expectation),
            best,
            explored: random.is_some_and(|mv| mv != best),
        });
        game.play(random.unwrap_or(best));
    }
}

/// Walks back from the end, so that each position learns from the searches after it as well as from its own.
fn record(steps: &[Step], result: f64, samples: &mut Vec<Sample>) {
    let (mut traced, mut result) = (result, result);
    for step in steps.iter().rev() {
        (traced, result) = (1.0 - traced, 1.0 - result);
        let Some(expectation) = step.expectation else { continue };
        if step.explored {
            (traced, result) = (expectation, expectation);
        }
        traced = TRACE * traced + (1.0 - TRACE) * expectation;
        if !step.best.is_capture() {
            samples.push(Sample::new(
                &step.board,
                [expectation, traced, result],
                features::move_index(&step.board, step.best),
            ));
        }
    }
}
