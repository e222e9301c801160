//! The tree of moves, for any game.
//!
//! It stores moves, not boards, and changes one board in place, so a step costs the same on any board. The nodes
//! live in one `Vec`, so nothing recurses however deep the tree is. Each node remembers which child was visited
//! last; following those from the root gives the *current line*, and the game stands on one *step* of it. Step 0 is
//! the start. Nothing is ever removed.

mod node;
mod tree;

use std::iter::successors;

pub use node::NodeId;
pub use tree::{Branch, Tree, TreeError};

/// What a history needs to know about a game.
pub trait Game {
    /// What a player does on their turn.
    type Move: Clone + PartialEq;
    /// Why a move cannot be made.
    type Refusal;

    /// Makes the move, or refuses it and changes nothing.
    fn play(&mut self, step: &Self::Move) -> Result<(), Self::Refusal>;

    /// Makes a move that is on record. A record may hold one that [`play`](Self::play) refuses, as a study of renju
    /// shows a forbidden move.
    fn replay(&mut self, step: &Self::Move) -> Result<(), Self::Refusal> {
        self.play(step)
    }

    /// Takes back the move made last.
    fn take_back(&mut self);
}

/// A game, with every line of play that was tried in it.
#[derive(Clone, Debug)]
pub struct History<G: Game> {
    game: G,
    nodes: Vec<Node<G::Move>>,
    current: usize,
}

#[derive(Clone, Debug)]
struct Node<M> {
    /// The parent and the move that leads here from it; only the root has none.
    origin: Option<(usize, M)>,
    step: usize,
    /// In the order they were first played.
    children: Vec<usize>,
    /// The child visited last, which redo follows.
    next: Option<usize>,
}

/// One of the moves that were tried at a step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variation<M> {
    /// The move itself.
    pub first: M,
    /// How many moves its line has, the first included.
    pub length: usize,
    /// Whether the current line takes it.
    pub is_current: bool,
}

const ROOT: usize = 0;

impl<G: Game> History<G> {
    /// A history with no moves, which starts from this position.
    pub fn new(start: G) -> Self {
        let root = Node { origin: None, step: 0, children: Vec::new(), next: None };
        Self { game: start, nodes: vec![root], current: ROOT }
    }

    /// The game at the current step.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// How many moves of the current line are on the board.
    pub fn step(&self) -> usize {
        self.nodes[self.current].step
    }

    /// The whole current line, the moves that redo would bring back included.
    pub fn line(&self) -> impl Iterator<Item = &G::Move> {
        self.line_from(ROOT).filter_map(|node| self.move_to(node))
    }

    /// How many moves the current line has.
    pub fn last_step(&self) -> usize {
        self.line_from(self.current).last().map_or(0, |node| self.nodes[node].step)
    }

    /// The move that redo would make.
    pub fn next_move(&self) -> Option<&G::Move> {
        self.move_to(self.nodes[self.current].next?)
    }

    /// Whether playing this here would start a new line beside one that exists.
    pub fn would_branch(&self, step: &G::Move) -> bool {
        self.can_redo() && !self.has_tried(step)
    }

    /// Makes a move. If it was made here before, its line is followed; otherwise a new line starts.
    pub fn play(&mut self, step: G::Move) -> Result<(), G::Refusal> {
        if self.has_tried(&step) {
            return self.replay(step);
        }
        self.game.play(&step)?;
        self.follow(step);
        Ok(())
    }

    /// As [`play`](Self::play), for a move that is [on record](Game::replay).
    pub fn replay(&mut self, step: G::Move) -> Result<(), G::Refusal> {
        self.game.replay(&step)?;
        self.follow(step);
        Ok(())
    }

    /// Whether this move has been made here before.
    pub fn has_tried(&self, step: &G::Move) -> bool {
        self.child_by(self.current, step).is_some()
    }

    fn follow(&mut self, step: G::Move) {
        let child = self.find_or_add(self.current, step);
        self.nodes[self.current].next = Some(child);
        self.current = child;
    }

    /// Whether any move is on the board.
    pub fn can_undo(&self) -> bool {
        self.current != ROOT
    }

    /// Whether the current line goes on from here.
    pub fn can_redo(&self) -> bool {
        self.nodes[self.current].next.is_some()
    }

    /// Takes one move back; false at the start.
    pub fn undo(&mut self) -> bool {
        let Some((parent, _)) = self.nodes[self.current].origin else { return false };
        self.game.take_back();
        self.current = parent;
        true
    }

    /// Makes the next move of the current line; false at its end.
    pub fn redo(&mut self) -> bool {
        self.next_move().cloned().is_some_and(|step| self.replay(step).is_ok())
    }

    /// Goes to any step of the current line; false, and no change, if it has no such step.
    pub fn jump(&mut self, step: usize) -> bool {
        if step > self.last_step() {
            return false;
        }
        while self.step() > step && self.undo() {}
        while self.step() < step && self.redo() {}
        true
    }

    /// Every move that was tried as move number `step` of the current line, oldest first.
    pub fn variations(&self, step: usize) -> Vec<Variation<G::Move>> {
        self.fork(step).map_or_else(Vec::new, |fork| self.variations_after(fork))
    }

    /// The steps of the current line at which more than one move was tried, with those moves.
    pub fn forks(&self) -> impl Iterator<Item = (usize, Vec<Variation<G::Move>>)> {
        let forks = self.line_from(ROOT).filter(|&node| self.nodes[node].children.len() > 1);
        forks.map(|fork| (self.nodes[fork].step + 1, self.variations_after(fork)))
    }

    /// Makes `variations(step)[index]` part of the current line and goes to that step; false if there is none.
    pub fn switch(&mut self, step: usize, index: usize) -> bool {
        let Some(fork) = self.fork(step) else { return false };
        let Some(&child) = self.nodes[fork].children.get(index) else { return false };
        self.jump(step - 1);
        self.nodes[fork].next = Some(child);
        self.redo()
    }

    /// The node on the current line from which move number `step` is made.
    fn fork(&self, step: usize) -> Option<usize> {
        self.line_from(ROOT).nth(step.checked_sub(1)?)
    }

    fn variations_after(&self, fork: usize) -> Vec<Variation<G::Move>> {
        let variation = |&child: &usize| {
            let first = self.move_to(child)?.clone();
            let is_current = self.nodes[fork].next == Some(child);
            Some(Variation { first, length: self.line_from(child).count(), is_current })
        };
        self.nodes[fork].children.iter().filter_map(variation).collect()
    }

    fn line_from(&self, node: usize) -> impl Iterator<Item = usize> {
        successors(Some(node), |&node| self.nodes[node].next)
    }

    fn move_to(&self, node: usize) -> Option<&G::Move> {
        self.nodes.get(node)?.origin.as_ref().map(|(_, step)| step)
    }

    fn child_by(&self, parent: usize, step: &G::Move) -> Option<usize> {
        self.nodes[parent].children.iter().copied().find(|&child| self.move_to(child) == Some(step))
    }

    fn find_or_add(&mut self, parent: usize, step: G::Move) -> usize {
        if let Some(known) = self.child_by(parent, &step) {
            return known;
        }
        let (child, origin) = (self.nodes.len(), Some((parent, step)));
        let step = self.nodes[parent].step + 1;
        self.nodes.push(Node { origin, step, children: Vec::new(), next: None });
        self.nodes[parent].children.push(child);
        self.nodes[parent].next.get_or_insert(child);
        child
    }
}
