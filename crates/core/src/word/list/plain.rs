//! Lists in plain text: a word to a line, many to a line, a table, or a spelling dictionary.
//!
//! The first lines say which it is. Every line is then held to that, and one that does not fit refuses the list.

use std::collections::BTreeSet;

use super::cells::{self, is_all_usual, is_prose, only_token, tokens};
use super::fields::{SAMPLE, header_rank};
use super::harvest::DICTIONARY;
use super::lines::{self, Line, Shape, first_delimiter, is_gloss, lines};
use super::table::Table;
use super::{Entry, Harvest, Options, ReadError, Reason, headings};
use crate::word::spelling::plain_length;

pub fn read(text: &str, options: &Options, harvest: &mut Harvest) -> Result<(), ReadError> {
    let start: Vec<_> = lines(text).take(DICTIONARY).map(shortened).collect();
    if options.column.is_none() && is_hunspell(&start[..start.len().min(SAMPLE)]) {
        return read_hunspell(text, harvest);
    }
    if let Some(key) = record_key(&start).filter(|_| options.column.is_none()) {
        return read_records(text, key, harvest);
    }
    let is_dictionary = start.len() == DICTIONARY;
    let mut skipped = BTreeSet::new();
    if !options.has_no_headings {
        skipped = headings::find(&start, !is_dictionary);
    }
    let sample: Vec<_> =
        start.iter().copied().filter(|line| !skipped.contains(&line.number)).take(SAMPLE).collect();
    let shape = Shape::of(&sample);
    if !options.has_no_headings
        && (shape.has_numbers || !is_dictionary)
        && let Some(last) = lines(text).last().map(shortened)
        && headings::is_total(last.text, &shape)
    {
        skipped.insert(last.number);
    }
    for line in lines(text).take_while(|line| Some(&line.number) <= skipped.last()) {
        if skipped.contains(&line.number) {
            harvest.leave_out(Reason::Heading, line.number, line.text);
        }
    }
    let label = label(&sample);
    if label.is_none()
        && let Some(table) = Table::find(text, &sample, &shape, &skipped, options)?
    {
        return table.read(options, harvest);
    }
    let reader = LineReader::new(&sample, shape, label, is_dictionary, options);
    for mut line in lines(text).filter(|line| !skipped.contains(&line.number)) {
        if let Some(label) = label.filter(|label| label.number == line.number) {
            harvest.leave_out(Reason::Heading, line.number, label.text);
            line.text = &line.text[label.text.len() + 1..];
        }
        reader.read(line, harvest)?;
    }
    Ok(())
}

fn shortened(line: Line) -> Line {
    Line { text: cells::shortened(line.text), ..line }
}

/// What stands before the words on the first line, as in `words: crane, moist` or `list = %w[crane moist]`.
fn label<'a>(sample: &[Line<'a>]) -> Option<Line<'a>> {
    let (first, others) = sample.split_first()?;
    let (name, words) = first.text.split_once([':', '='])?;
    let opening = words.trim_start().trim_start_matches(['%', 'q', 'w', 'W']);
    let is_bracketed = opening.starts_with(['[', '(', '{']);
    let is_name = header_rank(name).is_some() || is_bracketed;
    let text = if is_bracketed { &first.text[..first.text.len() - opening.len()] } else { name };
    let is_alone = !others.iter().any(|line| line.text.contains([':', '=']));
    (is_name && is_alone && !is_prose(words)).then_some(Line { text, ..*first })
}

/// The key and the value of a line such as `- word: crane`.
fn keyed(line: &str) -> Option<(&str, &str)> {
    let (key, value) = line.trim_start_matches(['-', ' ']).split_once([':', '='])?;
    Some((key.trim(), value))
}

/// The key that names the word, if the lines are records with a key on each, as YAML has them.
fn record_key<'a>(lines: &[Line<'a>]) -> Option<&'a str> {
    let keys = || lines.iter().filter_map(|line| Some(keyed(line.text)?.0));
    let key =
        keys().filter_map(|key| Some((header_rank(key)?, key))).min_by_key(|(rank, _)| *rank)?.1;
    let is_repeated = keys().filter(|&other| other == key).nth(1).is_some();
    let has_values = lines
        .iter()
        .filter_map(|line| keyed(line.text))
        .all(|(other, value)| other != key || !value.is_empty());
    (is_repeated && has_values && keys().count() * 2 > lines.len()).then_some(key)
}

fn read_records(text: &str, key: &str, harvest: &mut Harvest) -> Result<(), ReadError> {
    for line in lines(text) {
        match keyed(line.text) {
            Some((own, value)) if own == key => {
                for cell in cells::cells(value) {
                    harvest.add(line.number, only_token(cell).unwrap_or(cell))?;
                }
            }
            Some(_) => {}
            None => harvest.leave_out(Reason::Heading, line.number, line.text),
        }
    }
    Ok(())
}

/// Hunspell's dictionaries start with a count, and have codes after a slash: `crane/SM`.
fn is_hunspell(sample: &[Line]) -> bool {
    let has_count = sample.first().is_some_and(|first| first.text.parse::<usize>().is_ok());
    let has_codes = |line: &&Line| {
        line.text.split_once('/').is_some_and(|(word, codes)| {
            let codes = codes.split_whitespace().next().unwrap_or_default();
            let is_word = cells::length(codes).is_some_and(|length| length > 3)
                && cells::Case::of(codes) == cells::Case::of(word);
            lines::is_plain(word) && !codes.contains('/') && (has_count || !is_word)
        })
    };
    let coded = sample.iter().filter(has_codes).count();
    coded > 0 && (has_count || coded * 4 > sample.len())
}

fn read_hunspell(text: &str, harvest: &mut Harvest) -> Result<(), ReadError> {
    // Its comments are indented.
    for line in lines(text).filter(|line| !line.is_indented && !cells::is_numeric(line.text)) {
        let entry = line.text.split(['/', '\t']).next().unwrap_or_default();
        let is_annotated = entry.contains(':');
        let word = if is_annotated { entry.split(' ').next().unwrap_or_default() } else { entry };
        harvest.add(line.number, word)?;
    }
    Ok(())
}

/// Reads lines that hold nothing but words and numbers.
struct LineReader {
    shape: Shape,
    /// Whether a space stands between words, rather than within a phrase.
    splits_phrases: bool,
    takes_all: bool,
    /// Whether a line with more than its word is no reason to refuse the list.
    is_lenient: bool,
    /// There, `abbr.` and `-ness` are not words with a stop or a bullet.
    is_dictionary: bool,
    /// Whether so many lines have two or three words that those may not be phrases.
    has_many_phrases: bool,
}

impl LineReader {
    fn new(
        sample: &[Line],
        mut shape: Shape,
        label: Option<Line>,
        is_dictionary: bool,
        options: &Options,
    ) -> Self {
        if let Some(label) = label {
            let words = &sample[0].text[label.text.len() + 1..];
            shape = Shape::of(&[&[Line { text: words, ..sample[0] }], &sample[1..]].concat());
        }
        let is_phrase = |line: &&Line| {
            tokens(line.text).nth(1).is_some() && first_delimiter(line.text).is_none()
        };
        let phrases = sample.iter().filter(is_phrase).count();
        Self {
            shape,
            splits_phrases: !shape.has_one_word && shape.delimiter.is_none(),
            takes_all: options.takes_all(),
            is_lenient: options.column.is_some()
                || is_dictionary && shape.has_one_word && shape.usual_length.is_none(),
            is_dictionary,
            has_many_phrases: phrases > 2 && phrases * 4 > sample.len(),
        }
    }

    fn read(&self, line: Line, harvest: &mut Harvest) -> Result<(), ReadError> {
        let Line { number, mut text, .. } = line;
        // Nearly every line of a long list takes this way.
        if plain_length(text).is_some() || text.chars().all(char::is_alphabetic) {
            return Ok(harvest.add(number, text)?);
        }
        if !self.is_dictionary {
            text = text.trim_start_matches(['-', '+']).trim_end_matches('.');
        }
        let unclear = || Err(ReadError::Unclear(Entry::new(number, line.text)));
        if self.takes_all || tokens(text).nth(1).is_none() {
            return Ok(tokens(text).try_for_each(|token| harvest.add(number, token))?);
        }
        let delimiter = first_delimiter(cells::shortened(text));
        let gloss = delimiter.filter(|&own| is_gloss(own) && delimiter != self.shape.delimiter);
        if self.shape.has_one_word
            && let Some(delimiter) = delimiter
        {
            let (head, remark) = text.split_once(delimiter).unwrap_or((text, ""));
            let is_list = gloss.is_none() && is_all_usual(text, self.shape.usual_length);
            let is_remark = is_prose(remark)
                || gloss.is_some()
                    && cells::cells(remark).nth(1).is_none()
                    && is_all_usual(head, self.shape.usual_length)
                    && !is_all_usual(remark, self.shape.usual_length);
            match only_token(head) {
                _ if is_list => {}
                _ if delimiter == "/" => return Ok(harvest.add(number, text)?),
                Some(word) if is_remark || self.is_lenient => return Ok(harvest.add(number, word)?),
                _ if self.is_lenient || is_prose(head) => return Ok(harvest.add(number, text)?),
                _ => return unclear(),
            }
        } else if gloss.is_some() {
            return unclear();
        }
        for cell in cells::cells(text) {
            match self.holds_words(cell) {
                Some(true) => tokens(cell).try_for_each(|token| harvest.add(number, token))?,
                Some(false) => harvest.add(number, cell)?,
                None => return unclear(),
            }
        }
        Ok(())
    }

    /// Whether the tokens of a cell are words of the list or one phrase; none if that is not clear.
    fn holds_words(&self, cell: &str) -> Option<bool> {
        let usual = self.shape.usual_length;
        let count = tokens(cell).take(4).count();
        if count == 1 {
            Some(true)
        } else if self.splits_phrases {
            let is_remark = usual.is_some()
                && is_prose(cell)
                && !cells::most(tokens(cell), |token| cells::length(token) == usual);
            (!is_remark).then_some(true)
        } else if is_all_usual(cell, usual) && (count > 2 || !self.shape.has_one_word) {
            Some(true)
        } else if self.is_lenient || is_prose(cell) && !self.has_many_phrases {
            Some(false)
        } else {
            (count < 4 && !self.has_many_phrases && !is_all_usual(cell, usual)).then_some(false)
        }
    }
}
