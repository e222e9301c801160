//! Playing over HTTP. Every server here listens on loopback.

#[cfg(target_os = "linux")]
mod browser;
mod client;
mod games;
#[cfg(unix)]
mod invite;
mod join;
mod limits;
mod lossy;
mod model;
mod news;
mod opening_rules;
mod refusals;
mod relay;
mod restarts;
mod rounds;
pub mod served;
mod swap2;
