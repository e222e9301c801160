//! Events that wake miniquad's loop: a few after anything has happened to the window, and none at rest.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;
use std::time::Duration;

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    AtomEnum, BUTTON_PRESS_EVENT, ButtonPressEvent, ClientMessageEvent, ConnectionExt as _,
    EventMask, Window,
};
use x11rb::rust_connection::RustConnection;

use super::{Result, listen};

const INTERVAL: Duration = Duration::from_millis(50);
/// Enough to outlast the slowest frame.
const BEATS: usize = 20;

pub struct Heartbeat(Sender<Cause>);

#[derive(PartialEq)]
enum Cause {
    Activity,
    Uncovered,
}

impl Heartbeat {
    pub fn start(window: Window) -> Result<Self> {
        let server = Arc::new(x11rb::connect(None)?.0);
        // Only miniquad may listen for the mouse buttons, so those are known by the frames that they cause.
        let keys = EventMask::KEY_PRESS | EventMask::KEY_RELEASE | EventMask::FOCUS_CHANGE;
        let pointer = EventMask::POINTER_MOTION | EventMask::ENTER_WINDOW | EventMask::LEAVE_WINDOW;
        listen(
            &server,
            window,
            keys | pointer | EventMask::EXPOSURE | EventMask::STRUCTURE_NOTIFY,
        )?;
        let (sender, causes) = channel();
        let (watcher, report) = (server.clone(), sender.clone());
        thread::spawn(move || watch(&watcher, &report).is_ok());
        thread::spawn(move || beat(&server, window, &causes).is_ok());
        Ok(Self(sender))
    }

    /// Has the loop draw a frame, from any thread.
    pub fn waker(&self) -> impl FnOnce() + Send + use<> {
        let causes = self.0.clone();
        move || _ = causes.send(Cause::Uncovered)
    }

    pub fn note_activity(&self) {
        _ = self.0.send(Cause::Activity);
    }
}

fn watch(server: &RustConnection, report: &Sender<Cause>) -> Result<()> {
    loop {
        let is_uncovered = matches!(server.wait_for_event()?, Event::Expose(_));
        report.send(if is_uncovered { Cause::Uncovered } else { Cause::Activity })?;
    }
}

fn beat(server: &RustConnection, window: Window, causes: &Receiver<Cause>) -> Result<()> {
    let mut left = BEATS;
    loop {
        let first = if left == 0 { Some(causes.recv()?) } else { None };
        thread::sleep(INTERVAL);
        let causes = Vec::from_iter(first.into_iter().chain(causes.try_iter()));
        left = if causes.is_empty() { left - 1 } else { BEATS };
        wake(server, window, causes.contains(&Cause::Uncovered))?;
    }
}

/// An event that is sent with no mask goes only to the connection that made the window.
fn wake(server: &RustConnection, window: Window, repaints: bool) -> Result<()> {
    const WHEEL_LEFT: u8 = 6;
    let event: [u8; 32] = if repaints {
        // miniquad draws a frame for it, and nothing scrolls sideways.
        let (response_type, detail) = (BUTTON_PRESS_EVENT, WHEEL_LEFT);
        ButtonPressEvent { response_type, detail, event: window, ..Default::default() }.into()
    } else {
        ClientMessageEvent::new(32, window, AtomEnum::NOTICE, [0; 5]).into()
    };
    server.send_event(false, window, EventMask::NO_EVENT, event)?;
    Ok(server.flush()?)
}
