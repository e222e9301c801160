//! Keeps the plane in step with a board, and works out the layers above it.
//!
//! `dispatch!` picks the processor's vector instructions at run time. All sums are of whole numbers, so every processor
//! gives the same ones.

use std::sync::Arc;

use fearless_simd::{Level, dispatch, prelude::*};

use super::plane::{Plane, Traits, slot, views, wide, widen};
use super::{
    BIT, GROUPS, Group, HIDDEN, LANES, Network, ONE, PEAK_WEIGHT, POOLED, RATED, UNIT, WEIGHT_UNIT,
    for_side,
};
use crate::line::Side;
use crate::line::ai::board::{Board, Spot, Spots};

/// From a move's weighted traits to its rating, in 65,536ths.
const RATING_SCALE: i64 =
    ((BIT << 16) as f32 * std::f32::consts::LOG2_E) as i64 / (UNIT as i64 * ONE as i64);

/// The hidden layer's output for one position.
type Hidden = [i16; HIDDEN];

/// Follows the board lazily: moves after which nothing is evaluated, as in a search by fours, cost nothing here.
#[derive(Clone, Debug)]
pub struct Evaluator {
    level: Level,
    network: Arc<Network>,
    around_threshold: Group<u8>,
    plane: Plane,
    /// The positions on the way from the root that the plane has shown. It shows the last.
    steps: Vec<Step>,
    /// What the steps have replaced, by slot.
    replaced: Vec<(usize, Traits)>,
    /// For the position last judged, with its key: the value and the policy both start from it.
    hidden: Option<(u64, Hidden)>,
}

#[derive(Clone, Copy, Debug)]
struct Step {
    ply: usize,
    /// The sum of all cells' traits.
    pool: [Group<i16>; GROUPS],
    first_replaced: usize,
}

impl Evaluator {
    /// For a board on which no move has been played yet.
    pub fn new(network: Arc<Network>, board: &Board) -> Self {
        let around_threshold = network.around_threshold.map(|threshold| threshold as u8);
        let (plane, steps, replaced) = (Plane::empty(), Vec::new(), Vec::new());
        let mut evaluator = Self {
            level: Level::new(),
            network,
            around_threshold,
            plane,
            steps,
            replaced,
            hidden: None,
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

    /// The log-odds that the side to move wins.
    pub fn value(&mut self, board: &Board) -> f32 {
        dispatch!(self.level, simd => self.judge(simd, board))
    }

    /// Appends each of `spots` with its rating as the next move: the binary logarithm of its odds, in 256ths.
    pub fn rate(&mut self, board: &Board, spots: &Spots, rated: &mut Vec<(i16, Spot)>) {
        dispatch!(self.level, simd => self.rate_each(simd, board, spots, rated));
    }

    #[inline(always)]
    fn judge<S: Simd>(&mut self, simd: S, board: &Board) -> f32 {
        let (hidden, heads) = (self.hidden(simd, board), &self.network.heads);
        let judges = wide(simd, &heads.judges.activate(simd, &hidden));
        let sum = judges.pairwise_dot_product(wide(simd, &heads.value)).reduce_sum();
        sum as f32 / (f32::from(UNIT) * f32::from(WEIGHT_UNIT))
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
        let mut weights = [wide(simd, &[0; LANES]); RATED];
        for (weights, outputs) in weights.iter_mut().zip(outputs.as_chunks().0) {
            *weights = wide(simd, &for_side(board.turn(), outputs));
        }
        let threshold = self.around_threshold.simd_into(simd);
        for spot in spots.iter() {
            let cell = self.plane.window(simd, spot);
            let along = cell.along(views(&self.network, board, spot));
            let mut sums = along.pairwise_dot_product(weights[GROUPS + 1]);
            sums += cell.around(threshold).pairwise_dot_product(weights[GROUPS]);
            for (group, &weights) in weights[..GROUPS].iter().enumerate() {
                sums += widen(cell.own(group)).pairwise_dot_product(weights);
            }
            let sum = sums.reduce_sum();
            rated.push((
                ((i64::from(sum) * RATING_SCALE) >> 16).clamp(-16_000, 16_000) as i16,
                spot,
            ));
        }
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
        let hidden =
            self.network.heads.hidden.activate(simd, self.inputs(simd, board).as_flattened());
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
        let (mut pool, first_replaced) = (self.pool(), self.replaced.len());
        for spot in stale.iter() {
            let new = match board.empty().contains(spot) {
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
        self.steps.push(Step { ply: board.ply(), pool, first_replaced });
    }

    fn pool(&self) -> [Group<i16>; GROUPS] {
        self.steps.last().map_or([[0; LANES]; GROUPS], |step| step.pool)
    }

    /// Those of the hidden layer.
    #[inline(always)]
    fn inputs<S: Simd>(&self, simd: S, board: &Board) -> [Group<i16>; POOLED] {
        let threshold = self.around_threshold.simd_into(simd);
        let [mut sum, mut peak] = [wide(simd, &[0; LANES]); 2];
        for spot in board.neighbourhood().iter() {
            let around = self.plane.window(simd, spot).around(threshold);
            (sum, peak) = (sum.saturating_add(around), peak.max(around));
        }
        let (pool, around) = (self.pool(), [sum.into(), (peak * PEAK_WEIGHT).into()]);
        let mut inputs = [[0; LANES]; POOLED];
        for (inputs, sums) in inputs.iter_mut().zip(pool.iter().chain(&around)) {
            *inputs = for_side(board.turn(), sums);
        }
        inputs
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::line::{Position, Rules};

    #[test]
    fn the_widest_instructions_give_the_same_numbers_as_the_plainest() {
        let opinion = |level| {
            let mut board = Board::new(&Position::new(Rules::GOMOKU));
            let mut evaluator = Evaluator { level, ..Evaluator::new(Network::shipped(), &board) };
            for cell in ["h8", "i9", "j8", "i8", "i7", "a1", "o15"] {
                board.play(cell.parse::<crate::Cell>().unwrap().into());
            }
            let mut rated = Vec::new();
            evaluator.rate(&board, board.empty(), &mut rated);
            (evaluator.value(&board), rated)
        };
        assert_eq!(opinion(Level::new()), opinion(Level::baseline()));
    }
}
