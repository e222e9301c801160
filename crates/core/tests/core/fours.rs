use gridwise_core::line::ai::win_by_fours;
use gridwise_core::line::{Ending, Position, Rule, Rules, Shape, Side};
use gridwise_core::{Budget, Cell, Game, Random};

use crate::support::{cells, corpus_rows, set_up};

fn fives(position: &Position, side: Side) -> Vec<Cell> {
    position.empty_cells().filter(|&cell| position.would_win(cell, side)).collect()
}

/// Replays a line through the plain rules: each reply must be forced, and the defender never able to win instead.
fn assert_wins(start: &Position, line: &[Cell]) {
    let (mut position, attacker) = (start.clone(), start.turn());
    for cell in line {
        if position.turn() != attacker {
            assert!(fives(&position, attacker).contains(cell), "{cell} of {line:?} in {start:?}");
            assert_eq!(fives(&position, !attacker), [], "{line:?} in {start:?}");
        }
        assert_eq!(position.play(cell), Ok(()), "{line:?} in {start:?}");
    }
    if position.ending() != Some(Ending::Win(attacker)) {
        let blocks = fives(&position, attacker);
        assert_eq!((position.turn(), fives(&position, !attacker)), (!attacker, vec![]));
        assert!(
            !blocks.is_empty() && blocks.iter().all(|cell| position.forbidden().contains(cell))
        );
    }
}

/// The same question, asked of the plain rules.
fn plainly_wins(position: &mut Position) -> bool {
    let attacker = position.turn();
    position.legal_moves().into_iter().any(|four| {
        position.play(&four).unwrap();
        let blocks = fives(position, attacker);
        let wins = match position.ending() {
            Some(ending) => ending == Ending::Win(attacker),
            None if blocks.is_empty() || !fives(position, !attacker).is_empty() => false,
            None if position.play(&blocks[0]).is_err() => true,
            None => {
                let wins = plainly_wins(position);
                position.take_back();
                wins
            }
        };
        position.take_back();
        wins
    })
}

#[test]
fn a_line_ends_with_the_winning_stone() {
    let position = set_up(Rules::GOMOKU, "e8 f8 g8 h9 h10", "d8", Side::X);
    let line = win_by_fours(&position, &Budget::default()).unwrap();
    assert_eq!((line.len(), &line[..2]), (5, &cells("h8 i8")[..]));
    assert_wins(&position, &line);
    assert_eq!(win_by_fours(&position, &Budget::nodes(1)), None);
}

#[test]
fn a_line_may_end_with_a_four_whose_block_is_forbidden() {
    let position = set_up(Rules::RENJU, "g8 i8 h7 h9 c3", "d4 e5 f6", Side::O);
    assert_eq!(win_by_fours(&position, &Budget::default()), Some(cells("g7")));
}

#[test]
fn it_finds_exactly_the_wins_that_the_plain_rules_find() {
    let (mut wins, mut others) = (0, 0);
    for seed in 0..600 {
        let random = &mut Random::new(seed);
        let rule = Rule::ALL[random.below(3)];
        let k = if rule == Rule::Renju { 5 } else { 4 + random.below(3) };
        let mut position =
            Position::new(Rules::new(Shape::new(k + 3, k + 2, k).unwrap(), rule).unwrap());
        for _ in 0..k * k - 8 + random.below(6) {
            let quiet = |cell: &Cell| !position.would_win(*cell, position.turn());
            let moves: Vec<_> = position.legal_moves().into_iter().filter(quiet).collect();
            position.play(random.pick(&moves).unwrap()).unwrap();
        }
        let line = win_by_fours(&position, &Budget::default());
        assert_eq!(line.is_some(), plainly_wins(&mut position.clone()), "{position:?}");
        match line {
            Some(line) => {
                assert_wins(&position, &line);
                wins += u32::from(line.len() > 3);
            }
            None => others += 1,
        }
    }
    assert!(wins > 20 && others > 100, "{wins} long wins, {others} positions with none");
}

#[test]
#[ignore = "reads GRIDWISE_CORPUS"]
fn every_known_puzzle_is_solved() {
    let puzzles = corpus_rows("renju/wins-by-fours.tsv");
    assert_eq!(puzzles.len(), 1730);
    for row in puzzles {
        let position = set_up(Rules::RENJU, &row[2], &row[3], row[1].parse().unwrap());
        let line = win_by_fours(&position, &Budget::default());
        assert_wins(&position, &line.unwrap_or_else(|| panic!("{} is not solved", row[0])));
    }
}
