//! The engine as its users see it: sets up a search, runs its threads and gathers the answer.

use std::sync::Arc;

use super::analysis::{Analysis, Estimate, Line, Query};
use super::board::{Board, NODE_BATCH, Spot, Spots, Threat};
use super::claims::Claims;
use super::network::Network;
use super::search::Searcher;
use super::search::params::Params;
use super::search::root::{RootMove, Task};
use super::search::table::TranspositionTable;
use crate::deadline::Deadline;
use crate::line::{Ending, Position};
use crate::threads::{MOST_THREADS, on_threads};
use crate::{Budget, Cell, Random};

/// No thread fills so much of the table in a millisecond.
const ENTRIES_PER_MILLISECOND: u64 = 1_000;
/// What a thread needs besides the table: its board, its network state and its stack.
const BYTES_PER_THREAD: usize = 1 << 19;

/// Hears the analysis so far after each pass of each thread.
type Listener<'a> = &'a (dyn Fn(&Analysis) + Sync);

/// Searches positions under any rules. It remembers what it has found, so keep one for the positions of one game,
/// and analyse again with a larger budget to deepen. A new engine costs next to nothing.
#[derive(Debug)]
pub struct Engine {
    network: Arc<Network>,
    params: Params,
    table: TranspositionTable,
}

impl Default for Engine {
    fn default() -> Self {
        Self::with(Network::shipped(), Params::FULL_STRENGTH)
    }
}

impl Engine {
    /// An engine with other weights or parameters than the shipped ones.
    pub fn with(network: Arc<Network>, params: Params) -> Self {
        Self { network, params, table: TranspositionTable::default() }
    }

    /// With no limit in the budget or the query, this goes on until the stop flag is raised or the game is decided.
    pub fn analyse(&mut self, position: &Position, query: &Query, budget: &Budget) -> Analysis {
        self.run(position, query, budget, false, None)
    }

    /// As [`Engine::analyse`], for a board that shows the search as it goes on. Asked for one move alone, it spends no
    /// time on a forced one.
    pub fn think_aloud(
        &mut self,
        position: &Position,
        query: &Query,
        budget: &Budget,
        listener: Listener,
    ) -> Analysis {
        self.run(position, query, budget, query.alternatives == 0, Some(listener))
    }

    /// The move to play, or none if the game is over. Unlike [`Engine::analyse`], it spends no time on a forced move.
    pub fn best_move(
        &mut self,
        position: &Position,
        depth: Option<u32>,
        budget: &Budget,
        random: &mut Random,
    ) -> Option<Cell> {
        if position.stones().iter().all(|(_, stone)| stone.is_none()) {
            return random.pick(&centre(position)).copied();
        }
        let query = Query { depth, seed: random.next_u64(), ..Query::default() };
        self.run(position, &query, budget, true, None).best_move()
    }

    fn run(
        &mut self,
        position: &Position,
        query: &Query,
        budget: &Budget,
        hurry: bool,
        listener: Option<Listener>,
    ) -> Analysis {
        let deadline = Deadline::start(budget);
        let mut board = Board::new(position);
        let moves = root_moves(position, &mut board, query);
        if moves.is_empty() {
            return Analysis::default();
        }
        let (lines, network) = (query.alternatives.saturating_add(1), Arc::clone(&self.network));
        let (depth, seed, params) = (query.depth, query.seed, self.params);
        let task = Task { board, moves, lines, depth, hurry, network, params, seed };
        let threads =
            budget.threads.min(budget.memory / 2 / BYTES_PER_THREAD).clamp(1, MOST_THREADS);
        self.fit_table(budget, threads);
        self.table.age();
        let claims = (threads > 1).then(Claims::new);
        let think = || {
            let (claims, counter) = (claims.as_ref(), deadline.counter(NODE_BATCH));
            let mut searcher = Searcher::new(&task, &self.table, claims, counter);
            let (moves, depth) = searcher.deepen(&task, |searcher, moves, depth| {
                if let Some(listener) = listener {
                    listener(&analysis(searcher, moves, lines, depth));
                }
            });
            deadline.close();
            // The deepest pass, finished or not, in which the thread scored a move.
            let deepest = moves.iter().map(|root| root.depth).max();
            let progress = (depth, deepest, moves.first().and_then(|best| best.score));
            (progress, analysis(&mut searcher, &moves, lines, depth))
        };
        let furthest = on_threads(threads, think).into_iter().max_by_key(|&(progress, _)| progress);
        Analysis { nodes: deadline.nodes(), ..furthest.unwrap_or_default().1 }
    }

    /// A table no larger than the search can fill stays in the processor's cache and is quick to give back.
    fn fit_table(&mut self, budget: &Budget, threads: usize) {
        let per_millisecond = u128::from(ENTRIES_PER_MILLISECOND) * threads as u128;
        let in_time = budget.time.map(|time| time.as_millis().saturating_mul(per_millisecond));
        let nodes =
            in_time.into_iter().chain(budget.nodes.map(u128::from)).min().unwrap_or(u128::MAX);
        let room = budget.memory.saturating_sub(threads * BYTES_PER_THREAD)
            / TranspositionTable::BYTES_PER_ENTRY;
        let wanted = nodes.max(1 << 12).min(room as u128).clamp(1, 1 << 27) as usize;
        if self.table.entries() <= wanted / 2 || self.table.entries() > room {
            // The old one goes first, so that the two never take up memory together.
            self.table = TranspositionTable::default();
            self.table = TranspositionTable::new(wanted);
        }
    }
}

/// One thread's answer.
fn analysis(searcher: &mut Searcher<'_>, moves: &[RootMove], lines: usize, depth: u32) -> Analysis {
    let lines = moves.iter().take(lines).map(|root| Line {
        moves: searcher.principal_variation(root.spot),
        estimate: root.score.map(Estimate::new),
    });
    Analysis { lines: lines.collect(), depth, nodes: searcher.counter.nodes() }
}

fn root_moves(position: &Position, board: &mut Board, query: &Query) -> Spots {
    if matches!(position.ending(), Some(Ending::Win(_))) {
        return Spots::default();
    }
    let (me, empty) = (board.turn(), *board.empty());
    let choices = match &query.only {
        Some(cells) => {
            let on_board = cells.iter().filter(|&&cell| position.stones().contains(cell));
            vec![on_board.map(|&cell| Spot::from(cell)).collect::<Spots>() & empty]
        }
        None if query.alternatives > 0 => vec![board.neighbourhood(), empty],
        None => {
            let [fives, blocks] = [me, !me].map(|side| *board.threats(side, Threat::Five));
            vec![fives, blocks, board.neighbourhood(), empty]
        }
    };
    choices.into_iter().map(|it| board.allowed(it)).find(|it| !it.is_empty()).unwrap_or_default()
}

/// The cells for a first stone: the very middle of a small board, and the cells around it too on a large one.
pub(super) fn centre(position: &Position) -> Vec<Cell> {
    let shape = position.rules().shape();
    let is_middle = |place: u8, cells: u8| {
        let leeway = if cells >= 3 * shape.k() { 2 } else { 1 };
        (2 * place + 1).abs_diff(cells) <= leeway
    };
    let is_central =
        |cell: &Cell| is_middle(cell.column, shape.width()) && is_middle(cell.row, shape.height());
    position.empty_cells().filter(is_central).collect()
}
