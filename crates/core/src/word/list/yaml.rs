//! Records in YAML: `- word: crane`, each with its other keys on the lines below.

use super::Result;
use super::fields::Naming;
use super::lines::{bare, lines, sample};
use super::strings::{Place, Strings};

/// A shared key is among so many at the top.
const FIRST_KEYS: usize = 20;

/// Whether its bullets share a key. Words with their meanings, as `- crane: a bird`, share none.
pub fn has_records(text: &str) -> bool {
    let text = sample(text);
    let bullets = text.lines().filter_map(|line| line.trim_start().strip_prefix("- "));
    let (records, plain): (Vec<_>, Vec<_>) = bullets.partition(|it| member(it).is_some());
    let is_shared = |key| 10 * members(text).filter(|it| it.0 == key).count() >= 9 * records.len();
    // The words may be the plain bullets, unless a key such as `word` says otherwise.
    let is_telling = |key| match (Naming::of(key), records.len()) {
        (_, 0) | (Naming::Other, 1) => false,
        (Naming::Other, _) => plain.is_empty() && records[0].starts_with(key),
        (_, several) => plain.is_empty() || several > 1,
    };
    members(text).take(FIRST_KEYS).any(|(key, _)| is_telling(key) && is_shared(key))
}

pub fn strings(text: &str) -> Result<Strings> {
    let mut strings = Strings::default();
    members(text).try_for_each(|(key, value)| strings.add(value, key, Place::Record))?;
    Ok(strings)
}

fn members(text: &str) -> impl Iterator<Item = (&str, &str)> {
    lines(text).filter_map(|(_, line)| member(line))
}

/// A key and its value. Text copied from a page may have a no-break space between them.
fn member(line: &str) -> Option<(&str, &str)> {
    let (key, value) = line.split_once(':')?;
    value.starts_with(char::is_whitespace).then(|| (bare(key), bare(value)))
}
