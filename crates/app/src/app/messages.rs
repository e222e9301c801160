//! What the player has yet to be told.

use std::collections::HashSet;

use super::App;
use crate::Error;
use crate::platform::{Poll, platform};
use crate::session::{AnySession, Message};
use crate::ui::{Span, Tone};

#[derive(Default)]
pub(super) struct Messages {
    pub unread: Vec<Span>,
    /// Whether the last click came to nothing.
    pub has_refused: bool,
    warned: HashSet<String>,
    /// The last thing that went wrong by itself, such as an outside engine.
    failure: Option<Error>,
    storage: Storage,
    is_in_terminal: bool,
}

/// A browser takes every write at once, and learns only later whether it can keep them.
#[derive(Clone, Copy, Default, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Storage {
    #[default]
    Working,
    Full,
    Refused,
}

impl Storage {
    fn warning(self) -> Option<Span> {
        let cause = match self {
            Self::Working => return None,
            Self::Full => "This browser's storage is full",
            Self::Refused => "This browser lets gridwise store nothing",
        };
        let advice = "You can play on, but use Export in the menu before you close this page.";
        Some(Tone::Bad.span(format_args!("{cause}, so your games are not being saved. {advice}")))
    }
}

impl Messages {
    pub fn tell(&mut self, text: impl ToString) {
        self.unread.push(Tone::Plain.span(text));
    }

    /// A terminal does not say whether it has copied a text, and under tmux it may well not.
    pub fn tell_of_copied_link(&mut self) {
        self.tell(match self.is_in_terminal {
            true => "Your terminal was asked to copy the link. If it did not, hold Shift and select the link.",
            false => "The link is copied.",
        });
    }

    pub fn fail(&mut self, error: Error) {
        self.unread.push(Tone::Bad.span(&error));
        self.failure = Some(error);
    }

    /// A trouble that lasts is mentioned once.
    pub fn warn(&mut self, error: Error) {
        if self.warned.insert(error.to_string()) {
            self.unread.push(Tone::Bad.span(error));
        }
    }

    pub fn collect(&mut self, session: &mut dyn AnySession) {
        for message in std::mem::take(&mut session.file_mut().messages) {
            match message {
                Message::Note(text) => self.tell(text),
                Message::Failure(error) => self.fail(error),
                Message::Trouble(error) => self.warn(error),
            }
        }
    }
}

impl App {
    /// Notes and warnings, for a frontend that prints them rather than showing the view's notice.
    pub fn take_messages(&mut self) -> Vec<Span> {
        if let Some(error) = self.save_error().cloned() {
            self.around.messages.warn(error);
        }
        std::mem::take(&mut self.around.messages.unread)
    }

    /// What has failed since this was last asked, though the player's action was accepted; or else why the game is not
    /// saved.
    pub fn take_failure(&mut self) -> Option<Error> {
        self.around.messages.failure.take().or_else(|| self.save_error().cloned())
    }

    pub fn set_storage(&mut self, storage: Storage) {
        self.around.messages.storage = storage;
    }

    pub fn set_in_terminal(&mut self) {
        self.around.messages.is_in_terminal = true;
    }

    /// The warning about a game that is not saved stays until it is.
    pub(super) fn notice(&self) -> Option<Span> {
        let unsaved = self.save_error().map(|error| Tone::Bad.span(error));
        let unsaved = unsaved.or(self.around.messages.storage.warning());
        let awaited = self.awaited.as_ref().map(|it| Tone::Plain.span(it.notice));
        let messages =
            Vec::from_iter(self.around.messages.unread.iter().chain(&awaited).chain(&unsaved));
        let is_bad = messages.iter().any(|message| message.tone == Tone::Bad);
        let sentences: Vec<_> = messages.iter().map(|message| message.text.as_str()).collect();
        let tone = if is_bad { Tone::Bad } else { Tone::Plain };
        (!sentences.is_empty()).then(|| tone.span(sentences.join(" ")))
    }

    pub(super) fn save_error(&self) -> Option<&Error> {
        self.parked.iter().chain([&self.game]).find_map(|game| game.session().file().error.as_ref())
    }
}

/// However the program ends, whatever is unsaved gets a last try. No screen is left by then to tell of a failure.
impl Drop for App {
    fn drop(&mut self) {
        _ = self.close_dialog();
        let mut lost = None;
        for game in self.parked.iter_mut().chain([&mut self.game]) {
            game.session_mut().leave();
            _ = game.poll(&mut Poll::default(), self.around.context(false));
            game.close(true);
            if game.session().has_unsaved_play() {
                lost = lost.or(game.session().file().error.as_ref());
            }
        }
        if let Some(error) = lost {
            (platform().warn)(&format!("Your latest play was not saved. {error}"));
        }
    }
}
