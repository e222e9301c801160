//! Games and positions as text, to and from the clipboard.

use gridwise_core::line::Position;
use gridwise_core::line::notation::{is_address, parse_moves};
use gridwise_core::line::record::{self, Format, Record};
use gridwise_core::{Cell, History};

use super::Study;
use crate::Result;
use crate::games::line::files;
use crate::games::{Effect, Import, Start};
use crate::session::{AnySession, Message};

impl Study {
    pub(super) fn copy_game(&mut self) -> Result<Effect> {
        let record = files::record_of(&self.table.session.to_saved()?, true)?;
        self.copy(&record, Format::Sgf, "The game was sent to the clipboard, as SGF.")
    }

    /// As the moves that lead to it or, since those have no way to say a pass or a forbidden move, as its stones.
    pub(super) fn copy_position(&mut self) -> Result<Effect> {
        let history = self.table.session.history();
        let mut line = History::new(history.game().clone());
        let mut setup = history.game().to_setup();
        let mut played = History::new(Position::from_setup(&self.table.options().setup()?)?);
        if history.line().take(history.step()).all(|&cell| played.play(cell).is_ok()) {
            (setup, line) = (self.table.options().setup()?, played);
        }
        self.copy(
            &Record::new(setup, line.tree()),
            Format::Text,
            "The position was sent to the clipboard.",
        )
    }

    fn copy(&mut self, record: &Record, format: Format, message: &str) -> Result<Effect> {
        let text = String::from_utf8_lossy(&record::write(record, format)?.bytes).into_owned();
        self.table.session.tell(Message::Note(message.into()));
        Ok(Effect::copy(text, ()))
    }
}

/// Bare moves are played on the board as it is, unless the first of them stands there already. Anything else is a game
/// of its own, in any format that a file may have.
pub(super) fn pasted_game(text: &str, position: &Position) -> Result<Option<Start>> {
    let starts_anew = |moves: &[Cell]| {
        moves.len() > 1 && position.stones().get(moves[0]).is_some_and(Option::is_some)
    };
    let moves = parse_moves(text, position.rules().shape());
    if !is_address(text) && moves.is_ok_and(|moves| !starts_anew(&moves)) {
        return Ok(None);
    }
    let (saved, notes) = files::read(text.as_bytes(), &record::Options::default())?;
    let notes = files::sentences(&notes);
    Ok(Some(Start::Import(Box::new(Import { path: "the clipboard".into(), saved, notes }))))
}
