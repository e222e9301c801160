//! Where things go: the tabs, the board, the side panel, the keys and a dialog on top.

use gridwise_app::ui::{
    self, Button, Dialog, KeyHint, Motion, Scroll, Scrolls, Tone, View, Widget,
};
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Padding};

use crate::painter::{Painter, cells, centre, width_of};
use crate::widgets::{self, Flow};
use crate::{board, direction};

/// Below this there is no room for a side panel, and the status goes under the board.
const NARROW: u16 = 60;
/// A wider screen only gets wider margins.
const WIDEST_PER_ROW: u16 = 4;

pub fn draw(painter: &mut Painter, view: &View, motion: &Motion, scrolls: &mut Scrolls) {
    let (skin, screen) = (painter.skin, painter.buffer.area);
    painter.restyle(screen, skin.base());
    let page = centre(screen, screen.height.saturating_mul(WIDEST_PER_ROW).max(100), screen.height);
    let [top, body, bottom] = page.layout(&Layout::vertical([Length(1), Fill(1), Length(1)]));
    header(painter, top, view);
    let board_area = if page.width < NARROW {
        status_below(painter, body, view)
    } else {
        panel_beside(painter, body, view, &mut scrolls.panel)
    };
    board::draw(painter, board_area, &view.board, motion);
    if let Some(dialog) = &view.dialog {
        painter.restyle(screen, skin.base().patch(skin.faint()).not_reversed());
        painter.targets.clear();
        draw_dialog(painter, body, dialog, &mut scrolls.dialog);
    }
    key_hints(painter, bottom, &view.keys);
    direction::turn_words(painter.buffer);
    skin.simplify(painter.buffer);
}

/// When the row is too short for everything, the program's name goes first and the menu next.
fn header(painter: &mut Painter, row: Rect, view: &View) {
    const NAME: &str = " gridwise   ";
    let skin = painter.skin;
    let tab = |button: &Button| {
        let chosen = skin.selected().patch(skin.tone(Tone::Strong));
        let style = if button.is_primary { chosen } else { skin.tone(Tone::Muted) };
        Span::styled(format!(" {} ", button.label), style)
    };
    let [tabs, menu] = [&view.tabs, &view.menu].map(|buttons| Flow::tight(buttons, tab));
    let (name_width, menu_width) = match row.width.checked_sub(tabs.width() + menu.width() + 2) {
        Some(spare) if spare >= width_of(NAME) => (width_of(NAME), menu.width() + 1),
        Some(_) => (0, menu.width() + 1),
        None => (0, 0),
    };
    let [name, left, right] =
        row.layout(&Layout::horizontal([Length(name_width), Fill(1), Length(menu_width)]));
    painter.render(name, skin.span(Tone::Strong, NAME));
    tabs.draw(painter, left);
    menu.draw(painter, right);
}

/// Returns the room that is left for the board.
fn panel_beside(painter: &mut Painter, body: Rect, view: &View, scroll: &mut Scroll) -> Rect {
    let width = (body.width * 3 / 10).clamp(29, 46);
    let margin = if body.width >= 100 { 3 } else { 1 };
    let [board, _, panel, _] =
        body.layout(&Layout::horizontal([Fill(1), Length(1), Length(width), Length(margin)]));
    let panel = panel.inner(Margin::new(0, if body.height > 30 { 2 } else { 0 }));
    widgets::draw(painter, panel, &view.panel.column(view.notice.as_ref()), scroll);
    board
}

/// Room for one message: a refusal, else what the coach says, else whose turn it is. Returns the room for the board.
fn status_below(painter: &mut Painter, body: Rect, view: &View) -> Rect {
    let message = view.notice.as_ref().or_else(|| sentence(&view.panel.coach));
    let text = widgets::paragraph(painter.skin, message.unwrap_or(&view.panel.status), body.width);
    let height = cells(text.height()).min(body.height / 2);
    let [board, area] = body.layout(&Layout::vertical([Fill(1), Length(height)]));
    painter.render(area, text);
    board
}

fn sentence(widgets: &[Widget]) -> Option<&ui::Span> {
    widgets.iter().find_map(|widget| match widget {
        Widget::Text(span) if span.tone == Tone::Plain => Some(span),
        Widget::Card { body, .. } => sentence(body),
        _ => None,
    })
}

fn draw_dialog(painter: &mut Painter, body: Rect, dialog: &Dialog, scroll: &mut Scroll) {
    let skin = painter.skin;
    let width = if dialog.is_wide { 96 } else { 72 }.min(body.width);
    let wanted = widgets::height(skin, &dialog.body, width.saturating_sub(4), 1)
        + if dialog.hangs() { 2 } else { 4 };
    let mut area = centre(body, width, wanted.min(34));
    if dialog.hangs() {
        area.y = body.y;
    }
    let frame = Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(skin.tone(Tone::Muted))
        .title(Span::raw("─") + skin.span(Tone::Strong, format!(" {} ", dialog.title)))
        .style(skin.base().patch(skin.ground(skin.palette.card)))
        .padding(Padding::symmetric(1, (wanted <= area.height && !dialog.hangs()).into()));
    painter.render(area, Clear);
    painter.render(area, &frame);
    widgets::draw(painter, frame.inner(area), &dialog.body, scroll);
}

/// The hints at the end, which lead to everything else, are the last to be left out.
fn key_hints(painter: &mut Painter, mut row: Rect, hints: &[KeyHint]) {
    const ALWAYS: usize = 3;
    let skin = painter.skin;
    let line = |hint: &KeyHint| -> Line {
        skin.span(Tone::Strong, format!(" {}", hint.key))
            + skin.span(Tone::Muted, format!(" {} ", hint.meaning))
    };
    let mut hints: Vec<_> = hints.iter().map(|hint| (line(hint), &hint.action)).collect();
    while hints.len() > ALWAYS
        && hints.iter().map(|hint| width_of(&hint.0)).sum::<u16>() > row.width
    {
        hints.remove(hints.len() - ALWAYS - 1);
    }
    for (line, action) in hints {
        let place = Rect { width: width_of(&line).min(row.width), ..row };
        painter.line(place, line);
        painter.target(place, action.clone());
        (row.x, row.width) = (place.right(), row.width - place.width);
    }
}
