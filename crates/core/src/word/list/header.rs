//! Which row of a table names its columns.

use super::Options;
use super::cells::{self, Case, is_numeric, is_prose, most, only_token};
use super::fields::header_rank;
use super::headings::TOP;
use super::lines::is_gloss;
use super::rows::Row;
use super::table::{WIDEST, column_of};

/// Headers of the columns that come with words.
const OTHER_HEADERS: &str = "id name type kind class pos count frequency freq rank score length level category \
                             definition meaning translation hint clue note notes comment date difficulty";

/// The first rows of a table.
pub struct Top<'a> {
    pub rows: &'a [Row],
    pub delimiter: &'a str,
}

impl Top<'_> {
    /// The index of the row that names the columns.
    pub fn header(&self, options: &Options) -> Option<usize> {
        let first = self.rows.first()?;
        let is_asked = |cell: &String| {
            options.column.as_ref().is_some_and(|asked| {
                asked.to_lowercase() == cell.to_lowercase() && asked.parse::<usize>().is_err()
            })
        };
        if !options.takes_all() && first.cells.iter().any(is_asked) {
            return Some(0);
        }
        let is_word = |cell: &String| cell.is_empty() || only_token(cell).is_some();
        if self.rows.iter().flat_map(|row| &row.cells).all(is_word) {
            return self.first_heads_words().then_some(0);
        }
        if is_gloss(self.delimiter) {
            let is_named = |cell: &String| is_name(cell) || cell.is_empty();
            return first.cells.iter().all(is_named).then_some(0);
        }
        let is_title =
            |row: &&Row| Case::of(&row.cells.join(" ")) != Case::Lower || row.width() < 2;
        let titles = self.rows.iter().take(TOP).take_while(is_title).count();
        let top = 0..=titles.min(self.rows.len() - 1);
        top.clone()
            .find(|&index| self.has_header_names(index, index == 0))
            .or_else(|| top.rev().find(|&index| self.is_unlike_the_rest(index)))
    }

    /// Where every cell is a word, the rows may be one list that was broken into lines, with `entry` or `words` in it.
    fn first_heads_words(&self) -> bool {
        let (first, width) = (&self.rows[0], self.rows[0].width());
        let names = first.cells.iter().filter(|cell| is_name(cell)).count();
        let is_sure =
            |cell: &String| header_rank(cell) == Some(0) && !cell.to_lowercase().contains("words");
        let cells = || self.rows.iter().flat_map(|row| &row.cells).filter(|cell| !cell.is_empty());
        let length = |cell: &String| only_token(cell).and_then(cells::length);
        let has_one_length = cells().all(|cell| length(cell) == cells().next().and_then(length));
        let is_regular = self.rows.iter().all(|row| row.cells.len() <= first.cells.len());
        if self.rows.len() == 1 && width > 2 {
            return names > 2 && names * 2 > width && !has_one_length;
        }
        let is_named = match first.cells.iter().any(is_sure) {
            true => width <= 2 || !has_one_length && is_regular && (width <= 4 || names > 1),
            false => names * 2 >= width && !has_one_length && self.has_header_names(0, true),
        };
        width <= WIDEST
            && (is_named && first.cells.len() > 1 || is_regular && self.is_unlike_the_rest(0))
    }

    fn has_header_names(&self, index: usize, is_first: bool) -> bool {
        let (row, below) = (&self.rows[index], &self.rows[index + 1..]);
        let names_words = row.cells.iter().enumerate().any(|(column, cell)| {
            let repeats = column_of(below, column).filter(|other| other == cell).count();
            let is_label = repeats > below.iter().filter(|other| other.cells == row.cells).count()
                && column > 0;
            let is_sure = header_rank(cell) == Some(0) || is_first && header_rank(cell).is_some();
            is_sure && !is_label
        });
        let names_others =
            is_first && row.cells.iter().filter(|cell| is_other_header(cell)).count() >= 2;
        // `guess - an estimate` is a row like any other.
        let is_defined = row.cells.iter().any(|cell| {
            is_prose(cell) && Case::of(cell) == Case::Lower && header_rank(cell).is_none()
        });
        let has_numbers = |row: &Row| row.cells.iter().any(|cell| is_numeric(cell));
        let is_counted = most(below, has_numbers);
        (names_words || names_others)
            && row.cells.len() > 1
            && !has_numbers(row)
            && (!is_defined || is_counted)
    }

    /// Whether the row has text above a column of numbers, or capitals above none.
    fn is_unlike_the_rest(&self, index: usize) -> bool {
        let (row, below) = (&self.rows[index], &self.rows[index + 1..]);
        let filled = || row.cells.iter().enumerate().filter(|(_, cell)| !cell.is_empty());
        let heads_numbers = filled().any(|(column, _)| {
            most(below, |row| row.cells.get(column).is_some_and(|cell| is_numeric(cell)))
        });
        let is_capitalised = filled().all(|(_, cell)| Case::of(cell) == Case::Capitalised);
        let heads_lower_case = filled().any(|(column, _)| {
            below.len() > 1
                && column_of(below, column).all(|cell| Case::of(cell) != Case::Capitalised)
        });
        let is_text = filled().count() > 1 && filled().all(|(_, cell)| !is_numeric(cell));
        is_text
            && (heads_numbers
                || index == 0 && is_capitalised && heads_lower_case && !is_gloss(self.delimiter))
    }
}

fn is_name(cell: &str) -> bool {
    header_rank(cell).is_some() || is_other_header(cell)
}

fn is_other_header(cell: &str) -> bool {
    OTHER_HEADERS.split(' ').any(|name| cell.eq_ignore_ascii_case(name))
}
