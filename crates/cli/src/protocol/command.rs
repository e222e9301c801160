//! One line from the manager, understood.

use std::str::FromStr;

/// Columns and rows from 0, the first row at the top. It may lie outside the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    pub x: i64,
    pub y: i64,
}

/// The protocol knows no colours, only whose a stone is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    Engine,
    Opponent,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    About,
    Start {
        width: i64,
        height: i64,
    },
    Restart,
    Begin,
    Turn(Point),
    /// Stones follow, up to [`Command::Done`].
    Board {
        then_move: bool,
    },
    Stone(Point, Owner),
    Done,
    TakeBack(Point),
    /// The key is in lower case; the value is none if it is not a whole number.
    Info {
        key: String,
        value: Option<i64>,
    },
    ShowForbidden,
    MoveNow,
    End,
    /// A known command with arguments that it cannot take, and what it takes.
    Malformed(&'static str),
    /// The first word, fit to be printed.
    Unknown(String),
}

impl Command {
    /// None for an empty line.
    pub fn parse(line: &str) -> Option<Self> {
        let (word, rest) = first_word(line.trim_start_matches('\u{feff}'))?;
        let point = |[x, y]: [i64; 2]| Point { x, y };
        let or_expected = |command: Option<Self>, form| command.unwrap_or(Self::Malformed(form));
        Some(match word.to_ascii_uppercase().as_str() {
            "ABOUT" => Self::About,
            "START" => or_expected(
                numbers(rest).map(|[n]| Self::Start { width: n, height: n }),
                "START size",
            ),
            "RECTSTART" => or_expected(
                numbers(rest).map(|[width, height]| Self::Start { width, height }),
                "RECTSTART width,height",
            ),
            "RESTART" => Self::Restart,
            "BEGIN" => Self::Begin,
            "TURN" => or_expected(numbers(rest).map(point).map(Self::Turn), "TURN x,y"),
            "BOARD" => Self::Board { then_move: true },
            "YXBOARD" => Self::Board { then_move: false },
            "DONE" => Self::Done,
            "TAKEBACK" => or_expected(numbers(rest).map(point).map(Self::TakeBack), "TAKEBACK x,y"),
            "INFO" => {
                let (key, value) = first_word(rest).unwrap_or_default();
                Self::Info {
                    key: printable(key).to_ascii_lowercase(),
                    value: value.trim().parse().ok(),
                }
            }
            "YXSHOWFORBID" => Self::ShowForbidden,
            "YXSTOP" => Self::MoveNow,
            "END" => Self::End,
            _ => match numbers(line) {
                Some([x, y, 1]) => Self::Stone(Point { x, y }, Owner::Engine),
                Some([x, y, 2]) => Self::Stone(Point { x, y }, Owner::Opponent),
                _ => Self::Unknown(printable(word)),
            },
        })
    }
}

fn first_word(text: &str) -> Option<(&str, &str)> {
    let text = text.trim();
    (!text.is_empty()).then(|| text.split_once(char::is_whitespace).unwrap_or((text, "")))
}

/// Exactly `N` whole numbers, with commas or spaces between them.
fn numbers<const N: usize>(text: &str) -> Option<[i64; N]> {
    let words = text.split(|c: char| c == ',' || c.is_whitespace()).filter(|word| !word.is_empty());
    words.map(i64::from_str).collect::<Result<Vec<_>, _>>().ok()?.try_into().ok()
}

fn printable(word: &str) -> String {
    word.chars().take(32).map(|c| if c.is_ascii_graphic() { c } else { '?' }).collect()
}
