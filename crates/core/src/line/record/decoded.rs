//! A file's bytes as the text that the readers see, and the way back.

use std::ops::{Range, RangeInclusive};

use super::{Options, sgf};
use crate::text::{self, Encoding};

const BYTE_ORDER_MARK: &str = "\u{feff}";

pub(super) struct Decoded {
    /// With `\n` for every line end.
    pub content: String,
    /// None if it cannot be written: UTF-16, or several in one file.
    pub encoding: Option<Encoding>,
    pub guessed: Option<Encoding>,
    pub is_damaged: bool,
    has_mark: bool,
    has_crlf: bool,
}

impl Decoded {
    pub fn of(bytes: &[u8], options: &Options) -> Self {
        let parts = options
            .encoding
            .map_or_else(|| sgf::decode(bytes), |it| vec![text::read(bytes, Some(it))]);
        let content = String::from_iter(parts.iter().map(|part| &*part.content));
        // DOS ends a file with Ctrl+Z; joined files have a byte order mark in the middle.
        let content = content.trim_end_matches(['\0', '\x1a']).replace(BYTE_ORDER_MARK, "");
        let is_wide = parts.iter().any(|part| !part.encoding.is_ascii_compatible());
        let encoding = parts.first().map(|part| part.encoding);
        Self {
            has_crlf: content.contains("\r\n"),
            content: content.replace("\r\n", "\n").replace('\r', "\n"),
            encoding: encoding
                .filter(|&it| !is_wide && parts.iter().all(|part| part.encoding == it)),
            guessed: parts.iter().find_map(|part| part.guessed),
            is_damaged: parts.iter().any(|part| part.is_damaged),
            has_mark: is_wide || bytes.starts_with(BYTE_ORDER_MARK.as_bytes()),
        }
    }

    /// With the line ends and the byte order mark that this file has. `encoding` must hold all of `content`.
    pub fn encode_like(&self, content: &str, encoding: Encoding) -> Vec<u8> {
        let mark = if self.has_mark { BYTE_ORDER_MARK } else { "" };
        let text =
            mark.to_owned() + &content.replace('\n', if self.has_crlf { "\r\n" } else { "\n" });
        encoding.encode(&text).unwrap_or_else(|| text.into_bytes())
    }

    /// The bytes of these lines, counted from 1, without the last one's end.
    pub fn span(&self, lines: &RangeInclusive<usize>) -> Range<usize> {
        let after =
            |lines| self.content.split_inclusive('\n').take(lines).map(str::len).sum::<usize>();
        after(lines.start() - 1)..self.content[..after(*lines.end())].trim_end_matches('\n').len()
    }
}
