//! Writes `assets/words/meanings-N.txt` from Debian's `wordnet-base`: for each word that may be an answer, its labelled
//! or else its most used sense that gives no offence.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Parser;
use gridwise_core::word::Rules;

/// WordNet's parts of speech: its files' name for each, ours, and the digits that stand for it in a sense key.
const PARTS: [(&str, &str, &str); 4] = [
    ("noun", "noun", "1"),
    ("verb", "verb", "2"),
    ("adj", "adjective", "35"),
    ("adv", "adverb", "4"),
];
/// The usages that bar a sense: disparagement, ethnic slur, obscenity, slang, street name, and two for trade names.
const BARRED_USAGES: [&str; 7] =
    ["06717170", "06718862", "07124340", "07157273", "06336537", "06845599", "06851742"];
/// In characters. A longer definition is cut.
const LONGEST: usize = 100;
/// The last digit of commonness whose words get a meaning. Other sites hide rarer words than we do, of five letters.
const ANSWERS: char = '1';
const ANSWERS_ELSEWHERE: char = '6';

#[derive(Parser)]
#[command(about = "Writes the meanings of Wordie's answers from WordNet")]
struct Options {
    #[arg(long, default_value = "/usr/share/wordnet")]
    wordnet: PathBuf,
    #[arg(long, default_value = "assets/words")]
    out: PathBuf,
}

fn main() -> Result<()> {
    let options = Options::parse();
    let dictionary = Dictionary::read(&options)?;
    for length in Rules::LENGTHS {
        let file = |name: &str| options.out.join(format!("{name}-{length}.txt"));
        let (guesses, digits) = (read(&file("guesses"))?, read(&file("commonness"))?);
        let last = if length == 5 { ANSWERS_ELSEWHERE } else { ANSWERS };
        let words = guesses.lines().zip(digits.chars()).filter(|&(_, digit)| digit <= last);
        let lines =
            words.filter_map(|(word, _)| Some(format!("{word} {}\n", dictionary.meaning(word)?)));
        let lines = Vec::from_iter(lines);
        println!("meanings of {length} letters: {}", lines.len());
        fs::write(file("meanings"), lines.concat())?;
    }
    Ok(())
}

struct Sense {
    part: &'static str,
    is_labelled: bool,
    /// How often WordNet's corpus has the word in this sense.
    uses: u32,
    /// Among the word's senses in this part of speech, the most used first.
    rank: usize,
    of: usize,
    definition: String,
}

#[derive(Default)]
struct Dictionary {
    senses: HashMap<String, Vec<Sense>>,
    /// The word that each irregular form belongs to, with its part of speech.
    stems: HashMap<String, (String, &'static str)>,
    denied: HashSet<String>,
    /// As `crane.n.5`.
    labelled: HashSet<String>,
    /// The beginnings of the phrases that bar a definition, each after a space.
    barred: Vec<String>,
}

impl Dictionary {
    fn read(options: &Options) -> Result<Self> {
        let words = |name: &str| -> Result<HashSet<String>> {
            let text = read(&options.out.join(name))?;
            let lines = text.lines().filter(|line| !line.starts_with('#'));
            Ok(lines.flat_map(str::split_whitespace).map(str::to_owned).collect())
        };
        let barred = words("labels/offensive-senses.txt")?.into_iter();
        let mut dictionary = Self {
            denied: words("denied.txt")?,
            labelled: words("labels/senses.txt")?,
            barred: barred.map(|start| format!(" {}", start.replace('_', " "))).collect(),
            ..Self::default()
        };
        let counts = read(&options.wordnet.join("cntlist.rev"))?;
        for part in PARTS {
            dictionary.add_part(&options.wordnet, part, &counts)?;
        }
        Ok(dictionary)
    }

    fn add_part(
        &mut self,
        folder: &Path,
        (name, part, digits): (&str, &'static str, &str),
        counts: &str,
    ) -> Result<()> {
        let (data, uses) = (read(&folder.join(format!("data.{name}")))?, uses(counts, digits));
        let synsets =
            HashMap::<_, _>::from_iter(data.lines().filter_map(|it| Some((it.get(..8)?, it))));
        let index = read(&folder.join(format!("index.{name}")))?;
        for line in index.lines().filter(|line| !line.starts_with(' ')) {
            let fields = Vec::from_iter(line.split_whitespace());
            let (word, of) = (fields[0], fields[2].parse()?);
            for (rank, offset) in (1..).zip(&fields[fields.len() - of..]) {
                if let Some(definition) = definition(word, synsets[offset]) {
                    let uses = uses.get(&(word, rank)).copied().unwrap_or(0);
                    let is_labelled =
                        self.labelled.contains(&format!("{word}.{}.{rank}", fields[1]));
                    let sense = Sense { part, is_labelled, uses, rank, of, definition };
                    self.senses.entry(word.into()).or_default().push(sense);
                }
            }
        }
        let forms = read(&folder.join(format!("{name}.exc")))?;
        for (form, stem) in forms.lines().filter_map(|line| line.split_once(' ')) {
            self.stems.entry(form.into()).or_insert((stem.into(), part));
        }
        Ok(())
    }

    /// As "(noun): a large bird".
    fn meaning(&self, word: &str) -> Option<String> {
        if self.denied.contains(word) {
            return None;
        } else if let Some(Sense { part, definition, .. }) = self.best_sense(word, None) {
            return Some(format!("({part}): {}", shortened(definition)));
        }
        let (stem, part) = self.stems.get(word).filter(|(stem, _)| !self.denied.contains(stem))?;
        let definition = &self.best_sense(stem, Some(part))?.definition;
        Some(format!("(from {stem}): {}", shortened(definition)))
    }

    fn best_sense(&self, word: &str, part: Option<&str>) -> Option<&Sense> {
        let is_wanted = |sense: &&Sense| {
            part.is_none_or(|part| part == sense.part) && !self.offends(&sense.definition)
        };
        let senses = self.senses.get(word)?.iter().filter(is_wanted);
        senses.min_by_key(|it| (!it.is_labelled, Reverse(it.uses), it.rank, Reverse(it.of)))
    }

    fn offends(&self, definition: &str) -> bool {
        let words = definition.to_lowercase().replace(|it: char| !it.is_alphabetic(), " ");
        words.split(' ').any(|word| self.denied.contains(word))
            || self.barred.iter().any(|start| format!(" {words}").contains(start))
    }
}

/// By word and rank, from lines such as `crane%2:29:00:: 1 2`.
fn uses<'a>(counts: &'a str, digits: &str) -> HashMap<(&'a str, usize), u32> {
    let entry = |line: &'a str| {
        let (word, rest) = line.split_once('%')?;
        let mut fields = rest.split(' ');
        digits.contains(fields.next()?.get(..1)?).then_some(())?;
        Some(((word, fields.next()?.parse().ok()?), fields.next()?.parse().ok()?))
    };
    counts.lines().filter_map(entry).collect()
}

/// Without the examples. None if the word is a name in this synset, or if its usage is barred.
fn definition(word: &str, synset: &str) -> Option<String> {
    let (head, gloss) = synset.split_once(" | ")?;
    // An adjective may carry a marker, as in `galore(ip)`.
    let is_lower_case = head.split([' ', '(']).skip(4).any(|field| field == word);
    let is_barred = BARRED_USAGES.iter().any(|usage| head.contains(&format!(";u {usage}")));
    let definition = gloss.split('"').next()?.trim_end_matches([' ', ';', ':', ',', '.']);
    (is_lower_case && !is_barred).then(|| definition.trim_start().replace('`', "'"))
}

/// Its first wording, and of a long one the beginning.
fn shortened(definition: &str) -> String {
    let is_remark = |text: &str| text.starts_with("used of ") || text.ends_with(" sense");
    let after_remark = definition.split_once("; ").filter(|(first, _)| is_remark(first));
    let definition = after_remark.map_or(definition, |(_, rest)| rest);
    let is_closed = |text: &str| text.matches('(').count() == text.matches(')').count();
    let before = |mark| {
        let beginnings = definition.match_indices(mark).map(|(at, _)| &definition[..at]);
        beginnings.filter(|text| is_closed(text) && text.len() <= LONGEST)
    };
    if let Some(first) = before(";").next() {
        return first.trim_end().into();
    } else if definition.len() <= LONGEST && is_closed(definition) {
        return definition.into();
    }
    format!("{}...", before(" ").last().unwrap_or_default().trim_end_matches(','))
}

fn read(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| path.display().to_string())
}
