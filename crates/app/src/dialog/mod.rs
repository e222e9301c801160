//! How any dialog works. It has, from top to bottom, some text, a form, a list and buttons, and the focus goes
//! through them in that order.

pub(crate) mod files;
mod form;
pub(crate) mod pages;
pub(crate) mod settings;

pub(crate) use form::{Form, Input, LONGEST_TEXT};
pub(crate) use pages::Share;

use crate::ui::{Button, Dialog, List, Span, Widget};
use crate::{Action, Arrow, Control, Edit, Page};

pub(crate) struct OpenDialog {
    pub page: Page,
    pub form: Form,
    title: &'static str,
    intro: Vec<Widget>,
    list: Option<List>,
    buttons: Vec<Button>,
    focus: usize,
    is_wide: bool,
}

/// What the app has to do after an input to the dialog.
pub(crate) enum Reply {
    Stay,
    /// The form has a new value.
    Changed,
    Accept {
        may_replace: bool,
    },
    Close,
    Do(Action),
}

#[derive(Clone, Copy, PartialEq)]
enum Focus {
    Input(usize),
    List,
    Button(usize),
}

fn control_button(label: &'static str, control: Control) -> Button {
    Button::new(label, Action::Dialog(control))
}

impl OpenDialog {
    /// With nothing in it but a button to close it.
    fn new(page: Page, title: &'static str) -> Self {
        let buttons = vec![control_button("Close", Control::Close)];
        Self {
            page,
            title,
            intro: Vec::new(),
            form: Form::default(),
            list: None,
            buttons,
            focus: 0,
            is_wide: false,
        }
    }

    fn with_list(self, list: List) -> Self {
        let selected = list.selected.or(Some(0));
        Self { list: (!list.rows.is_empty()).then_some(List { selected, ..list }), ..self }
    }

    fn with_form(self, form: Form, accept: &'static str) -> Self {
        Self { form, buttons: Self::accept_or_cancel(accept, Control::Accept), ..self }
    }

    fn accept_or_cancel(label: &'static str, accept: Control) -> Vec<Button> {
        vec![control_button(label, accept).primary(true), control_button("Cancel", Control::Close)]
    }

    /// Keeps the player's place when the content is renewed.
    pub fn in_place_of(mut self, old: &Self) -> Self {
        if let Some(row) = old.list.as_ref().and_then(|list| list.selected) {
            self.select(|_| row);
            self.focus = old.focus;
        }
        self
    }

    pub fn control(&mut self, control: Control) -> Reply {
        match control {
            Control::NextField => self.move_focus(true),
            Control::PreviousField => self.move_focus(false),
            Control::Focus(input) => self.focus = input,
            Control::Choose { field, option } => {
                self.focus = field;
                return self.form.choose(field, option);
            }
            Control::Row(row) => {
                let was_selected =
                    self.list.as_ref().is_some_and(|list| list.selected == Some(row));
                self.select(|_| row);
                if was_selected || self.page == Page::Menu {
                    return self.control(Control::OpenRow);
                }
            }
            Control::Scroll(rows) => {
                match self.list.as_mut().filter(|list| list.is_for_reading()) {
                    Some(list) => list.turned = list.turned.wrapping_add(rows),
                    None => self.select(|row| row.saturating_add_signed(rows)),
                }
            }
            Control::OpenRow => return self.row_action().map_or(Reply::Stay, Reply::Do),
            Control::DeleteRow => {
                if let Some(Action::Reopen(id)) = self.row_action() {
                    return Reply::Do(Action::Open(Page::ConfirmDelete(id)));
                }
            }
            Control::Accept => return Reply::Accept { may_replace: false },
            Control::Replace => return Reply::Accept { may_replace: true },
            Control::Close => return Reply::Close,
        }
        Reply::Stay
    }

    pub fn edit(&mut self, edit: Edit) -> Reply {
        let press = |button: Option<&Button>| {
            button.map_or(Reply::Stay, |button| Reply::Do(button.action.clone()))
        };
        match (self.focus(), edit) {
            (Focus::List, Edit::Arrow(Arrow::Up)) => self.control(Control::Scroll(-1)),
            (Focus::List, Edit::Arrow(Arrow::Down)) => self.control(Control::Scroll(1)),
            (Focus::List, Edit::Enter) => self.row_action().map_or(Reply::Close, Reply::Do),
            (Focus::List, Edit::Delete | Edit::Backspace | Edit::Type('d')) => {
                self.control(Control::DeleteRow)
            }
            (Focus::Input(_), Edit::Enter) => press(self.buttons.first()),
            (Focus::Button(button), Edit::Enter | Edit::Type(' ')) => {
                press(self.buttons.get(button))
            }
            (_, Edit::Arrow(Arrow::Up)) | (Focus::Button(_), Edit::Arrow(Arrow::Left)) => {
                self.control(Control::PreviousField)
            }
            (_, Edit::Arrow(Arrow::Down)) | (Focus::Button(_), Edit::Arrow(Arrow::Right)) => {
                self.control(Control::NextField)
            }
            (Focus::Input(input), edit) => self.form.edit(input, edit),
            _ => Reply::Stay,
        }
    }

    pub fn view(&self, notice: Option<Span>) -> Dialog {
        let focus = self.focus();
        let mut body = self.intro.clone();
        body.extend(self.form.widgets(|input| focus == Focus::Input(input)));
        body.extend(
            self.list
                .clone()
                .map(|list| Widget::List(List { is_focused: focus == Focus::List, ..list })),
        );
        body.extend(notice.map(Widget::Text));
        let button = |(index, button): (usize, &Button)| Button {
            is_focused: focus == Focus::Button(index),
            ..button.clone()
        };
        if !self.buttons.is_empty() {
            body.push(Widget::Buttons(self.buttons.iter().enumerate().map(button).collect()));
        }
        Dialog { title: self.title.to_owned(), body, is_wide: self.is_wide }
    }

    pub fn keys(&self) -> &'static [(&'static str, &'static str)] {
        match self.focus() {
            Focus::Input(_) => {
                &[("Tab", "next field"), ("arrows", "choose"), ("Enter", "done"), ("Esc", "close")]
            }
            Focus::List if self.page == Page::Games => {
                &[("arrows", "choose"), ("Enter", "open"), ("Del", "delete"), ("Esc", "close")]
            }
            Focus::List if self.page == Page::Menu => {
                &[("arrows", "choose"), ("Enter", "open"), ("Esc", "close")]
            }
            Focus::List => &[("arrows", "scroll"), ("Tab", "buttons"), ("Esc", "close")],
            Focus::Button(_) => &[("Tab", "next"), ("Enter", "press"), ("Esc", "close")],
        }
    }

    fn stops(&self) -> Vec<Focus> {
        let inputs = (0..self.form.shown().count()).map(Focus::Input);
        inputs
            .chain(self.list.as_ref().map(|_| Focus::List))
            .chain((0..self.buttons.len()).map(Focus::Button))
            .collect()
    }

    fn focus(&self) -> Focus {
        self.stops().get(self.focus).copied().unwrap_or(Focus::Button(0))
    }

    fn move_focus(&mut self, forwards: bool) {
        let stops = self.stops().len().max(1);
        self.focus = (self.focus + if forwards { 1 } else { stops - 1 }) % stops;
    }

    fn select(&mut self, row: impl FnOnce(usize) -> usize) {
        if let Some(list) = &mut self.list {
            list.selected = Some(row(list.selected.unwrap_or(0)).min(list.rows.len() - 1));
            self.focus = self.form.shown().count();
        }
    }

    fn row_action(&self) -> Option<Action> {
        let list = self.list.as_ref()?;
        list.rows.get(list.selected?)?.action.clone()
    }
}
