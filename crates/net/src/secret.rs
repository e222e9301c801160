//! Names that cannot be guessed: of games, and of seats.

use std::io;

use sha2::{Digest, Sha256};

/// Five bits each. One letter case, since ids are file names, and nothing that a messenger would cut off a link.
const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
const ID_LENGTH: usize = 12;
/// 130 bits.
const TOKEN_LENGTH: usize = 26;

pub fn new_id() -> io::Result<String> {
    random_text::<ID_LENGTH>()
}

pub fn new_token() -> io::Result<String> {
    random_text::<TOKEN_LENGTH>()
}

pub fn is_id(text: &str) -> bool {
    is_random_text(text, ID_LENGTH)
}

pub fn is_token(text: &str) -> bool {
    is_random_text(text, TOKEN_LENGTH)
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

fn is_random_text(text: &str, length: usize) -> bool {
    text.len() == length && text.bytes().all(|byte| ALPHABET.contains(&byte))
}
