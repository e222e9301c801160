//! What a stone would make on all four lines together.

use super::pattern::Pattern;
use super::spot::{SPOTS, Spot, Spots};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    /// At most one open three.
    None,
    DoubleThree,
    Four,
    /// A four, with an open two or a closed three on another line.
    FourAndMore,
    FourThree,
    /// A straight four or two fours. For X in renju the move may well be forbidden.
    WinningFour,
    Five,
}

/// The weights of a cell's four patterns add up to a number that tells how many of each kind there are.
const SMALL: u16 = 1;
const THREE: u16 = 5 * SMALL;
const FOUR: u16 = 5 * THREE;
const FIVE: u16 = 9 * FOUR;

impl Pattern {
    pub(super) fn weight(self) -> u16 {
        match self {
            Self::Nothing => 0,
            Self::OpenTwo | Self::ClosedThree => SMALL,
            Self::OpenThree => THREE,
            Self::Four => FOUR,
            Self::StraightFour | Self::TwoFours | Self::Overline => 2 * FOUR,
            Self::Five => FIVE,
        }
    }
}

impl Threat {
    const KINDS: usize = Self::Five as usize + 1;
    /// The threats that force a reply and do not win at once, the most promising first.
    pub const FOURS: [Self; 3] = [Self::FourThree, Self::FourAndMore, Self::Four];

    /// Below this weight there is no threat, which is so for most cells.
    const LEAST_WEIGHT: u16 = 2 * THREE;

    /// What these patterns, on different lines through one cell, make together.
    pub fn of_patterns(patterns: &[Pattern]) -> Self {
        Self::of(patterns.iter().map(|pattern| pattern.weight()).sum())
    }

    fn of(weight: u16) -> Self {
        static BY_WEIGHT: [Threat; 1024] = {
            let mut table = [Threat::None; 1024];
            let mut weight = 0;
            while weight < table.len() {
                table[weight] = Threat::work_out(weight as u16);
                weight += 1;
            }
            table
        };
        BY_WEIGHT[usize::from(weight) % BY_WEIGHT.len()]
    }

    const fn work_out(weight: u16) -> Self {
        match (weight / FOUR, weight % FOUR / THREE, weight % THREE) {
            _ if weight >= FIVE => Self::Five,
            (2.., _, _) => Self::WinningFour,
            (1, 1.., _) => Self::FourThree,
            (1, 0, 1..) => Self::FourAndMore,
            (1, 0, 0) => Self::Four,
            (0, 2.., _) => Self::DoubleThree,
            (0, ..2, _) => Self::None,
        }
    }
}

/// One side's threats, by cell and by kind.
#[derive(Clone, Debug)]
pub(super) struct Threats {
    pub weights: [u16; SPOTS],
    /// The empty cells with each kind of threat. The set for no threat means nothing.
    pub spots: [Spots; Threat::KINDS],
}

impl Threats {
    pub fn none() -> Self {
        Self { weights: [0; SPOTS], spots: Default::default() }
    }

    pub fn at(&self, spot: Spot) -> Threat {
        Threat::of(self.weights[spot.index()])
    }

    /// Replaces one of an empty cell's patterns.
    #[inline(always)]
    pub fn reweigh(&mut self, spot: Spot, lost: u16, gained: u16) {
        let before = self.weights[spot.index()];
        let after = before + gained - lost;
        self.weights[spot.index()] = after;
        if before.max(after) >= Threat::LEAST_WEIGHT {
            self.spots[Threat::of(before) as usize].remove(spot);
            self.spots[Threat::of(after) as usize].insert(spot);
        }
    }

    pub fn take(&mut self, spot: Spot) {
        self.spots[self.at(spot) as usize].remove(spot);
    }

    pub fn vacate(&mut self, spot: Spot) {
        self.spots[self.at(spot) as usize].insert(spot);
    }
}
