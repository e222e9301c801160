//! Games into and out of other programs' files.

use std::path::Path;

use gridwise_core::History;
use gridwise_core::line::Position;
use gridwise_core::line::notation::is_address;
use gridwise_core::line::record::{self, Format, Limit, Note, ReadError, Record};
use gridwise_core::text::{self, Encoding};

use super::kind::TABS;
use super::{KInARow, Options, RulesArgs, annotations, diagram, wording};
use crate::games::{Catalog, Export, Import};
use crate::platform::files::{encoding_named, read_file};
use crate::session::Kind;
use crate::store::{Saved, Store};
use crate::{Error, Result, refuse};

// What the user knows of a file, beside its board and rule.
#[derive(Clone, Debug, Default, PartialEq, clap::Args)]
pub struct FileArgs {
    /// Which game of a file with several, from 1
    #[arg(long, value_name = "N", requires = "file")]
    pub index: Option<usize>,
    /// The file's encoding, such as gbk or windows-1251 [default: detected]
    #[arg(long, value_name = "NAME", requires = "file", value_parser = encoding_named)]
    pub encoding: Option<Encoding>,
}

impl FileArgs {
    pub fn import(&self, path: &Path, rules: &RulesArgs) -> Result<Import> {
        import(path, &record::Options { encoding: self.encoding, ..rules.asked(self.index)? })
    }
}

/// A web address that holds a game may stand in place of a file.
pub fn import(path: &Path, asked: &record::Options) -> Result<Import> {
    let bytes = match path.to_str().filter(|name| is_address(name) && !path.exists()) {
        Some(address) => address.into(),
        None => read_file(path, Saved::MAX_BYTES)?,
    };
    let (saved, notes) = read(&bytes, asked).map_err(|error| error.in_file(path))?;
    Ok(Import { path: path.into(), saved, notes })
}

/// Reads a game in any format, told by its content, with what the reader has to say about it. A save of our own may
/// be of any kind of game.
pub fn read(bytes: &[u8], asked: &record::Options) -> Result<(Saved, Vec<String>)> {
    let (saved, notes) = read_unworded(bytes, asked)?;
    Ok((saved, notes.iter().map(wording::record::note).collect()))
}

pub(super) fn read_unworded(bytes: &[u8], asked: &record::Options) -> Result<(Saved, Vec<Note>)> {
    if !record::is_library(bytes) {
        let content = text::read(bytes, asked.encoding).content;
        if content.trim_start().starts_with('{') && !text::is_binary(&content) {
            return Ok((read_saved(content.as_bytes(), asked)?, Vec::new()));
        }
    }
    let (record, notes) = record::read(bytes, asked)?;
    let mut saved = Saved::new(Options::of_record(&record).to_options()?, &record.tree);
    annotations::put_in(&mut saved, &record.annotations)?;
    Ok((saved, notes))
}

fn read_saved(bytes: &[u8], asked: &record::Options) -> Result<Saved> {
    let mut saved = Saved::from_json(bytes)?;
    if saved.size() > Limit::Moves.most() {
        return Err(ReadError::TooLarge(Limit::Moves).into());
    }
    if let Some(index) = asked.index.filter(|&index| index != 1) {
        return Err(ReadError::NoSuchGame { index, count: 1 }.into());
    }
    if saved.options.kind == Options::NAME {
        let options = saved.options.parse::<Options>()?.without_engine();
        saved.options = options.to_options()?;
        if let Some(asked) = asked.shape.filter(|&shape| shape != options.board) {
            return Err(ReadError::OtherShape { stated: options.board, asked }.into());
        }
        if let Some(rule) = asked.rule.filter(|&rule| rule != options.rule) {
            saved.options = Options { rule, ..options }.to_options()?;
            // Under another rule the game need not have ended as it did.
            saved.outcome.take_if(|outcome| !outcome.resigned);
        }
    }
    Ok(saved)
}

pub(super) fn export(saved: &Saved, extension: &str) -> Result<Export> {
    let as_text = |format| -> Result<_> {
        let (text, losses) = record::write(&record_of(saved, format == Format::Sgf)?, format)?;
        Ok((text.into_bytes(), losses))
    };
    let (bytes, losses) = match extension {
        "svg" => return Ok(Export { bytes: diagram::of(saved)?.into(), losses: Vec::new() }),
        "lib" => record::write_library(&record_of(saved, true)?)?,
        "psq" => as_text(Format::Psq)?,
        "sgf" => as_text(Format::Sgf)?,
        _ => as_text(Format::Text)?,
    };
    let mut losses: Vec<_> = losses.iter().map(wording::record::loss).collect();
    if let Some(outcome) = saved.outcome.as_ref().filter(|outcome| outcome.resigned) {
        let is_given_up = !outcome.on_time && outcome.result.winner().is_some();
        let ending = if is_given_up { "resignation" } else { "result" };
        losses.push(format!("The {ending} was left out: only .json keeps it."));
    }
    Ok(Export { bytes, losses })
}

/// In play the main line is the current one. Looking through a study must not reorder its tree, but a format with
/// room for only one line gets the one that the player has chosen.
pub(super) fn record_of(saved: &Saved, holds_tree: bool) -> Result<Record> {
    let options: Options = saved.options.parse()?;
    let mut record = Record {
        names: options.record_names(),
        annotations: annotations::all_in(saved)?,
        ..Record::new(options.setup()?, saved.tree(Options::read_move)?)
    };
    if options.study && holds_tree {
        record.follow_first_moves();
    }
    Ok(record)
}

pub fn history_of(saved: &Saved) -> Result<History<Position>> {
    if saved.options.kind != Options::NAME {
        refuse!("This is not a game of k in a row.");
    }
    saved.options.parse::<Options>()?.replay(saved)
}

/// The k-in-a-row game last played, if there is one.
pub fn last_game(store: &Store, warn: impl FnOnce(Error)) -> Result<Option<Saved>> {
    let Some((_, id)) = Catalog(vec![&KInARow]).last_game(store, TABS, warn) else {
        return Ok(None);
    };
    let Some(saved) = store.read_game(&id)? else { return Ok(None) };
    history_of(&saved).map_err(|error| error.in_file(&store.game_path(&id)))?;
    Ok(Some(saved))
}
