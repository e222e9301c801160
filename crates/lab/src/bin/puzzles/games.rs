//! The games that puzzles are mined from. The ladder's lower half errs as people do, and leaves wins on the board.

use std::ops::RangeInclusive;

use anyhow::Result;
use gridwise_core::line::ai::{SEEDED_NODES, Strength, choose};
use gridwise_core::line::{Position, Rule, Rules, Shape};
use gridwise_core::{Budget, Cell, Game, Random};

/// A fuller board is a chore to read.
const LONGEST_GAME: usize = 48;
const STRENGTHS: RangeInclusive<u8> = 2..=8;
/// The side, K and rule of each board, and its share of the games.
const BOARDS: [(usize, usize, Rule, usize); 7] = [
    (3, 3, Rule::Freestyle, 8),
    (5, 4, Rule::Freestyle, 3),
    (6, 4, Rule::Freestyle, 4),
    (7, 4, Rule::Freestyle, 2),
    (9, 5, Rule::Freestyle, 3),
    (15, 5, Rule::Freestyle, 40),
    (15, 5, Rule::Renju, 40),
];

/// Each board as often as its share says.
pub fn boards() -> Result<Vec<Rules>> {
    let mut boards = Vec::new();
    for (side, k, rule, share) in BOARDS {
        boards.extend(std::iter::repeat_n(Rules::new(Shape::new(side, side, k)?, rule)?, share));
    }
    Ok(boards)
}

pub fn play(rules: Rules, random: &mut Random) -> Position {
    let strengths: Vec<_> = STRENGTHS.filter_map(Strength::new).collect();
    let sides = [(); 2].map(|()| strengths[random.below(strengths.len())]);
    let (mut position, budget) = (opening(rules, random), Budget::nodes(SEEDED_NODES));
    while position.moves().len() < LONGEST_GAME {
        let cell = choose(&position, sides[position.turn() as usize], &budget, random);
        if cell.is_none_or(|cell| position.play(&cell).is_err()) {
            break;
        }
    }
    position
}

/// Up to four stones near the middle.
fn opening(rules: Rules, random: &mut Random) -> Position {
    let mut position = Position::new(rules);
    let middle = Cell::new(rules.shape().width() / 2, rules.shape().height() / 2);
    let mut cells: Vec<_> =
        position.empty_cells().filter(|cell| cell.distance(middle) <= 2).collect();
    random.shuffle(&mut cells);
    for cell in &cells[..2 + random.below(3)] {
        position.play(cell).expect("four stones neither win nor break a ban");
    }
    position
}
