//! A move as every command writes it in JSON.

use doska_draughts::{Move, Position};
use serde::Serialize;

#[derive(Serialize)]
pub(crate) struct MoveJson {
    from: String,
    to: String,
    /// In the order of play.
    captured: Vec<String>,
    text: String,
}

impl MoveJson {
    /// `mv` must be legal in `position`.
    pub(crate) fn new(position: &Position, mv: Move) -> Self {
        let name = |square| position.variant().square_name(square);
        Self {
            from: name(mv.from()),
            to: name(mv.to()),
            captured: position.route(mv).captured().iter().copied().map(name).collect(),
            text: position.move_text(mv),
        }
    }
}
