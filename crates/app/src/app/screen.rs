//! The app as a screen sees it: keys and clicks in, a whole view out. Nothing here returns an error, since a refusal
//! becomes the view's notice until the next action.

use std::time::Duration;

use super::App;
use crate::games::Scene;
use crate::ui::{Action, Board, Button, Key, KeyHint, Keymap, Page, Span, Tab, View, single_line};
use crate::{Error, Result, refuse};

impl App {
    pub fn press(&mut self, key: Key) {
        if let Some(action) = self.keymap_in_force().action_for(key) {
            self.click(action);
        }
    }

    /// Pasted text goes into a field or onto the board, and is never taken for keys.
    pub fn paste(&mut self, text: &str) {
        self.messages.unread.clear();
        if let Err(error) = self.take_pasted(text) {
            self.messages.fail(error);
        }
        self.catch_up(Duration::ZERO);
    }

    fn take_pasted(&mut self, text: &str) -> Result<()> {
        if self.dialog.is_none()
            && let Some(start) = self.game.pasted_game(text)?
        {
            return self.start(start);
        }
        let text = single_line(text.trim())?;
        if text.is_empty() {
            refuse!("There is no text to paste.");
        } else if self.dialog.is_some() {
            return self.paste_into_dialog(&text);
        }
        self.check(&Action::submit(&text))?;
        self.game.paste(&text)
    }

    /// Like [`act`](Self::act), but a refusal is shown in the view until the player's next action.
    pub fn click(&mut self, action: Action) {
        self.messages.unread.clear();
        if let Err(error) = self.act(action) {
            self.messages.fail(error);
        }
    }

    /// Shows a failure of the frontend's own, as a refusal is shown.
    pub fn report_failure(&mut self, error: Error) {
        self.messages.fail(error);
    }

    /// The pointer is over something that would do `action` if it were clicked. True if the view has changed.
    pub fn hover(&mut self, action: Option<&Action>) -> bool {
        self.game.hover(action)
    }

    pub fn view(&self) -> View {
        let Scene { mut board, mut panel, move_keys, suggested } = self.game.scene(self.context());
        panel.enable(&|action| self.check(action).is_ok());
        let (mut notice, dialog, keys) = match &self.dialog {
            Some(shown) => (None, Some(shown.dialog.view(self.notice())), shown.dialog.key_hints()),
            None => (self.notice(), None, self.key_hints(move_keys, suggested)),
        };
        if let Board::Tiles(board) = &mut board {
            let is_of_row = |notice: &mut Span| Some(&notice.text) == board.refusal.as_ref();
            board.refusal = notice.take_if(is_of_row).map(|notice| notice.text);
        }
        let tab = |tab: Tab| {
            Button::new(tab.title, Action::Show(tab)).primary(tab.shelf == self.game.shelf())
        };
        View {
            game: self.session().id().clone(),
            tabs: self.catalog.tabs().map(tab).collect(),
            menu: vec![
                Button::new("Menu", Page::Menu),
                Button::new("Help", Page::Help),
                Button::new("New game", Page::NewGame).primary(true),
            ],
            board,
            panel,
            notice,
            keys,
            dialog,
            theme: self.settings.theme,
            animations: self.settings.animations,
        }
    }

    /// The open dialog's bindings, or else the game's.
    pub fn keymap_in_force(&self) -> Keymap {
        if self.dialog.is_some() { Keymap::of_dialog() } else { self.keymap() }
    }

    /// The board's own keys, then those of the actions that matter now, then those that always do.
    fn key_hints(&self, move_keys: Option<KeyHint>, mut actions: Vec<Action>) -> Vec<KeyHint> {
        actions.extend([Page::NewGame.into(), Page::Menu.into(), Page::Help.into(), Action::Quit]);
        actions.retain(|action| self.check(action).is_ok());
        let keymap = self.keymap();
        move_keys.into_iter().chain(actions.into_iter().filter_map(|it| keymap.hint(it))).collect()
    }
}
