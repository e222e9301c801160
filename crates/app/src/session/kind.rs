//! What differs between games, as far as a session is concerned.

use std::fmt::Display;
use std::str::FromStr;

use gridwise_core::history::TreeError;
use gridwise_core::line::opening::Opening;
use gridwise_core::line::{Clocks, TimeControl};
use gridwise_core::{Game, History};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::platform::Job;
use crate::store::{GameId, GameResult, Json, Saved, StoredOptions};
use crate::{Error, Result};

pub type Move<K> = <<K as Kind>::Game as Game>::Move;
pub type Refusal<K> = <<K as Kind>::Game as Game>::Refusal;

/// A kind of game. The type that implements this holds what is decided before one starts, and is stored with it.
pub trait Kind: PartialEq + Serialize + DeserializeOwned + 'static {
    type Game: Game<Move: Display + FromStr + DeserializeOwned> + Clone;
    /// The facts that a review finds about one move.
    type Grade: Serialize + DeserializeOwned;
    /// The facts that it finds about the whole line.
    type Summary: Serialize + DeserializeOwned;

    /// Tells this kind's files from the others'.
    const NAME: &'static str;

    fn start(&self) -> Result<Self::Game>;

    fn nature(&self) -> Nature;

    fn standing(&self, game: &Self::Game) -> Standing;

    fn explain(game: &Self::Game, refusal: Refusal<Self>) -> Error;

    /// Why the options do not allow this move, though the rules may.
    fn check_step(&self, _game: &Self::Game, _step: &Move<Self>) -> Result<()> {
        Ok(())
    }

    /// Whether a move that the rules refuse loses the game instead.
    fn is_foul(&self, _refusal: &Refusal<Self>) -> bool {
        false
    }

    /// Sets the computer thinking about its next move, or moves. `opens` asks for the first few of both seats.
    fn ask(&self, _game: &Self::Game, _opens: bool, _: Option<Clocks>) -> Job<Vec<Move<Self>>> {
        Job::default()
    }

    /// What two programs have made of the same annotation, as one. It is refused if any of them is damaged.
    fn merge_annotations([_base, ours, _theirs]: [Option<&Json>; 3]) -> Result<Option<Json>> {
        Ok(ours.cloned())
    }

    /// The game becomes a copy, which counts in no statistics.
    fn mark_as_copy(&mut self) {}

    /// A move as it is stored.
    fn read_move(text: &str) -> Option<Move<Self>> {
        text.parse().ok()
    }
}

/// What a game's options mean for all of its course.
#[derive(Default)]
pub struct Nature {
    /// Each tab keeps one game in progress.
    pub tab: &'static str,
    /// The seats that the computer takes.
    pub computers: [bool; 2],
    /// The computer can move for a person, when they ask for that.
    pub has_stand_in: bool,
    /// The computer makes the first moves for both seats.
    pub has_opener: bool,
    pub clock: Option<TimeControl>,
    /// The side whose move is the first.
    pub first: usize,
    /// It says whose time runs, and which moves are agreed, so that no variation may replace them.
    pub opening: Option<Opening>,
    /// It is worth keeping even without a move.
    pub is_set_up: bool,
    /// Moves may still be tried where someone resigned.
    pub is_study: bool,
    /// The moves were made somewhere else and are only copied in, so that changing one is no help.
    pub is_transcript: bool,
    /// For a game that exists only once, however often it is started.
    pub fixed_id: Option<GameId>,
    /// For a game with no undo and no coach until it is over: its name, to start a sentence.
    pub one_try: Option<&'static str>,
}

/// How a game stands in one position.
pub struct Standing {
    /// The seat that has to act. Under an opening rule one may move for both sides.
    pub seat: usize,
    pub result: Option<GameResult>,
    /// The result if each seat gives up.
    pub resignations: [GameResult; 2],
    /// Why the options let nobody move, though the rules would.
    pub block: Option<Error>,
}

impl Standing {
    /// In a game that is won or lost by one person.
    pub fn alone(result: Option<GameResult>) -> Self {
        Self { seat: 0, result, resignations: [GameResult::Lost; 2], block: None }
    }
}

impl StoredOptions {
    pub fn of<K: Kind>(options: &K) -> Result<Self> {
        Ok(Self { kind: K::NAME.into(), value: Json::of(options)? })
    }
}

/// Plays every line of a saved game through the rules.
pub fn replay<K: Kind>(options: &K, saved: &Saved) -> Result<History<K::Game>> {
    let start = options.start()?;
    History::from_tree(start.clone(), &saved.tree(K::read_move)?)
        .map_err(|error| explain_tree::<K>(&start, error))
}

pub(super) fn explain_tree<K: Kind>(game: &K::Game, error: TreeError<Refusal<K>>) -> Error {
    match error {
        TreeError::NoSuchNode(node) => {
            Error::new(format_args!("The moves refer to an entry {node} that is not there."))
        }
        TreeError::Refused { step, refusal, .. } => {
            K::explain(game, refusal).at(format_args!("move {step}"))
        }
    }
}
