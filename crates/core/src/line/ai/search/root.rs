//! The root of the search: deeper and deeper passes over its moves.

use std::sync::Arc;

use super::moves::Candidate;
use super::params::{Depth, PLY, Params};
use super::score::{INFINITE, Score, is_decided, is_loss, win_at};
use super::table::DEEPEST;
use super::{Searcher, Window};
use crate::Cell;
use crate::line::ai::board::{Board, Outlook, Spot, Spots, Threat};
use crate::line::ai::network::Network;

/// Once a win or a loss is found, so many more passes look for a quicker or a slower one.
const PASSES_AFTER_DECISION: u32 = 3;
const MOST_PASSES: u32 = (DEEPEST / PLY) as u32;

/// What to search, and how. All threads have the same.
pub struct Task {
    pub board: Board,
    /// Allowed moves, at least one.
    pub moves: Spots,
    /// How many of the best get a true score. The others are only shown to be no better.
    pub lines: usize,
    pub depth: Option<u32>,
    /// Whether to end as soon as only one move does not lose, though its score could still change.
    pub hurry: bool,
    pub network: Arc<Network>,
    pub params: Params,
    pub seed: u64,
}

#[derive(Clone, Copy, Debug)]
pub struct RootMove {
    pub spot: Spot,
    /// None until it has been among the best, or has been found to lose.
    pub score: Option<Score>,
    /// How deep it was searched when it was last among the best.
    pub depth: Depth,
    reduction: Depth,
}

impl RootMove {
    fn loses(&self) -> bool {
        self.score.is_some_and(is_loss)
    }
}

impl Searcher<'_> {
    /// The moves, best first, and the depth of the last complete pass. `on_pass` is told the same after each pass.
    pub fn deepen(
        &mut self,
        task: &Task,
        mut on_pass: impl FnMut(&mut Self, &[RootMove], u32),
    ) -> (Vec<RootMove>, u32) {
        let mut moves = self.root_moves(&task.moves);
        let lines = task.lines.clamp(1, moves.len());
        let (mut reached, mut decided_passes) = (0, 0);
        for depth in 1..=task.depth.unwrap_or(MOST_PASSES).min(MOST_PASSES) {
            if self.pass(&mut moves, lines, (depth as Depth - 1) * PLY).is_none() {
                // A move that has just been found to lose must give way to one that was not searched again.
                if !moves.iter().all(RootMove::loses) {
                    moves.sort_by_key(RootMove::loses);
                }
                break;
            }
            reached = depth;
            on_pass(self, &moves, depth);
            let decided = moves[..lines].iter().all(|each| each.score.is_some_and(is_decided));
            decided_passes = if decided { decided_passes + 1 } else { 0 };
            let forced = !decided && moves[1..].iter().all(RootMove::loses);
            if decided_passes > PASSES_AFTER_DECISION || (task.hurry && forced) {
                break;
            }
        }
        (moves, reached)
    }

    /// In the network's order, but for a five or a block, which must come first even if there is no time to search.
    fn root_moves(&mut self, spots: &Spots) -> Vec<RootMove> {
        let known = self.table.get(self.board.key(), 0).and_then(|entry| entry.best);
        let mut moves = self.open_moves(Some(spots), known, None);
        let share = self.params.root_reduction;
        let mut list = Vec::new();
        while let Some(Candidate { spot, reduction }) = self.next_move(&mut moves) {
            list.push(RootMove { spot, score: None, depth: 0, reduction: reduction * share / 100 });
        }
        self.close_moves(moves);

        let me = self.board.turn();
        let (outlook, defences) = (self.board.outlook(), self.board.defences());
        list.sort_by_key(|&RootMove { spot, .. }| {
            let no_five = [me, !me].map(|side| self.board.threat(spot, side) != Threat::Five);
            let wins = matches!(outlook, Outlook::Wins(win, _) if win == spot);
            (no_five, !wins, defences.is_some_and(|defences| !defences.contains(spot)))
        });
        list
    }

    /// Brings the best `lines` moves to the front, in order. None if the budget ends first.
    fn pass(&mut self, moves: &mut [RootMove], lines: usize, depth: Depth) -> Option<()> {
        let mut put_off = Vec::new();
        for index in 0..moves.len() {
            if index >= lines && self.is_claimed(moves[index].spot, depth) {
                put_off.push(moves[index].spot);
            } else {
                self.rank(moves, index, lines, depth)?;
            }
        }
        for spot in put_off {
            let index = moves.iter().position(|each| each.spot == spot)?;
            self.rank(moves, index, lines, depth)?;
        }
        Some(())
    }

    /// Searches one move, and brings it forward if it is among the best. None if the budget ends first.
    fn rank(
        &mut self,
        moves: &mut [RootMove],
        index: usize,
        lines: usize,
        depth: Depth,
    ) -> Option<()> {
        let this = moves[index];
        let floor = if index < lines { None } else { moves[lines - 1].score };
        if this.loses() && floor.is_some_and(|floor| !is_loss(floor)) {
            return Some(());
        }
        let score = self.root_score(this, floor, depth);
        if self.counter.is_spent() {
            return None;
        }
        if floor.is_none_or(|floor| score > floor) {
            (moves[index].score, moves[index].depth) = (Some(score), depth);
            let ranked = &moves[..index.min(lines)];
            let place = ranked.partition_point(|other| other.score >= Some(score));
            moves[place..=index].rotate_right(1);
        } else if is_loss(score) {
            moves[index].score = Some(score);
        }
        Some(())
    }

    /// The move's true score if it is above `floor`.
    fn root_score(&mut self, this: RootMove, floor: Option<Score>, depth: Depth) -> Score {
        if self.board.threat(this.spot, self.board.turn()) == Threat::Five {
            return win_at(1);
        }
        let Some(alpha) = floor else { return self.aspire(this, depth) };
        // A move that has been among the best is a serious rival.
        let reduction = if this.score.is_some() { this.reduction / 2 } else { this.reduction };
        self.challenge(this.spot, reduction, Window { alpha, beta: INFINITE }, depth)
    }

    /// Searches in a narrow window around the last score, and widens it until the score falls inside.
    fn aspire(&mut self, this: RootMove, depth: Depth) -> Score {
        let (mut expected, mut width) = match this.score {
            Some(score) if !is_decided(score) => (score, self.params.aspiration),
            _ => (0, INFINITE),
        };
        loop {
            let (alpha, beta) =
                ((expected - width).max(-INFINITE), (expected + width).min(INFINITE));
            let score = self.search_move(this.spot, Window { alpha, beta }, depth);
            if (alpha < score && score < beta) || self.counter.is_spent() {
                return score;
            }
            (expected, width) = if is_decided(score) { (0, INFINITE) } else { (score, 2 * width) };
        }
    }

    /// The moves that the search expects from `first` on, as far as the table and the threats tell.
    pub fn principal_variation(&mut self, first: Spot) -> Vec<Cell> {
        let mut line = Vec::new();
        let mut next = Some(first);
        while let Some(spot) = next {
            let wins = self.board.threat(spot, self.board.turn()) == Threat::Five;
            line.push(spot.into());
            self.board.play(spot);
            next = if wins { None } else { self.expected_move() };
        }
        for _ in &line {
            self.board.undo();
        }
        line
    }

    fn expected_move(&mut self) -> Option<Spot> {
        let me = self.board.turn();
        let spot = match self.board.outlook() {
            Outlook::Wins(spot, _) | Outlook::MustBlock(spot) => spot,
            Outlook::Loses => self.board.threats(!me, Threat::Five).first()?,
            Outlook::Open | Outlook::Full => self.table.get(self.board.key(), 0)?.best?,
        };
        (self.board.empty().contains(spot) && self.board.allows(spot, me)).then_some(spot)
    }
}
