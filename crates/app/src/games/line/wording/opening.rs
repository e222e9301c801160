//! The opening rules in words, for the page and the programs alike. A rule and its stages are looked up by the names
//! that its table in core gives them.

use gridwise_core::line::opening::{Choice, OpeningRule, Stage};

use crate::api::{Action, Explained, Explanation};

pub fn title(stage: Stage) -> &'static str {
    stage.rule().map_or("Opening", |rule| rule.title)
}

/// One sentence, for whoever is choosing a rule.
pub fn summary(rule: &OpeningRule) -> &'static str {
    match rule.name {
        "swap2" => "Swap2: the first player places three stones, and the other takes a colour.",
        _ => rule.title,
    }
}

/// For a board or a rule that the opening does not suit.
pub fn unsuited(opening: &OpeningRule) -> String {
    let rules = Vec::from_iter(opening.rules.iter().map(|rule| format!("the {rule}")));
    format!("{} is for five in a row, under {} rule.", opening.title, rules.join(" or "))
}

/// `other` is the player who has to act, unless that is the reader.
pub fn explain(stage: Stage, other: Option<&str>) -> Explanation {
    let [task, report] = task_and_report(stage);
    let explained = |&choice| Explained {
        action: Action::Choose(choice),
        label: label(choice).into(),
        meaning: meaning(choice).into(),
    };
    match other {
        Some(name) => Explanation { task: format!("{name} {report}"), choices: Vec::new() },
        None => Explanation {
            task: task.into(),
            choices: stage.choices.iter().map(explained).collect(),
        },
    }
}

/// What stands in place of "Gomoku · Black to move".
pub fn progress(game: &str, stage: Stage, stones: usize) -> String {
    if stage.is_choice() {
        format!("{game} · choosing colours")
    } else {
        format!("{game} · stone {} of {}", stones + 1, stage.stones)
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

/// What the player who has to act is told, and what the others are told after that player's name.
fn task_and_report(stage: Stage) -> [&'static str; 2] {
    match stage.name {
        "first_three" => [
            "Place three stones: black, white, black. Keep it even, since your opponent may then \
             take either colour.",
            "places three stones. The other player may then take either colour.",
        ],
        "first_choice" => [
            "Take the colour that stands better.",
            "takes Black or White, or adds two stones and passes the choice back.",
        ],
        "two_more" => [
            "Place a white stone and a black one. Keep it even, since your opponent then takes \
             either colour.",
            "adds two stones. The other player then takes either colour.",
        ],
        "last_choice" => {
            ["Two stones were added. Take the colour that stands better.", "takes Black or White."]
        }
        _ => ["It is your turn.", "has to act."],
    }
}
