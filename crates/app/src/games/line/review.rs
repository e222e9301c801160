//! The review of a game of k in a row: each move graded, in words.

use gridwise_core::line::Position;
use gridwise_core::line::coach::{self, Grade};
use gridwise_core::{Budget, Cell, History};
use serde::{Deserialize, Serialize};

use crate::games::line::wording::coach::Voice;
use crate::platform::text::printable;
use crate::ui::{Column, List, Look, Row, Span, Tone, Widget};

/// Stored with the game; the field names are also JSON keys of `review`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Review {
    pub moves: Vec<Graded>,
    /// The number of the move, from 1.
    pub turning_point: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Graded {
    #[serde(rename = "move")]
    pub cell: Cell,
    pub verdict: Verdict,
    pub better: Option<Cell>,
    pub reason: String,
    /// After the move: from -100, O wins, to 100, X wins.
    pub advantage: i8,
    /// The play that the coach expects after the move; after a bad one, its refutation.
    pub line: Vec<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Review {
    /// Spends `budget` on each move on average. Reports each move with its index when it is graded or regraded.
    pub fn of(
        start: &Position,
        moves: &[Cell],
        look: Look,
        budget: &Budget,
        mut report: impl FnMut(usize, &Graded),
    ) -> Self {
        let (mut review, mut game) = (Self::default(), History::new(start.clone()));
        _ = moves.iter().try_for_each(|&cell| game.play(cell));
        let grades = coach::review(start, moves, budget, |index, grade| {
            game.jump(index);
            let graded = Graded::new(grade, Voice { position: game.game(), look });
            report(index, &graded);
            review.put(index, graded);
        });
        Self { turning_point: coach::turning_point(&grades).map(|index| index + 1), ..review }
    }

    pub(super) fn put(&mut self, index: usize, graded: Graded) {
        match self.moves.get_mut(index) {
            Some(earlier) => *earlier = graded,
            None => self.moves.push(graded),
        }
    }

    /// The grade of the move that led to `step`.
    pub(super) fn at(&self, step: usize) -> Option<&Graded> {
        self.moves.get(step.checked_sub(1)?)
    }

    pub(super) fn is_error_at(&self, step: usize) -> bool {
        self.at(step).is_some_and(|graded| graded.verdict.is_error())
    }

    pub(super) fn summary(&self) -> String {
        match self.turning_point.and_then(|step| Some((step, self.at(step)?))) {
            Some((step, graded)) => {
                format!("The game turned at move {step}. {}", graded.sentence())
            }
            None => "The coach found no move at which the game turned.".into(),
        }
    }

    /// All of it, to be printed.
    pub fn widgets(&self) -> Vec<Widget> {
        let row = |(graded, number): (&Graded, usize)| {
            Row::new([
                Tone::Muted.span(number),
                Tone::Strong.span(graded.cell),
                graded.verdict.title(),
                Tone::Plain.span(graded.sentence()),
            ])
        };
        let columns = [Column::figure(""), Column::text(""), Column::text(""), Column::text("")];
        vec![
            Widget::List(List::new(columns, self.moves.iter().zip(1..).map(row))),
            Widget::Text(Tone::Strong.span(self.summary())),
        ]
    }
}

impl Graded {
    fn new(grade: &Grade, voice: Voice) -> Self {
        Self {
            cell: grade.played.cell,
            verdict: grade.verdict.into(),
            better: grade.better.as_ref().map(|better| better.cell),
            reason: voice.grade(grade),
            advantage: (grade.advantage * 100.0).round() as i8,
            line: grade.played.line.iter().skip(1).copied().collect(),
        }
    }

    /// The reason may have come from a file.
    pub(super) fn sentence(&self) -> String {
        printable(&self.reason)
    }
}

impl Verdict {
    pub(super) fn is_error(self) -> bool {
        self >= Self::Inaccuracy
    }

    pub(super) fn title(self) -> Span {
        match self {
            Self::Best => Tone::Good.span("Best"),
            Self::Good => Tone::Good.span("Good"),
            Self::Inaccuracy => Tone::Coach.span("Inaccuracy"),
            Self::Mistake => Tone::Bad.span("Mistake"),
            Self::Blunder => Tone::Bad.span("Blunder"),
        }
    }

    pub(super) fn badge(self) -> Option<Span> {
        let sign = match self {
            Self::Best | Self::Good => return None,
            Self::Inaccuracy => "?!",
            Self::Mistake => "?",
            Self::Blunder => "??",
        };
        Some(self.title().tone.span(sign))
    }
}

impl From<coach::Verdict> for Verdict {
    fn from(verdict: coach::Verdict) -> Self {
        match verdict {
            coach::Verdict::Best => Self::Best,
            coach::Verdict::Good => Self::Good,
            coach::Verdict::Inaccuracy => Self::Inaccuracy,
            coach::Verdict::Mistake => Self::Mistake,
            coach::Verdict::Blunder => Self::Blunder,
        }
    }
}
