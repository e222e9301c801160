//! The network's first layer, kept in step with a board, and the layers above it.
//!
//! The loops are plain so that the compiler turns them into vector instructions; `multiversion` picks the widest
//! at run time. Every version adds in the same order, so all give the same numbers.

use std::sync::Arc;

use multiversion::multiversion;

use super::{CHANNELS, Channels, HIDDEN, INPUTS, LEAK, Network, ONE};
use crate::line::Side;
use crate::line::ai::board::{BLANK, Board, Change, Spot, Spots};

/// The hidden layer's output for one position.
type Hidden = [f32; HIDDEN];

/// Follows the board lazily: moves after which nothing is evaluated, as in a search by fours, cost nothing here.
#[derive(Clone, Debug)]
pub struct Evaluator {
    network: Arc<Network>,
    /// Each empty cell's sums for X and for O, before clipping.
    cells: Vec<Channels>,
    /// The pool at the start, and after each move that has been followed.
    pools: Vec<Channels>,
    /// For the position last judged, with its key: the value and the policy both start from it.
    hidden: Option<(u64, Hidden)>,
}

impl Evaluator {
    /// For a board on which no move has been played yet.
    pub fn new(network: Arc<Network>, board: &Board) -> Self {
        let bias = Channels([network.cell_bias; 2]);
        let mut cells = vec![bias; board.empty().iter().map(slot).max().map_or(0, |last| last + 1)];
        let mut pool = Channels([[0; CHANNELS]; 2]);
        for spot in board.empty().iter() {
            let cell = &mut cells[slot(spot)];
            for side in Side::BOTH {
                for feature in board.features(spot, side) {
                    cell.replace(side, &network.embeddings[BLANK], &network.embeddings[feature]);
                }
            }
            pool.merge(cell, |pool, cell| pool.wrapping_add(clip(cell)));
        }
        Self { network, cells, pools: vec![pool], hidden: None }
    }

    /// Must be called before the board takes a move back.
    #[inline]
    pub fn before_undo(&mut self, board: &Board) {
        if self.pools.len() > board.ply() {
            unfollow(self, board);
        }
    }

    /// The log-odds that the side to move wins.
    pub fn value(&mut self, board: &Board) -> f32 {
        let (hidden, mut lanes) = (self.hidden(board), [0.0; 8]);
        for (unit, (output, weight)) in hidden.iter().zip(&self.network.value).enumerate() {
            lanes[unit % 8] += output * weight;
        }
        lanes.iter().sum()
    }

    /// Appends each of `spots` with its rating as the next move: the binary logarithm of its odds, in 256ths.
    pub fn rate(&mut self, board: &Board, spots: &Spots, rated: &mut Vec<(i16, Spot)>) {
        let hidden = self.hidden(board);
        rate(self, &hidden, board.turn(), spots, rated);
    }

    fn hidden(&mut self, board: &Board) -> Hidden {
        while self.pools.len() <= board.ply() {
            follow(self, board);
        }
        self.hidden.take_if(|(key, _)| *key != board.key());
        let work_out =
            || (board.key(), hidden_layer(&self.network, &self.pools[board.ply()], board.turn()));
        self.hidden.get_or_insert_with(work_out).1
    }

    #[inline(always)]
    fn embeddings(&self, change: &Change) -> (&Channels, &Channels) {
        let embeddings = &self.network.embeddings;
        (&embeddings[change.before.feature()], &embeddings[change.after.feature()])
    }
}

impl Channels {
    #[inline(always)]
    fn replace(&mut self, side: Side, old: &Channels, new: &Channels) {
        for (half, channels) in self.0.iter_mut().enumerate() {
            let (old, new) = (&old.0[half ^ side as usize], &new.0[half ^ side as usize]);
            for i in 0..CHANNELS {
                channels[i] = channels[i].wrapping_add(new[i]).wrapping_sub(old[i]);
            }
        }
    }

    #[inline(always)]
    fn merge(&mut self, other: &Self, merge: impl Fn(i16, i16) -> i16) {
        for (own, &other) in self.0.as_flattened_mut().iter_mut().zip(other.0.as_flattened()) {
            *own = merge(*own, other);
        }
    }
}

#[inline(always)]
fn clip(sum: i16) -> i16 {
    sum.clamp(0, ONE)
}

/// Rows lie 27 cells apart: at a power of two, a column's cells would compete for the same few cache lines.
#[inline(always)]
fn slot(spot: Spot) -> usize {
    spot.row() * 27 + spot.column()
}

#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl", "x86_64+avx2"))]
fn follow(evaluator: &mut Evaluator, board: &Board) {
    let ply = evaluator.pools.len() - 1;
    let mut pool = evaluator.pools[ply];
    pool.merge(&evaluator.cells[slot(board.move_at(ply))], |pool, cell| {
        pool.wrapping_sub(clip(cell))
    });
    for side in Side::BOTH {
        for change in board.changes(ply, side) {
            let (old, new) = evaluator.embeddings(change);
            let mut cell = evaluator.cells[slot(change.spot)];
            pool.merge(&cell, |pool, cell| pool.wrapping_sub(clip(cell)));
            cell.replace(side, old, new);
            pool.merge(&cell, |pool, cell| pool.wrapping_add(clip(cell)));
            evaluator.cells[slot(change.spot)] = cell;
        }
    }
    evaluator.pools.push(pool);
}

#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl", "x86_64+avx2"))]
fn unfollow(evaluator: &mut Evaluator, board: &Board) {
    evaluator.pools.pop();
    for side in Side::BOTH {
        for change in board.changes(board.ply() - 1, side) {
            let (old, new) = evaluator.embeddings(change);
            let mut cell = evaluator.cells[slot(change.spot)];
            cell.replace(side, new, old);
            evaluator.cells[slot(change.spot)] = cell;
        }
    }
}

#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl", "x86_64+avx2"))]
fn hidden_layer(network: &Network, pool: &Channels, turn: Side) -> Hidden {
    let mut inputs = [0.0; INPUTS];
    for (input, &sum) in inputs.iter_mut().zip(pool.0.as_flattened()) {
        *input = f32::from(sum) / f32::from(ONE);
    }
    let (own, other) = (turn as usize * CHANNELS, !turn as usize * CHANNELS);
    // Two sums, so that neither waits for the other.
    let (mut sums, mut from_other) = (network.hidden_bias, [0.0; HIDDEN]);
    for channel in 0..CHANNELS {
        add_scaled(&mut sums, inputs[own + channel], &network.hidden[channel]);
        add_scaled(&mut from_other, inputs[other + channel], &network.hidden[CHANNELS + channel]);
    }
    for unit in 0..HIDDEN {
        let sum = sums[unit] + from_other[unit];
        sums[unit] = if sum > 0.0 { sum } else { LEAK * sum };
    }
    sums
}

#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl", "x86_64+avx2"))]
fn rate(
    evaluator: &Evaluator,
    hidden: &Hidden,
    side: Side,
    spots: &Spots,
    rated: &mut Vec<(i16, Spot)>,
) {
    let mut sums = evaluator.network.policy_bias;
    for (&output, row) in hidden.iter().zip(&evaluator.network.policy) {
        add_scaled(&mut sums, output, row);
    }
    let mut weights = [0; INPUTS];
    for (weight, &sum) in weights.iter_mut().zip(&sums) {
        *weight = round(sum * (super::BIT as f32 * std::f32::consts::LOG2_E));
    }
    if side == Side::O {
        let (own, other) = weights.split_at_mut(CHANNELS);
        own.swap_with_slice(other);
    }
    for spot in spots.iter() {
        let cell = evaluator.cells[slot(spot)].0.as_flattened();
        let products =
            cell.iter().zip(&weights).map(|(&sum, &w)| i32::from(clip(sum)) * i32::from(w));
        rated.push(((products.sum::<i32>() / i32::from(ONE)).clamp(-16_000, 16_000) as i16, spot));
    }
}

#[inline(always)]
fn add_scaled<const N: usize>(sums: &mut [f32; N], factor: f32, row: &[f32; N]) {
    for (sum, weight) in sums.iter_mut().zip(row) {
        *sum += factor * weight;
    }
}

/// Unlike `as`, this becomes vector instructions: adding 1.5 × 2^23 leaves the whole part in the low bits.
#[inline(always)]
fn round(number: f32) -> i16 {
    (number.clamp(-32_000.0, 32_000.0) + 12_582_912.0).to_bits() as i16
}
