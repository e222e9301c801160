//! Where there is no X11, miniquad needs no help.

use crate::input::KeyDetail;

pub struct Lookout {
    pub title: String,
}

pub enum Companion {}

impl Lookout {
    pub fn post() -> Option<Self> {
        None
    }

    pub fn join(self) -> Option<Companion> {
        None
    }
}

impl Companion {
    pub fn waker(&self) -> impl FnOnce() + Send + use<> {
        || ()
    }

    pub fn note_frame(&self) {}

    pub fn next_key(&self) -> Option<KeyDetail> {
        match *self {}
    }
}
