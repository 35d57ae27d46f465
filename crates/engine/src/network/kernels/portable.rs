//! The kernels for any processor.

use std::array::from_fn;

use super::{Kernel, Products, Task};
use crate::network::{HIDDEN, Head, WIDTH};

#[inline(never)]
pub(super) fn run<T: Task>(task: T) -> T::Output {
    task.run::<Portable>()
}

struct Portable;

impl Kernel for Portable {
    type Sums = [i16; WIDTH];
    type Floats = [f32; HIDDEN];

    #[inline(always)]
    fn add_row(sums: &mut Self::Sums, row: &[i16; WIDTH]) {
        sums.iter_mut().zip(row).for_each(|(sum, &weight)| *sum = sum.wrapping_add(weight));
    }

    #[inline(always)]
    fn subtract_row(sums: &mut Self::Sums, row: &[i16; WIDTH]) {
        sums.iter_mut().zip(row).for_each(|(sum, &weight)| *sum = sum.wrapping_sub(weight));
    }

    #[inline(always)]
    fn multiply_pairs(sums: &Self::Sums, products: &mut [u8; WIDTH / 2]) {
        let clip = |sum: i16| sum.clamp(0, 255) as u16;
        for (lane, product) in products.iter_mut().enumerate() {
            *product = ((clip(sums[lane]) * clip(sums[lane + WIDTH / 2]) + 256) >> 9) as u8;
        }
    }

    #[inline(always)]
    fn hidden_layer(products: &Products, head: &Head) -> Self::Floats {
        let mut sums = [0; 4 * HIDDEN];
        for (&inputs, neurons) in products.0.as_chunks::<4>().0.iter().zip(&head.hidden) {
            let inputs: [u8; 4 * HIDDEN] = bytemuck::cast([inputs; HIDDEN]);
            for (lane, &weight) in neurons.as_flattened().iter().enumerate() {
                sums[lane] += i32::from(i16::from(inputs[lane]) * i16::from(weight));
            }
        }
        from_fn(|neuron| sums[4 * neuron..][..4].iter().sum::<i32>() as f32)
    }

    #[inline(always)]
    fn dot(products: &Products, weights: &[i8; WIDTH]) -> i32 {
        products.0.iter().zip(weights).map(|(&input, &weight)| i32::from(input) * i32::from(weight)).sum()
    }

    #[inline(always)]
    fn multiply_add(a: Self::Floats, b: Self::Floats, c: Self::Floats) -> Self::Floats {
        from_fn(|lane| a[lane] * b[lane] + c[lane])
    }

    #[inline(always)]
    fn clip(floats: Self::Floats) -> Self::Floats {
        floats.map(|value| value.clamp(0.0, 1.0))
    }

    #[inline(always)]
    fn total(floats: Self::Floats) -> i32 {
        floats.iter().map(|&value| value as i32).sum()
    }
}
