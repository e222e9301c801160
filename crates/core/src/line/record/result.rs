//! How a game ended, as files state it.

use super::Record;
use crate::line::{Ending, Reason, Side};

/// SGF's property for it, under which a record of any format keeps it.
pub(super) const RESULT: &str = "RE";

/// A result that a file states. The board need not show it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stated {
    /// Who won, if anyone.
    pub ending: Ending,
    /// None if the file does not say.
    pub reason: Option<Reason>,
}

impl Stated {
    /// Reads SGF's `B+`, `W+R`, `B+Time` and `0`, the `1-0` of move lists, `White wins`, and the same in Chinese.
    pub fn read(text: &str) -> Option<Self> {
        let text = text.trim().to_lowercase().replace(" wins", "+").replace(" won", "+");
        let (winner, how) = text.split_once('+').unwrap_or((&text, ""));
        let ending = match winner.trim() {
            "b" | "black" | "1-0" | "黑胜" | "先手胜" => Ending::Win(Side::X),
            "w" | "white" | "0-1" | "白胜" | "后手胜" => Ending::Win(Side::O),
            "0" | "draw" | "jigo" | "1/2-1/2" | "½-½" | "和棋" | "平局" => Ending::Draw,
            _ => return None,
        };
        let reason = match how.split_whitespace().last() {
            Some(word) if word == "r" || word.starts_with("res") => Some(Reason::Resignation),
            Some(word) if word == "t" || word.starts_with("time") => Some(Reason::Time),
            _ => None,
        };
        Some(Self { ending, reason })
    }

    pub(super) fn in_sgf(self) -> String {
        let how = match self.reason {
            Some(Reason::Resignation) => "R",
            Some(Reason::Time) => "T",
            Some(Reason::Forbidden) => "F",
            Some(Reason::Board | Reason::Agreement) | None => "",
        };
        match self.ending {
            Ending::Win(Side::X) => format!("B+{how}"),
            Ending::Win(Side::O) => format!("W+{how}"),
            Ending::Draw => "0".into(),
        }
    }
}

pub(super) fn score(ending: Ending) -> &'static str {
    match ending {
        Ending::Win(Side::X) => "1-0",
        Ending::Win(Side::O) => "0-1",
        Ending::Draw => "1/2-1/2",
    }
}

impl Record {
    /// The result among the game's details.
    pub fn result(&self) -> Option<Stated> {
        Stated::read(self.detail(RESULT)?)
    }

    /// Adds the result to the game's details, unless they have one.
    pub fn add_result(&mut self, result: Stated) {
        self.add_detail(RESULT, result.in_sgf());
    }

    /// One of the game's details, by its SGF property.
    pub fn detail(&self, property: &str) -> Option<&str> {
        Some(self.annotations.get(&0)?.properties.get(property)?.first()?)
    }

    /// Adds one, unless the game has it already.
    pub fn add_detail(&mut self, property: &str, text: String) {
        let start = self.annotations.entry(0).or_default();
        start.properties.entry(property.into()).or_insert(vec![text]);
    }
}
