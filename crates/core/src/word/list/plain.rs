//! Words between line ends, white space or commas.
//!
//! Whatever separates most of the words separates all of them. So `ice cream` among lines or commas is one entry, and
//! a line that fits neither way refuses the list.

use super::fields::Naming;
use super::lines::{cells, is_number, length, lines, most, pieces, sample, trim, usual_length};
use super::{Collector, Entry, ListError, Options, Reason, Result};
use crate::word::spelling::plain_length;

/// A list with so many lines and words of all lengths is a dictionary, in which an odd line is just an odd entry.
const DICTIONARY_LINES: usize = 1000;
/// Signs of a label or of code. What stands beside them may be no word of the list.
const SYNTAX: [char; 8] = [':', '=', '[', ']', '{', '}', '(', ')'];

/// What stands between the entries.
#[derive(Clone, Copy)]
pub enum Spacing {
    Lines,
    Commas,
    Spaces,
}

pub fn read(
    text: &str,
    spacing: Spacing,
    options: &Options,
    collector: &mut Collector,
) -> Result<()> {
    let start = || lines(sample(text)).map(|(_, line)| line);
    let usual = usual_length(start().skip(usize::from(start().count() > 1)).flat_map(pieces));
    let is_dictionary = usual.is_none() && start().count() >= DICTIONARY_LINES;
    for (index, (number, line)) in lines(text).enumerate() {
        let is_heading = line.ends_with(':') || index == 0 && is_header(line, usual, options);
        if is_heading && !options.has_no_headings {
            collector.leave_out(Reason::Heading, number, line);
        } else if plain_length(line).is_some()
            || is_dictionary && cells(line).count() > 1 && matches!(spacing, Spacing::Lines)
        {
            collector.add(number, line)?;
        } else {
            let unclear = || ListError::Unclear(Entry::new(number, line));
            let entries = entries(line, spacing, usual, options).ok_or_else(unclear)?;
            entries.filter(|it| !is_number(it)).try_for_each(|it| collector.add(number, it))?;
        }
    }
    Ok(())
}

/// A title such as `Birds`, or a name such as `guess`, is a word like any other among words of its length.
fn is_header(line: &str, usual: Option<usize>, options: &Options) -> bool {
    let [name] = cells(line).take(2).collect::<Vec<_>>()[..] else { return false };
    let is_name = Naming::of(name) != Naming::Other || name.starts_with(char::is_uppercase);
    let stands_out = is_name && usual.zip(length(name)).is_some_and(|(usual, own)| usual != own);
    stands_out || ["word", "words"].contains(&&*name.to_lowercase()) || options.asks_for(name)
}

/// None if it is not clear what they are. `usual` is the length that nearly all words of the list have.
fn entries<'a>(
    line: &'a str,
    spacing: Spacing,
    usual: Option<usize>,
    options: &Options,
) -> Option<Box<dyn Iterator<Item = &'a str> + 'a>> {
    let is_usual = |piece| length(piece) == usual || is_number(piece);
    // Two words of that length may be a phrase by chance.
    let is_several = pieces(line).nth(2).is_some() && cells(line).nth(1).is_none();
    let is_list =
        usual.is_some() && (cells(line).all(is_usual) || is_several && pieces(line).all(is_usual));
    let without_stop = line.trim_end_matches('.');
    Some(match spacing {
        _ if options.takes_all() => Box::new(line.split(SYNTAX).flat_map(pieces)),
        Spacing::Lines if options.column.is_some() => Box::new(cells(line).take(1)),
        _ if is_list => Box::new(pieces(line)),
        Spacing::Lines if cells(line).filter(|it| !is_number(it)).count() > 1 => return None,
        Spacing::Lines if line.contains("\" \"") => return None,
        Spacing::Lines => Box::new(cells(line)),
        _ if line.contains(SYNTAX) => return None,
        Spacing::Commas => Box::new(cells(without_stop)),
        Spacing::Spaces if usual.is_some() && !most(pieces(without_stop), is_usual) => return None,
        Spacing::Spaces => Box::new(pieces(without_stop)),
    })
}

/// Hunspell's dictionaries start with a count, and have codes after a slash: `crane/SM`.
pub fn is_hunspell(text: &str) -> bool {
    lines(text).next().is_some_and(|(_, first)| first.parse::<usize>().is_ok())
        && text.contains('/')
}

pub fn read_hunspell(text: &str, collector: &mut Collector) -> Result<()> {
    // Its comments are indented, and an entry may have remarks such as `po:noun` after it.
    for (number, line) in (1..).zip(text.split('\n')) {
        let entry = trim(line.split(['/', '\t']).next().unwrap_or(line));
        let word = if entry.contains(':') { pieces(entry).next().unwrap_or(entry) } else { entry };
        if !line.starts_with([' ', '#']) && !is_number(word) {
            collector.add(number, word)?;
        }
    }
    Ok(())
}
