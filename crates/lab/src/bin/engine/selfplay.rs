//! Games of five in a row, under every rule, for the network to learn from.

use std::fs::File;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, ensure};
use gridwise_core::line::ai::training::Params;
use gridwise_core::line::ai::{Analysis, Engine, Query};
use gridwise_core::line::{Ending, Position, Rule, Rules, Shape};
use gridwise_core::{Budget, Cell, Game, Random};

use crate::contender::Contender;
use crate::games::{Choice, Record, Turn};
use crate::tuning::Tuning;

/// Later positions are mostly dead draws.
const LONGEST_GAME: usize = 110;
/// So many moves in a hundred are careless ones: a search meets far more bad positions than a good game does.
const CARELESS_PERCENT: usize = 10;
const CARELESS_NOISE: i32 = 400;
/// So many positions in a hundred also get true scores for the next best moves, which the policy can learn from.
const WIDE_PERCENT: usize = 20;
const WIDE_ALTERNATIVES: usize = 3;
const GAMES_A_REPORT: u64 = 1000;
/// The games take turns at these sizes and rules.
const BOARDS: [(usize, Rule); 8] = [
    (15, Rule::Freestyle),
    (15, Rule::Renju),
    (15, Rule::Freestyle),
    (20, Rule::Freestyle),
    (15, Rule::Freestyle),
    (15, Rule::Renju),
    (15, Rule::Freestyle),
    (15, Rule::Exact),
];

#[derive(clap::Args)]
pub struct Options {
    /// Who plays, such as `network=new.bin,nodes=3000`
    player: Contender,
    /// The file that the games are added to. A run that was stopped goes on after its last whole game
    #[arg(long)]
    out: PathBuf,
    /// How many games the file is to hold
    #[arg(long)]
    games: u64,
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Fit the search's parameters as the games go, and print them now and then
    #[arg(long)]
    tune: bool,
}

pub fn run(options: &Options) -> Result<()> {
    let Options { player, .. } = options;
    let Budget { nodes, time, .. } = player.budget;
    ensure!(nodes.is_some() || time.is_some(), "self-play needs nodes= or ms=");
    let mut tuning = Tuning::new(player.params);
    let (mut file, played) = resume(&options.out)?;
    for game in played..options.games {
        let random = &mut Random::stream(options.seed, game);
        let sides = if options.tune { tuning.draw(random) } else { [player.params; 2] };
        let (side, rule) = BOARDS[game as usize % BOARDS.len()];
        let rules = Rules::new(Shape::new(side, side, 5)?, rule)?;
        let (turns, ending) = play(player, rules, sides, random);
        file.write_all(format!("{}\n", Record { rules, turns }).as_bytes())?;
        if let Some(Ending::Win(winner)) = ending {
            tuning.learn(winner);
        }
        if options.tune && (game + 1) % GAMES_A_REPORT == 0 {
            println!("{tuning}");
        }
    }
    Ok(())
}

/// The file without a game that was cut short, and how many games it holds.
fn resume(path: &Path) -> Result<(File, u64)> {
    let mut file = File::options().read(true).append(true).create(true).open(path)?;
    let mut text = String::new();
    file.read_to_string(&mut text)?;
    file.set_len(text.rfind('\n').map_or(0, |end| end + 1) as u64)?;
    Ok((file, text.matches('\n').count() as u64))
}

fn play(
    player: &Contender,
    rules: Rules,
    sides: [Params; 2],
    random: &mut Random,
) -> (Vec<Turn>, Option<Ending>) {
    let engine = |params| Engine::with(Arc::clone(&player.network), params);
    let mut engines = sides.map(engine);
    let mut careless = engine(Params { noise: CARELESS_NOISE, ..player.params });
    let mut position = opening(&mut engine(player.params), rules, random);
    let mut turns: Vec<_> =
        position.moves().iter().map(|&played| Turn { played, choices: Vec::new() }).collect();
    while turns.len() < LONGEST_GAME {
        let engine = &mut engines[position.turn() as usize];
        let choices = choices(&search(engine, &position, &player.budget, random));
        let Some(best) = choices.first() else { break };
        let slip = (random.below(100) < CARELESS_PERCENT)
            .then(|| careless.best_move(&position, Some(1), &player.budget, random));
        let played = slip.flatten().unwrap_or(best.cell);
        turns.push(Turn { played, choices });
        position.play(&played).expect("the engine's moves are legal");
    }
    (turns, position.ending())
}

/// A wide search gets more nodes, so that its best move is searched as deeply as any other.
fn search(
    engine: &mut Engine,
    position: &Position,
    budget: &Budget,
    random: &mut Random,
) -> Analysis {
    let alternatives = if random.below(100) < WIDE_PERCENT { WIDE_ALTERNATIVES } else { 0 };
    let nodes = budget.nodes.map(|nodes| nodes * (2 + alternatives as u64) / 2);
    let query = Query { alternatives, seed: random.next_u64(), ..Query::default() };
    engine.analyse(position, &query, &Budget { nodes, ..budget.clone() })
}

fn choices(analysis: &Analysis) -> Vec<Choice> {
    let lines = analysis.lines.iter();
    lines.map_while(|line| Some(Choice { cell: line.moves[0], estimate: line.estimate? })).collect()
}

/// A few stones close together, anywhere on the board: the most even of several such tries.
fn opening(engine: &mut Engine, rules: Rules, random: &mut Random) -> Position {
    const TRIES: usize = 4;
    let tries = (0..TRIES).map(|_| {
        let position = scattered(rules, random);
        let estimate = engine.analyse(&position, &Query::default(), &Budget::nodes(300)).estimate();
        (estimate.map_or(1.0, |estimate| (estimate.winning_chance() - 0.5).abs()), position)
    });
    tries.min_by(|a, b| a.0.total_cmp(&b.0)).expect("there is at least one try").1
}

fn scattered(rules: Rules, random: &mut Random) -> Position {
    let mut position = Position::new(rules);
    let span = usize::from(rules.shape().width()) / 2 - 1;
    let mut place = || (2 + random.below(span) + random.below(span)) as u8;
    let (middle, radius) = (Cell::new(place(), place()), 2 + random.below(4) as u8);
    let mut cells: Vec<_> =
        position.empty_cells().filter(|cell| cell.distance(middle) <= radius).collect();
    random.shuffle(&mut cells);
    for cell in &cells[..1 + random.below(8)] {
        position.play(cell).expect("eight stones cannot end the game");
    }
    position
}
