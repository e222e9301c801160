//! A review among the notes beside the tree: a grade on each of its nodes, and its summary on the last.
//!
//! It is a cache. The facts name cells and words that the wording takes on trust, so a checksum ties them to the
//! game, and a review that does not match it is made again.

use gridwise_core::history::NodeId;

use super::{Kind, Session};
use crate::Result;
use crate::store::{Json, Note};

impl<K: Kind> Session<K> {
    /// Stores the finished review in place of any earlier one.
    pub(super) fn keep_review(&mut self) -> Result<()> {
        let Some(review) = self.review() else { return Ok(()) };
        let grades = review.grades.iter().map(Json::of).collect::<Result<Vec<_>>>()?;
        let (nodes, summary) = (review.nodes.clone(), Json::of(&review.summary)?);
        let checksum = self.checksum(&nodes, &grades, &summary)?;
        self.forget_review();
        for (&node, grade) in nodes.iter().zip(grades) {
            self.notes.entry(node).or_default().grade = Some(grade);
        }
        if let Some(&end) = nodes.last() {
            let note = self.notes.entry(end).or_default();
            (note.summary, note.checksum) = (Some(summary), Some(checksum));
        }
        self.save();
        Ok(())
    }

    pub(super) fn recall_review(&self, nodes: &[NodeId]) -> Option<(Vec<K::Grade>, K::Summary)> {
        let end = self.notes.get(nodes.last()?)?;
        let summary = end.summary.as_ref()?;
        let grade = |node| self.notes.get(node)?.grade.clone();
        let grades: Vec<Json> = nodes.iter().map(grade).collect::<Option<_>>()?;
        if end.checksum != self.checksum(nodes, &grades, summary).ok() {
            return None;
        }
        let grades = grades.iter().map(|grade| grade.parse().ok()).collect::<Option<_>>()?;
        Some((grades, summary.parse().ok()?))
    }

    pub(super) fn forget_review(&mut self) {
        self.notes.retain(|_, note| {
            (note.grade, note.summary, note.checksum) = (None, None, None);
            *note != Note::default()
        });
    }

    fn checksum(&self, nodes: &[NodeId], grades: &[Json], summary: &Json) -> Result<u32> {
        let mut hasher = crc32fast::Hasher::new();
        hasher.update(Json::of(&self.options)?.text().as_bytes());
        for step in nodes.iter().filter_map(|&node| self.history.move_at(node)) {
            hasher.update(step.to_string().as_bytes());
        }
        for facts in grades.iter().chain([summary]) {
            hasher.update(facts.text().as_bytes());
        }
        Ok(hasher.finalize())
    }
}
