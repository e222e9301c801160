//! What reading and writing have to tell. Lines and moves are counted from 1, and quoted text is safe to show.
//! In a file that is not text, everything is on line 0.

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
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}move {number}: {flaw}", if self.line > 0 { format!("line {}, ", self.line) } else { String::new() })]
pub struct BadStep {
    pub line: usize,
    pub number: usize,
    pub flaw: Flaw,
}

/// What is wrong with a move in a file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error(transparent)]
    Refused(Refusal),
    #[error("{0:?} moves twice in a row.")]
    OutOfTurn(Side),
    #[error("\"{0}\" is not a cell of the board.")]
    NoCell(String),
    #[error("Stones are set up after play has begun.")]
    LateSetUp,
}

/// Why a file gives no game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    #[error("There is no game in this file.")]
    Empty,
    #[error(
        "This is no game in a format that gridwise reads. Those are .psq, SGF, RenLib's .lib and .pos, \
         PlayOK's text, C5 records, a GomoCalc address, moves such as \"h8 i9\", and its own .json."
    )]
    OtherFormat,
    #[error("This library has RenLib's format {major}.{minor}; gridwise reads up to 3.4.")]
    NewerRenLib { major: u8, minor: u8 },
    #[error("line {line}: The address has no moves in it. Save the game from that page as text.")]
    BareAddress { line: usize },
    #[error(transparent)]
    TooLarge(Limit),
    #[error("line {line}: \"{text}\" makes no sense here.")]
    Unreadable { line: usize, text: String },
    #[error("line {line}: A bracket that opens here is never closed.")]
    Unclosed { line: usize },
    #[error("There is no game {index}: the file has {count} game{}.", if *count == 1 { "" } else { "s" })]
    NoSuchGame { index: usize, count: usize },
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error("The game is on {stated}, not on {asked}.")]
    OtherShape { stated: Shape, asked: Shape },
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// Only in move text: people type that, so a bad move is a slip to mend rather than the way the game ended.
    #[error(transparent)]
    Move(BadStep),
}

/// What is bounded, so that no file takes long to read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Limit {
    #[error("The file is larger than the limit of {} MiB.", self.most() >> 20)]
    Bytes,
    /// Those of all variations count, and set-up stones have the same limit.
    #[error("The game has more than the limit of {} moves.", self.most())]
    Moves,
    #[error("Variations are nested deeper than the limit of {}.", self.most())]
    Nesting,
    #[error("The game has more than the limit of {} marks and labels.", self.most())]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WriteError {
    #[error("That format cannot hold a game of {0} in a row. Save as .sgf instead.")]
    K(u8),
    #[error("That format cannot hold set-up stones. Save as .sgf instead.")]
    SetUpStones,
    #[error("That format cannot hold a game in which O starts. Save as .sgf instead.")]
    OFirst,
    #[error("That format cannot hold a game on {0}. Save as .sgf instead.")]
    Shape(Shape),
    #[error("That format cannot hold a pass. Save as .sgf instead.")]
    Pass,
    #[error(
        "That format cannot hold the rule, and as renju this would be another game. Save as .sgf instead."
    )]
    Rule,
    #[error("That format cannot hold this game as it is. Save as .sgf instead.")]
    AnotherGame,
    #[error("This game cannot be written back among the others. Save it under another name.")]
    AmongOthers,
    #[error("gridwise does not write this collection's format. Save the game under another name.")]
    OnlyRead,
    #[error("The file would pass the limit of {} MiB. Save as .json instead.", Limit::Bytes.most() >> 20)]
    TooLarge,
}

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
