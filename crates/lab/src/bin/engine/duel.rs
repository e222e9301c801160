//! A match between two contenders: pairs of games from our own even openings, each playing both sides.

use std::time::{Duration, Instant};

use anyhow::Result;
use gridwise_core::line::Side;

use crate::contender::Contender;
use crate::play::{Arena, play};

/// The log-likelihood ratio at which the sequential test is wrong one time in twenty.
const CONCLUSIVE: f64 = 2.94;

#[derive(clap::Args)]
pub struct Options {
    /// Such as `nodes=5000,move_cost=9`, `ms=50,network=new.bin`, `level=hard` or `level=5`
    first: Contender,
    second: Contender,
    #[arg(long, default_value_t = 100)]
    pairs: u64,
    /// End early once it is clear whether the first is this many Elo stronger, or no stronger
    #[arg(long)]
    gain: Option<f64>,
    #[command(flatten)]
    arena: Arena,
}

/// From the first contender's point of view.
#[derive(Default)]
struct Tally {
    /// Losses, draws and wins.
    games: [u32; 3],
    /// The share of the points in each pair of games.
    pairs: Vec<f64>,
    /// Each contender's thinking time and number of moves.
    thinking: [(Duration, u32); 2],
}

pub fn run(options: &Options) -> Result<()> {
    let contenders = [&options.first, &options.second];
    duel(contenders, &options.arena, options.pairs, options.gain)
}

/// Prints the first contender's score.
pub fn duel(
    contenders: [&Contender; 2],
    arena: &Arena,
    pairs: u64,
    gain: Option<f64>,
) -> Result<()> {
    let mut tally = Tally::default();
    for pair in 0..pairs {
        let random = &mut arena.random(pair);
        let opening = arena.opening(random)?;
        let mut half_points = 0;
        for side in Side::BOTH {
            let mut players = contenders.map(Contender::player);
            let result = play(opening.clone(), side, |position| {
                let (mover, started) = (usize::from(position.turn() != side), Instant::now());
                let cell = players[mover](position, random);
                tally.thinking[mover].0 += started.elapsed();
                tally.thinking[mover].1 += 1;
                cell
            })?;
            let result = (result as i8 + 1) as usize;
            tally.games[result] += 1;
            half_points += result;
        }
        tally.pairs.push(half_points as f64 / 4.0);
        if gain.is_some_and(|gain| tally.log_likelihood_ratio(gain).abs() > CONCLUSIVE) {
            break;
        }
    }
    tally.print();
    Ok(())
}

impl Tally {
    /// The mean share of the points, and the variance of that mean.
    fn score(&self) -> (f64, f64) {
        let count = self.pairs.len() as f64;
        let mean = self.pairs.iter().sum::<f64>() / count;
        (mean, self.pairs.iter().map(|pair| (pair - mean).powi(2)).sum::<f64>() / count / count)
    }

    /// For a gain of so many Elo against none, by the normal approximation, which needs some games first.
    fn log_likelihood_ratio(&self, gain: f64) -> f64 {
        let (mean, variance) = self.score();
        let hoped = 1.0 / (1.0 + 10f64.powf(-gain / 400.0));
        if self.pairs.len() < 20 {
            0.0
        } else {
            (hoped - 0.5) * (2.0 * mean - hoped - 0.5) / (2.0 * variance)
        }
    }

    fn print(&self) {
        let ([losses, draws, wins], (mean, variance)) = (self.games, self.score());
        let [first, second] = self.thinking.map(|(time, moves)| time / moves.max(1));
        println!(
            "{wins}-{losses}-{draws}: {:.1}% ± {:.1} (95%), {:+.0} Elo; {first:.1?} and {second:.1?} a move",
            100.0 * mean,
            196.0 * variance.sqrt(),
            400.0 * (mean / (1.0 - mean)).log10(),
        );
    }
}
