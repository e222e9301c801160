//! What one side sees along one line from an empty cell.

/// The cells in one direction, up to the first enemy stone, the edge or the end of sight. Bit `n` is set where
/// the cell beyond `n` others holds an own stone, and one more bit marks the end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ray(pub u16);

impl Ray {
    pub const NONE: Self = Self(1);

    /// The ray from one cell further back, which sees this one's own cell first, and at most `sight` cells.
    pub fn behind(self, own_stone: bool, sight: u32) -> Self {
        let longer = self.0 << 1 | u16::from(own_stone);
        Self(if longer >> sight > 1 { longer % (1 << sight) + (1 << sight) } else { longer })
    }

    pub fn len(self) -> u32 {
        (self.0 | 1).ilog2()
    }

    pub fn stones(self) -> u16 {
        self.0 ^ 1 << self.len()
    }

    /// How many of its first `cells` cells hold own stones.
    pub fn stones_within(self, cells: u32) -> u32 {
        (self.stones() & ((1 << cells) - 1)).count_ones()
    }

    /// The empty cells.
    pub fn gaps(self) -> u16 {
        !self.0 & ((1 << self.len()) - 1)
    }
}

/// The rays forwards (way 0) and backwards (way 1), in one word so that they stay in a register.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct View(u32);

impl View {
    pub fn new([ahead, behind]: [Ray; 2]) -> Self {
        Self(u32::from(ahead.0) | u32::from(behind.0) << 16)
    }

    pub fn rays(self) -> [Ray; 2] {
        [self.ray(0), self.ray(1)]
    }

    pub fn ray(self, way: usize) -> Ray {
        Ray((self.0 >> (16 * way)) as u16)
    }

    /// Each empty cell in sight: the way to it, and how many cells lie before it.
    pub fn gaps(self) -> impl Iterator<Item = (usize, u32)> {
        let both = u64::from(self.ray(0).gaps()) | u64::from(self.ray(1).gaps()) << 16;
        bits(both).map(|bit| (bit as usize / 16 % 2, bit % 16))
    }

    /// With an own stone on a gap.
    pub fn with_stone(self, way: usize, at: u32) -> Self {
        Self(self.0 | 1 << (16 * way as u32 + at))
    }

    /// With an enemy stone on a gap, which hides all that lies beyond it.
    pub fn blocked(self, way: usize, at: u32) -> Self {
        let hidden = u32::from(u16::MAX << at) << (16 * way);
        Self(self.0 & !hidden).with_stone(way, at)
    }

    /// With no more than `sight` cells each way.
    pub fn shortened(self, sight: u32) -> Self {
        (0..2).fold(self, |view, way| view.blocked(way, view.ray(way).len().min(sight)))
    }
}

/// The places of the set bits, lowest first.
pub fn bits(mut word: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros());
        word &= word.wrapping_sub(1);
        bit
    })
}
