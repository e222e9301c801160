//! A position under its symmetries, and in any order of moves.

use std::collections::BTreeSet;

use gridwise_core::line::{Fingerprint, PASS, Position, PositionKey, Rule, Rules, Shape, Symmetry};
use gridwise_core::{Game, Random};

use crate::support::{cells, played};

fn print(moves: &str) -> Fingerprint {
    Fingerprint::of(&played(Rules::RENJU, moves))
}

#[test]
fn the_order_does_not_count_but_colours_the_turn_and_the_board_do() {
    assert_eq!(print("h8 h9 i9 g10 i8").key(), print("h8 h9 i8 g10 i9").key());
    assert_ne!(print("h8 h9").key(), print("h9 h8").key());
    assert_ne!(print("h8").key(), print("h8").after(PASS).key());
    assert_ne!(print("").key(), Fingerprint::empty(Shape::TIC_TAC_TOE).key());
}

#[test]
fn a_move_follows_its_position_into_every_orientation() {
    for (shape, seed) in [Shape::GOMOKU, Shape::new(9, 6, 5).unwrap()].into_iter().zip(1..) {
        let mut moves = Position::new(Rules::new(shape, Rule::Freestyle).unwrap()).legal_moves();
        Random::new(seed).shuffle(&mut moves);
        let after = |way: Symmetry| {
            let turned = moves[..7].iter().map(|&cell| way.apply(cell, shape));
            turned.fold(Fingerprint::empty(shape), Fingerprint::after)
        };
        let first = after(Symmetry::all(shape).next().unwrap());
        for way in Symmetry::all(shape) {
            assert_eq!((after(way).key(), first.onto(&after(way))), (first.key(), Some(way)));
            let next = after(way).from_standard(first.to_standard(moves[7]));
            assert_eq!(next, way.apply(moves[7], shape));
        }
    }
}

#[test]
fn moves_are_alike_where_the_position_is_symmetrical() {
    let alike = |moves, cell| print(moves).alike(cells(cell)[0]);
    assert_eq!(alike("h8", "g7"), cells("i9 i7 g9 g7"));
    assert_eq!(alike("h8 h9", "g9"), cells("i9 g9"));
    assert_eq!(alike("h8 h9 i9", "g9"), cells("g9"));
}

/// The count is well known: 765 positions can arise in tic-tac-toe.
#[test]
fn tic_tac_toe_has_765_keys() {
    fn walk(position: &mut Position, print: Fingerprint, keys: &mut BTreeSet<PositionKey>) {
        assert_eq!(print, Fingerprint::of(position));
        let moves = position.legal_moves();
        if keys.insert(print.key()) {
            for cell in moves {
                position.play(&cell).unwrap();
                walk(position, print.after(cell), keys);
                position.take_back();
            }
        }
    }
    let mut keys = BTreeSet::new();
    walk(&mut Position::new(Rules::TIC_TAC_TOE), Fingerprint::empty(Shape::TIC_TAC_TOE), &mut keys);
    assert_eq!(keys.len(), 765);
}
