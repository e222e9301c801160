//! Where things go: the tabs, the board, the side panel, the keys and a dialog on top.

use gridwise_app::ui::{Button, Dialog, Motion, Palette, Rgb, Scroll, Scrolls, Span, Tone, View};
use macroquad::prelude::{Rect, Vec2, screen_dpi_scale, vec2};

use crate::board;
use crate::paint::{Align, Font, Paint, Painter, centred, inset};
use crate::widgets::{self, BODY, LABEL, Stack};

pub const USUAL_SIZE: Vec2 = vec2(1100.0, 720.0);
/// In a smaller window everything shrinks, so that nothing is ever cut off.
const LEAST_SIZE: Vec2 = vec2(860.0, 700.0);
const MARGIN: f32 = 32.0;
const HEADER: f32 = 80.0;
const FOOTER: f32 = 44.0;
const PANEL_WIDTH: f32 = 380.0;

/// Pixels to a layout unit.
pub fn scale() -> f32 {
    let pixels = Vec2::from(macroquad::miniquad::window::screen_size()).max(Vec2::ONE);
    (pixels / USUAL_SIZE)
        .min_element()
        .max(screen_dpi_scale())
        .min((pixels / LEAST_SIZE).min_element())
}

pub fn draw(painter: &mut Painter, view: &View, motion: &Motion, scrolls: &mut Scrolls) {
    let screen = painter.screen();
    let page = inset(
        centred(screen.center(), screen.w.min(screen.h * 1.7), screen.h.min(screen.w)),
        MARGIN,
        0.0,
    );
    let Some(dialog) = &view.dialog else {
        return draw_page(painter, page, view, motion, &mut scrolls.panel);
    };
    painter.out_of_reach(|painter| draw_page(painter, page, view, motion, &mut scrolls.panel));
    painter.fill(
        inset(screen, -2.0, -2.0),
        0.0,
        Paint(painter.palette.background.mix(Rgb(0, 0, 0), 0.45), 0.72),
    );
    draw_dialog(painter, dialog, &mut scrolls.dialog);
    draw_keys(painter, page, view);
}

fn draw_page(painter: &mut Painter, page: Rect, view: &View, motion: &Motion, scroll: &mut Scroll) {
    let body = Rect { y: page.y + HEADER, h: page.h - HEADER - FOOTER, ..page };
    let board_area = Rect { w: body.w - PANEL_WIDTH - MARGIN, ..body };
    draw_header(painter, Rect { y: page.y + 18.0, h: 36.0, ..page }, view);
    board::draw(painter, board_area, &view.board, motion);
    Stack::panel(&view.panel.column(None)).draw(
        painter,
        Rect { x: body.right() - PANEL_WIDTH, w: PANEL_WIDTH, ..body },
        scroll,
    );
    match &view.notice.clone().or(painter.missing.map(no_font)) {
        Some(notice) => draw_notice(painter, page, notice),
        None if view.dialog.is_none() => draw_keys(painter, page, view),
        None => {}
    }
}

fn no_font(letter: char) -> Span {
    Tone::Bad.span(format_args!(
        "No installed font has the letter U+{:04X}. Install one, such as Noto Sans, and start again.",
        u32::from(letter)
    ))
}

fn draw_header(painter: &mut Painter, row: Rect, view: &View) {
    painter.text(row, Align::Left, "gridwise", Font::bold(21.0), painter.palette.text);
    let width = |painter: &Painter, button: &Button| painter.width(button.label, LABEL) + 36.0;
    let mut x = row.x + 128.0;
    for tab in &view.tabs {
        let area = Rect { x, w: width(painter, tab), ..row };
        widgets::tab(painter, area, tab);
        x = area.right() + 4.0;
    }
    let mut right = row.right();
    for button in view.menu.iter().rev() {
        let area = Rect { x: right - width(painter, button), w: width(painter, button), ..row };
        if button.is_primary {
            widgets::button(painter, area, button)
        } else {
            widgets::tab(painter, area, button)
        }
        right = area.x - 6.0;
    }
}

fn draw_keys(painter: &mut Painter, page: Rect, view: &View) {
    let Palette { text, muted, .. } = *painter.palette;
    // Muted text would be lost in the shade around a dialog.
    let meaning_paint = if view.dialog.is_some() { Paint(text, 0.8) } else { muted.into() };
    let (key_font, meaning_font) = (Font::bold(12.5), Font::regular(12.5));
    let mut row = Rect { y: page.bottom() - FOOTER + 6.0, h: FOOTER - 12.0, ..page };
    for hint in &view.keys {
        let (key, meaning) =
            (painter.width(&hint.key, key_font) + 6.0, painter.width(hint.meaning, meaning_font));
        if row.x + key + meaning > page.right() {
            break;
        }
        painter.text(row, Align::Left, &hint.key, key_font, text);
        painter.text(
            row.offset(vec2(key, 0.0)),
            Align::Left,
            hint.meaning,
            meaning_font,
            meaning_paint,
        );
        row.x += key + meaning + 20.0;
    }
}

/// In place of the keys, where it hides nothing unless it is long.
fn draw_notice(painter: &mut Painter, page: Rect, notice: &Span) {
    const MOST_LINES: usize = 6;
    let font = Font::regular(14.5);
    let mut lines = painter.wrap(&notice.text, font, page.w - 32.0);
    lines.truncate(MOST_LINES);
    let width = lines.iter().map(|line| painter.width(line, font)).fold(0.0, f32::max) + 32.0;
    let height = lines.len() as f32 * font.line_height() + 9.0;
    let area = Rect::new(page.x, page.bottom() - 7.0 - height, width, height);
    let accent =
        painter.palette.tone(if notice.tone == Tone::Bad { Tone::Bad } else { Tone::Muted });
    painter.fill(area, 10.0, painter.palette.background.mix(accent, 0.2));
    painter.outline(area, 10.0, 1.0, accent);
    widgets::lines(painter, inset(area, 16.0, 4.5), &lines, font, painter.palette.text);
}

fn draw_dialog(painter: &mut Painter, dialog: &Dialog, scroll: &mut Scroll) {
    const PADDING: f32 = 28.0;
    const TITLE: f32 = 48.0;
    let stack = Stack::dialog(&dialog.body);
    let width = if dialog.is_wide { 840.0 } else { 680.0 };
    let frame = TITLE + 2.0 * PADDING;
    let most = painter.screen().h - 2.0 * FOOTER;
    let zoom = (most / (stack.least_height(painter, width - 2.0 * PADDING) + frame)).min(1.0);
    painter.zoomed(zoom, |painter| {
        let height = (stack.height(painter, width - 2.0 * PADDING) + frame).min(most / zoom);
        let area = centred(painter.screen().center(), width, height);
        painter.fill(area, 18.0, painter.palette.card);
        painter.outline(area, 18.0, 1.0, painter.palette.border);
        let inside = inset(area, PADDING, PADDING);
        painter.text(
            Rect { h: BODY.line_height(), ..inside },
            Align::Left,
            &dialog.title,
            Font::bold(22.0),
            painter.palette.text,
        );
        stack.draw(painter, Rect { y: inside.y + TITLE, h: inside.h - TITLE, ..inside }, scroll);
    });
}
