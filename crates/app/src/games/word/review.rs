//! The review of a Wordie in words and figures.

use std::ops::Range;

use gridwise_core::word::Word;
use gridwise_core::word::coach::{self, Grade, Guess, RowReview};
use serde::{Deserialize, Serialize};

use super::capitals;
use crate::platform::text::{count, printable};
use crate::ui::{Column, List, Row, Scroll, Span, Tone, Widget};
use crate::{Action, Travel};

/// Luck smaller than this, in guesses, is not worth a sentence.
const NOTABLE_LUCK: f64 = 0.2;
const PANEL_ROWS: usize = 6;

/// Stored with the game; the field names are also JSON keys of `wordie review`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Review {
    pub expected: f64,
    /// The guesses still needed after the last row: none after a win, and one after a loss.
    pub remaining: f64,
    pub proven: bool,
    pub rows: Vec<Reviewed>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reviewed {
    pub guess: Word,
    /// The answers that still fit after this guess.
    pub left: usize,
    pub best: Word,
    pub cost: f64,
    pub luck: f64,
    pub reason: String,
}

impl From<coach::Review> for Review {
    fn from(review: coach::Review) -> Self {
        let coach::Review { expected, remaining, proven, rows } = review;
        Self { expected, remaining, proven, rows: rows.iter().map(Reviewed::from).collect() }
    }
}

impl From<&RowReview> for Reviewed {
    fn from(row: &RowReview) -> Self {
        let reason = format!("{}{}", on_the_guess(row), on_the_luck(row));
        Self {
            guess: row.played.word,
            left: row.left,
            best: row.best.word,
            cost: row.cost,
            luck: row.luck,
            reason,
        }
    }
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

impl Review {
    /// All of it, to be printed.
    pub fn widgets(&self) -> Vec<Widget> {
        let sentences = self
            .sentences()
            .chain([self.summary()])
            .map(|sentence| Widget::Text(Tone::Plain.span(sentence)));
        [Widget::List(self.table(0..self.rows.len(), None))].into_iter().chain(sentences).collect()
    }

    /// As many rows as a side panel has room for, around the selected one.
    pub(super) fn table_around(&self, selected: Option<usize>) -> List {
        self.table(Scroll::default().window(self.rows.len(), PANEL_ROWS, selected), selected)
    }

    fn table(&self, shown: Range<usize>, selected: Option<usize>) -> List {
        let columns = [
            Column::text("guess"),
            Column::figure("left"),
            Column::figure("cost"),
            Column::figure("luck"),
        ];
        let row = |(index, row): (usize, &Reviewed)| {
            let guess = if selected == Some(index) { Tone::Coach } else { Tone::Strong }
                .span(capitals(&row.guess));
            let cells = [
                guess,
                Tone::Plain.span(row.left),
                Tone::Plain.span(format_args!("{:.2}", row.cost)),
                luck(row.luck),
            ];
            Row::new(cells).with(Action::Travel(Travel::To(index + 1)))
        };
        List::new(
            columns,
            self.rows.iter().enumerate().filter(|(index, _)| shown.contains(index)).map(row),
        )
    }

    pub(super) fn sentences(&self) -> impl Iterator<Item = String> {
        self.rows.iter().map(|row| printable(&row.reason))
    }

    pub(super) fn summary(&self) -> String {
        let play =
            if self.proven { "Best play takes" } else { "The best play found (not proven) takes" };
        format!("{play} {:.2} guesses on average.", self.expected)
    }
}

fn luck(luck: f64) -> Span {
    match luck {
        ..=-0.005 => Tone::Bad.span(format_args!("{luck:.2}")),
        0.005.. => Tone::Good.span(format_args!("+{luck:.2}")),
        _ => Tone::Muted.span("0.00"),
    }
}
