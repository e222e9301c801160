//! The whole application, without a screen.

mod dialogs;
mod screen;
mod shelves;

use std::collections::HashSet;
use std::time::{Duration, Instant};

use crate::controller::Controller;
use crate::dialog::OpenDialog;
use crate::platform::Job;
use crate::store::{Archive, GameId, Options, Settings, Shelf, Store};
use crate::ui::{Column, List, Span, Tone, Widget};
use crate::{Action, Error, Result, Start, State};

pub struct App {
    store: Store,
    settings: Settings,
    game: Box<dyn Controller>,
    /// The games in progress on the other shelves. Keeping them here means that they survive a store that fails.
    parked: Vec<Box<dyn Controller>>,
    dialog: Option<OpenDialog>,
    /// Read in the background, so that start-up does not grow with the number of games.
    archive: Option<Archive>,
    reading_archive: Job<Archive>,
    messages: Messages,
    clipboard: Option<String>,
    has_quit: bool,
}

/// What the player has yet to be told.
#[derive(Default)]
struct Messages {
    unread: Vec<Span>,
    warned: HashSet<String>,
}

impl Messages {
    fn tell(&mut self, text: impl ToString) {
        self.unread.push(Tone::Plain.span(text));
    }

    /// A trouble that lasts, such as a full disk, is mentioned once.
    fn warn(&mut self, error: Error) {
        if self.warned.insert(error.to_string()) {
            self.unread.push(Tone::Bad.span(error));
        }
    }
}

impl App {
    pub fn new(store: Store, start: Start) -> Result<Self> {
        let mut messages = Messages::default();
        let settings = store.settings().unwrap_or_else(|error| {
            messages.warn(error);
            Settings::default()
        });
        let game = shelves::load(&store, start, &mut messages)?;
        let (parked, reading_archive) = (Vec::new(), Job::default());
        let mut app = Self {
            store,
            settings,
            game,
            parked,
            dialog: None,
            archive: None,
            reading_archive,
            messages,
            clipboard: None,
            has_quit: false,
        };
        app.sit_down();
        Ok(app)
    }

    /// Does what the player asks, or changes nothing and says why.
    pub fn act(&mut self, action: Action) -> Result<()> {
        let done = match action {
            Action::Quit => {
                self.has_quit = true;
                Ok(())
            }
            Action::Dialog(control) => self.control_dialog(control),
            Action::Edit(edit) if self.dialog.is_some() => self.edit_dialog(edit),
            Action::Open(page) => self.open_dialog(page),
            action => {
                self.dialog = None;
                self.act_on_games(action)
            }
        };
        self.catch_up();
        done
    }

    fn act_on_games(&mut self, action: Action) -> Result<()> {
        match action {
            Action::PlayAgain => self.start(self.game.play_again()?),
            Action::Show(shelf) => self.show(shelf),
            Action::NextShelf => self.show(self.shelf().next()),
            Action::Reopen(id) => self.start(Start::Reopen(id)),
            Action::Delete(id) => self.delete(&id),
            action => self.game.act(action),
        }
    }

    /// Takes in whatever background work has answered, without waiting. True if the view may have changed.
    pub fn poll(&mut self) -> bool {
        if self.archive.is_none() && !self.reading_archive.is_running() {
            self.read_archive();
        }
        let has_changed = self.game.poll(Duration::ZERO) | self.receive_archive(Duration::ZERO);
        if has_changed {
            self.catch_up();
        }
        has_changed
    }

    /// Whether [`poll`](Self::poll) has anything to wait for.
    pub fn is_busy(&self) -> bool {
        self.game.is_busy() || self.reading_archive.is_running()
    }

    /// Waits until the computer has moved and the coach has spoken.
    pub fn settle(&mut self) {
        while !self.settle_for(Duration::from_millis(100)) {}
    }

    /// Waits for at most `patience`; true if nothing is left to wait for.
    pub fn settle_for(&mut self, patience: Duration) -> bool {
        let start = Instant::now();
        while self.game.is_awaited() && start.elapsed() < patience {
            self.game.poll(patience.saturating_sub(start.elapsed()));
        }
        self.catch_up();
        !self.game.is_awaited()
    }

    /// Reads the stored games again, and waits for that.
    pub fn archive(&mut self) -> &Archive {
        self.archive.insert(self.store.archive())
    }

    pub fn state(&self) -> State {
        self.game.state()
    }

    /// Each row's action switches to it.
    pub fn variations(&self) -> List {
        List::new(
            [Column::figure(""), Column::text(""), Column::text("")],
            self.game.table().variations(),
        )
    }

    /// The part of the panel that is the coach speaking.
    pub fn coaching(&self) -> Vec<Widget> {
        self.game.coaching()
    }

    /// The whole review, if one is showing, for a frontend that prints it at once.
    pub fn review(&self) -> Vec<Widget> {
        self.game.review()
    }

    pub fn options(&self) -> &Options {
        &self.game.table().saved().options
    }

    pub fn game_id(&self) -> &GameId {
        self.game.table().id()
    }

    /// Notes and warnings, for a frontend that prints them rather than showing the view's notice.
    pub fn take_messages(&mut self) -> Vec<Span> {
        std::mem::take(&mut self.messages.unread)
    }

    /// Text that the player asked to have copied.
    pub fn take_clipboard(&mut self) -> Option<String> {
        self.clipboard.take()
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    fn shelf(&self) -> Shelf {
        self.options().shelf()
    }

    fn read_archive(&mut self) {
        let store = self.store.clone();
        self.reading_archive = Job::start(move |_| store.archive());
    }

    fn receive_archive(&mut self, patience: Duration) -> bool {
        let Some(archive) = self.reading_archive.finish(patience) else { return false };
        self.archive = Some(archive);
        self.refresh_dialog();
        true
    }

    /// Collects the table's warnings, and keeps the tally in step with the game.
    fn catch_up(&mut self) {
        self.game.table_mut().warnings().drain(..).for_each(|error| self.messages.warn(error));
        if let Some(archive) = &mut self.archive {
            archive.update(self.game.table().entry());
        }
    }
}
