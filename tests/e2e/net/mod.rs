//! Playing over HTTP. Every server here listens on loopback.

#[cfg(target_os = "linux")]
mod browser;
mod games;
#[cfg(unix)]
mod invite;
mod join;
mod limits;
mod refusals;
mod restarts;
pub mod served;
mod swap2;
