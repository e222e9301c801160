//! One game in play, for any game: its history, who sits at it, what the player is doing with it, and its file.

mod any;
mod editing;
mod kind;
mod notes;
mod preview;
mod request;
mod review;
mod reviewing;
mod saving;
mod scratch;
mod seats;
mod timing;
mod travel;
mod turns;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use any::AnySession;
use gridwise_core::History;
use gridwise_core::history::NodeId;
pub use gridwise_core::line::Clocks;
use gridwise_core::line::Reason;
use jiff::Timestamp;
pub use kind::{Kind, Move, Refusal};
use preview::Preview;
pub(crate) use request::GO_TO_LATEST;
pub use request::{Request, Travel};
pub use review::{Review, Reviewer};
use saving::File;
pub use saving::is_blank;
pub use seats::{Player, Seat, Seats};
use timing::Timing;
use turns::Turn;

use crate::store::{Document, GameId, GameResult, Note, Outcome, Saved, Store};
use crate::{Error, Result};

pub struct Session<K: Kind> {
    options: K,
    pub seats: Seats<K::Game>,
    /// Or why this game cannot be reviewed.
    pub reviewer: Result<Arc<dyn Reviewer<K>>>,
    history: History<K::Game>,
    notes: BTreeMap<NodeId, Note>,
    started: Timestamp,
    is_assisted: bool,
    outcome: Option<Outcome>,
    document: Option<Document>,
    mode: Mode<K>,
    /// The move that a player has been asked for.
    turn: Option<Turn<K>>,
    timing: Option<Timing>,
    file: File,
    messages: Vec<Message>,
}

/// What the player is doing with the game.
#[derive(Default)]
enum Mode<K: Kind> {
    #[default]
    Play,
    Review(Review<K>),
    /// Stepping through a line of the coach's.
    Preview(Box<Preview<K>>),
}

/// Where a game that is not new comes from.
pub enum Origin {
    Stored(GameId, Saved),
    /// From a file of the player's. It is played on as a copy.
    Imported(Saved),
}

/// Something to tell the player that is no answer to what they just did.
#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    Note(String),
    Failure(Error),
    /// It lasts, so it is worth saying only once.
    Trouble(Error),
}

impl<K: Kind> Session<K> {
    /// With one person at it and no coach, until `seats` and `reviewer` are set. Nothing is written before the game
    /// is [entered](AnySession::enter).
    pub fn new(store: &Store, options: K) -> Result<Self> {
        Ok(Self {
            history: History::new(options.start()?),
            file: File::new(store, options.fixed_id().unwrap_or_else(GameId::fresh)),
            timing: options.time_control().map(Timing::new),
            options,
            seats: Seats::default(),
            reviewer: Err(Error::new("This game has no review.")),
            notes: BTreeMap::new(),
            started: crate::platform::now(),
            is_assisted: false,
            outcome: None,
            document: None,
            mode: Mode::Play,
            turn: None,
            messages: Vec::new(),
        })
    }

    pub fn load(store: &Store, origin: Origin) -> Result<Self> {
        match origin {
            Origin::Stored(id, saved) => {
                let mut session = (saved.options.parse())
                    .and_then(|options| Self::replay(store, options, &saved))
                    .map_err(|error| error.in_file(&store.game_path(&id)))?;
                session.started = saved.started;
                session.file = File::holding(store, id, saved);
                Ok(session)
            }
            Origin::Imported(saved) => {
                let mut options: K = saved.options.parse()?;
                options.mark_as_copy();
                let mut session = Self::replay(store, options, &saved)?;
                session.forget_review();
                session.record_ending();
                Ok(session)
            }
        }
    }

    fn replay(store: &Store, options: K, saved: &Saved) -> Result<Self> {
        let mut session = Self::new(store, options)?;
        session.history = session.options.replay(saved)?;
        session.take_in(saved)?;
        session.document = saved.file.clone();
        session.restore_clock(saved.left_ms);
        Ok(session)
    }

    pub fn options(&self) -> &K {
        &self.options
    }

    pub fn store(&self) -> &Store {
        &self.file.store
    }

    /// For options that do not touch the rules, such as names. Whoever was thinking starts again in the new seats.
    pub fn change_players(&mut self, options: K, seats: Seats<K::Game>) {
        self.catch_up();
        self.seats.dismiss();
        (self.options, self.seats, self.file.has_edit) = (options, seats, true);
        self.save();
        if self.turn.take().is_some() {
            self.move_if_due();
        }
    }

    /// The history on screen: the game's own, or the coach's line.
    pub fn history(&self) -> &History<K::Game> {
        match &self.mode {
            Mode::Preview(preview) => &preview.history,
            Mode::Play | Mode::Review(_) => &self.history,
        }
    }

    /// The position on screen.
    pub fn game(&self) -> &K::Game {
        self.history().game()
    }

    /// How the game first ended, wherever it stands now.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    /// From now on the game counts apart in the statistics.
    pub fn note_assistance(&mut self) {
        if !self.is_assisted {
            self.is_assisted = true;
            self.save();
        }
    }

    pub fn note_skill(&mut self, skill: u8) {
        if let Some(outcome) = &mut self.outcome {
            outcome.skill = Some(skill);
            self.save();
        }
    }

    /// The game's name, while it is one with a single try that is not over.
    fn one_try(&self) -> Option<&'static str> {
        if self.outcome.is_none() { self.options.one_try() } else { None }
    }

    /// Other programs' files hold the moves of a finished game, but no outcome.
    fn record_ending(&mut self) {
        let step = self.history.step();
        self.history.jump(self.history.last_step());
        if let Some(result) = K::result(self.history.game()) {
            self.record(result, Reason::Board);
        }
        self.history.jump(step);
    }

    fn record(&mut self, result: GameResult, reason: Reason) {
        // A copy that has been corrected tells how the game really ended.
        let line = Outcome::line_of(&self.history);
        self.outcome.take_if(|outcome| self.options.is_transcript() && outcome.line != line);
        let assisted = self.is_assisted;
        self.outcome
            .get_or_insert(Outcome { assisted, ..Outcome::new(result, Some(reason), line) });
    }
}
