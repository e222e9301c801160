//! Writes Wordie's lists in `assets/words` from Debian's `scowl` and `wordnet-base`, or those of the other
//! languages.

mod commonness;
mod inflection;
mod languages;
mod sources;

use std::collections::HashSet;
use std::fs;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Parser;
use gridwise_core::Random;

use commonness::Grader;
use inflection::{Inflection, inflection};
use sources::{Words, headwords, irregular_forms, labelled, read, scowl};

/// SCOWL sorts words into levels, from 10 (everyday) to 95 (barely attested).
const GUESS_LEVEL: u32 = 80;
const STEM_LEVEL: u32 = 50;
const ANSWER_LEVEL: u32 = 40;
const EVERYDAY_LEVEL: u32 = 10;
/// Answers take American spelling; guesses take any.
const ANSWER_SPELLINGS: [&str; 2] = ["english", "american"];
const LENGTHS: RangeInclusive<usize> = 4..=10;
const DAILY_LENGTH: usize = 5;

#[derive(Parser)]
#[command(about = "Writes Wordie's lists from SCOWL and WordNet")]
struct Options {
    #[arg(long, default_value = "/usr/share/dict/scowl")]
    scowl: PathBuf,
    #[arg(long, default_value = "/usr/share/wordnet")]
    wordnet: PathBuf,
    #[arg(long, default_value = "assets/words")]
    out: PathBuf,
    /// Also append to the daily schedule the answers that it does not have yet
    #[arg(long)]
    extend_daily: bool,
    #[command(flatten)]
    others: languages::Sources,
}

fn main() -> Result<()> {
    let options = Options::parse();
    if let Some(wordfreq) = &options.others.wordfreq {
        return languages::write(&options.others, wordfreq, &options.out);
    }
    let denied = denied(&options)?;
    let answers = answers(&options, &denied)?;
    let mut guesses = scowl(&options.scowl, GUESS_LEVEL, |_| true)?;
    guesses.extend(labelled(&options.out, "extra")?);
    guesses.extend(answers.iter().cloned());
    fs::write(options.out.join("denied.txt"), lines(&denied))?;
    let grader = Grader::new(&options.scowl, &answers, &guesses)?;
    for length in LENGTHS {
        let of_length = guesses.iter().filter(|word| word.len() == length);
        let digits = String::from_iter(of_length.map(|word| grader.digit(word)));
        fs::write(options.out.join(format!("commonness-{length}.txt")), digits)?;
        for (name, words) in [("answers", &answers), ("guesses", &guesses)] {
            let words: Vec<_> = words.iter().filter(|word| word.len() == length).collect();
            println!("{name} of {length} letters: {}", words.len());
            fs::write(options.out.join(format!("{name}-{length}.txt")), lines(words))?;
        }
    }
    if options.extend_daily {
        extend_daily(&options.out.join("daily.txt"), &answers)?;
    }
    Ok(())
}

/// The words labelled offensive, spelled out in full: their plurals, and all that match a `*`.
fn denied(options: &Options) -> Result<Words> {
    let known = scowl(&options.scowl, u32::MAX, |_| true)?;
    let mut words = Words::new();
    for label in labelled(&options.out, "offensive")? {
        let root = label.trim_matches('*');
        let matches = |word: &&String| match (label.starts_with('*'), label.ends_with('*')) {
            (true, true) => word.contains(root),
            (true, false) => word.ends_with(root),
            (false, true) => word.starts_with(root),
            (false, false) => *word == root,
        };
        words.extend(known.iter().filter(matches).cloned());
        let ending = if root.ends_with(['s', 'h', 'x', 'z']) { "es" } else { "s" };
        words.extend([root.to_owned(), format!("{root}{ending}")]);
        words.extend(root.ends_with('o').then(|| format!("{root}es")));
    }
    words.retain(|word| LENGTHS.contains(&word.len()));
    Ok(words)
}

/// Common words in their dictionary form, less those labelled offensive or unfair.
fn answers(options: &Options, denied: &Words) -> Result<Words> {
    let common = |level| scowl(&options.scowl, level, |name| ANSWER_SPELLINGS.contains(&name));
    let (everyday, stems) = (common(EVERYDAY_LEVEL)?, common(STEM_LEVEL)?);
    let headwords = headwords(&options.wordnet)?;
    let mut barred = irregular_forms(&options.wordnet)?;
    barred.extend(denied.iter().cloned());
    barred.extend(labelled(&options.out, "unfair")?);

    let mut words = common(ANSWER_LEVEL)?;
    words.retain(|word| headwords.contains(word) || everyday.contains(word));
    let is_inflected =
        |word: &str| inflection(word, &stems).is_some_and(|form| form != Inflection::Comparative);
    words.retain(|word| !barred.contains(word) && !is_inflected(word));
    words.extend(labelled(&options.out, "fair")?);
    Ok(words)
}

/// The dates already scheduled keep their words: new ones only go on the end.
fn extend_daily(path: &Path, answers: &Words) -> Result<()> {
    let schedule = if path.exists() { read(path)? } else { String::new() };
    let scheduled: HashSet<_> = schedule.lines().collect();
    let is_new =
        |word: &&String| word.chars().count() == DAILY_LENGTH && !scheduled.contains(word.as_str());
    let mut new: Vec<_> = answers.iter().filter(is_new).collect();
    Random::new(scheduled.len() as u64).shuffle(&mut new);
    println!("daily words: {} and {} new", scheduled.len(), new.len());
    Ok(fs::write(path, format!("{schedule}{}", lines(new)))?)
}

fn lines<'a>(words: impl IntoIterator<Item = &'a String>) -> String {
    words.into_iter().flat_map(|word| [word.as_str(), "\n"]).collect()
}
