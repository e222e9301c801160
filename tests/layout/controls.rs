//! The controls that a view asks for, whatever a frontend makes of them.

use gridwise_app::Action;
use gridwise_app::ui::{Board, Button, List, Row, Tone, View, Widget};

pub struct Control {
    /// What must be readable on it.
    pub label: String,
    /// The label of the choice that it is an option of.
    pub choice: Option<&'static str>,
    /// What a click on it sends.
    pub click: Action,
    /// Where that leads: a row is selected first, and only then does what it stands for.
    pub action: Action,
    pub kind: Kind,
    pub is_row: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Button,
    Disabled,
    /// One of many that are alike, such as a key or a day.
    Key,
    /// It may be scrolled out of sight, or left out for want of room.
    Optional,
}

impl Control {
    fn new(label: impl ToString, action: &Action, kind: Kind) -> Self {
        let (click, action) = (action.clone(), action.clone());
        Self { label: label.to_string(), choice: None, click, action, kind, is_row: false }
    }

    fn button(button: &Button) -> Self {
        Self::new(
            button.label,
            &button.action,
            if button.is_enabled { Kind::Button } else { Kind::Disabled },
        )
    }

    pub fn name(&self) -> String {
        self.choice.map_or(self.label.clone(), |choice| format!("{choice}: {}", self.label))
    }
}

/// Those of the dialog, or else of the page.
pub fn of(view: &View) -> Vec<Control> {
    if let Some(dialog) = &view.dialog {
        return dialog.body.iter().flat_map(of_widget).collect();
    }
    let mut controls = Vec::from_iter(view.tabs.iter().chain(&view.menu).map(Control::button));
    controls.extend(view.panel.column(None).iter().flat_map(of_widget));
    if let Board::Tiles(board) = &view.board
        && board.coach.is_none()
    {
        let keys = board.keyboard.iter().flatten();
        controls.extend(keys.map(|key| Control::new(&key.label, &key.action, Kind::Key)));
    }
    let hints = view.keys.iter().filter_map(|hint| Some((hint.meaning, hint.action.as_ref()?)));
    controls.extend(hints.map(|(meaning, action)| Control::new(meaning, action, Kind::Optional)));
    controls
}

fn of_widget(widget: &Widget) -> Vec<Control> {
    match widget {
        Widget::Card { body, .. } => body.iter().flat_map(of_widget).collect(),
        Widget::Buttons(buttons) => buttons.iter().map(Control::button).collect(),
        Widget::Choice(choice) => {
            let option = |it| Control { choice: Some(choice.label), ..Control::button(it) };
            choice.options.iter().map(option).collect()
        }
        Widget::Field(field) => vec![Control::new(field.label, &field.action, Kind::Key)],
        Widget::List(list) => (0..list.rows.len()).filter_map(|row| of_row(list, row)).collect(),
        Widget::Chips(chips) => {
            chips.iter().map(|it| Control::new(&it.text, &it.action, Kind::Key)).collect()
        }
        Widget::Players(players) => {
            let cards = players.iter().filter_map(|it| Some((&it.name, it.action.as_ref()?)));
            cards.map(|(name, action)| Control::new(name, action, Kind::Button)).collect()
        }
        Widget::Moves(moves) => {
            let steps = moves.rows.iter().flatten();
            steps.map(|step| Control::new(&step.text, &step.action, Kind::Optional)).collect()
        }
        Widget::Calendar(month) => {
            let days =
                month.places().filter_map(|(number, day, _)| Some((number, day.action.as_ref()?)));
            days.map(|(number, action)| Control::new(number, action, Kind::Key)).collect()
        }
        Widget::Heading { .. }
        | Widget::Text(_)
        | Widget::TextBox(_)
        | Widget::Gallery(_)
        | Widget::Bars(_)
        | Widget::Graph(_)
        | Widget::Squares(_)
        | Widget::Trends(_)
        | Widget::QrCode { .. } => Vec::new(),
    }
}

/// A row is known by its strong cell, or else its first. What else it says may be shortened.
fn of_row(list: &List, index: usize) -> Option<Control> {
    let Row { cells, action } = &list.rows[index];
    let name = cells.iter().find(|cell| cell.tone == Tone::Strong).or(cells.first())?;
    let kind = if index == list.selected.unwrap_or(0) { Kind::Button } else { Kind::Optional };
    Some(Control {
        click: list.action(index)?,
        is_row: true,
        ..Control::new(&name.text, action.as_ref()?, kind)
    })
}
