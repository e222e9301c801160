//! Fits the coach's percentages to the results of the engine's games against itself, and shows how those in use fare.

use anyhow::{Context, Result};
use clap::Parser;
use gridwise_core::line::ai::{Engine, Estimate, Query, even_opening};
use gridwise_core::line::coach::Calibration;
use gridwise_core::line::{Ending, Position, Rule, Rules, Shape, Side};
use gridwise_core::{Budget, Game, Random};
use rayon::prelude::*;

/// A game that lasts longer counts as a draw.
const LONGEST_GAME: usize = 120;
const OPENING_NODES: u64 = 10_000;
/// The table has a row for each of so many equal ranges of the chance.
const ROWS: usize = 5;

#[derive(Parser)]
struct Options {
    /// Games on 15x15 under each rule
    #[arg(long, default_value_t = 200)]
    games: u64,
    /// Nodes for each move
    #[arg(long, default_value_t = 5_000)]
    nodes: u64,
    /// Fit with one seed, and check with another
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

/// A position that the engine found open, and how the game went for its side to move.
struct Sample {
    side: Side,
    log_odds: f32,
    score: f32,
}

impl Sample {
    fn chance(&self, calibration: Calibration) -> f32 {
        Estimate::Open { log_odds: calibration.apply(self.log_odds, self.side) }.winning_chance()
    }
}

fn main() -> Result<()> {
    let options = Options::parse();
    for rule in Rule::ALL {
        let rules = Rules::new(Shape::GOMOKU, rule).ok().context("the rule does not fit gomoku")?;
        let game = |game| {
            let random = &mut Random::stream(options.seed + ((rule as u64) << 32), game);
            play(rules, &Budget::nodes(options.nodes), random)
        };
        let samples: Vec<_> = (0..options.games).into_par_iter().flat_map_iter(game).collect();
        println!("{rule:?}: {} positions", samples.len());
        let engine = Calibration { slope: 1.0, lead_of_x: 0.0 };
        for (name, calibration) in
            [("engine", engine), ("in use", Calibration::of(rule)), ("best", fit(&samples))]
        {
            println!(
                "  {name:7}{calibration:.2?}, log loss {:.4}",
                log_loss(&samples, calibration)
            );
        }
        print_table(&samples, Calibration::of(rule));
    }
    Ok(())
}

fn play(rules: Rules, budget: &Budget, random: &mut Random) -> Vec<Sample> {
    let (mut position, mut samples) = (Position::new(rules), Vec::new());
    for cell in even_opening(rules, &Budget::nodes(OPENING_NODES), random) {
        position.play(&cell).expect("an opening is legal");
    }
    let mut engines = Side::BOTH.map(|_| Engine::default());
    while position.moves().len() < LONGEST_GAME {
        let (side, query) =
            (position.turn(), Query { seed: random.next_u64(), ..Query::default() });
        let analysis = engines[side as usize].analyse(&position, &query, budget);
        let Some(best) = analysis.best_move() else { break };
        if let Some(Estimate::Open { log_odds }) = analysis.estimate() {
            samples.push(Sample { side, log_odds, score: 0.5 });
        }
        position.play(&best).expect("the engine's moves are legal");
    }
    if let Some(Ending::Win(winner)) = position.ending() {
        for sample in &mut samples {
            sample.score = f32::from(sample.side == winner);
        }
    }
    samples
}

/// The best of a grid of calibrations, in steps of 0.05.
fn fit(samples: &[Sample]) -> Calibration {
    let at = |slope: i8, lead: i8| Calibration {
        slope: f32::from(slope) / 20.0,
        lead_of_x: f32::from(lead) / 20.0,
    };
    let grid = (4..=40).flat_map(|slope| (-16..=16).map(move |lead| at(slope, lead)));
    let losses = grid.map(|calibration| (log_loss(samples, calibration), calibration));
    losses.min_by(|a, b| a.0.total_cmp(&b.0)).expect("the grid is not empty").1
}

fn log_loss(samples: &[Sample], calibration: Calibration) -> f32 {
    let loss = |sample: &Sample| {
        let chance = sample.chance(calibration).clamp(0.01, 0.99);
        -sample.score * chance.ln() - (1.0 - sample.score) * (1.0 - chance).ln()
    };
    samples.iter().map(loss).sum::<f32>() / samples.len() as f32
}

/// From X's side, so that a bias for one colour shows.
fn print_table(samples: &[Sample], calibration: Calibration) {
    let mut rows = [(0, 0.0, 0.0); ROWS];
    for sample in samples {
        let for_x = |share: f32| if sample.side == Side::X { share } else { 1.0 - share };
        let chance = for_x(sample.chance(calibration));
        let (count, said, scored) = &mut rows[((chance * ROWS as f32) as usize).min(ROWS - 1)];
        *count += 1;
        *said += chance;
        *scored += for_x(sample.score);
    }
    for (count, said, scored) in rows.into_iter().filter(|row| row.0 > 0) {
        let [said, scored] = [said, scored].map(|sum| 100.0 * sum / count as f32);
        println!("  said {said:2.0}%, X scored {scored:2.0}% in {count} positions");
    }
}
