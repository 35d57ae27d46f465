//! Squares, and sets of them.

/// A dark square. [`Variant`](crate::Variant) makes, names and places squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(pub(crate) u8);

impl Square {
    /// The square's bit in a bitboard.
    #[doc(hidden)]
    #[inline]
    pub const fn bit(self) -> u64 {
        1 << self.0
    }

    /// The position of the square's bit in a bitboard.
    #[doc(hidden)]
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The square of the lowest bit of a bitboard that is not empty.
    #[inline]
    pub(crate) const fn lowest(bits: u64) -> Self {
        Self(bits.trailing_zeros() as u8)
    }

    /// `row` and `column` count from the top left of the 10×10 board.
    pub(crate) const fn from_grid(row: u8, column: u8) -> Self {
        Self(row * 5 + row / 2 + column / 2)
    }

    pub(crate) const fn grid(self) -> (u8, u8) {
        let number = self.0 - self.0 / 11;
        let row = number / 5;
        (row, number % 5 * 2 + 1 - row % 2)
    }
}

/// A set of squares, which iterates from the top left.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Squares(#[doc(hidden)] pub u64);

impl Squares {
    /// Whether `square` is in the set.
    #[inline]
    pub const fn contains(&self, square: Square) -> bool {
        self.0 & square.bit() != 0
    }

    /// Whether the set has no square.
    #[inline]
    pub const fn is_empty(&self) -> bool {
        self.0 == 0
    }
}

impl Iterator for Squares {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        (self.0 != 0).then(|| {
            let square = Square::lowest(self.0);
            self.0 &= self.0 - 1;
            square
        })
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let count = self.0.count_ones() as usize;
        (count, Some(count))
    }
}

impl ExactSizeIterator for Squares {}

impl FromIterator<Square> for Squares {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        Self(squares.into_iter().fold(0, |bits, square| bits | square.bit()))
    }
}
