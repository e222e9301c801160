//! What is decided before a Wordie starts. These are stored with it.

use std::fmt::{self, Display, Formatter};
use std::path::PathBuf;
use std::sync::Arc;

use gridwise_core::word::{self, Board, Lexicon, Rules, Word};
use jiff::civil::{Date, date};
use serde::{Deserialize, Serialize};

use super::{ListArgs, WordGame};
use crate::platform;
use crate::store::{self, GameId, Saved, Store};
use crate::{Result, refuse};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Options {
    pub length: u8,
    pub rows: u8,
    pub hard: bool,
    /// Stored, so that no change to a list can break the game.
    pub answer: Word,
    pub mode: Mode,
    /// The player's date when the game began.
    pub began: Date,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seed: Option<u64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub answers: Option<PathBuf>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub guesses: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    Practice,
    Daily(Date),
    /// Somebody knew the answer, so the game does not count.
    Chosen,
}

/// A game about to start, with the words that its answer was drawn from.
#[derive(Clone, Debug)]
pub struct Deal {
    pub(super) options: Options,
    pub(super) lexicon: Arc<Lexicon>,
}

impl Options {
    pub(super) fn new(rules: Rules, answer: Word, mode: Mode) -> Self {
        let (length, rows, hard) = (rules.length(), rules.rows(), rules.is_hard());
        Self {
            length,
            rows,
            hard,
            answer,
            mode,
            began: platform::today(),
            seed: None,
            answers: None,
            guesses: None,
        }
    }

    pub(crate) fn start(&self) -> Result<Board> {
        Ok(Board::new(Rules::new(self.length.into(), self.rows.into(), self.hard)?, self.answer)?)
    }

    pub(super) fn lists(&self) -> ListArgs {
        let (answers, guesses) = (self.answers.clone(), self.guesses.clone());
        ListArgs {
            answers,
            guesses,
            length: Some(self.length.into()),
            rows: Some(self.rows.into()),
            hard: self.hard,
        }
    }

    /// The paths come from a file, and one that names a pipe or standard input would hang the game.
    pub(super) fn lexicon(&self) -> Result<Lexicon> {
        if let Some(path) = self
            .answers
            .iter()
            .chain(&self.guesses)
            .find(|path| !path.is_absolute() || !path.is_file())
        {
            refuse!("The word list {} is not there.", path.display());
        }
        Ok(self.lists().load(None)?.1.with_answer(self.answer))
    }

    pub(crate) fn title(&self) -> String {
        let is_standard =
            (self.rows, self.length) == (Rules::STANDARD.rows(), Rules::STANDARD.length());
        let size =
            if is_standard { String::new() } else { format!(" {}x{}", self.rows, self.length) };
        format!("Wordie{size}{}", if self.hard { ", hard" } else { "" })
    }
}

impl Deal {
    pub(crate) fn daily(date: Date, hard: bool) -> Result<Self> {
        if date > platform::today() {
            refuse!("The word for {date} is not out yet: today is {}.", platform::today());
        }
        let rules =
            Rules::new(Rules::STANDARD.length().into(), Rules::STANDARD.rows().into(), hard)?;
        let options = Options::new(rules, word::daily(day_number(date)), Mode::Daily(date));
        Ok(Self {
            lexicon: Arc::new(Lexicon::shipped(rules.length())?.with_answer(options.answer)),
            options,
        })
    }

    pub(crate) fn is_hard(&self) -> bool {
        self.options.hard
    }

    pub(crate) fn id(&self) -> GameId {
        if let Mode::Daily(date) = self.options.mode {
            GameId::daily(date)
        } else {
            GameId::fresh()
        }
    }

    pub(crate) fn open(self, store: &Store, id: GameId) -> Result<WordGame> {
        let saved = Saved::new(store::Options::Wordie(self.options.clone()));
        WordGame::open(store, id, saved, self.options, Some(self.lexicon))
    }
}

pub(crate) fn day_number(day: Date) -> i64 {
    day.duration_since(date(1970, 1, 1)).as_hours() / 24
}

/// A daily game from an earlier day that is finished, or was never begun: today's word takes its place.
pub(crate) fn is_stale_daily(saved: &Saved) -> bool {
    let store::Options::Wordie(Options { mode: Mode::Daily(_), began, .. }) = saved.options else {
        return false;
    };
    (saved.outcome.is_some() || saved.is_blank()) && began < platform::today()
}

impl Display for Mode {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Practice => f.write_str("Practice"),
            Self::Daily(date) => write!(f, "Daily {date}"),
            Self::Chosen => f.write_str("Chosen word"),
        }
    }
}
