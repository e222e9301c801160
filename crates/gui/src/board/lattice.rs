//! Where each cell of a k-in-a-row board lies in the window.

use gridwise_app::ui::{Change, Motion, PieceBoard, Tone};
use gridwise_core::Cell;
use macroquad::prelude::{Rect, Vec2, vec2};

use crate::paint::{Align, Font, Painter, centred, eased};

/// The room that the row numbers and the column letters take.
const AXIS: f32 = 24.0;

pub struct Lattice {
    /// The cells and the border around them, without the axes.
    pub area: Rect,
    pub pitch: f32,
    /// The middle of a1.
    origin: Vec2,
}

impl Lattice {
    /// `border` is the room around the outer cells, in cells.
    pub fn new(room: Rect, board: &PieceBoard, border: f32) -> Self {
        let axis = if board.has_axes { AXIS } else { 0.0 };
        let cells = vec2(board.spots.width().into(), board.spots.height().into()) + 2.0 * border;
        let pitch = ((room.size() - axis) / cells).min_element();
        let area =
            centred(room.center() + vec2(axis, -axis) / 2.0, cells.x * pitch, cells.y * pitch);
        Self {
            area,
            pitch,
            origin: vec2(area.x, area.bottom()) + vec2(1.0, -1.0) * (0.5 + border) * pitch,
        }
    }

    pub fn centre(&self, cell: Cell) -> Vec2 {
        self.origin + vec2(cell.column.into(), -f32::from(cell.row)) * self.pitch
    }

    pub fn square(&self, cell: Cell, share: f32) -> Rect {
        centred(self.centre(cell), self.pitch * share, self.pitch * share)
    }

    pub fn draw_axes(&self, painter: &mut Painter, board: &PieceBoard) {
        if !board.has_axes {
            return;
        }
        let font = Font::regular((self.pitch * 0.6).min(13.0));
        let mut label = |centre, name: String| {
            let area = centred(centre, AXIS, AXIS);
            painter.text(area, Align::Centre, &name, font, painter.palette.muted);
        };
        for row in 0..board.spots.height() {
            let y = self.centre(Cell::new(0, row)).y;
            label(vec2(self.area.x - 14.0, y), (row + 1).to_string());
        }
        for column in 0..board.spots.width() {
            let x = self.centre(Cell::new(column, 0)).x;
            label(vec2(x, self.area.bottom() + 13.0), PieceBoard::column_name(column).into());
        }
    }

    /// The part of each line that has been swept so far, and its brush.
    pub fn sweeps(&self, board: &PieceBoard, motion: &Motion) -> Vec<([Vec2; 2], Option<Tone>)> {
        let progress = eased(motion.progress(Change::WinningLine));
        if progress == 0.0 {
            return Vec::new();
        }
        let sweep = |(first, last, brush)| {
            let (from, to) = (self.centre(first), self.centre(last));
            ([from, from.lerp(to, progress)], brush)
        };
        board.lines().map(sweep).collect()
    }
}
