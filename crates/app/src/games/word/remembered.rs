//! The player's own lists as the store remembers them. A copy serves where its file is not at hand: in another folder,
//! later on, or on another device. The player finds it by the name of that file, and a stored game by its checksum.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use gridwise_core::text;
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::{ListArgs, Reading, WordOptions};
use crate::platform::files::{is_file, read_file};
use crate::platform::text::quoted;
use crate::store::{Json, Store};
use crate::{Error, Result, refuse};

/// In bytes. A larger list would make each start and each export slow.
const LARGEST: usize = 8 << 20;
/// In characters, of a name that becomes part of a file's.
const LONGEST_NAME: usize = 40;

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Remembered {
    /// The file that it came from, and the checksum of that.
    path: PathBuf,
    checksum: u32,
    text: String,
    #[serde(default, skip_serializing_if = "Reading::is_default")]
    reading: Reading,
}

/// What the path of a list stands for.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Source {
    /// A file, or else the name of a remembered list.
    #[default]
    Typed,
    /// The file of a stored game, or else the remembered list with this checksum.
    Stored(Option<u32>),
    /// A remembered list.
    Copy { text: Arc<str>, checksum: u32 },
}

/// That of the file, without its ending. The path may come from another system, and any system can store the name.
pub(super) fn name_of_list(path: &Path) -> String {
    let path = path.to_string_lossy();
    let file = path.rsplit(['/', '\\']).next().unwrap_or_default();
    let stem = file.rsplit_once('.').map_or(file, |(stem, _)| stem).to_lowercase();
    let safe =
        stem.nfc().map(|it| if it.is_alphanumeric() || "-_".contains(it) { it } else { ' ' });
    let name = String::from_iter(safe.take(LONGEST_NAME)).split_whitespace().join(" ");
    let name = name.trim_matches([' ', '-']);
    if name.is_empty() { "words" } else { name }.into()
}

/// A stored game may come from anywhere, and a path that names a pipe or standard input would hang it.
fn is_at_hand(path: &Path) -> bool {
    path.has_root() && is_file(path)
}

/// None for a list that is too large to be remembered.
fn content(path: &Path) -> Option<(u32, Vec<u8>)> {
    let bytes = is_at_hand(path).then(|| read_file(path, LARGEST))?.ok()?;
    Some((crc32fast::hash(&bytes), bytes))
}

impl ListArgs {
    /// With the remembered list in place of each that is no file.
    pub fn recalled(mut self, store: &Store) -> Result<Self> {
        for (role, path) in [&mut self.answers, &mut self.guesses].into_iter().enumerate() {
            let Some(path) = path else { continue };
            let name = name_of_list(path);
            let is_name = !is_file(path) && path.to_string_lossy().trim().to_lowercase() == name;
            let (name, list) = match self.sources[role] {
                Source::Typed if is_name => {
                    let Some(list) = store.word_list::<Remembered>(&name)? else { continue };
                    let mut reading = list.reading.clone();
                    if role == 1 && matches!(self.sources[0], Source::Copy { .. }) {
                        reading.guesses_column = reading.column.take();
                    }
                    self.reading = self.reading.or(reading);
                    (name, list)
                }
                Source::Stored(checksum) if !is_at_hand(path) => {
                    let is_it = |(_, list): &(_, Remembered)| Some(list.checksum) == checksum;
                    let Some(found) = namesakes(store, &name).find(is_it) else {
                        refuse!(
                            "The word list {} has gone, or is no longer the same.",
                            path.display()
                        )
                    };
                    found
                }
                _ => continue,
            };
            *path = name.into();
            self.sources[role] = Source::Copy { text: list.text.into(), checksum: list.checksum };
        }
        Ok(self)
    }
}

impl WordOptions {
    /// Keeps a copy of each list that is a file, and notes its checksum. Says what has changed in the store.
    pub(super) fn remember_lists(&mut self, store: &Store) -> Result<Vec<String>> {
        let Reading { column, guesses_column, encoding, .. } = self.reading.clone();
        let lists = [(&self.answers, column.clone()), (&self.guesses, guesses_column.or(column))];
        let mut notes = Vec::new();
        for (role, (path, column)) in lists.into_iter().enumerate() {
            let Some(path) = path.clone() else { continue };
            let Some((checksum, bytes)) = content(&path) else { continue };
            self.checksums[role] = Some(checksum);
            if role == 1 && self.answers == self.guesses {
                continue;
            }
            let reading =
                Reading { column, guesses_column: None, encoding: None, ..self.reading.clone() };
            let text = text::read(&bytes, encoding).content.into();
            let usual = name_of_list(&path);
            let (name, is_new) = Remembered { path, checksum, text, reading }.keep(store)?;
            notes.extend(is_new.then(|| format!("The list is remembered as {}.", quoted(&name))));
            if name != usual && (role == 0 || self.answers.is_none()) {
                self.list = Some(name);
            }
        }
        Ok(notes)
    }

    /// The files that are no longer as they were when the game began.
    pub(super) fn changed_lists(&self) -> impl Iterator<Item = &PathBuf> {
        let lists = [&self.answers, &self.guesses].into_iter().zip(self.checksums);
        let lists = lists.filter_map(|(path, checksum)| path.as_ref().zip(checksum)).dedup();
        lists.filter(|(path, was)| content(path).is_some_and(|it| it.0 != *was)).map(|it| it.0)
    }
}

impl Remembered {
    /// In place of what its file held before. Gives its name, and whether its words are new there.
    fn keep(mut self, store: &Store) -> Result<(String, bool)> {
        let (name, before) =
            self.place(store, &name_of_list(&self.path), |it| it.path == self.path);
        // A second file with the same words must not take the list over, or its next edit would replace them.
        if let Some(before) = &before {
            self.path.clone_from(&before.path);
        }
        if before.as_ref() != Some(&self) {
            store.keep_word_list(&name, &self)?;
        }
        Ok((name, before.is_none_or(|it| it.checksum != self.checksum)))
    }

    /// The name under which the store has this list or one that it `replaces`, with that. Or else a free one, which
    /// has a number if `name` is taken.
    fn place(
        &self,
        store: &Store,
        name: &str,
        replaces: impl Fn(&Self) -> bool,
    ) -> (String, Option<Self>) {
        let is_it = |(_, it): &(_, Self)| it.checksum == self.checksum || replaces(it);
        if let Some((name, list)) = namesakes(store, name).find(is_it) {
            return (name, Some(list));
        }
        let taken = store.word_lists();
        let numbered = (2..).map(|number: u32| format!("{}-{number}", stem(name)));
        let free = [name.into()].into_iter().chain(numbered).find(|it| !taken.contains(it));
        (free.unwrap_or_default(), None)
    }
}

/// Without its number, and with room for one.
fn stem(name: &str) -> String {
    let numbered = name.rsplit_once('-').filter(|(_, number)| number.parse::<u8>().is_ok());
    let stem = numbered.map_or(name, |(stem, _)| stem).chars().take(LONGEST_NAME - 5);
    String::from_iter(stem).trim_end().into()
}

/// The lists that have this name, with any number. One that is damaged is passed over.
fn namesakes(store: &Store, name: &str) -> impl Iterator<Item = (String, Remembered)> {
    let wanted = stem(name);
    let names = store.word_lists().into_iter().filter(move |it| stem(it) == wanted);
    names.filter_map(|name| store.word_list(&name).ok()?.map(|list| (name, list)))
}

pub(super) fn export(store: &Store, faults: &mut Vec<Error>) -> Result<Option<Json>> {
    let mut lists = BTreeMap::<_, Remembered>::new();
    for name in store.word_lists() {
        let list = store.word_list(&name).map_err(|fault| faults.push(fault));
        lists.extend(list.ok().flatten().map(|list| (name, list)));
    }
    (!lists.is_empty()).then(|| Json::of(&lists)).transpose()
}

fn checked(theirs: &Json) -> Result<BTreeMap<String, Remembered>> {
    let lists: BTreeMap<String, Remembered> = serde_json::from_str(theirs.text())
        .map_err(|error| Error::new(format_args!("Its word lists are damaged: {error}.")))?;
    for (name, list) in &lists {
        if *name != name_of_list(name.as_ref()) || list.text.len() > 4 * LARGEST {
            refuse!("{} is no word list that gridwise has exported.", quoted(name));
        }
    }
    Ok(lists)
}

/// A list whose name is taken by another is kept beside that, with a number. Gives how many were new.
pub(super) fn import(store: Option<&Store>, theirs: &Json) -> Result<usize> {
    let (lists, mut new) = (checked(theirs)?, 0);
    let Some(store) = store else { return Ok(0) };
    for (name, list) in lists {
        if let (name, None) = list.place(store, &name, |_| false) {
            store.keep_word_list(&name, list)?;
            new += 1;
        }
    }
    Ok(new)
}
