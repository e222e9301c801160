//! The loss of the network on self-play games, and its gradient. `d_x` is the derivative of the loss by `x`.

use std::fmt::{self, Display, Formatter};

use gridwise_core::line::Side;
use gridwise_core::line::ai::training::{
    ALONG, GROUPS, Group, HIDDEN, JUDGES, LANES, ONE, PEAK_WEIGHT, POOLED, RATED, UNIT,
};
use multiversion::multiversion;

use crate::dense::Tape;
use crate::field::Field;
use crate::model::{Heads, Model, Traits};
use crate::samples::{Kind, Lesson, Sample};
use crate::vectors::{add, add_groups, dot, leak, zip};

/// The engine reads a sum of traits in the units of a layer. Such sums run to dozens, and smaller numbers suit a layer.
const POOL_SCALE: f32 = ONE as f32 / UNIT as f32;
/// How much the value's loss counts beside the policy's.
const VALUE_WEIGHT: f32 = 4.0;
/// The same for the doubt's.
const DOUBT_WEIGHT: f32 = 0.15;
/// Beyond these log-odds, an error of the value is no reason for doubt.
const SURE: f32 = 5.0;
/// Added to each error, or the doubt of a decided position would fall without end.
const LEAST_DOUBT: f32 = 0.05;
/// A move whose chance is below this is not worth the way back.
const NEGLIGIBLE: f32 = 0.001;

type Hidden = [f32; HIDDEN];

/// Cross-entropies summed over samples.
#[derive(Clone, Copy, Debug, Default)]
pub struct Loss {
    value: f64,
    values: usize,
    pub policy: f64,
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
    pub gradient: Model,
    pub loss: Loss,
    field: Field,
    tapes: Tapes,
    /// For each lively cell, what is read there, and the derivative by its promise.
    readings: Vec<(Traits, Group<f32>)>,
    promises: Vec<Group<f32>>,
    /// The highest of those, lane by lane.
    peak: Group<f32>,
}

/// One for each layer.
struct Tapes {
    promise: Tape<{ GROUPS * LANES }, LANES>,
    hidden: Tape<{ POOLED * LANES }, HIDDEN>,
    judges: Tape<HIDDEN, JUDGES>,
    policy: Tape<HIDDEN, { RATED * LANES }>,
}

impl Tapes {
    fn of(Heads { promise, hidden, judges, policy, .. }: &Heads) -> Self {
        Self {
            promise: promise.tape(),
            hidden: hidden.tape(),
            judges: judges.tape(),
            policy: policy.tape(),
        }
    }

    fn empty_into(&mut self, gradient: &mut Heads) {
        self.promise.empty_into(&mut gradient.promise);
        self.hidden.empty_into(&mut gradient.hidden);
        self.judges.empty_into(&mut gradient.judges);
        self.policy.empty_into(&mut gradient.policy);
    }
}

/// Adds to the learner's loss and gradient.
pub fn learn(learner: &mut Learner, model: &Model, lessons: &[Lesson]) {
    let model = model.in_use();
    learner.tapes = Tapes::of(&model.heads);
    for lesson in lessons {
        learn_game(learner, &model, lesson);
    }
    learner.tapes.empty_into(&mut learner.gradient.heads);
    learner.gradient.gather_copies();
}

#[multiversion(targets("x86_64+avx2+fma"))]
fn learn_game(learner: &mut Learner, model: &Model, Lesson { kinds, samples }: &Lesson) {
    learner.field.begin_game(model, kinds);
    for sample in samples {
        learner.field.show(sample);
        learner.read(model, kinds, sample);
        let pool = learner.pool(sample);
        let sums = model.heads.hidden.apply(pool.as_flattened());
        let hidden = leak(sums, &sums);
        let mut d_hidden = [0.0; HIDDEN];
        if let Some(chance) = sample.chance {
            d_hidden = learner.value(model, &hidden, chance);
        }
        if !sample.candidates.is_empty() {
            add(&mut d_hidden, 1.0, &learner.policy(model, &hidden, sample));
        }
        let (gradient, d_sums) = (&mut learner.gradient.heads.hidden, leak(d_hidden, &sums));
        let d_pool = learner.tapes.hidden.back(gradient, pool.as_flattened(), &d_sums);
        learner.unpool(sample, &turned(sample.turn, POOL_SCALE, &d_pool));
        learner.unread(model, kinds, sample);
    }
    learner.field.end_game(&mut learner.gradient, kinds);
}

impl Learner {
    pub fn new() -> Self {
        let (gradient, loss, field) = (Model::zero(), Loss::default(), Field::new());
        let tapes = Tapes::of(&gradient.heads);
        Self {
            gradient,
            loss,
            field,
            tapes,
            readings: Vec::new(),
            promises: Vec::new(),
            peak: [0.0; LANES],
        }
    }

    /// Works out the promises.
    #[inline(always)]
    fn read(&mut self, model: &Model, kinds: &[Kind], sample: &Sample) {
        self.readings.clear();
        self.promises.clear();
        for &slot in &sample.lively {
            let mut reading = self.field.traits[self.field.kind(slot)];
            reading[ALONG] = self.field.along(model, kinds, slot);
            turn(sample.turn, &mut reading);
            let sums = model.heads.promise.apply(reading.as_flattened());
            self.promises.push(zip(sums, &[0.0; LANES], f32::max));
            self.readings.push((reading, [0.0; LANES]));
        }
    }

    #[inline(always)]
    fn unread(&mut self, model: &Model, kinds: &[Kind], sample: &Sample) {
        for ((&slot, (reading, d_promise)), promise) in
            sample.lively.iter().zip(&self.readings).zip(&self.promises)
        {
            let d_sums = zip(*d_promise, promise, |d, promise| if promise > 0.0 { d } else { 0.0 });
            let gradient = &mut self.gradient.heads.promise;
            let d_reading = self.tapes.promise.back(gradient, reading.as_flattened(), &d_sums);
            let (mut reading, mut d_reading): (_, Traits) = (*reading, bytemuck::cast(d_reading));
            turn(sample.turn, &mut reading);
            turn(sample.turn, &mut d_reading);
            let kind = self.field.kind(slot);
            add_groups(&mut self.field.d_traits[kind], 1.0, &d_reading[..ALONG]);
            self.field.unalong(
                model,
                &mut self.gradient,
                kinds,
                slot,
                [&reading[ALONG], &d_reading[ALONG]],
            );
        }
    }

    /// The hidden layer's input.
    #[inline(always)]
    fn pool(&mut self, sample: &Sample) -> [Group<f32>; POOLED] {
        let (mut pool, mut peak) = ([[0.0; LANES]; POOLED], [0.0; LANES]);
        for &(_, kind) in &sample.cells {
            add_groups(&mut pool, 1.0, &self.field.traits[usize::from(kind)]);
        }
        for promise in &self.promises {
            add(&mut pool[GROUPS], 1.0, promise);
            peak = zip(peak, promise, f32::max);
        }
        self.peak = peak;
        add(&mut pool[GROUPS + 1], PEAK_WEIGHT.into(), &peak);
        turned(sample.turn, POOL_SCALE, pool.as_flattened())
    }

    #[inline(always)]
    fn unpool(&mut self, sample: &Sample, d_pool: &[Group<f32>; POOLED]) {
        for &(_, kind) in &sample.cells {
            add_groups(&mut self.field.d_traits[usize::from(kind)], 1.0, d_pool);
        }
        for ((_, d_promise), promise) in self.readings.iter_mut().zip(&self.promises) {
            let share = |promise, peak| if promise == peak { PEAK_WEIGHT.into() } else { 0.0 };
            let d_peak = zip(zip(*promise, &self.peak, share), &d_pool[GROUPS + 1], |a, b| a * b);
            add(d_promise, 1.0, &zip(d_peak, &d_pool[GROUPS], |a, b| a + b));
        }
    }

    /// Gives the derivative by `hidden`, as [`Learner::policy`] does.
    #[inline(always)]
    fn value(&mut self, model: &Model, hidden: &Hidden, target: f32) -> Hidden {
        let (heads, gradient) = (&model.heads, &mut self.gradient.heads);
        let sums = heads.judges.apply(hidden);
        let judges = leak(sums, &sums);
        let log_odds = dot(&judges, &heads.value);
        let chance = (1.0 / (1.0 + (-log_odds).exp())).clamp(1e-6, 1.0 - 1e-6);
        self.loss.value -= f64::from(target * chance.ln() + (1.0 - target) * (1.0 - chance).ln());
        self.loss.values += 1;

        let (d_value, mut d_judges) = (VALUE_WEIGHT * (chance - target), [0.0; JUDGES]);
        add(&mut gradient.value, d_value, &judges);
        add(&mut d_judges, d_value, &heads.value);

        // The doubt is fitted as the scale of a Laplace distribution.
        let [said, found] =
            [log_odds, (target / (1.0 - target)).ln()].map(|it| it.clamp(-SURE, SURE));
        let surprise = ((said - found).abs() + LEAST_DOUBT) / dot(&judges, &heads.doubt).exp();
        let d_doubt = DOUBT_WEIGHT * (1.0 - surprise).max(-10.0);
        add(&mut gradient.doubt, d_doubt, &judges);
        add(&mut d_judges, d_doubt, &heads.doubt);
        self.tapes.judges.back(&mut gradient.judges, hidden, &leak(d_judges, &sums))
    }

    #[inline(always)]
    fn policy(&mut self, model: &Model, hidden: &Hidden, sample: &Sample) -> Hidden {
        let weights: [_; RATED] = turned(sample.turn, 1.0, &model.heads.policy.apply(hidden));
        let mut d_ratings = chances(self.ratings(sample, &weights));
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
        self.tapes.policy.back(&mut self.gradient.heads.policy, hidden, d_weights.as_flattened())
    }

    #[inline(always)]
    fn ratings(&self, sample: &Sample, weights: &[Group<f32>; RATED]) -> Vec<f32> {
        let mut ratings = Vec::with_capacity(sample.candidates.len());
        for &slot in &sample.candidates {
            let traits = self.field.traits[self.field.kind(slot)].as_flattened();
            let promise = sample.lively.binary_search(&slot).map(|at| &self.promises[at]);
            let gain = promise.map_or(0.0, |promise| dot(promise, &weights[GROUPS]));
            ratings.push(dot(traits, weights.as_flattened()) + gain);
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
        for (&slot, &d_rating) in sample.candidates.iter().zip(d_ratings) {
            if d_rating == 0.0 {
                continue;
            }
            let kind = self.field.kind(slot);
            add_groups(&mut d_weights, d_rating, &self.field.traits[kind]);
            add_groups(&mut self.field.d_traits[kind], d_rating, weights);
            if let Ok(at) = sample.lively.binary_search(&slot) {
                add(&mut d_weights[GROUPS], d_rating, &self.promises[at]);
                add(&mut self.readings[at].1, d_rating, &weights[GROUPS]);
            }
        }
        d_weights
    }
}

/// From X's halves first to those of the side to move, or back. What comes after a cell's traits is a promise, which has
/// no halves.
#[inline(always)]
fn turn(side: Side, groups: &mut [Group<f32>]) {
    if side == Side::O {
        for group in &mut groups[..GROUPS] {
            let (x, o) = group.split_at_mut(LANES / 2);
            x.swap_with_slice(o);
        }
    }
}

/// The same, times a factor.
#[inline(always)]
fn turned<const N: usize>(side: Side, factor: f32, numbers: &[f32]) -> [Group<f32>; N] {
    let mut groups = [[0.0; LANES]; N];
    add_groups(&mut groups, factor, numbers.as_chunks().0);
    turn(side, &mut groups);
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
    use gridwise_core::line::ai::training::{Network, Replay};
    use gridwise_core::line::{Position, Rule, Rules, Shape};

    use super::*;
    use crate::samples::Targets;

    const MOVES: [&str; 9] = ["h8", "i9", "j8", "i8", "i7", "g9", "h9", "h7", "j9"];

    /// The loss of the position before the last of so many moves, which is to be played and wins three times in four.
    fn loss_after(model: &Model, moves: usize) -> (Loss, Model) {
        let game = format!("15x15x5 renju {}=110", MOVES[..moves].join(" "));
        let mut learner = Learner::new();
        learn(&mut learner, model, &[Lesson::of_game(&game, &Targets::default()).unwrap()]);
        (learner.loss, learner.gradient)
    }

    fn loss(model: &Model) -> (Loss, Model) {
        loss_after(model, MOVES.len())
    }

    #[test]
    fn the_model_judges_a_position_and_a_move_as_the_engine_does() {
        let model = Model::from_network(Network::clone(&Network::shipped()));
        let mut position = Position::new(Rules::new(Shape::GOMOKU, Rule::Renju).unwrap());
        for (index, next) in MOVES.iter().enumerate() {
            let (next, (loss, _)) = (next.parse().unwrap(), loss_after(&model, index + 1));
            let inputs = Replay::new(&position).inputs().unwrap();
            let mut chances = policy(&position);
            chances
                .retain(|it| inputs.iter().any(|input| input.cell == it.0 && input.is_candidate));
            let total: f32 = chances.iter().map(|it| it.1).sum();
            let chance = chances.iter().find(|it| it.0 == next).unwrap().1 / total;
            let odds = f64::from(Replay::new(&position).log_odds()).exp();
            let value = (1.0 + odds).ln() - 0.75 * odds.ln();
            assert!((loss.policy + f64::from(chance.ln())).abs() < 0.15, "{loss} and {chance}");
            assert!((loss.value - value).abs() < 0.03, "{loss} and {value}");
            position.play(&next).unwrap();
        }
    }

    #[test]
    fn a_step_against_the_gradient_lowers_the_loss_by_as_much_as_it_promises() {
        let total = |loss: Loss| f64::from(VALUE_WEIGHT) * loss.value + loss.policy;
        let mut model = Model::from_network(Network::clone(&Network::shipped()));
        // The doubt's loss is not counted, so it must not steer.
        model.heads.doubt.fill(0.0);
        let (before, mut gradient) = loss(&model);
        gradient.heads.doubt.fill(0.0);
        let slopes = Vec::from_iter(gradient.heads.parts().flat_map(|it| it.numbers.to_vec()));
        let rate = 0.01 / slopes.iter().map(|slope| slope * slope).sum::<f32>();
        for (weight, slope) in model.heads.parts().flat_map(|it| it.numbers).zip(slopes) {
            *weight -= rate * slope;
        }
        let gain = total(before) - total(loss(&model).0);
        assert!((0.008..0.012).contains(&gain), "{gain}");
    }
}
