//! Fits the network to self-play games by gradient descent.

use std::path::PathBuf;

use anyhow::{Context, Result};
use gridwise_core::Random;
use multiversion::multiversion;

use crate::contender::read_network;
use crate::learner::{Learner, Loss, learn};
use crate::model::Model;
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
    #[arg(long, default_value_t = 0.006)]
    rate: f32,
    /// How strongly weights are pulled towards zero
    #[arg(long, default_value_t = 0.05)]
    decay: f32,
    #[command(flatten)]
    targets: Targets,
}

pub fn run(options: &Options) -> Result<()> {
    let random = &mut Random::new(0);
    let model = match &options.from {
        Some(path) => Model::from_network(read_network(path)?),
        None => Model::random(random),
    };
    let (mut lessons, held_out) = read_lessons(options)?;
    let mut adam = Adam { model, mean: Model::zero(), square: Model::zero(), steps: 0 };
    let all_steps = options.epochs * lessons.len().div_ceil(BATCH);
    for epoch in 1..=options.epochs {
        random.shuffle(&mut lessons);
        let mut learner = Learner::new();
        for batch in lessons.chunks(BATCH) {
            study(&mut learner, &adam.model, batch);
            let rate = options.rate * (1.0 - adam.steps as f32 / all_steps as f32);
            step(&mut adam, &mut learner.gradient, rate, options.decay);
        }
        let unseen = study(&mut Learner::new(), &adam.model, &held_out);
        eprintln!("epoch {epoch}: {}; held out: {unseen}", learner.loss);
    }
    Ok(std::fs::write(&options.out, adam.model.into_network().into_bytes())?)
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

/// Adds to the learner's gradient, and gives all its loss so far.
#[multiversion(targets("x86_64+avx2+fma"))]
fn study(learner: &mut Learner, model: &Model, batch: &[Lesson]) -> Loss {
    let mut model = model.clone();
    model.add_plain_to_renju(1.0);
    for lesson in batch {
        learn(learner, &model, lesson);
    }
    learner.gradient.gather_copies();
    learner.loss
}

/// The weights, with running means of each one's gradient and of its square.
struct Adam {
    model: Box<Model>,
    mean: Box<Model>,
    square: Box<Model>,
    steps: usize,
}

/// Uses up the gradient, and leaves it zero.
#[multiversion(targets("x86_64+avx2+fma"))]
fn step(adam: &mut Adam, gradient: &mut Model, rate: f32, decay: f32) {
    const MEAN_MEMORY: f32 = 0.9;
    const SQUARE_MEMORY: f32 = 0.995;
    // Keeps the means of features that never occur out of the slow range of subnormal numbers.
    const TRACE: f32 = 1e-12;
    adam.steps += 1;
    let warm_up = (1.0 - SQUARE_MEMORY.powi(adam.steps as i32)).sqrt();
    let moments = adam.mean.layers().zip(adam.square.layers());
    let layers = adam.model.layers().zip(gradient.layers());
    for ((weights, slopes), (means, squares)) in layers.zip(moments) {
        let moments = means.iter_mut().zip(squares);
        for ((weight, slope), (mean, square)) in weights.iter_mut().zip(slopes).zip(moments) {
            let slope = std::mem::take(slope) + TRACE;
            *mean += (1.0 - MEAN_MEMORY) * (slope - *mean);
            *square += (1.0 - SQUARE_MEMORY) * (slope * slope - *square);
            *weight -= rate * (warm_up * *mean / (square.sqrt() + 1e-4) + decay * *weight);
        }
    }
    adam.model.constrain();
}
