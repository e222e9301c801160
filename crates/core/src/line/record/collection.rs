//! A file with any number of games, parted once so that each can then be read by itself.

use std::ops::Range;

use super::{
    Decoded, Dialect, Found, Limit, Note, Options, Place, ReadError, Reading, Record, find, renlib,
    rif,
};
use crate::line::Rule;
use crate::text::Encoding;

/// The games of a file in any format. Reading one takes no longer for there being many.
pub struct Collection {
    content: String,
    parts: Parts,
    options: Options,
    /// The encoding that was guessed, and whether some bytes did not fit theirs.
    doubts: (Option<Encoding>, bool),
}

/// One game or library of a [`Collection`].
#[derive(Clone, Debug)]
pub struct Member {
    /// All of it.
    pub record: Record,
    /// None if the file does not say, and that of the record is a guess.
    pub rule: Option<Rule>,
    /// Whether its main line was played, and is not just the first line of a study.
    pub is_game: bool,
    /// What the user should know about its reading.
    pub notes: Vec<Note>,
}

/// How many games a text has, and how to read one of them, counted from 0.
pub(super) struct Parts(usize, Box<Reader>);

type Reader = dyn Fn(&str, usize, &Options) -> Reading;

impl Parts {
    /// `read` is given the whole text and one of `parts`.
    pub fn new<P: 'static>(
        parts: Vec<P>,
        read: impl Fn(&str, &P, &Options) -> Reading + 'static,
    ) -> Self {
        Self(parts.len(), Box::new(move |content, at, options| read(content, &parts[at], options)))
    }

    /// For a format in which a game needs nothing but its own text, from one of `starts` to the next.
    pub fn from_starts(starts: Vec<usize>, read: fn(&str, &Options) -> Reading) -> Self {
        let ends = starts.iter().skip(1).copied().map(Some).chain([None]);
        let spans = starts.iter().copied().zip(ends).collect();
        Self::new(spans, move |content, &(start, end), options| {
            read(&content[start..end.unwrap_or(content.len())], options)
        })
    }
}

/// Where `part` lies in the text that it is a part of.
pub(super) fn span_in(content: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - content.as_ptr().addr();
    start..start + part.len()
}

impl Collection {
    /// Tells the format from the content. An index among the options only says that there are several games.
    pub fn open(bytes: &[u8], options: &Options) -> Result<Self, ReadError> {
        Limit::Collection.check(bytes.len())?;
        let (asked, options) = (options, Options { index: None, ..*options });
        if rif::fits(bytes) {
            let content = rif::decode(bytes, &options);
            return Ok(Self {
                parts: rif::parts(&content),
                content,
                options,
                doubts: (None, false),
            });
        }
        if !bytes.starts_with(renlib::MAGIC) {
            let Decoded { content, guessed, is_damaged, .. } = Decoded::of(bytes, &options);
            let parts = Dialect::of(&content).map(|dialect| dialect.parts(&content, asked));
            if let Some(parts) = parts.filter(|parts| parts.0 > 1) {
                return Ok(Self { content, parts, options, doubts: (guessed, is_damaged) });
            }
        }
        let parts = Parts::new(vec![find(bytes, &options)?], |_, found, _| Ok(found.clone()));
        Ok(Self { content: String::new(), parts, options, doubts: (None, false) })
    }

    /// How many games it has, the damaged ones included.
    pub fn count(&self) -> usize {
        self.parts.0
    }

    /// Game `index`, from 1.
    pub fn read(&self, index: usize) -> Result<Member, ReadError> {
        let Found { record, rule, place, notes, .. } = self.find(index)?;
        let is_line = record.tree.branches.iter().all(|branch| branch.is_next);
        let has_players = record.names != [None, None] || record.result().is_some();
        let is_game = has_players || is_line && !matches!(place, Place::Library);
        Ok(Member { record, rule, is_game, notes })
    }

    pub(super) fn find(&self, index: usize) -> Reading {
        let Parts(count, ref read) = self.parts;
        match index {
            _ if count == 0 => return Err(ReadError::Empty),
            _ if !(1..=count).contains(&index) => {
                return Err(ReadError::NoSuchGame { index, count });
            }
            _ => {}
        }
        let mut found = read(&self.content, index - 1, &self.options)?;
        found.notes.splice(..0, (count > 1).then_some(Note::OneOfSeveral { index, count }));
        found.note_decoding(self.doubts.0, self.doubts.1);
        Ok(Found { count, ..found })
    }
}
