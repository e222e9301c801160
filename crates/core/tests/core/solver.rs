//! The solver against known results, plain minimax and the rules themselves.

use gridwise_core::line::ai::solver::{Solution, solve, solve_reporting};
use gridwise_core::line::{Ending, Position, Rule, Rules, Side};
use gridwise_core::{Budget, Cell, Game, Random};
use proptest::prelude::*;

use crate::minimax::{Minimax, endgame};
use crate::support::{played, seeded, set_up};

fn rules(shape: &str, rule: Rule) -> Rules {
    Rules::new(shape.parse().unwrap(), rule).unwrap()
}

fn empty(shape: &str) -> Position {
    Position::new(rules(shape, Rule::Freestyle))
}

fn after(position: &Position, cell: Cell) -> Position {
    let mut position = position.clone();
    position.play(&cell).unwrap();
    position
}

fn assert_result(shapes: &str, ending: Ending) {
    for position in shapes.split(' ').map(empty) {
        let solution = solve(&position, &Budget::default());
        let next = solve(&after(&position, solution.best.unwrap()), &Budget::default());
        assert_eq!([solution.ending, next.ending], [Some(ending); 2], "{:?}", position.rules());
    }
}

#[test]
fn the_known_draws() {
    assert_result("3x3x3 4x4x4 5x4x4 6x4x4 7x4x4 5x5x4 5x5x5 6x6x5 7x7x5", Ending::Draw);
}

#[test]
fn the_known_wins() {
    assert_result("4x3x3 4x4x3 6x5x4 6x6x4 12x12x4 26x26x3", Ending::Win(Side::X));
}

#[test]
fn threads_change_no_result_and_keep_to_the_budget() {
    let budget = Budget { threads: 3, ..Budget::default() };
    let won = played(rules("9x4x4", Rule::Freestyle), "e2 d4");
    for (position, ending) in [(empty("7x4x4"), Ending::Draw), (won, Ending::Win(Side::X))] {
        let solution = solve(&position, &budget);
        let next = solve(&after(&position, solution.best.unwrap()), &Budget::default());
        assert_eq!([solution.ending, next.ending], [Some(ending); 2]);
    }
    let solution = solve(&empty("8x8x5"), &Budget { nodes: Some(30_000), ..budget });
    assert_eq!((solution.ending, solution.nodes), (None, 30_000));
}

#[test]
fn a_finished_game_has_its_result_and_no_move() {
    let solution = solve(&played(Rules::TIC_TAC_TOE, "a1 b1 a2 b2 a3"), &Budget::nodes(0));
    assert_eq!((solution.ending, solution.best), (Some(Ending::Win(Side::X)), None));
}

#[test]
fn a_spent_budget_gives_no_guess() {
    let Solution { ending, best, cannot_lose, nodes, .. } =
        solve(&empty("15x15x5"), &Budget::nodes(500));
    assert_eq!((ending, best, cannot_lose, nodes), (None, None, None, 500));
    let (budget, mut reports) = (Budget::default(), 0);
    let solution = solve_reporting(&empty("26x26x5"), &budget, |_| {
        reports += 1;
        budget.stop.raise();
    });
    assert_eq!((solution.ending, reports), (None, 1));
}

#[test]
fn half_a_proof_is_reported() {
    let solution = solve(&Position::new(rules("6x6x5", Rule::Renju)), &Budget::nodes(2_000));
    assert_eq!((solution.ending, solution.cannot_lose), (None, Some(Side::O)));
}

#[test]
fn a_tiny_table_costs_only_time() {
    let budget = Budget { memory: 0, ..Budget::default() };
    assert_eq!(solve(&empty("5x5x4"), &budget).ending, Some(Ending::Draw));
}

#[test]
fn a_four_wins_if_its_block_is_forbidden() {
    let ending = |rules| {
        let position = set_up(rules, "f8 g8 h9 h10 c3", "d4 e5 f6", Side::O);
        solve(&after(&position, "g7".parse().unwrap()), &Budget::nodes(2_000)).ending
    };
    assert_eq!(ending(Rules::RENJU), Some(Ending::Win(Side::O)));
    assert_eq!(ending(Rules::GOMOKU), Some(Ending::Win(Side::X)));
}

/// Plays a proven win out. At each of the loser's turns, no move at all may escape.
fn assert_no_escape(mut position: Position, winner: Side) {
    while position.ending().is_none() {
        let proven = |position: &Position| {
            let solution = solve(position, &Budget::nodes(1_000_000));
            assert_eq!(solution.ending, Some(Ending::Win(winner)), "{position:?}");
            solution
        };
        let cell = if position.turn() == winner {
            proven(&position).best.unwrap()
        } else {
            let effort = |&cell: &Cell| proven(&after(&position, cell)).nodes;
            position.legal_moves().into_iter().max_by_key(effort).unwrap()
        };
        position.play(&cell).unwrap();
    }
    assert_eq!(position.ending(), Some(Ending::Win(winner)));
}

#[test]
fn wins_on_open_boards_stand_against_every_defence() {
    for rule in Rule::ALL {
        let random = &mut Random::new(rule as u64);
        let wins = (0..).filter_map(|_| {
            let mut position = Position::new(rules("11x11x5", rule));
            while position.moves().len() < 14 {
                let cell = Cell::new(2 + random.below(7) as u8, 2 + random.below(7) as u8);
                position.play(&cell).ok();
                position.ending().is_none().then_some(())?;
            }
            let solution = solve(&position, &Budget::nodes(1_000));
            let Ending::Win(winner) = solution.ending? else { return None };
            (solution.nodes > 100).then_some((position, winner))
        });
        wins.take(3).for_each(|(position, winner)| assert_no_escape(position, winner));
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn endgames_agree_with_plain_minimax_under_each_rule(seed: u64, empty in 4..=9usize) {
        for rule in Rule::ALL {
            let position = endgame(rule, empty, &mut Random::new(seed));
            let (solution, mut minimax) = (solve(&position, &Budget::default()), Minimax::new(&position));
            prop_assert_eq!(solution.ending, Some(minimax.outcome().0), "{:?}", position);
            prop_assert_eq!(solution.ending, Some(minimax.after(solution.best.unwrap()).0));
        }
    }
}
