//! The stored games, and the list of them.

use std::any::Any;
use std::cmp::Reverse;

use gridwise_core::Stop;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::platform::text::count;
use crate::platform::{Task, local};
use crate::session::Kind;
use crate::store::{Document, GameId, Header, Outcome, Store};
use crate::ui::{Action, Column, List, Row, Span, Tab, Tone};
use crate::{Error, Result, refuse};

/// How a game reads in the list of games. Its options implement this.
pub trait Listed: Any {
    fn tab(&self) -> Tab;

    fn title(&self) -> String;

    fn players(&self) -> String;

    fn verdict(&self, outcome: &Outcome) -> Span;

    /// Of a game of so many moves that has no outcome.
    fn progress(&self, moves: usize) -> String {
        format!("{} so far", count(moves, "move"))
    }

    fn listing(&self) -> Listing;
}

/// For scripts: the field names are JSON keys of `games`.
#[derive(Default, Serialize)]
pub struct Listing {
    pub game: String,
    pub rule: Option<String>,
    pub opponent: Option<String>,
}

pub struct Entry {
    pub id: GameId,
    pub started: Timestamp,
    pub options: Box<dyn Listed>,
    pub file: Option<Document>,
    pub outcome: Option<Outcome>,
    /// The moves in all its lines.
    pub size: usize,
}

/// Every stored game, newest first, and the files that could not be read.
#[derive(Default)]
pub struct Archive {
    pub entries: Vec<Entry>,
    pub unreadable: Vec<Error>,
}

/// What an archive is made of.
pub type Headers = Vec<Result<(GameId, Header)>>;

#[derive(Serialize, Deserialize)]
pub struct ReadHeaders(pub Store);

impl Task for ReadHeaders {
    type Answer = Headers;

    fn run(self, _: Stop, answer: &dyn Fn(Headers)) -> Result<()> {
        answer(self.0.headers());
        Ok(())
    }
}

impl Archive {
    /// Reads the stored games of one kind. What is damaged is left for the list of games to report.
    pub fn of_kind<K: Kind + Listed>(store: &Store) -> Self {
        let entry = |(id, Header { started, options, file, outcome, size })| {
            let options = Box::new(options.parse::<K>().ok().filter(|_| options.kind == K::NAME)?);
            Some(Entry { id, started, options, file, outcome, size })
        };
        let mut entries = Vec::from_iter(store.headers().into_iter().flatten().filter_map(entry));
        entries.sort_by_key(|entry| Reverse(entry.started));
        Self { entries, unreadable: Vec::new() }
    }

    /// A game by its number in the list, from 1, or by its id.
    pub fn find(&self, name: &str) -> Result<&Entry> {
        let by_number =
            name.parse::<usize>().ok().and_then(|number| self.entries.get(number.checked_sub(1)?));
        let entry = by_number.or_else(|| self.entries.iter().find(|it| it.id.as_str() == name));
        entry.map_or_else(|| refuse!("There is no game \"{name}\" in the list of games."), Ok)
    }

    /// The finished games of the kind whose options are a `K`, newest first.
    pub fn finished<K: Any>(&self) -> impl Iterator<Item = (&K, &Outcome)> {
        self.entries.iter().filter_map(Entry::finished)
    }

    /// Brings one game up to date without reading the folder again.
    pub(crate) fn update(&mut self, entry: Entry) {
        match self.entries.iter_mut().find(|known| known.id == entry.id) {
            Some(known) => *known = entry,
            None => self.entries.insert(0, entry),
        }
    }

    pub fn list(&self) -> List {
        let row = |(entry, number): (&Entry, usize)| {
            let cells = [
                Tone::Muted.span(number),
                Tone::Muted.span(local(entry.started).strftime("%Y-%m-%d %H:%M")),
                Tone::Strong.span(entry.title()),
                Tone::Plain.span(entry.options.players()),
                entry.result(),
            ];
            Row::new(cells).with(Action::Reopen(entry.id.clone()))
        };
        let texts = ["Started", "Game", "Players", "Result"].map(Column::text);
        let columns = [Column::figure("No.")].into_iter().chain(texts);
        List::new(columns, self.entries.iter().zip(1..).map(row))
    }
}

impl Entry {
    /// If it is a finished game of the kind whose options are a `K`.
    pub fn finished<K: Any>(&self) -> Option<(&K, &Outcome)> {
        self.options_of().zip(self.outcome.as_ref())
    }

    /// None for a game of another kind.
    pub fn options_of<K: Any>(&self) -> Option<&K> {
        (&*self.options as &dyn Any).downcast_ref()
    }

    pub fn deletion_question(&self) -> String {
        let (game, players, result) = (self.title(), self.options.players(), self.result().text);
        let fate = match &self.file {
            Some(file) if file.is_changed => {
                "Its file stays, but what is not saved there will be gone for good."
            }
            Some(_) => "It will be gone from this list and the statistics. Its file stays.",
            None => "It will be gone for good, also from the statistics.",
        };
        format!("{game}, {players}: {result}. {fate}")
    }

    /// A game in a file goes by the file's name.
    fn title(&self) -> String {
        let Some(file) = &self.file else { return self.options.title() };
        let number = file.number().map(|number| format!(", game {number}")).unwrap_or_default();
        format!("{}{number}", file.name())
    }

    fn result(&self) -> Span {
        match &self.outcome {
            Some(outcome) => self.options.verdict(outcome),
            None => Tone::Muted.span(self.options.progress(self.size)),
        }
    }
}
