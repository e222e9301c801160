//! Where things go: the tabs, the board, the side panel, the keys and a dialog on top.

use gridwise_app::ui::{Dialog, Motion, Scroll, Scrolls, Span, Tone, View, Widget};
use ratatui::layout::{Margin, Rect};

use crate::board;
use crate::canvas::{Canvas, Strip, centre};
use crate::widgets::{self, Stack};

/// Below this there is no room for a side panel, and the status goes under the board.
const NARROW: u16 = 60;
const PANEL_WIDTHS: (u16, u16) = (29, 46);
/// A wider screen only gets wider margins.
const WIDEST_PER_ROW: u16 = 4;

pub fn draw(canvas: &mut Canvas, view: &View, motion: &Motion, scrolls: &mut Scrolls) {
    let screen = canvas.area();
    canvas.clear(screen, canvas.skin.base());
    let page = centre(screen, screen.height.saturating_mul(WIDEST_PER_ROW).max(100), screen.height);
    let body = Rect { y: page.y + 1, height: page.height.saturating_sub(2), ..page };
    header(canvas, Rect { height: 1, ..page }, view);
    let board_area = if page.width < NARROW {
        status_below(canvas, body, view)
    } else {
        panel_beside(canvas, body, view, &mut scrolls.panel)
    };
    board::draw(canvas, board_area, &view.board, motion);
    if let Some(dialog) = &view.dialog {
        canvas.restyle(screen, canvas.skin.base().patch(canvas.skin.faint()).not_reversed());
        canvas.targets.clear();
        draw_dialog(canvas, body, dialog, &mut scrolls.dialog);
    }
    if page.height > 1 {
        key_hints(canvas, Rect { y: page.bottom() - 1, height: 1, ..page }, view);
    }
}

fn header(canvas: &mut Canvas, row: Rect, view: &View) {
    let skin = canvas.skin;
    let tab = |button: &gridwise_app::ui::Button| {
        let style = if button.is_primary {
            skin.selected().patch(skin.tone(Tone::Strong))
        } else {
            skin.tone(Tone::Muted)
        };
        Strip::of(format!(" {} ", button.label), style)
            .doing(button.action.clone())
            .then(Strip::gap(1))
    };
    let name =
        Strip::of(if row.width < NARROW { "" } else { " gridwise   " }, skin.tone(Tone::Strong));
    let (left, right) = (
        name.then(view.tabs.iter().map(tab).collect()),
        view.menu.iter().map(tab).collect::<Strip>(),
    );
    let strip = match row.width.checked_sub(left.width() + right.width()) {
        Some(gap) => left.then(Strip::gap(gap)).then(right),
        None => left,
    };
    canvas.strips(row, [strip]);
}

/// Returns the room that is left for the board.
fn panel_beside(canvas: &mut Canvas, body: Rect, view: &View, scroll: &mut Scroll) -> Rect {
    let width = (body.width * 3 / 10).clamp(PANEL_WIDTHS.0, PANEL_WIDTHS.1);
    let margin = if body.width >= 100 { 3 } else { 1 };
    let panel = Rect { x: body.right() - width - margin, width, ..body }
        .inner(Margin::new(0, if body.height > 30 { 2 } else { 0 }));
    let widgets = view.panel.column(view.notice.as_ref());
    let strips = Stack::new(canvas.skin, &widgets, panel.width).fill(panel.height, scroll);
    canvas.strips(panel, strips);
    Rect { width: panel.x - body.x - 1, ..body }
}

/// Room for one message: a refusal, else what the coach says, else whose turn it is.
fn status_below(canvas: &mut Canvas, body: Rect, view: &View) -> Rect {
    fn message(widget: &Widget) -> Option<&Span> {
        match widget {
            Widget::Heading { title: span, .. } | Widget::Text(span) => Some(span),
            Widget::Card { body, .. } => {
                body.iter().filter_map(message).find(|span| span.tone == Tone::Plain)
            }
            _ => None,
        }
    }
    let said = view.panel.coach.iter().rev().find_map(message);
    let span = view.notice.as_ref().or(said).or(Some(&view.panel.status));
    let strips =
        span.map(|span| widgets::paragraph(canvas.skin, span, body.width)).unwrap_or_default();
    let height = (strips.len() as u16).min(body.height / 2);
    canvas.strips(Rect { y: body.bottom() - height, height, ..body }, strips);
    Rect { height: body.height - height, ..body }
}

fn draw_dialog(canvas: &mut Canvas, body: Rect, dialog: &Dialog, scroll: &mut Scroll) {
    let skin = canvas.skin;
    let width = if dialog.is_wide { 96 } else { 72 }.min(body.width);
    let stack = Stack::new(skin, &dialog.body, width.saturating_sub(4));
    let area = centre(body, width, stack.height().saturating_add(4).min(34));
    canvas.clear(area, skin.base().patch(skin.ground(skin.palette.card)));
    canvas.frame(area, skin.tone(Tone::Muted));
    canvas.strips(
        Rect { height: 1, ..area }.inner(Margin::new(2, 0)),
        [Strip::of(format!(" {} ", dialog.title), skin.tone(Tone::Strong))],
    );
    let inside = area
        .inner(Margin::new(2, if stack.height() <= area.height.saturating_sub(4) { 2 } else { 1 }));
    canvas.strips(inside, stack.fill(inside.height, scroll));
}

/// The hints at the end, which lead to everything else, are the last to be left out.
fn key_hints(canvas: &mut Canvas, row: Rect, view: &View) {
    const ALWAYS: usize = 3;
    let skin = canvas.skin;
    let hint = |hint: &gridwise_app::ui::KeyHint| {
        let key = Strip::of(format!(" {}", hint.key), skin.tone(Tone::Strong));
        key.then(Strip::of(format!(" {} ", hint.meaning), skin.tone(Tone::Muted)))
            .doing(hint.action.clone())
    };
    let mut hints: Vec<Strip> = view.keys.iter().map(hint).collect();
    while hints.len() > ALWAYS && hints.iter().map(Strip::width).sum::<u16>() > row.width {
        hints.remove(hints.len() - ALWAYS - 1);
    }
    canvas.strips(row, [hints.into_iter().collect()]);
}
