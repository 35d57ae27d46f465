//! The number of legal moves of each piece.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod lanes;

use std::fmt;
use std::ops::Deref;

use crate::legal::Legal;
use crate::square::{END_RANKS, Squares, each};
use crate::{Position, Role};

/// How a pawn's move to the last rank is counted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Promotion {
    /// Once for each piece that the pawn may become, as the rules of chess have it.
    #[default]
    FourMoves,
    /// Once.
    OneMove,
}

impl Promotion {
    /// How many moves a piece with these destinations has.
    #[inline(always)]
    pub(crate) fn count(self, role: Role, destinations: Squares) -> u8 {
        let fourfold = self == Self::FourMoves && role == Role::Pawn && destinations & END_RANKS != 0;
        destinations.count_ones() as u8 * if fourfold { 4 } else { 1 }
    }
}

/// The move counts of one side's pieces, in reading order. Displays as numbers separated by spaces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Counts {
    /// Zero past `len`.
    values: [u8; 64],
    len: usize,
}

impl Deref for Counts {
    type Target = [u8];

    #[inline]
    fn deref(&self) -> &[u8] {
        &self.values[..self.len]
    }
}

impl fmt::Display for Counts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Digits are laid out by hand because formatting each number would take longer than counting.
        let mut text = [b' '; 64 * 3];
        let mut end = 0;
        for &count in self.iter() {
            text[end] = b'0' + count / 10;
            end += usize::from(count >= 10);
            text[end] = b'0' + count % 10;
            end += 2;
        }
        f.write_str(str::from_utf8(&text[..end.saturating_sub(1)]).map_err(|_| fmt::Error)?)
    }
}

impl Position {
    /// How many legal moves each piece of the side to move has.
    #[inline]
    pub fn counts(&self, promotion: Promotion) -> Counts {
        #[cfg(target_arch = "x86_64")]
        if avx2::is_available() {
            // SAFETY: the processor has every feature that the function is compiled for.
            return unsafe { avx2::counts(self, promotion) };
        }
        piece_by_piece(self, promotion)
    }
}

/// The portable count, right for every position.
#[inline(always)]
fn piece_by_piece(position: &Position, promotion: Promotion) -> Counts {
    let legal = Legal::new(position);
    let mut counts = Counts { values: [0; 64], len: position.ours.count_ones() as usize };
    for role in Role::ALL {
        for from in each(position.our(role)) {
            let place = (position.ours & (from.bit() - 1)).count_ones() as usize;
            counts.values[place] = promotion.count(role, legal.destinations(role, from));
        }
    }
    counts
}
