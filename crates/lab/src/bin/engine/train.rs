//! Fits the network to self-play games by gradient descent.

use std::path::PathBuf;

use anyhow::{Context, Result};
use gridwise_core::Random;
use multiversion::multiversion;

use crate::contender::read_network;
use crate::model::{Loss, Model, learn};
use crate::samples::{self, Sample};

const BATCH: usize = 1024;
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
    #[arg(long, default_value_t = 0.006)]
    rate: f32,
    /// How strongly weights are pulled towards zero
    #[arg(long, default_value_t = 0.05)]
    decay: f32,
    /// How much of a position's target comes from how the game went on, rather than from its own search
    #[arg(long, default_value_t = 0.6)]
    hindsight: f32,
}

pub fn run(options: &Options) -> Result<()> {
    let random = &mut Random::new(0);
    let model = match &options.from {
        Some(path) => Model::from_network(read_network(path)?),
        None => Model::random(random),
    };
    let (mut samples, held_out) = read_samples(options)?;
    let mut adam = Adam { model, mean: Model::zero(), square: Model::zero(), steps: 0 };
    let all_steps = options.epochs * samples.len().div_ceil(BATCH);
    for epoch in 1..=options.epochs {
        random.shuffle(&mut samples);
        let mut loss = Loss::default();
        for batch in samples.chunks(BATCH) {
            let gradient = gradient(&adam.model, batch, &mut loss);
            let rate = options.rate * (1.0 - adam.steps as f32 / all_steps as f32);
            step(&mut adam, gradient, rate, options.decay);
        }
        let mut unseen = Loss::default();
        gradient(&adam.model, &held_out, &mut unseen);
        eprintln!("epoch {epoch}: {}; held out: {}", describe(loss), describe(unseen));
    }
    Ok(std::fs::write(&options.out, adam.model.into_network().into_bytes())?)
}

/// Those to train on, and those held out.
fn read_samples(options: &Options) -> Result<(Vec<Sample>, Vec<Sample>)> {
    let (mut training, mut held_out) = (Vec::new(), Vec::new());
    for file in &options.games {
        for (index, line) in std::fs::read_to_string(file)?.lines().enumerate() {
            let place = || format!("{}, line {}", file.display(), index + 1);
            let samples = samples::of_game(line, options.hindsight).with_context(place)?;
            if index % HELD_OUT == 0 { &mut held_out } else { &mut training }.extend(samples);
        }
    }
    Ok((training, held_out))
}

fn describe(loss: Loss) -> String {
    let mean = |sum: f64, count: usize| sum / count.max(1) as f64;
    let (value, policy) = (mean(loss.value, loss.values), mean(loss.policy, loss.policies));
    format!("{} positions, value {value:.4}, policy {policy:.4}", loss.values)
}

#[multiversion(targets("x86_64+avx2"))]
fn gradient(model: &Model, batch: &[Sample], loss: &mut Loss) -> Model {
    let (rounded, mut gradient, mut cells) = (model.rounded(), Model::zero(), Vec::new());
    for sample in batch {
        learn(&rounded, sample, &mut cells, &mut gradient, loss);
    }
    gradient.gather_copies();
    gradient
}

/// The weights, with running means of each one's gradient and of its square.
struct Adam {
    model: Model,
    mean: Model,
    square: Model,
    steps: usize,
}

#[multiversion(targets("x86_64+avx2"))]
fn step(adam: &mut Adam, mut gradient: Model, rate: f32, decay: f32) {
    const MEAN_MEMORY: f32 = 0.9;
    const SQUARE_MEMORY: f32 = 0.995;
    // Keeps the means of features that never occur out of the slow range of subnormal numbers.
    const TRACE: f32 = 1e-12;
    adam.steps += 1;
    let warm_up = (1.0 - SQUARE_MEMORY.powi(adam.steps as i32)).sqrt();
    let moments = adam.mean.layers().into_iter().zip(adam.square.layers());
    let layers = adam.model.layers().into_iter().zip(gradient.layers());
    for ((weights, slopes), (means, squares)) in layers.zip(moments) {
        let moments = means.iter_mut().zip(squares);
        for ((weight, slope), (mean, square)) in weights.iter_mut().zip(slopes).zip(moments) {
            let slope = *slope + TRACE;
            *mean += (1.0 - MEAN_MEMORY) * (slope - *mean);
            *square += (1.0 - SQUARE_MEMORY) * (slope * slope - *square);
            *weight -= rate * (warm_up * *mean / (square.sqrt() + 1e-4) + decay * *weight);
        }
    }
    adam.model.constrain();
}
