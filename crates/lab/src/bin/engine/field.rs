//! The network's plane in floating point. Each way to read it has a twin that sends a derivative back: there `d_x` is
//! the derivative of the loss by `x`.

use gridwise_core::line::Side;
use gridwise_core::line::ai::training::{
    AROUND, BLANK, CENTRE_WEIGHT, FINE, GROUPS, Group, LANES, LINES, ONE, REACH, SLOTS, for_side,
};

use crate::model::{FULL_BYTE, Model};
use crate::samples::{Kind, Sample};
use crate::vectors::{add, zip};

const ZERO: Group<f32> = [0.0; LANES];

/// What the first layer makes of one kind of cell, or the derivative by that.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Cell {
    pub traits: [Group<f32>; GROUPS],
    /// One for each line.
    gates: [Group<f32>; 4],
}

impl Cell {
    const NONE: Self = Self { traits: [ZERO; GROUPS], gates: [ZERO; 4] };

    #[inline(always)]
    fn of(model: &Model, kind: &Kind) -> Self {
        let mut cell = Self::NONE;
        for side in Side::BOTH {
            for (line, &feature) in kind[side as usize].iter().enumerate() {
                let row = &model.embeddings[usize::from(feature)];
                for (sums, terms) in cell.traits.iter_mut().zip(row) {
                    add(sums, 1.0, &for_side(side, terms));
                }
                add(&mut cell.gates[line], 1.0, &for_side(side, &row[GROUPS]));
            }
        }
        // Rounded down as the engine does it, so that training makes up for the rounding.
        let (one, half) = (f32::from(ONE), 0.5 / f32::from(FINE));
        let clip =
            |sum: f32, threshold: f32| ((sum - threshold) * one + half).floor().min(one) / one;
        for group in 0..GROUPS {
            cell.traits[group] = zip(cell.traits[group], &model.thresholds[group], clip);
        }
        cell
    }
}

/// The cells of one game, and where they lie in one of its positions.
pub struct Field {
    /// By kind.
    pub cells: Vec<Cell>,
    pub d_cells: Vec<Cell>,
    /// For each kind, 1 for the traits that are not clipped.
    slopes: Vec<[Group<f32>; GROUPS]>,
    kinds: [u16; SLOTS],
    /// The most that [`Field::around`] can give.
    fullest: Group<f32>,
}

impl Field {
    pub fn new() -> Self {
        Self {
            cells: Vec::new(),
            d_cells: Vec::new(),
            slopes: Vec::new(),
            kinds: [0; SLOTS],
            fullest: ZERO,
        }
    }

    #[inline(always)]
    pub fn begin_game(&mut self, model: &Model, kinds: &[Kind]) {
        self.fullest = model.thresholds[GROUPS].map(|threshold| FULL_BYTE - threshold);
        self.cells.clear();
        self.slopes.clear();
        for kind in kinds {
            let mut cell = Cell::of(model, kind);
            let mut slopes = cell.traits;
            for (slope, value) in
                slopes.as_flattened_mut().iter_mut().zip(cell.traits.as_flattened_mut())
            {
                *slope = if (0.0 <= *value) & (*value < 1.0) { 1.0 } else { 0.0 };
                *value = value.max(0.0);
            }
            self.cells.push(cell);
            self.slopes.push(slopes);
        }
        self.d_cells.clear();
        self.d_cells.resize(kinds.len(), Cell::NONE);
    }

    #[inline(always)]
    pub fn end_game(&self, gradient: &mut Model, kinds: &[Kind]) {
        for ((kind, d_cell), slopes) in kinds.iter().zip(&self.d_cells).zip(&self.slopes).skip(1) {
            let mut d_sums = d_cell.traits;
            for group in 0..GROUPS {
                d_sums[group] = zip(d_sums[group], &slopes[group], |d, slope| d * slope);
                add(&mut gradient.thresholds[group], -1.0, &d_sums[group]);
            }
            for side in Side::BOTH {
                let features = kind[side as usize].map(usize::from).into_iter().enumerate();
                for (line, feature) in features.filter(|&(_, feature)| feature != BLANK) {
                    let row = &mut gradient.embeddings[feature];
                    for group in 0..GROUPS {
                        add(&mut row[group], 1.0, &for_side(side, &d_sums[group]));
                    }
                    add(&mut row[GROUPS], 1.0, &for_side(side, &d_cell.gates[line]));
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
    pub fn kind(&self, slot: usize) -> usize {
        self.kinds[slot].into()
    }

    #[inline(always)]
    pub fn around(&self, model: &Model, slot: usize) -> Group<f32> {
        let mut sums = ZERO;
        add(&mut sums, CENTRE_WEIGHT.into(), &self.cells[self.kind(slot)].traits[AROUND + 1]);
        for step in LINES {
            self.add_pair(&mut sums, slot, step, AROUND);
        }
        zip(sums, &model.thresholds[GROUPS], |sum, threshold| {
            (sum.min(FULL_BYTE) - threshold).max(0.0)
        })
    }

    /// `around` is what [`Field::around`] gave.
    #[inline(always)]
    pub fn unaround(
        &mut self,
        gradient: &mut Model,
        slot: usize,
        around: &Group<f32>,
        d_around: &Group<f32>,
    ) {
        let (d_sums, kind) = (where_positive(around, d_around), self.kind(slot));
        add(&mut gradient.thresholds[GROUPS], -1.0, &d_sums);
        // A full byte takes no more. Pushed on all the same, its weights would run away.
        let d_sums = where_positive(&zip(self.fullest, around, |most, it| most - it), &d_sums);
        add(&mut self.d_cells[kind].traits[AROUND + 1], CENTRE_WEIGHT.into(), &d_sums);
        for step in LINES {
            self.unadd_pair(&d_sums, slot, step, AROUND);
        }
    }

    #[inline(always)]
    pub fn along(&self, slot: usize) -> Group<f32> {
        let (gates, mut sums) = (&self.cells[self.kind(slot)].gates, ZERO);
        for (&step, gate) in LINES.iter().zip(gates) {
            add(&mut sums, 1.0, &zip(self.line(slot, step), gate, |a, b| a * b));
        }
        zip(sums, &ZERO, f32::max)
    }

    #[inline(always)]
    pub fn unalong(&mut self, slot: usize, along: &Group<f32>, d_along: &Group<f32>) {
        let (d_sums, kind) = (where_positive(along, d_along), self.kind(slot));
        for (line, &step) in LINES.iter().enumerate() {
            let d_gate = zip(self.line(slot, step), &d_sums, |a, b| a * b);
            add(&mut self.d_cells[kind].gates[line], 1.0, &d_gate);
            let d_line = zip(d_sums, &self.cells[kind].gates[line], |a, b| a * b);
            for distance in 1..REACH + 1 {
                self.unadd_pair(&d_line, slot, distance * step, GROUPS - 1);
            }
        }
    }

    #[inline(always)]
    fn line(&self, slot: usize, step: usize) -> Group<f32> {
        let mut sums = ZERO;
        for distance in 1..REACH + 1 {
            self.add_pair(&mut sums, slot, distance * step, GROUPS - 1);
        }
        sums
    }

    #[inline(always)]
    fn add_pair(&self, sums: &mut Group<f32>, slot: usize, step: usize, group: usize) {
        let [before, after] = [self.kind(slot - step), self.kind(slot + step)];
        add(
            sums,
            1.0,
            &zip(self.cells[before].traits[group], &self.cells[after].traits[group], |a, b| a + b),
        );
    }

    #[inline(always)]
    fn unadd_pair(&mut self, d_sums: &Group<f32>, slot: usize, step: usize, group: usize) {
        for kind in [self.kind(slot - step), self.kind(slot + step)] {
            add(&mut self.d_cells[kind].traits[group], 1.0, d_sums);
        }
    }
}

#[inline(always)]
fn where_positive(outputs: &Group<f32>, d_outputs: &Group<f32>) -> Group<f32> {
    zip(*d_outputs, outputs, |d, output| if output > 0.0 { d } else { 0.0 })
}
