//! `wordie` and its commands.

mod coach;

use std::num::{NonZeroU8, NonZeroUsize};
use std::path::{Path, PathBuf};

use gridwise_app::Result;
use gridwise_app::games::word::{self, ListArgs, capital, capitals, parse_word};
use gridwise_app::platform;
use gridwise_app::platform::arguments;
use gridwise_app::platform::files::{check_may_write, read_file, write_file};
use gridwise_app::platform::text::count;
use gridwise_app::ui::Tile;
use gridwise_core::Budget;
use gridwise_core::word::ai::{self, Scope, Solution};
use gridwise_core::word::{Mark, Orthography, Word, score_text};
use serde_json::json;

use crate::long_work::LongWork;
use crate::output::{Output, note};
use crate::{play, print};

const SOLVER_MEMORY: usize = 256 << 20;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: word::Args,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Play line by line; any option starts a new game, and none resumes the last
    Play(word::Args),
    /// The marks that a guess earns: g right place, y elsewhere, b absent
    Score { guess: String, answer: String },
    /// A good next guess that people know, and the very best, for a game played anywhere
    Suggest(coach::Suggest),
    /// The strategy with the fewest guesses in total
    Solve(Solve),
    /// The skill and the luck of each guess of a game
    Review(coach::Review),
    /// A code that lets a friend play a word of yours, and does not show it
    Challenge(Challenge),
}

#[derive(clap::Args)]
struct Solve {
    /// The first guess [default: the best]
    #[arg(long, value_name = "WORD")]
    opener: Option<String>,
    /// Try only so many guesses at each step: much faster, but no proof
    #[arg(long, value_name = "N")]
    width: Option<NonZeroUsize>,
    /// Write the strategy here, a line for each answer
    #[arg(long, value_name = "FILE")]
    tree: Option<PathBuf>,
    /// Replace the tree's file even if it holds something else than a tree
    #[arg(long, requires = "tree")]
    force: bool,
    /// Threads to search on [default: one for each core]
    #[arg(long, value_name = "N", value_parser = arguments::threads)]
    threads: Option<NonZeroU8>,
    #[command(flatten)]
    lists: ListArgs,
}

#[derive(clap::Args)]
struct Challenge {
    /// The word to be guessed
    word: String,
    /// Guesses allowed, 1 to 20 [default: 6]
    #[arg(long, value_name = "N")]
    rows: Option<usize>,
    /// To be played in hard mode
    #[arg(long)]
    hard: bool,
    /// To be played in strict hard mode
    #[arg(long)]
    strict: bool,
}

impl Args {
    pub fn has_stray_options(&self) -> bool {
        self.command.is_some() && self.play != word::Args::default()
    }
}

pub fn run(args: Args, output: &mut Output) -> Result<()> {
    match args.command.unwrap_or(Command::Play(args.play)) {
        Command::Play(args) => play::play(args.start()?, output),
        Command::Score { guess, answer } => score(&guess, &answer, output),
        Command::Suggest(args) => coach::suggest(&args, output),
        Command::Solve(args) => solve(&args, output),
        Command::Review(args) => coach::review(&args, output),
        Command::Challenge(args) => challenge(&args, output),
    }
}

fn budget(work: &LongWork, threads: Option<NonZeroU8>) -> Budget {
    Budget {
        threads: threads.map_or_else(platform::cores, |threads| threads.get().into()),
        memory: SOLVER_MEMORY,
        ..work.budget()
    }
}

fn score(guess: &str, answer: &str, output: &mut Output) -> Result<()> {
    let marks = score_text(guess, answer)?;
    let text: String = marks.iter().map(Mark::to_string).collect();
    output.answer(json!({ "marks": text }), || {
        let letters = guess.parse::<Word>().map(|word| word.letters().to_vec()).unwrap_or_default();
        let tiles = letters
            .into_iter()
            .zip(marks)
            .map(|(letter, mark)| Tile { letter: Some(capital(letter)), mark: Some(mark) });
        format!("{text}  {}", print::tiles(tiles))
    })
}

fn challenge(
    &Challenge { ref word, rows, hard, strict }: &Challenge,
    output: &mut Output,
) -> Result<()> {
    let answer = parse_word(word, Orthography::default())?;
    let rules = ListArgs { rows, hard, strict, ..ListArgs::default() }.rules(answer.len())?;
    let challenge = word::challenge(rules, answer)?;
    output.answer(json!({ "challenge": challenge.to_string() }), || {
        print::widgets(&word::invitation(challenge))
    })
}

fn solve(args: &Solve, output: &mut Output) -> Result<()> {
    let opener = args.opener.as_deref();
    let (rules, lexicon, notes) = args.lists.load(opener)?;
    let opener = opener.map(|text| parse_word(text, lexicon.orthography())).transpose()?;
    // Checked now, rather than after hours of work.
    args.tree
        .iter()
        .try_for_each(|path| check_may_write(path, args.force || holds_a_tree(path)))?;
    let work = LongWork::start("Solving");
    let solution = ai::solve(
        &lexicon,
        rules,
        Scope { opener, width: args.width },
        &budget(&work, args.threads),
        |progress| {
            work.advance(progress.done, progress.of);
            progress.best.into_iter().for_each(|(opener, total)| {
                work.say(format_args!("best so far: {opener}, {total}"))
            });
        },
    )?;
    drop(work);
    let strategy = solution.strategy.as_ref();
    let opener =
        strategy.map(|strategy| strategy.opener).or(opener).map(|opener| opener.to_string());
    let json = json!({
        "opener": opener,
        "total": strategy.map(|strategy| strategy.total),
        "proven": solution.proven,
        "stopped": solution.stopped,
    });
    notes.iter().for_each(note);
    output.answer(json, || describe(&solution, args.opener.is_some(), rules.rows()))?;
    let (Some(path), Some(strategy)) = (&args.tree, strategy) else { return Ok(()) };
    let lines = strategy
        .lines
        .iter()
        .map(|line| line.iter().map(Word::to_string).collect::<Vec<_>>().join(",") + "\n");
    write_file(path, lines.collect::<String>(), true)
}

/// So that a command can be run again, an earlier tree may be replaced without asking, and so may an empty file or a
/// device. A word list given by mistake may not.
fn holds_a_tree(path: &Path) -> bool {
    const LARGEST_TREE: usize = 64 << 20;
    let is_tree = |bytes: Vec<u8>| {
        let text = String::from_utf8_lossy(&bytes);
        let opener = format!("{},", text.split([',', '\n']).next().unwrap_or_default());
        let is_line = |line: &str| {
            format!("{line},").starts_with(&opener)
                && line.split(',').all(|word| word.parse::<Word>().is_ok())
        };
        text.lines().count() != 1 && text.lines().all(is_line)
    };
    !path.is_file() || read_file(path, LARGEST_TREE).is_ok_and(is_tree)
}

fn describe(solution: &Solution, has_opener: bool, rows: u8) -> String {
    let (rows, scope) =
        (count(rows.into(), "row"), if has_opener { " with that opener" } else { "" });
    let stopped = if solution.stopped { "Stopped. " } else { "" };
    match &solution.strategy {
        None if solution.proven => format!("No strategy{scope} finds every answer within {rows}."),
        None => format!(
            "{stopped}No strategy was found that finds every answer within {rows}; that is not a proof."
        ),
        Some(strategy) => {
            let (answers, mean) = (
                count(strategy.lines.len(), "answer"),
                f64::from(strategy.total) / strategy.lines.len() as f64,
            );
            let proof = if solution.proven {
                format!("Proven: nothing{scope} does better.")
            } else {
                "The best found; not proven.".into()
            };
            format!(
                "{stopped}{} finds {answers} in {} guesses, {mean:.4} on average. {proof}",
                capitals(&strategy.opener),
                strategy.total
            )
        }
    }
}
