//! Lists with columns: CSV and its kin, and words followed by their counts or meanings.
//!
//! The delimiter is the one that splits the most lines. Rows that are nothing but words may instead be one list that
//! was broken into lines, which is left to the plain reader.

use super::fields::{self, Field, Naming};
use super::lines::{is_number, is_word, lines, most, pieces, sample, usual_length};
use super::plain::Spacing;
use super::rows::{Delimiter, Row, rows};
use super::{Collector, Entry, ListError, Options, Reason, Result};

/// Headers of the columns that come with words.
const OTHER_NAMES: [&str; 6] = ["definition", "meaning", "translation", "hint", "clue", "note"];
/// What stands in a column of numbers where one is not known.
const NO_NUMBERS: [&str; 8] = ["", "-", "na", "n/a", "nan", "null", "inf", "infinity"];
/// The header is among so many rows at the top.
const TOP: usize = 10;

pub enum Layout {
    Table(Table),
    Plain(Spacing),
}

pub struct Table {
    delimiter: Delimiter,
    header: Option<Row>,
    /// The first rows below the header.
    body: Vec<Row>,
}

impl Layout {
    pub fn of(text: &str, options: &Options) -> Self {
        let Some(mut table) = Table::find(sample(text)) else { return Self::Plain(Spacing::Lines) };
        let is_wrapped = options.column.is_none() && table.is_wrapped_list(sample(text));
        let mut top = 0..if options.has_no_headings { 0 } else { table.body.len().min(TOP) };
        if let Some(index) = top.find(|&index| table.is_header(index, is_wrapped, options)) {
            table.header = table.body.drain(..=index).next_back();
        } else if is_wrapped || options.takes_all() {
            let has_spaces = table.delimiter == Delimiter::Space;
            return Self::Plain(if has_spaces { Spacing::Spaces } else { Spacing::Commas });
        }
        Self::Table(table)
    }
}

impl Table {
    pub fn read(&self, text: &str, options: &Options, collector: &mut Collector) -> Result<()> {
        let columns = fields::choose(&self.fields(), options, collector)?;
        let width =
            self.header.iter().chain(self.wide_rows()).next().map_or(0, |it| it.cells.len());
        let mut rows = rows(text, self.delimiter).peekable();
        while let Some(row) = rows.next().transpose()? {
            let is_head = |header: &Row| row.line < header.line || row.cells == header.cells;
            let is_total = rows.peek().is_none() && row.filled().next() == Some("Total");
            let is_heading = is_total || row.cells.len() == 1 && row.cell(0).ends_with(':');
            if self.header.as_ref().is_some_and(is_head) || is_heading && !options.has_no_headings {
                collector.leave_out(Reason::Heading, row.line, &row.cells.join(","));
            } else if columns.iter().any(|&column| may_have_shifted(&row, column, width)) {
                return Err(ListError::Shifted(Entry::new(row.line, &row.cells.join(","))));
            } else {
                let mut cells = columns.iter().map(|&column| row.cell(column));
                cells.try_for_each(|cell| fields::read_cell(Some(row.line), cell, collector))?;
            }
        }
        Ok(())
    }

    fn find(text: &str) -> Option<Self> {
        let with = |delimiter| Self {
            delimiter,
            header: None,
            body: rows(text, delimiter).map_while(Result::ok).collect(),
        };
        // Of delimiters that do equally well the last wins, since a comma may well stand within a cell.
        let delimiters = b",;|\t".map(Delimiter::Csv).into_iter().chain([Delimiter::Gloss]);
        let best = delimiters.map(with).filter(Self::is_split).max_by_key(|table| {
            let starts_whole = |row: &&Row| pieces(row.cell(0)).count() <= 1;
            (table.wide_rows().count(), table.wide_rows().filter(starts_whole).count())
        });
        best.or_else(|| Some(with(Delimiter::Space)).filter(Self::is_split))
    }

    fn wide_rows(&self) -> impl Iterator<Item = &Row> {
        self.body.iter().filter(|row| row.cells.len() > 1)
    }

    fn is_split(&self) -> bool {
        let (wide, all) = (self.wide_rows().count(), self.body.len());
        let has_name = |row: &Row| row.filled().any(|cell| Naming::of(cell) == Naming::Sure);
        match self.delimiter {
            Delimiter::Csv(_) => wide > 0 && (2 * wide >= all || has_name(&self.body[0])),
            Delimiter::Gloss => wide > 1 && 2 * wide > all,
            Delimiter::Space => 2 * wide > all,
        }
    }

    /// A grid of two to four words may be either, so it stays a table and its column has to be named.
    fn is_wrapped_list(&self, text: &str) -> bool {
        let (columns, rows) = (self.fields(), self.body.len());
        let cells = || self.body.iter().flat_map(Row::filled);
        let is_other = |field: &Field| most(&field.cells, |it| !it.is_empty() && !is_word(it));
        let has_one_length = usual_length(cells()).is_some();
        // Between spaces, words with their meanings look like a list but for the little words, or the first column.
        let starts_alike =
            rows > 2 && usual_length(self.body.iter().map(|it| it.cell(0))).is_some();
        let has_little_words = 5 * cells().filter(|cell| cell.len() < 3).count() > cells().count();
        let is_prose = has_little_words || starts_alike && !has_one_length;
        let is_ragged = self.body.iter().rev().skip(1).any(|row| row.cells.len() != columns.len());
        let runs_on = most(text.lines(), |it| it.trim_end().ends_with(',') && it.contains(", "));
        let is_wide =
            runs_on || columns.len() > 4 || columns.len() > 2 && (is_ragged || has_one_length);
        let is_table =
            columns.iter().any(is_other) || self.delimiter == Delimiter::Space && is_prose;
        lines(text).count() == 1 || is_wide && !is_table
    }

    /// Whether this row names the columns. Any rows above it are then titles.
    fn is_header(&self, index: usize, is_wrapped: bool, options: &Options) -> bool {
        let (above, row, below) = (&self.body[..index], &self.body[index], &self.body[index + 1..]);
        let is_first = above.iter().all(|row| row.filled().count() < 2);
        let has_sentence = row.filled().any(|cell| pieces(cell).count() > 2);
        let is_name = |(column, cell): (usize, &String)| {
            let is_entry = |row: &Row| {
                is_word(row.cell(column)) && !row.cell(column).contains(char::is_uppercase)
            };
            let is_other = column > 0 && OTHER_NAMES.contains(&&*cell.to_lowercase());
            let is_value =
                NO_NUMBERS.contains(&&*cell.to_lowercase()) || pieces(cell).any(is_number);
            let heads_numbers = !is_value && most(below, |row| is_number(row.cell(column)));
            if Naming::of(cell) == Naming::Sure || options.asks_for(cell) && !options.takes_all() {
                return !above.iter().any(is_entry);
            }
            let is_likely = is_other || Naming::of(cell) == Naming::Likely && !has_sentence;
            is_first && !is_wrapped && (is_likely || heads_numbers)
        };
        // A list that is broken into lines may have `word` among its first words.
        let is_alike = row.cells.len() > 2 && usual_length(row.filled()).is_some();
        let is_plain_row = is_wrapped && (row.cells.len() >= TOP || is_alike);
        let may_have_one = match self.delimiter {
            Delimiter::Csv(_) => true,
            Delimiter::Gloss => false,
            Delimiter::Space => below.iter().all(|other| other.cells.len() == row.cells.len()),
        };
        let is_text = row.cells.len() > 1 && !row.filled().any(is_number);
        may_have_one && is_text && !is_plain_row && row.cells.iter().enumerate().any(is_name)
    }

    fn fields(&self) -> Vec<Field> {
        let widest = self.body.iter().chain(&self.header).map(|row| row.cells.len()).max();
        let field = |column| {
            let cells = self.body.iter().map(|row| row.cell(column).into()).collect();
            let name = self.header.as_ref().map_or("", |header| header.cell(column)).into();
            Field { name, cells, is_array: false }
        };
        (0..widest.unwrap_or(0)).map(field).collect()
    }
}

/// A comma without quotation marks, as in `1,204`, moves the cells after it, and so does a missing cell.
fn may_have_shifted(row: &Row, column: usize, width: usize) -> bool {
    let first_text = row.cells.iter().position(|cell| !cell.is_empty() && !is_number(cell));
    let is_in_place = first_text == Some(column) || row.cells.len() == width;
    let is_word_alone = row.cells.len() == 1 && is_word(row.cell(0));
    column > 0 && !is_in_place && (row.cells.len() > width || is_word_alone)
}
