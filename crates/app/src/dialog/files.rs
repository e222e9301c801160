//! The dialogs that open and save a file.

use std::path::PathBuf;

use gridwise_core::line::{Rule, record};

use super::{Form, Input, OpenDialog};
use crate::platform;
use crate::platform::text::printable;
use crate::store::Shelf;
use crate::ui::{Tone, Widget};
use crate::{Control, Page, Result, refuse};

const FILE: &str = "File";
const RULE: &str = "Rule";
const INDEX: &str = "Game number";

pub fn open() -> OpenDialog {
    let form = Form(vec![
        Input::text(FILE, "", "a .psq, .sgf, .txt or .json file"),
        Input::choice(RULE, &["As the file says", "Freestyle", "Exact", "Renju"], 0),
        Input::text(INDEX, "", "1, if the file has several"),
    ]);
    OpenDialog { intro: vec![folder()], ..OpenDialog::new(Page::OpenFile, "Open a file") }
        .with_form(form, "Open")
}

pub fn save(shelf: Shelf) -> OpenDialog {
    let placeholder = if shelf == Shelf::Wordie {
        "a name ending in .json"
    } else {
        "a name ending in .sgf, .psq, .txt or .json"
    };
    let dialog =
        OpenDialog { intro: vec![folder()], ..OpenDialog::new(Page::SaveFile, "Save to a file") };
    dialog.with_form(Form(vec![Input::text(FILE, "", placeholder)]), "Save")
}

fn folder() -> Widget {
    let folder = std::env::current_dir().unwrap_or_default();
    Widget::Text(
        Tone::Muted.span(format_args!("Names start from {}", printable(&folder.to_string_lossy()))),
    )
}

pub fn ask_to_replace(dialog: &mut OpenDialog) {
    dialog.intro = vec![Widget::Text(Tone::Bad.span("That file exists already. Replace it?"))];
    dialog.buttons = OpenDialog::accept_or_cancel("Replace", Control::Replace);
    // On Cancel, so that Enter pressed twice loses nothing.
    dialog.focus = dialog.stops().len() - 1;
}

/// The question was about another name than the one that is there now.
pub fn withdraw_question(dialog: &mut OpenDialog) {
    dialog.intro = vec![folder()];
    dialog.buttons = OpenDialog::accept_or_cancel("Save", Control::Accept);
}

pub fn path(form: &Form) -> Result<PathBuf> {
    match form.text(FILE) {
        Some(name) => Ok(platform::typed_path(&name)),
        None => refuse!("Type the name of a file."),
    }
}

pub fn to_open(form: &Form) -> Result<(PathBuf, record::Options)> {
    let rule = form.chosen(RULE).checked_sub(1).map(|rule| Rule::ALL[rule]);
    Ok((path(form)?, record::Options { shape: None, rule, index: form.number(INDEX)? }))
}
