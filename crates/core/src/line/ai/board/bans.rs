//! Renju's forbidden moves, read off the patterns.

use super::pattern::Pattern;
use super::{Board, Spot, Spots, Threat};
use crate::line::Side;

impl Board {
    /// Whether `side` may play on an empty cell. The board is scratch space and ends as it began.
    #[inline]
    pub fn allows(&mut self, spot: Spot, side: Side) -> bool {
        !self.rules.rule().restricts(side) || !self.is_banned(spot)
    }

    /// Those of these empty cells on which the side to move may play.
    pub fn allowed(&mut self, spots: Spots) -> Spots {
        spots.iter().filter(|&spot| self.allows(spot, self.turn)).collect()
    }

    fn is_banned(&mut self, spot: Spot) -> bool {
        if matches!(self.threat(spot, Side::X), Threat::None | Threat::Five) {
            return false;
        }
        let patterns = self.patterns(spot, Side::X);
        let count =
            |kinds: &[Pattern]| patterns.iter().filter(|&each| kinds.contains(each)).count();
        if count(&[Pattern::Overline, Pattern::TwoFours]) > 0
            || count(&[Pattern::Four, Pattern::StraightFour]) >= 2
        {
            return true;
        }
        if count(&[Pattern::OpenThree]) < 2 {
            return false;
        }
        self.place(spot, Side::X);
        let threes = (0..4).filter(|&line| patterns[line] == Pattern::OpenThree);
        let banned = threes.filter(|&line| self.three_can_grow(spot, line)).nth(1).is_some();
        self.lift();
        banned
    }

    /// A three counts only if an allowed move turns it into a straight four, rather than into a five elsewhere.
    fn three_can_grow(&mut self, stone: Spot, line: usize) -> bool {
        self.completions(stone, Side::X, line, Pattern::StraightFour)
            .any(|end| self.threat(end, Side::X) != Threat::Five && !self.is_banned(end))
    }
}
