//! A player's try at a puzzle, judged move by move.

use serde::{Deserialize, Serialize};

use super::best_play::{is_decided, keeps_goal, likeliest, resistance, winning_line};
use super::{Aim, Goal, Puzzle};
use crate::line::ai::mate::{MateSearch, OutOfNodes};
use crate::line::ai::solver::{self, forced_win};
use crate::line::ai::{Engine, Query};
use crate::line::{Position, Refusal};
use crate::{Budget, Cell, Game};

/// For one verdict. Shipped puzzles need a small part of this; beyond it, a move is judged as if there were no limit.
const MATE_NODES: u64 = 10_000_000;
/// The solver's nodes where its word is the verdict, and where it only explains one.
const JUDGING_NODES: u64 = 20_000;
const EXPLAINING_NODES: u64 = 600;
/// The engine's nodes for the reply to a wrong move.
const REPLY_NODES: u64 = 1_000;

/// A puzzle as far as the player has come.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    position: Position,
    goal: Goal,
    /// A solution from here, or the start of one, or nothing once the player has left it.
    known: Vec<Cell>,
    /// A move from here that is proven to lose, and how; or nothing.
    pub(super) known_loss: Vec<Cell>,
}

/// What the judge says of a move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    /// The goal is reached.
    Solved,
    /// The move wins in time, and the defender has made this reply.
    Right(Cell),
    /// The move wins too, but not in time.
    Slower,
    /// The move misses the goal.
    Wrong(Refutation),
}

/// Why a move misses the goal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refutation {
    /// The opponent wins by force, with this line.
    Loses(Vec<Cell>),
    /// After this reply there is no win in time.
    Parried(Cell),
    /// The game is drawn on the spot.
    Draws,
    /// The solver finds no win after it, which proves nothing. The engine would reply here.
    Unproven(Cell),
}

impl Refutation {
    /// The opponent's reply and what follows.
    pub fn line(&self) -> &[Cell] {
        match self {
            Self::Loses(line) => line,
            Self::Parried(reply) | Self::Unproven(reply) => std::slice::from_ref(reply),
            Self::Draws => &[],
        }
    }
}

impl Attempt {
    /// At the puzzle's start.
    pub fn new(puzzle: &Puzzle) -> Self {
        let Puzzle { start: position, goal, solution: known } = puzzle.clone();
        Self { position, goal, known, known_loss: Vec::new() }
    }

    /// With the right moves so far, and their replies.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// What is left to do.
    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// Judges a move. A right one stays on the board with its reply; any other leaves the attempt as it was.
    pub fn play(&mut self, cell: Cell) -> Result<Verdict, Refusal> {
        let mut after = self.position.with_move(cell)?;
        let (verdict, known) = match (self.goal.aim, self.known.as_slice()) {
            (Aim::Win, _) if is_decided(&after) => (Verdict::Solved, Vec::new()),
            (Aim::Hold, &[right]) if right == cell => (Verdict::Solved, Vec::new()),
            (Aim::Hold, _) if self.known_loss.first() == Some(&cell) => {
                (Verdict::Wrong(Refutation::Loses(self.known_loss[1..].to_vec())), Vec::new())
            }
            (Aim::Win, [right, reply, rest @ ..]) if *right == cell => {
                (Verdict::Right(*reply), rest.to_vec())
            }
            _ => match self.goal.within.map(|moves| self.judge_exactly(cell, &after, moves)) {
                Some(Ok(verdict)) => (verdict, Vec::new()),
                _ => self.judge_by_solver(&after),
            },
        };
        if let Verdict::Right(reply) = verdict {
            after.play(&reply)?;
            self.goal.within = self.goal.within.map(|moves| moves.saturating_sub(1).max(1));
        }
        if matches!(verdict, Verdict::Solved | Verdict::Right(_)) {
            (self.position, self.known) = (after, known);
        }
        Ok(verdict)
    }

    /// A right move from here, for a hint.
    pub fn key_move(&self) -> Option<Cell> {
        if let Some(&known) = self.known.first() {
            return Some(known);
        }
        let searched = self.goal.within.and_then(|moves| {
            likeliest(&mut self.search(), &self.position, (self.goal.aim, moves)).ok()?
        });
        searched
            .or_else(|| solver::solve(&self.position, &Budget::nodes(JUDGING_NODES)).best)
            .or_else(|| engine_move(&self.position))
    }

    fn search(&self) -> MateSearch {
        let player = self.position.turn();
        MateSearch::new(if self.goal.aim == Aim::Win { player } else { !player }, MATE_NODES)
    }

    fn judge_exactly(
        &self,
        cell: Cell,
        after: &Position,
        moves: u8,
    ) -> Result<Verdict, OutOfNodes> {
        let (search, aim) = (&mut self.search(), self.goal.aim);
        Ok(match (aim, keeps_goal(search, &self.position, (aim, moves), cell)?) {
            (Aim::Hold, true) => Verdict::Solved,
            (Aim::Hold, false) => {
                let line = winning_line(search, after, moves)?;
                Verdict::Wrong(Refutation::Loses(line.unwrap_or_default()))
            }
            (Aim::Win, true) => {
                let distance = search.distance(after, moves)?.unwrap_or(moves);
                resistance(search, after, distance)?.map_or(Verdict::Solved, Verdict::Right)
            }
            (Aim::Win, false) => missed_win(search, after, moves.saturating_sub(1))?,
        })
    }

    /// Also gives the rest of the win that it has found.
    fn judge_by_solver(&self, after: &Position) -> (Verdict, Vec<Cell>) {
        let right = || engine_move(after).map_or(Verdict::Solved, Verdict::Right);
        let verdict = match (self.goal.aim, forced_win(after, JUDGING_NODES)) {
            (_, Some((winner, line))) if winner == after.turn() => {
                Verdict::Wrong(Refutation::Loses(line))
            }
            (Aim::Hold, _) => Verdict::Solved,
            (Aim::Win, Some((_, line))) => match line.split_first() {
                Some((&reply, rest)) => return (Verdict::Right(reply), rest.to_vec()),
                None => right(),
            },
            // A known line may stop short, but its moves are proven.
            (Aim::Win, None) if self.known.first() == after.moves().last() => right(),
            (Aim::Win, None) => {
                Verdict::Wrong(engine_move(after).map_or(Refutation::Draws, Refutation::Unproven))
            }
        };
        (verdict, Vec::new())
    }
}

/// The player's last move is proven not to win within the `moves` that are left. Says what it does instead.
fn missed_win(search: &mut MateSearch, after: &Position, moves: u8) -> Result<Verdict, OutOfNodes> {
    let refutation = match forced_win(after, EXPLAINING_NODES) {
        Some((winner, line)) if winner == after.turn() => Refutation::Loses(line),
        Some(_) => return Ok(Verdict::Slower),
        None => match engine_move(after) {
            Some(reply) if keeps_goal(search, after, (Aim::Hold, moves), reply)? => {
                Refutation::Parried(reply)
            }
            _ => likeliest(search, after, (Aim::Hold, moves))?
                .map_or(Refutation::Draws, Refutation::Parried),
        },
    };
    Ok(Verdict::Wrong(refutation))
}

fn engine_move(position: &Position) -> Option<Cell> {
    Engine::default().analyse(position, &Query::default(), &Budget::nodes(REPLY_NODES)).best_move()
}
