//! A hint, in steps, so that nothing is given away unasked.

use std::sync::Arc;
use std::time::Duration;

use gridwise_core::Budget;
use gridwise_core::word::ai::{self, Suggestion};
use gridwise_core::word::{Board, Lexicon, Word};

use super::{Command, capitals, wording};
use crate::Result;
use crate::platform::Job;
use crate::platform::text::count;
use crate::ui::{Button, Tone, Widget};

const HINT_TIME: Duration = Duration::from_millis(150);
const MOST_WORDS_SHOWN: usize = 24;

pub(super) struct Hint {
    lexicon: Arc<Lexicon>,
    board: Board,
    left: Vec<Word>,
    step: Step,
    best: Option<Suggestion>,
    search: Job<Option<Suggestion>>,
}

#[derive(Clone, Copy)]
enum Step {
    HowMany,
    Which,
    BestGuess,
}

impl Hint {
    pub fn new(lexicon: Arc<Lexicon>, board: &Board) -> Self {
        let (left, board) = (ai::left(&lexicon, board.rows()), board.clone());
        Self { lexicon, board, left, step: Step::HowMany, best: None, search: Job::default() }
    }

    pub fn go_further(&mut self) {
        match self.step {
            Step::HowMany => self.step = Step::Which,
            Step::Which => {
                let (lexicon, board) = (Arc::clone(&self.lexicon), self.board.clone());
                self.step = Step::BestGuess;
                self.search = Job::start(move |stop| {
                    let budget = Budget { stop, ..Budget::time(HINT_TIME) };
                    Ok(ai::suggest(&lexicon, board.rules(), board.rows(), &budget).ok())
                });
            }
            Step::BestGuess => {}
        }
    }

    pub fn is_for(&self, board: &Board) -> bool {
        self.board.rows() == board.rows()
    }

    pub fn is_busy(&self) -> bool {
        self.search.is_running()
    }

    pub fn receive(&mut self, patience: Duration) -> Result<bool> {
        let Some(best) = self.search.finish(patience) else { return Ok(false) };
        self.best = best?;
        Ok(true)
    }

    pub fn card(&self) -> Widget {
        let is_settled = self.left.len() == 1;
        let (words, fit) =
            (count(self.left.len(), "word"), if is_settled { "fits" } else { "fit" });
        let mut body = vec![Tone::Plain.paragraph(format_args!("{words} still {fit}."))];
        let next = |label| Widget::Buttons(vec![Button::new(label, Command::Hint)]);
        match (self.step, &self.best) {
            (Step::HowMany, _) if is_settled => body.push(next("Show the answer")),
            (Step::HowMany, _) => body.push(next("Show them")),
            (Step::Which, _) => {
                body.push(Tone::Muted.paragraph(wording::some_words(&self.left, MOST_WORDS_SHOWN)));
                body.push(next("Best guess"));
            }
            (Step::BestGuess, Some(best)) => {
                body.push(Tone::Plain.paragraph(wording::suggestion(best)))
            }
            (Step::BestGuess, None) if self.is_busy() => {
                body.push(Tone::Muted.paragraph("Looking for the best guess..."));
            }
            (Step::BestGuess, None) => {
                let advice = |word| Tone::Plain.paragraph(format_args!("Try {}.", capitals(word)));
                body.extend(self.left.first().map(advice));
            }
        }
        Widget::Card { title: Tone::Coach.span("Hint"), body }
    }
}
