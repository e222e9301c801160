//! Turns the bytes of a file into text, for every reader.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};
use serde_with::{DeserializeFromStr, SerializeDisplay};

/// The guess rests on so many bytes from the first that is not ASCII. More would only take longer.
const SAMPLE: usize = 1 << 18;

/// A character encoding, parsed from any of its usual names, such as `utf-8`, `latin1` or `cp1251`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct Encoding(&'static encoding_rs::Encoding);

/// No encoding has that name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnknownEncoding;

/// The content of a file, and how it was arrived at.
#[derive(Clone, Debug)]
pub struct Text<'a> {
    /// Without a byte order mark, and with U+FFFD for bytes that the encoding does not have.
    pub content: Cow<'a, str>,
    /// The old code page that it was taken to be in, if it is not Unicode and none was named.
    pub guessed: Option<Encoding>,
    /// Whether the encoding lacks some of the bytes.
    pub is_damaged: bool,
}

/// Decodes by the byte order mark, or else as `named`, or else in the encoding that is most likely.
pub fn read(bytes: &[u8], named: Option<Encoding>) -> Text<'_> {
    let stated = named.map(|named| named.0).or_else(|| unmarked_utf16(bytes));
    let (content, used, is_damaged) = stated.unwrap_or_else(|| guess(bytes)).decode(bytes);
    let is_guessed = named.is_none() && ![UTF_8, UTF_16LE, UTF_16BE].contains(&used);
    Text { content, guessed: is_guessed.then_some(Encoding(used)), is_damaged }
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

/// No other encoding has zero bytes in text; in UTF-16 each line end and ASCII letter has one, always on one side.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static encoding_rs::Encoding> {
    let zeros = |parity: usize| {
        bytes.iter().take(4096).skip(parity).step_by(2).filter(|&&byte| byte == 0).count()
    };
    match (zeros(0), zeros(1)) {
        // One stray zero is no sign.
        (even, odd) if even + odd < 2 || !bytes.len().is_multiple_of(2) => None,
        (even, odd) if odd > 4 * even => Some(UTF_16LE),
        (even, odd) if even > 4 * odd => Some(UTF_16BE),
        _ => None,
    }
}

impl Encoding {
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
        labels.iter().find_map(known).map(Self).ok_or(UnknownEncoding)
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.0.name())
    }
}

impl fmt::Display for UnknownEncoding {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("no encoding has that name")
    }
}

impl std::error::Error for UnknownEncoding {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_common_encoding_reads_the_same() {
        let text = "Käfig\n";
        let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
            text.encode_utf16().flat_map(bytes).collect::<Vec<_>>()
        };
        let marked = format!("\u{feff}{text}");
        let files = [
            text.into(),
            marked.clone().into_bytes(),
            b"K\xe4fig\n".to_vec(),
            utf16(text, u16::to_le_bytes),
            utf16(text, u16::to_be_bytes),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
        ];
        for file in files {
            assert_eq!(decode(&file), text);
        }
    }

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
        assert_eq!("klingon".parse::<Encoding>(), Err(UnknownEncoding));
    }
}
