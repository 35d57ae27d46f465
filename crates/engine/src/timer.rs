//! Sharing out the time.

use std::time::{Duration, Instant};

use doska_draughts::Position;

use crate::{Clock, Control, Limits};

/// Kept on the clock for pipes, sockets and a busy machine.
const RESERVE: Duration = Duration::from_millis(150);
/// The part of a fixed time per move that is left for unwinding and answering.
const UNWINDING: Duration = Duration::from_micros(500);

pub(crate) struct Timer {
    control: Control,
    started: Instant,
    /// What a move of ordinary difficulty should take under a game clock.
    target: Option<Duration>,
    deadline: Option<Duration>,
}

impl Timer {
    pub(crate) fn start(limits: &Limits, control: &Control, position: &Position) -> Self {
        let budget = limits.clock.map(|clock| budget(&clock, position));
        let per_move = limits.time.map(|time| time.saturating_sub(UNWINDING));
        let deadline = [per_move, budget.map(|(_, most)| most)].into_iter().flatten().min();
        Self {
            control: control.clone(),
            started: Instant::now(),
            target: budget.map(|(target, _)| target),
            deadline,
        }
    }

    /// A timer for the first quarter of the move's time.
    pub(crate) fn quarter(&self) -> Self {
        let deadline = self.target.or(self.deadline).map(|time| time / 4);
        Self { control: self.control.clone(), started: self.started, target: None, deadline }
    }

    pub(crate) fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    fn is_past(&self, time: Duration) -> bool {
        self.control.clock_start(self.started).is_some_and(|start| start.elapsed() >= time)
    }

    pub(crate) fn must_stop(&self) -> bool {
        self.control.is_stopped() || self.deadline.is_some_and(|deadline| self.is_past(deadline))
    }

    /// Whether the endgame databases, which have this `share` of the move's time, may work on.
    pub(crate) fn allows_theory(&self, share: f64) -> bool {
        self.allows_iteration(share) && !self.deadline.is_some_and(|time| self.is_past(time.mul_f64(share)))
    }

    /// Whether to start another iteration. Time spent pondering counts as work done.
    pub(crate) fn allows_iteration(&self, difficulty: f64) -> bool {
        let within =
            |target: Duration| self.elapsed().as_secs_f64() < target.as_secs_f64() * 0.7 * difficulty;
        !self.must_stop() && (self.control.is_pondering() || self.target.is_none_or(within))
    }
}

/// The usual and the greatest time for a move.
fn budget(clock: &Clock, position: &Position) -> (Duration, Duration) {
    let usable = clock.remaining.saturating_sub(RESERVE).max(clock.remaining / 32);
    // Games are decided while men are still on the board, so most of the time goes there.
    let horizon = 10 + position.piece_count() / 2;
    let moves = clock.moves_to_go.map_or(horizon, |moves| moves.clamp(1, horizon + 10));
    let target = (usable / moves).saturating_add(clock.increment / 4 * 3);
    let most = target.saturating_mul(4).min(if moves == 1 { usable } else { usable / 2 });
    (target.min(most), most)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_never_gets_the_whole_clock() {
        let position = Position::start(doska_draughts::Variant::Russian);
        for remaining in [1, 10, 149, 151, 1000, 3_600_000].map(Duration::from_millis) {
            for moves_to_go in [None, Some(0), Some(1), Some(40)] {
                let (target, most) =
                    budget(&Clock { remaining, increment: Duration::from_secs(5), moves_to_go }, &position);
                assert!(
                    Duration::ZERO < target && target <= most && most < remaining,
                    "{remaining:?} {moves_to_go:?}"
                );
            }
        }
    }
}
