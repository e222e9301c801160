//! One library or collection, and how far it has been read.

use std::path::{Path, PathBuf};

use gridwise_core::line::explorer::Index;
use gridwise_core::line::record::{Member, Options, ReadError};

use crate::games::Import;
use crate::games::line::files::{Members, sentences, study_of};
use crate::platform::files::{Stamp, files, name_of};
use crate::platform::text::count;
use crate::store::Document;
use crate::{Error, Result};

/// Further damaged games are only counted.
const DAMAGED_NAMED: usize = 100;

pub struct Source {
    pub path: PathBuf,
    pub(super) index: Index,
    stamp: Option<Stamp>,
    /// Or why none of it can be read.
    content: Result<Content>,
    /// How many games have been looked at.
    done: usize,
    damaged: usize,
    /// Why each damaged game cannot be read.
    pub damage: Vec<Error>,
}

/// It is kept, so that a game which is found opens at once.
struct Content {
    members: Members,
    document: Option<Document>,
}

impl Source {
    pub(super) fn open(path: PathBuf) -> Self {
        let (stamp, content) = (files().stamp(&path), Content::of(&path));
        let (index, damage) = Default::default();
        Self { path, index, stamp, content, done: 0, damaged: 0, damage }
    }

    /// Whether it holds this file as that is now.
    pub(super) fn holds(&self, path: &Path) -> bool {
        self.path == path && self.content.is_ok() && self.stamp == files().stamp(path)
    }

    pub fn fault(&self) -> Option<&Error> {
        self.content.as_ref().err()
    }

    pub(super) fn count(&self) -> usize {
        self.content.as_ref().map_or(0, |it| it.members.count())
    }

    pub(super) fn is_unread(&self) -> bool {
        self.done < self.count()
    }

    /// Reads the next game.
    pub(super) fn read_on(&mut self) {
        let Ok(Content { members, .. }) = &self.content else { return };
        self.done += 1;
        match members.read(self.done) {
            Ok(member) => self.index.add(self.done, &member),
            Err(error) => {
                self.damaged += 1;
                let named = error.at(format_args!("Game {} cannot be read", self.done));
                self.damage.extend((self.damaged <= DAMAGED_NAMED).then_some(named));
            }
        }
    }

    /// One of its games, as if the file were opened at that. None unless it has several.
    pub(super) fn import(&self, number: usize) -> Option<Result<Import>> {
        Some(self.content.as_ref().ok().filter(|_| self.count() > 1)?.import(&self.path, number))
    }

    pub fn name(&self) -> String {
        name_of(&self.path)
    }

    /// "2 games, 14 comments, 1 damaged".
    pub fn summary(&self) -> String {
        let (games, comments) = (self.index.games().count(), self.index.comments().len());
        let parts = [
            (self.fault().is_some(), "cannot be read".into()),
            (self.is_unread(), format!("{}% read", 100 * self.done / self.count().max(1))),
            (games == 0 && self.done > self.damaged, "a library".into()),
            (games > 0, count(games, "game")),
            (comments > 0, count(comments, "comment")),
            (self.damaged > 0, format!("{} damaged", self.damaged)),
        ];
        Vec::from_iter(parts.into_iter().filter(|it| it.0).map(|it| it.1)).join(", ")
    }
}

impl Content {
    fn import(&self, path: &Path, number: usize) -> Result<Import> {
        let Member { record, notes, .. } =
            self.members.read(number).map_err(|it| it.in_file(path))?;
        let (games, reading) =
            (self.members.count(), Options { index: Some(number), ..Options::default() });
        let mut saved = study_of(record)?;
        saved.file = self.document.clone().map(|file| Document { games, reading, ..file });
        Ok(Import { path: path.into(), saved, notes: sentences(&notes) })
    }

    fn of(path: &Path) -> Result<Self> {
        let bytes = Members::bytes_of(path)?;
        match Members::of(&bytes, &Options::default()).map_err(|error| error.in_file(path))? {
            members if members.count() == 0 => Err(Error::from(ReadError::Empty).in_file(path)),
            members => Ok(Self { members, document: Document::new(path, &bytes) }),
        }
    }
}
