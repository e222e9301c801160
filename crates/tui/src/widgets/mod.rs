//! How tall each kind of widget is, how it is drawn, and how widgets stack. Short of room, the gaps go first, then a
//! list's rows down to those that it must keep, then the later paragraphs of a card; buttons and options wrap.

mod calendar;
mod charts;
mod controls;
mod gallery;
mod lists;
mod players;
mod qr;
mod trends;

pub use controls::Flow;
use gridwise_app::ui::{self, Scroll, TextBox, Tone, Widget};
use ratatui::layout::Constraint::{Fill, Length, Max, Min};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span, Text};

use crate::painter::{Painter, cells, width_of};
use crate::skin::Skin;

/// A list keeps this many rows before the gaps around it are given up.
const LEAST_LIST: u16 = 4;
/// In a lower panel the players give their room to the moves that must stay in sight.
const ROOMY: u16 = 30;

/// The height of widgets above each other, with nothing cut and nothing scrolled.
pub fn height(skin: Skin, widgets: &[Widget], width: u16, gap: u16) -> u16 {
    let with_gaps: u16 = widgets.iter().map(|widget| height_of(skin, widget, width) + gap).sum();
    with_gaps.saturating_sub(gap)
}

/// Widgets above each other, with gaps if there is room. A list takes what the others leave, and if that is
/// nothing, cards are cut short.
pub fn draw(painter: &mut Painter, area: Rect, widgets: &[Widget], scroll: &mut Scroll) {
    let skin = painter.skin;
    let comfortable = |widget| match height_of(skin, widget, area.width) {
        height if matches!(widget, Widget::List(it) if it.selected.is_none()) => height + 1,
        height if widget.gives_way() => height.min(LEAST_LIST) + 1,
        height => height + 1,
    };
    let gap = u16::from(widgets.iter().map(comfortable).sum::<u16>() <= area.height + 1);
    stack(painter, area, widgets, scroll, gap);
}

fn stack(painter: &mut Painter, area: Rect, widgets: &[Widget], scroll: &mut Scroll, gap: u16) {
    let skin = painter.skin;
    let keeps_moves = |it: &Widget| matches!(it, Widget::Moves(moves) if moves.least_rows > 0);
    let is_tight = area.height < ROOMY && widgets.iter().any(keeps_moves);
    let constraint = |widget: &Widget| match widget {
        Widget::Players(_) if is_tight => Length(1),
        Widget::Moves(moves) if keeps_moves(widget) => Min(cells(moves.least_rows)),
        Widget::List(_) | Widget::Moves(_) | Widget::Gallery(_) => Fill(1),
        Widget::Card { .. } | Widget::QrCode { .. } => Max(height_of(skin, widget, area.width)),
        _ => Length(height_of(skin, widget, area.width)),
    };
    let rigid = |widget| if let Length(height) = constraint(widget) { height } else { 0 };
    // On a very small screen widgets are left out, but never the one with the focus.
    let mut shown = widgets;
    while shown.len() > 1 && shown.iter().map(rigid).sum::<u16>() > area.height {
        let last = shown.len() - 1;
        shown = if has_focus(&shown[last]) { &shown[1..] } else { &shown[..last] };
    }
    let layout = Layout::vertical(shown.iter().map(constraint)).spacing(gap);
    for (area, widget) in area.layout_vec(&layout).into_iter().zip(shown) {
        draw_one(painter, area, widget, scroll);
    }
}

fn has_focus(widget: &Widget) -> bool {
    match widget {
        Widget::Choice(choice) => choice.is_focused,
        Widget::Field(field) => field.caret.is_some(),
        Widget::List(list) => list.is_focused,
        Widget::Buttons(buttons) => buttons.iter().any(|button| button.is_focused),
        _ => false,
    }
}

fn height_of(skin: Skin, widget: &Widget, width: u16) -> u16 {
    match widget {
        Widget::Players(players) => players::height(players),
        Widget::Heading { title, detail, is_won } => {
            cells(heading(skin, title, detail, *is_won, width).height())
        }
        Widget::Gallery(it) => gallery::height(skin, it, width),
        Widget::Text(span) => cells(paragraph(skin, span, width).height()),
        Widget::Card { body, .. } => 1 + height(skin, body, width, 0),
        Widget::Buttons(buttons) => Flow::buttons(skin, buttons, width).height(),
        Widget::Choice(choice) => Flow::options(skin, choice, width).height(),
        Widget::Field(_) => 1,
        Widget::TextBox(_) => cells(TextBox::ROWS),
        Widget::Chips(chips) => lists::chips_height(chips, width),
        Widget::List(list) => cells(list.rows.len()) + u16::from(list.header().is_some()),
        Widget::Moves(moves) => cells(moves.rows.len()),
        Widget::Bars(bars) => cells(bars.len()),
        Widget::Graph(_) => charts::graph_height(width),
        Widget::Trends(trends) => trends::height(trends),
        Widget::Calendar(_) => calendar::HEIGHT,
        Widget::QrCode { modules, .. } => qr::height(modules),
        Widget::Squares(rows) => cells(rows.len()),
    }
}

fn draw_one(painter: &mut Painter, area: Rect, widget: &Widget, scroll: &mut Scroll) {
    let skin = painter.skin;
    match widget {
        _ if area.is_empty() => {}
        Widget::Players(players) => players::cards(painter, area, players),
        Widget::Heading { title, detail, is_won } => {
            painter.render(area, heading(skin, title, detail, *is_won, area.width))
        }
        Widget::Gallery(it) => gallery::draw(painter, area, it, scroll),
        Widget::Text(span) => painter.render(area, paragraph(skin, span, area.width)),
        Widget::Card { title, body } => card(painter, area, title, body),
        Widget::Buttons(buttons) => Flow::buttons(skin, buttons, area.width).draw(painter, area),
        Widget::Choice(choice) => controls::choice(painter, area, choice),
        Widget::Field(field) => controls::field(painter, area, field),
        Widget::TextBox(text) => controls::text_box(painter, area, text),
        Widget::Chips(chips) => lists::chips(painter, area, chips),
        Widget::List(list) => lists::list(painter, area, list, scroll),
        Widget::Moves(moves) => lists::moves(painter, area, moves, scroll),
        Widget::Bars(bars) => painter.render(area, charts::bars(skin, bars)),
        Widget::Graph(graph) => charts::graph(painter, area, graph),
        Widget::Trends(trends) => trends::draw(painter, area, trends),
        Widget::Calendar(month) => calendar::draw(painter, area, month),
        Widget::QrCode { modules, caption, .. } => qr::draw(painter, area, modules, caption),
        Widget::Squares(rows) => painter.render(area, charts::squares(skin, rows)),
    }
}

fn heading(skin: Skin, title: &ui::Span, detail: &str, is_won: bool, width: u16) -> Text<'static> {
    let title = match title.tone {
        _ if is_won => banner(skin, title, width),
        Tone::Strong => skin.span(Tone::Strong, &title.text).into(),
        tone => Span::styled(format!(" {} ", title.text), skin.filled(tone)).into(),
    };
    title + paragraph(skin, &Tone::Muted.span(detail), width)
}

/// Three rows across the whole panel, since a terminal has no larger type.
fn banner(skin: Skin, title: &ui::Span, width: u16) -> Text<'static> {
    let row = |text: &str| {
        let spare = usize::from(width.saturating_sub(width_of(text)));
        let [left, right] = [spare / 2, spare.div_ceil(2)].map(|length| " ".repeat(length));
        Line::from(Span::styled(format!("{left}{text}{right}"), skin.filled(title.tone)))
    };
    ["★   ★   ★", &format!("★  {}  ★", title.text), "★   ★   ★"].map(row).into_iter().collect()
}

fn card(painter: &mut Painter, area: Rect, title: &ui::Span, body: &[Widget]) {
    let style = painter.skin.tone(title.tone).bold();
    painter.line(area, Span::styled(title.text.to_uppercase(), style));
    // Short of room, the later paragraphs go before the buttons do.
    let (mut body, room) = (body.to_vec(), area.height - 1);
    while height(painter.skin, &body, area.width, 0) > room
        && let Some(index @ 1..) = body.iter().rposition(|it| matches!(it, Widget::Text(_)))
    {
        body.remove(index);
    }
    let height = height(painter.skin, &body, area.width, 0).min(room);
    stack(painter, Rect { y: area.y + 1, height, ..area }, &body, &mut Scroll::default(), 0);
}

/// Wrapped here, since ratatui does not tell how tall a paragraph will be.
pub fn paragraph(skin: Skin, span: &ui::Span, width: u16) -> Text<'static> {
    let lines = textwrap::wrap(&span.text, usize::from(width.max(1)));
    lines.iter().map(|line| skin.span(span.tone, line)).collect()
}
