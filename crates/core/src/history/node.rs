//! Naming a node, so that notes can be kept beside the tree.

use super::{Game, History, ROOT, Tree};

/// A position in one [`History`], however the player got there. It stays valid as that history grows.
///
/// ```
/// use gridwise_core::History;
/// use gridwise_core::line::{Position, Rules};
///
/// let mut history = History::new(Position::new(Rules::TIC_TAC_TOE));
/// history.play("b2".parse()?)?;
/// let centre = history.node();
///
/// history.undo();
/// history.play("a1".parse()?)?;
/// history.go_to(centre);
/// assert_eq!(history.game().moves(), ["b2".parse()?]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(pub(super) usize);

impl NodeId {
    /// The position before the first move, in any history.
    pub const START: Self = Self(ROOT);

    /// The node's number in [`History::tree`]; 0 is the start.
    pub fn index(self) -> usize {
        self.0
    }
}

impl<G: Game> History<G> {
    /// The node that the game stands on.
    pub fn node(&self) -> NodeId {
        NodeId(self.current)
    }

    /// How many moves there are, in all lines.
    pub fn size(&self) -> usize {
        self.nodes.len() - 1
    }

    /// The node after each move of the current line.
    pub fn line_nodes(&self) -> impl Iterator<Item = NodeId> {
        self.line_from(ROOT).skip(1).map(NodeId)
    }

    /// The move that leads to `node`; none for the start.
    pub fn move_at(&self, node: NodeId) -> Option<&G::Move> {
        self.move_to(node.0)
    }

    /// Makes `node` part of the current line and stands on it; false, and no change, if there is no such node.
    pub fn go_to(&mut self, node: NodeId) -> bool {
        let Some(step) = self.nodes.get(node.0).map(|node| node.step) else { return false };
        self.jump(0);
        let mut child = node.0;
        while let Some((parent, _)) = self.nodes[child].origin {
            self.nodes[parent].next = Some(child);
            child = parent;
        }
        self.jump(step)
    }

    /// Our node for each node of `tree`, in its order, up to the first that this history lacks.
    pub fn nodes_of(&self, tree: &Tree<G::Move>) -> Vec<NodeId> {
        let mut nodes = vec![NodeId(ROOT)];
        for branch in &tree.branches {
            let parent = nodes.get(branch.parent);
            match parent.and_then(|parent| self.child_by(parent.0, &branch.step)) {
                Some(child) => nodes.push(NodeId(child)),
                None => break,
            }
        }
        nodes
    }
}
