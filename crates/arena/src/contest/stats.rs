//! Elo and the sequential test, from pairs of games.
//!
//! The two games of an opening are not independent, so the pair is the unit: it scores 0, ½, 1, 1½ or 2.

use serde::{Deserialize, Serialize};

/// The two-sided 95% point of the normal distribution.
const Z_95: f64 = 1.959_964;
/// The chance of each of the two wrong verdicts of the sequential test.
const SPRT_ERROR: f64 = 0.05;

/// How many pairs gave the first engine 0, ½, 1, 1½ and 2 points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Pairs(pub [u32; 5]);

/// The first engine's lead with its 95% interval. `None` is without bound: a score of 0% or 100% has no Elo.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Elo {
    pub estimate: Option<f64>,
    pub low: Option<f64>,
    pub high: Option<f64>,
}

/// A sequential probability ratio test of "the lead is `elo0`" against "the lead is `elo1`".
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sprt {
    pub elo0: f64,
    pub elo1: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Hypothesis {
    H0,
    H1,
}

/// Where a sequential test stands: it ends when `llr` leaves `-bound..bound`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct SprtState {
    #[serde(flatten)]
    pub test: Sprt,
    pub llr: f64,
    pub bound: f64,
    pub accepted: Option<Hypothesis>,
}

impl Pairs {
    fn count(&self) -> f64 {
        self.0.iter().copied().map(f64::from).sum()
    }

    /// Each outcome as a share of the pair's points, with how often it came.
    fn outcomes(&self) -> impl Iterator<Item = (f64, f64)> {
        self.0
            .into_iter()
            .enumerate()
            .map(|(half_points, count)| (half_points as f64 / 4.0, f64::from(count)))
    }

    /// The mean score and the variance of that mean.
    fn moments(&self) -> Option<(f64, f64)> {
        let pairs = Some(self.count()).filter(|&pairs| pairs > 0.0)?;
        let mean = self.outcomes().map(|(score, count)| score * count).sum::<f64>() / pairs;
        // One imagined pair, spread over the five outcomes, keeps a run of draws from looking like certainty.
        let spread: f64 = self.outcomes().map(|(score, count)| (count + 0.2) * (score - mean).powi(2)).sum();
        Some((mean, spread / pairs / pairs))
    }

    pub(super) fn elo(&self) -> Option<Elo> {
        let (mean, variance) = self.moments()?;
        let margin = Z_95 * variance.sqrt();
        Some(Elo { estimate: elo_of(mean), low: elo_of(mean - margin), high: elo_of(mean + margin) })
    }
}

impl Sprt {
    pub(super) fn state(self, pairs: &Pairs) -> SprtState {
        let (score0, score1) = (score_of(self.elo0), score_of(self.elo1));
        let ratio = |(mean, variance): (f64, f64)| {
            (score1 - score0) * (2.0 * mean - score0 - score1) / (2.0 * variance)
        };
        let llr = pairs.moments().map_or(0.0, ratio);
        let bound = ((1.0 - SPRT_ERROR) / SPRT_ERROR).ln();
        let accepted =
            (llr.abs() >= bound).then_some(if llr > 0.0 { Hypothesis::H1 } else { Hypothesis::H0 });
        SprtState { test: self, llr, bound, accepted }
    }
}

fn elo_of(score: f64) -> Option<f64> {
    (score > 0.0 && score < 1.0).then(|| 400.0 * (score / (1.0 - score)).log10())
}

fn score_of(elo: f64) -> f64 {
    1.0 / (1.0 + 10f64.powf(-elo / 400.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Adds a pair between engines `elo` apart that draw 60% of their games.
    fn play_pair(pairs: &mut Pairs, elo: f64, random: &mut fastrand::Rng) {
        let mut game = || match random.f64() {
            luck if luck < 0.6 => 1,
            luck if luck < 0.3 + score_of(elo) => 2,
            _ => 0,
        };
        pairs.0[game() + game()] += 1;
    }

    #[test]
    fn three_quarters_of_the_points_are_191_elo() {
        let elo = Pairs([0, 0, 25, 50, 25]).elo().unwrap();
        let rounded = [elo.low, elo.estimate, elo.high].map(|elo| elo.unwrap().round());
        assert_eq!(rounded, [159.0, 191.0, 226.0]);
    }

    #[test]
    fn extreme_results_claim_no_certainty() {
        assert_eq!(Pairs::default().elo(), None);
        let draws = Pairs([0, 0, 10, 0, 0]).elo().unwrap();
        assert!(draws.low.unwrap() < -40.0 && draws.high.unwrap() > 40.0);
        let wins = Pairs([0, 0, 0, 0, 10]).elo().unwrap();
        assert!(wins.estimate.is_none() && wins.high.is_none() && wins.low.unwrap() > 0.0);
    }

    #[test]
    fn the_interval_holds_the_truth_95_times_in_100() {
        let mut random = fastrand::Rng::with_seed(2);
        let covers = |_: &u32| {
            let mut pairs = Pairs::default();
            (0..150).for_each(|_| play_pair(&mut pairs, 50.0, &mut random));
            let elo = pairs.elo().unwrap();
            (elo.low.unwrap()..elo.high.unwrap()).contains(&50.0)
        };
        let covered = (0..2000).filter(covers).count();
        assert!((1870..1935).contains(&covered), "{covered}");
    }

    #[test]
    fn the_sequential_test_errs_about_one_time_in_twenty() {
        let mut random = fastrand::Rng::with_seed(3);
        for (truth, wrong) in [(0.0, Hypothesis::H1), (30.0, Hypothesis::H0)] {
            let errs = |_: &u32| {
                let mut pairs = Pairs::default();
                loop {
                    play_pair(&mut pairs, truth, &mut random);
                    if let Some(accepted) = (Sprt { elo0: 0.0, elo1: 30.0 }).state(&pairs).accepted {
                        return accepted == wrong;
                    }
                }
            };
            let errors = (0..600).filter(errs).count();
            assert!((12..45).contains(&errors), "{errors}");
        }
    }
}
