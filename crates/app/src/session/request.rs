//! What can be asked of any game, and whether that is allowed now. Buttons, key hints and refusals all ask here.

use super::travel::nearest_fork;
use super::{AnySession, Kind, Session};
use crate::platform::text::count;
use crate::{Result, refuse};

#[derive(Clone, Copy, Debug, PartialEq, Eq, derive_more::From)]
pub enum Request {
    /// To the last step at which a person here was to move.
    Undo,
    Redo,
    #[from]
    Travel(Travel),
    /// Let the computer make the next move, for whichever side, and the game go on from there.
    GoOn,
    /// In a game that is only watched: one more move.
    Step,
    Pause,
    Resign,
    /// Switch the review on or off.
    Review,
    /// From the review's summary to the turning point, and from there round the other mistakes.
    NextMistake,
    /// Step into the coach's line after the reviewed move.
    ShowLine,
    /// Go to just before the reviewed mistake, to look for a better move.
    TryAgain,
    /// Come back from the coach's line or, in a review, from any variation.
    BackToGame,
}

/// Ways through the history that never set the computer moving.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Travel {
    Back,
    Forward,
    /// Step 0 is the game's start.
    To(usize),
    Latest,
    PreviousVariation,
    NextVariation,
    /// To one of the moves tried at a step, counted from 0.
    Switch {
        step: usize,
        index: usize,
    },
}

impl<K: Kind> Session<K> {
    pub fn allows(&self, request: Request) -> Result<()> {
        match request {
            Request::Undo => self.undo_step().map(drop),
            Request::Redo => refuse_if(!self.history().can_redo(), "There is nothing to redo."),
            Request::Travel(travel) => self.check_travel(travel),
            Request::GoOn => self.check_go_on(),
            Request::Step | Request::Pause if !self.is_watched() => {
                refuse!("That is for a game between two computers.")
            }
            Request::Step => self.check_go_on(),
            Request::Pause => refuse_if(!self.is_thinking(), "The game is at rest already."),
            Request::Resign => self.check_resign(),
            Request::Review => self.check_review(),
            Request::NextMistake => self.next_mistake().map(drop),
            Request::ShowLine => self.coach_line().map(drop),
            Request::TryAgain => self.mistake().map(drop),
            Request::BackToGame => refuse_if(!self.is_away(), "This is the game's own line."),
        }
    }

    /// Whether a person here may move.
    pub fn check_move(&self) -> Result<()> {
        if let Some(name) = self.one_try()
            && self.history.can_redo()
        {
            refuse!("{name} has no undo. {GO_TO_LATEST}");
        }
        self.check_not_thinking()?;
        refuse_if(self.is_over(), OVER)?;
        self.check_open(self.game())
    }

    /// Whether the coach may advise on the position.
    pub fn check_hint(&self) -> Result<()> {
        self.check_coach()?;
        self.check_move()
    }

    pub fn check_coach(&self) -> Result<()> {
        match self.one_try() {
            Some(name) => refuse!("{name} has no coaching until it is over."),
            None => Ok(()),
        }
    }

    fn check_travel(&self, travel: Travel) -> Result<()> {
        let history = self.history();
        match travel {
            Travel::Back => refuse_if(!history.can_undo(), "This is the start of the game."),
            Travel::Forward => refuse_if(!history.can_redo(), "This is the latest move."),
            Travel::To(step) if step > history.last_step() => {
                let length = count(history.last_step(), "move");
                refuse!("There is no move {step}: this line has {length}.")
            }
            Travel::To(_) | Travel::Latest => Ok(()),
            Travel::PreviousVariation | Travel::NextVariation => match nearest_fork(history) {
                Some(step) => self.check_switch(step),
                None => refuse!(
                    "This game has no variations yet. Go back and play another move to start one."
                ),
            },
            Travel::Switch { step, index } => {
                refuse_if(index >= history.variations(step).len(), "There is no such variation.")?;
                self.check_switch(step)
            }
        }
    }

    fn check_switch(&self, step: usize) -> Result<()> {
        let is_agreed = step <= self.options.nature().opening.map_or(0, |it| it.agreed_stones());
        refuse_if(is_agreed, "That move of the opening is agreed, and cannot be changed.")
    }

    fn check_go_on(&self) -> Result<()> {
        let has_computer = self.is_computers_turn() || self.options.nature().has_stand_in;
        refuse_if(!has_computer, "This game has no computer player.")?;
        self.check_move()
    }

    fn check_resign(&self) -> Result<()> {
        refuse_if(self.is_watched(), "You are only watching this game.")?;
        refuse_if(self.outcome.is_some(), "This game has its result already.")?;
        refuse_if(self.options.standing(self.history.game()).result.is_some(), OVER)
    }

    fn check_review(&self) -> Result<()> {
        if self.reviews_this_line() {
            return Ok(());
        }
        self.check_coach()?;
        self.check_not_thinking()?;
        refuse_if(self.history.last_step() == 0, "There is no move to review yet.")?;
        self.reviewer.clone().map(drop)
    }

    fn check_not_thinking(&self) -> Result<()> {
        refuse_if(self.is_thinking() && self.is_watched(), "Pause the game first.")?;
        refuse_if(self.is_thinking(), "Wait a moment: the computer is thinking.")
    }

    /// Whether no move can be made on this board.
    pub fn is_over(&self) -> bool {
        if self.options.nature().is_study {
            self.standing().result.is_some()
        } else {
            self.result().is_some()
        }
    }
}

pub const GO_TO_LATEST: &str = "Go to the latest move to play on.";
const OVER: &str = "The game is over. Go back to try another move, or start a new game.";

pub(super) fn refuse_if(is_refused: bool, reason: &str) -> Result<()> {
    if is_refused { refuse!("{reason}") } else { Ok(()) }
}
