//! A view laid out as the window would, with the same code and fonts but no display, so that a test can see what fits.

use gridwise_app::ui::{Motion, Scrolls, View};
use gridwise_app::{Action, Result};
use macroquad::prelude::{Rect, Vec2};

use crate::paint::{Frame, Painter, Target, Typesetter};
use crate::screen::{self, LEAST_SIZE, PORTRAIT_SIZES, USUAL_SIZE};

/// The usual size, and the tightest on its side and upright. A smaller window shows the same layout, shrunk.
pub const SIZES: [[f32; 2]; 3] =
    [USUAL_SIZE.to_array(), LEAST_SIZE.to_array(), PORTRAIT_SIZES.1.to_array()];

pub struct Previewer(Typesetter);

pub struct Preview {
    /// A line for each text.
    pub text: String,
    /// What a click does, where (left, top, right and bottom), and the texts there.
    pub controls: Vec<(Action, [f32; 4], String)>,
}

impl Previewer {
    pub fn new() -> Result<Self> {
        Typesetter::new().map(Self)
    }

    pub fn preview(&self, view: &View, size: [f32; 2]) -> Preview {
        let size = Vec2::from(size);
        let mut painter = Painter::new(&self.0, view.theme, size, screen::scale(size, 1.0));
        screen::draw(&mut painter, view, &Motion::default(), &mut Scrolls::default());
        let Frame { targets, labels } = painter.finish();
        let text_in = |area: Rect| {
            let inside = labels.iter().filter(|label| area.contains(label.middle));
            Vec::from_iter(inside.map(|label| label.name.as_str())).join("\n")
        };
        let control = |Target { pixels, action }| {
            (action, [pixels.x, pixels.y, pixels.right(), pixels.bottom()], text_in(pixels))
        };
        let controls = targets.into_iter().map(control).collect();
        Preview { text: text_in(Rect::new(0.0, 0.0, size.x, size.y)), controls }
    }
}
