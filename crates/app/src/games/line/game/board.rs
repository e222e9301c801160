//! A position as the screen shows it, and as scripts get it.

use gridwise_core::line::notation::digit_of;
use gridwise_core::line::{Position, Shape};
use gridwise_core::{Grid, History};

use crate::api::Summary;
use crate::store::{GameResult, Settings};
use crate::ui::{self, Figure, Look, PieceBoard, Spot};

/// With the marks that follow from the position alone: no cursor, no coaching.
pub fn board_of(position: &Position, settings: &Settings) -> PieceBoard {
    let shape = position.rules().shape();
    let has_axes = shape != Shape::TIC_TAC_TOE;
    let spots = Grid::from_fn(shape.width(), shape.height(), |cell| {
        let stone = position.stones()[cell];
        Spot { stone, number: digit_of(cell, shape).filter(|_| stone.is_none()).map(usize::from) }
    });
    let mut board = PieceBoard::new(Look::of(shape, settings), spots, has_axes);
    for (cell, number) in position.numbered_moves() {
        board.spots[cell].number = (settings.move_numbers && has_axes).then_some(number);
        if position.moves().last() == Some(&cell) {
            board.draw(ui::Shape::last_move(cell));
        }
    }
    for cell in position.forbidden() {
        board.draw(ui::Shape::new(cell, Figure::Cross, "forbidden"));
    }
    for line in position.winning_lines() {
        let Some((&from, &to)) = line.first().zip(line.last()) else { continue };
        for cell in line {
            board.draw(ui::Shape::new(cell, Figure::Line { from, to }, "in the winning line"));
        }
    }
    board
}

/// `declared` is the result if a player resigned at this step.
pub fn summary_of(history: &History<Position>, declared: Option<GameResult>) -> Summary {
    let summary = Summary::of(history.game(), declared.map(GameResult::ending));
    Summary { moves: history.line().copied().collect(), ..summary }
}
