//! What every frontend shares: an [`Action`] goes in, a [`View`](ui::View) comes out.
//!
//! ```
//! use gridwise_app::store::{Shelf, Store};
//! use gridwise_app::{Action, App, Start};
//!
//! let home = tempfile::tempdir().unwrap();
//! let mut app = App::new(Store::at(home.path()), Start::Resume(&Shelf::ALL)).unwrap();
//! app.act(Action::Submit("b2".into())).unwrap();
//! app.settle(); // The computer replies.
//!
//! let refusal = app.act(Action::Submit("b2".into())).unwrap_err();
//! assert_eq!(refusal.to_string(), "The centre (b2) is already taken.");
//! ```
//!
//! This crate serves gridwise's own three programs; it is not meant as a library for others.

mod app;
mod controller;
mod dialog;
pub mod games;
pub mod platform;
mod session;
mod start;
pub mod statistics;
pub mod store;
pub mod ui;

pub use app::App;
pub use controller::State;
pub use platform::{Error, Result};
pub use start::{ScreenArgs, Start};
pub use ui::{Action, Arrow, Coaching, Control, Edit, Page, Travel};
