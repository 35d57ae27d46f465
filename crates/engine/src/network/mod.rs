//! The evaluation: a small network, updated incrementally, that values a position and ranks its moves.
//!
//! Each side's view of the pieces is summed into [`WIDTH`] numbers, whose two halves are multiplied in pairs. The
//! products of both views feed one of several small value [`Head`]s, and a linear score for each move.
//! It is public for the trainer only.

mod evaluator;
pub mod features;
mod kernels;

use std::sync::{Arc, OnceLock};

use bytemuck::{Pod, Zeroable};
use doska_draughts::Variant;

pub(crate) use evaluator::Evaluator;
use features::{HEADS, INPUTS, MOVES};
pub use kernels::Instructions;

pub const WIDTH: usize = 256;
pub const HIDDEN: usize = 16;
pub const DEEP: usize = 32;

/// What 1.0 is in each kind of integer.
pub const INPUT_SCALE: f32 = 255.0;
pub const PRODUCT_SCALE: f32 = 127.0;
pub const HIDDEN_SCALE: f32 = 64.0;
pub const POLICY_SCALE: f32 = 32.0;

/// Groups of the hidden layer's inputs that are summed in 16 bits before widening, which halves the multiplications.
const SHORT_RUN: usize = 8;

/// A file is this, then the bytes of a [`Network`], little-endian.
const HEADER: &[u8] = b"doska-network 1\n";

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Network {
    pub inputs: [[i16; WIDTH]; INPUTS],
    pub input_bias: [i16; WIDTH],
    pub policy: [[i8; WIDTH]; MOVES],
    pub policy_bias: [i32; MOVES],
    pub heads: [Head; HEADS],
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Head {
    /// Four neighbouring inputs of one neuron lie together, as dot-product instructions take them.
    pub hidden: [[[i8; 4]; HIDDEN]; WIDTH / 4],
    pub hidden_bias: [f32; HIDDEN],
    pub deep: [[f32; DEEP]; HIDDEN],
    pub deep_bias: [f32; DEEP],
    pub output: [f32; DEEP],
    /// Straight from the hidden layer, before it is clipped, to the output.
    pub shortcut: [f32; HIDDEN],
}

impl Head {
    /// Whether, for any inputs, every run of [`SHORT_RUN`] pairs of products can be summed in 16 bits.
    pub fn fits_short_sums(&self) -> bool {
        let fits = |run: &[[[i8; 4]; HIDDEN]], neuron: usize, pair: usize, sign: i32| {
            let weights = run.iter().flat_map(|group| &group[neuron][2 * pair..][..2]);
            let total: i32 = weights.map(|&weight| (sign * i32::from(weight)).max(0)).sum();
            total * PRODUCT_SCALE as i32 <= i16::MAX.into()
        };
        self.hidden.chunks(SHORT_RUN).all(|run| {
            (0..2 * HIDDEN).all(|lane| [1, -1].into_iter().all(|sign| fits(run, lane / 2, lane % 2, sign)))
        })
    }
}

/// Why some bytes are not weights that the engine can use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NetworkError {
    #[error("not a network of this shape")]
    Shape,
    #[error("the hidden weights of head {head} are so great that their 16-bit sums could overflow")]
    Overflow { head: usize },
}

impl Network {
    pub fn from_bytes(bytes: &[u8]) -> Result<Arc<Self>, NetworkError> {
        let weights = bytes.strip_prefix(HEADER).filter(|weights| weights.len() == size_of::<Self>());
        let weights = weights.ok_or(NetworkError::Shape)?;
        let mut network: Box<Self> = bytemuck::zeroed_box();
        bytemuck::bytes_of_mut(&mut *network).copy_from_slice(weights);
        match network.heads.iter().position(|head| !head.fits_short_sums()) {
            Some(head) => Err(NetworkError::Overflow { head }),
            None => Ok(network.into()),
        }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        [HEADER, bytemuck::bytes_of(self)].concat()
    }

    pub(crate) fn built_in(variant: Variant) -> Arc<Self> {
        static NETWORKS: [OnceLock<Arc<Network>>; 2] = [OnceLock::new(), OnceLock::new()];
        let bytes: &[u8] = match variant {
            Variant::Russian => include_bytes!("../../data/russian.net"),
            Variant::International => include_bytes!("../../data/international.net"),
        };
        let read = || Self::from_bytes(bytes).expect("the built-in weights fit the network");
        Arc::clone(NETWORKS[variant as usize].get_or_init(read))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_refusal_names_its_cause() {
        let mut network: Box<Network> = bytemuck::zeroed_box();
        assert_eq!(Network::from_bytes(&network.to_bytes()[..1000]).err(), Some(NetworkError::Shape));
        network.heads[2].hidden = [[[i8::MAX; 4]; HIDDEN]; WIDTH / 4];
        assert_eq!(Network::from_bytes(&network.to_bytes()).err(), Some(NetworkError::Overflow { head: 2 }));
    }
}
