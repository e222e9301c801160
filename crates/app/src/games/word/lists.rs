//! The player's own word lists: the options that name them and say how to read them.

use std::path::PathBuf;

use gridwise_core::text::Encoding;
use gridwise_core::word::coach::Prior;
use gridwise_core::word::list::{self, Report};
use gridwise_core::word::{Language, Lexicon, List, Orthography, Rules};
use serde::{Deserialize, Serialize};

use super::parse_word;
use super::remembered::Source;
use super::wording::lists::{account, refusal};
use crate::platform::files::{encoding_named, read_file};
use crate::{Error, Result};

#[derive(Clone, Debug, Default, PartialEq, clap::Args)]
pub struct ListArgs {
    /// The words' language, such as es; `wordie languages` lists them [default: en]
    #[arg(long, value_name = "CODE")]
    pub language: Option<Language>,
    /// Your own list of answers: a text, CSV or JSON file, or the name of one played before; alone, it is the list of guesses too
    #[arg(long, value_name = "FILE")]
    pub answers: Option<PathBuf>,
    /// Your own list of the words that may be guessed
    #[arg(long, value_name = "FILE")]
    pub guesses: Option<PathBuf>,
    /// Letters in a word, 4 to 10 [default: 5]
    #[arg(long, value_name = "N")]
    pub length: Option<usize>,
    /// Guesses allowed, 1 to 20 [default: 6]
    #[arg(long, value_name = "N")]
    pub rows: Option<usize>,
    /// Every guess must keep the letters found so far
    #[arg(long)]
    pub hard: bool,
    /// Hard mode in which grey letters may not return and yellow ones must move
    #[arg(long)]
    pub strict: bool,
    #[command(flatten)]
    pub reading: Reading,
    /// Of the answers and of the guesses.
    #[arg(skip)]
    pub sources: [Source; 2],
}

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

impl ListArgs {
    /// If no length was asked for, it is that of `example`: a word on the same command line. The notes say what became
    /// of the entries of each list.
    pub fn load(&self, example: Option<&str>) -> Result<(Rules, Lexicon, Vec<String>)> {
        let Reading { column, guesses_column, .. } = &self.reading;
        let flag = if self.answers.is_some() { "--guesses-column" } else { "--column" };
        let answers = self.read(&self.answers, &self.sources[0], column.clone(), "--column")?;
        let column = guesses_column.clone().or(column.clone());
        let guesses = self.read(&self.guesses, &self.sources[1], column, flag)?;
        let lists = [&answers, &guesses].map(|file| file.as_ref().map(|(_, list, _)| list));

        let orthography = if self.has_own_lists() {
            Orthography::of(lists)
        } else {
            self.language().orthography()
        };
        let example = example.map(|text| parse_word(text, orthography)).transpose()?;
        let length = self.length.or(example.map(|word| word.len()));
        let rules = self.rules(length.unwrap_or_else(|| Lexicon::length_for(lists).into()))?;
        let notes = answers.iter().chain(&guesses);
        let notes = notes.map(|(path, list, report)| account(path, list, report, rules.length()));
        let notes = notes.collect();
        let [answers, guesses] = [answers, guesses].map(|file| file.map(|(_, list, _)| list));
        let lexicon =
            Lexicon::from_lists_in(self.language(), answers, guesses, Some(rules.length()));
        Ok((rules, lexicon?, notes))
    }

    pub fn language(&self) -> Language {
        self.language.unwrap_or_default()
    }

    pub fn rules(&self, length: usize) -> Result<Rules> {
        let rows = self.rows.unwrap_or(Rules::STANDARD.rows().into());
        let rules = Rules::new(length, rows, self.hard).map_err(Error::new)?;
        Ok(if self.strict { rules.strict() } else { rules })
    }

    /// A player knows a list of answers of their own, but not ours.
    pub fn prior(&self) -> Prior {
        if self.answers.is_some() { Prior::Listed } else { Prior::Open }
    }

    pub(super) fn has_own_lists(&self) -> bool {
        self.answers.is_some() || self.guesses.is_some()
    }

    /// `flag` is the one that chooses this list's column.
    fn read(
        &self,
        path: &Option<PathBuf>,
        source: &Source,
        column: Option<String>,
        flag: &str,
    ) -> Result<Option<(PathBuf, List, Report)>> {
        let Some(path) = path else { return Ok(None) };
        let (bytes, encoding) = match source {
            Source::Copy { text, .. } => (text.as_bytes().into(), Some(Encoding::UTF_8)),
            _ => (read_file(path, List::LARGEST)?, self.reading.encoding),
        };
        let options = list::Options {
            encoding,
            column,
            has_no_headings: self.reading.no_headings,
            ignores_accents: self.reading.ignore_accents
                || self.language().orthography().ignores_accents,
        };
        let (list, report) =
            List::read(&bytes, &options).map_err(|error| refusal(error, flag).in_file(path))?;
        Ok(Some((path.clone(), list, report)))
    }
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
}
