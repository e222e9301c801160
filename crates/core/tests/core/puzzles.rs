//! The shipped puzzles, and the judge of a try at one.

use std::collections::HashSet;

use gridwise_assets::training::PUZZLES;
use gridwise_core::line::ai::mate::MateSearch;
use gridwise_core::line::coach::review;
use gridwise_core::line::puzzle::{
    Aim, Attempt, Goal, Mistake, Puzzle, Refutation, Theme, Verdict, daily, shipped,
};
use gridwise_core::line::{Ending, Position, Rules, Side};
use gridwise_core::{Budget, Cell, Game};

use crate::support::{cells, played, set_up};

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

fn attempt(start: Position, goal: Goal) -> Attempt {
    Attempt::new(&Puzzle { start, goal, solution: Vec::new() })
}

fn winning_cells(position: &Position, side: Side) -> Vec<Cell> {
    position.empty_cells().filter(|&cell| position.would_win(cell, side)).collect()
}

#[test]
fn the_collection_is_large_varied_and_without_repeats() {
    let all = shipped();
    assert_eq!(all.len(), PUZZLES.lines().count() - 1, "a row cannot be read");
    assert!(all.len() >= 3000 && PUZZLES.len() < 1 << 20);
    assert!(all.is_sorted_by(|a, b| a.id < b.id));
    assert_eq!(
        all.iter().map(|puzzle| puzzle.canonical_form()).collect::<HashSet<_>>().len(),
        all.len()
    );

    let count = |rules, theme| {
        all.iter().filter(|puzzle| (puzzle.setup.rules, puzzle.theme) == (rules, theme)).count()
    };
    assert!(count(Rules::GOMOKU, Theme::Fours) >= 300);
    for &theme in Theme::ALL {
        assert!(count(Rules::RENJU, theme) >= 20, "{theme}");
    }
    for theme in [Theme::Win, Theme::Block, Theme::Fork, Theme::Defence] {
        assert!(count(Rules::TIC_TAC_TOE, theme) >= 5, "{theme}");
    }
}

#[test]
fn every_solution_replays_by_the_plain_rules() {
    for shipped in shipped() {
        let (id, player) = (shipped.id, shipped.setup.to_move);
        let mut position = Position::from_setup(&shipped.setup).unwrap();
        for (index, cell) in shipped.solution.iter().enumerate() {
            position.play(cell).unwrap_or_else(|refusal| panic!("{id}: {refusal}"));
            if shipped.theme == Theme::Fours && index % 2 == 0 && position.ending().is_none() {
                assert!(!winning_cells(&position, player).is_empty(), "{id}: {cell} is no four");
            }
        }
        let moves = shipped.solution.len().div_ceil(2);
        if shipped.aim == Aim::Hold {
            assert!(moves == 1 && winning_cells(&position, !player).is_empty(), "{id}");
        } else if position.ending().is_some() {
            assert_eq!(position.ending(), Some(Ending::Win(player)), "{id}");
            assert_eq!(moves, usize::from(shipped.within), "{id}");
        } else {
            let blocks = winning_cells(&position, player);
            assert!(blocks.iter().any(|&block| position.ban(block, !player).is_some()), "{id}");
            assert!(winning_cells(&position, !player).is_empty(), "{id}");
            assert_eq!(moves + 1, usize::from(shipped.within), "{id}");
        }
    }
}

#[test]
fn a_day_keeps_its_puzzle() {
    // 2026-01-01, 2026-12-25, 2030-06-15 and 1999-12-31.
    let ids = [20_454, 20_812, 22_080, 10_956].map(|day| daily(day).unwrap().id);
    assert_eq!(ids, [2, 1373, 249, 2720]);
    assert_eq!(
        (0..365).map(|day| daily(20_454 + day).unwrap().id).collect::<HashSet<_>>().len(),
        365
    );
}

#[test]
fn either_winning_move_is_right_and_a_slower_win_is_told_so() {
    let start = set_up(Rules::GOMOKU, "g8 h8 i8 c3 d3 e3", "g9 i6 j10 b3 m13 n2", Side::X);
    let puzzle = Puzzle { start, goal: Goal::win(2), solution: cells("f8 e8 j8") };
    for (first, far_end) in [("f8", "e8 j8"), ("j8", "f8 k8")] {
        let mut attempt = Attempt::new(&puzzle);
        assert_eq!(attempt.play(cell("f3")), Ok(Verdict::Slower));
        assert_eq!(attempt.position(), &puzzle.start);
        let Ok(Verdict::Right(reply)) = attempt.play(cell(first)) else { panic!("{first}") };
        assert!(cells(far_end).contains(&reply));
        assert_eq!(attempt.play(attempt.key_move().unwrap()), Ok(Verdict::Solved));
    }
}

#[test]
fn a_wrong_move_is_refuted_by_a_line_that_wins_or_parries() {
    let start = set_up(Rules::GOMOKU, "h8 g6 k7", "g9 h9 i9", Side::X);
    let verdict = attempt(start.clone(), Goal::hold(2)).play(cell("k9"));
    let Ok(Verdict::Wrong(Refutation::Loses(line))) = verdict else { panic!("{verdict:?}") };
    let mut position = start;
    for cell in [cell("k9")].iter().chain(&line) {
        position.play(cell).unwrap();
    }
    assert_eq!(position.ending(), Some(Ending::Win(Side::O)));

    let start = set_up(Rules::TIC_TAC_TOE, "a3 b2", "b3 c1", Side::X);
    let verdict = attempt(start, Goal::win(2)).play(cell("c2"));
    assert_eq!(verdict, Ok(Verdict::Wrong(Refutation::Parried(cell("a2")))));
}

#[test]
fn off_the_stored_line_the_defender_still_resists_as_long_as_it_can() {
    let long =
        shipped().iter().filter(|puzzle| puzzle.theme == Theme::Threats && puzzle.within == 5);
    for shipped in long.take(5) {
        let mut attempt = attempt(shipped.puzzle().unwrap().start, Goal::win(5));
        for left in (1..5).rev() {
            let verdict = attempt.play(attempt.key_move().unwrap());
            assert!(matches!(verdict, Ok(Verdict::Right(_))), "{}", shipped.id);
            let mut search = MateSearch::new(shipped.setup.to_move, 1_000_000);
            assert_eq!(search.distance(attempt.position(), 5), Ok(Some(left)), "{}", shipped.id);
        }
    }
}

#[test]
fn a_reviews_proven_errors_become_puzzles() {
    // Each side has an open three, and X does not make the open four.
    let moves = "h8 c3 i8 c4 j8 c5 c13";
    let grades =
        review(&Position::new(Rules::GOMOKU), &cells(moves), &Budget::nodes(3_000), |_, _| {});
    let missed_win = Mistake::of(&played(Rules::GOMOKU, "h8 c3 i8 c4 j8 c5"), &grades[6]).unwrap();
    assert_eq!(missed_win.puzzle.goal, Goal::win(2));
    assert!(matches!(missed_win.attempt().play(cell("c13")), Ok(Verdict::Wrong(_))));
    assert!(matches!(missed_win.attempt().play(cell("k8")), Ok(Verdict::Right(_))));
    assert_eq!(Mistake::of(&Position::new(Rules::GOMOKU), &grades[0]), None);

    let start = Position::new(Rules::TIC_TAC_TOE);
    let grades = review(&start, &cells("b2 a2"), &Budget::nodes(20_000), |_, _| {});
    let missed_defence = Mistake::of(&played(Rules::TIC_TAC_TOE, "b2"), &grades[1]).unwrap();
    for cell in missed_defence.puzzle.start.legal_moves() {
        let is_corner = cell.column != 1 && cell.row != 1;
        assert_eq!(missed_defence.attempt().play(cell) == Ok(Verdict::Solved), is_corner, "{cell}");
    }
}
