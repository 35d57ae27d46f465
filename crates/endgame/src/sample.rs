//! Random positions of a given material.

use doska_draughts::bits::Board;
use doska_draughts::{Position, Side, Square, Variant};

use crate::material::Material;

impl Material {
    /// A position with White to move, each as likely as any other; `None` if a side has more pieces than
    /// it starts with.
    #[doc(hidden)]
    pub fn random_position(self, variant: Variant, rng: &mut fastrand::Rng) -> Option<Position> {
        if self.mover.pieces().max(self.other.pieces()) > variant.men_per_side().into() {
            return None;
        }
        let mut squares: Vec<u64> = variant.squares().map(Square::bit).collect();
        loop {
            rng.shuffle(&mut squares);
            let mut free = squares.iter();
            let [white_kings, white_men, black_kings, black_men] =
                self.counts().map(|count| free.by_ref().take(count.into()).sum::<u64>());
            let on_crowning_row = |men: u64, side| men & variant.crowning_row(side).0 != 0;
            if !on_crowning_row(white_men, Side::White) && !on_crowning_row(black_men, Side::Black) {
                let (white, black) = (white_kings | white_men, black_kings | black_men);
                let board = Board { white, black, kings: white_kings | black_kings, turn: Side::White };
                return Some(Position::from_board(variant, board));
            }
        }
    }
}
