//! A layer of the network in floating point.

use std::array::from_fn;

use gridwise_core::line::ai::training::{Layer, WEIGHT_UNIT};

use crate::vectors::add_rows;

/// A weight in training, the engine's whole number for it, and the whole number that stands for 1 there.
pub type Twins<'a> = &'a dyn Fn(&mut f32, &mut i16, f32);

/// Some of a model's weights.
pub struct Part<'a> {
    pub numbers: &'a mut [f32],
    /// If they are a layer's matrix, the length of each input's row.
    pub outputs: Option<usize>,
}

impl<'a> Part<'a> {
    pub fn of(numbers: &'a mut [f32]) -> Self {
        Self { numbers, outputs: None }
    }
}

#[derive(Clone)]
#[repr(align(64))]
pub struct Dense<const FROM: usize, const TO: usize> {
    weights: [[f32; TO]; FROM],
    pub bias: [f32; TO],
}

impl<const FROM: usize, const TO: usize> Dense<FROM, TO> {
    pub const ZERO: Self = Self { weights: [[0.0; TO]; FROM], bias: [0.0; TO] };

    pub fn parts(&mut self) -> [Part<'_>; 2] {
        [
            Part { numbers: self.weights.as_flattened_mut(), outputs: Some(TO) },
            Part::of(&mut self.bias),
        ]
    }

    /// `unit` is the whole number that stands for an output of 1.
    pub fn beside<const PAIRS: usize>(
        &mut self,
        layer: &mut Layer<PAIRS, TO>,
        unit: i16,
        visit: Twins,
    ) {
        for (input, row) in self.weights.iter_mut().enumerate() {
            for (weight, pair) in row.iter_mut().zip(&mut layer.weights[input / 2]) {
                visit(weight, &mut pair[input % 2], WEIGHT_UNIT.into());
            }
        }
        for (bias, whole) in self.bias.iter_mut().zip(&mut layer.bias) {
            visit(bias, whole, unit.into());
        }
    }

    #[inline(always)]
    pub fn apply(&self, inputs: &[f32]) -> [f32; TO] {
        let mut outputs = self.bias;
        add_rows(&mut outputs, inputs, &self.weights);
        outputs
    }

    pub fn tape(&self) -> Tape<FROM, TO> {
        let reversed = (0..TO).map(|output| from_fn(|input| self.weights[input][output]));
        Tape { reversed: reversed.collect(), inputs: Vec::new(), d_outputs: Vec::new() }
    }
}

/// Sends derivatives back through a layer, and keeps what its gradient needs: that is quicker to work out for many uses
/// at once.
pub struct Tape<const FROM: usize, const TO: usize> {
    reversed: Vec<[f32; FROM]>,
    inputs: Vec<[f32; FROM]>,
    d_outputs: Vec<[f32; TO]>,
}

impl<const FROM: usize, const TO: usize> Tape<FROM, TO> {
    /// So many uses fit in the processor's nearest cache.
    const LENGTH: usize = 32;

    /// Takes the derivative by the outputs, and gives that by the inputs.
    #[inline(always)]
    pub fn back(
        &mut self,
        gradient: &mut Dense<FROM, TO>,
        inputs: &[f32],
        d_outputs: &[f32],
    ) -> [f32; FROM] {
        self.inputs.push(inputs.as_chunks().0[0]);
        self.d_outputs.push(d_outputs.as_chunks().0[0]);
        if self.inputs.len() == Self::LENGTH {
            self.empty_into(gradient);
        }
        let mut d_inputs = [0.0; FROM];
        add_rows(&mut d_inputs, d_outputs, &self.reversed);
        d_inputs
    }

    pub fn empty_into(&mut self, gradient: &mut Dense<FROM, TO>) {
        let mut factors = vec![1.0; self.inputs.len()];
        add_rows(&mut gradient.bias, &factors, &self.d_outputs);
        for (input, row) in gradient.weights.iter_mut().enumerate() {
            factors
                .iter_mut()
                .zip(&self.inputs)
                .for_each(|(factor, inputs)| *factor = inputs[input]);
            add_rows(row, &factors, &self.d_outputs);
        }
        self.inputs.clear();
        self.d_outputs.clear();
    }
}
