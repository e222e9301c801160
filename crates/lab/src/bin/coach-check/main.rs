//! Reviews seeded games between strengths 1 to 6, and holds what the coach says of them against plain scans of the
//! board.

mod board;
mod claims;

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Context, Result};
use board::{Board, Kind};
use claims::Move;
use clap::Parser;
use gridwise_app::games::line::WordedReview;
use gridwise_app::ui::Look;
use gridwise_core::line::ai::Strength;
use gridwise_core::line::coach::{Grade, review};
use gridwise_core::line::{Position, Rules, Side};
use gridwise_core::{Budget, Cell, Game, Random};
use rayon::prelude::*;
use serde_json::Value;

const STRENGTHS: usize = 6;

const FLAGGED: &str = "moves that ignore a four or an open three, and are errors";
const PRACTISED: &str = "players who did so, and are to practise that or something simpler";
const TAUGHT: &str = "losers who have something to practise";
const EXPLAINED: &str = "errors that name a difference which the board bears out";
const QUIET: &str = "the same, of the errors where nothing is proven";
const TRUE: &str = "differences that the board bears out";
const WORDED: &str = "remarks that repeat no reason, and say \"builds nothing\" only of an error";

#[derive(Parser)]
struct Options {
    #[arg(long, default_value_t = 200)]
    games: u64,
    /// The coach was tuned on the first 30 games of seed 0
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Nodes for each move [default: a player's review]
    #[arg(long)]
    nodes: Option<u64>,
    /// Keep the grades in this folder. Those that are there are explained and worded anew, but not searched again
    #[arg(long)]
    keep: Option<PathBuf>,
}

/// Under the name of each check, how often it was passed and made; and where it failed.
#[derive(Debug, Default)]
struct Tally {
    counts: BTreeMap<&'static str, (usize, usize)>,
    failures: Vec<String>,
}

fn main() -> Result<()> {
    let tally = check(&Options::parse())?;
    tally.failures.iter().for_each(|failure| println!("{failure}"));
    for (name, (passed, all)) in tally.counts {
        println!("{passed:5} of {all:5} ({:5.1}%) {name}", 100.0 * passed as f64 / all as f64);
    }
    Ok(())
}

fn check(options: &Options) -> Result<Tally> {
    let games = (0..options.games).into_par_iter().map(|game| {
        let (strengths, moves) = play(&mut Random::stream(options.seed, game));
        Ok((strengths, grades(&moves, game, options)?))
    });
    let mut tally = Tally::default();
    for (strengths, grades) in games.collect::<Result<Vec<_>>>()? {
        let full = worded(&grades, Strength::STRONGEST);
        for (side, strength) in Side::BOTH.into_iter().zip(strengths) {
            tally
                .add_player(side, &worded(&grades, strength), &full)
                .context("a key is missing")?;
        }
    }
    Ok(tally)
}

fn play(random: &mut Random) -> ([Strength; 2], Vec<Cell>) {
    let weak = Vec::from_iter(Strength::all().take(STRENGTHS));
    let strengths = Side::BOTH.map(|_| weak[random.below(STRENGTHS)]);
    let mut position = Position::new(Rules::GOMOKU);
    while let Some(cell) =
        strengths[position.turn() as usize].choose(&position, &Budget::default(), random)
    {
        position.play(&cell).expect("the ladder's moves are legal");
    }
    (strengths, position.moves().into())
}

fn grades(moves: &[Cell], game: u64, options: &Options) -> Result<Vec<Grade>> {
    let file =
        options.keep.as_ref().map(|folder| folder.join(format!("{}-{game}.json", options.seed)));
    let (mut position, budget) =
        (Position::new(Rules::GOMOKU), Budget { nodes: options.nodes, ..Budget::default() });
    if let Some(kept) = file.as_ref().and_then(|file| std::fs::read(file).ok()) {
        let mut grades: Vec<Grade> = serde_json::from_slice(&kept)?;
        for grade in &mut grades {
            grade.explain(&position, &budget.stop);
            position.play(&grade.played.cell)?;
        }
        return Ok(grades);
    }
    let grades = review(&position, moves, &budget, |_, _| {});
    if let Some(file) = file {
        std::fs::write(file, serde_json::to_vec(&grades)?)?;
    }
    Ok(grades)
}

/// What `gridwise review --json` prints.
fn worded(grades: &[Grade], strength: Strength) -> Value {
    let start = Position::new(Rules::GOMOKU);
    WordedReview { start, grades, look: Look::Stones, learner: None, strength, foul: None }
        .to_json()
}

impl Tally {
    fn count(&mut self, name: &'static str, is_passed: bool) {
        let (passed, all) = self.counts.entry(name).or_default();
        (*passed, *all) = (*passed + usize::from(is_passed), *all + 1);
    }

    fn require(&mut self, name: &'static str, is_passed: bool, what: &dyn Fn() -> String) {
        self.count(name, is_passed);
        self.failures.extend((!is_passed).then(|| format!("Not among the {name}: {}", what())));
    }

    /// `own` is the review at the player's strength, and `full` that at the strongest.
    fn add_player(&mut self, side: Side, own: &Value, full: &Value) -> Option<()> {
        let (mut board, mut ignored, mut line) = (Board::default(), None, String::new());
        let moves = own["moves"].as_array()?;
        for (index, json) in moves.iter().enumerate() {
            let (colour, point) = (index % 2 == 0, claims::point(&json["move"])?);
            line = format!("{line} {}", json["move"].as_str()?);
            if colour == (side == Side::X) {
                let (this, threat) = (Move { board, colour, json }, board.ignored(point, colour));
                self.add_move(&this, &Move { json: &full["moves"][index], ..this }, &line);
                threat.inspect(|_| self.require(FLAGGED, this.is_error(), &|| line.clone()));
                ignored = ignored.max(threat);
            } else if board.makes(point, colour).contains(&Kind::Five) {
                let has_practice = !own["summary"][side.to_string()]["practice"].is_null();
                self.require(TAUGHT, has_practice, &|| line.clone());
            }
            board = board.with(point, colour);
        }
        if let Some(threat) = ignored {
            let topic = &own["summary"][side.to_string()]["practice"]["topic"];
            let is_simple = topic == "taking_wins" || topic == "blocking";
            let fits = is_simple || (threat == Kind::OpenThree && topic == "open_threes");
            self.require(PRACTISED, fits, &|| format!("{side}, {topic}:{line}"));
        }
        Some(())
    }

    fn add_move(&mut self, own: &Move, full: &Move, line: &str) {
        for each in [own, full] {
            self.require(WORDED, !each.is_badly_worded(), &|| each.json["reason"].to_string());
        }
        let mut is_explained = false;
        for claim in own.differences() {
            let is_true = own.bears_out(claim) == Some(true);
            self.require(TRUE, is_true, &|| {
                format!("{claim} for {} after{line}", own.json["better"])
            });
            is_explained |= is_true;
        }
        if own.is_error() {
            self.count(EXPLAINED, is_explained);
            if own.json["result"].is_null() && own.json["instead"]["result"].is_null() {
                self.count(QUIET, is_explained);
            }
        }
    }
}

#[test]
fn what_the_coach_says_of_beginners_games_is_on_the_board() {
    let tally = check(&Options { games: 6, seed: 2, nodes: None, keep: None }).unwrap();
    assert_eq!(tally.failures, [""; 0]);
    let (explained, errors) = tally.counts[EXPLAINED];
    assert!(tally.counts[FLAGGED].1 > 0 && 100 * explained >= 85 * errors, "{tally:?}");
}
