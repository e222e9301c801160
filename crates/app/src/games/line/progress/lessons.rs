//! The lessons, read from their data files.

use std::sync::LazyLock;

use gridwise_assets::training::LESSONS;
use gridwise_core::Cell;
use gridwise_core::line::coach::{Practice, Topic};
use gridwise_core::line::notation::{parse_cell, parse_moves};
use gridwise_core::line::puzzle::{Aim, Attempt, Goal, Puzzle, Theme, Verdict, solution};
use gridwise_core::line::{Position, Rule, Rules, Setup, Shape, Side};
use itertools::iproduct;
use serde::Deserialize;
use serde_with::{As, DisplayFromStr};

use crate::games::line::wording::{bad_move, is_for_children};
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
    /// Without one, the step asks for a good move, which the engine estimates and nothing proves.
    #[serde(default, with = "As::<Option<DisplayFromStr>>")]
    goal: Option<Aim>,
    #[serde(rename = "in")]
    within: Option<u8>,
    /// Every right first move, and the solution begins with the first. Tests hold the searches and the sentences to
    /// these.
    pub answers: String,
    /// The first hint, if the theme's would not do.
    pub hint: Option<String>,
    /// Said once it is solved.
    pub moral: String,
    #[serde(default)]
    pub wrong: Vec<WrongMoves>,
}

/// Moves that tempt, and that the engine rates far below the answers for one reason.
#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WrongMoves {
    pub moves: String,
    /// Shown on the board.
    #[serde(default, with = "As::<Option<DisplayFromStr>>")]
    pub reply: Option<Cell>,
    pub why: String,
}

impl Step {
    pub fn is_estimated(&self) -> bool {
        self.goal.is_none()
    }
}

/// In the order of their numbers.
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
    pub fn on(
        &Practice { topic, is_attack, .. }: &Practice,
        board: Shape,
    ) -> Option<&'static Self> {
        let name = match (topic, board.k()) {
            (Topic::TakingWins, 3) => "three-in-a-row",
            (Topic::Blocking, 3) => "blocking",
            (Topic::Forks, _) | (_, 3) if is_attack => "forks",
            (Topic::Forks, _) | (_, 3) => "stopping-forks",
            (_, 4) if topic.is_basic() => "four-in-a-row",
            (_, 4) => "small-forks",
            _ if topic.is_basic() && is_for_children(board) => "small-five",
            (Topic::TakingWins, _) => "five-in-a-row",
            (Topic::Blocking, _) => "fours",
            (Topic::OpenThrees, _) if is_attack => "open-fours",
            (Topic::OpenThrees, _) => "open-threes",
            (Topic::Combinations, _) => "double-threats",
            (Topic::WinsByFours, _) => "wins-by-fours",
            (Topic::WinsByThreats, _) => "wins-by-threats",
            (Topic::Defence, _) => "defence",
            (Topic::ForbiddenPoints, _) => "forbidden-points",
            (Topic::SavingFours, _) => "saving-fours",
            (Topic::WhereToStart, _) => "where-to-start",
            (Topic::StayingClose, _) => "staying-close",
            (Topic::Building, _) => "building-with-twos",
            (Topic::ChoosingABlock, _) => "choosing-a-block",
            (Topic::Initiative, _) => "initiative",
            (Topic::CrossingLines, _) => "crossing-lines",
            (Topic::QuietMoves, _) => "quiet-moves",
            (Topic::PlayingWhite, _) => "playing-white",
        };
        lessons().iter().find(|lesson| lesson.name == name)
    }

    pub fn rules(&self) -> Result<Rules> {
        Ok(Rules::new(self.game, self.rule)?)
    }

    /// Of a list in its file, where `a1:c2` stands for a rectangle.
    pub fn cells(&self, list: &str) -> Result<Vec<Cell>> {
        let mut cells = Vec::new();
        for word in list.split_whitespace() {
            let corners = parse_moves(&word.replace(':', " "), self.game);
            match corners.map_err(|bad| bad_move(&bad, self.game))?[..] {
                [from, to] => cells.extend(
                    iproduct!(from.column..=to.column, from.row..=to.row)
                        .map(|(column, row)| Cell::new(column, row)),
                ),
                ref single => cells.extend(single),
            }
        }
        Ok(cells)
    }

    pub fn lists(&self, list: &str, cell: Cell) -> bool {
        self.cells(list).is_ok_and(|cells| cells.contains(&cell))
    }

    /// Those that a sentence of it speaks of.
    pub fn named_cells(&self, text: &str) -> Vec<Cell> {
        let words = text.split(|letter: char| !letter.is_alphanumeric());
        let names = words.filter(|word| word.starts_with(char::is_lowercase));
        names.filter_map(|name| parse_cell(name, self.game).ok()).collect()
    }

    /// An estimated step's goal is only not to lose by force. Its lists say the rest.
    pub fn puzzle(&self, step: &Step) -> Result<Puzzle> {
        let mut setup = Setup { to_move: step.to_move, ..Setup::empty(self.rules()?) };
        for (side, stones) in [(Side::X, &step.x), (Side::O, &step.o)] {
            setup.stones.extend(self.cells(stones)?.into_iter().map(|cell| (cell, side)));
        }
        let goal = Goal { aim: step.goal.unwrap_or(Aim::Hold), within: step.within };
        let puzzle = Puzzle { start: Position::from_setup(&setup)?, goal, solution: Vec::new() };
        let solution = self.cells(&step.answers)?.first().and_then(|&it| line_from(it, &puzzle));
        let solution =
            solution.ok_or_else(|| Error::new("This step of the lesson has no solution."))?;
        Ok(Puzzle { solution, ..puzzle })
    }
}

/// The solution that begins with `first`.
fn line_from(first: Cell, puzzle: &Puzzle) -> Option<Vec<Cell>> {
    if puzzle.goal.aim == Aim::Hold {
        return Some(vec![first]);
    }
    let mut attempt = Attempt::new(puzzle);
    match attempt.play(first).ok()? {
        Verdict::Solved => Some(vec![first]),
        Verdict::Right(reply) => {
            let rest = solution(attempt.position(), attempt.goal(), SOLUTION_NODES)?;
            Some([vec![first, reply], rest].concat())
        }
        Verdict::Slower | Verdict::Wrong(_) => None,
    }
}
