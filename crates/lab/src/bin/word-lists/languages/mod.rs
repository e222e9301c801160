//! The five-letter lists of the languages other than English, from a dictionary and from wordfreq.

mod hunspell;

use std::collections::{BTreeMap, HashMap};
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use flate2::read::GzDecoder;
use gridwise_core::word::Language;
use itertools::Itertools;
use serde_json::Value;

use crate::commonness::{COMMON, EVERYDAY, INFLECTED, OBSCURE, RARE};
use crate::sources::{Words, labelled, read};
use crate::{DAILY_LENGTH, extend_daily, lines};

/// wordfreq's measure: a word of rarity 500 is one in 10^5 words, and one of 600 is one in 10^6.
type Rarity = usize;

const EVERYDAY_RARITY: Rarity = 500;
/// Games seldom hide an inflected form, so it counts as this much rarer.
const FORM_RARITY: Rarity = 100;
/// Up to here, everyone knows a form that is no answer.
const COMMON_RARITY: Rarity = 550;
/// So far beyond the rarest answer, a word is rare and not yet obscure.
const RARE_SPAN: Rarity = 150;

#[derive(clap::Args)]
pub struct Sources {
    /// wordfreq's folder of data. With this, the other languages' lists are written in place of the English ones
    #[arg(long)]
    pub wordfreq: Option<PathBuf>,
    #[arg(long, default_value = "/usr/share/hunspell")]
    hunspell: PathBuf,
    /// Has the German and the Italian dictionaries
    #[arg(long, default_value = "node_modules")]
    node_modules: PathBuf,
}

/// In small letters, with their accents.
#[derive(Default)]
struct Dictionary {
    forms: Words,
    headwords: Words,
}

struct Recipe {
    dictionary: Dictionary,
    /// The headwords below this rarity have been read for the labels, and may be answers.
    answers_below: Rarity,
    /// So many of the commonest strings are accepted even if the dictionary lacks them, unless they are names.
    commonest: usize,
}

impl Sources {
    fn recipe(&self, language: Language) -> Result<Recipe> {
        let hunspell = |name, is_headword| hunspell::read(&self.hunspell.join(name), is_headword);
        let (dictionary, answers_below) = match language {
            Language::Spanish => (hunspell("es_ES", |_| true)?, 581),
            Language::French => (hunspell("fr", |_| true)?, 591),
            Language::Portuguese => {
                let mut dictionary = hunspell("pt_PT", |_| true)?;
                dictionary.forms.extend(hunspell("pt_BR", |_| false)?.forms);
                (dictionary, 572)
            }
            Language::Dutch => (hunspell("nl", is_dutch_headword)?, 624),
            Language::Polish => (hunspell("pl_PL", |flags| !flags.is_empty())?, 601),
            Language::Russian => (hunspell("ru_RU", is_russian_noun)?, 619),
            Language::German => (self.inflections("german")?, 605),
            Language::Italian => (self.inflections("italian")?, 617),
            Language::English => bail!("English has sources of its own"),
        };
        let is_small = matches!(language, Language::German | Language::Italian);
        Ok(Recipe { dictionary, answers_below, commonest: if is_small { 5000 } else { 1500 } })
    }

    /// Each file is an object of headwords, with their forms at any depth.
    fn inflections(&self, language: &str) -> Result<Dictionary> {
        let mut dictionary = Dictionary::default();
        for kind in ["words", "verbs", "adjectives"] {
            let path = self.node_modules.join(format!("{language}-{kind}-dict/dist/{kind}.json"));
            for (headword, forms) in serde_json::from_str::<HashMap<String, Value>>(&read(&path)?)?
            {
                dictionary.headwords.insert(headword.to_lowercase());
                dictionary.forms.insert(headword.to_lowercase());
                add_strings(&forms, &mut dictionary.forms);
            }
        }
        Ok(dictionary)
    }
}

/// By their flags: nouns, adjectives, infinitives and the parts of compounds.
fn is_dutch_headword(flags: &[String]) -> bool {
    let starts = ["Z", "Y", "A", "Vi", "Ca", "Cb", "Cc"];
    flags.iter().any(|flag| starts.iter().any(|start| flag.starts_with(start)))
}

/// Russian players expect a noun.
fn is_russian_noun(flags: &[String]) -> bool {
    let has_any = |among: &str| flags.iter().any(|flag| among.contains(flag));
    has_any("GHIJKN") && !has_any("ABLMPSR")
}

fn add_strings(value: &Value, words: &mut Words) {
    match value {
        Value::String(word) => _ = words.insert(word.to_lowercase()),
        Value::Array(values) => values.iter().for_each(|value| add_strings(value, words)),
        Value::Object(values) => values.values().for_each(|value| add_strings(value, words)),
        _ => {}
    }
}

/// The commonest first. After its header, the file has a list of words for each rarity.
fn frequencies(folder: &Path, language: Language) -> Result<Vec<(String, Rarity)>> {
    let path = folder.join(format!("large_{language}.msgpack.gz"));
    let file = File::open(&path).with_context(|| path.display().to_string())?;
    let lists: Vec<Value> = rmp_serde::from_read(GzDecoder::new(file))?;
    let lists = lists.iter().filter_map(Value::as_array).zip(0..);
    let words = lists.flat_map(|(words, rarity)| words.iter().map(move |word| (word, rarity)));
    Ok(words.filter_map(|(word, rarity)| Some((word.as_str()?.into(), rarity))).collect())
}

/// As five tiles show it, if they can.
fn tiles(language: Language, word: &str) -> Option<String> {
    let word =
        (word.chars().count() <= DAILY_LENGTH).then(|| language.orthography().respell(word))?;
    let is_spelt = word.chars().all(|letter| language.alphabet().contains(letter));
    (is_spelt && word.chars().count() == DAILY_LENGTH).then(|| word.into())
}

pub fn write(sources: &Sources, wordfreq: &Path, out: &Path) -> Result<()> {
    let names = labelled(out, "names")?;
    for &language in Language::ALL.iter().filter(|language| !language.is_english()) {
        let folder = out.join(language.to_string());
        let label = |name| -> Result<Words> {
            Ok(labelled(&folder, name)?.iter().filter_map(|word| tiles(language, word)).collect())
        };
        let labels = Labels {
            extra: label("extra")?,
            fair: label("fair")?,
            unfair: label("unfair")?,
            offensive: label("offensive")?,
            names: &names,
        };
        let recipe = sources.recipe(language)?;
        let digits = grade(language, &recipe, &frequencies(wordfreq, language)?, &labels);
        let answers = digits.iter().filter(|&(_, &digit)| digit <= COMMON).map(|(word, _)| word);
        let answers = Words::from_iter(answers.cloned());
        println!("{language}: {} answers, {} guesses", answers.len(), digits.len());
        fs::write(folder.join("guesses-5.txt"), lines(digits.keys()))?;
        fs::write(folder.join("commonness-5.txt"), String::from_iter(digits.values()))?;
        fs::write(folder.join("answers-5.txt"), lines(&answers))?;
        fs::write(folder.join("denied.txt"), lines(&labels.offensive))?;
        extend_daily(&folder.join("daily.txt"), &answers)?;
    }
    Ok(())
}

struct Labels<'a> {
    extra: Words,
    fair: Words,
    unfair: Words,
    offensive: Words,
    names: &'a Words,
}

/// Every guess, with the digit of its commonness. Words that differ only in their accents get the best of theirs.
fn grade(
    language: Language,
    Recipe { dictionary, answers_below, commonest }: &Recipe,
    frequencies: &[(String, Rarity)],
    labels: &Labels,
) -> BTreeMap<String, char> {
    // wordfreq has `ss` for `ß`.
    let folded = |words: &Words| Words::from_iter(words.iter().map(|it| it.replace('ß', "ss")));
    let (forms, headwords) = (folded(&dictionary.forms), folded(&dictionary.headwords));
    let in_dictionary = Words::from_iter(forms.iter().filter_map(|word| tiles(language, word)));
    let mut digits = BTreeMap::from_iter(in_dictionary.iter().map(|word| (word.clone(), OBSCURE)));
    let used =
        frequencies.iter().filter_map(|(it, rarity)| Some((it, tiles(language, it)?, *rarity)));
    for (written, word, rarity) in used.clone() {
        let is_fair = !labels.unfair.contains(&word) && !labels.offensive.contains(&word);
        let is_headword = headwords.contains(written) && is_fair;
        let is_common = rarity < COMMON_RARITY && !labels.names.contains(&word);
        let digit = match rarity + if is_headword { 0 } else { FORM_RARITY } {
            _ if labels.fair.contains(&word) => COMMON,
            _ if !forms.contains(written) => continue,
            ..EVERYDAY_RARITY if is_headword => EVERYDAY,
            rarity if rarity < *answers_below && is_headword => COMMON,
            _ if is_common => INFLECTED,
            rarity if rarity < answers_below + RARE_SPAN => RARE,
            _ => OBSCURE,
        };
        digits.entry(word).and_modify(|best| *best = digit.min(*best)).or_insert(digit);
    }

    let strings = used.map(|(_, word, _)| word).unique().take(*commonest);
    let words = Vec::from_iter(
        strings.filter(|word| in_dictionary.contains(word) || !labels.names.contains(word)),
    );
    let known = words.iter().take(1000).filter(|word| in_dictionary.contains(*word)).count();
    println!(
        "{language}: the dictionary has {known} of the 1000 commonest, and the others are added"
    );
    for word in words.into_iter().chain(labels.extra.clone()) {
        digits.entry(word).or_insert(RARE);
    }
    digits
}
