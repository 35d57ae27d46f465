//! The kernels for AVX2, and for AVX-512 with VNNI. Their types are private, so that they run only under
//! `run_avx2` and `run_avx512`, which makes the intrinsics safe.

use std::arch::x86_64::*;

use bytemuck::cast;

use super::{Kernel, Products, Task};
use crate::network::{HIDDEN, Head, WIDTH};

pub(super) fn has_avx2() -> bool {
    is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi1") && is_x86_feature_detected!("popcnt")
}

pub(super) fn has_avx512() -> bool {
    has_avx2() && is_x86_feature_detected!("avx512bw") && is_x86_feature_detected!("avx512vnni")
}

#[target_feature(enable = "avx2,bmi1,popcnt")]
pub(super) fn run_avx2<T: Task>(task: T) -> T::Output {
    task.run::<Avx2>()
}

#[target_feature(enable = "avx2,bmi1,popcnt,avx512bw,avx512vnni")]
pub(super) fn run_avx512<T: Task>(task: T) -> T::Output {
    task.run::<Avx512>()
}

struct Avx2;

impl Avx2 {
    #[inline(always)]
    fn add_products(sum: __m256i, inputs: __m256i, weights: __m256i) -> __m256i {
        // SAFETY: see the module's comment. Inputs are below 128, so the 16-bit step cannot saturate.
        unsafe {
            _mm256_add_epi32(
                sum,
                _mm256_madd_epi16(_mm256_maddubs_epi16(inputs, weights), _mm256_set1_epi16(1)),
            )
        }
    }
}

impl Kernel for Avx2 {
    #[inline(always)]
    fn hidden_layer(products: &Products, head: &Head) -> [i32; HIDDEN] {
        let mut sums: [__m256i; 2] = cast([0; HIDDEN]);
        for (&inputs, &neurons) in products.0.as_chunks::<4>().0.iter().zip(&head.hidden) {
            let (inputs, weights): (__m256i, [__m256i; 2]) =
                (cast([i32::from_ne_bytes(inputs); 8]), cast(neurons));
            sums = [
                Self::add_products(sums[0], inputs, weights[0]),
                Self::add_products(sums[1], inputs, weights[1]),
            ];
        }
        cast(sums)
    }

    #[inline(always)]
    fn dot(products: &Products, weights: &[i8; WIDTH]) -> i32 {
        let mut sum = cast([0; 8]);
        for (&inputs, &weights) in products.0.as_chunks::<32>().0.iter().zip(weights.as_chunks::<32>().0) {
            sum = Self::add_products(sum, cast(inputs), cast(weights));
        }
        cast::<_, [i32; 8]>(sum).iter().sum()
    }
}

struct Avx512;

impl Kernel for Avx512 {
    #[inline(always)]
    fn multiply_pairs(sums: &[i16; WIDTH], products: &mut [u8; WIDTH / 2]) {
        let sums = sums.as_chunks::<32>().0;
        for (index, products) in products.as_chunks_mut::<32>().0.iter_mut().enumerate() {
            // SAFETY: see the module's comment.
            unsafe {
                let (zero, top) = (_mm512_setzero_si512(), _mm512_set1_epi16(255));
                let a = _mm512_min_epi16(_mm512_max_epi16(cast(sums[index]), zero), top);
                let b = _mm512_min_epi16(_mm512_max_epi16(cast(sums[index + WIDTH / 64]), zero), top);
                *products = cast(_mm512_cvtepi16_epi8(_mm512_mulhrs_epi16(_mm512_slli_epi16(a, 6), b)));
            }
        }
    }

    #[inline(always)]
    fn hidden_layer(products: &Products, head: &Head) -> [i32; HIDDEN] {
        // Eight sums at once hide the latency of the instruction.
        let mut sums: [__m512i; 8] = cast([0; 8 * HIDDEN]);
        // Broadcasting from memory is free, while the compiler would shuffle the products out of registers.
        let inputs = std::hint::black_box(products).0.as_chunks::<4>().0;
        // SAFETY: see the module's comment.
        unsafe {
            for (inputs, weights) in inputs.chunks_exact(8).zip(head.hidden.chunks_exact(8)) {
                for lane in 0..8 {
                    let inputs = _mm512_set1_epi32(i32::from_ne_bytes(inputs[lane]));
                    sums[lane] = _mm512_dpbusd_epi32(sums[lane], inputs, cast(weights[lane]));
                }
            }
            for width in [4, 2, 1] {
                for lane in 0..width {
                    sums[lane] = _mm512_add_epi32(sums[lane], sums[lane + width]);
                }
            }
        }
        cast(sums[0])
    }

    #[inline(always)]
    fn dot(products: &Products, weights: &[i8; WIDTH]) -> i32 {
        // SAFETY: see the module's comment.
        unsafe {
            let mut sum = _mm512_setzero_si512();
            for (&inputs, &weights) in products.0.as_chunks::<64>().0.iter().zip(weights.as_chunks::<64>().0)
            {
                sum = _mm512_dpbusd_epi32(sum, cast(inputs), cast(weights));
            }
            _mm512_reduce_add_epi32(sum)
        }
    }
}
