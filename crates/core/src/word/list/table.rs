//! Lists with columns: CSV and its kin, and words followed by their meanings.

use std::collections::BTreeSet;

use super::cells::{self, is_numeric, most, only_token, tokens};
use super::fields::{self, CellReader, Content, Field, SAMPLE, header_rank};
use super::header::Top;
use super::lines::{Line, Shape, first_delimiter, is_gloss};
use super::rows::{Row, SPACE, SPACES, rows};
use super::{Entry, Harvest, ListError, Options, ReadError, Reason, WordError};

/// No table has more columns of words than this.
pub const WIDEST: usize = 12;

pub struct Table<'a> {
    text: &'a str,
    delimiter: &'static str,
    skipped: &'a BTreeSet<usize>,
    /// The header, if there is one, and the titles above it.
    head: Vec<Row>,
    /// The first rows below.
    body: Vec<Row>,
}

impl<'a> Table<'a> {
    /// None if the lines have no columns, but only words.
    pub fn find(
        text: &'a str,
        sample: &[Line],
        shape: &Shape,
        skipped: &'a BTreeSet<usize>,
        options: &Options,
    ) -> Result<Option<Self>, ReadError> {
        let Some(first) = sample.first() else { return Ok(None) };
        let is_blank_below =
            sample.len() > 1 && sample[1..].iter().all(|line| tokens(line.text).next().is_none());
        let of_header = first_delimiter(first.text).filter(|_| {
            (shape.has_one_word || is_blank_below)
                && tokens(first.text).any(|token| header_rank(token).is_some())
        });
        let delimiter = match shape.delimiter.or(of_header) {
            Some(delimiter) => delimiter,
            None if shape.has_one_word => return Ok(None),
            None if !options.takes_all()
                && options.column.as_ref().is_some_and(|column| column != "1") =>
            {
                SPACES
            }
            None => SPACE,
        };
        let mut body = Vec::new();
        for row in rows(text, delimiter).take(SAMPLE) {
            body.extend(Some(row?).filter(|row| !skipped.contains(&row.line)));
        }
        let mut table = Self { text, delimiter, skipped, head: Vec::new(), body };
        if !options.has_no_headings
            && delimiter != SPACE
            && let Some(header) = (Top { rows: &table.body, delimiter }).header(options)
        {
            table.head = table.body.drain(..=header).collect();
            return Ok(Some(table));
        }
        if options.takes_all() || shape.has_one_word && options.column.is_none() {
            return Ok(None);
        }
        if options.column.is_none() && table.is_wrapped_list(sample, shape) {
            return Ok(None);
        }
        if delimiter == SPACE && options.column.is_none() && !table.is_clear_without_delimiter() {
            return Err(ReadError::Unclear(Entry::new(first.number, first.text)));
        }
        Ok(Some(table))
    }

    pub fn read(&self, options: &Options, harvest: &mut Harvest) -> Result<(), ReadError> {
        if let ([.., header], []) = (&self.head[..], &self.body[..]) {
            let entry = Entry::new(header.line, &header.cells.join(self.delimiter)).text;
            let cause = WordError::NotALetter(self.delimiter.chars().next().unwrap_or(' '));
            return Err(ListError::NoWords { line: header.line, entry, cause }.into());
        }
        let fields = self.fields();
        let chosen = fields::choose(&fields, is_gloss(self.delimiter), options, harvest)?;
        let readers: Vec<_> =
            chosen.iter().map(|&column| CellReader::new(&fields[column], options)).collect();
        let width = match self.head.last() {
            Some(header) => header.width(),
            None => {
                cells::commonest(self.body.iter().map(Row::width)).map_or(0, |(width, _)| width)
            }
        };
        let start = self.body.first().map_or(0, |row| row.line);
        for row in rows(self.text, self.delimiter) {
            let row = row?;
            if self.skipped.contains(&row.line) {
                continue;
            }
            if row.line < start || self.head.last().is_some_and(|header| header.cells == row.cells)
            {
                harvest.leave_out(Reason::Heading, row.line, &row.cells.join(self.delimiter));
            } else if options.takes_all() {
                for token in row.cells.iter().flat_map(|cell| tokens(cell)) {
                    harvest.add(row.line, token)?;
                }
            } else {
                for (&column, reader) in chosen.iter().zip(&readers) {
                    reader.read(Some(row.line), self.cell(&row, column, width)?, harvest)?;
                }
            }
        }
        Ok(())
    }

    /// A row of another width may have its word in another place: `1,204` without quotation marks makes two cells.
    fn cell<'r>(&self, row: &'r Row, column: usize, width: usize) -> Result<&'r str, ReadError> {
        let at = |column: usize| row.cells.get(column).map_or("", String::as_str);
        let has_text = |column: usize| tokens(at(column)).next().is_some();
        let shifted = || ReadError::Shifted(Entry::new(row.line, &row.cells.join(self.delimiter)));
        if row.width() > width && column > 0 {
            let first_text = (0..row.width()).find(|&column| has_text(column)).unwrap_or(column);
            return if first_text < column { Err(shifted()) } else { Ok(at(first_text)) };
        }
        let is_word_alone = row.cells.len() == 1 && only_token(at(0)).is_some();
        if column > 0 && is_word_alone { Err(shifted()) } else { Ok(at(column)) }
    }

    fn fields(&self) -> Vec<Field<'_>> {
        let header = self.head.last().map_or(&[][..], |row| &row.cells);
        let widest = self.body.iter().map(Row::width).max().unwrap_or(0);
        let field = |column: usize| Field {
            name: header.get(column).map(String::as_str).filter(|name| !name.is_empty()),
            cells: column_of(&self.body, column).map(cells::shortened).collect(),
        };
        (0..widest.max(header.len())).map(field).collect()
    }

    /// Whether the rows are only a list of words that was broken into lines.
    fn is_wrapped_list(&self, sample: &[Line], shape: &Shape) -> bool {
        let widths: Vec<_> = sample.iter().map(|line| tokens(line.text).count()).collect();
        let width = widths.iter().copied().max().unwrap_or(0);
        let has_one_length = shape.usual_length.is_some();
        let fields = self.fields();
        let has = |content| {
            fields
                .iter()
                .any(|field| field.content() == content && field.cells.len() * 2 > self.body.len())
        };
        if self.delimiter == SPACE
            && (sample.len() == 1 || most(&widths, |&width| width > 2 * WIDEST))
        {
            return true;
        }
        // Rows such as `March 1, 2022 crane` start with the same few words.
        let starts: BTreeSet<_> = sample.iter().map(|line| tokens(line.text).next()).collect();
        if shape.has_numbers && starts.len() * 2 <= sample.len() {
            return false;
        }
        if is_gloss(self.delimiter) {
            return has_one_length
                && width > 2
                && most(sample, |line| line.text.matches(self.delimiter).count() > 1);
        }
        if has(Content::Prose) || has(Content::Labels) && width <= WIDEST {
            return false;
        }
        let is_counted = |field: &Field| {
            field.cells.len() == self.body.len() && most(&field.cells, |cell| is_numeric(cell))
        };
        if sample.len() == 1 || width > WIDEST {
            return true;
        }
        if self.delimiter != SPACE
            && (fields.iter().any(is_counted)
                || has(Content::Phrases)
                || has(Content::Lists) && !has_one_length)
        {
            return false;
        }
        let rows = sample.len();
        let first_has_one_length =
            fields.first().is_some_and(|field| field.usual_length().is_some());
        let full = &sample[..rows - 1];
        let runs_on = full.iter().all(|line| line.text.ends_with(self.delimiter));
        if !has_one_length
            && first_has_one_length
            && !runs_on
            && rows >= if width <= 4 { 3 } else { 8 }
        {
            return false;
        }
        let is_spaced =
            self.delimiter == SPACE || sample[0].text.contains(&format!("{} ", self.delimiter));
        let is_ragged = widths.iter().any(|&own| own != width);
        let is_headed = !is_spaced
            && !cells::is_all_usual(
                sample[0].text,
                cells::usual_length(sample[1..].iter().map(|line| line.text)),
            );
        match width {
            _ if runs_on => true,
            ..=2 => has_one_length && (is_spaced || is_ragged),
            3..=4 => is_spaced || is_ragged || has_one_length && !is_headed,
            _ => true,
        }
    }

    /// With only spaces in a line, its first word is the one meant if the rest is plainly no list.
    fn is_clear_without_delimiter(&self) -> bool {
        match &self.fields()[..] {
            [first, rest] => match (first.content(), rest.content()) {
                (Content::Words, Content::Prose) => first.usual_length().is_some_and(|usual| {
                    let words = rest.cells.iter().flat_map(|cell| tokens(cell));
                    first.cells.len() > 2 && !most(words, |word| cells::length(word) == Some(usual))
                }),
                (Content::Words, Content::Labels) | (Content::Labels, Content::Words) => true,
                _ => false,
            },
            _ => false,
        }
    }
}

/// The cells of a column that are not empty.
pub fn column_of(rows: &[Row], column: usize) -> impl Iterator<Item = &str> {
    rows.iter()
        .filter_map(move |row| row.cells.get(column))
        .map(String::as_str)
        .filter(|cell| !cell.is_empty())
}
