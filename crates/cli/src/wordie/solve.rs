//! `wordie solve`.

use std::num::{NonZeroU8, NonZeroUsize};
use std::path::{Path, PathBuf};

use gridwise_app::games::word::{ListArgs, parse_word};
use gridwise_app::platform::arguments;
use gridwise_app::platform::files::{check_may_write, read_file, write_file};
use gridwise_app::platform::text::count;
use gridwise_app::store::Store;
use gridwise_app::{Error, Result};
use gridwise_core::word::ai::{self, Checkpoint, Progress, Scope, Solution};
use gridwise_core::word::{Lexicon, Orthography, Rules, Word};
use serde_json::json;

use super::budget;
use crate::long_work::LongWork;
use crate::output::{Output, note};

#[derive(clap::Args)]
pub struct Solve {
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

pub fn solve(args: &Solve, output: &mut Output) -> Result<()> {
    let opener = args.opener.as_deref();
    let (rules, lexicon, notes) = super::recalled(&args.lists)?.load(opener)?;
    let opener = opener.map(|text| parse_word(text, lexicon.orthography())).transpose()?;
    // Checked now, rather than after hours of work.
    args.tree
        .iter()
        .try_for_each(|path| check_may_write(path, args.force || holds_a_tree(path)))?;
    let solution = search(&lexicon, rules, Scope { opener, width: args.width }, args.threads)?;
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

/// Goes on with a proof that was stopped before, and keeps one that is stopped now.
fn search(
    lexicon: &Lexicon,
    rules: Rules,
    scope: Scope,
    threads: Option<NonZeroU8>,
) -> Result<Solution> {
    let (store, work) = (gridwise_native::store(), LongWork::start("Solving"));
    let mut is_unreadable = false;
    let recall = |problem: &str| {
        let checkpoint = store.checkpoint(problem).inspect_err(|error| work.note(error));
        is_unreadable = checkpoint.is_err();
        let checkpoint = checkpoint.ok()??;
        work.note(format_args!("Going on after {}.", count(checkpoint.settled(), "opener")));
        Some(checkpoint)
    };
    let show = |progress: Progress| {
        work.advance(progress.done, progress.of);
        if let Some((opener, total)) = progress.best {
            work.say(format_args!("best so far: {opener}, {total}"));
        }
    };
    let (solution, checkpoint) =
        ai::solve(lexicon, rules, scope, &budget(&work, threads), recall, show)
            .map_err(Error::new)?;
    drop(work);
    // A file that is damaged, or comes from a newer release, is left as it is.
    match checkpoint.filter(|_| !is_unreadable) {
        Some(checkpoint) if solution.stopped => keep(checkpoint, &store),
        Some(checkpoint) => store.drop_checkpoint(checkpoint.problem()),
        None => {}
    }
    Ok(solution)
}

fn keep(checkpoint: Checkpoint, store: &Store) {
    let openers = count(checkpoint.settled(), "opener");
    match store.save_checkpoint(checkpoint) {
        Ok(()) => {
            note(format_args!("The work on {openers} is kept. Give the same command to go on."))
        }
        Err(error) => note(error),
    }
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
                Orthography::default().capitals(&strategy.opener),
                strategy.total
            )
        }
    }
}
