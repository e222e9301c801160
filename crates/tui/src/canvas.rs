//! Drawing that is safe at any terminal size, and that remembers what can be clicked.

use gridwise_app::Action;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::skin::Skin;

pub struct Target {
    pub area: Rect,
    pub action: Action,
}

pub struct Canvas<'a> {
    buffer: &'a mut Buffer,
    pub skin: Skin,
    /// The last one that holds a click gets it.
    pub targets: Vec<Target>,
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer, skin: Skin) -> Self {
        Self { buffer, skin, targets: Vec::new() }
    }

    pub fn area(&self) -> Rect {
        self.buffer.area
    }

    pub fn clear(&mut self, area: Rect, style: Style) {
        for at in area.intersection(self.area()).positions() {
            self.buffer[at].reset();
            self.buffer[at].set_style(style);
        }
    }

    pub fn restyle(&mut self, area: Rect, style: Style) {
        self.buffer.set_style(area, style);
    }

    pub fn text(&mut self, x: u16, y: u16, text: &str, style: Style) {
        if self.area().contains((x, y).into()) {
            let plain = |character| match character {
                '·' if self.skin.is_ascii => '-',
                '›' if self.skin.is_ascii => '>',
                '…' if self.skin.is_ascii => '~',
                other => other,
            };
            self.buffer.set_string(x, y, text.chars().map(plain).collect::<String>(), style);
        }
    }

    /// In the middle of the first row of `area`.
    pub fn centred(&mut self, area: Rect, text: &str, style: Style) {
        self.text(area.x + area.width.saturating_sub(width_of(text)) / 2, area.y, text, style);
    }

    pub fn target(&mut self, area: Rect, action: Action) {
        self.targets.push(Target { area, action });
    }

    pub fn frame(&mut self, area: Rect, style: Style) {
        self.border(
            area,
            if self.skin.is_ascii {
                ["-", "|", "+", "+", "+", "+"]
            } else {
                ["─", "│", "╭", "╮", "╰", "╯"]
            },
            style,
        );
    }

    pub fn heavy_frame(&mut self, area: Rect, style: Style) {
        self.border(
            area,
            if self.skin.is_ascii {
                ["=", "#", "#", "#", "#", "#"]
            } else {
                ["━", "┃", "┏", "┓", "┗", "┛"]
            },
            style,
        );
    }

    fn border(&mut self, area: Rect, [across, down, corners @ ..]: [&str; 6], style: Style) {
        let across = across.repeat(area.width.saturating_sub(2).into());
        for y in area.top()..area.bottom() {
            self.text(area.x, y, down, style);
            self.text(area.right().saturating_sub(1), y, down, style);
        }
        self.text(area.x, area.y, &[corners[0], &across, corners[1]].concat(), style);
        self.text(
            area.x,
            area.bottom().saturating_sub(1),
            &[corners[2], &across, corners[3]].concat(),
            style,
        );
    }

    /// As many of `strips` as `area` has rows.
    pub fn strips(&mut self, area: Rect, strips: impl IntoIterator<Item = Strip>) {
        for (row, strip) in area.rows().zip(strips) {
            let mut x = row.x;
            for piece in strip.0 {
                let text = cut(&piece.text, row.right().saturating_sub(x));
                self.text(x, row.y, &text, piece.style);
                let area = Rect { x, width: width_of(&text), ..row };
                self.targets.extend(piece.action.map(|action| Target { area, action }));
                x = area.right();
            }
        }
    }
}

/// One row of styled text, parts of which can be clicked.
#[derive(Clone, Default)]
pub struct Strip(Vec<Piece>);

#[derive(Clone)]
struct Piece {
    text: String,
    style: Style,
    action: Option<Action>,
}

impl Strip {
    pub fn of(text: impl Into<String>, style: Style) -> Self {
        Self(vec![Piece { text: text.into(), style, action: None }])
    }

    pub fn gap(width: u16) -> Self {
        Self::of(" ".repeat(width.into()), Style::new())
    }

    pub fn width(&self) -> u16 {
        self.0.iter().fold(0, |width: u16, piece| width.saturating_add(width_of(&piece.text)))
    }

    pub fn then(mut self, next: Self) -> Self {
        self.0.extend(next.0);
        self
    }

    /// Cut or padded to exactly this width.
    pub fn fitted(mut self, width: u16) -> Self {
        let mut room = width;
        for piece in &mut self.0 {
            piece.text = cut(&piece.text, room);
            room = room.saturating_sub(width_of(&piece.text));
        }
        self.then(Self::gap(room))
    }

    /// With `style` wherever its own styles leave something open.
    pub fn over(mut self, style: Style) -> Self {
        self.0.iter_mut().for_each(|piece| piece.style = style.patch(piece.style));
        self
    }

    pub fn doing(mut self, action: impl Into<Option<Action>>) -> Self {
        let action = action.into();
        self.0.iter_mut().for_each(|piece| piece.action = action.clone());
        self
    }
}

impl FromIterator<Strip> for Strip {
    fn from_iter<I: IntoIterator<Item = Strip>>(strips: I) -> Self {
        Self(strips.into_iter().flat_map(|strip| strip.0).collect())
    }
}

pub fn width_of(text: &str) -> u16 {
    text.width().try_into().unwrap_or(u16::MAX)
}

fn cut(text: &str, room: u16) -> String {
    if width_of(text) <= room {
        return text.to_owned();
    }
    let mut used = 0;
    let fits = |character: &char| {
        used += character.width().unwrap_or(0);
        used < usize::from(room)
    };
    let ellipsis = (room > 0).then_some(if text.trim().is_empty() { ' ' } else { '…' });
    text.chars().take_while(fits).chain(ellipsis).collect()
}

/// A rectangle of that size in the middle of `area`, cut down to it if need be.
pub fn centre(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}
