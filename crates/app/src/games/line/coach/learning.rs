//! What a finished review leaves behind: the player's accuracy with the game, and their mistakes in training.

use gridwise_core::Game;
use gridwise_core::line::ai::Strength;
use gridwise_core::line::coach::{Grade, Performance};
use gridwise_core::line::puzzle::Mistake;

use crate::Result;
use crate::games::line::game::{LineSession, Role};
use crate::games::line::progress::{Ledger, OwnMistake};
use crate::platform::text::count;
use crate::session::{AnySession, Kind, Message};

pub(super) fn learn(session: &mut LineSession, strength: Strength) -> Result<()> {
    let grades = session.review().map(|review| review.grades.clone()).unwrap_or_default();
    if let Some(accuracy) = own_accuracy(session, &grades) {
        session.note_scores(accuracy, None);
    }
    let mut found = own_mistakes(session, &grades, strength)?;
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
    Performance::of(side, grades, Strength::STRONGEST).accuracy
}

/// The proven errors of the people at this keyboard, or of those in a file, that are not far above the player.
fn own_mistakes(
    session: &LineSession,
    grades: &[Grade],
    strength: Strength,
) -> Result<Vec<OwnMistake>> {
    let (options, started) = (session.options(), session.header()?.started);
    let (mut position, mut found) = (options.start()?, Vec::new());
    let is_opened = matches!(options.role, Role::Copy | Role::Study);
    for grade in grades {
        let is_own =
            options.is_played_here(grade.side) || (is_opened && !options.is_computer(grade.side));
        if is_own && !grade.is_above(strength) {
            found.extend(Mistake::of(&position, grade).map(|it| OwnMistake::new(it, started)));
        }
        position.play(&grade.played.cell)?;
    }
    Ok(found)
}
