//! A hint, in steps, so that nothing is given away unasked.

use std::sync::Arc;
use std::time::Duration;

use gridwise_core::word::ai::{self, ClueError};
use gridwise_core::word::coach::{self, Optimum, Prior};
use gridwise_core::word::{Board, Entry, Lexicon, Row, Rules, Word};
use gridwise_core::{Budget, Stop};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::Command;
use super::wording::bad_clues;
use super::wording::coach::{Voice, no_word, words_left};
use crate::Result;
use crate::platform::{Job, Poll, Task};
use crate::ui::{Button, Tone, Widget};

/// For the exact search, and then for the value of the everyday advice.
const SEARCH_TIME: Duration = Duration::from_millis(130);
const VALUE_TIME: Duration = Duration::from_millis(50);
/// For their table of marks. It is little enough for a phone.
const MEMORY: usize = 24 << 20;

pub(super) struct Hint {
    question: Question,
    step: Step,
    /// Or why there is none. None while the coach thinks.
    advice: Option<Result<coach::Hint, String>>,
    optimum: Option<Optimum>,
    advising: Job<Result<coach::Hint, String>>,
    optimising: Job<Option<Optimum>>,
}

/// All that the coach may know of a game.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Question {
    pub lexicon: Arc<Lexicon>,
    pub rules: Rules,
    pub prior: Prior,
    pub clues: Vec<Row>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Advise(Question);

/// Seeks the very best guess, to set beside this everyday one.
#[derive(Serialize, Deserialize)]
pub(super) struct Optimise(Question, Word);

/// Each gives more away than the one before.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Step {
    HowMany,
    Letter,
    Word,
    Optimum,
}

impl Hint {
    pub fn new(question: Question) -> Self {
        let (advising, optimising) = (Job::start(Advise(question.clone())), Job::default());
        Self { question, step: Step::HowMany, advice: None, optimum: None, advising, optimising }
    }

    /// For another position of the same game, and as outspoken as this one.
    pub fn moved_to(self, board: &Board<Entry>) -> Self {
        let question = Question { clues: board.rows().into(), ..self.question };
        Self { step: self.step, ..Self::new(question) }
    }

    pub fn go_further(&mut self) {
        if let Some((step, _)) = self.next_step() {
            self.step = step;
            self.seek_optimum();
        }
    }

    pub fn is_for(&self, board: &Board<Entry>) -> bool {
        self.question.clues == board.rows()
    }

    fn is_busy(&self) -> bool {
        self.advising.is_running() || self.optimising.is_running()
    }

    pub fn poll(&mut self, poll: &mut Poll) -> Result<()> {
        if let Some(advice) = self.advising.finish(poll)? {
            self.advice = Some(advice);
            self.seek_optimum();
        } else if let Some(optimum) = self.optimising.finish(poll)? {
            self.optimum = optimum;
        }
        Ok(())
    }

    pub fn card(&self) -> Widget {
        let mut body = match &self.advice {
            Some(Ok(hint)) => self.sentences(hint),
            Some(Err(cause)) => vec![Tone::Plain.paragraph(cause)],
            None => Vec::new(),
        };
        if self.is_busy() {
            body.push(Tone::Muted.paragraph("Thinking..."));
        } else if let Some(Ok(_)) = self.advice {
            let next = self.next_step().map(|(_, label)| Button::new(label, Command::Hint));
            let list = Button::new("List them", Command::Words);
            body.push(Widget::Buttons(next.into_iter().chain([list]).collect()));
        }
        Widget::Card { title: Tone::Coach.span("Hint"), body }
    }

    /// As much as has been shown. The keys are those of `hint` in `gridwise wordie play`.
    pub fn to_json(&self) -> Value {
        let hint = self.advice.as_ref().and_then(|advice| advice.as_ref().ok());
        let from = |step| hint.filter(|_| self.step >= step);
        json!({
            "left": hint.map_or(0, |hint| hint.left.count().words),
            "letter": from(Step::Letter).and_then(|hint| Some(hint.letter?.letter)),
            "everyday": from(Step::Word).map(|hint| hint.everyday),
            "best": self.optimum.map(|optimum| optimum.guess),
        })
    }

    /// With the label of the button that leads there.
    fn next_step(&self) -> Option<(Step, &'static str)> {
        let is_settled = matches!(&self.advice, Some(Ok(hint)) if hint.left.count().words == 1);
        match self.step {
            Step::HowMany => Some((Step::Letter, "A letter")),
            Step::Letter => Some((Step::Word, if is_settled { "The answer" } else { "A word" })),
            Step::Word if !is_settled => Some((Step::Optimum, "The very best")),
            Step::Word | Step::Optimum => None,
        }
    }

    fn seek_optimum(&mut self) {
        if let (Step::Optimum, Some(Ok(hint))) = (self.step, &self.advice) {
            self.optimising = Job::start(Optimise(self.question.clone(), hint.everyday));
        }
    }

    fn sentences(&self, hint: &coach::Hint) -> Vec<Widget> {
        let (voice, left) = (Voice(self.question.lexicon.orthography()), hint.left.count());
        let further = match self.step {
            Step::HowMany => None,
            Step::Letter => hint.letter.map(|letter| voice.letter(letter, left)),
            Step::Word | Step::Optimum => Some(voice.advice(hint)),
        };
        let text = Vec::from_iter([words_left(left)].into_iter().chain(further)).join(" ");
        let optimum = match self.optimum {
            _ if self.step < Step::Optimum || self.is_busy() || left.words == 1 => None,
            Some(optimum) => Some(voice.optimum(optimum, hint.everyday, hint.left.prior())),
            None => {
                Some("None of them is on our list of answers, so there is no exact best.".into())
            }
        };
        let optimum = optimum.map(|text| Tone::Muted.paragraph(text));
        [Tone::Plain.paragraph(text)].into_iter().chain(optimum).collect()
    }
}

impl Question {
    pub fn new(lexicon: Arc<Lexicon>, board: &Board<Entry>, prior: Prior) -> Self {
        Self { lexicon, rules: board.rules(), prior, clues: board.rows().into() }
    }
}

impl Task for Advise {
    type Answer = Result<coach::Hint, String>;

    fn run(self, _: Stop, answer: &dyn Fn(Self::Answer)) -> Result<()> {
        let Question { lexicon, rules, prior, clues } = &self.0;
        answer(coach::hint(lexicon, *rules, *prior, clues).map_err(|error| match error {
            ClueError::NoWord { clue } => no_word(lexicon, clues, clue),
            error => bad_clues(error, clues).to_string(),
        }));
        Ok(())
    }
}

impl Task for Optimise {
    type Answer = Option<Optimum>;

    fn run(self, stop: Stop, answer: &dyn Fn(Self::Answer)) -> Result<()> {
        let Question { lexicon, rules, clues, .. } = &self.0;
        let budget = |time| Budget { stop: stop.clone(), memory: MEMORY, ..Budget::time(time) };
        let best = ai::suggest(lexicon, *rules, clues, &budget(SEARCH_TIME)).ok();
        let value = |best| Optimum::new(lexicon, *rules, clues, &best, self.1, &budget(VALUE_TIME));
        answer(best.and_then(value));
        Ok(())
    }
}
