//! How fair an opening rule is in the computer's hands: it takes both parts, and the engine plays each game out against
//! itself. An illegal step ends the run.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, anyhow};
use gridwise_core::line::ai::Strength;
use gridwise_core::line::opening::{Choice, Opening, OpeningRule};
use gridwise_core::line::{Fingerprint, Position, Rules, Shape, Side};
use gridwise_core::{Budget, Game, Random};

use crate::contender::Contender;
use crate::play::play;

#[derive(clap::Args)]
pub struct Options {
    /// As `gridwise play --opening` names it
    rule: String,
    /// Who plays the openings out, such as `nodes=2000`
    player: Contender,
    /// Who makes the openings
    #[arg(long, default_value = "master")]
    strength: Strength,
    #[arg(long, default_value_t = 200)]
    games: u64,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

pub fn run(Options { rule, player, strength, games, seed }: &Options) -> Result<()> {
    let rule = OpeningRule::named(rule).context("no such opening rule")?;
    let (mut of_black, mut of_first) = (Vec::new(), Vec::new());
    let (mut positions, mut choices) = (BTreeSet::new(), BTreeMap::new());
    for game in 0..*games {
        let random = &mut Random::stream(*seed, game);
        let count = |choice: Choice| {
            let is_offer = matches!(choice, Choice::Offer(_));
            let name = if is_offer { "offers".into() } else { choice.to_string() };
            *choices.entry(name).or_insert(0) += 1;
        };
        let (opening, position) = open(rule, *strength, random, count)?;
        positions.insert(Fingerprint::of(&position).key());
        let mut players = [player.player(), player.player()];
        let result = play(position, Side::X, |it| players[it.turn() as usize](it, random))?;
        of_black.push(result);
        of_first.push(if opening.is_swapped() { result.reverse() } else { result });
    }
    println!("{}: first player {}, Black {}", rule.title, score(&of_first), score(&of_black));
    println!("{} different openings; {choices:?}", positions.len());
    Ok(())
}

fn open(
    rule: &'static OpeningRule,
    strength: Strength,
    random: &mut Random,
    mut note: impl FnMut(Choice),
) -> Result<(Opening, Position)> {
    let mut position = Position::new(Rules::new(Shape::GOMOKU, rule.usual_rule)?);
    let (mut opening, budget) = (Opening::new(rule), &Budget::default());
    while let Some(stage) = opening.stage(position.moves().len()) {
        if let Some(choice) = strength.pick(&position, opening, budget, random) {
            opening = opening.after(choice, &position)?;
            note(choice);
            continue;
        }
        for cell in strength.place(&position, Some(opening), budget, random) {
            opening.check_stone(&position, cell)?;
            position.play(&cell)?;
        }
        if position.moves().len() != stage.stones {
            return Err(anyhow!("no step at {} after {:?}", stage.name, position.moves()));
        }
    }
    Ok((opening, position))
}

/// With its 95% interval.
fn score(results: &[Ordering]) -> String {
    let [wins, losses, draws] = [Ordering::Greater, Ordering::Less, Ordering::Equal]
        .map(|wanted| results.iter().filter(|&&result| result == wanted).count());
    let games = results.len() as f64;
    let share = (wins as f64 + draws as f64 / 2.0) / games;
    let variance = (wins as f64 + draws as f64 / 4.0) / games - share * share;
    let margin = 196.0 * (variance / games).sqrt();
    format!("{wins}-{losses}-{draws}: {:.1}% ± {margin:.1}", 100.0 * share)
}
