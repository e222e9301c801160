//! Drawing in layout units, which the painter scales to pixels. The whole window is drawn afresh in each frame, and
//! laying out is part of drawing: the painter notes where each text and each click target went, and the next click is
//! looked up there.

mod atlas;
mod faces;
mod pieces;
mod shapes;
mod text;
mod typesetter;

pub use atlas::Atlas;
use gridwise_app::Action;
use gridwise_app::store::Theme;
use gridwise_app::ui::Input;
use gridwise_app::ui::{Palette, Rgb};
use macroquad::prelude::{Color, Rect, Vec2, vec2};
pub use text::{Align, Font};
pub use typesetter::Typesetter;

use crate::labels::Label;

pub struct Target {
    pub pixels: Rect,
    pub action: Action,
}

pub struct Painter<'a> {
    pub palette: &'static Palette,
    /// A letter drawn so far that no font has.
    pub missing: Option<char>,
    typesetter: &'a Typesetter,
    /// Without one, everything is laid out and nothing is drawn.
    atlas: Option<&'a mut Atlas>,
    /// In pixels.
    size: Vec2,
    /// Pixels to a unit.
    scale: f32,
    /// In pixels.
    pointer: Option<Vec2>,
    frame: Frame,
}

/// What a frame has put where.
#[derive(Default)]
pub struct Frame {
    /// The last one that holds a click gets it.
    pub targets: Vec<Target>,
    pub labels: Vec<Label>,
}

/// A colour and how opaque it is.
#[derive(Clone, Copy)]
pub struct Paint(pub Rgb, pub f32);

impl From<Rgb> for Paint {
    fn from(colour: Rgb) -> Self {
        Self(colour, 1.0)
    }
}

impl From<Paint> for Color {
    fn from(Paint(Rgb(red, green, blue), opacity): Paint) -> Self {
        Self { a: opacity, ..Self::from_rgba(red, green, blue, 255) }
    }
}

impl<'a> Painter<'a> {
    /// One that only lays out, and so needs no display. `size` is in pixels.
    pub fn new(typesetter: &'a Typesetter, theme: Theme, size: Vec2, scale: f32) -> Self {
        let (palette, frame) = (Palette::of(theme), Frame::default());
        Self { palette, missing: None, typesetter, atlas: None, size, scale, pointer: None, frame }
    }

    /// Draws as well, on a window that it clears.
    pub fn on_window(self, atlas: &'a mut Atlas, pointer: Option<Vec2>) -> Self {
        macroquad::prelude::clear_background(Paint::from(self.palette.background).into());
        Self { atlas: Some(atlas), pointer, ..self }
    }

    pub fn screen(&self) -> Rect {
        let size = self.size / self.scale;
        Rect::new(0.0, 0.0, size.x, size.y)
    }

    /// Makes `area` clickable; true if the pointer is over it.
    pub fn target(&mut self, area: Rect, action: Action) -> bool {
        let pixels = Rect::new(
            area.x * self.scale,
            area.y * self.scale,
            area.w * self.scale,
            area.h * self.scale,
        );
        if let Action::Input(Input::Touch(cell)) = action {
            self.frame.labels.push(Label { name: format!("@{cell}"), middle: pixels.center() });
        }
        self.frame.targets.push(Target { pixels, action });
        self.pointer.is_some_and(|pointer| pixels.contains(pointer))
    }

    /// Draws what lies under a dialog: it can be neither pointed at nor clicked.
    pub fn disabled(&mut self, draw: impl FnOnce(&mut Self)) {
        let pointer = self.pointer.take();
        draw(self);
        self.frame = Frame::default();
        self.pointer = pointer;
    }

    /// Draws with larger or smaller units.
    pub fn zoomed(&mut self, factor: f32, draw: impl FnOnce(&mut Self)) {
        self.scale *= factor;
        draw(self);
        self.scale /= factor;
    }

    pub fn finish(self) -> Frame {
        self.frame
    }

    /// macroquad draws in points, which on a dense screen are several pixels each.
    fn to_points(pixels: Vec2) -> Vec2 {
        pixels / macroquad::prelude::screen_dpi_scale()
    }
}

/// `area` with a margin taken off each side.
pub fn inset(area: Rect, across: f32, down: f32) -> Rect {
    Rect::new(
        area.x + across,
        area.y + down,
        (area.w - 2.0 * across).max(0.0),
        (area.h - 2.0 * down).max(0.0),
    )
}

pub fn centred(centre: Vec2, width: f32, height: f32) -> Rect {
    let corner = centre - vec2(width, height) / 2.0;
    Rect::new(corner.x, corner.y, width, height)
}

/// `area` in so many equal columns.
pub fn columns(area: Rect, count: usize, gap: f32) -> impl Iterator<Item = Rect> {
    let pitch = (area.w + gap) / count as f32;
    (0..count).map(move |index| Rect { x: area.x + index as f32 * pitch, w: pitch - gap, ..area })
}

/// Fast at first and slow at the end.
pub fn eased(progress: f32) -> f32 {
    1.0 - (1.0 - progress.clamp(0.0, 1.0)).powi(2)
}
