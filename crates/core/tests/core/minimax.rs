//! A plain minimax over the rules themselves, and random positions small enough for it.

use std::collections::HashMap;

use gridwise_core::line::{Ending, Position, Rule, Rules, Setup, Shape, Side};
use gridwise_core::{Cell, Game, Random};

/// The result with best play, and how many moves of both sides a win takes.
pub type Outcome = (Ending, u8);

pub struct Minimax {
    position: Position,
    /// The cells that were empty at the start; what is on them names a position.
    cells: Vec<Cell>,
    known: HashMap<u64, Outcome>,
}

/// Orders outcomes for `side`: fast wins, slow wins, draws, slow losses, fast losses.
pub fn rank(side: Side, (ending, plies): Outcome) -> i32 {
    match ending {
        Ending::Win(winner) if winner == side => 100 - i32::from(plies),
        Ending::Win(_) => i32::from(plies) - 100,
        Ending::Draw => 0,
    }
}

impl Minimax {
    pub fn new(position: &Position) -> Self {
        let cells = position.empty_cells().collect();
        Self { position: position.clone(), cells, known: HashMap::new() }
    }

    /// The outcome of a move, the move itself counted.
    pub fn after(&mut self, cell: Cell) -> Outcome {
        self.position.play(&cell).unwrap();
        let (ending, plies) = self.outcome();
        self.position.take_back();
        (ending, plies + 1)
    }

    pub fn outcome(&mut self) -> Outcome {
        let digit = |&cell: &Cell| self.position.stones()[cell].map_or(0, |side| side as u64 + 1);
        let key = self.cells.iter().map(digit).fold(0, |key, digit| 3 * key + digit);
        if let Some(&outcome) = self.known.get(&key) {
            return outcome;
        }
        let outcome = self.position.ending().map(|ending| (ending, 0)).unwrap_or_else(|| {
            let mover = self.position.turn();
            let outcomes = self.position.legal_moves().into_iter().map(|cell| self.after(cell));
            outcomes.max_by_key(|&outcome| rank(mover, outcome)).unwrap()
        });
        self.known.insert(key, outcome);
        outcome
    }
}

/// An unfinished position with about so many empty cells. Stones that leave a win in one are avoided, and a side
/// may have most of them, since long wins, overlines and bans are otherwise rare.
pub fn endgame(rule: Rule, empty: usize, random: &mut Random) -> Position {
    let positions = std::iter::repeat_with(|| {
        let k = if rule == Rule::Renju { 5 } else { 3 + random.below(3) };
        let shape = Shape::new(k + random.below(3), 3 + random.below(k), k).unwrap();
        fill(Rules::new(shape, rule).unwrap(), empty, random)
    });
    positions.flatten().find(|position| position.ending().is_none()).unwrap()
}

fn fill(rules: Rules, empty: usize, random: &mut Random) -> Option<Position> {
    let mut setup = Setup { to_move: Side::BOTH[random.below(2)], ..Setup::empty(rules) };
    let mut cells = Position::new(rules).legal_moves();
    random.shuffle(&mut cells);
    let share_of_x = 2 + random.below(7);
    let stones = cells.len().saturating_sub(empty);
    for cell in cells {
        let side = if random.below(10) < share_of_x { Side::X } else { Side::O };
        for side in [side, !side] {
            setup.stones.push((cell, side));
            let position = Position::from_setup(&setup).ok()?;
            let can_win = position.empty_cells().any(|cell| position.would_win(cell, side));
            if setup.stones.len() <= stones && !can_win {
                break;
            }
            setup.stones.pop();
        }
    }
    Position::from_setup(&setup).ok().filter(|_| setup.stones.len() == stones)
}
