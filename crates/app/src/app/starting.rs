//! Starting, resuming, changing and deleting games.

use std::time::Duration;

use super::{App, Messages};
use crate::games::{Catalog, Controller, Start};
use crate::platform::files::is_file;
use crate::session::Origin;
use crate::store::{GameId, Store};
use crate::ui::Tab;
use crate::{Error, Result, refuse};

type Game = Box<dyn Controller>;

impl App {
    /// Puts a game on screen. The one that was there stays under Games.
    pub fn start(&mut self, start: Start) -> Result<()> {
        let game = match resolve(&self.catalog, &self.store, start, &mut self.messages) {
            Start::Reopen(id) if id == *self.session().id() => return Ok(()),
            Start::Reopen(ref id)
                if let Some(game) = self.unpark(|game| game.session().id() == id) =>
            {
                game
            }
            start => load(&self.catalog, &self.store, start, &mut self.messages)?,
        };
        self.change_to(game);
        self.drop_spare_games();
        Ok(())
    }

    pub(super) fn show(&mut self, tab: Tab) -> Result<()> {
        if tab.shelf == self.game.shelf() {
            return Ok(());
        }
        let (catalog, store) = (self.catalog.clone(), self.store.clone());
        let game = match self.unpark(|game| game.shelf() == tab.shelf) {
            Some(game) => match game.successor()? {
                Some(next) => {
                    self.parked.push(game);
                    load(&catalog, &store, next, &mut self.messages)?
                }
                None => game,
            },
            None => resume(&catalog, &store, &[tab], &mut self.messages)?,
        };
        self.change_to(game);
        Ok(())
    }

    pub(super) fn turn_tabs(&mut self, steps: isize) -> Result<()> {
        let tabs: Vec<_> = self.catalog.tabs().collect();
        let here = tabs.iter().position(|tab| tab.shelf == self.game.shelf());
        let turned = |here: usize| (here + tabs.len()).wrapping_add_signed(steps) % tabs.len();
        self.show(tabs[here.map_or(0, turned)])
    }

    pub(super) fn delete(&mut self, id: &GameId) -> Result<()> {
        self.store.delete_game(id)?;
        if let Some(mut game) = self.unpark(|game| game.session().id() == id) {
            game.session_mut().discard();
        }
        if id == self.session().id() {
            self.game.session_mut().discard();
            let first_game = |_| self.catalog.first_game(self.game.shelf());
            self.start(self.game.play_again().or_else(first_game)?)?;
        }
        if let Some(archive) = &mut self.archive {
            archive.entries.retain(|entry| entry.id != *id);
        }
        Ok(())
    }

    /// Follows the games that go on elsewhere, and tries again to save those that were left unsaved. True if that
    /// changed anything.
    pub(super) fn tend_parked(&mut self) -> bool {
        let (mut has_changed, unread) = (false, self.messages.unread.len());
        for game in &mut self.parked {
            if game.session().save_error().is_some() {
                has_changed |= game.session_mut().poll(Duration::ZERO);
            }
            if let Err(error) = game.update_aside() {
                self.messages.fail(error);
            }
            self.messages.collect(game.session_mut());
        }
        has_changed || self.messages.unread.len() != unread
    }

    fn unpark(&mut self, is_wanted: impl Fn(&Game) -> bool) -> Option<Game> {
        let index = self.parked.iter().rposition(is_wanted)?;
        Some(self.parked.remove(index))
    }

    fn change_to(&mut self, game: Game) {
        let mut before = std::mem::replace(&mut self.game, game);
        before.leave();
        before.session_mut().leave();
        self.messages.collect(before.session_mut());
        self.parked.push(before);
        let shelf = self.game.shelf();
        self.parked.retain(|game| game.shelf() != shelf || game.session().has_unsaved_play());
        self.game.session_mut().enter();
        self.catch_up(Duration::ZERO);
    }
}

/// A file that has been open before leads to the study that it was open in, unless that is damaged.
pub(super) fn resolve(
    catalog: &Catalog,
    store: &Store,
    start: Start,
    messages: &mut Messages,
) -> Start {
    let Start::Import(mut import) = start else { return start };
    // What came from a pipe or the clipboard is no file to come back to.
    if is_file(&import.path) {
        _ = store.note_recent_file(&import.path);
    }
    let Some(id) = import.stored_game(catalog, store) else { return Start::Import(import) };
    match reopen(catalog, store, id.clone()) {
        Ok(Some(_)) => return Start::Reopen(id),
        Ok(None) => {}
        Err(error) => messages.warn(error),
    }
    Start::Import(import)
}

pub(super) fn load(
    catalog: &Catalog,
    store: &Store,
    start: Start,
    messages: &mut Messages,
) -> Result<Game> {
    match start {
        Start::Resume => resume(catalog, store, &Vec::from_iter(catalog.tabs()), messages),
        Start::ResumeOn(tabs) => resume(catalog, store, tabs, messages),
        Start::Reopen(id) => {
            reopen(catalog, store, id)?.ok_or_else(|| Error::new("That game has been deleted."))
        }
        Start::Import(import) => import.open(catalog, store),
        Start::New(open) => open(store),
    }
}

fn reopen(catalog: &Catalog, store: &Store, id: GameId) -> Result<Option<Game>> {
    let Some(saved) = store.read_game(&id)? else { return Ok(None) };
    let kind = catalog.of(&saved.options).map_err(|error| error.in_file(&store.game_path(&id)))?;
    kind.open(store, Origin::Stored(id, saved)).map(Some)
}

/// Never fails for a damaged file: that is reported, and a new game starts.
fn resume(catalog: &Catalog, store: &Store, tabs: &[Tab], messages: &mut Messages) -> Result<Game> {
    let Some(first) = tabs.first() else { refuse!("There is no game to play.") };
    let Some((shelf, id)) = catalog.last_game(store, tabs, |error| messages.warn(error)) else {
        return load(catalog, store, catalog.first_game(first.shelf)?, messages);
    };
    let start = match reopen(catalog, store, id) {
        Ok(Some(game)) => match game.successor()? {
            Some(next) => next,
            None => return Ok(game),
        },
        Ok(None) => catalog.first_game(&shelf)?,
        Err(error) => {
            messages.warn(error);
            catalog.first_game(&shelf)?
        }
    };
    load(catalog, store, start, messages)
}
