//! An annotation as SGF's properties, both ways.

use super::K;
use super::points::Points;
use super::tokens::escape;
use crate::line::record::{Annotation, Judgement, Mark, Properties};

/// They describe the file or the game itself, so they are written afresh and never passed on.
const OWN: [&str; 15] =
    ["FF", "GM", "CA", "AP", "SZ", "RU", K, "PB", "PW", "B", "W", "AB", "AW", "AE", "PL"];

/// What SGF calls game-info properties, but for the players' names.
const DETAILS: [&str; 20] = [
    "AN", "BR", "BT", "CP", "DT", "EV", "GC", "GN", "ON", "OT", "PC", "RE", "RO", "RU", "SO", "TM",
    "US", "WR", "WT", "5A",
];

const MARKS: [(&str, Mark); 4] =
    [("TR", Mark::Triangle), ("SQ", Mark::Square), ("CR", Mark::Circle), ("MA", Mark::Cross)];

pub(super) fn take_details(notes: &mut Annotation) -> Annotation {
    let details = notes.properties.extract_if(.., |name, _| DETAILS.contains(&name.as_str()));
    Annotation { properties: details.collect(), ..Annotation::default() }
}

fn judgement_property(judgement: Judgement) -> (&'static str, &'static str) {
    match judgement {
        Judgement::Brilliant => ("TE", "2"),
        Judgement::Good => ("TE", "1"),
        Judgement::Interesting => ("IT", ""),
        Judgement::Doubtful => ("DO", ""),
        Judgement::Bad => ("BM", "1"),
        Judgement::Blunder => ("BM", "2"),
    }
}

/// Takes in one value of a property, and says how many points it marks. None if it names no point of the board.
pub(super) fn read(
    notes: &mut Annotation,
    name: &str,
    text: &str,
    points: Points,
) -> Option<usize> {
    let value = text.trim();
    // c-gomoku-cli uses `TE` to say how the game ended, which is passed on like any unknown property.
    let is_judged = |&it: &Judgement| match (judgement_property(it), value) {
        ((property, degree), "" | "1") => property == name && degree != "2",
        ((property, degree), "2") => property == name && degree != "1",
        _ => false,
    };
    let mark = MARKS.into_iter().find(|&(property, _)| property == name);
    match name {
        _ if name.is_empty() || OWN.contains(&name) => {}
        "C" if value.is_empty() => {}
        "C" => notes.add_comment(text),
        "N" => notes.absorb(Annotation { name: value.into(), ..Annotation::default() }),
        _ if value.is_empty() && (name == "LB" || mark.is_some()) => {}
        "LB" => {
            let (point, label) = value.split_once(':')?;
            let cell = points.one(point)?;
            if !label.is_empty() {
                notes.labels.insert(cell, label.trim().into());
            }
            return Some(1);
        }
        _ if let Some((_, mark)) = mark => {
            let cells = points.rectangle(value)?;
            notes.marks.extend(cells.iter().map(|&cell| (cell, mark)));
            return Some(cells.len());
        }
        _ if let Some(judgement) = Judgement::ALL.into_iter().find(is_judged) => {
            notes.judgement = Some(judgement);
        }
        _ => notes.properties.entry(name.into()).or_default().push(text.into()),
    }
    Some(0)
}

pub(super) fn write(notes: &Annotation, points: Points) -> String {
    let text = |text: &String| Vec::from_iter((!text.is_empty()).then(|| text.clone()));
    let mut sgf = passed_on(&notes.properties);
    if let Some((name, degree)) = notes.judgement.map(judgement_property) {
        // A node has each property once.
        sgf += if notes.properties.contains_key(name) { ";" } else { "" };
        sgf += &property(name, &[degree.into()]);
    }
    for (name, mark) in MARKS {
        let marked = notes.marks.iter().filter(|(_, drawn)| **drawn == mark);
        let marked = Vec::from_iter(marked.filter_map(|(&cell, _)| points.name(cell)));
        sgf += &property(name, &marked);
    }
    let label = |(&cell, label)| Some(format!("{}:{label}", points.name(cell)?));
    sgf += &property("LB", &Vec::from_iter(notes.labels.iter().filter_map(label)));
    sgf += &property("N", &text(&notes.name));
    sgf += &property("C", &text(&notes.comment));
    sgf.extend(notes.repeated.iter().map(|properties| format!(";{}", passed_on(properties))));
    sgf
}

fn passed_on(properties: &Properties) -> String {
    let passed = properties.iter().filter(|(name, _)| may_pass_on(name));
    passed.map(|(name, values)| property(name, values)).collect()
}

/// Nothing if there are no values.
pub(super) fn property(name: &str, values: &[String]) -> String {
    let values: String = values.iter().map(|value| format!("[{}]", escape(value))).collect();
    if values.is_empty() { values } else { format!("{name}{values}") }
}

/// A saved game can be edited by hand, and no name in it may turn into syntax or a move.
fn may_pass_on(name: &str) -> bool {
    let is_plain = name.bytes().all(|byte| byte.is_ascii_uppercase() || byte.is_ascii_digit());
    !name.is_empty() && is_plain && !OWN.contains(&name)
}
