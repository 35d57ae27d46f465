//! Fits the network to samples with Adam.

mod gradient;
mod model;

use doska_draughts::bits::Rules;
use doska_draughts::{Variant, with_rules};
use doska_engine::network::features::HEADS;
use fastrand::Rng;

use crate::sample::Sample;
pub(crate) use gradient::Errors;
use gradient::Pass;
pub(crate) use model::Model;
use model::{Head, numbers, numbers_mut};

const BATCH: usize = 2048;
const WARM_UP_BATCHES: f32 = 50.0;

#[derive(clap::Args, Clone, Copy, Debug)]
pub(crate) struct Recipe {
    /// Samples learned from in a generation, for each new one
    #[arg(long, default_value_t = 6)]
    passes: usize,
    /// The first step size, which falls in a straight line to nothing
    #[arg(long, default_value_t = 0.002)]
    rate: f32,
    #[arg(long, default_value_t = 0.02)]
    decay: f32,
    /// The target's share of the position's own search; the play that followed has the rest
    #[arg(long, default_value_t = 0.3)]
    search_share: f32,
    /// The target's share of the game's result
    #[arg(long, default_value_t = 0.0)]
    result_share: f32,
    /// What ranking moves counts for beside valuing positions
    #[arg(long, default_value_t = 0.02)]
    policy_weight: f32,
}

impl Recipe {
    #[inline(always)]
    fn shares(&self) -> [f32; 3] {
        [self.search_share, 1.0 - self.search_share - self.result_share, self.result_share]
    }
}

struct Trainer<'a> {
    model: &'a mut Model,
    recipe: &'a Recipe,
    heads: Box<[Head; HEADS]>,
    gradient: Box<Model>,
    momentum: Box<Model>,
    variance: Box<Model>,
    steps: i32,
    errors: Errors,
}

/// Trains `model` on `samples`, of which `fresh` are new, and returns its errors over the last tenth of the training.
pub(crate) fn fit(
    variant: Variant,
    model: &mut Model,
    samples: &mut [Sample],
    fresh: usize,
    recipe: &Recipe,
    seed: u64,
) -> Errors {
    let mut trainer = Trainer::new(model, recipe);
    let mut rng = Rng::with_seed(seed);
    let batches = (recipe.passes * fresh).div_ceil(BATCH);
    let mut done = 0;
    while done < batches {
        rng.shuffle(samples);
        for batch in samples.chunks(BATCH).take(batches - done) {
            if done == batches * 9 / 10 {
                trainer.errors = Errors::default();
            }
            let warmth = ((done + 1) as f32 / WARM_UP_BATCHES).min(1.0);
            let rate = recipe.rate * warmth * (1.0 - done as f32 / batches as f32);
            with_rules!(variant, R => trainer.step::<R>(batch, rate));
            done += 1;
        }
    }
    trainer.errors
}

/// The errors of `model` on `samples`.
pub(crate) fn measure(variant: Variant, model: &mut Model, samples: &[Sample], recipe: &Recipe) -> Errors {
    let mut trainer = Trainer::new(model, recipe);
    with_rules!(variant, R => trainer.step::<R>(samples, 0.0));
    trainer.errors
}

impl<'a> Trainer<'a> {
    fn new(model: &'a mut Model, recipe: &'a Recipe) -> Self {
        let [gradient, momentum, variance] = [(); 3].map(|()| bytemuck::zeroed_box());
        Self {
            model,
            recipe,
            heads: bytemuck::zeroed_box(),
            gradient,
            momentum,
            variance,
            steps: 0,
            errors: Errors::default(),
        }
    }

    /// Every instruction set does the same arithmetic in the same order; wider ones do it sooner.
    fn step<R: Rules>(&mut self, batch: &[Sample], rate: f32) {
        #[cfg(target_arch = "x86_64")]
        {
            #[target_feature(enable = "avx512f")]
            fn with_avx512<R: Rules>(trainer: &mut Trainer, batch: &[Sample], rate: f32) {
                trainer.learn::<R>(batch, rate);
            }
            #[target_feature(enable = "avx2")]
            fn with_avx2<R: Rules>(trainer: &mut Trainer, batch: &[Sample], rate: f32) {
                trainer.learn::<R>(batch, rate);
            }
            if is_x86_feature_detected!("avx512f") {
                // SAFETY: the feature was just detected.
                return unsafe { with_avx512::<R>(self, batch, rate) };
            }
            if is_x86_feature_detected!("avx2") {
                // SAFETY: the feature was just detected.
                return unsafe { with_avx2::<R>(self, batch, rate) };
            }
        }
        self.learn::<R>(batch, rate);
    }

    #[inline(always)]
    fn learn<R: Rules>(&mut self, batch: &[Sample], rate: f32) {
        self.model.merge_heads(&mut self.heads);
        numbers_mut(&mut *self.gradient).fill(0.0);
        let Self { model, recipe, heads, gradient, errors, .. } = self;
        let mut pass = Pass { model, heads, recipe, gradient, errors };
        for sample in batch {
            pass.learn::<R>(sample);
        }
        let Model { heads, common, .. } = &mut *self.gradient;
        for head in heads.iter() {
            numbers_mut(common).iter_mut().zip(numbers(head)).for_each(|(sum, slope)| *sum += slope);
        }
        self.descend(rate);
    }

    #[inline(always)]
    fn descend(&mut self, rate: f32) {
        self.steps += 1;
        let correction = 1.0 / (1.0 - 0.995_f32.powi(self.steps));
        let averages = numbers_mut(&mut *self.momentum).iter_mut().zip(numbers_mut(&mut *self.variance));
        let weights = numbers_mut(self.model).iter_mut().zip(numbers(&*self.gradient));
        for ((weight, slope), (momentum, variance)) in weights.zip(averages) {
            // The tiny terms keep unused weights' averages out of the slow subnormal range.
            *momentum = 0.9 * *momentum + 0.1 * slope + 1e-20;
            *variance = 0.995 * *variance + 0.005 * slope * slope + 1e-20;
            *weight -=
                rate * (*momentum / ((*variance * correction).sqrt() + 1e-3) + self.recipe.decay * *weight);
        }
        self.model.clip();
    }
}
