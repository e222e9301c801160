//! Self-play games in the form that training reads.

use anyhow::Result;
use gridwise_core::line::ai::training::{Feature, Input, Replay, slot};
use gridwise_core::line::ai::{Estimate, win_by_fours};
use gridwise_core::line::{Position, Side};
use gridwise_core::{Budget, Cell, Game};
use rustc_hash::FxHashMap as HashMap;

use crate::games::{Choice, Record, Turn};

/// The features of a cell: X's four, then O's.
pub type Kind = [[Feature; 4]; 2];

/// The positions of one game that the network would be asked about. Most cells stay as they are from one to the next,
/// so what the first layer makes of each kind of cell is worked out once for the whole game.
pub struct Lesson {
    /// The first is the blank kind.
    pub kinds: Vec<Kind>,
    pub samples: Vec<Sample>,
}

pub struct Sample {
    pub turn: Side,
    /// The slot and the kind of each cell that is not blank.
    pub cells: Box<[(u16, u16)]>,
    /// The slots of the lively cells, in ascending order.
    pub lively: Box<[u16]>,
    /// The slots of the candidate moves, those that the search scored first. None where the choice teaches nothing.
    pub candidates: Box<[u16]>,
    /// What the policy should give to the first of them.
    pub shares: Box<[f32]>,
    /// Of winning, for the side to move. None where it has a quick win by fours, which the search finds by itself.
    pub chance: Option<f32>,
}

/// How a game's scores become what the network should say.
#[derive(clap::Args)]
pub struct Targets {
    /// How much of a position's value comes from how the game went on, rather than from its own search
    #[arg(long, default_value_t = Self::default().hindsight)]
    hindsight: f32,
    /// A scored move that is worse than the best by these log-odds gets 1/e of the best move's share
    #[arg(long, default_value_t = Self::default().softness)]
    softness: f32,
}

impl Default for Targets {
    fn default() -> Self {
        Self { hindsight: 0.8, softness: 0.2 }
    }
}

impl Lesson {
    pub fn of_game(line: &str, targets: &Targets) -> Result<Self> {
        let Record { rules, turns } = line.parse()?;
        let mut position = Position::new(rules);
        let mut replay = Replay::new(&position);
        let mut lesson = Self { kinds: vec![Kind::default()], samples: Vec::new() };
        let mut known = HashMap::from_iter([(lesson.kinds[0], 0)]);
        for (turn, chance) in turns.iter().zip(targets.chances(&turns)) {
            let side = position.turn();
            if let Some(inputs) = replay.inputs().filter(|_| !turn.choices.is_empty()) {
                let (candidates, shares) =
                    (candidates(&inputs, turn), targets.shares(&turn.choices));
                let is_won = matches!(turn.choices[0].estimate, Estimate::Win { .. });
                let chance = (!is_won || !wins_by_fours(&position)).then_some(chance);
                let sample = lesson.sample(&inputs, side, chance, &mut known);
                lesson.samples.push(Sample { candidates, shares, ..sample });
            }
            // A move that was scored and not played tells the value of one more position.
            for choice in turn.choices.iter().filter(|choice| choice.cell != turn.played) {
                let is_lost = matches!(choice.estimate, Estimate::Loss { .. });
                if is_lost && wins_by_fours_after(&position, choice.cell) {
                    continue;
                }
                if let Some(inputs) = replay.inputs_after(choice.cell) {
                    let chance = Some(1.0 - choice.estimate.winning_chance());
                    let sample = lesson.sample(&inputs, !side, chance, &mut known);
                    lesson.samples.push(sample);
                }
            }
            position.play(&turn.played)?;
            replay.play(turn.played);
        }
        lesson.kinds.shrink_to_fit();
        Ok(lesson)
    }

    /// For the value alone. `known` numbers the kinds so far.
    fn sample(
        &mut self,
        inputs: &[Input],
        turn: Side,
        chance: Option<f32>,
        known: &mut HashMap<Kind, u16>,
    ) -> Sample {
        let cell = |input: &Input| {
            let kind = input.features;
            let number = *known.entry(kind).or_insert_with(|| {
                self.kinds.push(kind);
                self.kinds.len() as u16 - 1
            });
            (number != 0).then_some((slot(input.cell) as u16, number))
        };
        let cells = inputs.iter().filter_map(cell).collect();
        let lively =
            inputs.iter().filter(|it| it.is_lively).map(|it| slot(it.cell) as u16).collect();
        Sample { turn, cells, lively, candidates: Box::default(), shares: Box::default(), chance }
    }
}

fn wins_by_fours(position: &Position) -> bool {
    win_by_fours(position, &Budget::nodes(20)).is_some()
}

fn wins_by_fours_after(position: &Position, cell: Cell) -> bool {
    let mut position = position.clone();
    position.play(&cell).is_ok() && wins_by_fours(&position)
}

fn candidates(inputs: &[Input], turn: &Turn) -> Box<[u16]> {
    if matches!(turn.choices[0].estimate, Estimate::Loss { .. }) {
        return Box::default();
    }
    let scored = || turn.choices.iter().map(|choice| choice.cell);
    let others = inputs.iter().filter(|it| it.is_candidate && scored().all(|cell| cell != it.cell));
    scored().chain(others.map(|it| it.cell)).map(|cell| slot(cell) as u16).collect()
}

impl Targets {
    /// What came later says nothing about a position in which a careless move was played, or which was decided.
    fn chances(&self, turns: &[Turn]) -> Vec<f32> {
        let mut chances = vec![0.5; turns.len()];
        for (index, turn) in turns.iter().enumerate().rev() {
            let Some(best) = turn.choices.first() else { continue };
            let chance = best.estimate.winning_chance();
            let is_open = matches!(best.estimate, Estimate::Open { .. });
            chances[index] = match chances.get(index + 1) {
                Some(next) if is_open && turn.played == best.cell => {
                    (1.0 - self.hindsight) * chance + self.hindsight * (1.0 - next)
                }
                _ => chance,
            };
        }
        chances
    }

    fn shares(&self, choices: &[Choice]) -> Box<[f32]> {
        let best = worth(choices[0].estimate);
        let odds =
            choices.iter().map(|it| ((worth(it.estimate) - best).min(0.0) / self.softness).exp());
        let total: f32 = odds.clone().sum();
        odds.map(|odds| odds / total).collect()
    }
}

/// As log-odds, in which a quicker win is a little better.
fn worth(estimate: Estimate) -> f32 {
    match estimate {
        Estimate::Win { plies } => 30.0 - plies as f32 / 10.0,
        Estimate::Open { log_odds } => log_odds,
        Estimate::Loss { .. } => -30.0,
    }
}
