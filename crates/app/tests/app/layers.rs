//! The shape of this crate: each layer imports only those below it, and only `games` knows a particular game.

use std::fs;
use std::path::{Path, PathBuf};

const LAYERS: [&str; 6] = ["platform", "store", "session", "ui", "games", "app"];
/// What lib.rs exports, and the layer that each comes from.
const EXPORTS: [(&str, &[&str]); 4] = [
    ("session", &["Request", "Travel"]),
    ("ui", &["Action", "Arrow", "Control", "Edit", "Page"]),
    ("games", &["Start"]),
    ("app", &["App", "ScreenArgs", "catalog", "licences"]),
];

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

/// Each file under `src/FOLDER`, with its code but not its comments.
fn sources(folder: &str) -> Vec<(PathBuf, String)> {
    let code = |path: PathBuf| {
        let text = fs::read_to_string(&path).unwrap();
        let lines = text.lines().filter(|line| !line.trim_start().starts_with("//"));
        (path, lines.collect::<Vec<_>>().join("\n"))
    };
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    files_under(&root.join(folder)).into_iter().map(code).collect()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

/// The names that follow `prefix`, alone or in braces.
fn imports<'a>(code: &'a str, prefix: &str) -> Vec<&'a str> {
    let mut names = Vec::new();
    for path in code.split(prefix).skip(1) {
        match path.strip_prefix('{').and_then(|group| group.split_once('}')) {
            Some((group, _)) => names.extend(words(group)),
            None => names.extend(words(path).next()),
        }
    }
    names
}

#[test]
fn each_layer_imports_only_those_below_it() {
    for (height, layer) in LAYERS.into_iter().enumerate() {
        for (path, code) in sources(layer) {
            // The way up from a layer's own mod.rs is as good as `crate::`.
            let is_top = path.ends_with(Path::new(layer).join("mod.rs"));
            let upwards = if is_top { "super::" } else { "super::super::" };
            for name in [imports(&code, "crate::"), imports(&code, upwards)].concat() {
                let home = EXPORTS.iter().find(|(_, names)| names.contains(&name));
                let home = home.map_or(name, |(layer, _)| layer);
                assert!(!LAYERS[height + 1..].contains(&home), "{path:?} imports {name}");
            }
        }
    }
}

#[test]
fn only_its_folder_and_the_list_name_a_game() {
    let games: [(&str, &[&str]); 2] = [
        ("line", &["gomoku", "renju", "tictactoe", "kinarow", "linegame"]),
        ("word", &["wordie", "wordgame"]),
    ];
    for (path, code) in LAYERS.into_iter().flat_map(sources) {
        for (folder, names) in games {
            let is_own = path.ancestors().any(|it| it.ends_with(Path::new("games").join(folder)));
            if is_own || path.ends_with("app/list.rs") {
                continue;
            }
            assert!(!imports(&code, "games::").contains(&folder), "{path:?} imports {folder}");
            let named = words(&code).find(|word| names.contains(&word.to_lowercase().as_str()));
            assert_eq!(named, None, "{path:?}");
        }
    }
}
