//! Plays games and keeps the puzzles of the kinds that the collection still lacks.

use std::collections::{BTreeMap, HashSet};

use anyhow::{Context, Result, ensure};
use gridwise_core::line::ai::mate::MateSearch;
use gridwise_core::line::ai::policy;
use gridwise_core::line::puzzle::Theme::{self, *};
use gridwise_core::line::puzzle::{Aim, Puzzle, Shipped, keeps_goal};
use gridwise_core::line::{Position, Rules, Setup};
use gridwise_core::{Cell, Game, Random};

use crate::file::Collection;
use crate::{games, holds, rating, wins};

/// The judge's nodes for any one move of a puzzle, some 10 ms, and for all the moves that are tried in a position.
const NODES_A_MOVE: u64 = 25_000;
const NODES_A_POSITION: u64 = 120_000;
/// So many of the likeliest moves are tried, and of the least likely, which stand for all the idle ones.
const LIKELY: usize = 12;
const IDLE: usize = 2;
/// Longer wins share the quota of this length.
const LONG: u8 = 7;
const GAMES_BETWEEN_SAVES: u64 = 250;

#[derive(clap::Args)]
pub struct Options {
    #[arg(long)]
    games: u64,
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Only boards of this width
    #[arg(long)]
    side: Option<u8>,
    #[command(flatten)]
    collection: Collection,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Board {
    TicTacToe,
    Small,
    Gomoku,
    Renju,
}

/// A board, a theme and, for wins by fours or by threats, a length.
type Kind = (Board, Theme, Option<u8>);

/// How many puzzles of each kind the collection has.
#[derive(Default)]
pub struct Stock(BTreeMap<Kind, usize>);

impl Stock {
    pub fn wants(&self, rules: Rules, theme: Theme, within: u8) -> bool {
        let kind = kind(rules, theme, within);
        self.0.get(&kind).copied().unwrap_or(0) < quota(kind)
    }

    pub fn wants_any(&self, rules: Rules, themes: &[Theme], within: u8) -> bool {
        themes.iter().any(|&theme| self.wants(rules, theme, within))
    }

    fn add(&mut self, puzzle: &Shipped) {
        *self.0.entry(kind(puzzle.setup.rules, puzzle.theme, puzzle.within)).or_default() += 1;
    }
}

fn kind(rules: Rules, theme: Theme, within: u8) -> Kind {
    let board = match rules {
        Rules::TIC_TAC_TOE => Board::TicTacToe,
        Rules::GOMOKU => Board::Gomoku,
        Rules::RENJU => Board::Renju,
        _ => Board::Small,
    };
    (board, theme, matches!(theme, Fours | Threats).then_some(within.min(LONG)))
}

fn quota(kind: Kind) -> usize {
    match kind {
        (Board::TicTacToe, Win | Block | Fork | Defence, _) => 30,
        (Board::Small, Win | Block | Fork | Defence, _) => 60,
        (Board::Small, FourThree, _) | (Board::Small, _, Some(4 | 5)) => 25,
        (Board::Gomoku, Win | Block | Fork, _) => 150,
        (Board::Gomoku, FourThree | Defence, _) => 280,
        (Board::Gomoku, _, Some(4)) => 250,
        (Board::Gomoku, _, Some(5)) => 170,
        (Board::Gomoku, _, Some(6)) => 90,
        (Board::Gomoku, _, Some(LONG)) => 50,
        (Board::Renju, Win | Block | Fork, _) => 40,
        (Board::Renju, FourThree | Defence | Trap | Forbidden, _) => 100,
        (Board::Renju, _, Some(4 | 5)) => 50,
        (Board::Renju, _, Some(6 | LONG)) => 15,
        _ => 0,
    }
}

pub fn run(options: &Options) -> Result<()> {
    let (old, mut boards) = (options.collection.read()?, games::boards()?);
    boards.retain(|rules| options.side.is_none_or(|side| side == rules.shape().width()));
    ensure!(!boards.is_empty(), "no board of that width is mined");
    let mut seen: HashSet<_> = old.iter().map(|puzzle| puzzle.canonical_form()).collect();
    let (mut stock, mut mined) = (Stock::default(), Vec::new());
    for puzzle in &old {
        stock.add(puzzle);
    }
    for game in 1..=options.games {
        let random = &mut Random::stream(options.seed, game);
        let rules = boards[random.below(boards.len())];
        if (1..=LONG).any(|within| stock.wants_any(rules, Theme::ALL, within)) {
            for puzzle in puzzles_of_game(rules, games::play(rules, random).moves(), &stock)? {
                if stock.wants(rules, puzzle.theme, puzzle.within)
                    && seen.insert(puzzle.canonical_form())
                {
                    stock.add(&puzzle);
                    mined.push(puzzle);
                }
            }
        }
        if game % GAMES_BETWEEN_SAVES == 0 || game == options.games {
            eprintln!("{game} games, {} puzzles", mined.len());
            options.collection.write(&joined(&old, &mined))?;
        }
    }
    for (&kind, count) in &stock.0 {
        eprintln!("{kind:?}: {count} of {}", quota(kind));
    }
    Ok(())
}

/// Numbers the new puzzles at random, because the common kinds are found first and the daily puzzles follow the ids.
fn joined(old: &[Shipped], mined: &[Shipped]) -> Vec<Shipped> {
    let mut mined = mined.to_vec();
    Random::new(0).shuffle(&mut mined);
    let first_id = old.last().map_or(1, |last| last.id + 1);
    let numbered = mined.into_iter().zip(first_id..).map(|(puzzle, id)| Shipped { id, ..puzzle });
    old.iter().cloned().chain(numbered).collect()
}

/// One combination gives one puzzle, its longest, rather than one for each of its steps.
fn puzzles_of_game(rules: Rules, moves: &[Cell], stock: &Stock) -> Result<Vec<Shipped>> {
    let (mut position, mut setup) = (Position::new(rules), Setup::empty(rules));
    let mut puzzles: Vec<Shipped> = Vec::new();
    for cell in moves {
        let is_new = |puzzle: &Puzzle| {
            let mut earlier = puzzles.iter().flat_map(|earlier| &earlier.solution);
            !earlier.any(|cell| puzzle.solution.contains(cell))
        };
        let found = if position.moves().len() < usize::from(rules.shape().k()) - 2 {
            None
        } else if wins::looks_won(&position) {
            wins::find(&position, stock, is_new)
        } else {
            holds::find(&position, stock).filter(|(puzzle, _)| is_new(puzzle))
        };
        if let Some((puzzle, theme)) = found {
            puzzles.push(Shipped {
                id: 0,
                theme,
                rating: rating::of(&puzzle),
                setup: setup.clone(),
                aim: puzzle.goal.aim,
                within: puzzle.goal.within.context("a mined goal has a limit")?,
                solution: puzzle.solution,
            });
        }
        setup.stones.push((*cell, position.turn()));
        position.play(cell)?;
        setup.to_move = position.turn();
    }
    Ok(puzzles)
}

/// Those of a sample of the moves that keep the goal. None if there are more than `most`, or if a verdict would keep
/// a player waiting. This only chooses among puzzles: in play, every move is searched.
pub fn right_moves(position: &Position, goal: (Aim, u8), most: usize) -> Option<Vec<Cell>> {
    let attacker = if goal.0 == Aim::Win { position.turn() } else { !position.turn() };
    let (mut right, mut spent) = (Vec::new(), 0);
    for cell in sample(position) {
        let mut search = MateSearch::new(attacker, NODES_A_MOVE);
        if keeps_goal(&mut search, position, goal, cell).ok()? {
            right.push(cell);
        }
        spent += NODES_A_MOVE - search.nodes_left();
        if right.len() > most || spent > NODES_A_POSITION {
            return None;
        }
    }
    Some(right)
}

/// The likeliest moves, and a few idle ones.
pub fn sample(position: &Position) -> Vec<Cell> {
    let mut cells: Vec<_> = policy(position).into_iter().map(|(cell, _)| cell).collect();
    if cells.len() > LIKELY + IDLE {
        cells.drain(LIKELY..cells.len() - IDLE);
    }
    cells
}
