//! The app with what only this screen knows: what is where, and how far things are scrolled.

use std::time::Instant;

use crossterm::event::{Event, MouseButton, MouseEvent, MouseEventKind};
use gridwise_app::App;
use gridwise_app::ui::{Motion, Scrolls};
use ratatui::buffer::Buffer;
use ratatui::layout::Position;

use crate::painter::{Painter, Target};
use crate::skin::{Colours, Skin};
use crate::{input, screen};

pub struct Ui {
    pub app: App,
    colours: Colours,
    is_ascii: bool,
    motion: Motion,
    /// Where the time of `motion` starts.
    started: Instant,
    scrolls: Scrolls,
    targets: Vec<Target>,
}

impl Ui {
    pub fn new(mut app: App, colours: Colours, is_ascii: bool) -> Self {
        app.set_in_terminal();
        Self {
            app,
            colours,
            is_ascii,
            motion: Motion::default(),
            started: Instant::now(),
            scrolls: Scrolls::default(),
            targets: Vec::new(),
        }
    }

    pub fn is_moving(&self) -> bool {
        self.motion.is_moving()
    }

    pub fn draw(&mut self, buffer: &mut Buffer) {
        let view = self.app.view();
        self.motion.set_time(self.started.elapsed());
        self.motion.follow(&view);
        self.scrolls.follow(&view);
        let skin = Skin::new(view.theme, self.colours, self.is_ascii);
        let mut painter = Painter { buffer, skin, targets: Vec::new() };
        screen::draw(&mut painter, &view, &self.motion, &mut self.scrolls);
        self.targets = painter.targets;
    }

    /// True if the screen needs drawing again.
    pub fn handle(&mut self, event: &Event) -> bool {
        match event {
            Event::Key(key) => match input::key(key) {
                Some(key) => self.app.press(key),
                None => return false,
            },
            Event::Paste(text) => self.app.paste(text),
            Event::Mouse(mouse) => return self.handle_mouse(mouse),
            _ => {}
        }
        true
    }

    fn handle_mouse(&mut self, mouse: &MouseEvent) -> bool {
        let at = Position::new(mouse.column, mouse.row);
        let target = self.targets.iter().rev().find(|target| target.area.contains(at));
        match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                if let Some(target) = target {
                    self.app.click(target.action.clone());
                }
            }
            MouseEventKind::Moved => return self.app.hover(target.map(|target| &target.action)),
            MouseEventKind::ScrollUp => self.scrolls.turn_wheel(-1.0),
            MouseEventKind::ScrollDown => self.scrolls.turn_wheel(1.0),
            _ => return false,
        }
        true
    }
}

#[cfg(test)]
mod tests;
