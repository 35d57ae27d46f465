//! What a search found.

use std::time::Duration;

use doska_draughts::Move;

use crate::Score;

/// A move with its value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// For the side that makes the move.
    pub score: Score,
    /// The move, and the play expected after it; never empty.
    pub moves: Vec<Move>,
}

/// Where an answer came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Source {
    /// The engine's own search.
    #[default]
    Search,
    /// The opening book.
    Book,
    /// The endgame databases; the scores are exact.
    Endgames,
}

/// The state of a search after an iteration, or at its end.
///
/// Fields may be added, so end a literal with `..Default::default()`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// The best first; empty only if there is no legal move.
    pub lines: Vec<Line>,
    /// The plies of the last finished iteration; 0 if there was none.
    pub depth: u32,
    /// Positions visited, by all threads.
    pub nodes: u64,
    /// Since the search began.
    pub time: Duration,
    /// Where the lines came from.
    pub source: Source,
    /// Leaves room for more fields, as `#[non_exhaustive]` would, but allows `..Default::default()`.
    #[doc(hidden)]
    pub _non_exhaustive: (),
}

impl Report {
    /// `None` only if there is no legal move.
    pub fn best_move(&self) -> Option<Move> {
        self.best_line().first().copied()
    }

    /// The best move and the play expected after it.
    pub fn best_line(&self) -> &[Move] {
        self.lines.first().map_or(&[], |line| &line.moves)
    }

    /// The value of the position for the side to move.
    pub fn score(&self) -> Score {
        self.lines.first().map_or(-Score::win_in(0), |line| line.score)
    }

    /// Positions per second.
    pub fn speed(&self) -> u64 {
        (self.nodes as f64 / self.time.as_secs_f64().max(1e-6)) as u64
    }
}
