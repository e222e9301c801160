//! Spells out the short words of a Hunspell dictionary. Compounds are not made, nor a word with both a prefix and a
//! suffix of its stem's.

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use gridwise_core::text;
use itertools::Itertools;

use super::Dictionary;
use crate::DAILY_LENGTH;
use crate::sources::Words;

/// No longer stem has a form of five letters.
const LONGEST_STEM: usize = 9;

#[derive(Default)]
struct Affixes {
    by_flag: HashMap<String, Vec<Affix>>,
    /// Such as `FLAG` and `NEEDAFFIX`.
    settings: HashMap<String, String>,
}

struct Affix {
    is_suffix: bool,
    strip: String,
    add: String,
    /// For each letter at that end of the stem: whether it must be among these letters, or must not be.
    condition: Vec<(bool, String)>,
    flags: String,
}

/// `path` has no extension. A stem is a headword if `is_headword` holds of its flags.
pub fn read(path: &Path, is_headword: fn(&[String]) -> bool) -> Result<Dictionary> {
    let affixes = Affixes::parse(&read_text(&path.with_extension("aff"))?);
    let (mut dictionary, mut forbidden) = (Dictionary::default(), Words::new());
    for line in read_text(&path.with_extension("dic"))?.lines().skip(1) {
        let entry = line.split_whitespace().next().unwrap_or_default();
        let (stem, flags) = entry.split_once('/').unwrap_or((entry, ""));
        if stem.chars().count() > LONGEST_STEM || !stem.chars().all(char::is_lowercase) {
            continue;
        }
        let flags = affixes.split(flags);
        if affixes.has(&flags, "FORBIDDENWORD") {
            forbidden.insert(stem.into());
        } else if !affixes.has(&flags, "ONLYINCOMPOUND") {
            dictionary.headwords.extend(is_headword(&flags).then(|| stem.into()));
            affixes.spell_out(stem, &flags, 2, &mut dictionary.forms);
        }
    }
    dictionary.forms.retain(|word| !forbidden.contains(word));
    dictionary.headwords.retain(|word| dictionary.forms.contains(word));
    Ok(dictionary)
}

/// The Polish files are the only ones that are not in UTF-8, and the Dutch have one character for `ij`.
fn read_text(path: &Path) -> Result<String> {
    let bytes = fs::read(path).with_context(|| path.display().to_string())?;
    let encoding = if str::from_utf8(&bytes).is_ok() { "utf-8" } else { "iso-8859-2" };
    Ok(text::read(&bytes, Some(encoding.parse()?)).content.replace('ĳ', "ij"))
}

impl Affixes {
    fn parse(text: &str) -> Self {
        let mut affixes = Self::default();
        for line in text.lines() {
            match Vec::from_iter(line.split_whitespace())[..] {
                [kind @ ("SFX" | "PFX"), flag, strip, add, condition, ..] => {
                    let affix = Affix::new(kind == "SFX", strip, add, condition);
                    if affix.add.chars().all(char::is_alphabetic) {
                        affixes.by_flag.entry(flag.into()).or_default().push(affix);
                    }
                }
                [name, value, ..] => _ = affixes.settings.insert(name.into(), value.into()),
                _ => {}
            }
        }
        affixes
    }

    fn split(&self, flags: &str) -> Vec<String> {
        let is_long = self.settings.get("FLAG").is_some_and(|form| form == "long");
        flags.chars().chunks(1 + usize::from(is_long)).into_iter().map(String::from_iter).collect()
    }

    fn has(&self, flags: &[String], setting: &str) -> bool {
        self.settings.get(setting).is_some_and(|flag| flags.contains(flag))
    }

    /// An affix may bring flags for one more.
    fn spell_out(&self, word: &str, flags: &[String], depth: u8, forms: &mut Words) {
        if !self.has(flags, "NEEDAFFIX") && !self.has(flags, "ONLYINCOMPOUND") {
            forms.insert(word.into());
        }
        let affixes = flags.iter().filter(|_| depth > 0).filter_map(|flag| self.by_flag.get(flag));
        for affix in affixes.flatten() {
            if let Some(form) = affix.apply(word) {
                self.spell_out(&form, &self.split(&affix.flags), depth - 1, forms);
            }
        }
    }
}

impl Affix {
    fn new(is_suffix: bool, strip: &str, add: &str, pattern: &str) -> Self {
        let (add, flags) = add.split_once('/').unwrap_or((add, ""));
        let [strip, add] = [strip, add].map(|text| text.replace('0', ""));
        let (mut signs, mut condition) = (pattern.chars(), Vec::new());
        while let Some(sign) = signs.next() {
            let class = match sign {
                '[' => signs.by_ref().take_while(|&sign| sign != ']').collect(),
                '.' => "^".into(),
                letter => letter.to_string(),
            };
            condition.push((!class.starts_with('^'), class));
        }
        Self { is_suffix, strip, add, condition, flags: flags.into() }
    }

    /// None also if the form would be too long.
    fn apply(&self, word: &str) -> Option<String> {
        let form = match self.is_suffix {
            true => [word.strip_suffix(&self.strip)?, &self.add],
            false => [&self.add, word.strip_prefix(&self.strip)?],
        };
        if form[0].chars().count() + form[1].chars().count() > DAILY_LENGTH {
            return None;
        }
        let spare = word.chars().count().checked_sub(self.condition.len())?;
        let letters = word.chars().skip(if self.is_suffix { spare } else { 0 });
        let mut pairs = letters.zip(&self.condition);
        pairs
            .all(|(letter, (is_in, class))| class.contains(letter) == *is_in)
            .then(|| form.concat())
    }
}
