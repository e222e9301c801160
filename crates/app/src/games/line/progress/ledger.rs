//! Keeps the progress and its file in step, when other programs may be training too. Programs merge their
//! progress by making their own changes to whatever the file holds.

use super::Progress;
use crate::store::{Json, Store};
use crate::{Error, Result, refuse};

type Change = Box<dyn Fn(&mut Progress)>;

pub struct Ledger {
    pub store: Store,
    progress: Progress,
    /// Already part of `progress`, and tried again at every save until the file has them too.
    unsaved: Vec<Change>,
    /// For the owner to take and tell.
    pub troubles: Vec<Error>,
}

/// For a look that writes nothing.
pub fn progress(store: &Store) -> Result<Progress> {
    store.progress()
}

/// Merges in the progress that another store exported. True if any of it was new.
pub fn import(store: &Store, theirs: &Json) -> Result<bool> {
    let theirs: Progress =
        theirs.parse().or_else(|it| refuse!("Its training is damaged: {it}."))?;
    let is_new = match progress(store) {
        Ok(mut ours) => {
            let before = Json::of(&ours)?;
            ours.merge(&theirs);
            Json::of(&ours)? != before
        }
        // A damaged file is set aside under another name, and is just what a backup is for.
        Err(_) => true,
    };
    if is_new {
        store.change_progress(|ours: &mut Progress| ours.merge(&theirs), drop)?;
    }
    Ok(is_new)
}

impl Ledger {
    pub fn open(store: &Store) -> Self {
        let mut ledger = Self {
            store: store.clone(),
            progress: Progress::default(),
            unsaved: Vec::new(),
            troubles: Vec::new(),
        };
        ledger.sync();
        ledger
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn record(&mut self, change: impl Fn(&mut Progress) + 'static) {
        change(&mut self.progress);
        self.unsaved.push(Box::new(change));
        self.sync();
    }

    /// Saves what is unsaved, and takes in what other programs have saved.
    pub fn sync(&mut self) {
        let apply = |progress: &mut Progress| self.unsaved.iter().for_each(|it| it(progress));
        let synced = match self.store.progress() {
            Ok(progress) if self.unsaved.is_empty() => Ok(progress),
            _ => self.store.change_progress(apply, |trouble| self.troubles.push(trouble)),
        };
        match synced {
            Ok(progress) => (self.progress, self.unsaved) = (progress, Vec::new()),
            Err(error) => self.troubles.push(error.at("Your training is not being saved")),
        }
    }
}

impl Drop for Ledger {
    fn drop(&mut self) {
        if !self.unsaved.is_empty() {
            self.sync();
        }
    }
}
