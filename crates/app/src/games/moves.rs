//! The move list and the variations of any game.

use std::cmp::Ordering;
use std::collections::HashMap;

use gridwise_core::line::Side;
use gridwise_core::{Game, History};

use crate::platform::text::count;
use crate::session::{AnySession, Travel};
use crate::ui::{Column, List, Look, Moves, Place, Row, Span, Step, Tone};

/// A move as its game shows it.
#[derive(Default)]
pub struct Worded {
    pub side: Option<Side>,
    pub text: String,
    pub badge: Option<Span>,
}

/// `word` gets each move with its number.
pub fn move_list<G: Game>(
    history: &History<G>,
    look: Look,
    steps_per_row: usize,
    word: impl Fn(usize, &G::Move) -> Worded,
) -> Moves {
    let forks: HashMap<_, _> = history.forks().collect();
    let line: Vec<_> = (1..).zip(history.line()).collect();
    let start = Worded { text: "Game start".into(), ..Worded::default() };
    let mut rows = vec![vec![step(0, history.step(), start)]];
    for row in line.chunks(steps_per_row) {
        let worded = |&(number, played)| step(number, history.step(), word(number, played));
        rows.push(row.iter().map(worded).collect());
        for &(number, _) in row {
            for (index, tried) in forks.get(&number).into_iter().flatten().enumerate() {
                if !tried.is_current {
                    let first = word(number, &tried.first);
                    rows.push(vec![aside(number, index, tried.length, first, steps_per_row)]);
                }
            }
        }
    }
    let is_here = |row: &Vec<Step>| row.iter().any(|step| step.place == Place::Here);
    let current_row = rows.iter().position(is_here).unwrap_or(0);
    Moves { rows, steps_per_row, current_row, least_rows: 0, look }
}

/// Every move tried at each fork of the current line, in order. Each row's action switches to it.
pub fn variation_list(session: &dyn AnySession) -> List {
    let mut rows = Vec::new();
    for (step, tried) in session.forks() {
        for (index, variation) in tried.into_iter().enumerate() {
            let which = if variation.is_current { ", this line" } else { "" };
            let cells = [
                Tone::Strong.span(rows.len() + 1),
                Tone::Plain.span(format_args!("move {step}: {}", variation.first)),
                Tone::Muted.span(count(variation.length, "move") + which),
            ];
            rows.push(Row::new(cells).with(Travel::Switch { step, index }));
        }
    }
    List::new([Column::figure(""), Column::text(""), Column::text("")], rows)
}

fn step(number: usize, here: usize, Worded { side, text, badge }: Worded) -> Step {
    let place = match number.cmp(&here) {
        Ordering::Less => Place::Behind,
        Ordering::Equal => Place::Here,
        Ordering::Greater => Place::Ahead,
    };
    let action = Travel::To(number).into();
    Step { number: (number > 0).then_some(number), side, text, badge, place, action }
}

fn aside(step: usize, index: usize, length: usize, first: Worded, steps_per_row: usize) -> Step {
    // In a row of two moves, the number says which of them this one replaces.
    let number = if steps_per_row > 1 { format!("{step}. ") } else { String::new() };
    let text = match length - 1 {
        0 => format!("or {number}{}", first.text),
        more => format!("or {number}{}, and {more} more", first.text),
    };
    let action = Travel::Switch { step, index }.into();
    Step { number: None, side: None, text, badge: None, place: Place::Aside, action }
}
