//! What a tournament game has beside its moves: the swaps and offers of its opening, and a loss on a forbidden point.

use super::sgf::point_name;
use super::{Annotation, Mark, Record};
use crate::Cell;
use crate::line::opening::Opening;

impl Record {
    /// Among the details as renju's servers write them, and on the moves, where any program shows them.
    pub fn add_opening(&mut self, opening: Opening) {
        let (rules, offers) = (self.setup.rules, opening.offers());
        self.add_detail("RU", format!("{}, {}", rules.rule(), opening.rule().title));
        let swaps = opening.swaps().map(|(_, is_taken)| if is_taken { "YES" } else { "NO" }.into());
        let points = offers.iter().filter_map(|&cell| point_name(cell, rules.shape()));
        for (name, values) in [("SW", Vec::from_iter(swaps)), ("5A", points.collect())] {
            if !values.is_empty() {
                self.annotations.entry(0).or_default().properties.insert(name.into(), values);
            }
        }
        for (stones, _) in opening.swaps().filter(|&(_, is_taken)| is_taken) {
            self.remark(stones, "The players swapped colours.", &[], Mark::Circle);
        }
        if !offers.is_empty() {
            self.remark(4, "Black offered the marked fifth moves.", &offers, Mark::Circle);
        }
    }

    /// Black lost by playing on `cell` at the end of the main line.
    pub fn add_foul(&mut self, cell: Cell) {
        let text = "Black played on the marked point, which is forbidden, and lost.";
        self.remark(self.main_line().len(), text, &[cell], Mark::Cross);
    }

    /// After so many moves of the main line.
    fn remark(&mut self, moves: usize, text: &str, cells: &[Cell], mark: Mark) {
        let children = self.children();
        let mut line = std::iter::successors(Some(0), |&node| children[node].first().copied());
        let marks = cells.iter().map(|&cell| (cell, mark)).collect();
        let remark = Annotation { comment: text.into(), marks, ..Annotation::default() };
        if let Some(node) = line.nth(moves) {
            self.annotations.entry(node).or_default().absorb(remark);
        }
    }
}
