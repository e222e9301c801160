//! A layer in which every input reaches every output, in whole numbers.

use fearless_simd::{i16x32, i32x16, prelude::*};

use super::LANES;

/// The input or output that stands for 1, in the layers above the pool.
pub const UNIT: i16 = 256;
/// The weight that stands for 1.
pub const WEIGHT_UNIT: i16 = 2048;
/// A negative sum is divided by this. Were it dropped, half of the units would fall silent for good in training.
pub const LEAK: i16 = 16;

/// Takes so many `PAIRS` of numbers to `TO` numbers, which fill whole groups.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
pub struct Layer<const PAIRS: usize, const TO: usize> {
    /// From each pair of inputs to each output: a processor multiplies and adds a pair in one step.
    pub weights: [[[i16; 2]; TO]; PAIRS],
    /// What each output starts from.
    pub bias: [i16; TO],
}

impl<const PAIRS: usize, const TO: usize> Layer<PAIRS, TO> {
    pub(super) const ZERO: Self = Self { weights: [[[0; 2]; TO]; PAIRS], bias: [0; TO] };

    pub(super) fn numbers(&mut self) -> [&mut [i16]; 2] {
        [self.weights.as_flattened_mut().as_flattened_mut(), &mut self.bias]
    }

    #[inline(always)]
    pub(super) fn apply<S: Simd>(&self, simd: S, inputs: &[i16]) -> [i16; TO] {
        let (pairs, mut outputs) = (&inputs.as_chunks::<2>().0[..PAIRS], self.bias);
        for (group, outputs) in outputs.chunks_exact_mut(LANES).enumerate() {
            // Starting from a half rounds to the nearest.
            let mut sums = [i32x16::splat(simd, i32::from(WEIGHT_UNIT / 2)); 2];
            for (row, &pair) in self.weights.iter().zip(pairs) {
                let pair: i16x32<S> = i32x16::splat(simd, bytemuck::cast(pair)).bitcast();
                let halves = row[group * LANES..][..LANES].as_flattened().chunks_exact(LANES);
                for (sums, weights) in sums.iter_mut().zip(halves) {
                    *sums += i16x32::from_slice(simd, weights).pairwise_dot_product(pair);
                }
            }
            let sums =
                (sums[0] >> WEIGHT_UNIT.ilog2()).saturating_narrow(sums[1] >> WEIGHT_UNIT.ilog2());
            sums.saturating_add(i16x32::from_slice(simd, outputs)).store_slice(outputs);
        }
        outputs
    }

    /// With the negative outputs weakened.
    #[inline(always)]
    pub(super) fn activate<S: Simd>(&self, simd: S, inputs: &[i16]) -> [i16; TO] {
        let mut outputs = self.apply(simd, inputs);
        for outputs in outputs.chunks_exact_mut(LANES) {
            let sums = i16x32::from_slice(simd, outputs);
            sums.max(sums >> LEAK.ilog2()).store_slice(outputs);
        }
        outputs
    }
}
