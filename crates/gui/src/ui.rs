//! The app with what only this window knows: the pointer, what is where, and how far things are scrolled.

use std::time::Instant;

use gridwise_app::ui::{Motion, Scrolls, View};
use gridwise_app::{Action, App, Result};
use macroquad::miniquad::window::screen_size;
use macroquad::prelude::{Vec2, screen_dpi_scale};

use crate::clipboard::Clipboard;
use crate::input::Input;
use crate::paint::{Atlas, Frame, Painter, Typesetter};
use crate::screen;

pub struct Ui {
    pub app: App,
    /// None once the app has changed.
    view: Option<View>,
    clipboard: Clipboard,
    typesetter: Typesetter,
    atlas: Atlas,
    motion: Motion,
    /// Where the time of `motion` starts.
    started: Instant,
    scrolls: Scrolls,
    pointer: Option<Vec2>,
    /// The last one drawn.
    pub frame: Frame,
}

impl Ui {
    pub fn new(app: App) -> Result<Self> {
        let (motion, scrolls) = Default::default();
        Ok(Self {
            app,
            view: None,
            clipboard: Clipboard::default(),
            typesetter: Typesetter::new()?,
            atlas: Atlas::new(),
            motion,
            started: Instant::now(),
            scrolls,
            pointer: None,
            frame: Frame::default(),
        })
    }

    pub fn handle(&mut self, input: Input) {
        match input {
            Input::Composing => {}
            Input::Move(at) => self.pointer = Some(at),
            Input::Wheel(notches) => self.scrolls.turn_wheel(notches),
            Input::Key(key) => {
                self.app.press(key);
                (self.view, self.pointer) = (None, None);
            }
            Input::Paste => {
                self.app.paste(&self.clipboard.text());
                self.view = None;
            }
            Input::Click(at) => {
                // An earlier input of this same frame may have moved everything.
                if self.view.is_none() {
                    self.draw();
                }
                if let Some(action) = self.action_at(at) {
                    self.app.click(action);
                    self.view = None;
                }
                self.pointer = Some(at);
            }
        }
    }

    pub fn ask_to_quit(&mut self) {
        self.app.click(Action::Quit);
        self.view = None;
    }

    /// That of the topmost target there.
    fn action_at(&self, at: Vec2) -> Option<Action> {
        let target = self.frame.targets.iter().rev().find(|target| target.pixels.contains(at))?;
        Some(target.action.clone())
    }

    /// True while something is moving.
    pub fn draw(&mut self) -> bool {
        let pointed_at = self.pointer.and_then(|at| self.action_at(at));
        if self.app.hover(pointed_at.as_ref()) | self.app.poll() {
            self.view = None;
        }
        if let Some(Err(error)) = self.app.take_clipboard().map(|text| self.clipboard.copy(&text)) {
            self.app.report_failure(error);
            self.view = None;
        }
        self.motion.set_time(self.started.elapsed());
        let view = self.view.get_or_insert_with(|| {
            let view = self.app.view();
            self.motion.follow(&view);
            self.scrolls.follow(&view);
            view
        });
        let is_moving = self.motion.is_moving();
        let size = Vec2::from(screen_size());
        let scale = screen::scale(size, screen_dpi_scale());
        let mut painter = Painter::new(&self.typesetter, view.theme, size, scale)
            .on_window(&mut self.atlas, self.pointer);
        screen::draw(&mut painter, view, &self.motion, &mut self.scrolls);
        self.frame = painter.finish();
        is_moving
    }
}
