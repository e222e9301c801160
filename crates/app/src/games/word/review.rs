//! The review of a Wordie: skill and luck, and a sentence for each guess.

use std::sync::Arc;

use gridwise_core::word::coach::{self, Played, Prior, RowReview, Summary};
use gridwise_core::word::{Board, Entry, Lexicon, Word};
use gridwise_core::{Game, Stop};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::hint::Question;
use super::wording::coach::{SCALE, Voice};
use super::{Command, WordOptions};
use crate::platform::{Job, Task};
use crate::session::{Finding, Review, Reviewer, Travel};
use crate::ui::{Button, Column, List, Row, Scroll, Span, Tone, Widget};
use crate::{Error, Result};

const PANEL_ROWS: usize = 6;

pub(super) type Found = Finding<RowReview, Summary>;

pub(super) struct Grader {
    pub lexicon: Arc<Lexicon>,
    pub prior: Prior,
}

/// The coach's facts, to be put into words.
pub struct WordedReview<'a> {
    pub rows: &'a [RowReview],
    pub summary: &'a Summary,
    pub voice: Voice,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Grading(Question, Option<Word>);

impl Task for Grading {
    type Answer = Found;

    fn run(self, stop: Stop, answer: &dyn Fn(Self::Answer)) -> Result<()> {
        let Question { ref lexicon, rules, prior, ref clues } = self.0;
        let (played, mut index) = (Played { rules, rows: clues, answer: self.1, prior }, 0);
        let whole = coach::review(lexicon, played, &stop, |row| {
            answer(Finding::Grade(index, *row));
            index += 1;
        });
        answer(Finding::Summary(whole.map_err(Error::new)?.summary));
        Ok(())
    }
}

impl Reviewer<WordOptions> for Grader {
    fn review(&self, mut board: Board<Entry>, line: &[Entry]) -> Result<Job<Found>> {
        line.iter().try_for_each(|entry| board.play(entry))?;
        let question = Question::new(self.lexicon.clone(), &board, self.prior);
        Ok(Job::start(Grading(question, board.answer())))
    }
}

/// The table around the guess that the player stands on, and that guess's sentence.
pub(super) fn card(review: &Review<WordOptions>, voice: Voice) -> Widget {
    let selected = review.step().checked_sub(1);
    let table = Widget::List(short_table(&review.grades, selected, voice));
    let Some(summary) = &review.summary else {
        let (next, all) = (review.grades.len() + 1, review.length());
        let text = format!("Reviewing guess {} of {all}...", next.min(all));
        let body = vec![table, Tone::Muted.paragraph(text)];
        return Widget::Card { title: Tone::Coach.span("Review"), body };
    };
    let text = match selected.and_then(|row| review.grades.get(row)) {
        Some(row) => Some(voice.remark(row)),
        None => voice.own_game(summary),
    };
    let mut body = vec![table];
    body.extend(text.map(|text| Tone::Plain.paragraph(text)));
    body.push(Widget::Buttons(vec![Button::new("Words and advice", Command::Words)]));
    Widget::Card { title: Tone::Coach.span(format_args!("Review: {}", scores(summary))), body }
}

pub(super) fn scores(summary: &Summary) -> String {
    format!("skill {}, luck {}", summary.skill, summary.luck)
}

fn short_table(rows: &[RowReview], selected: Option<usize>, voice: Voice) -> List {
    let row = |index: usize| {
        let row = &rows[index];
        // The sign tells the selected row where there are no colours.
        let (tone, sign) =
            if selected == Some(index) { (Tone::Coach, "›") } else { (Tone::Strong, "") };
        let guess = tone.span(format_args!("{sign}{}", voice.word(&row.row.guess)));
        Row::new(scored(guess, row, &[row.after.words])).with(Travel::To(index + 1))
    };
    let figures = ["skill", "luck", "left"].map(Column::figure);
    let shown = Scroll::default().window(rows.len(), PANEL_ROWS, selected);
    List::new([Column::text("guess")].into_iter().chain(figures), shown.map(row))
}

/// The cells of a guess, its skill, its luck, and these numbers of words.
fn scored(guess: Span, row: &RowReview, words: &[usize]) -> Vec<Span> {
    let score = |score: u8, good, fair| match score {
        _ if score >= good => Tone::Good.span(score),
        _ if score >= fair => Tone::Plain.span(score),
        _ => Tone::Bad.span(score),
    };
    let cells = [guess, score(row.skill, 90, 60), score(row.luck, 75, 25)];
    cells.into_iter().chain(words.iter().map(|words| Tone::Plain.span(words))).collect()
}

impl WordedReview<'_> {
    /// The keys are those of `gridwise wordie review`. Only a game whose answer is known has the exact figures.
    pub fn to_json(&self, exact: Option<&coach::Figures>) -> Value {
        let row = |(index, row): (usize, &RowReview)| {
            let exact = exact.and_then(|exact| exact.rows.get(index));
            json!({
                "guess": row.row.guess,
                "left": exact.map_or(row.after.words, |exact| exact.left),
                "best": exact.map(|exact| exact.best),
                "cost": exact.map(|exact| exact.cost),
                "luck": exact.map(|exact| exact.luck),
                "reason": self.voice.remark(row),
                "marks": row.row.marks,
                "words_before": row.before.words,
                "words_after": row.after.words,
                "everyday": row.everyday,
                "skill": row.skill,
                "luck_score": row.luck,
            })
        };
        json!({
            "expected": exact.map(|exact| exact.expected),
            "remaining": exact.map(|exact| exact.remaining),
            "proven": exact.is_some_and(|exact| exact.proven),
            "rows": Vec::from_iter(self.rows.iter().enumerate().map(row)),
            "skill": self.summary.skill,
            "luck_score": self.summary.luck,
            "coach": self.summary.coach,
        })
    }

    /// All of it, to be printed.
    pub fn widgets(&self) -> Vec<Widget> {
        let voice = self.voice;
        let mut widgets = vec![Widget::List(self.table())];
        for row in self.rows {
            let (guess, remark) = (voice.word(&row.row.guess), voice.remark(row));
            widgets.push(Tone::Plain.paragraph(format_args!("{guess}: {remark}")));
            if row.before.words > 1 {
                widgets.push(Tone::Muted.paragraph(voice.alternative(row)));
            }
        }
        widgets.push(Tone::Strong.paragraph(format_args!("In all: {}.", scores(self.summary))));
        widgets.push(Tone::Muted.paragraph(SCALE));
        widgets.extend(voice.own_game(self.summary).map(|text| Tone::Plain.paragraph(text)));
        widgets
    }

    /// With the coach's own game in the last column.
    fn table(&self) -> List {
        let row = |index: usize| {
            let mut cells = self.rows.get(index).map_or(vec![Span::default(); 5], |row| {
                let guess = Tone::Strong.span(self.voice.word(&row.row.guess));
                scored(guess, row, &[row.before.words, row.after.words])
            });
            let coach = self.summary.coach.get(index);
            cells.extend(coach.map(|row| Tone::Coach.span(self.voice.word(&row.guess))));
            Row::new(cells)
        };
        let mut columns = vec![Column::text("guess")];
        columns.extend(["skill", "luck", "words before", "after"].map(Column::figure));
        columns.extend(self.summary.coach.first().map(|_| Column::text("the coach's game")));
        List::new(columns, (0..self.rows.len().max(self.summary.coach.len())).map(row))
    }
}
