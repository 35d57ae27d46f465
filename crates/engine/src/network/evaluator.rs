//! Runs the network, changing only what differs from the position evaluated before.

use std::sync::Arc;

use bytemuck::{Zeroable, cast};
use doska_draughts::bits::Board;
use doska_draughts::{Move, Squares, Variant};

use super::kernels::{Instructions, Kernel, Products, Task};
use super::{DEEP, HIDDEN, HIDDEN_SCALE, Head, Network, POLICY_SCALE, PRODUCT_SCALE, WIDTH, features};
use crate::score::{LOGIT, MAX_EVALUATION};

/// A move's rank is in sixteenths of a logit.
const RANK_DIVISOR: i32 = (PRODUCT_SCALE * POLICY_SCALE) as i32 / 16;

const CACHE_SLOTS: usize = 1 << 15;

#[repr(C, align(64))]
pub(crate) struct Evaluator {
    /// White's view and Black's of the pieces on `board`.
    sums: [[i16; WIDTH]; 2],
    products: Products,
    board: Board,
    /// Recent values, each in the low 16 bits of its position's key.
    cache: Box<[u64; CACHE_SLOTS]>,
    network: Arc<Network>,
    variant: Variant,
    instructions: Instructions,
}

impl Evaluator {
    pub(crate) fn new(network: Arc<Network>, variant: Variant, instructions: Instructions) -> Self {
        Self {
            sums: [network.input_bias; 2],
            products: Products([0; WIDTH]),
            board: Board::EMPTY,
            cache: bytemuck::zeroed_box(),
            network,
            variant,
            instructions,
        }
    }

    /// The value for the side to move, which has no capture.
    #[inline(always)]
    pub(crate) fn value(&mut self, board: &Board, threatened: bool) -> i32 {
        let key = board.key();
        let slot = key as usize % CACHE_SLOTS;
        if (self.cache[slot] ^ key) >> 16 != 0 {
            let value = self.instructions.run(Value { evaluator: self, board, threatened });
            self.cache[slot] = key & !0xffff | u64::from(value as u16);
        }
        (self.cache[slot] as i16).into()
    }

    /// How likely each of `moves` is to be best.
    #[inline]
    pub(crate) fn rank(&mut self, board: &Board, moves: &[Move], ranks: &mut [i32]) {
        self.instructions.run(Rank { evaluator: self, board, moves, ranks });
    }

    #[inline(always)]
    fn update<K: Kernel>(&mut self, board: &Board) {
        if K::HOLDS_BOTH_VIEWS {
            self.update_views::<K, 2>(board, [0, 1]);
        } else {
            self.update_views::<K, 1>(board, [0]);
            self.update_views::<K, 1>(board, [1]);
        }
        self.board = *board;
    }

    #[inline(always)]
    fn update_views<K: Kernel, const N: usize>(&mut self, board: &Board, views: [usize; N]) {
        let (old, new) = (features::kinds(&self.board), features::kinds(board));
        // `views.map` is not inlined into the AVX-512 kernel, and would pass the sums through memory.
        let mut sums = [K::Sums::zeroed(); N];
        for index in 0..N {
            sums[index] = cast(self.sums[views[index]]);
        }
        // The kind of piece is looked up, so that each loop mispredicts once rather than four times.
        let changed =
            |from: [u64; 4], to: [u64; 4]| (0..4).fold(0, |squares, kind| squares | from[kind] & !to[kind]);
        let row = |board: &Board, square: usize, view: usize| {
            let kind = (board.black >> square & 1) + 2 * (board.kings >> square & 1);
            &self.network.inputs[features::inputs(kind as usize, square)[view]]
        };
        for square in Squares(changed(old, new)) {
            for index in 0..N {
                K::subtract_row(&mut sums[index], row(&self.board, square.index(), views[index]));
            }
        }
        for square in Squares(changed(new, old)) {
            for index in 0..N {
                K::add_row(&mut sums[index], row(board, square.index(), views[index]));
            }
        }
        let halves = self.products.0.as_chunks_mut::<{ WIDTH / 2 }>().0;
        for index in 0..N {
            self.sums[views[index]] = cast(sums[index]);
            K::multiply_pairs(&sums[index], &mut halves[views[index] ^ board.turn as usize]);
        }
    }
}

struct Value<'a> {
    evaluator: &'a mut Evaluator,
    board: &'a Board,
    threatened: bool,
}

impl Task for Value<'_> {
    type Output = i32;

    #[inline(always)]
    fn run<K: Kernel>(self) -> i32 {
        let Self { evaluator, board, threatened } = self;
        evaluator.update::<K>(board);
        let head = &evaluator.network.heads[features::head(evaluator.variant, board, threatened)];
        let learned = finish::<K>(head, K::hidden_layer(&evaluator.products, head));
        ((features::material(board) * LOGIT as f32) as i32 + learned).clamp(-MAX_EVALUATION, MAX_EVALUATION)
    }
}

/// The last layers, from the hidden layer's integer sums to the search's units.
#[inline(always)]
fn finish<K: Kernel>(head: &Head, sums: K::Floats) -> i32 {
    const PRECISION: i32 = 64;
    let all = |value: f32| cast([value; HIDDEN]);
    let half = |values: &[f32; DEEP], half: usize| cast(values.as_chunks::<HIDDEN>().0[half]);
    let hidden = K::multiply_add(sums, all(1.0 / (PRODUCT_SCALE * HIDDEN_SCALE)), cast(head.hidden_bias));
    let active: [f32; HIDDEN] = cast(K::clip(hidden));
    let mut terms = K::multiply_add(hidden, cast(head.shortcut), all(0.0));
    for part in 0..DEEP / HIDDEN {
        let mut deep = half(&head.deep_bias, part);
        for (&input, weights) in active.iter().zip(&head.deep) {
            deep = K::multiply_add(all(input), half(weights, part), deep);
        }
        terms = K::multiply_add(K::clip(deep), half(&head.output, part), terms);
    }
    K::total(K::multiply_add(terms, all((LOGIT * PRECISION) as f32), all(0.0))) / PRECISION
}

struct Rank<'a> {
    evaluator: &'a mut Evaluator,
    board: &'a Board,
    moves: &'a [Move],
    ranks: &'a mut [i32],
}

impl Task for Rank<'_> {
    type Output = ();

    #[inline(always)]
    fn run<K: Kernel>(self) {
        if self.evaluator.board != *self.board {
            self.evaluator.update::<K>(self.board);
        }
        let Evaluator { network, products, .. } = &*self.evaluator;
        for (rank, &mv) in self.ranks.iter_mut().zip(self.moves) {
            let index = features::move_index(self.board, mv);
            *rank = (K::dot(products, &network.policy[index]) + network.policy_bias[index]) / RANK_DIVISOR;
        }
    }
}
