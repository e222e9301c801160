//! Annotations in a stored game, and what their parts are called.

use std::collections::BTreeMap;

use gridwise_core::line::coach::Verdict;
use gridwise_core::line::record::{Annotation, Judgement};

use crate::store::{Json, Saved};
use crate::ui::{Span, Tone};
use crate::{Result, refuse};

/// The game's details by their SGF properties.
pub const DETAILS: [(&str, &str); 9] = [
    ("GN", "Title"),
    ("EV", "Event"),
    ("RO", "Round"),
    ("PC", "Place"),
    ("DT", "Date"),
    ("BR", "Black's rank"),
    ("WR", "White's rank"),
    ("RE", "Result"),
    ("GC", "About"),
];

pub fn parse(json: Option<&Json>) -> Result<Annotation> {
    match json.map(Json::parse).transpose() {
        Ok(annotation) => Ok(annotation.unwrap_or_default()),
        Err(error) => refuse!("It is damaged: {error}."),
    }
}

pub fn to_json(annotation: &Annotation) -> Result<Option<Json>> {
    if annotation.is_empty() { Ok(None) } else { Json::of(annotation).map(Some) }
}

/// By the place in its moves.
pub fn all_in(saved: &Saved) -> Result<BTreeMap<usize, Annotation>> {
    let written = saved.notes.iter().filter(|(_, note)| note.annotation.is_some());
    written.map(|(&place, note)| Ok((place, parse(note.annotation.as_ref())?))).collect()
}

pub fn put_in(saved: &mut Saved, annotations: BTreeMap<usize, Annotation>) -> Result<()> {
    for (place, annotation) in annotations {
        saved.notes.entry(place).or_default().annotation = to_json(&annotation)?;
    }
    Ok(())
}

pub fn verdict(judgement: Judgement) -> Span {
    match judgement {
        Judgement::Brilliant => Tone::Good.span("A brilliant move"),
        Judgement::Good => Tone::Good.span("A good move"),
        Judgement::Interesting => Tone::Coach.span("An interesting move"),
        Judgement::Doubtful => Tone::Coach.span("A doubtful move"),
        Judgement::Bad => Tone::Bad.span("A bad move"),
        Judgement::Blunder => Tone::Bad.span("A blunder"),
    }
}

/// What an annotator would call an error of the coach's finding.
pub fn judgement(verdict: Verdict) -> Option<Judgement> {
    match verdict {
        Verdict::Best | Verdict::Good => None,
        Verdict::Inaccuracy => Some(Judgement::Doubtful),
        Verdict::Mistake => Some(Judgement::Bad),
        Verdict::Blunder => Some(Judgement::Blunder),
    }
}
