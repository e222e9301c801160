//! Each kind of widget, and how they stack. A widget is given a width and says how tall it then is. A list takes the
//! height that the others leave, and a stack that is still too tall is drawn smaller.

mod calendar;
mod charts;
mod controls;
mod graph;
mod head;
mod lists;
mod pictures;
mod qr;
mod trends;

pub use controls::{button, tab};
use gridwise_app::ui::{Rgb, Scroll, Span, Tone, Widget};
use macroquad::prelude::Rect;

use crate::paint::{Align, Font, Painter, inset};

pub const BODY: Font = Font::regular(15.5);
pub const LABEL: Font = Font::bold(14.5);
const SMALL: Font = Font::regular(13.5);
const CAPTION: Font = Font::bold(12.0);
const CORNER: f32 = 14.0;
const PADDING: f32 = 18.0;
const CAPTION_HEIGHT: f32 = 24.0;

/// Widgets above each other. The list among them, if any, takes whatever room the others leave.
#[derive(Clone, Copy)]
pub struct Stack<'a> {
    widgets: &'a [Widget],
    place: Place,
}

#[derive(Clone, Copy, PartialEq)]
enum Place {
    Panel,
    Card,
    Dialog,
}

impl<'a> Stack<'a> {
    pub fn panel(widgets: &'a [Widget]) -> Self {
        Self { widgets, place: Place::Panel }
    }

    pub fn dialog(widgets: &'a [Widget]) -> Self {
        Self { widgets, place: Place::Dialog }
    }

    fn card(widgets: &'a [Widget]) -> Self {
        Self { widgets, place: Place::Card }
    }

    /// With nothing scrolled.
    pub fn height(self, painter: &Painter, width: f32) -> f32 {
        self.sum(painter, width, |_| true)
    }

    /// With no more of the list than must stay in sight.
    pub fn least_height(self, painter: &Painter, width: f32) -> f32 {
        self.sum(painter, width, |widget| {
            self.place == Place::Panel || !matches!(widget, Widget::List(_))
        })
    }

    pub fn draw(self, painter: &mut Painter, area: Rect, scroll: &mut Scroll) {
        let spare = (area.h - self.least_height(painter, area.w)).max(0.0);
        let mut y = area.y;
        for widget in self.widgets {
            let h = match widget {
                Widget::List(_) if self.place == Place::Dialog => spare,
                Widget::List(list) if self.place == Place::Panel => {
                    spare + lists::first_rows_height(list)
                }
                Widget::Moves(moves) => spare + lists::least_height(moves),
                _ => self.height_of(painter, widget, area.w),
            };
            self.draw_one(painter, Rect { y, h, ..area }, widget, scroll);
            y += h + self.gap();
        }
    }

    /// Drawn smaller if that is what it takes to cut nothing off.
    pub fn draw_to_fit(self, painter: &mut Painter, area: Rect, scroll: &mut Scroll) {
        let fits = |zoom: &f32| self.least_height(painter, area.w / zoom) * zoom <= area.h + 1.0;
        let zoom = [1.0, 0.92, 0.85, 0.78, 0.7].into_iter().find(fits).unwrap_or(0.6);
        let area = Rect::new(area.x / zoom, area.y / zoom, area.w / zoom, area.h / zoom);
        painter.zoomed(zoom, |painter| self.draw(painter, area, scroll));
    }

    fn gap(self) -> f32 {
        if self.place == Place::Card { 8.0 } else { 12.0 }
    }

    fn sum(self, painter: &Painter, width: f32, counts: impl Fn(&Widget) -> bool) -> f32 {
        let heights = self
            .widgets
            .iter()
            .filter(|widget| counts(widget))
            .map(|widget| self.height_of(painter, widget, width));
        heights.sum::<f32>() + self.gap() * self.widgets.len().saturating_sub(1) as f32
    }

    fn height_of(self, painter: &Painter, widget: &Widget, width: f32) -> f32 {
        match widget {
            Widget::Players(players) => head::players_height(players),
            Widget::Heading { is_won, .. } => head::heading_height(*is_won),
            Widget::Text(span) => {
                painter.wrap(&span.text, font_of(span.tone, BODY), width).len() as f32
                    * BODY.line_height()
            }
            Widget::Card { body, .. } => {
                Stack::card(body).height(painter, width - 2.0 * PADDING) + CAPTION_HEIGHT + 28.0
            }
            Widget::Buttons(_) if self.place == Place::Card => 34.0,
            Widget::Buttons(_) if self.place == Place::Dialog => 50.0,
            Widget::Buttons(_) => 42.0,
            Widget::Choice(choice) => controls::choice_height(painter, choice, width),
            Widget::Field(_) => controls::FIELD_HEIGHT,
            Widget::TextBox(_) => controls::text_box_height(),
            Widget::Chips(chips) => lists::chips_height(painter, chips, width),
            Widget::List(list) if self.place == Place::Panel => lists::first_rows_height(list),
            Widget::List(list) => lists::height(list),
            Widget::Moves(moves) => lists::least_height(moves),
            Widget::Gallery(gallery) => pictures::gallery_height(painter, gallery, width),
            Widget::Bars(bars) => bars.len().min(charts::MOST_BARS) as f32 * charts::BAR_PITCH,
            Widget::Graph(_) => graph::HEIGHT,
            Widget::Trends(trends) => trends::height(trends),
            Widget::Calendar(_) => calendar::HEIGHT,
            Widget::QrCode { .. } => qr::HEIGHT,
            Widget::Squares(rows) => rows.len() as f32 * charts::SQUARE_PITCH,
        }
    }

    fn draw_one(self, painter: &mut Painter, area: Rect, widget: &Widget, scroll: &mut Scroll) {
        match widget {
            Widget::Players(players) => head::players(painter, area, players),
            Widget::Heading { title, detail, is_won: true } => {
                head::banner(painter, area, title, detail)
            }
            Widget::Heading { title, detail, .. } => head::heading(painter, area, title, detail),
            Widget::Gallery(gallery) => pictures::gallery(painter, area, gallery),
            Widget::Text(span) => {
                let font = font_of(span.tone, BODY);
                lines(
                    painter,
                    area,
                    &painter.wrap(&span.text, font, area.w),
                    font,
                    painter.palette.tone(span.tone),
                );
            }
            Widget::Card { title, body } => Stack::card(body).draw_in_card(painter, area, title),
            Widget::Buttons(buttons) if self.place == Place::Panel => {
                controls::spread_buttons(painter, area, buttons)
            }
            Widget::Buttons(buttons) => controls::trailing_buttons(painter, area, buttons),
            Widget::Choice(choice) => controls::choice(painter, area, choice),
            Widget::Field(field) => controls::field(painter, area, field),
            Widget::TextBox(text) => controls::text_box(painter, area, text),
            Widget::Chips(chips) => lists::chips(painter, area, chips),
            Widget::List(list) => lists::list(painter, area, list, scroll),
            Widget::Moves(moves) => lists::moves(painter, area, moves, scroll),
            Widget::Bars(bars) => charts::bars(painter, area, bars),
            Widget::Graph(graph) => graph::draw(painter, area, graph),
            Widget::Trends(trends) => trends::draw(painter, area, trends),
            Widget::Calendar(month) => calendar::draw(painter, area, month),
            Widget::QrCode { modules, caption, .. } => qr::draw(painter, area, modules, caption),
            Widget::Squares(rows) => charts::squares(painter, area, rows),
        }
    }

    fn draw_in_card(self, painter: &mut Painter, area: Rect, title: &Span) {
        painter.fill(area, CORNER, painter.palette.card);
        caption(painter, area, title);
        let inside = inset(area, PADDING, 14.0);
        self.draw(painter, Rect { y: inside.y + CAPTION_HEIGHT, ..inside }, &mut Scroll::default());
    }
}

/// The small title at the top of a card.
fn caption(painter: &mut Painter, card: Rect, title: &Span) {
    let (row, ink) =
        (Rect { h: 18.0, ..inset(card, PADDING, 14.0) }, painter.palette.tone(title.tone));
    painter.text(row, Align::Left, &title.text.to_uppercase(), CAPTION, ink);
}

/// One line in the weight and colour of its tone.
fn toned(painter: &mut Painter, area: Rect, align: Align, text: &str, tone: Tone, font: Font) {
    painter.text(area, align, text, font_of(tone, font), painter.palette.tone(tone));
}

fn font_of(tone: Tone, font: Font) -> Font {
    Font { is_bold: tone == Tone::Strong, ..font }
}

pub fn lines(painter: &mut Painter, area: Rect, lines: &[&str], font: Font, colour: Rgb) {
    for (index, line) in lines.iter().enumerate() {
        let row =
            Rect { y: area.y + index as f32 * font.line_height(), h: font.line_height(), ..area };
        painter.text(row, Align::Left, line, font, colour);
    }
}
