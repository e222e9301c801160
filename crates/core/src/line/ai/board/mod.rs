//! The engine's board. For every empty cell it knows what a stone of either side would make there, and a move
//! updates only the cells that can see it.
//!
//! Each side has a `perspective`. From a cell it has a `view` along each of the four lines, a table gives the view's
//! `pattern`, and the four patterns add up to the cell's `threat`. `tactics` and `bans` are read off those: a
//! forced block, any straight four, most winning forks, and the only defences to an open three.

mod bans;
mod pattern;
mod perspective;
mod prospect;
mod spot;
mod tactics;
#[cfg(test)]
mod tests;
mod threat;
mod view;

pub use pattern::{BLANK, FEATURES, Feature, Pattern};
pub use perspective::Change;
pub use prospect::Prospect;
pub use spot::{SPOTS, Spot, Spots};
pub use tactics::Outlook;
pub use threat::Threat;

use crate::line::{Position, Rules, Side};
use crate::random::scramble;
use pattern::{Look, Patterns};
use perspective::{Perspective, Site};
use view::View;

/// Nodes on this board between two looks at the clock: a fraction of a millisecond.
pub const NODE_BATCH: u64 = 128;

/// A stone, and where the changes that it made begin in each side's list.
#[derive(Clone, Copy, Debug)]
struct Placed {
    spot: Spot,
    side: Side,
    first_change: [usize; 2],
}

#[derive(Clone, Debug)]
pub struct Board {
    rules: Rules,
    turn: Side,
    key: u64,
    stones: Spots,
    empty: Spots,
    sides: [Perspective; 2],
    placed: Vec<Placed>,
}

impl Board {
    pub fn new(position: &Position) -> Self {
        let rules = position.rules();
        let (mut key, mut own) = (rules_key(rules), [Spots::default(); 2]);
        for (cell, side) in position.to_setup().stones {
            key ^= stone_key(cell.into(), side);
            own[side as usize].insert(cell.into());
        }
        let (stones, empty) = (own[0] | own[1], position.empty_cells().map(Spot::from).collect());
        let see = |side| Perspective::new(Patterns::of(rules, side), &own[side as usize], &empty);
        let sides = [see(Side::X), see(Side::O)];
        Self { rules, turn: position.turn(), key, stones, empty, sides, placed: Vec::new() }
    }

    pub fn turn(&self) -> Side {
        self.turn
    }

    /// How many moves have been played since [`Board::new`].
    pub fn ply(&self) -> usize {
        self.placed.len()
    }

    /// A hash of the rules, the stones and the turn.
    pub fn key(&self) -> u64 {
        if self.turn == Side::X { self.key } else { !self.key }
    }

    /// The key that a move on `spot` would lead to.
    pub fn key_after(&self, spot: Spot) -> u64 {
        !self.key() ^ stone_key(spot, self.turn)
    }

    pub fn empty(&self) -> &Spots {
        &self.empty
    }

    /// The empty cells on which a stone of `side` would make exactly this threat.
    pub fn threats(&self, side: Side, threat: Threat) -> &Spots {
        &self.sides[side as usize].threats.spots[threat as usize]
    }

    /// What a stone of `side` would make on an empty cell.
    pub fn threat(&self, spot: Spot, side: Side) -> Threat {
        self.sides[side as usize].threats.at(spot)
    }

    /// What it would make on each line.
    pub fn patterns(&self, spot: Spot, side: Side) -> [Pattern; 4] {
        self.site(spot, side).looks.map(Look::pattern)
    }

    /// The same as one number, which is higher for stronger patterns and 0 for none.
    pub fn weight(&self, spot: Spot, side: Side) -> u16 {
        self.sides[side as usize].threats.weights[spot.index()]
    }

    /// The network's inputs for an empty cell, one for each line.
    #[inline(always)]
    pub fn features(&self, spot: Spot, side: Side) -> [Feature; 4] {
        self.site(spot, side).looks.map(Look::feature)
    }

    /// Whether either side would make an open three or better on an empty cell, or two smaller things at once.
    #[inline(always)]
    pub fn is_lively(&self, spot: Spot) -> bool {
        // Where three or four in a row win, even a line without a stone has a weight.
        let sees_a_stone = |side| self.features(spot, side) != [Feature::default(); 4];
        self.weight(spot, Side::X).max(self.weight(spot, Side::O)) > Pattern::OpenTwo.weight()
            && (self.rules.shape().k() > 4 || sees_a_stone(Side::X) || sees_a_stone(Side::O))
    }

    /// The move that was played at `ply`.
    pub fn move_at(&self, ply: usize) -> Spot {
        self.placed[ply].spot
    }

    /// How the move at `ply` changed what `side` sees.
    pub fn changes(&self, ply: usize, side: Side) -> &[Change] {
        let changes = &self.sides[side as usize].changes;
        let start = |placed: &Placed| placed.first_change[side as usize];
        &changes[start(&self.placed[ply])..self.placed.get(ply + 1).map_or(changes.len(), start)]
    }

    /// Plays on an empty cell.
    pub fn play(&mut self, spot: Spot) {
        self.place(spot, self.turn);
        self.turn = !self.turn;
    }

    pub fn undo(&mut self) {
        self.lift();
        self.turn = !self.turn;
    }

    fn place(&mut self, spot: Spot, side: Side) {
        let first_change = self.sides.each_ref().map(|seen| seen.changes.len());
        self.placed.push(Placed { spot, side, first_change });
        self.key ^= stone_key(spot, side);
        self.stones.insert(spot);
        self.empty.remove(spot);
        self.sides[side as usize].see_stone(spot, View::with_stone);
        self.sides[!side as usize].see_stone(spot, View::blocked);
    }

    fn lift(&mut self) {
        let Some(Placed { spot, side, first_change }) = self.placed.pop() else { return };
        self.key ^= stone_key(spot, side);
        self.stones.remove(spot);
        self.empty.insert(spot);
        for (seen, first_change) in self.sides.iter_mut().zip(first_change) {
            seen.forget_stone(spot, first_change);
        }
    }

    fn site(&self, spot: Spot, side: Side) -> &Site {
        &self.sides[side as usize].sites[spot.index()]
    }
}

fn stone_key(spot: Spot, side: Side) -> u64 {
    scramble(1 + 2 * spot.index() as u64 + side as u64)
}

fn rules_key(rules: Rules) -> u64 {
    let shape = rules.shape();
    let parts = [0, 0, shape.width(), shape.height(), shape.k(), rules.rule() as u8, 0, 0];
    scramble(u64::from_le_bytes(parts))
}
