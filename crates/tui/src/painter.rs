//! Drawing that is safe at any terminal size: what lies outside the buffer is left out. The painter notes where each
//! click target went, and the next click is looked up there.

use gridwise_app::Action;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use crate::skin::Skin;

pub struct Target {
    pub area: Rect,
    pub action: Action,
}

pub struct Painter<'a> {
    pub buffer: &'a mut Buffer,
    pub skin: Skin,
    /// The last one that holds a click gets it.
    pub targets: Vec<Target>,
}

impl Painter<'_> {
    pub fn render(&mut self, area: Rect, widget: impl Widget) {
        let area = area.intersection(self.buffer.area);
        if !area.is_empty() {
            widget.render(area, self.buffer);
        }
    }

    /// On the first row of `area`, ending in an ellipsis if it is too long for it.
    pub fn line<'t>(&mut self, area: Rect, line: impl Into<Line<'t>>) {
        let line = line.into();
        self.render(area, &line);
        if line.width() > area.width.into() && !area.is_empty() {
            self.render(Rect::new(area.right() - 1, area.y, 1, 1), "…");
        }
    }

    pub fn text(&mut self, x: u16, y: u16, text: &str, style: Style) {
        if self.buffer.area.contains((x, y).into()) {
            self.buffer.set_string(x, y, text, style);
        }
    }

    /// In the middle of the first row of `area`.
    pub fn centred(&mut self, area: Rect, text: &str, style: Style) {
        self.text(area.x + area.width.saturating_sub(width_of(text)) / 2, area.y, text, style);
    }

    pub fn restyle(&mut self, area: Rect, style: Style) {
        self.buffer.set_style(area, style);
    }

    pub fn target(&mut self, area: Rect, action: impl Into<Option<Action>>) {
        if let Some(action) = action.into() {
            self.targets.push(Target { area, action });
        }
    }
}

/// Of a string, a span or a line.
pub fn width_of(text: &(impl UnicodeWidthStr + ?Sized)) -> u16 {
    cells(text.width())
}

/// A count of rows or columns as ratatui takes it.
pub fn cells(count: usize) -> u16 {
    // Far beyond any screen, yet small enough to add up.
    count.min(4096) as u16
}

/// A rectangle of that size in the middle of `area`, cut down to it if need be.
pub fn centre(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}
