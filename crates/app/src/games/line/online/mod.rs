//! Playing a friend over HTTP.

mod conventions;

pub use conventions::Conventions;
