//! Games of five in a row, under every rule, for the network to learn from.

use std::io::Write;
use std::sync::Arc;

use anyhow::{Result, ensure};
use gridwise_core::line::ai::training::Params;
use gridwise_core::line::ai::{Engine, Query};
use gridwise_core::line::{Ending, Position, Rule, Rules, Shape, Side};
use gridwise_core::{Budget, Cell, Game, Random};

use crate::contender::{Contender, parameters};
use crate::games::{Opinion, Record, Turn};

/// Later positions are mostly dead draws.
const LONGEST_GAME: usize = 110;
/// So many moves in a hundred are careless ones: a search meets far more bad positions than a good game does.
const CARELESS_PERCENT: usize = 10;
const CARELESS_NOISE: i32 = 400;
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
    #[arg(long)]
    games: u64,
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Raise each parameter by so many percent for one side of each game and lower it for the other, and report
    /// how the higher values fared. This tunes all of them at once, in games that are played anyway
    #[arg(long)]
    vary: Option<i32>,
}

pub fn run(options: &Options) -> Result<()> {
    let budget = &options.player.budget;
    ensure!(budget.nodes.is_some() || budget.time.is_some(), "self-play needs nodes= or ms=");
    let mut base = options.player.params;
    let mut leads = parameters(&mut base).map(|(name, _)| (name, 0));
    for game in 0..options.games {
        let random = &mut Random::stream(options.seed, game);
        let signs = leads.map(|_| if random.below(2) == 0 { 1 } else { -1 });
        let sides = [1, -1].map(|side| varied(base, &signs, side * options.vary.unwrap_or(0)));
        let (side, rule) = BOARDS[game as usize % BOARDS.len()];
        let rules = Rules::new(Shape::new(side, side, 5)?, rule)?;
        let (turns, ending) = play(&options.player, rules, sides, random);
        if let Some(Ending::Win(winner)) = ending {
            let result = if winner == Side::X { 1 } else { -1 };
            for ((_, lead), sign) in leads.iter_mut().zip(signs) {
                *lead += sign * result;
            }
        }
        writeln!(std::io::stdout(), "{}", Record { rules, turns })?;
    }
    if options.vary.is_some() {
        eprintln!("wins less losses with the higher value, ± {}:", 2 * options.games.isqrt());
        for (name, lead) in leads.iter() {
            eprintln!("{name:20}{lead:+6}");
        }
    }
    Ok(())
}

fn varied(mut params: Params, signs: &[i32], percent: i32) -> Params {
    for ((_, value), sign) in parameters(&mut params).into_iter().zip(signs) {
        *value += *value * sign * percent / 100;
    }
    params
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
        position.moves().iter().map(|&played| Turn { played, opinion: None }).collect();
    while turns.len() < LONGEST_GAME {
        let query = Query { seed: random.next_u64(), ..Query::default() };
        let analysis = engines[position.turn() as usize].analyse(&position, &query, &player.budget);
        let (Some(best), Some(estimate)) = (analysis.best_move(), analysis.estimate()) else {
            break;
        };
        let slip = (random.below(100) < CARELESS_PERCENT)
            .then(|| careless.best_move(&position, Some(1), &player.budget, random));
        let played = slip.flatten().unwrap_or(best);
        turns.push(Turn {
            played,
            opinion: Some(Opinion { best, chance: estimate.winning_chance() }),
        });
        position.play(&played).expect("the engine's moves are legal");
    }
    (turns, position.ending())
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
