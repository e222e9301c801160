//! All the games of any file that gridwise opens.

use std::path::Path;

use gridwise_core::line::record::{Collection, Limit, Member, Options, Stated};
use gridwise_core::text;

use super::{history_of, read, record_of};
use crate::Result;
use crate::api::Shared;
use crate::games::line::game::{LineOptions, Role};
use crate::platform::files::read_file;
use crate::store::Saved;

/// A save or a link shows itself within so many bytes.
const HEAD: usize = 4096;

pub enum Members {
    Foreign(Collection),
    /// A save or a link of our own.
    Own(Box<Member>),
}

impl Members {
    pub fn bytes_of(path: &Path) -> Result<Vec<u8>> {
        read_file(path, Limit::Collection.most())
    }

    pub fn of_file(path: &Path, asked: &Options) -> Result<Self> {
        Self::of(&Self::bytes_of(path)?, asked).map_err(|error| error.in_file(path))
    }

    pub fn of(bytes: &[u8], asked: &Options) -> Result<Self> {
        let is_link = bytes.len() < HEAD && Shared::find(&text::decode(bytes)).is_some();
        if is_link || Saved::is_in(&bytes[..bytes.len().min(HEAD)]) {
            return Self::of_saved(&read(bytes, asked)?.0);
        }
        Ok(Self::Foreign(Collection::open(bytes, asked)?))
    }

    pub fn of_saved(saved: &Saved) -> Result<Self> {
        history_of(saved)?;
        let options: LineOptions = saved.options.parse()?;
        let mut record = record_of(saved, true)?;
        if let Some(outcome) = &saved.outcome {
            record.add_result(Stated { ending: outcome.result.ending(), reason: outcome.reason() });
        }
        let is_game = options.role != Role::Study || saved.outcome.is_some();
        Ok(Self::Own(Box::new(Member {
            record,
            rule: Some(options.rule),
            is_game,
            notes: Vec::new(),
        })))
    }

    pub fn count(&self) -> usize {
        match self {
            Self::Foreign(collection) => collection.count(),
            Self::Own(_) => 1,
        }
    }

    /// From 1.
    pub fn read(&self, number: usize) -> Result<Member> {
        match self {
            Self::Foreign(collection) => Ok(collection.read(number)?),
            Self::Own(member) => Ok(Member::clone(member)),
        }
    }
}
