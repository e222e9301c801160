//! A QR code, two modules to a character, with its caption beside it.

use gridwise_app::ui::{Tone, qr_blocks};
use gridwise_core::Grid;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Color, Style};

use super::paragraph;
use crate::painter::{Painter, cells};
use crate::skin::Skin;

/// The light margin in modules: what the standard asks for, and the least that a camera makes do with.
const MARGIN: u16 = 4;
const LEAST_MARGIN: u16 = 1;

pub fn height(modules: &Grid<bool>) -> u16 {
    (u16::from(modules.height()) + 2 * MARGIN).div_ceil(2)
}

pub fn draw(painter: &mut Painter, area: Rect, modules: &Grid<bool>, caption: &str) {
    let (skin, size) = (painter.skin, u16::from(modules.width()));
    let room = area.width.min(2 * area.height);
    let margin = (room.saturating_sub(size) / 2).min(MARGIN);
    if margin < LEAST_MARGIN || skin.is_ascii {
        let excuse = if skin.is_ascii { "" } else { " A larger terminal would show the code." };
        let caption = Tone::Muted.span(format_args!("{caption}{excuse}"));
        return painter.render(area, paragraph(skin, &caption, area.width));
    }
    let side = size + 2 * margin;
    let [code, beside] = area.layout(&Layout::horizontal([Length(side), Fill(1)]).spacing(2));
    for (y, line) in (code.y..).zip(qr_blocks(modules, margin)) {
        painter.text(code.x, y, &line, ink(skin));
    }
    let text = paragraph(skin, &Tone::Plain.span(caption), beside.width);
    let above = beside.height.saturating_sub(cells(text.height())) / 2;
    painter.render(Rect { y: beside.y + above, height: beside.height - above, ..beside }, text);
}

/// White on black in every theme. The first sixteen colours are the user's to change, but these two are not.
fn ink(skin: Skin) -> Style {
    if skin.is_rich() {
        Style::new().fg(Color::Indexed(231)).bg(Color::Indexed(16))
    } else {
        Style::new().fg(Color::White).bg(Color::Black)
    }
}
