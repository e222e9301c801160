//! A whole game under study: a quick look at each move in turn, then back from the end with hindsight.
//!
//! How the game went on often shows more than a short search does. So on the way back each move is valued by what
//! was found after it, and wherever that makes it look like an error, its rivals get a longer look.

use std::time::Duration;

use super::study::{Scope, Study, Tools};
use super::{Grade, limited};
use crate::line::Position;
use crate::line::ai::solver::Inquiry;
use crate::{Budget, Cell};

/// What a review takes for each move, on average, if its budget has no limit.
const REVIEW_TIME: Duration = Duration::from_millis(140);
/// The shares of a move's budget, in percent. One move in four can have a second look, and the others a glance.
const FIRST_LOOK: u32 = 50;
const SECOND_LOOK: u32 = 150;
const GLANCE: u32 = 15;

/// Grades `moves`, spending `budget` on each on average. It reports each grade with its index, in order, and again
/// if hindsight changes it. It ends early at an illegal move, or when the stop flag is raised.
pub fn review(
    start: &Position,
    moves: &[Cell],
    budget: &Budget,
    report: impl FnMut(usize, &Grade),
) -> Vec<Grade> {
    let budget = limited(budget, REVIEW_TIME);
    let tools = Tools::new(start, &budget);
    let mut review = Review { budget, tools, studies: Vec::new(), grades: Vec::new(), report };
    review.look_ahead(start, moves);
    review.look_back();
    review.grades
}

struct Review<F> {
    budget: Budget,
    tools: Tools,
    studies: Vec<Study>,
    grades: Vec<Grade>,
    report: F,
}

impl<F: FnMut(usize, &Grade)> Review<F> {
    fn look_ahead(&mut self, start: &Position, moves: &[Cell]) {
        let mut inquiry = Inquiry::new(start.clone());
        for (index, &played) in moves.iter().enumerate() {
            let mut study = Study::new(inquiry, Scope::Compare(played));
            self.tools.renew(&share(&self.budget, FIRST_LOOK));
            while study.deepen(&mut self.tools) {}
            let found = study.grade(played, &mut self.tools).zip(study.after(played));
            let Some((grade, next)) = found.filter(|_| !self.budget.stop.is_raised()) else {
                return;
            };
            (self.report)(index, &grade);
            self.grades.push(grade);
            self.studies.push(study);
            inquiry = next;
        }
    }

    fn look_back(&mut self) {
        let mut looks = std::iter::repeat_n(SECOND_LOOK, self.studies.len().div_ceil(4));
        let mut later = None;
        while let Some(mut study) = self.studies.pop() {
            let index = self.studies.len();
            let played = self.grades[index].played.cell;
            let is_surprised = later.is_some_and(|later| study.learn(played, &later));
            let is_error = |grade: Grade| grade.verdict.is_error();
            let is_in_doubt =
                is_surprised || study.grade(played, &mut self.tools).is_some_and(is_error);
            if is_in_doubt && !study.is_settled() && !study.is_lost() {
                self.tools.renew(&share(&self.budget, looks.next().unwrap_or(GLANCE)));
                study.look_again(&mut self.tools);
            }
            if self.budget.stop.is_raised() {
                return;
            }
            if let Some(grade) = study.grade(played, &mut self.tools)
                && grade != self.grades[index]
            {
                (self.report)(index, &grade);
                self.grades[index] = grade;
            }
            later = Some(study);
        }
    }
}

fn share(budget: &Budget, percent: u32) -> Budget {
    Budget {
        time: budget.time.map(|time| time.saturating_mul(percent) / 100),
        nodes: budget.nodes.map(|nodes| nodes.saturating_mul(percent.into()) / 100),
        ..budget.clone()
    }
}
