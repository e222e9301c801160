//! Presses that come too soon to be meant.

use std::time::Duration;

use crate::api::State;
use crate::platform::{since, uptime};
use crate::{Result, refuse};

/// A press so soon after an offer has changed was meant for the one before.
const READING_TIME: Duration = Duration::from_secs(1);
const DOUBLE_PRESS: Duration = Duration::from_millis(600);

#[derive(Default)]
pub(super) struct Pace {
    offer_replaced: Option<Duration>,
    take_back_pressed: Option<Duration>,
}

impl Pace {
    pub fn follow(&mut self, old: &State, new: &State) {
        let Some((was, is)) = old.offers.first().zip(new.offers.first()) else { return };
        if was != is && was.by == is.by {
            self.offer_replaced = Some(uptime());
        }
    }

    pub fn check_answer(&self) -> Result<()> {
        if self.offer_replaced.is_some_and(|moment| since(moment) < READING_TIME) {
            refuse!("The offer has just changed. Read it, and then answer again.");
        }
        Ok(())
    }

    /// The computer grants a take-back at once, so the second half of a double click would ask for another.
    pub fn is_second_take_back(&mut self) -> bool {
        self.take_back_pressed.replace(uptime()).is_some_and(|last| since(last) < DOUBLE_PRESS)
    }
}
