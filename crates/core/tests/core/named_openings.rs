//! Renju's openings, and the symmetries that they are known under.

use std::collections::BTreeMap;

use gridwise_core::line::{NamedOpening, Position, Rules, Shape, Symmetry};
use gridwise_core::{Cell, Game};

use crate::support::{cells, played};

fn name(moves: &str) -> Option<(bool, usize, &'static str)> {
    NamedOpening::of(&played(Rules::RENJU, moves)).map(|it| (it.is_direct, it.number, it.name))
}

#[test]
fn an_opening_keeps_its_name_however_it_is_turned_and_played_on() {
    assert_eq!(name("h8 h9 i9"), Some((true, 4, "Kagetsu")));
    assert_eq!(name("h8 g8 g7 a1 a2"), Some((true, 4, "Kagetsu")));
    assert_eq!(name("h8 g7 i7"), Some((false, 7, "Hogetsu")));
    for nameless in ["h8 h9", "h9 h8 i9", "h8 h10 h9", "h8 h9 k8"] {
        assert_eq!(name(nameless), None);
    }
}

#[test]
fn every_allowed_start_is_one_of_26() {
    let centre = cells("h8")[0];
    let near = |reach| {
        let board = Position::new(Rules::RENJU).legal_moves().into_iter();
        board.filter(move |cell| (1..=reach).contains(&cell.distance(centre)))
    };
    let mut ways = BTreeMap::new();
    for second in near(1) {
        for third in near(2).filter(|&third| third != second) {
            let mut position = played(Rules::RENJU, "h8");
            position.play(&second).and_then(|()| position.play(&third)).unwrap();
            *ways.entry(NamedOpening::of(&position).unwrap().name).or_insert(0) += 1;
        }
    }
    // Those that are their own mirror image can be played in four ways, and the others in eight.
    let in_ways = |count| ways.values().filter(|&&ways| ways == count).count();
    assert_eq!((ways.len(), in_ways(4), in_ways(8)), (26, 6, 20));
}

#[test]
fn a_rotation_is_clockwise_and_keeps_the_shape() {
    let turned = |shape| Symmetry::rotation(shape).apply(Cell::new(0, 2), shape).to_string();
    assert_eq!(turned(Shape::TIC_TAC_TOE), "c3");
    assert_eq!(turned(Shape::new(5, 3, 3).unwrap()), "e1");
}
