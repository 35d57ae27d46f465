//! The network in floating point, and its rounding to the engine's integers.

use std::array::from_fn;

use bytemuck::{Pod, Zeroable};
use doska_engine::network::features::{HEADS, INPUTS, MOVES};
use doska_engine::network::{
    DEEP, HIDDEN, HIDDEN_SCALE, INPUT_SCALE, Network, POLICY_SCALE, PRODUCT_SCALE, WIDTH,
};
use fastrand::Rng;

/// Weights; also the shape of their gradients and of the optimiser's averages.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub(crate) struct Model {
    pub(super) inputs: [[f32; WIDTH]; INPUTS],
    pub(super) input_bias: [f32; WIDTH],
    pub(super) policy: [[f32; WIDTH]; MOVES],
    pub(super) policy_bias: [f32; MOVES],
    pub(super) heads: [Head; HEADS],
    /// Added to every head, so that what one stage of the game teaches reaches the others.
    pub(super) common: Head,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Head {
    pub(super) hidden: [[f32; WIDTH]; HIDDEN],
    pub(super) hidden_bias: [f32; HIDDEN],
    pub(super) deep: [[f32; DEEP]; HIDDEN],
    pub(super) deep_bias: [f32; DEEP],
    pub(super) output: [f32; DEEP],
    pub(super) shortcut: [f32; HIDDEN],
}

#[inline(always)]
pub(super) fn numbers<T: Pod>(weights: &T) -> &[f32] {
    bytemuck::cast_slice(std::slice::from_ref(weights))
}

#[inline(always)]
pub(super) fn numbers_mut<T: Pod>(weights: &mut T) -> &mut [f32] {
    bytemuck::cast_slice_mut(std::slice::from_mut(weights))
}

impl Model {
    /// Random weights that value a position at little more than its material.
    pub(crate) fn random(seed: u64) -> Box<Self> {
        let mut model: Box<Self> = bytemuck::zeroed_box();
        let mut rng = Rng::with_seed(seed);
        let mut fill = |weights: &mut [f32], middle: f32, spread: f32| {
            weights.fill_with(|| middle + (rng.f32() * 2.0 - 1.0) * spread);
        };
        fill(numbers_mut(&mut model.inputs), 0.0, 0.08);
        fill(&mut model.input_bias, 0.3, 0.1);
        fill(numbers_mut(&mut model.common.hidden), 0.0, 0.12);
        fill(&mut model.common.hidden_bias, 0.3, 0.1);
        fill(numbers_mut(&mut model.common.deep), 0.0, 0.4);
        fill(&mut model.common.deep_bias, 0.3, 0.1);
        fill(&mut model.common.output, 0.0, 0.15);
        model
    }

    /// The weights that round to `network`.
    pub(crate) fn from_network(network: &Network) -> Box<Self> {
        let mut model: Box<Self> = bytemuck::zeroed_box();
        let input = |weight: i16| f32::from(weight) / INPUT_SCALE;
        model.inputs = network.inputs.map(|row| row.map(input));
        model.input_bias = network.input_bias.map(input);
        model.policy = network.policy.map(|row| row.map(|weight| f32::from(weight) / POLICY_SCALE));
        model.policy_bias = network.policy_bias.map(|bias| bias as f32 / (POLICY_SCALE * PRODUCT_SCALE));
        for (head, rounded) in model.heads.iter_mut().zip(&network.heads) {
            let weight =
                |neuron: usize, input: usize| f32::from(rounded.hidden[input / 4][neuron][input % 4]);
            head.hidden = from_fn(|neuron| from_fn(|input| weight(neuron, input) / HIDDEN_SCALE));
            (head.hidden_bias, head.deep, head.deep_bias) =
                (rounded.hidden_bias, rounded.deep, rounded.deep_bias);
            (head.output, head.shortcut) = (rounded.output, rounded.shortcut);
        }
        for (index, common) in numbers_mut(&mut model.common).iter_mut().enumerate() {
            *common = model.heads.iter().map(|head| numbers(head)[index]).sum::<f32>() / HEADS as f32;
            model.heads.iter_mut().for_each(|head| numbers_mut(head)[index] -= *common);
        }
        model
    }

    /// Writes each head with the common part added.
    #[inline(always)]
    pub(super) fn merge_heads(&self, merged: &mut [Head; HEADS]) {
        for (merged, head) in merged.iter_mut().zip(&self.heads) {
            for ((sum, own), common) in
                numbers_mut(merged).iter_mut().zip(numbers(head)).zip(numbers(&self.common))
            {
                *sum = own + common;
            }
        }
    }

    /// Keeps every weight within what its integer can hold.
    #[inline(always)]
    pub(super) fn clip(&mut self) {
        let clip = |weights: &mut [f32], limit: f32| {
            weights.iter_mut().for_each(|weight| *weight = weight.clamp(-limit, limit))
        };
        clip(numbers_mut(&mut self.inputs), 3.0);
        clip(numbers_mut(&mut self.policy), 127.0 / POLICY_SCALE);
        clip(numbers_mut(&mut self.common.hidden), 127.0 / HIDDEN_SCALE / 2.0);
        for head in &mut self.heads {
            clip(numbers_mut(&mut head.hidden), 127.0 / HIDDEN_SCALE / 2.0);
        }
    }

    pub(crate) fn rounded(&self) -> Box<Network> {
        let mut network: Box<Network> = bytemuck::zeroed_box();
        let input = |weight: f32| (weight * INPUT_SCALE).round() as i16;
        network.inputs = self.inputs.map(|row| row.map(input));
        network.input_bias = self.input_bias.map(input);
        network.policy = self.policy.map(|row| row.map(|weight| (weight * POLICY_SCALE).round() as i8));
        network.policy_bias =
            self.policy_bias.map(|bias| (bias * POLICY_SCALE * PRODUCT_SCALE).round() as i32);
        let mut heads = bytemuck::zeroed_box();
        self.merge_heads(&mut heads);
        for (rounded, head) in network.heads.iter_mut().zip(heads.iter()) {
            for (neuron, weights) in head.hidden.iter().enumerate() {
                for (input, weight) in weights.iter().enumerate() {
                    rounded.hidden[input / 4][neuron][input % 4] = (weight * HIDDEN_SCALE).round() as i8;
                }
            }
            (rounded.hidden_bias, rounded.deep, rounded.deep_bias) =
                (head.hidden_bias, head.deep, head.deep_bias);
            (rounded.output, rounded.shortcut) = (head.output, head.shortcut);
            while !rounded.fits_short_sums() {
                let weights = rounded.hidden.as_flattened_mut().as_flattened_mut();
                let limit = weights.iter().map(|weight| weight.abs()).max().unwrap_or(1) - 1;
                weights.iter_mut().for_each(|weight| *weight = (*weight).clamp(-limit, limit));
            }
        }
        network
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_network_survives_being_taken_up_again() {
        let mut model = Model::random(7);
        model.heads[2].hidden[3][5] = 0.5;
        let network = model.rounded();
        let again = Model::from_network(&network).rounded();
        assert!(network.inputs == again.inputs && network.policy == again.policy);
        for (head, again) in network.heads.iter().zip(&again.heads) {
            assert!(head.hidden == again.hidden && (head.output[0] - again.output[0]).abs() < 1e-6);
        }
    }

    #[test]
    fn weights_too_great_for_the_engine_are_cut_down() {
        let mut model = Model::random(7);
        model.common.hidden[0] = [0.9; WIDTH];
        assert!(Network::from_bytes(&model.rounded().to_bytes()).is_ok());
    }
}
