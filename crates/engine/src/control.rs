//! Steering a search from another thread.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Instant;

/// A handle on one search; its clones steer the same search.
#[derive(Clone, Debug, Default)]
pub struct Control(Arc<State>);

#[derive(Debug, Default)]
struct State {
    stopped: AtomicBool,
    ponders: bool,
    ponder_hit: OnceLock<Instant>,
}

impl Control {
    /// For a search whose clock runs from its start.
    pub fn new() -> Self {
        Self::default()
    }

    /// For a search on the opponent's time: its time limits wait for [`ponder_hit`](Self::ponder_hit). It can still
    /// return sooner, when nothing is left to search.
    pub fn pondering() -> Self {
        Self(Arc::new(State { ponders: true, ..State::default() }))
    }

    /// Makes the search return its best move so far, within a few milliseconds.
    pub fn stop(&self) {
        self.0.stopped.store(true, Ordering::Relaxed);
    }

    /// Whether [`stop`](Self::stop) was called.
    pub fn is_stopped(&self) -> bool {
        self.0.stopped.load(Ordering::Relaxed)
    }

    /// The opponent played the expected move: the clock runs from now.
    pub fn ponder_hit(&self) {
        self.0.ponder_hit.get_or_init(Instant::now);
    }

    /// Whether the search still waits for [`ponder_hit`](Self::ponder_hit).
    pub(crate) fn is_pondering(&self) -> bool {
        self.0.ponders && self.0.ponder_hit.get().is_none()
    }

    pub(crate) fn clock_start(&self, search_start: Instant) -> Option<Instant> {
        if self.0.ponders { self.0.ponder_hit.get().copied() } else { Some(search_start) }
    }
}
