//! Games as other programs keep them: .psq, SGF, RenLib's libraries and .pos, the text of PlayOK and of China's
//! contests, RenjuNet's database, and move text.
//!
//! Each format's reader makes a draft of what the file says. The draft is then replayed through the rules, in one
//! place, so a [`Record`] is always legal, but for the forbidden moves that studies of renju show.

mod annotation;
mod collection;
mod contest;
mod decoded;
mod draft;
mod merging;
mod playok;
mod pos;
mod psq;
mod renlib;
mod report;
mod result;
mod rif;
mod rule;
mod saving;
mod sgf;
mod text;
mod tournament;

use std::collections::BTreeMap;

pub use annotation::{Annotation, Judgement, Mark, Properties, RenLibExtras};
use collection::Parts;
pub use collection::{Collection, Member};
use decoded::Decoded;
use itertools::Itertools;
pub use merging::{Merger, OtherStart};
pub use report::{BadStep, Extra, Flaw, Limit, Loss, Note, ReadError, WriteError};
pub use result::Stated;
use saving::Place;
pub use saving::{Format, Written, write, write_over};
use serde::{Deserialize, Serialize};

use super::{Ending, PASS, Position, Rule, Setup, Shape};
use crate::history::Tree;
use crate::text::{Encoding, is_binary, is_markup};
use crate::{Cell, Game};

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

/// What the user knows and a file may not say.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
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
    /// Which game is meant, from 1.
    pub fn index(&self) -> usize {
        self.index.unwrap_or(1)
    }
}

/// A game that was read, what the user should know about that, and where in its file it stands.
#[derive(Clone)]
struct Found {
    record: Record,
    /// None if that of the record is a guess.
    rule: Option<Rule>,
    notes: Vec<Note>,
    place: Place,
    /// How many games the file holds.
    count: usize,
}

type Reading = Result<Found, ReadError>;

/// A line of a file that is not blank, with its number.
type Line<'a> = (usize, &'a str);

/// Reads a game in whichever format the content has.
pub fn read(bytes: &[u8], options: &Options) -> Result<(Record, Vec<Note>), ReadError> {
    find(bytes, options).map(|found| (found.record, found.notes))
}

fn find(bytes: &[u8], options: &Options) -> Reading {
    if rif::fits(bytes) {
        return Collection::open(bytes, options)?.find(options.index());
    }
    Limit::Bytes.check(bytes.len())?;
    if bytes.starts_with(renlib::MAGIC) {
        return renlib::read(bytes, options);
    }
    match read_text(bytes, options) {
        Err(_) if pos::fits(bytes) => pos::read(bytes, options),
        Err(_) if renlib::fits_without_header(bytes) => renlib::read_nodes(bytes, options),
        reading => reading,
    }
}

fn read_text(bytes: &[u8], options: &Options) -> Reading {
    let text = Decoded::of(bytes, options);
    let dialect = Dialect::of(&text.content).ok_or(ReadError::OtherFormat)?;
    let mut found = match dialect.read(&text.content, options) {
        Err(_) if is_markup(&text.content) => return Err(ReadError::OtherFormat),
        reading => reading?,
    };
    found.note_decoding(text.guessed, text.is_damaged);
    Ok(found)
}

impl Found {
    /// An encoding that was guessed matters only where there is more than ASCII.
    fn note_decoding(&mut self, guessed: Option<Encoding>, is_damaged: bool) {
        let record = &self.record;
        if record.names.iter().flatten().chain(record.texts()).any(|text| !text.is_ascii()) {
            self.notes.extend(guessed.map(Note::AssumedEncoding));
        }
        self.notes.extend(is_damaged.then_some(Note::Garbled));
    }
}

/// The formats that are text.
#[derive(Clone, Copy)]
enum Dialect {
    Psq,
    PlayOk,
    Contest,
    Sgf,
    Moves,
}

impl Dialect {
    /// The first line that shows a format decides, since a title may stand above it and a name may hold anything.
    fn of(content: &str) -> Option<Self> {
        let before_sgf = &content[..sgf::find_game(content).unwrap_or(content.len())];
        let shown = lines(before_sgf).find_map(|(_, line)| match line {
            _ if psq::board_size(line).is_some() => Some(Self::Psq),
            _ if playok::tag(line).is_some() => Some(Self::PlayOk),
            _ if contest::starts_game(line) => Some(Self::Contest),
            _ => text::states_board(line).then_some(Self::Moves),
        });
        let usual = if before_sgf.len() < content.len() { Self::Sgf } else { Self::Moves };
        shown.or_else(|| (!is_binary(before_sgf)).then_some(usual))
    }

    fn read(self, content: &str, options: &Options) -> Reading {
        match self {
            Self::Psq => psq::read(content, options),
            Self::PlayOk => playok::read(content, options),
            Self::Contest => contest::read(content, options),
            Self::Sgf => sgf::read(content, options),
            Self::Moves => text::read(content, options),
        }
    }

    fn parts(self, content: &str, options: &Options) -> Parts {
        match self {
            Self::Psq => Parts::from_starts(psq::starts(content), psq::read),
            Self::PlayOk => Parts::from_starts(playok::starts(content), playok::read),
            Self::Contest => Parts::from_starts(contest::starts(content), contest::read),
            Self::Sgf => sgf::parts(content),
            Self::Moves => text::parts(content, options),
        }
    }
}

/// Without the fences that a game has around it when it is copied from Markdown.
fn lines(content: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let says_something = |(_, text): &Line| !text.is_empty() && !text.starts_with("```");
    (1..).zip(content.lines().map(str::trim)).filter(says_something)
}

/// A name on one line and without control characters; none if it is blank or `?`, the usual sign for unknown.
/// It is no longer than a player's can be, so that saving notices a name that was cut.
fn clean_name(name: &str) -> Option<String> {
    const LONGEST: usize = 200;
    let name = String::from_iter(name.trim().chars().take(LONGEST));
    let words = name.split(|c: char| c.is_whitespace() || report::is_control(c));
    let name = words.filter(|word| !word.is_empty()).join(" ");
    (!name.is_empty() && name != "?").then_some(name)
}

/// Columns and rows, from `15` or `15x15`.
fn size(value: &str) -> Option<(usize, usize)> {
    let (width, height) = value.split_once(['x', 'X', '×']).unwrap_or((value, value));
    width.trim().parse().ok().zip(height.trim().parse().ok())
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

    /// What the board shows at the end of the main line.
    pub fn ending(&self) -> Option<Ending> {
        let mut position = Position::from_setup(&self.setup).ok()?.for_study();
        self.main_line().iter().try_for_each(|cell| position.replay(cell)).ok()?;
        position.ending()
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

    /// For the formats that hold one line only, and of the notes only the properties that `is_kept`.
    fn main_line_alone(
        &self,
        is_kept: fn(&str, &[String]) -> bool,
    ) -> Result<(Vec<Cell>, Vec<Loss>), WriteError> {
        let line = self.main_line();
        if line.contains(&PASS) {
            return Err(WriteError::Pass);
        }
        let moves = self.tree.branches.len() - line.len();
        let variations = (moves > 0).then_some(Loss::Variations { moves });
        let is_lost = |notes: &Annotation| {
            let mut rest = Annotation { renlib: RenLibExtras::default(), ..notes.clone() };
            rest.properties.retain(|name, values| !is_kept(name, values));
            !rest.is_empty()
        };
        let notes = self.annotations.values().any(is_lost).then_some(Loss::Annotations);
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
