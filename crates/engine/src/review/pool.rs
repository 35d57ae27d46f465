//! Shares searches out among threads, each with an engine of its own.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use super::{Assessment, Reviewer};
use crate::Engine;
use crate::search::STACK_BYTES;

/// Assesses each of `indexes`, reporting progress from `shares.0` to `shares.1`; `None` if stopped.
pub(super) fn map(
    reviewer: &Reviewer<'_>,
    indexes: &[usize],
    shares: (f64, f64),
    assess: impl Fn(&mut Engine, usize) -> Assessment + Sync,
) -> Option<Vec<(usize, Assessment)>> {
    let (taken, done) = (AtomicUsize::new(0), AtomicUsize::new(0));
    let work = || {
        let mut engine = (reviewer.engine)();
        let mut found = Vec::new();
        while let Some(&index) = indexes.get(taken.fetch_add(1, Ordering::Relaxed))
            && !reviewer.control.is_stopped()
        {
            found.push((index, assess(&mut engine, index)));
            let share = (done.fetch_add(1, Ordering::Relaxed) + 1) as f64 / indexes.len() as f64;
            (reviewer.on_progress)(shares.0 + share * (shares.1 - shares.0));
        }
        found
    };
    let found: Vec<_> = thread::scope(|scope| {
        let spawn = |_| thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work).ok();
        let workers: Vec<_> = (0..reviewer.threads.max(1).min(indexes.len())).filter_map(spawn).collect();
        let results = workers.into_iter().map(|worker| worker.join());
        results.flat_map(|result| result.unwrap_or_else(|panic| std::panic::resume_unwind(panic))).collect()
    });
    (found.len() == indexes.len() && !reviewer.control.is_stopped()).then_some(found)
}
