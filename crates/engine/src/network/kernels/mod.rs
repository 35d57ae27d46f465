//! The network's inner loops, once for each instruction set. They are integer arithmetic, so all agree exactly.

#[cfg(target_arch = "x86_64")]
mod x86;

use super::{HIDDEN, Head, WIDTH};

/// The first layer's output, from 0 to 127: the mover's view, then the opponent's.
#[repr(C, align(64))]
pub(super) struct Products(pub(super) [u8; WIDTH]);

pub(super) trait Kernel {
    /// Clips `sums` to 0..=255 and multiplies the halves lane by lane, dividing by 512 with rounding.
    #[inline(always)]
    fn multiply_pairs(sums: &[i16; WIDTH], products: &mut [u8; WIDTH / 2]) {
        for (lane, product) in products.iter_mut().enumerate() {
            let [a, b] = [sums[lane], sums[lane + WIDTH / 2]].map(|sum| sum.clamp(0, 255) as u16);
            *product = ((a * b + 256) >> 9) as u8;
        }
    }

    #[inline(always)]
    fn hidden_layer(products: &Products, head: &Head) -> [i32; HIDDEN] {
        let mut sums = [0; HIDDEN];
        for (inputs, neurons) in products.0.as_chunks::<4>().0.iter().zip(&head.hidden) {
            if *inputs != [0; 4] {
                for (sum, weights) in sums.iter_mut().zip(neurons) {
                    *sum += dot(inputs, weights);
                }
            }
        }
        sums
    }

    #[inline(always)]
    fn dot(products: &Products, weights: &[i8; WIDTH]) -> i32 {
        dot(&products.0, weights)
    }
}

#[inline(always)]
fn dot<const N: usize>(inputs: &[u8; N], weights: &[i8; N]) -> i32 {
    inputs.iter().zip(weights).map(|(&input, &weight)| i32::from(input) * i32::from(weight)).sum()
}

struct Portable;

impl Kernel for Portable {}

/// Work that is compiled once for each instruction set.
pub(super) trait Task {
    type Output;

    fn run<K: Kernel>(self) -> Self::Output;
}

/// An instruction set that this processor is known to have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Instructions(Set);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Set {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Avx512,
}

impl Instructions {
    pub const PORTABLE: Self = Self(Set::Portable);

    /// All that this processor has, the fastest last.
    pub fn available() -> Vec<Self> {
        let sets = [
            (Set::Portable, true),
            #[cfg(target_arch = "x86_64")]
            (Set::Avx2, x86::has_avx2()),
            #[cfg(target_arch = "x86_64")]
            (Set::Avx512, x86::has_avx512()),
        ];
        sets.into_iter().filter_map(|(set, present)| present.then_some(Self(set))).collect()
    }

    pub fn best() -> Self {
        Self::available().pop().unwrap_or(Self::PORTABLE)
    }

    pub fn name(self) -> String {
        format!("{:?}", self.0).to_lowercase()
    }

    #[inline(always)]
    pub(super) fn run<T: Task>(self, task: T) -> T::Output {
        match self.0 {
            Set::Portable => run_portable(task),
            // SAFETY: `available` alone makes this value, after detecting the features.
            #[cfg(target_arch = "x86_64")]
            Set::Avx2 => unsafe { x86::run_avx2(task) },
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            Set::Avx512 => unsafe { x86::run_avx512(task) },
        }
    }
}

#[inline(never)]
fn run_portable<T: Task>(task: T) -> T::Output {
    task.run::<Portable>()
}
