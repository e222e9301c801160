//! Merging a game into a library.

use rustc_hash::FxHashMap;

use super::{Annotation, Record};
use crate::Cell;
use crate::history::Branch;
use crate::line::{Fingerprint, Position};

/// Why a game has no place in a library.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("It does not start from the same position, on the same board.")]
pub struct OtherStart;

/// A library that games are being merged into. Its moves keep their numbers, and its main line stays.
pub struct Merger {
    library: Record,
    /// Of each node.
    prints: Vec<Fingerprint>,
    /// By a node and a move from it, in the standard orientation.
    children: FxHashMap<(usize, Cell), usize>,
    has_child: Vec<bool>,
}

impl Merger {
    /// With nothing merged yet.
    pub fn new(mut library: Record) -> Result<Self, OtherStart> {
        let (branches, prints) =
            (std::mem::take(&mut library.tree.branches), vec![start_of(&library)?]);
        let mut merger =
            Self { library, prints, children: FxHashMap::default(), has_child: vec![false] };
        for branch in branches {
            merger.push(branch);
        }
        Ok(merger)
    }

    /// Adds the moves and notes that are new, turned so that they follow the library as far as it goes. The game's
    /// details are left out, and `caption` is written on the last move of its main line instead.
    pub fn add(&mut self, game: &Record, caption: &str) -> Result<(), OtherStart> {
        let start = start_of(game).ok().filter(|it| it.key() == self.prints[0].key());
        // For each of the game's nodes, its position and our node.
        let mut nodes = vec![(start.ok_or(OtherStart)?, 0)];
        let mut last = 0;
        for (branch, theirs) in game.tree.branches.iter().zip(1..) {
            let Some(&(print, parent)) = nodes.get(branch.parent) else { break };
            let known = self.children.get(&(parent, print.to_standard(branch.step))).copied();
            let way = print.onto(&self.prints[parent]).ok_or(OtherStart)?;
            let step = way.apply(branch.step, game.setup.rules.shape());
            let is_next = !self.has_child[parent];
            let node = known.unwrap_or_else(|| self.push(Branch { parent, step, is_next }));
            nodes.push((print.after(branch.step), node));
            last = if branch.is_next && branch.parent == last { theirs } else { last };
        }
        for (&theirs, notes) in game.annotations.range(..nodes.len()) {
            self.annotate(nodes[theirs], notes.clone());
        }
        self.annotate(nodes[last], Annotation { comment: caption.into(), ..Annotation::default() });
        self.library.tree.current = nodes[last].1;
        Ok(())
    }

    /// How many moves the library has by now.
    pub fn size(&self) -> usize {
        self.library.tree.branches.len()
    }

    /// It stands at the end of the game that was added last.
    pub fn finish(self) -> Record {
        self.library
    }

    fn push(&mut self, branch: Branch<Cell>) -> usize {
        let (print, node) = (self.prints[branch.parent], self.prints.len());
        self.children.entry((branch.parent, print.to_standard(branch.step))).or_insert(node);
        self.prints.push(print.after(branch.step));
        self.has_child[branch.parent] = true;
        self.has_child.push(false);
        self.library.tree.branches.push(branch);
        node
    }

    /// What the library has written stands, and nothing is written twice.
    fn annotate(&mut self, (print, node): (Fingerprint, usize), mut notes: Annotation) {
        let Some(way) = print.onto(&self.prints[node]) else { return };
        notes.turn(way, self.library.setup.rules.shape());
        let mut own = self.library.annotations.remove(&node).unwrap_or_default();
        if own.name.is_empty() && node > 0 {
            own.name.clone_from(&notes.name);
        }
        for text in [&notes.name, &notes.comment] {
            if !own.comment.contains(text) && own.name != *text {
                own.add_comment(text);
            }
        }
        own.judgement = own.judgement.or(notes.judgement);
        own.labels = notes.labels.into_iter().chain(own.labels).collect();
        own.marks = notes.marks.into_iter().chain(own.marks).collect();
        self.library.annotations.extend((!own.is_empty()).then_some((node, own)));
    }
}

fn start_of(record: &Record) -> Result<Fingerprint, OtherStart> {
    Position::from_setup(&record.setup).map(|start| Fingerprint::of(&start)).map_err(|_| OtherStart)
}
