//! Writes Wordie's lists in `assets/words` from Debian's `scowl` and `wordnet-base`.

use std::collections::{BTreeSet, HashSet};
use std::fs;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Parser;
use gridwise_core::{Random, text};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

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
}

type Words = BTreeSet<String>;

fn main() -> Result<()> {
    let options = Options::parse();
    let denied = denied(&options)?;
    let answers = answers(&options, &denied)?;
    let mut guesses = scowl(&options.scowl, GUESS_LEVEL, |_| true)?;
    guesses.extend(labelled(&options, "extra")?);
    guesses.extend(answers.iter().cloned());
    fs::write(options.out.join("denied.txt"), lines(&Vec::from_iter(&denied)))?;
    for length in LENGTHS {
        for (name, words) in [("answers", &answers), ("guesses", &guesses)] {
            let words: Vec<_> = words.iter().filter(|word| word.len() == length).collect();
            println!("{name} of {length} letters: {}", words.len());
            fs::write(options.out.join(format!("{name}-{length}.txt")), lines(&words))?;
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
    for label in labelled(options, "offensive")? {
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
    barred.extend(labelled(options, "unfair")?);

    let mut words = common(ANSWER_LEVEL)?;
    words.retain(|word| headwords.contains(word) || everyday.contains(word));
    words.retain(|word| !barred.contains(word) && !is_inflected(word, &stems));
    words.extend(labelled(options, "fair")?);
    Ok(words)
}

/// The lower-case words up to a level, without their accents, in the spellings wanted.
fn scowl(folder: &Path, level: u32, wanted: impl Fn(&str) -> bool) -> Result<Words> {
    let mut words = Words::new();
    for entry in fs::read_dir(folder).with_context(|| folder.display().to_string())? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        let Some((spelling, its_level)) = name.split_once("-words.") else { continue };
        if wanted(spelling) && its_level.parse::<u32>()? <= level {
            let text = read(&entry.path())?;
            let plain = |line: &str| line.nfd().filter(|&c| !is_combining_mark(c)).collect();
            words.extend(text.lines().map(plain).filter(|word: &String| is_lower_case(word)));
        }
    }
    Ok(words)
}

/// WordNet's data files keep capitals, so names drop out here; its indexes do not.
fn headwords(folder: &Path) -> Result<HashSet<String>> {
    let mut words = HashSet::new();
    for part in ["noun", "verb", "adj", "adv"] {
        let text = read(&folder.join(format!("data.{part}")))?;
        for line in text.lines().filter(|line| !line.starts_with(' ')) {
            let mut fields = line.split(' ').skip(3);
            let count = usize::from_str_radix(fields.next().unwrap_or_default(), 16)?;
            // An adjective may carry a marker, as in `galore(ip)`.
            let lemmas = fields.step_by(2).take(count).filter_map(|word| word.split('(').next());
            words.extend(lemmas.filter(|word| is_lower_case(word)).map(str::to_owned));
        }
    }
    Ok(words)
}

/// Such as `geese` and `wrote`.
fn irregular_forms(folder: &Path) -> Result<Words> {
    let text = read(&folder.join("noun.exc"))? + &read(&folder.join("verb.exc"))?;
    let pairs = text.lines().filter_map(|line| line.split_once(' '));
    Ok(pairs.filter(|(form, base)| form != base).map(|(form, _)| form.to_owned()).collect())
}

/// Whether it is a regular plural, past tense or participle of one of the stems.
fn is_inflected(word: &str, stems: &Words) -> bool {
    const ENDINGS: [(&str, &str); 8] = [
        ("s", ""),
        ("es", ""),
        ("ies", "y"),
        ("ed", ""),
        ("ed", "e"),
        ("ied", "y"),
        ("ing", ""),
        ("ing", "e"),
    ];
    let has_stem = |&(ending, restored): &(&str, &str)| {
        word.strip_suffix(ending).is_some_and(|stem| {
            let undoubled = matches!(stem.as_bytes(), [.., a, b] if a == b);
            let stem = format!("{stem}{restored}");
            stem.len() >= 3
                && (stems.contains(&stem) || undoubled && stems.contains(&stem[..stem.len() - 1]))
        })
    };
    !word.ends_with("ss") && ENDINGS.iter().any(has_stem)
}

/// The dates already scheduled keep their words: new ones only go on the end.
fn extend_daily(path: &Path, answers: &Words) -> Result<()> {
    let schedule = if path.exists() { read(path)? } else { String::new() };
    let scheduled: HashSet<_> = schedule.lines().collect();
    let is_new = |word: &&String| word.len() == DAILY_LENGTH && !scheduled.contains(word.as_str());
    let mut new: Vec<_> = answers.iter().filter(is_new).collect();
    Random::new(scheduled.len() as u64).shuffle(&mut new);
    println!("daily words: {} and {} new", scheduled.len(), new.len());
    Ok(fs::write(path, format!("{schedule}{}", lines(&new)))?)
}

/// A file of words between white space, with `#` comments.
fn labelled(options: &Options, name: &str) -> Result<Words> {
    let text = read(&options.out.join(format!("labels/{name}.txt")))?;
    let lines = text.lines().filter(|line| !line.starts_with('#'));
    Ok(lines.flat_map(str::split_whitespace).map(str::to_owned).collect())
}

fn is_lower_case(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_lowercase())
}

fn lines(words: &[&String]) -> String {
    words.iter().flat_map(|word| [word.as_str(), "\n"]).collect()
}

fn read(path: &Path) -> Result<String> {
    let bytes = fs::read(path).with_context(|| path.display().to_string())?;
    Ok(text::decode(&bytes).into_owned())
}
