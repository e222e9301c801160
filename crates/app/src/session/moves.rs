//! The move list of any game.

use std::collections::HashMap;

use gridwise_core::history::Variation;
use gridwise_core::line::Side;

use super::{Playable, Table};
use crate::platform::text::count;
use crate::ui::{Look, Moves, Place, Row, Span, Step, Tone};
use crate::{Action, Travel};

/// A move as its game shows it.
pub(crate) struct Worded {
    pub side: Option<Side>,
    pub text: String,
    pub badge: Option<Span>,
}

impl<G: Playable> Table<G> {
    pub fn moves(
        &self,
        look: Look,
        steps_per_row: usize,
        word: impl Fn(usize, &G::Move) -> Worded,
    ) -> Moves {
        let forks: HashMap<_, _> = self.history.forks().collect();
        let line: Vec<_> = (1..).zip(self.history.line()).collect();
        let start = Worded { side: None, text: "Game start".into(), badge: None };
        let mut rows = vec![vec![self.step(0, start)]];
        for row in line.chunks(steps_per_row) {
            rows.push(
                row.iter().map(|&(number, step)| self.step(number, word(number, step))).collect(),
            );
            for &(number, _) in row {
                let tried = forks.get(&number).into_iter().flatten().enumerate();
                let others = tried.filter(|(_, variation)| !variation.is_current);
                rows.extend(others.map(|(index, other)| {
                    vec![aside(number, index, other, word(number, &other.first), steps_per_row)]
                }));
            }
        }
        let current_row = rows
            .iter()
            .position(|row| row.iter().any(|step| step.place == Place::Here))
            .unwrap_or(0);
        Moves { rows, steps_per_row, current_row, look }
    }

    pub(super) fn variation_rows(&self) -> Vec<Row> {
        let tried = self.history.forks().flat_map(|(step, tried)| {
            tried.into_iter().enumerate().map(move |(index, variation)| (step, index, variation))
        });
        let row =
            |((step, index, variation), number): ((usize, usize, Variation<G::Move>), usize)| {
                let length = format!(
                    "{}{}",
                    count(variation.length, "move"),
                    if variation.is_current { ", this line" } else { "" }
                );
                let cells = [
                    Tone::Strong.span(number),
                    Tone::Plain.span(format_args!("move {step}: {}", variation.first)),
                    Tone::Muted.span(length),
                ];
                Row::new(cells).with(Action::Travel(Travel::Switch { step, index }))
            };
        tried.zip(1..).map(row).collect()
    }

    fn step(&self, number: usize, Worded { side, text, badge }: Worded) -> Step {
        let place = match number.cmp(&self.history.step()) {
            std::cmp::Ordering::Less => Place::Behind,
            std::cmp::Ordering::Equal => Place::Here,
            std::cmp::Ordering::Greater => Place::Ahead,
        };
        let action = Action::Travel(Travel::To(number));
        Step { number: (number > 0).then_some(number), side, text, badge, place, action }
    }
}

fn aside<M>(
    step: usize,
    index: usize,
    variation: &Variation<M>,
    first: Worded,
    steps_per_row: usize,
) -> Step {
    // In a row of two moves, the number says which of them this one replaces.
    let number = if steps_per_row > 1 { format!("{step}. ") } else { String::new() };
    let text = match variation.length - 1 {
        0 => format!("or {number}{}", first.text),
        more => format!("or {number}{}, and {more} more", first.text),
    };
    let action = Action::Travel(Travel::Switch { step, index });
    Step { number: None, side: None, text, badge: None, place: Place::Aside, action }
}
