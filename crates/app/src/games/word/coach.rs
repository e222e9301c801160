//! Wordie's coach: hints in steps, so that nothing is given away unasked, and the review.

use crate::games::word::wording;
use std::sync::Arc;
use std::time::Duration;

use gridwise_core::word::ai::{self, Suggestion};
use gridwise_core::word::{Board, Lexicon, Row, Word, coach};
use gridwise_core::{Budget, Game};

use super::review::{Review, Reviewed};
use super::{WordGame, capitals};
use crate::platform;
use crate::platform::Job;
use crate::platform::text::count;
use crate::session::AnyTable;
use crate::store::SavedReview;
use crate::ui::{Button, Tone, Widget};
use crate::{Action, Coaching, Error, Result, refuse};

const HINT_TIME: Duration = Duration::from_millis(150);
const MOST_WORDS_SHOWN: usize = 24;

#[derive(Default)]
pub(super) enum Coach {
    #[default]
    Silent,
    Hint(Hint),
    Review(Reviewing),
}

pub(super) struct Hint {
    /// The position that it is for.
    clues: Vec<Row>,
    left: Vec<Word>,
    step: Step,
    best: Option<Suggestion>,
    search: Job<Option<Suggestion>>,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Step {
    HowMany,
    Which,
    BestGuess,
}

pub(super) struct Reviewing {
    line: Vec<Word>,
    review: Review,
    search: Job<Finding>,
}

enum Finding {
    Row(Reviewed),
    Whole(Result<Review>),
}

impl Coach {
    pub fn is_busy(&self) -> bool {
        match self {
            Self::Silent => false,
            Self::Hint(hint) => hint.search.is_running(),
            Self::Review(reviewing) => reviewing.search.is_running(),
        }
    }

    pub fn is_reviewing(&self) -> bool {
        matches!(self, Self::Review(_))
    }
}

impl WordGame {
    pub(super) fn coach(&mut self, coaching: Coaching) -> Result<()> {
        match coaching {
            Coaching::Hint => self.next_hint(),
            Coaching::Review if self.coach.is_reviewing() => {
                self.coach = Coach::Silent;
                Ok(())
            }
            Coaching::Review => self.start_review(),
            _ => refuse!("Wordie's coach has hints and a review."),
        }
    }

    pub(super) fn check_can_hint(&self) -> Result<&Arc<Lexicon>> {
        if self.is_locked() {
            refuse!("The daily word has no coaching until it is over.");
        }
        self.table.check_not_over()?;
        self.lexicon()
    }

    pub(super) fn check_can_review(&self) -> Result<&Arc<Lexicon>> {
        if self.table.saved().outcome.is_none() {
            refuse!("The review could give the word away, so it waits until the game is over.");
        }
        if self.table.history().last_step() == 0 {
            refuse!("There is no guess to review.");
        }
        self.lexicon()
    }

    fn lexicon(&self) -> Result<&Arc<Lexicon>> {
        self.lexicon.as_ref().ok_or_else(|| {
            Error::new("The coach needs this game's word list, which could not be read.")
        })
    }

    fn next_hint(&mut self) -> Result<()> {
        let lexicon = Arc::clone(self.check_can_hint()?);
        let (rules, clues) = (self.table.game().rules(), self.table.game().rows().to_vec());
        match &mut self.coach {
            Coach::Hint(hint) if hint.step == Step::HowMany => hint.step = Step::Which,
            Coach::Hint(hint) if hint.step == Step::Which => {
                hint.step = Step::BestGuess;
                hint.search = Job::start(move |stop| {
                    ai::suggest(
                        &lexicon,
                        rules,
                        &clues,
                        &Budget { stop, ..Budget::time(HINT_TIME) },
                    )
                    .ok()
                });
            }
            Coach::Hint(_) => {}
            _ => {
                self.coach = Coach::Hint(Hint {
                    left: ai::left(&lexicon, &clues),
                    clues,
                    step: Step::HowMany,
                    best: None,
                    search: Job::default(),
                })
            }
        }
        self.table.note_assistance();
        Ok(())
    }

    fn start_review(&mut self) -> Result<()> {
        let lexicon = Arc::clone(self.check_can_review()?);
        let line: Vec<Word> = self.table.history().line().copied().collect();
        let (review, search) = match &self.table.saved().review {
            Some(SavedReview::Wordie(saved))
                if saved.rows.iter().map(|row| &row.guess).eq(&line) =>
            {
                (saved.clone(), Job::default())
            }
            _ => {
                let mut board = self.options.start()?;
                line.iter().try_for_each(|guess| board.play(guess))?;
                (Review::default(), review_job(lexicon, board))
            }
        };
        self.coach = Coach::Review(Reviewing { line, review, search });
        Ok(())
    }

    /// A hint is for one position, and a review for one line.
    pub(super) fn coach_follows(&mut self) {
        let still_holds = match &self.coach {
            Coach::Silent => true,
            Coach::Hint(hint) => {
                hint.clues == self.table.game().rows() && self.table.result().is_none()
            }
            Coach::Review(reviewing) => reviewing.line.iter().eq(self.table.history().line()),
        };
        if !still_holds {
            self.coach = Coach::Silent;
        }
    }

    pub(super) fn receive_coaching(&mut self, patience: Duration) -> bool {
        match &mut self.coach {
            Coach::Silent => false,
            Coach::Hint(hint) => {
                hint.search.finish(patience).map(|best| hint.best = best).is_some()
            }
            Coach::Review(reviewing) => {
                let Some(finding) = reviewing.search.next(patience) else { return false };
                match finding {
                    Finding::Row(row) => reviewing.review.rows.push(row),
                    Finding::Whole(Ok(review)) => {
                        reviewing.search.cancel();
                        reviewing.review = review.clone();
                        self.table.keep_review(SavedReview::Wordie(review));
                    }
                    Finding::Whole(Err(error)) => {
                        self.coach = Coach::Silent;
                        self.table.warnings().push(error);
                    }
                }
                true
            }
        }
    }

    pub(super) fn coaching_widget(&self) -> Option<Widget> {
        match &self.coach {
            Coach::Silent => None,
            Coach::Hint(hint) => {
                Some(Widget::Card { title: Tone::Coach.span("Hint"), body: hint.widgets() })
            }
            Coach::Review(reviewing) => Some(reviewing.card(self.table.history().step())),
        }
    }

    pub(super) fn whole_review(&self) -> Vec<Widget> {
        if let Coach::Review(reviewing) = &self.coach {
            reviewing.review.widgets()
        } else {
            Vec::new()
        }
    }
}

fn review_job(lexicon: Arc<Lexicon>, board: Board) -> Job<Finding> {
    Job::stream(move |stop, answer| {
        let budget = Budget { stop, threads: platform::cores(), ..Budget::default() };
        let review =
            coach::review(&lexicon, &board, &budget, |row| answer(Finding::Row(row.into())));
        answer(Finding::Whole(review.map(Review::from).map_err(Error::from)));
    })
}

impl Hint {
    fn widgets(&self) -> Vec<Widget> {
        let fit = if self.left.len() == 1 { "fits" } else { "fit" };
        let mut widgets = vec![Widget::Text(
            Tone::Plain.span(format_args!("{} still {fit}.", count(self.left.len(), "word"))),
        )];
        let next = |label| Widget::Buttons(vec![Button::new(label, Action::Coach(Coaching::Hint))]);
        match (self.step, &self.best) {
            (Step::HowMany, _) => widgets.push(next(if self.left.len() == 1 {
                "Show the answer"
            } else {
                "Show them"
            })),
            (Step::Which, _) => widgets.extend([
                Widget::Text(Tone::Muted.span(wording::some_words(&self.left, MOST_WORDS_SHOWN))),
                next("Best guess"),
            ]),
            (Step::BestGuess, Some(best)) => {
                widgets.push(Widget::Text(Tone::Plain.span(wording::suggestion(best))))
            }
            (Step::BestGuess, None) if self.search.is_running() => {
                widgets.push(Widget::Text(Tone::Muted.span("Looking for the best guess...")))
            }
            (Step::BestGuess, None) => widgets.extend(self.left.first().map(|word| {
                Widget::Text(Tone::Plain.span(format_args!("Try {}.", capitals(word))))
            })),
        }
        widgets
    }
}

impl Reviewing {
    /// The table around the guess at `step`, and that guess's sentence.
    fn card(&self, step: usize) -> Widget {
        let selected = step.checked_sub(1);
        let text = match selected.and_then(|row| self.review.sentences().nth(row)) {
            _ if self.search.is_running() => Tone::Muted.span(format_args!(
                "Reviewing guess {} of {}...",
                self.line.len().min(self.review.rows.len() + 1),
                self.line.len()
            )),
            Some(sentence) => Tone::Plain.span(sentence),
            None => Tone::Plain.span(self.review.summary()),
        };
        let title = if self.review.proven || self.search.is_running() {
            "Review"
        } else {
            "Review (best found)"
        };
        Widget::Card {
            title: Tone::Coach.span(title),
            body: vec![Widget::List(self.review.table_around(selected)), Widget::Text(text)],
        }
    }
}
