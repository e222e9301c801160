//! The engine's board. For every empty cell it knows what a stone of either side would make there, and a move
//! updates only the cells that can see it.

mod bans;
mod pattern;
mod spot;
mod tactics;
#[cfg(test)]
mod tests;
mod threat;
mod view;

pub use pattern::{BLANK, FEATURES};
pub use spot::{SPOTS, Spot, Spots};
pub use tactics::Outlook;
pub use threat::Threat;

use crate::Cell;
use crate::line::stones::{DIRECTIONS, Stones};
use crate::line::{Position, Rules, Side};
use pattern::{Look, Patterns};
use threat::Threats;
use view::{Ray, View, bits};

/// What one side sees from one cell. It is left as it is while the cell is taken, and so is right again afterwards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(32))]
struct Site {
    views: [View; 4],
    looks: [Look; 4],
}

/// A move changed one view of the cell at `spot`.
#[derive(Clone, Copy, Debug)]
pub struct Change {
    pub spot: Spot,
    line: u16,
    view_before: View,
    pub before: Look,
    pub after: Look,
}

/// A stone, and where the changes that it made begin in each side's list.
#[derive(Clone, Copy, Debug)]
struct Placed {
    spot: Spot,
    side: Side,
    first_change: [usize; 2],
}

/// The board as one side sees it.
#[derive(Clone, Debug)]
struct Perspective {
    patterns: &'static Patterns,
    sites: Box<[Site; SPOTS]>,
    threats: Threats,
    changes: Vec<Change>,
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
        let (rules, grid) = (position.rules(), position.stones());
        let spots = |taken| {
            let cells = grid.iter().filter(move |(_, stone)| stone.is_some() == taken);
            cells.map(|(cell, _)| Spot::from(cell)).collect()
        };
        let stone_keys =
            grid.iter().filter_map(|(cell, &side)| Some(stone_key(cell.into(), side?)));
        Self {
            rules,
            turn: position.turn(),
            key: stone_keys.fold(rules_key(rules), |key, stone| key ^ stone),
            stones: spots(true),
            empty: spots(false),
            sides: Side::BOTH.map(|side| Perspective::new(grid, side, Patterns::of(rules, side))),
            placed: Vec::new(),
        }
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

    pub fn empty(&self) -> &Spots {
        &self.empty
    }

    /// The empty cells on which a stone of `side` would make exactly this threat.
    pub fn threats(&self, side: Side, threat: Threat) -> &Spots {
        self.sides[side as usize].threats.spots(threat)
    }

    /// What a stone of `side` would make on an empty cell.
    pub fn threat(&self, spot: Spot, side: Side) -> Threat {
        self.sides[side as usize].threats.at(spot)
    }

    /// The network's inputs for an empty cell, one for each line.
    pub fn features(&self, spot: Spot, side: Side) -> [usize; 4] {
        self.site(spot, side).looks.map(Look::feature)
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

impl Perspective {
    fn new(grid: &Stones, side: Side, patterns: &'static Patterns) -> Self {
        let sites = Box::new([Site::default(); SPOTS]);
        let mut seen = Self { patterns, sites, threats: Threats::default(), changes: Vec::new() };
        let ray = |from: Cell, step| {
            let cells = std::iter::successors(grid.step(from, step), |&cell| grid.step(cell, step));
            let stones = cells.take(patterns.sight() as usize).map(|cell| grid[cell]);
            Ray::new(stones.take_while(|&stone| stone != Some(!side)).map(|stone| stone.is_some()))
        };
        for cell in grid.cells().filter(|&cell| grid[cell].is_none()) {
            let views =
                DIRECTIONS.map(|(x, y)| View::new([ray(cell, (x, y)), ray(cell, (-x, -y))]));
            let (spot, looks) = (Spot::from(cell), views.map(|view| patterns.look(view)));
            seen.sites[spot.index()] = Site { views, looks };
            seen.threats.reweigh(spot, 0, looks.iter().map(|look| look.weight()).sum());
        }
        seen
    }

    /// Seeing is mutual: the cells that see the new stone are the empty ones in the views from its own cell.
    #[inline(always)]
    fn see_stone(&mut self, stone: Spot, alter: impl Fn(View, usize, u32) -> View + Copy) {
        self.threats.take(stone);
        self.show_stone::<0>(stone, alter);
        self.show_stone::<1>(stone, alter);
    }

    /// To the cells that lie one way from it, on all four lines.
    #[inline(always)]
    fn show_stone<const WAY: usize>(
        &mut self,
        stone: Spot,
        alter: impl Fn(View, usize, u32) -> View,
    ) {
        let (sites, patterns) = (&mut *self.sites, self.patterns);
        let views = &sites[stone.index()].views;
        let gaps = (0..4).map(|line| u64::from(views[line].ray(WAY).gaps()) << (16 * line));
        for bit in bits(gaps.sum()) {
            let (line, at) = (bit as usize / 16 % 4, bit % 16);
            let spot = stone.along(line, WAY, at);
            let site = &mut sites[spot.index()];
            let (view_before, before) = (site.views[line], site.looks[line]);
            let view = alter(view_before, 1 - WAY, at);
            let after = patterns.look(view);
            (site.views[line], site.looks[line]) = (view, after);
            self.changes.push(Change { spot, line: line as u16, view_before, before, after });
            self.threats.reweigh(spot, before.weight(), after.weight());
        }
    }

    #[inline(always)]
    fn forget_stone(&mut self, stone: Spot, first_change: usize) {
        let sites = &mut *self.sites;
        for &Change { spot, line, view_before, before, after } in &self.changes[first_change..] {
            let (site, line) = (&mut sites[spot.index()], usize::from(line % 4));
            (site.views[line], site.looks[line]) = (view_before, before);
            self.threats.reweigh(spot, after.weight(), before.weight());
        }
        self.changes.truncate(first_change);
        self.threats.vacate(stone);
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

/// Spreads every bit of a number over the whole word, with SplitMix64's constants.
pub fn scramble(number: u64) -> u64 {
    let mixed = number.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ mixed >> 31
}
