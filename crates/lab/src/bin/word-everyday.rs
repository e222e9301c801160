//! Makes the book of everyday openers, and measures Wordie's coach.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use clap::{Parser, Subcommand, ValueEnum};
use gridwise_core::word::coach::{self, Adviser, Candidates, Played, Prior};
use gridwise_core::word::{Language, Lexicon, Row, Rules, Word, score};
use gridwise_core::{Random, Stop};
use itertools::Itertools;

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
    /// Review seeded games: mean skill and luck, how fair the skill is, and the times of hints and reviews
    Review(Review),
}

#[derive(clap::Args)]
struct Review {
    #[arg(long, default_value_t = 40)]
    games: u64,
    /// How each game goes on from its opener
    #[arg(long, value_enum, default_value_t = Player::Common)]
    player: Player,
    /// The first guesses, taken in turn
    #[arg(long, value_delimiter = ',', default_value = POPULAR_OPENERS)]
    openers: Vec<Word>,
    #[command(flatten)]
    mode: Mode,
}

#[derive(Clone, Copy, ValueEnum)]
enum Player {
    /// Any common word that fits
    Common,
    /// Any of the answers that fits
    Listed,
    /// The advice
    Coach,
}

#[derive(clap::Args)]
struct Play {
    /// Count the advised words that are not in this list
    #[arg(long)]
    familiar: Option<PathBuf>,
    #[command(flatten)]
    mode: Mode,
}

#[derive(clap::Args)]
struct Mode {
    #[arg(long, default_value_t)]
    language: Language,
    /// The words to find, which the coach is not told [default: the shipped answers]
    #[arg(long)]
    answers: Option<PathBuf>,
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

    fn answers(&self, lexicon: &Lexicon) -> Result<Vec<Word>> {
        Ok(match &self.answers {
            Some(path) => read(path)?.into_iter().collect(),
            None => lexicon.answers().to_vec(),
        })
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
            let left = Candidates::new(&lexicon, Prior::Open, &[]);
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
    /// How often each word was advised, over all games.
    advised: BTreeMap<Word, usize>,
    /// An answer that is missed counts as one guess more than there are rows.
    total: usize,
    missed: Vec<Word>,
}

impl Tournament<'_> {
    fn play(&mut self, clues: &mut Vec<Row>, answers: Vec<Word>) {
        let rows = usize::from(Rules::STANDARD.rows());
        let left = Candidates::new(self.lexicon, Prior::Open, clues);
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
    let lexicon = &Lexicon::of(options.mode.language, 5)?;
    let adviser = Adviser::new(lexicon, options.mode.rules()?);
    let answers = options.mode.answers(lexicon)?;
    let games = answers.len() as f64;
    let (advised, missed) = (BTreeMap::new(), Vec::new());
    let mut tournament = Tournament { lexicon, adviser, advised, total: 0, missed };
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

fn review(options: &Review) -> Result<()> {
    let (lexicon, rules) = (&Lexicon::of(options.mode.language, 5)?, options.mode.rules()?);
    let (adviser, answers) = (Adviser::new(lexicon, rules), options.mode.answers(lexicon)?);
    let (mut hints, mut reviews, mut gaps) = (Vec::new(), Vec::new(), Vec::new());
    let (mut scores, mut above_advice) = ([0.0; 2], 0);
    for (seed, &opener) in (0..options.games).zip(options.openers.iter().cycle()) {
        let random = &mut Random::new(seed);
        let answer = *random.pick(&answers).context("no answers")?;
        let (mut rows, mut ceilings) = (vec![Row::scored(opener, &answer)], Vec::new());
        while rows[rows.len() - 1].guess != answer && rows.len() < rules.rows().into() {
            let start = Instant::now();
            let Ok(hint) = coach::hint(lexicon, rules, Prior::Open, &rows) else { break };
            hints.push(start.elapsed());
            let skill = |guess| adviser.skill(&rows, &hint.left, hint.everyday, guess);
            let common = Vec::from_iter(hint.left.words().take(hint.left.count().common));
            ceilings.push(skill(hint.everyday));
            gaps.extend(unlisted_gaps(lexicon, &common, skill));
            let choices = match options.player {
                Player::Common => common,
                Player::Listed => hint.left.words().filter(|it| answers.contains(it)).collect(),
                Player::Coach => Vec::new(),
            };
            rows.push(Row::scored(*random.pick(&choices).unwrap_or(&hint.everyday), &answer));
        }
        let start = Instant::now();
        let game = Played { rules, rows: &rows, answer: Some(answer), prior: Prior::Open };
        let coach::Review { rows, summary } =
            coach::review(lexicon, game, &Stop::default(), |_| ())?;
        reviews.push(start.elapsed());
        above_advice += rows[1..].iter().zip(ceilings).filter(|(row, it)| row.skill > *it).count();
        for (sum, score) in scores.iter_mut().zip([summary.skill, summary.luck]) {
            *sum += f64::from(score) / options.games as f64;
        }
    }
    let ([skill, luck], widest) = (scores, gaps.iter().max().unwrap_or(&0));
    println!("mean skill {skill:.1}, luck {luck:.1}; {above_advice} guesses above the advice");
    println!("{} unlisted words beside listed ones: at most {widest} below", gaps.len());
    print_times("hints", hints);
    print_times("reviews", reviews);
    Ok(())
}

/// For each common word that is no answer: how far it scores below an answer that makes groups of the same sizes.
fn unlisted_gaps(lexicon: &Lexicon, common: &[Word], skill: impl Fn(Word) -> u8) -> Vec<u8> {
    let sizes = |guess: &Word| {
        let groups = common.iter().map(|word| score(guess, word)).sorted().dedup_with_count();
        Vec::from_iter(groups.map(|(size, _)| size).sorted())
    };
    let mut gaps = Vec::new();
    for equals in common.iter().copied().into_group_map_by(sizes).into_values() {
        let (listed, unlisted): (Vec<Word>, Vec<Word>) =
            equals.iter().partition(|word| lexicon.answers().binary_search(word).is_ok());
        if !unlisted.is_empty()
            && let Some(best) = listed.into_iter().map(&skill).max()
        {
            gaps.extend(unlisted.into_iter().map(|word| best.saturating_sub(skill(word))));
        }
    }
    gaps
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
