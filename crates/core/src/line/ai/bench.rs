//! A fixed piece of work, to compare machines and builds. Its node count changes only when the search does.

use std::time::{Duration, Instant};

use super::{Engine, Query};
use crate::line::notation::parse_moves;
use crate::line::{Position, Rule, Rules, Shape};
use crate::{Budget, Cell, Game};

/// The depth at which the whole bench takes a few seconds.
pub const DEPTH: u32 = 14;

/// From the engine's games against itself: the board's side, the rule and the moves.
const POSITIONS: [(usize, Rule, &str); 2] =
    [(15, Rule::Freestyle, "h8 i9 j8 i8 i7"), (15, Rule::Renju, "h8 i9 j8 i8 i7")];

/// The search of one position.
#[derive(Clone, Debug)]
pub struct Run {
    pub position: Position,
    pub best_move: Option<Cell>,
    pub depth: u32,
    pub nodes: u64,
    pub time: Duration,
}

/// Searches each position to `depth` with a new engine, as the iterator is advanced. The budget is for each.
pub fn run(depth: u32, budget: &Budget) -> impl ExactSizeIterator<Item = Run> {
    POSITIONS.into_iter().map(move |(side, rule, moves)| {
        let position = position(side, rule, moves).expect("the bench's positions are legal");
        let query = Query { depth: Some(depth), ..Query::default() };
        let started = Instant::now();
        let analysis = Engine::default().analyse(&position, &query, budget);
        let (depth, nodes, time) = (analysis.depth, analysis.nodes, started.elapsed());
        Run { position, best_move: analysis.best_move(), depth, nodes, time }
    })
}

fn position(side: usize, rule: Rule, moves: &str) -> Option<Position> {
    let shape = Shape::new(side, side, 5).ok()?;
    let mut position = Position::new(Rules::new(shape, rule).ok()?);
    parse_moves(moves, shape).ok()?.iter().try_for_each(|cell| position.play(cell)).ok()?;
    Some(position)
}
