//! Makes the opening book: the engine's best moves in each position, and its values carried back to the start.
//!
//! Every search has a node limit and an engine of its own, so the book depends on nothing but the engine.

use std::collections::{HashMap, HashSet};
use std::fmt::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use gridwise_core::line::ai::{Engine, Estimate, Query};
use gridwise_core::line::coach::Calibration;
use gridwise_core::line::{Fingerprint, Position, PositionKey, Rule, Rules, Shape, Side};
use gridwise_core::{Budget, Cell, Game};
use rayon::prelude::*;

const CENTRE: Cell = Cell::new(7, 7);
/// How far from the nearest stone a move may lie.
const REACH: u8 = 3;

#[derive(clap::Args)]
pub struct Options {
    /// For each move that a position lists
    #[arg(long, default_value_t = 250_000)]
    nodes: u64,
    #[arg(long, default_value = "assets/book/openings.tsv")]
    out: PathBuf,
}

/// What the book holds of one move of the game.
#[derive(Clone, Copy)]
enum Ply {
    /// Every move within so many steps of the centre.
    Within(u8),
    /// The engine's best, of which the first are followed further.
    Best { listed: usize, followed: usize },
}

fn plan(rule: Rule) -> Vec<Ply> {
    let best = |listed, followed| Ply::Best { listed, followed };
    let start = [Ply::Within(0), Ply::Within(1)];
    match rule {
        Rule::Renju => [&start[..], &[Ply::Within(2), best(6, 6), best(6, 0)]].concat(),
        Rule::Freestyle | Rule::Exact => {
            [&start[..], &[best(8, 8), best(4, 2), best(3, 0)]].concat()
        }
    }
}

/// A position, and its moves with X's chances after each in thousandths, as far as a search has given those.
struct Page {
    position: Position,
    moves: Vec<(Cell, Option<i32>)>,
}

pub fn run(options: &Options) -> Result<()> {
    let mut text = String::from("rule\tposition\tmoves\n");
    for rule in [Rule::Renju, Rule::Freestyle, Rule::Exact] {
        let mut pages = search(Rules::new(Shape::GOMOKU, rule)?, options.nodes)?;
        carry_back(&mut pages);
        for page in &pages {
            writeln!(text, "{rule}\t{}", row(page)?)?;
        }
    }
    Ok(std::fs::write(&options.out, text)?)
}

/// The pages in the order of their number of stones.
fn search(rules: Rules, nodes: u64) -> Result<Vec<Page>> {
    let (mut pages, mut positions) = (Vec::new(), vec![Position::new(rules)]);
    for (ply, number) in plan(rules.rule()).into_iter().zip(1..) {
        eprintln!("{}, move {number}: {} positions", rules.rule(), positions.len());
        let layer: Vec<_> = positions.par_drain(..).map(|it| page(it, ply, nodes)).collect();
        let followed = if let Ply::Best { followed, .. } = ply { followed } else { usize::MAX };
        let mut known = HashSet::new();
        for page in &layer {
            for (cell, _) in page.moves.iter().take(followed) {
                let mut next = page.position.clone();
                next.play(cell)?;
                positions.extend(known.insert(Fingerprint::of(&next).key()).then_some(next));
            }
        }
        pages.extend(layer);
    }
    Ok(pages)
}

fn page(position: Position, ply: Ply, nodes: u64) -> Page {
    let moves = match ply {
        Ply::Within(reach) => {
            let cells = distinct(&position, |cell| cell.distance(CENTRE) <= reach);
            cells.into_iter().map(|cell| (cell, None)).collect()
        }
        Ply::Best { listed, .. } => {
            let is_near = |cell: Cell| position.moves().iter().any(|it| it.distance(cell) <= REACH);
            let only = Some(distinct(&position, is_near));
            let query = Query { only, alternatives: listed - 1, ..Query::default() };
            let budget = Budget::nodes(nodes * listed as u64);
            let lines = Engine::default().analyse(&position, &query, &budget).lines.into_iter();
            let valued = lines.filter_map(|line| Some((line.moves[0], line.estimate?)));
            valued.map(|(cell, it)| (cell, Some(chances_of_x(it, &position)))).collect()
        }
    };
    Page { position, moves }
}

/// One of each set of moves that are alike: the one that players write, which lies up and to the right.
fn distinct(position: &Position, is_wanted: impl Fn(Cell) -> bool) -> Vec<Cell> {
    let (print, mut cells) = (Fingerprint::of(position), position.legal_moves());
    let is_usual = |cell: Cell| match position.moves().len() {
        1 => print.alike(cell).iter().all(|it| (it.row, it.column) <= (cell.row, cell.column)),
        _ => print.alike(cell)[0] == cell,
    };
    cells.retain(|&cell| is_wanted(cell) && is_usual(cell));
    cells
}

/// On the scale of the engine's lines on the study board, and never quite certain.
fn chances_of_x(estimate: Estimate, position: &Position) -> i32 {
    let calibration = Calibration::of(position.rules().rule());
    let own = match estimate {
        Estimate::Open { log_odds } => {
            Estimate::Open { log_odds: calibration.apply(log_odds, position.turn()) }
        }
        decided => decided,
    };
    let own = own.winning_chance();
    let of_x = if position.turn() == Side::X { own } else { 1.0 - own };
    (of_x * 1000.0).round().clamp(10.0, 990.0) as i32
}

/// A move that leads to a page is worth what the best move there is. In renju's tournaments Black offers two fifth moves
/// and White keeps one, so there the second best counts. Each page is put in order, best first.
fn carry_back(pages: &mut [Page]) {
    let mut values = HashMap::<PositionKey, i32>::new();
    for Page { position, moves } in pages.iter_mut().rev() {
        let print = Fingerprint::of(position);
        for (cell, chances) in moves.iter_mut() {
            *chances = values.get(&print.after(*cell).key()).copied().or(*chances);
        }
        let sign = if position.turn() == Side::X { -1 } else { 1 };
        moves.sort_by_key(|&(cell, chances)| (chances.map_or(i32::MAX, |it| sign * it), cell));
        let is_offer = position.rules().rule() == Rule::Renju && position.moves().len() == 4;
        values
            .extend(moves.get(usize::from(is_offer)).and_then(|kept| Some((print.key(), kept.1?))));
    }
}

fn row(page: &Page) -> Result<String> {
    let entry = |&(cell, chances): &(Cell, Option<i32>)| {
        let chances = chances.context("too few nodes to value every move")?;
        Ok(format!("{cell}:{chances}"))
    };
    let moves = page.moves.iter().map(entry).collect::<Result<Vec<_>>>()?;
    let line = Vec::from_iter(page.position.moves().iter().map(Cell::to_string));
    Ok(format!("{}\t{}", line.join(" "), moves.join(" ")))
}
