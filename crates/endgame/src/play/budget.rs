//! How much work one appraisal may do.

use std::cell::Cell;

/// Few, since any of them may have to be read from the disk.
const POSITIONS_BETWEEN_POLLS: u64 = 256;

/// A number of positions to look up, and a caller who may call the work off sooner.
pub(super) struct Budget<'a> {
    positions: u64,
    stop: &'a dyn Fn() -> bool,
    spent: Cell<u64>,
    stopped: Cell<bool>,
}

impl<'a> Budget<'a> {
    pub(super) fn new(positions: u64, stop: &'a dyn Fn() -> bool) -> Self {
        Self { positions, stop, spent: Cell::new(0), stopped: Cell::new(false) }
    }

    pub(super) fn spend(&self, positions: usize) {
        let before = self.spent.replace(self.spent.get() + positions as u64);
        if before / POSITIONS_BETWEEN_POLLS != self.spent.get() / POSITIONS_BETWEEN_POLLS {
            self.poll();
        }
    }

    pub(super) fn has_run_out(&self) -> bool {
        self.stopped.get() || self.spent.get() > self.positions
    }

    /// Whether a slice of this size may be solved. It is kept for later moves, so it is not charged to this one.
    pub(super) fn allows_slice(&self, positions: usize) -> bool {
        positions as u64 <= self.positions
    }

    /// Asks the caller whether to stop.
    pub(super) fn poll(&self) -> bool {
        self.stopped.set(self.stopped.get() || (self.stop)());
        self.stopped.get()
    }
}
