//! Where the depth runs out, the network's guess stands unless a run of fours wins.
//!
//! This is the quick, narrow cousin of [`win_by_fours`](crate::line::ai::win_by_fours): it tries only fours that
//! also build something else, and after the first only those in line with the one before.

use super::score::{Score, win_at};
use super::{Best, Searcher, Window};
use crate::line::ai::board::{Outlook, Spot, Threat};

impl Searcher<'_> {
    pub(super) fn search_horizon(&mut self, guess: Score, window: Window) -> Best {
        let me = self.board.turn();
        if guess < window.beta && self.params.longest_fours > 0 {
            for threat in [Threat::FourThree, Threat::FourAndMore] {
                if self.board.threats(me, threat).is_empty() {
                    continue;
                }
                for four in { *self.board.threats(me, threat) }.iter() {
                    if let Some(score) = self.try_four(four, self.params.longest_fours) {
                        return Best { score, spot: Some(four) };
                    }
                }
            }
        }
        Best { score: guess, spot: None }
    }

    /// The score of the win that this four begins, if it does.
    fn try_four(&mut self, four: Spot, fours_left: i32) -> Option<Score> {
        if fours_left == 0 || !self.board.allows(four, self.board.turn()) {
            return None;
        }
        self.after(four, |searcher| match searcher.board.outlook() {
            Outlook::Loses => Some(win_at(searcher.board.ply() + 2)),
            Outlook::MustBlock(block) => {
                searcher.after(block, |searcher| searcher.follow_up(fours_left - 1))?
            }
            _ => None,
        })?
    }

    /// After a four and its block.
    fn follow_up(&mut self, fours_left: i32) -> Option<Score> {
        let (me, ply) = (self.board.turn(), self.board.ply());
        match self.board.outlook() {
            Outlook::Wins(_, plies) => Some(win_at(ply + plies)),
            Outlook::MustBlock(block) if self.board.threat(block, me) >= Threat::Four => {
                self.try_four(block, fours_left)
            }
            Outlook::Open => (0..self.board.changes(ply - 2, me).len()).find_map(|index| {
                let spot = self.board.changes(ply - 2, me)[index].spot;
                let promising = self.board.threat(spot, me) >= Threat::FourAndMore;
                let is_worth_trying = promising && self.board.empty().contains(spot);
                if is_worth_trying { self.try_four(spot, fours_left) } else { None }
            }),
            _ => None,
        }
    }
}
