//! A session as the layers above see it, whichever game it holds.

use std::time::Duration;

use gridwise_core::history::Variation;

use super::{Kind, Message, Mode, Request, Review, Session, Travel};
use crate::platform::Workload;
use crate::store::{Document, GameId, GameResult, Header, Saved};
use crate::{Error, Result};

/// A reply that is this close is waited for, so that quick typing in a small game is never refused.
const GRACE: Duration = Duration::from_millis(40);

pub trait AnySession {
    fn id(&self) -> &GameId;

    fn shelf(&self) -> &'static str;

    /// Whether it is only a board to work on, which is neither stored nor listed.
    fn is_scratch(&self) -> bool;

    /// The result at the step on screen.
    fn result(&self) -> Option<GameResult>;

    fn is_previewing(&self) -> bool;

    /// The steps of the current line at which several moves were tried.
    fn forks(&self) -> Vec<(usize, Vec<Variation<String>>)>;

    fn header(&self) -> Result<Header>;

    fn to_saved(&self) -> Result<Saved>;

    /// The player's own file that the game belongs to.
    fn document(&self) -> Option<&Document>;

    fn set_document(&mut self, document: Document);

    /// Takes in what other programs have done to the game.
    fn refresh(&mut self);

    fn check(&self, request: Request) -> Result<()>;

    /// Does what is asked, or changes nothing and says why.
    fn request(&mut self, request: Request) -> Result<()>;

    /// Takes in what background work and other programs have done, waiting at most `patience` for the former. True
    /// if anything changed.
    fn poll(&mut self, patience: Duration) -> bool;

    /// Gives a player who is about to move a moment to do so.
    fn await_reply(&mut self);

    fn workload(&self) -> Workload;

    /// The game comes on screen, and becomes the one in progress.
    fn enter(&mut self);

    /// The game leaves the screen: its background work stops, and whatever is unsaved is tried now.
    fn leave(&mut self);

    /// The game has been deleted, and must not be saved again.
    fn discard(&mut self);

    /// Why the game is not on disk as it is here.
    fn save_error(&self) -> Option<&Error>;

    /// Whether moves or a result would be lost if the game were dropped now.
    fn has_unsaved_play(&self) -> bool;

    fn tell(&mut self, message: Message);

    fn take_messages(&mut self) -> Vec<Message>;
}

impl<K: Kind> AnySession for Session<K> {
    fn id(&self) -> &GameId {
        &self.file.id
    }

    fn shelf(&self) -> &'static str {
        self.file.scratch_shelf.unwrap_or(self.options.shelf())
    }

    fn is_scratch(&self) -> bool {
        self.file.scratch_shelf.is_some()
    }

    fn result(&self) -> Option<GameResult> {
        K::result(self.game()).or_else(|| self.outcome.as_ref()?.resignation(self.history()))
    }

    fn is_previewing(&self) -> bool {
        matches!(self.mode, Mode::Preview(_))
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
            options: self.options.to_options()?,
            file: self.document.clone(),
            outcome: self.outcome.clone(),
            size: self.history.size(),
        })
    }

    fn to_saved(&self) -> Result<Saved> {
        let mut saved = Saved::new(self.options.to_options()?, &self.history.tree());
        saved.started = self.started;
        saved.assisted = self.is_assisted;
        saved.outcome = self.outcome.clone();
        saved.left_ms = self.time_left_at_end();
        saved.file = self.document.clone();
        saved.notes = self.notes.iter().map(|(node, note)| (node.index(), note.clone())).collect();
        Ok(saved)
    }

    fn document(&self) -> Option<&Document> {
        self.document.as_ref()
    }

    fn set_document(&mut self, document: Document) {
        self.catch_up();
        (self.document, self.file.has_edit) = (Some(document), false);
        self.save();
    }

    fn refresh(&mut self) {
        self.catch_up();
    }

    fn check(&self, request: Request) -> Result<()> {
        self.check_request(request)
    }

    fn request(&mut self, request: Request) -> Result<()> {
        self.call_flag();
        self.check(request)?;
        match request {
            Request::Undo => self.travel(Travel::To(self.undo_step().unwrap_or(0))),
            Request::Redo => {
                self.travel(Travel::To(self.redo_step()));
                self.move_if_due();
            }
            Request::Travel(travel) => self.travel(travel),
            Request::GoOn => self.go_on(),
            Request::Step => self.step(),
            Request::Pause => self.turn = None,
            Request::Resign => self.resign(),
            Request::Review if self.reviews_this_line() => self.mode = Mode::Play,
            Request::Review => self.start_review()?,
            Request::NextMistake => self.go_to_next_mistake(),
            Request::ShowLine => self.show_coach_line(),
            Request::TryAgain => self.try_again(),
            Request::BackToGame => self.back_to_game(),
        }
        self.tend_clock();
        Ok(())
    }

    fn poll(&mut self, patience: Duration) -> bool {
        let has_news = if self.is_thinking() {
            self.receive_move(patience) | self.receive_review(Duration::ZERO)
        } else {
            self.receive_review(patience)
        };
        let has_news = has_news | self.call_flag() | self.tend_clock();
        self.tend_file() || has_news
    }

    fn await_reply(&mut self) {
        if !self.seats.is_watched() {
            self.receive_move(GRACE);
        }
    }

    fn workload(&self) -> Workload {
        if self.is_thinking() && self.next_player().is_some_and(|player| player.is_elsewhere()) {
            return Workload::Background;
        }
        let is_awaited = self.is_thinking() || self.review().is_some_and(Review::is_running);
        if (self.is_clock_running() || self.file.is_behind()) && !is_awaited {
            return Workload::Background;
        }
        Workload::awaited_if(is_awaited)
    }

    fn enter(&mut self) {
        self.save_as_last_played();
        if self.one_try().is_some() && self.history.can_redo() {
            self.travel(Travel::Latest);
        }
        self.move_if_due();
        self.show_clock();
    }

    fn leave(&mut self) {
        self.turn = None;
        self.mode = Mode::Play;
        self.seats.dismiss();
        self.put_clock_away();
        self.flush();
    }

    fn discard(&mut self) {
        self.file.discard();
    }

    fn save_error(&self) -> Option<&Error> {
        self.file.error.as_ref()
    }

    fn has_unsaved_play(&self) -> bool {
        self.file.error.is_some() && !self.to_saved().is_ok_and(|it| super::is_blank::<K>(&it))
    }

    fn tell(&mut self, message: Message) {
        self.messages.push(message);
    }

    fn take_messages(&mut self) -> Vec<Message> {
        std::mem::take(&mut self.messages)
    }
}
