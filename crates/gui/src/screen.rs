//! Where things go: the tabs, the board, the side panel, the keys and a dialog on top.

use gridwise_app::ui::{
    Button, Dialog, Motion, Palette, Rgb, Scroll, Scrolls, Span, Tone, View, Widget,
};
use macroquad::prelude::{Rect, Vec2, vec2};

use crate::board;
use crate::paint::{Align, Font, Paint, Painter, centred, columns, inset};
use crate::widgets::{self, BODY, LABEL, Stack};

pub const USUAL_SIZE: Vec2 = vec2(1100.0, 720.0);
/// In a smaller window everything shrinks, so that nothing is ever cut off.
pub const LEAST_SIZE: Vec2 = vec2(860.0, 700.0);
/// The usual and the least size of an upright window.
pub const PORTRAIT_SIZES: (Vec2, Vec2) = (vec2(800.0, 1200.0), vec2(760.0, 960.0));
/// The page's long side, in short sides. The rest of the window is margin.
const LONGEST_PAGE: f32 = 1.7;
const MARGIN: f32 = 32.0;
const HEADER: f32 = 80.0;
const FOOTER: f32 = 44.0;
const PANEL_WIDTH: f32 = 380.0;
/// Under the board.
const LEAST_PANEL_HEIGHT: f32 = 300.0;
const GAP: f32 = 16.0;
const NOTICE: Font = Font::regular(14.5);
const NOTICE_PADDING: f32 = 16.0;

/// Pixels to a layout unit.
pub fn scale(pixels: Vec2, dpi_scale: f32) -> f32 {
    let pixels = pixels.max(Vec2::ONE);
    let (usual, least) =
        if is_portrait(pixels) { PORTRAIT_SIZES } else { (USUAL_SIZE, LEAST_SIZE) };
    (pixels / usual).min_element().max(dpi_scale).min((pixels / least).min_element())
}

/// Then the panel goes under the board.
fn is_portrait(size: Vec2) -> bool {
    size.y > size.x
}

pub fn draw(painter: &mut Painter, view: &View, motion: &Motion, scrolls: &mut Scrolls) {
    let screen = painter.screen();
    let longest = screen.size().min_element() * LONGEST_PAGE;
    let page =
        inset(centred(screen.center(), screen.w.min(longest), screen.h.min(longest)), MARGIN, 0.0);
    let Some(dialog) = &view.dialog else {
        return draw_page(painter, page, view, motion, &mut scrolls.panel);
    };
    painter.disabled(|painter| draw_page(painter, page, view, motion, &mut scrolls.panel));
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
    let is_long =
        |notice: &&Span| painter.width(&notice.text, NOTICE) + 2.0 * NOTICE_PADDING > page.w;
    let long_notice = view.notice.as_ref().filter(is_long);
    let panel = view.panel.column(long_notice);
    draw_header(painter, Rect { y: page.y + 18.0, h: 36.0, ..page }, view);
    let board_area = if is_portrait(painter.screen().size()) {
        panel_below(painter, body, panel, scroll)
    } else {
        panel_beside(painter, body, &panel, scroll)
    };
    board::draw(painter, board_area, &view.board, motion);
    let short_notice = if long_notice.is_none() { view.notice.clone() } else { None };
    match &short_notice.or(painter.missing.map(no_font)) {
        _ if view.dialog.is_some() => {}
        Some(notice) => draw_notice(painter, page, notice),
        None => draw_keys(painter, page, view),
    }
}

/// Returns the room that is left for the board.
fn panel_beside(painter: &mut Painter, body: Rect, panel: &[Widget], scroll: &mut Scroll) -> Rect {
    let area = Rect { x: body.right() - PANEL_WIDTH, w: PANEL_WIDTH, ..body };
    Stack::panel(panel).draw_to_fit(painter, area, scroll);
    Rect { w: body.w - PANEL_WIDTH - MARGIN, ..body }
}

/// The players and the buttons on the left, what there is to read on the right. Returns the room for the board.
fn panel_below(painter: &mut Painter, body: Rect, panel: Vec<Widget>, scroll: &mut Scroll) -> Rect {
    let h = (body.h - body.w - GAP).max(LEAST_PANEL_HEIGHT);
    let (mut left, mut right): (Vec<_>, Vec<_>) = panel.into_iter().partition(|widget| {
        matches!(widget, Widget::Players(_) | Widget::Heading { .. } | Widget::Buttons(_))
    });
    balance(painter, &mut left, &mut right, (body.w - GAP) / 2.0);
    let areas = columns(Rect { y: body.bottom() - h, h, ..body }, 2, GAP);
    for (area, widgets) in areas.zip([left, right]) {
        Stack::panel(&widgets).draw_to_fit(painter, area, scroll);
    }
    Rect { h: body.h - h - GAP, ..body }
}

/// Moves the last cards of the right column to the left one while that has more room, and the list to the shorter.
fn balance(painter: &Painter, left: &mut Vec<Widget>, right: &mut Vec<Widget>, width: f32) {
    let height = |widgets: &[Widget]| Stack::panel(widgets).least_height(painter, width);
    let list = right.pop_if(|widget| widget.gives_way());
    while let [_, .., last] = &right[..]
        && height(left) + height(std::slice::from_ref(last)) < height(right)
    {
        left.extend(right.pop());
    }
    let shorter = if height(left) < height(right) { left } else { right };
    shorter.extend(list);
}

fn no_font(letter: char) -> Span {
    Tone::Bad.span(format_args!(
        "No installed font has the letter U+{:04X}. Install one, such as the Noto font for its script, and start again.",
        u32::from(letter)
    ))
}

/// When the row is too short for everything, the program's name goes first and the buttons' padding next.
fn draw_header(painter: &mut Painter, row: Rect, view: &View) {
    const NAME_WIDTH: f32 = 128.0;
    const PADDING: f32 = 36.0;
    let buttons = view.tabs.iter().chain(&view.menu);
    let count = buttons.clone().count() as f32;
    let spare = row.w - buttons.map(|button| painter.width(button.label, LABEL) + 6.0).sum::<f32>();
    let mut x = row.x;
    if spare >= NAME_WIDTH + count * PADDING * 0.7 {
        painter.text(row, Align::Left, "gridwise", Font::bold(21.0), painter.palette.text);
        x += NAME_WIDTH;
    }
    let padding = ((spare - (x - row.x)) / count).min(PADDING);
    let width = |painter: &Painter, button: &Button| painter.width(button.label, LABEL) + padding;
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

/// In place of the keys, where it hides nothing. One that is too long for that is in the panel.
fn draw_notice(painter: &mut Painter, page: Rect, notice: &Span) {
    let width = (painter.width(&notice.text, NOTICE) + 2.0 * NOTICE_PADDING).min(page.w);
    let area = Rect::new(page.x, page.bottom() - FOOTER + 7.0, width, FOOTER - 14.0);
    let accent =
        painter.palette.tone(if notice.tone == Tone::Bad { Tone::Bad } else { Tone::Muted });
    painter.fill(area, 10.0, painter.palette.background.mix(accent, 0.2));
    painter.outline(area, 10.0, 1.0, accent);
    painter.text(
        inset(area, NOTICE_PADDING, 0.0),
        Align::Left,
        &notice.text,
        NOTICE,
        painter.palette.text,
    );
}

fn draw_dialog(painter: &mut Painter, dialog: &Dialog, scroll: &mut Scroll) {
    const PADDING: f32 = 28.0;
    const TITLE: f32 = 48.0;
    let stack = Stack::dialog(&dialog.body);
    let width = f32::min(if dialog.is_wide { 840.0 } else { 680.0 }, painter.screen().w - GAP);
    let frame = TITLE + 2.0 * PADDING;
    let most = painter.screen().h - 2.0 * FOOTER;
    let zoom = (most / (stack.least_height(painter, width - 2.0 * PADDING) + frame)).min(1.0);
    painter.zoomed(zoom, |painter| {
        let height = (stack.height(painter, width - 2.0 * PADDING) + frame).min(most / zoom);
        let mut area = centred(painter.screen().center(), width, height);
        if dialog.hangs() {
            area.y = FOOTER / zoom;
        }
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
