//! The pieces as bitboards.

use super::Rules;
use super::geometry::turned;
use crate::{Move, Piece, Role, Side, Square};

/// The pieces and the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub white: u64,
    pub black: u64,
    pub kings: u64,
    pub turn: Side,
}

impl Board {
    pub const EMPTY: Self = Self { white: 0, black: 0, kings: 0, turn: Side::White };

    #[inline(always)]
    pub fn pieces(&self, side: Side) -> u64 {
        if side == Side::White { self.white } else { self.black }
    }

    /// The pieces of the side to move.
    #[inline(always)]
    pub fn own(&self) -> u64 {
        self.pieces(self.turn)
    }

    /// The pieces of the side that waits.
    #[inline(always)]
    pub fn other(&self) -> u64 {
        self.pieces(!self.turn)
    }

    #[inline(always)]
    pub fn occupied(&self) -> u64 {
        self.white | self.black
    }

    #[inline(always)]
    pub fn empty<R: Rules>(&self) -> u64 {
        R::SQUARES & !self.occupied()
    }

    pub(crate) fn piece_at(&self, square: Square) -> Option<Piece> {
        let side = Side::ALL.into_iter().find(|&side| self.pieces(side) & square.bit() != 0)?;
        Some(Piece { side, role: if self.kings & square.bit() != 0 { Role::King } else { Role::Man } })
    }

    /// The same position with the colours exchanged and the board turned.
    #[inline(always)]
    pub fn flipped(&self) -> Self {
        Self {
            white: turned(self.black),
            black: turned(self.white),
            kings: turned(self.kings),
            turn: !self.turn,
        }
    }

    /// The same pieces with the other side to move.
    #[inline(always)]
    pub fn passed(&self) -> Self {
        Self { turn: !self.turn, ..*self }
    }

    /// The board after a move generated for this one.
    #[inline(always)]
    pub fn after(&self, mv: Move) -> Self {
        let (from, to, victims) = (mv.from().bit(), mv.to().bit(), mv.captured().0);
        let king = if (self.kings & from != 0) | mv.crowns() { to } else { 0 };
        let (white, black) =
            if self.turn == Side::White { (from ^ to, victims) } else { (victims, from ^ to) };
        Self {
            white: self.white ^ white,
            black: self.black ^ black,
            kings: self.kings & !(from | victims) | king,
            turn: !self.turn,
        }
    }

    /// A well-mixed hash. Three multiplications cost less than keeping a Zobrist key through captures.
    #[inline(always)]
    pub fn key(&self) -> u64 {
        let fold = |a: u64, b: u64| {
            let product = u128::from(a) * u128::from(b);
            product as u64 ^ (product >> 64) as u64
        };
        let pieces = fold(self.white ^ 0xa076_1d64_78bd_642f, self.black ^ 0xe703_7ed1_a0b4_28db);
        let rest = (self.kings << 1 | self.turn as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        fold(pieces ^ rest, 0x8ebc_6af0_9c88_c6e3)
    }
}
