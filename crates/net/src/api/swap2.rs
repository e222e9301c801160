//! Swap2 in words, for the page and the programs alike.

use gridwise_core::line::swap2::{Choice, Stage};
use serde::{Deserialize, Serialize};

use super::Action;

pub const UNSUITED: &str = "Swap2 is for five in a row, under the exact or the freestyle rule.";

/// A stage of the opening, as one player or a watcher is told of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Explanation {
    pub task: String,
    /// None for anyone but the player who has to choose.
    pub choices: Vec<Explained>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Explained {
    pub action: Action,
    pub label: String,
    pub meaning: String,
}

/// `other` is the player who has to act, unless that is the reader.
pub fn explain(stage: Stage, other: Option<&str>) -> Explanation {
    let explained = |&choice| Explained {
        action: Action::Choose(choice),
        label: label(choice).into(),
        meaning: meaning(choice).into(),
    };
    match other {
        Some(name) => {
            Explanation { task: format!("{name} {}", report(stage)), choices: Vec::new() }
        }
        None => Explanation {
            task: task(stage).into(),
            choices: stage.choices().iter().map(explained).collect(),
        },
    }
}

/// What stands in place of "Black to move".
pub fn progress(stage: Stage, stones: usize) -> String {
    if stage.is_choice() {
        "choosing colours".into()
    } else {
        format!("stone {} of {}", stones + 1, stage.stones())
    }
}

pub fn settled([black, white]: [String; 2]) -> String {
    format!("The colours are settled. Black: {black}. White: {white}.")
}

pub fn label(choice: Choice) -> &'static str {
    match choice {
        Choice::Black => "Black",
        Choice::White => "White",
        Choice::TwoMore => "Two more",
    }
}

fn meaning(choice: Choice) -> &'static str {
    match choice {
        Choice::Black => "your opponent moves next.",
        Choice::White => "you move next.",
        Choice::TwoMore => "you add a stone of each colour, and your opponent chooses.",
    }
}

fn task(stage: Stage) -> &'static str {
    match stage {
        Stage::FirstThree => {
            "Place three stones: black, white, black. Keep it even, since your opponent may then \
             take either colour."
        }
        Stage::FirstChoice => "Take the colour that stands better.",
        Stage::TwoMore => {
            "Place a white stone and a black one. Keep it even, since your opponent then takes \
             either colour."
        }
        Stage::LastChoice => "Two stones were added. Take the colour that stands better.",
    }
}

fn report(stage: Stage) -> &'static str {
    match stage {
        Stage::FirstThree => "places three stones. The other player may then take either colour.",
        Stage::FirstChoice => {
            "takes Black or White, or adds two stones and passes the choice back."
        }
        Stage::TwoMore => "adds two stones. The other player then takes either colour.",
        Stage::LastChoice => "takes Black or White.",
    }
}
