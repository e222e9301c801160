//! The player's own notes, and changes to the game that are no move.

use std::collections::BTreeMap;

use gridwise_core::History;
use gridwise_core::history::NodeId;

use super::preview::walk;
use super::{AnySession, Kind, Message, Move, Session, replay};
use crate::Result;
use crate::store::{Json, Note, Saved};

impl<K: Kind> Session<K> {
    /// What the player, or the author of a file, wrote about a node of the game's own history.
    pub fn annotation(&self, node: NodeId) -> Option<&Json> {
        self.notes.get(&node)?.annotation.as_ref()
    }

    /// Replaces the annotation of each of these nodes with what `change` makes of it, and saves the game. `change`
    /// also gets the node's index in `nodes`.
    pub fn annotate(
        &mut self,
        nodes: &[NodeId],
        change: impl Fn(usize, Option<&Json>) -> Result<Option<Json>>,
    ) -> Result<()> {
        // It changes what the player has seen. Saving then merges in what another program has written since.
        for (index, &node) in nodes.iter().enumerate() {
            let annotation = change(index, self.annotation(node))?;
            self.set_annotation(node, annotation);
        }
        self.file.has_edit = true;
        self.save();
        Ok(())
    }

    /// Becomes the game that `change` makes of this one, in the same file.
    pub fn rewrite(&mut self, change: impl FnOnce(Saved) -> Result<Saved>) -> Result<()> {
        // Whatever is merged after the change would bring back what it removes.
        self.save();
        let saved = change(self.to_saved()?)?;
        let options: K = saved.options.parse()?;
        self.start_over(replay(&options, &saved)?);
        self.options = options;
        self.file.revision = self.file.revision.wrapping_add(1);
        self.take_in(&saved)?;
        self.file.document = saved.file;
        self.file.has_edit = true;
        self.save_move();
        Ok(())
    }

    /// Replaces all that a scratch session holds with one line, as far as that is legal, and stands on a step of it.
    pub fn set_line(&mut self, moves: &[Move<K>], step: usize) -> Result<()> {
        debug_assert!(self.file.is_scratch, "a stored game never loses a move");
        self.start_over(History::new(self.options.start()?));
        walk(&mut self.history, moves);
        self.history.jump(step.min(self.history.last_step()));
        Ok(())
    }

    fn start_over(&mut self, history: History<K::Game>) {
        (self.history, self.notes) = (history, BTreeMap::new());
        (self.outcome, self.review, self.preview, self.turn) = (None, None, None, None);
    }

    /// What each annotation is to be in which `theirs` differs from ours, given what each has changed since `base`.
    pub(super) fn merged_annotations(
        &mut self,
        base: Option<&Saved>,
        theirs: &Saved,
    ) -> Result<Vec<(NodeId, Option<Json>)>> {
        let has_notes = |base: &&Saved| !base.notes.is_empty() || !theirs.notes.is_empty();
        let Some(base) = base.filter(has_notes) else { return Ok(Vec::new()) };
        let (base, theirs) = (self.annotations_in(base)?, self.annotations_in(theirs)?);
        let (mut merged, mut has_clash) = (Vec::new(), false);
        for (node, theirs) in theirs {
            let (base, ours) = (base.get(&node).copied().flatten(), self.annotation(node));
            let annotation = match ours {
                _ if ours == theirs => continue,
                _ if ours == base => theirs.cloned(),
                _ if theirs == base => ours.cloned(),
                _ => {
                    has_clash = true;
                    K::merge_annotations([base, ours, theirs])?
                }
            };
            merged.push((node, annotation));
        }
        if has_clash {
            let text = "Another program has written on the same move. Both notes are kept.";
            self.tell(Message::Note(text.into()));
        }
        Ok(merged)
    }

    /// For each of our nodes that `saved` has too.
    fn annotations_in<'a>(&self, saved: &'a Saved) -> Result<BTreeMap<NodeId, Option<&'a Json>>> {
        let annotation = |place| saved.notes.get(&place)?.annotation.as_ref();
        let nodes = self.history.nodes_of(&saved.tree(K::read_move)?);
        Ok(nodes.into_iter().zip((0..).map(annotation)).collect())
    }

    pub(super) fn set_annotation(&mut self, node: NodeId, annotation: Option<Json>) {
        let note = Note { annotation, ..self.notes.remove(&node).unwrap_or_default() };
        if note != Note::default() {
            self.notes.insert(node, note);
        }
    }
}
