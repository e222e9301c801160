//! The explorer's sources: the player's own games, and the files that they have added. Core indexes them and looks
//! positions up; the study board and `gridwise explore` show the same [`tables`].

mod source;
pub mod tables;

use std::path::{Path, PathBuf};
use std::time::Duration;

use gridwise_core::history::{Branch, Tree};
use gridwise_core::line::Position;
use gridwise_core::line::explorer::{Comment, Filter, Game, Index};
use gridwise_core::line::record::{Member, Options, Record, Stated};
use itertools::Itertools;
pub use source::Source;

use super::files::import;
use super::game::LineOptions;
use crate::games::{Archive, Import};
use crate::platform::files::{absolute, files, is_file};
use crate::platform::{since, uptime};
use crate::session::Kind;
use crate::store::{GameId, Outcome, Store};
use crate::{Error, Result, refuse};

#[derive(Default)]
pub struct Sources {
    /// The finished games, oldest first.
    own: Index,
    own_ids: Vec<GameId>,
    pub files: Vec<Source>,
}

/// Where something that was found is kept.
#[derive(Clone, Debug, PartialEq)]
pub enum Home {
    Stored(GameId),
    /// With its number there.
    File(PathBuf, usize),
    /// The study that is on the board.
    Here,
}

impl Sources {
    /// Makes these the files. One that is as it was is not read again; the others wait for [`Self::read_for`].
    pub fn set_files(&mut self, paths: impl IntoIterator<Item = PathBuf>) {
        let paths = Vec::from_iter(paths.into_iter().map(resolved).unique());
        let mut before = std::mem::take(&mut self.files);
        before.retain(|file| paths.iter().any(|path| file.holds(path)));
        for path in paths {
            let known = before.extract_if(.., |file| file.path == path).next();
            self.files.push(known.unwrap_or_else(|| Source::open(path)));
        }
    }

    /// Adds a file for good, if it has a game in it.
    pub fn remember(&mut self, store: &Store, path: &Path) -> Result<()> {
        let whole = files().resolve(path).map_err(|error| Error::from(error).in_file(path))?;
        if !is_file(&whole) || whole.to_str().is_none() {
            refuse!("{} is not a file that can be remembered.", path.display());
        }
        if !self.files.iter().any(|file| file.holds(&whole)) {
            let file = Source::open(whole.clone());
            file.fault().cloned().map_or(Ok(()), Err)?;
            self.files.retain(|old| old.path != whole);
            self.files.push(file);
        }
        store.add_libraries(&[whole]).map(drop)
    }

    /// A game of a file, which is not read again if it is among the sources.
    pub fn import(&self, path: &Path, reading: &Options) -> Result<Import> {
        let is_plain = Options { index: None, ..*reading } == Options::default();
        let source = self.files.iter().find(|file| is_plain && file.holds(path));
        source
            .and_then(|file| file.import(reading.index()))
            .unwrap_or_else(|| import(path, reading))
    }

    /// The game that was found under this number. Asking for a first game would part move text that is one game.
    pub fn import_found(&self, path: &Path, number: usize) -> Result<Import> {
        let is_one = self.files.iter().any(|file| file.path == path && file.count() == 1);
        self.import(path, &Options { index: (!is_one).then_some(number), ..Options::default() })
    }

    /// Takes in the games that were played here or with friends, if those have changed.
    pub fn set_games(&mut self, archive: &Archive) {
        let finished = archive.entries.iter().rev().filter_map(|it| Some((&it.id, it.finished()?)));
        let own =
            finished.filter(|(_, (options, _)): &(_, (&LineOptions, _))| !options.role.is_copy());
        if own.clone().map(|(id, _)| id).eq(&self.own_ids) {
            return;
        }
        (self.own, self.own_ids) = Default::default();
        for (id, (options, outcome)) in own {
            self.own_ids.push(id.clone());
            if let Some(member) = played(options, outcome) {
                self.own.add(self.own_ids.len(), &member);
            }
        }
    }

    /// The file that is being read.
    pub fn unread(&self) -> Option<&Source> {
        self.files.iter().find(|file| file.is_unread())
    }

    /// A piece at a time, since a browser has no thread that could hand an index over. Gives a file that is finished.
    pub fn read_for(&mut self, time: Duration) -> Option<&Source> {
        let (file, start) = (self.files.iter_mut().find(|file| file.is_unread())?, uptime());
        while file.is_unread() && since(start) < time {
            file.read_on();
        }
        (!file.is_unread()).then_some(file)
    }

    pub fn indexes(&self) -> impl Iterator<Item = &Index> {
        self.files.iter().map(|file| &file.index).chain([&self.own])
    }

    /// The player's own first, and the latest of each source first. Without a position, all of them.
    pub fn games(&self, filter: &Filter, position: Option<&Position>) -> Vec<(Home, &Game)> {
        let is_wanted = filter.test();
        let found = |index| {
            let all = match position {
                Some(position) => Vec::from_iter(Index::games_at(index, position)),
                None => Index::games(index).collect(),
            };
            all.into_iter().rev().filter(|game| is_wanted(game))
        };
        let own =
            found(&self.own).map(|it| (Home::Stored(self.own_ids[it.number - 1].clone()), it));
        let others = self.files.iter().flat_map(|file| {
            found(&file.index).map(|game| (Home::File(file.path.clone(), game.number), game))
        });
        own.chain(others).collect()
    }

    pub fn comments(&self, words: &str) -> Vec<(Home, &Comment)> {
        let all = self.files.iter().flat_map(|file| {
            let found = file.index.comments_with(words);
            found.map(|comment| (Home::File(file.path.clone(), comment.number), comment))
        });
        all.collect()
    }
}

fn resolved(path: PathBuf) -> PathBuf {
    files().resolve(&path).ok().filter(|it| is_file(it)).unwrap_or(path)
}

fn played(options: &LineOptions, outcome: &Outcome) -> Option<Member> {
    let branch = |(parent, name)| {
        Some(Branch { parent, step: LineOptions::read_move(name)?, is_next: true })
    };
    let branches =
        outcome.line.split_whitespace().enumerate().map(branch).collect::<Option<_>>()?;
    let tree = Tree { branches, current: 0 };
    let mut record =
        Record { names: options.record_names(), ..Record::new(options.setup().ok()?, tree) };
    record.add_result(Stated { ending: outcome.result.ending(), reason: None });
    record.add_detail("DT", outcome.date.to_string());
    Some(Member { record, rule: Some(options.rule), is_game: true, notes: Vec::new() })
}

/// Those that are remembered. A path from an import may name anything, and a pipe must not be waited for.
pub fn remembered(store: &Store) -> Result<Vec<PathBuf>> {
    let mut paths = store.libraries()?;
    paths.retain(|path| is_file(path) || files().kind(path).is_none() && path != Path::new("-"));
    Ok(paths)
}

pub fn forget(store: &Store, path: &Path) -> Result<()> {
    let whole = files().resolve(path).or_else(|_| absolute(path))?;
    if !store.remove_library(path)? && !store.remove_library(&whole)? {
        refuse!("{} is not among the explorer's files.", path.display());
    }
    Ok(())
}
