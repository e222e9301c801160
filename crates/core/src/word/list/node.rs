//! The strings of a JSON or source file, as they are nested.

use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};

use super::{List, ReadError};

/// Unlike serde_json's own, this keeps the order of keys, and keys that come twice.
#[derive(Debug)]
pub enum Node {
    Text(String),
    /// A number, a truth value or null.
    Other,
    Array(Vec<Node>),
    Object(Vec<(String, Node)>),
    /// The variables of source code, whose names are never words of the list.
    Variables(Vec<(String, Node)>),
}

/// None if the text is not JSON. Several values, one to a line, make an array.
pub fn from_json(text: &str) -> Result<Option<Node>, ReadError> {
    if !text.trim_start().starts_with(['[', '{']) {
        return Ok(None);
    }
    check_size(text)?;
    let values: Result<Vec<Node>, _> =
        serde_json::Deserializer::from_str(text).into_iter().collect();
    Ok(match values {
        Ok(mut values) if values.len() == 1 => values.pop(),
        values => values.ok().map(Node::Array),
    })
}

/// Bounds the memory of a tree before it is built.
pub fn check_size(text: &str) -> Result<(), ReadError> {
    let count = |signs: &[u8]| text.bytes().filter(|byte| signs.contains(byte)).count();
    let values = count(b",\n").max(count(b"\"'`") / 2) / 2 + count(b"[{(");
    if values > List::MOST_WORDS { Err(ReadError::TooComplex) } else { Ok(()) }
}

impl Node {
    pub fn items(&self) -> &[Self] {
        if let Self::Array(items) = self { items } else { &[] }
    }

    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }
}

impl<'de> Deserialize<'de> for Node {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(NodeVisitor)
    }
}

struct NodeVisitor;

impl<'de> Visitor<'de> for NodeVisitor {
    type Value = Node;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_bool<E>(self, _: bool) -> Result<Node, E> {
        Ok(Node::Other)
    }

    fn visit_i64<E>(self, _: i64) -> Result<Node, E> {
        Ok(Node::Other)
    }

    fn visit_u64<E>(self, _: u64) -> Result<Node, E> {
        Ok(Node::Other)
    }

    fn visit_f64<E>(self, _: f64) -> Result<Node, E> {
        Ok(Node::Other)
    }

    fn visit_unit<E>(self) -> Result<Node, E> {
        Ok(Node::Other)
    }

    fn visit_str<E>(self, text: &str) -> Result<Node, E> {
        Ok(Node::Text(text.to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut array: A) -> Result<Node, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = array.next_element()? {
            items.push(item);
        }
        Ok(Node::Array(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Node, A::Error> {
        let mut members = Vec::new();
        while let Some(member) = object.next_entry()? {
            members.push(member);
        }
        Ok(Node::Object(members))
    }
}
