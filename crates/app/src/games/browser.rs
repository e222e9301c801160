//! The dialogs that open and save a file: a field for its name, above a folder as a list.

use std::path::{Path, PathBuf};

use super::{Catalog, Effect, Entry, endings};
use crate::platform::files::{
    exists, extension_of, files, is_file, is_folder, name_of, typed_path,
};
use crate::platform::text::printable;
use crate::store::{Header, Store};
use crate::ui::{Action, Column, Consent, Form, List, OpenDialog, Page, Row, Tone};
use crate::{Error, Result, refuse};

const READABLE: [&str; 6] = ["sgf", "lib", "pos", "psq", "txt", "json"];

/// What choosing a folder and choosing a file do.
#[derive(Clone, Copy)]
struct Purpose {
    folder: fn(PathBuf) -> Page,
    file: fn(PathBuf) -> Action,
}

/// An empty path is the working folder, with the recent files above it.
pub fn open_dialog(store: &Store, folder: &Path) -> Result<OpenDialog<Effect>> {
    let purpose = Purpose { folder: Page::OpenFile, file: Action::OpenFile };
    // A damaged list of recent files is no reason to refuse the others.
    let mut recent = store.recent_files().unwrap_or_default();
    let is_readable = |file: &Path| is_file(file) && has_one_of(file, &READABLE);
    recent.retain(|file| folder.as_os_str().is_empty() && is_readable(file));
    let recent = recent.into_iter().map(|file| {
        let place = file.parent().map(shown).unwrap_or_default();
        Row::choice(name_of(&file), format!("recent, in {place}"), Action::OpenFile(file))
    });
    let folder = whole(folder)?;
    let rows = recent.chain(purpose.rows(&folder, &READABLE)?);
    let intro = Tone::Muted.paragraph(format_args!("In {}", shown(&folder)));
    let dialog = OpenDialog::new("Open a file").wide().with_intro([intro]);
    let form = name_field("", "type a name, or choose below");
    let list = List::new([Column::text(""); 2], rows);
    Ok(dialog.with_list(list).with_form(form, "Open", move |name| match name {
        Some(name) => Ok(purpose.choose(folder.join(name))),
        None => refuse!("Type the name of a file."),
    }))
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
        (Purpose { folder: Page::SaveAs, file: save }, catalog.of(&game.options)?);
    let own = game.file.as_ref().and_then(|file| file.path.parent()).filter(|it| is_folder(it));
    let folder = whole(if folder.as_os_str().is_empty() { own.unwrap_or(folder) } else { folder })?;
    let extensions = [kind.extensions(), &["json"]].concat();
    let is_collection = game.file.as_ref().is_some_and(|it| it.games > 1);
    let alone = if is_collection { " Only this game is written." } else { "" };
    let intro = [
        format!("In {}", shown(&folder)),
        format!("The ending says the format: {}.{alone}", endings(kind)),
    ];
    let entry = catalog.entry(&crate::store::GameId::fresh(), game)?;
    let form = name_field(typed, &proposed_name(&entry, &folder, &extensions)).proposing();
    let list = List::new([Column::text(""); 2], purpose.rows(&folder, &extensions)?);
    let dialog =
        OpenDialog::new("Save as").wide().with_intro(intro.map(|it| Tone::Muted.paragraph(it)));
    Ok(dialog.with_list(list).with_form(form, "Save", move |name| {
        let path = folder.join(name.unwrap_or_default());
        let lacks_ending = path.extension().is_none() && !is_folder(&path);
        Ok(purpose.choose(if lacks_ending { path.with_extension(extensions[0]) } else { path }))
    }))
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
    fn choose(self, path: PathBuf) -> Effect {
        Effect::Act(if is_folder(&path) { (self.folder)(path).into() } else { (self.file)(path) })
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
