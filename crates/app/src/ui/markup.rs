//! What a sentence names. The coach collects it while it words the sentence, and it becomes shapes on the board
//! beside it, so that the two cannot disagree.

use gridwise_core::Cell;
use gridwise_core::line::Side;

use super::{Figure, PieceBoard, Shape};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Markup {
    /// The stones of each shape, from one end to the other.
    pub shapes: Vec<Vec<Cell>>,
    /// Where a shape can be answered or completed.
    pub key_points: Vec<Cell>,
    /// A move that is recommended.
    pub suggestion: Option<(Cell, Side)>,
    /// Moves to come, shown as numbered ghost stones.
    pub line: Vec<(Cell, Side)>,
}

impl Markup {
    /// Makes `moves` the line, with the sides taking turns.
    pub fn set_line(&mut self, first: Side, moves: &[Cell]) {
        self.line = moves.iter().copied().zip([first, !first].into_iter().cycle()).collect();
    }

    /// A move of the line that is on the board already gives its number to the stone.
    pub fn draw(&self, board: &mut PieceBoard) {
        for stones in &self.shapes {
            if let Some((&first, &last)) = stones.first().zip(stones.last()) {
                board.draw(Shape::new(first, Figure::Band(last), ""));
            }
            for &cell in stones {
                board.draw(Shape::new(cell, Figure::Ring, "in the shape"));
            }
        }
        let points = self.key_points.iter().map(|&it| Shape::new(it, Figure::Diamond, "key point"));
        let suggestion = self.suggestion.map(|(cell, side)| Shape::suggestion(cell, side));
        for shape in points.chain(suggestion) {
            if board.spots[shape.cell].stone.is_none() {
                board.draw(shape);
            }
        }
        if !self.line.is_empty() {
            self.draw_line(board);
        }
    }

    fn draw_line(&self, board: &mut PieceBoard) {
        // Two sets of numbers could not be told apart.
        for cell in board.spots.cells() {
            if board.spots[cell].stone.is_some() {
                board.spots[cell].number = None;
            }
        }
        for (&(cell, side), number) in self.line.iter().zip(1..) {
            if board.spots[cell].stone.is_some() {
                board.spots[cell].number = Some(number);
            } else {
                let is_badge = |it: &Shape| matches!(it.figure, Figure::Badge { .. });
                board.shapes.retain(|it| it.cell != cell || !is_badge(it));
                let name = format!("move {number} of the line");
                board.draw(Shape::new(cell, Figure::Step { side, number }, name));
            }
        }
    }
}
