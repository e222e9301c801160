//! Every lesson against the solver, and against the judge that a player meets.

use gridwise_app::games::line::training::{Lesson, lessons};
use gridwise_core::line::Shape;
use gridwise_core::line::ai::mate::MateSearch;
use gridwise_core::line::ai::solver;
use gridwise_core::line::coach::Topic;
use gridwise_core::line::notation::parse_moves;
use gridwise_core::line::puzzle::{Aim, Puzzle, keeps_goal};
use gridwise_core::{Budget, Cell, Game};

const NODES: u64 = 5_000_000;

/// What the solver says of a first move.
fn reaches_goal(puzzle: &Puzzle, cell: Cell) -> Option<bool> {
    let (player, moves) = (puzzle.start.turn(), puzzle.goal.within?);
    let (mut after, budget) = (puzzle.start.clone(), Budget::nodes(NODES));
    after.play(&cell).ok()?;
    match puzzle.goal.aim {
        Aim::Win => solver::wins_within(&after, player, moves - 1, &budget),
        Aim::Hold => solver::wins_within(&after, !player, moves, &budget).map(|loses| !loses),
    }
}

/// Every first move that the judge's search accepts.
fn right_moves(puzzle: &Puzzle) -> Vec<Cell> {
    let (start, goal) = (&puzzle.start, (puzzle.goal.aim, puzzle.goal.within.unwrap()));
    let attacker = if goal.0 == Aim::Win { start.turn() } else { !start.turn() };
    let mut search = MateSearch::new(attacker, 10 * NODES);
    let mut moves = start.legal_moves();
    moves.retain(|&cell| keeps_goal(&mut search, start, goal, cell).unwrap());
    moves
}

#[test]
fn a_steps_answers_are_proven_by_the_solver_and_there_are_no_others() {
    assert!(lessons().len() >= 15);
    let mut faults = Vec::new();
    for lesson in lessons() {
        for (step, number) in lesson.steps.iter().zip(1..) {
            let puzzle = lesson.puzzle(step).unwrap();
            let mut answers = parse_moves(&step.answers, puzzle.start.rules().shape()).unwrap();
            let mut right = right_moves(&puzzle);
            answers.sort();
            right.sort();
            let is_proven = answers.iter().all(|&cell| reaches_goal(&puzzle, cell) == Some(true));
            if right != answers || !is_proven {
                let right: Vec<_> = right.iter().map(Cell::to_string).collect();
                faults.push(format!("{} {number}: {right:?} are right", lesson.name));
            }
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn every_lesson_has_puzzles_to_end_in() {
    for lesson in lessons() {
        assert!(lesson.filter().unwrap().puzzles().count() >= 5, "{}", lesson.name);
    }
}

#[test]
fn whatever_a_review_says_to_practise_has_a_lesson() {
    use Topic::*;
    let basics = [TakingWins, Blocking, Forks, OpenThrees, Building, Combinations];
    for topic in basics.into_iter().chain([WinsByFours, WinsByThreats, Defence, ForbiddenPoints]) {
        for board in [Shape::TIC_TAC_TOE, Shape::GOMOKU] {
            assert!(Lesson::on(topic, board).is_some(), "{topic:?}");
        }
    }
}
