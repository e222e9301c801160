//! Writing a game, so that nothing is lost or changed unsaid.
//!
//! Whatever is written is read again, and refused unless it is the same game. Saving over a file replaces the one game
//! in its place, and leaves the rest of the text as it was. If even the unchanged game would not come out with all
//! that the file says of it, the caller is told to keep the original.

use std::collections::HashMap;
use std::ops::{Range, RangeInclusive};

use super::{Decoded, Found, Limit, Loss, Note, Options, Record, WriteError};
use super::{find, psq, renlib, sgf, text};
use crate::text::Encoding;

/// The formats that can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Piskvork's and Gomocup's.
    Psq,
    /// The Smart Game Format.
    Sgf,
    /// Moves in our own notation, under a header.
    Text,
    /// RenLib's.
    Library,
}

/// The content of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Written {
    /// All of the file.
    pub bytes: Vec<u8>,
    /// What the format cannot hold of the game.
    pub losses: Vec<Loss>,
    /// The file that it replaces holds something more, and must be kept.
    pub needs_original: bool,
}

/// Where in its file a game was found.
#[derive(Clone, Debug, Default)]
pub(super) enum Place {
    Sgf(sgf::Place),
    /// These lines.
    Psq(RangeInclusive<usize>),
    /// The lines of the whole game, and those of its moves.
    Text(RangeInclusive<usize>, Option<RangeInclusive<usize>>),
    Library,
    /// In a format that is only read.
    #[default]
    Elsewhere,
}

/// A way to write a game into its file.
enum Patch<'a> {
    /// Whether a rule is added where the game states none. Ours may be only a guess, so that is tried last.
    Sgf(&'a sgf::Place, bool),
    Psq(Range<usize>),
    /// The header stays, which other games may share.
    Moves(Range<usize>),
    Text(Range<usize>),
}

/// A new file that holds `record`.
pub fn write(record: &Record, format: Format) -> Result<Written, WriteError> {
    if format == Format::Library && !renlib::is_the_same_in_renju(&record.setup, &record.tree) {
        return Err(WriteError::Rule);
    }
    write_unchecked(record, format)
}

/// Whatever a library's moves mean in renju.
fn write_unchecked(record: &Record, format: Format) -> Result<Written, WriteError> {
    let as_bytes = |(text, losses): (String, _)| (text.into_bytes(), losses);
    let (bytes, losses) = match format {
        Format::Psq => as_bytes(psq::write(record)?),
        Format::Sgf => (sgf::write(record).into_bytes(), Vec::new()),
        Format::Text => as_bytes(text::write(record)?),
        Format::Library => renlib::write(record)?,
    };
    let rule = (format == Format::Library).then_some(record.setup.rules.rule());
    read_back(&bytes, &Options { rule, ..Options::default() }, record)?;
    Ok(Written { bytes, losses, needs_original: false })
}

/// The file `old`, with `record` in place of the game that `options` reads from it. It keeps its format, unless that
/// is one that is only read: then it gets `format`.
pub fn write_over(
    old: &[u8],
    options: &Options,
    record: &Record,
    format: Format,
) -> Result<Written, WriteError> {
    let found = find(old, options).map_err(|_| WriteError::AmongOthers)?;
    let source = Decoded::of(old, options);
    let patches = match &found.place {
        Place::Library => return write_over_library(&found, record),
        Place::Elsewhere if found.count() > 1 => return Err(WriteError::OnlyRead),
        Place::Elsewhere => {
            let mut written = Written { needs_original: true, ..write(record, format)? };
            written.losses.insert(0, Loss::Format(format));
            return Ok(written);
        }
        Place::Sgf(place) => vec![Patch::Sgf(place, false), Patch::Sgf(place, true)],
        Place::Psq(lines) => vec![Patch::Psq(source.span(lines))],
        Place::Text(lines, moves) => {
            let moves = moves.iter().map(|moves| Patch::Moves(source.span(moves)));
            moves.chain([Patch::Text(source.span(lines))]).collect()
        }
    };
    let mut refusal = WriteError::AmongOthers;
    for patch in patches {
        match patch.try_on(&source, &found, options, record) {
            Ok(written) if keeps_other_games(old, &written.bytes, &found, options) => {
                return Ok(written);
            }
            Ok(_) => refusal = WriteError::AmongOthers,
            Err(WriteError::AnotherGame) if found.count() > 1 => refusal = WriteError::AmongOthers,
            Err(error) => refusal = error,
        }
    }
    Err(refusal)
}

/// A library that was another game in renju when it was read is no worse for being written.
fn write_over_library(found: &Found, record: &Record) -> Result<Written, WriteError> {
    let is_renju = |it: &Record| renlib::is_the_same_in_renju(&record.setup, &it.tree);
    if !is_renju(record) && is_renju(&found.record) {
        return Err(WriteError::Rule);
    }
    let is_unread = |note: &Note| {
        matches!(note, Note::Cut { .. } | Note::Truncated | Note::Dropped { .. } | Note::Garbled)
    };
    let needs_original = found.notes.iter().any(is_unread);
    Ok(Written { needs_original, ..write_unchecked(record, Format::Library)? })
}

impl Patch<'_> {
    fn try_on(
        &self,
        source: &Decoded,
        found: &Found,
        options: &Options,
        record: &Record,
    ) -> Result<Written, WriteError> {
        let (mut content, mut losses) = self.apply(&source.content, record)?;
        let kept = source.encoding.filter(|it| it.encode(&content).is_some());
        let encoding = kept.unwrap_or(Encoding::UTF_8);
        losses.extend(kept.is_none().then_some(Loss::Encoding));
        if matches!(self, Self::Sgf(..)) && !(kept.is_some() && content.is_ascii()) {
            content = sgf::declare(&content, encoding);
        }
        let bytes = source.encode_like(&content, encoding);
        let named = options.encoding.map(|_| encoding);
        let again = Options { index: options.index, encoding: named, ..Options::default() };
        if read_back(&bytes, &again, record)?.names != record.clean_names() {
            return Err(WriteError::AnotherGame);
        }
        let unchanged = self.apply(&source.content, &found.record);
        let is_whole = unchanged.is_ok_and(|(text, _)| has_every_word(&text, &source.content));
        let needs_original = !is_whole || source.is_damaged || kept.is_none();
        Ok(Written { bytes, losses, needs_original })
    }

    fn apply(&self, content: &str, record: &Record) -> Result<(String, Vec<Loss>), WriteError> {
        let (span, (game, losses)) = match self {
            Self::Sgf(place, adds_rule) => {
                (&place.span, (place.write(record, *adds_rule), Vec::new()))
            }
            Self::Psq(span) => (span, psq::write(record)?),
            Self::Moves(span) => (span, text::write_moves(record, &content[span.clone()])?),
            Self::Text(span) => (span, text::write(record)?),
        };
        let game = game.replace("\r\n", "\n");
        Ok(([&content[..span.start], game.trim_end(), &content[span.end..]].concat(), losses))
    }
}

fn read_back(bytes: &[u8], options: &Options, record: &Record) -> Result<Record, WriteError> {
    if bytes.len() > Limit::Bytes.most() {
        return Err(WriteError::TooLarge);
    }
    let found = find(bytes, options).map_err(|_| WriteError::AnotherGame)?;
    let outline = |record: &Record| {
        let mut stones = record.setup.stones.clone();
        stones.sort_by_key(|&(cell, _)| cell);
        (record.setup.rules, stones, record.setup.to_move, record.main_line())
    };
    let is_cut = found.notes.iter().any(|note| matches!(note, Note::Cut { .. }));
    if is_cut || outline(&found.record) != outline(record) {
        return Err(WriteError::AnotherGame);
    }
    Ok(found.record)
}

/// In move text a header or a blank line can change where other games begin, and what they are played under.
fn keeps_other_games(old: &[u8], new: &[u8], found: &Found, options: &Options) -> bool {
    let (index, count) = (options.index(), found.count());
    let game = |bytes, index| {
        let found = find(bytes, &Options { index: Some(index), ..*options }).ok()?;
        Some((found.count(), found.record))
    };
    let others = [1, index - 1, index + 1, count].into_iter();
    !matches!(found.place, Place::Text(..))
        || others
            .filter(|&other| other != index && (1..=count).contains(&other))
            .all(|other| game(old, other) == game(new, other))
}

/// As often as `old` has it, in any order and letter case.
fn has_every_word(new: &str, old: &str) -> bool {
    fn words(text: &str) -> impl Iterator<Item = &str> {
        let is_gap = |it: char| it.is_whitespace() || "[]();,\\".contains(it);
        text.split(is_gap).filter(|word| !word.is_empty())
    }
    let (new, old) = (new.to_lowercase(), old.to_lowercase());
    let mut spare = HashMap::<_, isize>::new();
    for (word, more) in words(&new).map(|it| (it, 1)).chain(words(&old).map(|it| (it, -1))) {
        *spare.entry(word).or_default() += more;
    }
    spare.values().all(|&spare| spare >= 0)
}
