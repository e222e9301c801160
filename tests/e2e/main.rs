//! The three real programs, driven as a player would: through pipes, a pseudo-terminal and an X server.

mod backup;
mod bad_input;
mod coach;
mod commands;
mod documents;
#[cfg(unix)]
mod engines;
mod explore;
mod files;
mod formats;
mod home;
mod keys;
mod kills;
mod ladder;
mod lists;
mod mangled;
mod net;
mod opening_rules;
mod play;
mod released;
mod running;
mod shapes;
mod stored;
mod study;
mod swap2;
#[cfg(unix)]
mod terminal;
mod training;
mod transcripts;
#[cfg(all(target_os = "linux", feature = "gui"))]
mod window;
mod wordie;
mod wordie_coach;
mod wordie_languages;
