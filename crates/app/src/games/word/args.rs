//! The options of a Wordie as they are typed: on any program's command line, after `:new`, or in the New game dialog.

use std::path::PathBuf;
use std::sync::Arc;

use gridwise_core::Random;
use gridwise_core::word::challenge::Challenge;
use gridwise_core::word::{Lexicon, Rules};
use jiff::civil::Date;

use super::kind::TABS;
use super::{Deal, Mode, Reading, WordOptions, parse_word};
use crate::games::Start;
use crate::platform;
use crate::platform::text::quoted;
use crate::session::Kind;
use crate::{Result, refuse};

#[derive(Clone, Debug, Default, PartialEq, clap::Args)]
#[group(skip)]
pub struct Args {
    #[command(flatten)]
    pub lists: ListArgs,
    /// After a game in hard mode, play the next without it
    #[arg(long, conflicts_with_all = ["hard", "strict"])]
    pub no_hard: bool,
    /// Play the word of the day
    #[arg(long)]
    pub daily: bool,
    /// Play the word of a past day
    #[arg(long, value_name = "YYYY-MM-DD")]
    pub date: Option<String>,
    /// The same number gives the same word
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Set the word yourself, for a friend
    #[arg(long, value_name = "WORD")]
    pub answer: Option<String>,
    /// Play a word picked at random
    #[arg(long, conflicts_with_all = ["daily", "date", "answer"])]
    pub practice: bool,
    /// Copy in a game played elsewhere, a line being GUESS:MARKS; with --answer, only its guesses
    #[arg(long, conflicts_with_all = ["daily", "date", "seed", "practice"])]
    pub elsewhere: bool,
    /// Play the word that a friend sent as a code
    #[arg(long, value_name = "CODE", conflicts_with_all = [
        "daily", "date", "seed", "answer", "practice", "elsewhere", "length", "rows", "hard", "strict", "no_hard",
    ])]
    pub challenge: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, clap::Args)]
pub struct ListArgs {
    /// Your own list of answers, as text, CSV or JSON; alone, it is the list of guesses too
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
}

impl ListArgs {
    /// If no length was asked for, it is that of `example`: a word on the same command line. The notes say what became
    /// of the entries of each list.
    pub fn load(&self, example: Option<&str>) -> Result<(Rules, Lexicon, Vec<String>)> {
        let rules = |length| self.rules(length);
        let lists = self.reading.read(self.answers.as_deref(), self.guesses.as_deref())?;
        let example = example.map(|text| parse_word(text, lists.orthography())).transpose()?;
        let asked = self.length.or(example.map(|word| word.len())).map(rules).transpose()?;
        let (lexicon, notes) = lists.into_lexicon(asked.map(Rules::length))?;
        Ok((rules(lexicon.length().into())?, lexicon, notes))
    }

    pub fn rules(&self, length: usize) -> Result<Rules> {
        let rules =
            Rules::new(length, self.rows.unwrap_or(Rules::STANDARD.rows().into()), self.hard)?;
        Ok(if self.strict { rules.strict() } else { rules })
    }

    pub(super) fn has_own_lists(&self) -> bool {
        self.answers.is_some() || self.guesses.is_some()
    }
}

impl Args {
    /// Any option starts a new game; none resumes the last.
    pub fn start(&self) -> Result<Start> {
        if *self == Self::default() {
            Ok(Start::ResumeOn(TABS))
        } else {
            self.deal().map(Start::from)
        }
    }

    /// A new game that is like the one before in whatever was left unsaid. A daily word keeps only hard mode. A
    /// friend's word and a game played elsewhere have rules of their own, which no other kind of game takes over.
    pub fn start_after(&self, before: &WordOptions) -> Result<Start> {
        let (mut args, was) = (self.clone(), before.lists());
        let was_elsewhere = before.mode == Mode::Elsewhere;
        args.elsewhere |= was_elsewhere && !self.says_which_word();
        if self.challenge.is_some()
            || before.mode == Mode::Challenge
            || args.elsewhere != was_elsewhere
        {
            return args.deal().map(Start::from);
        }
        args.lists.strict |= was.strict && !self.no_hard && !self.lists.hard;
        args.lists.hard = !self.no_hard && (self.lists.hard || was.hard);
        let has_own_lists = self.lists.has_own_lists();
        if !self.is_daily() {
            if !has_own_lists {
                (args.lists.answers, args.lists.guesses) = (was.answers, was.guesses);
                args.lists.reading = args.lists.reading.or(was.reading);
            }
            args.lists.length = self
                .lists
                .length
                .or(was.length.filter(|_| !has_own_lists && self.answer.is_none()));
            args.lists.rows = self.lists.rows.or(was.rows);
            args.seed = self
                .seed
                .or(before.seed.filter(|_| self.answer.is_none()).map(platform::next_seed));
        }
        let mut deal = args.deal()?;
        if !has_own_lists && self.lists.reading.is_default() {
            // The player has heard about these lists before.
            deal.notes.clear();
        }
        Ok(deal.into())
    }

    fn says_which_word(&self) -> bool {
        let is_set = self.seed.is_some() || self.answer.is_some() || self.challenge.is_some();
        is_set || self.practice || self.is_daily()
    }

    fn is_daily(&self) -> bool {
        self.daily || self.date.is_some()
    }

    pub(super) fn deal(&self) -> Result<Deal> {
        if self.is_daily() {
            return self.deal_daily();
        } else if let Some(code) = &self.challenge {
            return self.deal_challenge(code.parse()?);
        }
        if self.answer.is_some() && self.seed.is_some() {
            refuse!("An answer and a seed contradict each other: each sets the word.");
        }
        let chosen = self.answer.as_deref();
        let (rules, lexicon, notes) = self.lists.load(chosen)?;
        let chosen = chosen.map(|text| parse_word(text, lexicon.orthography())).transpose()?;
        let mut random = Random::new(self.seed.unwrap_or_else(platform::fresh_seed));
        let (answer, mode) = match chosen {
            _ if self.elsewhere => (chosen, Mode::Elsewhere),
            Some(_) => (chosen, Mode::Chosen),
            None => (Some(lexicon.pick(&mut random)), Mode::Practice),
        };
        // Absolute, so that the game finds its lists again from any folder.
        let absolute = |path: &Option<PathBuf>| {
            path.as_deref()
                .map(|path| platform::files::absolute((*path.to_string_lossy()).as_ref()))
                .transpose()
        };
        let options = WordOptions {
            seed: self.seed,
            answers: absolute(&self.lists.answers)?,
            guesses: absolute(&self.lists.guesses)?,
            reading: self.lists.reading.clone(),
            ..WordOptions::new(rules, answer, mode)
        };
        options.start().map_err(|error| error.at("the answer"))?;
        Ok(Deal { options, lexicon: Arc::new(lexicon), notes })
    }

    /// The code gives the word and the rules. The lists may be the player's own, for another language.
    fn deal_challenge(&self, challenge: Challenge) -> Result<Deal> {
        let (rules, answer) = (challenge.rules(), challenge.answer());
        let lists = ListArgs { length: Some(answer.len()), ..self.lists.clone() };
        let mut deal = Self { lists, practice: true, ..Self::default() }.deal()?;
        let WordOptions { answers, guesses, reading, .. } = deal.options;
        let options = WordOptions::new(rules, Some(answer), Mode::Challenge);
        deal.options = WordOptions { answers, guesses, reading, ..options };
        Ok(deal)
    }

    fn deal_daily(&self) -> Result<Deal> {
        let ListArgs { answers, guesses, length, rows, .. } = &self.lists;
        let differs = |asked: &Option<usize>, usual: u8| {
            asked.is_some_and(|asked| asked != usize::from(usual))
        };
        let has_other_board =
            differs(length, Rules::STANDARD.length()) || differs(rows, Rules::STANDARD.rows());
        if has_other_board
            || answers.is_some()
            || guesses.is_some()
            || self.seed.is_some()
            || self.answer.is_some()
        {
            refuse!(
                "The daily word is the same for everyone: it takes no other size, lists, seed or answer."
            );
        }
        let date = match &self.date {
            None => platform::today(),
            Some(text) => match Date::strptime("%Y-%m-%d", text) {
                Ok(date) => date,
                Err(_) => refuse!("{} is not a date such as {}.", quoted(text), platform::today()),
            },
        };
        Deal::daily(date, &self.lists)
    }
}
