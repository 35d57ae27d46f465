//! Replays a capture jump by jump. The game itself never waits for it.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use doska_app::board::{BoardView, MoveView, PieceView};

use super::Mark;

const FRAME_TIME: Duration = Duration::from_millis(200);
/// When moves come faster than they can be shown, older ones are dropped.
const BACKLOG: usize = 6;

pub(super) struct Frame {
    pub(super) pieces: Vec<Option<PieceView>>,
    visited: Vec<u8>,
    jumped: Vec<u8>,
}

impl Frame {
    pub(super) fn mark(&self, number: u8) -> Mark {
        if self.jumped.contains(&number) {
            Mark::Doomed
        } else if self.visited.contains(&number) {
            Mark::LastMove
        } else {
            Mark::None
        }
    }
}

#[derive(Default)]
pub(super) struct Animation {
    /// The pieces of the view last seen.
    pieces: Vec<Option<PieceView>>,
    frames: VecDeque<Frame>,
    frame_ends: Option<Instant>,
}

impl Animation {
    /// Notices a move, and drops the frames whose time is up.
    pub(super) fn observe(&mut self, view: &BoardView) {
        let pieces: Vec<_> = view.squares.iter().map(|square| square.piece).collect();
        if pieces != self.pieces {
            match view.last_move.as_ref().filter(|mv| self.leads_to(mv, &pieces)) {
                Some(mv) => self.enqueue(mv),
                None => self.skip(),
            }
            self.pieces = pieces;
        }
        let now = Instant::now();
        if self.frame_ends.is_some_and(|end| end <= now) {
            self.frames.pop_front();
            self.frame_ends = None;
        }
        if !self.frames.is_empty() {
            self.frame_ends.get_or_insert(now + FRAME_TIME);
        }
    }

    pub(super) fn frame(&self) -> Option<&Frame> {
        self.frames.front()
    }

    pub(super) fn time_to_next_frame(&self) -> Option<Duration> {
        Some(self.frame_ends?.saturating_duration_since(Instant::now()))
    }

    pub(super) fn skip(&mut self) {
        self.frames.clear();
        self.frame_ends = None;
    }

    /// Whether `mv` is what changed the board, rather than a take-back or another game.
    fn leads_to(&self, mv: &MoveView, after: &[Option<PieceView>]) -> bool {
        let explained = |number: u8, before: &Option<PieceView>, after: &Option<PieceView>| match number {
            _ if number == mv.from || mv.captured.contains(&number) => before.is_some(),
            _ => number == mv.to || before == after,
        };
        self.pieces.len() == after.len()
            && (1..)
                .zip(self.pieces.iter().zip(after))
                .all(|(number, (old, new))| explained(number, old, new))
    }

    fn enqueue(&mut self, mv: &MoveView) {
        if self.frames.len() > BACKLOG {
            self.skip();
        }
        let mut others = self.pieces.clone();
        let mover = others[usize::from(mv.from) - 1].take();
        // A reply that comes during an animation waits, so that the position before it is seen.
        if !self.frames.is_empty() {
            self.frames.push_back(Frame {
                pieces: self.pieces.clone(),
                visited: Vec::new(),
                jumped: Vec::new(),
            });
        }
        for jumps in 1..=mv.captured.len() {
            let mut pieces = others.clone();
            pieces[usize::from(mv.route[jumps]) - 1] = mover;
            let (visited, jumped) = (mv.route[..=jumps].to_vec(), mv.captured[..jumps].to_vec());
            self.frames.push_back(Frame { pieces, visited, jumped });
        }
    }
}

#[cfg(test)]
mod tests {
    use doska_draughts::Position;

    use super::*;

    #[test]
    fn a_capture_has_a_frame_for_each_jump_and_a_take_back_has_none() {
        let before = Position::from_fen("W:Wd2:Be3,g3,b8", None).unwrap();
        let mv = before.legal_moves()[0];
        let mut after = BoardView::new(&before.after(mv).to_setup(), false);
        after.last_move = Some(MoveView::new(&before, mv));
        let mut animation = Animation::default();
        animation.observe(&BoardView::new(&before.to_setup(), false));
        animation.observe(&after);

        let white_piece = |frame: &Frame| {
            let index =
                frame.pieces.iter().position(|piece| piece.is_some_and(|piece| piece.side == before.turn()));
            (after.squares[index.unwrap()].name.as_str(), frame.jumped.len())
        };
        assert_eq!(animation.frames.iter().map(white_piece).collect::<Vec<_>>(), [("F4", 1), ("H2", 2)]);
        animation.observe(&BoardView::new(&before.to_setup(), false));
        assert!(animation.frame().is_none());
    }
}
