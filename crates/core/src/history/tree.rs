//! A history without its game: what is stored, and what two writers merge.

use super::{Game, History, NodeId, ROOT};

/// Every move of a history, parents before children. Node 0 is the start and node n follows `branches[n - 1]`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree<M> {
    /// One for each node but the start.
    pub branches: Vec<Branch<M>>,
    /// The node that the game stands on.
    pub current: usize,
}

/// One move of a [`Tree`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Branch<M> {
    /// The node from which it is made.
    pub parent: usize,
    /// The move itself.
    pub step: M,
    /// Whether redo takes this move rather than a sibling.
    pub is_next: bool,
}

/// Why a [`Tree`] is not the history of a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the variants explain their fields")]
pub enum TreeError<R> {
    /// A parent that does not come before its child, or a current node that is not in the tree.
    #[error("the tree has no node {0}")]
    NoSuchNode(usize),
    /// The rules refuse the move to `node`, which is number `step` of its line.
    #[error("move {step} is refused: {refusal}")]
    Refused { node: usize, step: usize, refusal: R },
}

impl<M> Tree<M> {
    fn children(&self) -> Result<Vec<Vec<usize>>, usize> {
        let mut children = vec![Vec::new(); self.branches.len() + 1];
        for (node, branch) in (1..).zip(&self.branches) {
            children[..node].get_mut(branch.parent).ok_or(branch.parent)?.push(node);
        }
        if self.current < children.len() { Ok(children) } else { Err(self.current) }
    }
}

impl<G: Game> History<G> {
    /// All the moves, and where the game stands.
    pub fn tree(&self) -> Tree<G::Move> {
        let branches = self.nodes.iter().enumerate().filter_map(|(node, content)| {
            let (parent, step) = content.origin.clone()?;
            Some(Branch { parent, step, is_next: self.nodes[parent].next == Some(node) })
        });
        Tree { branches: branches.collect(), current: self.current }
    }

    /// Replays every line of `tree` through the rules.
    pub fn from_tree(start: G, tree: &Tree<G::Move>) -> Result<Self, TreeError<G::Refusal>> {
        let mut history = Self::new(start);
        history.check(tree)?;
        let nodes = history.graft(tree);
        history.go_to(NodeId(nodes[tree.current]));
        Ok(history)
    }

    /// Adds the lines of `tree` that are missing here. The game stays where it stands and the current line keeps
    /// its moves, though it may grow at its end. On an error nothing changes.
    pub fn merge(&mut self, tree: &Tree<G::Move>) -> Result<(), TreeError<G::Refusal>> {
        let step = self.step();
        self.jump(0);
        let checked = self.check(tree);
        self.jump(step);
        checked?;
        self.graft(tree);
        Ok(())
    }

    /// Walks `tree` depth first from the start, where the game must stand, and leaves the game there.
    fn check(&mut self, tree: &Tree<G::Move>) -> Result<(), TreeError<G::Refusal>> {
        let children = tree.children().map_err(TreeError::NoSuchNode)?;
        let mut open = vec![children[ROOT].iter()];
        while let Some(siblings) = open.last_mut() {
            let Some(&node) = siblings.next() else {
                open.pop();
                if !open.is_empty() {
                    self.game.take_back();
                }
                continue;
            };
            if let Err(refusal) = self.game.replay(&tree.branches[node - 1].step) {
                for _ in 1..open.len() {
                    self.game.take_back();
                }
                return Err(TreeError::Refused { node, step: open.len(), refusal });
            }
            open.push(children[node].iter());
        }
        Ok(())
    }

    /// Adds a checked tree, and returns our node for each of its nodes.
    fn graft(&mut self, tree: &Tree<G::Move>) -> Vec<usize> {
        let first_new = self.nodes.len();
        let mut ours = vec![ROOT];
        for branch in &tree.branches {
            let parent = ours[branch.parent];
            let child = self.find_or_add(parent, branch.step.clone());
            if branch.is_next && self.nodes[parent].next.is_some_and(|next| next >= first_new) {
                self.nodes[parent].next = Some(child);
            }
            ours.push(child);
        }
        ours
    }
}
