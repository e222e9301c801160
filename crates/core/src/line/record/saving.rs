//! Writing a game, so that nothing is lost or changed unsaid.
//!
//! Whatever is written is read again, and refused unless it is the same game. Saving over a file replaces the one game
//! in its place, and leaves the rest of the text as it was. If even the unchanged game would not come out with all
//! that the file says of it, the caller is told to keep the original.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::{Decoded, Found, Limit, Loss, Note, Options, Record, WriteError};
use super::{find, psq, renlib, sgf, text};
use crate::text::Encoding;

/// The formats that can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Psq,
    Sgf,
    /// Moves in our own notation, under a header.
    Text,
    /// RenLib's.
    Library,
}

/// The content of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Written {
    pub bytes: Vec<u8>,
    /// What the format cannot hold of the game.
    pub losses: Vec<Loss>,
    /// The file that it replaces holds something more, and must be kept.
    pub needs_original: bool,
}

/// A game as text, and what that lacks of it.
type Lossy = (String, Vec<Loss>);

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

/// A new file that holds `record`.
pub fn write(record: &Record, format: Format) -> Result<Written, WriteError> {
    if format == Format::Library && !renlib::is_the_same_in_renju(&record.setup, &record.tree) {
        return Err(WriteError::Rule);
    }
    write_unchecked(record, format)
}

/// Whatever a library's moves mean in renju.
fn write_unchecked(record: &Record, format: Format) -> Result<Written, WriteError> {
    let as_bytes = |(text, losses): Lossy| (text.into_bytes(), losses);
    let (bytes, losses) = match format {
        Format::Psq => as_bytes(psq::write(record)?),
        Format::Sgf => as_bytes((sgf::Place::default().write(record, true), Vec::new())),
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
    match found.place {
        Place::Library => write_over_library(&found, record),
        Place::Elsewhere if found.count == 1 => {
            let mut written = Written { needs_original: true, ..write(record, format)? };
            written.losses.insert(0, Loss::Format(format));
            Ok(written)
        }
        _ => {
            let patch = |in_full| write_in_place(old, options, &found, record, in_full);
            patch(false).or_else(|_| patch(true)).map_err(|error| match error {
                WriteError::AnotherGame if found.count > 1 => WriteError::AmongOthers,
                error => error,
            })
        }
    }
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

fn write_in_place(
    old: &[u8],
    options: &Options,
    found: &Found,
    record: &Record,
    in_full: bool,
) -> Result<Written, WriteError> {
    let source = Decoded::of(old, options);
    let (mut content, mut losses) = found.place.fill(&source, record, in_full)?;
    let kept = source.encoding.filter(|it| it.encode(&content).is_some());
    let encoding = kept.unwrap_or(Encoding::UTF_8);
    losses.extend(kept.is_none().then_some(Loss::Encoding));
    if matches!(found.place, Place::Sgf(_)) && !(kept.is_some() && content.is_ascii()) {
        content = sgf::declare(&content, encoding);
    }
    let bytes = source.encode_like(&content, encoding);
    let named = options.encoding.map(|_| encoding);
    let again = Options { index: options.index, encoding: named, ..Options::default() };
    if read_back(&bytes, &again, record)?.names != record.clean_names() {
        return Err(WriteError::AnotherGame);
    } else if !keeps_other_games(old, &bytes, found, options) {
        return Err(WriteError::AmongOthers);
    }
    let unchanged = found.place.fill(&source, &found.record, in_full);
    let is_whole = unchanged.is_ok_and(|(text, _)| has_every_word(&text, &source.content));
    Ok(Written { bytes, losses, needs_original: !is_whole || source.is_damaged || kept.is_none() })
}

impl Place {
    /// The text of `source`, with `record` in this place. Unless `in_full`, SGF that states no rule gets none, since
    /// ours may be a guess, and move text keeps its header, which other games may share.
    fn fill(&self, source: &Decoded, record: &Record, in_full: bool) -> Result<Lossy, WriteError> {
        let content = &source.content;
        let (span, (game, losses)) = match self {
            Self::Sgf(place) => (place.span.clone(), (place.write(record, in_full), Vec::new())),
            Self::Psq(lines) => (source.span(lines), psq::write(record)?),
            Self::Text(_, Some(moves)) if !in_full => {
                (source.span(moves), text::write_moves(record, &content[source.span(moves)])?)
            }
            Self::Text(lines, _) => (source.span(lines), text::write(record)?),
            Self::Library | Self::Elsewhere => return Err(WriteError::OnlyRead),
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
    let (index, count) = (options.index(), found.count);
    let game = |bytes, index| {
        let found = find(bytes, &Options { index: Some(index), ..*options }).ok()?;
        Some((found.count, found.record))
    };
    let others = [1, index - 1, index + 1, count].into_iter();
    !matches!(found.place, Place::Text(..))
        || others
            .filter(|&other| other != index && (1..=count).contains(&other))
            .all(|other| game(old, other) == game(new, other))
}

/// As often as `old` has it, in any order and letter case.
fn has_every_word(new: &str, old: &str) -> bool {
    let is_gap = |it: char| it.is_whitespace() || "[]();,\\".contains(it);
    let texts = [new, old].map(str::to_lowercase);
    let [new, old] = texts.each_ref().map(|text| text.split(is_gap).counts());
    old.iter().all(|(word, times)| word.is_empty() || new.get(word) >= Some(times))
}
