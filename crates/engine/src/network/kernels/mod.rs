//! The network's inner loops, once for each instruction set. All do the same arithmetic, and agree exactly.

mod portable;
#[cfg(target_arch = "x86_64")]
mod x86;

use bytemuck::Pod;

use super::{Head, WIDTH};

/// The first layer's output, from 0 to 127: the mover's view, then the opponent's.
#[repr(C, align(64))]
pub(super) struct Products(pub(super) [u8; WIDTH]);

pub(super) trait Kernel {
    /// [`WIDTH`] 16-bit sums, in as few registers as there can be.
    type Sums: Pod;
    /// [`HIDDEN`](super::HIDDEN) floats.
    type Floats: Pod;
    /// Whether there are registers enough for two [`Sums`](Self::Sums).
    const HOLDS_BOTH_VIEWS: bool = false;

    fn add_row(sums: &mut Self::Sums, row: &[i16; WIDTH]);
    fn subtract_row(sums: &mut Self::Sums, row: &[i16; WIDTH]);
    /// Clips `sums` to 0..=255 and multiplies the halves lane by lane, dividing by 512 with rounding.
    fn multiply_pairs(sums: &Self::Sums, products: &mut [u8; WIDTH / 2]);
    fn hidden_layer(products: &Products, head: &Head) -> Self::Floats;
    fn dot(products: &Products, weights: &[i8; WIDTH]) -> i32;

    /// `a * b + c`, rounded twice: not every processor can fuse them.
    fn multiply_add(a: Self::Floats, b: Self::Floats, c: Self::Floats) -> Self::Floats;
    /// To the range from 0 to 1.
    fn clip(floats: Self::Floats) -> Self::Floats;
    /// Truncates before adding, so that the order of the additions does not matter.
    fn total(floats: Self::Floats) -> i32;
}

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
            Set::Portable => portable::run(task),
            // SAFETY: `available` alone makes this value, after detecting the features.
            #[cfg(target_arch = "x86_64")]
            Set::Avx2 => unsafe { x86::run_avx2(task) },
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            Set::Avx512 => unsafe { x86::run_avx512(task) },
        }
    }
}
