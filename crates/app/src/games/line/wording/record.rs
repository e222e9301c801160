//! What there is to say about game files.

use gridwise_core::line::record::{
    BadStep, Extra, Flaw, Format, Limit, Loss, Note, ReadError, WriteError,
};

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
            capitalised(bad_step(step)),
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

fn bad_step(BadStep { line, number, flaw }: &BadStep) -> Error {
    let cause = match flaw {
        Flaw::Refused(refusal) => Error::from(*refusal),
        Flaw::OutOfTurn(side) => Error::new(capitalised(side) + " moves twice in a row."),
        Flaw::NoCell(text) => Error::new(quoted(text) + " is not a cell of the board."),
        Flaw::LateSetUp => Error::new("Stones are set up after play has begun."),
    };
    match line {
        0 => cause.at(format_args!("move {number}")),
        _ => cause.at(format_args!("line {line}, move {number}")),
    }
}

fn past(limit: Limit) -> String {
    let most = limit.most();
    match limit {
        Limit::Bytes => format!("The file is larger than the limit of {} MiB.", most >> 20),
        Limit::Moves => format!("The game has more than the limit of {most} moves."),
        Limit::Nesting => format!("Variations are nested deeper than the limit of {most}."),
        Limit::Marks => format!("The game has more than the limit of {most} marks and labels."),
    }
}

impl From<ReadError> for Error {
    fn from(error: ReadError) -> Self {
        Self::new(match error {
            ReadError::Empty => "There is no game in this file.".into(),
            ReadError::OtherFormat => "This is no game in a format that gridwise reads. Those are \
                .psq, SGF, RenLib's .lib and .pos, PlayOK's text, C5 records, a GomoCalc address, moves such as \"h8 i9\", and its own .json."
                .into(),
            ReadError::NewerRenLib { major, minor } => {
                format!("This library has RenLib's format {major}.{minor}; gridwise reads up to 3.4.")
            }
            ReadError::BareAddress { line } => format!(
                "line {line}: The address has no moves in it. Save the game from that page as text."
            ),
            ReadError::TooLarge(limit) => past(limit),
            ReadError::Unreadable { line, text } => {
                format!("line {line}: {} makes no sense here.", quoted(&text))
            }
            ReadError::Unclosed { line } => {
                format!("line {line}: A bracket that opens here is never closed.")
            }
            ReadError::NoSuchGame { index, count: games } => {
                format!("There is no game {index}: the file has {}.", count(games, "game"))
            }
            ReadError::OtherShape { stated, asked } => {
                format!("The game is on {stated}, not on {asked}.")
            }
            ReadError::Rules(error) => return error.into(),
            ReadError::Setup(error) => return error.into(),
            ReadError::Move(step) => return bad_step(&step),
        })
    }
}

impl From<WriteError> for Error {
    fn from(error: WriteError) -> Self {
        let lack = |what: &str| format!("That format cannot hold {what}. Save as .sgf instead.");
        Self::new(match error {
            WriteError::K(k) => lack(&format!("a game of {k} in a row")),
            WriteError::SetUpStones => lack("set-up stones"),
            WriteError::OFirst => lack("a game in which O starts"),
            WriteError::Shape(shape) => lack(&format!("a game on {shape}")),
            WriteError::Pass => lack("a pass"),
            WriteError::Rule => lack("the rule, and as renju this would be another game"),
            WriteError::AnotherGame => lack("this game as it is"),
            WriteError::AmongOthers => {
                "This game cannot be written back among the others. Save it under another name.".into()
            }
            WriteError::OnlyRead => {
                "gridwise does not write this collection's format. Save the game under another name.".into()
            }
            WriteError::TooLarge => {
                let limit = Limit::Bytes.most() >> 20;
                format!("The file would pass the limit of {limit} MiB. Save as .json instead.")
            }
        })
    }
}
