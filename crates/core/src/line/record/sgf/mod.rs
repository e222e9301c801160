//! The Smart Game Format, read as loosely as real files need and written strictly.

mod contents;
mod notes;
mod points;
mod read;
mod tokens;
mod write;

pub(super) use points::relocate;
pub(super) use read::read;
pub(super) use tokens::find_game;
pub(super) use write::{Place, write};

use crate::text::{self, Encoding};

/// SGF has no property for the length of a winning row, so this one is our own.
const K: &str = "KR";

/// The character set that `CA` names. Files are often wrong about that, so it is believed only when the bytes are not
/// UTF-8 and make sense in it.
pub(super) fn declared_encoding(bytes: &[u8]) -> Option<Encoding> {
    if str::from_utf8(bytes).is_ok() {
        return None;
    }
    let fits = |&it: &Encoding| it.is_ascii_compatible() && !text::read(bytes, Some(it)).is_damaged;
    named_encoding(bytes).filter(fits)
}

fn named_encoding(bytes: &[u8]) -> Option<Encoding> {
    bytes.split(|&byte| byte == b']').find_map(|property| {
        let open = property.iter().rposition(|&byte| byte == b'[')?;
        let name =
            property[..open].trim_ascii_end().rsplit(|byte| !byte.is_ascii_alphabetic()).next()?;
        let label = name.eq_ignore_ascii_case(b"CA").then_some(&property[open + 1..])?;
        str::from_utf8(label.trim_ascii()).ok()?.parse().ok()
    })
}
