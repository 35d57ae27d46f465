//! The squares just taken back, kept in sight until the knight is on another branch.

use doska_tour::Square;

#[derive(Default)]
pub(super) struct Trail {
    /// Deepest first; the last is the square that the knight came back to.
    squares: Vec<Square>,
    moves_since: u8,
}

impl Trail {
    pub(super) fn back(&mut self, left: Square, now_on: Option<Square>) {
        if !self.is_backing() {
            *self = Trail { squares: vec![left], moves_since: 0 };
        }
        self.squares.extend(now_on);
    }

    pub(super) fn forward(&mut self) {
        self.moves_since += 1;
        if self.moves_since > 1 {
            *self = Trail::default();
        }
    }

    pub(super) fn is_backing(&self) -> bool {
        !self.squares.is_empty() && self.moves_since == 0
    }

    pub(super) fn branch(&self) -> Vec<Square> {
        self.squares.iter().rev().copied().collect()
    }
}
