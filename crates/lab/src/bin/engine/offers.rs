//! How even the first stones are that Master places under an opening rule: each is played out once, the engine against itself.

use std::cmp::Ordering;
use std::collections::BTreeSet;

use anyhow::Result;
use gridwise_core::line::Side;
use gridwise_core::line::ai::Strength;
use gridwise_core::line::opening::{Opening, OpeningRule};
use gridwise_core::{Budget, Game};

use crate::contender::Contender;
use crate::play::{Arena, play};

#[derive(clap::Args)]
pub struct Options {
    /// Who plays the openings out, such as `nodes=2000`
    player: Contender,
    #[arg(long, default_value_t = 200)]
    games: u64,
    #[command(flatten)]
    arena: Arena,
}

pub fn run(rule: &'static OpeningRule, Options { player, games, arena }: &Options) -> Result<()> {
    let (mut results, mut openings) = (Vec::new(), BTreeSet::new());
    let stage = Opening::new(rule).stage(0);
    for game in 0..*games {
        let (random, mut position) = (&mut arena.random(game), arena.empty_board()?);
        let stones = Strength::STRONGEST.place(&position, stage, &Budget::default(), random);
        for cell in &stones {
            position.play(cell)?;
        }
        openings.insert(stones);
        let mut players = [player.player(), player.player()];
        results.push(play(position, Side::X, |it| players[it.turn() as usize](it, random))?);
    }
    let [wins, losses, draws] = [Ordering::Greater, Ordering::Less, Ordering::Equal]
        .map(|wanted| results.iter().filter(|&&result| result == wanted).count());
    let share = (wins as f64 + draws as f64 / 2.0) / *games as f64;
    let variance = (wins as f64 + draws as f64 / 4.0) / *games as f64 - share * share;
    println!(
        "Black {wins}-{losses}-{draws}: {:.1}% ± {:.1} (95%), from {} different openings",
        100.0 * share,
        196.0 * (variance / *games as f64).sqrt(),
        openings.len(),
    );
    Ok(())
}
