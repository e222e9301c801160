//! Data that is compiled into the programs. `README.md` says where each file comes from.

pub mod engine;
pub mod fonts;
pub mod words;
