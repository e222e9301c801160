//! The dialogs that read or write a file: a field for its name, above a folder as a list. A browser has one folder,
//! with the files that were picked or saved in it.

use std::path::{Path, PathBuf};

use super::{Catalog, Effect, Entry, endings};
use crate::platform::files::{
    exists, extension_of, files, is_file, is_folder, name_of, typed_path,
};
use crate::platform::text::printable;
use crate::platform::{browser, today};
use crate::store::{Header, Store};
use crate::ui::{
    Action, Button, Column, Consent, Control, Form, List, OpenDialog, Page, Row, Tone,
};
use crate::{Error, Result, refuse};

const READABLE: [&str; 7] = ["sgf", "lib", "rif", "pos", "psq", "txt", "json"];

/// What choosing a folder and choosing a file do.
#[derive(Clone, Copy)]
pub(super) struct Purpose {
    pub folder: fn(PathBuf) -> Action,
    pub file: fn(PathBuf) -> Action,
}

/// An empty path is the working folder, with the recent files above it.
pub fn open_dialog(store: &Store, folder: &Path) -> Result<OpenDialog<Effect>> {
    let purpose = Purpose { folder: |it| Page::OpenFile(it).into(), file: Action::OpenFile };
    // A damaged list of recent files is no reason to refuse the others.
    let mut recent = store.recent_files().unwrap_or_default();
    let is_readable = |file: &Path| is_file(file) && has_one_of(file, &READABLE);
    recent.retain(|file| folder.as_os_str().is_empty() && is_readable(file) && browser().is_none());
    let recent = recent.into_iter().map(|file| {
        let place = file.parent().map(shown).unwrap_or_default();
        Row::choice(name_of(&file), format!("recent, in {place}"), Action::OpenFile(file))
    });
    purpose.browse("Open a file", "Open", folder, recent.collect(), &READABLE)
}

/// For a game's own use of a file of games. The words are its title, a sentence, and what its button says.
pub fn choosing_dialog(
    [title, intro, verb]: [&'static str; 3],
    folder: &Path,
    for_folder: fn(PathBuf) -> Action,
    for_file: fn(PathBuf) -> Action,
) -> Result<OpenDialog<Effect>> {
    let (purpose, folder) = (Purpose { folder: for_folder, file: for_file }, whole(folder)?);
    let rows = purpose.rows(&folder, &READABLE)?;
    Ok(purpose.reading(dialog(title, &folder, intro, rows), verb, folder))
}

pub fn import_dialog(folder: &Path) -> Result<OpenDialog<Effect>> {
    let (purpose, folder) =
        (Purpose { folder: |it| Page::Import(it).into(), file: Action::Import }, whole(folder)?);
    let intro = "Choose a file that Export wrote. Its games and progress are added to yours.";
    let rows = if browser().is_some() { Vec::new() } else { purpose.rows(&folder, &["json"])? };
    Ok(purpose.reading(dialog("Import", &folder, intro, rows), "Import", folder))
}

pub fn export_name() -> String {
    format!("gridwise-{}.json", today())
}

pub fn export_dialog(folder: &Path) -> Result<OpenDialog<Effect>> {
    let export = |path| Action::Export { path, consent: Consent::Nothing };
    let (purpose, folder) =
        (Purpose { folder: |it| Page::Export(it).into(), file: export }, whole(folder)?);
    let intro =
        "All your games, training and settings go into one file, which any gridwise imports.";
    let dialog = dialog("Export", &folder, intro, purpose.rows(&folder, &["json"])?);
    Ok(purpose.writing(dialog, "Export", name_field("", &export_name()), folder, "json"))
}

/// An empty path is the folder of the game's file, or else the working folder. `typed` is the name so far.
pub fn save_dialog(
    catalog: &Catalog,
    game: Header,
    folder: &Path,
    typed: &str,
) -> Result<OpenDialog<Effect>> {
    let save = |path| Action::Save { path: Some(path), consent: Consent::Nothing };
    let (purpose, kind) =
        (Purpose { folder: |it| Page::SaveAs(it).into(), file: save }, catalog.of(&game.options)?);
    let own = game.file.as_ref().and_then(|file| file.path.parent()).filter(|it| is_folder(it));
    let folder = whole(if folder.as_os_str().is_empty() { own.unwrap_or(folder) } else { folder })?;
    let extensions = [kind.extensions(), &["json"]].concat();
    let is_collection = game.file.as_ref().is_some_and(|it| it.games > 1);
    let alone = if is_collection { " Only this game is written." } else { "" };
    let intro = format!("The ending says the format: {}.{alone}", endings(kind));
    let entry = catalog.entry(&crate::store::GameId::fresh(), game)?;
    let form = name_field(typed, &proposed_name(&entry, &folder, &extensions));
    let dialog = dialog("Save as", &folder, &intro, purpose.rows(&folder, &extensions)?);
    Ok(purpose.writing(dialog, "Save", form, folder, extensions[0]))
}

fn dialog(title: &'static str, folder: &Path, intro: &str, rows: Vec<Row>) -> OpenDialog<Effect> {
    let place = browser().is_none().then(|| format!("In {}", shown(folder)));
    let lines = place.as_deref().into_iter().chain([intro]).filter(|line| !line.is_empty());
    let dialog =
        OpenDialog::new(title).wide().with_intro(lines.map(|it| Tone::Muted.paragraph(it)));
    match browser() {
        Some(_) => {
            dialog.with_menu(List::new(["Kept in this browser", ""].map(Column::text), rows))
        }
        None => dialog.with_list(List::new([Column::text(""); 2], rows)),
    }
}

/// After the game's file, or else after its board and its players; with a number if that name is taken.
fn proposed_name(game: &Entry, folder: &Path, extensions: &[&str]) -> String {
    let (stem, extension) = match &game.file {
        Some(file) => {
            let stem = shown(file.path.file_stem().unwrap_or_default().as_ref());
            let number = file.number().map(|number| format!("-game-{number}")).unwrap_or_default();
            let own = extensions.iter().find(|it| has_one_of(&file.path, &[it]));
            (stem + &number, *own.unwrap_or(&extensions[0]))
        }
        None => {
            let title =
                format!("{} {}", game.options.title(), game.options.players()).to_lowercase();
            let words = title.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty());
            (Vec::from_iter(words).join("-"), extensions[0])
        }
    };
    let numbers = [String::new()].into_iter().chain((2..).map(|number: u32| format!("-{number}")));
    let mut names = numbers.map(|number| format!("{stem}{number}.{extension}"));
    names.find(|name| !exists(&folder.join(name))).unwrap_or_default()
}

fn name_field(text: &str, placeholder: &str) -> Form<Option<PathBuf>> {
    Form::new(None).any_text("File", text, placeholder, |path, name| {
        *path = Some(typed_path(name));
    })
}

impl Purpose {
    /// The folder's files with these extensions, under the rows that are given.
    pub fn browse(
        self,
        title: &'static str,
        verb: &'static str,
        folder: &Path,
        mut rows: Vec<Row>,
        extensions: &[&str],
    ) -> Result<OpenDialog<Effect>> {
        let folder = whole(folder)?;
        rows.extend(self.rows(&folder, extensions)?);
        Ok(self.reading(dialog(title, &folder, "", rows), verb, folder))
    }

    fn reading(
        self,
        dialog: OpenDialog<Effect>,
        verb: &'static str,
        folder: PathBuf,
    ) -> OpenDialog<Effect> {
        let form = name_field("", "type a name, or choose below").picking_a_file();
        let dialog = dialog.with_form(form, verb, move |name| match name {
            Some(name) => Ok(self.choose(folder.join(name))),
            None => refuse!("Type the name of a file."),
        });
        // There, picking a file is all that it takes.
        let cancel = Button::new("Cancel", Control::Close);
        if browser().is_some() { dialog.with_buttons([cancel]) } else { dialog }
    }

    /// A name without an ending gets `extension`.
    fn writing(
        self,
        dialog: OpenDialog<Effect>,
        verb: &'static str,
        form: Form<Option<PathBuf>>,
        folder: PathBuf,
        extension: &'static str,
    ) -> OpenDialog<Effect> {
        dialog.with_form(form.proposing(), verb, move |name| {
            let path = folder.join(name.unwrap_or_default());
            let lacks_ending = path.extension().is_none() && !is_folder(&path);
            Ok(self.choose(if lacks_ending { path.with_extension(extension) } else { path }))
        })
    }

    fn choose(self, path: PathBuf) -> Effect {
        Effect::Act(if is_folder(&path) { (self.folder)(path) } else { (self.file)(path) })
    }

    /// The way up, the folders, and the files with these extensions.
    fn rows(self, folder: &Path, extensions: &[&str]) -> Result<Vec<Row>> {
        let mut paths = files().list(folder).map_err(|error| Error::from(error).in_file(folder))?;
        paths.retain(|path| !name_of(path).starts_with('.'));
        paths.sort_by_cached_key(|path| (!is_folder(path), name_of(path).to_lowercase()));
        let mut rows =
            Vec::from_iter(folder.parent().map(|up| self.folder_row("..".into(), up.into())));
        for path in paths {
            if is_folder(&path) {
                rows.push(self.folder_row(name_of(&path), path));
            } else if is_file(&path) && has_one_of(&path, extensions) {
                rows.push(Row::choice(name_of(&path), "", (self.file)(path)));
            }
        }
        Ok(rows)
    }

    fn folder_row(self, name: String, path: PathBuf) -> Row {
        Row::new([Tone::Plain.span(name + "/"), Tone::Muted.span("")]).with((self.folder)(path))
    }
}

fn whole(folder: &Path) -> Result<PathBuf> {
    let resolved = files().resolve(&Path::new(".").join(folder));
    resolved.map_err(|error| Error::from(error).in_file(folder))
}

fn has_one_of(path: &Path, extensions: &[&str]) -> bool {
    extensions.contains(&extension_of(path).as_str())
}

fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}
