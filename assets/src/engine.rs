//! The weights of the k-in-a-row engine's network, learnt from its own games, and its opening book.

use crate::asset::{Asset, asset};

pub static NETWORK: &[u8] = include_bytes!("../engine/network.bin");

/// A header, then a row for each position of the opening book.
pub static BOOK: Asset = asset!("book", "the opening book", Soon, "../book/openings.tsv");
