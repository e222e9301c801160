//! Turns the bytes of a file into text, for every reader. Also has the small pieces of sentences about it.

use std::borrow::Cow;
use std::str::FromStr;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use derive_more::Display;
use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};
use serde_with::{DeserializeFromStr, SerializeDisplay};

/// The guess rests on so many bytes from the first that is not ASCII. More would only take longer.
const SAMPLE: usize = 1 << 18;

/// A character encoding, parsed from any of its usual names, such as `utf-8`, `latin1` or `cp1251`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, SerializeDisplay, DeserializeFromStr)]
#[display("{}", _0.name())]
pub struct Encoding(&'static encoding_rs::Encoding);

/// No encoding has that name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no encoding has that name")]
pub struct UnknownEncoding;

/// The content of a file, and how it was arrived at.
#[derive(Clone, Debug)]
pub struct Text<'a> {
    /// Without a byte order mark, and with U+FFFD for bytes that the encoding does not have.
    pub content: Cow<'a, str>,
    /// The one that it was read in.
    pub encoding: Encoding,
    /// The old code page that it was taken to be in, if it is not Unicode and none was named.
    pub guessed: Option<Encoding>,
    /// Whether the encoding lacks some of the bytes.
    pub is_damaged: bool,
}

/// Decodes by the byte order mark, or else as `named`, or else in the encoding that is most likely.
pub fn read(bytes: &[u8], named: Option<Encoding>) -> Text<'_> {
    let (content, used, is_damaged) = named.map_or_else(|| guess(bytes), |it| it.0).decode(bytes);
    let is_guessed = named.is_none() && ![UTF_8, UTF_16LE, UTF_16BE].contains(&used);
    let encoding = Encoding(used);
    Text { content, encoding, guessed: is_guessed.then_some(encoding), is_damaged }
}

/// The content that [`read`] gives when no encoding is named.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    read(bytes, None).content
}

/// Whether it is a picture, an archive, a PDF or the like, decoded for want of knowing better.
pub fn is_binary(content: &str) -> bool {
    // Ctrl+Z ends a file from DOS, and Escape colours text that was copied from a terminal.
    let is_control = |c: char| c < ' ' && !c.is_whitespace() && !matches!(c, '\x1a' | '\x1b');
    ["%PDF", "{\\rtf"].iter().any(|mark| content.trim_start().starts_with(mark))
        || content.chars().take(4096).any(is_control)
}

/// Whether it is a web page or other XML.
pub fn is_markup(content: &str) -> bool {
    content.trim_start().starts_with('<') && (content.contains("</") || content.contains("/>"))
}

fn guess(bytes: &[u8]) -> &'static encoding_rs::Encoding {
    if encoding_rs::Encoding::utf8_valid_up_to(bytes) == bytes.len() {
        return UTF_8;
    }
    let end = bytes.len().min(encoding_rs::Encoding::ascii_valid_up_to(bytes) + SAMPLE);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    detector.guess(None, Utf8Detection::Deny)
}

impl Encoding {
    /// What gridwise writes, unless a file came in another.
    pub const UTF_8: Self = Self(UTF_8);

    /// The bytes of `text`, if this encoding has every character of it.
    pub fn encode(self, text: &str) -> Option<Vec<u8>> {
        let (bytes, _, has_gaps) = self.0.encode(text);
        (!has_gaps).then(|| bytes.into_owned())
    }

    /// Whether ASCII means the same in it, as it does in all but UTF-16 and ISO-2022-JP.
    pub fn is_ascii_compatible(self) -> bool {
        self.0.is_ascii_compatible()
    }
}

impl FromStr for Encoding {
    type Err = UnknownEncoding;

    /// The standard's labels are particular about hyphens, and people are not: they write `latin-1` and `utf_8`.
    fn from_str(name: &str) -> Result<Self, UnknownEncoding> {
        let labels =
            [name.to_owned(), name.replace(['_', ' '], "-"), name.replace(['_', ' ', '-'], "")];
        let known =
            |label: &String| encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
        labels.iter().find_map(known).or_else(|| code_page(name)).map(Self).ok_or(UnknownEncoding)
    }
}

/// Windows numbers its encodings, as in `cp932` or `windows-936`.
fn code_page(name: &str) -> Option<&'static encoding_rs::Encoding> {
    let name = name.to_ascii_lowercase();
    let number = ["cp", "windows", "ms", ""].iter().find_map(|prefix| name.strip_prefix(prefix))?;
    codepage::to_encoding_no_replacement(number.trim_matches(['-', '_', ' ']).parse().ok()?)
}

/// "1 move", "2 moves", "2 guesses".
pub fn count(number: usize, noun: &str) -> String {
    let ending = match number {
        1 => "",
        _ if noun.ends_with('s') => "es",
        _ => "s",
    };
    format!("{number} {noun}{ending}")
}

/// With a capital first letter.
pub fn capitalised(text: impl ToString) -> String {
    let text = text.to_string();
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}

/// Enough of the player's text to recognise it by.
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", shortened(text, 40))
}

/// Cut after so many characters, with dots for the rest.
pub fn shortened(text: &str, characters: usize) -> String {
    match text.char_indices().nth(characters) {
        Some((cut, _)) => format!("{}...", text[..cut].trim_end()),
        None => text.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_old_code_page_is_guessed_unless_one_is_named() {
        let words = "слово\nкнига\nветер\n";
        for encoding in [encoding_rs::WINDOWS_1251, encoding_rs::KOI8_U] {
            let bytes = encoding.encode(words).0;
            let text = read(&bytes, None);
            assert_eq!((&*text.content, text.guessed), (words, Some(Encoding(encoding))));
        }
        let named = read(b"K\xe4fig", "CP 1251".parse().ok());
        assert_eq!((&*named.content, named.guessed), ("Kдfig", None));
        assert_eq!("latin-1".parse(), Ok(Encoding(encoding_rs::WINDOWS_1252)));
        assert_eq!("CP932".parse(), Ok(Encoding(encoding_rs::SHIFT_JIS)));
        assert_eq!("cp936".parse(), Ok(Encoding(encoding_rs::GBK)));
        assert_eq!("klingon".parse::<Encoding>(), Err(UnknownEncoding));
    }
}
