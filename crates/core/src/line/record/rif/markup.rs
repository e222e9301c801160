//! As much of XML as the database needs. A parser of the standard must stop at the first fault, and we must not.

use std::iter::from_fn;

use crate::line::record::Options;
use crate::text::{self, Encoding};

/// What follows a `<`, up to the next one.
#[derive(Clone, Copy)]
pub struct Tag<'a>(pub &'a str);

/// Each name with its value, as it is written.
pub struct Attributes<'a>(Vec<(&'a str, &'a str)>);

/// One release has a few bad bytes in its UTF-8, which must not make all its names another encoding's.
pub fn decode(bytes: &[u8], options: &Options) -> String {
    let (mut sound, mut bad) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        sound += chunk.valid().bytes().filter(|&byte| byte >= 0xc0).count();
        bad += usize::from(!chunk.invalid().is_empty());
    }
    let head = String::from_utf8_lossy(&bytes[..bytes.len().min(200)]);
    let declared = tags(&head)
        .find(|tag| tag.is("?xml"))
        .and_then(|it| it.attributes().get("encoding").parse().ok());
    let declared =
        declared.filter(|&it: &Encoding| it != Encoding::UTF_8 && it.is_ascii_compatible());
    let likely = if sound >= bad { Some(Encoding::UTF_8) } else { declared };
    text::read(bytes, options.encoding.or(likely)).content.into_owned()
}

/// All but those in comments.
pub fn tags(content: &str) -> impl Iterator<Item = Tag<'_>> {
    let (mut rest, mut has_comment_end) = (content, true);
    from_fn(move || {
        rest = rest.split_once('<')?.1;
        while has_comment_end && rest.starts_with("!--") {
            match rest.split_once("-->") {
                Some((_, after)) => rest = after.split_once('<')?.1,
                None => has_comment_end = false,
            }
        }
        Some(Tag(&rest[..rest.find('<').unwrap_or(rest.len())]))
    })
}

/// The text of the first element of this name.
pub fn element(content: &str, name: &str) -> String {
    let mut inside = tags(content).skip_while(|tag| !tag.is(name));
    let Some(first) = inside.next().filter(|tag| !tag.is_closed()) else { return String::new() };
    let mut text = unescape(first.0.split_once('>').unwrap_or_default().1);
    // Any `<` before the end is the writer's own.
    for Tag(more) in inside.take_while(|tag| !tag.0.starts_with('/')) {
        match more.strip_prefix("![CDATA[") {
            Some(data) => text += &data.replacen("]]>", "", 1),
            None => text.extend(["<", &unescape(more)]),
        }
    }
    text
}

impl<'a> Tag<'a> {
    pub fn is(self, name: &str) -> bool {
        let is_gap = |it: char| it.is_whitespace() || it == '>' || it == '/';
        self.0.split_at_checked(name.len()).is_some_and(|(own, rest)| {
            own.eq_ignore_ascii_case(name) && (rest.is_empty() || rest.starts_with(is_gap))
        })
    }

    /// Whether it is a whole element, as in `<move/>`.
    pub fn is_closed(self) -> bool {
        self.0.trim_end().ends_with("/>")
    }

    pub fn attributes(self) -> Attributes<'a> {
        let mut rest = self.0;
        let all = from_fn(move || {
            let (before, after) = rest.split_once('=')?;
            let (name, after) = (before.split_ascii_whitespace().next_back()?, after.trim_start());
            let value;
            (value, rest) = match after.strip_prefix(['"', '\'']) {
                Some(quoted) => quoted.split_once(char::from(after.as_bytes()[0]))?,
                None => after.split_once([' ', '\t', '\r', '\n', '/', '>'])?,
            };
            Some((name, value))
        });
        Attributes(all.collect())
    }
}

impl Attributes<'_> {
    /// Empty if there is none.
    pub fn get(&self, name: &str) -> String {
        let found = self.0.iter().find(|(own, _)| own.eq_ignore_ascii_case(name));
        found.map(|(_, value)| unescape(value.trim())).unwrap_or_default()
    }
}

/// An `&` that begins no entity stays.
fn unescape(text: &str) -> String {
    let mut pieces = text.split('&');
    let mut plain = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        let known = piece.split_once(';').and_then(|(name, rest)| Some((entity(name)?, rest)));
        let (character, rest) = known.unwrap_or(('&', piece));
        plain.push(character);
        plain += rest;
    }
    plain
}

fn entity(name: &str) -> Option<char> {
    match name {
        "amp" => Some('&'),
        "lt" => Some('<'),
        "gt" => Some('>'),
        "quot" => Some('"'),
        "apos" => Some('\''),
        _ if let Some(hex) = name.strip_prefix("#x") => {
            u32::from_str_radix(hex, 16).ok()?.try_into().ok()
        }
        _ => name.strip_prefix('#')?.parse::<u32>().ok()?.try_into().ok(),
    }
}
