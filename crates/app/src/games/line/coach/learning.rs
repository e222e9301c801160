//! What a finished review leaves behind: the player's accuracy with the game, and their mistakes in training.

use gridwise_core::Game;
use gridwise_core::line::coach::{Grade, Performance};
use gridwise_core::line::puzzle::Mistake;

use crate::Result;
use crate::games::line::game::LineSession;
use crate::games::line::progress::{Ledger, OwnMistake};
use crate::platform::text::count;
use crate::session::{AnySession, Kind, Message};

pub(super) fn learn(session: &mut LineSession) -> Result<()> {
    let grades = session.review().map(|review| review.grades.clone()).unwrap_or_default();
    if let Some(accuracy) = own_accuracy(session, &grades) {
        session.note_skill(accuracy);
    }
    let mut found = own_mistakes(session, &grades)?;
    if found.is_empty() {
        return Ok(());
    }
    let mut ledger = Ledger::open(&session.file.store);
    found.retain(|mistake| ledger.progress().mistakes.is_new(mistake));
    if !found.is_empty() {
        let new = count(found.len(), "new mistake");
        session.tell(Message::Note(format!("{new} to practise under Train.")));
        ledger.record(move |progress| progress.mistakes.add(&found));
    }
    session.file.messages.extend(ledger.troubles.drain(..).map(Message::Trouble));
    Ok(())
}

/// If these are the very moves that ended the game, and just one side was played here.
fn own_accuracy(session: &LineSession, grades: &[Grade]) -> Option<u8> {
    let (options, side) = (session.options(), session.options().side);
    let reviewed = grades.iter().map(|grade| grade.played.cell.to_string());
    let is_own = options.is_played_here(side) && !options.is_played_here(!side);
    if !is_own || !reviewed.eq(session.outcome()?.line.split_whitespace()) {
        return None;
    }
    Performance::of(side, &options.start().ok()?, grades).accuracy
}

/// The proven errors of the people at this keyboard.
fn own_mistakes(session: &LineSession, grades: &[Grade]) -> Result<Vec<OwnMistake>> {
    let (options, started) = (session.options(), session.header()?.started);
    let (mut position, mut found) = (options.start()?, Vec::new());
    for grade in grades {
        if options.is_played_here(grade.side) {
            found.extend(Mistake::of(&position, grade).map(|it| OwnMistake::new(it, started)));
        }
        position.play(&grade.played.cell)?;
    }
    Ok(found)
}
