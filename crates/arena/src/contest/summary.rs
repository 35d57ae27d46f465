//! The standing of a match.

use std::collections::HashMap;

use serde::Serialize;

use super::record::engine_of;
use super::{Elo, Ending, Pairs, Plan, Record, Sprt, SprtState, Usage};
use crate::Fault;

/// Results are the first engine's.
#[derive(Clone, Debug, Serialize)]
pub struct Summary {
    pub plan: Plan,
    pub names: [String; 2],
    pub games: u32,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    pub pairs: Pairs,
    /// `None` until a pair is complete.
    pub elo: Option<Elo>,
    pub sprt: Option<SprtState>,
    pub time: [Usage; 2],
    pub adjudicated_by_endgames: u32,
    pub adjudicated_by_scores: u32,
    pub forfeits: Vec<Forfeit>,
    /// The half-points of games whose twin is still to come, by pair.
    #[serde(skip)]
    unpaired: HashMap<u32, usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Forfeit {
    pub game: u32,
    /// The loser: 0 for the first engine, 1 for the second.
    pub engine: usize,
    #[serde(flatten)]
    pub fault: Fault,
}

impl Summary {
    pub(super) fn new(plan: Plan, sprt: Option<Sprt>) -> Self {
        Self {
            plan,
            names: Default::default(),
            games: 0,
            wins: 0,
            draws: 0,
            losses: 0,
            pairs: Pairs::default(),
            elo: None,
            sprt: sprt.map(|test| test.state(&Pairs::default())),
            time: Default::default(),
            adjudicated_by_endgames: 0,
            adjudicated_by_scores: 0,
            forfeits: Vec::new(),
            unpaired: HashMap::new(),
        }
    }

    /// Whether the sequential test has reached its verdict.
    pub(super) fn is_decided(&self) -> bool {
        self.sprt.is_some_and(|sprt| sprt.accepted.is_some())
    }

    pub(super) fn add(&mut self, record: &Record) {
        let winner = record.winner.side().map(|side| engine_of(side, record.number));
        let (tally, half_points) = match winner {
            Some(0) => (&mut self.wins, 2),
            Some(_) => (&mut self.losses, 0),
            None => (&mut self.draws, 1),
        };
        *tally += 1;
        self.games += 1;
        self.names.clone_from(&record.names);
        self.time.iter_mut().zip(record.usage).for_each(|(total, usage)| total.add(usage));
        match &record.ending {
            Ending::Rules => {}
            Ending::Endgames => self.adjudicated_by_endgames += 1,
            Ending::Scores => self.adjudicated_by_scores += 1,
            Ending::Forfeit(fault) => {
                let engine = usize::from(winner == Some(0));
                self.forfeits.push(Forfeit { game: record.number, engine, fault: fault.clone() });
            }
        }
        self.pair_up(record.number.div_ceil(2), half_points);
    }

    fn pair_up(&mut self, pair: u32, half_points: usize) {
        let Some(twin) = self.unpaired.remove(&pair) else {
            self.unpaired.insert(pair, half_points);
            return;
        };
        self.pairs.0[twin + half_points] += 1;
        self.elo = self.pairs.elo();
        self.sprt = self.sprt.map(|state| state.test.state(&self.pairs));
    }
}
