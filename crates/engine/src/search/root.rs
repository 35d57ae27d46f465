//! Iterative deepening over the moves of the root.

use std::cmp::Reverse;

use doska_draughts::bits::{MoveList, Rules};

use super::node::{Survey, Window};
use super::order::Picker;
use super::searcher::{Node, Searcher};
use crate::network::Kernel;
use crate::score::{INFINITE, MAX_EVALUATION};
use crate::{Limits, Line, Report, Score};

/// A forced move is searched only far enough to give a score and a reply to ponder on.
const FORCED_MOVE_DEPTH: u32 = 6;

impl<R: Rules, K: Kernel> Searcher<'_, R, K> {
    /// Deepens until a limit is met. The main thread has `on_progress`, and alone decides when to end.
    pub(super) fn deepen(&mut self, mut on_progress: Option<&mut dyn FnMut(&Report)>) -> Report {
        let (job, game) = (self.job, self.job.game);
        let root = Node {
            board: *game.position().board(),
            counts: game.draw_counts(),
            ply: 0,
            level: 1,
            previous: 0,
        };
        let mut candidates = K::compiled(
            #[inline(always)]
            || self.candidates(&root),
        );
        let wanted = job.lines.min(candidates.len());
        let forced = (candidates.len() == 1 && job.limits.is_timed()).then_some(FORCED_MOVE_DEPTH);
        let caps = [job.limits.depth, job.handicap.map(|handicap| handicap.depth), forced];
        let deepest = caps.into_iter().flatten().fold(Limits::MAX_DEPTH, u32::min).max(1);
        let mut report = Report { lines: candidates[..wanted].to_vec(), ..Report::default() };
        let mut difficulty: f64 = 1.0;
        for depth in (1..=deepest).take_while(|_| wanted > 0) {
            for first in 0..wanted {
                self.find_best(&root, &mut candidates[first..], depth as i32);
            }
            let before = (report.best_move(), report.score());
            if self.stopped && wanted > 1 && depth > 1 {
                break;
            }
            candidates[..wanted].sort_by_key(|line| Reverse(line.score));
            report.lines = candidates[..wanted].to_vec();
            if self.stopped {
                break;
            }
            (report.depth, report.nodes, report.time) = (depth, self.publish_nodes(), job.timer.elapsed());
            let Some(on_progress) = &mut on_progress else { continue };
            on_progress(&report);
            let unsettled =
                report.best_move() != before.0 || report.score().0 < before.1.0 - self.tuning.aspiration;
            difficulty = if unsettled { 1.8 } else { (difficulty * 0.85).max(0.6) };
            let proved = |line: &Line| line.score.plies_to_end().is_some_and(|plies| plies + 8 <= depth);
            if !job.timer.allows_iteration(difficulty) || report.lines.iter().all(proved) {
                break;
            }
        }
        self.publish_nodes();
        report
    }

    /// The moves to choose from, the likeliest first.
    #[inline(always)]
    fn candidates(&mut self, root: &Node) -> Vec<Line> {
        let mut moves = MoveList::new();
        self.job.moves.iter().for_each(|&mv| moves.push(mv));
        let Some(first) = moves.first() else { return Vec::new() };
        let score = if first.is_capture() { 0 } else { self.static_value(root) };
        self.memory.evaluator.prepare::<K>(&root.board, root.level);
        let mut picker =
            Picker::new(&mut moves, self.job.table.get(self.key(root), 0).map_or(0, |entry| entry.best));
        let mut lines = Vec::with_capacity(self.job.moves.len());
        while let Some((mv, _)) = picker.pick(self, root) {
            lines.push(Line { score: Score(score), moves: vec![mv] });
        }
        lines
    }

    /// Brings the best of `candidates` to the front, widening the window around its last score until it fits.
    fn find_best(&mut self, root: &Node, candidates: &mut [Line], depth: i32) {
        let (expected, mut width) = (candidates[0].score.0, self.tuning.aspiration);
        let mut window = Window { alpha: expected - width, beta: expected + width };
        if depth < 4 || expected.abs() > MAX_EVALUATION {
            window = Window { alpha: -INFINITE, beta: INFINITE };
        }
        while !self.stopped {
            let score = self.try_candidates(root, candidates, window, depth);
            width *= 2;
            if score <= window.alpha {
                window.alpha = (score - width).max(-INFINITE);
            } else if score >= window.beta {
                window.beta = (score + width).min(INFINITE);
            } else {
                break;
            }
        }
    }

    fn try_candidates(
        &mut self,
        root: &Node,
        candidates: &mut [Line],
        mut window: Window,
        depth: i32,
    ) -> i32 {
        let (survey, mut best_score) = (Survey { depth, evaluation: None }, -INFINITE);
        for index in 0..candidates.len() {
            let mv = candidates[index].moves[0];
            let child = root.after::<R>(mv);
            let score = if index == 0 {
                -self.search(&child, window.reversed(), depth - 1)
            } else {
                let reduction = if mv.is_capture() {
                    0
                } else {
                    self.reduction(&survey, index + 1, 0, window.alpha, true)
                };
                self.search_later_move(&child, window, depth - 1, reduction)
            };
            if self.stopped {
                break;
            }
            best_score = best_score.max(score);
            if score > window.alpha {
                self.extend_line(0, mv);
                candidates[index] = Line { score: Score(score), moves: self.lines[0].clone() };
                candidates[..=index].rotate_right(1);
                window.alpha = score;
                if score >= window.beta {
                    break;
                }
            }
        }
        best_score
    }
}
