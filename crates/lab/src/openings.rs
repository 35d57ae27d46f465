//! Random starts for self-play and duels.

use doska_draughts::{Game, Move, Position, Side, Variant};
use doska_engine::{Control, Engine, Limits};
use fastrand::Rng;

/// A random start whose expected result is within `imbalance` of even.
pub(crate) fn random(variant: Variant, engine: &mut Engine, imbalance: f64, rng: &mut Rng) -> Game {
    loop {
        let mut game =
            Game::new(if rng.u8(..4) == 0 { shuffled(variant, rng) } else { Position::start(variant) });
        for _ in 0..rng.u8(2..=variant.size() + 4) {
            if let Some(mv) = plausible_move(game.position(), rng) {
                game.play(mv);
            }
        }
        let score = engine.search(&game, &Limits::nodes(1500), &Control::new(), &mut |_| {}).score();
        if (score.expectation() - 0.5).abs() <= imbalance {
            return game;
        }
    }
}

/// A random move that usually offers nothing.
pub(crate) fn plausible_move(position: &Position, rng: &mut Rng) -> Option<Move> {
    let moves = position.legal_moves();
    let offers = |mv: Move| position.after(mv).legal_moves().iter().any(|reply| reply.is_capture());
    let first = *rng.choice(&moves)?;
    if offers(first) { rng.choice(moves) } else { Some(first) }
}

/// The starting position with a man or two of each side moved to any free square, or lifted.
fn shuffled(variant: Variant, rng: &mut Rng) -> Position {
    let mut position = Position::start(variant);
    for _ in 0..rng.u8(1..=2) {
        let lifted = rng.u8(..4) == 0;
        for side in Side::ALL {
            let mut setup = position.to_setup();
            let free: Vec<_> = variant.squares().filter(|&square| setup.piece_at(square).is_none()).collect();
            let Some((from, to)) = rng.choice(position.pieces(side)).zip(rng.choice(free)) else { continue };
            setup.set(to, setup.piece_at(from).filter(|_| !lifted));
            setup.set(from, None);
            position = setup.validate().unwrap_or(position);
        }
    }
    position
}
