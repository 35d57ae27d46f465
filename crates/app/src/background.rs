//! Work that may take long, and gives way to the screen when every core is busy.
//!
//! The lower priority cannot be raised again, and passes to every thread and program that the work starts.

use std::sync::Arc;
use std::{io, panic, thread};

const STACK_BYTES: usize = 16 << 20;

/// What a worker calls, from its own thread, when the front end has news to collect.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

/// Starts `work` and leaves it running.
pub(crate) fn spawn(work: impl FnOnce() + Send + 'static) -> io::Result<()> {
    thread::Builder::new().stack_size(STACK_BYTES).spawn(|| giving_way(work)).map(drop)
}

/// Waits for `work`. The caller keeps its own priority.
pub(crate) fn run<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    thread::scope(|scope| {
        let thread = thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, || giving_way(work));
        let result = thread.expect("the system has room for one more thread").join();
        result.unwrap_or_else(|cause| panic::resume_unwind(cause))
    })
}

fn giving_way<T>(work: impl FnOnce() -> T) -> T {
    // Only on Linux does this apply to one thread rather than to the whole program.
    #[cfg(target_os = "linux")]
    // SAFETY: the call touches no memory, and if it fails the priority stays as it was.
    unsafe {
        libc::nice(10);
    }
    work()
}
