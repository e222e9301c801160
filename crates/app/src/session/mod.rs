//! One game in play, for any game: its history, its outcome and its file.

mod moves;
mod preview;
mod saving;
mod travel;

use std::fmt::Display;
use std::str::FromStr;

use gridwise_core::history::TreeError;
use gridwise_core::{Game, History};
pub(crate) use moves::Worded;
use preview::Excursion;

use crate::platform;
use crate::store::{Entry, GameId, GameResult, Outcome, Saved, SavedReview, Store};
use crate::ui::Row;
use crate::{Error, Result, refuse};

/// What a table needs to know about a game, beyond what its history does.
pub(crate) trait Playable: Game<Move: Display + FromStr> + Clone {
    fn result(&self) -> Option<GameResult>;

    fn explain(&self, refusal: Self::Refusal) -> Error;

    /// Replays a saved game through the rules, from this start.
    fn replay(self, saved: &Saved) -> Result<History<Self>> {
        History::from_tree(self.clone(), &saved.tree()?).map_err(|error| self.explain_tree(error))
    }

    fn explain_tree(&self, error: TreeError<Self::Refusal>) -> Error {
        match error {
            TreeError::NoSuchNode(node) => {
                Error::new(format_args!("The moves refer to an entry {node} that is not there."))
            }
            TreeError::Refused { step, refusal, .. } => {
                self.explain(refusal).at(format_args!("move {step}"))
            }
        }
    }
}

pub(crate) struct Table<G: Playable> {
    store: Store,
    id: GameId,
    saved: Saved,
    history: History<G>,
    excursion: Option<Excursion<G>>,
    /// What we last read or wrote; anything else in the file is another program's.
    on_disk: Option<Saved>,
    /// By another program; merely looking through the game must not bring it back.
    is_deleted: bool,
    warnings: Vec<Error>,
}

impl<G: Playable> Table<G> {
    pub fn open(store: &Store, id: GameId, saved: Saved, start: G) -> Result<Self> {
        let history = start.replay(&saved)?;
        Ok(Self {
            store: store.clone(),
            id,
            saved,
            history,
            excursion: None,
            on_disk: None,
            is_deleted: false,
            warnings: Vec::new(),
        })
    }

    pub fn history(&self) -> &History<G> {
        &self.history
    }

    pub fn game(&self) -> &G {
        self.history.game()
    }

    /// The result at the step on the board.
    pub fn result(&self) -> Option<GameResult> {
        self.game().result().or(self.saved.resignation(&self.history).map(|outcome| outcome.result))
    }

    pub fn check_not_over(&self) -> Result<()> {
        if self.result().is_some() {
            refuse!("The game is over. Go back to try another move, or start a new game.");
        }
        Ok(())
    }

    /// Makes a player's move and saves it. Branching, or moving for the computer, makes the game an assisted one.
    pub fn play(&mut self, step: G::Move, is_for_computer: bool) -> Result<()> {
        self.catch_up();
        let is_assisted = is_for_computer || self.history.would_branch(&step);
        self.make(step, is_assisted)
    }

    /// What was played next, if this line was played before.
    pub fn stored_move(&self) -> Option<&G::Move> {
        self.history.next_move().filter(|_| !self.is_on_excursion())
    }

    /// Makes the computer's move and saves it.
    pub fn play_reply(&mut self, step: G::Move) -> Result<()> {
        self.make(step, false)
    }

    fn make(&mut self, step: G::Move, is_assisted: bool) -> Result<()> {
        self.check_not_over()?;
        self.history.play(step).map_err(|refusal| self.game().explain(refusal))?;
        self.keep_excursion();
        self.saved.assisted |= is_assisted;
        self.is_deleted = false;
        if let Some(result) = self.game().result() {
            self.record(result, false);
        }
        self.save();
        Ok(())
    }

    pub fn resign(&mut self, result: GameResult) -> Result<()> {
        if self.saved.outcome.is_some() {
            refuse!("This game has its result already.");
        }
        self.end_excursion();
        self.check_not_over()?;
        self.record(result, true);
        self.save();
        Ok(())
    }

    pub fn note_assistance(&mut self) {
        if !std::mem::replace(&mut self.saved.assisted, true) {
            self.save();
        }
    }

    pub fn keep_review(&mut self, review: SavedReview) {
        self.saved.review = Some(review);
        self.save();
    }

    fn record(&mut self, result: GameResult, resigned: bool) {
        let outcome = Outcome {
            result,
            resigned,
            date: platform::today(),
            assisted: self.saved.assisted,
            line: Outcome::line_of(&self.history),
        };
        self.saved.outcome.get_or_insert(outcome);
    }
}

/// The part of a table that is the same whichever game is on it.
pub(crate) trait AnyTable {
    fn id(&self) -> &GameId;

    fn saved(&self) -> &Saved;

    /// Saves the game and makes it the one in progress. A failure becomes a warning, and play goes on.
    fn save(&mut self);

    fn warnings(&mut self) -> &mut Vec<Error>;

    /// Every move tried at each fork of the current line, in order.
    fn variations(&self) -> Vec<Row>;

    fn entry(&self) -> Entry {
        Entry::new(self.id().clone(), self.saved().clone())
    }
}

impl<G: Playable> AnyTable for Table<G> {
    fn id(&self) -> &GameId {
        &self.id
    }

    fn saved(&self) -> &Saved {
        &self.saved
    }

    fn save(&mut self) {
        if let Err(error) = self.try_save() {
            self.saved.set_tree(&self.own_history().tree());
            self.warnings.push(error);
        }
    }

    fn warnings(&mut self) -> &mut Vec<Error> {
        &mut self.warnings
    }

    fn variations(&self) -> Vec<Row> {
        self.variation_rows()
    }
}
