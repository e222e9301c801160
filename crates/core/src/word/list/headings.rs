//! The lines of a plain list that are not among its words: titles, the headings of sections, and a total.

use std::collections::BTreeSet;

use super::cells::{self, Case, is_all_usual, only_token, tokens};
use super::fields::{SAMPLE, header_rank};
use super::lines::{Line, Shape, first_delimiter};

/// Titles and headers are looked for in so many lines at the top.
pub const TOP: usize = 5;

/// The numbers of such lines. Sections are looked for only if `lines` are the whole list.
pub fn find(lines: &[Line], is_whole: bool) -> BTreeSet<usize> {
    let mut found = if is_whole { sections(lines) } else { BTreeSet::new() };
    found.extend(lines.iter().filter(|line| announces(line.text)).map(|line| line.number));
    let rest: Vec<_> =
        lines.iter().copied().filter(|line| !found.contains(&line.number)).take(SAMPLE).collect();
    for (index, line) in rest.iter().enumerate().take(TOP) {
        let below = &rest[index + 1..];
        if below.is_empty() || !is_title(line.text, below) {
            break;
        }
        found.insert(line.number);
    }
    found
}

/// Whether it is such as `Fruit:` or `words = [`.
fn announces(line: &str) -> bool {
    let rest = line.trim_end_matches(['[', '(', '{', '*', '|', ' ']);
    rest.strip_suffix([':', '=']).is_some_and(|name| !name.contains([':', ',', ';', '\t']))
}

/// A list in alphabetical order may really end on `total`; a sum has a number, and a capital if other lines have numbers.
pub fn is_total(last: &str, shape: &Shape) -> bool {
    let name = tokens(last).collect::<Vec<_>>().join(" ");
    let is_sum = ["total", "sum", "grand total", "count", "words", "total words", "words total"]
        .contains(&name.to_lowercase().as_str());
    is_sum && cells::has_digit(last) && (!shape.has_numbers || Case::of(last) != shape.case)
}

fn is_title(line: &str, below: &[Line]) -> bool {
    // The lines just below may be titles too.
    let body = &below[(below.len() / 2).min(TOP)..];
    let shape = Shape::of(body);
    let is_unlike = Case::of(line) != shape.case && Case::of(line) != Case::Lower;
    let lacks_a_number = shape.has_numbers && !cells::has_digit(line);
    let has_odd_number = !shape.has_numbers && cells::has_digit(line);
    let is_usual = is_all_usual(line, shape.usual_length);
    let filled = line
        .split(shape.delimiter.unwrap_or("\n"))
        .filter(|cell| cell.contains(char::is_alphanumeric));
    if shape.delimiter.is_some() && filled.count() > 1 {
        // Whether that is a header is for the table to say.
        return false;
    }
    let Some(word) = only_token(line) else {
        let is_about_words = tokens(line)
            .any(|token| header_rank(token).is_some() || token.eq_ignore_ascii_case("list"));
        let is_one_of_a_kind =
            shape.has_one_word || shape.delimiter.is_some() || shape.usual_length.is_some();
        let is_header = shape.has_one_word
            && first_delimiter(line).is_some()
            && tokens(line).any(|token| header_rank(token).is_some())
            && !line.contains(':');
        let stands_out = is_unlike || lacks_a_number || has_odd_number || is_about_words;
        let is_worded = is_unlike && (is_about_words || cells::is_prose(line));
        return tokens(line).next().is_some()
            && !is_header
            && (!is_usual || lacks_a_number)
            && (is_one_of_a_kind && stands_out || is_worded);
    };
    if header_rank(word).is_some() && !cells::has_digit(line) {
        let is_in_order = below.is_sorted_by_key(|line| line.text) && line < below[0].text;
        // `guess` and `слово` are far more often the first word of a list than its header.
        let name = word.to_lowercase();
        let is_plain =
            ["word", "answer", "solution", "guesses"].iter().any(|start| name.starts_with(start));
        let fits = is_usual || shape.usual_length.is_none();
        return is_unlike || lacks_a_number || !fits || is_plain && !(is_usual && is_in_order);
    }
    let has_own_length = !below
        .iter()
        .flat_map(|line| tokens(line.text))
        .any(|other| cells::length(other) == cells::length(word));
    let is_only_capital =
        is_unlike && below.iter().all(|other| Case::of(other.text) != Case::of(line));
    is_only_capital && (has_own_length || lacks_a_number || has_odd_number || !shape.has_one_word)
        || lacks_a_number && shape.usual_length.is_some() && !is_usual
}

/// The headings of sections: the first line and all that stand out in the way that it does.
fn sections(lines: &[Line]) -> BTreeSet<usize> {
    let Some(first) = lines.first() else { return BTreeSet::new() };
    let is_item = |line: &Line| {
        line.is_indented || line.text.starts_with(['-', '•', '+']) || line.text.starts_with("* ")
    };
    let is_decorated = |line: &Line| {
        line.text.starts_with(['[', '=', '<', '~']) && !line.text.contains(',')
            || line.text.starts_with("**")
    };
    let found =
        Sections::new(lines, is_decorated).filter(|found| found.is_sparse() || found.follow_gaps());
    let found =
        found.or_else(|| Sections::new(lines, |line| line.is_underlined && line.follows_a_gap));
    let found =
        found.or_else(|| Sections::new(lines, |line| !is_item(line)).filter(Sections::head_items));
    let case = Case::of(first.text);
    let found = found.or_else(|| {
        let found = Sections::new(lines, |line| Case::of(line.text) == case)?;
        let is_marked =
            found.follow_gaps() || found.head_rows() || found.differ_in_length(case == Case::Upper);
        (case != Case::Lower && found.headings.len() > 1 && is_marked).then_some(found)
    });
    let is_alone = |line: &Line| only_token(line.text).is_some();
    let found = found.or_else(|| {
        let found = [
            Sections::new(lines, |line| line.follows_a_gap && is_alone(line)),
            Sections::new(lines, is_alone),
        ];
        found
            .into_iter()
            .flatten()
            .find(|found| found.headings.len() > 1 && found.differ_in_length(false))
    });
    found.into_iter().flat_map(|found| found.headings).map(|line| line.number).collect()
}

/// Lines that may be headings, and the others.
struct Sections<'a> {
    headings: Vec<Line<'a>>,
    body: Vec<Line<'a>>,
}

impl<'a> Sections<'a> {
    fn new(lines: &[Line<'a>], stands_out: impl Fn(&Line) -> bool) -> Option<Self> {
        if !stands_out(lines.first()?) || stands_out(lines.last()?) {
            return None;
        }
        let (headings, body): (Vec<_>, Vec<_>) = lines.iter().partition(|line| stands_out(line));
        let is_short = |line: &Line| {
            cells::cells(line.text).nth(1).is_none() || line.number == lines[0].number
        };
        (headings.len() <= body.len() + 1 && headings.iter().all(is_short))
            .then_some(Self { headings, body })
    }

    fn follow_gaps(&self) -> bool {
        self.headings.iter().all(|line| line.follows_a_gap)
            && !self.body.iter().all(|line| line.follows_a_gap)
    }

    fn is_sparse(&self) -> bool {
        self.headings.windows(2).all(|pair| pair[0].number + 1 < pair[1].number)
    }

    /// One indented word, or all but the first, is only untidy.
    fn head_items(&self) -> bool {
        let are_bulleted = self.body.iter().all(|line| {
            !line.text.starts_with(char::is_alphanumeric) && !line.text.starts_with(['"', '\''])
        });
        let are_indented = self.headings.len() > 1 && self.body.len() >= 2 * self.headings.len();
        let are_alone = self.headings.iter().all(|line| first_delimiter(line.text).is_none());
        self.is_sparse() && are_alone && (are_bulleted || are_indented)
    }

    /// Whether each is a word or two above rows of more.
    fn head_rows(&self) -> bool {
        let count = |line: &Line| tokens(line.text).count();
        let longest = self.headings.iter().map(count).max().unwrap_or(0);
        self.is_sparse() && cells::most(&self.body, |line| count(line) > longest)
    }

    /// Whether some of them break with the one length of the words, or all are in capitals above words with none.
    fn differ_in_length(&self, are_upper_case: bool) -> bool {
        let usual = cells::usual_length(self.body.iter().map(|line| line.text));
        let words = self.body.iter().flat_map(|line| tokens(line.text)).count();
        let are_few = self.is_sparse() && words >= 2 * self.headings.len();
        let is_strict = self.body.iter().all(|line| is_all_usual(line.text, usual));
        let differ = !self.headings.iter().all(|line| is_all_usual(line.text, usual));
        let is_lower_case = self.body.iter().all(|line| Case::of(line.text) == Case::Lower);
        are_few && if are_upper_case { differ || is_lower_case } else { differ && is_strict }
    }
}
