use gridwise_core::Game;
use gridwise_core::line::{Ban, Ending, Position, Refusal, Rules, Side};

use crate::support::{cells, corpus_rows, played, set_up};

fn ban_at_h8(x: &str, o: &str) -> Option<Ban> {
    match set_up(Rules::RENJU, x, o, Side::X).play(&cells("h8")[0]) {
        Err(Refusal::Forbidden(_, ban)) => Some(ban),
        other => other.map(|()| None).unwrap(),
    }
}

#[test]
fn each_ban_is_named() {
    assert_eq!(ban_at_h8("e8 f8 g8 i8 j8", ""), Some(Ban::Overline));
    assert_eq!(ban_at_h8("e8 f8 g8 h5 h6 h7", "d8 h4"), Some(Ban::DoubleFour));
    assert_eq!(ban_at_h8("e8 g8 i8 k8", ""), Some(Ban::DoubleFour));
    assert_eq!(ban_at_h8("g8 i8 h7 h9", ""), Some(Ban::DoubleThree));
}

#[test]
fn a_four_with_a_three_a_blocked_three_and_any_five_are_allowed() {
    assert_eq!(ban_at_h8("e8 f8 g8 h7 h9", ""), None);
    assert_eq!(ban_at_h8("g8 i8 h7 h9", "e8 k8"), None);
    assert_eq!(ban_at_h8("d8 e8 f8 g8 h5 h6 h7 h9 h10", ""), None);
}

#[test]
fn a_three_that_could_only_grow_on_a_forbidden_point_is_false() {
    assert_eq!(ban_at_h8("f8 i8 h7 h9", ""), Some(Ban::DoubleThree));
    assert_eq!(ban_at_h8("f8 i8 h7 h9 g4 g5 g6 g7 g9", ""), None);
}

#[test]
fn o_wins_with_an_overline() {
    let mut position = set_up(Rules::RENJU, "", "e8 f8 g8 i8 j8", Side::O);
    position.play(&cells("h8")[0]).unwrap();
    assert_eq!(position.ending(), Some(Ending::Win(Side::O)));
}

#[test]
#[ignore = "reads GRIDWISE_CORPUS"]
fn all_known_forbidden_points_are_found() {
    let composed = corpus_rows("renju/forbidden-composed.tsv");
    let composed = composed
        .iter()
        .map(|row| (&row[0], set_up(Rules::RENJU, &row[1], &row[2], Side::X), &row[5]));
    let from_games = corpus_rows("renju/forbidden-from-games.tsv");
    let from_games = from_games.iter().map(|row| (&row[0], played(Rules::RENJU, &row[1]), &row[2]));
    let positions: Vec<(_, Position, _)> = composed.chain(from_games).collect();
    assert_eq!(positions.len(), 623);
    for (name, position, points) in positions {
        let mut expected = cells(points);
        let mut found = position.forbidden();
        expected.sort();
        found.sort();
        assert_eq!(found, expected, "{name}");
    }
}
