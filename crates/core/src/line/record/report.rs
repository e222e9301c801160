//! What reading and writing have to tell. Lines and moves are counted from 1, and quoted text is safe to show.
//! In a file that is not text, everything is on line 0.

use derive_more::Display;

use super::Format;
use crate::line::{Refusal, Rule, RulesError, SetupError, Shape, Side};
use crate::text::{Encoding, capitalised, count, quoted, shortened};

/// Something that the user should know about a file that was read.
#[derive(Clone, Debug, PartialEq, Eq, Display)]
pub enum Note {
    #[display("This is game {index} of the {count} in the file.")]
    OneOfSeveral { index: usize, count: usize },
    /// The comment of a book or a chapter that begins with this problem.
    #[display("Introduction: {}", shortened(_0.trim(), 300))]
    Introduction(String),
    #[display(
        "The {lines} lines were read as one game. If each is a game, put \"Game 2:\" and so on before them."
    )]
    Joined { lines: usize },
    #[display("The text was read as {_0}. If it looks wrong, name another encoding.")]
    AssumedEncoding(Encoding),
    #[display("The file does not say which board it is for; read as {_0}.")]
    AssumedShape(Shape),
    #[display("Play goes on after six in a row, so the game is read under the exact rule.")]
    AssumedExact,
    /// They are kept, since studies show them on purpose.
    #[display("{}", forbidden(*moves))]
    Forbidden { moves: usize },
    #[display("Some letters could not be read, and show as \u{fffd}.")]
    Garbled,
    #[display("The file is cut short: some of its variations are missing.")]
    Truncated,
    #[display("The rule {} is unknown; read as {assumed}.", quoted(name))]
    UnknownRule { name: String, assumed: Rule },
    #[display("Line {line}: {} makes no sense, and was left out.", quoted(text))]
    Ignored { line: usize, text: String },
    /// The `moves` include that of the `step`.
    #[display("{} Dropped {} from there on.", capitalised(step), count(*moves, "move"))]
    Cut { step: BadStep, moves: usize },
    #[display("Not read: {}{}.", self::count(*count, extra.into()), from_line(*line))]
    Dropped { extra: Extra, count: usize, line: usize },
}

/// A kind of thing in a file that a record has no place for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
pub enum Extra {
    /// Titles, and other text around the game.
    #[strum(to_string = "other text")]
    Text,
    /// Remarks on the game or a move.
    #[strum(to_string = "comment")]
    Comments,
    /// Illegal moves and what follows them, once there are too many for a [`Note::Cut`] each.
    #[strum(to_string = "more illegal move")]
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
         RenjuNet's .rif, PlayOK's text, C5 records, a GomoCalc address, moves such as \"h8 i9\", and its own .json."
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
    /// Of a database, which has its own name for the game.
    #[error("{game}: {cause}")]
    Damaged { game: String, cause: Box<ReadError> },
    #[error("There is no game {index}: the file has {}.", self::count(*count, "game"))]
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
    /// For a database, and for any collection that is only looked through.
    #[error("The file is larger than the limit of {} MiB.", self.most() >> 20)]
    Collection,
    /// Those of all variations count, and set-up stones have the same limit.
    #[error("The game has more than the limit of {} moves.", self.most())]
    Moves,
    #[error("Variations are nested deeper than the limit of {}.", self.most())]
    Nesting,
    #[error("The game has more than the limit of {} marks and labels.", self.most())]
    Marks,
}

/// Something that the format has no place for; the rest of the game was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
pub enum Loss {
    #[display("The file will lack {} in variations: only .sgf, .lib and .json keep those.", count(*moves, "move"))]
    Variations { moves: usize },
    #[display("The file will lack the notes and details: .sgf and .json keep those.")]
    Annotations,
    #[display(
        "The file will lack the marks, judgements, names and details: .sgf and .json keep those."
    )]
    MarksAndDetails,
    #[display("The notes will be in UTF-8. RenLib itself shows only their plain letters rightly.")]
    CodePage,
    #[display("The file cannot keep its encoding, and will be in UTF-8.")]
    Encoding,
    #[display(
        "gridwise does not write this file's format, so it will become {}.",
        if *_0 == Format::Text { "move text" } else { "what its ending says" }
    )]
    Format(Format),
    /// The moves mean the same in renju.
    #[display("The file will lack the rule, and so count as renju: .sgf keeps it.")]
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
            Self::Collection => 256 << 20,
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

fn forbidden(moves: usize) -> String {
    match moves {
        1 => "One move here is forbidden in renju. It is kept, and marked.".into(),
        _ => format!("{moves} moves here are forbidden in renju. They are kept, and marked."),
    }
}

fn from_line(line: usize) -> String {
    if line > 0 { format!(", from line {line} on") } else { String::new() }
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
