//! Rows, steps and rays on the padded bitboard.

use crate::Square;

/// Bits in use, the padding included.
pub const BITS: usize = 54;

/// The dark squares of the 10×10 board from row `top` to `bottom` and column `left` to `right`, from 0.
pub(super) const fn rectangle(top: u8, bottom: u8, left: u8, right: u8) -> u64 {
    let (mut bits, mut row) = (0, top);
    while row <= bottom {
        let mut column = left + (row + left + 1) % 2;
        while column <= right {
            bits |= Square::from_grid(row, column).bit();
            column += 2;
        }
        row += 1;
    }
    bits
}

const BOARD: u64 = rectangle(0, 9, 0, 9);

/// The diagonal from White's lower left corner.
pub(super) const LONG_DIAGONAL: u64 = 1 << 4 | ray(4, Direction::DownLeft);

/// The same squares with the board turned by 180°.
#[inline(always)]
pub const fn turned(bits: u64) -> u64 {
    bits.reverse_bits() >> (64 - BITS)
}

/// A diagonal direction, as White sees the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    UpLeft,
    UpRight,
    DownLeft,
    DownRight,
}

/// Runs the body for each [`Direction`], unrolled so that every shift is by a constant.
#[doc(hidden)]
#[macro_export]
macro_rules! each_direction {
    ($direction:ident => $body:expr) => {{
        $crate::each_direction!(@ $direction, $body, UpLeft UpRight DownLeft DownRight);
    }};
    (@ $direction:ident, $body:expr, $($name:ident)*) => {
        $({
            let $direction = $crate::bits::geometry::Direction::$name;
            $body;
        })*
    };
}

impl Direction {
    pub(crate) const ALL: [Self; 4] = [Self::UpLeft, Self::UpRight, Self::DownLeft, Self::DownRight];

    /// The two directions in which the men of a side step.
    #[inline(always)]
    pub const fn forward(white: bool) -> [Self; 2] {
        if white { [Self::UpLeft, Self::UpRight] } else { [Self::DownRight, Self::DownLeft] }
    }

    #[inline(always)]
    pub const fn opposite(self) -> Self {
        Self::ALL[3 - self as usize]
    }

    /// Moves every bit one square. Bits that leave the board must be masked off by the caller.
    #[inline(always)]
    pub const fn step(self, bits: u64) -> u64 {
        match self {
            Self::UpLeft => bits >> 6,
            Self::UpRight => bits >> 5,
            Self::DownLeft => bits << 5,
            Self::DownRight => bits << 6,
        }
    }

    /// The next square, which must be on the board.
    #[inline(always)]
    pub(super) const fn next(self, square: Square) -> Square {
        Square(square.0.wrapping_add_signed([-6, -5, 5, 6][self as usize]))
    }

    /// The squares from which a neighbour among `victims` can be jumped onto an `empty` square.
    #[inline(always)]
    pub(super) const fn jump_starts(self, victims: u64, empty: u64) -> u64 {
        self.opposite().step(self.opposite().step(empty) & victims)
    }

    /// The `empty` squares that a king on `from` can fly to, and the bit (or 0) that stops it.
    #[inline(always)]
    pub const fn fly(self, from: Square, empty: u64) -> (u64, u64) {
        let ray = RAYS[from.index() & 63][self as usize];
        let blockers = ray & !empty;
        match self {
            Self::DownLeft | Self::DownRight => {
                let nearest = blockers & blockers.wrapping_neg();
                (ray & nearest.wrapping_sub(1), nearest)
            }
            Self::UpLeft | Self::UpRight => {
                let nearest = 1 << (blockers | 1).ilog2();
                (ray & empty & !(nearest - 1), nearest & blockers)
            }
        }
    }
}

const fn ray(from: usize, direction: Direction) -> u64 {
    let (mut ray, mut next) = (0, direction.step(1 << from & BOARD) & BOARD);
    while next != 0 {
        ray |= next;
        next = direction.step(next) & BOARD;
    }
    ray
}

static RAYS: [[u64; 4]; 64] = {
    let mut rays = [[0; 4]; 64];
    let mut entry = 0;
    while entry < 4 * BITS {
        rays[entry / 4][entry % 4] = ray(entry / 4, Direction::ALL[entry % 4]);
        entry += 1;
    }
    rays
};
