//! A library as a draft. Its texts are in its author's code page, which it does not name.

use std::cmp::Reverse;

use super::*;
use crate::line::PASS;
use crate::line::record::draft::{Draft, Step, cell_from_top};
use crate::line::record::{
    Annotation, Extra, Flaw, Limit, Note, Options, Place, ReadError, Reading,
};
use crate::text::{self, Encoding};

/// The guess at a code page rests on so many bytes that are not ASCII, or little more.
const SAMPLE: usize = 1_000;

/// A node as the file has it.
struct Node<'a> {
    point: u8,
    flags: u8,
    comment: &'a [u8],
    old_comment: &'a [u8],
    label: &'a [u8],
}

pub(in crate::line::record) fn read(bytes: &[u8], options: &Options) -> Reading {
    let (header, body) = bytes.split_at_checked(HEADER_BYTES).ok_or(ReadError::Empty)?;
    let version = [header[MAGIC.len()], header[MAGIC.len() + 1]];
    if version > VERSION {
        return Err(ReadError::NewerRenLib { major: version[0], minor: version[1] });
    }
    read_nodes(body, options)
}

/// The oldest libraries have no header, and RenLib knows them by their first move, the centre. No text is one.
pub(in crate::line::record) fn fits_without_header(bytes: &[u8]) -> bool {
    const CENTRE: u8 = 0x78;
    let is_point =
        |node: &Node| node.point == 0 || (!node.point.is_multiple_of(16) && node.point < 0xf0);
    bytes.first() == Some(&CENTRE)
        && bytes.contains(&0)
        && nodes(bytes).is_ok_and(|nodes| nodes.len() > 1 && nodes.iter().all(is_point))
}

pub(in crate::line::record) fn read_nodes(body: &[u8], options: &Options) -> Reading {
    let nodes = nodes(body)?;
    let texts = nodes.iter().flat_map(|node| [node.comment, node.label]);
    let encoding = options.encoding.or_else(|| code_page_of(texts));
    let mut library = Library { draft: Draft::of_renju(), encoding, ..Library::default() };
    for (index, node) in nodes.iter().enumerate() {
        if index == 0 && node.point == 0 {
            library.annotate(node);
        } else {
            library.add(node)?;
        }
        // After a leaf comes the sibling that was announced last.
        if node.flags & IS_LEAF != 0 {
            library.depth = library.forks.pop().unwrap_or(library.depth);
        }
    }
    let mut draft = library.draft;
    draft.place = Place::Library;
    draft.notes.extend(library.is_garbled.then_some(Note::Garbled));
    let goes_on = nodes.len() > 1 && nodes.last().is_some_and(|last| last.flags & IS_LEAF == 0);
    if goes_on || !library.forks.is_empty() {
        draft.notes.push(Note::Truncated);
    }
    draft.notes.extend(encoding.filter(|_| options.encoding.is_none()).map(Note::AssumedEncoding));
    draft.details.renlib.encoding = encoding;
    let mut found = draft.check(1, options)?;
    let record = &mut found.record;
    let start = record.annotations.iter().find(|(_, annotation)| annotation.renlib.is_start);
    record.tree.current = start.map_or(0, |(&node, _)| node);
    Ok(found)
}

fn nodes(mut rest: &[u8]) -> Result<Vec<Node<'_>>, ReadError> {
    let mut nodes = Vec::new();
    while let Some(&[point, flags]) = rest.split_off(..2) {
        let more = if flags & HAS_MORE_FLAGS != 0 { rest.split_off(..2) } else { None };
        let mut node = Node { point, flags, comment: &[], old_comment: &[], label: &[] };
        if flags & HAS_OLD_COMMENT != 0 {
            node.old_comment = take_through(&mut rest, |byte| !byte.is_ascii());
        } else if flags & HAS_COMMENT != 0 {
            node.comment = take_text(&mut rest);
        }
        if more.is_some_and(|more| more[1] & HAS_LABEL != 0) {
            node.label = take_text(&mut rest);
        }
        nodes.push(node);
        // The empty root is no move.
        Limit::Moves.check(nodes.len() - 1)?;
    }
    Ok(nodes)
}

fn take_text<'a>(rest: &mut &'a [u8]) -> &'a [u8] {
    let text = take_through(rest, |byte| byte == 0);
    text.strip_suffix(&[0]).unwrap_or(text)
}

/// A text with the byte that ends it. It is padded to an even length, unless the file ends.
fn take_through<'a>(rest: &mut &'a [u8], is_last: fn(u8) -> bool) -> &'a [u8] {
    let length = rest.iter().position(|&byte| is_last(byte)).map_or(rest.len(), |last| last + 1);
    let text = &rest[..length];
    *rest = rest.get(length.next_multiple_of(2)..).unwrap_or_default();
    text
}

#[derive(Default)]
struct Library {
    draft: Draft,
    encoding: Option<Encoding>,
    /// How many moves lead to the next node's parent.
    depth: usize,
    /// The same for each sibling that is yet to come.
    forks: Vec<usize>,
    is_garbled: bool,
}

impl Library {
    fn decode(&mut self, bytes: &[u8]) -> String {
        let text = text::read(bytes, self.encoding.or(Some(Encoding::UTF_8)));
        self.is_garbled |= text.is_damaged;
        text.content.replace("\r\n", "\n").replace('\r', "\n")
    }

    fn add(&mut self, node: &Node) -> Result<(), ReadError> {
        let (column, row) = (usize::from(node.point % 16), usize::from(node.point / 16));
        let point = column.checked_sub(1).and_then(|column| cell_from_top(column, row, SIZE));
        let label = self.decode(node.label).trim().to_owned();
        if let Some(cell) = point.filter(|_| !label.is_empty()) {
            let labels = [(cell, label)].into();
            self.draft.annotate(self.depth, Annotation { labels, ..Annotation::default() });
        }
        if node.flags & HAS_SIBLING != 0 {
            self.forks.push(self.depth);
        }
        if node.flags & IS_NO_MOVE != 0 && node.flags & IS_LEAF != 0 {
            if node.flags & (HAS_COMMENT | HAS_OLD_COMMENT | IS_MARKED) != 0 {
                self.draft.leave_out(Extra::Comments, 0);
            }
            return Ok(());
        }
        let cell = if node.point == 0 { Some(PASS) } else { point };
        let cell = cell.ok_or_else(|| Flaw::NoCell(format!("{:#04x}", node.point)));
        self.depth += 1;
        self.draft.add_step(Step { line: 0, number: self.depth, side: None, cell })?;
        self.annotate(node);
        Ok(())
    }

    fn annotate(&mut self, node: &Node) {
        let mut annotation = Annotation::default();
        if node.flags & (HAS_COMMENT | HAS_OLD_COMMENT) != 0 {
            let text = self.decode(node.comment) + &decode_old(node.old_comment);
            let (heading, body) = text.split_once(END_OF_HEADING).unwrap_or((&text, ""));
            let heading = heading.trim_end();
            let gap = if heading.is_empty() { "" } else { "\n" };
            annotation.comment = format!("{heading}{gap}{body}").trim_end().to_owned();
            annotation.renlib.has_heading = !heading.is_empty();
        }
        annotation.renlib.is_start = node.flags & IS_START != 0;
        if node.flags & IS_MARKED != 0 {
            annotation.properties.insert(Annotation::HOTSPOT.into(), vec!["1".into()]);
        }
        self.draft.annotate(self.depth, annotation);
    }
}

/// The code page of the longest texts, for which a guess is surest; none for UTF-8. The short ones are left out since,
/// in a library that was merged from several, one in another code page would rule the right one out.
fn code_page_of<'a>(texts: impl Iterator<Item = &'a [u8]>) -> Option<Encoding> {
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
fn decode_old(bytes: &[u8]) -> String {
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
