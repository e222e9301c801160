//! The view as JSON, for a frontend that cannot hold an [`Action`]. Each action becomes an index into a table that
//! stays here, and the frontend answers with that index and the view's revision. Every object in an array gets a
//! `key` that its neighbours lack and that it keeps from view to view, so that a page can keep its elements.

use std::cell::RefCell;
use std::collections::HashMap;

use serde::{Deserialize, Serialize, Serializer};
use serde_json::Value;

use super::{Action, Control, View, spoken};
use crate::{Error, Result};

thread_local! {
    /// The table of the view that is being published: serde hands no context down to a field.
    static TABLE: RefCell<Option<Vec<Action>>> = const { RefCell::new(None) };
}

/// Holds the actions of the view that was published last.
#[derive(Default)]
pub struct Publisher {
    revision: u64,
    actions: Vec<Action>,
}

/// What the player did to a published view.
#[derive(Debug, Deserialize)]
pub struct Click {
    pub revision: u64,
    pub action: usize,
    /// With a field's action: all that the field holds now.
    pub text: Option<String>,
}

impl Publisher {
    pub fn publish(&mut self, view: &View) -> Result<Value> {
        TABLE.set(Some(Vec::new()));
        let json = serde_json::to_value(view);
        (self.revision, self.actions) = (self.revision + 1, TABLE.take().unwrap_or_default());
        let mut json = json.map_err(Error::new)?;
        add_keys(&mut json);
        json["news"] = spoken::news(view).into();
        json["revision"] = self.revision.into();
        Ok(json)
    }

    /// None for a click on an earlier view, where the same index may have meant something else.
    pub fn action(&self, click: Click) -> Option<Action> {
        match (self.actions.get(click.action)?, click.text) {
            _ if click.revision != self.revision => None,
            (action, None) => Some(action.clone()),
            (&Action::Dialog(Control::Focus(field)), Some(text)) => {
                Some(Control::Fill { field, text }.into())
            }
            (Action::Write(_), Some(text)) => Some(Action::Write(text)),
            (_, Some(_)) => None,
        }
    }
}

/// Its index, or null outside [`Publisher::publish`].
impl Serialize for Action {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let add = |table: &mut Vec<Self>| {
            table.push(self.clone());
            table.len() - 1
        };
        TABLE.with_borrow_mut(|table| table.as_mut().map(add)).serialize(serializer)
    }
}

fn add_keys(json: &mut Value) {
    match json {
        Value::Object(fields) => fields.values_mut().for_each(add_keys),
        Value::Array(items) => {
            items.iter_mut().for_each(add_keys);
            let mut counts = HashMap::new();
            for item in items.iter_mut().filter(|item| item.is_object()) {
                let identity = identity(item);
                let count = counts.entry(identity.clone()).or_insert(0);
                *count += 1;
                item["key"] = format!("{identity}#{count}").into();
            }
        }
        _ => {}
    }
}

/// The first of these that it has. Those that are alike in it, or have none, go by their order.
fn identity(item: &Value) -> String {
    let paths = ["/cell", "/label", "/content/label", "/meaning", "/number", "/type"];
    match paths.into_iter().find_map(|path| item.pointer(path)) {
        Some(Value::String(text)) => text.clone(),
        Some(Value::Number(number)) => number.to_string(),
        _ => String::new(),
    }
}
