//! Where a game's review meets training.

use gridwise_core::Game;
use gridwise_core::line::coach::Grade;
use gridwise_core::line::puzzle::Mistake;

use super::ledger::Ledger;
use super::mistakes::OwnMistake;
use super::progress::Event;
use super::wording;
use crate::Result;
use crate::games::line::LineGame;
use crate::session::{AnySession, Kind, Message};

impl LineGame {
    /// Of a review that has just finished.
    pub(in crate::games::line) fn keep_mistakes(&mut self) -> Result<()> {
        let Some(review) = self.session.review() else { return Ok(()) };
        let mut found = self.own_mistakes(&review.grades)?;
        if found.is_empty() {
            return Ok(());
        }
        let mut ledger = Ledger::open(self.session.store());
        found.retain(|mistake| ledger.progress().mistakes.is_new(mistake));
        if !found.is_empty() {
            self.session.tell(Message::Note(wording::mistakes_kept(found.len())));
            ledger.record(Event::Erred(found));
        }
        for trouble in ledger.take_troubles() {
            self.session.tell(Message::Trouble(trouble));
        }
        Ok(())
    }

    /// The proven errors of the people at this keyboard.
    fn own_mistakes(&self, grades: &[Grade]) -> Result<Vec<OwnMistake>> {
        let (options, started) = (self.options(), self.session.header()?.started);
        let (mut position, mut found) = (options.start()?, Vec::new());
        for grade in grades {
            if options.is_played_here(grade.side)
                && let Some(mistake) = Mistake::of(&position, grade)
            {
                found.push(OwnMistake::new(mistake, started));
            }
            position.play(&grade.played.cell)?;
        }
        Ok(found)
    }
}
