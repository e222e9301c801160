//! One line from the manager, understood.

use std::fmt;
use std::str::FromStr;

use gridwise_core::line::opening::OpeningRule;

use super::yixin::Extension;

/// Two numbers from 0, in the order of the manager's [`Dialect`]. It may lie outside the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Point {
    pub x: i64,
    pub y: i64,
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

/// Rows count from the top in both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    /// A point is a column and a row, and `START` begins a game.
    Gomocup,
    /// A point is a row and a column, and `START`, with two numbers, may come before any move.
    Yixin,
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
        dialect: Dialect,
    },
    Restart,
    Begin,
    Turn(Point),
    /// Stones follow, up to [`Command::Done`].
    Board {
        then_move: bool,
    },
    /// The points of an opening follow, up to [`Command::Done`].
    Opening(&'static OpeningRule),
    Stone(Point, Owner),
    /// A line of the list that follows the command of an opening rule, and some of Yixin's commands.
    Point(Point),
    Done,
    TakeBack(Point),
    /// The key is in lower case; the value is none if it is not a whole number.
    Info {
        key: String,
        value: Option<i64>,
    },
    ShowForbidden,
    MoveNow,
    Yixin(Extension),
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
        let start = |[width, height]: [i64; 2], dialect| Self::Start { width, height, dialect };
        let name = word.to_ascii_uppercase();
        if let Some(rule) = OpeningRule::ALL.into_iter().find(|it| it.engine_command == Some(&name))
        {
            return Some(Self::Opening(rule));
        }
        Some(match name.as_str() {
            "ABOUT" => Self::About,
            "START" => or_expected(
                numbers(rest)
                    .map(|[side]| start([side; 2], Dialect::Gomocup))
                    .or_else(|| Some(start(numbers(rest)?, Dialect::Yixin))),
                "START size",
            ),
            "RECTSTART" => or_expected(
                numbers(rest).map(|size| start(size, Dialect::Gomocup)),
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
            "YXNBEST" => or_expected(
                numbers(rest).and_then(|[count]| Extension::best(count)).map(Self::Yixin),
                "YXNBEST count",
            ),
            _ => match numbers(line) {
                Some([x, y, 1]) => Self::Stone(Point { x, y }, Owner::Engine),
                Some([x, y, 2]) => Self::Stone(Point { x, y }, Owner::Opponent),
                _ => numbers(line)
                    .map(|pair| Self::Point(point(pair)))
                    .or_else(|| Extension::named(&name).map(Self::Yixin))
                    .unwrap_or_else(|| Self::Unknown(printable(word))),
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
