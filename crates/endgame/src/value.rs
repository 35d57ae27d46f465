//! What a position is worth to the side to move.

use std::cmp::Ordering;
use std::ops::Neg;

/// The result with best play for the side to move, ordered from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Wdl {
    /// Every move loses.
    Loss,
    /// Neither side can force a win.
    Draw,
    /// Some move wins against every defence.
    Win,
}

impl Neg for Wdl {
    type Output = Self;

    fn neg(self) -> Self {
        match self {
            Self::Loss => Self::Win,
            Self::Draw => Self::Draw,
            Self::Win => Self::Loss,
        }
    }
}

/// An outcome with a distance in plies, in seven bits: an odd distance wins, an even one loses.
/// Ordered by what the side to move prefers: a quick win, a slow win, a draw, a slow loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Value(u8);

impl Value {
    /// The side to move has no move. Also any loss whose distance is not kept.
    pub(crate) const LOSS: Self = Self(0);
    /// A win in one ply. Also any win whose distance is not kept.
    pub(crate) const WIN: Self = Self(1);
    pub(crate) const DRAW: Self = Self(127);
    const LONGEST: usize = 125;

    /// Distances too long to hold are shortened, keeping the outcome. No stored distance is that long.
    #[inline(always)]
    pub(crate) fn decided_in(plies: usize) -> Self {
        Self(plies.min(Self::LONGEST - 1 + plies % 2) as u8)
    }

    #[inline(always)]
    pub(crate) fn from_byte(byte: u8) -> Self {
        Self(byte & Self::DRAW.0)
    }

    #[inline(always)]
    pub(crate) fn byte(self) -> u8 {
        self.0
    }

    pub(crate) fn plies(self) -> Option<u16> {
        (self != Self::DRAW).then_some(self.0.into())
    }

    #[inline(always)]
    pub(crate) fn wdl(self) -> Wdl {
        match self {
            Self::DRAW => Wdl::Draw,
            Self(plies) if plies % 2 == 1 => Wdl::Win,
            _ => Wdl::Loss,
        }
    }

    #[inline(always)]
    pub(crate) fn without_distance(self) -> Self {
        if self == Self::DRAW { self } else { Self(self.0 % 2) }
    }

    /// The value of a move that leaves the opponent with this one.
    #[inline(always)]
    pub(crate) fn one_ply_earlier(self) -> Self {
        if self == Self::DRAW { self } else { Self::decided_in(usize::from(self.0) + 1) }
    }

    #[inline(always)]
    fn merit(self) -> i32 {
        let haste = i32::from(Self::DRAW.0) - i32::from(self.0);
        if self.0 % 2 == 1 { haste } else { -haste }
    }
}

impl Ord for Value {
    #[inline(always)]
    fn cmp(&self, other: &Self) -> Ordering {
        self.merit().cmp(&other.merit())
    }
}

impl PartialOrd for Value {
    #[inline(always)]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// One place of a table in memory: a value, and whether the file leaves it out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Entry(pub(crate) u8);

impl Entry {
    const OMITTED: u8 = 0x80;
    /// An index that puts two pieces on one square.
    pub(crate) const HOLE: Self = Self(Self::OMITTED | 126);

    #[inline(always)]
    pub(crate) fn quiet(value: Value) -> Self {
        Self(value.byte())
    }

    /// A position with a capture is not stored: its value follows from tables with fewer pieces.
    #[inline(always)]
    pub(crate) fn capture(value: Value) -> Self {
        Self(Self::OMITTED | value.byte())
    }

    #[inline(always)]
    pub(crate) fn value(self) -> Value {
        Value::from_byte(self.0)
    }

    #[inline(always)]
    pub(crate) fn stored(self) -> Option<Value> {
        (self.0 & Self::OMITTED == 0).then_some(Value(self.0))
    }
}

/// How the positions of a table end, with White to move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    /// Positions that White wins.
    pub wins: u64,
    /// Drawn positions.
    pub draws: u64,
    /// Positions that White loses.
    pub losses: u64,
    /// The longest win or loss in plies, where distances are kept.
    pub longest: Option<u16>,
}

impl Totals {
    /// Wins, draws and losses together.
    pub fn positions(&self) -> u64 {
        self.wins + self.draws + self.losses
    }

    pub(crate) fn of(entries: &[Entry], with_distances: bool) -> Self {
        // Neighbours are mostly equal, and a single counter for them would make each step wait for the last.
        let mut counts = [[0; 256]; 4];
        for (index, entry) in entries.iter().enumerate() {
            counts[index % 4][usize::from(entry.0)] += 1;
        }
        let totals_of = |entry: Entry| {
            let count: u64 = counts.iter().map(|lane| lane[usize::from(entry.0)]).sum();
            let value = entry.value();
            let share = |outcome| if value.wdl() == outcome { count } else { 0 };
            Self {
                wins: share(Wdl::Win),
                draws: share(Wdl::Draw),
                losses: share(Wdl::Loss),
                longest: value.plies().filter(|_| with_distances && count > 0),
            }
        };
        (0..=u8::MAX).map(Entry).filter(|&entry| entry != Entry::HOLE).map(totals_of).sum()
    }
}

impl std::iter::Sum for Totals {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        parts.fold(Self::default(), |sum, part| Self {
            wins: sum.wins + part.wins,
            draws: sum.draws + part.draws,
            losses: sum.losses + part.losses,
            longest: sum.longest.max(part.longest),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quick_wins_and_slow_losses_are_preferred() {
        let [lost, slow_loss, slow_win, won] = [0, 40, 41, 1].map(Value::decided_in);
        assert!([lost, slow_loss, Value::DRAW, slow_win, won].is_sorted_by(|a, b| a < b));
    }

    #[test]
    fn an_overlong_distance_keeps_its_outcome() {
        assert_eq!(Value::decided_in(301).wdl(), Wdl::Win);
        assert_eq!(Value::decided_in(300).wdl(), Wdl::Loss);
        assert_eq!(Value::decided_in(301).one_ply_earlier().wdl(), Wdl::Loss);
    }
}
