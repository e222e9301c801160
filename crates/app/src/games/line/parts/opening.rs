//! An opening rule on screen: the card that explains a stage, and the keys that choose.

use gridwise_core::line::opening::{Choice, Stage};

use crate::games::line::wording::opening as words;
use crate::ui::Key::Char;
use crate::ui::{Action, Binding, Button, Tone, Widget, bind};

crate::commands!(Choice);

/// `other` is the player who has to act, unless that is a person here.
pub fn card(stage: Stage, other: Option<&str>) -> Widget {
    let explanation = words::explain(stage, other);
    let mut body = vec![Tone::Plain.paragraph(explanation.task)];
    for choice in &explanation.choices {
        body.push(Tone::Muted.paragraph(format_args!("{}: {}", choice.label, choice.meaning)));
    }
    if other.is_none() && stage.is_choice() {
        let button = |&choice| Button::new(words::label(choice), choice);
        body.push(Widget::Buttons(stage.choices.iter().map(button).collect()));
    }
    Widget::Card { title: Tone::Coach.span(words::title(stage)), body }
}

/// For a person here who has to choose at `stage`.
pub fn bindings(stage: Option<Stage>) -> Vec<Binding> {
    let binding = |&choice| match choice {
        Choice::Black => bind(&[Char('1')], &["black"], choice, "Black"),
        Choice::White => bind(&[Char('2')], &["white"], choice, "White"),
        Choice::TwoMore => bind(&[Char('3')], &["two"], choice, "two more"),
    };
    stage.into_iter().flat_map(|stage| stage.choices).map(binding).collect()
}

/// To suggest: only those that are bound get a key shown.
pub fn choices() -> Vec<Action> {
    Choice::ALL.map(Action::from).into()
}

/// In play line by line, which has no buttons.
pub fn what_to_type(stage: Stage) -> &'static str {
    if stage.choices.contains(&Choice::TwoMore) {
        "Type black, white or two."
    } else {
        "Type black or white."
    }
}
