//! The Smart Game Format, read as loosely as real files need and written strictly.

mod notes;
mod points;
mod read;
mod rule;
mod tokens;
mod write;

pub(super) use read::read;
pub(super) use tokens::find_game;
pub(super) use write::write;

use crate::text::{self, Encoding, Text};

/// SGF has no property for the length of a winning row, so this one is our own.
const K: &str = "KR";

/// The text in the character set that `CA` names. Files are often wrong about that, so it is believed only when
/// the bytes are not UTF-8 and make sense in it.
pub(super) fn decode_as_declared(bytes: &[u8]) -> Option<Text<'_>> {
    if str::from_utf8(bytes).is_ok() {
        return None;
    }
    let declared = declared_encoding(bytes).filter(|encoding| encoding.is_ascii_compatible())?;
    Some(text::read(bytes, Some(declared))).filter(|text| !text.is_damaged)
}

fn declared_encoding(bytes: &[u8]) -> Option<Encoding> {
    bytes.split(|&byte| byte == b']').find_map(|property| {
        let open = property.iter().rposition(|&byte| byte == b'[')?;
        let name =
            property[..open].trim_ascii_end().rsplit(|byte| !byte.is_ascii_alphabetic()).next()?;
        let label = name.eq_ignore_ascii_case(b"CA").then_some(&property[open + 1..])?;
        str::from_utf8(label.trim_ascii()).ok()?.parse().ok()
    })
}
