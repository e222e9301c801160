//! The opening rule Swap2, and the computer's part in it.

use gridwise_core::line::ai::Strength;
use gridwise_core::line::opening::{Choice, Opening, SWAP2, Stage};
use gridwise_core::line::{Position, Rules, Side};
use gridwise_core::{Budget, Game, Random};

const FIRST_THREE: Stage = SWAP2.stages[0];
const TWO_MORE: Stage = SWAP2.stages[2];

fn after(moves: &str) -> Position {
    let mut position = Position::new(Rules::GOMOKU);
    for cell in moves.split_whitespace() {
        position.play(&cell.parse().unwrap()).unwrap();
    }
    position
}

pub fn with_stones(count: usize) -> Position {
    after(&["a1", "c1", "e1", "g1", "i1"][..count].join(" "))
}

fn choose(opening: Opening, choice: Choice, stones: usize) -> Option<Opening> {
    opening.after(choice, &with_stones(stones)).ok()
}

/// With so many stones on the board and no colour taken.
fn open_at(stones: usize) -> Opening {
    let start = Opening::new(&SWAP2);
    if stones > 3 { choose(start, Choice::TwoMore, 3).unwrap() } else { start }
}

#[test]
fn every_way_through_the_opening_gives_the_chooser_their_colour() {
    let start = Opening::new(&SWAP2);
    assert_eq!((start.stage(2), choose(start, Choice::Black, 2)), (Some(FIRST_THREE), None));
    assert!(choose(start, Choice::Black, 3).unwrap().is_swapped());
    assert!(!choose(start, Choice::White, 3).unwrap().is_swapped());

    let longer = choose(start, Choice::TwoMore, 3).unwrap();
    assert_eq!((longer.stage(4), choose(longer, Choice::TwoMore, 5)), (Some(TWO_MORE), None));
    assert!(!choose(longer, Choice::Black, 5).unwrap().is_swapped());
    let settled = choose(longer, Choice::White, 5).unwrap();
    assert_eq!((settled.stage(5), choose(settled, Choice::Black, 5)), (None, None));
    use Side::{O, X};
    assert_eq!([0, 1, 2, 3, 4, 5, 6].map(|step| settled.placer(step)), [O, O, O, X, X, O, X]);
}

#[test]
fn every_state_is_stored_as_its_two_choices() {
    use Choice::{Black, TwoMore, White};
    for (choices, two_more, swapped) in [
        (&[][..], false, None),
        (&[Black], false, Some(true)),
        (&[White], false, Some(false)),
        (&[TwoMore], true, None),
        (&[TwoMore, Black], true, Some(false)),
        (&[TwoMore, White], true, Some(true)),
    ] {
        let step = |opening, (&choice, stones)| choose(opening, choice, stones).unwrap();
        let opening = choices.iter().zip([3, 5]).fold(Opening::new(&SWAP2), step);
        let stored = serde_json::json!({ "two_more": two_more, "swapped": swapped });
        assert_eq!(serde_json::to_value(opening).unwrap(), stored);
        assert_eq!(serde_json::from_value::<Opening>(stored).unwrap(), opening);
    }
}

#[test]
fn master_takes_the_better_side_of_a_lopsided_opening() {
    for (moves, better) in [
        ("h8 a1 i9", Choice::Black),
        ("a1 h8 o15", Choice::White),
        ("h8 a1 i8 o1 h9", Choice::Black),
        ("a1 h8 o15 i9 a15", Choice::White),
    ] {
        for nodes in [3_000, 20_000, 150_000] {
            let (position, budget) = (after(moves), Budget::nodes(nodes));
            let opening = open_at(position.moves().len());
            let choice = Strength::STRONGEST.pick(&position, opening, &budget, &mut Random::new(1));
            assert_eq!(choice, Some(better), "{moves} in {nodes} nodes");
        }
    }
}

#[test]
fn an_offer_completes_its_stage_from_wherever_that_stands() {
    for (moves, stage) in [("", FIRST_THREE), ("h8", FIRST_THREE), ("a1 h8 o15", TWO_MORE)] {
        let mut position = after(moves);
        let (budget, random) = (Budget::default(), &mut Random::new(1));
        for cell in Strength::WEAKEST.place(&position, Some(open_at(stage.stones)), &budget, random)
        {
            position.play(&cell).unwrap();
        }
        assert_eq!(position.moves().len(), stage.stones);
    }
}
