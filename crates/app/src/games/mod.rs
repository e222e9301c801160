//! The games, each in its own folder, and the little that they share.
//!
//! A game says four things about itself, each for a different span of time:
//!
//! | Trait | Says |
//! |---|---|
//! | [`GameType`] | what it adds to the app as a whole: tabs, settings, statistics |
//! | [`Kind`](crate::session::Kind) | its rules and its options |
//! | [`Listed`] | how one game reads in the list of games |
//! | [`Controller`] | how it is played and shown |
//!
//! A new game is one folder here and one entry in `app/list.rs`, with core's `Game` for its moves and a `Reviewer` if it
//! has reviews. `crates/tui/tests/toy_game.rs` is a whole one to copy from. Undo, variations, saving, merging and the
//! dialogs then work without more code.
//!
//! Background work is a struct that derives `Serialize` and `Deserialize` and implements `Task`. List it in
//! `GameType::tasks` with `runners!`, start it with `Job::start`, and take its answer in the controller's `poll` with
//! `job.finish(poll)`. It should return soon after its `Stop` is raised. If it fails or panics, the player is told and the
//! game stays as it was. Chance comes from `platform::fresh_seed` and core's `Random`, so that a test can repeat it.

mod archive;
mod backup;
mod catalog;
mod controller;
mod documents;
mod file_dialogs;
mod files;
pub mod line;
mod links;
mod moves;
mod start;
mod statistics;
pub mod word;

pub use archive::{Archive, Entry, Headers, Listed, Listing, ReadHeaders};
pub use backup::{Exported, Imported, export, import};
pub use catalog::{Catalog, GameType};
pub use controller::{Context, Controller, Effect, Help, Report, Scene};
pub use documents::{Saving, other_games};
use file_dialogs::Purpose;
pub use file_dialogs::{
    choosing_dialog, export_dialog, export_name, import_dialog, open_dialog, save_dialog,
};
pub use files::{Export, Import, endings};
pub use links::{Shareable, share_dialog};
pub use moves::{Worded, move_list, variation_list};
pub use start::{Awaited, Start, parse_options};
pub use statistics::{Score, Sheet, Statistics, Tally};
