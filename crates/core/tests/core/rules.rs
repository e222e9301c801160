use gridwise_core::line::{Ending, Position, Refusal, Rule, Rules, Setup, SetupError, Shape, Side};
use gridwise_core::{Cell, Game};

use crate::support::{cells, played, set_up};

#[test]
fn a_win_with_the_ninth_move_is_no_draw() {
    let position = played(Rules::TIC_TAC_TOE, "a3 b3 c3 a2 b2 c2 b1 a1 c1");
    assert_eq!(position.ending(), Some(Ending::Win(Side::X)));
    assert_eq!(position.winning_lines(), [cells("a3 b2 c1")]);
}

#[test]
fn a_refused_move_changes_nothing() {
    let refusal = |moves, cell| {
        let before = played(Rules::TIC_TAC_TOE, moves);
        let mut after = before.clone();
        let refusal = after.play(&cells(cell)[0]).unwrap_err();
        assert_eq!(before, after);
        refusal
    };
    assert_eq!(refusal("b2 a1", "a1"), Refusal::Occupied(Cell::new(0, 0)));
    assert_eq!(refusal("b2", "d1"), Refusal::OffBoard(Cell::new(3, 0)));
    assert_eq!(refusal("a1 b1 a2 b2 a3", "b3"), Refusal::GameOver);
}

#[test]
fn every_five_ends_the_game_at_once_whichever_stone_comes_last() {
    let board = Position::new(Rules::GOMOKU);
    let mut fives = 0;
    for (start, direction) in
        board.stones().cells().flat_map(|c| [(1, 0), (0, 1), (1, 1), (1, -1)].map(|d| (c, d)))
    {
        let line = std::iter::successors(Some(start), |&cell| board.stones().step(cell, direction));
        let Ok(five) = <[Cell; 5]>::try_from(line.take(5).collect::<Vec<_>>()) else { continue };
        for last in five {
            let stones =
                five.iter().filter(|&&cell| cell != last).map(|&cell| (cell, Side::X)).collect();
            let mut position =
                Position::from_setup(&Setup { stones, ..Setup::empty(Rules::GOMOKU) }).unwrap();
            position.play(&last).unwrap();
            assert_eq!(position.winning_lines(), [five]);
        }
        fives += 1;
    }
    assert_eq!(fives, 572);
}

#[test]
fn an_overline_wins_only_in_freestyle() {
    for (rule, ending) in [(Rule::Freestyle, Some(Ending::Win(Side::X))), (Rule::Exact, None)] {
        let mut position =
            set_up(Rules::new(Shape::GOMOKU, rule).unwrap(), "a1 b1 c1 e1 f1", "", Side::X);
        position.play(&Cell::new(3, 0)).unwrap();
        assert_eq!(position.ending(), ending);
    }
}

#[test]
fn impossible_set_ups_are_refused() {
    let error = |x: &str, o: &str| {
        let of = |text, side| cells(text).into_iter().map(move |cell| (cell, side));
        let stones = of(x, Side::X).chain(of(o, Side::O)).collect();
        Position::from_setup(&Setup { stones, ..Setup::empty(Rules::TIC_TAC_TOE) }).unwrap_err()
    };
    assert_eq!(error("a1", "a1"), SetupError::Repeated(Cell::new(0, 0)));
    assert_eq!(error("a4", ""), SetupError::OffBoard(Cell::new(0, 3)));
    assert_eq!(error("a1 a2 a3", "b1 b2 b3"), SetupError::BothWon);
}
