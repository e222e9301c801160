//! Whether a side can force a win within so many of its own moves: chess's "mate in n".
//!
//! Both answers are exact. The solver gives them too, but its no is slow on a large board. A no is quick here
//! because the defender tries its own fours and threes first: they leave the attacker few moves, and use them up.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::board::{Board, Outlook, Pattern, Spot, Spots, Threat};
use crate::line::{Ending, Position, Rule, Side};

/// With fewer empty cells, renju's X may run out of harmless moves.
const ROOMY: usize = 100;

/// The search has used all its nodes without an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the search ran out of nodes")]
pub struct OutOfNodes;

type Found<T> = Result<T, OutOfNodes>;

/// Answers questions about one attacker, all from one allowance of nodes. `moves` always counts the attacker's.
#[derive(Debug)]
pub struct MateSearch {
    attacker: Side,
    nodes_left: u64,
    /// By position, with the attacker to move: how many moves are too few, and whether one more is known to win.
    known: FxHashMap<u64, (u8, bool)>,
    /// The move that last succeeded, by side and by the moves left.
    killers: [[Option<Spot>; 256]; 2],
}

impl MateSearch {
    /// A search that knows nothing yet.
    pub fn new(attacker: Side, nodes: u64) -> Self {
        Self { attacker, nodes_left: nodes, known: FxHashMap::default(), killers: [[None; 256]; 2] }
    }

    /// What is left of the allowance.
    pub fn nodes_left(&self) -> u64 {
        self.nodes_left
    }

    /// Either side may be to move.
    pub fn wins_within(&mut self, position: &Position, moves: u8) -> Found<bool> {
        if let Some(ending) = position.ending() {
            return Ok(ending == Ending::Win(self.attacker));
        }
        let is_attacking = position.turn() == self.attacker;
        let (board, rule) = (Board::new(position), position.rules().rule());
        let is_roomy = position.empty_cells().count() >= ROOMY;
        let mut tree = Tree { search: self, board, rule, is_roomy };
        if is_attacking { tree.attack(moves) } else { Ok(!tree.defend(moves)?) }
    }

    /// The fewest moves that win against any defence, if that is at most `most`.
    pub fn distance(&mut self, position: &Position, most: u8) -> Found<Option<u8>> {
        for moves in 0..=most {
            if self.wins_within(position, moves)? {
                return Ok(Some(moves));
            }
        }
        Ok(None)
    }
}

/// The search of one position.
struct Tree<'a> {
    search: &'a mut MateSearch,
    board: Board,
    rule: Rule,
    is_roomy: bool,
}

impl Tree<'_> {
    /// Whether the attacker, who is to move, wins.
    fn attack(&mut self, moves: u8) -> Found<bool> {
        match self.board.outlook() {
            Outlook::Wins(_, plies) if plies.div_ceil(2) <= usize::from(moves) => Ok(true),
            Outlook::Loses | Outlook::Full => Ok(false),
            _ if moves <= 1 => Ok(false),
            Outlook::MustBlock(block) => self.succeeds(block, moves),
            // Short of a winning four, only a four that may not be blocked is so quick.
            _ if moves == 2 && !self.defender_has_bans() => Ok(false),
            _ if moves == 2 => self.any_succeeds(self.board.fours(self.search.attacker), moves),
            _ => self.deepen(moves),
        }
    }

    /// A short win is far cheaper to find than to stumble on in the search for a long one.
    fn deepen(&mut self, most: u8) -> Found<bool> {
        let key = self.board.key();
        let (mut too_few, mut wins) = self.search.known.get(&key).copied().unwrap_or((2, false));
        while !wins && too_few < most {
            let attacks = self.attacks(too_few + 1);
            wins = self.any_succeeds(attacks, too_few + 1)?;
            too_few += u8::from(!wins);
        }
        self.search.known.insert(key, (too_few, wins));
        Ok(wins && too_few < most)
    }

    /// A win in three must threaten a winning four next, so it starts with at least a three.
    fn attacks(&mut self, moves: u8) -> Spots {
        let (attacker, candidates) = (self.search.attacker, self.candidates());
        if moves > 3 || self.bans_may_shift() {
            return candidates;
        }
        let is_three = |pattern: &Pattern| !matches!(pattern, Pattern::Nothing | Pattern::OpenTwo);
        let makes_three = |&spot: &Spot| {
            self.board.weight(spot, attacker) > 0
                && self.board.patterns(spot, attacker).iter().any(is_three)
        };
        candidates.iter().filter(makes_three).collect()
    }

    /// Whether the defender, who is to move, holds out.
    fn defend(&mut self, moves: u8) -> Found<bool> {
        Ok(match self.board.outlook() {
            _ if moves == 0 => true,
            Outlook::Wins(..) | Outlook::Full => true,
            Outlook::Loses => false,
            Outlook::MustBlock(block) => self.succeeds(block, moves)?,
            Outlook::Open if moves == 1 => true,
            Outlook::Open => {
                let candidates = self.candidates();
                self.any_succeeds(candidates, moves)? || !self.board.has_allowed_move()
            }
        })
    }

    /// Every empty cell, less those that leave the opponent a winning four.
    fn candidates(&mut self) -> Spots {
        match self.board.defences() {
            Some(defences) if !self.has_false_three() => defences,
            _ => *self.board.empty(),
        }
    }

    /// Whether one of the mover's `candidates` succeeds. The killer goes first, then the most forcing.
    fn any_succeeds(&mut self, mut candidates: Spots, moves: u8) -> Found<bool> {
        let mover = self.board.turn();
        if let Some(killer) = self.search.killers[mover as usize][usize::from(moves)]
            && candidates.contains(killer)
            && (moves <= 2 || mover == self.search.attacker)
        {
            if self.board.allows(killer, mover) && self.succeeds(killer, moves)? {
                return Ok(true);
            }
            candidates.remove(killer);
        }
        let promise = |spot| 2 * self.board.weight(spot, mover) + self.board.weight(spot, !mover);
        let mut ranked: Vec<_> =
            candidates.iter().map(|spot| (Reverse(promise(spot)), spot)).collect();
        for next in 0..ranked.len() {
            // The first move usually succeeds, and then the rest need no sorting.
            match next {
                0 => _ = ranked.select_nth_unstable(0),
                1 => ranked[1..].sort_unstable(),
                _ => {}
            }
            let spot = ranked[next].1;
            if self.board.allows(spot, mover) && self.succeeds(spot, moves)? {
                self.search.killers[mover as usize][usize::from(moves)] = Some(spot);
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether a move wins for the attacker, or holds for the defender.
    fn succeeds(&mut self, spot: Spot, moves: u8) -> Found<bool> {
        self.search.nodes_left = self.search.nodes_left.checked_sub(1).ok_or(OutOfNodes)?;
        let is_attack = self.board.turn() == self.search.attacker;
        self.board.play(spot);
        let is_refuted = if is_attack { self.defend(moves - 1) } else { self.attack(moves) };
        self.board.undo();
        Ok(!is_refuted?)
    }

    fn defender_has_bans(&self) -> bool {
        self.rule.restricts(!self.search.attacker)
    }

    /// Whether a quiet move of the attacker's might win by freeing a forbidden point or by making one.
    fn bans_may_shift(&mut self) -> bool {
        if self.defender_has_bans() {
            !self.is_roomy || self.has_false_three()
        } else {
            self.rule.restricts(self.search.attacker)
                && !self.board.threats(Side::X, Threat::WinningFour).is_empty()
        }
    }

    /// Whether X may play somewhere only because one of two threes is false. A stone far away can change that.
    fn has_false_three(&mut self) -> bool {
        if !self.rule.restricts(Side::X) {
            return false;
        }
        let [a, b, c] = [Threat::DoubleThree, Threat::FourThree, Threat::WinningFour]
            .map(|threat| *self.board.threats(Side::X, threat));
        (a | b | c).iter().any(|spot| {
            let patterns = self.board.patterns(spot, Side::X);
            let threes = patterns.iter().filter(|&&pattern| pattern == Pattern::OpenThree);
            threes.count() >= 2 && self.board.allows(spot, Side::X)
        })
    }
}
