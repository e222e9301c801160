//! The weights of the k-in-a-row engine's network, learnt from its own games.

pub static NETWORK: &[u8] = include_bytes!("../engine/network.bin");
