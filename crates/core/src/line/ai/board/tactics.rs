//! What the threats on the board decide without a search, and which moves they leave worth trying.

use super::pattern::Pattern;
use super::{Board, Spot, Spots, Threat, stone_key};
use crate::line::Side;

/// How things stand for the side to move. All of it is certain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlook {
    /// The move wins, and the five comes within so many plies, this one included.
    Wins(Spot, usize),
    /// The opponent has a four that cannot be blocked.
    Loses,
    /// The opponent has a four, and this is the block.
    MustBlock(Spot),
    /// No move is left: a draw.
    Full,
    Open,
}

impl Board {
    pub fn outlook(&mut self) -> Outlook {
        let me = self.turn;
        if let Some(five) = self.threats(me, Threat::Five).first() {
            return Outlook::Wins(five, 1);
        }
        if let Some(block) = self.threats(!me, Threat::Five).first() {
            let only = self.threats(!me, Threat::Five).iter().nth(1).is_none();
            let possible = only && self.allows(block, me);
            return match possible {
                true => Outlook::MustBlock(block),
                false if self.has_allowed_move() => Outlook::Loses,
                false => Outlook::Full,
            };
        }
        if let Some(four) = self.winning_four(me) {
            return Outlook::Wins(four, 3);
        }
        match self.winning_fork() {
            Some(fork) => Outlook::Wins(fork, 5),
            None if self.empty.is_empty() => Outlook::Full,
            None => Outlook::Open,
        }
    }

    pub fn has_allowed_move(&mut self) -> bool {
        { self.empty }.iter().any(|spot| self.allows(spot, self.turn))
    }

    /// An allowed move with which `side` would make a straight four or two fours.
    #[inline]
    pub fn winning_four(&mut self, side: Side) -> Option<Spot> {
        let fours = self.threats(side, Threat::WinningFour);
        if fours.is_empty() || !self.rules.rule().restricts(side) {
            return fours.first();
        }
        { *fours }.iter().find(|&spot| self.allows(spot, side))
    }

    /// Two threats at once, to which the opponent has no four to reply with. X in renju is left to the search,
    /// since its follow-up might be forbidden.
    fn winning_fork(&self) -> Option<Spot> {
        let me = self.turn;
        if self.rules.rule().restricts(me) {
            return None;
        }
        let block_is_quiet = |&fork: &Spot| {
            self.five_points(fork, me).all(|block| self.threat(block, !me) < Threat::Four)
        };
        if let Some(fork) = self.threats(me, Threat::FourThree).iter().find(block_is_quiet) {
            return Some(fork);
        }
        let fork = self.threats(me, Threat::DoubleThree).first()?;
        let mut fours = Threat::FOURS.into_iter().chain([Threat::WinningFour]);
        fours.all(|four| self.threats(!me, four).is_empty()).then_some(fork)
    }

    /// The cells on which `side` would make a single four.
    pub fn fours(&self, side: Side) -> Spots {
        let [a, b, c] = Threat::FOURS.map(|threat| *self.threats(side, threat));
        a | b | c
    }

    /// If the opponent is about to make a winning four: the moves that stop it or put it off with a four.
    /// Some of them may be forbidden.
    pub fn defences(&mut self) -> Option<Spots> {
        let (me, attacker) = (self.turn, !self.turn);
        self.winning_four(attacker)?;
        let mut blocks = self.empty;
        for four in { *self.threats(attacker, Threat::WinningFour) }.iter() {
            if self.allows(four, attacker) {
                let spoilers = self.five_points(four, attacker).chain([four]);
                blocks = spoilers.filter(|&spot| blocks.contains(spot)).collect();
            }
        }
        Some(blocks | self.fours(me))
    }

    /// The empty cells near the stones, or all of them if there are none such.
    #[inline(always)]
    pub fn neighbourhood(&self) -> Spots {
        let near = self.stones.surroundings() & self.empty;
        if near.is_empty() { self.empty } else { near }
    }

    /// The key after the side to move has made a single four on `spot`, and the other has blocked it. None if
    /// the block might be forbidden.
    pub fn key_after_four(&self, spot: Spot) -> Option<u64> {
        let block = self.five_points(spot, self.turn).next()?;
        let is_in_doubt = self.rules.rule().restricts(!self.turn)
            && self.threat(block, !self.turn) != Threat::None;
        (!is_in_doubt).then(|| !self.key_after(spot) ^ stone_key(block, !self.turn))
    }

    /// Where `side` could make five after playing on `spot`.
    fn five_points(&self, spot: Spot, side: Side) -> impl Iterator<Item = Spot> {
        let patterns = self.patterns(spot, side);
        (0..4)
            .filter(move |&line| matches!(patterns[line], Pattern::Four | Pattern::StraightFour))
            .flat_map(move |line| self.completions(spot, side, line, Pattern::Five))
    }

    /// The cells of one line that would make `pattern` together with a stone on `spot`.
    pub(super) fn completions(
        &self,
        spot: Spot,
        side: Side,
        line: usize,
        pattern: Pattern,
    ) -> impl Iterator<Item = Spot> + use<> {
        let (view, patterns) =
            (self.site(spot, side).views[line], self.sides[side as usize].patterns);
        view.gaps()
            .filter(move |&(way, at)| patterns.look(view.with_stone(way, at)).pattern() == pattern)
            .map(move |(way, at)| spot.along(line, way, at))
    }
}
