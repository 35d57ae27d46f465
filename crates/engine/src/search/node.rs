//! The search of one node above the horizon.

use doska_draughts::Move;
use doska_draughts::bits::{MoveList, Rules};

use super::order::Picker;
use super::searcher::{Node, Searcher};
use super::table::{Bound, Entry};
use crate::network::Kernel;
use crate::network::features::is_threatened;
use crate::score::{INFINITE, MAX_EVALUATION};

/// The scores that a search has to tell apart.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub(super) alpha: i32,
    pub(super) beta: i32,
}

impl Window {
    /// Asks only whether the score reaches `beta`.
    #[inline(always)]
    pub(super) fn at_least(beta: i32) -> Self {
        Self { alpha: beta - 1, beta }
    }

    /// The same window for the opponent.
    #[inline(always)]
    pub(super) fn reversed(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }

    #[inline(always)]
    pub(super) fn is_main_line(self) -> bool {
        self.beta - self.alpha > 1
    }
}

/// What is known of a node before its moves are tried.
pub(super) struct Survey {
    pub(super) depth: i32,
    /// The static value, if the moves are quiet.
    pub(super) evaluation: Option<i32>,
}

impl<R: Rules, K: Kernel> Searcher<'_, R, K> {
    /// The score of `node`, or a bound on it outside `window`.
    #[inline(always)]
    pub(super) fn search(&mut self, node: &Node, window: Window, depth: i32) -> i32 {
        if window.is_main_line() {
            self.lines[node.ply].clear();
        }
        debug_assert!(-INFINITE <= window.alpha && window.alpha < window.beta && window.beta <= INFINITE);
        if depth <= 0 {
            return self.quiesce(node, window);
        }
        K::compiled(
            #[inline(always)]
            move || self.search_above_horizon(node, window, depth),
        )
    }

    #[inline(always)]
    fn search_above_horizon(&mut self, node: &Node, window: Window, depth: i32) -> i32 {
        if let Some(score) = self.enter(node) {
            return score;
        }
        if -node.loss() - 1 <= window.alpha {
            return window.alpha;
        }
        let mut moves = MoveList::new();
        node.board.generate_captures::<R>(&mut moves);
        if let [forced] = *moves {
            // A forced capture costs no depth, so that a combination is seen to its end.
            let score = -self.search(&node.after::<R>(forced), window.reversed(), depth);
            if window.is_main_line() {
                self.extend_line(node.ply, forced);
            }
            return score;
        }
        // Evaluating comes before the table is read, which gives the prefetch time.
        let key = self.key(node);
        self.job.table.prefetch(key);
        let mut survey = Survey { depth, evaluation: None };
        if moves.is_empty() {
            if !node.board.can_step::<R>() {
                return node.loss();
            }
            if let Some(score) = self.probe(node, depth) {
                return score;
            }
            let threatened = is_threatened::<R>(&node.board);
            let evaluation = self.evaluate(node, threatened);
            if let Some(score) = self.reverse_futility(evaluation, threatened, window, depth) {
                return score;
            }
            survey.evaluation = Some(evaluation);
            node.board.generate_quiet::<R>(&mut moves);
            self.memory.evaluator.prepare::<K>(&node.board, node.level);
        }
        let stored = self.job.table.get(key, node.ply);
        if let Some(entry) =
            stored.filter(|entry| entry.depth >= depth && entry.settles(window.alpha, window.beta))
            && !window.is_main_line()
        {
            return entry.score;
        }
        let table_move = stored.map_or(0, |entry| entry.best);
        // Internal iterative reduction: where no earlier search has left a move, a ply is saved.
        survey.depth -= i32::from(table_move == 0 && depth >= self.tuning.iterative_reduction_depth);
        let mut picker = Picker::new(&mut moves, table_move);
        let (score, best) = self.try_moves(node, &survey, &mut picker, window);
        debug_assert!(score.abs() < INFINITE, "some move is always searched");
        if !self.stopped {
            let bound = match best {
                None => Bound::Upper,
                Some(_) if score >= window.beta => Bound::Lower,
                Some(_) => Bound::Exact,
            };
            self.job.table.put(
                key,
                node.ply,
                Entry { best: best.map_or(0, Move::ends), score, depth: survey.depth, bound },
            );
        }
        score
    }

    /// The best score, and its move if that beats alpha.
    #[inline(always)]
    fn try_moves(
        &mut self,
        node: &Node,
        survey: &Survey,
        picker: &mut Picker,
        mut window: Window,
    ) -> (i32, Option<Move>) {
        let main_line = window.is_main_line();
        let (mut best_score, mut best) = (-INFINITE, None);
        while let Some((mv, gap)) = picker.pick(self, node) {
            let (child, order) = (node.after::<R>(mv), picker.tried().len());
            let score = if order == 1 {
                -self.search(&child, window.reversed(), survey.depth - 1)
            } else if !main_line
                && best_score >= -MAX_EVALUATION
                && self.is_hopeless(survey, &child, mv, gap, window)
            {
                continue;
            } else {
                let reduction = if mv.is_capture() {
                    0
                } else {
                    self.reduction(survey, order, gap, window.alpha, main_line)
                };
                self.search_later_move(&child, window, survey.depth - 1, reduction)
            };
            best_score = best_score.max(score);
            if score > window.alpha {
                (window.alpha, best) = (score, Some(mv));
                if main_line {
                    self.extend_line(node.ply, mv);
                }
                if score >= window.beta {
                    if !mv.is_capture() && !self.stopped {
                        self.memory.history.learn(&node.board, node.previous, picker.tried(), survey.depth);
                    }
                    break;
                }
            }
        }
        (best_score, best)
    }

    /// Expects the move to `child` to fail low, and searches it in full only if it does not.
    #[inline(always)]
    pub(super) fn search_later_move(
        &mut self,
        child: &Node,
        window: Window,
        depth: i32,
        reduction: i32,
    ) -> i32 {
        let narrow = Window::at_least(window.alpha + 1).reversed();
        self.lines[child.ply].clear();
        let mut score = -self.search(child, narrow, depth - reduction);
        if score > window.alpha && reduction > 0 {
            score = -self.search(child, narrow, depth);
        }
        if score > window.alpha && score < window.beta {
            score = -self.search(child, window.reversed(), depth);
        }
        score
    }
}
