//! The whole list of the words that fit: now, or before and after a reviewed guess.

use gridwise_core::word::coach::{Candidates, RowReview};
use gridwise_core::word::{Row, Word};

use super::WordGame;
use super::wording::coach::{SCALE, words_left};
use crate::Result;
use crate::games::Effect;
use crate::ui::{self, Column, List, OpenDialog, Span, Tone};

/// In characters: what a dialog holds in a terminal of 80 columns.
const WIDTH: usize = 66;

impl WordGame {
    pub(super) fn words_dialog(&mut self) -> Result<OpenDialog<Effect>> {
        if let Some(review) = self.session.review()
            && let index = review.step().saturating_sub(1)
            && let Some(report) = review.grades.get(index)
        {
            let clues = Vec::from_iter(review.grades[..index].iter().map(|report| report.row));
            let answer = review.summary.as_ref().and_then(|summary| summary.answer);
            return self.words_around(&clues, report, answer);
        }
        self.session.check_hint()?;
        let clues = self.session.game().rows();
        let left = Candidates::new(&*self.lexicon.clone()?, self.options().prior(), clues);
        self.session.note_assistance();
        let count = left.count();
        let mut intro = vec![Tone::Plain.paragraph(words_left(count))];
        if (1..count.words).contains(&count.common) {
            intro.push(Tone::Muted.paragraph("The common ones are in capitals."));
        }
        let words = left.words().enumerate().map(|(place, word)| (word, place < count.common));
        Ok(OpenDialog::new("Words that fit").with_intro(intro).with_list(self.word_list(words)))
    }

    fn words_around(
        &self,
        clues: &[Row],
        report: &RowReview,
        answer: Option<Word>,
    ) -> Result<OpenDialog<Effect>> {
        let (voice, row) = (self.voice(), report.row);
        let before = Candidates::new(&*self.lexicon.clone()?, report.prior, clues).with(answer);
        let mut words = Vec::from_iter(before.words().map(|word| (word, row.fits(&word))));
        words.sort_by_key(|&(_, is_left)| !is_left);
        let (guess, skill, luck) = (voice.word(&row.guess), report.skill, report.luck);
        let (before, after) = (report.before.words, report.after.words);
        let verdict = format!("{guess}: skill {skill}, luck {luck}. {}", voice.alternative(report));
        let key =
            format!("{SCALE} Words left before it: {before}. After it: {after}, in capitals.");
        let intro = [Tone::Plain.paragraph(verdict), Tone::Muted.paragraph(key)];
        let list = self.word_list(words.into_iter());
        Ok(OpenDialog::new("Words and advice").with_intro(intro).with_list(list))
    }

    /// Each word comes with whether it stands out.
    fn word_list(&self, words: impl Iterator<Item = (Word, bool)>) -> List {
        let cell = |(word, stands_out): (Word, bool)| match stands_out {
            true => Tone::Strong.span(self.voice().word(&word)),
            false => Tone::Muted.span(word),
        };
        let (cells, columns) = (words.map(cell), WIDTH / (usize::from(self.options().length) + 3));
        let cells: Vec<Span> = cells.collect();
        let rows = cells.chunks(columns).map(|row| ui::Row::new(row.iter().cloned()));
        List::new(vec![Column::text(""); columns], rows)
    }
}
