//! Keeps the plane in step with a board, and works out the layers above it.
//!
//! `dispatch!` picks the processor's vector instructions at run time. All sums are of whole numbers, so every processor
//! gives the same ones.

use std::sync::Arc;

use fearless_simd::{Level, dispatch, i16x32, i32x16, prelude::*, u8x32};

use super::plane::{Plane, Traits, slot, wide, widen};
use super::{
    ALONG, BIT, GROUPS, Group, HIDDEN, LANES, Network, ONE, PEAK_WEIGHT, POOLED, RATED, UNIT,
    WEIGHT_UNIT, for_side,
};
use crate::line::Side;
use crate::line::ai::board::{Board, Spot, Spots};

/// From a move's weighted traits to its rating, in 65,536ths.
const RATING_SCALE: i64 =
    ((BIT << 16) as f32 * std::f32::consts::LOG2_E) as i64 / (UNIT as i64 * ONE as i64);

/// The hidden layer's output for one position.
type Hidden = [i16; HIDDEN];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Judgement {
    /// That the side to move wins.
    pub log_odds: f32,
    /// The natural logarithm of how far a search is expected to move `log_odds`.
    pub log_doubt: f32,
}

/// Follows the board lazily: moves after which nothing is evaluated, as in a search by fours, cost nothing here.
#[derive(Clone, Debug)]
pub struct Evaluator {
    level: Level,
    network: Arc<Network>,
    plane: Plane,
    /// The positions on the way from the root that the plane has shown. It shows the last.
    steps: Vec<Step>,
    /// What the steps have replaced, by slot.
    replaced: Vec<(usize, Traits)>,
    /// For the position last judged, with its key: the value and the policy both start from it.
    hidden: Option<(u64, Hidden)>,
    /// For each lively cell of that position, in order, what is read there and the promise that comes of it.
    readings: Vec<[Group<i16>; GROUPS]>,
    promises: Vec<Group<i16>>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Step {
    ply: usize,
    /// The sum of all cells' traits.
    pool: [Group<i16>; GROUPS],
    lively: Spots,
    first_replaced: usize,
}

impl Evaluator {
    /// For a board on which no move has been played yet.
    pub fn new(network: Arc<Network>, board: &Board) -> Self {
        let mut evaluator = Self {
            level: Level::new(),
            network,
            plane: Plane::empty(),
            steps: Vec::new(),
            replaced: Vec::new(),
            hidden: None,
            readings: Vec::new(),
            promises: Vec::new(),
        };
        dispatch!(evaluator.level, simd => evaluator.refresh(simd, board, board.empty()));
        evaluator
    }

    /// Must be called before the board takes a move back.
    #[inline]
    pub fn before_undo(&mut self, board: &Board) {
        if let Some(step) = self.steps.pop_if(|step| step.ply == board.ply()) {
            for (slot, traits) in self.replaced.drain(step.first_replaced..) {
                self.plane.0[slot] = traits;
            }
        }
    }

    pub fn value(&mut self, board: &Board) -> Judgement {
        dispatch!(self.level, simd => self.judge(simd, board))
    }

    /// Appends each of `spots` with its rating as the next move: the binary logarithm of its odds, in 256ths.
    pub fn rate(&mut self, board: &Board, spots: &Spots, rated: &mut Vec<(i16, Spot)>) {
        dispatch!(self.level, simd => self.rate_each(simd, board, spots, rated));
    }

    #[inline(always)]
    fn judge<S: Simd>(&mut self, simd: S, board: &Board) -> Judgement {
        let (hidden, heads) = (self.hidden(simd, board), &self.network.heads);
        let judges = wide(simd, &heads.judges.activate(simd, &hidden));
        let value = judges.pairwise_dot_product(wide(simd, &heads.value)).reduce_sum();
        let doubt = judges.pairwise_dot_product(wide(simd, &heads.doubt)).reduce_sum();
        let unit = f32::from(UNIT) * f32::from(WEIGHT_UNIT);
        Judgement { log_odds: value as f32 / unit, log_doubt: doubt as f32 / unit }
    }

    #[inline(always)]
    fn rate_each<S: Simd>(
        &mut self,
        simd: S,
        board: &Board,
        spots: &Spots,
        rated: &mut Vec<(i16, Spot)>,
    ) {
        let hidden = self.hidden(simd, board);
        let outputs = self.network.heads.policy.apply(simd, &hidden);
        let (outputs, mut weights) = (outputs.as_chunks().0, [wide(simd, &[0; LANES]); RATED]);
        for (weights, outputs) in weights.iter_mut().zip(&outputs[..GROUPS]) {
            *weights = wide(simd, &for_side(board.turn(), outputs));
        }
        weights[GROUPS] = wide(simd, &outputs[GROUPS]);
        let lively = &self.step().lively;
        for (spot, promise) in lively.iter().zip(&self.promises) {
            if spots.contains(spot) {
                let sums = wide(simd, promise).pairwise_dot_product(weights[GROUPS]);
                rated.push((self.rating(simd, spot, &weights, sums), spot));
            }
        }
        for spot in (*spots - *lively).iter() {
            rated.push((self.rating(simd, spot, &weights, i32x16::splat(simd, 0)), spot));
        }
    }

    /// `sums` is what the cell's promise adds.
    #[inline(always)]
    fn rating<S: Simd>(
        &self,
        simd: S,
        spot: Spot,
        weights: &[i16x32<S>; RATED],
        mut sums: i32x16<S>,
    ) -> i16 {
        let traits = &self.plane.0[slot(spot.into())];
        for (group, &weights) in weights[..GROUPS].iter().enumerate() {
            sums += widen(traits.group(simd, group)).pairwise_dot_product(weights);
        }
        ((i64::from(sums.reduce_sum()) * RATING_SCALE) >> 16).clamp(-16_000, 16_000) as i16
    }

    #[inline(always)]
    fn hidden<S: Simd>(&mut self, simd: S, board: &Board) -> Hidden {
        let stale = self.stale(board);
        if !stale.is_empty() {
            self.refresh(simd, board, &stale);
        }
        if let Some((key, hidden)) = self.hidden
            && key == board.key()
        {
            return hidden;
        }
        self.read_lively_cells(simd, board);
        let pool = self.pool(simd, board.turn());
        let hidden = self.network.heads.hidden.activate(simd, pool.as_flattened());
        self.hidden.insert((board.key(), hidden)).1
    }

    /// The cells that have changed since the last step.
    #[inline(always)]
    fn stale(&self, board: &Board) -> Spots {
        let mut stale = Spots::default();
        for ply in self.steps.last().map_or(0, |step| step.ply)..board.ply() {
            stale.insert(board.move_at(ply));
            for side in Side::BOTH {
                board.changes(ply, side).iter().for_each(|change| stale.insert(change.spot));
            }
        }
        stale
    }

    /// Takes a step to the board's position.
    #[inline(always)]
    fn refresh<S: Simd>(&mut self, simd: S, board: &Board, stale: &Spots) {
        let Step { mut pool, mut lively, .. } = self.steps.last().copied().unwrap_or_default();
        let first_replaced = self.replaced.len();
        for spot in stale.iter() {
            let is_empty = board.empty().contains(spot);
            lively.set(spot, is_empty & board.is_lively(spot));
            let new = match is_empty {
                true => Traits::of(simd, &self.network, board, spot),
                false => Traits::NONE,
            };
            let slot = slot(spot.into());
            let old = std::mem::replace(&mut self.plane.0[slot], new);
            for (group, sums) in pool.iter_mut().enumerate() {
                let gain = widen(new.group(simd, group)) - widen(old.group(simd, group));
                *sums = (wide(simd, sums) + gain).into();
            }
            self.replaced.push((slot, old));
        }
        self.steps.push(Step { ply: board.ply(), pool, lively, first_replaced });
    }

    fn step(&self) -> &Step {
        self.steps.last().expect("the first step is never taken back")
    }

    #[inline(always)]
    fn read_lively_cells<S: Simd>(&mut self, simd: S, board: &Board) {
        let (lively, turn) = (self.step().lively, board.turn());
        self.readings.clear();
        for spot in lively.iter() {
            let cell = self.plane.window(simd, spot);
            let mut reading = [for_mover(turn, cell.along(&self.network, board, spot)); GROUPS];
            for (group, numbers) in reading[..ALONG].iter_mut().enumerate() {
                *numbers = for_mover(turn, cell.own(group));
            }
            self.readings.push(reading);
        }
        self.promises.clear();
        for reading in &self.readings {
            let sums = self.network.heads.promise.apply(simd, reading.as_flattened());
            self.promises.push(wide(simd, &sums).max(0).into());
        }
    }

    /// The inputs of the hidden layer.
    #[inline(always)]
    fn pool<S: Simd>(&self, simd: S, turn: Side) -> [Group<i16>; POOLED] {
        let [mut sum, mut peak] = [wide(simd, &[0; LANES]); 2];
        for promise in &self.promises {
            (sum, peak) = (sum.saturating_add(wide(simd, promise)), peak.max(wide(simd, promise)));
        }
        let mut pool = [[0; LANES]; POOLED];
        for (inputs, sums) in pool.iter_mut().zip(&self.step().pool) {
            *inputs = for_side(turn, sums);
        }
        pool[GROUPS..].copy_from_slice(&[sum.into(), (peak * PEAK_WEIGHT).into()]);
        pool
    }
}

#[inline(always)]
fn for_mover<S: Simd>(turn: Side, bytes: u8x32<S>) -> Group<i16> {
    let (x, o) = bytes.split();
    widen(if turn == Side::X { bytes } else { o.combine(x) }).into()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::line::{Position, Rule, Rules, Shape};
    use crate::{Cell, Game};

    fn value(side: usize, k: usize, cells: &[(u8, u8)]) -> Judgement {
        let rules = Rules::new(Shape::new(side, side, k).unwrap(), Rule::Freestyle).unwrap();
        let mut position = Position::new(rules);
        cells.iter().for_each(|&(column, row)| position.play(&Cell::new(column, row)).unwrap());
        let board = Board::new(&position);
        Evaluator::new(Network::shipped(), &board).value(&board)
    }

    #[test]
    fn cells_far_from_the_stones_count_for_nothing() {
        for k in 3..=6 {
            assert_eq!(value(15, k, &[(1, 2), (2, 2)]), value(26, k, &[(1, 2), (2, 2)]), "{k}");
        }
    }

    #[test]
    fn a_position_is_worth_as_much_as_its_mirror_images() {
        let cells = [(7, 7), (8, 8), (9, 7), (8, 7), (8, 6), (6, 8), (9, 5)];
        for turned in [cells.map(|(x, y)| (14 - x, y)), cells.map(|(x, y)| (y, x))] {
            assert_eq!(value(15, 5, &turned), value(15, 5, &cells));
        }
    }

    #[test]
    fn the_widest_instructions_give_the_same_numbers_as_the_plainest() {
        let opinion = |level| {
            let mut board = Board::new(&Position::new(Rules::GOMOKU));
            let mut evaluator = Evaluator { level, ..Evaluator::new(Network::shipped(), &board) };
            for cell in ["h8", "i9", "j8", "i8", "i7", "a1", "o15"] {
                board.play(cell.parse::<Cell>().unwrap().into());
            }
            let mut rated = Vec::new();
            evaluator.rate(&board, board.empty(), &mut rated);
            (evaluator.value(&board), rated)
        };
        assert_eq!(opinion(Level::new()), opinion(Level::baseline()));
    }
}
