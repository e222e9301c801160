//! What differs between games, as far as a session is concerned.

use std::fmt::Display;
use std::str::FromStr;

use gridwise_core::history::TreeError;
use gridwise_core::line::TimeControl;
use gridwise_core::{Game, History};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::store::{GameId, GameResult, Json, Options, Saved};
use crate::{Error, Result};

pub type Move<K> = <<K as Kind>::Game as Game>::Move;
pub type Refusal<K> = <<K as Kind>::Game as Game>::Refusal;

/// A kind of game. The type that implements this holds what is decided before one starts, and is stored with it.
pub trait Kind: PartialEq + Serialize + DeserializeOwned + 'static {
    type Game: Game<Move: Display + FromStr + Send> + Clone + Send;
    /// The facts that a review finds about one move.
    type Grade: Serialize + DeserializeOwned + Send;
    /// The facts that it finds about the whole line.
    type Summary: Serialize + DeserializeOwned + Send;

    /// Tells this kind's files from the others'.
    const NAME: &'static str;

    fn start(&self) -> Result<Self::Game>;

    fn result(game: &Self::Game) -> Option<GameResult>;

    fn explain(game: &Self::Game, refusal: Refusal<Self>) -> Error;

    /// The seat whose turn it is.
    fn turn(_game: &Self::Game) -> usize {
        0
    }

    /// The seat that has to act: another, where an opening rule has one player move for both sides.
    fn mover(&self, game: &Self::Game) -> usize {
        Self::turn(game)
    }

    /// Refuses where the options let nobody move, though the rules would.
    fn check_open(&self, _game: &Self::Game) -> Result<()> {
        Ok(())
    }

    /// For a game of two seats with clocks.
    fn time_control(&self) -> Option<TimeControl> {
        None
    }

    /// How many moves come before the first that is made against the clock.
    fn free_moves(&self) -> usize {
        0
    }

    /// Whether moves may still be tried where someone resigned.
    fn is_study(&self) -> bool {
        false
    }

    /// Refuses what people have written about a move, if it is damaged.
    fn check_annotation(_annotation: &Json) -> Result<()> {
        Ok(())
    }

    /// What two programs have made of the same annotation, as one.
    fn merge_annotations([_base, ours, _theirs]: [Option<&Json>; 3]) -> Result<Option<Json>> {
        Ok(ours.cloned())
    }

    /// The result if that seat gives up.
    fn resignation(_seat: usize) -> GameResult {
        GameResult::Lost
    }

    /// Each shelf keeps one game in progress.
    fn shelf(&self) -> &'static str {
        Self::NAME
    }

    /// Whether the game is worth keeping even without a move.
    fn is_set_up(&self) -> bool {
        false
    }

    /// For a game that exists only once, however often it is started.
    fn fixed_id(&self) -> Option<GameId> {
        None
    }

    /// For a game with no undo and no coach until it is over: its name, to start a sentence.
    fn one_try(&self) -> Option<&'static str> {
        None
    }

    /// Whether the moves were made somewhere else and are only copied in, so that changing one is no help.
    fn is_transcript(&self) -> bool {
        false
    }

    /// The game becomes a copy, which counts in no statistics.
    fn mark_as_copy(&mut self) {}

    fn to_options(&self) -> Result<Options> {
        Ok(Options { kind: Self::NAME.into(), value: Json::of(self)? })
    }

    /// A move as it is stored.
    fn read_move(text: &str) -> Option<Move<Self>> {
        text.parse().ok()
    }

    /// Replays every line of a saved game through the rules.
    fn replay(&self, saved: &Saved) -> Result<History<Self::Game>> {
        let start = self.start()?;
        History::from_tree(start.clone(), &saved.tree(Self::read_move)?)
            .map_err(|error| explain_tree::<Self>(&start, error))
    }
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
