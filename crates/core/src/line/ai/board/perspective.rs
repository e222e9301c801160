//! The board as one side sees it.

use super::pattern::{Look, Patterns};
use super::spot::{SPOTS, Spot, Spots};
use super::threat::Threats;
use super::view::{Ray, View, bits};

/// What one side sees from one cell. It is left as it is while the cell is taken, and so is right again afterwards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(32))]
pub struct Site {
    pub views: [View; 4],
    pub looks: [Look; 4],
}

/// A move changed one view of the cell at `spot`.
#[derive(Clone, Copy, Debug)]
pub struct Change {
    pub spot: Spot,
    line: u16,
    view_before: View,
    pub before: Look,
    pub after: Look,
}

#[derive(Clone, Debug)]
pub struct Perspective {
    pub patterns: &'static Patterns,
    pub sites: Box<[Site; SPOTS]>,
    pub threats: Threats,
    /// Of all the moves played, in order.
    pub changes: Vec<Change>,
}

impl Perspective {
    pub fn new(patterns: &'static Patterns, own: &Spots, empty: &Spots) -> Self {
        let mut sites = Box::new([Site::default(); SPOTS]);
        let open = *own | *empty;
        let spots: Vec<_> = open.iter().collect();
        // A ray is the next cell's ray, one longer: so along each line, the far end comes first.
        let mut rays = [[Ray::NONE; SPOTS]; 2];
        for line in 0..4 {
            for (way, rays) in rays.iter_mut().enumerate() {
                let trace = |&spot: &Spot| {
                    let next = spot.along(line, way, 0);
                    let longer = rays[next.index()].behind(own.contains(next), patterns.sight());
                    rays[spot.index()] = if open.contains(next) { longer } else { Ray::NONE };
                };
                if Spot::ascends(line, way) {
                    spots.iter().rev().for_each(trace)
                } else {
                    spots.iter().for_each(trace)
                }
            }
            for index in spots.iter().map(|spot| spot.index()) {
                sites[index].views[line] = View::new([rays[0][index], rays[1][index]]);
            }
        }
        let mut threats = Threats::none();
        for spot in empty.iter() {
            let Site { views, looks } = &mut sites[spot.index()];
            for (look, view) in looks.iter_mut().zip(views) {
                *look = patterns.look(*view);
            }
            threats.reweigh(spot, 0, looks.iter().map(|look| look.weight()).sum());
        }
        Self { patterns, sites, threats, changes: Vec::new() }
    }

    /// Seeing is mutual: the cells that see the new stone are the empty ones in the views from its own cell.
    #[inline(always)]
    pub fn see_stone(&mut self, stone: Spot, alter: impl Fn(View, usize, u32) -> View + Copy) {
        self.threats.take(stone);
        self.show_stone::<0>(stone, alter);
        self.show_stone::<1>(stone, alter);
    }

    /// To the cells that lie one way from it, on all four lines.
    #[inline(always)]
    fn show_stone<const WAY: usize>(
        &mut self,
        stone: Spot,
        alter: impl Fn(View, usize, u32) -> View,
    ) {
        let (sites, patterns) = (&mut *self.sites, self.patterns);
        let views = &sites[stone.index()].views;
        let gaps = (0..4).map(|line| u64::from(views[line].ray(WAY).gaps()) << (16 * line));
        for bit in bits(gaps.sum()) {
            let (line, at) = (bit as usize / 16 % 4, bit % 16);
            let spot = stone.along(line, WAY, at);
            let site = &mut sites[spot.index()];
            let (view_before, before) = (site.views[line], site.looks[line]);
            let view = alter(view_before, 1 - WAY, at);
            let after = patterns.look(view);
            (site.views[line], site.looks[line]) = (view, after);
            self.changes.push(Change { spot, line: line as u16, view_before, before, after });
            self.threats.reweigh(spot, before.weight(), after.weight());
        }
    }

    #[inline(always)]
    pub fn forget_stone(&mut self, stone: Spot, first_change: usize) {
        let sites = &mut *self.sites;
        for &Change { spot, line, view_before, before, after } in &self.changes[first_change..] {
            let (site, line) = (&mut sites[spot.index()], usize::from(line % 4));
            (site.views[line], site.looks[line]) = (view_before, before);
            self.threats.reweigh(spot, after.weight(), before.weight());
        }
        self.changes.truncate(first_change);
        self.threats.vacate(stone);
    }
}
