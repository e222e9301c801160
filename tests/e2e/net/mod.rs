//! Playing over HTTP. Every server here listens on loopback.

mod games;
mod limits;
mod refusals;
mod restarts;
mod served;
