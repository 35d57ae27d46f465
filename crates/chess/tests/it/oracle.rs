//! cozy-chess doing the counter's job, for the tests and the benchmark.

use cozy_chess::{Board, Piece, Rank};

/// The counts in reading order, and how many there are. Castling is left out.
#[inline]
pub(crate) fn counts(board: &Board) -> ([u8; 16], usize) {
    let ours = board.colors(board.side_to_move());
    let in_reading_order = ours.flip_ranks().0;
    let end_ranks = Rank::First.bitboard() | Rank::Eighth.bitboard();
    let mut counts = [0; 16];
    board.generate_moves(|moves| {
        // Castling is written as the king taking his own rook.
        let destinations = moves.to & !ours;
        let promotions = if moves.piece == Piece::Pawn { (destinations & end_ranks).len() } else { 0 };
        let earlier = in_reading_order & ((1 << (moves.from as u32 ^ 56)) - 1);
        counts[earlier.count_ones() as usize & 15] += (destinations.len() + 3 * promotions) as u8;
        false
    });
    (counts, ours.len() as usize)
}

/// Every position of seeded random games, each cut off after `plies` moves.
pub(crate) fn random_positions(seed: u64, plies: usize) -> impl Iterator<Item = Board> {
    let mut random = fastrand::Rng::with_seed(seed);
    let (mut board, mut played) = (Board::default(), 0);
    std::iter::repeat_with(move || {
        let mut moves = Vec::new();
        board.generate_moves(|of_piece| {
            moves.extend(of_piece);
            false
        });
        played += 1;
        match random.choice(moves).filter(|_| played <= plies) {
            Some(chosen) => board.play_unchecked(chosen),
            None => (board, played) = (Board::default(), 0),
        }
        board.clone()
    })
}
