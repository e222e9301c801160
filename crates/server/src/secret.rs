//! Names that cannot be guessed: of games, and of seats.

use std::io;

use gridwise_app::api::{ALPHABET, ID_LENGTH, TOKEN_LENGTH};
use sha2::{Digest, Sha256};

pub fn new_id() -> io::Result<String> {
    random_text::<ID_LENGTH>()
}

pub fn new_token() -> io::Result<String> {
    random_text::<TOKEN_LENGTH>()
}

/// A token is far too random to be found by trying, so a quick hash with no salt is enough.
pub fn hash(token: &str) -> String {
    format!("{:x}", Sha256::digest(token))
}

fn random_text<const LENGTH: usize>() -> io::Result<String> {
    let mut bytes = [0; LENGTH];
    getrandom::fill(&mut bytes).map_err(|error| io::Error::other(error.to_string()))?;
    Ok(bytes.iter().map(|&byte| char::from(ALPHABET[usize::from(byte) % ALPHABET.len()])).collect())
}
