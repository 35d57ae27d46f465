//! What a position is worth.

use std::fmt;
use std::ops::Neg;

/// The search's unit: this many make one logit of the expected result.
pub(crate) const LOGIT: i32 = 200;
/// A man in the search's units.
pub(crate) const MAN: i32 = 400;
/// No evaluation is greater.
pub(crate) const MAX_EVALUATION: i32 = 8_000;
/// Added to the evaluation of a position that the endgame databases call won.
pub(crate) const KNOWN_WIN: i32 = 18_000;
/// Less the plies to the end of the game.
pub(crate) const WIN: i32 = 30_000;
pub(crate) const LONGEST_WIN: i32 = WIN - 1_000;
pub(crate) const INFINITE: i32 = WIN + 1;

/// The value of a position for the side to move; greater is better.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score(pub(crate) i32);

impl Score {
    /// A dead draw.
    pub const DRAW: Self = Self(0);

    /// The side to move wins, and the game ends in so many plies.
    pub fn win_in(plies: u32) -> Self {
        Self(WIN - plies.min(999) as i32)
    }

    /// The score whose [`hundredths`](Self::hundredths) are these, for scores that other engines report.
    pub fn from_hundredths(hundredths: i32) -> Self {
        let size = match hundredths.saturating_abs() {
            9000.. => WIN - (10_000 - hundredths.saturating_abs()).max(0),
            5000.. => KNOWN_WIN,
            size => (size * MAN / 100).min(MAX_EVALUATION),
        };
        Self(size * hundredths.signum())
    }

    /// In hundredths of a man, within ±2000. A proved win is 8000, or 10000 less the plies where they are known.
    pub fn hundredths(self) -> i32 {
        match self.plies_to_end() {
            Some(plies) => (10_000 - plies as i32) * self.0.signum(),
            None if self.is_decided() => 8000 * self.0.signum(),
            None => self.0 * 100 / MAN,
        }
    }

    /// Whether a win or a loss is proved, by search or by the endgame databases.
    pub fn is_decided(self) -> bool {
        self.0.abs() > MAX_EVALUATION
    }

    /// The plies to the end of a proved win or loss, where they are known.
    pub fn plies_to_end(self) -> Option<u32> {
        (self.0.abs() >= LONGEST_WIN).then(|| (WIN - self.0.abs()).unsigned_abs())
    }

    /// The expected result, from 0 for a loss through 0.5 to 1 for a win.
    pub fn expectation(self) -> f64 {
        1.0 / (1.0 + (-f64::from(self.0) / f64::from(LOGIT)).exp())
    }
}

impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

/// In men, `+0.35`; a proved result is `+#7` with the moves to the end, or `+#` where they are not known.
impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.0 < 0 { '-' } else { '+' };
        f.pad(&match self.plies_to_end() {
            Some(plies) => format!("{sign}#{}", plies.div_ceil(2)),
            None if self.is_decided() => format!("{sign}#"),
            None if self.hundredths() == 0 => "0.00".into(),
            None => format!("{:+.2}", f64::from(self.hundredths()) / 100.0),
        })
    }
}
