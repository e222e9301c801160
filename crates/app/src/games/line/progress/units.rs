//! The units of the path: the order in which the lessons are taught, and the game that ends each.

use std::sync::LazyLock;

use gridwise_core::line::ai::Level;
use gridwise_core::line::{Rules, Side};

use super::{Lesson, lessons};
use crate::games::Score;

/// A run of units, at whose start a player can be placed.
#[derive(Debug, PartialEq)]
pub struct Chapter {
    pub title: &'static str,
    /// What someone who starts here would say of themselves.
    pub known: &'static str,
    /// Theirs on the ladder, until they have played the computer. None for the usual start.
    pub strength: Option<u8>,
    units: &'static [(&'static str, Match)],
}

/// The game that ends a unit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Match {
    pub side: Side,
    /// None for the strength that fits the player. In tic-tac-toe that would soon be one that cannot be beaten.
    pub level: Option<Level>,
    pub is_tie_enough: bool,
}

#[derive(Debug, PartialEq)]
pub struct Unit {
    /// Its place on the path, from 1. A lesson's own number is only for the command line.
    pub number: usize,
    pub chapter: &'static Chapter,
    pub lesson: &'static Lesson,
    pub rules: Rules,
    pub game: Match,
}

impl Match {
    pub fn is_passed_by(self, score: Score) -> bool {
        score == Score::Won || score == Score::Tied && self.is_tie_enough
    }
}

const AS_X: Match = Match { side: Side::X, level: None, is_tie_enough: false };
const AS_O: Match = Match { side: Side::O, ..AS_X };

static CHAPTERS: [Chapter; 7] = [
    Chapter {
        title: "Tic-tac-toe",
        known: "I am new to all of it",
        strength: None,
        units: &[
            ("three-in-a-row", Match { level: Some(Level::Easy), ..AS_X }),
            ("blocking", Match { level: Some(Level::Easy), ..AS_O }),
            ("forks", Match { level: Some(Level::Medium), ..AS_X }),
            ("stopping-forks", Match { level: Some(Level::Hard), is_tie_enough: true, ..AS_O }),
        ],
    },
    Chapter {
        title: "Four in a row",
        known: "I never lose at tic-tac-toe",
        strength: None,
        units: &[("four-in-a-row", AS_X), ("small-forks", AS_X)],
    },
    Chapter {
        title: "Little gomoku",
        known: "I can win at four in a row",
        strength: None,
        units: &[("small-five", AS_X)],
    },
    Chapter {
        title: "Gomoku",
        known: "I have played five in a row",
        strength: None,
        units: &[
            ("five-in-a-row", AS_X),
            ("fours", AS_O),
            ("open-fours", AS_X),
            ("open-threes", AS_O),
            ("where-to-start", AS_X),
            ("staying-close", AS_X),
        ],
    },
    Chapter {
        title: "Strategy",
        known: "I always block an open three",
        strength: Some(5),
        units: &[
            ("building-with-twos", AS_X),
            ("double-threats", AS_X),
            ("four-three", AS_X),
            ("crossing-lines", AS_X),
            ("choosing-a-block", AS_O),
            ("saving-fours", AS_X),
        ],
    },
    Chapter {
        title: "Club play",
        known: "I win with four-threes",
        strength: Some(7),
        units: &[
            ("wins-by-fours", AS_X),
            ("initiative", AS_X),
            ("wins-by-threats", AS_X),
            ("defence", AS_O),
            ("quiet-moves", AS_X),
            ("playing-white", AS_O),
        ],
    },
    Chapter {
        title: "Renju",
        known: "I play gomoku well",
        strength: Some(8),
        units: &[("forbidden-points", AS_X), ("traps", AS_O), ("renju-openings", AS_X)],
    },
];

/// In the order in which they are taught.
pub fn units() -> &'static [Unit] {
    static ALL: LazyLock<Vec<Unit>> = LazyLock::new(|| {
        let mut all = Vec::new();
        for chapter in &CHAPTERS {
            for &(name, game) in chapter.units {
                if let Some(lesson) = lessons().iter().find(|lesson| lesson.name == name)
                    && let Ok(rules) = lesson.rules()
                {
                    all.push(Unit { number: all.len() + 1, chapter, lesson, rules, game });
                }
            }
        }
        all
    });
    &ALL
}

impl Unit {
    /// It goes by the name of its lesson.
    pub fn named(name: &str) -> Option<&'static Self> {
        units().iter().find(|unit| unit.lesson.name == name)
    }

    /// "Unit 3: Forks".
    pub fn title(&self) -> String {
        format!("Unit {}: {}", self.number, self.lesson.title)
    }
}

impl Lesson {
    pub fn unit(&self) -> &'static Unit {
        Unit::named(self.name).expect("a test finds every lesson on the path")
    }
}
