//! The board one line at a time, as a person reads it.

use super::{Board, Pattern, Spot};
use crate::line::Side;

/// What a stone on an empty cell would make along one of its four lines.
#[derive(Clone, Copy, Debug)]
pub struct Prospect {
    pub pattern: Pattern,
    /// Numbers the row, column or diagonal: the same for all its cells, and for no other line.
    pub line: usize,
    pub is_diagonal: bool,
    /// Whether it would join stones across a gap, rather than lengthen an unbroken run.
    pub is_split: bool,
    /// Over every stretch of K cells that it could still win in: 1, doubled for each own stone there.
    pub potential: u32,
}

impl Board {
    /// What a stone of `side` on an empty cell would make on each line.
    pub fn prospects(&self, spot: Spot, side: Side) -> [Prospect; 4] {
        let (site, k) = (self.site(spot, side), u32::from(self.rules.shape().k()));
        let (row, column) = (spot.row(), spot.column());
        let places = [row, column, 32 + row - column, row + column];
        std::array::from_fn(|direction| {
            let pattern = site.looks[direction].pattern();
            let [ahead, behind] = site.views[direction].rays();
            let run = ahead.stones().trailing_ones().max(behind.stones().trailing_ones());
            let fits = |&(a, b): &(u32, u32)| a <= ahead.len() && b <= behind.len();
            let worth = |(a, b)| 1u32 << (ahead.stones_within(a) + behind.stones_within(b));
            let potential = (0..k).zip((0..k).rev()).filter(fits).map(worth).sum();
            Prospect {
                pattern,
                line: 4 * places[direction] + direction,
                is_diagonal: direction >= 2,
                is_split: run + 1 + stones_short(pattern) < k,
                potential,
            }
        })
    }
}

/// How many more stones the pattern needs to win.
fn stones_short(pattern: Pattern) -> u32 {
    match pattern {
        Pattern::Five | Pattern::Overline => 0,
        Pattern::Four | Pattern::StraightFour | Pattern::TwoFours => 1,
        Pattern::OpenThree | Pattern::ClosedThree => 2,
        Pattern::OpenTwo => 3,
        Pattern::Nothing => 4,
    }
}
