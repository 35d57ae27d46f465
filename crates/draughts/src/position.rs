//! A legal position.

use crate::bits::{self, Board, MoveList};
use crate::{Move, Piece, Setup, Side, Square, Squares, Variant, with_rules};

/// A position of either game that play can reach or start from.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    variant: Variant,
    board: Board,
}

impl Position {
    /// The starting position.
    pub fn start(variant: Variant) -> Self {
        let black = variant.squares().take(variant.men_per_side().into()).collect::<Squares>().0;
        Self { variant, board: Board { white: bits::geometry::turned(black), black, ..Board::EMPTY } }
    }

    /// Wraps a board that is known to be legal.
    #[doc(hidden)]
    #[inline]
    pub const fn from_board(variant: Variant, board: Board) -> Self {
        Self { variant, board }
    }

    #[doc(hidden)]
    #[inline]
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// The position as something that can be edited.
    pub const fn to_setup(&self) -> Setup {
        Setup { variant: self.variant, board: self.board }
    }

    /// The game being played.
    #[inline]
    pub const fn variant(&self) -> Variant {
        self.variant
    }

    /// The side to move.
    #[inline]
    pub const fn turn(&self) -> Side {
        self.board.turn
    }

    /// What stands on `square`.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        self.board.piece_at(square)
    }

    /// The squares of the men and kings of `side`.
    pub fn pieces(&self, side: Side) -> Squares {
        Squares(self.board.pieces(side))
    }

    /// The squares of the kings of `side`.
    pub fn kings(&self, side: Side) -> Squares {
        Squares(self.board.pieces(side) & self.board.kings)
    }

    /// How many pieces both sides have together.
    pub fn piece_count(&self) -> u32 {
        self.board.occupied().count_ones()
    }

    /// The legal moves, ordered by start and then by end, from the top left.
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut list = MoveList::new();
        self.generate(&mut list);
        list.sort_unstable();
        list.to_vec()
    }

    /// Replaces the contents of `list` with the legal moves, in no order and without allocating.
    pub(crate) fn generate(&self, list: &mut MoveList) {
        with_rules!(self.variant, R => self.board.generate::<R>(list));
    }

    /// Whether `mv` is one of the legal moves.
    pub fn is_legal(&self, mv: Move) -> bool {
        let mut list = MoveList::new();
        self.generate(&mut list);
        list.contains(&mv)
    }

    /// Whether the side to move has a move; if not, it has lost.
    pub fn can_move(&self) -> bool {
        with_rules!(self.variant, R => self.board.can_move::<R>())
    }

    /// The position after `mv`, which must be one of this position's legal moves.
    #[inline]
    #[must_use]
    pub fn after(&self, mv: Move) -> Self {
        Self { variant: self.variant, board: self.board.after(mv) }
    }

    /// How many sequences of `depth` legal moves there are, draws aside.
    pub fn perft(&self, depth: u32) -> u64 {
        with_rules!(self.variant, R => bits::perft::<R>(&self.board, depth))
    }
}

impl std::fmt::Debug for Position {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Position({} {})", self.variant.name(), self.to_fen())
    }
}
