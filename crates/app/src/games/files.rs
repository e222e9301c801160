//! Games into and out of files.

use std::path::Path;

use gridwise_core::line::Position;
use gridwise_core::line::record::{self, Format, Record};
use gridwise_core::{History, text};

use crate::games::line;
use crate::games::word;
use crate::session::Playable;
use crate::store::{Options, Saved, Shelf, Store, read_file, write_file};
use crate::{Error, Result, Start, refuse};

/// A game read from a file, and what the reader has to say about that.
#[derive(Clone, Debug)]
pub struct Import {
    pub saved: Saved,
    pub notes: Vec<String>,
}

pub fn import(path: &Path, options: &record::Options) -> Result<Import> {
    let bytes = read_file(path, Saved::MAX_BYTES)?;
    read(&bytes, options).map_err(|error| error.in_file(path))
}

/// Reads a game in any format, told by its content, and checks it against the rules.
pub fn read(bytes: &[u8], options: &record::Options) -> Result<Import> {
    if text::decode(bytes).trim_start().starts_with('{') {
        return Ok(Import { saved: read_saved(bytes, options)?, notes: Vec::new() });
    }
    let (record, notes) = record::read(bytes, options)?;
    let mut saved = Saved::new(Options::Line(line::Options::of_record(&record)));
    saved.set_tree(&record.tree);
    Ok(Import {
        saved,
        notes: notes.iter().map(crate::games::line::wording::record::note).collect(),
    })
}

fn read_saved(bytes: &[u8], asked: &record::Options) -> Result<Saved> {
    let mut saved = Saved::from_json(bytes)?;
    if saved.size() > record::Limit::Moves.most() {
        return Err(record::ReadError::TooLarge(record::Limit::Moves).into());
    }
    // It may be for another rule, and the coach can make it again.
    saved.review = None;
    if let Some(index) = asked.index.filter(|&index| index != 1) {
        return Err(record::ReadError::NoSuchGame { index, count: 1 }.into());
    }
    match &mut saved.options {
        Options::Line(options) => {
            if let Some(asked) = asked.shape.filter(|&shape| shape != options.board) {
                return Err(record::ReadError::OtherShape { stated: options.board, asked }.into());
            }
            if let Some(rule) = asked.rule.filter(|&rule| rule != options.rule) {
                // Under another rule the game need not have ended as it did.
                (options.rule, saved.outcome) =
                    (rule, saved.outcome.take().filter(|end| end.resigned));
            }
            line_history(&saved)?;
        }
        Options::Wordie(options) => _ = options.start()?.replay(&saved)?,
    }
    Ok(saved)
}

impl Import {
    /// A copy to play on, which does not count in the statistics.
    pub fn into_start(mut self) -> Start {
        self.saved.started = jiff::Timestamp::now();
        match &mut self.saved.options {
            Options::Line(options) => options.imported = true,
            Options::Wordie(options) => options.mode = word::Mode::Chosen,
        }
        Start::Import(Box::new(self.saved), self.notes)
    }
}

/// Writes `saved` in the format that the extension names, and says what that format could not hold.
pub fn export(saved: &Saved, path: &Path, may_replace: bool) -> Result<Vec<String>> {
    let format =
        match path.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
            "json" => return write_file(path, &saved.to_json()?, may_replace).map(|()| Vec::new()),
            "psq" => Format::Psq,
            "sgf" => Format::Sgf,
            "txt" => Format::Text,
            _ => refuse!(
                "{}: The name must end in .json, .psq, .sgf or .txt, to say which format to write.",
                path.display()
            ),
        };
    let Options::Line(options) = &saved.options else {
        refuse!("A Wordie game can only be saved as .json.")
    };
    let record =
        Record { setup: options.setup()?, tree: saved.tree()?, names: options.record_names() };
    let (text, losses) =
        record::write(&record, format).map_err(|error| Error::from(error).in_file(path))?;
    write_file(path, &text, may_replace)?;
    let mut losses: Vec<_> = losses.iter().map(crate::games::line::wording::record::loss).collect();
    if saved.outcome.as_ref().is_some_and(|outcome| outcome.resigned) {
        losses.push("The resignation was left out: only .json keeps it.".into());
    }
    Ok(losses)
}

pub fn line_history(saved: &Saved) -> Result<History<Position>> {
    match &saved.options {
        Options::Line(options) => options.start()?.replay(saved),
        Options::Wordie(_) => refuse!("This is a game of Wordie, not of k in a row."),
    }
}

/// The k-in-a-row game last played, if there is one.
pub fn last_line_game(store: &Store, warn: impl FnOnce(Error)) -> Result<Option<Saved>> {
    let Some((_, id)) = store.last_game(&Shelf::LINES, warn) else { return Ok(None) };
    let saved = store.read_game(&id)?;
    saved
        .as_ref()
        .map(line_history)
        .transpose()
        .map_err(|error| error.in_file(&store.game_path(&id)))?;
    Ok(saved)
}
