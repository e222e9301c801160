//! An error that a review has proven, as a puzzle.

use super::{Aim, Attempt, Goal, Puzzle};
use crate::Cell;
use crate::line::Position;
use crate::line::coach::{Grade, Miss, Value};

/// A missed win that is longer than this may be made up for with any win, however slow.
const LONGEST_LIMIT: u8 = 3;

/// The position before the error, and what the review found out about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// Its solution is the review's better move.
    pub puzzle: Puzzle,
    /// The move of the game. After a missed defence, the opponent's win follows it.
    pub played: Vec<Cell>,
}

impl Mistake {
    /// Of the move that was made in `position`; none unless it missed a proven win or walked into a proven loss.
    pub fn of(position: &Position, grade: &Grade) -> Option<Self> {
        let better = grade.better.as_ref()?;
        let (goal, solution, played) = match (grade.miss()?, better.value) {
            (Miss::Win, Value::Win { moves }) => {
                let within = moves.filter(|&moves| moves <= LONGEST_LIMIT);
                (Goal { aim: Aim::Win, within }, better.line.clone(), vec![grade.played.cell])
            }
            // With a limit, a pointless four would hold just by putting the loss off.
            _ => (
                Goal { aim: Aim::Hold, within: None },
                vec![better.cell],
                grade.played.line.clone(),
            ),
        };
        let start = Position::from_setup(&position.to_setup()).ok()?;
        Some(Self { puzzle: Puzzle { start, goal, solution }, played })
    }

    /// The judge has fewer nodes than the review had, so it is told of the loss that the review has proven.
    pub fn attempt(&self) -> Attempt {
        let mut attempt = Attempt::new(&self.puzzle);
        if self.puzzle.goal.aim == Aim::Hold {
            attempt.known_loss = self.played.clone();
        }
        attempt
    }
}
