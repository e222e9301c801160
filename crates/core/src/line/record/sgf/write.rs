//! A record as SGF, which holds all of it.

use std::collections::BTreeMap;
use std::ops::Range;

use super::points::Points;
use super::{K, notes};
use crate::Cell;
use crate::line::Side;
use crate::line::record::{Record, rule};

const MOVES_PER_LINE: usize = 12;

/// Where a game stands in its file, and what the file says there that is no part of a record.
#[derive(Clone, Debug, Default)]
pub(in crate::line::record) struct Place {
    pub span: Range<usize>,
    /// For a problem in a book: the stones that the book gives it.
    pub book: Option<Vec<(Cell, Side)>>,
    /// The kind of game, the program that wrote it, and how it spells its character set and its rule.
    pub(super) header: BTreeMap<String, String>,
}

impl Place {
    pub(super) fn note(&mut self, name: &str, value: &str) {
        if ["GM", "AP", "CA", "RU"].contains(&name) {
            self.header.entry(name.into()).or_insert_with(|| value.into());
        }
    }

    pub fn write(&self, record: &Record, adds_rule: bool) -> String {
        let header = if self.book.is_some() { String::new() } else { self.header(record) };
        tree(record, header + &self.rule(record, adds_rule) + &self.players_and_stones(record))
    }

    fn header(&self, record: &Record) -> String {
        let shape = record.setup.rules.shape();
        let old = |name| self.header.get(name).cloned();
        let size = match (shape.width(), shape.height()) {
            (width, height) if width == height => width.to_string(),
            (width, height) => format!("{width}:{height}"),
        };
        let properties = [
            ("FF", Some("4".into())),
            ("GM", old("GM").or(Some("4".into()))),
            ("CA", old("CA").or(Some("UTF-8".into()))),
            ("AP", old("AP")),
            ("SZ", Some(size)),
            (K, (shape.k() != 5).then(|| shape.k().to_string())),
        ];
        properties.map(|(name, value)| notes::property(name, value.as_slice())).concat()
    }

    /// As the file had it, while that is still the rule.
    fn rule(&self, record: &Record, adds_rule: bool) -> String {
        let played = record.setup.rules.rule();
        let name = match record.detail("RU").or(self.header.get("RU").map(String::as_str)) {
            Some(name) if rule::named(name).unwrap_or_default() == played => name.into(),
            None if !adds_rule => return String::new(),
            _ => played.to_string(),
        };
        notes::property("RU", &[name])
    }

    fn players_and_stones(&self, record: &Record) -> String {
        let (setup, mut sgf) = (&record.setup, String::new());
        for (side, name) in Side::BOTH.into_iter().zip(record.clean_names()) {
            sgf += &notes::property(&format!("P{}", colour(side)), name.as_slice());
        }
        let given = self.book.as_deref().unwrap_or_default();
        let name = |&(cell, _): &(Cell, Side)| Points::of(setup.rules.shape()).name(cell);
        let cleared = given.iter().filter(|old| setup.stones.iter().all(|new| new.0 != old.0));
        sgf += &notes::property("AE", &Vec::from_iter(cleared.filter_map(name)));
        for side in Side::BOTH {
            let added = setup.stones.iter().filter(|new| new.1 == side && !given.contains(new));
            let added = Vec::from_iter(added.filter_map(name));
            sgf += &notes::property(&format!("A{}", colour(side)), &added);
        }
        if setup.to_move != Side::X || !setup.stones.is_empty() {
            sgf += &format!("PL[{}]", colour(setup.to_move));
        }
        sgf
    }
}

fn tree(record: &Record, root: String) -> String {
    let (children, points) = (record.children(), Points::of(record.setup.rules.shape()));
    let notes_on = |node| record.annotations.get(&node).map(|it| notes::write(it, points));
    let after = |node: usize, number: usize| {
        children[node].iter().rev().map(move |&node| Some((node, number)))
    };
    let mut sgf = format!("(;{root}{}", notes_on(0).unwrap_or_default());
    // The nodes that are still to be written, each with its move's number. None closes a bracket.
    let mut tasks = Vec::from_iter([None].into_iter().chain(after(0, 1)));
    while let Some(task) = tasks.pop() {
        let Some((node, number)) = task else {
            sgf.push(')');
            continue;
        };
        let branch = &record.tree.branches[node - 1];
        if children[branch.parent].len() > 1 {
            sgf.push_str("\n(");
            tasks.push(None);
        } else if number % MOVES_PER_LINE == 1 {
            sgf.push('\n');
        }
        let side = if number % 2 == 1 { record.setup.to_move } else { !record.setup.to_move };
        // A pass has no point.
        sgf += &format!(";{}[{}]", colour(side), points.name(branch.step).unwrap_or_default());
        sgf.extend(notes_on(node));
        tasks.extend(after(node, number + 1));
    }
    sgf + "\n"
}

fn colour(side: Side) -> char {
    if side == Side::X { 'B' } else { 'W' }
}
