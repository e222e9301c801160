//! Data that a computer's programs carry and a browser fetches, so that its first download stays small.

use std::sync::OnceLock;
use std::{error, fmt};

use miniz_oxide::inflate::decompress_to_vec;

/// To add one, make a `static` with `asset!`, and name it in [`Asset::all`].
pub struct Asset {
    /// Of its file on the web site.
    pub name: &'static str,
    /// As a sentence names it: "the Spanish words".
    pub title: &'static str,
    pub fetched: Fetched,
    pub(crate) carried: Option<&'static [u8]>,
}

/// When a browser fetches an asset. From then on it keeps it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fetched {
    WhenNeeded,
    /// Or else after the first screen, so that it works offline after one visit.
    Soon,
    /// It carries this one too, since a first game needs it.
    Never,
}

/// Why a browser does not have the asset of this title.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Absent {
    Coming(&'static str),
    Unreachable(&'static str),
}

type Fetcher = fn(&'static Asset) -> Result<&'static [u8], Absent>;

static FETCHER: OnceLock<Fetcher> = OnceLock::new();

/// `asset!("book", "the opening book", WhenNeeded, "../book/book.bin")`
macro_rules! asset {
    ($name:expr, $title:expr, $fetched:ident, $path:expr) => {
        $crate::Asset {
            name: $name,
            title: $title,
            fetched: $crate::Fetched::$fetched,
            carried: match $crate::Fetched::$fetched {
                $crate::Fetched::Never => Some(include_bytes!($path)),
                _ if cfg!(target_family = "wasm") => None,
                _ => Some(include_bytes!($path)),
            },
        }
    };
}
pub(crate) use asset;

impl Asset {
    pub fn all() -> impl Iterator<Item = &'static Self> {
        let words = crate::words::ENGLISH.iter().chain(&crate::words::OTHERS);
        words.chain(&crate::meanings::PACKED).chain([&crate::engine::BOOK, &crate::notices::PACKED])
    }

    /// Never waits, and fails only in a browser. There, asking starts the fetch, and when that has ended
    /// - an action that failed meanwhile is tried again, so it can simply pass the error on;
    /// - a task is run again from its start, so it should ask before its first answer;
    /// - the game is polled and the view drawn again, so neither should remember the error.
    pub fn bytes(&'static self) -> Result<&'static [u8], Absent> {
        let fetch = || FETCHER.get().ok_or(Absent::Unreachable(self.title))?(self);
        self.carried.map_or_else(fetch, Ok)
    }

    /// The same, for one that is text.
    pub fn text(&'static self) -> Result<&'static str, Absent> {
        str::from_utf8(self.bytes()?).or(Err(Absent::Unreachable(self.title)))
    }

    /// The same, for a text that `build.rs` has deflated.
    pub(crate) fn inflated(&'static self) -> Result<String, Absent> {
        let text = decompress_to_vec(self.bytes()?).ok().and_then(|it| String::from_utf8(it).ok());
        text.ok_or(Absent::Unreachable(self.title))
    }

    /// For a browser, before anything is asked for.
    pub fn fetch_with(fetcher: Fetcher) {
        _ = FETCHER.set(fetcher);
    }
}

impl fmt::Display for Absent {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Coming(title) => write!(f, "Fetching {title}..."),
            Self::Unreachable(title) => {
                write!(f, "This browser could not fetch {title}. Go online once, and try again.")
            }
        }
    }
}

impl error::Error for Absent {}
