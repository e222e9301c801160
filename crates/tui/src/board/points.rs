//! A board of stones on intersections; also any board that is too large for cells.

use gridwise_app::Action;
use gridwise_app::ui::{Look, Palette, PieceBoard, Spot, Tone};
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
        points.draw_spot(painter, rect, &board.spots[cell], board.cursor == Some(cell));
        notes::draw(painter, point(rect), rect.width, &board.spots[cell], is_wood);
        markup::draw(painter, point(rect), &board.spots[cell], is_wood);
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

fn shows_number(rect: Rect, spot: &Spot) -> bool {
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

    fn draw_spot(&self, painter: &mut Painter, rect: Rect, spot: &Spot, is_cursor: bool) {
        let (skin, (x, y)) = (self.skin, point(rect));
        let is_large = rect.height >= 3 && self.is_wood && !skin.is_ascii;
        match (spot.stone, &spot.label) {
            (Some(side), _) if is_large => self.draw_large_stone(painter, (x, y), side, spot),
            (Some(side), _) => self.draw_stone(painter, rect, side, spot),
            (None, Some(label)) => {
                let text: String = label.short.chars().take(rect.width.into()).collect();
                // Only the best stands out, or the labels would look like stones.
                let style = if spot.ghost.is_some() {
                    skin.filled(Tone::Good)
                } else {
                    skin.tone(label.tone)
                };
                painter.centred(middle_row(rect), &text, style);
            }
            (None, None) if spot.ghost.is_some() => {
                painter.text(x, y, "?", skin.filled(Tone::Good))
            }
            (None, None) if spot.is_forbidden => {
                painter.text(x, y, "×", skin.tone(Tone::Bad).bold())
            }
            (None, None) => {}
        }
        let (brackets, style) = match spot {
            _ if is_cursor => (["[", "]"], skin.tone(Tone::Strong)),
            // A number leaves no room for brackets.
            _ if shows_number(rect, spot) => return,
            Spot { is_winning: true, .. } if !is_large => {
                (["<", ">"], skin.tone(Tone::Good).bold())
            }
            Spot { is_last: true, .. } if !is_large => (["(", ")"], skin.tone(Tone::Bad).bold()),
            _ => return,
        };
        let reach = if is_large { 3 } else { 1 };
        painter.text(x.saturating_sub(reach), y, brackets[0], style);
        painter.text(x + reach, y, brackets[1], style);
    }

    fn draw_stone(&self, painter: &mut Painter, rect: Rect, side: Side, spot: &Spot) {
        let (skin, (x, y)) = (self.skin, point(rect));
        let (token, style) = skin.token(side, Look::Marks);
        match spot.number {
            Some(number) if shows_number(rect, spot) => {
                let style = match side {
                    _ if self.is_wood => self.on_stone(side),
                    Side::X => style.reversed(),
                    Side::O => style,
                };
                let style =
                    if spot.is_last || spot.is_winning { style.bold().underlined() } else { style };
                let ink =
                    if spot.is_last { skin.ink(Palette::on_stone(side).bad) } else { Style::new() };
                painter.text(x - 1, y, &format!("{number:^3}"), style.patch(ink));
                return;
            }
            _ if self.is_wood && !skin.is_ascii => {
                painter.text(x, y, "●", skin.ink(Palette::stone(side)))
            }
            _ if self.is_wood => painter.text(x, y, token, self.on_stone(side)),
            _ => painter.text(x, y, token, style),
        }
        if spot.is_winning && self.is_wood {
            painter.restyle(Rect::new(x, y, 1, 1), skin.ground(painter.skin.palette.right));
        }
    }

    fn draw_large_stone(&self, painter: &mut Painter, (x, y): (u16, u16), side: Side, spot: &Spot) {
        let ink = self.skin.ink(Palette::stone(side));
        let (sign, tone) = match spot {
            Spot { is_winning: true, .. } => ("★", Some(Tone::Good)),
            Spot { is_last: true, .. } => ("●", Some(Tone::Bad)),
            _ => ("", None),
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
