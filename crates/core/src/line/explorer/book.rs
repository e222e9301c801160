//! Our own opening book for 15x15, which `lab` makes with our engine. Its values are estimates, never proofs.

use std::sync::OnceLock;

use gridwise_assets::engine::BOOK;
use rustc_hash::FxHashMap;

use super::Step;
use crate::line::notation::parse_moves;
use crate::line::{Fingerprint, Position, PositionKey, Rule, Shape};
use crate::{Cell, Game};

/// The moves of one position, best first, each with X's chances after it.
type Page = Vec<(Step, f32)>;

/// No position with more stones has a page.
const DEEPEST: usize = 8;

/// Where a game and the book part. Moves are counted from 1.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs, reason = "the variants explain their fields")]
pub enum Departure {
    /// Move `number` was `played`, which the book lacks. Its own `best` gives X these `chances`.
    Left { number: usize, played: Cell, best: Cell, chances: f32 },
    /// The book has nothing after move `number`, which gives X these `chances`.
    Ended { number: usize, chances: f32 },
}

/// The book's moves, best first for the side to move, each with X's chances after it, from 0 to 1.
pub fn moves(position: &Position) -> Vec<(Cell, f32)> {
    let print = Fingerprint::of(position);
    let pages = (position.rules().shape() == Shape::GOMOKU).then(pages).flatten();
    let page = pages.and_then(|it| it.get(&(position.rules().rule(), print.key())));
    page.into_iter().flatten().map(|&(step, chances)| (step.name_in(&print), chances)).collect()
}

/// None for a line that is still in the book, or never was. One that comes back by another order has not left.
pub fn departure(start: &Position, line: &[Cell]) -> Option<Departure> {
    let (mut position, mut departure) = (start.clone(), None);
    for (&played, number) in line.iter().take(DEEPEST).zip(1..) {
        let (known, alike) = (moves(&position), Fingerprint::of(&position).alike(played));
        position.replay(&played).ok()?;
        departure = match (known.iter().find(|it| alike.contains(&it.0)), known.first()) {
            _ if !moves(&position).is_empty() => None,
            (Some(&(_, chances)), _) => Some(Departure::Ended { number, chances }),
            (None, Some(&(best, chances))) => {
                Some(Departure::Left { number, played, best, chances })
            }
            (None, None) => departure,
        };
    }
    departure
}

/// None until a browser has fetched them.
fn pages() -> Option<&'static FxHashMap<(Rule, PositionKey), Page>> {
    static PAGES: OnceLock<FxHashMap<(Rule, PositionKey), Page>> = OnceLock::new();
    PAGES.get().or_else(|| {
        let rows = BOOK.text().ok()?.lines();
        Some(PAGES.get_or_init(|| rows.filter_map(read_page).collect()))
    })
}

/// The rule, the moves so far, and such as `i9:812` for each move, in thousandths.
fn read_page(row: &str) -> Option<((Rule, PositionKey), Page)> {
    let [rule, line, moves] = *Vec::from_iter(row.split('\t')) else { return None };
    let line = parse_moves(line, Shape::GOMOKU).ok()?;
    let print = line.into_iter().fold(Fingerprint::empty(Shape::GOMOKU), Fingerprint::after);
    let entry = |text: &str| {
        let (cell, chances) = text.split_once(':')?;
        let chances = f32::from(chances.parse::<u16>().ok()?) / 1000.0;
        Some((Step::new(&print, cell.parse().ok()?), chances))
    };
    Some(((rule.parse().ok()?, print.key()), moves.split(' ').map(entry).collect::<Option<_>>()?))
}
