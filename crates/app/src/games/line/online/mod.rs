//! Playing a friend over HTTP: joining a game by its link, and inviting to one.
//!
//! The server is the only judge. A `Table` holds its latest word on the game, and `OnlineGame` keeps an ordinary
//! `LineGame` level with that, whose other seat is a `Remote` player. Only a finished game is stored here.

mod commands;
mod conventions;
mod game;
mod host;
mod invite;
mod join;
mod lobby;
mod mirror;
mod panel;
mod remote;
mod seats;
mod table;

pub use conventions::Conventions;
use game::OnlineGame;
pub use join::{JoinArgs, join_pasted};

use crate::Result;
use crate::games::{GameType, Start};
use crate::ui::Tab;

const TAB: Tab = Tab { shelf: "friends", title: "Friends" };

/// It has a tab as the games do. What is played there is stored as k in a row.
pub struct Friends;

impl GameType for Friends {
    fn name(&self) -> &'static str {
        TAB.shelf
    }

    fn tabs(&self) -> &'static [Tab] {
        &[TAB]
    }

    fn first_game(&self, _: Tab) -> Result<Start> {
        Ok(Start::new(lobby::Lobby::new))
    }
}
