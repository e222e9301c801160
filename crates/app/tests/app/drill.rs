//! The drill of the player's own studies.

use std::collections::BTreeSet;
use std::time::Duration;

use gridwise_app::games::line::training::next_step;
use gridwise_app::ui::{Consent, Widget};
use gridwise_app::{Action, App, Control, Page, Start};
use gridwise_core::Cell;
use gridwise_core::line::{Fingerprint, Shape};
use serde_json::Value;

use crate::world::World;

const DAY: Duration = Duration::from_secs(24 * 60 * 60);

fn cells(line: &str) -> Vec<Cell> {
    line.split_whitespace().map(|cell| cell.parse().unwrap()).collect()
}

fn print(moves: &[Cell]) -> Fingerprint {
    moves.iter().copied().fold(Fingerprint::empty(Shape::GOMOKU), Fingerprint::after)
}

fn write_study(world: World, lines: &[&str]) {
    let node = |(number, cell): (usize, Cell)| {
        let [column, row] = [cell.column, 14 - cell.row].map(|it| char::from(b'a' + it));
        format!(";{}[{column}{row}]", ["B", "W"][number % 2])
    };
    let branch = |line: &&str| String::from_iter(cells(line).into_iter().enumerate().map(node));
    let branches = String::from_iter(lines.iter().map(|line| format!("({})", branch(line))));
    world.write("mine.sgf", format!("(;GM[4]SZ[15]RU[renju]{branches})"));
}

fn typed(words: &[&str]) -> Start {
    Start::Typed(words.iter().map(|&word| word.into()).collect())
}

fn drill(world: World, lines: &[&str], side: &str) -> App {
    write_study(world, lines);
    world.open(typed(&["drill", world.path("mine.sgf").to_str().unwrap(), "--as", side]))
}

fn on_board(app: &App) -> Vec<Cell> {
    serde_json::from_value(app.report().state["moves"].clone()).unwrap()
}

/// Plays the last move of `line`, the rest of which is on the board in some orientation. Gives the verdict.
fn play(app: &mut App, line: &str) -> Value {
    let (mut line, board) = (cells(line), on_board(app));
    let last = line.pop().unwrap();
    let way = print(&line).onto(&print(&board[..line.len()])).unwrap();
    app.act(Action::touch(way.apply(last, Shape::GOMOKU))).unwrap();
    app.report().state["verdict"].clone()
}

fn say(app: &mut App, word: &str) {
    app.act(app.keymap().action_named(word).unwrap()).unwrap();
}

fn is_proposed(world: World) -> bool {
    next_step(&world.store()).unwrap().command() == ["drill"]
}

#[test]
fn a_line_comes_in_every_orientation_and_ends_with_the_players_move() {
    let mut app = drill(World::new(), &["i10 h8 j7 g7 a1"], "o");
    let mut first_moves = BTreeSet::new();
    for _ in 0..150 {
        first_moves.insert(on_board(&app)[0]);
        assert_eq!(play(&mut app, "i10 h8"), "right");
        assert_eq!(play(&mut app, "i10 h8 j7 g7"), "solved");
        say(&mut app, "retry");
    }
    assert_eq!(first_moves.len(), 8);
}

#[test]
fn a_move_is_right_by_whatever_order_it_arises() {
    let mut app = drill(World::new(), &["h8 h9 i9 g10 j6", "h8 h9 i8 g10 i9 a1 c2"], "x");
    for line in ["h8", "h8 h9 i9", "h8 h9 i9 g10 i8"] {
        assert_eq!(play(&mut app, line), "right", "{line}");
    }
    assert_eq!(play(&mut app, "h8 h9 i9 g10 i8 a1 c2"), "solved");

    // The line that was set out on is still to be played.
    say(&mut app, "next");
    play(&mut app, "h8");
    assert_eq!(play(&mut app, "h8 h9 i8"), "right");
    assert_eq!(on_board(&app).len(), 2);
    play(&mut app, "h8 h9 i9");
    assert_eq!(play(&mut app, "h8 h9 i9 g10 c2"), "wrong");
    assert_eq!(play(&mut app, "h8 h9 i9 g10 j6"), "solved");
    say(&mut app, "next");
    assert_eq!(app.report().state["next"], "lesson");
}

#[test]
fn a_line_comes_back_at_growing_intervals_and_tomorrow_after_a_slip() {
    let world = World::new();
    let mut app = drill(world, &["h8 h9"], "o");
    assert_eq!([play(&mut app, "h8 a1"), play(&mut app, "h8 h9")], ["wrong", "solved"]);
    for days in [1, 3, 7, 21] {
        world.pass((days - 1) * DAY);
        assert!(!is_proposed(world) && app.start(typed(&["drill"])).is_err(), "{days}");
        world.pass(DAY);
        assert!(is_proposed(world), "{days}");
        app.start(typed(&["drill"])).unwrap();
        assert_eq!(play(&mut app, "h8 h9"), "solved");
    }
    world.pass(400 * DAY);
    assert!(!is_proposed(world));
}

#[test]
fn ten_new_lines_are_asked_for_in_a_day_and_a_changed_study_keeps_its_schedules() {
    let world = World::new();
    let lines =
        Vec::from_iter((1..=8).flat_map(|row| ["a", "i"].map(|it| format!("h8 {it}{row} j11"))));
    let lines = Vec::from_iter(lines.iter().map(String::as_str));
    let mut app = drill(world, &lines, "x");
    app.start(typed(&["drill"])).unwrap();
    for _ in 0..10 {
        say(&mut app, "solution");
        say(&mut app, "next");
    }
    assert!(!is_proposed(world));
    drill(world, &[&["h8 h9 h10"], &lines[..]].concat(), "x");
    world.pass(DAY);
    assert_eq!(
        next_step(&world.store()).unwrap().text(),
        "Play 17 lines of your openings from memory."
    );
}

fn open_row(app: &mut App, title: &str) {
    let list = |widget| if let Widget::List(list) = widget { Some(list) } else { None };
    let rows = app.view().dialog.unwrap().body.into_iter().find_map(list).unwrap().rows;
    let row = rows.iter().find(|row| row.cells[0].text.starts_with(title)).unwrap();
    app.act(Control::Close.into()).unwrap();
    app.act(row.action.clone().unwrap()).unwrap();
}

#[test]
fn a_stored_study_is_chosen_on_the_tab_follows_its_changes_and_travels() {
    let world = World::new();
    let mut app = world.open(typed(&["renju", "--study"]));
    app.act(Action::submit("h8")).unwrap();
    let study = app.session().file().id.clone();
    app.start(typed(&["path"])).unwrap();
    app.act(Page::NewGame.into()).unwrap();
    ["Your openings", "Study of"].into_iter().for_each(|row| open_row(&mut app, row));
    app.act(Control::Accept.into()).unwrap();
    assert_eq!(app.view().panel.status.text, "Black to move");

    app.start(Start::Reopen(study)).unwrap();
    ["h9", "j10"].into_iter().for_each(|cell| app.act(Action::submit(cell)).unwrap());
    app.start(typed(&["drill"])).unwrap();
    assert_eq!(play(&mut app, "h8"), "right");
    app.act(Action::Export { path: world.path("all.json"), consent: Consent::Nothing }).unwrap();

    app.act(Page::NewGame.into()).unwrap();
    ["Your openings", "Study of", "Stop drilling"]
        .into_iter()
        .for_each(|row| open_row(&mut app, row));
    assert!(!is_proposed(world));
    app.act(Action::Import(world.path("all.json"))).unwrap();
    assert!(is_proposed(world));
}

#[test]
fn a_study_that_gets_a_file_keeps_its_one_drill_and_its_schedule() {
    let world = World::new();
    let mut app = world.open(typed(&["renju", "--study"]));
    app.act(Action::submit("h8")).unwrap();
    let study = app.session().file().id.clone();
    app.start(typed(&["drill"])).unwrap();
    play(&mut app, "h8");
    app.start(Start::Reopen(study)).unwrap();
    app.act(Action::Save { path: Some(world.path("a.sgf")), consent: Consent::Everything })
        .unwrap();
    assert!(app.start(typed(&["drill"])).unwrap_err().to_string().contains("No line"));
    let progress: Value = serde_json::from_str(&world.read("store/training.json")).unwrap();
    assert_eq!(progress["progress"]["drills"].as_array().unwrap().len(), 1);
}

#[test]
fn naming_the_file_keeps_the_unsaved_lines_of_its_study() {
    let world = World::new();
    write_study(world, &["h8 h9"]);
    let mut app = world.open(Start::Resume);
    app.act(Action::OpenFile(world.path("mine.sgf"))).unwrap();
    app.act(Action::submit("i9")).unwrap();
    app.start(typed(&["drill"])).unwrap();
    assert_eq!([play(&mut app, "h8"), play(&mut app, "h8 h9 i9")], ["right", "solved"]);
    let before = world.read("store/training.json");
    for line in ["h8 h9", "h8 i9"] {
        let notice = drill(world, &[line], "x").view().notice.unwrap();
        assert!(notice.text.contains("with its unsaved changes"), "{notice:?}");
        assert_eq!(world.read("store/training.json"), before);
    }
}

#[test]
fn a_move_on_a_line_that_is_not_due_is_played_and_the_one_that_is_due_still_comes() {
    let world = World::new();
    let mut app = drill(world, &["h8 h9 i9", "h8 h9 i8"], "x");
    assert_eq!([play(&mut app, "h8"), play(&mut app, "h8 h9 i9")], ["right", "solved"]);
    app.start(typed(&["drill"])).unwrap();
    assert_eq!([play(&mut app, "h8"), play(&mut app, "h8 h9 i9")], ["right", "solved"]);
    say(&mut app, "next");
    assert_eq!([play(&mut app, "h8"), play(&mut app, "h8 h9 i8")], ["right", "solved"]);
    assert!(!is_proposed(world));
}
