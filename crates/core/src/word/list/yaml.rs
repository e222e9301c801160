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
    let is_record = |line: &&str| line.trim_start().starts_with("- ") && line.contains(": ");
    let records = text.lines().filter(is_record).count();
    let is_shared = |(key, _)| match records {
        1 => Naming::of(key) != Naming::Other,
        _ => 10 * members(text).filter(|it| it.0 == key).count() >= 9 * records,
    };
    records > 0 && members(text).take(FIRST_KEYS).any(is_shared)
}

pub fn strings(text: &str) -> Result<Strings> {
    let mut strings = Strings::default();
    members(text).try_for_each(|(key, value)| strings.add(value, key, Place::Record))?;
    Ok(strings)
}

fn members(text: &str) -> impl Iterator<Item = (&str, &str)> {
    lines(text).filter_map(|(_, line)| line.split_once(": ")).map(|(key, it)| (bare(key), bare(it)))
}
