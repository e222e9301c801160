//! Has the coach grade a game of k in a row.

use gridwise_core::line::coach::{self, Grade, Miss, Verdict};
use gridwise_core::line::opening::{OpeningRule, SWAP2};
use gridwise_core::line::{PASS, Position, Rule, Shape};
use gridwise_core::{Budget, Cell, Game, Stop};
use serde::{Deserialize, Serialize};

use crate::Result;
use crate::games::line::game::{LineOptions, Summary, annotations};
use crate::games::line::wording::coach::{book, has_shapes};
use crate::platform::{Job, Task};
use crate::session::{Finding, Outline, Reviewer};
use crate::store::Json;

pub struct Grader {
    pub board: Shape,
    /// How many stones an opening rule has placed.
    pub opening: usize,
}

/// Grades each move of a line, in which `None` is a pass, and of which so many are an opening rule's.
#[derive(Serialize, Deserialize)]
pub struct Grading(Position, Vec<Option<Cell>>, usize);

/// The coach grades the stones that the rules allow.
pub fn check_reviewable(start: &Position, line: &[Cell]) -> Result<()> {
    let mut position = start.clone();
    let played = line.iter().try_for_each(|cell| position.play(cell));
    played.map_err(|refusal| crate::Error::from(refusal).at("This line cannot be reviewed"))
}

impl Task for Grading {
    type Answer = Finding<Grade, Summary>;

    fn run(self, stop: Stop, answer: &dyn Fn(Self::Answer)) -> Result<()> {
        let line = Vec::from_iter(self.1.iter().map(|cell| cell.unwrap_or(PASS)));
        let report = |index, grade: &Grade| answer(Finding::Grade(index, grade.clone()));
        grade_line(&self.0, &line, self.2, &Budget { stop, ..Budget::default() }, report);
        answer(Finding::Summary(Summary {}));
        Ok(())
    }
}

/// As [`coach::review`], for a line in which an opening rule has placed so many stones.
pub fn grade_line(
    start: &Position,
    line: &[Cell],
    opening: usize,
    budget: &Budget,
    mut report: impl FnMut(usize, &Grade),
) -> Vec<Grade> {
    // Renju has just two second moves, and the book has both.
    let is_named = start.rules().rule() == Rule::Renju && book::name_of(start, line).is_some();
    let opening = opening.max(if is_named { 2 } else { 0 });
    let fair = |index, grade: &Grade| if index < opening { excused(grade) } else { grade.clone() };
    let grades = coach::review(start, line, budget, |index, it| report(index, &fair(index, it)));
    grades.iter().enumerate().map(|(index, grade)| fair(index, grade)).collect()
}

/// How many stones an opening rule places in a game, or has placed according to the notes on its `start`.
pub fn opening_stones(options: &LineOptions, start: Option<&Json>) -> usize {
    if let Some(opening) = options.opening {
        return opening.length().unwrap_or(usize::MAX);
    }
    let stated =
        annotations::parse(start).unwrap_or_default().properties.remove("RU").unwrap_or_default();
    let rule = stated.iter().flat_map(|it| it.split(',')).find_map(OpeningRule::named);
    // A file does not say whether two more were added under Swap2.
    rule.map_or(0, |rule| if rule == &SWAP2 { 3 } else { 5 })
}

/// A stone that is placed to keep the game even, or by the other player, is no error of its colour's.
fn excused(grade: &Grade) -> Grade {
    let (verdict, differences, faults) = (grade.verdict.min(Verdict::Good), Vec::new(), Vec::new());
    Grade { verdict, better: None, differences, faults, ..grade.clone() }
}

impl Reviewer<LineOptions> for Grader {
    fn review(&self, start: Position, line: &[Cell]) -> Result<Job<Finding<Grade, Summary>>> {
        let moves = line.iter().map(|&cell| (cell != PASS).then_some(cell)).collect();
        check_reviewable(&start, line).map(|()| Job::start(Grading(start, moves, self.opening)))
    }

    fn outline(&self, grade: &Grade) -> Outline<Cell> {
        let shows_win = has_shapes(self.board) && grade.miss() == Some(Miss::Win);
        let (line, replaces_move) = match &grade.better {
            Some(better) if shows_win => (better.line.clone(), true),
            _ => (grade.played.line.iter().skip(1).copied().collect(), false),
        };
        Outline { is_mistake: grade.verdict.is_error(), line, replaces_move }
    }
}
