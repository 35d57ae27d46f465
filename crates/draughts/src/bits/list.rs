//! A move list that lives on the stack.

use std::mem::MaybeUninit;
use std::ops::{Deref, DerefMut};

use crate::Move;

/// The moves of one position.
pub struct MoveList {
    len: usize,
    moves: [MaybeUninit<Move>; Self::CAPACITY],
}

impl MoveList {
    /// Quiet moves are fewer than four for each empty square, and composed captures stay far below this too.
    pub const CAPACITY: usize = 512;

    #[inline(always)]
    pub const fn new() -> Self {
        // A struct literal is compiled as one constant, and then all four kilobytes are zeroed.
        let mut list = MaybeUninit::<Self>::uninit();
        // SAFETY: `len` is the only field that has to be initialised.
        unsafe {
            (&raw mut (*list.as_mut_ptr()).len).write(0);
            list.assume_init()
        }
    }

    #[inline(always)]
    pub fn clear(&mut self) {
        self.len = 0;
    }

    #[inline(always)]
    pub fn push(&mut self, mv: Move) {
        self.moves[self.len].write(mv);
        self.len += 1;
    }
}

impl Default for MoveList {
    #[inline(always)]
    fn default() -> Self {
        Self::new()
    }
}

impl Deref for MoveList {
    type Target = [Move];

    #[inline(always)]
    fn deref(&self) -> &[Move] {
        // SAFETY: `push` has written the first `len` entries.
        unsafe { std::slice::from_raw_parts(self.moves.as_ptr().cast(), self.len) }
    }
}

impl DerefMut for MoveList {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [Move] {
        // SAFETY: `push` has written the first `len` entries.
        unsafe { std::slice::from_raw_parts_mut(self.moves.as_mut_ptr().cast(), self.len) }
    }
}
