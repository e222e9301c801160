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
mod mirror;
mod panel;
mod remote;
mod table;

pub use conventions::Conventions;
use game::OnlineGame;
pub(crate) use invite::invite_dialog;
pub use join::JoinArgs;
