//! The engine's network in floating point, with its gradient.

use gridwise_core::Random;
use gridwise_core::line::ai::training::{
    BLANK, CHANNELS, FEATURES, HIDDEN, INPUTS, LEAK, Network, ONE, PLAIN_FEATURES,
};
use multiversion::multiversion;

use crate::samples::Sample;

/// Pooled sums run to dozens; the hidden layer learns better from smaller numbers.
const POOL_SCALE: f32 = 0.125;
/// How much the value's loss counts beside the policy's.
const VALUE_WEIGHT: f32 = 4.0;

type Vector = [f32; INPUTS];

/// Weights, or one number for each of them, such as its gradient. The fields are those of [`Network`].
#[derive(Clone)]
pub struct Model {
    /// Those of X in renju are kept as differences from the plain ones, so that each learns from all games.
    /// The second half is for the opponent's features: the same vectors with their halves exchanged.
    embeddings: Vec<Vector>,
    cell_bias: Vector,
    hidden: [[f32; HIDDEN]; INPUTS],
    hidden_bias: [f32; HIDDEN],
    value: [f32; HIDDEN],
    policy: [Vector; HIDDEN],
    policy_bias: Vector,
}

/// Cross-entropies summed over samples.
#[derive(Clone, Copy, Debug, Default)]
pub struct Loss {
    pub value: f64,
    pub values: usize,
    pub policy: f64,
    pub policies: usize,
}

impl Model {
    pub fn zero() -> Self {
        Self {
            embeddings: vec![[0.0; INPUTS]; 2 * FEATURES],
            cell_bias: [0.0; INPUTS],
            hidden: [[0.0; HIDDEN]; INPUTS],
            hidden_bias: [0.0; HIDDEN],
            value: [0.0; HIDDEN],
            policy: [[0.0; INPUTS]; HIDDEN],
            policy_bias: [0.0; INPUTS],
        }
    }

    pub fn random(random: &mut Random) -> Self {
        let mut model = Self::zero();
        for weight in model.layers().into_iter().flatten() {
            *weight = (random.below(2001) as f32 - 1000.0) / 1000.0 * 0.15;
        }
        model.embeddings[PLAIN_FEATURES..].fill([0.0; INPUTS]);
        model.constrain();
        model
    }

    pub fn from_network(mut network: Network) -> Self {
        let whole: Vec<_> =
            network.whole_numbers().map(|n| f32::from(*n) / f32::from(ONE)).collect();
        let numbers = whole.into_iter().chain(network.real_numbers().map(|n| *n));
        let mut model = Self::zero();
        for (weight, n) in model.layers().into_iter().flatten().zip(numbers) {
            *weight = n;
        }
        for weight in model.hidden.as_flattened_mut() {
            *weight /= POOL_SCALE;
        }
        model.add_plain_to_renju(-1.0);
        model
    }

    pub fn into_network(mut self) -> Network {
        self.add_plain_to_renju(1.0);
        for weight in self.hidden.as_flattened_mut() {
            *weight *= POOL_SCALE;
        }
        let mut weights = self.layers().into_iter().flatten();
        let mut network = Network::ZERO;
        for (whole, weight) in network.whole_numbers().zip(&mut weights) {
            *whole = (*weight * f32::from(ONE)).round() as i16;
        }
        for (real, weight) in network.real_numbers().zip(weights) {
            *real = *weight;
        }
        network
    }

    /// Every independent weight, in the network's order.
    #[inline(always)]
    pub fn layers(&mut self) -> [&mut [f32]; 7] {
        [
            self.embeddings[..FEATURES].as_flattened_mut(),
            &mut self.cell_bias[..CHANNELS],
            self.hidden.as_flattened_mut(),
            &mut self.hidden_bias,
            &mut self.value,
            self.policy.as_flattened_mut(),
            &mut self.policy_bias,
        ]
    }

    /// Keeps the promises that [`Network`] makes about its weights.
    pub fn constrain(&mut self) {
        self.embeddings[BLANK] = [0.0; INPUTS];
        for bias in &mut self.cell_bias {
            *bias = bias.min(0.0);
        }
    }

    /// The weights as the engine will use them: rounded, so that training makes up for the rounding, and with the
    /// opponent's copies filled in.
    #[inline(always)]
    pub fn rounded(&self) -> Self {
        let round = |weight: f32| (weight * f32::from(ONE)).round_ties_even() / f32::from(ONE);
        let mut model = self.clone();
        model.add_plain_to_renju(1.0);
        let (own, opponents) = model.embeddings.split_at_mut(FEATURES);
        for (own, opponents) in own.iter_mut().zip(opponents) {
            for weight in own.iter_mut() {
                *weight = round(*weight);
            }
            *opponents = exchanged(own);
        }
        model.cell_bias = std::array::from_fn(|input| round(self.cell_bias[input % CHANNELS]));
        model
    }

    /// For a gradient: adds what the opponent's copies received to their originals.
    #[inline(always)]
    pub fn gather_copies(&mut self) {
        let (own, opponents) = self.embeddings.split_at_mut(FEATURES);
        for (own, other) in own.iter_mut().zip(opponents) {
            add(own, 1.0, &exchanged(other));
        }
        let (plain, renju) = self.embeddings[..FEATURES].split_at_mut(PLAIN_FEATURES);
        for (plain, renju) in plain.iter_mut().zip(renju) {
            add(plain, 1.0, renju);
        }
        let other = exchanged(&self.cell_bias);
        add(&mut self.cell_bias, 1.0, &other);
    }

    #[inline(always)]
    fn add_plain_to_renju(&mut self, factor: f32) {
        let (plain, renju) = self.embeddings[..FEATURES].split_at_mut(PLAIN_FEATURES);
        for (plain, renju) in plain.iter().zip(renju) {
            add(renju, factor, plain);
        }
    }
}

/// Adds a sample's loss under `rounded` weights to `loss`, and its gradient to `gradient`. `cells` is scratch space.
#[multiversion(targets("x86_64+avx512f+avx512vl", "x86_64+avx2"))]
pub fn learn(
    rounded: &Model,
    sample: &Sample,
    cells: &mut Vec<Vector>,
    gradient: &mut Model,
    loss: &mut Loss,
) {
    let pool = pool_cells(rounded, sample, cells);
    let mut hidden = rounded.hidden_bias;
    for (&input, row) in pool.iter().zip(&rounded.hidden) {
        add(&mut hidden, input * POOL_SCALE, row);
    }
    let slope = |sum: f32| if sum > 0.0 { 1.0 } else { LEAK };
    for sum in hidden.iter_mut() {
        *sum *= slope(*sum);
    }
    let mut move_weights = rounded.policy_bias;
    for (&output, row) in hidden.iter().zip(&rounded.policy) {
        add(&mut move_weights, output, row);
    }

    // From here on, `d_x` is the derivative of the loss by `x`.
    let d_value = value_loss(dot(&hidden, &rounded.value), sample.chance, loss);
    let d_ratings = policy_loss(&cells[..sample.candidates], &move_weights, loss);
    let mut d_move_weights = [0.0; INPUTS];
    for (&d_rating, cell) in d_ratings.iter().zip(cells.iter()) {
        add(&mut d_move_weights, d_rating, cell);
    }
    add(&mut gradient.value, d_value, &hidden);
    add(&mut gradient.policy_bias, 1.0, &d_move_weights);
    let mut d_hidden = [0.0; HIDDEN];
    for unit in 0..HIDDEN {
        add(&mut gradient.policy[unit], hidden[unit], &d_move_weights);
        let d_output = d_value * rounded.value[unit] + dot(&d_move_weights, &rounded.policy[unit]);
        d_hidden[unit] = d_output * slope(hidden[unit]);
    }
    add(&mut gradient.hidden_bias, 1.0, &d_hidden);
    let mut d_pool = [0.0; INPUTS];
    for input in 0..INPUTS {
        add(&mut gradient.hidden[input], pool[input] * POOL_SCALE, &d_hidden);
        d_pool[input] = POOL_SCALE * dot(&d_hidden, &rounded.hidden[input]);
    }
    for (index, (features, cell)) in sample.cells().zip(cells.iter()).enumerate() {
        let mut d_cell = d_pool;
        add(&mut d_cell, d_ratings.get(index).copied().unwrap_or(0.0), &move_weights);
        for (d_sum, &clipped) in d_cell.iter_mut().zip(cell) {
            *d_sum = if (0.0 < clipped) & (clipped < 1.0) { *d_sum } else { 0.0 };
        }
        add(&mut gradient.cell_bias, 1.0, &d_cell);
        for &feature in features {
            add(&mut gradient.embeddings[usize::from(feature)], 1.0, &d_cell);
        }
    }
}

/// Fills `cells` with each cell's clipped vector, and returns their sum.
#[inline(always)]
fn pool_cells(model: &Model, sample: &Sample, cells: &mut Vec<Vector>) -> Vector {
    let mut pool = [0.0; INPUTS];
    cells.clear();
    for features in sample.cells() {
        let mut cell = model.cell_bias;
        for &feature in features {
            add(&mut cell, 1.0, &model.embeddings[usize::from(feature)]);
        }
        for sum in cell.iter_mut() {
            *sum = sum.clamp(0.0, 1.0);
        }
        add(&mut pool, 1.0, &cell);
        cells.push(cell);
    }
    pool
}

#[inline(always)]
fn value_loss(log_odds: f32, target: f32, loss: &mut Loss) -> f32 {
    let chance = (1.0 / (1.0 + (-log_odds).exp())).clamp(1e-6, 1.0 - 1e-6);
    loss.value -= f64::from(target * chance.ln() + (1.0 - target) * (1.0 - chance).ln());
    loss.values += 1;
    VALUE_WEIGHT * (chance - target)
}

/// The first candidate is the right one.
#[inline(always)]
fn policy_loss(candidates: &[Vector], weights: &Vector, loss: &mut Loss) -> Vec<f32> {
    let mut chances = Vec::with_capacity(candidates.len());
    for cell in candidates {
        chances.push(dot(cell, weights));
    }
    let top = chances.iter().copied().fold(f32::MIN, f32::max);
    for rating in chances.iter_mut() {
        *rating = (*rating - top).max(-30.0).exp();
    }
    let total: f32 = chances.iter().sum();
    for odds in chances.iter_mut() {
        *odds /= total;
    }
    if let Some(right) = chances.first_mut() {
        loss.policy -= f64::from(right.ln());
        loss.policies += 1;
        *right -= 1.0;
    }
    chances
}

#[inline(always)]
fn exchanged(vector: &Vector) -> Vector {
    let mut exchanged = *vector;
    let (own, other) = exchanged.split_at_mut(CHANNELS);
    own.swap_with_slice(other);
    exchanged
}

#[inline(always)]
fn add<const N: usize>(sums: &mut [f32; N], factor: f32, terms: &[f32; N]) {
    let terms = *terms;
    for index in 0..N {
        sums[index] += factor * terms[index];
    }
}

/// In several lanes, since the compiler may not reorder a single sum.
#[inline(always)]
fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    let mut lanes = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        for lane in 0..8 {
            lanes[lane] += a[lane] * b[lane];
        }
    }
    lanes.iter().sum()
}
