//! The review of a Wordie in words and figures.

use std::ops::Range;
use std::sync::Arc;

use gridwise_core::word::coach::{self, Grade, Guess, RowReview};
use gridwise_core::word::{Board, Lexicon, Word};
use gridwise_core::{Budget, Game, Stop};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Options, capitals};
use crate::platform::text::count;
use crate::session::{Review, Reviewer, Travel};
use crate::ui::{Column, List, Row, Scroll, Span, Tone, Widget};
use crate::{Result, platform};

/// Luck smaller than this, in guesses, is not worth a sentence.
const NOTABLE_LUCK: f64 = 0.2;
const PANEL_ROWS: usize = 6;

pub(super) struct Grader(pub Arc<Lexicon>);

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Summary {
    expected: f64,
    /// The guesses still needed after the last row: none after a win, and one after a loss.
    remaining: f64,
    proven: bool,
}

/// The coach's facts, to be put into words.
pub struct WordedReview<'a> {
    rows: &'a [RowReview],
    summary: Summary,
}

impl Reviewer<Options> for Grader {
    fn review(
        &self,
        mut board: Board,
        line: &[Word],
        stop: Stop,
        report: &dyn Fn(usize, RowReview),
    ) -> Result<Summary> {
        for guess in line {
            board.play(guess)?;
        }
        let (budget, mut index) =
            (Budget { stop, threads: platform::cores(), ..Budget::default() }, 0);
        let review = coach::review(&self.0, &board, &budget, |row| {
            report(index, *row);
            index += 1;
        })?;
        Ok(WordedReview::from(&review).summary)
    }
}

impl<'a> From<&'a coach::Review> for WordedReview<'a> {
    fn from(review: &'a coach::Review) -> Self {
        let &coach::Review { expected, remaining, proven, ref rows } = review;
        Self { rows, summary: Summary { expected, remaining, proven } }
    }
}

impl<'a> From<&'a Review<Options>> for WordedReview<'a> {
    fn from(review: &'a Review<Options>) -> Self {
        Self { rows: &review.grades, summary: review.summary.unwrap_or_default() }
    }
}

/// The table around the guess that the player stands on, and that guess's sentence.
pub(super) fn card(review: &Review<Options>) -> Widget {
    let (worded, selected) = (WordedReview::from(review), review.step().checked_sub(1));
    let text = match selected.and_then(|row| worded.rows.get(row)) {
        _ if review.is_running() => {
            let (next, all) = (worded.rows.len() + 1, review.length());
            Tone::Muted.paragraph(format_args!("Reviewing guess {} of {all}...", next.min(all)))
        }
        Some(row) => Tone::Plain.paragraph(sentence(row)),
        None => Tone::Plain.paragraph(worded.summary()),
    };
    let is_sure = worded.summary.proven || review.is_running();
    let shown = Scroll::default().window(worded.rows.len(), PANEL_ROWS, selected);
    Widget::Card {
        title: Tone::Coach.span(if is_sure { "Review" } else { "Review (best found)" }),
        body: vec![Widget::List(worded.table(shown, selected)), text],
    }
}

fn sentence(row: &RowReview) -> String {
    format!("{}{}", on_the_guess(row), on_the_luck(row))
}

fn on_the_guess(row: &RowReview) -> String {
    let (played, best) = (capitals(&row.played.word), capitals(&row.best.word));
    let cost = match row.cost {
        ..0.005 => "under 0.01 of a guess".to_owned(),
        ..0.995 => format!("{:.2} of a guess", row.cost),
        _ => format!("{:.2} guesses", row.cost),
    };
    match row.grade() {
        Grade::Best if row.before == 1 => format!("{played} was the only word left."),
        Grade::Best if row.proven => format!("No guess was better than {played}."),
        Grade::Best => format!("The coach found no better guess than {played}."),
        Grade::Risky => {
            format!("{played} risked running out of rows; {best} makes sure of the win.")
        }
        _ if row.before == 1 => format!("{played} cost {cost}: {best} was the only word left."),
        _ if row.played.worst == row.before => {
            format!(
                "{played} cost {cost}: it could rule out none of the {} words, and {best} could.",
                row.before
            )
        }
        _ => format!("{played} cost {cost}: {best} {}.", advantage(row.best, row.played)),
    }
}

/// Something that is true of the two guesses, and that a player could have seen.
fn advantage(best: Guess, played: Guess) -> String {
    if best.outcomes > played.outcomes {
        format!("could show {} patterns of colours, against {}", best.outcomes, played.outcomes)
    } else if best.worst < played.worst {
        format!("leaves at most {}, against {}", count(best.worst, "word"), played.worst)
    } else if best.could_win && !played.could_win {
        "could have been the answer itself".into()
    } else {
        "leaves words that are easier to tell apart".into()
    }
}

fn on_the_luck(row: &RowReview) -> String {
    let luck = if row.luck > 0.0 { "Lucky" } else { "Unlucky" };
    match row.left {
        _ if row.luck.abs() < NOTABLE_LUCK => String::new(),
        1 => format!(" {luck}: that settled it, out of {}.", count(row.before, "word")),
        left => format!(" {luck}: {left} of {} words were left.", row.before),
    }
}

impl WordedReview<'_> {
    /// The keys are those of `gridwise wordie review`.
    pub fn to_json(&self) -> Value {
        let row = |row: &RowReview| {
            json!({
                "guess": row.played.word,
                "left": row.left,
                "best": row.best.word,
                "cost": row.cost,
                "luck": row.luck,
                "reason": sentence(row),
            })
        };
        let mut json = json!(self.summary);
        json["rows"] = self.rows.iter().map(row).collect();
        json
    }

    /// All of it, to be printed.
    pub fn widgets(&self) -> Vec<Widget> {
        let sentences = self.rows.iter().map(sentence).chain([self.summary()]);
        let table = Widget::List(self.table(0..self.rows.len(), None));
        [table].into_iter().chain(sentences.map(|text| Tone::Plain.paragraph(text))).collect()
    }

    fn table(&self, shown: Range<usize>, selected: Option<usize>) -> List {
        let columns = [
            Column::text("guess"),
            Column::figure("left"),
            Column::figure("cost"),
            Column::figure("luck"),
        ];
        let row = |(index, row): (usize, &RowReview)| {
            let guess = if selected == Some(index) { Tone::Coach } else { Tone::Strong }
                .span(capitals(&row.played.word));
            let cells = [
                guess,
                Tone::Plain.span(row.left),
                Tone::Plain.span(format_args!("{:.2}", row.cost)),
                luck(row.luck),
            ];
            Row::new(cells).with(Travel::To(index + 1))
        };
        List::new(
            columns,
            self.rows.iter().enumerate().filter(|(index, _)| shown.contains(index)).map(row),
        )
    }

    fn summary(&self) -> String {
        let play = if self.summary.proven {
            "Best play takes"
        } else {
            "The best play found (not proven) takes"
        };
        format!("{play} {:.2} guesses on average.", self.summary.expected)
    }
}

fn luck(luck: f64) -> Span {
    match luck {
        ..=-0.005 => Tone::Bad.span(format_args!("{luck:.2}")),
        0.005.. => Tone::Good.span(format_args!("+{luck:.2}")),
        _ => Tone::Muted.span("0.00"),
    }
}
