//! The lessons, read from their data files.

use std::sync::LazyLock;

use gridwise_assets::training::LESSONS;
use gridwise_core::line::coach::Topic;
use gridwise_core::line::notation::parse_moves;
use gridwise_core::line::puzzle::{Aim, Goal, Puzzle, Theme, solution};
use gridwise_core::line::{Position, Rule, Rules, Setup, Shape, Side};
use serde::Deserialize;
use serde_with::{As, DisplayFromStr};

use crate::games::line::wording::bad_move;
use crate::{Error, Result};

/// Far more than any step needs.
const SOLUTION_NODES: u64 = 2_000_000;

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    /// Its file's name, under which progress is kept.
    #[serde(skip)]
    pub name: &'static str,
    /// From 1.
    #[serde(skip)]
    pub number: usize,
    pub title: String,
    pub summary: String,
    game: Shape,
    #[serde(default)]
    rule: Rule,
    /// The theme of the puzzles that end it.
    #[serde(with = "As::<DisplayFromStr>")]
    pub theme: Theme,
    /// Their length, if only one fits the lesson.
    #[serde(rename = "in")]
    pub within: Option<u8>,
    #[serde(rename = "step")]
    pub steps: Vec<Step>,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    /// Said before the first move.
    pub task: String,
    x: String,
    o: String,
    to_move: Side,
    #[serde(with = "As::<DisplayFromStr>")]
    goal: Aim,
    #[serde(rename = "in")]
    within: u8,
    /// Every right first move. A test holds the judge and the solver to these, so that the sentences stay true.
    pub answers: String,
    /// Said once it is solved.
    pub moral: String,
}

/// In the order in which they are taught.
pub fn lessons() -> &'static [Lesson] {
    static ALL: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
        let read = |(&(name, text), number)| {
            let lesson = toml::from_str(text).expect("a test reads every shipped lesson");
            Lesson { name, number, ..lesson }
        };
        LESSONS.iter().zip(1..).map(read).collect()
    });
    &ALL
}

impl Lesson {
    /// The one that teaches what a review found lacking in a game on this board.
    pub fn on(topic: Topic, board: Shape) -> Option<&'static Self> {
        let name = match topic {
            Topic::TakingWins if board.k() == 3 => "three-in-a-row",
            Topic::TakingWins => "five-in-a-row",
            Topic::Blocking if board.k() == 3 => "blocking",
            Topic::Blocking => "fours",
            Topic::Forks => "forks",
            Topic::OpenThrees => "open-threes",
            Topic::Building => "double-threats",
            Topic::Combinations => "four-three",
            Topic::WinsByFours => "wins-by-fours",
            Topic::WinsByThreats => "wins-by-threats",
            Topic::Defence => "defence",
            Topic::ForbiddenPoints => "forbidden-points",
        };
        lessons().iter().find(|lesson| lesson.name == name)
    }

    pub fn rules(&self) -> Result<Rules> {
        Ok(Rules::new(self.game, self.rule)?)
    }

    pub fn puzzle(&self, step: &Step) -> Result<Puzzle> {
        let mut setup = Setup { to_move: step.to_move, ..Setup::empty(self.rules()?) };
        for (side, stones) in [(Side::X, &step.x), (Side::O, &step.o)] {
            let cells = parse_moves(stones, self.game).map_err(|bad| bad_move(&bad, self.game))?;
            setup.stones.extend(cells.into_iter().map(|cell| (cell, side)));
        }
        let start = Position::from_setup(&setup)?;
        let goal = Goal { aim: step.goal, within: Some(step.within) };
        let solution = solution(&start, goal, SOLUTION_NODES)
            .ok_or_else(|| Error::new("This step of the lesson has no solution."))?;
        Ok(Puzzle { start, goal, solution })
    }
}
