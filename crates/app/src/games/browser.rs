//! A folder as a list to choose a file from.

use std::path::{Path, PathBuf};

use crate::platform::text::printable;
use crate::store::Store;
use crate::ui::{Action, Column, FileChoice, List, Page, Row, Tone, Widget};
use crate::{Error, Result};

/// A line that says where this is, and the list: recent files, the folders, and the files with these extensions.
pub fn browser(store: &Store, folder: &Path, extensions: &[&str]) -> Result<(Widget, List)> {
    let in_folder = |error| Error::from(error).in_file(folder);
    let is_start = folder.as_os_str().is_empty();
    let folder = dunce::canonicalize(Path::new(".").join(folder)).map_err(in_folder)?;
    let mut rows = Vec::new();
    // A damaged list of recent files is no reason to refuse the others.
    for file in store.recent_files().unwrap_or_default() {
        if is_start && file.is_file() {
            let place = file.parent().map(shown).unwrap_or_default();
            rows.push(file_row(file, format!("recent, in {place}")));
        }
    }
    rows.extend(folder.parent().map(|parent| folder_row("..".into(), parent.into())));
    let entries = std::fs::read_dir(&folder).map_err(in_folder)?.flatten();
    let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
    paths.retain(|path| !name(path).starts_with('.'));
    paths.sort_by_cached_key(|path| (!path.is_dir(), name(path).to_lowercase()));
    for path in paths {
        let extension = path.extension().unwrap_or_default();
        if path.is_dir() {
            rows.push(folder_row(name(&path), path));
        } else if path.is_file() && extensions.iter().any(|it| extension.eq_ignore_ascii_case(it)) {
            rows.push(file_row(path, String::new()));
        }
    }
    let intro = Tone::Muted.paragraph(format_args!("In {}", shown(&folder)));
    Ok((intro, List::new([Column::text(""); 2], rows)))
}

fn file_row(path: PathBuf, remark: String) -> Row {
    Row::new([Tone::Strong.span(name(&path)), Tone::Muted.span(remark)])
        .with(Action::OpenFile { path, choice: FileChoice::Whole })
}

fn folder_row(name: String, path: PathBuf) -> Row {
    Row::new([Tone::Plain.span(name + "/"), Tone::Muted.span("")]).with(Page::Folder(path))
}

fn name(path: &Path) -> String {
    shown(path.file_name().unwrap_or_default().as_ref())
}

fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}
