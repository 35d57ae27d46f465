//! The squares that pieces attack.
//!
//! cozy-chess numbers squares from a1 and we from a8. Only pawns can tell a board from its mirror
//! image, so its tables serve every other piece unchanged.

use cozy_chess::BitBoard;

use crate::square::{FILE_A, FILE_H, Squares};
use crate::{Side, Square};

fn mirrored(square: Square) -> cozy_chess::Square {
    cozy_chess::Square::index(square.index())
}

pub(crate) fn king(from: Square) -> Squares {
    cozy_chess::get_king_moves(mirrored(from)).0
}

pub(crate) fn knight(from: Square) -> Squares {
    cozy_chess::get_knight_moves(mirrored(from)).0
}

pub(crate) fn rook(from: Square, occupied: Squares) -> Squares {
    cozy_chess::get_rook_moves(mirrored(from), BitBoard(occupied)).0
}

pub(crate) fn bishop(from: Square, occupied: Squares) -> Squares {
    cozy_chess::get_bishop_moves(mirrored(from), BitBoard(occupied)).0
}

/// Everything that a set of `side`'s pawns attacks.
pub(crate) fn pawns(from: Squares, side: Side) -> Squares {
    let ahead = ahead(from, side);
    (ahead & !FILE_A) >> 1 | (ahead & !FILE_H) << 1
}

/// The squares one step on, the way `side`'s pawns go.
pub(crate) fn ahead(from: Squares, side: Side) -> Squares {
    match side {
        Side::White => from >> 8,
        Side::Black => from << 8,
    }
}

/// The squares strictly between two on one line; none if they share no line.
pub(crate) fn between(one: Square, other: Square) -> Squares {
    cozy_chess::get_between_rays(mirrored(one), mirrored(other)).0
}

/// The whole rank, file or diagonal through two squares.
pub(crate) fn line(one: Square, other: Square) -> Squares {
    cozy_chess::get_line_rays(mirrored(one), mirrored(other)).0
}
