//! The history against a model that keeps a snapshot of the whole game for every position ever reached.

use gridwise_core::history::{Branch, Tree, TreeError};
use gridwise_core::{Game, History};
use proptest::prelude::*;

use crate::support::seeded;

/// A game of piling up numbers; the same number may not come twice running.
#[derive(Clone, Debug, Default, PartialEq)]
struct Pile(Vec<u8>);

impl Game for Pile {
    type Move = u8;
    type Refusal = ();

    fn play(&mut self, step: &u8) -> Result<(), ()> {
        (self.0.last() != Some(step)).then(|| self.0.push(*step)).ok_or(())
    }

    fn take_back(&mut self) {
        self.0.pop();
    }
}

#[derive(Clone, Debug)]
enum Op {
    Play(u8),
    Undo,
    Redo,
    Jump(usize),
    Switch(usize, usize),
}

fn ops() -> impl Strategy<Value = Vec<Op>> {
    let op = prop_oneof![
        4 => (0..4u8).prop_map(Op::Play),
        2 => Just(Op::Undo),
        1 => Just(Op::Redo),
        1 => (0..8usize).prop_map(Op::Jump),
        1 => (0..6usize, 0..3usize).prop_map(|(step, index)| Op::Switch(step, index)),
    ];
    prop::collection::vec(op, 0..80)
}

fn apply(history: &mut History<Pile>, op: &Op) -> bool {
    match *op {
        Op::Play(step) => history.play(step).is_ok(),
        Op::Undo => history.undo(),
        Op::Redo => history.redo(),
        Op::Jump(step) => history.jump(step),
        Op::Switch(step, index) => history.switch(step, index),
    }
}

fn after(ops: &[Op]) -> History<Pile> {
    let mut history = History::new(Pile::default());
    ops.iter().for_each(|op| _ = apply(&mut history, op));
    history
}

/// Every position visited, in order; the last is the current one.
struct Model(Vec<Vec<u8>>);

impl Model {
    fn now(&self) -> Vec<u8> {
        self.0.last().unwrap().clone()
    }

    fn line(&self) -> Vec<u8> {
        let mut line = self.now();
        while let Some(longer) =
            self.0.iter().rev().find(|seen| seen.len() > line.len() && seen.starts_with(&line))
        {
            line.push(longer[line.len()]);
        }
        line
    }

    fn variations(&self, step: usize) -> Vec<Vec<u8>> {
        let line = self.line();
        let Some(before) = step.checked_sub(1).and_then(|length| line.get(..length)) else {
            return Vec::new();
        };
        let mut found = Vec::new();
        for seen in self.0.iter().filter(|seen| seen.len() == step && seen.starts_with(before)) {
            if !found.contains(seen) {
                found.push(seen.clone());
            }
        }
        found
    }

    fn apply(&mut self, op: &Op) -> bool {
        let (now, line) = (self.now(), self.line());
        let up_to = |step: usize| line.get(..step).map(<[u8]>::to_vec);
        let next = match *op {
            Op::Play(step) => (now.last() != Some(&step)).then(|| [&now[..], &[step]].concat()),
            Op::Undo => now.len().checked_sub(1).and_then(up_to),
            Op::Redo => up_to(now.len() + 1),
            Op::Jump(step) => up_to(step),
            Op::Switch(step, index) => self.variations(step).get(index).cloned(),
        };
        next.map(|next| self.0.push(next)).is_some()
    }
}

fn paths(tree: &Tree<u8>) -> Vec<Vec<u8>> {
    let mut paths = vec![Vec::new()];
    for branch in &tree.branches {
        paths.push([&paths[branch.parent][..], &[branch.step]].concat());
    }
    paths.sort();
    paths
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_travel_agrees_with_the_snapshots(ops in ops()) {
        let mut history = History::new(Pile::default());
        let mut model = Model(vec![Vec::new()]);
        for op in &ops {
            prop_assert_eq!(apply(&mut history, op), model.apply(op));
            prop_assert_eq!(&history.game().0, &model.now());
            prop_assert_eq!(history.line().copied().collect::<Vec<_>>(), model.line());
            prop_assert_eq!(history.can_undo(), !model.now().is_empty());
            prop_assert_eq!(history.can_redo(), model.line() != model.now());
            prop_assert_eq!(history.variations(history.step()).len(), model.variations(history.step()).len());
        }
    }

    #[test]
    fn a_tree_gives_back_its_history(ops in ops()) {
        let history = after(&ops);
        let again = History::from_tree(Pile::default(), &history.tree()).unwrap();
        prop_assert_eq!(again.tree(), history.tree());
        prop_assert_eq!(again.game(), history.game());
    }

    #[test]
    fn a_merge_is_the_union_and_stays_in_place(ours in ops(), theirs in ops()) {
        let (ours, theirs) = (after(&ours), after(&theirs));
        let mut merged = ours.clone();
        merged.merge(&theirs.tree()).unwrap();
        let mut union = [paths(&ours.tree()), paths(&theirs.tree())].concat();
        union.sort();
        union.dedup();
        prop_assert_eq!(paths(&merged.tree()), union);
        prop_assert_eq!(merged.game(), ours.game());
        prop_assert!(merged.line().take(ours.last_step()).eq(ours.line()));
    }
}

#[test]
fn a_bad_tree_is_refused_and_merges_nothing() {
    let branch = |parent, step| Branch { parent, step, is_next: true };
    let mut history = after(&[Op::Play(1), Op::Play(2)]);
    let before = history.clone();
    let mut error = |branches, current| history.merge(&Tree { branches, current }).unwrap_err();
    assert_eq!(
        error(vec![branch(0, 3), branch(1, 3)], 0),
        TreeError::Refused { node: 2, step: 2, refusal: () }
    );
    assert_eq!(error(vec![branch(1, 3)], 0), TreeError::NoSuchNode(1));
    assert_eq!(error(vec![branch(0, 3)], 2), TreeError::NoSuchNode(2));
    assert_eq!((history.tree(), history.game()), (before.tree(), before.game()));
}

#[test]
fn a_very_deep_tree_does_not_overflow_the_stack() {
    let history = after(&(0..200_000).map(|step| Op::Play((step % 2) as u8)).collect::<Vec<_>>());
    assert_eq!(History::from_tree(Pile::default(), &history.tree()).unwrap().step(), 200_000);
}
