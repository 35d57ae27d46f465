//! The compact move.

use std::fmt;

use crate::{Square, Squares};

/// A start, an end, the victims and whether a man is crowned. Routes that agree in all four are one move;
/// [`Position::route`](crate::Position::route) works out the jumps.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move(u64);

// A piece on the last row cannot be taken, which leaves the top of the victims' bitboard for the rest.
const VICTIMS: u64 = (1 << 49) - 1;
const CROWNS: u64 = 1 << 49;
const TO_SHIFT: u32 = 52;
const FROM_SHIFT: u32 = 58;

impl Move {
    #[inline(always)]
    pub(crate) const fn new(from: Square, to: Square, victims: u64, crowns: bool) -> Self {
        Self((from.0 as u64) << FROM_SHIFT | (to.0 as u64) << TO_SHIFT | (crowns as u64 * CROWNS) | victims)
    }

    /// Where the piece starts.
    #[inline(always)]
    pub const fn from(self) -> Square {
        Square((self.0 >> FROM_SHIFT) as u8)
    }

    /// Where the piece ends.
    #[inline(always)]
    pub const fn to(self) -> Square {
        Square((self.0 >> TO_SHIFT) as u8 & 63)
    }

    /// The pieces taken, from the top left; a [`Route`](crate::Route) has them in the order of play.
    #[inline(always)]
    pub const fn captured(self) -> Squares {
        Squares(self.0 & VICTIMS)
    }

    /// Whether any piece is taken.
    #[inline(always)]
    pub const fn is_capture(self) -> bool {
        self.0 & VICTIMS != 0
    }

    /// Whether a man becomes a king.
    #[inline(always)]
    pub const fn crowns(self) -> bool {
        self.0 & CROWNS != 0
    }

    /// Start and end as one number below 4096, for tables indexed by move.
    #[doc(hidden)]
    #[inline(always)]
    pub const fn ends(self) -> u16 {
        (self.0 >> TO_SHIFT) as u16
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let victims: Vec<_> = self.captured().map(Square::index).collect();
        let crown = if self.crowns() { "K" } else { "" };
        write!(f, "Move(bits {}>{}{victims:?}{crown})", self.from().0, self.to().0)
    }
}
