//! Playing over HTTP: a [`Server`] that judges games of k in a row, the page that it serves, and a [`client`].
//!
//! `docs/friends.md` describes the routes, the limits and the files. This crate serves gridwise's own programs: its
//! items may change in any release.

pub mod api;
pub mod client;
mod conventions;
mod game;
mod link;
mod qr;
mod secret;
mod server;
pub mod wording;

pub use conventions::Conventions;
pub use link::{BaseUrl, Link};
pub use qr::qr_code;
pub use server::{Config, Limits, Server};
