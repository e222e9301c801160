//! What a stone would make along one line. The names are those of five in a row; for any K, a "five" is K in a
//! row, a "four" is one stone short of it, and so on.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU32, Ordering};

use super::view::{Ray, View};
use crate::line::{Rules, Shape, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr)]
#[repr(u8)]
pub enum Pattern {
    Nothing,
    /// One stone short of an open three.
    OpenTwo,
    /// One stone short of a four.
    ClosedThree,
    /// One stone short of a straight four.
    OpenThree,
    /// One cell would complete it.
    Four,
    /// Two cells would complete it.
    StraightFour,
    /// Two separate fours on one line. Only for X in renju: for anyone else it is as good as a straight four.
    TwoFours,
    /// Only for X in renju.
    Overline,
    Five,
}

/// There is a feature for each view of four cells either way, a view and its mirror image alike, and two for bans.
const PLAIN_FEATURES: usize = 512;
/// How many inputs the network has. X in renju has a second set, since the same shapes are worth less to it.
pub const FEATURES: usize = 2 * PLAIN_FEATURES;
/// The feature of a line on which a side has nothing to build.
pub const BLANK: usize = 0;

/// What the network is shown of a view: its number, and which way round it lies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Feature(u16);

impl Feature {
    fn new(number: usize, is_mirrored: bool) -> Self {
        Self(2 * number as u16 + u16::from(is_mirrored))
    }

    /// The numbers of the views that are their own mirror images, the blank one among them.
    pub fn symmetrical() -> impl Iterator<Item = usize> {
        let plain = (0..32).map(|ray| feature_of(View::new([Ray(ray); 2])));
        plain.flat_map(|number| [number, PLAIN_FEATURES + number])
    }

    /// Below [`FEATURES`].
    #[inline(always)]
    pub fn number(self) -> usize {
        usize::from(self.0) / 2 % FEATURES
    }

    /// Numbers the view's ray that points this way. Each feature has two such numbers, which its mirror image swaps.
    #[inline(always)]
    pub fn ray(self, way: usize) -> usize {
        (usize::from(self.0) % (2 * FEATURES)) ^ way
    }
}

/// All that the engine knows about a view. From the lowest bit: 8 of its pattern's weight, 8 of the pattern, and
/// its feature for the network.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look(u32);

impl Look {
    /// Set in every look, so that 0 can stand for one that has not been worked out.
    const KNOWN: u32 = 1 << 31;

    fn new(pattern: Pattern, feature: Feature) -> Self {
        let weight = u32::from(pattern.weight());
        Self(Self::KNOWN | u32::from(feature.0) << 16 | (pattern as u32) << 8 | weight)
    }

    pub fn weight(self) -> u16 {
        u16::from(self.0 as u8)
    }

    pub fn pattern(self) -> Pattern {
        Pattern::from_repr((self.0 >> 8) as u8).unwrap_or(Pattern::Five)
    }

    pub fn feature(self) -> Feature {
        Feature(((self.0 & !Self::KNOWN) >> 16) as u16)
    }
}

/// The look of every view, for one side under one rule. Each is worked out the first time that it is needed.
#[derive(Debug)]
pub struct Patterns {
    goal: Goal,
    looks: Box<[AtomicU32]>,
}

impl Patterns {
    pub fn of(rules: Rules, side: Side) -> &'static Self {
        const KS: usize = *Shape::KS.end() + 1;
        static TABLES: [[OnceLock<Patterns>; 4]; KS] =
            [const { [const { OnceLock::new() }; 4] }; KS];
        let (k, rule) = (rules.shape().k(), rules.rule());
        let (is_exact, has_bans) = (!rule.overline_wins(side), rule.restricts(side));
        let table = &TABLES[usize::from(k)][2 * usize::from(has_bans) + usize::from(is_exact)];
        table.get_or_init(|| {
            // To tell K from more than K takes one more cell.
            let sight = u32::from(if is_exact { k } else { k - 1 });
            let goal = Goal { k: k.into(), is_exact, has_bans, sight };
            Self { goal, looks: bytemuck::zeroed_slice_box(1 << (2 * (sight + 1))) }
        })
    }

    /// How many cells each way can matter.
    pub fn sight(&self) -> u32 {
        self.goal.sight
    }

    #[inline]
    pub fn look(&self, view: View) -> Look {
        let (ahead, behind) = (usize::from(view.ray(0).0), usize::from(view.ray(1).0));
        let slot = &self.looks[ahead << (self.goal.sight + 1) | behind];
        match slot.load(Ordering::Relaxed) {
            0 => self.work_out(view, slot),
            known => Look(known),
        }
    }

    #[cold]
    fn work_out(&self, view: View, slot: &AtomicU32) -> Look {
        let pattern = self.goal.pattern(view);
        let look = Look::new(pattern, self.goal.feature(view, pattern));
        slot.store(look.0, Ordering::Relaxed);
        look
    }
}

/// What one side must make to win.
#[derive(Clone, Copy, Debug)]
struct Goal {
    k: u32,
    /// Whether an overline fails to win.
    is_exact: bool,
    has_bans: bool,
    sight: u32,
}

impl Goal {
    const FREESTYLE_FIVE: Self = Self { k: 5, is_exact: false, has_bans: false, sight: 4 };

    fn pattern(self, view: View) -> Pattern {
        let run = view.rays().iter().map(|ray| ray.stones().trailing_ones()).sum::<u32>() + 1;
        match self.missing(view) {
            Some(0) => Pattern::Five,
            Some(1) => match self.improvements(view).count() {
                1 => Pattern::Four,
                _ if self.has_bans && run < 4 => Pattern::TwoFours,
                _ => Pattern::StraightFour,
            },
            Some(2) if self.can_become(view, Pattern::StraightFour) => Pattern::OpenThree,
            Some(2) => Pattern::ClosedThree,
            Some(3) if self.can_become(view, Pattern::OpenThree) => Pattern::OpenTwo,
            None if self.has_bans && run > self.k => Pattern::Overline,
            _ => Pattern::Nothing,
        }
    }

    fn can_become(self, view: View, pattern: Pattern) -> bool {
        self.improvements(view).any(|next| self.pattern(next) == pattern)
    }

    /// The views that one more stone brings closer to a win.
    fn improvements(self, view: View) -> impl Iterator<Item = View> {
        let closer = self.missing(view).and_then(|missing| missing.checked_sub(1));
        let next = view.gaps().map(move |(way, at)| view.with_stone(way, at));
        next.filter(move |&next| self.missing(next) == closer)
    }

    /// The fewest further stones that would win with the one on the cell itself, if any can.
    fn missing(self, view: View) -> Option<u32> {
        let [ahead, behind] = view.rays();
        let missing_in = |ray: Ray, cells: u32| {
            let overlong = self.is_exact && ray.stones() >> cells & 1 == 1;
            let gaps = ray.gaps() & ((1 << cells) - 1);
            (cells <= ray.len() && !overlong).then(|| gaps.count_ones())
        };
        (0..self.k)
            .filter_map(|n| Some(missing_in(ahead, n)? + missing_in(behind, self.k - 1 - n)?))
            .min()
    }

    fn feature(self, view: View, pattern: Pattern) -> Feature {
        let (number, [ahead, behind]) =
            (self.plain_feature(view, pattern), view.shortened(4).rays());
        let set = if number != BLANK && self.has_bans { PLAIN_FEATURES } else { 0 };
        Feature::new(set + number, number != BLANK && ahead.0 < behind.0)
    }

    /// The features are the views of freestyle five in a row. A view that means something else here is shown as a
    /// typical view of the same pattern.
    fn plain_feature(self, view: View, pattern: Pattern) -> usize {
        let (missing, near) = (self.missing(view), view.shortened(4));
        let typical = match pattern {
            Pattern::TwoFours => return PLAIN_FEATURES - 1,
            Pattern::Overline => return PLAIN_FEATURES - 2,
            _ if missing.is_none_or(|missing| missing >= self.k - 1) => return BLANK,
            _ if self.k == 5 && Self::FREESTYLE_FIVE.pattern(near) == pattern => {
                return feature_of(near);
            }
            Pattern::Five => 0b11111,
            Pattern::StraightFour => 0b10111,
            Pattern::Four => 0b1111,
            Pattern::OpenThree => 0b10011,
            Pattern::ClosedThree => 0b111,
            Pattern::OpenTwo => 0b10001,
            Pattern::Nothing if missing == Some(3) => 0b10100,
            Pattern::Nothing => 0b11000,
        };
        feature_of(View::new([Ray(typical), Ray(0b10000)]))
    }
}

/// Numbers the unordered pairs of rays of up to four cells, from 1.
fn feature_of(view: View) -> usize {
    let [a, b] = view.rays().map(|ray| usize::from(ray.0));
    a.max(b) * a.max(b).saturating_sub(1) / 2 + a.min(b)
}
