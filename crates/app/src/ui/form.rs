//! A form that gives a `T`, or an error on one of its fields. Each field is an entry and a function that writes it
//! into the `T`, and it may be hidden by the answers above it. So may each option of a choice.

use std::str::FromStr;

use super::Picture;
use super::entry::Entry;
use crate::platform::text::{printable, quoted};
use crate::{Error, Result, refuse};

/// The value is made afresh whenever it is needed: each field that is showing puts its part into a blank one, from
/// the top down.
pub struct Form<T> {
    blank: T,
    fields: Vec<FormField<T>>,
}

struct FormField<T> {
    label: Box<dyn Fn(&T) -> &'static str>,
    entry: Entry,
    set: Setter<T>,
    /// For a choice whose options depend on the fields above it.
    names: Option<Namer<T>>,
    is_shown: fn(&T) -> bool,
    note: fn(&T) -> &'static str,
}

type Setter<T> = Box<dyn Fn(&mut T, &Entry) -> Result<()>>;
type Namer<T> = Box<dyn Fn(&T) -> Vec<Option<&'static str>>>;

/// An error, and its place among the fields that are showing if the fault is in one field.
type Fault = (Option<usize>, Error);

impl<T: Clone + 'static> Form<T> {
    pub fn new(blank: T) -> Self {
        Self { blank, fields: Vec::new() }
    }

    pub fn choice<V: Clone + PartialEq + 'static>(
        self,
        label: &'static str,
        options: impl IntoIterator<Item = (&'static str, V)>,
        current: V,
        set: fn(&mut T, V),
    ) -> Self {
        let (options, values): (_, Vec<_>) =
            options.into_iter().map(|(name, value)| (Some(name), value)).unzip();
        let wanted = values.iter().position(|value| *value == current).unwrap_or(0);
        let entry = Entry::Choice { options, wanted, pictures: Vec::new() };
        self.field(label, entry, move |value, entry| {
            if let Some(chosen) = entry.chosen() {
                set(value, values[chosen].clone());
            }
            Ok(())
        })
    }

    /// A choice that offers those of `values` which `name` has a name for, after what the fields above it give.
    pub fn varying_choice<V: Clone + PartialEq + 'static>(
        self,
        label: &'static str,
        values: impl IntoIterator<Item = V>,
        name: impl Fn(&T, &V) -> Option<&'static str> + 'static,
        current: V,
        set: fn(&mut T, V),
    ) -> Self {
        let values = Vec::from_iter(values);
        let form = self.choice(label, values.iter().map(|it| ("", it.clone())), current, set);
        let names = move |above: &T| values.iter().map(|it| name(above, it)).collect();
        let mut form = form.change_last(|field| field.names = Some(Box::new(names)));
        form.name_options();
        form
    }

    pub fn switch(self, label: &'static str, is_on: bool, set: fn(&mut T, bool)) -> Self {
        self.choice(label, [("Off", false), ("On", true)], is_on, set)
    }

    /// `set` gets the text without the spaces around it, and is not called while that is empty.
    pub fn text(
        self,
        label: &'static str,
        text: impl ToString,
        placeholder: impl ToString,
        set: impl Fn(&mut T, &str) -> Result<()> + 'static,
    ) -> Self {
        let text = printable(&text.to_string());
        let (caret, placeholder) = (text.len(), placeholder.to_string());
        let entry = Entry::Text { caret, text, placeholder, is_proposal: false, is_file: false };
        self.field(label, entry, move |value, entry| match entry {
            Entry::Text { text, .. } if !text.trim().is_empty() => set(value, text.trim()),
            Entry::Text { placeholder, is_proposal: true, .. } => set(value, placeholder),
            Entry::Text { .. } | Entry::Choice { .. } => Ok(()),
        })
    }

    /// A text field in which no text is wrong.
    pub fn any_text(
        self,
        label: &'static str,
        text: impl ToString,
        placeholder: impl ToString,
        set: impl Fn(&mut T, &str) + 'static,
    ) -> Self {
        self.text(label, text, placeholder, move |value, text| {
            set(value, text);
            Ok(())
        })
    }

    /// The placeholder of the field added last is its value, until something else is typed.
    pub fn proposing(self) -> Self {
        self.change_last(|field| {
            if let Entry::Text { is_proposal, .. } = &mut field.entry {
                *is_proposal = true;
            }
        })
    }

    /// The field added last names a file to read.
    pub fn picking_a_file(self) -> Self {
        self.change_last(|field| {
            if let Entry::Text { is_file, .. } = &mut field.entry {
                *is_file = true;
            }
        })
    }

    /// The field added last shows only while this holds of what the fields above it give.
    pub fn when(self, is_shown: fn(&T) -> bool) -> Self {
        self.change_last(|field| field.is_shown = is_shown)
    }

    /// The label of the field added last depends on what the form gives.
    pub fn labelled(self, label: fn(&T) -> &'static str) -> Self {
        self.change_last(|field| field.label = Box::new(label))
    }

    /// One for each of the first options of the choice added last.
    pub fn pictured(self, all: Vec<Picture>) -> Self {
        self.change_last(|field| {
            if let Entry::Choice { pictures, .. } = &mut field.entry {
                *pictures = all;
            }
        })
    }

    /// A line under the field added last, which may depend on what the form gives.
    pub fn explained(self, note: fn(&T) -> &'static str) -> Self {
        self.change_last(|field| field.note = note)
    }

    /// What the fields give as they stand, leaving out any that are wrong.
    pub fn value(&self) -> T {
        self.read().1
    }

    fn field(
        mut self,
        label: &'static str,
        entry: Entry,
        set: impl Fn(&mut T, &Entry) -> Result<()> + 'static,
    ) -> Self {
        let (label, set) = (Box::new(move |_: &T| label), Box::new(set));
        self.fields.push(FormField {
            label,
            entry,
            set,
            names: None,
            is_shown: |_| true,
            note: |_| "",
        });
        self
    }

    fn change_last(mut self, change: impl FnOnce(&mut FormField<T>)) -> Self {
        if let Some(last) = self.fields.last_mut() {
            change(last);
        }
        self
    }

    /// Has each choice offer what suits the answers above it.
    fn name_options(&mut self) {
        let mut value = self.blank.clone();
        for field in &mut self.fields {
            if let (Some(names), Entry::Choice { options, .. }) = (&field.names, &mut field.entry) {
                *options = names(&value);
            }
            if (field.is_shown)(&value) {
                _ = (field.set)(&mut value, &field.entry);
            }
        }
    }

    /// Which fields are showing, the value as far as it could be made, and the first error.
    fn read(&self) -> (Vec<usize>, T, Option<Fault>) {
        let (mut value, mut shown, mut failure) = (self.blank.clone(), Vec::new(), None);
        for (index, field) in self.fields.iter().enumerate() {
            if (field.is_shown)(&value) {
                if let Err(error) = (field.set)(&mut value, &field.entry) {
                    failure.get_or_insert((Some(shown.len()), error.at((field.label)(&value))));
                }
                shown.push(index);
            }
        }
        (shown, value, failure)
    }
}

/// For a text field that holds a number.
pub fn whole_number<N: FromStr>(text: &str) -> Result<N> {
    text.parse().or_else(|_| refuse!("{} is not a whole number.", quoted(text)))
}

/// A form together with what its value is turned into, so that a dialog need not know that value's type.
pub(super) trait AnyForm<R> {
    /// Each field that is showing, between its label and its note, which is empty for most.
    fn shown(&self) -> Vec<(&'static str, &Entry, &'static str)>;

    fn change(&mut self, field: usize, change: Box<dyn FnOnce(&mut Entry) + '_>);

    fn submit(&self) -> Result<R, Fault>;
}

impl<T: Clone + 'static, R, F: Fn(T) -> Result<R>> AnyForm<R> for (Form<T>, F) {
    fn shown(&self) -> Vec<(&'static str, &Entry, &'static str)> {
        let (form, _) = self;
        let (shown, value, _) = form.read();
        let fields = shown.into_iter().map(|index| &form.fields[index]);
        fields.map(|field| ((field.label)(&value), &field.entry, (field.note)(&value))).collect()
    }

    fn change(&mut self, field: usize, change: Box<dyn FnOnce(&mut Entry) + '_>) {
        let (form, _) = self;
        let (shown, ..) = form.read();
        if let Some(&index) = shown.get(field) {
            change(&mut form.fields[index].entry);
            form.name_options();
        }
    }

    fn submit(&self) -> Result<R, Fault> {
        let (form, finish) = self;
        let (_, value, failure) = form.read();
        finish(failure.map_or(Ok(value), Err)?).map_err(|error| (None, error))
    }
}
