//! One thread's place in the tree, and what every kind of node needs: draws, evaluation and the limits.

use std::marker::PhantomData;
use std::sync::atomic::Ordering::Relaxed;

use doska_draughts::Move;
use doska_draughts::bits::draws::DrawCounts;
use doska_draughts::bits::{Board, Rules};

use super::probe::Reading;
use super::{Job, MAX_PLY, Memory, Signals};
use crate::Tuning;
use crate::network::{Kernel, features};
use crate::score::{LOGIT, MAN, WIN};

/// Nodes between looks at the clock: well under a millisecond.
const POLL_INTERVAL: u64 = 1024;
/// Within this many plies of a draw by count, an advantage fades and the count is part of the position.
const FADING_PLIES: u8 = 16;

/// A position in the tree.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) board: Board,
    pub(super) counts: DrawCounts,
    pub(super) ply: usize,
    /// The evaluator's level: one more than that of the nearest position above that has quiet moves.
    pub(super) level: usize,
    /// The [`ends`](Move::ends) of the last move that took nothing.
    pub(super) previous: u16,
}

impl Node {
    #[inline(always)]
    pub(super) fn after<R: Rules>(&self, mv: Move) -> Self {
        let board = self.board.after(mv);
        let previous = if mv.is_capture() { self.previous } else { mv.ends() };
        let counts = self.counts.after::<R>(&self.board, mv, &board);
        Self { board, counts, ply: self.ply + 1, level: self.level + usize::from(!mv.is_capture()), previous }
    }

    /// The score of having no move here.
    #[inline(always)]
    pub(super) fn loss(&self) -> i32 {
        self.ply as i32 - WIN
    }

    #[inline(always)]
    fn plies_left<R: Rules>(&self) -> u8 {
        if self.board.kings == 0 {
            FADING_PLIES
        } else {
            self.counts.nearest::<R>(&self.board).1.min(FADING_PLIES)
        }
    }
}

pub(super) struct Searcher<'a, R, K> {
    pub(super) job: &'a Job<'a>,
    pub(super) tuning: Tuning,
    pub(super) memory: &'a mut Memory,
    signals: &'a Signals,
    /// The game's positions that can still be repeated, then one for each ply from the root.
    path: Vec<Board>,
    root_index: usize,
    /// The best line found from each ply.
    pub(super) lines: Vec<Vec<Move>>,
    pub(super) reading: Reading,
    nodes: u64,
    published_nodes: u64,
    next_poll: u64,
    /// Set once a limit is met; scores mean nothing from then on.
    pub(super) stopped: bool,
    compiled_for: PhantomData<(R, K)>,
}

impl<'a, R: Rules, K: Kernel> Searcher<'a, R, K> {
    pub(super) fn new(job: &'a Job<'a>, signals: &'a Signals, memory: &'a mut Memory) -> Self {
        let (positions, root_index) = (job.game.positions(), job.game.draw_counts().reversible_plies());
        let mut path: Vec<Board> =
            positions[positions.len() - 1 - root_index..].iter().map(|past| *past.board()).collect();
        path.resize(root_index + MAX_PLY + 1, Board::EMPTY);
        Self {
            job,
            tuning: if job.handicap.is_some() { job.tuning.plain() } else { job.tuning },
            memory,
            signals,
            path,
            root_index,
            lines: vec![Vec::new(); MAX_PLY + 2],
            reading: Reading::new(job.limits),
            nodes: 0,
            published_nodes: 0,
            next_poll: job.limits.nodes.map_or(POLL_INTERVAL, |limit| limit.min(POLL_INTERVAL)),
            stopped: false,
            compiled_for: PhantomData,
        }
    }

    /// A score depends on the count, and on which endgame tables the search may use.
    #[inline(always)]
    pub(super) fn key(&self, node: &Node) -> u64 {
        let context = u64::from(node.plies_left::<R>()) | u64::from(self.job.endgames.max_pieces()) << 8;
        node.board.key() ^ context.wrapping_mul(0xd6e8_feb8_6659_fd93)
    }

    /// Counts the node, and returns its score if the rules or a limit leave nothing to search.
    #[inline(always)]
    pub(super) fn enter(&mut self, node: &Node) -> Option<i32> {
        self.nodes += 1;
        if self.nodes >= self.next_poll {
            self.poll();
        }
        if self.stopped || node.ply >= MAX_PLY {
            return Some(0);
        }
        if node.board.kings == 0 {
            return None;
        }
        self.path[self.root_index + node.ply] = node.board;
        if node.plies_left::<R>() == 0 {
            return Some(if node.board.can_move::<R>() { 0 } else { node.loss() });
        }
        self.repeats(node).then_some(0)
    }

    /// One repetition counts as a draw: what can be repeated once can be repeated again.
    #[inline(always)]
    fn repeats(&self, node: &Node) -> bool {
        let here = self.root_index + node.ply;
        (2..=node.counts.reversible_plies() / 2).any(|moves| self.path[here - 2 * moves] == node.board)
    }

    #[cold]
    pub(super) fn poll(&mut self) {
        self.reading.note_time(&self.job.timer);
        let left = self.job.limits.nodes.unwrap_or(u64::MAX).saturating_sub(self.publish_nodes());
        self.next_poll = self.nodes + left.clamp(1, POLL_INTERVAL);
        self.stopped |= left == 0 || self.signals.finished.load(Relaxed) || self.job.timer.must_stop();
    }

    /// Adds this thread's new nodes to the total of all threads, and returns that.
    pub(super) fn publish_nodes(&mut self) -> u64 {
        let new = self.nodes - std::mem::replace(&mut self.published_nodes, self.nodes);
        self.signals.nodes.fetch_add(new, Relaxed) + new
    }

    /// The static value of a position in which the side to move has no capture.
    #[inline(always)]
    pub(super) fn evaluate(&mut self, node: &Node, threatened: bool) -> i32 {
        debug_assert!(!node.board.has_capture::<R>());
        let mut value = self.memory.evaluator.value::<R, K>(&node.board, node.level, threatened);
        if let Some(handicap) = &self.job.handicap {
            let material = (features::material(&node.board) * LOGIT as f32) as i32;
            let luck = fastrand::Rng::with_seed(node.board.key() ^ self.job.noise_seed).i32(-100..=100);
            value =
                material + (value - material) * handicap.insight / 100 + luck * handicap.noise * MAN / 10_000;
        }
        value * i32::from(node.plies_left::<R>()) / i32::from(FADING_PLIES)
    }

    /// [`evaluate`](Self::evaluate) as a call, for the rarer places, which need no copy of the network's code.
    pub(super) fn static_value(&mut self, node: &Node) -> i32 {
        K::compiled(
            #[inline(always)]
            || self.evaluate(node, features::is_threatened::<R>(&node.board)),
        )
    }

    /// Makes `mv` and the line found after it the best line at `ply`.
    pub(super) fn extend_line(&mut self, ply: usize, mv: Move) {
        if let [line, rest, ..] = &mut self.lines[ply..] {
            line.clear();
            line.push(mv);
            line.extend_from_slice(rest);
        }
    }
}
