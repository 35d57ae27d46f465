//! Threads that think for as long as they are allowed to.

use std::io;
use std::thread::{self, JoinHandle};

/// Starts a thread that, with any it starts in turn, gives way to the screen when every core is busy.
pub(crate) fn spawn(stack_bytes: usize, work: impl FnOnce() + Send + 'static) -> io::Result<JoinHandle<()>> {
    thread::Builder::new().stack_size(stack_bytes).spawn(|| {
        // Only on Linux does this apply to one thread rather than to the whole program.
        #[cfg(target_os = "linux")]
        // SAFETY: the call touches no memory, and if it fails the priority stays as it was.
        unsafe {
            libc::nice(10);
        }
        work();
    })
}
