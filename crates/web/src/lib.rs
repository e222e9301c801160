//! gridwise in a browser, as WebAssembly. The page in `crates/page/program` draws it.
//!
//! The page holds a [`Program`] and works it in turns. Whatever the player does waits for the next turn, which the page
//! runs inside one transaction of its database: it hands over what other tabs have stored, lets the app act on the
//! [files in memory](files), and stores what has changed. Only then does it draw. So the app sees a disk with a lock,
//! as on a computer, and a move is stored before it is shown.
//!
//! Nothing here calls the page. What it should do, such as starting a Worker, it collects as [errands](errands). A task runs
//! in a Worker with its own copy of the program, and is stopped by ending that Worker.

mod assets;
mod database;
mod errands;
mod files;
mod input;
mod program;
mod system;
mod workers;

pub use program::Program;
