//! How any dialog works. It has, from top to bottom, some text, a form, a list and buttons, and the focus goes
//! through them in that order.

use super::entry::{Entry, single_line};
use super::form::AnyForm;
use super::{
    Action, Arrow, Button, Column, Control, Dialog, Edit, Form, Gallery, KeyHint, List, Page, Row,
    Span, Tone, Widget,
};
use crate::platform::browser;
use crate::platform::text::printable;
use crate::{Result, refuse};

/// Its form, if it has one, gives an `R`.
pub struct OpenDialog<R> {
    title: &'static str,
    intro: Vec<Widget>,
    form: Option<Box<dyn AnyForm<R>>>,
    /// The form takes effect at each change, and needs no button for that.
    is_live: bool,
    /// However it is closed, its form is accepted.
    keeps_edits: bool,
    list: Option<List>,
    buttons: Vec<Button>,
    /// Stands in for the text and the buttons until the form changes.
    question: Option<(Widget, Vec<Button>)>,
    /// What the arrows do, in place of moving the focus.
    arrows: Vec<(Arrow, Action)>,
    /// What follows when it is closed.
    after: Option<Action>,
    focus: usize,
    is_wide: bool,
}

/// What the app has to do after an input to the dialog.
pub enum Reply<R> {
    Stay,
    /// The form was accepted, or is live and has changed.
    Accepted(R),
    Do(Action),
    Close,
}

#[derive(Clone, Copy, PartialEq)]
enum Focus {
    Field(usize),
    List,
    Button(usize),
}

fn accept_or_cancel(accept: Button) -> Vec<Button> {
    vec![accept.primary(true), Button::new("Cancel", Control::Close)]
}

impl<R> OpenDialog<R> {
    /// With nothing in it but a button to close it.
    pub fn new(title: &'static str) -> Self {
        Self {
            title,
            intro: Vec::new(),
            form: None,
            is_live: false,
            keeps_edits: false,
            list: None,
            buttons: vec![Button::new("Close", Control::Close)],
            question: None,
            arrows: Vec::new(),
            after: None,
            focus: 0,
            is_wide: false,
        }
    }

    /// With nothing in it but a question, as [`ask`](Self::ask) puts it.
    pub fn asking(title: &'static str, question: impl ToString, yes: Button) -> Self {
        let mut dialog = Self::new(title);
        dialog.ask(Tone::Plain.span(question), yes);
        dialog
    }

    pub fn title(&self) -> &'static str {
        self.title
    }

    pub fn wide(self) -> Self {
        Self { is_wide: true, ..self }
    }

    pub fn with_intro(self, intro: impl IntoIterator<Item = Widget>) -> Self {
        Self { intro: intro.into_iter().collect(), ..self }
    }

    pub fn with_buttons(self, buttons: impl IntoIterator<Item = Button>) -> Self {
        Self { buttons: buttons.into_iter().collect(), ..self }
    }

    /// After those that it has.
    pub fn also_with(mut self, button: Option<Button>) -> Self {
        self.buttons.extend(button);
        self
    }

    pub fn with_arrows(self, arrows: impl IntoIterator<Item = (Arrow, Action)>) -> Self {
        Self { arrows: arrows.into_iter().collect(), ..self }
    }

    pub fn with_list(self, list: List) -> Self {
        let selected = list.selected.or(Some(0));
        Self { list: (!list.rows.is_empty()).then_some(List { selected, ..list }), ..self }
    }

    pub fn with_menu(self, list: List) -> Self {
        self.with_list(List { is_menu: true, ..list })
    }

    /// Under its text. Where it does not fit, the arrows scroll it.
    pub fn with_gallery(mut self, gallery: Gallery) -> Self {
        self.intro.push(Widget::Gallery(gallery));
        let scroll = |lines| Control::Scroll(lines).into();
        self.with_arrows([(Arrow::Up, scroll(-1)), (Arrow::Down, scroll(1))])
    }

    /// A long text, to scroll through.
    pub fn with_page(self, text: &str) -> Self {
        // A browser wraps the lines itself.
        let columns = if browser().is_some() { text.len() } else { 70 };
        let lines = text.lines().flat_map(|line| textwrap::wrap(line, columns));
        let rows = lines.map(|line| Row::new([Tone::Plain.span(printable(&line))]));
        self.wide().with_list(List::new([Column::text("")], rows))
    }

    pub fn with_form<T: Clone + 'static>(
        self,
        form: Form<T>,
        accept: &'static str,
        finish: impl Fn(T) -> Result<R> + 'static,
    ) -> Self {
        let buttons = accept_or_cancel(Button::new(accept, Control::Accept));
        Self { form: Some(Box::new((form, finish))), buttons, ..self }
    }

    pub fn with_live_form<T: Clone + 'static>(
        self,
        form: Form<T>,
        finish: impl Fn(T) -> Result<R> + 'static,
    ) -> Self {
        Self { form: Some(Box::new((form, finish))), is_live: true, ..self }
    }

    /// For a form with text that would be missed.
    pub fn keeping_edits(mut self) -> Self {
        self.buttons.splice(1.., [Button::new("Discard", Control::Discard)]);
        Self { keeps_edits: true, ..self }
    }

    /// What its form gives, if that is to be kept now that the dialog goes.
    pub fn kept_edits(&mut self) -> Option<Result<R>> {
        self.keeps_edits.then(|| self.submit())
    }

    /// What has been typed into its first field.
    pub fn typed(&self) -> Option<&str> {
        self.fields().first()?.1.text()
    }

    pub fn closing_to(self, action: impl Into<Action>) -> Self {
        Self { after: Some(action.into()), ..self }
    }

    /// Asks before something is lost. The focus goes to Cancel, so that a second Enter out of habit costs nothing.
    pub fn ask(&mut self, question: Span, yes: Button) {
        self.question = Some((Widget::Text(question), accept_or_cancel(yes)));
        self.focus = self.stops().len() - 1;
    }

    /// Keeps the player's place when the content is renewed.
    pub fn in_place_of(mut self, old: &Self) -> Self {
        if let Some(row) = old.list.as_ref().and_then(|list| list.selected) {
            self.select(|_| row);
            self.focus = old.focus;
        }
        self
    }

    pub fn control(&mut self, control: Control) -> Result<Reply<R>> {
        let stops = self.stops().len().max(1);
        match control {
            Control::NextField => self.focus = (self.focus + 1) % stops,
            Control::PreviousField => self.focus = (self.focus + stops - 1) % stops,
            Control::Focus(field) => self.focus = field,
            Control::Choose { field, option } => {
                self.focus = field;
                return self.change(field, |entry| entry.choose(option));
            }
            Control::Fill { field, text } => {
                let text = single_line(&text)?;
                self.focus = field;
                return self.change(field, |entry| entry.fill(text));
            }
            Control::Row(row) => {
                let opens = |list: &List| list.is_menu || list.selected == Some(row);
                let opens = self.list.as_ref().is_some_and(opens);
                self.select(|_| row);
                if opens {
                    return self.control(Control::OpenRow);
                }
            }
            Control::Scroll(lines) if let Some(Widget::Gallery(it)) = self.intro.last_mut() => {
                it.turned = it.turned.wrapping_add(lines)
            }
            Control::Scroll(rows) => match &mut self.list {
                Some(list) if list.is_for_reading() => list.turned = list.turned.wrapping_add(rows),
                _ => self.select(|row| row.saturating_add_signed(rows)),
            },
            Control::OpenRow => return Ok(self.row_action().map_or(Reply::Stay, Reply::Do)),
            Control::DeleteRow => return Ok(self.row_deletion().map_or(Reply::Stay, Reply::Do)),
            Control::Accept if self.keeps_edits => return self.submit().map(|_| Reply::Close),
            Control::Accept => return self.accept(),
            Control::Discard => {
                self.keeps_edits = false;
                return Ok(Reply::Close);
            }
            Control::Close => return Ok(self.after.clone().map_or(Reply::Close, Reply::Do)),
        }
        Ok(Reply::Stay)
    }

    pub fn edit(&mut self, edit: Edit) -> Result<Reply<R>> {
        if let Some((_, action)) = self.arrows.iter().find(|it| edit == Edit::Arrow(it.0)) {
            return Ok(Reply::Do(action.clone()));
        }
        let buttons = self.buttons();
        let press =
            |at: usize| buttons.get(at).map_or(Reply::Stay, |it| Reply::Do(it.action.clone()));
        match (self.focus(), edit) {
            (Focus::List, Edit::Arrow(Arrow::Up)) => self.control(Control::Scroll(-1)),
            (Focus::List, Edit::Arrow(Arrow::Down)) => self.control(Control::Scroll(1)),
            (Focus::List, Edit::Enter) => Ok(self.row_action().map_or(Reply::Close, Reply::Do)),
            (Focus::List, Edit::Delete | Edit::Backspace | Edit::Type('d')) => {
                self.control(Control::DeleteRow)
            }
            (Focus::Field(_), Edit::Enter) => Ok(press(0)),
            (Focus::Button(button), Edit::Enter | Edit::Type(' ')) => Ok(press(button)),
            (_, Edit::Arrow(Arrow::Up)) | (Focus::Button(_), Edit::Arrow(Arrow::Left)) => {
                self.control(Control::PreviousField)
            }
            (_, Edit::Arrow(Arrow::Down)) | (Focus::Button(_), Edit::Arrow(Arrow::Right)) => {
                self.control(Control::NextField)
            }
            (Focus::Field(field), edit) => self.change(field, |entry| entry.edit(edit)),
            (Focus::List | Focus::Button(_), _) => Ok(Reply::Stay),
        }
    }

    /// Only a text field takes it: anywhere else its letters would act as keys.
    pub fn paste(&mut self, text: &str) -> Result<Reply<R>> {
        match self.focus() {
            Focus::Field(field) if self.fields()[field].1.text().is_some() => {
                self.change(field, |entry| text.chars().for_each(|it| entry.edit(Edit::Type(it))))
            }
            _ => refuse!("Go to a text field to paste."),
        }
    }

    pub fn view(&self, notice: Option<Span>) -> Dialog {
        let focus = self.focus();
        let mut body = match &self.question {
            Some((question, _)) => vec![question.clone()],
            None => self.intro.clone(),
        };
        for (field, (label, entry, note)) in self.fields().into_iter().enumerate() {
            body.push(entry.widget(label, field, focus == Focus::Field(field)));
            body.extend((!note.is_empty()).then(|| Tone::Muted.paragraph(note)));
        }
        if let Some(list) = &self.list {
            body.push(Widget::List(List { is_focused: focus == Focus::List, ..list.clone() }));
        }
        let has_notice = notice.is_some();
        body.extend(notice.map(Widget::Text));
        let mut buttons = self.buttons().to_vec();
        for (index, button) in buttons.iter_mut().enumerate() {
            button.is_focused = focus == Focus::Button(index);
        }
        body.push(Widget::Buttons(buttons));
        Dialog { title: self.title.to_owned(), body, has_notice, is_wide: self.is_wide }
    }

    pub fn key_hints(&self) -> Vec<KeyHint> {
        let keys: &[_] = match self.focus() {
            Focus::Field(_) => &[("Tab", "next field"), ("arrows", "choose"), ("Enter", "done")],
            Focus::List if self.row_deletion().is_some() => {
                &[("arrows", "choose"), ("Enter", "open"), ("Del", "delete")]
            }
            Focus::List if self.row_action().is_some() => {
                &[("arrows", "choose"), ("Enter", "open")]
            }
            Focus::List => &[("arrows", "scroll"), ("Tab", "buttons")],
            Focus::Button(_) if matches!(self.intro.last(), Some(Widget::Gallery(_))) => {
                &[("arrows", "scroll")]
            }
            Focus::Button(_) if !self.arrows.is_empty() => {
                &[("arrows", "choose"), ("Tab", "next"), ("Enter", "press")]
            }
            Focus::Button(_) => &[("Tab", "next"), ("Enter", "press")],
        };
        let escape = ("Esc", if self.keeps_edits { "keep" } else { "close" });
        keys.iter().chain([&escape]).map(|&(key, meaning)| KeyHint::plain(key, meaning)).collect()
    }

    fn change(&mut self, field: usize, change: impl FnOnce(&mut Entry)) -> Result<Reply<R>> {
        if let Some(form) = &mut self.form {
            form.change(field, Box::new(change));
        }
        self.question = None;
        if self.is_live { self.submit().map(Reply::Accepted) } else { Ok(Reply::Stay) }
    }

    /// Where the form is refused for want of a name, the row that has the focus stands for it.
    fn accept(&mut self) -> Result<Reply<R>> {
        let is_unnamed = self.focus() == Focus::List && self.typed() == Some("");
        let row = self.row_action().filter(|_| is_unnamed);
        self.submit().map(Reply::Accepted).or_else(|error| row.map(Reply::Do).ok_or(error))
    }

    /// An error takes the focus to its field.
    fn submit(&mut self) -> Result<R> {
        let Some(form) = &self.form else { refuse!("There is nothing to accept here.") };
        form.submit().map_err(|(field, error)| {
            self.focus = field.unwrap_or(self.focus);
            error
        })
    }

    fn fields(&self) -> Vec<(&'static str, &Entry, &'static str)> {
        self.form.as_ref().map(|form| form.shown()).unwrap_or_default()
    }

    fn buttons(&self) -> &[Button] {
        self.question.as_ref().map_or(&self.buttons, |(_, buttons)| buttons)
    }

    fn stops(&self) -> Vec<Focus> {
        let fields = (0..self.fields().len()).map(Focus::Field);
        let buttons = (0..self.buttons().len()).map(Focus::Button);
        fields.chain(self.list.as_ref().map(|_| Focus::List)).chain(buttons).collect()
    }

    fn focus(&self) -> Focus {
        self.stops().get(self.focus).copied().unwrap_or(Focus::Button(0))
    }

    fn select(&mut self, row: impl FnOnce(usize) -> usize) {
        if let Some(list) = &mut self.list {
            list.selected = Some(row(list.selected.unwrap_or(0)).min(list.rows.len() - 1));
            self.focus = self.fields().len();
        }
    }

    fn row_action(&self) -> Option<Action> {
        let list = self.list.as_ref()?;
        list.rows.get(list.selected?)?.action.clone()
    }

    fn row_deletion(&self) -> Option<Action> {
        let Action::Reopen(id) = self.row_action()? else { return None };
        Some(Page::ConfirmDelete(id).into())
    }
}
