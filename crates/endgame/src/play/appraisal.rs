//! The verdict on a game's position, and its moves in order of merit.

use std::cmp::Reverse;

use doska_draughts::bits::Rules;
use doska_draughts::{Game, Move, Outcome, with_rules};

use super::budget::Budget;
use super::progress::{self, Aim, is_irreversible};
use super::proof::{GaveUp, Prover, State};
use crate::material::MAX_DISTANCE_PIECES;
use crate::value::{Value, Wdl};
use crate::{Endgames, Theory};

/// Whether the side that wins in theory also wins under the draws by move count and by repetition.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conversion {
    /// Proved against every defence.
    InTime {
        /// The most plies that the win takes.
        plies: u16,
    },
    /// Proved not to: the best defence reaches a draw by rule.
    TooLong,
    /// Neither is proved, so the win must not be promised.
    Unknown,
}

/// A legal move and what it is worth to the side that makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RankedMove {
    /// The move.
    pub mv: Move,
    /// Its distance counts the move itself.
    pub theory: Theory,
    /// 0 for the best moves; equal for moves that the tables cannot tell apart.
    pub rank: usize,
}

/// What the tables say of a game's current position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Appraisal {
    /// The result if the draw rules are left aside.
    pub theory: Theory,
    /// `None` for a draw.
    pub conversion: Option<Conversion>,
    /// Every legal move, best first.
    pub moves: Vec<RankedMove>,
    /// Where no distances are kept: the plies to the next capture or move of a man, if they were worked out.
    #[doc(hidden)]
    pub plies_to_progress: Option<u16>,
}

impl Appraisal {
    /// The moves to choose from. A winner who keeps to them makes progress, and a loser holds out longest.
    pub fn best_moves(&self) -> impl Iterator<Item = Move> + '_ {
        self.moves.iter().take_while(|ranked| ranked.rank == 0).map(|ranked| ranked.mv)
    }
}

/// What a move is ranked by, most important first; more is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    /// The result, with a draw that the rules declare at once counted as one.
    result: Wdl,
    /// Proved best under the draw rules.
    proved: bool,
    /// The plies to progress, where no distances are kept.
    progress: Value,
    /// The plies to the end, where they are known.
    distance: Value,
    /// For a winner without distances: the plies that the rules leave. It keeps the last man from being
    /// crowned, which starts a shorter count, while another move does as well.
    plies_left: u8,
}

impl Endgames {
    /// Appraises the current position of `game`; `None` if the tables do not cover it.
    ///
    /// Waits for the built-in tables. Beyond that it mostly takes milliseconds, but a long win of five or six
    /// pieces can take seconds. Once `stop` returns true it ends soon, and the ranks then keep the result
    /// but may be coarser.
    pub fn appraise(&self, game: &Game, stop: &dyn Fn() -> bool) -> Option<Appraisal> {
        self.appraise_within(game, u64::MAX, stop)
    }

    /// Like [`Self::appraise`], with work in proportion to `positions`. Unless `stop` cuts it short, the answer
    /// is the same every time.
    #[doc(hidden)]
    pub fn appraise_within(&self, game: &Game, positions: u64, stop: &dyn Fn() -> bool) -> Option<Appraisal> {
        if game.position().piece_count() > self.max_pieces() {
            return None;
        }
        self.wait();
        let budget = Budget::new(positions, stop);
        with_rules!(self.variant(), R => Appraiser::<R>::new(self, game, &budget).map(Appraiser::appraise))
    }
}

struct Appraiser<'a, R> {
    endgames: &'a Endgames,
    game: &'a Game,
    budget: &'a Budget<'a>,
    prover: Prover<'a, R>,
    root: State,
    theory: Theory,
    moves: Vec<Move>,
    theories: Vec<Theory>,
    merits: Vec<Merit>,
}

impl<'a, R: Rules> Appraiser<'a, R> {
    fn new(endgames: &'a Endgames, game: &'a Game, budget: &'a Budget<'a>) -> Option<Self> {
        let (theory, moves) = (endgames.probe(game.position())?, game.position().legal_moves());
        let (mut theories, mut merits, mut trial) = (Vec::new(), Vec::new(), game.clone());
        for &mv in &moves {
            trial.play(mv);
            let value = endgames.value(trial.position().board())?.one_ply_earlier();
            let has_distance = trial.position().piece_count() <= MAX_DISTANCE_PIECES;
            let drawn_by_rule = game.outcome().is_none() && matches!(trial.outcome(), Some(Outcome::Draw(_)));
            theories.push(Theory::new(value, has_distance));
            merits.push(Merit {
                result: if drawn_by_rule { Wdl::Draw } else { value.wdl() },
                proved: false,
                progress: Value::DRAW,
                distance: if has_distance { value } else { Value::DRAW },
                plies_left: if theory.wdl == Wdl::Win && theory.plies.is_none() {
                    trial.nearest_draw().1
                } else {
                    0
                },
            });
            trial.undo();
        }
        let (prover, root) = (Prover::new(endgames, game, budget), State::of(game));
        Some(Self { endgames, game, budget, prover, root, theory, moves, theories, merits })
    }

    fn appraise(mut self) -> Appraisal {
        let conversion = match (self.theory.wdl, self.theory.plies) {
            (Wdl::Draw, _) => None,
            (_, Some(_)) => Some(self.rank_by_proof().unwrap_or(Conversion::Unknown)),
            (_, None) => Some(self.rank_without_distances()),
        };
        let mut levels = self.merits.clone();
        levels.sort_by_key(|&merit| Reverse(merit));
        levels.dedup();
        let ranked = |((&mv, &theory), merit): ((&Move, &Theory), &Merit)| RankedMove {
            mv,
            theory,
            rank: levels.partition_point(|level| level > merit),
        };
        let mut moves: Vec<_> = self.moves.iter().zip(&self.theories).zip(&self.merits).map(ranked).collect();
        moves.sort_by_key(|ranked| (ranked.rank, Reverse(ranked.theory.wdl)));
        let plies_to_progress = levels.first().and_then(|best| best.progress.plies());
        Appraisal { theory: self.theory, conversion, moves, plies_to_progress }
    }

    /// Marks the moves that keep to the shortest win under the rules, or that put it off longest.
    fn rank_by_proof(&mut self) -> Result<Conversion, GaveUp> {
        let shortest = self.prover.shortest(&self.root)?;
        let wdl = self.theory.wdl;
        let mut order: Vec<_> =
            (0..self.moves.len()).filter(|&index| self.theories[index].wdl == wdl).collect();
        order.sort_by_key(|&index| Reverse(self.merits[index].distance));
        for index in order {
            let next = self.root.after::<R>(self.moves[index]);
            let proved = match (wdl, shortest) {
                (Wdl::Win, None) => break,
                (Wdl::Win, Some(plies)) => self.prover.wins_within(&next, Some(plies - 1)),
                (_, Some(..3)) => Ok(true),
                (_, plies) => self.prover.wins_within(&next, plies.map(|plies| plies - 3)).map(|wins| !wins),
            };
            if proved.unwrap_or(false) {
                self.merits[index].proved = true;
                break;
            }
        }
        Ok(shortest.map_or(Conversion::TooLong, |plies| Conversion::InTime { plies }))
    }

    fn rank_without_distances(&mut self) -> Conversion {
        if self.moves.is_empty() {
            return Conversion::InTime { plies: 0 };
        }
        if let Some(conversion) = self.rank_simplifications() {
            return conversion;
        }
        let (board, wdl) = (self.root.board, self.theory.wdl);
        let plies_left = self.game.nearest_draw().1;
        for aim in [Aim::Timely, Aim::Any] {
            let Some(values) =
                progress::of_moves::<R>(self.endgames, (&board, wdl), &self.moves, aim, self.budget)
            else {
                break;
            };
            for ((merit, &value), &mv) in self.merits.iter_mut().zip(&values).zip(&self.moves) {
                merit.progress = value;
                if is_irreversible(&board, mv) {
                    let next = aim.value(self.endgames, &board.after(mv));
                    merit.distance = next.map_or(merit.distance, Value::one_ply_earlier);
                } else {
                    merit.distance = Value::DRAW;
                }
            }
            // A loser's own step forward is counted one ply late, hence the margin.
            let best = values.into_iter().max().filter(|best| best.wdl() == wdl).and_then(Value::plies);
            match best {
                Some(plies) if plies <= u16::from(plies_left) + 1 => break,
                Some(_) if aim == Aim::Any => return Conversion::TooLong,
                _ => {}
            }
        }
        Conversion::Unknown
    }

    /// Settles a position in which captures lead into the tables with distances, if the proof there does.
    fn rank_simplifications(&mut self) -> Option<Conversion> {
        let wdl = self.theory.wdl;
        let (mut lengths, mut all_settled) = (Vec::new(), true);
        for index in (0..self.moves.len()).filter(|&index| self.theories[index].wdl == wdl) {
            let next = self.root.after::<R>(self.moves[index]);
            let proof = self.theories[index].plies.map(|_| self.prover.shortest(&next));
            match proof {
                Some(Ok(plies)) => lengths.push((plies.map(|plies| plies + 1), index)),
                _ => all_settled = false,
            }
        }
        let length = |&(plies, _): &(Option<u16>, usize)| plies.unwrap_or(u16::MAX);
        let (plies, index) = match wdl {
            Wdl::Win => {
                lengths.into_iter().min_by_key(length).filter(|best| all_settled || best.0.is_some())?
            }
            _ => lengths.into_iter().max_by_key(length).filter(|best| all_settled || best.0.is_none())?,
        };
        self.merits[index].proved = true;
        Some(plies.map_or(Conversion::TooLong, |plies| Conversion::InTime { plies }))
    }
}
