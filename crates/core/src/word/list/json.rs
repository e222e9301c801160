//! Lists in JSON: arrays, records, or the keys of an object.

use serde_json::{Map, Value};

use super::fields::Naming;
use super::strings::{Place, Strings, joined};
use super::{List, ListError, Result};

/// No record has more keys than this, and no row more cells.
const WIDEST: usize = 12;

/// None if it is no JSON. Several values, as in JSON Lines, make an array.
pub fn strings(text: &str) -> Result<Option<Strings>> {
    if !text.trim_start().starts_with(['[', '{']) {
        return Ok(None);
    }
    // The whole tree is held in memory, where an object takes as much as 16 other values.
    if text.matches([',', '[', '\n']).count() + 16 * text.matches('{').count()
        > 3 * List::MOST_WORDS
    {
        return Err(ListError::TooMany);
    }
    let values = serde_json::Deserializer::from_str(text).into_iter::<Value>();
    let Ok(values) = values.collect::<Result<Vec<_>, _>>() else { return Ok(None) };
    let mut strings = Strings::default();
    let place = if values.len() > 1 { Place::Array } else { Place::Alone };
    values.iter().try_for_each(|value| collect(&mut strings, value, "", place))?;
    // An object's keys come sorted, but columns are numbered as they stand in the file.
    let position = |key: &str| text.find(&format!("\"{key}\""));
    strings.0.sort_by_cached_key(|(field, _)| Vec::from_iter(field.name.split('.').map(position)));
    Ok(Some(strings))
}

fn collect(into: &mut Strings, value: &Value, name: &str, place: Place) -> Result<()> {
    match value {
        Value::String(text) => into.add(text, name, place),
        Value::Array(row) if place == Place::Array && row.len() <= WIDEST => {
            (1..).zip(row).try_for_each(|(at, cell)| {
                collect(into, cell, &format!("{name}[{at}]"), Place::Record)
            })
        }
        Value::Array(items) => {
            items.iter().try_for_each(|item| collect(into, item, name, place.max(Place::Array)))
        }
        Value::Object(members) if place == Place::Alone && is_dictionary(members) => {
            let (keys, values) = (joined(name, "keys"), joined(name, "values"));
            members.keys().try_for_each(|key| into.add(key, &keys, Place::Record))?;
            members.values().try_for_each(|value| collect(into, value, &values, Place::Record))
        }
        Value::Object(members) => {
            let place = if place == Place::Alone { place } else { Place::Record };
            members.iter().try_for_each(|(key, it)| collect(into, it, &joined(name, key), place))
        }
        Value::Null | Value::Bool(_) | Value::Number(_) => Ok(()),
    }
}

/// Whether the keys may be the words, as in `{"crane": 12, "moist": 7}`, rather than names such as `words`.
fn is_dictionary(members: &Map<String, Value>) -> bool {
    let is_name = |(key, value): (&String, &Value)| {
        has_array(value) || value.is_string() && Naming::of(key) != Naming::Other
    };
    let may_be_list = members.len() > 1 || members.values().all(Value::is_number);
    members.len() > 2 * WIDEST || may_be_list && !members.iter().any(is_name)
}

fn has_array(value: &Value) -> bool {
    value.is_array() || value.as_object().is_some_and(|members| members.values().any(has_array))
}
