//! Games into and out of other programs' files. Core reads and writes a record; here it becomes a stored game and
//! back.

mod diagram;
pub mod link;
mod members;

use std::path::Path;

use gridwise_core::line::notation::is_address;
use gridwise_core::line::record::{self, Format, Limit, Loss, Note, ReadError, Record, Stated};
use gridwise_core::line::{Position, Reason};
use gridwise_core::{History, text};
use itertools::Itertools;
pub use members::Members;

use super::game::{LineOptions, Role, annotations};
use crate::api::Shared;
use crate::games::{Export, Import};
use crate::platform::files::{exists, read_file};
use crate::platform::text::printable;
use crate::session::{Kind, replay};
use crate::store::{Backup, Document, Outcome, Saved, StoredOptions};
use crate::{Error, Result, refuse};

/// A web address that holds a game may stand in place of a file.
pub fn import(path: &Path, asked: &record::Options) -> Result<Import> {
    let bytes = match path.to_str().filter(|name| is_address(name) && !exists(path)) {
        Some(address) => address.into(),
        None => read_file(path, Saved::MAX_BYTES)?,
    };
    let (mut saved, notes) = read(&bytes, asked).map_err(|error| error.in_file(path))?;
    // A save of a game in play is played on as a copy.
    if saved.options.parse().is_ok_and(|options: LineOptions| options.role == Role::Study) {
        let games = Note::games_told(&notes);
        saved.file =
            Document::new(path, &bytes).map(|file| Document { games, reading: *asked, ..file });
    }
    Ok(Import { path: path.into(), saved, notes: sentences(&notes) })
}

pub fn sentences(notes: &[Note]) -> Vec<String> {
    notes.iter().map(|note| printable(&note.to_string())).collect()
}

/// Reads a game in any format, told by its content, with what the reader has to say about it. A save of our own may
/// be of any kind of game.
pub fn read(bytes: &[u8], asked: &record::Options) -> Result<(Saved, Vec<Note>)> {
    let content = text::read(bytes, asked.encoding).content;
    if let Some(shared) = Shared::find(&content) {
        return Ok((link::read(&shared)?.as_study()?, Vec::new()));
    } else if Saved::is_in(content.as_bytes()) {
        return Ok((read_saved(content.as_bytes(), asked)?, Vec::new()));
    }
    let (record, notes) = record::read(bytes, asked)?;
    Ok((study_of(record)?, notes))
}

pub fn study_of(record: Record) -> Result<Saved> {
    let mut options = LineOptions::study_of(&record.setup);
    [options.player.name, options.opponent.name] =
        record.names.each_ref().map(|name| name.as_ref()?.parse().ok());
    let mut saved = Saved::new(StoredOptions::of(&options)?, &record.tree);
    saved.outcome = outcome_of(&record);
    annotations::put_in(&mut saved, record.annotations)?;
    Ok(saved)
}

/// What the main line ends in, or else what the game's details say.
pub fn outcome_of(record: &Record) -> Option<Outcome> {
    let on_board = record.ending().map(|ending| Stated { ending, reason: Some(Reason::Board) });
    let Stated { ending, reason } = on_board.or(record.result())?;
    Some(Outcome::new(ending.into(), reason, record.main_line().iter().join(" ")))
}

fn read_saved(bytes: &[u8], asked: &record::Options) -> Result<Saved> {
    let mut saved = Saved::from_json(bytes).map_err(|error| match Backup::from_json(bytes) {
        Ok(_) => Error::new("This is an export of many games. Import it instead."),
        Err(_) => error,
    })?;
    // Or a file from someone else could say where Save is to write.
    saved.file = None;
    if saved.size() > Limit::Moves.most() {
        return Err(ReadError::TooLarge(Limit::Moves).into());
    }
    if let Some(index) = asked.index.filter(|&index| index != 1) {
        return Err(ReadError::NoSuchGame { index, count: 1 }.into());
    }
    if saved.options.kind == LineOptions::NAME {
        let options = saved.options.parse::<LineOptions>()?.without_engine();
        saved.options = StoredOptions::of(&options)?;
        if let Some(asked) = asked.shape.filter(|&shape| shape != options.board) {
            return Err(ReadError::OtherShape { stated: options.board, asked }.into());
        }
        if let Some(rule) = asked.rule.filter(|&rule| rule != options.rule) {
            saved.options = StoredOptions::of(&LineOptions { rule, ..options })?;
            // Under another rule the game need not have ended as it did.
            saved.outcome.take_if(|outcome| !outcome.resigned);
        }
    }
    Ok(saved)
}

pub fn export(saved: &Saved, extension: &str, old: Option<&[u8]>) -> Result<Export> {
    let format = match extension {
        "svg" => return diagram::of(saved).map(Export::whole),
        "lib" => Format::Library,
        "psq" => Format::Psq,
        "sgf" => Format::Sgf,
        _ => Format::Text,
    };
    let own = old.zip(saved.file.as_ref());
    // A file keeps its own main line, whichever the player is looking at.
    let mut record =
        record_of(saved, own.is_some() || matches!(format, Format::Sgf | Format::Library))?;
    let unwritten =
        [add_outcome(&mut record, saved, format)?, add_opening(&mut record, saved, format)?];
    let unwritten = Vec::from_iter(unwritten.into_iter().flatten());
    let mut written = match own {
        Some((old, file)) if games_in(old, &file.reading).is_some_and(|it| it != file.games) => {
            refuse!(
                "Games have been added or removed since you opened the file, so this one's place is not known. \
                 Save it under another name."
            )
        }
        Some((old, file)) => {
            let reading = record::Options { index: file.number(), ..file.reading };
            record::write_over(old, &reading, &record, format)?
        }
        None => record::write(&record, format)?,
    };
    if let (Some(old), None) = (old, own) {
        written.needs_original = games_in(old, &record::Options::default()) > Some(1);
    }
    let is_of_game = |it: &Loss| !matches!(it, Loss::Encoding | Loss::Format(_) | Loss::CodePage);
    let is_partial = !unwritten.is_empty() || written.losses.iter().any(is_of_game);
    let losses = written.losses.iter().map(Loss::to_string).chain(unwritten).collect();
    Ok(Export { bytes: written.bytes, losses, is_partial, needs_original: written.needs_original })
}

fn games_in(file: &[u8], reading: &record::Options) -> Option<usize> {
    record::read(file, reading).ok().map(|(_, notes)| Note::games_told(&notes))
}

/// Gives an SGF record its result and its date, unless it has them. Says if a result cannot be written.
fn add_outcome(record: &mut Record, saved: &Saved, format: Format) -> Result<Option<String>> {
    let outcome = saved.outcome.as_ref();
    if format == Format::Sgf {
        let declared =
            outcome.filter(|outcome| outcome.line == record.main_line().iter().join(" "));
        if let Some(cell) = declared.and_then(|it| it.foul.as_ref()?.parse().ok()) {
            record.add_foul(cell);
        }
        let declared =
            declared.map(|it| Stated { ending: it.result.ending(), reason: it.reason() });
        let on_board = record.ending().map(|ending| Stated { ending, reason: None });
        if let Some(result) = declared.or(on_board) {
            record.add_result(result);
        }
        // The date of an opened game is not the day on which it was opened.
        if let Some(outcome) = outcome
            && !saved.options.parse::<LineOptions>()?.role.is_copy()
        {
            record.add_detail("DT", outcome.date.to_string());
        }
    }
    let is_lost = outcome.is_some_and(|outcome| outcome.resigned) && record.result().is_none();
    let keepers = match format {
        Format::Sgf => "it ends another line than this",
        _ => ".sgf and .json keep it",
    };
    Ok(is_lost.then(|| format!("The file will lack the result: {keepers}.")))
}

/// Gives an SGF record its swaps and offers. Says if there are any that cannot be written.
fn add_opening(record: &mut Record, saved: &Saved, format: Format) -> Result<Option<String>> {
    let Some(opening) = saved.options.parse::<LineOptions>()?.opening else { return Ok(None) };
    if format == Format::Sgf {
        record.add_opening(opening);
    }
    let is_over = opening.length().is_some_and(|length| length <= record.main_line().len());
    let loss = match format {
        _ if opening.agreed_stones() == 0 => return Ok(None),
        Format::Sgf if is_over || saved.outcome.is_some() => return Ok(None),
        Format::Sgf => "The opening is not over, and cannot be taken up again from the file.",
        _ => "The file will lack the opening's choices: .sgf and .json keep them.",
    };
    Ok(Some(loss.into()))
}

/// In play the main line is the current one. Looking through a study must not reorder its tree, but a format with
/// room for only one line gets the one that the player has chosen.
pub fn record_of(saved: &Saved, holds_tree: bool) -> Result<Record> {
    let options: LineOptions = saved.options.parse()?;
    let mut record = Record {
        names: options.record_names(),
        annotations: annotations::all_in(saved)?,
        ..Record::new(options.setup()?, saved.tree(LineOptions::read_move)?)
    };
    if options.role == Role::Study && holds_tree {
        record.follow_first_moves();
    }
    Ok(record)
}

pub fn history_of(saved: &Saved) -> Result<History<Position>> {
    if saved.options.kind != LineOptions::NAME {
        refuse!("This is not a game of k in a row.");
    }
    replay(&saved.options.parse::<LineOptions>()?, saved)
}
