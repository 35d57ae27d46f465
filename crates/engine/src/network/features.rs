//! How positions and moves are numbered for the network. The engine and the trainer must agree on this.

use doska_draughts::bits::geometry::BITS;
use doska_draughts::bits::{Board, Rules};
use doska_draughts::{Move, Side, Variant};

/// Own man, opposing man, own king and opposing king, on every square.
pub const INPUTS: usize = 4 * BITS;
/// A man stepping left or right, or a king, to every square; rounded up to keep the weights aligned.
pub const MOVES: usize = (3 * BITS).next_multiple_of(16);
pub const HEADS: usize = 6;

/// Material is counted outside the network, in logits, so that lopsided positions keep their order.
const MAN: f32 = 1.5;
const KING: f32 = 3.5;

/// White men, black men, white kings and black kings.
#[inline(always)]
pub fn kinds(board: &Board) -> [u64; 4] {
    [
        board.white & !board.kings,
        board.black & !board.kings,
        board.white & board.kings,
        board.black & board.kings,
    ]
}

/// The inputs that a piece of one of the [`kinds`] sets in White's view and in Black's.
#[inline(always)]
pub fn inputs(kind: usize, square: usize) -> [usize; 2] {
    [kind * BITS + square, (kind ^ 1) * BITS + BITS - 1 - square]
}

/// The number of a move that takes nothing, in the mover's view.
#[inline(always)]
pub fn move_index(board: &Board, mv: Move) -> usize {
    let (from, to) = (mv.from().index(), mv.to().index());
    let kind = if board.kings & mv.from().bit() != 0 { 2 } else { from.abs_diff(to) & 1 };
    kind * BITS + if board.turn == Side::White { to } else { BITS - 1 - to }
}

/// Whether the opponent would have a capture if it were to move.
#[inline(always)]
pub fn is_threatened<R: Rules>(board: &Board) -> bool {
    board.passed().has_capture::<R>()
}

/// The value head for a position: one for each stage of the game, and two for positions under threat.
#[inline(always)]
pub fn head(variant: Variant, board: &Board, threatened: bool) -> usize {
    let (pieces, start) = (board.occupied().count_ones(), 2 * u32::from(variant.men_per_side()));
    let stage = usize::from(3 * pieces <= 2 * start) + usize::from(5 * pieces <= 2 * start);
    let (stage, under_threat) = if board.kings != 0 { (3, 5) } else { (stage, 4) };
    if threatened { under_threat } else { stage }
}

/// The material of the side to move less its opponent's, in logits.
#[inline(always)]
pub fn material(board: &Board) -> f32 {
    let lead = |pieces: u64| {
        (board.own() & pieces).count_ones() as i32 - (board.other() & pieces).count_ones() as i32
    };
    lead(!board.kings) as f32 * MAN + lead(board.kings) as f32 * KING
}
