//! Work that the engine does for a study, on other threads.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;

use doska_draughts::Variant;
use doska_engine::{Control, Engine, Options};

use crate::{Folders, Waker, background};

/// What workers need. Searches of single positions take turns on one engine, which remembers the last.
#[derive(Clone)]
pub(super) struct Workshop {
    pub folders: Folders,
    pub waker: Waker,
    engine: Arc<Mutex<Engine>>,
}

impl Workshop {
    pub(super) fn new(folders: Folders, waker: Waker) -> Workshop {
        Workshop { folders, waker, engine: Arc::new(Mutex::new(Engine::new(Options::analysis()))) }
    }

    /// Waits for the engine, and sets it up to find so many lines.
    pub(super) fn engine(&self, variant: Variant, lines: usize) -> MutexGuard<'_, Engine> {
        let mut engine = lock(&self.engine);
        // Half the cores, since analysis runs for as long as someone looks at a position.
        engine.set_options(Options { lines, threads: (cores() / 2).max(1), ..Options::analysis() });
        engine.set_endgames(crate::endgame::tables(&self.folders, variant));
        engine
    }

    /// Runs `work` until it ends or the task is dropped.
    pub(super) fn start<T: Default + Send + 'static>(
        &self,
        work: impl FnOnce(&Workshop, &Worker<T>) + Send + 'static,
    ) -> Task<T> {
        let (control, state) = (Control::new(), Arc::default());
        let worker =
            Worker { control: control.clone(), state: Arc::clone(&state), waker: self.waker.clone() };
        let workshop = self.clone();
        // Without a thread the task shows no progress, and can be stopped like any other.
        let _ = background::spawn(move || work(&workshop, &worker));
        Task { control, state }
    }
}

/// The study's end of a piece of work.
pub(super) struct Task<T> {
    control: Control,
    state: Arc<Mutex<T>>,
}

impl<T> Task<T> {
    pub(super) fn state(&self) -> MutexGuard<'_, T> {
        lock(&self.state)
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.control.stop();
    }
}

/// The thread's end of a piece of work.
pub(super) struct Worker<T> {
    pub control: Control,
    state: Arc<Mutex<T>>,
    waker: Waker,
}

impl<T> Worker<T> {
    pub(super) fn publish(&self, change: impl FnOnce(&mut T)) {
        if !self.control.is_stopped() {
            change(&mut lock(&self.state));
            (self.waker)();
        }
    }
}

pub(super) fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
