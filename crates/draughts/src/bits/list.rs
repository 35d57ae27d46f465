//! A move list that lives on the stack, unless a composed position has hundreds of captures.

use std::mem::MaybeUninit;
use std::ops::{Deref, DerefMut};

use crate::Move;

const ON_STACK: usize = 256;

/// The moves of one position.
pub struct MoveList {
    len: usize,
    moves: [MaybeUninit<Move>; ON_STACK],
    /// All the moves, while there are more than fit in `moves`.
    spilled: Vec<Move>,
}

impl MoveList {
    #[inline(always)]
    pub const fn new() -> Self {
        // A struct literal is compiled as one constant, and then the whole array is zeroed.
        let mut list = MaybeUninit::<Self>::uninit();
        // SAFETY: `len` and `spilled` are the only fields that have to be initialised.
        unsafe {
            (&raw mut (*list.as_mut_ptr()).len).write(0);
            (&raw mut (*list.as_mut_ptr()).spilled).write(Vec::new());
            list.assume_init()
        }
    }

    #[inline(always)]
    pub fn clear(&mut self) {
        self.len = 0;
    }

    #[inline(always)]
    pub fn push(&mut self, mv: Move) {
        let len = self.len;
        match self.moves.get_mut(len) {
            Some(slot) => *slot = MaybeUninit::new(mv),
            None => self.spill(mv),
        }
        self.len = len + 1;
    }

    #[cold]
    fn spill(&mut self, mv: Move) {
        if self.len == ON_STACK {
            self.spilled = self.to_vec();
        }
        self.spilled.push(mv);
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
        if self.len > ON_STACK {
            return &self.spilled;
        }
        // SAFETY: `push` has written the first `len` entries.
        unsafe { std::slice::from_raw_parts(self.moves.as_ptr().cast(), self.len) }
    }
}

impl DerefMut for MoveList {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [Move] {
        if self.len > ON_STACK {
            return &mut self.spilled;
        }
        // SAFETY: `push` has written the first `len` entries.
        unsafe { std::slice::from_raw_parts_mut(self.moves.as_mut_ptr().cast(), self.len) }
    }
}
