//! A link that holds its content after the `#`, as `key=value` pairs. A browser never sends that part, so it needs no
//! server, and any gridwise opens it whatever address stands before. Each kind of game reads its own keys.

use std::fmt::{self, Display, Formatter};

use super::link::bare_link;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Shared(Vec<(String, String)>);

impl Shared {
    /// None if the text is no such link.
    pub fn find(text: &str) -> Option<Self> {
        let link = bare_link(text);
        let (_, content) = link.split_once('#')?;
        let is_link = link.starts_with("http") && !link.contains(char::is_whitespace);
        (is_link && content.contains('=') && !content.starts_with('/')).then(|| Self::read(content))
    }

    /// Reads what follows the `#`.
    pub fn read(content: &str) -> Self {
        let content = bare_link(content).replace("&amp;", "&");
        Self(form_urlencoded::parse(content.as_bytes()).into_owned().collect())
    }

    /// An empty value is left out.
    pub fn with(mut self, key: &str, value: impl ToString) -> Self {
        self.0.extend(Some((key.into(), value.to_string())).filter(|it| !it.1.is_empty()));
        self
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.0.iter().find(|pair| pair.0 == key).map(|pair| pair.1.as_str())
    }
}

/// What follows the `#`.
impl Display for Shared {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&form_urlencoded::Serializer::new(String::new()).extend_pairs(&self.0).finish())
    }
}
