//! The opening rules in words, for the page and the programs alike. A rule and its stages are looked up by the names
//! that its table in core gives them.

use gridwise_core::line::opening::{Choice, Offers, Opening, OpeningRule, Stage, Task};
use gridwise_core::line::{NamedOpening, Position, Side};

use super::game_title;
use crate::api::{Action, Explained, Explanation};
use crate::platform::text::count;
use crate::ui::Look;

const NUMBERS: [&str; Offers::MOST] =
    ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12"];

pub const NEEDS_RENJU: &str = "Only renju has forbidden points for a tournament game to hide.";

/// One sentence, for whoever is choosing a rule.
pub fn summary(rule: &OpeningRule) -> &'static str {
    match rule.name {
        "swap2" => "Swap2: the first player places three stones, and the other takes a colour.",
        "rif" => "RIF: a swap after three stones, and Black offers two fifth moves.",
        "yamaguchi" => "Yamaguchi: as RIF, but the first player says how many to offer.",
        "soosyrv" => "Soosõrv-8: two swaps, and White asks for up to eight fifth moves.",
        "taraguchi" => "Taraguchi-10: a swap after each of five stones, or ten fifth moves.",
        _ => rule.title,
    }
}

/// For a board or a rule that the opening does not suit.
pub fn unsuited(opening: &OpeningRule) -> String {
    if let Some(board) = opening.board {
        let (game, side) = (game_title(board, opening.usual_rule).to_lowercase(), board.width());
        return format!("{} is for {game}, on {side}x{side}.", opening.title);
    }
    let rules = Vec::from_iter(opening.rules.iter().map(|rule| format!("the {rule}")));
    format!("{} is for five in a row, under {} rule.", opening.title, rules.join(" or "))
}

/// `other` is the player who has to act, unless that is the reader.
pub fn explain(opening: Opening, position: &Position, other: Option<&str>) -> Option<Explanation> {
    let stones = position.moves().len();
    let stage = opening.stage(stones)?;
    let [task, report] = task_and_report(opening, stage);
    let has_swapped = opening.swaps().any(|swap| swap == (stones, true));
    // Players declare and swap by its name.
    let name = NamedOpening::of(position).filter(|_| stones == 3 && opening.rule().board.is_some());
    let news = match name {
        _ if has_swapped => "The colours were swapped. ".into(),
        Some(name) if stage.is_choice() => format!("This is {name}. "),
        _ => String::new(),
    };
    let explained = |choice| Explained {
        action: Action::Choose(choice),
        label: label(choice).into(),
        meaning: meaning(choice, stage),
    };
    Some(match other {
        Some(name) => Explanation { task: format!("{news}{name} {report}"), choices: Vec::new() },
        None => Explanation {
            task: format!("{news}{task}"),
            choices: opening.choices(stones).into_iter().map(explained).collect(),
        },
    })
}

/// What stands in place of "Gomoku · Black to move".
pub fn progress(game: &str, opening: Opening, stones: usize) -> Option<String> {
    let stage = opening.stage(stones)?;
    let step = match stage.task {
        Task::Place if stone_of(stage).is_some() => format!("stone {}", stage.stones),
        Task::Place => format!("stone {} of {}", stones + 1, stage.stones),
        Task::Choose(_) => "choosing colours".into(),
        Task::Declare => "how many fifth moves?".into(),
        Task::Offer => format!("offer {} of {}", opening.offers().len() + 1, opening.declared()?),
        Task::Keep => "choosing stone 5".into(),
    };
    // A rule that is for one game says more than that game's name.
    let title = if opening.rule().board.is_some() { opening.rule().title } else { game };
    Some(format!("{title} · {step}"))
}

pub fn settled([black, white]: [String; 2]) -> String {
    format!("The colours are settled. Black: {black}. White: {white}.")
}

pub fn label(choice: Choice) -> &'static str {
    match choice {
        Choice::Black => "Black",
        Choice::White => "White",
        Choice::TwoMore => "Two more",
        Choice::Swap => "Swap",
        Choice::Stay => "Stay",
        Choice::Ten => "Offer ten",
        Choice::Declare(number) => NUMBERS.get(usize::from(number).wrapping_sub(1)).unwrap_or(&""),
        Choice::Offer(_) | Choice::Mark(_) => "Offer",
    }
}

fn meaning(choice: Choice, Stage { actor: own, task, .. }: Stage) -> String {
    match choice {
        Choice::Black => "your opponent moves next.".into(),
        Choice::White => "you move next.".into(),
        Choice::TwoMore => "you add a stone of each colour, and your opponent chooses.".into(),
        Choice::Swap => format!("you take {}.", colour(!own)),
        Choice::Stay if matches!(task, Task::Choose([.., Choice::Ten])) => {
            "you play the fifth stone, and your opponent may then swap.".into()
        }
        Choice::Stay => format!("you keep {}, and go next.", colour(own)),
        Choice::Ten => "you stay, and White picks one of your ten moves.".into(),
        Choice::Declare(_) | Choice::Offer(_) | Choice::Mark(_) => String::new(),
    }
}

fn colour(side: Side) -> &'static str {
    super::side(side, Look::Stones)
}

/// A stage that places one stone is named after it: "fourth".
fn stone_of(stage: Stage) -> Option<&'static str> {
    ["first", "second", "third", "fourth", "fifth"].into_iter().find(|&it| it == stage.name)
}

/// What the player who has to act is told, and what the others are told after that player's name.
fn task_and_report(opening: Opening, stage: Stage) -> [String; 2] {
    let fifths = opening.declared().map(|number| count(number.into(), "fifth move"));
    let due = fifths.as_ref().map(|it| format!(" Black will offer {it}.")).unwrap_or_default();
    let (own, fifths) = (colour(stage.actor), fifths.unwrap_or_default());
    match stage.task {
        _ if opening.rule().squares.is_empty() => free_stage(stage).map(String::from),
        Task::Place if let Some(nth) = stone_of(stage) => {
            let (place, aim) = match opening.stages_from(stage.stones - 1) {
                _ if stage.stones == 1 => ("on the centre", ""),
                later if later.iter().all(|it| !it.may_swap()) => ("anywhere", due.as_str()),
                _ if stage.stones > opening.rule().squares.len() => ("anywhere", KEEP_EVEN),
                _ => ("on a marked point", KEEP_EVEN),
            };
            [
                format!("You are {own}. Place the {nth} stone {place}.{aim}"),
                format!("places the {nth} stone.{due}"),
            ]
        }
        Task::Place => [
            format!("Place three stones on the marked points: black, white, black.{KEEP_EVEN}"),
            "lays one of the 26 openings. The other player may then swap colours.".into(),
        ],
        Task::Choose(_) => [
            format!("You are {own}, and may swap.{due}"),
            format!("is {own}, and may swap colours.{due}"),
        ],
        Task::Declare => [
            "How many fifth moves must Black offer? More favour White, and your opponent may then \
             swap."
                .into(),
            "declares how many fifth moves Black has to offer.".into(),
        ],
        Task::Offer => [
            format!(
                "You are Black. Offer {fifths}, and White keeps one. Choose a point again to \
                 withdraw it."
            ),
            format!("offers {fifths}, and White keeps one."),
        ],
        Task::Keep => [
            "You are White. Choose which marked stone Black gets. You then move next.".into(),
            "keeps one of the fifth moves on offer.".into(),
        ],
    }
}

const KEEP_EVEN: &str = " Keep it even, since your opponent may then swap.";

/// Under a rule whose stones go anywhere.
fn free_stage(stage: Stage) -> [&'static str; 2] {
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
        _ => {
            ["Two stones were added. Take the colour that stands better.", "takes Black or White."]
        }
    }
}
