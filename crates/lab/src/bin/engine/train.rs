//! Fits the network to self-play games by gradient descent.

use std::path::PathBuf;

use anyhow::{Context, Result};
use gridwise_core::Random;

use crate::contender::read_network;
use crate::learner::{Learner, learn};
use crate::model::Model;
use crate::optimiser::Optimiser;
use crate::samples::{Lesson, Targets};

/// The games from which each step learns.
const BATCH: usize = 16;
/// One game in so many is kept out of training, to measure it.
const HELD_OUT: usize = 25;

#[derive(clap::Args)]
pub struct Options {
    /// Files that `selfplay` wrote. With none, the weights stay random
    games: Vec<PathBuf>,
    /// The weights to start from, instead of random ones
    #[arg(long)]
    from: Option<String>,
    #[arg(long)]
    out: PathBuf,
    #[arg(long, default_value_t = 4)]
    epochs: usize,
    /// The learning rate at the start; it falls to zero
    #[arg(long, default_value_t = 0.01)]
    rate: f32,
    /// How strongly weights are pulled towards zero
    #[arg(long, default_value_t = 0.05)]
    decay: f32,
    #[command(flatten)]
    targets: Targets,
}

pub fn run(options: &Options) -> Result<()> {
    let random = &mut Random::new(0);
    let mut model = match &options.from {
        Some(path) => Model::from_network(read_network(path)?),
        None => Model::random(random),
    };
    let (mut lessons, held_out) = read_lessons(options)?;
    let (mut optimiser, mut steps) = (Optimiser::new(options.decay), 0);
    let all_steps = options.epochs * lessons.len().div_ceil(BATCH);
    for epoch in 1..=options.epochs {
        random.shuffle(&mut lessons);
        let mut learner = Learner::new();
        for batch in lessons.chunks(BATCH) {
            learn(&mut learner, &model, batch);
            let rate = options.rate * (1.0 - steps as f32 / all_steps as f32);
            optimiser.step(&mut model, &mut learner.gradient, rate);
            steps += 1;
        }
        let mut examiner = Learner::new();
        learn(&mut examiner, &model, &held_out);
        eprintln!("epoch {epoch}: {}; held out: {}", learner.loss, examiner.loss);
    }
    Ok(std::fs::write(&options.out, model.to_network().into_bytes())?)
}

/// Those to train on, and those held out.
fn read_lessons(options: &Options) -> Result<(Vec<Lesson>, Vec<Lesson>)> {
    let (mut training, mut held_out) = (Vec::new(), Vec::new());
    for file in &options.games {
        for (index, line) in std::fs::read_to_string(file)?.lines().enumerate() {
            let place = || format!("{}, line {}", file.display(), index + 1);
            let lesson = Lesson::of_game(line, &options.targets).with_context(place)?;
            if index % HELD_OUT == 0 { &mut held_out } else { &mut training }.push(lesson);
        }
    }
    Ok((training, held_out))
}
