//! A finished Wordie without its letters, to send to a friend.

use gridwise_core::word::challenge::Challenge;
use gridwise_core::word::coach::RowReview;
use gridwise_core::word::{Mark, Marks};

use super::review::scores;
use super::{Mode, WordOptions, WordedReview};
use crate::games::Effect;
use crate::platform::text::capitalised;
use crate::store::{GameResult, Outcome, Theme};
use crate::ui::{OpenDialog, Tone, Widget};

pub(super) struct Share {
    title: String,
    rows: Vec<Marks>,
    theme: Theme,
    /// The game's skill and luck, and those of each row.
    scores: Option<(String, Vec<String>)>,
}

impl Share {
    /// Of the recorded outcome, whichever line the player has tried since.
    pub fn of(options: &WordOptions, outcome: &Outcome, theme: Theme) -> Self {
        let rows = Vec::from_iter(options.rows_of(outcome).iter().map(|row| row.marks));
        let taken =
            if outcome.result == GameResult::Won { rows.len().to_string() } else { "X".into() };
        let code = || Challenge::new(options.rules().ok()?, options.answer?);
        let which = match (options.mode, options.seed) {
            (Mode::Daily(date), _) => format!(" {date}"),
            (Mode::Challenge, _) => code().map(|code| format!(" {code}")).unwrap_or_default(),
            (_, Some(seed)) => format!(" seed {seed}"),
            _ => String::new(),
        };
        let title = format!(
            "Wordie{which} {taken}/{}{}{}",
            options.rows,
            "*".repeat(usize::from(options.hard) + usize::from(options.strict)),
            if outcome.assisted { " (assisted)" } else { "" }
        );
        Self { title, rows, theme, scores: None }
    }

    /// The review must be of the same rows.
    pub fn with_scores(self, review: &WordedReview) -> Self {
        let row = |row: &RowReview| {
            format!("skill {}, luck {}, {} left", row.skill, row.luck, row.after.words)
        };
        let rows = review.rows.iter().map(row).collect();
        Self { scores: Some((capitalised(scores(review.summary)), rows)), ..self }
    }

    /// The title, and the rows as coloured squares.
    pub fn text(&self) -> String {
        let squares = |marks: &Marks| marks.iter().map(|mark| square(mark, self.theme)).collect();
        let mut lines: Vec<String> = self.rows.iter().map(squares).collect();
        let mut title = self.title.clone();
        if let Some((whole, rows)) = &self.scores {
            title += &format!("\n{whole}");
            lines.iter_mut().zip(rows).for_each(|(line, scores)| *line += &format!(" {scores}"));
        }
        format!("{title}\n\n{}", lines.join("\n"))
    }

    pub fn effect(self) -> Effect {
        let text = self.text();
        let scores =
            self.scores.map(|(whole, _)| format!("{whole}. Each row's scores are sent too."));
        let mut intro = vec![Tone::Strong.paragraph(self.title), Widget::Squares(self.rows)];
        intro.extend(scores.map(|text| Tone::Plain.paragraph(text)));
        intro.push(
            Tone::Muted.paragraph("Sent to the clipboard. \"gridwise wordie\" prints it too."),
        );
        let dialog = OpenDialog::new("Share").with_intro(intro);
        Effect::copy(text, dialog)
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
