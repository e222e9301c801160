//! Where there is no X11, miniquad needs no help.

use crate::input::KeyDetail;

pub struct WindowFinder {
    pub title: String,
}

pub enum WindowConnection {}

impl WindowFinder {
    pub fn new() -> Option<Self> {
        None
    }

    pub fn connect(self) -> Option<WindowConnection> {
        None
    }
}

impl WindowConnection {
    pub fn waker(&self) -> impl FnOnce() + Send + use<> {
        || ()
    }

    pub fn note_frame(&self) {}

    pub fn next_key(&self) -> Option<KeyDetail> {
        match *self {}
    }
}
