//! The search beyond the horizon: captures, and answers to threats.

use doska_draughts::bits::{MoveList, Rules};

use super::node::Window;
use super::order::Picker;
use super::searcher::{Node, Searcher};
use crate::network::features::is_threatened;
use crate::score::INFINITE;

impl<R: Rules> Searcher<'_, R> {
    /// `beyond` counts the quiet moves made since the horizon.
    pub(super) fn quiesce(&mut self, node: &Node, mut window: Window, beyond: i32) -> i32 {
        if let Some(score) = self.enter(node) {
            return score;
        }
        let mut moves = MoveList::new();
        node.board.generate_captures::<R>(&mut moves);
        if moves.is_empty() {
            return self.quiesce_without_capture(node, window, beyond, &mut moves);
        }
        let mut best = -INFINITE;
        for &mv in moves.iter() {
            best = best.max(-self.quiesce(&node.after::<R>(mv), window.reversed(), beyond));
            window.alpha = window.alpha.max(best);
            if best >= window.beta {
                break;
            }
        }
        best
    }

    #[inline(always)]
    fn quiesce_without_capture(
        &mut self,
        node: &Node,
        mut window: Window,
        beyond: i32,
        moves: &mut MoveList,
    ) -> i32 {
        if !node.board.can_step::<R>() {
            return node.loss();
        }
        if let Some(score) = self.look_up(node) {
            return score;
        }
        let threatened = is_threatened::<R>(&node.board);
        if !threatened || beyond >= self.tuning.threat_plies {
            return self.evaluate(node, threatened);
        }
        node.board.generate_quiet::<R>(moves);
        let mut picker = Picker::new(moves);
        picker.rank_by_network(&mut self.memory.evaluator, &node.board);
        let (mut best, widest_gap) = (-INFINITE, self.tuning.threat_gap);
        while let Some((mv, _)) = picker.pick().filter(|&(_, gap)| gap <= widest_gap && best < window.beta) {
            window.alpha = window.alpha.max(best);
            best = best.max(-self.quiesce(&node.after::<R>(mv), window.reversed(), beyond + 1));
        }
        best
    }
}
