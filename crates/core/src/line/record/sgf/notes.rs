//! An annotation as SGF's properties, both ways.

use super::K;
use super::points::Points;
use super::tokens::escape;
use crate::line::record::{Annotation, Judgement, Mark};

/// They describe the file or the game itself, so they are written afresh and never passed on.
const OWN: [&str; 15] =
    ["FF", "GM", "CA", "AP", "SZ", "RU", K, "PB", "PW", "B", "W", "AB", "AW", "AE", "PL"];

/// What SGF calls game-info properties, but for the players' names.
const DETAILS: [&str; 19] = [
    "AN", "BR", "BT", "CP", "DT", "EV", "GC", "GN", "ON", "OT", "PC", "RE", "RO", "RU", "SO", "TM",
    "US", "WR", "WT",
];

pub(super) fn take_details(notes: &mut Annotation) -> Annotation {
    let details = notes.properties.extract_if(.., |name, _| DETAILS.contains(&name.as_str()));
    Annotation { properties: details.collect(), ..Annotation::default() }
}

fn mark_property(mark: Mark) -> &'static str {
    match mark {
        Mark::Triangle => "TR",
        Mark::Square => "SQ",
        Mark::Circle => "CR",
        Mark::Cross => "MA",
    }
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

/// Takes in one value of a property. None if it names no point of the board.
pub(super) fn read(notes: &mut Annotation, name: &str, text: &str, points: Points) -> Option<()> {
    let value = text.trim();
    let degree = if value == "2" { "2" } else { "1" };
    let is_judged =
        |&it: &Judgement| [(name, degree), (name, "")].contains(&judgement_property(it));
    let mark = Mark::ALL.into_iter().find(|&mark| mark_property(mark) == name);
    match name {
        _ if name.is_empty() || OWN.contains(&name) => {}
        "C" => notes.add_comment(value),
        "N" => notes.absorb(Annotation { name: value.into(), ..Annotation::default() }),
        _ if value.is_empty() && (name == "LB" || mark.is_some()) => {}
        "LB" => {
            let (point, label) = value.split_once(':')?;
            let cell = points.one(point)?;
            notes.labels.extend(Some((cell, label.trim().into())).filter(|_| !label.is_empty()));
        }
        _ if let Some(mark) = mark => {
            notes.marks.extend(points.rectangle(value)?.into_iter().map(|cell| (cell, mark)));
        }
        _ if let Some(judgement) = Judgement::ALL.into_iter().find(is_judged) => {
            notes.judgement = Some(judgement);
        }
        _ => notes.properties.entry(name.into()).or_default().push(text.into()),
    }
    Some(())
}

pub(super) fn write(notes: &Annotation, points: Points) -> String {
    let mut sgf = String::new();
    let mut put = |name: &str, values: Vec<String>| {
        if !values.is_empty() {
            sgf.push_str(name);
            sgf.extend(values.iter().map(|value| format!("[{}]", escape(value))));
        }
    };
    let text = |text: &String| Vec::from_iter((!text.is_empty()).then(|| text.clone()));
    for (name, values) in notes.properties.iter().filter(|(name, _)| may_pass_on(name)) {
        put(name, values.clone());
    }
    if let Some((name, degree)) = notes.judgement.map(judgement_property) {
        put(name, vec![degree.into()]);
    }
    for mark in Mark::ALL {
        let marked = notes.marks.iter().filter(|(_, drawn)| **drawn == mark);
        put(mark_property(mark), marked.filter_map(|(&cell, _)| points.name(cell)).collect());
    }
    let label = |(&cell, label)| Some(format!("{}:{label}", points.name(cell)?));
    put("LB", notes.labels.iter().filter_map(label).collect());
    put("N", text(&notes.name));
    put("C", text(&notes.comment));
    sgf
}

/// A saved game can be edited by hand, and no name in it may turn into syntax or a move.
fn may_pass_on(name: &str) -> bool {
    !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_uppercase()) && !OWN.contains(&name)
}
