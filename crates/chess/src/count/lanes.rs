//! Four sets of squares in one AVX2 register.
//!
//! A value can only be made by a function that requires AVX2, so holding one proves that the
//! processor has it. That is what makes the operators here safe.

use std::arch::x86_64::*;
use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

use crate::square::Squares;

#[derive(Clone, Copy)]
pub(super) struct Lanes(__m256i);

macro_rules! operators {
    ($($operator:ident $method:ident $intrinsic:ident),*) => {$(
        impl $operator for Lanes {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                // SAFETY: a `Lanes` exists, so AVX2 does.
                Self(unsafe { $intrinsic(self.0, other.0) })
            }
        }
    )*};
}

operators!(
    BitAnd bitand _mm256_and_si256,
    BitOr bitor _mm256_or_si256,
    BitXor bitxor _mm256_xor_si256,
    Shl shl _mm256_sllv_epi64,
    Shr shr _mm256_srlv_epi64
);

impl Not for Lanes {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        // SAFETY: a `Lanes` exists, so AVX2 does.
        self ^ unsafe { Self::all(!0) }
    }
}

impl Lanes {
    #[inline]
    #[target_feature(enable = "avx2")]
    pub(super) fn new([a, b, c, d]: [u64; 4]) -> Self {
        Self(_mm256_setr_epi64x(a as i64, b as i64, c as i64, d as i64))
    }

    /// The same set in every lane.
    #[inline]
    #[target_feature(enable = "avx2")]
    pub(super) fn all(set: Squares) -> Self {
        Self(_mm256_set1_epi64x(set as i64))
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    pub(super) fn first(self) -> Squares {
        _mm256_extract_epi64::<0>(self.0) as Squares
    }

    /// Lanes 1, 0, 3, 2.
    #[inline]
    #[target_feature(enable = "avx2")]
    pub(super) fn swap_neighbours(self) -> Self {
        Self(_mm256_shuffle_epi32::<0b01_00_11_10>(self.0))
    }

    /// Lanes 2, 3, 0, 1.
    #[inline]
    #[target_feature(enable = "avx2")]
    pub(super) fn swap_halves(self) -> Self {
        Self(_mm256_permute4x64_epi64::<0b01_00_11_10>(self.0))
    }

    /// The union of the four sets, in every lane.
    #[inline]
    #[target_feature(enable = "avx2")]
    pub(super) fn union(self) -> Self {
        let pairs = self | self.swap_neighbours();
        pairs | pairs.swap_halves()
    }
}

/// Turns 32 numbers, given as one word per binary digit with the lowest digit first, into bytes.
#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn bytes_from_digits(digits: [u32; 5]) -> [u8; 32] {
    const EVERY_BYTE: u64 = 0x0101_0101_0101_0101;
    let source_byte = Lanes::new([0, EVERY_BYTE, 2 * EVERY_BYTE, 3 * EVERY_BYTE]).0;
    let own_bit = Lanes::all(0x8040_2010_0804_0201).0;
    let mut bytes = Lanes::all(0);
    for (power, digit) in digits.into_iter().enumerate() {
        let spread = _mm256_shuffle_epi8(_mm256_set1_epi32(digit as i32), source_byte);
        let is_set = _mm256_cmpeq_epi8(_mm256_and_si256(spread, own_bit), own_bit);
        bytes = bytes | Lanes(is_set) & Lanes::all(EVERY_BYTE << power);
    }
    // SAFETY: both types are 32 plain bytes.
    unsafe { std::mem::transmute::<__m256i, [u8; 32]>(bytes.0) }
}
