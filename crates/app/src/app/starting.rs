//! Starting, resuming, changing and deleting games.

use std::time::Duration;

use super::{App, Surroundings};
use crate::games::{Controller, Effect, Import, Start};
use crate::platform::files::is_file;
use crate::platform::{Poll, Workload, platform};
use crate::session::{Origin, Request};
use crate::store::GameId;
use crate::ui::{Action, Tab};
use crate::{Error, Result, refuse};

type Game = Box<dyn Controller>;

impl App {
    /// Puts a game on screen. The one that was there stays under Games.
    pub fn start(&mut self, start: Start) -> Result<()> {
        let is_for_review = matches!(&start, Start::Link(link) if link.get("review").is_some());
        self.awaited = None;
        let game = match self.around.resolve(start)? {
            Start::Awaited(awaited) => {
                self.awaited = Some(awaited);
                return Ok(());
            }
            Start::Reopen(id) if id == self.session().file().id => return Ok(()),
            Start::Reopen(ref id) if let Some(game) = self.unpark(id) => game,
            start => self.around.load(start)?,
        };
        self.change_to(game);
        if is_for_review { self.act(Request::Review.into()) } else { Ok(()) }
    }

    pub(super) fn show(&mut self, tab: Tab) -> Result<()> {
        if tab.name == self.tab() {
            return Ok(());
        }
        let game = match self.parked.iter().rposition(|it| it.session().file().tab == tab.name) {
            Some(index) => match self.around.successor(&mut self.parked[index])? {
                Some(next) => next,
                None => self.parked.remove(index),
            },
            None => self.around.resume(&[tab])?,
        };
        self.change_to(game);
        Ok(())
    }

    pub(super) fn tab(&self) -> &'static str {
        self.session().file().tab
    }

    pub(super) fn turn_tabs(&mut self, steps: isize) -> Result<()> {
        let tabs: Vec<_> = self.around.catalog.tabs().collect();
        let here = tabs.iter().position(|tab| tab.name == self.tab());
        let turned = |here: usize| (here + tabs.len()).wrapping_add_signed(steps) % tabs.len();
        self.show(tabs[here.map_or(0, turned)])
    }

    /// The game on screen gives way to another like it.
    pub(super) fn delete(&mut self, id: &GameId) -> Result<()> {
        self.around.store.delete_game(id)?;
        if let Some(mut game) = self.unpark(id) {
            game.session_mut().file_mut().discard();
        }
        if *id == self.session().file().id {
            self.game.session_mut().file_mut().discard();
            match self.game.handle(&Action::PlayAgain, self.around.context(true)) {
                Ok(Effect::Start(again)) => self.start(again)?,
                _ => self.start(self.around.catalog.first_game(self.tab())?)?,
            }
        }
        if let Some(archive) = &mut self.around.archive {
            archive.entries.retain(|entry| entry.id != *id);
        }
        Ok(())
    }

    fn unpark(&mut self, id: &GameId) -> Option<Game> {
        let index = self.parked.iter().rposition(|game| game.session().file().id == *id)?;
        Some(self.parked.remove(index))
    }

    fn change_to(&mut self, game: Game) {
        let mut before = std::mem::replace(&mut self.game, game);
        before.session_mut().leave();
        self.parked.push(before);
        self.poll_parked();
        // Work that could not be waited for, such as a score, keeps its game until the next change.
        let is_at_work = self.parked_workload == Workload::Awaited && !platform().tasks.can_wait();
        let (tab, id) = (self.tab(), &self.game.session().file().id);
        let replaced = self.parked.extract_if(.., |game| {
            game.session().file().tab == tab && !game.session().has_unsaved_play() && !is_at_work
        });
        // One that is only opened anew has not been left.
        for mut game in replaced.filter(|game| game.session().file().id != *id) {
            game.close(false);
        }
        self.enter();
    }

    pub(super) fn enter(&mut self) {
        self.game.session_mut().enter();
        self.drop_spare_games();
        self.catch_up();
    }
}

/// Turning a [`Start`] into a game.
impl Surroundings {
    /// Follows a start that only leads to another.
    pub fn resolve(&mut self, start: Start) -> Result<Start> {
        match start {
            Start::Typed(words) => self.resolve(self.catalog.typed_game(&words, None)?),
            Start::Depending(choose) => self.resolve(choose(&self.store, self.archive.as_ref())?),
            Start::Import(import) => Ok(self.resolve_import(import)),
            start => Ok(start),
        }
    }

    /// A file that has been open before leads to the study that it was open in, unless that is damaged.
    fn resolve_import(&mut self, mut import: Box<Import>) -> Start {
        // What came from a pipe or the clipboard is no file to come back to.
        if is_file(&import.path) {
            _ = self.store.note_recent_file(&import.path);
        }
        match import.stored_game(&self.catalog, &self.store) {
            Some(id) if self.reopen_or_warn(id.clone()).is_some() => Start::Reopen(id),
            _ => Start::Import(import),
        }
    }

    pub fn load(&mut self, start: Start) -> Result<Game> {
        match start {
            Start::Resume => self.resume(&Vec::from_iter(self.catalog.tabs())),
            Start::ResumeOn(tabs) => self.resume(tabs),
            Start::Reopen(id) => {
                self.reopen(id)?.ok_or_else(|| Error::new("That game has been deleted."))
            }
            Start::Import(import) => import.open(&self.catalog, &self.store),
            Start::Game(options) => {
                self.catalog.of(&options)?.open(&self.store, Origin::New(options))
            }
            Start::Typed(_) | Start::Depending(_) => {
                self.resolve(start).and_then(|it| self.load(it))
            }
            // There is no screen yet that would freeze.
            Start::Awaited(mut awaited) => loop {
                if let Some(start) = (awaited.poll)(&mut Poll::new(Duration::from_secs(1)))? {
                    break self.load(start);
                }
            },
            Start::Link(link) => self.load(self.catalog.linked_game(&link)?),
            Start::With(open) => open(&self.store),
        }
    }

    fn reopen(&self, id: GameId) -> Result<Option<Game>> {
        let Some(saved) = self.store.read_game(&id)? else { return Ok(None) };
        let path = self.store.game_path(&id);
        let kind = self.catalog.of(&saved.options).map_err(|error| error.in_file(&path))?;
        kind.open(&self.store, Origin::Stored(id, saved)).map(Some)
    }

    fn reopen_or_warn(&mut self, id: GameId) -> Option<Game> {
        self.reopen(id).map_err(|error| self.messages.warn(error)).ok()?
    }

    /// Never fails for a damaged file: that is reported, and a new game starts.
    fn resume(&mut self, tabs: &[Tab]) -> Result<Game> {
        let Some(first) = tabs.first() else { refuse!("There is no game to play.") };
        let last = self.catalog.last_game(&self.store, tabs, |error| self.messages.warn(error));
        let tab = last.as_ref().map_or(first.name, |last| &last.tab);
        match last.as_ref().and_then(|last| self.reopen_or_warn(last.id.clone())) {
            Some(mut game) => Ok(self.successor(&mut game)?.unwrap_or(game)),
            None => self.load(self.catalog.first_game(tab)?),
        }
    }

    /// The game that takes this one's place, if its time has passed.
    fn successor(&mut self, game: &mut Game) -> Result<Option<Game>> {
        match game.handle(&Action::Resume, self.context(true))? {
            Effect::Start(next) => self.load(next).map(Some),
            _ => Ok(None),
        }
    }
}
