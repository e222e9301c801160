//! Export and import: a player's games, training and settings on their way to another device, or into safe keeping.
//!
//! An import only adds. A game that both sides have gets the moves and notes of both; where those cannot be joined,
//! the imported one is kept beside ours as a copy. All of the file is checked before anything is written.

use std::fmt::{self, Display, Formatter};
use std::path::Path;

use serde::Serialize;

use super::{Catalog, GameType};
use crate::platform::files::{read_file, write_file};
use crate::platform::text::{count, listed, quoted};
use crate::store::{Backup, Document, GameId, Json, Saved, Store};
use crate::{Error, Result, refuse};

/// It becomes the name of a file.
const LONGEST_ID: usize = 200;

pub struct Exported {
    pub games: usize,
    /// What could not be read, and is not in the file.
    pub left_out: Vec<Error>,
}

/// What was new. The field names are JSON keys of `import`.
#[derive(Default, Serialize)]
pub struct Imported {
    pub added: usize,
    pub updated: usize,
    /// Of games that have gone another way here.
    pub copies: usize,
    pub training: bool,
    pub settings: bool,
    pub lists: usize,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub libraries: bool,
}

pub fn export(
    catalog: &Catalog,
    store: &Store,
    path: &Path,
    may_replace: bool,
) -> Result<Exported> {
    let (mut backup, mut faults) = (Backup::new(store.chosen_settings()?), Vec::new());
    for game in store.read_games(|saved| saved) {
        let portable = game.and_then(|(id, saved)| {
            let saved = catalog.portable(saved).map_err(|it| it.in_file(&store.game_path(&id)))?;
            saved.map(|saved| Ok((id, Json::of(&saved)?))).transpose()
        });
        backup.games.extend(portable.map_err(|fault| faults.push(fault)).ok().flatten());
    }
    for kind in &catalog.0 {
        let progress = kind.export_progress(store).map_err(|fault| faults.push(fault));
        backup.progress.extend(progress.ok().flatten().map(|it| (kind.name().into(), it)));
        let lists = kind.export_lists(store, &mut faults)?;
        backup.lists.extend(lists.map(|it| (kind.name().into(), it)));
    }
    backup.libraries = store.libraries().map_err(|fault| faults.push(fault)).unwrap_or_default();
    write_file(path, backup.to_json()?, may_replace)?;
    let left_out = faults.into_iter().map(|fault| fault.at("Not exported")).collect();
    Ok(Exported { games: backup.games.len(), left_out })
}

pub fn import(catalog: &Catalog, store: &Store, path: &Path) -> Result<Imported> {
    let in_file = |error: Error| error.in_file(path);
    let backup = Backup::from_json(&read_file(path, Backup::MAX_BYTES)?).map_err(in_file)?;
    let games = checked_games(catalog, &backup).map_err(in_file)?;
    let (before, after) =
        (store.settings(drop), store.settings_with(backup.settings).map_err(in_file)?);
    let import_lists = |store| -> Result<usize> {
        let import =
            |kind: &&dyn GameType| Some(kind.import_lists(store, backup.lists.get(kind.name())?));
        catalog.0.iter().filter_map(import).sum()
    };
    import_lists(None).map_err(in_file)?;
    let mut imported = Imported::default();
    for kind in &catalog.0 {
        if let Some(progress) = backup.progress.get(kind.name()) {
            imported.training |= kind.import_progress(store, progress).map_err(in_file)?;
        }
    }
    imported.lists = import_lists(Some(store))?;
    for (id, saved) in games {
        imported.add_game(catalog, store, id, saved)?;
    }
    imported.libraries = !backup.libraries.is_empty() && store.add_libraries(&backup.libraries)?;
    imported.settings = after != before;
    if imported.settings {
        store.save_settings(&before, &after)?;
    }
    Ok(imported)
}

fn checked_games(catalog: &Catalog, backup: &Backup) -> Result<Vec<(GameId, Saved)>> {
    let mut games = Vec::new();
    for (id, json) in &backup.games {
        if id.as_str().len() > LONGEST_ID {
            refuse!("{} is too long for the id of a game.", quoted(id.as_str()));
        }
        let saved = Saved::from_json(json.text().as_bytes()).and_then(|it| catalog.portable(it));
        let saved = saved.map_err(|error| error.at(format_args!("game {id}")))?;
        games.extend(saved.map(|saved| (id.clone(), saved)));
    }
    Ok(games)
}

impl Catalog {
    fn portable(&self, saved: Saved) -> Result<Option<Saved>> {
        self.of(&saved.options)?.portable(saved, false)
    }
}

impl Imported {
    fn add_game(
        &mut self,
        catalog: &Catalog,
        store: &Store,
        id: GameId,
        theirs: Saved,
    ) -> Result<()> {
        let lock = store.lock()?;
        let (mut id, mut theirs, mut copies) = (id, theirs, 0);
        let (count, saved) = loop {
            store.check_reachable(&id)?;
            match place(catalog, store.read_game(&id), &theirs) {
                Place::Free if copies > 0 => break (&mut self.copies, theirs),
                Place::Free => break (&mut self.added, theirs),
                Place::Behind(joined) => break (&mut self.updated, *joined),
                Place::Level => return Ok(()),
                Place::Taken => copies += 1,
            }
            // A copy has an id of its own, where a second import finds it.
            id = id.of_copy(copies);
            theirs = catalog.of(&theirs.options)?.portable(theirs.clone(), true)?.unwrap_or(theirs);
        };
        *count += 1;
        lock.write_game(&id, &saved)
    }
}

/// How the game that the store has under an id stands to the imported one.
enum Place {
    Free,
    Level,
    Behind(Box<Saved>),
    /// By a damaged game, or one that has gone its own way.
    Taken,
}

fn place(catalog: &Catalog, ours: Result<Option<Saved>>, theirs: &Saved) -> Place {
    let Ok(ours) = ours else { return Place::Taken };
    let Some(ours) = ours else { return Place::Free };
    let Ok(bare) = catalog.portable(ours.clone()) else { return Place::Taken };
    let Some(bare) = bare else { return Place::Free };
    let joined = match bare.options == theirs.options {
        _ if theirs.is_part_of(&ours) => return Place::Level,
        // Even the options may have gone on there, with the choices of an opening.
        _ if ours.is_part_of(theirs) => theirs.clone().joined(&ours),
        true => ours.clone().joined(theirs),
        false => None,
    };
    match joined {
        Some(joined) if joined == ours => Place::Level,
        Some(mut joined) => {
            if joined.options == bare.options {
                joined.options = ours.options;
            }
            joined.file = ours.file.map(|file| Document { is_changed: true, ..file });
            Place::Behind(Box::new(joined))
        }
        None => Place::Taken,
    }
}

impl Display for Exported {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "Exported {}, your training and your settings", count(self.games, "game"))
    }
}

impl Display for Imported {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let news = [
            (self.added > 0, count(self.added, "new game")),
            (self.updated > 0, format!("more of {} that you had", count(self.updated, "game"))),
            (
                self.copies > 0,
                format!("a copy of {} that went another way here", count(self.copies, "game")),
            ),
            (self.lists > 0, count(self.lists, "word list")),
            (self.training, "training".into()),
            (self.settings, "settings".into()),
            (self.libraries, "the names of the explorer's files".into()),
        ];
        match listed(news.into_iter().filter(|it| it.0).map(|it| it.1), "and").as_str() {
            "" => f.write_str("You have everything in that file already."),
            news => write!(f, "Imported {news}."),
        }
    }
}
