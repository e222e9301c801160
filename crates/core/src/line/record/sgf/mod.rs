//! The Smart Game Format, read as loosely as real files need and written strictly.

mod read;
mod tokens;
mod write;

use std::borrow::Cow;

use encoding_rs::Encoding;

pub(super) use read::read;
pub(super) use tokens::find_game;
pub(super) use write::write;

/// SGF has no property for the length of a winning row, so this one is our own.
const K: &str = "KR";

/// The text in the character set that `CA` names. Files are often wrong about that, so it is believed only when
/// the bytes are not UTF-8 and make sense in it.
pub(super) fn decode_as_declared(bytes: &[u8]) -> Option<Cow<'_, str>> {
    if str::from_utf8(bytes).is_ok() {
        return None;
    }
    let start = bytes.windows(3).position(|window| window == b"CA[")? + 3;
    let label = bytes[start..].split(|&byte| byte == b']').next()?;
    let encoding = Encoding::for_label(label).filter(|encoding| encoding.is_ascii_compatible())?;
    encoding.decode_without_bom_handling_and_without_replacement(bytes)
}
