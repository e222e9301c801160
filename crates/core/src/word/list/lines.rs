//! The lines of a text without comments and bullets, and the tests of a piece of text that all readers share.

use std::borrow::Cow;

use crate::word::spelling::spell;

/// What stands between words, besides white space. No language writes one of these within a word.
pub const SEPARATORS: [char; 8] = [',', ';', '\t', '|', '，', '、', '；', '،'];
pub const QUOTES: [char; 3] = ['"', '\'', '`'];
/// A file is judged by so many of its bytes.
const SAMPLE_BYTES: usize = 1 << 16;

/// The text with a line feed at the end of every line.
pub fn with_plain_ends(text: &str) -> Cow<'_, str> {
    let is_alone = |(at, _): (usize, &str)| !text[at + 1..].starts_with(['\n', '\r']);
    if text.match_indices('\r').any(is_alone) || text.contains('\u{2028}') {
        return text.replace("\r\n", "\n").replace(['\r', '\u{2028}'], "\n").into();
    }
    text.into()
}

pub fn sample(text: &str) -> &str {
    &text[..text.floor_char_boundary(SAMPLE_BYTES)]
}

/// The lines that say something, with their numbers.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text.split('\n').map(|line| without_bullet(trim(without_comment(line))));
    (1..).zip(lines).filter(|(_, line)| line.contains(char::is_alphanumeric))
}

pub fn without_comment(line: &str) -> &str {
    // Nearly every line of a long list takes this way.
    if !line.bytes().any(|byte| matches!(byte, b'#' | b'/' | b';')) {
        return line;
    }
    let start = trim(line);
    if ["#", "//", "; ", ";;"].iter().any(|mark| start.starts_with(mark)) {
        return "";
    }
    let ends = [" #", "\t# ", " //"].into_iter().filter_map(|mark| line.find(mark));
    &line[..ends.min().unwrap_or(line.len())]
}

fn without_bullet(line: &str) -> &str {
    let after_number = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = if after_number.len() < line.len() {
        after_number.strip_prefix(['.', ')']).filter(|rest| !rest.starts_with(char::is_numeric))
    } else {
        line.strip_prefix(['-', '*', '•']).filter(|rest| rest.starts_with(char::is_whitespace))
    };
    rest.map_or(line, trim)
}

/// Also without the invisible characters that editors and web pages leave.
pub fn trim(text: &str) -> &str {
    let is_invisible =
        |c| matches!(c, '\u{feff}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{1a}');
    text.trim_matches(|c: char| c.is_whitespace() || is_invisible(c))
}

/// Trimmed, and without a pair of quotation marks around it.
pub fn bare(text: &str) -> &str {
    let text = trim(text);
    let inner = |quote| text.strip_prefix(quote)?.strip_suffix(quote);
    QUOTES.into_iter().find_map(inner).filter(|it| !it.contains('"')).map_or(text, trim)
}

/// What stands between separators.
pub fn cells(text: &str) -> impl Iterator<Item = &str> {
    text.split(SEPARATORS).map(bare).filter(|cell| !cell.is_empty())
}

/// What stands between separators and white space.
pub fn pieces(text: &str) -> impl Iterator<Item = &str> {
    cells(text).flat_map(str::split_whitespace).map(bare)
}

/// How many letters the text has, if it is one word.
pub fn length(text: &str) -> Option<usize> {
    spell(text).ok().map(|letters| letters.len())
}

pub fn is_word(text: &str) -> bool {
    length(text).is_some()
}

/// A count, a date or the like, which may have a letter or two in it, as `1.2e-5` has.
pub fn is_number(text: &str) -> bool {
    let digits = text.matches(char::is_numeric).count();
    digits > 0 && text.matches(char::is_alphabetic).count() <= digits / 2
}

/// The length that nine words in ten have. Most lists for Wordie have one, and other text never does.
pub fn usual_length<'a>(texts: impl Iterator<Item = &'a str>) -> Option<usize> {
    let mut lengths: Vec<_> = texts.filter_map(length).collect();
    lengths.sort_unstable();
    let median = *lengths.get(lengths.len() / 2)?;
    let count = lengths.iter().filter(|&&length| length == median).count();
    (count * 10 >= lengths.len() * 9).then_some(median)
}

/// Whether the test holds for more than half of the items.
pub fn most<T>(items: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> bool {
    items.into_iter().map(|item| if test(item) { 1 } else { -1 }).sum::<isize>() > 0
}
