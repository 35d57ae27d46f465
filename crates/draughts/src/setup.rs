//! A position being set up, which may be impossible.

use crate::bits::Board;
use crate::{Piece, Position, Role, Side, Square, Squares, Variant};

/// Pieces on a board and a side to move, unchecked. [`validate`](Self::validate) makes it a [`Position`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Setup {
    pub(crate) variant: Variant,
    pub(crate) board: Board,
}

/// Why a [`Setup`] cannot occur in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// The side that has just moved has no piece. (The side to move may have none: it has lost.)
    #[error("{0:?} has no pieces")]
    NoPieces(Side),
    /// A side has more pieces than it starts with.
    #[error("{side:?} has {count} pieces, and the game starts with {limit}")]
    TooManyPieces {
        /// Whose they are.
        side: Side,
        /// How many it has.
        count: u8,
        /// How many it starts with.
        limit: u8,
    },
    /// A man stands on its last row.
    #[error("a man of {side:?} stands on the row where it would be a king")]
    UncrownedMan {
        /// Whose man it is.
        side: Side,
        /// Where it stands.
        square: Square,
    },
}

impl Setup {
    /// An empty board with White to move.
    pub const fn empty(variant: Variant) -> Self {
        Self { variant, board: Board::EMPTY }
    }

    /// The game whose board this is.
    pub const fn variant(&self) -> Variant {
        self.variant
    }

    /// The side to move.
    pub const fn turn(&self) -> Side {
        self.board.turn
    }

    /// Chooses the side to move.
    pub fn set_turn(&mut self, side: Side) {
        self.board.turn = side;
    }

    /// What stands on `square`.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        self.board.piece_at(square)
    }

    /// Puts a piece on `square`, or clears it. A square outside this game's board is ignored.
    pub fn set(&mut self, square: Square, piece: Option<Piece>) {
        let bit = square.bit() & self.variant.squares().0;
        let write = |bits: &mut u64, on: bool| *bits = *bits & !bit | if on { bit } else { 0 };
        write(&mut self.board.white, piece.is_some_and(|piece| piece.side == Side::White));
        write(&mut self.board.black, piece.is_some_and(|piece| piece.side == Side::Black));
        write(&mut self.board.kings, piece.is_some_and(|piece| piece.role == Role::King));
    }

    /// Checks that play can go on from, or have ended in, this position.
    pub fn validate(&self) -> Result<Position, SetupError> {
        if self.board.other() == 0 {
            return Err(SetupError::NoPieces(!self.turn()));
        }
        for side in Side::ALL {
            let pieces = self.board.pieces(side);
            let (count, limit) = (pieces.count_ones() as u8, self.variant.men_per_side());
            if count > limit {
                return Err(SetupError::TooManyPieces { side, count, limit });
            }
            if let Some(square) =
                Squares(pieces & !self.board.kings & self.variant.crowning_row(side).0).next()
            {
                return Err(SetupError::UncrownedMan { side, square });
            }
        }
        Ok(Position::from_board(self.variant, self.board))
    }
}
