//! Proves wins by fours (VCF): every move of the attacker makes a four, so that each reply is forced.

use rustc_hash::FxHashMap;

use super::board::{Board, Change, NODE_BATCH, Outlook, Spot, Threat};
use crate::deadline::{Deadline, NodeCounter};
use crate::line::Position;
use crate::{Budget, Cell};

/// A line is followed while it has effort left, of which each four takes 1. Fours that have nothing to do with each
/// other can be played in any order, which is what makes a search long. So a four takes this much more if it owes
/// nothing to the one before, and again if it builds nothing for the next.
const AIMLESS: i32 = 10;
/// The effort of each round. Short and purposeful wins are found first, and the last round misses none.
const ROUNDS: [i32; 6] = [1, 2, 3, 19, 39, UNLIMITED];
const UNLIMITED: i32 = i32::MAX;
/// An entry of the table of failures, with the room that a hash table needs around it and to grow.
const ENTRY_BYTES: usize = 64;

/// A forced win for the side to move: both sides' moves up to the winning stone, or up to a four that the defender
/// may not block. None if there is no such win, or if the budget ends before one is found.
pub fn win_by_fours(position: &Position, budget: &Budget) -> Option<Vec<Cell>> {
    if position.ending().is_some() {
        return None;
    }
    let deadline = Deadline::start(budget);
    let mut search = Fours {
        board: Board::new(position),
        counter: deadline.counter(NODE_BATCH),
        failures: FxHashMap::default(),
        most_entries: budget.memory / ENTRY_BYTES,
    };
    let mut rounds = ROUNDS.into_iter().map(|effort| search.attack(effort));
    let outcome = rounds.find(|outcome| *outcome != Err(Failure::TooLong))?;
    Some(outcome.ok()?.into_iter().rev().map(Cell::from).collect())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Failure {
    NoWin,
    /// There may be a win with more effort, or more budget.
    TooLong,
}

/// The winning line from its last move to its first.
type Outcome = Result<Vec<Spot>, Failure>;

struct Fours<'a> {
    board: Board,
    counter: NodeCounter<'a>,
    /// By their keys, the positions that have no win within so much effort.
    failures: FxHashMap<u64, i32>,
    most_entries: usize,
}

impl Fours<'_> {
    /// The attacker is to move.
    fn attack(&mut self, effort: i32) -> Outcome {
        let me = self.board.turn();
        match self.board.outlook() {
            Outlook::Wins(five, 1) => Ok(vec![five]),
            Outlook::Wins(four, _) | Outlook::MustBlock(four)
                if self.board.threat(four, me) >= Threat::Four =>
            {
                self.try_four(four, effort)
            }
            Outlook::MustBlock(_) | Outlook::Loses | Outlook::Full => Err(Failure::NoWin),
            Outlook::Wins(..) | Outlook::Open => self.try_all_fours(effort),
        }
    }

    fn try_all_fours(&mut self, effort: i32) -> Outcome {
        let mut failure = Failure::NoWin;
        for (cost, four) in self.fours_by_cost() {
            let left = if effort == UNLIMITED { effort } else { effort - cost };
            match self.try_four(four, left) {
                Ok(line) => return Ok(line),
                Err(reason) => failure = failure.max(reason),
            }
        }
        Err(failure)
    }

    /// Asks the table before it plays a four, since that costs more than anything else.
    fn try_four(&mut self, four: Spot, effort: i32) -> Outcome {
        if effort < 0 {
            return Err(Failure::TooLong);
        }
        if !self.board.allows(four, self.board.turn()) {
            return Err(Failure::NoWin);
        }
        let Some(key) = self.board.key_after_four(four) else {
            return self.play_four(four, effort);
        };
        match self.failures.get(&key) {
            Some(&UNLIMITED) => return Err(Failure::NoWin),
            Some(&tried) if tried >= effort => return Err(Failure::TooLong),
            _ => {}
        }
        self.play_four(four, effort).inspect_err(|&failure| {
            self.remember(key, if failure == Failure::NoWin { UNLIMITED } else { effort });
        })
    }

    fn fours_by_cost(&self) -> Vec<(i32, Spot)> {
        let me = self.board.turn();
        let last_four = self.board.ply().checked_sub(2).map(|ply| self.board.changes(ply, me));
        let cost = |spot, threat| {
            let helped = |change: &Change| {
                change.spot == spot && change.after.weight() > change.before.weight()
            };
            let unrelated = last_four.is_some_and(|changes| !changes.iter().any(helped));
            1 + AIMLESS * (i32::from(unrelated) + i32::from(threat == Threat::Four))
        };
        let mut fours = Vec::with_capacity(16);
        for threat in Threat::FOURS {
            let spots = self.board.threats(me, threat).iter();
            fours.extend(spots.map(|spot| (cost(spot, threat), spot)));
        }
        fours.sort_by_key(|&(cost, _)| cost);
        fours
    }

    fn play_four(&mut self, four: Spot, effort: i32) -> Outcome {
        self.after(four, |search| {
            let defender = search.board.turn();
            let fives = *search.board.threats(!defender, Threat::Five);
            match fives.iter().find(|&block| search.board.allows(block, defender)) {
                Some(block) => search.after(block, |search| search.attack(effort)),
                None if search.board.has_allowed_move() => Ok(Vec::new()),
                // With no move at all, the defender has drawn.
                None => Err(Failure::NoWin),
            }
        })
    }

    fn after(&mut self, spot: Spot, go_on: impl FnOnce(&mut Self) -> Outcome) -> Outcome {
        self.counter.pay().or(Err(Failure::TooLong))?;
        self.board.play(spot);
        let outcome = go_on(self);
        self.board.undo();
        let mut line = outcome?;
        line.push(spot);
        Ok(line)
    }

    fn remember(&mut self, key: u64, effort: i32) {
        if self.failures.len() >= self.most_entries {
            self.failures.clear();
        }
        if !self.counter.is_spent() {
            self.failures.insert(key, effort);
        }
    }
}
