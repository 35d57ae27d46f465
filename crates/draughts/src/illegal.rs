//! Telling a player why a move is not allowed.

use crate::bits::geometry::Direction;
use crate::move_text::SquareName;
use crate::resolve::follows;
use crate::route::Ending;
use crate::{Move, MoveText, Position, Role, Side, Square, Squares};

/// The rule that a move breaks. The moves that some cases carry are legal ones to offer instead.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The name as written.
    #[error("{0} is not a dark square of this board")]
    NoSuchSquare(String),
    /// The move starts on this empty square.
    #[error("no piece stands on the first square")]
    NoPiece(Square),
    /// The move starts from this piece of the other side.
    #[error("the piece is the opponent's")]
    OpponentsPiece(Square),
    /// The move ends on this piece.
    #[error("the last square is occupied")]
    Occupied(Square),
    /// One of these captures has to be played.
    #[error("a capture is compulsory")]
    MustCapture(Vec<Move>),
    /// Another capture takes more pieces.
    #[error("the capture that takes most pieces, {count}, is compulsory")]
    MustTakeMost {
        /// How many pieces must be taken.
        count: usize,
        /// The captures that take so many.
        moves: Vec<Move>,
    },
    /// The capture stops where the piece can jump again.
    #[error("the capture must be finished")]
    MustFinish(Vec<Move>),
    /// The king lands where it cannot jump again, though elsewhere it could.
    #[error("the king must land where it can go on")]
    MustLandToGoOn(Vec<Move>),
    /// A man steps backwards.
    #[error("a man does not move backwards")]
    Backwards,
    /// A man with nothing to take goes elsewhere than to a neighbouring square.
    #[error("a man moves one square diagonally forward")]
    NotOneStep,
    /// The piece cannot get there, or not by that route.
    #[error("no piece can move that way")]
    Unreachable,
}

impl Position {
    /// Why no legal move goes from `from` to `to`.
    pub fn why_illegal(&self, from: Square, to: Square) -> IllegalMove {
        let names = [from, to].map(|square| SquareName::Number(self.variant().number(square)));
        diagnose(self, &names)
    }
}

impl MoveText {
    pub(crate) fn diagnose(&self, position: &Position) -> IllegalMove {
        let starts_on_own_piece =
            |names: &[SquareName]| names[0].bits(position.variant()) & position.board().own() != 0;
        match &self.other_split {
            Some(split) if !starts_on_own_piece(self.route()) => diagnose(position, split),
            _ => diagnose(position, self.route()),
        }
    }
}

fn diagnose(position: &Position, names: &[SquareName]) -> IllegalMove {
    let (variant, board) = (position.variant(), position.board());
    if let Some(name) = names.iter().find(|name| name.bits(variant) == 0) {
        return IllegalMove::NoSuchSquare(name.to_string());
    }
    let (starts, ends) = (names[0].bits(variant), names[names.len() - 1].bits(variant));
    if starts & board.own() == 0 && starts.is_power_of_two() {
        let square = Square::lowest(starts);
        return if starts & board.other() == 0 {
            IllegalMove::NoPiece(square)
        } else {
            IllegalMove::OpponentsPiece(square)
        };
    }
    let legal = position.legal_moves();
    if legal.iter().any(|mv| mv.is_capture()) {
        let wrong_capture =
            Squares(starts & board.own()).find_map(|from| capture_fault(position, from, names, &legal));
        return wrong_capture.unwrap_or(IllegalMove::MustCapture(legal));
    }
    if ends.is_power_of_two() && ends & board.occupied() != 0 {
        return IllegalMove::Occupied(Square::lowest(ends));
    }
    let steps_back = |from: Square| {
        let back = Direction::forward(position.turn() != Side::White);
        position.piece_at(from).is_some_and(|piece| piece.role == Role::Man)
            && back.iter().any(|direction| direction.step(from.bit()) & ends != 0)
    };
    if Squares(starts & board.own()).any(steps_back) {
        IllegalMove::Backwards
    } else if starts.is_power_of_two() && starts & board.kings == 0 {
        IllegalMove::NotOneStep
    } else {
        IllegalMove::Unreachable
    }
}

/// What is wrong with the jumps that `names` describe, if they are jumps at all.
fn capture_fault(
    position: &Position,
    from: Square,
    names: &[SquareName],
    legal: &[Move],
) -> Option<IllegalMove> {
    let mut attempt = None;
    position.walk_captures(from, position.pieces(!position.turn()), &mut |route, ending| {
        if follows(names, route.squares(), position.variant()) {
            attempt = Some((route.captured().iter().copied().collect::<Squares>().0, ending));
        }
        attempt.is_none()
    });
    let (taken, ending) = attempt?;
    let goes_on = |mv: &&Move| mv.from() == from && mv.captured().0 & taken == taken;
    let longer: Vec<Move> = legal.iter().filter(goes_on).copied().collect();
    let count = legal[0].captured().len();
    Some(match ending {
        _ if longer.is_empty() => IllegalMove::MustTakeMost { count, moves: legal.to_vec() },
        Ending::Unfinished => IllegalMove::MustFinish(longer),
        Ending::WrongLanding => IllegalMove::MustLandToGoOn(longer),
        Ending::Finished { .. } if longer.iter().any(|mv| mv.captured().0 == taken) => {
            IllegalMove::MustCapture(legal.to_vec())
        }
        Ending::Finished { .. } => IllegalMove::MustTakeMost { count, moves: legal.to_vec() },
    })
}
