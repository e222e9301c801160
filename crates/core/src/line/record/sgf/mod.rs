//! The Smart Game Format, read as loosely as real files need and written strictly.
//!
//! A first pass over the `tokens` finds the `contents` of the file, and a second reads the one game that is wanted.

mod contents;
mod notes;
mod points;
mod read;
mod tokens;
mod write;

use std::ops::Range;

pub(super) use points::{point_name, relocate};
pub(super) use read::{parts, read};
pub(super) use tokens::find_game;
pub(super) use write::Place;

use crate::text::{self, Encoding, Text};

/// SGF has no property for the length of a winning row, so this one is our own.
const K: &str = "KR";

/// Each run of games that name the same character set, in that set. Files are often wrong about it, so it is believed
/// only when the bytes are not UTF-8 and make sense in it.
pub(super) fn decode(bytes: &[u8]) -> Vec<Text<'_>> {
    if str::from_utf8(bytes).is_ok() {
        return vec![text::read(bytes, None)];
    }
    let (mut runs, mut last) = (vec![(0, None)], 0);
    for (span, named) in charsets(bytes) {
        let is_start =
            |&at: &usize| bytes[at] == b'(' && bytes[at + 1..].trim_ascii_start().starts_with(b";");
        // A byte order mark belongs to the game after it.
        let with_mark =
            |at| bytes[..at].strip_suffix("\u{feff}".as_bytes()).map_or(at, <[u8]>::len);
        match (last..span.start).rfind(is_start).map(with_mark) {
            _ if last == 0 => runs[0].1 = named,
            Some(start) if runs[runs.len() - 1].1 != named => runs.push((start, named)),
            _ => {}
        }
        last = span.end;
    }
    let ends = runs.iter().skip(1).map(|run| run.0).chain([bytes.len()]);
    runs.iter()
        .zip(ends)
        .map(|(&(start, named), end)| decode_run(&bytes[start..end], named))
        .collect()
}

fn decode_run(bytes: &[u8], named: Option<Encoding>) -> Text<'_> {
    let named = named.filter(|it| it.is_ascii_compatible() && str::from_utf8(bytes).is_err());
    let declared = named.map(|it| text::read(bytes, Some(it))).filter(|it| !it.is_damaged);
    declared.unwrap_or_else(|| text::read(bytes, None))
}

/// With every `CA` naming `encoding`.
pub(super) fn declare(content: &str, encoding: Encoding) -> String {
    let (mut declared, mut last) = (String::new(), 0);
    for (span, _) in charsets(content.as_bytes()).filter(|it| it.1 != Some(encoding)) {
        declared.extend([&content[last..span.start], &encoding.to_string()]);
        last = span.end;
    }
    declared + &content[last..]
}

/// Where the value of each `CA` stands, and what it names.
fn charsets(bytes: &[u8]) -> impl Iterator<Item = (Range<usize>, Option<Encoding>)> {
    let mut end = 0;
    bytes.split_inclusive(|&byte| byte == b']').filter_map(move |property| {
        end += property.len();
        let open = property.iter().rposition(|&byte| byte == b'[')?;
        let name = property[..open].rsplit(|byte| b"(;".contains(byte)).next()?;
        let label = str::from_utf8(property[open + 1..].strip_suffix(b"]")?).ok()?;
        (name.trim_ascii().eq_ignore_ascii_case(b"CA") && !label.ends_with('\\'))
            .then(|| (end - 1 - label.len()..end - 1, label.trim().parse().ok()))
    })
}
