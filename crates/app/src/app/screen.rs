//! The app as a screen sees it: keys and clicks in, a whole view out. Nothing here returns an error, since a refusal
//! becomes the view's notice until the next action.

use super::App;
use crate::api::Shared;
use crate::games::{Scene, Start};
use crate::ui::{Action, Board, Button, Key, KeyHint, Keymap, Page, Span, Tab, Tone, View};
use crate::{Error, Result};

impl App {
    pub fn press(&mut self, key: Key) {
        if let Some(action) = self.keymap_in_force().action_for(key) {
            self.click(action);
        }
    }

    pub fn paste(&mut self, text: &str) {
        self.click(Action::Paste(text.into()));
    }

    /// Like [`act`](Self::act), but a refusal is shown in the view until the player's next action.
    pub fn click(&mut self, action: Action) {
        self.attempt(|app| app.act(action));
    }

    pub fn open_link(&mut self, link: Shared) {
        self.attempt(|app| app.start(Start::Link(link)));
    }

    fn attempt(&mut self, deed: impl FnOnce(&mut Self) -> Result<()>) {
        self.around.messages.unread.clear();
        let refusal = deed(self).err();
        self.around.messages.has_refused = refusal.is_some();
        refusal.into_iter().for_each(|error| self.around.messages.fail(error));
    }

    /// Shows a failure of the frontend's own, as a refusal is shown.
    pub fn report_failure(&mut self, error: Error) {
        // What was said to be done has not been.
        self.around.messages.unread.retain(|message| message.tone == Tone::Bad);
        self.around.messages.fail(error);
    }

    /// For a browser whose last click lacked an asset. True if it was refused, and so can be made again. The refusal
    /// then only says what is being fetched, which is no bad news.
    pub fn postpone(&mut self) -> bool {
        let messages = &mut self.around.messages;
        let has_refused = std::mem::take(&mut messages.has_refused);
        if let (true, Some(refusal)) = (has_refused, messages.unread.last_mut()) {
            refusal.tone = Tone::Plain;
        }
        has_refused
    }

    /// For a page that is hidden, and may be closed without another word.
    pub fn set_in_sight(&mut self, is_in_sight: bool) {
        self.game.session_mut().set_in_sight(is_in_sight);
    }

    /// The pointer is over something that would do `action` if it were clicked. True if the view may have changed.
    pub fn hover(&mut self, action: Option<&Action>) -> bool {
        std::mem::replace(&mut self.around.hovered, action.cloned()).as_ref() != action
    }

    pub fn view(&self) -> View {
        let Scene { mut board, mut panel, move_keys, suggested, .. } =
            self.game.view(self.around.context(true));
        panel.enable(&|action| self.check(action).is_ok());
        let (mut notice, dialog, keys) = match &self.dialog {
            Some(shown) => (None, Some(shown.dialog.view(self.notice())), shown.dialog.key_hints()),
            None => (self.notice(), None, self.key_hints(move_keys, suggested)),
        };
        if let Board::Tiles(board) = &mut board {
            let is_of_row = |notice: &mut Span| Some(&notice.text) == board.refusal.as_ref();
            board.refusal = notice.take_if(is_of_row).map(|notice| notice.text);
        }
        let tab =
            |tab: Tab| Button::new(tab.title, Action::Show(tab)).primary(tab.name == self.tab());
        View {
            game: self.session().file().id.clone(),
            tabs: self.around.catalog.tabs().map(tab).collect(),
            menu: vec![
                Button::new("Menu", Page::Menu),
                Button::new("Help", Page::Help),
                Button::new(self.game.new_game_words()[0], Page::NewGame).primary(true),
            ],
            board,
            panel,
            notice,
            keys,
            dialog,
            theme: self.around.settings.theme,
            animations: self.around.settings.animations,
            sound: self.around.settings.sound,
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
