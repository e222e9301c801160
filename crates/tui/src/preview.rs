//! A view drawn as a terminal would show it, with no terminal, so that a test can read it and see what fits.

use gridwise_app::Action;
use gridwise_app::ui::{Motion, Scrolls, View};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::painter::{Painter, Target};
use crate::screen;
pub use crate::skin::Colours;
use crate::skin::Skin;

pub struct Preview {
    pub text: String,
    /// What a click does, where (left, top, right and bottom), and the text there.
    pub controls: Vec<(Action, [u16; 4], String)>,
}

pub fn preview(view: &View, colours: Colours, width: u16, height: u16) -> Preview {
    let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
    let skin = Skin::new(view.theme, colours, false);
    let mut painter = Painter { buffer: &mut buffer, skin, targets: Vec::new() };
    screen::draw(&mut painter, view, &Motion::default(), &mut Scrolls::default());
    let control = |Target { area, action }| {
        (action, [area.x, area.y, area.right(), area.bottom()], text_in(painter.buffer, area))
    };
    let controls = painter.targets.into_iter().map(control).collect();
    Preview { text: text_in(&buffer, buffer.area), controls }
}

fn text_in(buffer: &Buffer, area: Rect) -> String {
    let line = |row: Rect| {
        let line: String = row.positions().map(|at| buffer[at].symbol()).collect();
        format!("{}\n", line.trim_end())
    };
    area.intersection(buffer.area).rows().map(line).collect()
}
