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
const FOOTERS: [&str; 2] = ["total", "sum"];

pub struct Layout {
    /// How many lines at the top are titles and headers.
    skipped: usize,
    /// The words' column; none if every token is a word.
    column: Option<usize>,
    /// The number of a last line that sums up the counts.
    footer: Option<usize>,
}

impl Layout {
    pub fn of(text: &str) -> Self {
        let sample = lines(text).take(SAMPLE_LINES);
        let sample: Vec<_> =
            sample.map(|(_, line)| &line[..line.floor_char_boundary(SAMPLE_BYTES)]).collect();
        if let Some(skipped) = flow_start(&sample) {
            return Self { skipped, column: None, footer: None };
        }
        let column = word_column(&sample);
        let footer = is_counted(&sample).then(|| footer(text, column)).flatten();
        Self { skipped: head(&sample, column), column: Some(column), footer }
    }

    /// Each entry with its line's number.
    pub fn entries<'a>(&self, text: &'a str) -> impl Iterator<Item = (usize, &'a str)> {
        let body =
            lines(text).skip(self.skipped).filter(|&(number, _)| Some(number) != self.footer);
        body.flat_map(|(number, line)| {
            let all = self.column.is_none().then(|| tokens(line));
            let one = self.column.and_then(|column| entry(line, column));
            all.into_iter().flatten().chain(one).map(move |entry| (number, entry))
        })
    }
}

/// Where the words start, if there are several to a line: they share a length, crowd the lines or are all on one.
fn flow_start(sample: &[&str]) -> Option<usize> {
    let lengths: Vec<Vec<usize>> = sample.iter().map(|line| word_lengths(line)).collect();
    let words: usize = lengths.iter().map(Vec::len).sum();
    let lines = lengths.iter().filter(|line| !line.is_empty()).count();
    let is_crowded = words > CROWDED * lines && !has_phrases(sample);
    if lines == 1 && !is_crowded && tokens(sample[0]).any(is_header) {
        return None;
    }
    let usual = commonest(lengths.iter().flatten().copied())?;
    let is_title = |line: &&Vec<usize>| line.iter().any(|&length| length != usual);
    let titles = lengths.iter().take(HEAD).take_while(is_title).count();
    let body = || lengths[titles..].iter().flatten();
    let is_one_length = body().count() * 2 > (lines - titles).max(1) * 3
        && body().filter(|&&length| length == usual).count() * 10 >= body().count() * 9
        && !repeats_a_column(&sample[titles..]);
    if is_one_length { Some(titles) } else { (lines == 1 && words > 1 || is_crowded).then_some(0) }
}

/// The column with a header that says so, or else the first that is mostly different words.
fn word_column(sample: &[&str]) -> usize {
    let width = sample.iter().map(|line| line.split(SEPARATORS).count()).max().unwrap_or(1);
    let merit = |&column: &usize| {
        let entries = || sample.iter().filter_map(|line| entry(line, column));
        let is_named = entries().take(HEAD).any(is_header)
            && entries().filter(|own| is_header(own)).count() == 1;
        let words: HashSet<_> = entries().filter_map(|entry| spell(entry).ok()).collect();
        (is_named, words.len().min(sample.len() * 3 / 4 + 1))
    };
    (0..width.min(CROWDED)).rev().max_by_key(merit).unwrap_or(0)
}

/// A list in alphabetical order may really end on `total`; a spreadsheet's sum has a capital.
fn footer(text: &str, column: usize) -> Option<usize> {
    let (number, line) = lines(text).last()?;
    let entry = entry(line, column).filter(|entry| entry.starts_with(char::is_uppercase))?;
    FOOTERS.iter().any(|footer| entry.eq_ignore_ascii_case(footer)).then_some(number)
}

fn has_number(line: &str) -> bool {
    line.contains(|c: char| c.is_ascii_digit())
}

fn is_counted(sample: &[&str]) -> bool {
    sample.iter().filter(|line| has_number(line)).count() * 2 > sample.len()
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
    let (is_counted, has_title) = (is_counted(sample), has_title(sample));
    for (index, line) in sample.iter().enumerate().take(HEAD) {
        let is_title = is_counted && !has_number(line) || index == 0 && has_title;
        match entry(line, column).filter(|entry| spell(entry).is_ok()) {
            Some(entry) if is_header(entry) && *sample != [entry] => return index + 1,
            Some(_) if !is_title => return index,
            _ => {}
        }
    }
    0
}

/// Whether the first line is unlike all the others, both in having a capital and in its length.
fn has_title(sample: &[&str]) -> bool {
    let [first, rest @ ..] = sample else { return false };
    let has_capital = |line: &str| line.contains(char::is_uppercase);
    let is_unlike = |line: &&str| !has_capital(line) && word_lengths(line) != word_lengths(first);
    has_capital(first) && !rest.is_empty() && rest.iter().all(is_unlike)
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
