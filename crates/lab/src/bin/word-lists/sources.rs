//! Reads SCOWL and WordNet.

use std::collections::{BTreeSet, HashSet};
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use gridwise_core::text;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

pub type Words = BTreeSet<String>;

/// The lower-case words up to a level, without their accents, in the spellings wanted.
pub fn scowl(folder: &Path, level: u32, wanted: impl Fn(&str) -> bool) -> Result<Words> {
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
pub fn headwords(folder: &Path) -> Result<HashSet<String>> {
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
pub fn irregular_forms(folder: &Path) -> Result<Words> {
    let text = read(&folder.join("noun.exc"))? + &read(&folder.join("verb.exc"))?;
    let pairs = text.lines().filter_map(|line| line.split_once(' '));
    Ok(pairs.filter(|(form, base)| form != base).map(|(form, _)| form.to_owned()).collect())
}

/// A file of words between white space, with `#` comments. A language need not have each kind of label.
pub fn labelled(folder: &Path, name: &str) -> Result<Words> {
    let path = folder.join(format!("labels/{name}.txt"));
    let text = if path.exists() { read(&path)? } else { String::new() };
    let lines = text.lines().filter(|line| !line.starts_with('#'));
    Ok(lines.flat_map(str::split_whitespace).map(str::to_owned).collect())
}

fn is_lower_case(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_lowercase())
}

pub fn read(path: &Path) -> Result<String> {
    let bytes = fs::read(path).with_context(|| path.display().to_string())?;
    Ok(text::decode(&bytes).into_owned())
}
