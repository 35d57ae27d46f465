//! Runs the network, changing only what differs from the position evaluated before.

use std::sync::Arc;

use doska_draughts::bits::Board;
use doska_draughts::{Move, Squares, Variant};

use super::kernels::{Instructions, Kernel, Products, Task};
use super::{DEEP, HIDDEN, HIDDEN_SCALE, Head, Network, POLICY_SCALE, PRODUCT_SCALE, WIDTH, features};
use crate::score::{LOGIT, MAX_EVALUATION};

/// A move's rank is in sixteenths of a logit.
const RANK_DIVISOR: i32 = (PRODUCT_SCALE * POLICY_SCALE) as i32 / 16;

#[repr(C, align(64))]
pub(crate) struct Evaluator {
    /// White's view and Black's of the pieces in `kinds`.
    sums: [[i16; WIDTH]; 2],
    products: Products,
    kinds: [u64; 4],
    network: Arc<Network>,
    variant: Variant,
    instructions: Instructions,
}

impl Evaluator {
    pub(crate) fn new(network: Arc<Network>, variant: Variant, instructions: Instructions) -> Self {
        Self {
            sums: [network.input_bias; 2],
            products: Products([0; WIDTH]),
            kinds: [0; 4],
            network,
            variant,
            instructions,
        }
    }

    /// The value for the side to move, which has no capture.
    #[inline]
    pub(crate) fn value(&mut self, board: &Board, threatened: bool) -> i32 {
        self.instructions.run(Value { evaluator: self, board, threatened })
    }

    /// How likely each of `moves` is to be best; `board` must be the last one valued.
    #[inline]
    pub(crate) fn rank(&self, board: &Board, moves: &[Move], ranks: &mut [i32]) {
        self.instructions.run(Rank { evaluator: self, board, moves, ranks });
    }

    #[inline(always)]
    fn update<K: Kernel>(&mut self, board: &Board) {
        let kinds = features::kinds(board);
        let mut sums = self.sums;
        // Men change at nearly every call and kings seldom, so each pair shares a loop that mispredicts once.
        for first in [0, 2] {
            let (old, new) = (&self.kinds[first..], &kinds[first..]);
            let rows = |square: usize, black: u64| {
                features::inputs(first + (black >> square & 1) as usize, square)
                    .map(|input| &self.network.inputs[input])
            };
            for square in Squares(old[0] & !new[0] | old[1] & !new[1]) {
                combine(&mut sums, rows(square.index(), old[1]), i16::wrapping_sub);
            }
            for square in Squares(new[0] & !old[0] | new[1] & !old[1]) {
                combine(&mut sums, rows(square.index(), new[1]), i16::wrapping_add);
            }
        }
        (self.sums, self.kinds) = (sums, kinds);
        let halves = self.products.0.as_chunks_mut::<{ WIDTH / 2 }>().0;
        K::multiply_pairs(&sums[0], &mut halves[board.turn as usize]);
        K::multiply_pairs(&sums[1], &mut halves[!board.turn as usize]);
    }
}

#[inline(always)]
fn combine(sums: &mut [[i16; WIDTH]; 2], rows: [&[i16; WIDTH]; 2], operation: impl Fn(i16, i16) -> i16) {
    for view in 0..2 {
        for lane in 0..WIDTH {
            sums[view][lane] = operation(sums[view][lane], rows[view][lane]);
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
        let logit = features::material(board) + finish(head, K::hidden_layer(&evaluator.products, head));
        ((logit * LOGIT as f32) as i32).clamp(-MAX_EVALUATION, MAX_EVALUATION)
    }
}

/// The last layers. The order of every addition is fixed, so that all processors round alike.
#[inline(always)]
fn finish(head: &Head, sums: [i32; HIDDEN]) -> f32 {
    let clip = |x: f32| {
        if x > 1.0 {
            1.0
        } else if x > 0.0 {
            x
        } else {
            0.0
        }
    };
    let (mut active, mut terms) = ([0.0; HIDDEN], [0.0; HIDDEN]);
    for neuron in 0..HIDDEN {
        let hidden = sums[neuron] as f32 * (1.0 / (PRODUCT_SCALE * HIDDEN_SCALE)) + head.hidden_bias[neuron];
        (active[neuron], terms[neuron]) = (clip(hidden), hidden * head.shortcut[neuron]);
    }
    let (mut even, mut odd) = (head.deep_bias, [0.0; DEEP]);
    for neuron in (0..HIDDEN).step_by(2) {
        for lane in 0..DEEP {
            even[lane] += active[neuron] * head.deep[neuron][lane];
            odd[lane] += active[neuron + 1] * head.deep[neuron + 1][lane];
        }
    }
    for lane in 0..DEEP {
        even[lane] = clip(even[lane] + odd[lane]) * head.output[lane];
    }
    for lane in 0..HIDDEN {
        terms[lane] += even[lane] + even[lane + HIDDEN];
    }
    for width in [8, 4, 2, 1] {
        for lane in 0..width {
            terms[lane] += terms[lane + width];
        }
    }
    terms[0]
}

struct Rank<'a> {
    evaluator: &'a Evaluator,
    board: &'a Board,
    moves: &'a [Move],
    ranks: &'a mut [i32],
}

impl Task for Rank<'_> {
    type Output = ();

    #[inline(always)]
    fn run<K: Kernel>(self) {
        let Evaluator { network, products, .. } = self.evaluator;
        for (rank, &mv) in self.ranks.iter_mut().zip(self.moves) {
            let index = features::move_index(self.board, mv);
            *rank = (K::dot(products, &network.policy[index]) + network.policy_bias[index]) / RANK_DIVISOR;
        }
    }
}
