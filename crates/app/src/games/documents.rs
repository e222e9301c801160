//! The player's files as documents.
//!
//! A game that was opened from a file, or saved to one, is stored like any other, with a [`Document`] that names the
//! file. Opening the file again finds that game. Each game of a collection is stored by itself, for as long as it is on
//! screen or has something that the file lacks, and saving any of them saves them all.

use std::path::{Path, PathBuf};

use super::{Catalog, Entry, Export, Import};
use crate::platform::files::{
    check_may_write, exists, extension_of, files, is_file, name_of, read_file, write_file,
};
use crate::store::{Document, GameId, Saved, Store};
use crate::{Error, Result};

impl Import {
    /// The stored game that this file was last worked on in. If there is none, a note tells of any earlier study.
    pub fn stored_game(&mut self, catalog: &Catalog, store: &Store) -> Option<GameId> {
        let wanted = self.saved.file.as_ref()?;
        let tab = catalog.of(&self.saved.options).ok()?.listed(&self.saved.options).ok()?.tab();
        let mut known = games_of(catalog, store, &wanted.path);
        known.retain(|(entry, _)| entry.options.tab() == tab);
        let recent = store.recent().unwrap_or_default();
        let last_seen = |entry: &Entry| (recent.iter().any(|it| it.id == entry.id), entry.started);
        let same = known.iter().filter(|(_, it)| it.shares_file_with(wanted) && fits(it, wanted));
        let found = same.map(|(entry, _)| entry).max_by_key(|entry| last_seen(entry));
        if found.is_none() {
            self.notes.splice(..0, earlier_study(&known, wanted));
        }
        found.map(|entry| entry.id.clone())
    }
}

/// What to say if the file was studied before in a way that will not be saved with `wanted`.
fn earlier_study(known: &[(Entry, Document)], wanted: &Document) -> Option<String> {
    let files = known.iter().map(|(_, file)| file);
    let cause = match files.clone().find(|file| file.is_changed || fits(file, wanted))? {
        _ if files.clone().any(|file| is_sibling(file, wanted)) => return None,
        file if file.shares_file_with(wanted) => "is now read in another way",
        _ => "has changed since you last had it open",
    };
    let name = wanted.name();
    Some(format!("{name} {cause}. Your earlier study stays under Games, with its changes."))
}

/// Whether it is another game of the same collection, read with the same letters.
fn is_sibling(file: &Document, shown: &Document) -> bool {
    file.shares_file_with(shown)
        && file.reading.encoding == shown.reading.encoding
        && file.number() != shown.number()
}

/// Whether the file was read as is asked now, in all that is asked.
fn fits(known: &Document, wanted: &Document) -> bool {
    let (known, wanted) = (known.reading, wanted.reading);
    wanted.index.is_none_or(|index| index == known.index())
        && wanted.rule.is_none_or(|_| wanted.rule == known.rule)
        && wanted.shape.is_none_or(|_| wanted.shape == known.shape)
        && wanted.encoding.is_none_or(|_| wanted.encoding == known.encoding)
}

/// The other stored games of a collection.
pub fn other_games(catalog: &Catalog, store: &Store, shown: &Document) -> Vec<(GameId, Document)> {
    let all = if shown.games > 1 { games_of(catalog, store, &shown.path) } else { Vec::new() };
    let mut others = Vec::from_iter(all.into_iter().filter(|(_, file)| is_sibling(file, shown)));
    // Of two studies of one game only the newer can be written. The other stays as it is.
    others.sort_by_key(|(_, file)| (file.number(), !file.is_changed));
    others.dedup_by_key(|(_, file)| file.number());
    others.into_iter().map(|(entry, file)| (entry.id, file)).collect()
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
}

impl Saving {
    pub fn prepare(catalog: &Catalog, mut saved: Saved, path: &Path) -> Result<Self> {
        check_may_write(path, true)?;
        let old = is_file(path).then(|| read_file(path, Saved::MAX_BYTES)).transpose()?;
        let is_own = |file: &Document| files().resolve(path).is_ok_and(|it| it == file.path);
        let is_gone = |file: &Document| file.games > 1 && file.path == path && old.is_none();
        let gone = saved.file.take_if(|file| !is_own(file)).filter(is_gone);
        let mut export = catalog.export(&saved, path, old.as_deref())?;
        export.losses.extend(gone.map(|file| {
            format!("{} has been moved or deleted. The new one holds only this game.", file.name())
        }));
        let (path, own) = (path.into(), saved.file);
        let mut saving = Self { path, export, old, own, others: Vec::new() };
        saving.export.needs_original |= saving.has_changed_since();
        Ok(saving)
    }

    /// With what has been changed in the other games of the collection.
    pub fn with_other_games(mut self, catalog: &Catalog, store: &Store) -> Result<Self> {
        let others = self.own.as_ref().map(|own| other_games(catalog, store, own));
        for (id, file) in others.into_iter().flatten() {
            let other = if file.is_changed { store.read_game(&id)? } else { None };
            let added = other.map_or(Ok(false), |other| self.add(catalog, other));
            let in_game = |error: Error| error.at(format_args!("Game {}", file.reading.index()));
            self.others.push((id, added.map_err(in_game)?));
        }
        Ok(self)
    }

    /// Writes another game of the collection into it. True if something of that is left out.
    fn add(&mut self, catalog: &Catalog, mut other: Saved) -> Result<bool> {
        other.file.iter_mut().for_each(|file| follow_encoding(file, &self.export.bytes));
        let mut export = catalog.export(&other, &self.path, Some(&self.export.bytes))?;
        export.losses.retain(|loss| !self.export.losses.contains(loss));
        self.export.losses.extend(export.losses);
        self.export.needs_original |= export.needs_original;
        self.export.bytes = export.bytes;
        Ok(export.is_partial)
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
            None if exists(&self.path) => Some(format!("{} exists already.", name_of(&self.path))),
            _ => None,
        }
    }

    /// Writes the file. Gives the game's new document, unless the file is only a picture, and what the player should
    /// know afterwards.
    pub fn write(self, store: &Store) -> Result<(Option<Document>, Option<String>)> {
        let original = self.old.as_ref().filter(|_| self.export.needs_original);
        let kept = original.map(|old| keep_original(&self.path, old)).transpose()?;
        let bytes = &self.export.bytes;
        write_file(&self.path, bytes, true)?;
        let update = |file: &mut Option<Document>, is_changed| {
            let Some(file) = file else { return };
            (file.checksum, file.is_changed) = (crc32fast::hash(bytes), is_changed);
            follow_encoding(file, bytes);
        };
        for (id, is_partial) in &self.others {
            store.change_game(id, |saved| update(&mut saved.file, *is_partial))?;
        }
        let mut document = match self.own {
            None if extension_of(&self.path) != "svg" => Document::new(&self.path, bytes),
            own => own,
        };
        update(&mut document, self.export.is_partial);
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
    let beside = names.find(|name| !exists(name)).unwrap_or_default();
    write_file(&beside, content, false)?;
    let name = name_of(&beside);
    Ok(format!("Not all that the file held is in the new one, so the original is kept as {name}."))
}
