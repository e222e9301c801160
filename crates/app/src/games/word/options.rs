//! What is decided before a Wordie starts. These are stored with it.

use std::iter::once;
use std::path::PathBuf;
use std::sync::Arc;

use gridwise_core::Game;
use gridwise_core::word::coach::Prior;
use gridwise_core::word::{Entry, Language, Lexicon, Row, Rules, Word};
use jiff::civil::{Date, date};
use serde::{Deserialize, Serialize};

use super::remembered::{Source, name_of_list};
use super::{ListArgs, Reading, WordGame};
use crate::games::{Archive, Entry as Stored, Start};
use crate::platform;
use crate::platform::files::absolute;
use crate::session::{Kind, Message, Origin, Session, is_blank};
use crate::store::{GameId, Outcome, Store};
use crate::{Result, refuse};

#[serde_with::skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WordOptions {
    #[serde(default, skip_serializing_if = "Language::is_english")]
    pub language: Language,
    pub length: u8,
    pub rows: u8,
    pub hard: bool,
    /// Hard mode in which each guess must fit all the colours so far.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub strict: bool,
    /// Stored, so that no change to a list can break the game. None if the colours are copied in from elsewhere.
    #[serialize_always]
    pub answer: Option<Word>,
    pub mode: Mode,
    /// A game played elsewhere that came from a file, and so may be anyone's, or be here already.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_copy: bool,
    /// The player's date when the game began.
    pub began: Date,
    pub seed: Option<u64>,
    /// The whole path of a file, or the name of a remembered list.
    pub answers: Option<PathBuf>,
    pub guesses: Option<PathBuf>,
    /// Of those two, if they could be remembered.
    #[serde(default, skip_serializing_if = "has_none")]
    pub checksums: [Option<u32>; 2],
    /// The name under which the first of them is remembered, if another list had taken that of its file.
    pub list: Option<String>,
    #[serde(default, skip_serializing_if = "Reading::is_default")]
    pub reading: Reading,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    Practice,
    #[strum(to_string = "Daily {0}")]
    Daily(Date),
    /// Somebody knew the answer, so the game does not count.
    #[strum(to_string = "Chosen word")]
    Chosen,
    /// A friend's word, which came as a code.
    Challenge,
    /// Played on some other site, and copied in for advice or a review.
    #[strum(to_string = "Played elsewhere")]
    Elsewhere,
}

impl Mode {
    /// For scripts.
    pub(super) fn key(self) -> &'static str {
        match self {
            Self::Practice => "practice",
            Self::Daily(_) => "daily",
            Self::Chosen => "chosen",
            Self::Challenge => "challenge",
            Self::Elsewhere => "elsewhere",
        }
    }
}

/// A game about to start, with the words that its answer was drawn from.
pub(super) struct Deal {
    pub(super) options: WordOptions,
    pub(super) lexicon: Arc<Lexicon>,
    /// What there is to say about the lists.
    pub(super) notes: Vec<String>,
}

impl WordOptions {
    pub(super) fn rules(&self) -> Result<Rules> {
        self.lists().rules(self.length.into())
    }

    /// What its hard mode is called, if it has one.
    pub(super) fn hardness(&self) -> Option<&'static str> {
        if self.strict { Some("strict") } else { self.hard.then_some("hard") }
    }

    /// Its language, unless that is English.
    pub(super) fn tongue(&self) -> Option<&'static str> {
        (!self.language.is_english()).then(|| self.language.name())
    }

    /// What its words are called, unless they are the shipped English ones.
    pub(super) fn words_name(&self) -> Option<String> {
        self.list_name().or(self.tongue().map(String::from))
    }

    /// None on the shipped lists.
    pub(super) fn list_name(&self) -> Option<String> {
        let file = self.answers.as_deref().or(self.guesses.as_deref());
        self.list.clone().or_else(|| file.map(name_of_list))
    }

    /// A friend's word and a list of one's own come in languages of their own.
    fn is_in_chosen_language(&self) -> bool {
        self.mode != Mode::Challenge && self.answers.is_none() && self.guesses.is_none()
    }

    /// The one that the player chose last, which the next game is in.
    pub(super) fn chosen_language(&self, archive: &Archive) -> Language {
        let mut games = once(self).chain(archive.entries.iter().filter_map(Stored::options_of));
        games.find(|game| game.is_in_chosen_language()).unwrap_or(self).language
    }

    /// The same, reading the stored games only if it has to.
    pub(super) fn next_language(&self, store: &Store) -> Language {
        match self.is_in_chosen_language() {
            true => self.language,
            false => self.chosen_language(&Archive::of_kind::<Self>(store)),
        }
    }

    /// Whether we drew the word.
    pub(super) fn counts(&self) -> bool {
        matches!(self.mode, Mode::Practice | Mode::Daily(_))
    }

    /// Whether the game is in the statistics.
    pub(super) fn has_result(&self) -> bool {
        self.counts() || self.mode == Mode::Elsewhere && !self.is_copy
    }

    pub(super) fn prior(&self) -> Prior {
        if self.counts() { self.lists().prior() } else { Prior::Open }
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
        ListArgs {
            language: Some(self.language),
            answers: self.answers.clone(),
            guesses: self.guesses.clone(),
            length: Some(self.length.into()),
            rows: Some(self.rows.into()),
            hard: self.hard,
            strict: self.strict,
            reading: self.reading.clone(),
            sources: self.checksums.map(Source::Stored),
        }
    }
}

impl Deal {
    /// As yet without an answer. `example` is as for [`ListArgs::load`].
    pub(super) fn new(lists: &ListArgs, example: Option<&str>, mode: Mode) -> Result<Self> {
        let (rules, lexicon, notes) = lists.load(example)?;
        let checksums = lists.sources.each_ref().map(|source| match *source {
            Source::Copy { checksum, .. } => Some(checksum),
            _ => None,
        });
        // Absolute, so that the game finds its lists again from any folder.
        let whole = |path: &Option<PathBuf>, checksum: Option<_>| match path {
            Some(it) if checksum.is_none() => absolute((*it.to_string_lossy()).as_ref()).map(Some),
            name => Ok(name.clone()),
        };
        let options = WordOptions {
            language: lists.language(),
            length: rules.length(),
            rows: rules.rows(),
            hard: rules.is_hard(),
            strict: rules.is_strict(),
            answer: None,
            mode,
            is_copy: false,
            began: platform::today(),
            seed: None,
            answers: whole(&lists.answers, checksums[0])?,
            guesses: whole(&lists.guesses, checksums[1])?,
            checksums,
            list: None,
            reading: lists.reading.clone(),
        };
        Ok(Self { options, lexicon: Arc::new(lexicon), notes })
    }

    pub(super) fn with_answer(mut self, answer: Word) -> Self {
        self.options.answer = Some(answer);
        self
    }

    /// Of `like`, only the language and hard mode matter.
    pub(super) fn daily(date: Date, like: &ListArgs) -> Result<Self> {
        if date > platform::today() {
            refuse!("The word for {date} is not out yet: today is {}.", platform::today());
        }
        let &ListArgs { language, hard, strict, .. } = like;
        let lists = ListArgs { language, hard, strict, ..ListArgs::default() };
        Ok(Self::new(&lists, None, Mode::Daily(date))?
            .with_answer(like.language().daily(day_number(date))?))
    }

    /// A day's word that was begun before goes on where it was.
    fn open(mut self, store: &Store) -> Result<WordGame> {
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
        let remembered = self.options.remember_lists(store);
        let mut session = Session::new(store, self.options)?;
        self.notes.into_iter().for_each(|note| session.tell(Message::Note(note)));
        match remembered {
            Ok(notes) => notes.into_iter().for_each(|note| session.tell(Message::Note(note))),
            Err(error) => session.tell(Message::Trouble(error)),
        }
        Ok(WordGame::new(session, Ok(self.lexicon)))
    }
}

impl From<Deal> for Start {
    fn from(deal: Deal) -> Self {
        Self::new(|store| deal.open(store))
    }
}

fn has_none(checksums: &[Option<u32>; 2]) -> bool {
    *checksums == [None; 2]
}

pub(super) fn daily_id(language: Language, date: Date) -> GameId {
    let code = if language.is_english() { String::new() } else { format!("{language}-") };
    GameId::fixed(format!("daily-{code}{date}"))
}

pub(super) fn day_number(day: Date) -> i64 {
    day.duration_since(date(1970, 1, 1)).as_hours() / 24
}
