//! The loss of the network on self-play games, and its gradient. `d_x` is the derivative of the loss by `x`.

use std::fmt::{self, Display, Formatter};

use gridwise_core::line::Side;
use gridwise_core::line::ai::training::{
    GROUPS, Group, HIDDEN, JUDGES, LANES, ONE, PEAK_WEIGHT, POOLED, RATED, UNIT, for_side,
};
use multiversion::multiversion;

use crate::field::Field;
use crate::model::Model;
use crate::samples::{Lesson, Sample};
use crate::vectors::{add, add_groups, dot, leak, zip};

/// The engine reads a sum of traits in the units of a layer. Such sums run to dozens, and smaller numbers suit a layer.
const POOL_SCALE: f32 = ONE as f32 / UNIT as f32;
/// How much the value's loss counts beside the policy's.
const VALUE_WEIGHT: f32 = 4.0;
/// A move whose chance is below this is not worth the way back.
const NEGLIGIBLE: f32 = 0.001;

type Hidden = [f32; HIDDEN];

/// Cross-entropies summed over samples.
#[derive(Clone, Copy, Debug, Default)]
pub struct Loss {
    value: f64,
    values: usize,
    policy: f64,
    policies: usize,
}

impl Display for Loss {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let mean = |sum: f64, count: usize| sum / count.max(1) as f64;
        let (value, policy) = (mean(self.value, self.values), mean(self.policy, self.policies));
        write!(f, "{} positions, value {value:.4}, policy {policy:.4}", self.values)
    }
}

pub struct Learner {
    pub gradient: Box<Model>,
    pub loss: Loss,
    field: Field,
    /// What lies around each cell near the stones.
    around: Vec<Group<f32>>,
    /// The highest of those, lane by lane.
    peak: Group<f32>,
    /// What each candidate is rated by.
    moves: Vec<[Group<f32>; RATED]>,
}

/// Adds to the learner's loss and gradient.
#[multiversion(targets("x86_64+avx2+fma"))]
pub fn learn(learner: &mut Learner, model: &Model, lesson: &Lesson) {
    learner.field.begin_game(model, &lesson.kinds);
    for sample in &lesson.samples {
        learner.field.show(sample);
        let pool = learner.pool(model, sample);
        let sums = model.heads.hidden.apply(pool.as_flattened());
        let hidden = leak(sums, &sums);
        let mut d_hidden = learner.value(model, &hidden, sample.chance);
        if !sample.candidates.is_empty() {
            add(&mut d_hidden, 1.0, &learner.policy(model, &hidden, sample));
        }
        let (gradient, d_sums) = (&mut learner.gradient.heads.hidden, leak(d_hidden, &sums));
        let d_pool = model.heads.hidden.unapply(gradient, pool.as_flattened(), &d_sums);
        learner.unpool(sample, &turned(sample.turn, POOL_SCALE, &d_pool));
    }
    learner.field.end_game(&mut learner.gradient, &lesson.kinds);
}

impl Learner {
    pub fn new() -> Self {
        let (gradient, loss, field) = (Model::zero(), Loss::default(), Field::new());
        Self { gradient, loss, field, around: Vec::new(), peak: [0.0; LANES], moves: Vec::new() }
    }

    /// The hidden layer's input.
    #[inline(always)]
    fn pool(&mut self, model: &Model, sample: &Sample) -> [Group<f32>; POOLED] {
        let mut pool = [[0.0; LANES]; POOLED];
        for &(_, kind) in &sample.cells {
            add_groups(&mut pool, 1.0, &self.field.cells[usize::from(kind)].traits);
        }
        let mut peak = [0.0; LANES];
        self.around.clear();
        for &slot in &sample.near {
            let around = self.field.around(model, slot.into());
            add(&mut pool[GROUPS], 1.0, &around);
            peak = zip(peak, &around, f32::max);
            self.around.push(around);
        }
        self.peak = peak;
        add(&mut pool[GROUPS + 1], PEAK_WEIGHT.into(), &peak);
        turned(sample.turn, POOL_SCALE, pool.as_flattened())
    }

    #[inline(always)]
    fn unpool(&mut self, sample: &Sample, d_pool: &[Group<f32>; POOLED]) {
        for &(_, kind) in &sample.cells {
            add_groups(&mut self.field.d_cells[usize::from(kind)].traits, 1.0, d_pool);
        }
        for (&slot, around) in sample.near.iter().zip(&self.around) {
            let share = |around, peak| if around == peak { PEAK_WEIGHT.into() } else { 0.0 };
            let mut d_around =
                zip(zip(*around, &self.peak, share), &d_pool[GROUPS + 1], |a, b| a * b);
            add(&mut d_around, 1.0, &d_pool[GROUPS]);
            self.field.unaround(&mut self.gradient, slot.into(), around, &d_around);
        }
    }

    /// Gives the derivative by `hidden`, as [`Learner::policy`] does.
    #[inline(always)]
    fn value(&mut self, model: &Model, hidden: &Hidden, target: f32) -> Hidden {
        let (heads, gradient) = (&model.heads, &mut self.gradient.heads);
        let sums = heads.judges.apply(hidden);
        let judges = leak(sums, &sums);
        let chance = (1.0 / (1.0 + (-dot(&judges, &heads.value)).exp())).clamp(1e-6, 1.0 - 1e-6);
        self.loss.value -= f64::from(target * chance.ln() + (1.0 - target) * (1.0 - chance).ln());
        self.loss.values += 1;

        let (d_value, mut d_judges) = (VALUE_WEIGHT * (chance - target), [0.0; JUDGES]);
        add(&mut gradient.value, d_value, &judges);
        add(&mut d_judges, d_value, &heads.value);
        heads.judges.unapply(&mut gradient.judges, hidden, &leak(d_judges, &sums))
    }

    #[inline(always)]
    fn policy(&mut self, model: &Model, hidden: &Hidden, sample: &Sample) -> Hidden {
        let weights: [_; RATED] = turned(sample.turn, 1.0, &model.heads.policy.apply(hidden));
        let mut d_ratings = chances(self.ratings(model, sample, &weights));
        self.loss.policy -= f64::from(d_ratings[0].ln());
        self.loss.policies += 1;
        // The rest must add up to 1 again, or every step would raise all ratings together, without end.
        for chance in &mut d_ratings {
            *chance = if *chance < NEGLIGIBLE { 0.0 } else { *chance };
        }
        normalise(&mut d_ratings);
        for (chance, share) in d_ratings.iter_mut().zip(&sample.shares) {
            *chance -= share;
        }

        let d_weights = self.unrate(sample, &weights, &d_ratings);
        let d_weights: [_; RATED] = turned(sample.turn, 1.0, d_weights.as_flattened());
        let d_weights = d_weights.as_flattened().try_into().expect("one for each weight");
        model.heads.policy.unapply(&mut self.gradient.heads.policy, hidden, d_weights)
    }

    #[inline(always)]
    fn ratings(
        &mut self,
        model: &Model,
        sample: &Sample,
        weights: &[Group<f32>; RATED],
    ) -> Vec<f32> {
        let (field, mut ratings) = (&self.field, Vec::with_capacity(sample.candidates.len()));
        self.moves.clear();
        for &slot in &sample.candidates {
            let (slot, mut cell) = (usize::from(slot), [[0.0; LANES]; RATED]);
            cell[..GROUPS].copy_from_slice(&field.cells[field.kind(slot)].traits);
            (cell[GROUPS], cell[GROUPS + 1]) = (field.around(model, slot), field.along(slot));
            ratings.push(dot(cell.as_flattened(), weights.as_flattened()));
            self.moves.push(cell);
        }
        ratings
    }

    /// Gives the derivative by the weights.
    #[inline(always)]
    fn unrate(
        &mut self,
        sample: &Sample,
        weights: &[Group<f32>; RATED],
        d_ratings: &[f32],
    ) -> [Group<f32>; RATED] {
        let mut d_weights = [[0.0; LANES]; RATED];
        for ((&slot, cell), &d_rating) in sample.candidates.iter().zip(&self.moves).zip(d_ratings) {
            if d_rating == 0.0 {
                continue;
            }
            let (slot, mut d_cell) = (usize::from(slot), [[0.0; LANES]; RATED]);
            add_groups(&mut d_weights, d_rating, cell);
            add_groups(&mut d_cell, d_rating, weights);
            let kind = self.field.kind(slot);
            add_groups(&mut self.field.d_cells[kind].traits, 1.0, &d_cell);
            self.field.unaround(&mut self.gradient, slot, &cell[GROUPS], &d_cell[GROUPS]);
            self.field.unalong(slot, &cell[GROUPS + 1], &d_cell[GROUPS + 1]);
        }
        d_weights
    }
}

/// From X's halves first to those of the side to move, or back, times a factor.
#[inline(always)]
fn turned<const N: usize>(turn: Side, factor: f32, numbers: &[f32]) -> [Group<f32>; N] {
    let mut groups = [[0.0; LANES]; N];
    for (turned, group) in groups.iter_mut().zip(numbers.as_chunks().0) {
        add(turned, factor, &for_side(turn, group));
    }
    groups
}

#[inline(always)]
fn chances(mut ratings: Vec<f32>) -> Vec<f32> {
    let top = ratings.iter().copied().fold(f32::MIN, f32::max);
    for rating in &mut ratings {
        *rating = (*rating - top).max(-30.0).exp();
    }
    normalise(&mut ratings);
    ratings
}

#[inline(always)]
fn normalise(odds: &mut [f32]) {
    let total: f32 = odds.iter().sum();
    for each in odds {
        *each /= total;
    }
}

#[cfg(test)]
mod tests {
    use gridwise_core::Game;
    use gridwise_core::line::ai::policy;
    use gridwise_core::line::ai::training::Network;
    use gridwise_core::line::{Position, Rules};

    use super::*;
    use crate::samples::Targets;

    /// The loss of one position, in which `i8` is to be played and the game is even.
    fn loss(model: &Model) -> (Loss, Box<Model>) {
        let game = "15x15x5 freestyle h8 i9 j8 i8=0";
        let (mut learner, mut model) = (Learner::new(), model.clone());
        model.add_plain_to_renju(1.0);
        learn(&mut learner, &model, &Lesson::of_game(game, &Targets::default()).unwrap());
        (learner.loss, learner.gradient)
    }

    #[test]
    fn the_model_rates_a_move_as_the_engine_does() {
        let mut position = Position::new(Rules::GOMOKU);
        for cell in ["h8", "i9", "j8"] {
            position.play(&cell.parse().unwrap()).unwrap();
        }
        let chances = policy(&position);
        let (_, chance) = chances.iter().find(|(cell, _)| cell.to_string() == "i8").unwrap();
        let (loss, _) = loss(&Model::from_network(Network::clone(&Network::shipped())));
        assert!((loss.policy + f64::from(chance.ln())).abs() < 0.1, "{loss} and {chance}");
    }

    #[test]
    fn a_step_against_the_gradient_lowers_the_loss_by_as_much_as_it_promises() {
        let total = |loss: Loss| f64::from(VALUE_WEIGHT) * loss.value + loss.policy;
        let mut model = Model::from_network(Network::clone(&Network::shipped()));
        let (before, mut gradient) = loss(&model);
        let slopes = Vec::from_iter(gradient.heads.numbers().flatten().map(|slope| *slope));
        let rate = 0.01 / slopes.iter().map(|slope| slope * slope).sum::<f32>();
        for (weight, slope) in model.heads.numbers().flatten().zip(slopes) {
            *weight -= rate * slope;
        }
        let gain = total(before) - total(loss(&model).0);
        assert!((0.008..0.012).contains(&gain), "{gain}");
    }
}
