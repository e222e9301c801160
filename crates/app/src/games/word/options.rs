//! What is decided before a Wordie starts. These are stored with it.

use std::fmt::{self, Display, Formatter};
use std::path::PathBuf;
use std::sync::Arc;

use gridwise_core::Game;
use gridwise_core::word::coach::Prior;
use gridwise_core::word::{self, Entry, Lexicon, Row, Rules, Word};
use jiff::civil::{Date, date};
use serde::{Deserialize, Serialize};

use super::{ListArgs, Reading, WordGame};
use crate::games::Start;
use crate::platform;
use crate::session::{Kind, Message, Origin, Session, is_blank};
use crate::store::{GameId, Outcome, Store};
use crate::{Result, refuse};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WordOptions {
    pub length: u8,
    pub rows: u8,
    pub hard: bool,
    /// Hard mode in which each guess must fit all the colours so far.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub strict: bool,
    /// Stored, so that no change to a list can break the game. None if the colours are copied in from elsewhere.
    pub answer: Option<Word>,
    pub mode: Mode,
    /// The player's date when the game began.
    pub began: Date,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seed: Option<u64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub answers: Option<PathBuf>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub guesses: Option<PathBuf>,
    #[serde(default, skip_serializing_if = "Reading::is_default")]
    pub reading: Reading,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    Practice,
    Daily(Date),
    /// Somebody knew the answer, so the game does not count.
    Chosen,
    /// A friend's word, which came as a code.
    Challenge,
    /// Played on some other site, and copied in for advice or a review.
    Elsewhere,
}

/// A game about to start, with the words that its answer was drawn from.
#[derive(Clone, Debug)]
pub(super) struct Deal {
    pub(super) options: WordOptions,
    pub(super) lexicon: Arc<Lexicon>,
    /// What there is to say about the lists.
    pub(super) notes: Vec<String>,
}

impl WordOptions {
    pub(super) fn new(rules: Rules, answer: Option<Word>, mode: Mode) -> Self {
        let (length, rows, hard) = (rules.length(), rules.rows(), rules.is_hard());
        Self {
            length,
            rows,
            hard,
            strict: rules.is_strict(),
            answer,
            mode,
            began: platform::today(),
            seed: None,
            answers: None,
            guesses: None,
            reading: Reading::default(),
        }
    }

    pub(super) fn rules(&self) -> Result<Rules> {
        self.lists().rules(self.length.into())
    }

    /// What its hard mode is called, if it has one.
    pub(super) fn hardness(&self) -> Option<&'static str> {
        if self.strict { Some("strict") } else { self.hard.then_some("hard") }
    }

    /// Whether we drew the word, so that the result counts in the statistics.
    pub(super) fn counts(&self) -> bool {
        matches!(self.mode, Mode::Practice | Mode::Daily(_))
    }

    pub(super) fn prior(&self) -> Prior {
        if self.counts() { Prior::Listed } else { Prior::Open }
    }

    pub(super) fn entries(outcome: &Outcome) -> Vec<Entry> {
        outcome.line.split(' ').filter_map(|entry| entry.parse().ok()).collect()
    }

    /// The rows that led to the outcome.
    pub(super) fn rows_of(&self, outcome: &Outcome) -> Vec<Row> {
        let Ok(mut board) = self.start() else { return Vec::new() };
        _ = Self::entries(outcome).iter().try_for_each(|entry| board.play(entry));
        board.rows().to_vec()
    }

    pub(super) fn lists(&self) -> ListArgs {
        let (answers, guesses) = (self.answers.clone(), self.guesses.clone());
        ListArgs {
            answers,
            guesses,
            length: Some(self.length.into()),
            rows: Some(self.rows.into()),
            hard: self.hard,
            strict: self.strict,
            reading: self.reading.clone(),
        }
    }

    /// The paths come from a file, and one that names a pipe or standard input would hang the game.
    pub(super) fn lexicon(&self) -> Result<Lexicon> {
        if let Some(path) = self
            .answers
            .iter()
            .chain(&self.guesses)
            .find(|path| !path.is_absolute() || !platform::files::is_file(path))
        {
            refuse!("The word list {} is not there.", path.display());
        }
        Ok(self.lists().load(None)?.1)
    }
}

impl Deal {
    /// Of `like`, only hard mode matters.
    pub(super) fn daily(date: Date, like: &ListArgs) -> Result<Self> {
        if date > platform::today() {
            refuse!("The word for {date} is not out yet: today is {}.", platform::today());
        }
        let mode = ListArgs { hard: like.hard, strict: like.strict, ..ListArgs::default() };
        let rules = mode.rules(Rules::STANDARD.length().into())?;
        let options =
            WordOptions::new(rules, Some(word::daily(day_number(date))), Mode::Daily(date));
        Ok(Self {
            lexicon: Arc::new(Lexicon::shipped(rules.length())?),
            options,
            notes: Vec::new(),
        })
    }

    /// A day's word that was begun before goes on where it was.
    fn open(self, store: &Store) -> Result<WordGame> {
        if let Some(id) = self.options.nature().fixed_id
            && let Ok(Some(saved)) = store.read_game(&id)
            && !is_blank::<WordOptions>(&saved)
        {
            let mut session = Session::<WordOptions>::load(store, Origin::Stored(id, saved))?;
            if let Some(name) = self.options.hardness()
                && self.options.rules()? > session.options().rules()?
            {
                let note = format!("This day's word was begun without {name} mode, and stays so.");
                session.tell(Message::Note(note));
            }
            return Ok(WordGame::resume(session));
        }
        let mut session = Session::new(store, self.options)?;
        self.notes.into_iter().for_each(|note| session.tell(Message::Note(note)));
        Ok(WordGame::new(session, Ok(self.lexicon)))
    }
}

impl From<Deal> for Start {
    fn from(deal: Deal) -> Self {
        Self::new(|store| deal.open(store))
    }
}

pub(super) fn daily_id(date: Date) -> GameId {
    GameId::fixed(format!("daily-{date}"))
}

pub(super) fn day_number(day: Date) -> i64 {
    day.duration_since(date(1970, 1, 1)).as_hours() / 24
}

impl Display for Mode {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Practice => f.write_str("Practice"),
            Self::Daily(date) => write!(f, "Daily {date}"),
            Self::Chosen => f.write_str("Chosen word"),
            Self::Challenge => f.write_str("Challenge"),
            Self::Elsewhere => f.write_str("Played elsewhere"),
        }
    }
}
