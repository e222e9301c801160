//! What is on the screen, as plain data. A [`View`] is made afresh after every change and holds a board, a panel and
//! perhaps a dialog. A frontend draws each kind of [`Widget`] and the two boards, and sends back the [`Action`] of
//! whatever is clicked; one in another language does so through a [`Publisher`]. Nothing here knows a game, a file or
//! the time.

mod action;
mod board;
mod calendar;
mod dialog;
mod entry;
mod form;
mod json;
mod keys;
mod markup;
mod motion;
mod palette;
mod panel;
mod picture;
mod publish;
mod qr;
mod scroll;
mod shape;
pub mod spoken;
mod text_box;
mod trend;
mod widget;

pub use action::{Action, Arrow, Command, Consent, Control, Edit, Input, Page, Tab};
pub use board::{Board, Keycap, Label, Look, MarkedSpot, PieceBoard, Spot, Tile, TileBoard};
pub use calendar::{Calendar, Day};
pub use dialog::{OpenDialog, Reply};
pub use entry::pasted_line;
pub use form::{Form, whole_number};
pub use keys::{Binding, Key, Keymap, bind};
pub use markup::Markup;
pub use motion::{Change, Motion};
pub use palette::{Palette, Rgb, Tone};
pub use panel::Panel;
pub use picture::{Exhibit, Gallery, Picture};
pub use publish::{Click, Publisher};
pub use qr::qr_blocks;
pub use scroll::{Scroll, Scrolls};
pub use shape::{Figure, Note, Shape};
pub use text_box::{TextBox, TextLine};
pub use trend::{Scale, Trend};
pub use widget::*;

use serde::Serialize;

use crate::store::{GameId, Theme};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct View {
    /// Tells a change within one game, which is animated, from a change of game.
    pub game: GameId,
    /// One for each game; the primary one is showing.
    pub tabs: Vec<Button>,
    pub menu: Vec<Button>,
    pub board: Board,
    pub panel: Panel,
    /// What became of the last action, if that needs saying.
    pub notice: Option<Span>,
    pub keys: Vec<KeyHint>,
    pub dialog: Option<Dialog>,
    pub theme: Theme,
    pub animations: bool,
    pub sound: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Dialog {
    pub title: String,
    /// It ends with the buttons.
    pub body: Vec<Widget>,
    /// The widget before them says what became of the last action.
    pub has_notice: bool,
    pub is_wide: bool,
}

impl Dialog {
    /// A choice of pictures decides what else is asked. The dialog then hangs from the top of the screen, so that they
    /// stay under the pointer as it grows and shrinks.
    pub fn hangs(&self) -> bool {
        self.body
            .iter()
            .any(|it| matches!(it, Widget::Choice(choice) if !choice.pictures.is_empty()))
    }
}

/// A key that matters now.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct KeyHint {
    #[serde(rename = "press")]
    pub key: String,
    pub meaning: &'static str,
    pub action: Option<Action>,
}
