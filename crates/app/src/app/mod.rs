//! The whole application, without a screen.
//!
//! An [`App`] has one game on screen, the games of the other tabs parked beside it, and at most one open dialog. An
//! action is checked, offered to the game, and handled here if the game ignores it. Background work comes in only
//! through [`App::poll`].

mod dialogs;
mod files;
mod list;
mod messages;
mod pages;
mod polling;
mod screen;
mod starting;

use dialogs::Shown;
pub use list::{ScreenArgs, TerminalArgs, WindowArgs, catalog};
use messages::Messages;
pub use messages::Storage;

use crate::api::{Link, Shared};
use crate::games::{
    Archive, Awaited, Catalog, Context, Controller, Effect, Headers, Help, Report, Start,
    Statistics,
};
use crate::platform::{Job, Workload, platform};
use crate::session::AnySession;
use crate::store::{Settings, Store};
use crate::ui::{Action, Keymap};
use crate::{Result, refuse};

pub struct App {
    game: Box<dyn Controller>,
    /// Oldest first: the games in progress on the other tabs, and any that was left before it could be saved.
    parked: Vec<Box<dyn Controller>>,
    around: Surroundings,
    /// That of the controller on screen, when it was last polled.
    workload: Workload,
    parked_workload: Workload,
    dialog: Option<Shown>,
    /// The game that is to come. Doing anything else, or closing its dialog, gives it up.
    awaited: Option<Awaited>,
    reading_archive: Job<Headers>,
    clipboard: Option<String>,
    has_quit: bool,
}

/// What is there before any game is: what games are loaded from, and what they get to see of the app.
struct Surroundings {
    catalog: Catalog,
    store: Store,
    messages: Messages,
    settings: Settings,
    /// Read by a task, so that the first screen does not wait for it on a computer.
    archive: Option<Archive>,
    hovered: Option<Action>,
}

impl Surroundings {
    fn context(&self, is_shown: bool) -> Context<'_> {
        let (archive, hovered) = (self.archive.as_ref(), self.hovered.as_ref());
        Context { settings: &self.settings, archive, hovered, is_shown }
    }
}

impl App {
    pub fn new(store: Store, start: Start) -> Result<Self> {
        Self::with_catalog(catalog(), store, start)
    }

    pub fn with_catalog(catalog: Catalog, store: Store, start: Start) -> Result<Self> {
        let mut messages = Messages::default();
        let settings = store.settings(|fault| messages.warn(fault));
        let mut around =
            Surroundings { catalog, store, messages, settings, archive: None, hovered: None };
        let start = around.resolve(start)?;
        let mut app = Self {
            game: around.load(start)?,
            parked: Vec::new(),
            around,
            workload: Workload::Idle,
            parked_workload: Workload::Idle,
            dialog: None,
            awaited: None,
            reading_archive: Job::default(),
            clipboard: None,
            has_quit: false,
        };
        app.enter();
        Ok(app)
    }

    /// Whether an action is allowed now, and if not, why.
    pub fn check(&self, action: &Action) -> Result<()> {
        self.game.check(action)
    }

    /// Does what the player asks, or changes nothing and says why.
    pub fn act(&mut self, action: Action) -> Result<()> {
        (platform().trace)(&action);
        if self.check(&action).is_err() {
            self.game.session_mut().await_reply();
        }
        let done = self.check(&action).and_then(|()| self.perform(action));
        self.catch_up();
        done
    }

    fn perform(&mut self, action: Action) -> Result<()> {
        if let Some(reply) = self.offer_to_dialog(&action)? {
            return self.follow(reply);
        } else if !action.keeps_dialog() {
            self.close_dialog()?;
        }
        if let Action::Paste(text) = &action {
            if let Some(link) = Shared::find(text) {
                return self.start(Start::Link(link));
            } else if let Ok(link) = text.parse() {
                return self.join(link);
            }
        }
        match self.game.handle(&action, self.around.context(true))? {
            Effect::Ignored => self.handle(action),
            effect => self.apply(effect),
        }
    }

    fn join(&mut self, link: Link) -> Result<()> {
        let cost = self.cost_of_closing(Some(&link));
        let start = move || Start::Typed(vec![link.to_string()]);
        match cost {
            Some(cost) => self.apply(pages::confirm_join(cost, start).into()),
            None => self.start(start()),
        }
    }

    fn cost_of_closing(&self, next: Option<&Link>) -> Option<&'static str> {
        self.parked.iter().chain([&self.game]).find_map(|game| game.cost_of_closing(next))
    }

    /// What is the same in every game.
    fn handle(&mut self, action: Action) -> Result<()> {
        match action {
            Action::Request(request) => self.game.session_mut().request(request)?,
            Action::Show(tab) => self.show(tab)?,
            Action::NextTab => self.turn_tabs(1)?,
            Action::PreviousTab => self.turn_tabs(-1)?,
            Action::Reopen(id) => self.start(Start::Reopen(id))?,
            Action::Delete(id) => self.delete(&id)?,
            Action::Save { path, consent } => self.save(path, consent)?,
            Action::OpenFile(path) => self.start_from_dialog(list::open_file(&path)?)?,
            Action::Export { path, consent } => self.export(path, consent)?,
            Action::Import(path) => self.import(&path)?,
            Action::CopyLink(link) => {
                self.clipboard = Some(link);
                self.around.messages.tell_of_copied_link();
            }
            Action::Open(page) => self.open(page)?,
            Action::Each(actions) => actions.into_iter().try_for_each(|action| self.act(action))?,
            Action::Quit if let Some(cost) = self.cost_of_closing(None) => {
                self.apply(pages::confirm_quit(cost).into())?
            }
            Action::Quit | Action::QuitAnyway => self.has_quit = true,
            _ => refuse!("That belongs to another game."),
        }
        Ok(())
    }

    fn apply(&mut self, effect: Effect) -> Result<()> {
        match effect {
            Effect::Done | Effect::Ignored => {}
            Effect::Act(action) => self.act(action)?,
            Effect::Start(start) => self.start(start)?,
            Effect::Open(dialog) => self.dialog = Some(Shown { page: None, dialog: *dialog }),
            Effect::Renew(dialog) => self.renew_dialog(*dialog),
            Effect::Consult(make) => {
                let Surroundings { catalog, store, archive, .. } = &mut self.around;
                let dialog = make(archive.get_or_insert_with(|| catalog.archive(store)));
                self.dialog = Some(Shown { page: None, dialog });
            }
            Effect::Close => _ = self.dialog.take_if(|shown| shown.page.is_none()),
            Effect::Apply(settings) => {
                let before = std::mem::replace(&mut self.around.settings, settings);
                self.around.store.save_settings(&before, &settings)?;
            }
            Effect::Copy(text, then) => {
                self.clipboard = Some(text);
                self.apply(*then)?;
            }
        }
        Ok(())
    }

    /// Reads the stored games again, and waits for that.
    pub fn archive(&mut self) -> &Archive {
        self.around.archive.insert(self.around.catalog.archive(&self.around.store))
    }

    /// Reads the stored games again, and waits for that.
    pub fn statistics(&self) -> Statistics {
        let Surroundings { catalog, store, .. } = &self.around;
        catalog.statistics(store, &catalog.archive(store))
    }

    pub fn catalog(&self) -> &Catalog {
        &self.around.catalog
    }

    pub fn session(&self) -> &dyn AnySession {
        self.game.session()
    }

    /// The game's bindings, whether or not a dialog has the keyboard.
    pub fn keymap(&self) -> Keymap {
        self.game.keymap()
    }

    pub fn report(&self) -> Report {
        self.game.report(self.around.context(true))
    }

    /// What leads back to an exercise. A stored game needs nothing of the kind.
    pub fn bookmark(&self) -> Option<Shared> {
        Some(self.game.links().ok()?.into_iter().find(|link| link.is_bookmark)?.content)
    }

    pub fn help(&self) -> Help {
        self.game.view(self.around.context(true)).help
    }

    /// Text that the player asked to have copied.
    pub fn take_clipboard(&mut self) -> Option<String> {
        self.clipboard.take()
    }

    /// Whether [`Action::Quit`] would only ask.
    pub fn asks_before_quitting(&self) -> bool {
        self.cost_of_closing(None).is_some()
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }
}
