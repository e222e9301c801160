//! The app as the terminal UI and the window see it: keys and clicks in, a whole view out.

use super::App;
use crate::dialog::LONGEST_TEXT;
use crate::store::Shelf;
use crate::ui::{Button, Context, Key, Span, Tone, View, action_for, key_hints};
use crate::{Action, Edit, Page};

impl App {
    pub fn press(&mut self, key: Key) {
        let context = if self.dialog.is_some() { Context::Dialog } else { self.game.key_context() };
        if let Some(action) = action_for(key, context) {
            self.click(action);
        }
    }

    /// Pasted text is typed where letters type, and is never taken for keys.
    pub fn paste(&mut self, text: &str) {
        if self.dialog.is_some() || self.game.key_context() == Context::Word {
            text.trim()
                .chars()
                .take(LONGEST_TEXT)
                .for_each(|character| self.click(Action::Edit(Edit::Type(character))));
        }
    }

    /// Like [`act`](Self::act), but a refusal is shown in the view until the player's next action.
    pub fn click(&mut self, action: Action) {
        self.messages.unread.clear();
        if let Err(error) = self.act(action) {
            self.messages.unread.push(Tone::Bad.span(error));
        }
    }

    pub fn view(&self) -> View {
        let tab = |shelf: Shelf| {
            Button::new(shelf.title(), Action::Show(shelf)).primary(shelf == self.shelf())
        };
        let page = |label, page| Button::new(label, Action::Open(page));
        View {
            game: self.game_id().clone(),
            tabs: Shelf::ALL.map(tab).into(),
            menu: vec![
                page("Menu", Page::Menu),
                page("Help", Page::Help),
                page("New game", Page::NewGame).primary(true),
            ],
            board: self.game.board(),
            panel: self.game.panel(self.archive.as_ref()),
            notice: self.notice().filter(|_| self.dialog.is_none()),
            keys: match &self.dialog {
                Some(dialog) => key_hints(Context::Dialog, dialog.keys(), []),
                None => self.game.key_hints(),
            },
            dialog: self.dialog.as_ref().map(|dialog| dialog.view(self.notice())),
            theme: self.settings.theme,
            animations: self.settings.animations,
        }
    }

    fn notice(&self) -> Option<Span> {
        let unread = &self.messages.unread;
        let tone = if unread.iter().any(|message| message.tone == Tone::Bad) {
            Tone::Bad
        } else {
            Tone::Plain
        };
        let sentences: Vec<_> = unread.iter().map(|message| message.text.as_str()).collect();
        (!unread.is_empty()).then(|| tone.span(sentences.join(" ")))
    }
}
