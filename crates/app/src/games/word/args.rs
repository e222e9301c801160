//! The options of a Wordie as they are typed: on any program's command line, after `:new`, or in the New game dialog.

use gridwise_core::Random;
use gridwise_core::word::Rules;
use gridwise_core::word::challenge::Challenge;
use jiff::civil::Date;

use super::kind::TABS;
use super::{Deal, ListArgs, Mode, WordOptions, parse_word};
use crate::games::Start;
use crate::platform;
use crate::platform::text::quoted;
use crate::session::Kind;
use crate::store::Store;
use crate::{Error, Result, refuse};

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

impl Args {
    /// Any option starts a new game; none resumes the last.
    pub fn start(&self) -> Result<Start> {
        if *self == Self::default() {
            Ok(Start::ResumeOn(TABS))
        } else {
            Ok(self.clone().dealt(true))
        }
    }

    /// A new game that is like the one before in whatever was left unsaid. A daily word keeps only hard mode. A
    /// friend's word and a game played elsewhere have rules of their own, which no other kind of game takes over.
    pub fn start_after(self, before: &WordOptions) -> Start {
        let before = before.clone();
        Start::depending(move |store, _| Ok(self.after(&before, store)))
    }

    fn after(&self, before: &WordOptions, store: &Store) -> Start {
        let (mut args, was) = (self.clone(), before.lists());
        let was_elsewhere = before.mode == Mode::Elsewhere;
        args.elsewhere |= was_elsewhere && !self.says_which_word();
        let has_own_lists = self.lists.has_own_lists();
        // A list of one's own may be in any language, and only English has words of other lengths.
        let has_five =
            self.lists.length.is_none_or(|it| it == usize::from(Rules::STANDARD.length()));
        if self.challenge.is_none() && !has_own_lists && has_five {
            args.lists.language.get_or_insert_with(|| before.next_language(store));
        }
        if self.challenge.is_some()
            || before.mode == Mode::Challenge
            || args.elsewhere != was_elsewhere
        {
            return args.dealt(true);
        }
        args.lists.strict |= was.strict && !self.no_hard && !self.lists.hard;
        args.lists.hard = !self.no_hard && (self.lists.hard || was.hard);
        if !self.is_daily() {
            if !has_own_lists && self.lists.language.is_none_or(|it| it == before.language) {
                args.lists.language = args.lists.language.and(was.language);
                (args.lists.answers, args.lists.guesses) = (was.answers, was.guesses);
                args.lists.sources = was.sources;
                args.lists.reading = args.lists.reading.or(was.reading);
                if self.answer.is_none() {
                    args.lists.length = self.lists.length.or(was.length);
                }
            }
            args.lists.rows = self.lists.rows.or(was.rows);
            if self.answer.is_none() {
                args.seed = self.seed.or(before.seed.map(platform::next_seed));
            }
        }
        args.dealt(has_own_lists || !self.lists.reading.is_default())
    }

    /// Nothing is said of lists that the player has heard about before.
    pub(super) fn dealt(self, has_new_lists: bool) -> Start {
        Start::depending(move |store, _| {
            let mut deal = Self { lists: self.lists.recalled(store)?, ..self }.deal()?;
            deal.notes.retain(|_| has_new_lists);
            Ok(deal.into())
        })
    }

    fn says_which_word(&self) -> bool {
        let is_set = self.seed.is_some() || self.answer.is_some() || self.challenge.is_some();
        is_set || self.practice || self.is_daily()
    }

    fn is_daily(&self) -> bool {
        self.daily || self.date.is_some()
    }

    fn deal(&self) -> Result<Deal> {
        if self.is_daily() {
            return self.deal_daily();
        } else if let Some(code) = &self.challenge {
            return self.deal_challenge(code.parse().map_err(Error::new)?);
        }
        if self.answer.is_some() && self.seed.is_some() {
            refuse!("An answer and a seed contradict each other: each sets the word.");
        }
        let chosen = self.answer.as_deref();
        let mode = match chosen {
            _ if self.elsewhere => Mode::Elsewhere,
            Some(_) => Mode::Chosen,
            None => Mode::Practice,
        };
        let mut deal = Deal::new(&self.lists, chosen, mode)?;
        let mut random = Random::new(self.seed.unwrap_or_else(platform::fresh_seed));
        deal.options.seed = self.seed;
        deal.options.answer = match chosen {
            Some(text) => Some(parse_word(text, deal.lexicon.orthography())?),
            None => (!self.elsewhere).then(|| deal.lexicon.pick(&mut random)),
        };
        deal.options.start().map_err(|error| error.at("the answer"))?;
        Ok(deal)
    }

    /// The code gives the word, the rules and the language. The lists may be the player's own, for another language.
    fn deal_challenge(&self, challenge: Challenge) -> Result<Deal> {
        let rules = challenge.rules();
        let (length, rows) = (Some(rules.length().into()), Some(rules.rows().into()));
        let (hard, strict) = (rules.is_hard(), rules.is_strict());
        let language =
            Some(challenge.language()).filter(|it| !it.is_english()).or(self.lists.language);
        let lists = ListArgs { language, length, rows, hard, strict, ..self.lists.clone() };
        Ok(Deal::new(&lists, None, Mode::Challenge)?.with_answer(challenge.answer()))
    }

    fn deal_daily(&self) -> Result<Deal> {
        let differs =
            |asked: Option<usize>, usual: u8| asked.is_some_and(|it| it != usual as usize);
        if differs(self.lists.length, Rules::STANDARD.length())
            || differs(self.lists.rows, Rules::STANDARD.rows())
            || self.lists.has_own_lists()
            || self.seed.is_some()
            || self.answer.is_some()
        {
            refuse!(
                "The daily word is the same for everyone: it takes no other size, lists, seed or answer."
            );
        }
        let Some(text) = &self.date else { return Deal::daily(platform::today(), &self.lists) };
        match Date::strptime("%Y-%m-%d", text) {
            Ok(date) => Deal::daily(date, &self.lists),
            Err(_) => refuse!("{} is not a date such as {}.", quoted(text), platform::today()),
        }
    }
}
