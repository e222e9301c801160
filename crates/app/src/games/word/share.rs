//! A finished Wordie without its letters, to send to a friend.

use gridwise_core::word::{Mark, Marks, Word, score};

use super::{Mode, Options};
use crate::games::Effect;
use crate::store::{GameResult, Outcome, Theme};
use crate::ui::{OpenDialog, Tone, Widget};

pub(super) struct Share {
    title: String,
    rows: Vec<Marks>,
    /// The title and the rows as coloured squares.
    pub text: String,
}

impl Share {
    /// Of the recorded outcome, whichever line the player has tried since.
    pub fn of(options: &Options, outcome: &Outcome, theme: Theme) -> Self {
        let guesses = outcome.line.split(' ').filter_map(|guess| guess.parse::<Word>().ok());
        let rows: Vec<Marks> = guesses
            .filter(|guess| guess.len() == options.answer.len())
            .map(|guess| score(&guess, &options.answer))
            .collect();
        let taken =
            if outcome.result == GameResult::Won { rows.len().to_string() } else { "X".into() };
        let which = match (options.mode, options.seed) {
            (Mode::Daily(date), _) => format!(" {date}"),
            (_, Some(seed)) => format!(" seed {seed}"),
            _ => String::new(),
        };
        let title = format!(
            "Wordie{which} {taken}/{}{}{}",
            options.rows,
            if options.hard { "*" } else { "" },
            if outcome.assisted { " (assisted)" } else { "" }
        );
        let squares = |marks: &Marks| marks.iter().map(|mark| square(mark, theme)).collect();
        let squares: Vec<String> = rows.iter().map(squares).collect();
        Self { text: format!("{title}\n\n{}", squares.join("\n")), title, rows }
    }

    pub fn effects(self) -> Vec<Effect> {
        let dialog = OpenDialog::new("Share").with_intro([
            Tone::Strong.paragraph(self.title),
            Widget::Squares(self.rows),
            Tone::Muted.paragraph("Sent to the clipboard. \"gridwise wordie\" prints it too."),
        ]);
        vec![Effect::Copy(self.text), Effect::Open(Box::new(dialog))]
    }
}

fn square(mark: Mark, theme: Theme) -> char {
    match (mark, theme) {
        (Mark::Right, Theme::Contrast) => '🟧',
        (Mark::Elsewhere, Theme::Contrast) => '🟦',
        (Mark::Right, _) => '🟩',
        (Mark::Elsewhere, _) => '🟨',
        (Mark::Absent, Theme::Light) => '⬜',
        (Mark::Absent, _) => '⬛',
    }
}
