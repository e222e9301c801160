//! Stored files with one odd value in them. Each is played on, or reported by its name and kept as it is.

use gridwise_app::games::line::{self, LineOptions, Who};
use gridwise_app::ui::Key;
use gridwise_app::{Action, App, Page, Request, Start};
use gridwise_core::Random;
use serde_json::{Value, json};

use crate::world::World;

const TRIES: usize = 150;

/// Puts an odd value in one place of the document.
fn mangle(value: &mut Value, random: &mut Random) {
    let mut parts: Vec<_> = match value {
        Value::Array(items) => items.iter_mut().collect(),
        Value::Object(keys) => keys.values_mut().collect(),
        _ => Vec::new(),
    };
    if parts.is_empty() || random.below(10) == 0 {
        let numbers = [0, 1, 2, 9, 255, u64::MAX].map(Value::from);
        let texts = ["", "a1", "z26", "o", "exact", "26x3x9", "9999-12-31"].map(Value::from);
        let odd =
            [&numbers[..], &texts, &[json!(-1), json!(true), json!(null), json!([])]].concat();
        *value = random.pick(&odd).unwrap().clone();
    } else {
        mangle(parts.swap_remove(random.below(parts.len())), random);
    }
}

/// Mangles the part `within` of the file `name`, in a fresh copy of what `world` has stored, and gives each to `visit`.
fn each_mangling(world: World, name: &str, within: &str, visit: impl Fn(World, &mut App)) {
    let (recent, whole) = (world.read("store/recent.json"), world.read(name));
    let (mut random, mut refused) = (Random::new(1), 0);
    for _ in 0..TRIES {
        let mut file: Value = serde_json::from_str(&whole).unwrap();
        mangle(file.pointer_mut(within).expect(within), &mut random);
        let world = World::new();
        world.write("store/recent.json", &recent);
        world.write(name, file.to_string());
        let mut app = world.open(Start::Resume);
        if app.view().notice.is_some_and(|notice| notice.text.contains(name)) {
            assert_eq!(world.read(name), file.to_string());
            refused += 1;
        }
        visit(world, &mut app);
    }
    assert!(refused < TRIES || name.ends_with("training.json"), "none of {within} was accepted");
}

fn play_on(world: World, app: &mut App) {
    world.pass(std::time::Duration::from_secs(1));
    for key in "]]2[[u".chars().map(Key::Char).chain([Key::End, Key::Enter, Key::Home]) {
        app.press(key);
        app.poll();
        assert!(!app.view().panel.status.text.is_empty());
    }
    app.archive();
    app.click(Page::Progress.into());
    assert!(app.view().dialog.is_some() && app.report().state.is_object());
}

/// A stored game, after these moves and typed commands, and its file's name.
fn stored(arguments: &str, lines: &[&str]) -> (World, String) {
    let world = World::new();
    let mut app = world.open(Start::Typed(arguments.split(' ').map(String::from).collect()));
    for line in lines {
        let (keymap, (word, rest)) = (app.keymap(), line.split_once(' ').unwrap_or((line, "")));
        let command = (keymap.typed)(word, rest).unwrap().or(keymap.action_named(word));
        app.act(command.unwrap_or(Action::submit(*line))).unwrap();
        app.settle();
    }
    (world, format!("store/games/{}.json", app.session().file().id))
}

#[test]
fn notes_and_a_review() {
    let lines = [
        "a1",
        "comment Mine",
        "b1",
        "label c3 A",
        "a2",
        "judge ?",
        "c1",
        "mark b2 circle",
        "review",
    ];
    let (world, name) = stored("tictactoe --study", &lines);
    each_mangling(world, &name, "/notes", |world, app| {
        app.click(Request::Review.into());
        app.settle();
        play_on(world, app);
    });
}

#[test]
fn clocks() {
    let (world, name) = stored("gomoku --opponent human --clock 1+5", &["h8", "i9", "g7", "j10"]);
    for part in ["/left_ms", "/options/line/clock", ""] {
        each_mangling(world, &name, part, play_on);
    }
}

#[test]
fn an_opening_rule() {
    for lines in [&["h8", "h9", "i8"][..], &["h8", "h9", "i8", "two", "a1", "c3", "white", "k11"]] {
        let (world, name) = stored("gomoku --opponent human --swap2 --clock 1+5", lines);
        for part in ["/options/line/swap2", ""] {
            each_mangling(world, &name, part, play_on);
        }
    }
}

#[test]
fn an_opening_with_offers() {
    let lines = ["h8", "h9", "h6", "swap", "h7", "g7", "g9"];
    for lines in [&lines[..6], &lines] {
        let (world, name) = stored("renju --opponent human --opening rif --tournament", lines);
        each_mangling(world, &name, "/options/line/opening", play_on);
    }
}

#[test]
fn training() {
    let world = World::new();
    let mut app =
        world.open(LineOptions { opponent: Who::Person.into(), ..LineOptions::default() });
    "a1 b1 a2 c1 a3".split(' ').for_each(|cell| app.act(Action::submit(cell)).unwrap());
    app.act(Request::Review.into()).unwrap();
    app.settle();
    app.start(line::training::Course::Daily.into()).unwrap();
    app.act(app.keymap().action_named("solution").unwrap()).unwrap();
    each_mangling(world, "store/training.json", "/progress", |world, app| {
        let before = world.read("store/training.json");
        let is_whole = line::training::progress(&world.store()).is_ok();
        app.start(line::training::Course::NextLesson.into()).unwrap();
        let warning = app.view().notice.map(|notice| notice.text).unwrap_or_default();
        if !is_whole {
            let kept = warning.split([' ', ',']).find(|word| word.starts_with("training-damaged"));
            assert_eq!(world.read(&format!("store/{}", kept.expect(&warning))), before);
        }
        app.click(app.keymap().action_named("solution").unwrap());
        play_on(world, app);
    });
}

#[test]
fn saves_of_format_1_that_are_opened_as_files() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures/format-1/games");
    let mut files = Vec::from_iter(std::fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()));
    files.sort();
    let (mut random, mut played) = (Random::new(1), 0);
    for file in files.iter().cycle().take(160) {
        let mut game = serde_json::from_slice(&std::fs::read(file).unwrap()).unwrap();
        mangle(&mut game, &mut random);
        let world = World::new();
        world.write("game.json", game.to_string());
        let mut app = world.open(Start::Resume);
        match app.act(Action::OpenFile("game.json".into())) {
            Err(error) => assert!(error.to_string().starts_with("game.json: "), "{error}"),
            Ok(()) => played += 1,
        }
        play_on(world, &mut app);
    }
    assert!((10..150).contains(&played), "{played} were accepted");
}
