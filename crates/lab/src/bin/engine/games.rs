//! A self-play game as a line of text: the board, the rule, and each move as `played`, or as `played/best/chance`
//! if it was searched.

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

use anyhow::{Context, Result, anyhow, bail};
use gridwise_core::Cell;
use gridwise_core::line::Rules;

pub struct Record {
    pub rules: Rules,
    pub turns: Vec<Turn>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Turn {
    pub played: Cell,
    pub opinion: Option<Opinion>,
}

/// What the search made of the position before the move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Opinion {
    pub best: Cell,
    /// Of winning, for the side to move.
    pub chance: f32,
}

impl Display for Record {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.rules.shape(), self.rules.rule())?;
        self.turns.iter().try_for_each(|turn| write!(f, " {turn}"))
    }
}

impl FromStr for Record {
    type Err = anyhow::Error;

    fn from_str(line: &str) -> Result<Self> {
        let mut words = line.split(' ');
        let shape = words.next().context("no board")?.parse()?;
        let rules = Rules::new(shape, words.next().context("no rule")?.parse()?)?;
        Ok(Self { rules, turns: words.map(str::parse).collect::<Result<_>>()? })
    }
}

impl Display for Turn {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.opinion {
            Some(Opinion { best, chance }) => write!(f, "{}/{best}/{chance:.3}", self.played),
            None => write!(f, "{}", self.played),
        }
    }
}

impl FromStr for Turn {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let cell = |name: &str| name.parse().map_err(|_| anyhow!("{name} is not a cell"));
        let (played, opinion) = match text.split('/').collect::<Vec<_>>()[..] {
            [played] => (played, None),
            [played, best, chance] => {
                (played, Some(Opinion { best: cell(best)?, chance: chance.parse()? }))
            }
            _ => bail!("{text} is not a move"),
        };
        Ok(Self { played: cell(played)?, opinion })
    }
}
