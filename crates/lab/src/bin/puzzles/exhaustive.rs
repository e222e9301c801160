//! A second opinion on the judge that shares only the rules with it: minimax over the legal moves.
//!
//! It counts each side's stones in every window of K cells, and skips a move only where those counts show that it
//! cannot matter. Where a forbidden point could spoil such an argument, it skips nothing.

use std::cmp::Reverse;
use std::collections::HashMap;

use gridwise_core::line::{Position, Side};
use gridwise_core::{Cell, Game, Grid, Random};

/// Windows that lack more stones than this are not tallied.
const NEAR: usize = 3;
/// What a window adds to the promise of its cells, by the stones that it lacks. This only orders the moves.
const PROMISE: [u32; NEAR + 1] = [0, 1000, 10, 2];

/// For each side, a number of windows by how many stones they lack.
type Tally = [[i16; NEAR + 1]; 2];

pub struct Exhaustive {
    position: Position,
    attacker: Side,
    windows: Vec<Window>,
    places: Grid<Place>,
    whole_board: Tally,
    key: u64,
    known: HashMap<(u64, u8), bool>,
    /// The move that last succeeded, by side and by the moves left.
    killers: [[Option<Cell>; 256]; 2],
}

struct Window {
    cells: Vec<Cell>,
    stones: [usize; 2],
}

struct Place {
    windows: Vec<usize>,
    tally: Tally,
    keys: [u64; 2],
}

impl Window {
    /// How many stones `side` lacks here, unless the other side has one.
    fn lacks(&self, side: Side) -> Option<usize> {
        (self.stones[!side as usize] == 0).then(|| self.cells.len() - self.stones[side as usize])
    }
}

impl Exhaustive {
    pub fn new(position: &Position, attacker: Side) -> Self {
        let (grid, k) = (position.stones(), usize::from(position.rules().shape().k()));
        let mut random = Random::new(0);
        let place = |_| Place {
            windows: Vec::new(),
            tally: Tally::default(),
            keys: [random.next_u64(), random.next_u64()],
        };
        let mut search = Self {
            position: position.clone(),
            attacker,
            windows: Vec::new(),
            places: Grid::from_fn(grid.width(), grid.height(), place),
            whole_board: Tally::default(),
            key: 0,
            known: HashMap::new(),
            killers: [[None; 256]; 2],
        };
        for first in grid.cells() {
            for step in [(1, 0), (0, 1), (1, 1), (1, -1)] {
                let line = std::iter::successors(Some(first), |&cell| grid.step(cell, step));
                let cells: Vec<_> = line.take(k).collect();
                if cells.len() == k {
                    search.add_window(cells);
                }
            }
        }
        search
    }

    /// Whether the attacker wins within so many more of its moves after the mover's on `cell`. None if that is illegal.
    pub fn wins_after(&mut self, cell: Cell, moves: u8) -> Option<bool> {
        let mover = self.position.turn();
        self.position.play(&cell).ok()?;
        self.count_stone(cell, mover, 1);
        let wins = if self.position.would_win(cell, mover) {
            mover == self.attacker
        } else if mover == self.attacker {
            self.wins_within(moves)
        } else {
            (1..=moves).any(|moves| self.wins_within(moves))
        };
        self.count_stone(cell, mover, -1);
        self.position.take_back();
        Some(wins)
    }

    fn wins_within(&mut self, moves: u8) -> bool {
        let mover = self.position.turn();
        if moves == 0 {
            return false;
        }
        if !self.winning_cells(mover).is_empty() {
            return mover == self.attacker;
        }
        if moves == 1 && (mover == self.attacker || self.winning_cells(!mover).is_empty()) {
            return false;
        }
        if let Some(&wins) = self.known.get(&(self.key, moves)) {
            return wins;
        }
        let wins = self.try_moves(moves);
        self.known.insert((self.key, moves), wins);
        wins
    }

    fn try_moves(&mut self, moves: u8) -> bool {
        let mover = self.position.turn();
        let is_attacking = mover == self.attacker;
        let killer = self.killers[mover as usize][usize::from(moves)];
        let succeeds = |search: &mut Self, cell| {
            let succeeds =
                search.wins_after(cell, moves - u8::from(is_attacking)) == Some(is_attacking);
            if succeeds {
                search.killers[mover as usize][usize::from(moves)] = Some(cell);
            }
            succeeds
        };
        let has_succeeded = (moves <= 2 && killer.is_some_and(|cell| succeeds(self, cell)))
            || self.candidates(moves).into_iter().any(|cell| succeeds(self, cell));
        // A defender who has no legal move has drawn.
        if is_attacking {
            has_succeeded
        } else {
            !has_succeeded && self.position.ending().is_none()
        }
    }

    /// The most promising first.
    fn candidates(&self, moves: u8) -> Vec<Cell> {
        let mover = self.position.turn();
        let blocks = self.winning_cells(!mover);
        if !blocks.is_empty() {
            return blocks;
        }
        let lacks_at_most = |cell: Cell, side: Side, stones: usize| {
            self.places[cell].tally[side as usize][1..=stones].iter().any(|&windows| windows > 0)
        };
        let mut cells: Vec<_> = self.position.empty_cells().collect();
        // A win in two starts with a four. One in three that is no shorter starts in a window of its last four.
        let stones_never_hurt = self.position.rules().rule().stones_never_hurt();
        if mover == self.attacker && (moves == 2 || (moves == 3 && stones_never_hurt)) {
            cells.retain(|&cell| lacks_at_most(cell, mover, moves.into()));
        }
        // A double threat comes next unless the mover spoils one of its windows or makes a four.
        if moves > 1 && self.can_fork(!mover) {
            cells.retain(|&cell| Side::BOTH.iter().any(|&side| lacks_at_most(cell, side, 2)));
        }
        let promise = |cell: Cell, side: Side| -> u32 {
            let tally = self.places[cell].tally[side as usize];
            tally.iter().zip(PROMISE).map(|(&windows, worth)| windows as u32 * worth).sum()
        };
        cells.sort_by_cached_key(|&cell| {
            Reverse(3 * promise(cell, mover) + 2 * promise(cell, !mover))
        });
        cells
    }

    fn winning_cells(&self, side: Side) -> Vec<Cell> {
        if self.whole_board[side as usize][1] == 0 {
            return Vec::new();
        }
        let wins = |&cell: &Cell| {
            self.places[cell].tally[side as usize][1] > 0 && self.position.would_win(cell, side)
        };
        self.position.empty_cells().filter(wins).collect()
    }

    /// Whether one stone would give `side` two cells to win on. Never claimed for a side that must mind overlines.
    fn can_fork(&self, side: Side) -> bool {
        let overline = usize::from(self.position.rules().shape().k()) + 1;
        if self.whole_board[side as usize][2] < 2 || !self.position.rules().wins(side, overline) {
            return false;
        }
        self.position.empty_cells().any(|cell| {
            let place = &self.places[cell];
            let windows = place.windows.iter().map(|&window| &self.windows[window]);
            let mut gaps = windows
                .filter(|window| window.lacks(side) == Some(2))
                .flat_map(|window| &window.cells)
                .filter(|&&gap| gap != cell && self.position.stones()[gap].is_none());
            place.tally[side as usize][2] >= 2
                && gaps.next().is_some_and(|first| gaps.any(|other| other != first))
        })
    }

    fn add_window(&mut self, cells: Vec<Cell>) {
        let (index, grid) = (self.windows.len(), self.position.stones());
        let stones =
            Side::BOTH.map(|side| cells.iter().filter(|&&cell| grid[cell] == Some(side)).count());
        for &cell in &cells {
            self.places[cell].windows.push(index);
        }
        self.windows.push(Window { cells, stones });
        self.tally(index, 1);
    }

    /// Adds a stone to the counts, or with a `change` of -1 takes it out.
    fn count_stone(&mut self, cell: Cell, side: Side, change: isize) {
        self.key ^= self.places[cell].keys[side as usize];
        for at in 0..self.places[cell].windows.len() {
            let index = self.places[cell].windows[at];
            self.tally(index, -1);
            let stones = &mut self.windows[index].stones[side as usize];
            *stones = stones.wrapping_add_signed(change);
            self.tally(index, 1);
        }
    }

    fn tally(&mut self, index: usize, change: i16) {
        let window = &self.windows[index];
        for side in Side::BOTH {
            let Some(lacks @ ..=NEAR) = window.lacks(side) else { continue };
            self.whole_board[side as usize][lacks] += change;
            for &cell in &window.cells {
                self.places[cell].tally[side as usize][lacks] += change;
            }
        }
    }
}
