//! What is known of a position, however it is turned and in whatever order it arose: from our own [`book`], and from
//! an [`Index`] of each library or collection.

pub mod book;
mod index;
mod search;

use std::cmp::Reverse;

pub use index::{Comment, Game, Index};
use itertools::Itertools;
use rustc_hash::FxHashMap;
pub use search::Filter;
use serde::Serialize;

use super::{Ending, Fingerprint, Position, Side};
use crate::Cell;

/// A move that some source has. It stands for all that are [alike](Fingerprint::alike).
#[derive(Clone, Debug, PartialEq)]
pub struct Move {
    /// As the position that was asked about lies.
    pub cell: Cell,
    /// The book's estimate of X's chances after it, from 0 to 1.
    pub book: Option<f32>,
    /// Of the games in which it was played here.
    pub tally: Tally,
    /// What is written about the position after it.
    pub comment: Option<String>,
}

/// How games ended. Some may have no result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[allow(missing_docs, reason = "the names explain the fields")]
pub struct Tally {
    pub games: usize,
    pub x_won: usize,
    pub o_won: usize,
    pub drawn: usize,
}

impl Tally {
    /// X's share of the points, if any game has a result.
    pub fn score(&self) -> Option<f32> {
        let ended = self.x_won + self.o_won + self.drawn;
        (ended > 0).then(|| (self.x_won as f32 + self.drawn as f32 / 2.0) / ended as f32)
    }

    fn add(&mut self, ending: Option<Ending>) {
        self.games += 1;
        match ending {
            Some(Ending::Win(Side::X)) => self.x_won += 1,
            Some(Ending::Win(Side::O)) => self.o_won += 1,
            Some(Ending::Draw) => self.drawn += 1,
            None => {}
        }
    }
}

/// The most played first, then the book's from the best on, then the libraries' in their own order. Where the position
/// is symmetrical, a move is named as the first source to have it does.
pub fn moves(position: &Position, sources: &[&Index]) -> Vec<Move> {
    let print = Fingerprint::of(position);
    let mut found = Found { print, moves: Vec::new(), places: FxHashMap::default() };
    for source in sources {
        source.played(position).for_each(|(step, ending)| found.entry(step).tally.add(ending));
        source.studied(position).for_each(|step| _ = found.entry(step));
    }
    let book = book::moves(position);
    for &(cell, chances) in &book {
        found.entry(Step::new(&print, cell)).book = Some(chances);
    }
    let mut moves = found.moves;
    for each in &mut moves {
        each.comment = comment_on(print.after(each.cell), position, sources);
    }
    let rank = |it: &Move| book.iter().position(|&(_, chances)| it.book == Some(chances));
    moves.sort_by_key(|it| (Reverse(it.tally.games), rank(it).unwrap_or(usize::MAX)));
    moves
}

/// The moves of one position, in the order in which they were met.
struct Found {
    print: Fingerprint,
    moves: Vec<Move>,
    /// Of each among the moves, by its standard cell.
    places: FxHashMap<Cell, usize>,
}

impl Found {
    fn entry(&mut self, step: Step) -> &mut Move {
        let place = *self.places.entry(step.standard).or_insert(self.moves.len());
        if place == self.moves.len() {
            let cell = step.name_in(&self.print);
            self.moves.push(Move { cell, book: None, tally: Tally::default(), comment: None });
        }
        &mut self.moves[place]
    }
}

/// All that the sources say of this position, a paragraph for each.
pub fn comment(position: &Position, sources: &[&Index]) -> Option<String> {
    comment_on(Fingerprint::of(position), position, sources)
}

fn comment_on(print: Fingerprint, like: &Position, sources: &[&Index]) -> Option<String> {
    /// In a large collection thousands of games may have a remark on the same early move.
    const MOST: usize = 10;
    let all = sources.iter().flat_map(|it| it.comments_on(print.key(), like.rules().rule()));
    Some(all.map(|it| &it.text).unique().take(MOST).join("\n\n")).filter(|it| !it.is_empty())
}

/// A move that is kept under a position's key.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Step {
    standard: Cell,
    /// As its source has it.
    written: Cell,
}

impl Step {
    fn new(print: &Fingerprint, written: Cell) -> Self {
        Self { standard: print.to_standard(written), written }
    }

    fn name_in(self, print: &Fingerprint) -> Cell {
        let will_do = print.to_standard(self.written) == self.standard;
        if will_do { self.written } else { print.from_standard(self.standard) }
    }
}
