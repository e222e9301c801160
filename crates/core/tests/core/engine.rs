use std::thread;

use gridwise_core::line::ai::{self, Engine, Estimate, Level, Query, Strength, bench, solver};
use gridwise_core::line::{Ending, Position, Rule, Rules, Shape, Side};
use gridwise_core::{Budget, Cell, Game, Random};

use crate::support::{cells, corpus_rows, played, set_up};

const BLOCKING_LEVELS: [Level; 4] = [Level::Medium, Level::Hard, Level::Expert, Level::Master];
const QUIET: &str = "h8 i9 j8 i8 i7";

fn rules(width: usize, height: usize, k: usize, rule: Rule) -> Rules {
    Rules::new(Shape::new(width, height, k).unwrap(), rule).unwrap()
}

fn choice(position: &Position, level: Level, nodes: u64, seed: u64) -> Cell {
    ai::choose(position, level, &Budget::nodes(nodes), &mut Random::new(seed)).unwrap()
}

fn assert_all_choose(position: &Position, expected: &str) {
    for level in BLOCKING_LEVELS {
        for nodes in [0, 1, 3000] {
            let cell = choice(position, level, nodes, nodes);
            assert!(cells(expected).contains(&cell), "{level} plays {cell} with {nodes} nodes");
        }
    }
}

#[test]
fn it_takes_a_win_rather_than_block() {
    assert_all_choose(&set_up(Rules::GOMOKU, "a1 b2 c3 d4", "h8 i8 j8 k8", Side::X), "e5");
    assert_all_choose(&set_up(Rules::RENJU, "h8 i8 j8 k8", "a1 b1 c1 e1 f1", Side::O), "d1");
}

#[test]
fn it_blocks_a_four_even_when_lost() {
    assert_all_choose(&set_up(Rules::GOMOKU, "a1 b2 c3", "h8 i8 j8 k8", Side::X), "g8 l8");
    assert_all_choose(
        &set_up(Rules::GOMOKU, "c3 d3 e3", "o11 o12 o14 o15 g8 h8 i8", Side::X),
        "o13",
    );
}

#[test]
fn the_solver_does_not_keep_it_from_winning_or_blocking_at_once() {
    let small = rules(6, 6, 4, Rule::Freestyle);
    assert_all_choose(&set_up(small, "a1 a2 a3 c4 d4", "f1 f2 c6", Side::X), "a4");
    assert_all_choose(&set_up(small, "a1 f6", "b3 c3 d3", Side::X), "a3 e3");
}

#[test]
fn an_overline_is_no_win_under_the_exact_rule() {
    let exact = rules(15, 15, 5, Rule::Exact);
    assert_all_choose(&set_up(exact, "a1 b1 c1 e1 f1", "o11 o12 o14 o15", Side::X), "o13");
}

#[test]
fn it_plays_an_allowed_move_when_the_only_block_is_forbidden() {
    let position = set_up(Rules::RENJU, "g8 i8 h7 h9", "d4 e5 f6 g7", Side::X);
    let position = [position, set_up(Rules::RENJU, "g8 i8 h7 h9 c3", "d4 e5 f6 g7", Side::X)];
    for (position, level) in position.iter().flat_map(|each| Level::ALL.map(|level| (each, level)))
    {
        assert!(position.forbidden().contains(&cells("h8")[0]));
        assert!(position.legal_moves().contains(&choice(position, level, 2000, 1)), "{level}");
    }
}

#[test]
fn every_strength_finishes_games_legally_on_any_board() {
    let boards = [
        rules(3, 4, 3, Rule::Freestyle),
        rules(26, 3, 4, Rule::Exact),
        rules(5, 5, 5, Rule::Renju),
        rules(9, 9, 5, Rule::Renju),
        rules(3, 26, 9, Rule::Freestyle),
        rules(26, 26, 5, Rule::Exact),
        rules(12, 11, 6, Rule::Freestyle),
        rules(26, 26, 9, Rule::Exact),
    ];
    for (seed, rules) in boards.into_iter().enumerate() {
        let (mut position, random) = (Position::new(rules), &mut Random::new(seed as u64));
        let strengths: Vec<_> = Strength::all().collect();
        while let Some(cell) =
            ai::choose(&position, strengths[random.below(12)], &Budget::nodes(200), random)
        {
            assert_eq!(position.play(&cell), Ok(()), "{position:?}");
        }
        assert!(position.ending().is_some());
    }
}

#[test]
fn moves_repeat_under_a_seed_and_vary_between_seeds() {
    for level in Level::ALL {
        for position in [Position::new(Rules::GOMOKU), played(Rules::GOMOKU, "h8")] {
            let moves =
                || (0..8).map(|seed| choice(&position, level, 2000, seed)).collect::<Vec<_>>();
            let first = moves();
            assert_eq!(first, moves());
            assert!(
                first.iter().any(|&cell| cell != first[0]),
                "{level} always plays {}",
                first[0]
            );
        }
    }
}

#[test]
fn master_beats_a_beginner_whatever_the_length_of_the_line() {
    for (rules, side) in [
        (Rules::RENJU, Side::O),
        (rules(9, 9, 4, Rule::Exact), Side::X),
        (rules(19, 19, 6, Rule::Freestyle), Side::O),
    ] {
        let mut position = Position::new(rules);
        while position.ending().is_none() {
            let level = if position.turn() == side { Level::Master } else { Level::Easy };
            position.play(&choice(&position, level, 3000, position.moves().len() as u64)).unwrap();
        }
        assert_eq!(position.ending(), Some(Ending::Win(side)), "{rules:?}");
    }
}

#[test]
fn expert_and_master_keep_every_proven_result_on_small_boards() {
    let mut wins = 0;
    for (seed, (width, height, k)) in
        [(4, 4, 4), (5, 4, 4), (4, 3, 3), (6, 5, 4)].repeat(6).into_iter().enumerate()
    {
        let random = &mut Random::new(seed as u64);
        let mut position = Position::new(rules(width, height, k, Rule::ALL[seed / 4 % 2]));
        for _ in 0..k - 1 + seed / 8 {
            position.play(random.pick(&position.legal_moves()).unwrap()).unwrap();
        }
        let result = solver::solve(&position, &Budget::default()).ending;
        while let Some(cell) = ai::choose(
            &position,
            *random.pick(&[Level::Expert, Level::Master]).unwrap(),
            &Budget::nodes(100_000),
            random,
        ) {
            position.play(&cell).unwrap();
            assert_eq!(solver::solve(&position, &Budget::default()).ending, result, "{position:?}");
        }
        wins += u32::from(result != Some(Ending::Draw));
    }
    assert!((5..20).contains(&wins), "{wins} wins");
}

#[test]
fn a_node_budget_is_kept_by_any_number_of_threads() {
    let position = played(Rules::GOMOKU, QUIET);
    for (threads, memory) in [(1, 64 << 20), (3, 64 << 20), (2, 0)] {
        let budget = Budget { threads, memory, ..Budget::nodes(5001) };
        let analysis = Engine::default().analyse(&position, &Query::default(), &budget);
        assert!((4500..=5001).contains(&analysis.nodes), "{} nodes", analysis.nodes);
        assert!(analysis.depth > 1);
    }
}

#[test]
fn a_search_with_no_limit_ends_when_it_is_stopped() {
    let (position, budget) =
        (played(Rules::GOMOKU, "h8"), Budget { threads: 2, ..Budget::default() });
    let analysis = thread::scope(|scope| {
        let search =
            scope.spawn(|| Engine::default().analyse(&position, &Query::default(), &budget));
        thread::sleep(std::time::Duration::from_millis(20));
        budget.stop.raise();
        search.join().unwrap()
    });
    assert!(position.legal_moves().contains(&analysis.best_move().unwrap()));
    assert_eq!(Engine::default().analyse(&position, &Query::default(), &budget).nodes, 0);
}

#[test]
fn alternatives_come_best_first_with_lines_that_can_be_played() {
    let position = played(Rules::RENJU, QUIET);
    let query = Query { alternatives: 4, depth: Some(9), ..Query::default() };
    for threads in [1, 4] {
        let analysis =
            Engine::default().analyse(&position, &query, &Budget { threads, ..Budget::default() });
        assert_eq!((analysis.lines.len(), analysis.depth), (5, 9));
        let chances = analysis.lines.iter().map(|line| line.estimate.unwrap().winning_chance());
        assert!(chances.rev().is_sorted());
        for line in analysis.lines {
            let mut position = position.clone();
            assert!(line.moves.iter().all(|cell| position.play(cell).is_ok()));
            // Another thread may have overwritten the rest of the line in the table.
            assert!(line.moves.len() > 1 || threads > 1);
        }
    }
}

#[test]
fn given_moves_are_judged_each_on_its_own() {
    let position = set_up(Rules::GOMOKU, "a1 b1 c1 d1", "h8 i8 j8 k8 l1", Side::X);
    let query = Query { only: Some(cells("o15 e1 a1 z26")), alternatives: 9, ..Query::default() };
    let analysis = Engine::default().analyse(&position, &query, &Budget::nodes(1000));
    let found: Vec<_> =
        analysis.lines.into_iter().map(|line| (line.moves, line.estimate.unwrap())).collect();
    assert_eq!(
        found,
        [(cells("e1"), Estimate::Win { plies: 1 }), (cells("o15 g8"), Estimate::Loss { plies: 2 })]
    );
}

#[test]
fn an_even_opening_leaves_both_sides_a_chance() {
    for (seed, rules) in [Rules::GOMOKU, Rules::RENJU].into_iter().enumerate() {
        let opening =
            ai::even_opening(rules, &Budget::nodes(50_000), &mut Random::new(seed as u64));
        let mut position = Position::new(rules);
        assert!(opening.len() >= 4 && opening.iter().all(|cell| position.play(cell).is_ok()));
        let analysis =
            Engine::default().analyse(&position, &Query::default(), &Budget::nodes(20_000));
        assert!((0.25..0.75).contains(&analysis.estimate().unwrap().winning_chance()));
    }
}

#[test]
fn an_opening_never_ends_the_game() {
    for rules in
        [Rules::TIC_TAC_TOE, rules(3, 26, 9, Rule::Exact), rules(26, 26, 3, Rule::Freestyle)]
    {
        let mut position = Position::new(rules);
        let opening = ai::even_opening(rules, &Budget::nodes(2000), &mut Random::new(1));
        assert!(opening.iter().all(|cell| position.play(cell).is_ok()));
        assert_eq!(position.ending(), None);
    }
}

#[test]
fn the_bench_counts_the_same_nodes_every_time() {
    let nodes = || bench::run(4, &Budget::default()).map(|run| run.nodes).collect::<Vec<_>>();
    assert_eq!(nodes(), nodes());
    assert!(nodes().iter().all(|&nodes| nodes > 100));
}

#[test]
#[ignore = "reads GRIDWISE_CORPUS"]
fn the_engine_allows_no_known_forbidden_point_and_every_other() {
    let composed = corpus_rows("renju/forbidden-composed.tsv");
    let composed =
        composed.iter().map(|row| (set_up(Rules::RENJU, &row[1], &row[2], Side::X), &row[5]));
    let from_games = corpus_rows("renju/forbidden-from-games.tsv");
    let from_games = from_games.iter().map(|row| (played(Rules::RENJU, &row[1]), &row[2]));
    let positions: Vec<_> = composed.chain(from_games).collect();
    assert_eq!(positions.len(), 623);
    for (position, forbidden) in positions {
        let query = Query {
            only: Some(position.empty_cells().collect()),
            alternatives: 225,
            ..Query::default()
        };
        let lines = Engine::default().analyse(&position, &query, &Budget::nodes(0)).lines;
        let mut refused: Vec<_> = position
            .empty_cells()
            .filter(|&cell| lines.iter().all(|line| line.moves[0] != cell))
            .collect();
        let mut expected = cells(forbidden);
        refused.sort();
        expected.sort();
        assert_eq!(refused, expected, "{position:?}");
    }
}
