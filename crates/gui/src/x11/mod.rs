//! What miniquad leaves undone on X11, done over a second connection to the same window.
//!
//! - Its blocking loop, if it finds events waiting, handles them and then blocks for one more before it draws. A
//!   [`heartbeat`] is that one more event, so no input is left waiting.
//! - It does not repaint a window that was uncovered.
//! - It drops dead keys, and tells no key's place: see [`keyboard`].

mod heartbeat;
mod keyboard;

use std::error::Error;

use heartbeat::Heartbeat;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xkb::ConnectionExt as _;
use x11rb::protocol::xproto::{
    AtomEnum, ChangeWindowAttributesAux, ConnectionExt as _, EventMask, PropMode, Window,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use crate::input::KeyDetail;
use crate::window::TITLE;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// miniquad does not say which window is its own, so the window opens under a title that no other has.
pub struct WindowFinder {
    server: RustConnection,
    root: Window,
    pub title: String,
}

pub struct WindowConnection {
    server: RustConnection,
    heartbeat: Heartbeat,
}

impl WindowFinder {
    /// Before the window opens. None without an X server.
    pub fn new() -> Option<Self> {
        let (server, screen) = x11rb::connect(None).ok()?;
        let root = server.setup().roots.get(screen)?.root;
        listen(&server, root, EventMask::SUBSTRUCTURE_NOTIFY).ok()?;
        let title = format!("{TITLE} {}", server.setup().resource_id_base);
        Some(Self { server, root, title })
    }

    /// Once the window is open.
    pub fn connect(self) -> Option<WindowConnection> {
        let window = self.find().ok()?;
        WindowConnection::start(self.server, window).ok()
    }

    fn find(&self) -> Result<Window> {
        listen(&self.server, self.root, EventMask::NO_EVENT)?;
        while let Some(event) = self.server.poll_for_event()? {
            let Event::CreateNotify(created) = event else { continue };
            let name = self.server.get_property(
                false,
                created.window,
                AtomEnum::WM_NAME,
                AtomEnum::ANY,
                0,
                64,
            )?;
            if name.reply().is_ok_and(|name| name.value == self.title.as_bytes()) {
                return Ok(created.window);
            }
        }
        Err("the window was not seen to open".into())
    }
}

impl WindowConnection {
    fn start(server: RustConnection, window: Window) -> Result<Self> {
        let atom =
            |name: &str| Result::Ok(server.intern_atom(false, name.as_bytes())?.reply()?.atom);
        for name in ["WM_NAME", "WM_ICON_NAME", "_NET_WM_NAME", "_NET_WM_ICON_NAME"] {
            let kind = atom(if name.starts_with('_') { "UTF8_STRING" } else { "STRING" })?;
            server.change_property8(
                PropMode::REPLACE,
                window,
                atom(name)?,
                kind,
                TITLE.as_bytes(),
            )?;
        }
        server.xkb_use_extension(1, 0)?.reply()?;
        listen(&server, window, EventMask::KEY_PRESS)?;
        Ok(Self { server, heartbeat: Heartbeat::start(window)? })
    }

    pub fn waker(&self) -> impl FnOnce() + Send + use<> {
        self.heartbeat.waker()
    }

    /// Input may come while a frame is drawn.
    pub fn note_frame(&self) {
        self.heartbeat.note_activity();
    }

    /// Of the next key that was pressed. Both connections get every press, so this is called once for each.
    pub fn next_key(&self) -> Option<KeyDetail> {
        self.server.sync().ok()?;
        loop {
            if let Event::KeyPress(press) = self.server.poll_for_event().ok()?? {
                return keyboard::detail(&self.server, &press);
            }
        }
    }
}

fn listen(server: &RustConnection, window: Window, events: EventMask) -> Result<()> {
    let attributes = ChangeWindowAttributesAux::new().event_mask(events);
    Ok(server.change_window_attributes(window, &attributes)?.check()?)
}
