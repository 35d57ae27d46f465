//! Writing moves.

use crate::{Move, Position, Square, Variant};

impl Position {
    /// The legal move `mv` as players see it: `A3-B4`, `D2:H2 (E3,G3)`, `22-27`, `02:13 (08)`.
    pub fn display_move(&self, mv: Move) -> String {
        let name = |square: Square| self.variant().display_square(square);
        if !mv.is_capture() {
            return format!("{}-{}", name(mv.from()), name(mv.to()));
        }
        let victims: Vec<String> = self.route(mv).captured().iter().copied().map(name).collect();
        format!("{}:{} ({})", name(mv.from()), name(mv.to()), victims.join(","))
    }

    /// The legal move `mv` in PDN: `a3-b4`, `d2:h2`, `2x13`, with the route only where another move has the same
    /// start and end.
    pub fn move_text(&self, mv: Move) -> String {
        let separator = match (mv.is_capture(), self.variant()) {
            (false, _) => "-",
            (true, Variant::Russian) => ":",
            (true, Variant::International) => "x",
        };
        let has_twin = || self.legal_moves().iter().any(|&other| other != mv && other.ends() == mv.ends());
        let squares = if mv.is_capture() && has_twin() {
            self.route(mv).squares().to_vec()
        } else {
            vec![mv.from(), mv.to()]
        };
        squares
            .into_iter()
            .map(|square| self.variant().square_name(square))
            .collect::<Vec<_>>()
            .join(separator)
    }

    /// A line of legal moves from this position, each written by `write`, such as [`Position::move_text`].
    #[doc(hidden)]
    pub fn line_text(&self, line: &[Move], write: impl Fn(&Self, Move) -> String) -> Vec<String> {
        let mut position = *self;
        let write_and_play = |&mv: &Move| {
            let text = write(&position, mv);
            position = position.after(mv);
            text
        };
        line.iter().map(write_and_play).collect()
    }
}
