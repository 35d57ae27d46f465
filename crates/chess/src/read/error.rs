//! What can be wrong with a text, and where.

use crate::SetupError;

/// A place in a text. Both numbers start at 1, and columns are counted in characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub line: usize,
    pub column: usize,
}

impl Place {
    pub(super) const START: Self = Self { line: 1, column: 1 };
}

/// Why no position could be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {}, column {}: {problem}", place.line, place.column)]
pub struct ReadError {
    pub place: Place,
    pub problem: Problem,
}

/// The cause of a [`ReadError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    #[error("there is no diagram or FEN")]
    NoPosition,
    #[error("the text is longer than {limit} bytes")]
    TooLong { limit: usize },
    #[error("there is more than one position")]
    SeveralPositions,
    #[error("the FEN and the diagram show different positions")]
    FenContradictsDiagram,
    #[error("unknown character {0:?}")]
    UnknownCharacter(char),
    /// `К` may be a mistyped `K`, the king, or the Russian letter for the knight.
    #[error("{found:?} is a Cyrillic letter that looks like {latin:?}")]
    CyrillicLetter { found: char, latin: char },
    #[error("a row has {found} squares")]
    RowLength { found: usize },
    #[error("there are {found} rows")]
    RowCount { found: usize },
    #[error("the empty squares can be shared among the ellipses in several ways")]
    AmbiguousEllipses,
    /// Rows numbered from 1 may be numbered lines, or a board seen from Black's side.
    #[error("the labels do not say which way up the board is")]
    AmbiguousOrientation,
    #[error("the rank labels are not in order")]
    RankLabels,
    #[error("the FEN's side to move is neither w nor b")]
    FenSide,
    #[error("the FEN's castling field is malformed")]
    FenCastling,
    #[error("the FEN's en passant field is neither a square nor a dash")]
    FenEnPassant,
    #[error(transparent)]
    Setup(SetupError),
}

impl Problem {
    pub(super) fn at(self, place: Place) -> ReadError {
        ReadError { place, problem: self }
    }
}
