//! What every frontend shares: an [`Action`] goes in, a [`View`](ui::View) comes out.
//!
//! ```
//! use gridwise_app::store::Store;
//! use gridwise_app::{Action, App, Start};
//!
//! gridwise_native::install();
//! let home = tempfile::tempdir().unwrap();
//! let mut app = App::new(Store::at(home.path()), Start::Resume).unwrap();
//! app.act(Action::submit("b2")).unwrap();
//! app.settle(); // The computer replies.
//!
//! let refusal = app.act(Action::submit("b2")).unwrap_err();
//! assert_eq!(refusal.to_string(), "The centre (b2) is already taken.");
//! ```
//!
//! The modules are layers, and each imports only those before it: [`api`], [`platform`], [`store`], [`session`],
//! [`ui`], [`games`], and then [`App`]. `docs/architecture.md` explains them.
//!
//! This crate serves gridwise's own frontends; it is not meant as a library for others.

pub mod api;
mod app;
pub mod games;
pub mod platform;
pub mod session;
pub mod store;
pub mod ui;

pub use app::{App, ScreenArgs, Storage, TerminalArgs, WindowArgs, catalog};
pub use games::Start;
pub use gridwise_assets::notices;
pub use platform::{Error, Result};
pub use session::{Request, Travel};
pub use ui::{Action, Arrow, Control, Edit, Page};
