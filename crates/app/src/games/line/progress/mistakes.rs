//! The player's own mistakes: taken from reviews, and brought back at growing intervals.

use std::collections::HashMap;

use gridwise_core::line::puzzle::{Aim, Goal, Mistake, Puzzle};
use gridwise_core::line::{Position, Rule, Rules, Setup, Shape, Side};
use gridwise_core::{Cell, Game};
use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};

use super::rating::Score;
use super::schedule::Schedule;
use crate::games::line::game::LineOptions;
use crate::{Error, Result, platform, refuse};

/// Beyond this many, the oldest that the player knows by now are forgotten.
const MOST: usize = 1000;

/// Oldest first.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(try_from = "Vec<OwnMistake>")]
pub struct Mistakes(Vec<OwnMistake>);

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OwnMistake {
    /// The start of the game in which it was made.
    pub game: Timestamp,
    board: Shape,
    rule: Rule,
    x: Vec<Cell>,
    o: Vec<Cell>,
    to_move: Side,
    #[serde(with = "As::<DisplayFromStr>")]
    goal: Aim,
    #[serde(rename = "in")]
    within: Option<u8>,
    solution: Vec<Cell>,
    played: Vec<Cell>,
    /// How often in a row it was solved cleanly.
    passes: u8,
    /// None once it is retired.
    pub due: Option<Date>,
}

/// A checksum of the position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MistakeId(pub u32);

impl OwnMistake {
    pub fn new(Mistake { puzzle, played }: Mistake, game: Timestamp) -> Self {
        let options = LineOptions::study_of(&puzzle.start.to_setup());
        Self {
            game,
            board: options.board,
            rule: options.rule,
            x: options.x,
            o: options.o,
            to_move: options.first,
            goal: puzzle.goal.aim,
            within: puzzle.goal.within,
            solution: puzzle.solution,
            played,
            passes: 0,
            due: Some(platform::today()),
        }
    }

    pub fn id(&self) -> MistakeId {
        let mut position = format!("{} {} {}", self.board, self.rule, self.to_move);
        for (cell, side) in self.stones() {
            position += &format!(" {side}{cell}");
        }
        MistakeId(crc32fast::hash(position.as_bytes()))
    }

    /// Checks it against the rules, since it comes from a file.
    pub fn set_up(&self) -> Result<Mistake> {
        let rules = Rules::new(self.board, self.rule)?;
        let setup = Setup { rules, stones: self.stones().collect(), to_move: self.to_move };
        let start = Position::from_setup(&setup)?;
        if self.solution.is_empty() || self.played.is_empty() || self.within == Some(0) {
            refuse!("a mistake has no moves");
        }
        for line in [&self.solution, &self.played] {
            let mut position = start.clone();
            line.iter().try_for_each(|cell| position.play(cell))?;
        }
        let goal = Goal { aim: self.goal, within: self.within };
        let puzzle = Puzzle { start, goal, solution: self.solution.clone() };
        Ok(Mistake { puzzle, played: self.played.clone() })
    }

    fn stones(&self) -> impl Iterator<Item = (Cell, Side)> {
        let x = self.x.iter().map(|&cell| (cell, Side::X));
        x.chain(self.o.iter().map(|&cell| (cell, Side::O)))
    }

    fn schedule(&self) -> Schedule {
        Schedule { passes: self.passes, due: self.due }
    }

    fn is_due(&self, today: Date) -> bool {
        self.schedule().is_due(today)
    }
}

impl Mistakes {
    pub fn due(&self, today: Date) -> impl Iterator<Item = &OwnMistake> {
        self.0.iter().filter(move |mistake| mistake.is_due(today))
    }

    /// The first day on which one is due.
    pub fn next_due(&self) -> Option<Date> {
        self.0.iter().filter_map(|mistake| mistake.due).min()
    }

    pub fn get(&self, id: MistakeId) -> Option<&OwnMistake> {
        self.0.iter().find(|mistake| mistake.id() == id)
    }

    /// A mistake that is made again in a later game starts over; one that is only reviewed again does not.
    pub fn is_new(&self, mistake: &OwnMistake) -> bool {
        self.get(mistake.id()).is_none_or(|known| known.game < mistake.game)
    }

    pub fn add(&mut self, mistakes: &[OwnMistake]) {
        for mistake in mistakes {
            if self.is_new(mistake) {
                let id = mistake.id();
                self.0.retain(|known| known.id() != id);
                self.0.push(mistake.clone());
            }
        }
        let mut surplus = self.0.len().saturating_sub(MOST);
        self.0.retain(|mistake| {
            let goes = surplus > 0 && mistake.due.is_none();
            surplus -= usize::from(goes);
            !goes
        });
    }

    /// Of a mistake that both have, the one that is due later has been practised last.
    pub fn merge(&mut self, theirs: &Self) {
        let places: HashMap<_, _> = self.0.iter().map(|own| own.id().0).zip(0..).collect();
        let progress = |it: &OwnMistake| (it.game, it.schedule().reach());
        for their in &theirs.0 {
            match places.get(&their.id().0).map(|&place: &usize| &mut self.0[place]) {
                Some(own) if progress(own) < progress(their) => *own = their.clone(),
                Some(_) => {}
                None => self.0.push(their.clone()),
            }
        }
    }

    /// A try counts only while the mistake is due, so that two programs cannot advance it twice in a day.
    pub fn reschedule(&mut self, id: MistakeId, score: Score, today: Date) {
        let Some(mistake) = self.0.iter_mut().find(|it| it.is_due(today) && it.id() == id) else {
            return;
        };
        Schedule { passes: mistake.passes, due: mistake.due } =
            mistake.schedule().after(score, today);
    }

    pub fn retire(&mut self, id: MistakeId) {
        if let Some(mistake) = self.0.iter_mut().find(|mistake| mistake.id() == id) {
            mistake.due = None;
        }
    }
}

impl TryFrom<Vec<OwnMistake>> for Mistakes {
    type Error = Error;

    fn try_from(mistakes: Vec<OwnMistake>) -> Result<Self> {
        for mistake in &mistakes {
            mistake.set_up()?;
        }
        Ok(Self(mistakes))
    }
}
