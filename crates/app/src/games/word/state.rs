//! A Wordie for scripts, and for friends.

use gridwise_core::word::{Mark, Marks, Word, score};
use serde::Serialize;

use super::{Mode, WordGame};
use crate::dialog::Share;
use crate::session::AnyTable;
use crate::store::{GameResult, Theme};

/// The field names are JSON keys of `wordie play`.
#[derive(Clone, Debug, Serialize)]
pub struct State {
    pub rows: Vec<Row>,
    pub result: Option<GameResult>,
    pub answer: Option<Word>,
    pub share: Option<String>,
    pub can_undo: bool,
    pub can_redo: bool,
}

#[derive(Clone, Debug, Serialize)]
pub struct Row {
    pub guess: Word,
    pub marks: Marks,
}

impl WordGame {
    pub(super) fn to_state(&self) -> State {
        State {
            rows: self
                .table
                .game()
                .rows()
                .iter()
                .map(|row| Row { guess: row.guess, marks: row.marks })
                .collect(),
            result: self.table.result(),
            answer: self.table.result().map(|_| self.options.answer),
            share: self.to_share().map(|share| share.text),
            can_undo: self.can_undo(),
            can_redo: self.can_redo(),
        }
    }

    /// Of the recorded outcome, whichever line the player has tried since.
    pub(super) fn to_share(&self) -> Option<Share> {
        let outcome = self.table.result().and(self.table.saved().outcome.as_ref())?;
        let guesses = outcome.line.split(' ').filter_map(|guess| guess.parse::<Word>().ok());
        let rows: Vec<Marks> = guesses
            .filter(|guess| guess.len() == self.options.answer.len())
            .map(|guess| score(&guess, &self.options.answer))
            .collect();
        let taken =
            if outcome.result == GameResult::Won { rows.len().to_string() } else { "X".into() };
        let which = match (self.options.mode, self.options.seed) {
            (Mode::Daily(date), _) => format!(" {date}"),
            (_, Some(seed)) => format!(" seed {seed}"),
            _ => String::new(),
        };
        let title = format!(
            "Wordie{which} {taken}/{}{}{}",
            self.options.rows,
            if self.options.hard { "*" } else { "" },
            if outcome.assisted { " (assisted)" } else { "" }
        );
        let square = |mark| match (mark, self.settings.theme) {
            (Mark::Right, Theme::Contrast) => '🟧',
            (Mark::Elsewhere, Theme::Contrast) => '🟦',
            (Mark::Right, _) => '🟩',
            (Mark::Elsewhere, _) => '🟨',
            (Mark::Absent, Theme::Light) => '⬜',
            (Mark::Absent, _) => '⬛',
        };
        let squares: Vec<String> =
            rows.iter().map(|marks| marks.iter().map(square).collect()).collect();
        Some(Share { text: format!("{title}\n\n{}", squares.join("\n")), title, rows })
    }
}
