//! Choosing a list of the player's own: one that is remembered, or a file.

use std::path::{Path, PathBuf};

use super::{ListArgs, WordGame, new_game};
use crate::Result;
use crate::games::{Effect, Purpose};
use crate::platform::browser;
use crate::session::AnySession;
use crate::ui::{Button, Column, Control, List, OpenDialog, Page, Row, Tone};

/// A dictionary may have no ending at all.
const ENDINGS: [&str; 7] = ["txt", "csv", "tsv", "json", "dic", "js", ""];

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Picking {
    /// Show the remembered lists, and the files of this folder.
    Folder(PathBuf),
    /// Go back to New game with this file or name.
    Take(PathBuf),
    WhichToForget,
    Forget(String),
}

crate::commands!(Picking);

impl WordGame {
    pub(super) fn pick(&self, picking: &Picking) -> Result<Effect> {
        let store = &self.session.file().store;
        Ok(match picking {
            Picking::Folder(folder) => {
                lists_dialog(folder, store.word_lists())?.closing_to(Page::NewGame).into()
            }
            Picking::Take(path) => {
                let lists = ListArgs { answers: Some(path.clone()), ..ListArgs::default() };
                new_game::dialog(self.options(), lists, store).into()
            }
            Picking::WhichToForget => forget_dialog(store.word_lists()).into(),
            Picking::Forget(name) => {
                store.forget_word_list(name)?;
                forget_dialog(store.word_lists()).into()
            }
        })
    }
}

/// A browser picks its files in New game itself.
fn lists_dialog(folder: &Path, names: Vec<String>) -> Result<OpenDialog<Effect>> {
    let forget = Button::new("Forget a list", Picking::WhichToForget);
    let forget = (!names.is_empty()).then_some(forget);
    let row = |name: String| Row::choice(&name, "remembered", Picking::Take(name.clone().into()));
    let rows = names.into_iter().filter(|_| folder.as_os_str().is_empty()).map(row);
    if browser().is_some() {
        let dialog =
            OpenDialog::new("Your lists").with_menu(List::new([Column::text(""); 2], rows));
        return Ok(
            dialog.with_buttons(forget.into_iter().chain([Button::new("Cancel", Control::Close)]))
        );
    }
    let purpose =
        Purpose { folder: |it| Picking::Folder(it).into(), file: |it| Picking::Take(it).into() };
    Ok(purpose.browse("Your lists", "Choose", folder, rows.collect(), &ENDINGS)?.also_with(forget))
}

fn forget_dialog(names: Vec<String>) -> OpenDialog<Effect> {
    let text = match names.is_empty() {
        true => "No list is remembered.",
        false => "The list that you choose is forgotten. Its file and your games stay.",
    };
    let row = |name: String| Row::choice(&name, "", Picking::Forget(name.clone()));
    OpenDialog::new("Forget a list")
        .closing_to(Page::NewGame)
        .with_intro([Tone::Plain.paragraph(text)])
        .with_list(List::new([Column::text(""); 2], names.into_iter().map(row)))
}
