//! Changing the tree of a stored game: the things that a history, which only grows, cannot do.

use std::collections::{HashMap, HashSet};
use std::fmt::Display;

use gridwise_core::history::Tree;

use super::Saved;
use super::saved::SavedMove;

impl Saved {
    /// Without the last move on the board and all that follows it.
    pub fn without_current(self) -> Self {
        let mut is_kept = vec![true; self.size() + 1];
        for (saved, place) in self.moves.iter().zip(1..) {
            is_kept[place] = place != self.current && is_kept[saved.after];
        }
        let kept: Vec<_> = (1..=self.size()).filter(|&place| is_kept[place]).collect();
        let current = self.parent(self.current).unwrap_or(0);
        let outcome = self.outcome.clone().filter(|it| !self.is_on_the_way_to(&it.line));
        Self { current, outcome, ..self }.arranged(&kept)
    }

    /// Whether the moves on the board are the first of `line`.
    fn is_on_the_way_to(&self, line: &str) -> bool {
        let moves = self.path_back().filter_map(|place| self.moves.get(place.checked_sub(1)?));
        let mut steps = Vec::from_iter(moves.map(|saved| saved.step.as_str()));
        steps.reverse();
        Vec::from_iter(line.split_whitespace()).starts_with(&steps)
    }

    /// With each move that leads to the board first among its siblings, which makes them the main line.
    pub fn with_current_promoted(self) -> Self {
        let path: HashSet<_> = self.path_back().collect();
        let mut order: Vec<_> = (1..=self.size()).collect();
        order.sort_by_cached_key(|place| !path.contains(place));
        self.arranged(&order)
    }

    /// With the moves and notes of `earlier` that have gone since, standing where that stood.
    pub fn restoring(self, mut earlier: Self) -> Self {
        let places = earlier.add_moves_of(&self);
        let Self { moves, mut notes, current, outcome, .. } = earlier;
        for place in &places {
            notes.remove(place);
        }
        notes.extend(self.notes.into_iter().map(|(place, note)| (places[place], note)));
        Self { moves, notes, current, outcome: outcome.or(self.outcome), ..self }
    }

    /// With all that another store has of the same game. None if the two have both written on one move, or if one of
    /// them has been reshaped.
    pub(crate) fn joined(mut self, theirs: &Self) -> Option<Self> {
        if self.revision != theirs.revision {
            return None;
        }
        let places = self.add_moves_of(theirs);
        for (&place, their) in &theirs.notes {
            let own = self.notes.entry(*places.get(place)?).or_insert_with(|| their.clone());
            match (&own.annotation, &their.annotation) {
                (Some(own), Some(their)) if own != their => return None,
                (None, their) => own.annotation = their.clone(),
                _ => {}
            }
        }
        if self.outcome.is_none() && theirs.outcome.is_some() {
            self.go_where(theirs);
            (self.outcome, self.left_ms) = (theirs.outcome.clone(), theirs.left_ms);
        }
        self.assisted |= theirs.assisted;
        Some(self)
    }

    /// Whether `later` has all of its moves, its result, and what people wrote in it.
    pub(crate) fn is_part_of(&self, later: &Self) -> bool {
        let written = |it: &Self| it.notes.values().filter(|it| it.annotation.is_some()).count();
        let result = |it: &Self| it.outcome.as_ref().map(|it| (it.result, it.line.clone()));
        let adds_nothing =
            |both: Self| (both.size(), written(&both)) == (later.size(), written(later));
        (self.outcome.is_none() || result(self) == result(later))
            && later.clone().joined(self).is_some_and(adds_nothing)
    }

    /// Adds those that it lacks. Gives the place here of each place there.
    fn add_moves_of(&mut self, other: &Self) -> Vec<usize> {
        let (known, mut places) = (self.places_by_move(), vec![0]);
        for saved in &other.moves {
            let after = places[saved.after];
            places.push(known.get(&(after, saved.step.clone())).copied().unwrap_or_else(|| {
                self.moves.push(SavedMove { after, aside: true, step: saved.step.clone() });
                self.moves.len()
            }));
        }
        places
    }

    /// With the moves of a tree that has only added to its own, standing where that stands.
    pub fn grown_to<M: Display>(self, tree: &Tree<M>) -> Self {
        let Self { moves, current, .. } = Self::new(self.options.clone(), tree);
        Self { moves, current, ..self }
    }

    /// With every move written as `change` has it.
    pub fn with_moves_changed(mut self, change: impl Fn(&str) -> String) -> Self {
        for saved in &mut self.moves {
            saved.step = change(&saved.step);
        }
        if let Some(outcome) = &mut self.outcome {
            outcome.line = Vec::from_iter(outcome.line.split_whitespace().map(change)).join(" ");
        }
        self
    }

    /// The places from the board back to the start.
    fn path_back(&self) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(self.current), |&place| self.parent(place))
    }

    fn parent(&self, place: usize) -> Option<usize> {
        Some(self.moves.get(place.checked_sub(1)?)?.after)
    }

    /// With only the moves at these places, in this order. Each must come after its parent.
    fn arranged(self, order: &[usize]) -> Self {
        let mut places = HashMap::from([(0, 0)]);
        places.extend(order.iter().copied().zip(1..));
        let moved = |&place: &usize| {
            let saved = &self.moves[place - 1];
            SavedMove { after: places[&saved.after], ..saved.clone() }
        };
        let moves = order.iter().map(moved).collect();
        let notes = self.notes.into_iter();
        let notes = notes.filter_map(|(place, note)| Some((*places.get(&place)?, note))).collect();
        Self { moves, notes, current: places[&self.current], ..self }
    }
}
