//! Moves the weights against their gradient.
//!
//! Each weight's step is its mean gradient over the root of the mean square, as in Adam. A layer's inputs are far from
//! independent, so for its matrix this is done along the axes on which the gradient varies independently. That is SOAP
//! (Vyas and others, 2024), and it learns more from the same games.

use multiversion::multiversion;
use nalgebra::{DMatrix, DMatrixView};

use crate::dense::Part;
use crate::model::Model;

const MEAN_MEMORY: f32 = 0.9;
const SQUARE_MEMORY: f32 = 0.995;
const COVARIANCE_MEMORY: f32 = 0.98;
/// A gradient that is always smaller than this moves its weight less.
const FAINT: f32 = 1e-4;
/// Added to each variance, so that the axes are defined even where there is no gradient.
const LEAST_VARIANCE: f32 = 1e-6;
/// The axes are brought up to date after so many steps.
const AXES_STEPS: i32 = 10;
/// Keeps the means of features that never occur out of the slow range of subnormal numbers.
const TRACE: f32 = 1e-12;

pub struct Optimiser {
    /// One for each part of the model.
    memories: Vec<Memory>,
    steps: i32,
    /// How strongly weights are pulled towards zero.
    decay: f32,
}

struct Memory {
    means: Vec<f32>,
    squares: Vec<f32>,
    /// Of a matrix's outputs and of its inputs.
    axes: Option<[Axes; 2]>,
}

/// A running covariance, and its eigenvectors as columns.
struct Axes {
    covariance: DMatrix<f32>,
    basis: DMatrix<f32>,
}

impl Optimiser {
    pub fn new(decay: f32) -> Self {
        let memory = |Part { numbers, outputs }: Part| Memory {
            means: numbers.to_vec(),
            squares: numbers.to_vec(),
            axes: outputs.map(|outputs| [outputs, numbers.len() / outputs].map(Axes::new)),
        };
        Self { memories: Model::zero().parts().map(memory).collect(), steps: 0, decay }
    }

    /// Uses up the gradient, and leaves it zero.
    pub fn step(&mut self, model: &mut Model, gradient: &mut Model, rate: f32) {
        self.steps += 1;
        // The mean squares start at zero.
        let correction = (1.0 - SQUARE_MEMORY.powi(self.steps)).sqrt();
        for ((weights, slopes), memory) in
            model.parts().zip(gradient.parts()).zip(&mut self.memories)
        {
            memory.turn_into_steps(slopes.numbers, self.steps);
            for (weight, step) in weights.numbers.iter_mut().zip(slopes.numbers) {
                *weight -= rate * (correction * std::mem::take(step) + self.decay * *weight);
            }
        }
        model.constrain();
    }
}

impl Memory {
    fn turn_into_steps(&mut self, slopes: &mut [f32], steps: i32) {
        for (mean, slope) in self.means.iter_mut().zip(&mut *slopes) {
            *slope += TRACE;
            *mean += (1.0 - MEAN_MEMORY) * (*slope - *mean);
        }
        let Some([outputs, inputs]) = &mut self.axes else {
            return scale(slopes, &self.means, &mut self.squares);
        };
        let size = (outputs.basis.nrows(), inputs.basis.nrows());
        let [slope, mean] =
            [&*slopes, &self.means].map(|it| DMatrixView::from_slice(it, size.0, size.1));
        outputs.learn(slope * slope.transpose(), steps);
        inputs.learn(slope.transpose() * slope, steps);
        let [mut step, mean] =
            [slope, mean].map(|it| outputs.basis.transpose() * it * &inputs.basis);
        scale(step.as_mut_slice(), mean.as_slice(), &mut self.squares);
        slopes.copy_from_slice((&outputs.basis * step * inputs.basis.transpose()).as_slice());
    }
}

/// Replaces each slope by its weight's step.
#[multiversion(targets("x86_64+avx2+fma"))]
fn scale(slopes: &mut [f32], means: &[f32], squares: &mut [f32]) {
    for ((slope, mean), square) in slopes.iter_mut().zip(means).zip(squares) {
        *square += (1.0 - SQUARE_MEMORY) * (*slope * *slope - *square);
        *slope = mean / (square.sqrt() + FAINT);
    }
}

impl Axes {
    fn new(size: usize) -> Self {
        Self { covariance: DMatrix::zeros(size, size), basis: DMatrix::identity(size, size) }
    }

    /// One round of the power method turns the axes a little, so that each keeps its mean square.
    fn learn(&mut self, covariance: DMatrix<f32>, steps: i32) {
        self.covariance += (covariance - &self.covariance) * (1.0 - COVARIANCE_MEMORY);
        self.covariance +=
            DMatrix::identity(self.basis.nrows(), self.basis.nrows()) * LEAST_VARIANCE;
        if steps % AXES_STEPS == 1 {
            self.basis = (&self.covariance * &self.basis).qr().q();
        }
    }
}

#[cfg(test)]
mod tests {
    use gridwise_core::Random;

    use super::*;
    use crate::learner::{Learner, learn};
    use crate::samples::{Lesson, Targets};

    #[test]
    fn random_weights_learn_a_game_by_heart() {
        let game = "15x15x5 renju h8 i9 j8 i8=0 i7=0 g9=0 h9=0";
        let lessons = [Lesson::of_game(game, &Targets::default()).unwrap()];
        let (mut model, mut optimiser) = (Model::random(&mut Random::new(0)), Optimiser::new(0.0));
        let mut losses = Vec::new();
        for _ in 0..8 {
            let mut learner = Learner::new();
            learn(&mut learner, &model, &lessons);
            optimiser.step(&mut model, &mut learner.gradient, 0.02);
            losses.push(learner.loss.policy);
        }
        assert!(losses[7] < losses[0] / 2.0, "{losses:?}");
    }
}
