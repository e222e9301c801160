//! A self-play game as a line of text: the board, the rule, and the moves.
//!
//! A move that was searched is followed by the search's best moves, best first, each with its score for the side to
//! move: `h8/i9=35/h8=12`. Where the best move was played it stands once: `i9=35/h8=12`. A score is the log-odds of
//! winning in hundredths, or `W` or `L` and the plies to a five. The result follows from the moves.

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

use anyhow::{Context, Result, anyhow};
use gridwise_core::Cell;
use gridwise_core::line::Rules;
use gridwise_core::line::ai::Estimate;

pub struct Record {
    pub rules: Rules,
    pub turns: Vec<Turn>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Turn {
    pub played: Cell,
    /// Best first. Empty for the stones of the opening.
    pub choices: Vec<Choice>,
}

/// A move, and what the search made of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice {
    pub cell: Cell,
    pub estimate: Estimate,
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
        let mut parts: Vec<_> = self.choices.iter().map(Choice::to_string).collect();
        if self.choices.first().is_none_or(|best| best.cell != self.played) {
            parts.insert(0, self.played.to_string());
        }
        f.write_str(&parts.join("/"))
    }
}

impl FromStr for Turn {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let played = cell(text.split(['/', '=']).next().unwrap_or_default())?;
        let choices = text.split('/').filter(|part| part.contains('=')).map(str::parse);
        Ok(Self { played, choices: choices.collect::<Result<_>>()? })
    }
}

impl Display for Choice {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.estimate {
            Estimate::Win { plies } => write!(f, "{}=W{plies}", self.cell),
            Estimate::Loss { plies } => write!(f, "{}=L{plies}", self.cell),
            Estimate::Open { log_odds } => write!(f, "{}={:.0}", self.cell, 100.0 * log_odds),
        }
    }
}

impl FromStr for Choice {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let (name, score) = text.split_once('=').context("no score")?;
        let estimate = match score.split_at_checked(1) {
            Some(("W", plies)) => Estimate::Win { plies: plies.parse()? },
            Some(("L", plies)) => Estimate::Loss { plies: plies.parse()? },
            _ => Estimate::Open { log_odds: score.parse::<f32>()? / 100.0 },
        };
        Ok(Self { cell: cell(name)?, estimate })
    }
}

fn cell(name: &str) -> Result<Cell> {
    name.parse().map_err(|_| anyhow!("{name} is not a cell"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_reads_back_as_it_was_written() {
        let line = "15x15x5 renju h8 i9=35/h9=-12 g7/j10=W5/k11=L4";
        let record: Record = line.parse().unwrap();
        assert_eq!(record.to_string(), line);
        let slip = &record.turns[2];
        assert_eq!(slip.played.to_string(), "g7");
        assert_eq!(slip.choices[0].estimate, Estimate::Win { plies: 5 });
    }
}
