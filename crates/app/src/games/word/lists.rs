//! The player's own word lists: the options that name them and say how to read them.

use std::path::{Path, PathBuf};

use gridwise_core::text::Encoding;
use gridwise_core::word::list::{self, Report};
use gridwise_core::word::{Lexicon, List, Orthography, Rules, Word};
use serde::{Deserialize, Serialize};

use super::wording;
use crate::platform::files::{encoding_named, read_file};
use crate::platform::text::quoted;
use crate::{Error, Result};

// What a list may leave open. It is stored with a game, which reads its lists again when it is resumed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, clap::Args)]
#[serde(default, deny_unknown_fields)]
pub struct Reading {
    /// The column, key or array of your list that holds the words: its name, its number, or "all"
    #[arg(long, value_name = "WHICH")]
    pub column: Option<String>,
    /// The same for the guesses, if theirs is another
    #[arg(long, value_name = "WHICH")]
    pub guesses_column: Option<String>,
    /// Read lines that look like a title or a heading as words too
    #[arg(long)]
    pub no_headings: bool,
    /// Your list's encoding, such as latin1 or windows-1251 [default: detected]
    #[arg(long, value_name = "NAME", value_parser = encoding_named)]
    pub encoding: Option<Encoding>,
    /// Take accented letters for plain ones, in your list and as you type
    #[arg(long)]
    pub ignore_accents: bool,
}

/// The lists of one game as they were read, before a length is chosen.
pub(super) struct Lists {
    answers: Option<Source>,
    guesses: Option<Source>,
}

struct Source {
    path: PathBuf,
    list: List,
    report: Report,
}

impl Reading {
    pub(super) fn is_default(&self) -> bool {
        *self == Self::default()
    }

    /// With `before` for whatever was left unsaid.
    pub(super) fn or(self, before: Self) -> Self {
        Self {
            column: self.column.or(before.column),
            guesses_column: self.guesses_column.or(before.guesses_column),
            no_headings: self.no_headings || before.no_headings,
            encoding: self.encoding.or(before.encoding),
            ignore_accents: self.ignore_accents || before.ignore_accents,
        }
    }

    pub(super) fn read(&self, answers: Option<&Path>, guesses: Option<&Path>) -> Result<Lists> {
        let guesses_column = self.guesses_column.as_ref().or(self.column.as_ref());
        let guesses_flag = if answers.is_some() { "--guesses-column" } else { "--column" };
        let answers = answers.map(|path| self.read_one(path, self.column.as_ref(), "--column"));
        let guesses = guesses.map(|path| self.read_one(path, guesses_column, guesses_flag));
        Ok(Lists { answers: answers.transpose()?, guesses: guesses.transpose()? })
    }

    /// `flag` is the one that chooses this list's column.
    fn read_one(&self, path: &Path, column: Option<&String>, flag: &str) -> Result<Source> {
        let options = list::Options {
            encoding: self.encoding,
            column: column.cloned(),
            has_no_headings: self.no_headings,
            ignores_accents: self.ignore_accents,
        };
        let (list, report) = List::read(&read_file(path, List::LARGEST)?, &options)
            .map_err(|error| wording::lists::refusal(error, flag).in_file(path))?;
        Ok(Source { path: path.into(), list, report })
    }
}

impl Lists {
    pub fn orthography(&self) -> Orthography {
        let sources = self.answers.iter().chain(&self.guesses);
        sources
            .map(|source| source.list.orthography())
            .fold(Orthography::default(), Orthography::with)
    }

    /// The game's words, and a sentence or two on what became of each file's entries.
    pub fn into_lexicon(self, length: Option<u8>) -> Result<(Lexicon, Vec<String>)> {
        let accounts: Vec<_> =
            self.answers.iter().chain(&self.guesses).map(Source::account).collect();
        let [answers, guesses] = [self.answers, self.guesses].map(|source| Some(source?.list));
        let lexicon = Lexicon::from_lists(answers, guesses, length)?;
        let notes = accounts.iter().map(|account| account.worded(lexicon.length())).collect();
        Ok((lexicon, notes))
    }
}

impl Source {
    fn account(&self) -> wording::lists::Account {
        let mut by_length = [0; *Rules::LENGTHS.end() + 1];
        self.list.words().iter().for_each(|word| by_length[word.len()] += 1);
        wording::lists::Account {
            name: self.path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            by_length,
            is_in_jamo: self.list.orthography().splits_syllables,
            report: self.report.clone(),
        }
    }
}

/// A typed word, in the letters of a game's lists.
pub fn parse_word(text: &str, orthography: Orthography) -> Result<Word> {
    orthography.word(text.trim()).map_err(|error| Error::from(error).at(quoted(text)))
}
