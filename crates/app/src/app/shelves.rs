//! Starting, resuming, changing and deleting games.

use std::path::Path;

use super::{App, Messages};
use crate::controller::{self, Controller};
use crate::games::line;
use crate::games::word;
use crate::platform;
use crate::store::{GameId, Options, Saved, Shelf, Store};
use crate::{Result, Start, games, refuse};

impl App {
    /// Puts a game on the table. The one that was there stays under Games.
    pub fn start(&mut self, start: Start) -> Result<()> {
        let game = load(&self.store, start, &mut self.messages)?;
        self.change_to(game);
        Ok(())
    }

    /// Writes the game to a file of the player's, in the format that its extension names.
    pub fn save_as(&mut self, path: &Path, may_replace: bool) -> Result<()> {
        let losses = games::export(self.game.table().saved(), path, may_replace)?;
        self.messages.tell(format_args!(
            "Saved as {}.",
            crate::platform::text::printable(&path.to_string_lossy())
        ));
        losses.into_iter().for_each(|loss| self.messages.tell(loss));
        Ok(())
    }

    pub(super) fn show(&mut self, shelf: Shelf) -> Result<()> {
        match self.parked.iter().position(|game| shelf_of(game.as_ref()) == shelf) {
            _ if shelf == self.shelf() => Ok(()),
            Some(index) if !word::is_stale_daily(self.parked[index].table().saved()) => {
                let game = self.parked.remove(index);
                self.change_to(game);
                Ok(())
            }
            _ => self.start(Start::Resume(shelf.alone())),
        }
    }

    pub(super) fn delete(&mut self, id: &GameId) -> Result<()> {
        self.store.delete_game(id)?;
        self.parked.retain(|game| game.table().id() != id);
        if id == self.game_id() {
            self.start(self.game.play_again().or_else(|_| first_game(self.shelf()))?)?;
        }
        if let Some(archive) = &mut self.archive {
            archive.entries.retain(|entry| entry.id != *id);
        }
        Ok(())
    }

    fn change_to(&mut self, game: Box<dyn Controller>) {
        let mut before = std::mem::replace(&mut self.game, game);
        before.pause();
        self.parked.push(before);
        let shelf = self.shelf();
        self.parked.retain(|game| shelf_of(game.as_ref()) != shelf);
        self.sit_down();
    }

    pub(super) fn sit_down(&mut self) {
        self.game.table_mut().save();
        self.game.apply(self.settings);
        self.game.resume();
        self.catch_up();
    }
}

fn shelf_of(game: &dyn Controller) -> Shelf {
    game.table().saved().options.shelf()
}

pub(super) fn load(
    store: &Store,
    start: Start,
    messages: &mut Messages,
) -> Result<Box<dyn Controller>> {
    match start {
        Start::Resume(shelves) => resume(store, shelves, messages),
        Start::Reopen(id) => match store.read_game(&id)? {
            Some(saved) => reopen(store, id, saved),
            None => refuse!("That game has been deleted."),
        },
        Start::Line(options) => {
            controller::open(store, GameId::fresh(), Saved::new(Options::Line(options)))
        }
        Start::Wordie(deal) => {
            let id = deal.id();
            match store.read_game(&id) {
                Ok(Some(saved)) if !saved.is_blank() => {
                    if matches!(&saved.options, Options::Wordie(begun) if deal.is_hard() && !begun.hard)
                    {
                        messages.tell("This day's word was begun without hard mode, and stays so.");
                    }
                    reopen(store, id, saved)
                }
                _ => Ok(Box::new(deal.open(store, id)?)),
            }
        }
        Start::Import(saved, notes) => {
            let game = controller::open(store, GameId::fresh(), *saved)?;
            notes.into_iter().for_each(|note| messages.tell(note));
            Ok(game)
        }
    }
}

fn reopen(store: &Store, id: GameId, saved: Saved) -> Result<Box<dyn Controller>> {
    let path = store.game_path(&id);
    controller::open(store, id, saved).map_err(|error| error.in_file(&path))
}

/// Never fails for a damaged file: that is reported, and a new game starts.
fn resume(
    store: &Store,
    shelves: &[Shelf],
    messages: &mut Messages,
) -> Result<Box<dyn Controller>> {
    let last = store.last_game(shelves, |error| messages.warn(error));
    let shelf = last
        .as_ref()
        .map(|&(shelf, _)| shelf)
        .or(shelves.first().copied())
        .unwrap_or(Shelf::TicTacToe);
    let resumed = last.map_or(Ok(None), |(_, id)| {
        let Some(saved) = store.read_game(&id)? else { return Ok(None) };
        match &saved.options {
            Options::Wordie(options) if word::is_stale_daily(&saved) => load(
                store,
                Start::Wordie(word::Deal::daily(platform::today(), options.hard)?),
                messages,
            )
            .map(Some),
            _ => reopen(store, id, saved).map(Some),
        }
    });
    match resumed.unwrap_or_else(|error| {
        messages.warn(error);
        None
    }) {
        Some(game) => Ok(game),
        None => load(store, first_game(shelf)?, messages),
    }
}

fn first_game(shelf: Shelf) -> Result<Start> {
    Ok(match shelf {
        Shelf::TicTacToe => Start::Line(line::Options::default()),
        Shelf::Gomoku => Start::Line(line::Options::gomoku()),
        Shelf::Wordie => Start::Wordie(word::Args::default().deal()?),
    })
}
