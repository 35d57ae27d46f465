//! A board as it is set up, and the checked position made from it.

use crate::square::{END_RANKS, Squares, each, first, rank, without_first};
use crate::{Piece, Role, Side, Square, attacks};

/// Any arrangement of pieces, as an editor holds it. [`Setup::position`] checks it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// What stands on each square, by [`Square::index`].
    pub board: [Option<Piece>; 64],
    /// The side whose moves are counted.
    pub side: Side,
    /// The square that an enemy pawn has just passed over.
    pub en_passant: Option<Square>,
}

/// Why the moves of a [`Setup`] cannot be counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// The side to move has another king, earlier in reading order.
    #[error("the side to move has a second king on {0}")]
    SecondKing(Square, Side),
    /// A pawn of either side is on rank 1 or 8.
    #[error("a pawn stands on {0}, on the first or last rank")]
    PawnOnEndRank(Square),
    /// No enemy pawn can just have made a double step over this square.
    #[error("no pawn can just have passed over {0}")]
    EnPassant(Square),
}

impl SetupError {
    /// The square at fault.
    pub fn square(self) -> Square {
        match self {
            Self::SecondKing(square, _) | Self::PawnOnEndRank(square) | Self::EnPassant(square) => square,
        }
    }
}

impl Default for Setup {
    fn default() -> Self {
        Self { board: [None; 64], side: Side::White, en_passant: None }
    }
}

impl Setup {
    /// The position, if its moves can be counted.
    pub fn position(&self) -> Result<Position, SetupError> {
        let mut pieces = [0; 12];
        for (square, piece) in Square::all().zip(self.board) {
            if let Some(piece) = piece {
                pieces[piece.index()] |= square.bit();
            }
        }
        Position::new(&pieces, self.side, self.en_passant)
    }

    /// The eight rows of the diagram, rank 8 first, with `.` for an empty square.
    pub fn rows(&self) -> Vec<String> {
        let symbol = |cell: &Option<Piece>| cell.map_or('.', Piece::letter);
        self.board.chunks(8).map(|row| row.iter().map(symbol).collect()).collect()
    }

    /// The FEN, which grants no castling.
    pub fn fen(&self) -> String {
        let mut placement = self.rows().join("/");
        for run in (1..=8).rev() {
            placement = placement.replace(&".".repeat(run), &run.to_string());
        }
        let side = if self.side == Side::White { 'w' } else { 'b' };
        let en_passant = self.en_passant.map_or("-".to_owned(), |square| square.to_string());
        format!("{placement} {side} - {en_passant} 0 1")
    }
}

/// A position whose moves can be counted: the side to move has at most one king, and no pawn
/// stands on the first or last rank. It need not be reachable in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    roles: [Squares; 6],
    pub(crate) ours: Squares,
    pub(crate) theirs: Squares,
    pub(crate) side: Side,
    pub(crate) en_passant: Option<Square>,
}

impl Position {
    /// Checks the squares of each piece, given by [`Piece::index`].
    pub(crate) fn new(
        pieces: &[Squares; 12],
        side: Side,
        en_passant: Option<Square>,
    ) -> Result<Self, SetupError> {
        let of = |side: Side| pieces[side as usize * 6..][..6].iter().fold(0, |all, set| all | set);
        let roles = std::array::from_fn(|role| pieces[role] | pieces[role + 6]);
        let position = Self { roles, ours: of(side), theirs: of(!side), side, en_passant };
        if let Some(square) = first(without_first(position.our(Role::King))) {
            return Err(SetupError::SecondKing(square, side));
        }
        if let Some(square) = first(position.all(Role::Pawn) & END_RANKS) {
            return Err(SetupError::PawnOnEndRank(square));
        }
        match en_passant {
            Some(square) if !position.pawn_has_passed(square) => Err(SetupError::EnPassant(square)),
            _ => Ok(position),
        }
    }

    fn pawn_has_passed(&self, square: Square) -> bool {
        let passed = square.bit() & rank(if self.side == Side::White { 6 } else { 3 });
        let path = passed | attacks::ahead(passed, self.side);
        attacks::ahead(passed, !self.side) & self.their(Role::Pawn) != 0 && path & self.occupied() == 0
    }

    /// The side whose moves are counted.
    pub fn side(&self) -> Side {
        self.side
    }

    /// What stands on `square`.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let role = Role::ALL.into_iter().find(|&role| self.all(role) & square.bit() != 0)?;
        let side = if self.ours & square.bit() != 0 { self.side } else { !self.side };
        Some(Piece { side, role })
    }

    /// The same position, open to editing.
    pub fn setup(&self) -> Setup {
        let mut setup = Setup { side: self.side, en_passant: self.en_passant, ..Setup::default() };
        for square in Square::all() {
            setup.board[square.index()] = self.piece_at(square);
        }
        setup
    }

    /// Whether the side that is not to move is in check, which cannot happen in a game.
    pub fn opponent_in_check(&self) -> bool {
        each(self.their(Role::King)).any(|king| self.attackers(king, self.side, self.occupied()) != 0)
    }

    pub(crate) fn all(&self, role: Role) -> Squares {
        self.roles[role as usize]
    }

    pub(crate) fn our(&self, role: Role) -> Squares {
        self.all(role) & self.ours
    }

    pub(crate) fn their(&self, role: Role) -> Squares {
        self.all(role) & self.theirs
    }

    pub(crate) fn occupied(&self) -> Squares {
        self.ours | self.theirs
    }

    /// Rooks and queens.
    pub(crate) fn straight_sliders(&self) -> Squares {
        self.all(Role::Rook) | self.all(Role::Queen)
    }

    /// Bishops and queens.
    pub(crate) fn diagonal_sliders(&self) -> Squares {
        self.all(Role::Bishop) | self.all(Role::Queen)
    }

    /// The pieces of `side` that would attack `square` if only `occupied` stood on the board.
    pub(crate) fn attackers(&self, square: Square, side: Side, occupied: Squares) -> Squares {
        let attackers = attacks::rook(square, occupied) & self.straight_sliders()
            | attacks::bishop(square, occupied) & self.diagonal_sliders()
            | attacks::knight(square) & self.all(Role::Knight)
            | attacks::king(square) & self.all(Role::King)
            | attacks::pawns(square.bit(), !side) & self.all(Role::Pawn);
        attackers & occupied & if side == self.side { self.ours } else { self.theirs }
    }
}
