//! The network's plane in floating point. Each way to read it has a twin that sends a derivative back: there `d_x` is
//! the derivative of the loss by `x`.

use gridwise_core::line::Side;
use gridwise_core::line::ai::training::{
    ALONG, BLANK, FINE, GROUPS, Group, Half, LANES, LINES, ONE, REACH, SLOTS, for_side,
};

use crate::model::{Model, Traits};
use crate::samples::{Kind, Sample};
use crate::vectors::{add, halves, zip};

const NONE: Traits = [[0.0; LANES]; GROUPS];
/// The most that a byte holds, in traits.
const FULL_BYTE: f32 = u8::MAX as f32 / ONE as f32;

/// The cells of one game, and where they lie in one of its positions.
pub struct Field {
    /// By kind.
    pub traits: Vec<Traits>,
    pub d_traits: Vec<Traits>,
    /// For each kind, 1 for the traits that are not clipped.
    slopes: Vec<Traits>,
    kinds: [u16; SLOTS],
}

impl Field {
    pub fn new() -> Self {
        Self { traits: Vec::new(), d_traits: Vec::new(), slopes: Vec::new(), kinds: [0; SLOTS] }
    }

    #[inline(always)]
    pub fn begin_game(&mut self, model: &Model, kinds: &[Kind]) {
        self.traits.clear();
        self.slopes.clear();
        for kind in kinds {
            let (mut traits, mut slopes) = (unclipped(model, kind), NONE);
            for (slope, value) in
                slopes.as_flattened_mut().iter_mut().zip(traits.as_flattened_mut())
            {
                *slope = if (0.0 <= *value) & (*value < 1.0) { 1.0 } else { 0.0 };
                *value = value.clamp(0.0, 1.0);
            }
            self.traits.push(traits);
            self.slopes.push(slopes);
        }
        self.d_traits.clear();
        self.d_traits.resize(kinds.len(), NONE);
    }

    #[inline(always)]
    pub fn end_game(&self, gradient: &mut Model, kinds: &[Kind]) {
        for ((kind, d_traits), slopes) in kinds.iter().zip(&self.d_traits).zip(&self.slopes).skip(1)
        {
            for group in 0..GROUPS {
                let d_sums = zip(d_traits[group], &slopes[group], |d, slope| d * slope);
                add(&mut gradient.thresholds[group], -1.0, &d_sums);
                for side in Side::BOTH {
                    let d_sums = for_side(side, &d_sums);
                    for feature in kind[side as usize].iter().filter(|it| it.number() != BLANK) {
                        add(&mut gradient.embeddings[feature.number()][group], 1.0, &d_sums);
                    }
                }
            }
        }
    }

    #[inline(always)]
    pub fn show(&mut self, sample: &Sample) {
        self.kinds.fill(0);
        for &(slot, kind) in &sample.cells {
            self.kinds[usize::from(slot)] = kind;
        }
    }

    #[inline(always)]
    pub fn kind(&self, slot: u16) -> usize {
        self.kinds[usize::from(slot)].into()
    }

    #[inline(always)]
    pub fn along(&self, model: &Model, kinds: &[Kind], slot: u16) -> Group<f32> {
        let mut sums = [[0.0; LANES / 2]; 2];
        for (rays, step) in rays(&kinds[self.kind(slot)]) {
            for skipped in 0..REACH {
                let traits = halves(&self.traits[self.kind(beyond(slot, step, skipped))][ALONG]);
                for side in 0..2 {
                    let gate = &model.gates[rays[side]][skipped];
                    add(&mut sums[side], 1.0, &zip(traits[side], gate, lesser));
                }
            }
        }
        zip(bytemuck::cast(sums), &[FULL_BYTE; LANES], lesser)
    }

    /// The derivative goes to the lesser of a gate and a trait. `along` is what [`Field::along`] gave.
    #[inline(always)]
    pub fn unalong(
        &mut self,
        model: &Model,
        gradient: &mut Model,
        kinds: &[Kind],
        slot: u16,
        [along, d_along]: [&Group<f32>; 2],
    ) {
        let d_sums = zip(*d_along, along, |d, sum| if sum < FULL_BYTE { d } else { 0.0 });
        for (rays, step) in rays(&kinds[self.kind(slot)]) {
            for skipped in 0..REACH {
                let kind = self.kind(beyond(slot, step, skipped));
                let d_traits = self.d_traits[kind][ALONG].as_chunks_mut().0;
                for side in 0..2 {
                    let (traits, d_sums) =
                        (halves(&self.traits[kind][ALONG])[side], halves(&d_sums)[side]);
                    let excess = zip(traits, &model.gates[rays[side]][skipped], |a, b| a - b);
                    let d_gate: Half<f32> =
                        zip(d_sums, &excess, |d, by| if by > 0.0 { d } else { 0.0 });
                    add(&mut gradient.gates[rays[side]][skipped], 1.0, &d_gate);
                    add(&mut d_traits[side], 1.0, &zip(d_sums, &d_gate, |a, b| a - b));
                }
            }
        }
    }
}

/// Rounded down as the engine does it, so that training makes up for the rounding.
#[inline(always)]
fn unclipped(model: &Model, kind: &Kind) -> Traits {
    let (mut traits, one, half) = (NONE, f32::from(ONE), 0.5 / f32::from(FINE));
    for (group, sums) in traits.iter_mut().enumerate() {
        for side in Side::BOTH {
            for feature in kind[side as usize] {
                add(sums, 1.0, &for_side(side, &model.embeddings[feature.number()][group]));
            }
        }
        let round = |sum: f32, threshold: f32| ((sum - threshold) * one + half).floor() / one;
        *sums = zip(*sums, &model.thresholds[group], round);
    }
    traits
}

/// The eight rays from a cell: each one's number for X and for O, and its step in the plane.
#[inline(always)]
fn rays(kind: &Kind) -> impl Iterator<Item = ([usize; 2], isize)> {
    (0..8).map(|ray| {
        let (line, way) = (ray / 2, ray % 2);
        let step = if way == 0 { LINES[line] } else { -LINES[line] };
        ([kind[0][line].ray(way), kind[1][line].ray(way)], step)
    })
}

#[inline(always)]
fn beyond(slot: u16, step: isize, skipped: usize) -> u16 {
    (slot as isize + step * (skipped as isize + 1)) as u16
}

/// One instruction, which `f32::min` is not.
#[inline(always)]
fn lesser(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}
