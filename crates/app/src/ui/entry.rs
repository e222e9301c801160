//! One line of a form: a choice or a text field, as the player edits it. It holds only what was chosen or typed, a
//! key at a time or all at once; its form says what that means.

use super::{Arrow, Button, Choice, Control, Edit, Field, Picture, Widget};
use crate::platform::text::{is_control, printable};
use crate::{Result, refuse};

/// Room for a long path or a whole set-up, in bytes.
const LONGEST_TEXT: usize = 4096;

pub(super) enum Entry {
    Choice {
        /// One without a name is not offered just now.
        options: Vec<Option<&'static str>>,
        /// It is remembered while it is not offered.
        wanted: usize,
        pictures: Vec<Picture>,
    },
    Text {
        text: String,
        caret: usize,
        placeholder: String,
        /// The placeholder counts while nothing is typed, and any editing key starts from it.
        is_proposal: bool,
        is_file: bool,
    },
}

impl Entry {
    /// What a text field holds.
    pub fn text(&self) -> Option<&str> {
        if let Self::Text { text, .. } = self { Some(text) } else { None }
    }

    pub fn choose(&mut self, option: usize) {
        if let Self::Choice { wanted, .. } = self {
            *wanted = option;
        }
    }

    /// The option that counts: the one that is wanted, or else the first that is offered.
    pub fn chosen(&self) -> Option<usize> {
        let Self::Choice { options, wanted, .. } = self else { return None };
        let is_offered = |&option: &usize| options.get(option).is_some_and(Option::is_some);
        [*wanted].into_iter().chain(0..options.len()).find(is_offered)
    }

    pub fn fill(&mut self, whole: String) {
        if let Self::Text { text, caret, .. } = self {
            (*caret, *text) = (whole.len(), whole);
        }
    }

    pub fn edit(&mut self, edit: Edit) {
        let chosen = self.chosen();
        match self {
            Self::Choice { options, wanted, .. } => {
                *wanted = chosen.and_then(|it| edit_choice(options, it, edit)).unwrap_or(*wanted)
            }
            Self::Text { text, caret, placeholder, is_proposal, .. } => {
                let starts_editing = matches!(edit, Edit::Arrow(_) | Edit::Backspace);
                if *is_proposal && text.is_empty() && starts_editing {
                    (*text, *caret) = (placeholder.clone(), placeholder.len());
                }
                edit_text(text, caret, edit);
            }
        }
    }

    /// `field` is its place among those that are showing.
    pub fn widget(&self, label: &'static str, field: usize, is_focused: bool) -> Widget {
        match self {
            Self::Choice { options, pictures, .. } => {
                let button = |(option, &text): (usize, &Option<_>)| {
                    let button = Button::new(text?, Control::Choose { field, option });
                    Some(button.primary(Some(option) == self.chosen()))
                };
                let options = options.iter().enumerate().filter_map(button).collect();
                Widget::Choice(Choice { label, options, pictures: pictures.clone(), is_focused })
            }
            Self::Text { text, caret, placeholder, is_file, .. } => Widget::Field(Field {
                label,
                text: text.clone(),
                placeholder: placeholder.clone(),
                caret: is_focused.then_some(*caret),
                is_file: *is_file,
                action: Control::Focus(field).into(),
            }),
        }
    }
}

/// Text that came all at once, as a field or a board can take it.
pub(super) fn single_line(text: &str) -> Result<String> {
    let text = printable(&text.replace("\r\n", " "));
    if text.len() > LONGEST_TEXT {
        refuse!("That is too long to paste: the limit is {LONGEST_TEXT} bytes.");
    }
    Ok(text)
}

pub fn pasted_line(text: &str) -> Result<String> {
    if text.trim().is_empty() {
        refuse!("There is no text to paste.");
    }
    single_line(text.trim())
}

/// Arrows and Space step through the options; a letter goes to the next one that starts with it.
fn edit_choice(options: &[Option<&str>], chosen: usize, edit: Edit) -> Option<usize> {
    let others = (1..options.len()).map(|steps| (chosen + steps) % options.len());
    let mut onwards = others.filter_map(|option| Some((option, options[option]?)));
    let next = match edit {
        Edit::Arrow(Arrow::Left) => onwards.next_back(),
        Edit::Arrow(Arrow::Right) | Edit::Type(' ') => onwards.next(),
        Edit::Type(letter) => {
            onwards.find(|(_, name)| name.starts_with(letter.to_ascii_uppercase()))
        }
        _ => None,
    };
    next.map(|(option, _)| option)
}

pub(super) fn edit_text(text: &mut String, caret: &mut usize, edit: Edit) {
    let (before, after) = text.split_at(*caret);
    let previous = *caret - before.chars().next_back().map_or(0, char::len_utf8);
    let next = *caret + after.chars().next().map_or(0, char::len_utf8);
    // A path goes one folder at a time.
    let is_gap = |it: char| it.is_whitespace() || matches!(it, '/' | '\\' | ',');
    let word = before.trim_end_matches(is_gap).trim_end_matches(|it| !is_gap(it)).len();
    let (replaced, typed) = match edit {
        Edit::Type(character) if !is_control(character) => (*caret..*caret, character.into()),
        Edit::Backspace => (previous..*caret, String::new()),
        Edit::Delete => (*caret..next, String::new()),
        Edit::EraseWord => (word..*caret, String::new()),
        Edit::EraseAll => (0..text.len(), String::new()),
        Edit::Arrow(Arrow::Left) => (previous..previous, String::new()),
        Edit::Arrow(Arrow::Right) => (next..next, String::new()),
        _ => return,
    };
    *caret = replaced.start + typed.len();
    text.replace_range(replaced, &typed);
}
