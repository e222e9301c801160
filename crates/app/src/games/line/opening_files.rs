//! The dialogs that open a file: a browser, a form for what a file does not say, and a choice among its games.

use std::path::{Path, PathBuf};

use gridwise_core::line::Rule;
use gridwise_core::line::record::{self, Note};
use rayon::prelude::*;

use super::{files, import, wording};
use crate::games::{Effect, Import, Start, browser, file_name, folder_note};
use crate::platform::files::{encoding_named, read_file, typed_path};
use crate::platform::text::{count, printable, shortened};
use crate::store::{Saved, Store};
use crate::ui::{
    Action, Button, Column, Control, FileChoice, Form, List, OpenDialog, Page, Row, Tone,
    whole_number,
};
use crate::{Error, Result};

const EXTENSIONS: [&str; 6] = ["sgf", "lib", "pos", "psq", "txt", "json"];
/// Each game that is listed is read through, so a large collection is listed in pages.
const GAMES_LISTED: usize = 50;

pub(crate) fn browser_dialog(store: &Store, folder: &Path) -> Result<OpenDialog<Effect>> {
    let (intro, list) = browser(store, folder, &EXTENSIONS)?;
    let hint = "type a name, or choose below";
    let form = Form::new(None).text("File", "", hint, |path: &mut Option<PathBuf>, name| {
        *path = Some(typed_path(name));
        Ok(())
    });
    let folder = folder.to_owned();
    let open = move |path| match folder.join(file_name(path)?) {
        path if path.is_dir() => Ok(Effect::Act(Page::Folder(path).into())),
        path => open_file(&path, FileChoice::Whole),
    };
    let dialog = OpenDialog::new("Open a file").wide().with_intro([intro]).with_list(list);
    Ok(dialog.with_form(form, "Open", open).with_buttons([
        Button::new("Open", Control::Accept).primary(true),
        Button::new("With options", Page::OpenWithOptions),
        Button::new("Cancel", Control::Close),
    ]))
}

pub(crate) fn options_dialog() -> OpenDialog<Effect> {
    type Asked = (Option<PathBuf>, record::Options);
    let rules = [("As the file says", None)].into_iter();
    let rules = rules.chain(Rule::ALL.map(|rule| (wording::rule_title(rule), Some(rule))));
    let form = Form::<Asked>::new(Asked::default())
        .text("File", "", "a game or a library", |(path, _), name| {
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
    OpenDialog::new("Open with options").with_intro([folder_note()]).with_form(form, "Open", open)
}

/// Starts the game or, if the file has several and none was chosen, lists them.
pub(crate) fn open_file(path: &Path, choice: FileChoice) -> Result<Effect> {
    let index = match choice {
        FileChoice::Game(index) => Some(index),
        FileChoice::Whole | FileChoice::ListFrom(_) => None,
    };
    let bytes = read_file(path, Saved::MAX_BYTES)?;
    let reading = files::read_unworded(&bytes, &record::Options { index, ..Default::default() });
    let (saved, notes) = reading.map_err(|error| error.in_file(path))?;
    let games = games_told(&notes);
    let first = match choice {
        FileChoice::ListFrom(first) => first,
        FileChoice::Whole if games > 1 => 1,
        FileChoice::Whole | FileChoice::Game(_) => {
            let notes = notes.iter().map(wording::record::note).collect();
            let import = Import { path: path.into(), saved, notes };
            return Ok(Effect::Start(Start::Import(Box::new(import))));
        }
    };
    let intro = Tone::Muted.paragraph(format_args!("The file holds {games} games."));
    let dialog = OpenDialog::new("Choose a game").wide().with_intro([intro]);
    Ok(Effect::Open(Box::new(dialog.with_menu(games_in(path, &bytes, first, games)))))
}

/// How many games the file holds, by what its reader has said.
fn games_told(notes: &[Note]) -> usize {
    let told = |note: &Note| if let Note::OneOfSeveral { count, .. } = note { *count } else { 1 };
    notes.iter().map(told).max().unwrap_or(1)
}

fn games_in(path: &Path, bytes: &[u8], first: usize, games: usize) -> List {
    let action = |choice| Action::OpenFile { path: path.into(), choice };
    let next = first + GAMES_LISTED;
    let row = |index: usize| {
        let mut cells = vec![Tone::Muted.span(index)];
        match record::read(bytes, &record::Options { index: Some(index), ..Default::default() }) {
            Ok((record, _)) => cells.extend(describe(&record).map(|text| Tone::Plain.span(text))),
            Err(error) => cells.push(Tone::Bad.span(Error::from(error))),
        }
        Row::new(cells).with(action(FileChoice::Game(index)))
    };
    let mut rows: Vec<_> = (first..next.min(games + 1)).into_par_iter().map(row).collect();
    if next <= games {
        let cells = [Tone::Muted.span(""), Tone::Strong.span("More games")];
        rows.push(Row::new(cells).with(action(FileChoice::ListFrom(next))));
    }
    List::new([Column::figure(""), Column::text(""), Column::text(""), Column::text("")], rows)
}

/// Who played or else how it began, its length, and its event and result.
fn describe(record: &record::Record) -> [String; 3] {
    let moves = record.main_line();
    let title = match &record.names {
        [None, None] => Vec::from_iter(moves.iter().take(6).map(ToString::to_string)).join(" "),
        names => {
            names.each_ref().map(|name| shortened(name.as_deref().unwrap_or("?"), 20)).join(" v ")
        }
    };
    let details = record.annotations.get(&0).into_iter().flat_map(|start| {
        ["EV", "DT", "RE"].into_iter().filter_map(|name| start.properties.get(name)?.first())
    });
    let details = Vec::from_iter(details.map(|text| shortened(text, 30))).join(" ");
    [title, count(moves.len(), "move"), printable(&details)]
}
