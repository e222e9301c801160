//! The whole application, without a screen: which game is on, and which dialog is open.

mod dialogs;
mod files;
mod list;
mod messages;
mod pages;
mod programs;
mod screen;
mod starting;

use std::time::Duration;

use dialogs::Shown;
pub use list::{ScreenArgs, catalog};
use messages::Messages;
pub use pages::licences;
pub use programs::{TerminalArgs, WindowArgs};

use crate::Result;
use crate::games::{
    Archive, Catalog, Context, Controller, Effect, Help, Report, Start, Statistics,
};
use crate::platform::{Job, Workload, platform, since, uptime};
use crate::session::AnySession;
use crate::store::{Settings, Store};
use crate::ui::{Action, Input, Keymap, Reply};

pub struct App {
    catalog: Catalog,
    store: Store,
    settings: Settings,
    game: Box<dyn Controller>,
    /// Oldest first: the games in progress on the other tabs, and any that was left before it could be saved.
    parked: Vec<Box<dyn Controller>>,
    dialog: Option<Shown>,
    /// Read in the background, so that start-up does not grow with the number of games.
    archive: Option<Archive>,
    reading_archive: Job<Archive>,
    messages: Messages,
    clipboard: Option<String>,
    has_quit: bool,
}

impl App {
    pub fn new(store: Store, start: Start) -> Result<Self> {
        Self::with_catalog(catalog(), store, start)
    }

    pub fn with_catalog(catalog: Catalog, store: Store, start: Start) -> Result<Self> {
        let mut messages = Messages::default();
        let settings = store.settings(|fault| messages.warn(fault));
        let start = starting::resolve(&catalog, &store, start, &mut messages);
        let mut game = starting::load(&catalog, &store, start, &mut messages)?;
        game.session_mut().enter();
        let mut app = Self {
            catalog,
            store,
            settings,
            game,
            parked: Vec::new(),
            dialog: None,
            archive: None,
            reading_archive: Job::default(),
            messages,
            clipboard: None,
            has_quit: false,
        };
        app.drop_spare_games();
        app.catch_up(Duration::ZERO);
        Ok(app)
    }

    /// Whether an action is allowed now, and if not, why.
    pub fn check(&self, action: &Action) -> Result<()> {
        let redirected = self.game.redirect(action);
        let action = redirected.as_ref().unwrap_or(action);
        self.game.check(action)?;
        if let Action::Request(request) = action { self.session().check(*request) } else { Ok(()) }
    }

    /// Does what the player asks, or changes nothing and says why.
    pub fn act(&mut self, action: Action) -> Result<()> {
        (platform().trace)(&action);
        let action = self.game.redirect(&action).unwrap_or(action);
        if self.check(&action).is_err() {
            self.game.session_mut().await_reply();
        }
        let done = self.check(&action).and_then(|()| self.perform(action));
        self.catch_up(Duration::ZERO);
        done
    }

    fn perform(&mut self, action: Action) -> Result<()> {
        let stays_open = matches!(
            action,
            Action::Input(Input::Edit(_))
                | Action::Dialog(_)
                | Action::Open(_)
                | Action::OpenFile(_)
                | Action::Save { .. }
        );
        if !stays_open {
            self.close_dialog()?;
        }
        match action {
            Action::Input(Input::Edit(edit)) if self.dialog.is_some() => self.edit_dialog(edit),
            Action::Input(input) => self.game.input(input),
            Action::Request(request) => self.game.session_mut().request(request),
            Action::Command(command) => {
                let context = Context { settings: &self.settings, archive: self.archive.as_ref() };
                let effects = self.game.command(&command, context)?;
                effects.into_iter().try_for_each(|effect| self.bring_about(effect))
            }
            Action::PlayAgain => self.start(self.game.play_again()?),
            Action::Show(tab) => self.show(tab),
            Action::NextTab => self.turn_tabs(1),
            Action::PreviousTab => self.turn_tabs(-1),
            Action::Reopen(id) => self.start(Start::Reopen(id)),
            Action::Delete(id) => self.delete(&id),
            Action::Save { path, consent } => self.save(path, consent),
            Action::OpenFile(path) => {
                self.follow(Reply::Accepted(Effect::Start(list::open_file(&path)?)))
            }
            Action::Open(page) => self.open(page),
            Action::Dialog(control) => self.control_dialog(control),
            Action::Each(actions) => actions.into_iter().try_for_each(|action| self.act(action)),
            Action::Quit => {
                self.has_quit = true;
                Ok(())
            }
        }
    }

    fn bring_about(&mut self, effect: Effect) -> Result<()> {
        match effect {
            Effect::Act(action) => self.act(action)?,
            Effect::Start(start) => self.start(start)?,
            Effect::Open(dialog) => self.dialog = Some(Shown { page: None, dialog: *dialog }),
            Effect::Consult(make) => {
                let archive = self.archive.get_or_insert_with(|| self.catalog.archive(&self.store));
                self.dialog = Some(Shown { page: None, dialog: make(archive) });
            }
            Effect::Close => _ = self.dialog.take_if(|shown| shown.page.is_none()),
            Effect::Ask(question, yes) => self.open_dialog()?.ask(question, yes),
            Effect::Apply(settings) => {
                let before = std::mem::replace(&mut self.settings, settings);
                self.store.save_settings(&before, &self.settings)?;
            }
            Effect::Copy(text) => self.clipboard = Some(text),
        }
        Ok(())
    }

    /// Takes in whatever background work has answered, without waiting. True if the view may have changed.
    pub fn poll(&mut self) -> bool {
        if self.archive.is_none() && !self.reading_archive.is_running() {
            self.read_archive();
        }
        self.poll_games(Duration::ZERO) | self.receive_archive(Duration::ZERO) | self.heed_game()
    }

    fn heed_game(&mut self) -> bool {
        let Some(effect) = self.game.take_effect() else { return false };
        if let Err(error) = self.bring_about(effect) {
            self.messages.fail(error);
        }
        true
    }

    /// Whether [`poll`](Self::poll) has anything to wait for.
    pub fn is_busy(&self) -> bool {
        self.workload() > Workload::Idle
            || self.reading_archive.is_running()
            || self.save_error().is_some()
            || self.parked.iter().any(|game| game.workload() > Workload::Idle)
    }

    /// Waits until the computer has moved and the coach has spoken.
    pub fn settle(&mut self) {
        while !self.settle_for(Duration::from_millis(100)) {}
    }

    /// Waits for at most `patience`; true if nothing is left to wait for.
    pub fn settle_for(&mut self, patience: Duration) -> bool {
        let start = uptime();
        self.poll_games(Duration::ZERO);
        while self.workload() == Workload::Awaited && since(start) < patience {
            self.poll_games(patience.saturating_sub(since(start)));
        }
        self.workload() < Workload::Awaited
    }

    /// Reads the stored games again, and waits for that.
    pub fn archive(&mut self) -> &Archive {
        self.archive.insert(self.catalog.archive(&self.store))
    }

    /// Reads the stored games again, and waits for that.
    pub fn statistics(&self) -> Statistics {
        self.catalog.statistics(&self.store, &self.catalog.archive(&self.store))
    }

    pub fn catalog(&self) -> &Catalog {
        &self.catalog
    }

    pub fn session(&self) -> &dyn AnySession {
        self.game.session()
    }

    /// The game's bindings, whether or not a dialog has the keyboard.
    pub fn keymap(&self) -> Keymap {
        self.game.keymap()
    }

    /// The action that a typed command of the game's own stands for.
    pub fn typed(&self, word: &str, rest: &str) -> Result<Option<Action>> {
        self.game.typed(word, rest)
    }

    pub fn report(&self) -> Report {
        self.game.report(self.context())
    }

    pub fn help(&self) -> Help {
        self.game.help(self.context())
    }

    /// Text that the player asked to have copied.
    pub fn take_clipboard(&mut self) -> Option<String> {
        self.clipboard.take()
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    fn context(&self) -> Context<'_> {
        Context { settings: &self.settings, archive: self.archive.as_ref() }
    }

    fn workload(&self) -> Workload {
        self.session().workload().max(self.game.workload())
    }

    /// Spends `patience` on whichever of the session and the game is awaited.
    fn poll_games(&mut self, patience: Duration) -> bool {
        let is_session_awaited = self.session().workload() == Workload::Awaited;
        let has_changed = self.game.session_mut().poll(patience) | self.tend_parked();
        let has_news = self.catch_up(if is_session_awaited { Duration::ZERO } else { patience });
        has_changed || has_news
    }

    /// Has the game follow its session, collects their messages, and keeps the tally in step.
    fn catch_up(&mut self, patience: Duration) -> bool {
        let has_news = self.game.update(patience).unwrap_or_else(|error| {
            self.messages.fail(error);
            true
        });
        self.game.heed(&self.settings);
        self.messages.collect(self.game.session_mut());
        let session = self.game.session();
        if let Some(archive) = &mut self.archive
            && !session.is_scratch()
            && let Ok(entry) = session.header().and_then(|it| self.catalog.entry(session.id(), it))
        {
            archive.update(entry);
        }
        has_news
    }

    fn read_archive(&mut self) {
        let (catalog, store) = (self.catalog.clone(), self.store.clone());
        self.reading_archive = Job::start(move |_| Ok(catalog.archive(&store)));
    }

    fn receive_archive(&mut self, patience: Duration) -> bool {
        let Some(archive) = self.reading_archive.finish(patience) else { return false };
        let unreadable = |error| Archive { entries: Vec::new(), unreadable: vec![error] };
        self.archive = Some(archive.unwrap_or_else(unreadable));
        self.refresh_dialog();
        true
    }
}
