//! Grades a whole game: a quick look at each move in turn, then back from the end with hindsight.
//!
//! How the game went on often shows more than a short search does. So on the way back each move is valued by what
//! was found after it. Wherever the value swings, the positions on both sides of the move get a longer look, paid
//! for by the moves that needed little thought. Last, each grade is explained.

use super::ranking::{Ranking, Scope};
use super::searches::Searches;
use super::shapes::{PatternKind, patterns};
use super::{Advice, Difference, Grade};
use crate::line::ai::solver::Inquiry;
use crate::line::{PASS, Position};
use crate::{Budget, Cell, Game};

/// What a review takes for each move, on average, if its budget has no limit. Nodes make it repeat exactly.
const REVIEW_NODES: u64 = 32_000;
/// Shares of one move's budget, in percent. Every move gets a glance, and a first look unless that settles it.
const GLANCE: u32 = 10;
const FIRST_LOOK: u32 = 25;
/// The longer looks on each way back, as long as the budget lasts.
const LONGER_LOOKS: [u32; 2] = [100, 400];
/// The look for another move than a four that does nothing.
const SECOND_THOUGHT: u32 = 50;
/// What the judgement of another try takes.
const RETRY: u32 = 300;

/// Grades `moves`, spending at most `budget` on each on average. It reports each grade with its index, in order, and
/// again whenever it changes. It ends early at an illegal move, or when the stop flag is raised.
pub fn review(
    start: &Position,
    moves: &[Cell],
    budget: &Budget,
    mut report: impl FnMut(usize, &Grade),
) -> Vec<Grade> {
    let (mut position, mut grades) = (start.clone(), Vec::<Grade>::new());
    // Hindsight ends at a pass.
    for part in moves.split_inclusive(|&cell| cell == PASS) {
        let (stones, first) = (part.strip_suffix(&[PASS]).unwrap_or(part), grades.len());
        grades.extend(review_stones(&position, stones, budget, |index, it| {
            report(first + index, it)
        }));
        if budget.stop.is_raised() || part.iter().any(|cell| position.play(cell).is_err()) {
            break;
        }
        if stones != part {
            let pass =
                Grade::of_pass(!position.turn(), grades.last().map_or(0.0, |it| it.advantage));
            report(grades.len(), &pass);
            grades.push(pass);
        }
    }
    grades
}

fn review_stones(
    start: &Position,
    moves: &[Cell],
    budget: &Budget,
    report: impl FnMut(usize, &Grade),
) -> Vec<Grade> {
    let mut review = Review {
        budget: budget.or_nodes(REVIEW_NODES),
        left: u32::try_from(moves.len()).unwrap_or(u32::MAX).saturating_mul(100),
        searches: Searches::new(start, budget),
        moves: Vec::new(),
        report,
    };
    review.look_ahead(start, moves);
    for percent in LONGER_LOOKS {
        review.look_back(percent);
    }
    (0..review.moves.len()).rev().for_each(|index| review.explain(index));
    review.moves.into_iter().map(|each| each.grade).collect()
}

/// Grades `cell` as another try in the `position` where a review found `error`, against the best move that the
/// review knows. The try is a good one unless its verdict is an error. None if it is illegal.
pub fn retry(position: &Position, error: &Grade, cell: Cell, budget: &Budget) -> Option<Grade> {
    if cell == error.played.cell {
        return Some(error.clone());
    }
    let best = error.better.as_ref().unwrap_or(&error.played);
    let tried = if cell == best.cell {
        best.clone()
    } else {
        let mut searches = Searches::new(position, &budget.or_nodes(REVIEW_NODES).percent(RETRY));
        Ranking::of_one_move(position, cell, &mut searches)?
    };
    let is_worse = tried.value.is_proven()
        && best.value.is_proven()
        && tried.value.chance() < best.value.chance();
    let mut grade = Grade::new(position, tried, best.clone(), is_worse);
    if grade.may_waste_a_four(position) {
        grade.prefer(position, best.clone());
    }
    grade.differences = Difference::all(position, &grade).unwrap_or_default();
    Some(grade)
}

struct Review<F> {
    /// For one move.
    budget: Budget,
    /// What remains for the whole game, in percent of one move's budget.
    left: u32,
    searches: Searches,
    moves: Vec<Move>,
    report: F,
}

struct Move {
    /// Of the position before it.
    ranking: Ranking,
    grade: Grade,
    /// The longest look that it has had, in percent.
    longest_look: u32,
}

impl<F: FnMut(usize, &Grade)> Review<F> {
    fn look_ahead(&mut self, start: &Position, moves: &[Cell]) {
        let mut inquiry = Inquiry::new(start.clone());
        for (index, &played) in moves.iter().enumerate() {
            let mut ranking = Ranking::new(inquiry, Scope::Compare(played));
            self.spend(GLANCE);
            while ranking.deepen(&mut self.searches) {}
            if !ranking.is_plain(played) {
                self.spend(FIRST_LOOK);
                while ranking.deepen(&mut self.searches) {}
            }
            let found = ranking.grade(played, &mut self.searches).zip(ranking.candidate(played));
            let Some((grade, candidate)) = found else { return };
            if self.budget.stop.is_raised() {
                return;
            }
            (self.report)(index, &grade);
            inquiry = candidate.inquiry.clone();
            self.moves.push(Move { ranking, grade, longest_look: FIRST_LOOK });
        }
    }

    fn look_back(&mut self, percent: u32) {
        for index in (0..self.moves.len()).rev() {
            if self.budget.stop.is_raised() {
                return;
            }
            let swings = self.learn(index);
            if swings || self.is_in_doubt(index) {
                // Is the reply as strong as it seems? And if so, was there really anything better?
                self.look_longer(index + 1, percent);
                self.learn(index);
                self.look_longer(index, percent);
            }
        }
    }

    /// Values a move by what was found after it. Tells whether it is clearly worse than it seemed.
    fn learn(&mut self, index: usize) -> bool {
        let swings = match &mut self.moves[index..] {
            [this, next, ..] => this.ranking.learn(this.grade.played.cell, &next.ranking),
            _ => false,
        };
        self.regrade(index);
        swings
    }

    /// An error, or the last move before the game looks lost for good.
    fn is_in_doubt(&self, index: usize) -> bool {
        let grade = &self.moves[index].grade;
        let is_lost = |grade: &Grade| grade.played.value.is_loss();
        let is_lost_next = self.moves.get(index + 2).is_some_and(|next| is_lost(&next.grade));
        grade.verdict.is_error() || (is_lost_next && !is_lost(grade))
    }

    fn look_longer(&mut self, index: usize, percent: u32) {
        let Some(this) = self.moves.get(index) else { return };
        // Half of what is left is always kept for the earlier moves.
        let percent = percent.min(self.left / 2);
        if percent <= this.longest_look || this.ranking.is_plain(this.grade.played.cell) {
            return;
        }
        self.spend(percent);
        self.moves[index].longest_look = percent;
        self.moves[index].ranking.look_again(&mut self.searches);
        self.regrade(index);
    }

    fn regrade(&mut self, index: usize) {
        let this = &mut self.moves[index];
        if let Some(grade) = this.ranking.grade(this.grade.played.cell, &mut self.searches)
            && grade != this.grade
            && !self.budget.stop.is_raised()
        {
            (self.report)(index, &grade);
            this.grade = grade;
        }
    }

    fn explain(&mut self, index: usize) {
        let (position, stop) =
            (self.moves[index].ranking.position().clone(), self.budget.stop.clone());
        let mut grade = self.moves[index].grade.clone();
        if grade.may_waste_a_four(&position)
            && !stop.is_raised()
            && let Some(other) = grade.better.clone().or_else(|| self.without_fours(index))
        {
            grade.prefer(&position, other);
        }
        grade.explain(&position, &stop);
        if grade != self.moves[index].grade && !stop.is_raised() {
            (self.report)(index, &grade);
        }
        self.moves[index].grade = grade;
    }

    /// The best move that uses up no closed three.
    fn without_fours(&mut self, index: usize) -> Option<Advice> {
        self.spend(SECOND_THOUGHT);
        let ranking = &self.moves[index].ranking;
        let own = patterns(ranking.position(), ranking.position().turn());
        let threes = own.into_iter().filter(|pattern| pattern.kind == PatternKind::ClosedThree);
        ranking.best_without(threes.flat_map(|three| three.gains).collect(), &mut self.searches)
    }

    fn spend(&mut self, percent: u32) {
        self.left = self.left.saturating_sub(percent);
        self.searches.set_budget(&self.budget.percent(percent));
    }
}
