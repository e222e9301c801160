//! The shape of the source: which folder may import which, and who may name a game or an opening rule.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

const LAYERS: [&str; 7] = ["api", "platform", "store", "session", "ui", "games", "app"];
const SIBLINGS: [&str; 4] = ["play", "study", "training", "friend"];
/// What anyone may take from lib.rs. Any other name there would hide the layer that it comes from.
const SHARED: [&str; 5] = ["Error", "Result", "refuse", "commands", "runners"];

fn crates() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

/// Each file of the crate but its tests, from its `src`, with its code but not its comments.
fn sources(name: &str) -> Vec<(PathBuf, String)> {
    let root = crates().join(name).join("src");
    let code = |path: PathBuf| {
        let text = fs::read_to_string(&path).unwrap();
        let lines = text.lines().filter(|line| !line.trim_start().starts_with("//"));
        (path.strip_prefix(&root).unwrap().into(), lines.collect::<Vec<_>>().join("\n"))
    };
    files_under(&root).into_iter().filter(|it| !it.ends_with("tests.rs")).map(code).collect()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

/// Every path in the code of a file, as if it began at the crate's root.
fn paths_in(file: &Path, code: &str) -> Vec<PathBuf> {
    let is_top = file.ends_with("mod.rs") || file.ends_with("lib.rs");
    let module = if is_top { file.parent().unwrap().into() } else { file.with_extension("") };
    let is_part = |c: char| c.is_alphanumeric() || "_:".contains(c);
    let mut paths = Vec::new();
    for written in code.split(|c| !is_part(c)).filter(|it| it.contains("::")) {
        let mut path = module.clone();
        for name in words(written) {
            match name {
                "crate" => path.clear(),
                "super" => _ = path.pop(),
                name => path.push(name),
            }
        }
        let rest = &code[written.as_ptr() as usize - code.as_ptr() as usize + written.len()..];
        match rest.strip_prefix('{').and_then(|group| group.split_once(';')) {
            Some((group, _)) if written.ends_with("::") => {
                paths.extend(words(group).map(|name| path.join(name)))
            }
            _ => paths.push(path),
        }
    }
    paths
}

/// Which folder imports which. A file belongs to the folder that it lies in.
fn imports(name: &str) -> BTreeSet<(PathBuf, PathBuf)> {
    let (root, mut imports) = (crates().join(name).join("src"), BTreeSet::new());
    for (file, code) in sources(name) {
        let from = file.parent().unwrap();
        for path in paths_in(&file, &code) {
            let to = path.ancestors().find(|it| root.join(it).is_dir()).unwrap();
            if from != to && !SHARED.iter().any(|name| path.starts_with(name)) {
                imports.insert((from.into(), to.into()));
            }
        }
    }
    imports
}

/// The imports that are left when those of folders which import nothing are taken away, again and again.
fn circles(mut imports: BTreeSet<(PathBuf, PathBuf)>) -> BTreeSet<(PathBuf, PathBuf)> {
    loop {
        let (size, all) = (imports.len(), imports.clone());
        imports.retain(|(from, to)| {
            all.iter().any(|it| it.0 == *to) && all.iter().any(|it| it.1 == *from)
        });
        if imports.len() == size {
            return imports;
        }
    }
}

#[test]
fn no_folders_import_each_other_in_a_circle() {
    assert_eq!(circles(imports("app")), BTreeSet::new());
    // In core a folder's own parts stand on the types of the folder above them.
    let mut between = imports("core");
    between.retain(|(from, to)| !from.starts_with(to) && !to.starts_with(from));
    assert_eq!(circles(between), BTreeSet::new());
}

#[test]
fn a_circle_is_found_if_there_is_one() {
    let mut all = imports("app");
    assert!(all.contains(&("games/line/play".into(), "games/line/parts".into())));
    all.insert(("games/line/game".into(), "games/line/play".into()));
    assert!(circles(all).contains(&("games/line/play".into(), "games/line/parts".into())));
}

#[test]
fn each_layer_imports_only_those_below_it() {
    let height =
        |folder: &Path| LAYERS.iter().position(|it| folder.starts_with(it)).unwrap_or(LAYERS.len());
    for (from, to) in imports("app") {
        assert!(height(&from) >= height(&to), "{from:?} imports {to:?}");
    }
}

#[test]
fn play_study_training_and_friend_import_none_of_each_other() {
    let sibling = |folder: &Path| {
        SIBLINGS.iter().find(|it| folder.starts_with(Path::new("games/line").join(it)))
    };
    for (from, to) in imports("app") {
        let is_allowed = sibling(&to).is_none_or(|own| {
            sibling(&from) == Some(own)
                || from == Path::new("games/line")
                || from == Path::new("app")
        });
        assert!(is_allowed, "{from:?} imports {to:?}");
    }
}

/// The standard library builds for WebAssembly with all of these, and fails only when they are called.
#[test]
fn the_app_reaches_the_world_only_through_its_platform() {
    let direct = [
        "std::fs",
        "std::net",
        "std::process",
        "std::thread",
        "env::var",
        "Instant",
        "SystemTime",
        "Timestamp::now",
        "Zoned::now",
        "TimeZone::system",
        ".exists()",
        ".is_file()",
        ".is_dir()",
        ".canonicalize()",
    ];
    for (file, code) in sources("app") {
        assert_eq!(direct.iter().find(|name| code.contains(*name)), None, "{file:?}");
    }
}

#[test]
fn only_its_folder_and_the_list_name_a_game() {
    let games: [(&str, &[&str]); 2] = [
        ("games/line", &["gomoku", "renju", "tictactoe", "kinarow", "lineoptions"]),
        ("games/word", &["wordie", "wordoptions"]),
    ];
    for (file, code) in sources("app") {
        for (folder, names) in games {
            if !file.starts_with(folder) && file != Path::new("app/list.rs") {
                assert!(
                    !paths_in(&file, &code).iter().any(|it| it.starts_with(folder)),
                    "{file:?}"
                );
                assert_eq!(
                    words(&code).find(|word| names.contains(&&*word.to_lowercase())),
                    None,
                    "{file:?}"
                );
            }
        }
    }
}

#[test]
fn few_files_name_an_opening_rule() {
    let folders = fs::read_dir(crates()).unwrap().map(|it| it.unwrap().path().join("src"));
    let page = ["parts", "friend", "program"].map(|name| crates().join("page").join(name));
    let files = Vec::from_iter(
        folders.chain(page).filter(|it| it.is_dir()).flat_map(|it| files_under(&it)),
    );
    // RIF goes by its title, since its name is also that of a file format.
    for name in ["swap2", "RIF", "yamaguchi", "soosyrv", "taraguchi"] {
        let names = |text: String| text.contains(name) || text.to_lowercase().contains(name);
        let naming =
            Vec::from_iter(files.iter().filter(|it| fs::read_to_string(it).is_ok_and(names)));
        assert!((1..=10).contains(&naming.len()), "{name}: {naming:#?}");
    }
}
