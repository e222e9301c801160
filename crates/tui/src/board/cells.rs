//! A board of X and O in cells, with the marks drawn large when there is room.

use gridwise_app::Action;
use gridwise_app::ui::{Figure, Look, MarkedSpot, PieceBoard, Tone};
use gridwise_core::line::Side;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::Style;
use ratatui::widgets::{Block, BorderType};

use super::lattice::{Lattice, middle_row};
use super::{markup, notes};
use crate::painter::{Painter, width_of};

const TALLEST: u16 = 15;
/// The least height at which a drawn mark looks better than a letter.
const LARGE: u16 = 5;

/// The largest cells that fit, with a row to spare above and below for the cursor.
pub fn lattice(area: Rect, board: &PieceBoard) -> Option<Lattice> {
    let area = area.inner(Margin::new(1, 1));
    (1..=TALLEST).rev().filter(|&height| height != 2).find_map(|height| {
        let (width, gap) = if height >= LARGE { (2 * height + 2, 2) } else { (2 * height + 1, 1) };
        Lattice::whole(area, board, Size::new(width, height), Size::new(gap, 1))
    })
}

pub fn draw(painter: &mut Painter, lattice: &Lattice, board: &PieceBoard) {
    for (cell, rect) in lattice.cells() {
        if !painter.skin.is_rich() {
            rule_lines(painter, rect, lattice.area);
        }
        draw_spot(painter, rect, board.at(cell));
        let middle = (rect.x + (rect.width - 1) / 2, middle_row(rect).y);
        notes::draw(painter, middle, rect.width, board.at(cell), false);
        markup::draw(painter, middle, board.at(cell), false);
        painter.target(rect, Action::touch(cell));
    }
    if let Some((_, rect)) = lattice.cells().find(|&(cell, _)| board.cursor == Some(cell)) {
        let frame = Block::bordered().border_type(BorderType::Thick);
        let style = painter.skin.tone(Tone::Strong);
        painter.render(rect.outer(Margin::new(1, 1)), frame.border_style(style));
    }
    lattice.draw_axes(painter, board);
}

/// Without colours to fill the cells with, lines part them: each cell draws those on its right and below it.
fn rule_lines(painter: &mut Painter, rect: Rect, board: Rect) {
    let style = painter.skin.faint();
    let (has_right, has_below) = (rect.right() < board.right(), rect.bottom() < board.bottom());
    if has_below {
        let length = (rect.width + 2).min(board.right() - rect.x);
        painter.text(rect.x, rect.bottom(), &"─".repeat(length.into()), style);
    }
    if has_right {
        for y in rect.y..rect.bottom() + u16::from(has_below) {
            painter.text(rect.right(), y, if y == rect.bottom() { "┼" } else { "│" }, style);
        }
    }
}

fn draw_spot(painter: &mut Painter, rect: Rect, spot: MarkedSpot) {
    let (skin, palette) = (painter.skin, painter.skin.palette);
    let ground = match (spot.stone, spot.line()) {
        (Some(side), Some(line)) => skin.filled(line.brush.unwrap_or(Tone::Side(side))),
        (Some(side), None) => skin.tint(side, Look::Marks).patch(skin.tone(Tone::Side(side))),
        (None, _) => skin.ground(palette.raised),
    };
    painter.restyle(rect, ground);
    if let Some(side) = spot.stone {
        draw_mark(painter, rect, side, false, Style::new().bold());
    }
    if let Some(number) = spot.number
        && (rect.height > 1 || (spot.stone.is_none() && spot.ghost().is_none()))
    {
        painter.text(rect.x + 1, rect.y, &number.to_string(), skin.tone(Tone::Muted));
    }
    draw_shapes(painter, rect, spot);
}

fn draw_shapes(painter: &mut Painter, rect: Rect, spot: MarkedSpot) {
    let skin = painter.skin;
    for shape in spot.shapes {
        let ink = |usual| skin.tone(shape.brush.unwrap_or(usual));
        match &shape.figure {
            Figure::Cross if spot.ghost().is_none() => {
                painter.centred(middle_row(rect), "!", ink(Tone::Bad))
            }
            Figure::Ghost(side) => draw_mark(painter, rect, *side, true, ink(Tone::Coach)),
            Figure::Dot => {
                let style = shape.brush.map_or(Style::new(), |brush| skin.tone(brush));
                painter.text(rect.right() - 1 - u16::from(rect.height > 1), rect.y, "•", style);
            }
            Figure::Badge { long, short } => {
                let text = if width_of(&**long) <= rect.width { long } else { short };
                painter.centred(
                    Rect { y: rect.bottom() - 1, ..rect },
                    text,
                    ink(Tone::Plain).bold(),
                );
            }
            _ => {}
        }
    }
}

/// Each character is four pixels, which are half as wide as they are tall.
fn draw_mark(painter: &mut Painter, rect: Rect, side: Side, is_ghost: bool, style: Style) {
    const QUADRANTS: [&str; 16] =
        [" ", "▘", "▝", "▀", "▖", "▌", "▞", "▛", "▗", "▚", "▐", "▜", "▄", "▙", "▟", "█"];
    const PIXELS: [(f32, f32); 4] = [(0.25, 0.5), (0.75, 0.5), (0.25, 1.5), (0.75, 1.5)];
    let skin = painter.skin;
    if rect.height < LARGE {
        let letter =
            if is_ghost { side.to_string() } else { skin.token(side, Look::Marks).0.to_owned() };
        return painter.centred(middle_row(rect), &letter, style);
    }
    let style = if is_ghost { style.patch(skin.ghost(side)) } else { style };
    let radius = (f32::from(rect.height) * 0.68).round();
    for at in rect.positions() {
        let (x, y) = (
            f32::from(at.x - rect.x) - f32::from(rect.width) / 2.0,
            2.0 * f32::from(at.y - rect.y) - f32::from(rect.height),
        );
        let inked = PIXELS.iter().rev().fold(0, |bits, (right, down)| {
            2 * bits + usize::from(covers(side, x + right, y + down, radius))
        });
        match inked {
            0 => {}
            _ if skin.is_ascii && inked.count_ones() < 2 => {}
            _ if skin.is_ascii => painter.text(at.x, at.y, if is_ghost { ":" } else { "#" }, style),
            _ if is_ghost && !skin.is_rich() => painter.text(at.x, at.y, "░", style),
            _ => painter.text(at.x, at.y, QUADRANTS[inked], style),
        }
    }
}

/// Whether the pixel so far from the cell's middle, in character widths, is part of the mark.
fn covers(side: Side, x: f32, y: f32, radius: f32) -> bool {
    let stroke = (radius * 0.28).max(1.2);
    match side {
        Side::X => y.abs() < radius && (x.abs() - y.abs()).abs() < stroke * 0.7,
        Side::O => (radius + 0.25 - stroke..radius + 0.25).contains(&x.hypot(y)),
    }
}
