//! One sample forward through the network, and its error back.

use doska_draughts::Squares;
use doska_draughts::bits::{Board, MoveList, Rules};
use doska_engine::network::features::{self, HEADS};
use doska_engine::network::{DEEP, WIDTH};

use super::Recipe;
use super::model::{Head, Model};
use crate::sample::Sample;

const HALF: usize = WIDTH / 2;

/// Sums over samples.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Errors {
    pub(crate) samples: f64,
    /// The squared error of the expected result.
    pub(crate) value: f64,
    /// The cross-entropy of the best move.
    pub(crate) policy: f64,
}

pub(super) struct Pass<'a> {
    pub(super) model: &'a Model,
    pub(super) heads: &'a [Head; HEADS],
    pub(super) recipe: &'a Recipe,
    pub(super) gradient: &'a mut Model,
    pub(super) errors: &'a mut Errors,
}

impl Pass<'_> {
    #[inline(always)]
    pub(super) fn learn<R: Rules>(&mut self, sample: &Sample) {
        let board = sample.board();
        let (mut inputs, mut count) = ([[0; 2]; 40], 0);
        for (kind, pieces) in features::kinds(&board).into_iter().enumerate() {
            for square in Squares(pieces) {
                inputs[count] = features::inputs(kind, square.index());
                count += 1;
            }
        }
        let (mut sums, mut products) = ([[0.0; WIDTH]; 2], [0.0; WIDTH]);
        for view in 0..2 {
            let mut sum = self.model.input_bias;
            for input in &inputs[..count] {
                add_scaled(&mut sum, &self.model.inputs[input[view]], 1.0);
            }
            for lane in 0..HALF {
                products[view * HALF + lane] = clip(sum[lane]) * clip(sum[lane + HALF]);
            }
            sums[view] = sum;
        }
        let mut by_product = [0.0; WIDTH];
        self.learn_value::<R>(sample, &board, &products, &mut by_product);
        self.learn_policy::<R>(sample, &board, &products, &mut by_product);
        for (view, sum) in sums.iter().enumerate() {
            let mut by_sum = [0.0; WIDTH];
            for lane in 0..HALF {
                let (slope, a, b) = (by_product[view * HALF + lane], sum[lane], sum[lane + HALF]);
                (by_sum[lane], by_sum[lane + HALF]) =
                    (through(a, slope * clip(b)), through(b, slope * clip(a)));
            }
            add_scaled(&mut self.gradient.input_bias, &by_sum, 1.0);
            for input in &inputs[..count] {
                add_scaled(&mut self.gradient.inputs[input[view]], &by_sum, 1.0);
            }
        }
        self.errors.samples += 1.0;
    }

    #[inline(always)]
    fn learn_value<R: Rules>(
        &mut self,
        sample: &Sample,
        board: &Board,
        products: &[f32; WIDTH],
        by_product: &mut [f32; WIDTH],
    ) {
        let index = features::head(R::VARIANT, board, features::is_threatened::<R>(board));
        let (head, gradient) = (&self.heads[index], &mut self.gradient.heads[index]);
        let (mut hidden, mut deep, mut active) = (head.hidden_bias, head.deep_bias, [0.0; DEEP]);
        for (neuron, hidden) in hidden.iter_mut().enumerate() {
            *hidden += dot(&head.hidden[neuron], products);
            add_scaled(&mut deep, &head.deep[neuron], clip(*hidden));
        }
        for lane in 0..DEEP {
            active[lane] = clip(deep[lane]);
        }
        let logit = features::material(board) + dot(&active, &head.output) + dot(&hidden, &head.shortcut);
        let expectation = 1.0 / (1.0 + (-logit).exp());
        let error = expectation - sample.target(self.recipe.shares());
        self.errors.value += f64::from(error * error);
        // The squared error's slope, with a little cross-entropy so that a confident mistake is still corrected.
        let slope = error * (4.0 * expectation * (1.0 - expectation) + 0.15);
        add_scaled(&mut gradient.output, &active, slope);
        add_scaled(&mut gradient.shortcut, &hidden, slope);
        let mut by_deep = [0.0; DEEP];
        for lane in 0..DEEP {
            by_deep[lane] = through(deep[lane], slope * head.output[lane]);
        }
        add_scaled(&mut gradient.deep_bias, &by_deep, 1.0);
        let mut sum = *by_product;
        for (neuron, &hidden) in hidden.iter().enumerate() {
            add_scaled(&mut gradient.deep[neuron], &by_deep, clip(hidden));
            let by_hidden =
                through(hidden, dot(&head.deep[neuron], &by_deep)) + slope * head.shortcut[neuron];
            gradient.hidden_bias[neuron] += by_hidden;
            add_scaled(&mut gradient.hidden[neuron], products, by_hidden);
            add_scaled(&mut sum, &head.hidden[neuron], by_hidden);
        }
        *by_product = sum;
    }

    #[inline(always)]
    fn learn_policy<R: Rules>(
        &mut self,
        sample: &Sample,
        board: &Board,
        products: &[f32; WIDTH],
        by_product: &mut [f32; WIDTH],
    ) {
        let mut moves = MoveList::new();
        board.generate_quiet::<R>(&mut moves);
        let (mut odds, mut total) = ([(0, 0.0); 64], 0.0);
        for (entry, &mv) in odds.iter_mut().zip(moves.iter()) {
            let index = features::move_index(board, mv);
            *entry = (
                index,
                (self.model.policy_bias[index] + dot(&self.model.policy[index], products))
                    .clamp(-30.0, 30.0)
                    .exp(),
            );
            total += entry.1;
        }
        let odds = &odds[..moves.len().min(odds.len())];
        // Two kings can go to the same square, and then share a number.
        let Some(best) = odds.iter().position(|&(index, _)| index == usize::from(sample.best)) else {
            return;
        };
        self.errors.policy -= f64::from((odds[best].1 / total).ln());
        let mut sum = *by_product;
        for (place, &(index, odds)) in odds.iter().enumerate() {
            let slope = (odds / total - f32::from(place == best)) * self.recipe.policy_weight;
            self.gradient.policy_bias[index] += slope;
            add_scaled(&mut self.gradient.policy[index], products, slope);
            add_scaled(&mut sum, &self.model.policy[index], slope);
        }
        *by_product = sum;
    }
}

#[inline(always)]
fn clip(x: f32) -> f32 {
    x.clamp(0.0, 1.0)
}

/// A slope passed back through [`clip`] at `x`.
#[inline(always)]
fn through(x: f32, slope: f32) -> f32 {
    if (x > 0.0) & (x < 1.0) { slope } else { 0.0 }
}

#[inline(always)]
fn add_scaled<const N: usize>(sum: &mut [f32; N], row: &[f32; N], scale: f32) {
    for lane in 0..N {
        sum[lane] += row[lane] * scale;
    }
}

/// Sums in sixteen lanes, which vectorises without changing the result.
#[inline(always)]
fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    let mut lanes = [0.0; 16];
    for (a, b) in a.as_chunks::<16>().0.iter().zip(b.as_chunks::<16>().0) {
        for lane in 0..16 {
            lanes[lane] += a[lane] * b[lane];
        }
    }
    // Without this the compiler narrows the whole loop to suit the last additions.
    let mut lanes = std::hint::black_box(lanes);
    for width in [8, 4, 2, 1] {
        for lane in 0..width {
            lanes[lane] += lanes[lane + width];
        }
    }
    lanes[0]
}
