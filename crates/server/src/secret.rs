//! Names that cannot be guessed: of games, and of seats.

use gridwise_app::api::ALPHABET;
use sha2::{Digest, Sha256};

use crate::refusal::Refusal;

pub fn new(length: usize) -> Result<String, Refusal> {
    let mut bytes = vec![0; length];
    getrandom::fill(&mut bytes).map_err(|_| Refusal::Unsaved)?;
    Ok(bytes.iter().map(|&byte| char::from(ALPHABET[usize::from(byte) % ALPHABET.len()])).collect())
}

/// A token is far too random to be found by trying, so a quick hash with no salt is enough.
pub fn hash(token: &str) -> String {
    format!("{:x}", Sha256::digest(token))
}
