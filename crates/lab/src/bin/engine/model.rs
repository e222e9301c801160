//! The engine's network in floating point.

use gridwise_core::Random;
use gridwise_core::line::Side;
use gridwise_core::line::ai::training::{
    BLANK, FEATURES, FINE, GROUPS, Group, HIDDEN, JUDGES, LANES, Network, ONE, OPEN_GATE,
    PLAIN_FEATURES, POOLED, RATED, WEIGHT_UNIT, for_side,
};

use crate::dense::{Dense, Twins};
use crate::vectors::add;

/// A cell's traits, and one group more: a view's gate, or the threshold of what lies around a cell.
pub type Row = [Group<f32>; GROUPS + 1];

/// The most that a byte holds, in traits.
pub const FULL_BYTE: f32 = u8::MAX as f32 / ONE as f32;

/// Weights, or one number for each of them, such as its gradient. The fields are those of [`Network`].
#[derive(Clone)]
pub struct Model {
    pub embeddings: Vec<Row>,
    pub thresholds: Row,
    pub heads: Heads,
}

#[derive(Clone)]
pub struct Heads {
    pub hidden: Dense<{ POOLED * LANES }, HIDDEN>,
    pub judges: Dense<HIDDEN, JUDGES>,
    pub value: [f32; JUDGES],
    pub policy: Dense<HIDDEN, { RATED * LANES }>,
}

impl Heads {
    const ZERO: Self = Self {
        hidden: Dense::ZERO,
        judges: Dense::ZERO,
        value: [0.0; JUDGES],
        policy: Dense::ZERO,
    };

    pub fn numbers(&mut self) -> impl Iterator<Item = &mut [f32]> {
        let layers = [self.hidden.numbers(), self.judges.numbers(), self.policy.numbers()];
        layers.into_iter().flatten().chain([&mut self.value[..]])
    }
}

impl Model {
    pub fn zero() -> Box<Self> {
        let row = [[0.0; LANES]; GROUPS + 1];
        Box::new(Self { embeddings: vec![row; FEATURES], thresholds: row, heads: Heads::ZERO })
    }

    pub fn random(random: &mut Random) -> Box<Self> {
        let mut model = Self::zero();
        for weight in model.layers().flatten() {
            *weight = (random.below(2001) as f32 - 1000.0) / 1000.0 * 0.15;
        }
        model.embeddings[PLAIN_FEATURES..].as_flattened_mut().fill([0.0; LANES]);
        model.thresholds[GROUPS] = model.thresholds[GROUPS].map(|weight| 1.0 + 10.0 * weight.abs());
        model.constrain();
        model
    }

    /// In training, the embeddings of X in renju are differences from the plain ones, so that each learns from all
    /// games. This adds the plain ones to them, so many times.
    #[inline(always)]
    pub fn add_plain_to_renju(&mut self, factor: f32) {
        let (plain, renju) = self.embeddings.split_at_mut(PLAIN_FEATURES);
        for (renju, plain) in renju.as_flattened_mut().iter_mut().zip(plain.as_flattened()) {
            add(renju, factor, plain);
        }
    }

    /// For a gradient: gives each weight what its copies received.
    #[inline(always)]
    pub fn gather_copies(&mut self) {
        let (plain, renju) = self.embeddings.split_at_mut(PLAIN_FEATURES);
        for (plain, renju) in plain.as_flattened_mut().iter_mut().zip(renju.as_flattened()) {
            add(plain, 1.0, renju);
        }
        for group in &mut self.thresholds {
            add(group, 1.0, &for_side(Side::O, group));
        }
    }

    pub fn from_network(mut network: Network) -> Box<Self> {
        let mut model = Self::zero();
        model.beside(&mut network, &|weight, whole, unit| *weight = f32::from(*whole) / unit);
        model.add_plain_to_renju(-1.0);
        model
    }

    pub fn into_network(mut self: Box<Self>) -> Network {
        let mut network = Network::default();
        self.add_plain_to_renju(1.0);
        self.beside(&mut network, &|weight, whole, unit| *whole = (*weight * unit).round() as i16);
        network
    }

    fn beside(&mut self, network: &mut Network, visit: Twins) {
        let each = |weights: &mut [f32], wholes: &mut [i16], unit: i16| {
            weights
                .iter_mut()
                .zip(wholes)
                .for_each(|(weight, whole)| visit(weight, whole, unit.into()));
        };
        let row =
            |[traits @ .., last]: &mut Row, sums: &mut [Group<i16>], group: &mut [i16], unit| {
                each(traits.as_flattened_mut(), sums.as_flattened_mut(), i16::from(ONE) * FINE);
                each(last, group, unit);
            };
        for (own, whole) in self.embeddings.iter_mut().zip(network.embeddings.iter_mut()) {
            row(own, &mut whole.traits, &mut whole.gate, OPEN_GATE);
        }
        row(
            &mut self.thresholds,
            &mut network.threshold,
            &mut network.around_threshold,
            ONE.into(),
        );
        let (own, whole) = (&mut self.heads, &mut network.heads);
        own.hidden.beside(&mut whole.hidden, visit);
        own.judges.beside(&mut whole.judges, visit);
        each(&mut own.value, &mut whole.value, WEIGHT_UNIT);
        own.policy.beside(&mut whole.policy, visit);
    }

    /// Every weight.
    pub fn layers(&mut self) -> impl Iterator<Item = &mut [f32]> {
        let below = [self.embeddings.as_flattened_mut(), &mut self.thresholds];
        below.into_iter().map(<[_]>::as_flattened_mut).chain(self.heads.numbers())
    }

    /// Keeps the promises that [`Network`] makes about its weights.
    #[inline(always)]
    pub fn constrain(&mut self) {
        self.embeddings[BLANK] = [[0.0; LANES]; GROUPS + 1];
        for group in &mut self.thresholds {
            *group = std::array::from_fn(|lane| group[lane % (LANES / 2)].clamp(0.0, FULL_BYTE));
        }
        let (plain, renju) = self.embeddings.split_at_mut(PLAIN_FEATURES);
        for (plain, renju) in plain.iter_mut().zip(renju) {
            for (plain, renju) in plain[GROUPS].iter_mut().zip(&mut renju[GROUPS]) {
                *plain = plain.clamp(-1.0, 1.0);
                *renju = (*plain + *renju).clamp(-1.0, 1.0) - *plain;
            }
        }
    }
}
