//! Finds the patterns on each line of the board.
//!
//! A *window* is K cells in a row that would win if one side filled them. Stones that are alone in a window are a
//! closed pattern. If they are also alone in the next window, the two make a *span* of K + 1 cells with both ends
//! empty, and the pattern is open.

use std::iter::successors;

use itertools::Itertools;

use super::{Pattern, PatternKind};
use crate::Cell;
use crate::line::stones::{DIRECTIONS, Direction, Stones};
use crate::line::{Position, Rules, Side, renju};

/// Every pattern of `side`, strongest first. One that shares a stone with a stronger one on its line is left out.
pub fn patterns(position: &Position, side: Side) -> Vec<Pattern> {
    let all = with_lesser(position, side);
    let is_outranked = |pattern: &Pattern| {
        let overlaps = |other: &Pattern| {
            other.direction() == pattern.direction()
                && other.stones.iter().any(|s| pattern.stones.contains(s))
        };
        all.iter().any(|other| rank(other.kind) > rank(pattern.kind) && overlaps(other))
    };
    all.iter().filter(|pattern| !is_outranked(pattern)).cloned().collect()
}

/// The same with none left out.
pub(super) fn with_lesser(position: &Position, side: Side) -> Vec<Pattern> {
    let stones = position.stones();
    let mut scan = Scan { rules: position.rules(), stones: stones.clone(), side };
    let mut patterns = Vec::new();
    for direction @ (columns, rows) in DIRECTIONS {
        for first in stones.cells().filter(|&cell| stones.step(cell, (-columns, -rows)).is_none()) {
            patterns.extend(scan.line(first, direction));
        }
    }
    patterns.sort_by_key(|pattern| std::cmp::Reverse(pattern.kind));
    patterns
}

struct Scan {
    rules: Rules,
    /// A copy, on which moves are tried.
    stones: Stones,
    side: Side,
}

struct Window {
    stones: Vec<Cell>,
    empty: Vec<Cell>,
}

/// One way to make a pattern stronger.
struct Way {
    gains: Vec<Cell>,
    /// The cells that must stay empty for it.
    room: Vec<Cell>,
}

impl Scan {
    fn line(&mut self, first: Cell, direction: Direction) -> Vec<Pattern> {
        let line: Vec<_> =
            successors(Some(first), |&cell| self.stones.step(cell, direction)).collect();
        let windows: Vec<_> = (0..line.len()).filter_map(|at| self.window(&line, at)).collect();
        let mut found: Vec<_> = windows
            .chunk_by(|a, b| a.stones == b.stones)
            .filter_map(|windows| self.pattern(windows))
            .collect();
        // Where overlines win, XXX.XX is two windows but only one four.
        found.dedup_by(|a, b| a.kind.is_four() && (a.kind, &a.gains) == (b.kind, &b.gains));
        found
    }

    /// The window that starts at this place in the line, if it holds enough stones for a pattern.
    fn window(&self, line: &[Cell], at: usize) -> Option<Window> {
        let k = usize::from(self.rules.shape().k());
        let cells = line.get(at..at + k)?;
        let is_own = |cell: &Cell| self.stones[*cell] == Some(self.side);
        let is_blocked = cells.iter().any(|&cell| self.stones[cell] == Some(!self.side));
        let own = cells.iter().filter(|cell| is_own(cell)).count();
        if is_blocked || own < 2 || own + 3 < k {
            return None;
        }
        let would_overrun =
            line[..at].last().is_some_and(is_own) || line.get(at + k).is_some_and(is_own);
        if would_overrun && !self.rules.rule().overline_wins(self.side) {
            return None;
        }
        let (stones, empty) = cells.iter().partition(|cell| is_own(cell));
        Some(Window { stones, empty })
    }

    /// The pattern of the stones that these neighbouring windows have in common.
    fn pattern(&mut self, windows: &[Window]) -> Option<Pattern> {
        let stones = windows[0].stones.clone();
        let (kind, ways) = match windows[0].empty.len() {
            0 => (PatternKind::Five, Vec::new()),
            1 if windows.len() > 1 => (PatternKind::OpenFour, self.closed_ways(windows)),
            1 => (PatternKind::Four, self.closed_ways(windows)),
            2 => match self.open_ways(windows) {
                ways if ways.is_empty() => (PatternKind::ClosedThree, self.closed_ways(windows)),
                ways if is_unbroken(&stones) => (PatternKind::OpenThree, ways),
                ways => (PatternKind::SplitThree, ways),
            },
            _ => (PatternKind::OpenTwo, self.open_ways(windows)),
        };
        if ways.is_empty() && kind != PatternKind::Five {
            return None;
        }
        let gains = sorted(ways.iter().flat_map(|way| &way.gains));
        let mut answers = sorted(ways.iter().flat_map(|way| &way.room));
        answers.retain(|cell| ways.iter().all(|way| way.room.contains(cell)));
        answers.retain(|&cell| self.allows(cell, !self.side));
        Some(Pattern { side: self.side, kind, stones, gains, answers })
    }

    fn closed_ways(&mut self, windows: &[Window]) -> Vec<Way> {
        let way = |window: &Window| {
            let gains = window.empty.iter().copied().filter(|&cell| self.allows(cell, self.side));
            Way { gains: gains.collect(), room: window.empty.clone() }
        };
        windows.iter().map(way).filter(|way| !way.gains.is_empty()).collect()
    }

    fn open_ways(&mut self, windows: &[Window]) -> Vec<Way> {
        let way = |pair: &[Window]| {
            let inside = &pair[0].empty[1..];
            let gains = inside.iter().copied().filter(|&cell| self.can_fill(cell, inside));
            Way { gains: gains.collect(), room: sorted(pair.iter().flat_map(|each| &each.empty)) }
        };
        windows.windows(2).map(way).filter(|way| !way.gains.is_empty()).collect()
    }

    /// Whether the side may play on `first`, and then on the other cell inside the span if there is one.
    fn can_fill(&mut self, first: Cell, inside: &[Cell]) -> bool {
        if !self.allows(first, self.side) {
            return false;
        }
        self.stones[first] = Some(self.side);
        let can = inside.iter().all(|&cell| cell == first || self.allows(cell, self.side));
        self.stones[first] = None;
        can
    }

    fn allows(&mut self, cell: Cell, side: Side) -> bool {
        !self.rules.rule().restricts(side) || renju::ban(&mut self.stones, cell).is_none()
    }
}

/// A gap does not make a three weaker.
fn rank(kind: PatternKind) -> PatternKind {
    if kind == PatternKind::SplitThree { PatternKind::OpenThree } else { kind }
}

fn is_unbroken(stones: &[Cell]) -> bool {
    stones.windows(2).all(|pair| pair[0].distance(pair[1]) == 1)
}

fn sorted<'a>(cells: impl Iterator<Item = &'a Cell>) -> Vec<Cell> {
    cells.copied().sorted().dedup().collect()
}
