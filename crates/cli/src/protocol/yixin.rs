//! What Yixin-Board adds to the protocol: its commands, and the messages that it draws on its board.

use std::sync::atomic::{AtomicU32, Ordering};

use gridwise_app::platform;
use gridwise_core::Cell;
use gridwise_core::line::ai::{Analysis, Estimate, Line};
use gridwise_core::line::opening::OpeningRule;

use super::board::Board;
use super::settings::MOST_MEMORY;

/// The value that is sent for a win, less the moves that it takes.
const WIN: i64 = 10_000;
const VALUE_PER_LOG_ODDS: f32 = 200.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extension {
    ShowLimits,
    ClearTable,
    /// A move, after so many of the best have been shown; at least 1.
    Best(usize),
    Unblock,
    /// It has no reply, and does no more than its sequel says.
    Silent(Option<Sequel>),
    /// The user has asked for this, which we lack.
    Unsupported(&'static str, Option<Sequel>),
}

/// The lines that follow a command and belong to it. Points run up to `DONE`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sequel {
    Blocked,
    Unblocked,
    Points,
    FileName,
}

impl Extension {
    pub fn best(count: i64) -> Option<Self> {
        usize::try_from(count).ok().filter(|&count| count > 0).map(Self::Best)
    }

    /// `name` is in capitals.
    pub fn named(name: &str) -> Option<Self> {
        use Sequel::{Blocked, FileName, Points, Unblocked};
        Some(match name.strip_prefix("YX")? {
            "SHOWINFO" => Self::ShowLimits,
            "HASHCLEAR" => Self::ClearTable,
            "SEARCHDEFEND" => Self::Best(usize::MAX),
            "BLOCK" => Self::Silent(Some(Blocked)),
            "BLOCKUNDO" => Self::Silent(Some(Unblocked)),
            "BLOCKRESET" => Self::Unblock,
            // These two come after every move, without the user's asking.
            "BLOCKPATHRESET" => Self::Silent(None),
            "QUERYDATABASEALL" => Self::Silent(Some(Points)),
            "BLOCKPATH" | "BLOCKPATHUNDO" => Self::Unsupported("blocking of lines", Some(Points)),
            "HASHDUMP" | "HASHLOAD" => Self::Unsupported("file for its table", Some(FileName)),
            "SETDATABASE" | "DBTOPOS" | "DBTOTXT" | "TXTTODB" => {
                Self::Unsupported("database", Some(FileName))
            }
            "DBCHECK" | "DBFIX" => Self::Unsupported("database", None),
            other if other.contains("DATABASE") => Self::Unsupported("database", Some(Points)),
            other if is_opening_step(other) => {
                Self::Unsupported("such opening rule: choose plain renju or gomoku", Some(Points))
            }
            _ => return None,
        })
    }
}

/// Its commands for an opening rule are the rule's name, `STEP` and a number.
fn is_opening_step(command: &str) -> bool {
    let mut rules = OpeningRule::ALL.into_iter().map(|rule| rule.name).chain(["soosorv"]);
    command
        .split_once("STEP")
        .is_some_and(|(name, _)| rules.any(|it| it.eq_ignore_ascii_case(name)))
}

/// The ends of its sliders for threads and for the table, which it counts in powers of two of a KiB.
pub fn limits() -> [String; 2] {
    [
        format!("INFO MAX_THREAD_NUM {}", platform::cores()),
        format!("INFO MAX_HASH_SIZE {}", (MOST_MEMORY / 1024).ilog2()),
    ]
}

/// Tells of one search.
pub struct Commentary<'a> {
    board: &'a Board,
    tell: &'a (dyn Fn(String) + Sync),
    /// The deepest pass told of: every thread reports its own.
    depth: AtomicU32,
}

impl<'a> Commentary<'a> {
    pub fn new(board: &'a Board, tell: &'a (dyn Fn(String) + Sync)) -> Self {
        Self { board, tell, depth: AtomicU32::new(0) }
    }

    pub fn on_pass(&self, analysis: &Analysis) {
        if self.depth.fetch_max(analysis.depth, Ordering::Relaxed) < analysis.depth {
            self.mark(analysis);
        }
    }

    /// With a line for each move in the board's log.
    pub fn conclude(&self, analysis: &Analysis) {
        self.mark(analysis);
        for (rank, line) in (1..).zip(&analysis.lines) {
            let Some(estimate) = line.estimate else { continue };
            let (verdict, depth) = (verdict(estimate), analysis.depth);
            (self.tell)(format!("({rank}) {verdict}, depth {depth}: {}", moves(line)));
            if let Estimate::Loss { .. } = estimate {
                (self.tell)(format!("REALTIME LOSE {}", self.board.point(line.moves[0])));
            }
        }
    }

    fn mark(&self, analysis: &Analysis) {
        let Some(best) = analysis.lines.first() else { return };
        (self.tell)(format!("REALTIME BEST {}", self.board.point(best.moves[0])));
        (self.tell)(format!("REALTIME PV {}", moves(best)));
        if let Some(estimate) = best.estimate {
            (self.tell)(format!("REALTIME VAL {}", value(estimate)));
        }
    }
}

/// Its board is labelled as ours is.
fn moves(line: &Line) -> String {
    line.moves.iter().map(Cell::to_string).collect::<Vec<_>>().join(" ")
}

fn verdict(estimate: Estimate) -> String {
    match estimate {
        Estimate::Win { plies } => format!("wins in {}", plies.div_ceil(2)),
        Estimate::Loss { plies } => format!("loses in {}", plies / 2),
        Estimate::Open { .. } => format!("{:.0}%", 100.0 * estimate.winning_chance()),
    }
}

fn value(estimate: Estimate) -> i64 {
    match estimate {
        Estimate::Win { plies } => WIN - i64::from(plies),
        Estimate::Loss { plies } => i64::from(plies) - WIN,
        Estimate::Open { log_odds } => (log_odds * VALUE_PER_LOG_ODDS) as i64,
    }
}
