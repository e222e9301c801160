//! The player's files as documents.
//!
//! A game that was opened from a file, or saved to one, is stored like any other, with a [`Document`] that names the
//! file. Opening the file again finds that game. Each game of a collection is stored by itself, for as long as it is on
//! screen or has something that the file lacks, and saving any of them saves them all.

use std::path::{Path, PathBuf};

use super::catalog::extension_of;
use super::{Catalog, Entry, Export, Import};
use crate::Result;
use crate::platform::files::{check_may_write, name_of, read_file, write_file};
use crate::store::{Document, GameId, Saved, Store};

impl Import {
    /// The stored game that this file was last worked on in. If the file has changed since, a note says so instead.
    pub fn stored_game(&mut self, catalog: &Catalog, store: &Store) -> Option<GameId> {
        let wanted = self.saved.file.as_ref()?;
        let tab = catalog.of(&self.saved.options).ok()?.listed(&self.saved.options).ok()?.tab();
        let mut known = games_of(catalog, store, &wanted.path);
        known.retain(|(entry, file)| entry.options.tab() == tab && fits(file, wanted));
        let recent = store.recent().unwrap_or_default();
        let last_seen = |entry: &Entry| (recent.iter().any(|it| it.id == entry.id), entry.started);
        let same = known.iter().filter(|(_, file)| file.shares_file_with(wanted));
        let found = same.map(|(entry, _)| entry).max_by_key(|entry| last_seen(entry));
        if found.is_none() && !known.is_empty() {
            let note =
                "has changed since you last had it open. Your earlier study stays under Games.";
            self.notes.insert(0, format!("{} {note}", wanted.name()));
        }
        found.map(|entry| entry.id.clone())
    }
}

/// Whether the file was read as is asked now, in all that is asked.
fn fits(known: &Document, wanted: &Document) -> bool {
    let (known, wanted) = (known.reading, wanted.reading);
    wanted.index.is_none_or(|index| index == known.index())
        && wanted.rule.is_none_or(|_| wanted.rule == known.rule)
        && wanted.shape.is_none_or(|_| wanted.shape == known.shape)
        && wanted.encoding.is_none_or(|_| wanted.encoding == known.encoding)
}

/// The other stored games of a collection that are just as the file has them.
pub fn spare_games(catalog: &Catalog, store: &Store, shown: &Document) -> Vec<GameId> {
    let others = other_games(catalog, store, shown).into_iter();
    others.filter(|(_, file)| !file.is_changed).map(|(id, _)| id).collect()
}

fn other_games(catalog: &Catalog, store: &Store, shown: &Document) -> Vec<(GameId, Document)> {
    let all = if shown.games > 1 { games_of(catalog, store, &shown.path) } else { Vec::new() };
    let is_other =
        |file: &Document| file.shares_file_with(shown) && file.number() != shown.number();
    all.into_iter()
        .filter(|(_, file)| is_other(file))
        .map(|(entry, file)| (entry.id, file))
        .collect()
}

fn games_of(catalog: &Catalog, store: &Store, path: &Path) -> Vec<(Entry, Document)> {
    let with_file = |mut entry: Entry| {
        let file = entry.file.take_if(|file| file.path == path)?;
        Some((entry, file))
    };
    catalog.archive(store).entries.into_iter().filter_map(with_file).collect()
}

/// A file that is ready to be written, and what the player should know first.
pub struct Saving {
    path: PathBuf,
    export: Export,
    /// What is there now.
    old: Option<Vec<u8>>,
    /// The game's document, if it is this file.
    own: Option<Document>,
    /// The collection's other stored games, and whether each has something that the file will still lack.
    others: Vec<(GameId, bool)>,
    is_lossy: bool,
}

impl Saving {
    pub fn prepare(
        catalog: &Catalog,
        store: &Store,
        mut saved: Saved,
        path: &Path,
    ) -> Result<Self> {
        check_may_write(path, true)?;
        let old = path.is_file().then(|| read_file(path, Saved::MAX_BYTES)).transpose()?;
        let is_own = |file: &Document| dunce::canonicalize(path).is_ok_and(|it| it == file.path);
        saved.file = saved.file.filter(is_own);
        let export = catalog.export(&saved, path, old.as_deref())?;
        let is_lossy = !export.losses.is_empty();
        let (path, own) = (path.into(), saved.file);
        let mut saving = Self { path, export, old, own, others: Vec::new(), is_lossy };
        saving.export.needs_original |= saving.has_changed_since();
        for (id, file) in
            saving.own.iter().flat_map(|own| other_games(catalog, store, own)).collect::<Vec<_>>()
        {
            let is_lossy = file.is_changed && saving.add(catalog, store.read_game(&id)?)?;
            saving.others.push((id, is_lossy));
        }
        Ok(saving)
    }

    /// Writes another game of the collection into it. True if something of that is left out.
    fn add(&mut self, catalog: &Catalog, other: Option<Saved>) -> Result<bool> {
        let Some(mut other) = other else { return Ok(false) };
        other.file.iter_mut().for_each(|file| follow_encoding(file, &self.export.bytes));
        let Export { bytes, mut losses, needs_original } =
            catalog.export(&other, &self.path, Some(&self.export.bytes))?;
        let is_lossy = !losses.is_empty();
        losses.retain(|loss| !self.export.losses.contains(loss));
        self.export.losses.extend(losses);
        self.export.needs_original |= needs_original;
        self.export.bytes = bytes;
        Ok(is_lossy)
    }

    fn has_changed_since(&self) -> bool {
        self.own.iter().zip(&self.old).any(|(own, old)| own.checksum != crc32fast::hash(old))
    }

    /// What the format cannot hold.
    pub fn losses(&self) -> &[String] {
        &self.export.losses
    }

    /// Why the file that is there should not be replaced unasked.
    pub fn conflict(&self) -> Option<String> {
        match &self.own {
            Some(own) if self.has_changed_since() => {
                Some(format!("Something else has changed {} since you opened it.", own.name()))
            }
            None if self.path.exists() => Some(format!("{} exists already.", name_of(&self.path))),
            _ => None,
        }
    }

    /// Writes the file. Gives the game's new document, unless the file is only a picture, and what the player should
    /// know afterwards.
    pub fn write(self, store: &Store) -> Result<(Option<Document>, Option<String>)> {
        let original = self.old.as_ref().filter(|_| self.export.needs_original);
        let kept = original.map(|old| keep_original(&self.path, old)).transpose()?;
        write_file(&self.path, &self.export.bytes, true)?;
        let bytes = &self.export.bytes;
        let update = |file: &mut Document, is_changed| {
            (file.checksum, file.is_changed) = (crc32fast::hash(bytes), is_changed);
            follow_encoding(file, bytes);
        };
        for (id, is_lossy) in &self.others {
            store.change_game(id, |it| {
                it.file.iter_mut().for_each(|file| update(file, *is_lossy))
            })?;
        }
        let mut document = self.own.or_else(|| Document::new(&self.path, bytes));
        document.iter_mut().for_each(|file| update(file, self.is_lossy));
        document.take_if(|_| extension_of(&self.path) == "svg");
        Ok((document, kept))
    }
}

/// A file whose encoding could not hold a new text has become UTF-8.
fn follow_encoding(file: &mut Document, content: &[u8]) {
    if str::from_utf8(content).is_ok() {
        file.reading.encoding = None;
    }
}

/// Under a name that is free. Gives the sentence that says so.
fn keep_original(path: &Path, content: &[u8]) -> Result<String> {
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    let numbers = [String::new()].into_iter().chain((2..).map(|number: u32| number.to_string()));
    let mut names =
        numbers.map(|number| path.with_extension(format!("original{number}.{extension}")));
    let beside = names.find(|name| !name.exists()).unwrap_or_default();
    write_file(&beside, content, false)?;
    let name = name_of(&beside);
    Ok(format!("The file held more than could be written back, so its original is kept as {name}."))
}
