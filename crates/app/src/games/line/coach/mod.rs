//! The coach at the table. It does one thing at a time, and only when asked.

mod reviewing;
mod study;

use std::time::Duration;

use gridwise_core::Cell;
use gridwise_core::line::Side;
use reviewing::Reviewing;
use study::Study;

use super::LineGame;
use crate::store::SavedReview;

use crate::ui::{Look, PieceBoard, Span, Widget};
use crate::{Coaching, Result, refuse};

#[derive(Default)]
pub(super) enum Coach {
    #[default]
    Silent,
    /// For one position.
    Hint(Study),
    /// Follows the player from position to position.
    Analysis(Study),
    Review(Reviewing),
}

impl Coach {
    pub fn is_busy(&self) -> bool {
        match self {
            Self::Silent => false,
            Self::Hint(study) | Self::Analysis(study) => study.is_busy(),
            Self::Review(reviewing) => reviewing.is_busy(),
        }
    }

    /// An analysis goes on deepening long after it has something to say.
    pub fn is_awaited(&self) -> bool {
        self.is_busy() && !matches!(self, Self::Analysis(study) if study.has_had_time())
    }

    pub fn is_analysing(&self) -> bool {
        matches!(self, Self::Analysis(_))
    }

    pub fn is_reviewing(&self) -> bool {
        self.reviewing().is_some()
    }

    pub fn hint(&self) -> Option<Cell> {
        if let Self::Hint(study) = self { study.best().map(|advice| advice.cell) } else { None }
    }

    /// How a side has played, for its card during a review.
    pub fn report_on(&self, side: Side, first: Side) -> Option<String> {
        self.reviewing().map(|reviewing| reviewing.errors(usize::from(side != first)))
    }

    /// Play ends a review.
    pub fn see_a_move(&mut self) {
        if self.is_reviewing() {
            *self = Self::Silent;
        }
    }

    fn reviewing(&self) -> Option<&Reviewing> {
        if let Self::Review(reviewing) = self { Some(reviewing) } else { None }
    }
}

impl LineGame {
    pub(super) fn coach(&mut self, coaching: Coaching) -> Result<()> {
        self.coach = match (coaching, &self.coach) {
            (Coaching::Analysis, Coach::Analysis(_)) => Coach::Silent,
            (Coaching::Review, Coach::Review(reviewing))
                if reviewing.is_of_the_game(&self.table) =>
            {
                self.table.end_excursion();
                Coach::Silent
            }
            (Coaching::Analysis, _) => Coach::Analysis(Study::idle()),
            (Coaching::Hint, _) => {
                self.check_not_thinking()?;
                self.table.check_not_over()?;
                Coach::Hint(Study::hint(self.table.game()))
            }
            (Coaching::Review, _) => {
                self.check_not_thinking()?;
                self.table.end_excursion();
                Coach::Review(Reviewing::start(&self.table, self.options.start()?, self.look())?)
            }
            (Coaching::ShowLine, _) => return self.show_line(self.cursor()),
            (Coaching::ShowLineOf(cell), _) => return self.show_line(Some(cell)),
            (Coaching::BackToGame, _) => return self.back_to_game(),
            (Coaching::NextMistake, _) => return self.next_mistake(),
            (Coaching::TryAgain, _) => return self.try_again(),
        };
        self.table.note_assistance();
        Ok(())
    }

    fn show_line(&mut self, cell: Option<Cell>) -> Result<()> {
        match &mut self.coach {
            Coach::Review(reviewing) => return reviewing.show_line(&mut self.table),
            Coach::Hint(study) | Coach::Analysis(study) => {
                if let Some(advice) = study.of(cell).or(study.best()) {
                    self.table.show_line(self.table.history().step(), &advice.line);
                    return Ok(());
                }
            }
            Coach::Silent => {}
        }
        refuse!("There is no line to show. Ask for a hint, the analysis or a review first.")
    }

    pub(super) fn is_away_from_game(&self) -> bool {
        let is_off_review = |reviewing: &Reviewing| !reviewing.is_on_line(&self.table);
        self.table.is_on_excursion() || self.coach.reviewing().is_some_and(is_off_review)
    }

    fn back_to_game(&mut self) -> Result<()> {
        match self.coach.reviewing() {
            _ if !self.is_away_from_game() => refuse!("This is the game's own line."),
            Some(reviewing) => reviewing.come_back(&mut self.table),
            None => self.table.end_excursion(),
        }
        Ok(())
    }

    fn next_mistake(&mut self) -> Result<()> {
        let Coach::Review(reviewing) = &mut self.coach else {
            refuse!("Review the game first, to find its mistakes.")
        };
        reviewing.go_to_next_mistake(&mut self.table)
    }

    fn try_again(&mut self) -> Result<()> {
        let Some(reviewing) = self.coach.reviewing() else {
            refuse!("Review the game first, to find a move to try again.")
        };
        let Some(step) = reviewing.mistake() else {
            refuse!("The review has no mistake to try again.")
        };
        self.table.follow(reviewing.line(), step - 1);
        self.coach = Coach::Silent;
        Ok(())
    }

    /// Keeps the coach on the position that is on the board. An analysis rests while the computer thinks.
    pub(super) fn coach_follows(&mut self) {
        let position = self.table.game();
        let is_open = self.table.result().is_none() && !self.thinking.is_running();
        match &mut self.coach {
            Coach::Hint(study) if !is_open || !study.is_of(position) => self.coach = Coach::Silent,
            Coach::Analysis(study) if !is_open => *study = Study::idle(),
            Coach::Analysis(study) if !study.is_of(position) => *study = Study::analysis(position),
            Coach::Review(reviewing) => reviewing.follow(&self.table),
            _ => {}
        }
    }

    pub(super) fn receive_coaching(&mut self, patience: Duration) -> bool {
        let was_busy = self.coach.is_busy();
        let has_news = match &mut self.coach {
            Coach::Silent => false,
            Coach::Hint(study) | Coach::Analysis(study) => study.receive(patience),
            Coach::Review(reviewing) => reviewing
                .receive(patience, |review| self.table.keep_review(SavedReview::Line(review))),
        };
        has_news || was_busy != self.coach.is_busy()
    }

    pub(super) fn mark_coaching(&self, board: &mut PieceBoard) {
        match &self.coach {
            Coach::Silent => {}
            Coach::Hint(study) => study.mark(board, false),
            Coach::Analysis(study) => study.mark(board, true),
            Coach::Review(reviewing) => reviewing.mark(board, &self.table),
        }
    }

    pub(super) fn coaching_widgets(&self, look: Look) -> Vec<Widget> {
        match &self.coach {
            Coach::Silent => Vec::new(),
            Coach::Hint(study) => vec![study.hint_card(look)],
            Coach::Analysis(study) => Vec::from_iter(study.analysis_card(look, self.cursor())),
            Coach::Review(reviewing) => reviewing.widgets(&self.table, look),
        }
    }

    pub(super) fn whole_review(&self) -> Vec<Widget> {
        let reviewing = self.coach.reviewing().filter(|each| each.is_of_the_game(&self.table));
        reviewing.map(|reviewing| reviewing.review().widgets()).unwrap_or_default()
    }

    /// The grade of each move of the current line, for as far as that is the line under review.
    pub(super) fn badges(&self) -> Vec<Option<Span>> {
        let graded =
            self.coach.reviewing().into_iter().flat_map(|reviewing| &reviewing.review().moves);
        let shared = graded
            .zip(self.table.history().line())
            .take_while(|&(graded, &cell)| graded.cell == cell);
        shared.map(|(graded, _)| graded.verdict.badge()).collect()
    }
}
