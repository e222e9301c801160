//! The lines of a plain list, without comments, and what most of them look like.

use std::borrow::Cow;

use super::cells::{self, Case, commonest, is_padding, most, only_token};

/// What may stand between the columns of a table.
const DELIMITERS: [&str; 7] = [",", ";", "\t", "|", "/", "，", "、"];
/// What may stand between a word and its meaning, or a heading and its words.
const GLOSSES: [&str; 9] = [" - ", " -- ", "–", "—", " -> ", "→", ":", "=", " ("];

/// A line that says something.
#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    /// Counted from 1.
    pub number: usize,
    /// Trimmed, and without a comment.
    pub text: &'a str,
    pub is_indented: bool,
    pub follows_a_gap: bool,
    pub is_underlined: bool,
}

/// The text with a line feed at the end of every line.
pub fn with_plain_ends(text: &str) -> Cow<'_, str> {
    let is_alone = |(at, _): (usize, &str)| !text[at + 1..].starts_with(['\n', '\r']);
    if text.match_indices('\r').any(is_alone) || text.contains("\u{2028}") {
        return text.replace("\r\n", "\n").replace(['\r', '\u{2028}'], "\n").into();
    }
    text.into()
}

pub fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let mut previous = 0;
    let mut rest = text;
    (1..).zip(text.split('\n')).filter_map(move |(number, whole)| {
        rest = rest.get(whole.len() + 1..).unwrap_or_default();
        let is_underlined = rest.starts_with("---") || rest.starts_with("===");
        let text = without_comment(whole).trim_matches(is_padding);
        if !text.contains(char::is_alphanumeric) {
            return None;
        }
        let follows_a_gap = previous == 0 || previous + 1 < number;
        previous = number;
        let is_indented = whole.starts_with([' ', '\t']);
        Some(Line { number, text, is_indented, follows_a_gap, is_underlined })
    })
}

pub fn without_comment(line: &str) -> &str {
    // Nearly every line of a long list takes this way.
    if is_plain(line) {
        return line;
    }
    let start = line.trim_start_matches(is_padding);
    if ["; ", ";;", "--", "%", "```"].iter().any(|mark| start.starts_with(mark)) {
        return "";
    }
    let hash = line.match_indices('#').map(|(at, _)| at).find(|&at| !is_number_sign(&line[at..]));
    let ends = [hash, line.find("//"), line.find("/*"), pronunciation(line)];
    &line[..ends.into_iter().flatten().min().unwrap_or(line.len())]
}

/// As in `#255 crane`.
fn is_number_sign(text: &str) -> bool {
    let after = text[1..].trim_start_matches(|c: char| c.is_ascii_digit());
    after.len() + 1 < text.len() && after.starts_with([' ', '\t', '.', ':', ',', ')'])
}

/// Where one starts that ends the line, as in `crane /kreɪn/`.
fn pronunciation(line: &str) -> Option<usize> {
    let (before, sounds) = line.trim_end().strip_suffix('/')?.split_once(" /")?;
    (!sounds.starts_with(' ') && !sounds.contains('/')).then_some(before.len())
}

/// The lines within the one block of code that a page of Markdown has, in their places, and the lines around it.
pub fn fenced(text: &str) -> Option<(String, Vec<Line<'_>>)> {
    let starts = text.match_indices("```").map(|(at, _)| at);
    let fences: Vec<_> =
        starts.filter(|&at| at == 0 || text[..at].ends_with('\n')).take(3).collect();
    let [open, close] = fences[..] else { return None };
    let number = |at: usize| text[..at].matches('\n').count() + 1;
    let (above, below) = (number(open), number(close));
    let block = "\n".repeat(above) + text[open..close].split_once('\n')?.1;
    Some((block, lines(text).filter(|line| !(above..=below).contains(&line.number)).collect()))
}

/// Whether it has no ASCII character but letters.
pub fn is_plain(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_alphabetic() || !byte.is_ascii())
}

/// What most lines have in common.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    pub delimiter: Option<&'static str>,
    pub usual_length: Option<usize>,
    pub case: Case,
    pub has_one_word: bool,
    pub has_numbers: bool,
}

impl Shape {
    pub fn of(lines: &[Line]) -> Self {
        let texts = || lines.iter().map(|line| line.text);
        let with_words = texts().filter(|text| cells::tokens(text).next().is_some());
        Self {
            delimiter: delimiter(lines),
            usual_length: cells::usual_length(texts()),
            case: commonest(texts().map(Case::of)).map_or(Case::Lower, |(case, _)| case),
            has_one_word: most(with_words, |text| only_token(text).is_some()),
            has_numbers: most(texts(), cells::has_digit),
        }
    }
}

/// A comma may stand within a cell of a table that has one of the rarer delimiters, so those come first.
fn delimiter(lines: &[Line]) -> Option<&'static str> {
    let count = |line: &Line, delimiter| unquoted(line.text).matches(delimiter).count();
    let first = lines.first()?;
    let is_regular = |delimiter: &&'static str| {
        let usual = count(first, *delimiter);
        usual > 0 && lines.len() > 1 && lines.iter().all(|line| count(line, *delimiter) == usual)
    };
    if most(lines, |line| line.text.contains('\t')) {
        return Some("\t");
    }
    let found: Vec<_> = lines.iter().filter_map(|line| first_delimiter(line.text)).collect();
    let (commonest, _) =
        commonest(found.iter().copied()).filter(|_| found.len() * 2 >= lines.len())?;
    if commonest == "," {
        ["|", ";"].into_iter().find(is_regular).or(Some(","))
    } else {
        Some(commonest)
    }
}

/// The first one after a word and before more text, or else the last one before that word.
pub fn first_delimiter(line: &str) -> Option<&'static str> {
    let line = unquoted(line);
    let word = line.find(char::is_alphabetic)?;
    let (before, after) = line.split_at(word);
    let after = after.trim_end_matches(|c: char| !c.is_alphanumeric());
    let all = DELIMITERS.into_iter().chain(GLOSSES);
    let next = all.filter_map(|delimiter| Some((after.find(delimiter)?, delimiter))).min();
    let last = DELIMITERS
        .into_iter()
        .filter_map(|delimiter| Some((before.rfind(delimiter)?, delimiter)))
        .max();
    next.or(last).map(|(_, delimiter)| delimiter)
}

pub fn is_gloss(delimiter: &str) -> bool {
    GLOSSES.contains(&delimiter)
}

/// The line without the punctuation that stands within quotation marks.
fn unquoted(line: &str) -> String {
    let pieces = line.split('"').enumerate();
    pieces
        .flat_map(|(index, piece)| {
            piece.chars().filter(move |c| index % 2 == 0 || c.is_alphanumeric())
        })
        .collect()
}
