//! Where in a file the words stand: one a line, in a column of a table, or many to a line.

use std::collections::{HashMap, HashSet};

use crate::word::spelling::spell;

/// The layout is judged from so many lines, and so many bytes of each.
const SAMPLE_LINES: usize = 500;
const SAMPLE_BYTES: usize = 2000;
/// Titles and headers are looked for in so many lines at the top.
const HEAD: usize = 5;
/// No table has so many words to a row.
const CROWDED: usize = 12;
const SEPARATORS: [char; 5] = [',', ';', '\t', '|', ':'];
const HEADERS: [&str; 9] =
    ["word", "words", "wordlist", "answer", "answers", "guess", "guesses", "solution", "solutions"];

pub struct Layout {
    /// How many lines at the top are titles and headers.
    skipped: usize,
    /// The words' column; none if every token is a word.
    column: Option<usize>,
}

impl Layout {
    pub fn of(text: &str) -> Self {
        let sample = lines(text).take(SAMPLE_LINES);
        let sample: Vec<_> =
            sample.map(|(_, line)| &line[..line.floor_char_boundary(SAMPLE_BYTES)]).collect();
        Self::flowing(&sample).unwrap_or_else(|| Self::table(&sample))
    }

    /// Each entry with its line's number.
    pub fn entries<'a>(&self, text: &'a str) -> impl Iterator<Item = (usize, &'a str)> {
        lines(text).skip(self.skipped).flat_map(|(number, line)| {
            let all = self.column.is_none().then(|| tokens(line));
            let one = self.column.and_then(|column| entry(line, column));
            all.into_iter().flatten().chain(one).map(move |entry| (number, entry))
        })
    }

    /// Several words to a line, if they share a length, crowd the lines or are all on one.
    fn flowing(sample: &[&str]) -> Option<Self> {
        let lengths: Vec<Vec<usize>> = sample.iter().map(|line| word_lengths(line)).collect();
        let total: usize = lengths.iter().map(Vec::len).sum();
        let lines = lengths.iter().filter(|line| !line.is_empty()).count();
        let usual = commonest(lengths.iter().flatten().copied())?;
        let is_uniform = |line: &Vec<usize>| line.iter().all(|&length| length == usual);
        let skipped = lengths.iter().take(HEAD).take_while(|line| !is_uniform(line)).count();
        let body = lengths[skipped..].iter().flatten();
        let (in_body, of_usual) = (body.clone().count(), body.filter(|&&l| l == usual).count());
        let is_one_length = in_body * 2 > lines.saturating_sub(skipped).max(1) * 3
            && of_usual * 10 >= in_body * 9
            && !repeats_a_column(&sample[skipped..]);
        if is_one_length {
            Some(Self { skipped, column: None })
        } else {
            (lines == 1 && total > 1 || total > CROWDED * lines && !has_phrases(sample))
                .then_some(Self { skipped: 0, column: None })
        }
    }

    /// The words are in the column that has most different ones.
    fn table(sample: &[&str]) -> Self {
        let width = sample.iter().map(|line| line.split(SEPARATORS).count()).max().unwrap_or(1);
        let named = |&column: &usize| {
            sample.iter().take(HEAD).any(|line| entry(line, column).is_some_and(is_header))
        };
        let variety = |column: &usize| {
            let words = sample.iter().filter_map(|line| spell(entry(line, *column)?).ok());
            let variety = words.collect::<HashSet<_>>().len();
            // Any column that is mostly words will do; the leftmost is likeliest.
            (variety.min(sample.len() * 3 / 4 + 1), named(column))
        };
        let column = (0..width.min(CROWDED)).rev().max_by_key(variety).unwrap_or(0);
        Self { skipped: head(sample, column), column: Some(column) }
    }
}

/// The lines that say something, trimmed, without comments, and numbered from 1.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let ending = if text.contains('\n') { '\n' } else { '\r' };
    (1..).zip(text.split(ending)).filter_map(|(number, line)| {
        let line = line.split('#').next()?.split("//").next()?;
        let line = line.trim_matches(|c: char| c != '\t' && is_padding(c));
        let is_comment = line.starts_with("; ") || line.starts_with("--") || line.starts_with('%');
        (!is_comment && line.contains(char::is_alphanumeric)).then_some((number, line))
    })
}

/// How many lines at the top are not words of the list.
fn head(sample: &[&str], column: usize) -> usize {
    let has_number = |line: &&str| line.contains(|c: char| c.is_ascii_digit());
    let is_counted = sample.iter().filter(|line| has_number(line)).count() * 4 > sample.len() * 3;
    let mut is_top = true;
    let mut skipped = 0;
    for (index, line) in sample.iter().enumerate().take(HEAD.min(sample.len().saturating_sub(1))) {
        let entry = entry(line, column).filter(|entry| spell(entry).is_ok());
        let is_title = is_counted && !has_number(line) || is_lone_capital(sample, index);
        if is_top && entry.is_some_and(is_header) {
            return index + 1;
        }
        is_top &= entry.is_none() || is_title;
        skipped += usize::from(is_top);
    }
    skipped
}

/// A first line with a capital, above a list that has none, is its title.
fn is_lone_capital(sample: &[&str], index: usize) -> bool {
    let has_capital = |line: &&str| line.contains(char::is_uppercase);
    let lengths = |line: &&str| word_lengths(line).first().copied();
    index == 0
        && has_capital(&sample[0])
        && !sample[1..].iter().any(has_capital)
        && sample[1..].iter().all(|line| lengths(line) != lengths(&sample[0]))
}

/// What a line has in a column, without any count or rank beside it. A phrase comes whole.
fn entry(line: &str, column: usize) -> Option<&str> {
    let cell = line.split(SEPARATORS).nth(column)?;
    let mut tokens = tokens(cell);
    let first = tokens.next()?;
    let is_phrase = tokens.next().is_some() && !cell.contains('/');
    Some(if is_phrase { cell.trim() } else { first })
}

/// Everything but numbers, without quotes, brackets and a spelling dictionary's `/flags`.
fn tokens(text: &str) -> impl Iterator<Item = &str> {
    let pieces = text.split(|c: char| is_padding(c) || SEPARATORS.contains(&c));
    let bare = pieces.filter_map(|piece| piece.split('/').next());
    bare.map(|piece| piece.trim_matches(|c| "\"'`“”„‘’«»[](){}*".contains(c)))
        .filter(|piece| piece.contains(char::is_alphabetic) && !is_number(piece))
}

/// Also one such as `1.2e-5`, which has a letter in it.
fn is_number(piece: &str) -> bool {
    piece.starts_with(|c: char| c.is_ascii_digit()) && piece.parse::<f64>().is_ok()
}

fn is_padding(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{feff}' | '\u{200b}' | '\u{1a}')
}

fn is_header(entry: &str) -> bool {
    HEADERS.iter().any(|header| entry.eq_ignore_ascii_case(header))
}

fn word_lengths(line: &str) -> Vec<usize> {
    tokens(line).filter_map(|token| spell(token).ok()).map(|letters| letters.len()).collect()
}

/// Whether lines keep ending in the same word, as those of a table with a label column do.
fn repeats_a_column(sample: &[&str]) -> bool {
    let last_words: HashSet<_> = sample.iter().filter_map(|line| tokens(line).last()).collect();
    last_words.len() * 2 < sample.len()
}

/// Whether it is a table with sentences in it, such as words and their meanings.
fn has_phrases(sample: &[&str]) -> bool {
    let is_mixed = |line: &&&str| {
        line.contains(SEPARATORS) && line.split(SEPARATORS).any(|cell| tokens(cell).count() > 2)
    };
    sample.iter().filter(is_mixed).count() * 2 > sample.len()
}

fn commonest(lengths: impl Iterator<Item = usize>) -> Option<usize> {
    let mut counts = HashMap::new();
    lengths.for_each(|length| *counts.entry(length).or_insert(0) += 1);
    counts.into_iter().max_by_key(|&(length, count)| (count, length)).map(|(length, _)| length)
}
