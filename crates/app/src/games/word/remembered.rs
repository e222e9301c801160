//! The player's own lists as the store remembers them. A copy goes by the name of its file, and serves where that file
//! is not at hand: in another folder, later on, or on another device.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use gridwise_core::text;
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::{ListArgs, Reading};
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
    text: String,
    #[serde(default, skip_serializing_if = "Reading::is_default")]
    reading: Reading,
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

impl ListArgs {
    /// With the remembered list for each that is given by its name alone, and is no file.
    pub fn recalled(mut self, store: &Store) -> Result<Self> {
        for (role, path) in [&mut self.answers, &mut self.guesses].into_iter().enumerate() {
            let is_name = |it: &&mut PathBuf| {
                !is_file(it) && it.to_string_lossy().trim().to_lowercase() == name_of_list(it)
            };
            let Some(path) = path.as_mut().filter(is_name) else { continue };
            let Some(list) = store.word_list::<Remembered>(&name_of_list(path))? else { continue };
            let mut reading = list.reading;
            if role == 1 && self.copies[0].is_some() {
                reading.guesses_column = reading.column.take();
            }
            *path = name_of_list(path).into();
            self.reading = self.reading.or(reading);
            self.copies[role] = Some(Arc::from(list.text));
        }
        Ok(self)
    }

    /// For the lists of a stored game: one whose file has gone goes by its name.
    pub(super) fn at_hand(mut self) -> Self {
        for path in self.answers.iter_mut().chain(&mut self.guesses) {
            if !path.has_root() || !is_file(path) {
                *path = name_of_list(path).into();
            }
        }
        self
    }

    /// Keeps a copy of each list that is a file, in place of any other of that name. Says what has changed.
    pub(super) fn remember(&self, store: &Store) -> Result<Vec<String>> {
        let Reading { column, guesses_column, encoding, .. } = &self.reading;
        let lists =
            [(&self.answers, column), (&self.guesses, &guesses_column.clone().or(column.clone()))];
        let files = lists.iter().filter_map(|(path, column)| Some((path.as_ref()?, column)));
        let mut notes = Vec::new();
        for (path, &column) in files.unique_by(|(path, _)| name_of_list(path)) {
            let is_own_file = path.has_root() && is_file(path);
            let Some(Ok(bytes)) = is_own_file.then(|| read_file(path, LARGEST)) else { continue };
            let reading = Reading {
                column: column.clone(),
                guesses_column: None,
                encoding: None,
                ..self.reading.clone()
            };
            let list = Remembered { text: text::read(&bytes, *encoding).content.into(), reading };
            let name = name_of_list(path);
            let instead = match store.word_list::<Remembered>(&name)? {
                Some(before) if before == list => continue,
                Some(before) if before.text != list.text => ", in place of what had that name",
                _ => "",
            };
            store.keep_word_list(&name, list)?;
            notes.push(format!("The list is remembered as {}{instead}.", quoted(&name)));
        }
        Ok(notes)
    }
}

pub(super) fn export(store: &Store) -> Result<Option<Json>> {
    let read = |name: String| Ok(store.word_list(&name)?.map(|list| (name, list)));
    let lists: BTreeMap<_, Remembered> =
        store.word_lists().into_iter().map(read).flatten_ok().collect::<Result<_>>()?;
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
        let stem = String::from_iter(name.chars().take(LONGEST_NAME - 5));
        let numbered = (2..).map(|number: u32| format!("{}-{number}", stem.trim_end()));
        for name in [name].into_iter().chain(numbered) {
            match store.word_list::<Remembered>(&name)? {
                Some(ours) if ours.text != list.text => continue,
                Some(_) => {}
                None => new += store.keep_word_list(&name, &list).map(|()| 1)?,
            }
            break;
        }
    }
    Ok(new)
}
