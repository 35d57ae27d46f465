//! The order in which moves are tried.

use doska_draughts::Move;
use doska_draughts::bits::Rules;

use super::searcher::{Node, Searcher};

/// Moves beyond these, which takes several kings, are tried last and in no order.
const MAX_RANKED: usize = 32;
const TABLE_MOVE_BONUS: i32 = 1 << 20;

/// Hands out moves best first, sorting only as far as the search gets.
pub(super) struct Picker<'a> {
    moves: &'a mut [Move],
    ranks: [i32; MAX_RANKED],
    best_rank: i32,
    next: usize,
}

impl<'a> Picker<'a> {
    #[inline(always)]
    pub(super) fn new(moves: &'a mut [Move]) -> Self {
        Self { moves, ranks: [0; MAX_RANKED], best_rank: 0, next: 0 }
    }

    /// Captures by how much they take, and quiet moves by the network and the history. The move with the ends
    /// `first` comes before all.
    #[inline(always)]
    pub(super) fn rank<R: Rules>(&mut self, searcher: &mut Searcher<R>, node: &Node, first: u16) {
        let quiet = !self.moves[0].is_capture();
        if quiet {
            searcher.memory.evaluator.rank(&node.board, self.moves, &mut self.ranks);
        }
        self.best_rank = i32::MIN;
        for (rank, &mv) in self.ranks.iter_mut().zip(self.moves.iter()) {
            *rank += if quiet {
                (searcher.memory.history.get(&node.board, node.previous, mv) * searcher.tuning.history_weight)
                    >> 10
            } else {
                mv.captured().len() as i32 + i32::from(mv.crowns())
            };
            self.best_rank = self.best_rank.max(*rank);
            *rank += if mv.ends() == first { TABLE_MOVE_BONUS } else { 0 };
        }
    }

    /// The moves handed out so far.
    #[inline(always)]
    pub(super) fn tried(&self) -> &[Move] {
        &self.moves[..self.next]
    }

    /// The next move, and how far below the best it ranks.
    #[inline(always)]
    pub(super) fn pick(&mut self) -> Option<(Move, i32)> {
        let (index, ranked) = (self.next, self.moves.len().min(MAX_RANKED));
        if index < ranked {
            let tagged = |other: usize| self.ranks[other] * MAX_RANKED as i32 + other as i32;
            let best = (index..ranked).map(tagged).fold(i32::MIN, i32::max) as usize % MAX_RANKED;
            self.moves.swap(index, best);
            self.ranks.swap(index, best);
        }
        let mv = *self.moves.get(index)?;
        self.next += 1;
        Some((mv, (self.best_rank - self.ranks[index.min(ranked - 1)]).max(0)))
    }
}
