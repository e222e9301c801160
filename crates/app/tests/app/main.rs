//! The app as every frontend uses it, in a world of its own: no test here touches the disk or waits for a clock.

mod clocks;
mod club;
mod documents;
mod failing;
mod friends;
mod layers;
mod lesson_texts;
mod lessons;
mod mangled;
mod motion;
mod path;
mod published;
mod saving;
mod study;
mod thinking;
mod training;
mod two_programs;
mod typing;
mod unsaved;
mod views;
mod wordie;
mod wordie_sentences;
mod wording;
mod world;
