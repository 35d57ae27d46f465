//! Playing strengths. A weaker level sees less far and judges less well; it never plays a random move.

use std::time::Duration;

/// A strength from 1, for a beginner, to 5, which is full strength.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

/// How a level falls short of full strength.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Handicap {
    /// Plies looked ahead, beyond which only forced captures are seen.
    pub(crate) depth: u32,
    /// The percentage kept of what the network knows beyond counting pieces.
    pub(crate) insight: i32,
    /// The greatest misjudgement of a position, in hundredths of a man.
    pub(crate) noise: i32,
    pub(crate) knows_endgames: bool,
}

impl Level {
    /// Full strength.
    pub const MAX: Self = Self(5);
    /// Every level, the weakest first.
    pub const ALL: [Self; 5] = [Self(1), Self(2), Self(3), Self(4), Self(5)];

    /// The level with this number, from 1 to 5.
    pub fn new(number: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.0 == number)
    }

    /// From 1 to 5.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// The time limit for a move against a person.
    pub const fn think_time(self) -> Duration {
        const REPLY_MS: [u64; 5] = [300, 500, 1000, 2000, 5000];
        const SHOWING_MS: u64 = 100;
        Duration::from_millis(REPLY_MS[self.0 as usize - 1] - SHOWING_MS)
    }

    pub(crate) const fn handicap(self) -> Option<Handicap> {
        match self.0 {
            1 => Some(Handicap { depth: 1, insight: 0, noise: 30, knows_endgames: false }),
            2 => Some(Handicap { depth: 2, insight: 15, noise: 25, knows_endgames: false }),
            3 => Some(Handicap { depth: 4, insight: 35, noise: 20, knows_endgames: false }),
            4 => Some(Handicap { depth: 7, insight: 70, noise: 15, knows_endgames: true }),
            _ => None,
        }
    }
}

impl std::fmt::Display for Level {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}
