//! A finished Wordie without its letters, to send to a friend.

use gridwise_core::word::{Mark, Marks};

use super::review::scores;
use super::{Mode, WordGame, WordOptions, WordedReview};
use crate::games::Effect;
use crate::platform::text::capitalised;
use crate::store::{GameResult, Outcome, Theme};
use crate::ui::{OpenDialog, Tone, Widget};
use crate::{Result, refuse};

pub(super) struct Share<'a> {
    title: String,
    rows: Vec<Marks>,
    theme: Theme,
    /// For its scores, while the review of these rows is showing.
    pub review: Option<WordedReview<'a>>,
}

impl WordGame {
    /// Of the recorded outcome, whichever line the player has tried since.
    pub(super) fn share(&self, theme: Theme) -> Result<Share<'_>> {
        let Some(outcome) = self.session.outcome() else {
            refuse!("Only a finished Wordie has a result to share.")
        };
        let rows = self.options().rows_of(outcome);
        let review = self.worded_review().filter(|it| it.rows.iter().map(|it| &it.row).eq(&rows));
        let title = title(self.options(), outcome, rows.len());
        Ok(Share { title, rows: rows.iter().map(|row| row.marks).collect(), theme, review })
    }
}

impl Share<'_> {
    /// The title, and the rows as coloured squares.
    pub fn text(&self) -> String {
        let squares = |marks: &Marks| marks.iter().map(|mark| square(mark, self.theme)).collect();
        let mut lines: Vec<String> = self.rows.iter().map(squares).collect();
        let mut title = self.title.clone();
        if let Some(review) = &self.review {
            title += &format!("\n{}", capitalised(scores(review.summary)));
            for (line, row) in lines.iter_mut().zip(review.rows) {
                *line +=
                    &format!(" skill {}, luck {}, {} left", row.skill, row.luck, row.after.words);
            }
        }
        format!("{title}\n\n{}", lines.join("\n"))
    }

    pub fn effect(self) -> Effect {
        let text = self.text();
        let mut intro = vec![Tone::Strong.paragraph(self.title), Widget::Squares(self.rows)];
        if let Some(review) = self.review {
            let scores = capitalised(scores(review.summary));
            intro.push(Tone::Plain.paragraph(scores + ". Each row's scores are sent too."));
        }
        intro.push(Tone::Muted.paragraph("Sent to the clipboard, to paste into a message."));
        Effect::copy(text, OpenDialog::new("Share").with_intro(intro))
    }
}

fn title(options: &WordOptions, outcome: &Outcome, guesses: usize) -> String {
    let code = || options.challenge(options.answer?).ok();
    let which = match (options.mode, options.seed) {
        (Mode::Daily(date), _) => format!(" {date}"),
        (Mode::Challenge, _) => code().map(|code| format!(" {code}")).unwrap_or_default(),
        (_, Some(seed)) => format!(" seed {seed}"),
        _ => String::new(),
    };
    let taken = if outcome.result == GameResult::Won { guesses.to_string() } else { "X".into() };
    let stars = "*".repeat(usize::from(options.hard) + usize::from(options.strict));
    let assisted = if outcome.assisted { " (assisted)" } else { "" };
    let words = options.words_name().map(|name| format!(" ({name})")).unwrap_or_default();
    format!("Wordie{words}{which} {taken}/{}{stars}{assisted}", options.rows)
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
