//! Games into and out of other programs' files.

use std::path::{Path, PathBuf};

use gridwise_core::History;
use gridwise_core::line::notation::is_address;
use gridwise_core::line::record::{self, Format, Limit, ReadError, Record};
use gridwise_core::line::{Position, Rule};
use gridwise_core::text::{self, Encoding};

use super::kind::TABS;
use super::{KInARow, Options, RulesArgs, wording};
use crate::games::{Catalog, Effect, Export, Import, Start, file_name, folder_note};
use crate::platform::files::{encoding_named, read_file, typed_path};
use crate::session::Kind;
use crate::store::{Saved, Store};
use crate::ui::{Form, OpenDialog, whole_number};
use crate::{Error, Result, refuse};

/// What the user knows of a file, beside its board and rule.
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
    let content = text::read(bytes, asked.encoding).content;
    if content.trim_start().starts_with('{') && !text::is_binary(&content) {
        return Ok((read_saved(content.as_bytes(), asked)?, Vec::new()));
    }
    let (record, notes) = record::read(bytes, asked)?;
    let saved = Saved::new(Options::of_record(&record).to_options()?, &record.tree);
    Ok((saved, notes.iter().map(wording::record::note).collect()))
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
    let format = match extension {
        "psq" => Format::Psq,
        "sgf" => Format::Sgf,
        _ => Format::Text,
    };
    let options: Options = saved.options.parse()?;
    let record =
        Record { setup: options.setup()?, tree: saved.tree()?, names: options.record_names() };
    let (text, losses) = record::write(&record, format)?;
    let mut losses: Vec<_> = losses.iter().map(wording::record::loss).collect();
    if let Some(outcome) = saved.outcome.as_ref().filter(|outcome| outcome.resigned) {
        let is_given_up = !outcome.on_time && outcome.result.winner().is_some();
        let ending = if is_given_up { "resignation" } else { "result" };
        losses.push(format!("The {ending} was left out: only .json keeps it."));
    }
    Ok(Export { text, losses })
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

pub(crate) fn open_file_dialog() -> OpenDialog<Effect> {
    type Asked = (Option<PathBuf>, record::Options);
    let rules = [("As the file says", None)].into_iter();
    let rules = rules.chain(Rule::ALL.map(|rule| (wording::rule_title(rule), Some(rule))));
    let form = Form::<Asked>::new(Asked::default())
        .text("File", "", "a .psq, .sgf, .txt or .json file", |(path, _), name| {
            *path = Some(typed_path(name));
            Ok(())
        })
        .choice("Rule", rules, None, |(_, asked), rule| asked.rule = rule)
        .text("Game number", "", "1, if the file has several", |(_, asked), text| {
            asked.index = Some(whole_number(text)?);
            Ok(())
        })
        .text("Encoding", "", "detected; or such as gbk", |(_, asked), name| {
            encoding_named(name).map(|encoding| asked.encoding = Some(encoding))
        });
    let open = |(path, asked): Asked| {
        Ok(Effect::Start(Start::Import(Box::new(import(&file_name(path)?, &asked)?))))
    };
    OpenDialog::new("Open a file").with_intro([folder_note()]).with_form(form, "Open", open)
}
