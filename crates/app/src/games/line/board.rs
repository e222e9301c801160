//! A position as the screen shows it.

use gridwise_core::Grid;
use gridwise_core::line::notation::digit_of;
use gridwise_core::line::{Position, Shape};

use crate::store::Settings;
use crate::ui::{Look, PieceBoard, Spot};

/// With the marks that follow from the position alone: no cursor, no coaching.
pub fn board_of(position: &Position, settings: &Settings) -> PieceBoard {
    let shape = position.rules().shape();
    let has_axes = shape != Shape::TIC_TAC_TOE;
    let mut spots = Grid::from_fn(shape.width(), shape.height(), |cell| {
        let stone = position.stones()[cell];
        Spot {
            stone,
            number: digit_of(cell, shape).filter(|_| stone.is_none()).map(usize::from),
            ..Spot::default()
        }
    });
    for (cell, number) in position.numbered_moves() {
        spots[cell].number = (settings.move_numbers && has_axes).then_some(number);
        spots[cell].is_last = position.moves().last() == Some(&cell);
    }
    for cell in position.forbidden() {
        spots[cell].is_forbidden = true;
    }
    let lines = position.winning_lines();
    for &cell in lines.iter().flatten() {
        spots[cell].is_winning = true;
    }
    let winning_lines =
        lines.iter().filter_map(|line| Some((*line.first()?, *line.last()?))).collect();
    PieceBoard {
        look: Look::of(shape, settings),
        spots,
        has_axes,
        winning_lines,
        shapes: Vec::new(),
        cursor: None,
        to_place: None,
    }
}
