//! The computer's part under an opening rule. While the opponent may still swap, it keeps the game as even as it can;
//! after that it plays for its own colour.

use std::iter::repeat_with;

use itertools::Itertools;

use super::fifths::{best_moves, lean, likely_moves, outlook, ranked};
use super::{NODES, least, most_even, with_stones};
use crate::line::ai::Strength;
use crate::line::opening::{Choice, Opening, Stage, Task};
use crate::line::{Fingerprint, Position, Side};
use crate::{Budget, Cell, Game, Random};

/// Enough for every try to be looked at.
const FEWEST_NODES: u64 = 6_000;
/// A look at several fifth moves takes so many times as much.
const FOR_FIFTHS: u64 = 4;
/// How many tries are searched in each round: of stones that may go anywhere, and of those in the middle.
const FREE_ROUNDS: [usize; 3] = [60, 12, 3];
const CENTRAL_ROUNDS: [usize; 2] = [16, 4];
/// Of stones that have to be even by themselves, since the number of fifth moves is fixed.
const DECISIVE_ROUNDS: [usize; 3] = [40, 6, 2];
/// How far from the first stone of a stage the others may lie.
const REACH: u8 = 4;
/// With chances this close to even, in thousandths, neither colour is worth taking.
const MARGIN: u32 = 30;

impl Strength {
    /// The stones that complete the stage of `opening`, or with no stage its move.
    pub fn place(
        self,
        position: &Position,
        opening: Option<Opening>,
        budget: &Budget,
        random: &mut Random,
    ) -> Vec<Cell> {
        let stones = position.moves().len();
        let Some((opening, stage)) = opening.and_then(|it| Some((it, it.stage(stones)?))) else {
            return Vec::from_iter(self.choose(position, budget, random));
        };
        let (whole, budget) = (budget, &self.for_opening(opening, 1, budget));
        let after = if stage.task == Task::Keep {
            let offers = opening.offers();
            let worst = ranked(position, offers.to_vec(), offers.len(), budget).pop();
            return Vec::from_iter(worst.map(|(cell, _)| cell));
        } else if opening.rule().squares.is_empty() {
            let attempt = || with_stones(position, anywhere(position, random), stage.stones);
            most_even(repeat_with(attempt).take(FREE_ROUNDS[0]).collect(), &FREE_ROUNDS, budget)
        } else {
            let may_swap = opening.stages_from(stones).iter().any(|stage| stage.may_swap());
            let (rounds, budget) = match opening.declared() {
                Some(_) if may_swap => (&DECISIVE_ROUNDS[..], &self.for_opening(opening, 3, whole)),
                _ => (&CENTRAL_ROUNDS[..], budget),
            };
            let tries = central_tries(opening, stage, position, rounds[0], random);
            least(tries, rounds, budget, |after, budget| {
                let (_, chance) = outlook(opening, after, budget);
                // The only stone that is placed after the last swap is White's.
                if may_swap { lean(chance) } else { (chance * 1000.0) as u32 }
            })
        };
        after.map_or_else(Vec::new, |after| after.moves()[stones..].to_vec())
    }

    /// The choice that it makes in `opening`; none if none is due.
    pub fn pick(
        self,
        position: &Position,
        opening: Opening,
        budget: &Budget,
        random: &mut Random,
    ) -> Option<Choice> {
        let stage = opening.stage(position.moves().len())?;
        let budget = &self.for_opening(opening, 1, budget);
        match stage.task {
            Task::Place | Task::Keep => None,
            Task::Declare => Some(Choice::Declare(outlook(opening, position, budget).0)),
            Task::Offer => {
                let best = best_moves(position, opening.declared().unwrap_or(1).into(), budget);
                // Their order would tell White which to keep.
                let cells = Vec::from_iter(best.into_iter().map(|(cell, _)| cell).sorted());
                cells.try_into().ok().map(Choice::Offer)
            }
            Task::Choose(open) => {
                let (count, chance) = outlook(opening, position, budget);
                let has_most = count == *opening.rule().fifths.end();
                Some(colour(open, stage.actor, chance, has_most, random))
            }
        }
    }

    /// Each rung looks half as far as the one above. With more `care` it looks as a higher one does.
    fn for_opening(self, opening: Opening, care: u64, budget: &Budget) -> Budget {
        let own = (NODES >> (Self::STRONGEST.number() - self.number())).max(FEWEST_NODES);
        let own = (care * own).min(NODES);
        let own = if *opening.rule().fifths.end() > 1 { FOR_FIFTHS * own } else { own };
        let nodes = Some(budget.nodes.map_or(own, |nodes| nodes.min(own)));
        Budget { nodes, threads: 1, ..budget.clone() }
    }
}

/// One of the `open` choices. `chance` is Black's, which `has_most` if it is for as many fifth moves as can be asked.
fn colour(open: &[Choice], own: Side, chance: f32, has_most: bool, random: &mut Random) -> Choice {
    let better = if chance >= 0.5 { Side::X } else { Side::O };
    let (is_even, may_offer) = (lean(chance) < MARGIN, open.contains(&Choice::Ten));
    match better {
        _ if is_even && open.contains(&Choice::TwoMore) => Choice::TwoMore,
        Side::X if open.contains(&Choice::Black) => Choice::Black,
        Side::O if open.contains(&Choice::White) => Choice::White,
        Side::X if may_offer && has_most => Choice::Ten,
        _ if is_even => [Choice::Swap, Choice::Stay][random.below(2)],
        // A single fifth stone has to be an even one, so it is better left to the opponent.
        _ if better == own && !may_offer => Choice::Stay,
        _ => Choice::Swap,
    }
}

/// Different ways to complete the stage: the first three stones by chance, and a later one among the likely moves.
fn central_tries(
    opening: Opening,
    stage: Stage,
    position: &Position,
    most: usize,
    random: &mut Random,
) -> Vec<Position> {
    if stage.stones > 3 {
        let open = likely_moves(position).filter(|&it| opening.check_stone(position, it).is_ok());
        return open.filter_map(|cell| position.with_move(cell).ok()).take(most).collect();
    }
    let attempt = || {
        let mut after = position.clone();
        while after.moves().len() < stage.stones {
            after.play(random.pick(&opening.points(&after))?).ok()?;
        }
        Some(after)
    };
    repeat_with(attempt).take(most).flatten().unique_by(|it| Fingerprint::of(it).key()).collect()
}

/// The empty cells in a random order, those near the first stone first. That one may be anywhere, since an edge is
/// what holds Black back.
fn anywhere(position: &Position, random: &mut Random) -> Vec<Cell> {
    let mut cells: Vec<_> = position.empty_cells().collect();
    random.shuffle(&mut cells);
    if let Some(&first) = position.moves().first().or(cells.first()) {
        cells.sort_by_key(|cell| cell.distance(first) > REACH);
    }
    cells
}
