//! `wordie` and its commands.

use std::num::{NonZeroU8, NonZeroUsize};
use std::path::{Path, PathBuf};
use std::time::Duration;

use gridwise_app::games::word::{self, ListArgs, capital, capitals, parse_word};
use gridwise_app::platform;
use gridwise_app::platform::arguments;
use gridwise_app::platform::files::{check_may_write, read_file, write_file};
use gridwise_app::platform::text::{count, quoted};
use gridwise_app::ui::Tile;
use gridwise_app::{Error, Result, refuse};
use gridwise_core::word::ai::{self, Scope, Solution};
use gridwise_core::word::{Board, Mark, Orthography, Row, Word, coach, score_text};
use gridwise_core::{Budget, Game};
use serde_json::json;

use crate::long_work::LongWork;
use crate::output::{Output, note};
use crate::{play, print};

const MOST_WORDS_SHOWN: usize = 40;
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
    /// The best next guess, also for a game played elsewhere
    Suggest(Suggest),
    /// The strategy with the fewest guesses in total
    Solve(Solve),
    /// What each guess of a game cost, and how lucky it was
    Review(Review),
}

#[derive(clap::Args)]
struct Suggest {
    /// The rows so far, such as crane:bybbg
    #[arg(value_name = "GUESS:MARKS")]
    clues: Vec<String>,
    /// Answer within so many milliseconds
    #[arg(long, value_name = "T", default_value_t = 1000)]
    time_ms: u64,
    #[command(flatten)]
    lists: ListArgs,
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
struct Review {
    /// The hidden word
    #[arg(long, value_name = "WORD")]
    answer: String,
    /// The guesses, in order
    #[arg(value_name = "GUESS", required = true)]
    played: Vec<String>,
    /// Threads to search on [default: one for each core]
    #[arg(long, value_name = "N", value_parser = arguments::threads)]
    threads: Option<NonZeroU8>,
    #[command(flatten)]
    lists: ListArgs,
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
        Command::Suggest(args) => suggest(&args, output),
        Command::Solve(args) => solve(&args, output),
        Command::Review(args) => review(&args, output),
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

fn parse_clue(text: &str, orthography: Orthography) -> Result<Row> {
    let Some((guess, marks)) = text.split_once([':', '=']) else {
        refuse!("{} is not a guess with its marks, such as crane:bybbg.", quoted(text))
    };
    Ok(Row {
        guess: parse_word(guess, orthography)?,
        marks: marks.parse().map_err(|error| Error::from(error).at(quoted(text)))?,
    })
}

fn suggest(args: &Suggest, output: &mut Output) -> Result<()> {
    let first = args.clues.first().and_then(|clue| Some(clue.split_once([':', '='])?.0));
    let (rules, lexicon, notes) = args.lists.load(first)?;
    let clues = args.clues.iter().map(|clue| parse_clue(clue, lexicon.orthography()));
    let clues = clues.collect::<Result<Vec<_>>>()?;
    let work = LongWork::start("Searching");
    let budget = Budget { time: Some(Duration::from_millis(args.time_ms)), ..budget(&work, None) };
    let best = ai::suggest(&lexicon, rules, &clues, &budget)
        .map_err(|error| gridwise_app::games::word::wording::bad_clues(error, &clues))?;
    drop(work);
    let json = json!({
        "left": best.left.len(),
        "guess": best.guess.to_string(),
        "total": best.total,
        "proven": best.proven,
        "sure": best.sure,
        "wider": best.is_wider,
    });
    notes.iter().for_each(note);
    output.answer(json, || {
        let wider = if best.is_wider {
            "None of the answers fits, so these come from the wider list of guesses.\n"
        } else {
            ""
        };
        let left = format!(
            "{} left: {}",
            count(best.left.len(), "word"),
            gridwise_app::games::word::wording::some_words(&best.left, MOST_WORDS_SHOWN)
        );
        format!(
            "{wider}{}\n{}",
            print::paragraph(&left),
            gridwise_app::games::word::wording::suggestion(&best)
        )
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
    write_file(path, &lines.collect::<String>(), true)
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

fn review(args: &Review, output: &mut Output) -> Result<()> {
    let (rules, lexicon, notes) = args.lists.load(Some(&args.answer))?;
    let answer = parse_word(&args.answer, lexicon.orthography())?;
    let mut board =
        Board::new(rules, answer).map_err(|refusal| Error::from(refusal).at("the answer"))?;
    let lexicon = lexicon.with_answer(answer);
    for (guess, number) in args.played.iter().zip(1..) {
        let played = parse_word(guess, lexicon.orthography()).and_then(|word| {
            board.play(&word)?;
            if lexicon.accepts(&word) {
                Ok(())
            } else {
                Err(gridwise_app::games::word::wording::unknown(&word))
            }
        });
        played.map_err(|error| error.at(format_args!("guess {number}")))?;
    }
    let (work, mut done) = (LongWork::start("Reviewing"), 0);
    let review = coach::review(&lexicon, &board, &budget(&work, args.threads), |_| {
        done += 1;
        work.advance(done, args.played.len());
    })?;
    drop(work);
    let review = word::WordedReview::from(&review);
    notes.iter().for_each(note);
    output.answer(review.to_json(), || print::widgets(&review.widgets()))
}
