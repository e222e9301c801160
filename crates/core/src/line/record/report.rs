//! What reading and writing have to tell. Lines and moves are counted from 1, and quoted text is safe to show.
//! In a file that is not text, everything is on line 0.

use std::fmt;

use crate::line::{Refusal, Rule, RulesError, SetupError, Shape, Side};
use crate::text::Encoding;

/// Something that the user should know about a file that was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// The file holds `count` games, and this is number `index`.
    OneOfSeveral { index: usize, count: usize },
    /// The comment of a book or a chapter that begins with this problem.
    Introduction(String),
    /// So many lines, each of which might be a game, were read as one.
    Joined { lines: usize },
    /// The names or notes are not Unicode, and were taken to be in this code page.
    AssumedEncoding(Encoding),
    /// The file does not state its board.
    AssumedShape(Shape),
    /// The file does not state its rule, and plays on after an overline.
    AssumedExact,
    /// So many moves are forbidden in renju. They are kept, since studies show them on purpose.
    Forbidden { moves: usize },
    /// Some bytes are no letters in the encoding that the text was read in.
    Garbled,
    /// The file ends before a variation that it announced.
    Truncated,
    /// The file names a rule that is none of ours.
    UnknownRule { name: String, assumed: Rule },
    /// This text on `line` makes no sense, and the game was read without it.
    Ignored { line: usize, text: String },
    /// A line of play was cut short at `step`, which costs so many `moves`, that one included.
    Cut { step: BadStep, moves: usize },
    /// So many things that a record has no place for, the first of them on `line`.
    Dropped { extra: Extra, count: usize, line: usize },
}

/// A kind of thing in a file that a record has no place for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extra {
    /// Titles, and other text around the game.
    Text,
    /// Remarks on the game or a move.
    Comments,
    /// Illegal moves and what follows them, once there are too many for a [`Note::Cut`] each.
    Moves,
}

/// Move `number` of its line of play, written on `line` of the file, cannot be made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadStep {
    /// The line of the file.
    pub line: usize,
    /// The move's number in its line of play.
    pub number: usize,
    /// What is wrong with it.
    pub flaw: Flaw,
}

/// What is wrong with a move in a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// The rules do not allow it.
    Refused(Refusal),
    /// This side moves twice in a row.
    OutOfTurn(Side),
    /// The text names no cell of the board.
    NoCell(String),
    /// Stones are added or removed after play has begun.
    LateSetUp,
}

/// Why a file gives no game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReadError {
    /// The file holds no game.
    Empty,
    /// The file is in none of the formats that we read.
    OtherFormat,
    /// The library comes from a RenLib whose format we do not know.
    NewerRenLib { major: u8, minor: u8 },
    /// The web address on this line has no moves in it.
    BareAddress { line: usize },
    /// The file goes past this limit.
    TooLarge(Limit),
    /// This text makes no sense where it stands.
    Unreadable { line: usize, text: String },
    /// The bracket opened on this line is never closed.
    Unclosed { line: usize },
    /// Game `index` was asked for, and the file holds `count`.
    NoSuchGame { index: usize, count: usize },
    /// Its board, or its rule on that board, cannot be played.
    Rules(RulesError),
    /// The file's board is not the one that was asked for.
    OtherShape { stated: Shape, asked: Shape },
    /// Its set-up stones cannot stand so.
    Setup(SetupError),
    /// Only in move text: people type that, so a bad move is a slip to mend rather than the way the game ended.
    Move(BadStep),
}

/// What is bounded, so that no file takes long to read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// The size of a file.
    Bytes,
    /// The moves of one game with all its variations, or its set-up stones.
    Moves,
    /// Variations within variations.
    Nesting,
    /// The marks and labels of one game.
    Marks,
}

/// Something that the format has no place for; the rest of the game was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    /// So many moves off the main line.
    Variations { moves: usize },
    /// All comments, labels, marks and details.
    Annotations,
    /// Marks, judgements, names and details; comments and labels were written.
    MarksAndDetails,
    /// Nothing is left out, but the texts are in UTF-8, where RenLib expects a code page.
    CodePage,
    /// Nothing is left out, but the file becomes UTF-8.
    Encoding,
    /// The format of the file, which is only read. It gets this one.
    Format(super::Format),
    /// The rule, which the format does not state. The moves mean the same in renju, as which they will be read.
    Rule,
}

/// Why a format would hold a different game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WriteError {
    /// The game is so many in a row.
    K(u8),
    /// Stones stand before the first move.
    SetUpStones,
    /// O moves first.
    OFirst,
    /// The game is on this board.
    Shape(Shape),
    /// A player passes.
    Pass,
    /// The format is read as renju, in which these moves are another game.
    Rule,
    /// What was written is read as another game, or as none.
    AnotherGame,
    /// The game cannot be put back among the others of its file without changing them.
    AmongOthers,
    /// The file holds several games, in a format that is not written.
    OnlyRead,
    /// The file would be larger than can be read.
    TooLarge,
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Empty => f.write_str("the file holds no game"),
            Self::OtherFormat => f.write_str("the file is in no format that is read"),
            Self::NewerRenLib { major, minor } => write!(f, "RenLib {major}.{minor} is too new"),
            Self::BareAddress { line } => write!(f, "line {line}: the address holds no moves"),
            Self::TooLarge(limit) => write!(f, "the file goes past a limit of {}", limit.most()),
            Self::Unreadable { line, text } => write!(f, "line {line}: {text:?} is unreadable"),
            Self::Unclosed { line } => write!(f, "line {line}: a bracket is never closed"),
            Self::NoSuchGame { index, count } => write!(f, "there is no game {index} of {count}"),
            Self::Rules(_) => f.write_str("the board or the rule cannot be played"),
            Self::OtherShape { stated, asked } => write!(f, "the board is {stated}, not {asked}"),
            Self::Setup(_) => f.write_str("the set-up is impossible"),
            Self::Move(step) => write!(f, "line {}: move {} is illegal", step.line, step.number),
        }
    }
}

impl std::error::Error for ReadError {}

impl fmt::Display for WriteError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::K(k) => write!(f, "the format cannot hold {k} in a row"),
            Self::SetUpStones => f.write_str("the format cannot hold set-up stones"),
            Self::OFirst => f.write_str("the format cannot hold a game that O starts"),
            Self::Shape(shape) => write!(f, "the format cannot hold a game on {shape}"),
            Self::Pass => f.write_str("the format cannot hold a pass"),
            Self::Rule => f.write_str("the format cannot hold the rule"),
            Self::AnotherGame => f.write_str("the format would hold another game"),
            Self::AmongOthers => f.write_str("the game cannot be written among the others"),
            Self::OnlyRead => f.write_str("the format is only read"),
            Self::TooLarge => f.write_str("the file would be too large to read"),
        }
    }
}

impl std::error::Error for WriteError {}

impl Note {
    /// How many games a file holds, by what its reader has said.
    pub fn games_told(notes: &[Self]) -> usize {
        let told =
            |note: &Self| if let Self::OneOfSeveral { count, .. } = note { *count } else { 1 };
        notes.iter().map(told).max().unwrap_or(1)
    }
}

impl Limit {
    /// The most that is read.
    pub const fn most(self) -> usize {
        match self {
            Self::Bytes => 16 << 20,
            Self::Moves => 500_000,
            Self::Nesting => 1_000,
            Self::Marks => 1_000_000,
        }
    }

    pub(super) fn check(self, amount: usize) -> Result<(), ReadError> {
        if amount > self.most() { Err(ReadError::TooLarge(self)) } else { Ok(()) }
    }
}

impl ReadError {
    pub(super) fn unreadable(line: usize, text: &str) -> Self {
        Self::Unreadable { line, text: excerpt(text) }
    }
}

/// Enough of `text` to recognise it by.
pub(super) fn excerpt(text: &str) -> String {
    const LENGTH: usize = 40;
    let shown = |c| if is_control(c) { char::REPLACEMENT_CHARACTER } else { c };
    text.trim().chars().take(LENGTH).take_while(|&c| c != '\n').map(shown).collect()
}

/// Characters that steer a terminal, or turn the text after them round.
pub(super) fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
}
