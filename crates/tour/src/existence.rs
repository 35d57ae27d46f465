//! Which boards and starts have a tour, and why the others have none.

use crate::{Board, Square};

/// Whether the last square must be a knight's move from the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The tour may end anywhere.
    Open,
    /// The tour must end a move from its start.
    Closed,
}

/// The reason why no tour exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoTour {
    /// The start is not on the board.
    #[error("the start is off the board")]
    OffBoard,
    /// A side is 1, so the knight has no move.
    #[error("the knight cannot move on a single line")]
    SingleLine,
    /// A side is 2: every move goes two squares along the other, skipping half the board.
    #[error("on two lines the knight skips every other square")]
    TwoLines,
    /// No move joins the centre of 3×3 to the rest.
    #[error("the centre of 3x3 is cut off")]
    CentreCutOff,
    /// Without its four central squares 4×4 falls into six parts, and they can join only five.
    #[error("4x4 falls apart without its centre")]
    FourByFour,
    /// Colours alternate, so a closed tour needs an even number of squares.
    #[error("a closed tour needs an even number of squares")]
    OddArea,
    /// Colours alternate, so on an odd board a tour starts on the commoner colour.
    #[error("the start has the rarer colour")]
    RarerColour,
    /// A side is 4: a closed tour would alternate outer and inner lines as it alternates colours.
    #[error("a board with a side of 4 has no closed tour")]
    FourLines,
    /// A side is 4 and the start is on one of the two inner lines.
    #[error("a board with a side of 4 has no tour from an inner line")]
    InnerLine,
    /// One of the small boards (3×5, 3×6; closed, 3×8 too) on which trying every route finds none.
    #[error("this small board has no such tour")]
    SmallBoard,
    /// One of the squares of 3×7 and 3×8 from which trying every route finds none.
    #[error("this square of a small board starts no tour")]
    SmallBoardStart,
}

impl NoTour {
    /// Whether the same board has a tour from some other square.
    #[doc(hidden)]
    pub fn blames_start(self) -> bool {
        matches!(self, Self::OffBoard | Self::RarerColour | Self::InnerLine | Self::SmallBoardStart)
    }
}

/// Decides without search whether a tour from `start` exists. If any square starts one, a1 does.
pub fn exists(board: Board, start: Square, ending: Ending) -> Result<(), NoTour> {
    if !board.contains(start) {
        return Err(NoTour::OffBoard);
    }
    let (board, start) = board.landscape(start);
    let closed = ending == Ending::Closed;
    let odd = board.area() % 2 == 1;
    let inner = |line| line == 1 || line == 2;
    Err(match (board.height(), board.width()) {
        (1, 1) if !closed => return Ok(()),
        (1, _) => NoTour::SingleLine,
        (2, _) => NoTour::TwoLines,
        (3, 3) => NoTour::CentreCutOff,
        (4, 4) => NoTour::FourByFour,
        _ if closed && odd => NoTour::OddArea,
        (3, 5 | 6) => NoTour::SmallBoard,
        (3, 8) if closed => NoTour::SmallBoard,
        (4, _) | (_, 4) if closed => NoTour::FourLines,
        (4, _) if inner(start.rank) => NoTour::InnerLine,
        (_, 4) if inner(start.file) => NoTour::InnerLine,
        _ if odd && !start.is_dark() => NoTour::RarerColour,
        (3, 7) if start == Square::new(3, 1) => NoTour::SmallBoardStart,
        (3, 8) if start.rank == 1 && matches!(start.file, 2 | 5) => NoTour::SmallBoardStart,
        _ => return Ok(()),
    })
}
