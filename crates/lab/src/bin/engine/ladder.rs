//! Measures the ladder: the step between neighbours, the simplest trick against each, and where `adaptive` settles.

use std::cmp::Ordering;

use anyhow::Result;
use gridwise_core::line::ai::{Rating, SEEDED_NODES, Strength, choose};
use gridwise_core::line::{Position, Side};
use gridwise_core::{Budget, Cell, Random};

use crate::contender::Contender;
use crate::duel::duel;
use crate::play::{Arena, play};

/// The games that `adaptive` is given to find its player, before its score is counted.
const SETTLING_GAMES: u64 = 10;

#[derive(clap::Args)]
pub struct Options {
    measure: Measure,
    /// The strengths to measure
    #[arg(required = true)]
    strengths: Vec<Strength>,
    #[arg(long, default_value_t = 200)]
    games: u64,
    /// The budget of each move, which only the strongest uses up
    #[arg(long, default_value_t = SEEDED_NODES)]
    nodes: u64,
    #[command(flatten)]
    arena: Arena,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Measure {
    /// Its score against the strength below
    Step,
    /// How often it loses to someone who moves first and only ever lengthens one straight line
    Straight,
    /// The score of `adaptive` against it
    Adaptive,
}

pub fn run(options: &Options) -> Result<()> {
    for &strength in &options.strengths {
        print!("{:>2}  ", strength.number());
        match options.measure {
            Measure::Step => step(strength, options)?,
            Measure::Straight => straight(strength, options)?,
            Measure::Adaptive => adaptive(strength, options)?,
        }
    }
    Ok(())
}

fn step(strength: Strength, options: &Options) -> Result<()> {
    let contender = |number| format!("level={number},nodes={}", options.nodes).parse::<Contender>();
    let (upper, lower) = (contender(strength.number())?, contender(strength.number() - 1)?);
    duel([&upper, &lower], &options.arena, options.games / 2, None)
}

fn straight(strength: Strength, options: &Options) -> Result<()> {
    let (budget, mut losses) = (Budget::nodes(options.nodes), 0);
    for game in 0..options.games {
        let random = &mut options.arena.random(game);
        let result =
            play(options.arena.empty_board()?, Side::X, |position| match position.turn() {
                Side::X => lengthen_a_line(position, random),
                Side::O => choose(position, strength, &budget, random),
            })?;
        losses += u64::from(result == Ordering::Greater);
    }
    println!("loses {losses} of {} games to a straight line", options.games);
    Ok(())
}

/// Wins or blocks a four if it can. Otherwise it lengthens its longest run that has room to win, in any direction.
fn lengthen_a_line(position: &Position, random: &mut Random) -> Option<Cell> {
    let (me, stones, shape) = (position.turn(), position.stones(), position.rules().shape());
    let middle = Cell::new(shape.width() / 2, shape.height() / 2);
    let run_through = |cell, (columns, rows): (i8, i8)| {
        let (mut run, mut room, mut open_ends) = (1, 1, 0);
        for way in [(columns, rows), (-columns, -rows)] {
            let ray = std::iter::successors(stones.step(cell, way), |&at| stones.step(at, way));
            let own = ray.clone().take_while(|&at| stones[at] == Some(me)).count();
            let free = ray.take_while(|&at| stones[at] != Some(!me)).count();
            run += own;
            room += free;
            open_ends += usize::from(free > own);
        }
        if room >= usize::from(shape.k()) { (run, open_ends) } else { (0, 0) }
    };
    let mut moves = position.legal_moves();
    random.shuffle(&mut moves);
    moves.into_iter().max_by_key(|&cell| {
        let longest =
            [(1, 0), (0, 1), (1, 1), (1, -1)].map(|way| run_through(cell, way)).into_iter().max();
        let is_central = cell.distance(middle) <= 2;
        (position.would_win(cell, me), position.would_win(cell, !me), longest, is_central)
    })
}

fn adaptive(player: Strength, options: &Options) -> Result<()> {
    let budget = Budget::nodes(options.nodes);
    let (mut rating, mut half_points, mut tenths) = (Rating::default(), 0, 0);
    for game in 0..SETTLING_GAMES + options.games {
        let random = &mut options.arena.random(game);
        let (side, opponent) = (Side::BOTH[game as usize % 2], rating.opponent());
        let result = play(options.arena.opening(random)?, side, |position| {
            let mover = if position.turn() == side { player } else { opponent };
            choose(position, mover, &budget, random)
        })?;
        rating = rating.after(opponent, result);
        if game >= SETTLING_GAMES {
            half_points += 1 - result as i32;
            tenths += rating.tenths();
        }
    }
    let games = options.games as f64;
    println!(
        "adaptive scores {:.1}%, and rates it {:.1} on average",
        50.0 * f64::from(half_points) / games,
        f64::from(tenths) / 10.0 / games
    );
    Ok(())
}
