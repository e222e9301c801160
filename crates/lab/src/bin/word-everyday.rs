//! Makes the book of everyday openers, and measures Wordie's coach.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use clap::{Parser, Subcommand};
use gridwise_core::word::coach::{self, Adviser, Candidates, Played, Prior};
use gridwise_core::word::{Lexicon, Row, Rules, Word, ai};
use gridwise_core::{Budget, Random};

/// Openers that people really play, from good to poor.
const POPULAR_OPENERS: &str = "crane,slate,stare,raise,arise,irate,house,about,adieu,audio";

#[derive(Parser)]
#[command(about = "Makes the book of everyday openers, and measures Wordie's coach")]
struct Options {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Print assets/words/everyday-openers.tsv
    Openers,
    /// Follow the everyday advice against every answer
    Play(Play),
    /// Review seeded games: mean skill and luck, and the times of hints and reviews
    Review(Review),
}

#[derive(clap::Args)]
struct Review {
    #[arg(long, default_value_t = 40)]
    games: u64,
    #[arg(long, default_value_t = 1)]
    threads: usize,
    /// The first guesses, taken in turn
    #[arg(long, value_delimiter = ',', default_value = POPULAR_OPENERS)]
    openers: Vec<Word>,
    #[command(flatten)]
    mode: Mode,
}

#[derive(clap::Args)]
struct Play {
    /// The words to find, which the coach is not told [default: the shipped answers]
    #[arg(long)]
    answers: Option<PathBuf>,
    /// Count the advised words that are not in this list
    #[arg(long)]
    familiar: Option<PathBuf>,
    #[command(flatten)]
    mode: Mode,
}

#[derive(clap::Args)]
struct Mode {
    /// Coach as for a game played elsewhere
    #[arg(long)]
    elsewhere: bool,
    #[arg(long)]
    hard: bool,
    #[arg(long)]
    strict: bool,
}

impl Mode {
    fn rules(&self) -> Result<Rules> {
        let rules = Rules::new(5, 6, self.hard)?;
        Ok(if self.strict { rules.strict() } else { rules })
    }

    fn prior(&self) -> Prior {
        if self.elsewhere { Prior::Open } else { Prior::Listed }
    }
}

fn main() -> Result<()> {
    match Options::parse().command {
        Command::Openers => openers(),
        Command::Play(options) => play(&options),
        Command::Review(options) => review(&options),
    }
}

fn openers() -> Result<()> {
    println!("mode\tanswers\topener\ttotal\tsure\tproven");
    for length in Rules::LENGTHS {
        for (mode, hard) in [("normal", false), ("hard", true)] {
            let rules = Rules::new(length, Rules::STANDARD.rows().into(), hard)?;
            let lexicon = Lexicon::shipped(rules.length())?;
            let left = Candidates::new(&lexicon, Prior::Listed, &[]);
            let opener = Adviser::new(&lexicon, rules).thorough().advise(&[], &left);
            let opener = opener.context("no answers")?;
            let (total, sure) = coach::opener_total(&lexicon, rules, opener).context("no total")?;
            println!("{mode}\t{}\t{opener}\t{total}\t{sure}\tfalse", lexicon.answers().len());
        }
    }
    Ok(())
}

/// Games with the same colours so far share their advice, so all are played at once, as a tree.
struct Tournament<'a> {
    lexicon: &'a Lexicon,
    adviser: Adviser<'a>,
    prior: Prior,
    /// How often each word was advised, over all games.
    advised: BTreeMap<Word, usize>,
    /// An answer that is missed counts as one guess more than there are rows.
    total: usize,
    missed: Vec<Word>,
}

impl Tournament<'_> {
    fn play(&mut self, clues: &mut Vec<Row>, answers: Vec<Word>) {
        let rows = usize::from(Rules::STANDARD.rows());
        let left = Candidates::new(self.lexicon, self.prior, clues);
        let advice = if clues.len() < rows { self.adviser.advise(clues, &left) } else { None };
        let Some(guess) = advice else {
            self.total += answers.len() * (rows + 1);
            return self.missed.extend(answers);
        };
        *self.advised.entry(guess).or_default() += answers.len();
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        for answer in answers {
            if answer == guess {
                self.total += clues.len() + 1;
            } else {
                groups.entry(Row::scored(guess, &answer).marks).or_default().push(answer);
            }
        }
        for (marks, group) in groups {
            clues.push(Row { guess, marks });
            self.play(clues, group);
            clues.pop();
        }
    }
}

fn play(options: &Play) -> Result<()> {
    let lexicon = &Lexicon::shipped(5)?;
    let (adviser, prior) = (Adviser::new(lexicon, options.mode.rules()?), options.mode.prior());
    let answers = match &options.answers {
        Some(path) => read(path)?.into_iter().collect(),
        None => lexicon.answers().to_vec(),
    };
    let games = answers.len() as f64;
    let (advised, missed) = (BTreeMap::new(), Vec::new());
    let mut tournament = Tournament { lexicon, adviser, prior, advised, total: 0, missed };
    tournament.play(&mut Vec::new(), answers);

    let Tournament { advised, total, missed, .. } = tournament;
    println!("{games} games, {total} guesses, {:.4} on average", total as f64 / games);
    println!("{:.2}% unsolved in six: {missed:?}", 100.0 * missed.len() as f64 / games);
    if let Some(path) = &options.familiar {
        let familiar = read(path)?;
        let strange = Vec::from_iter(advised.iter().filter(|(word, _)| !familiar.contains(word)));
        let turns = strange.iter().map(|(_, times)| **times).sum::<usize>() as f64;
        println!(
            "unfamiliar: {:.2}% of the advice given, {:.2}% of the different words",
            100.0 * turns / advised.values().sum::<usize>() as f64,
            100.0 * strange.len() as f64 / advised.len() as f64
        );
    }
    Ok(())
}

/// Each game goes on from its opener with words that fit, picked at random.
fn review(options: &Review) -> Result<()> {
    let (lexicon, rules, prior) =
        (Lexicon::shipped(5)?, options.mode.rules()?, options.mode.prior());
    let budget = Budget { threads: options.threads, ..Budget::default() };
    let (mut hints, mut reviews, mut scores) = (Vec::new(), Vec::new(), [0.0; 3]);
    for (seed, &opener) in (0..options.games).zip(options.openers.iter().cycle()) {
        let random = &mut Random::new(seed);
        let answer = lexicon.pick(random);
        let mut rows = vec![Row::scored(opener, &answer)];
        while rows[rows.len() - 1].guess != answer && rows.len() < rules.rows().into() {
            let start = Instant::now();
            coach::hint(&lexicon, rules, prior, &rows)?;
            hints.push(start.elapsed());
            let guess = *random.pick(&ai::left(&lexicon, &rows)).context("no word fits")?;
            rows.push(Row::scored(guess, &answer));
        }
        let start = Instant::now();
        let game = Played { rules, rows: &rows, answer: Some(answer), prior };
        let coach::Review { rows, summary } = coach::review(&lexicon, game, &budget, |_| ())?;
        reviews.push(start.elapsed());
        for (sum, score) in scores.iter_mut().zip([summary.skill, summary.luck, rows[0].luck]) {
            *sum += f64::from(score) / options.games as f64;
        }
    }
    let [skill, luck, first] = scores;
    println!("mean skill {skill:.1}, luck {luck:.1}, luck of the first guess {first:.1}");
    print_times("hints", hints);
    print_times("reviews", reviews);
    Ok(())
}

fn print_times(what: &str, mut times: Vec<Duration>) {
    times.sort();
    if let Some(slowest) = times.last() {
        let median = times[times.len() / 2];
        println!("{} {what}: median {median:.0?}, slowest {slowest:.0?}", times.len());
    }
}

fn read(path: &Path) -> Result<BTreeSet<Word>> {
    let text = fs::read_to_string(path).with_context(|| path.display().to_string())?;
    Ok(text.lines().map(str::parse).collect::<Result<_, _>>()?)
}
