//! A library's texts are in its author's code page, which it does not name.

use std::cmp::Reverse;

use crate::text::{self, Encoding};

/// The guess rests on so many bytes that are not ASCII, or little more.
const SAMPLE: usize = 1_000;

/// The code page of the longest texts, for which a guess is surest; none for UTF-8. The short ones are left out since,
/// in a library that was merged from several, one in another code page would rule the right one out.
pub(super) fn of_library<'a>(texts: impl Iterator<Item = &'a [u8]>) -> Option<Encoding> {
    let weight = |text: &[u8]| text.iter().filter(|byte| !byte.is_ascii()).count();
    let mut texts = Vec::from_iter(texts.filter(|text| !text.is_ascii()));
    texts.sort_by_cached_key(|text| Reverse(weight(text)));
    let mut weighed = 0;
    texts.retain(|text| {
        weighed += weight(text);
        weighed - weight(text) < SAMPLE
    });
    text::read(&texts.join(&b'\n'), None).guessed
}

/// The oldest comments are in Swedish seven-bit ASCII, and the eighth bit marks their last letter.
pub(super) fn decode_old(bytes: &[u8]) -> String {
    let letter = |byte: &u8| match byte & 0x7f {
        b'}' => 'å',
        b'{' => 'ä',
        b'|' => 'ö',
        b']' => 'Å',
        b'[' => 'Ä',
        b'\\' => 'Ö',
        other => other.into(),
    };
    bytes.iter().map(letter).filter(|&letter| letter != '\r').collect()
}
