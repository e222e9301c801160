//! What a sentence names, to be drawn on the board beside it.

use gridwise_core::Cell;
use gridwise_core::line::Side;

use super::PieceBoard;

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

/// One move of a line that has not been played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LineStep {
    pub side: Side,
    /// From 1.
    pub number: usize,
}

impl Markup {
    /// Makes `moves` the line, with the sides taking turns.
    pub fn set_line(&mut self, first: Side, moves: &[Cell]) {
        self.line = moves.iter().copied().zip([first, !first].into_iter().cycle()).collect();
    }

    /// A move of the line that is on the board already gives its number to the stone.
    pub fn draw(&self, board: &mut PieceBoard) {
        for stones in &self.shapes {
            board.shapes.extend(stones.first().copied().zip(stones.last().copied()));
            for &cell in stones {
                board.spots[cell].is_in_shape = true;
            }
        }
        for &cell in &self.key_points {
            board.spots[cell].is_key_point = board.spots[cell].stone.is_none();
        }
        if let Some((cell, side)) = self.suggestion
            && board.spots[cell].stone.is_none()
        {
            board.spots[cell].ghost = Some(side);
        }
        if !self.line.is_empty() {
            self.draw_line(board);
        }
    }

    fn draw_line(&self, board: &mut PieceBoard) {
        // Two sets of numbers could not be told apart.
        for cell in board.spots.cells().collect::<Vec<_>>() {
            let spot = &mut board.spots[cell];
            spot.number = spot.number.filter(|_| spot.stone.is_none());
        }
        for (&(cell, side), number) in self.line.iter().zip(1..) {
            let spot = &mut board.spots[cell];
            if spot.stone.is_some() {
                spot.number = Some(number);
            } else {
                (spot.step, spot.label) = (Some(LineStep { side, number }), None);
            }
        }
    }
}
