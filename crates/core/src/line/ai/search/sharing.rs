//! Which moves of a search the threads divide between them.

use super::Searcher;
use super::params::Depth;
use crate::line::ai::board::Spot;
use crate::line::ai::claims::{Claim, Claims};

impl<'a> Searcher<'a> {
    pub(super) fn claim(&self, spot: Spot, depth: Depth) -> Option<Claim<'a>> {
        self.claims_at(depth).map(|claims| claims.claim(self.board.key(), spot.index()))
    }

    pub(super) fn is_claimed(&self, spot: Spot, depth: Depth) -> bool {
        self.claims_at(depth)
            .is_some_and(|claims| claims.is_claimed(self.board.key(), spot.index()))
    }

    /// None where the search is too shallow to be worth dividing.
    fn claims_at(&self, depth: Depth) -> Option<&'a Claims> {
        if depth >= self.params.sharing_depth { self.claims } else { None }
    }
}
