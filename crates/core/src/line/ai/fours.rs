//! Proves wins in which every move of the attacker makes a four, so that each reply is forced.

use super::board::{Board, Outlook, Spot, Spots, Threat};
use super::meter::{Allowance, Meter};
use super::search::table::{Bound, DEEPEST, Entry, Table};
use crate::line::Position;
use crate::{Budget, Cell};

/// Short wins are looked for first, one more four at a time, until so many nodes are spent. After that any will do.
const NODES_FOR_SHORTEST: u64 = 400;
const FIRST_TABLE_ENTRIES: usize = 1 << 11;

/// A forced win for the side to move: both sides' moves up to the winning stone, or up to a four that the defender
/// may not block. None if there is no such win, or if the budget ends before one is found.
pub fn win_by_fours(position: &Position, budget: &Budget) -> Option<Vec<Cell>> {
    if position.ending().is_some() {
        return None;
    }
    let allowance = Allowance::new(budget);
    let mut search = Fours {
        board: Board::new(position),
        meter: Meter::new(&allowance),
        failures: Table::new(FIRST_TABLE_ENTRIES),
        most_entries: budget.memory / 2 / size_of::<u64>(),
    };
    let mut fours = 1;
    loop {
        match search.attack(fours) {
            Ok(backwards) => return Some(backwards.into_iter().rev().map(Cell::from).collect()),
            Err(Failure::TooLong) if !search.meter.is_spent() => {
                fours = if search.meter.nodes() < NODES_FOR_SHORTEST { fours + 1 } else { DEEPEST };
            }
            Err(_) => return None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Failure {
    NoWin,
    /// There may be a win with more fours, or more budget.
    TooLong,
}

/// The winning line from its last move to its first.
type Outcome = Result<Vec<Spot>, Failure>;

struct Fours<'a> {
    board: Board,
    meter: Meter<'a>,
    /// Positions that have no win within the entry's depth. Wins are never taken from here, so a collision of keys
    /// cannot make a false one.
    failures: Table,
    most_entries: usize,
}

impl Fours<'_> {
    /// The attacker is to move, and may play so many fours before the one that wins.
    fn attack(&mut self, fours: i32) -> Outcome {
        let me = self.board.turn();
        match self.board.outlook() {
            Outlook::Wins(five, 1) => Ok(vec![five]),
            Outlook::Wins(four, _) if self.board.threat(four, me) >= Threat::Four => {
                self.try_four(four, fours)
            }
            Outlook::MustBlock(block) if self.board.threat(block, me) >= Threat::Four => {
                self.try_four(block, fours)
            }
            Outlook::MustBlock(_) | Outlook::Loses | Outlook::Full => Err(Failure::NoWin),
            Outlook::Wins(..) | Outlook::Open if fours <= 0 => Err(Failure::TooLong),
            Outlook::Wins(..) | Outlook::Open => self.try_all_fours(fours),
        }
    }

    fn try_all_fours(&mut self, fours: i32) -> Outcome {
        let key = self.board.key();
        match self.failures.get(key, 0) {
            Some(entry) if entry.depth == DEEPEST => return Err(Failure::NoWin),
            Some(entry) if entry.depth >= fours => return Err(Failure::TooLong),
            _ => {}
        }
        let mut failure = Failure::NoWin;
        for four in self.fours_in_order() {
            match self.try_four(four, fours) {
                Ok(line) => return Ok(line),
                Err(reason) => failure = failure.max(reason),
            }
        }
        self.remember(key, if failure == Failure::NoWin { DEEPEST } else { fours });
        Err(failure)
    }

    /// Those in line with the attacker's last stone first, since a combination usually builds on itself.
    fn fours_in_order(&self) -> Vec<Spot> {
        let me = self.board.turn();
        let changes =
            self.board.ply().checked_sub(2).map_or(&[][..], |ply| self.board.changes(ply, me));
        let in_line: Spots = changes.iter().map(|change| change.spot).collect();
        let mut fours: Vec<_> = Threat::FOURS
            .iter()
            .flat_map(|&threat| self.board.threats(me, threat).iter())
            .collect();
        fours.sort_by_key(|&spot| {
            (self.board.threat(spot, me) == Threat::Four, !in_line.contains(spot))
        });
        fours
    }

    fn try_four(&mut self, four: Spot, fours: i32) -> Outcome {
        if !self.board.allows(four, self.board.turn()) {
            return Err(Failure::NoWin);
        }
        self.after(four, |search| {
            let defender = search.board.turn();
            let fives = *search.board.threats(!defender, Threat::Five);
            match fives.iter().find(|&block| search.board.allows(block, defender)) {
                Some(block) => search.after(block, |search| search.attack(fours - 1)),
                // With no move at all, the defender has drawn.
                None if search.board.has_allowed_move() => Ok(Vec::new()),
                None => Err(Failure::NoWin),
            }
        })
    }

    fn after(&mut self, spot: Spot, go_on: impl FnOnce(&mut Self) -> Outcome) -> Outcome {
        if !self.meter.pay() {
            return Err(Failure::TooLong);
        }
        self.board.play(spot);
        let outcome = go_on(self);
        self.board.undo();
        let mut line = outcome?;
        line.push(spot);
        Ok(line)
    }

    /// Most searches are tiny, so the table starts small and is exchanged for a larger one as the search grows.
    fn remember(&mut self, key: u64, depth: i32) {
        let larger = (self.failures.entries() * 8).min(self.most_entries);
        if self.meter.nodes() > self.failures.entries() as u64 && larger > self.failures.entries() {
            self.failures = Table::new(larger);
        }
        self.failures.put(key, 0, Entry { best: None, score: 0, bound: Bound::Exact, depth });
    }
}
