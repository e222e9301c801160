//! What there is to say about game files.

use gridwise_core::line::record::{Extra, Format, Loss, Note, ReadError, WriteError};

use crate::Error;
use crate::platform::text::{capitalised, count, printable, quoted, shortened};

pub fn note(note: &Note) -> String {
    printable(&match note {
        Note::OneOfSeveral { index, count } => {
            format!("This is game {index} of the {count} in the file.")
        }
        Note::Introduction(text) => format!("Introduction: {}", shortened(text.trim(), 300)),
        Note::Joined { lines } => format!(
            "The {lines} lines were read as one game. If each is a game, put \"Game 2:\" and so on before them."
        ),
        Note::AssumedEncoding(encoding) => {
            format!("The text was read as {encoding}. If it looks wrong, name another encoding.")
        }
        Note::Ignored { line, text } => {
            format!("Line {line}: {} makes no sense, and was left out.", quoted(text))
        }
        Note::AssumedShape(shape) => {
            format!("The file does not say which board it is for; read as {shape}.")
        }
        Note::AssumedExact => {
            "Play goes on after six in a row, so the game is read under the exact rule.".into()
        }
        Note::Forbidden { moves: 1 } => {
            "One move here is forbidden in renju. It is kept, and marked.".into()
        }
        Note::Forbidden { moves } => {
            format!("{moves} moves here are forbidden in renju. They are kept, and marked.")
        }
        Note::Garbled => "Some letters could not be read, and show as \u{fffd}.".into(),
        Note::Truncated => "The file is cut short: some of its variations are missing.".into(),
        Note::UnknownRule { name, assumed } => {
            format!("The rule {} is unknown; read as {assumed}.", quoted(name))
        }
        Note::Cut { step, moves } => format!(
            "{} Dropped {} from there on.",
            capitalised(Error::new(step)),
            count(*moves, "move")
        ),
        Note::Dropped { extra, count: number, line } => {
            let noun = match extra {
                Extra::Text => "other text",
                Extra::Comments => "comment",
                Extra::Moves => "more illegal move",
            };
            let place = if *line > 0 { format!(", from line {line} on") } else { String::new() };
            format!("Not read: {}{place}.", count(*number, noun))
        }
    })
}

pub fn loss(loss: &Loss) -> String {
    match loss {
        Loss::Variations { moves } => format!(
            "The file will lack {} in variations: only .sgf, .lib and .json keep those.",
            count(*moves, "move")
        ),
        Loss::Annotations => "The file will lack the notes and details: .sgf and .json keep those.".into(),
        Loss::MarksAndDetails => {
            "The file will lack the marks, judgements, names and details: .sgf and .json keep those.".into()
        }
        Loss::Rule => "The file will lack the rule, and so count as renju: .sgf keeps it.".into(),
        Loss::Format(format) => format!(
            "gridwise does not write this file's format, so it will become {}.",
            if *format == Format::Text { "move text" } else { "what its ending says" }
        ),
        Loss::Encoding => "The file cannot keep its encoding, and will be in UTF-8.".into(),
        Loss::CodePage => {
            "The notes will be in UTF-8. RenLib itself shows only their plain letters rightly."
                .into()
        }
    }
}

impl From<ReadError> for Error {
    fn from(error: ReadError) -> Self {
        Self::new(error)
    }
}

impl From<WriteError> for Error {
    fn from(error: WriteError) -> Self {
        Self::new(error)
    }
}
