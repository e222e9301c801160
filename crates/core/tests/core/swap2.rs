//! The opening rule Swap2, and the computer's part in it.

use gridwise_core::line::ai::Strength;
use gridwise_core::line::swap2::{Choice, Stage, Swap2};
use gridwise_core::line::{Position, Rules, Side};
use gridwise_core::{Budget, Game, Random};

fn after(moves: &str) -> Position {
    let mut position = Position::new(Rules::GOMOKU);
    for cell in moves.split_whitespace() {
        position.play(&cell.parse().unwrap()).unwrap();
    }
    position
}

#[test]
fn every_way_through_the_opening_gives_the_chooser_their_colour() {
    let start = Swap2::default();
    assert_eq!((start.stage(2), start.after(Choice::Black, 2)), (Some(Stage::FirstThree), None));
    assert!(start.after(Choice::Black, 3).unwrap().is_swapped());
    assert!(!start.after(Choice::White, 3).unwrap().is_swapped());

    let longer = start.after(Choice::TwoMore, 3).unwrap();
    assert_eq!((longer.stage(4), longer.after(Choice::TwoMore, 5)), (Some(Stage::TwoMore), None));
    assert!(!longer.after(Choice::Black, 5).unwrap().is_swapped());
    let settled = longer.after(Choice::White, 5).unwrap();
    assert_eq!((settled.stage(5), settled.after(Choice::Black, 5)), (None, None));
    use Side::{O, X};
    assert_eq!([0, 1, 2, 3, 4, 5, 6].map(|step| settled.placer(step)), [O, O, O, X, X, O, X]);
}

#[test]
fn master_takes_the_better_side_of_a_lopsided_opening() {
    for (moves, stage, better) in [
        ("h8 a1 i9", Stage::FirstChoice, Choice::Black),
        ("a1 h8 o15", Stage::FirstChoice, Choice::White),
        ("h8 a1 i8 o1 h9", Stage::LastChoice, Choice::Black),
        ("a1 h8 o15 i9 a15", Stage::LastChoice, Choice::White),
    ] {
        for nodes in [3_000, 20_000, 150_000] {
            let choice =
                Strength::STRONGEST.pick_colour(&after(moves), stage, &Budget::nodes(nodes));
            assert_eq!(choice, better, "{moves} in {nodes} nodes");
        }
    }
}

#[test]
fn an_offer_completes_its_stage_from_wherever_that_stands() {
    for (moves, stage) in
        [("", Stage::FirstThree), ("h8", Stage::FirstThree), ("a1 h8 o15", Stage::TwoMore)]
    {
        let mut position = after(moves);
        let (budget, random) = (Budget::default(), &mut Random::new(1));
        for cell in Strength::WEAKEST.offer(&position, stage, &budget, random) {
            position.play(&cell).unwrap();
        }
        assert_eq!(position.moves().len(), stage.stones());
    }
}
