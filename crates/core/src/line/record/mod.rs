//! Games as other programs keep them: .psq, SGF, RenLib's libraries and .pos, PlayOK's text and move text.
//!
//! Each format's reader makes a draft of what the file says. The draft is then replayed through the rules, in one
//! place, so a [`Record`] is always legal.

mod annotation;
mod draft;
mod playok;
mod pos;
mod psq;
mod renlib;
mod report;
mod sgf;
mod text;

use std::collections::BTreeMap;

pub use annotation::{Annotation, Judgement, Mark, RenLibExtras};
pub use report::{BadStep, Extra, Flaw, Limit, Loss, Note, ReadError, WriteError};

use super::{PASS, Rule, Setup, Shape};
use crate::Cell;
use crate::history::Tree;
use crate::text::{Encoding, is_binary, is_markup};

/// A legal game with its variations, as files hold it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// The rules, and the stones that stand before the first move.
    pub setup: Setup,
    /// Its current line is the main line. A game that was read stands at the end of that, and a
    /// library at its start.
    pub tree: Tree<Cell>,
    /// X's, then O's.
    pub names: [Option<String>; 2],
    /// By their node of the tree.
    pub annotations: BTreeMap<usize, Annotation>,
}

/// The formats that can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Piskvork's and Gomocup's.
    Psq,
    /// The Smart Game Format.
    Sgf,
    /// Moves in our own notation, under a header.
    Text,
}

/// What the user knows and a file may not say.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// Must agree with whatever the file states of its board.
    pub shape: Option<Shape>,
    /// Overrides the file's.
    pub rule: Option<Rule>,
    /// Which game of several, from 1.
    pub index: Option<usize>,
    /// Overrides both the file's and the guess.
    pub encoding: Option<Encoding>,
}

impl Options {
    fn index(&self) -> usize {
        self.index.unwrap_or(1)
    }
}

/// A game that was read, and what the user should know about that.
type Reading = Result<(Record, Vec<Note>), ReadError>;

/// A line of a file that is not blank, with its number.
type Line<'a> = (usize, &'a str);

/// Reads a game in whichever format the content has.
pub fn read(bytes: &[u8], options: &Options) -> Result<(Record, Vec<Note>), ReadError> {
    Limit::Bytes.check(bytes.len())?;
    if is_library(bytes) {
        return renlib::read(bytes, options);
    }
    match read_text(bytes, options) {
        Err(_) if pos::fits(bytes) => pos::read(bytes, options),
        reading => reading,
    }
}

/// Whether the bytes begin as a RenLib library does.
pub fn is_library(bytes: &[u8]) -> bool {
    bytes.starts_with(renlib::MAGIC)
}

fn read_text(bytes: &[u8], options: &Options) -> Reading {
    let declared = options.encoding.is_none().then(|| sgf::decode_as_declared(bytes)).flatten();
    let text = declared.unwrap_or_else(|| crate::text::read(bytes, options.encoding));
    let content = with_plain_ends(&text.content);
    let (record, mut notes) = match read_content(&content, options) {
        Err(_) if is_markup(&content) => return Err(ReadError::OtherFormat),
        reading => reading?,
    };
    if record.names.iter().flatten().chain(record.texts()).any(|text| !text.is_ascii()) {
        notes.extend(text.guessed.map(Note::AssumedEncoding));
    }
    Ok((record, notes))
}

/// The first line that shows a format decides, since a title may stand above it and a name may hold anything.
fn read_content(content: &str, options: &Options) -> Reading {
    let before_sgf = &content[..sgf::find_game(content).unwrap_or(content.len())];
    for (_, line) in lines(before_sgf) {
        if psq::board_size(line).is_some() {
            return psq::read(content, options);
        } else if playok::is_tag(line) {
            return playok::read(content, options);
        } else if text::states_board(line) {
            return text::read(content, options);
        }
    }
    if is_binary(before_sgf) {
        Err(ReadError::OtherFormat)
    } else if before_sgf.len() < content.len() {
        sgf::read(content, options)
    } else {
        text::read(content, options)
    }
}

/// The content of a file that holds `record`, and what had to be left out of it.
pub fn write(record: &Record, format: Format) -> Result<(String, Vec<Loss>), WriteError> {
    match format {
        Format::Psq => psq::write(record),
        Format::Sgf => Ok((sgf::write(record), Vec::new())),
        Format::Text => text::write(record),
    }
}

/// The same for a RenLib library, which is not text.
pub fn write_library(record: &Record) -> Result<(Vec<u8>, Vec<Loss>), WriteError> {
    renlib::write(record)
}

/// The text with `\n` for every line end.
fn with_plain_ends(content: &str) -> String {
    // DOS ends a file with Ctrl+Z; joined files have a byte order mark in the middle.
    let content = content.trim_end_matches(['\0', '\x1a']).replace('\u{feff}', "");
    content.replace("\r\n", "\n").replace('\r', "\n")
}

/// Without the fences that a game has around it when it is copied from Markdown.
fn lines(content: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let says_something = |(_, text): &Line| !text.is_empty() && !text.starts_with("```");
    (1..).zip(content.lines().map(str::trim)).filter(says_something)
}

/// A name on one line and without control characters; none if it is blank or `?`, the usual sign for unknown.
fn clean_name(name: &str) -> Option<String> {
    let words = name.split(|c: char| c.is_whitespace() || report::is_control(c));
    let name = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    (!name.is_empty() && name != "?").then_some(name)
}

impl Record {
    /// A game with no names and no notes.
    pub fn new(setup: Setup, tree: Tree<Cell>) -> Self {
        Self { setup, tree, names: [None, None], annotations: BTreeMap::new() }
    }

    /// Makes the first move at each fork the main one, whichever was visited last, and stands at that line's end.
    pub fn follow_first_moves(&mut self) {
        let tree = &mut self.tree;
        let mut has_child = vec![false; tree.branches.len() + 1];
        tree.current = 0;
        for (node, branch) in (1..).zip(&mut tree.branches) {
            let Some(has_child) = has_child.get_mut(branch.parent) else { continue };
            branch.is_next = !std::mem::replace(has_child, true);
            if branch.is_next && branch.parent == tree.current {
                tree.current = node;
            }
        }
    }

    /// The moves of the main line.
    pub fn main_line(&self) -> Vec<Cell> {
        let children = self.children();
        let nodes = std::iter::successors(Some(0), |&node| children[node].first().copied());
        nodes.skip(1).map(|node| self.tree.branches[node - 1].step).collect()
    }

    /// The children of each node, the one on its main line first.
    fn children(&self) -> Vec<Vec<usize>> {
        let mut children = vec![Vec::new(); self.tree.branches.len() + 1];
        for (node, branch) in (1..).zip(&self.tree.branches) {
            if let Some(siblings) = children[..node].get_mut(branch.parent) {
                siblings.insert(if branch.is_next { 0 } else { siblings.len() }, node);
            }
        }
        children
    }

    /// For the formats that hold one line only.
    fn main_line_alone(&self) -> Result<(Vec<Cell>, Vec<Loss>), WriteError> {
        let line = self.main_line();
        if line.contains(&PASS) {
            return Err(WriteError::Pass);
        }
        let moves = self.tree.branches.len() - line.len();
        let variations = (moves > 0).then_some(Loss::Variations { moves });
        let notes = (!self.annotations.is_empty()).then_some(Loss::Annotations);
        Ok((line, variations.into_iter().chain(notes).collect()))
    }

    /// Every heading, comment and label.
    fn texts(&self) -> impl Iterator<Item = &String> {
        self.annotations.values().flat_map(|it| it.labels.values().chain([&it.name, &it.comment]))
    }

    fn clean_names(&self) -> [Option<String>; 2] {
        self.names.each_ref().map(|name| clean_name(name.as_ref()?))
    }
}
