//! A library's texts are in its author's code page, which it does not name.

use crate::text::{self, Encoding};

/// The code page that most of the text is in; none for UTF-8. Each text has a vote of its own, since a library that
/// was merged from several may hold a few in another, and those would rule the right one out for the whole.
pub(super) fn prevailing<'a>(texts: impl Iterator<Item = &'a [u8]>) -> Option<Encoding> {
    const VOTERS: usize = 1_000;
    let mut votes: Vec<(Option<Encoding>, usize)> = Vec::new();
    for bytes in texts.filter(|bytes| !bytes.is_ascii()).take(VOTERS) {
        let guess = text::read(bytes, None).guessed;
        // The guess for a long text is far surer than that for a label.
        let weight = bytes.iter().filter(|byte| !byte.is_ascii()).count().min(100).pow(2);
        match votes.iter_mut().find(|(encoding, _)| *encoding == guess) {
            Some((_, total)) => *total += weight,
            None => votes.push((guess, weight)),
        }
    }
    votes.into_iter().max_by_key(|&(_, total)| total)?.0
}

/// A text that makes no sense in the library's code page is by another author.
pub(super) fn decode(bytes: &[u8], library: Option<Encoding>) -> String {
    let text = Some(text::read(bytes, library)).filter(|text| !text.is_damaged);
    let content = text.unwrap_or_else(|| text::read(bytes, None)).content;
    content.replace("\r\n", "\n").replace('\r', "\n")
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
