//! A session as the layers above see it, whichever game it holds.

use std::time::Duration;

use gridwise_core::history::Variation;

use super::{File, Kind, Request, Review, Session, Travel};
use crate::Result;
use crate::platform::{Poll, Workload};
use crate::store::{Document, GameResult, Header, Saved, StoredOptions};

/// A reply that is this close is waited for, so that quick typing in a small game is never refused.
const GRACE: Duration = Duration::from_millis(40);

pub trait AnySession {
    fn file(&self) -> &File;

    fn file_mut(&mut self) -> &mut File;

    /// The result at the step on screen.
    fn result(&self) -> Option<GameResult>;

    fn is_previewing(&self) -> bool;

    fn has_review(&self) -> bool;

    /// The steps of the current line at which several moves were tried.
    fn forks(&self) -> Vec<(usize, Vec<Variation<String>>)>;

    fn header(&self) -> Result<Header>;

    fn to_saved(&self) -> Result<Saved>;

    /// The game has been written to a file of the player's, which it belongs to from now on.
    fn set_document(&mut self, document: Document);

    /// Takes in what other programs have done to the game.
    fn catch_up(&mut self);

    /// Whatever is no request of a session's is allowed.
    fn check(&self, request: Option<Request>) -> Result<()>;

    /// Does what is asked, or changes nothing and says why.
    fn request(&mut self, request: Request) -> Result<()>;

    /// Takes in what background work, other programs and the clock have done.
    fn poll(&mut self, poll: &mut Poll);

    /// Gives a player who is about to move a moment to do so.
    fn await_reply(&mut self);

    fn workload(&self) -> Workload;

    /// The game comes on screen, and becomes the one in progress.
    fn enter(&mut self);

    /// The game leaves the screen: it is out of sight, and its background work stops.
    fn leave(&mut self);

    /// Out of sight its clocks stop, and whatever is unsaved is tried now.
    fn set_in_sight(&mut self, is_in_sight: bool);

    /// Whether moves or a result would be lost if the game were dropped now.
    fn has_unsaved_play(&self) -> bool;
}

impl<K: Kind> AnySession for Session<K> {
    fn file(&self) -> &File {
        &self.file
    }

    fn file_mut(&mut self) -> &mut File {
        &mut self.file
    }

    fn result(&self) -> Option<GameResult> {
        self.standing().result.or_else(|| self.outcome.as_ref()?.resignation(self.history()))
    }

    fn is_previewing(&self) -> bool {
        self.preview.is_some()
    }

    fn has_review(&self) -> bool {
        self.review.is_some()
    }

    fn forks(&self) -> Vec<(usize, Vec<Variation<String>>)> {
        let named = |Variation { first, length, is_current }| Variation {
            first: ToString::to_string(&first),
            length,
            is_current,
        };
        let forks = self.history().forks();
        forks.map(|(step, tried)| (step, tried.into_iter().map(named).collect())).collect()
    }

    fn header(&self) -> Result<Header> {
        Ok(Header {
            started: self.started,
            options: StoredOptions::of(&self.options)?,
            file: self.file.document.clone(),
            outcome: self.outcome.clone(),
            size: self.history.size(),
        })
    }

    fn to_saved(&self) -> Result<Saved> {
        let mut saved = Saved::new(StoredOptions::of(&self.options)?, &self.history.tree());
        saved.started = self.started;
        saved.assisted = self.is_assisted;
        saved.outcome = self.outcome.clone();
        saved.left_ms = self.time_left_at_end();
        saved.file = self.file.document.clone();
        saved.notes = self.notes.iter().map(|(node, note)| (node.index(), note.clone())).collect();
        Ok(saved)
    }

    fn set_document(&mut self, document: Document) {
        self.catch_up();
        (self.file.document, self.file.has_edit) = (Some(document), false);
        self.save();
    }

    /// A file that cannot be merged is not ours to replace.
    fn catch_up(&mut self) {
        if !self.file.is_scratch
            && let Err(error) = self.read_file()
            && self.file.store.check_reachable(&self.file.id).is_ok()
        {
            self.go_on_in_new_file(error);
        }
    }

    fn check(&self, request: Option<Request>) -> Result<()> {
        request.map_or(Ok(()), |request| self.allows(request))
    }

    fn request(&mut self, request: Request) -> Result<()> {
        self.call_flag();
        self.allows(request)?;
        match request {
            Request::Undo => self.travel(Travel::To(self.undo_step()?)),
            Request::Redo => {
                self.travel(Travel::To(self.redo_step()));
                self.move_if_due();
            }
            Request::Travel(travel) => self.travel(travel),
            Request::GoOn | Request::Step => self.go_on(request == Request::Step),
            Request::Pause => self.turn = None,
            Request::Resign => self.resign(),
            Request::Review if self.reviews_this_line() => {
                (self.review, self.preview) = (None, None)
            }
            Request::Review => self.start_review()?,
            Request::NextMistake => self.go_to_reviewed(self.next_mistake()?),
            Request::ShowLine => {
                let (step, start, moves) = self.coach_line()?;
                self.go_to_reviewed(step);
                self.preview_from(start, &moves);
            }
            Request::TryAgain => self.retry(self.mistake()?),
            Request::BackToGame => self.back_to_game(),
        }
        self.tend_clock();
        Ok(())
    }

    fn poll(&mut self, poll: &mut Poll) {
        self.receive_move(poll);
        self.receive_review(poll);
        poll.has_news |= self.call_flag() | self.tend_clock() | self.tend_file();
    }

    fn await_reply(&mut self) {
        if !self.is_watched() {
            self.receive_move(&mut Poll::new(GRACE));
        }
    }

    fn workload(&self) -> Workload {
        if self.is_thinking() || self.review().is_some_and(Review::is_running) {
            Workload::Awaited
        } else if self.is_clock_running() || self.file.is_behind() {
            Workload::Background
        } else {
            Workload::Idle
        }
    }

    fn enter(&mut self) {
        (self.file.is_last_played, self.is_on_screen) = (true, true);
        self.save();
        if self.one_try().is_some() && self.history.can_redo() {
            self.travel(Travel::Latest);
        }
        self.move_if_due();
        self.tend_clock();
    }

    fn leave(&mut self) {
        (self.turn, self.review, self.preview) = (None, None, None);
        self.set_in_sight(false);
        self.file.is_last_played = false;
    }

    fn set_in_sight(&mut self, is_in_sight: bool) {
        let was_timed = self.is_clock_running();
        self.is_on_screen = is_in_sight;
        self.tend_clock();
        if was_timed || self.file.is_behind() {
            self.save();
        }
    }

    fn has_unsaved_play(&self) -> bool {
        self.file.error.is_some() && !self.to_saved().is_ok_and(|it| super::is_blank::<K>(&it))
    }
}
