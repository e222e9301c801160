//! A board of stones on intersections; also any board that is too large for cells.

use gridwise_app::Action;
use gridwise_app::ui::{Figure, Look, MarkedSpot, Palette, PieceBoard, Tone};
use gridwise_core::Cell;
use gridwise_core::line::Side;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;

use super::lattice::{Lattice, middle_row};
use super::{markup, notes};
use crate::painter::Painter;
use crate::skin::Skin;

const PITCHES: [Size; 3] = [Size::new(6, 3), Size::new(4, 2), Size::new(3, 1)];
const SMALLEST: Size = Size::new(2, 1);

pub fn draw(painter: &mut Painter, area: Rect, board: &PieceBoard) {
    let whole =
        PITCHES.into_iter().find_map(|pitch| Lattice::whole(area, board, pitch, Size::ZERO));
    let lattice = whole.unwrap_or_else(|| Lattice::scrolled(area, board, SMALLEST, Size::ZERO));
    lattice.draw_axes(painter, board);
    let is_wood = board.look == Look::Stones && painter.skin.is_rich();
    let skin = if is_wood { painter.skin.on_wood() } else { painter.skin };
    let ground = if is_wood { painter.skin.palette.wood } else { skin.palette.card };
    painter.restyle(lattice.area, skin.ground(ground));
    let points = Points { board, skin, is_wood };
    for (cell, rect) in lattice.cells() {
        points.draw_lines(painter, rect, cell);
        painter.target(rect, Action::touch(cell));
    }
    // The cursor comes last, since on a tight board its brackets share a column with its neighbours'.
    let mut cells: Vec<_> = lattice.cells().collect();
    cells.sort_by_key(|&(cell, _)| board.cursor == Some(cell));
    for (cell, rect) in cells {
        points.draw_spot(painter, rect, board.at(cell), board.cursor == Some(cell));
        notes::draw(painter, point(rect), rect.width, board.at(cell), is_wood);
        markup::draw(painter, point(rect), board.at(cell), is_wood);
    }
}

struct Points<'a> {
    board: &'a PieceBoard,
    skin: Skin,
    is_wood: bool,
}

fn point(rect: Rect) -> (u16, u16) {
    (rect.x + (rect.width - 1) / 2, middle_row(rect).y)
}

fn shows_number(rect: Rect, spot: MarkedSpot) -> bool {
    spot.stone.is_some() && spot.number.is_some() && rect.width >= 3
}

impl Points<'_> {
    fn draw_lines(&self, painter: &mut Painter, rect: Rect, cell: Cell) {
        let (skin, (x, y)) = (self.skin, point(rect));
        let style = if self.is_wood {
            skin.ink(painter.skin.palette.wood.mix(skin.palette.muted, 0.55))
        } else {
            skin.faint()
        };
        if skin.is_ascii || !self.is_wood {
            let dot = if skin.is_ascii { "." } else { "·" };
            return painter.text(
                x,
                y,
                if self.board.is_star_point(cell) { "+" } else { dot },
                style,
            );
        }
        let goes = |step| self.board.spots.step(cell, step).is_some();
        let (left, right, up, down) = (goes((-1, 0)), goes((1, 0)), goes((0, 1)), goes((0, -1)));
        for at in rect.positions() {
            if at.y == y && (if at.x < x { left } else { right }) {
                painter.text(at.x, y, "─", style);
            } else if at.x == x && (if at.y < y { up } else { down }) {
                painter.text(x, at.y, "│", style);
            }
        }
        let place = |before: bool, after: bool| usize::from(before) + usize::from(!after);
        let crossing = [["┌", "┬", "┐"], ["├", "┼", "┤"], ["└", "┴", "┘"]][place(up, down)]
            [place(left, right)];
        painter.text(x, y, if self.board.is_star_point(cell) { "╋" } else { crossing }, style);
    }

    fn draw_spot(&self, painter: &mut Painter, rect: Rect, spot: MarkedSpot, is_cursor: bool) {
        let (skin, (x, y)) = (self.skin, point(rect));
        let is_large = rect.height >= 3 && self.is_wood && !skin.is_ascii;
        match spot.stone {
            Some(side) if is_large => self.draw_large_stone(painter, (x, y), side, spot),
            Some(side) => self.draw_stone(painter, rect, side, spot),
            None => self.draw_empty(painter, rect, spot),
        }
        let (brackets, style) = match (spot.line(), spot.dot()) {
            _ if is_cursor => (["[", "]"], skin.tone(Tone::Strong)),
            // A number leaves no room for brackets, and a large stone has its sign inside.
            _ if shows_number(rect, spot) || is_large => return,
            (Some(line), _) => (["<", ">"], skin.tone(line.brush.unwrap_or(Tone::Good)).bold()),
            (_, Some(dot)) => (["(", ")"], skin.tone(dot.brush.unwrap_or(Tone::Bad)).bold()),
            (None, None) => return,
        };
        let reach = if is_large { 3 } else { 1 };
        painter.text(x.saturating_sub(reach), y, brackets[0], style);
        painter.text(x + reach, y, brackets[1], style);
    }

    /// There is room for one figure.
    fn draw_empty(&self, painter: &mut Painter, rect: Rect, spot: MarkedSpot) {
        let (skin, (x, y)) = (self.skin, point(rect));
        let ghost = spot.ghost().map(|ghost| skin.filled(ghost.brush.unwrap_or(Tone::Good)));
        for shape in spot.shapes.iter().rev() {
            let ink = |usual| skin.tone(shape.brush.unwrap_or(usual));
            return match (&shape.figure, ghost) {
                (Figure::Badge { short, .. }, _) => {
                    let text: String = short.chars().take(rect.width.into()).collect();
                    // Only a ghost's stands out, or the badges would look like stones.
                    let style = ghost.unwrap_or(ink(Tone::Plain));
                    // On a tight board neighbours touch, and 45 beside 47 would read as 4547.
                    let is_set_apart = rect.width == SMALLEST.width && (x / rect.width) % 2 == 1;
                    let style = if is_set_apart { style.underlined() } else { style };
                    painter.centred(middle_row(rect), &text, style)
                }
                (Figure::Ghost(_), Some(style)) => painter.text(x, y, "?", style),
                (Figure::Cross, _) => painter.text(x, y, "×", ink(Tone::Bad).bold()),
                _ => continue,
            };
        }
    }

    fn draw_stone(&self, painter: &mut Painter, rect: Rect, side: Side, spot: MarkedSpot) {
        let (skin, (x, y)) = (self.skin, point(rect));
        let (token, style) = skin.token(side, Look::Marks);
        match spot.number {
            Some(number) if shows_number(rect, spot) => {
                let style = match side {
                    _ if self.is_wood => self.on_stone(side),
                    Side::X => style.reversed(),
                    Side::O => style,
                };
                let style = if spot.dot().or(spot.line()).is_some() {
                    style.bold().underlined()
                } else {
                    style
                };
                let ink = spot.dot().map_or(Style::new(), |dot| {
                    skin.ink(Palette::on_stone(side).tone(dot.brush.unwrap_or(Tone::Bad)))
                });
                painter.text(x - 1, y, &format!("{number:^3}"), style.patch(ink));
                return;
            }
            _ if self.is_wood && !skin.is_ascii => {
                painter.text(x, y, "●", skin.ink(Palette::stone(side)))
            }
            _ if self.is_wood => painter.text(x, y, token, self.on_stone(side)),
            _ => painter.text(x, y, token, style),
        }
        if spot.line().is_some() && self.is_wood {
            painter.restyle(Rect::new(x, y, 1, 1), skin.ground(painter.skin.palette.right));
        }
    }

    fn draw_large_stone(
        &self,
        painter: &mut Painter,
        (x, y): (u16, u16),
        side: Side,
        spot: MarkedSpot,
    ) {
        let ink = self.skin.ink(Palette::stone(side));
        let (sign, tone) = match (spot.line(), spot.dot()) {
            (Some(line), _) => ("★", line.brush.or(Some(Tone::Good))),
            (_, Some(dot)) => ("●", dot.brush.or(Some(Tone::Bad))),
            (None, None) => ("", None),
        };
        let against = Palette::on_stone(side);
        let style = self
            .on_stone(side)
            .patch(tone.map_or(Style::new(), |tone| self.skin.ink(against.tone(tone)).bold()));
        let face = spot.number.map_or(sign.into(), |number| number.to_string());
        painter.text(x - 2, y - 1, "▗▄▄▄▖", ink);
        painter.text(x - 2, y, &format!("{face:^5}"), style);
        painter.text(x - 2, y + 1, "▝▀▀▀▘", ink);
    }

    fn on_stone(&self, side: Side) -> Style {
        self.skin.ground(Palette::stone(side)).patch(self.skin.ink(Palette::stone(!side)))
    }
}
