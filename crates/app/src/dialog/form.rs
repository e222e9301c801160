//! Choices and text fields, found again by their labels.

use std::str::FromStr;

use super::Reply;
use crate::ui::{Button, Choice, Field, Widget};
use crate::{Action, Arrow, Control, Edit, Result, refuse};

/// Room for a long path or a whole set-up, in bytes.
pub(crate) const LONGEST_TEXT: usize = 4096;

#[derive(Clone, Debug, Default)]
pub(crate) struct Form(pub Vec<Input>);

#[derive(Clone, Debug)]
pub(crate) struct Input {
    label: &'static str,
    value: Value,
    /// Shown only while the choice with that label is one of these.
    condition: Option<(&'static str, &'static [usize])>,
}

#[derive(Clone, Debug)]
enum Value {
    Choice { options: &'static [&'static str], chosen: usize },
    Text { text: String, caret: usize, placeholder: String },
}

impl Input {
    pub fn choice(label: &'static str, options: &'static [&'static str], chosen: usize) -> Self {
        Self { label, value: Value::Choice { options, chosen }, condition: None }
    }

    pub fn switch(label: &'static str, is_on: bool) -> Self {
        Self::choice(label, &["Off", "On"], is_on.into())
    }

    pub fn text(label: &'static str, text: impl ToString, placeholder: impl ToString) -> Self {
        let text = crate::platform::text::printable(&text.to_string());
        Self {
            label,
            value: Value::Text { caret: text.len(), text, placeholder: placeholder.to_string() },
            condition: None,
        }
    }

    pub fn when(self, label: &'static str, options: &'static [usize]) -> Self {
        Self { condition: Some((label, options)), ..self }
    }
}

impl Form {
    /// The chosen option; the first if the choice is not showing.
    pub fn chosen(&self, label: &str) -> usize {
        match self.value(label) {
            Some(&Value::Choice { chosen, .. }) => chosen,
            _ => 0,
        }
    }

    pub fn is_on(&self, label: &str) -> bool {
        self.chosen(label) == 1
    }

    /// None if the field is blank or not showing.
    pub fn text(&self, label: &str) -> Option<String> {
        match self.value(label)? {
            Value::Text { text, .. } => {
                Some(text.trim().to_owned()).filter(|text| !text.is_empty())
            }
            Value::Choice { .. } => None,
        }
    }

    pub fn number<T: FromStr>(&self, label: &str) -> Result<Option<T>> {
        let parse = |text: String| match text.parse() {
            Ok(number) => Ok(number),
            Err(_) => refuse!("{label}: \"{text}\" is not a whole number."),
        };
        self.text(label).map(parse).transpose()
    }

    fn value(&self, label: &str) -> Option<&Value> {
        self.0
            .iter()
            .find(|input| input.label == label && self.is_shown(input))
            .map(|input| &input.value)
    }

    fn is_shown(&self, input: &Input) -> bool {
        input.condition.is_none_or(|(label, options)| options.contains(&self.chosen(label)))
    }

    pub(super) fn shown(&self) -> impl Iterator<Item = &Input> {
        self.0.iter().filter(|input| self.is_shown(input))
    }

    fn shown_mut(&mut self, index: usize) -> Option<&mut Value> {
        let place = (0..self.0.len()).filter(|&place| self.is_shown(&self.0[place])).nth(index)?;
        Some(&mut self.0[place].value)
    }

    pub(super) fn choose(&mut self, index: usize, option: usize) -> Reply {
        if let Some(Value::Choice { options, chosen }) = self.shown_mut(index) {
            *chosen = option % options.len();
        }
        Reply::Changed
    }

    pub(super) fn edit(&mut self, index: usize, edit: Edit) -> Reply {
        match self.shown_mut(index) {
            Some(Value::Choice { options, chosen }) => {
                *chosen = edit_choice(options, *chosen, edit)
            }
            Some(Value::Text { text, caret, .. }) => edit_text(text, caret, edit),
            None => {}
        }
        Reply::Changed
    }

    pub(super) fn widgets(
        &self,
        has_focus: impl Fn(usize) -> bool,
    ) -> impl Iterator<Item = Widget> {
        self.shown().enumerate().map(move |(field, &Input { label, ref value, .. })| match value {
            Value::Choice { options, chosen } => {
                let button = |(option, &text)| {
                    Button::new(text, Action::Dialog(Control::Choose { field, option }))
                        .primary(option == *chosen)
                };
                Widget::Choice(Choice {
                    label,
                    options: options.iter().enumerate().map(button).collect(),
                    is_focused: has_focus(field),
                })
            }
            Value::Text { text, caret, placeholder } => Widget::Field(Field {
                label,
                text: text.clone(),
                placeholder: placeholder.clone(),
                caret: has_focus(field).then_some(*caret),
                action: Action::Dialog(Control::Focus(field)),
            }),
        })
    }
}

/// Arrows and Space step through the options; a letter goes to the next one that starts with it.
fn edit_choice(options: &[&str], chosen: usize, edit: Edit) -> usize {
    let mut onwards = (1..=options.len()).map(|steps| (chosen + steps) % options.len());
    let next = match edit {
        Edit::Arrow(Arrow::Left) => Some((chosen + options.len() - 1) % options.len()),
        Edit::Arrow(Arrow::Right) | Edit::Type(' ') => onwards.next(),
        Edit::Type(letter) => {
            onwards.find(|&option| options[option].starts_with(letter.to_ascii_uppercase()))
        }
        _ => None,
    };
    next.unwrap_or(chosen)
}

fn edit_text(text: &mut String, caret: &mut usize, edit: Edit) {
    let before = text[..*caret].chars().next_back().map_or(0, char::len_utf8);
    let after = text[*caret..].chars().next().map_or(0, char::len_utf8);
    match edit {
        Edit::Type(character)
            if !crate::platform::text::is_control(character) && text.len() < LONGEST_TEXT =>
        {
            text.insert(*caret, character);
            *caret += character.len_utf8();
        }
        Edit::Backspace => {
            text.replace_range(*caret - before..*caret, "");
            *caret -= before;
        }
        Edit::Delete => text.replace_range(*caret..*caret + after, ""),
        Edit::Arrow(Arrow::Left) => *caret -= before,
        Edit::Arrow(Arrow::Right) => *caret += after,
        _ => {}
    }
}
