//! Games of the engine against itself, turned into samples.

use std::sync::Arc;

use doska_draughts::bits::Board;
use doska_draughts::{Game, Move, Outcome, Position};
use doska_endgame::{Endgames, Wdl};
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
/// The length of the random walk that samples an ending.
const ENDING_PLIES: usize = 10;

struct Step {
    board: Board,
    /// The search's expected result for the side to move; `None` for a forced capture, which is not searched.
    expectation: Option<f64>,
    best: Move,
    explored: bool,
}

/// How the games of one generation are played.
pub(crate) struct Conditions {
    pub(crate) network: Arc<Network>,
    pub(crate) endgames: Endgames,
    pub(crate) nodes: u64,
}

struct Player<'a> {
    conditions: &'a Conditions,
    engine: Engine,
    rng: Rng,
    samples: Vec<Sample>,
}

/// At least `count` samples, the same for the same arguments.
pub(crate) fn play(conditions: &Conditions, count: usize, seed: u64) -> Vec<Sample> {
    let options = Options { hash_mib: 1, seed: Some(seed), ..Options::analysis() };
    let mut engine =
        Engine::new(options).experimental(Some(Arc::clone(&conditions.network)), Tuning::default());
    engine.set_endgames(conditions.endgames.clone());
    let mut player = Player { conditions, engine, rng: Rng::with_seed(seed), samples: Vec::new() };
    while player.samples.len() < count {
        let imbalance = if player.rng.u8(..8) == 0 { 0.45 } else { 0.3 };
        let game =
            openings::random(conditions.endgames.variant(), &mut player.engine, imbalance, &mut player.rng);
        let (steps, result) = player.play_game(game);
        record(&steps, result, &mut player.samples);
    }
    player.samples
}

impl Player<'_> {
    /// The steps of one game, and its result for the side to move after the last of them.
    fn play_game(&mut self, mut game: Game) -> (Vec<Step>, f64) {
        let played_out = self.rng.f64() < PLAYED_OUT;
        let (mut steps, mut settled_plies) = (Vec::new(), 0);
        loop {
            let (position, board) = (*game.position(), *game.position().board());
            if let Some(outcome) = game.outcome() {
                return (steps, if matches!(outcome, Outcome::Win(_)) { 0.0 } else { 0.5 });
            }
            if let Some(result) = self.exact_result(&position) {
                self.sample_ending(position);
                return (steps, result);
            }
            if let [forced] = position.legal_moves()[..]
                && forced.is_capture()
            {
                steps.push(Step { board, expectation: None, best: forced, explored: false });
                game.play(forced);
                continue;
            }
            let report = self.engine.search(
                &game,
                &Limits::nodes(self.conditions.nodes),
                &Control::new(),
                &mut |_| {},
            );
            let (best, expectation) = (report.best_line()[0], report.score().expectation());
            let lead = (expectation - 0.5).abs();
            let both_crowned = board.kings & board.white != 0 && board.kings & board.black != 0;
            settled_plies = if lead > 0.485 || (both_crowned && lead < 0.03) { settled_plies + 1 } else { 0 };
            if !played_out && settled_plies >= 5 {
                return (steps, expectation);
            }
            let explores = self.rng.f64() < EXPLORATION;
            let played = explores
                .then(|| openings::plausible_move(&position, &mut self.rng))
                .flatten()
                .unwrap_or(best);
            steps.push(Step { board, expectation: Some(expectation), best, explored: played != best });
            game.play(played);
        }
    }

    fn exact_result(&self, position: &Position) -> Option<f64> {
        self.conditions.endgames.probe(position).map(|theory| match theory.wdl {
            Wdl::Win => 1.0,
            Wdl::Draw => 0.5,
            Wdl::Loss => 0.0,
        })
    }

    /// Teaches the endings of the databases too, since most users will not build the larger ones.
    fn sample_ending(&mut self, mut position: Position) {
        for _ in 0..ENDING_PLIES {
            let Some(mv) = openings::plausible_move(&position, &mut self.rng) else { return };
            if let Some(result) = self.exact_result(&position).filter(|_| !mv.is_capture() && self.rng.bool())
            {
                self.samples.push(Sample::new(position.board(), [result; 3], features::MOVES));
            }
            position = position.after(mv);
        }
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
