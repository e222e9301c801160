//! What the player has done, kept until the next turn.

use std::path::PathBuf;

use gridwise_app::api::Shared;
use gridwise_app::platform::files::{name_of, too_large};
use gridwise_app::ui::{Key, Widget};
use gridwise_app::{Action, App, Arrow, Control};

use crate::files::{contents, whole};

/// That of an export.
pub const LARGEST_FILE: usize = 256 << 20;

#[derive(Clone)]
pub enum Input {
    Click(Action),
    Key(Key),
    Hover(Option<Action>),
    /// A file for this field of the dialog.
    Pick {
        field: usize,
        name: String,
        content: Option<Vec<u8>>,
    },
    /// What follows the `#` of the page's address.
    Link(String),
}

impl Input {
    pub fn give_to(self, app: &mut App) {
        match self {
            // The second click of a double click, after the first has closed the dialog.
            Self::Click(Action::Dialog(_)) if app.view().dialog.is_none() => {}
            Self::Click(action) => app.click(action),
            Self::Key(key) => app.press(key),
            Self::Hover(action) => _ = app.hover(action.as_ref()),
            Self::Pick { name, content: None, .. } => {
                app.report_failure(gridwise_app::Error::from(too_large(LARGEST_FILE)).at(name));
            }
            Self::Pick { field, name, content: Some(content) } => pick(app, field, &name, content),
            Self::Link(content) => app.open_link(Shared::read(&content)),
        }
    }
}

/// A dialog that asks for nothing else goes on at once, and then only a game's own file is kept.
fn pick(app: &mut App, field: usize, name: &str, content: Vec<u8>) {
    let Some(dialog) = app.view().dialog else { return };
    let asks = |widget: &&Widget| matches!(widget, Widget::Field(_) | Widget::Choice(_));
    let is_all = dialog.body.iter().filter(asks).count() == 1;
    let name = name_of(name.as_ref());
    let path = if is_all { name.into() } else { free_name(&name, &content) };
    let before = contents().set(&path, Some(content));
    app.click(Control::Fill { field, text: path.display().to_string() }.into());
    if is_all {
        app.click(Control::Accept.into());
        if app.view().dialog.is_some() || !contents().is_in_use(&path) {
            contents().set(&path, before);
        }
    }
}

/// Another list of the same name may belong to a game that goes on.
fn free_name(name: &str, content: &[u8]) -> PathBuf {
    let names =
        [name.into()].into_iter().chain((2..).map(|number: u32| format!("{number}-{name}")));
    let is_free = |it: &PathBuf| contents().files.get(&whole(it)).is_none_or(|it| it == content);
    names.map(PathBuf::from).find(is_free).unwrap_or_default()
}

/// By its name in a keyboard event.
pub fn key_named(name: &str, has_ctrl: bool) -> Option<Key> {
    Some(match name {
        _ if let Ok(letter) = name.parse::<char>() => {
            if has_ctrl {
                Key::Ctrl(letter.to_ascii_lowercase())
            } else {
                Key::Char(letter)
            }
        }
        _ if has_ctrl => return None,
        "ArrowLeft" => Key::Arrow(Arrow::Left),
        "ArrowRight" => Key::Arrow(Arrow::Right),
        "ArrowUp" => Key::Arrow(Arrow::Up),
        "ArrowDown" => Key::Arrow(Arrow::Down),
        "Enter" => Key::Enter,
        "Backspace" => Key::Backspace,
        "Delete" => Key::Delete,
        "Escape" => Key::Escape,
        "Home" => Key::Home,
        "End" => Key::End,
        "PageUp" => Key::PageUp,
        "PageDown" => Key::PageDown,
        _ => Key::Function(name.strip_prefix('F')?.parse().ok()?),
    })
}
