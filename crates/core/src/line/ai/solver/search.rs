//! The depth-first search for a proof.

use super::cells::{Cells, Index};
use super::moves::{self, Move};
use super::node::{Means, Node, Role};
use super::queue::MoveQueue;
use super::workspace::Search;
use super::zone::{Proof, Zone};
use crate::deadline::Spent;
use crate::line::renju;

/// How many threats the attacker tries in a position. Looking deep finds more wins than looking wide.
const THREATS_TRIED: usize = 3;
/// How many of the defender's moves are checked for a pairing before any is searched.
const QUICK_DEFENCES: usize = 10;
/// Positions with more of the attacker's stones are hardly ever symmetrical.
const MOST_STONES_FOR_SYMMETRY: u32 = 3;

type Found<const N: usize> = Result<Proof<N>, Spent>;

/// The mover's moves while they fail one after another.
struct Trial<const N: usize> {
    /// The moves not yet refuted.
    open: Cells<N>,
    /// What the refutations depend on.
    zone: Zone<N>,
    /// The move that took the most nodes to refute, and how many.
    most_stubborn: Option<(u64, Index)>,
}

impl<const N: usize> Search<'_, N> {
    pub fn prove(&mut self, node: &mut Node<N>) -> Found<N> {
        self.counter.pay()?;
        let distant = match node.moves_left {
            Some(0) if self.has_only_lines_in_sight => return Ok(Proof::GIVEN_UP),
            _ if self.has_only_lines_in_sight => None,
            _ => node.drop_distant_lines(),
        };
        let threats = node.winning_cells(!node.mover);
        let mut proof = match (node.winning_cells(node.mover).first(), threats.first()) {
            (Some(win), _) => Proof::by_move(node.mover, win, Zone::NOWHERE),
            (None, Some(block)) => self.answer_threats(node, block, threats)?,
            (None, None) => self.prove_quiet(node)?,
        };
        if let Some(distant) = distant {
            proof.zone.add(&distant[!proof.winner]);
        }
        Ok(proof)
    }

    /// The mover must block, and can block only one of the `threats`.
    fn answer_threats(&mut self, node: &Node<N>, block: Index, threats: Cells<N>) -> Found<N> {
        let mut zone = Zone::of(threats);
        if self.is_forbidden(node, block) {
            let cell = self.first_allowed(node);
            let winner = if cell.is_some() { !node.mover } else { Role::Defender };
            return Ok(Proof::new(winner, cell, Zone::EVERYWHERE));
        } else if threats == Cells::one(block) {
            let proof = self.try_move(node, block)?;
            if proof.winner == node.mover {
                return Ok(proof);
            }
            zone.add(&proof.zone);
        }
        // With more stones the loser might win on the spot instead of blocking.
        for line in node.lines[node.mover].iter() {
            zone.keep_beyond(line, 1);
        }
        Ok(Proof::new(!node.mover, Some(block), zone))
    }

    fn prove_quiet(&mut self, node: &mut Node<N>) -> Found<N> {
        if node.lines[Role::Attacker].is_empty() {
            return Ok(Proof::new(Role::Defender, None, Zone::NOWHERE));
        }
        let open = match (node.mover, node.means) {
            (Role::Defender, Means::Fours) => Cells::NONE,
            (Role::Attacker, Means::Fours | Means::Threats) => {
                moves::forcing_cells(node, self.is_free(Role::Defender))
            }
            _ if self.lines_tell_all() => node.cells_in_lines(),
            _ => self.empty_cells(node),
        };
        if open.is_empty() {
            return Ok(Proof::GIVEN_UP);
        }
        let key = self.key(node);
        if let Some(proof) = self.workspace.table.get(key) {
            return Ok(proof);
        }
        let start = self.counter.nodes();
        let proof = match node.mover {
            Role::Attacker => self.attack(node, open)?,
            Role::Defender => self.defend(node, open)?,
        };
        self.workspace.table.put(key, proof, self.counter.nodes() - start);
        Ok(proof)
    }

    fn attack(&mut self, node: &mut Node<N>, open: Cells<N>) -> Found<N> {
        if let Some(proof) = self.blockade(node, std::iter::once(None)) {
            return Ok(proof);
        }
        if node.means != Means::Fours && node.can_make_four() {
            let means = std::mem::replace(&mut node.means, Means::Fours);
            let proof = self.prove_quiet(node);
            node.means = means;
            if proof?.winner == Role::Attacker {
                return proof;
            }
        }
        self.try_moves(node, Trial { open, zone: Zone::NOWHERE, most_stubborn: None })
    }

    /// If a pass would lose by fours, only the cells of that threat can be defences.
    fn defend(&mut self, node: &Node<N>, open: Cells<N>) -> Found<N> {
        let (open, zone) = match self.threat_against(node)? {
            Some(threat) if self.has_spare_moves(node, threat.core()) => {
                (open & threat.core(), threat.after_extra_stone())
            }
            None if node.means == Means::Threats => return Ok(Proof::GIVEN_UP),
            _ => (open, Zone::NOWHERE),
        };
        self.try_moves(node, Trial { open, zone, most_stubborn: None })
    }

    fn threat_against(&mut self, node: &Node<N>) -> Result<Option<Zone<N>>, Spent> {
        if !node.can_make_four() {
            return Ok(None);
        }
        let proof = self.after(node, None, |search, passed| {
            passed.means = Means::Fours;
            search.prove(passed)
        })?;
        Ok((proof.winner == Role::Attacker).then_some(proof.zone))
    }

    fn try_moves(&mut self, node: &Node<N>, mut trial: Trial<N>) -> Found<N> {
        let mut moves = self.workspace.spare_moves.pop().unwrap_or_default();
        self.workspace.ranking.rank(node, trial.open, &self.workspace.board, &mut moves);
        let mirror_images = self.mirror_images(node, trial.open);
        if !mirror_images.is_empty() {
            moves.retain(|step| !mirror_images.has(step.cell));
            trial.zone = Zone::EVERYWHERE;
        } else if self.lines_tell_all() {
            self.workspace.ranking.mark_dominated(&mut moves);
        }
        if (node.mover, node.means) == (Role::Attacker, Means::Threats) {
            moves.truncate(THREATS_TRIED);
        }
        let proof = match self.quick_defence(node, &moves) {
            Some(proof) => Ok(proof),
            None => self.try_in_order(node, &moves, trial),
        };
        self.workspace.spare_moves.push(moves);
        proof
    }

    /// A move after which the defender can block everything.
    fn quick_defence(&mut self, node: &Node<N>, moves: &[Move]) -> Option<Proof<N>> {
        if node.mover == Role::Attacker {
            return None;
        }
        let cells = moves.iter().filter(|step| step.better.is_none()).map(|step| step.cell);
        self.blockade(node, cells.take(QUICK_DEFENCES).map(Some))
    }

    fn try_in_order(&mut self, node: &Node<N>, moves: &[Move], mut trial: Trial<N>) -> Found<N> {
        let worthy: Cells<N> =
            moves.iter().filter(|step| step.better.is_none()).map(|step| step.cell).collect();
        let mut queue = MoveQueue::new(node, moves, self.claims);
        while let Some((cell, _claim)) = queue.next(trial.open & worthy) {
            if self.is_forbidden(node, cell) {
                continue;
            }
            let start = self.counter.nodes();
            let proof = self.try_move(node, cell)?;
            if proof.winner == node.mover {
                return Ok(proof);
            }
            trial.most_stubborn =
                trial.most_stubborn.max(Some((self.counter.nodes() - start, cell)));
            let others = if self.lines_tell_all() { worthy } else { Cells::NONE };
            trial.refute(cell, &proof.zone, others);
        }
        // A move that was skipped for a better one is refuted only while that one is still there to be played.
        let better =
            moves.iter().filter(|step| trial.open.has(step.cell)).filter_map(|step| step.better);
        let cell = trial.most_stubborn.map(|(_, cell)| cell);
        let is_stuck = cell.is_none() && self.first_allowed(node).is_none();
        let winner = if is_stuck { Role::Defender } else { !node.mover };
        Ok(Proof::new(winner, cell, trial.zone.with(better.collect())))
    }

    fn try_move(&mut self, node: &Node<N>, cell: Index) -> Found<N> {
        let proof = self.after(node, Some(cell), Self::prove)?;
        if proof.winner != node.mover {
            return Ok(proof);
        }
        let is_fragile = !self.is_free(node.mover)
            && renju::is_barely_allowed(&mut self.stones, self.workspace.board.cell(cell));
        Ok(Proof::by_move(node.mover, cell, if is_fragile { Zone::EVERYWHERE } else { proof.zone }))
    }

    /// The proof that the defender can block every line after one of these `stones`, if that needs no search.
    fn blockade(
        &mut self,
        node: &Node<N>,
        stones: impl Iterator<Item = Option<Index>>,
    ) -> Option<Proof<N>> {
        if node.means != Means::AnyMove || !self.is_free(Role::Defender) {
            return None;
        }
        let (stone, cells) = self.workspace.blocker.block(&node.lines[Role::Attacker], stones)?;
        Some(Proof::new(Role::Defender, stone, Zone::of(cells).with(stone.into_iter().collect())))
    }

    /// Those of the `open` cells that are mirror images of earlier ones.
    fn mirror_images(&self, node: &Node<N>, open: Cells<N>) -> Cells<N> {
        if node.stones[Role::Attacker].len() > MOST_STONES_FOR_SYMMETRY {
            return Cells::NONE;
        }
        self.workspace.board.mirror_images(node.stones.0) & open
    }
}

impl<const N: usize> Trial<N> {
    /// The move on `cell` loses, and so does each of the `others` that lies outside the `zone` of that proof.
    fn refute(&mut self, cell: Index, zone: &Zone<N>, others: Cells<N>) {
        self.open = self.open - Cells::one(cell);
        if ((self.open & others) - zone.core()).is_empty() {
            self.zone.add(zone);
        } else {
            self.open = self.open & zone.core();
            self.zone.add(&zone.after_extra_stone());
        }
    }
}
