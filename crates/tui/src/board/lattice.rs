//! Where each cell of a k-in-a-row board lies on the screen.

use std::ops::Range;

use gridwise_app::ui::{Figure, PieceBoard, Tone};
use gridwise_core::Cell;
use ratatui::layout::{Rect, Size};

use crate::painter::{Painter, centre};

/// The room that the row numbers and the column letters take.
const AXES: Size = Size::new(3, 1);

pub struct Lattice {
    /// The cells that are showing, without the axes.
    pub area: Rect,
    /// From one cell to the next.
    pitch: Size,
    cell: Size,
    columns: Range<u8>,
    rows: Range<u8>,
}

impl Lattice {
    /// None if the whole board does not fit.
    pub fn whole(area: Rect, board: &PieceBoard, cell: Size, gap: Size) -> Option<Self> {
        let lattice = Self::scrolled(area, board, cell, gap);
        (lattice.columns.len() * lattice.rows.len() == board.spots.cells().count())
            .then_some(lattice)
    }

    /// As much of the board as fits, around the cursor or else the last move.
    pub fn scrolled(area: Rect, board: &PieceBoard, cell: Size, gap: Size) -> Self {
        let axes = if board.has_axes { AXES } else { Size::ZERO };
        let pitch = Size::new(cell.width + gap.width, cell.height + gap.height);
        let middle = Cell::new(board.spots.width() / 2, board.spots.height() / 2);
        let last = board.shapes().iter().find(|it| it.figure == Figure::Dot).map(|it| it.cell);
        let focus = board.cursor.or(last).unwrap_or(middle);
        let columns = around(
            focus.column,
            board.spots.width(),
            (area.width + gap.width).saturating_sub(axes.width) / pitch.width,
        );
        let rows = around(
            focus.row,
            board.spots.height(),
            (area.height + gap.height).saturating_sub(axes.height) / pitch.height,
        );
        let width = (columns.len() as u16 * pitch.width).saturating_sub(gap.width);
        let height = (rows.len() as u16 * pitch.height).saturating_sub(gap.height);
        let outer = centre(area, width + axes.width, height + axes.height);
        Self {
            area: Rect::new(outer.x + axes.width, outer.y, width, height),
            pitch,
            cell,
            columns,
            rows,
        }
    }

    pub fn cells(&self) -> impl Iterator<Item = (Cell, Rect)> {
        let cells = self
            .rows
            .clone()
            .flat_map(|row| self.columns.clone().map(move |column| Cell::new(column, row)));
        cells.map(|cell| (cell, self.rect(cell)))
    }

    fn rect(&self, cell: Cell) -> Rect {
        let x = self.area.x + u16::from(cell.column - self.columns.start) * self.pitch.width;
        let y = self.area.y + u16::from(self.rows.end - 1 - cell.row) * self.pitch.height;
        Rect::new(x, y, self.cell.width, self.cell.height)
    }

    pub fn draw_axes(&self, painter: &mut Painter, board: &PieceBoard) {
        if !board.has_axes {
            return;
        }
        let skin = painter.skin;
        let style = |is_cursor| {
            if is_cursor { skin.tone(Tone::Coach).bold() } else { skin.tone(Tone::Muted) }
        };
        for (cell, rect) in self.cells() {
            if cell.column == self.columns.start {
                let style = style(board.cursor.is_some_and(|cursor| cursor.row == cell.row));
                let number = format!("{:>2}", cell.row + 1);
                painter.text(rect.x - AXES.width, middle_row(rect).y, &number, style);
            }
            if cell.row == self.rows.start {
                let style = style(board.cursor.is_some_and(|cursor| cursor.column == cell.column));
                let letter = PieceBoard::column_name(cell.column).to_string();
                painter.centred(Rect { y: rect.bottom(), ..rect }, &letter, style);
            }
        }
    }
}

pub fn middle_row(rect: Rect) -> Rect {
    Rect { y: rect.y + rect.height.saturating_sub(1) / 2, height: 1, ..rect }
}

/// At most `room` of the indices below `length`, with `focus` near their middle.
pub fn around(focus: u8, length: u8, room: u16) -> Range<u8> {
    let shown = room.min(length.into()) as u8;
    let start = focus.saturating_sub(shown / 2).min(length - shown);
    start..start + shown
}
