//! A record as a library.

use super::*;
use crate::history::Tree;
use crate::line::record::{Annotation, Loss, Record, WriteError};
use crate::line::{PASS, Position, Rule, Rules, Setup, Shape, Side};
use crate::text::Encoding;
use crate::{Cell, Game, History};

/// A node that is still to be written.
struct Task<'a> {
    cell: Cell,
    /// Its place in the record's tree; none if it is there only for its label.
    node: Option<usize>,
    label: Option<&'a str>,
    has_sibling: bool,
}

pub(in crate::line::record) fn write(record: &Record) -> Result<(Vec<u8>, Vec<Loss>), WriteError> {
    let setup = &record.setup;
    if setup.rules.shape() != Shape::GOMOKU {
        return Err(WriteError::Shape(setup.rules.shape()));
    } else if !setup.stones.is_empty() {
        return Err(WriteError::SetUpStones);
    } else if setup.to_move != Side::X {
        return Err(WriteError::OFirst);
    }
    let encoding = code_page(record);
    let (children, blank) = (record.children(), Annotation::default());
    let mut bytes = [MAGIC, &VERSION, &[0xff; 10]].concat();
    let mut tasks = vec![Task { cell: PASS, node: Some(0), label: None, has_sibling: false }];
    while let Some(task) = tasks.pop() {
        let below = task.node.map_or_else(Vec::new, |node| after(record, node, &children[node]));
        let annotation = task.node.and_then(|node| record.annotations.get(&node));
        put_node(&mut bytes, &task, below.is_empty(), annotation.unwrap_or(&blank), encoding);
        tasks.extend(below.into_iter().rev());
    }
    Ok((bytes, losses(record, encoding)))
}

/// Whether renju, as which a library is read, allows every move and ends every line as the game's own rule does.
pub(in crate::line::record) fn is_the_same_in_renju(setup: &Setup, tree: &Tree<Cell>) -> bool {
    let rules = setup.rules;
    let start = |rules| Position::new(rules).for_study();
    // Any other start is refused for itself.
    rules.rule() == Rule::Renju
        || *setup != Setup::empty(rules)
        || rules.shape() != Shape::GOMOKU
        || History::from_tree(SideBySide([rules, Rules::RENJU].map(start)), tree).is_ok()
}

/// One game under two rules, which refuses a move on which they differ.
struct SideBySide([Position; 2]);

impl Game for SideBySide {
    type Move = Cell;
    type Refusal = ();

    fn play(&mut self, cell: &Cell) -> Result<(), ()> {
        let [one, other] = self.0.each_mut().map(|it| it.play(cell).map(|()| it.ending()));
        if one.is_ok() && one == other { Ok(()) } else { Err(()) }
    }

    fn take_back(&mut self) {
        self.0.iter_mut().for_each(Position::take_back);
    }
}

/// The moves that follow a node, and then its other labels.
fn after<'a>(record: &'a Record, node: usize, children: &[usize]) -> Vec<Task<'a>> {
    let labels = record.annotations.get(&node).map(|annotation| &annotation.labels);
    let task = |cell, node| {
        let label = labels.and_then(|labels| labels.get(&cell)).map(String::as_str);
        Task { cell, node, label, has_sibling: true }
    };
    let mut tasks: Vec<_> =
        children.iter().map(|&it| task(record.tree.branches[it - 1].step, Some(it))).collect();
    for &cell in labels.into_iter().flat_map(|labels| labels.keys()) {
        if point(cell) != 0 && tasks.iter().all(|task| task.cell != cell) {
            tasks.push(task(cell, None));
        }
    }
    if let Some(last) = tasks.last_mut() {
        last.has_sibling = false;
    }
    tasks
}

fn put_node(
    bytes: &mut Vec<u8>,
    task: &Task,
    is_leaf: bool,
    annotation: &Annotation,
    encoding: Option<Encoding>,
) {
    let comment = comment(annotation);
    let flags = [
        (task.has_sibling, HAS_SIBLING),
        (is_leaf, IS_LEAF),
        (annotation.properties.contains_key(Annotation::HOTSPOT), IS_MARKED),
        (comment.is_some(), HAS_COMMENT),
        (annotation.renlib.is_start, IS_START),
        (task.node.is_none(), IS_NO_MOVE),
        (task.label.is_some(), HAS_MORE_FLAGS),
    ];
    let flags = flags.iter().map(|&(is_set, bit)| u8::from(is_set) * bit).sum();
    bytes.extend([point(task.cell), flags]);
    if task.label.is_some() {
        bytes.extend([0, HAS_LABEL]);
    }
    for text in comment.into_iter().chain(task.label.map(plain)) {
        let encoded = encoding.and_then(|it| encode(&text, it));
        bytes.extend(encoded.unwrap_or(text.into_bytes()));
        bytes.resize((bytes.len() + 1).next_multiple_of(2), 0);
    }
}

/// 0 for a pass.
fn point(cell: Cell) -> u8 {
    if cell.column.max(cell.row) < 15 { (14 - cell.row) * 16 + cell.column + 1 } else { 0 }
}

fn comment(annotation: &Annotation) -> Option<String> {
    let Annotation { name, comment, .. } = annotation;
    // SGF that was converted from a library may still have RenLib's own sign in it.
    let comment = &comment.replace(END_OF_HEADING, "\n");
    let (heading, body) = if name.is_empty() && annotation.renlib.has_heading {
        comment.split_once('\n').unwrap_or((comment, ""))
    } else {
        (name.as_str(), comment.as_str())
    };
    match (plain(heading), plain(body)) {
        (heading, body) if !body.is_empty() => Some(format!("{heading}{END_OF_HEADING}{body}")),
        (heading, _) => Some(heading).filter(|heading| !heading.is_empty()),
    }
}

/// With Windows' line ends, and without the characters that would end it early.
fn plain(text: &str) -> String {
    text.replace(['\0', END_OF_HEADING], "").replace('\n', "\r\n")
}

/// The one that the library came in, as long as it can hold every text.
fn code_page(record: &Record) -> Option<Encoding> {
    let encoding = record.annotations.get(&0)?.renlib.encoding?;
    record.texts().all(|text| encode(text, encoding).is_some()).then_some(encoding)
}

/// No code page has the sign for a letter that could not be read, which must not cost all other texts theirs.
fn encode(text: &str, encoding: Encoding) -> Option<Vec<u8>> {
    encoding.encode(&text.replace(char::REPLACEMENT_CHARACTER, "?"))
}

fn losses(record: &Record, encoding: Option<Encoding>) -> Vec<Loss> {
    let has_more = |it: &Annotation| {
        let has_details =
            it.properties.keys().any(|name| name != Annotation::HOTSPOT && name != "RU");
        has_details || it.judgement.is_some() || !it.marks.is_empty()
    };
    let lacks_marks = record.annotations.values().any(has_more) || record.names != [None, None];
    let lacks_code_page = encoding.is_none() && record.texts().any(|text| !text.is_ascii());
    let losses = [
        lacks_marks.then_some(Loss::MarksAndDetails),
        lacks_code_page.then_some(Loss::CodePage),
        (record.setup.rules.rule() != Rule::Renju).then_some(Loss::Rule),
    ];
    losses.into_iter().flatten().collect()
}
