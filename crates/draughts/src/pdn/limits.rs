//! The sizes past which a game is refused.

/// A limit on one game. Each is far above real use, and together they bound the reader's time and memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Limit {
    /// Variations inside one another.
    Nesting,
    /// Moves and set-ups, variations included.
    Moves,
    /// Tags in the header.
    Tags,
    /// Bytes in a tag, a set-up or any other token but a comment.
    TokenBytes,
    /// Bytes in a comment.
    CommentBytes,
    /// Bytes in the whole game.
    GameBytes,
}

impl Limit {
    /// The largest value allowed.
    pub const fn value(self) -> usize {
        match self {
            Self::Nesting => 200,
            Self::Moves => 100_000,
            Self::Tags => 1_000,
            Self::TokenBytes => 4 << 10,
            Self::CommentBytes => 64 << 10,
            Self::GameBytes => 4 << 20,
        }
    }
}
