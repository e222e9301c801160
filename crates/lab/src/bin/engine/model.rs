//! The engine's network in floating point.

use gridwise_core::Random;
use gridwise_core::line::Side;
use gridwise_core::line::ai::training::{
    BLANK, FEATURES, FINE, Feature, GROUPS, Group, HIDDEN, Half, JUDGES, LANES, Network, ONE,
    POOLED, RATED, REACH, UNIT, WEIGHT_UNIT, for_side,
};

use crate::dense::{Dense, Part, Twins};
use crate::vectors::{add, zip};

pub type Traits = [Group<f32>; GROUPS];

/// Weights, or one number for each of them, such as its gradient. The fields are those of [`Network`].
#[derive(Clone)]
pub struct Model {
    pub embeddings: Vec<Traits>,
    pub thresholds: Traits,
    pub gates: Vec<[Half<f32>; REACH]>,
    pub heads: Box<Heads>,
}

#[derive(Clone)]
pub struct Heads {
    pub promise: Dense<{ GROUPS * LANES }, LANES>,
    pub hidden: Dense<{ POOLED * LANES }, HIDDEN>,
    pub judges: Dense<HIDDEN, JUDGES>,
    pub value: [f32; JUDGES],
    pub doubt: [f32; JUDGES],
    pub policy: Dense<HIDDEN, { RATED * LANES }>,
}

impl Heads {
    const ZERO: Self = Self {
        promise: Dense::ZERO,
        hidden: Dense::ZERO,
        judges: Dense::ZERO,
        value: [0.0; JUDGES],
        doubt: [0.0; JUDGES],
        policy: Dense::ZERO,
    };

    pub fn parts(&mut self) -> impl Iterator<Item = Part<'_>> {
        let layers =
            [self.promise.parts(), self.hidden.parts(), self.judges.parts(), self.policy.parts()];
        layers.into_iter().flatten().chain([Part::of(&mut self.value), Part::of(&mut self.doubt)])
    }
}

impl Model {
    pub fn zero() -> Self {
        let traits = [[0.0; LANES]; GROUPS];
        Self {
            embeddings: vec![traits; FEATURES],
            thresholds: traits,
            gates: vec![[[0.0; LANES / 2]; REACH]; 2 * FEATURES],
            heads: Box::new(Heads::ZERO),
        }
    }

    pub fn random(random: &mut Random) -> Self {
        let mut model = Self::zero();
        for weight in model.parts().flat_map(|part| part.numbers) {
            *weight = (random.below(2001) as f32 - 1000.0) / 1000.0 * 0.15;
        }
        let [(_, renju_traits), (gates, renju_gates)] = model.plain_and_renju();
        gates.iter_mut().for_each(|gate| *gate += 0.15);
        renju_traits.fill(0.0);
        renju_gates.fill(0.0);
        model.constrain();
        model
    }

    /// Every weight.
    pub fn parts(&mut self) -> impl Iterator<Item = Part<'_>> {
        let traits = [self.embeddings.as_flattened_mut(), &mut self.thresholds];
        let gates = self.gates.as_flattened_mut().as_flattened_mut();
        let below = traits.into_iter().map(<[_]>::as_flattened_mut).chain([gates]);
        below.map(Part::of).chain(self.heads.parts())
    }

    /// The embeddings and the gates. In training, those of X in renju are differences from the plain ones, so that each
    /// learns from all games.
    #[inline(always)]
    fn plain_and_renju(&mut self) -> [(&mut [f32], &mut [f32]); 2] {
        let embeddings = self.embeddings.as_flattened_mut().as_flattened_mut();
        let gates = self.gates.as_flattened_mut().as_flattened_mut();
        [embeddings, gates].map(|both| both.split_at_mut(both.len() / 2))
    }

    #[inline(always)]
    fn add_plain_to_renju(&mut self, factor: f32) {
        for (plain, renju) in self.plain_and_renju() {
            renju.iter_mut().zip(plain).for_each(|(renju, plain)| *renju += factor * *plain);
        }
    }

    /// The weights as the engine would use them: those of renju whole, and the coarse ones rounded.
    #[inline(always)]
    pub fn in_use(&self) -> Self {
        let (mut model, one) = (self.clone(), f32::from(ONE));
        model.add_plain_to_renju(1.0);
        for coarse in
            [model.gates.as_flattened_mut().as_flattened_mut(), &mut model.heads.promise.bias]
        {
            coarse.iter_mut().for_each(|it| *it = (*it * one).round_ties_even() / one);
        }
        model
    }

    /// For a gradient: gives each weight what its copies received.
    #[inline(always)]
    pub fn gather_copies(&mut self) {
        for (plain, renju) in self.plain_and_renju() {
            plain.iter_mut().zip(renju).for_each(|(plain, renju)| *plain += *renju);
        }
        for group in &mut self.thresholds {
            add(group, 1.0, &for_side(Side::O, group));
        }
    }

    pub fn from_network(mut network: Network) -> Self {
        let mut model = Self::zero();
        model.beside(&mut network, &|weight, whole, unit| *weight = f32::from(*whole) / unit);
        model.add_plain_to_renju(-1.0);
        model
    }

    pub fn to_network(&self) -> Network {
        let mut network = Network::default();
        let round =
            |weight: &mut f32, whole: &mut i16, unit| *whole = f32::round(*weight * unit) as i16;
        self.in_use().beside(&mut network, &round);
        network
    }

    fn beside(&mut self, network: &mut Network, visit: Twins) {
        let each = |weights: &mut [f32], wholes: &mut [i16], unit: i16| {
            for (weight, whole) in weights.iter_mut().zip(wholes) {
                visit(weight, whole, unit.into());
            }
        };
        let wholes =
            network.embeddings.iter_mut().map(|it| &mut it.0).chain([&mut network.threshold]);
        for (own, whole) in self.embeddings.iter_mut().chain([&mut self.thresholds]).zip(wholes) {
            each(own.as_flattened_mut(), whole.as_flattened_mut(), i16::from(ONE) * FINE);
        }
        let wholes = network.gates.iter_mut().flat_map(|it| &mut it.0);
        for (own, bytes) in self.gates.iter_mut().flatten().zip(wholes) {
            let mut wholes = bytes.map(i16::from);
            each(own, &mut wholes, ONE.into());
            *bytes = wholes.map(|whole| whole as u8);
        }
        let (own, whole) = (&mut self.heads, &mut network.heads);
        own.promise.beside(&mut whole.promise, ONE.into(), visit);
        own.hidden.beside(&mut whole.hidden, UNIT, visit);
        own.judges.beside(&mut whole.judges, UNIT, visit);
        each(&mut own.value, &mut whole.value, WEIGHT_UNIT);
        each(&mut own.doubt, &mut whole.doubt, WEIGHT_UNIT);
        own.policy.beside(&mut whole.policy, UNIT, visit);
    }

    /// Keeps the promises that [`Network`] makes about its weights.
    #[inline(always)]
    pub fn constrain(&mut self) {
        self.embeddings[BLANK] = [[0.0; LANES]; GROUPS];
        for group in &mut self.thresholds {
            *group = std::array::from_fn(|lane| group[lane % (LANES / 2)].max(0.0));
        }
        for number in Feature::symmetrical() {
            let [ahead, behind] = &mut self.gates.as_chunks_mut().0[number];
            for (ahead, behind) in ahead.iter_mut().zip(behind) {
                *ahead = zip(*ahead, behind, f32::midpoint);
                *behind = *ahead;
            }
        }
        let [_, (plain, renju)] = self.plain_and_renju();
        for (plain, renju) in plain.iter_mut().zip(renju) {
            *plain = plain.clamp(0.0, 1.0);
            *renju = (*plain + *renju).clamp(0.0, 1.0) - *plain;
        }
    }
}
