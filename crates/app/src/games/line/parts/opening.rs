//! An opening rule on screen: the card that explains a stage, the marks on the board, and the keys that choose.

use gridwise_core::Cell;
use gridwise_core::line::opening::{Choice, Misstep, Offers, Opening, Task};
use gridwise_core::line::{Position, Side};

use crate::api::OpeningState;
use crate::games::line::wording::{opening as words, read_cell};
use crate::platform::text::listed;
use crate::ui::Key::{self, Char};
use crate::ui::{Action, Binding, Button, Figure, Keymap, Shape, Tone, Widget, bind};

crate::commands!(Choice);

/// The top row of a keyboard, for the choices in their order.
static KEYS: [Key; Offers::MOST] = {
    let (row, mut keys, mut place) = (b"1234567890-=", [Key::Enter; Offers::MOST], 0);
    while place < keys.len() {
        keys[place] = Char(row[place] as char);
        place += 1;
    }
    keys
};

/// `other` is the player who has to act, unless that is a person here.
pub fn card(opening: Opening, position: &Position, other: Option<&str>) -> Option<Widget> {
    let explanation = words::explain(opening, position, other)?;
    let mut body = vec![Tone::Plain.paragraph(explanation.task)];
    for choice in explanation.choices.iter().filter(|it| !it.meaning.is_empty()) {
        body.push(Tone::Muted.paragraph(format_args!("{}: {}", choice.label, choice.meaning)));
    }
    Some(Widget::Card { title: Tone::Coach.span(opening.rule().title), body })
}

/// For the top of the panel, which is all that a phone shows of it.
pub fn buttons(choices: Vec<Choice>) -> Vec<Button> {
    choices.into_iter().map(|choice| Button::new(words::label(choice), choice)).collect()
}

/// Where the next stone may go, the fifth moves on offer, and the `foul` by which Black has lost.
pub fn marks(opening: Option<Opening>, position: &Position, foul: Option<Cell>) -> Vec<Shape> {
    let state = opening.and_then(|it| OpeningState::of(it, position, false));
    let (points, offers, twins) =
        state.map(|it| (it.points, it.offers, it.twins)).unwrap_or_default();
    let kinds = [
        (points, Figure::Diamond, "allowed"),
        (offers, Figure::Step { side: Side::X, number: 5 }, "offered"),
        (twins, Figure::Cross, "symmetrical to an offer"),
        (Vec::from_iter(foul), Figure::Cross, "forbidden"),
    ];
    let marks = kinds.into_iter().flat_map(|(cells, figure, name)| {
        cells.into_iter().map(move |cell| Shape::new(cell, figure.clone(), name))
    });
    let played = foul.map(|cell| Shape::new(cell, Figure::Ghost(Side::X), "played"));
    played.map(|it| Shape { brush: Some(Tone::Bad), ..it }).into_iter().chain(marks).collect()
}

/// With the keys for those `choices` that a person here has now, and the typed commands of any opening.
pub fn with_commands(keymap: Keymap, choices: Vec<Choice>, position: &Position) -> Keymap {
    let binding = |(choice, key)| -> Binding {
        let meaning = match choice {
            Choice::TwoMore => "two more",
            Choice::Ten => "offer ten",
            Choice::Swap | Choice::Stay | Choice::Declare(_) => choice.word(),
            _ => words::label(choice),
        };
        bind(std::slice::from_ref(key), &[], choice, meaning)
    };
    let board = position.rules().shape();
    let typed = move |name: &str, rest: &str| match name {
        "keep" => Ok(Some(Keep(read_cell(rest, board)?).into())),
        "black" | "white" | "two" | "swap" | "stay" | "declare" | "offer" => {
            Ok(Some(format!("{name} {rest}").parse::<Choice>()?.into()))
        }
        _ => Ok(None),
    };
    Keymap { typed: Box::new(typed), ..keymap.under(choices.into_iter().zip(&KEYS).map(binding)) }
}

/// The move on one of the points on offer, as it is typed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Keep(pub Cell);

crate::commands!(Keep);

impl Keep {
    /// The move, if this is the time for it.
    pub fn action(self, task: Option<Task>) -> Result<Action, Misstep> {
        (task == Some(Task::Keep)).then(|| Action::touch(self.0)).ok_or(Misstep::NotOpen)
    }
}

/// Those whose keys are worth showing. A number's key is that number.
pub fn suggested(choices: Vec<Choice>) -> Vec<Action> {
    let named = choices.into_iter().filter(|choice| !matches!(choice, Choice::Declare(_)));
    named.map(Action::from).collect()
}

/// In play line by line, which has no buttons.
pub fn what_to_type(opening: Opening, stones: usize) -> Option<String> {
    let commands = match opening.stage(stones)?.task {
        Task::Place => return None,
        Task::Choose(choices) => listed(choices.iter().map(|choice| choice.word()), "or"),
        Task::Declare => format!("declare and a number from 1 to {}", opening.rule().fifths.end()),
        Task::Offer => "the cells one by one, or offer and all of them".into(),
        Task::Keep => format!("keep and {}", listed(opening.offers().iter(), "or")),
    };
    Some(format!("Type {commands}."))
}
