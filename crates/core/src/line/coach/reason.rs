//! The one thing most worth saying about a move.

use serde::{Deserialize, Serialize};

use super::Value;
use crate::Cell;
use crate::line::Position;
use crate::line::tactics::{Fork, completed_line, forks, winning_cells};

/// A *fork* is a move after which its side could win on either of two cells, its `threats`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "each variant explains its fields")]
pub enum Reason {
    /// It completes `line`, given from end to end.
    WinsNow { line: Vec<Cell> },
    /// The opponent would have completed `line` here.
    Blocks { line: Vec<Cell> },
    /// It is a fork, and the opponent cannot win first.
    MakesFork { threats: [Cell; 2] },
    /// It wins by force, as the advice's line shows.
    StartsForcedWin,
    /// The opponent had a fork at `fork`, which may be this very cell, and now has none.
    StopsFork { fork: Cell },
    /// The mover could next win at `cell`, so the opponent must answer there.
    ThreatensWin { cell: Cell },
    /// The mover could next make a fork at `fork`, and could not before.
    ThreatensFork { fork: Cell },
    /// None of the others, and no move was found to be clearly better.
    Preference,
    /// None of the others, and a better move was found.
    Ordinary,
    /// The opponent wins at once at `cell`.
    AllowsWin { cell: Cell },
    /// The opponent wins with a fork at `fork`.
    AllowsFork { fork: Cell, threats: [Cell; 2] },
    /// The opponent wins by force, starting at `cell` if that is known, as the advice's line shows.
    AllowsForcedWin { cell: Option<Cell> },
}

/// A move, with what the searches have found out about it.
pub(super) struct Evidence<'a> {
    pub before: &'a Position,
    pub after: &'a Position,
    pub cell: Cell,
    pub value: Value,
    /// The answer that the searches expect.
    pub reply: Option<Cell>,
    pub is_best: bool,
}

impl Reason {
    /// The opponent's answer that this speaks of.
    pub(super) fn reply(&self) -> Option<Cell> {
        match *self {
            Self::AllowsWin { cell }
            | Self::AllowsFork { fork: cell, .. }
            | Self::ThreatensWin { cell } => Some(cell),
            _ => None,
        }
    }
}

impl Evidence<'_> {
    /// Each step may take for granted that those before it found nothing.
    pub fn reason(&self) -> Reason {
        self.win_or_block()
            .or_else(|| matches!(self.value, Value::Win { .. }).then_some(Reason::StartsForcedWin))
            .or_else(|| self.allowed_fork())
            // In a lost position every move allows the win, so for the best one that is the last thing to say.
            .or_else(|| if self.is_best { None } else { self.allowed_forced_win() })
            .or_else(|| self.stopped_fork())
            .or_else(|| self.threat())
            .or_else(|| self.allowed_forced_win())
            .unwrap_or(if self.is_best { Reason::Preference } else { Reason::Ordinary })
    }

    fn win_or_block(&self) -> Option<Reason> {
        let mover = self.before.turn();
        if let Some(line) = completed_line(self.before, self.cell, mover) {
            return Some(Reason::WinsNow { line });
        }
        let dangers = winning_cells(self.after, !mover);
        let threats = winning_cells(self.after, mover);
        if let ([], &[first, second, ..]) = (&dangers[..], &threats[..])
            && winning_cells(self.before, mover).len() < 2
        {
            return Some(Reason::MakesFork { threats: [first, second] });
        }
        let block =
            completed_line(self.before, self.cell, !mover).map(|line| Reason::Blocks { line });
        block
            .or_else(|| self.expected(dangers, |&cell| cell).map(|cell| Reason::AllowsWin { cell }))
    }

    /// A fork wins only if the mover cannot win first, so against a threat it must also be the block.
    fn allowed_fork(&self) -> Option<Reason> {
        let mover = self.before.turn();
        let threats = winning_cells(self.after, mover);
        let mut forks = forks(self.after, !mover);
        forks.retain(|fork| threats.iter().all(|&threat| threat == fork.cell));
        let Fork { cell, threats } = self.expected(forks, |fork| fork.cell)?;
        // Under renju, X may be left without a move to make, and that is a draw.
        let is_stalemate = self.after.clone().after(cell, |forked| forked.ending().is_some());
        (!is_stalemate).then_some(Reason::AllowsFork { fork: cell, threats })
    }

    fn allowed_forced_win(&self) -> Option<Reason> {
        matches!(self.value, Value::Loss { .. })
            .then_some(Reason::AllowsForcedWin { cell: self.reply })
    }

    fn stopped_fork(&self) -> Option<Reason> {
        let opponent = !self.before.turn();
        let stopped = forks(self.before, opponent).into_iter().map(|fork| fork.cell);
        let fork = stopped.min_by_key(|fork| fork.distance(self.cell))?;
        forks(self.after, opponent).is_empty().then_some(Reason::StopsFork { fork })
    }

    fn threat(&self) -> Option<Reason> {
        let mover = self.before.turn();
        if let Some(&cell) = winning_cells(self.after, mover).first() {
            return self.after.ban(cell, !mover).is_none().then_some(Reason::ThreatensWin { cell });
        }
        let before = forks(self.before, mover);
        let is_new = |fork: &Cell| before.iter().all(|old| old.cell != *fork);
        let fork = forks(self.after, mover).into_iter().map(|fork| fork.cell).find(is_new)?;
        Some(Reason::ThreatensFork { fork })
    }

    /// Of several answers that would do, the one that the advice's line has.
    fn expected<T>(&self, answers: Vec<T>, cell: impl Fn(&T) -> Cell) -> Option<T> {
        answers.into_iter().min_by_key(|answer| Some(cell(answer)) != self.reply)
    }
}
