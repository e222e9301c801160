//! Playing a friend over HTTP: joining a game by its link, and inviting to one.
//!
//! The server is the only judge. A `Remote` holds its latest word on the game, and a `FriendGame` keeps a table level
//! with that. Only a finished game is stored here. Until a game is on, the tab shows the `Lobby`,
//! with the games that are `Unfinished`.

mod commands;
mod game;
mod invite;
mod join;
mod lobby;
mod mirror;
mod pace;
mod reach;
mod remote;
mod scene;
mod seats;
mod sharing;
mod unfinished;
mod ways;

use game::FriendGame;
pub use join::JoinArgs;
use lobby::Lobby;

use super::game::tabs::FRIENDS;
use crate::Result;
use crate::games::{GameType, Start, parse_options};
use crate::platform::Runner;
use crate::store::StoredOptions;
use crate::ui::Tab;

/// It has a tab as the games do. What is played there is stored as k in a row.
pub struct Friends;

impl GameType for Friends {
    fn name(&self) -> &'static str {
        FRIENDS.name
    }

    fn tabs(&self) -> &'static [Tab] {
        &[FRIENDS]
    }

    fn tasks(&self) -> Vec<Runner> {
        crate::runners![join::Join, invite::Create, unfinished::Look]
    }

    fn first_game(&self, _: Tab) -> Result<Start> {
        Ok(Start::new(Lobby::new))
    }

    fn typed_game(&self, words: &[String], _: Option<&StoredOptions>) -> Result<Option<Start>> {
        let Some(Ok(link)) = words.first().map(|word| word.parse()) else { return Ok(None) };
        let name = parse_options::<JoinArgs>(words)?.name;
        Ok(Some(Start::depending(|store, archive| {
            let last_name = || lobby::last_options(store, archive?)?.player.name;
            Ok(join::joining(link, name.or_else(last_name)))
        })))
    }
}
