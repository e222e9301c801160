//! A layer of the network in floating point.

use gridwise_core::line::ai::training::{Layer, UNIT, WEIGHT_UNIT};

use crate::vectors::{add, dot};

/// A weight in training, the engine's whole number for it, and the whole number that stands for 1 there.
pub type Twins<'a> = &'a dyn Fn(&mut f32, &mut i16, f32);

#[derive(Clone)]
#[repr(align(64))]
pub struct Dense<const FROM: usize, const TO: usize> {
    weights: [[f32; TO]; FROM],
    bias: [f32; TO],
}

impl<const FROM: usize, const TO: usize> Dense<FROM, TO> {
    pub const ZERO: Self = Self { weights: [[0.0; TO]; FROM], bias: [0.0; TO] };

    pub fn numbers(&mut self) -> [&mut [f32]; 2] {
        [self.weights.as_flattened_mut(), &mut self.bias]
    }

    pub fn beside<const PAIRS: usize>(&mut self, layer: &mut Layer<PAIRS, TO>, visit: Twins) {
        for (input, row) in self.weights.iter_mut().enumerate() {
            for (weight, pair) in row.iter_mut().zip(&mut layer.weights[input / 2]) {
                visit(weight, &mut pair[input % 2], WEIGHT_UNIT.into());
            }
        }
        for (bias, whole) in self.bias.iter_mut().zip(&mut layer.bias) {
            visit(bias, whole, UNIT.into());
        }
    }

    #[inline(always)]
    pub fn apply(&self, inputs: &[f32]) -> [f32; TO] {
        let mut outputs = self.bias;
        for (&input, row) in inputs.iter().zip(&self.weights) {
            add(&mut outputs, input, row);
        }
        outputs
    }

    /// Takes the derivative by the outputs, adds to the layer's `gradient`, and gives the derivative by the inputs.
    #[inline(always)]
    pub fn unapply(
        &self,
        gradient: &mut Self,
        inputs: &[f32],
        d_outputs: &[f32; TO],
    ) -> [f32; FROM] {
        let mut d_inputs = [0.0; FROM];
        add(&mut gradient.bias, 1.0, d_outputs);
        for input in 0..FROM {
            add(&mut gradient.weights[input], inputs[input], d_outputs);
            d_inputs[input] = dot(d_outputs, &self.weights[input]);
        }
        d_inputs
    }
}
