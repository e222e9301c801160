//! All that the page can ask of the app. `crates/page/program/wasm.d.ts` declares the same for the type checker.

use std::path::Path;

use gridwise_app::platform::files::name_of;
use gridwise_app::store::Store;
use gridwise_app::ui::{Click, Publisher};
use gridwise_app::{Action, App, Control, Start};
use wasm_bindgen::prelude::*;

use crate::errands::{self, Errand};
use crate::files::{STORE, contents};
use crate::input::{Input, LARGEST_FILE, key_named};
use crate::workers::json;
use crate::{assets, system};

type Fallible<T = ()> = Result<T, JsError>;

#[wasm_bindgen]
pub struct Program {
    app: App,
    publisher: Publisher,
    inputs: Vec<Input>,
    /// The player's last input, if it was refused for lack of an asset that is on its way.
    postponed: Option<Input>,
    has_received: bool,
}

#[wasm_bindgen(getter_with_clone)]
pub struct File {
    pub path: String,
    /// None for one that has been removed.
    pub content: Option<Vec<u8>>,
}

#[wasm_bindgen]
pub fn largest_file() -> usize {
    LARGEST_FILE
}

/// These run inside a turn.
#[wasm_bindgen]
impl Program {
    /// On the tab of that title, or else with the game last played.
    #[wasm_bindgen(constructor)]
    pub fn new(address: String, server: Option<String>, tab: Option<String>) -> Fallible<Self> {
        system::install(address, server);
        contents().drop_unused();
        let mut app = App::new(Store::at(STORE), Start::Resume)?;
        let tab = app.catalog().tabs().find(|it| Some(it.title) == tab.as_deref());
        if let Some(Err(error)) = tab.map(|tab| app.act(Action::Show(tab))) {
            app.report_failure(error);
        }
        let publisher = Publisher::default();
        Ok(Self { app, publisher, inputs: Vec::new(), postponed: None, has_received: false })
    }

    /// True if the view may have changed.
    pub fn turn(&mut self) -> bool {
        let has_received = std::mem::take(&mut self.has_received);
        let has_news = self.app.poll() | has_received | !self.inputs.is_empty();
        if let Some(input) = self.postponed.take_if(|_| has_received) {
            self.give(input);
        }
        for input in std::mem::take(&mut self.inputs) {
            if !matches!(input, Input::Hover(_)) {
                assets::forget_failures();
                self.postponed = None;
            }
            self.give(input);
        }
        self.app.take_clipboard().map(Errand::Copy).into_iter().for_each(errands::ask);
        self.app.poll() | has_news
    }

    fn give(&mut self, input: Input) {
        // A picked file may be huge, and reading one needs no asset.
        let again = (!matches!(input, Input::Pick { .. } | Input::Hover(_))).then(|| input.clone());
        let lack = assets::watch();
        input.give_to(&mut self.app);
        if again.is_some() && lack.is_raised() && self.app.postpone() {
            self.postponed = again;
        }
    }

    /// The player's files that the turn has written, by their names.
    pub fn take_downloads(&self) -> Vec<File> {
        let saved = std::mem::take(&mut contents().saved);
        let download = |path: &Path| {
            let mut contents = contents();
            let content = match contents.is_in_use(path) {
                true => contents.files.get(path).cloned(),
                false => contents.set(path, None),
            };
            File { path: name_of(path), content }
        };
        saved.iter().map(|path| download(path)).collect()
    }
}

/// These run between turns.
#[wasm_bindgen]
impl Program {
    /// As JSON, with what leads back to it after a reload.
    pub fn view(&mut self, storage: &str) -> Fallible<String> {
        self.app.set_storage(serde_json::from_value(storage.into())?);
        let mut view = self.publisher.publish(&self.app.view())?;
        view["bookmark"] = self.app.bookmark().map(|link| link.to_string()).into();
        Ok(json(&view))
    }

    pub fn take_errands(&self) -> String {
        json(&errands::take())
    }

    pub fn is_busy(&self) -> bool {
        self.app.is_busy()
    }

    pub fn click(&mut self, revision: u32, action: usize, text: Option<String>) {
        self.inputs.extend(self.action(revision, action, text).map(Input::Click));
    }

    pub fn hover(&mut self, revision: u32, action: Option<usize>) {
        let action = action.and_then(|action| self.action(revision, action, None));
        self.inputs.push(Input::Hover(action));
    }

    /// The place in its dialog of the field that has this action.
    pub fn field_of(&self, revision: u32, action: usize) -> Option<usize> {
        match self.action(revision, action, None)? {
            Action::Dialog(Control::Focus(field)) => Some(field),
            _ => None,
        }
    }

    /// Without its content if that is over the limit.
    pub fn pick(&mut self, field: usize, name: String, content: Option<Vec<u8>>) {
        self.inputs.push(Input::Pick { field, name, content });
    }

    /// False if the key is none of the app's, and the browser should have it.
    pub fn press(&mut self, name: &str, has_ctrl: bool) -> bool {
        let key = key_named(name, has_ctrl);
        let key = key.filter(|&key| self.app.keymap_in_force().action_for(key).is_some());
        self.inputs.extend(key.map(Input::Key));
        key.is_some()
    }

    pub fn paste(&mut self, text: String) {
        self.inputs.push(Input::Click(Action::Paste(text)));
    }

    pub fn open_link(&mut self, content: String) {
        self.inputs.push(Input::Link(content));
    }

    /// Without its content if it could not be fetched.
    pub fn take_asset(&mut self, name: String, content: Option<Vec<u8>>) {
        assets::receive(name, content);
        self.has_received = true;
    }

    /// At once, since a hidden page may be frozen before its next turn, with its clock running.
    pub fn set_in_sight(&mut self, is_in_sight: bool) {
        self.app.set_in_sight(is_in_sight);
    }

    fn action(&self, revision: u32, action: usize, text: Option<String>) -> Option<Action> {
        self.publisher.action(Click { revision: revision.into(), action, text })
    }
}
