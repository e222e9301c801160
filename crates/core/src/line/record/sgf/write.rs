//! A record as SGF, which holds all of it.

use super::points::Points;
use super::rule::rule;
use super::tokens::escape;
use super::{K, notes};
use crate::Cell;
use crate::line::Side;
use crate::line::record::Record;

const MOVES_PER_LINE: usize = 12;

/// What is still to be written.
enum Task {
    /// A node that is move `number` of its line, in brackets if it has siblings.
    Move {
        node: usize,
        number: usize,
        is_variation: bool,
    },
    Close,
}

pub(in crate::line::record) fn write(record: &Record) -> String {
    let children = record.children();
    let after = |node: usize, number: usize| {
        let is_variation = children[node].len() > 1;
        children[node].iter().rev().map(move |&node| Task::Move { node, number, is_variation })
    };
    let mut sgf = format!("(;{}{}", root(record), notes_on(0, record));
    let mut tasks = vec![Task::Close];
    tasks.extend(after(0, 1));
    while let Some(task) = tasks.pop() {
        let Task::Move { node, number, is_variation } = task else {
            sgf.push(')');
            continue;
        };
        if is_variation {
            sgf.push_str("\n(");
            tasks.push(Task::Close);
        } else if number % MOVES_PER_LINE == 1 {
            sgf.push('\n');
        }
        let side = if number % 2 == 1 { record.setup.to_move } else { !record.setup.to_move };
        let point = point(record.tree.branches[node - 1].step, record);
        sgf.push_str(&format!(";{}{point}{}", colour(side), notes_on(node, record)));
        tasks.extend(after(node, number + 1));
    }
    sgf + "\n"
}

fn root(record: &Record) -> String {
    let (setup, shape) = (&record.setup, record.setup.rules.shape());
    let mut root = match (shape.width(), shape.height()) {
        (width, height) if width == height => format!("FF[4]GM[4]CA[UTF-8]SZ[{width}]"),
        (width, height) => format!("FF[4]GM[4]CA[UTF-8]SZ[{width}:{height}]"),
    };
    if shape.k() != 5 {
        root += &format!("{K}[{}]", shape.k());
    }
    root += &format!("RU[{}]", escape(&rule_name(record)));
    for (side, name) in Side::BOTH.into_iter().zip(record.clean_names()) {
        root.extend(name.map(|name| format!("P{}[{}]", colour(side), escape(&name))));
    }
    for side in Side::BOTH {
        let stones = setup.stones.iter().filter(|stone| stone.1 == side);
        let points: String = stones.map(|stone| point(stone.0, record)).collect();
        root.extend((!points.is_empty()).then(|| format!("A{}{points}", colour(side))));
    }
    if setup.to_move != Side::X || !setup.stones.is_empty() {
        root += &format!("PL[{}]", colour(setup.to_move));
    }
    root
}

fn colour(side: Side) -> char {
    match side {
        Side::X => 'B',
        Side::O => 'W',
    }
}

/// As the file had it, while that is still the rule.
fn rule_name(record: &Record) -> String {
    let played = record.setup.rules.rule();
    let stated = record.annotations.get(&0).and_then(|start| start.properties.get("RU")?.first());
    let fitting = stated.filter(|name| rule(name).unwrap_or_default() == played);
    fitting.cloned().unwrap_or_else(|| played.to_string())
}

fn notes_on(node: usize, record: &Record) -> String {
    record.annotations.get(&node).map_or_else(String::new, |it| notes::write(it, points(record)))
}

/// Empty for a pass.
fn point(cell: Cell, record: &Record) -> String {
    format!("[{}]", points(record).name(cell).unwrap_or_default())
}

fn points(record: &Record) -> Points {
    let shape = record.setup.rules.shape();
    Points { size: (shape.width().into(), shape.height().into()) }
}
