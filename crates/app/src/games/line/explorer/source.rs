//! One library or collection, and how far it has been read.

use std::path::{Path, PathBuf};

use gridwise_core::line::explorer::Index;
use gridwise_core::line::record::{Options, ReadError};

use crate::games::line::files::Members;
use crate::platform::files::name_of;
use crate::platform::text::count;
use crate::{Error, Result};

/// Further damaged games are only counted.
const DAMAGED_NAMED: usize = 100;

pub struct Source {
    pub path: PathBuf,
    pub(super) index: Index,
    checksum: Option<u32>,
    /// Until all are read.
    members: Option<Members>,
    /// How many games have been looked at, and how many there are.
    pub progress: [usize; 2],
    damaged: usize,
    /// Why each damaged game cannot be read.
    pub damage: Vec<Error>,
    /// Why none of it can.
    pub fault: Option<Error>,
}

impl Source {
    /// `known` is kept if the file has not changed since.
    pub(super) fn open(path: PathBuf, known: Option<Self>) -> Self {
        let bytes = Members::bytes_of(&path);
        let checksum = bytes.as_deref().ok().map(crc32fast::hash);
        if let Some(known) = known.filter(|it| checksum.is_some() && it.checksum == checksum) {
            return known;
        }
        let open = |bytes: Vec<u8>| open(&bytes).map_err(|error| error.in_file(&path));
        let members = bytes.and_then(open);
        Self {
            path,
            index: Index::default(),
            checksum,
            progress: [0, members.as_ref().map_or(0, Members::count)],
            damaged: 0,
            damage: Vec::new(),
            fault: members.as_ref().err().cloned(),
            members: members.ok(),
        }
    }

    /// Whether the file has games in it.
    pub(super) fn check(path: &Path) -> Result<()> {
        open(&Members::bytes_of(path)?).map(drop).map_err(|error| error.in_file(path))
    }

    pub(super) fn is_unread(&self) -> bool {
        self.members.is_some()
    }

    /// Reads the next game.
    pub(super) fn read_on(&mut self) {
        let (Some(members), [done, all]) = (&self.members, &mut self.progress) else { return };
        *done += 1;
        match members.read(*done) {
            Ok(member) => self.index.add(*done, &member),
            Err(error) => {
                self.damaged += 1;
                let named = error.at(format_args!("Game {done} cannot be read"));
                self.damage.extend((self.damaged <= DAMAGED_NAMED).then_some(named));
            }
        }
        self.members.take_if(|_| done == all);
    }

    pub fn name(&self) -> String {
        name_of(&self.path)
    }

    /// "2 games, 14 comments, 1 damaged".
    pub fn summary(&self) -> String {
        let (games, comments) = (self.index.games().count(), self.index.comments().len());
        let [done, all] = self.progress;
        let parts = [
            (self.fault.is_some(), "cannot be read".into()),
            (self.is_unread(), format!("{}% read", 100 * done / all.max(1))),
            (games == 0 && done > self.damaged, "a library".into()),
            (games > 0, count(games, "game")),
            (comments > 0, count(comments, "comment")),
            (self.damaged > 0, format!("{} damaged", self.damaged)),
        ];
        Vec::from_iter(parts.into_iter().filter(|it| it.0).map(|it| it.1)).join(", ")
    }
}

fn open(bytes: &[u8]) -> Result<Members> {
    let members = Members::of(bytes, &Options::default())?;
    if members.count() == 0 { Err(ReadError::Empty.into()) } else { Ok(members) }
}
