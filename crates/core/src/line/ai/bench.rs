//! A fixed piece of work, to compare machines and builds. Its node count changes only when the search does.

use std::time::Duration;

use web_time::Instant;

use super::{Engine, Query};
use crate::line::notation::parse_moves;
use crate::line::{Position, Rule, Rules, Shape};
use crate::{Budget, Game};

/// The depth at which the whole bench takes a few seconds.
pub const DEPTH: u32 = 13;

/// From the engine's games against itself: the board's side, the rule and the moves.
const POSITIONS: [(usize, Rule, &str); 8] = [
    (15, Rule::Freestyle, "g10 i8 e8 d5 g3 f5 e5 e6"),
    (15, Rule::Freestyle, "j4 f5 g7 j5 f4 i4 h3 g6 h7 h5 j3 h6"),
    (15, Rule::Freestyle, "f14 f11 f12 e10 g12 e12 g10 g11 e11 d11 f13 h11 i11 h12 f10 g9"),
    (15, Rule::Freestyle, "j14 d8 d11 c14 f9 e10 f11 f8 e8 g10 f10 e11 d9 c10 f12 f13 e9 c9 e7 e6"),
    (
        20,
        Rule::Freestyle,
        "f4 j4 h8 g5 f6 g7 f5 f7 g4 e4 h7 h5 e6 d7 g6 d6 i8 j9 h9 h6 \
         f8 i5 k3 g8 k6 j7",
    ),
    (
        15,
        Rule::Exact,
        "i13 i10 h12 h10 j12 j10 k10 k11 g12 i12 i9 g11 g10 j7 f11 j9 j8 e12 k8 e10 \
         l8 m8 i7 i8 k6 k7 h6 g5 h13 e9 e11 g13 f8 f9",
    ),
    (15, Rule::Renju, "h12 g6 j4 b12 h6 g7 g5 i7 j7 h8 j6 j5 h4 f6"),
    (15, Rule::Renju, "f5 e5 b9 d8 g6 e4 e6 d7 d6 f6 g7 g8 e7 e9 f10 d4 h7 i7"),
];

/// The search of one position.
#[derive(Clone, Debug)]
pub struct Run {
    /// How many positions it visited.
    pub nodes: u64,
    /// How long it took.
    pub time: Duration,
}

/// Searches each position to `depth` with a new engine, as the iterator is advanced. The budget is for each.
pub fn run(depth: u32, budget: &Budget) -> impl ExactSizeIterator<Item = Run> {
    POSITIONS.into_iter().map(move |(side, rule, moves)| {
        let position = position(side, rule, moves).expect("the bench's positions are legal");
        let query = Query { depth: Some(depth), ..Query::default() };
        let started = Instant::now();
        let analysis = Engine::default().analyse(&position, &query, budget);
        Run { nodes: analysis.nodes, time: started.elapsed() }
    })
}

fn position(side: usize, rule: Rule, moves: &str) -> Option<Position> {
    let shape = Shape::new(side, side, 5).ok()?;
    let mut position = Position::new(Rules::new(shape, rule).ok()?);
    for cell in parse_moves(moves, shape).ok()? {
        position.play(&cell).ok()?;
    }
    Some(position)
}
