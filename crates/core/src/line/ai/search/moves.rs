//! The order in which a position's moves are tried, and what each costs.

use std::collections::VecDeque;

use super::params::{Depth, PLY, Params};
use super::{Searcher, Spot};
use crate::line::ai::board::Spots;
use crate::line::ai::network::BIT;

/// A move's history changes by the share of this that it was searched to.
const HISTORY_DEPTH: Depth = 24 * PLY;

/// One position's moves. They lie at the end of the searcher's list, those already handed out first.
pub struct Moves {
    start: usize,
    next: usize,
    /// None until the moves are rated. Until then the list holds only the favourite, which is often enough.
    top_rating: Option<i32>,
    put_off: VecDeque<Candidate>,
    /// What the likeliest move costs.
    pub cost: Depth,
    has_favourite: bool,
}

/// A move, and how much shallower than the likeliest one it is searched until it proves itself.
#[derive(Clone, Copy, Debug)]
pub struct Candidate {
    pub spot: Spot,
    pub reduction: Depth,
}

impl Searcher<'_> {
    /// The moves on `spots`, or else all that are worth trying, with the `favourite` first. `cost` is what the
    /// likeliest cost last time. Must be paired with [`Searcher::close_moves`].
    pub(super) fn open_moves(
        &mut self,
        spots: Option<&Spots>,
        favourite: Option<Spot>,
        cost: Option<Depth>,
    ) -> Moves {
        let is_there = |&spot: &Spot| spots.unwrap_or(self.board.empty()).contains(spot);
        let (start, favourite) = (self.rated.len(), favourite.filter(is_there));
        self.rated.extend(favourite.map(|spot| (0, spot)));
        let (put_off, has_favourite) = (VecDeque::new(), favourite.is_some());
        let mut moves =
            Moves { start, next: start, top_rating: None, put_off, cost: 0, has_favourite };
        match cost {
            Some(cost) if has_favourite && spots.is_none() => moves.cost = cost,
            _ => _ = self.rate_moves(&mut moves, spots),
        }
        moves
    }

    /// Adds the moves other than the favourite to the list, and gives the highest rating of all.
    fn rate_moves(&mut self, moves: &mut Moves, spots: Option<&Spots>) -> i32 {
        let worthy = || self.board.defences().unwrap_or_else(|| self.board.neighbourhood());
        let (spots, start) = (spots.copied().unwrap_or_else(worthy), self.rated.len());
        self.evaluator.rate(&self.board, &spots, &mut self.rated);
        let reply = self.reply().and_then(|reply| *reply);
        let (favourite, rated) = self.rated[moves.start..].split_at_mut(start - moves.start);
        let history = &self.history[self.board.turn() as usize];
        let killer = self.killers[self.board.ply()];
        for (rating, spot) in rated.iter_mut() {
            let bonus = |of, bonus: i32| i16::from(of == Some(*spot)) * bonus as i16;
            *rating += history[spot.index()]
                + bonus(killer, self.params.killer_bonus)
                + bonus(reply, self.params.reply_bonus);
        }
        let top_rating = rated.iter().map(|&(rating, _)| rating).max().unwrap_or(0).into();
        let odds = rated.iter().map(|&(rating, _)| power_of_two(i32::from(rating) - top_rating));
        moves.cost = self.params.move_cost + policy_cost(&self.params, logarithm(odds.sum()));
        moves.top_rating = Some(top_rating);
        if let [(_, favourite)] = *favourite
            && let Some(again) = rated.iter().position(|&(_, spot)| spot == favourite)
        {
            self.rated.swap_remove(start + again);
        }
        top_rating
    }

    /// The likeliest move that has not been handed out. Few are ever asked for, so the list is not sorted.
    pub(super) fn next_move(&mut self, moves: &mut Moves) -> Option<Candidate> {
        if moves.has_favourite && moves.next == moves.start {
            moves.next += 1;
            return Some(Candidate { spot: self.rated[moves.start].1, reduction: 0 });
        }
        let top_rating = moves.top_rating.unwrap_or_else(|| self.rate_moves(moves, None));
        let rest = &mut self.rated[moves.next..];
        let top = rest.iter().map(|&(rating, _)| rating).max()?;
        rest.swap(0, rest.iter().position(|&(rating, _)| rating == top)?);
        moves.next += 1;
        let reduction = policy_cost(&self.params, top_rating - i32::from(top));
        Some(Candidate { spot: rest[0].1, reduction })
    }

    /// The next allowed move that is reduced by no more than `most`. Those that other threads are searching come
    /// last, by when the table may have their scores.
    pub(super) fn next_to_try(
        &mut self,
        moves: &mut Moves,
        most: Depth,
        depth: Depth,
    ) -> Option<Candidate> {
        while let Some(candidate) = self.next_move(moves).filter(|next| next.reduction <= most) {
            if !self.board.allows(candidate.spot, self.board.turn()) {
                continue;
            }
            // The first move is everyone's: the others need its score, and may not be needed at all.
            let first = moves.next == moves.start + 1;
            if first || !self.is_claimed(candidate.spot, depth) {
                return Some(candidate);
            }
            moves.put_off.push_back(candidate);
        }
        moves.put_off.pop_front()
    }

    /// This move has refuted the position, and the others that were handed out have not.
    pub(super) fn reward(&mut self, refutation: Spot, moves: &Moves, depth: Depth) {
        if let Some(reply) = self.reply() {
            *reply = Some(refutation);
        }
        let tried = &self.rated[moves.start..moves.next];
        self.killers[self.board.ply()] = Some(refutation);
        // Where the first move refutes, the ratings were right as they were.
        if tried.len() == 1 {
            return;
        }
        let history = &mut self.history[self.board.turn() as usize];
        let weight = self.params.history_weight;
        for &(_, spot) in tried {
            let goal = if spot == refutation { weight } else { -weight };
            let bonus = &mut history[spot.index()];
            *bonus +=
                ((goal - i32::from(*bonus)) * depth.min(HISTORY_DEPTH / 2) / HISTORY_DEPTH) as i16;
        }
    }

    /// What last refuted the move that has just been played. None at the root.
    fn reply(&mut self) -> Option<&mut Option<Spot>> {
        let last = self.last_move()?;
        Some(&mut self.replies[self.board.turn() as usize][last.index()])
    }

    pub(super) fn close_moves(&mut self, moves: Moves) {
        self.rated.truncate(moves.start);
    }
}

/// The depth that a move costs for being so many 256ths of a bit less likely.
fn policy_cost(params: &Params, rating_gap: i32) -> Depth {
    (rating_gap * params.policy_cost + BIT / 2) / BIT
}

/// Roughly 2 to the power of a rating that is not above 0, in 65,536ths. A float's bits are nearly its logarithm.
fn power_of_two(rating: i32) -> i32 {
    f32::from_bits(((rating.max(-20 * BIT) + (127 + 16) * BIT) << 15) as u32) as i32
}

/// The inverse of [`power_of_two`].
fn logarithm(odds: i32) -> i32 {
    (((odds as f32).to_bits() >> 15) as i32 - (127 + 16) * BIT).max(0)
}
