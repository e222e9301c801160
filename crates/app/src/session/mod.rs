//! One game in play, for any game: its history, who sits at it, what the player is doing with it, and its file.
//!
//! A [`Session`] knows its game only through the [`Kind`] of its options. It makes moves, has the computer reply, travels
//! through the history, keeps the clocks, runs a review, and saves after every change. The layers above that do not know
//! the game either see it as an [`AnySession`].

mod any;
mod editing;
mod file;
mod kind;
mod notes;
mod preview;
mod request;
mod review;
mod reviewing;
mod saving;
mod timing;
mod travel;
mod turns;

use std::collections::BTreeMap;
use std::rc::Rc;

pub use any::AnySession;
pub use file::{File, Message};
use gridwise_core::History;
use gridwise_core::history::NodeId;
use gridwise_core::line::{Reason, Referee};
use jiff::Timestamp;
pub use kind::{Kind, Move, Nature, Refusal, Standing, replay};
use preview::Preview;
pub(crate) use request::GO_TO_LATEST;
pub use request::{Request, Travel};
pub use review::{Finding, Guide, Outline, Review, Reviewer};
pub use saving::{is_blank, portable};
use turns::Turn;

use crate::store::{GameId, GameResult, Note, Outcome, Saved, Store, StoredOptions};
use crate::{Error, Result};

pub struct Session<K: Kind> {
    options: K,
    pub file: File,
    /// Or why this game cannot be reviewed.
    pub reviewer: Result<Rc<dyn Reviewer<K>>>,
    history: History<K::Game>,
    notes: BTreeMap<NodeId, Note>,
    started: Timestamp,
    is_assisted: bool,
    outcome: Option<Outcome>,
    review: Option<Review<K>>,
    /// A line of the coach's that is on the board in place of the game, in a review or outside one.
    preview: Option<Preview<K>>,
    /// The move that the computer has been asked for.
    turn: Option<Turn<K>>,
    referee: Referee,
    is_on_screen: bool,
    /// What the clocks showed when they were last looked at.
    seconds_shown: Option<[u64; 2]>,
}

/// Where a game comes from.
pub enum Origin {
    New(StoredOptions),
    Stored(GameId, Saved),
    /// From a file of the player's. It is played on as a copy.
    Imported(Saved),
}

impl<K: Kind> Session<K> {
    /// With no coach, until `reviewer` is set. Nothing is written before the game is [entered](AnySession::enter).
    pub fn new(store: &Store, options: K) -> Result<Self> {
        let nature = options.nature();
        Ok(Self {
            history: History::new(options.start()?),
            file: File::new(store, nature.fixed_id.unwrap_or_else(GameId::fresh), nature.tab),
            referee: Referee::new(nature.clock),
            is_on_screen: false,
            seconds_shown: None,
            options,
            reviewer: Err(Error::new("This game has no review.")),
            notes: BTreeMap::new(),
            started: crate::platform::now(),
            is_assisted: false,
            outcome: None,
            review: None,
            preview: None,
            turn: None,
        })
    }

    /// A board to work on, which is no game of the player's. It shows on `tab`, whatever its options say.
    pub fn scratch(store: &Store, options: K, tab: &'static str) -> Result<Self> {
        let mut session = Self::new(store, options)?;
        (session.file.tab, session.file.is_scratch) = (tab, true);
        Ok(session)
    }

    pub fn load(store: &Store, origin: Origin) -> Result<Self> {
        match origin {
            Origin::New(options) => Self::new(store, options.parse()?),
            Origin::Stored(id, saved) => {
                let mut session = (saved.options.parse())
                    .and_then(|options| Self::replay(store, options, &saved))
                    .map_err(|error| error.in_file(&store.game_path(&id)))?;
                (session.started, session.file.revision) = (saved.started, saved.revision);
                (session.file.id, session.file.on_disk) = (id, Some(saved));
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
        session.history = replay(&session.options, saved)?;
        session.take_in(saved)?;
        session.file.document = saved.file.clone();
        if let Some(left_ms) = saved.left_ms {
            session.restore_clock(left_ms);
        }
        Ok(session)
    }

    pub fn options(&self) -> &K {
        &self.options
    }

    pub fn tell(&mut self, message: Message) {
        self.file.messages.push(message);
    }

    /// For options that do not touch the rules, such as names. A computer that was thinking starts again.
    pub fn change_players(&mut self, options: K) {
        self.catch_up();
        (self.options, self.file.has_edit) = (options, true);
        self.save();
        if self.turn.take().is_some() {
            self.move_if_due();
        }
    }

    /// The history on screen: the game's own, or the coach's line.
    pub fn history(&self) -> &History<K::Game> {
        self.preview.as_ref().map_or(&self.history, |preview| &preview.history)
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

    pub fn note_scores(&mut self, skill: u8, luck: Option<u8>) {
        if let Some(outcome) = &mut self.outcome {
            (outcome.skill, outcome.luck) = (Some(skill), luck);
            self.save();
        }
    }

    /// The game's name, while it is one with a single try that is not over.
    fn one_try(&self) -> Option<&'static str> {
        if self.outcome.is_none() { self.options.nature().one_try } else { None }
    }

    /// Other programs' files hold the moves of a finished game, but no outcome.
    fn record_ending(&mut self) {
        let step = self.history.step();
        self.history.jump(self.history.last_step());
        if let Some(result) = self.options.standing(self.history.game()).result {
            self.record(result, Reason::Board, None);
        }
        self.history.jump(step);
    }

    fn record(&mut self, result: GameResult, reason: Reason, foul: Option<Move<K>>) {
        // A copy that has been corrected tells how the game really ended.
        let line = Outcome::line_of(&self.history);
        self.outcome.take_if(|outcome| self.options.nature().is_transcript && outcome.line != line);
        let outcome = Outcome::new(result, Some(reason), line);
        let foul = foul.map(|step| step.to_string());
        self.outcome.get_or_insert(Outcome { assisted: self.is_assisted, foul, ..outcome });
    }
}
