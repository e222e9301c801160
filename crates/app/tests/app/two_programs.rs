//! What one program does must hold in another that has the same game open.

use std::time::Duration;

use gridwise_app::games::{line, word};
use gridwise_app::store::{Store, Theme};
use gridwise_app::{Action, App, Control, Page, Start, Travel, catalog};

use crate::world::World;

fn pair(start: impl FnOnce() -> Start) -> (World, Store, [App; 2]) {
    let world = World::new();
    let store = world.store();
    let first = App::new(store.clone(), start()).unwrap();
    let second = App::new(store.clone(), Start::Resume).unwrap();
    (world, store, [first, second])
}

fn two_people() -> Start {
    line::LineOptions { opponent: line::Who::Person.into(), ..line::LineOptions::default() }.into()
}

fn daily(hard: bool) -> Start {
    let lists = word::ListArgs { hard, ..word::ListArgs::default() };
    word::Args { date: Some("2024-02-29".into()), lists, ..word::Args::default() }.start().unwrap()
}

fn play(app: &mut App, moves: &str) {
    for step in moves.split(' ') {
        app.act(Action::submit(step)).unwrap();
    }
}

#[test]
fn a_hint_in_one_makes_the_win_in_the_other_assisted() {
    let (_world, store, [mut first, mut second]) = pair(two_people);
    play(&mut second, "a1 b1 a2 b2");
    first.act(line::Command::Hint.into()).unwrap();
    play(&mut second, "a3");
    assert!(catalog().archive(&store).entries[0].outcome.as_ref().unwrap().assisted);
}

#[test]
fn a_hint_in_one_that_was_left_open_does_not_wind_the_game_back() {
    let (_world, store, [mut first, mut second]) = pair(two_people);
    play(&mut second, "a1 b1 a2");
    first.act(line::Command::Hint.into()).unwrap();
    drop((first, second));
    assert_eq!(App::new(store, Start::Resume).unwrap().report().state["current"], 3);
}

#[test]
fn a_daily_word_takes_in_the_guesses_of_the_other() {
    let (world, _, [mut first, mut second]) = pair(|| daily(false));
    play(&mut first, "crane");
    play(&mut second, "maybe");
    assert_eq!(guesses(&second), ["crane", "maybe"]);
    world.pass(Duration::from_secs(1));
    first.poll();
    assert_eq!(guesses(&first), ["crane", "maybe"]);
}

fn guesses(app: &App) -> Vec<String> {
    let state = app.report().state;
    let rows = state["rows"].as_array().unwrap();
    rows.iter().map(|row| row["guess"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn a_daily_word_begun_with_other_options_is_not_replaced() {
    let (_world, store, [mut first, mut second]) = pair(|| daily(false));
    first.start(daily(true)).unwrap();
    play(&mut first, "crane");
    play(&mut second, "maybe");
    let stored = store.read_game(&first.session().file().id).unwrap().unwrap();
    assert_eq!(stored, first.session().to_saved().unwrap());
    assert_eq!(guesses(&second), ["maybe"]);
    assert_ne!(first.session().file().id, second.session().file().id);
}

#[test]
fn a_deleted_game_comes_back_only_with_a_move() {
    let (_world, store, [mut first, _]) = pair(two_people);
    play(&mut first, "a1");
    store.delete_game(&first.session().file().id).unwrap();
    first.act(Travel::Back.into()).unwrap();
    assert_eq!(catalog().archive(&store).entries.len(), 0);
    play(&mut first, "b2");
    assert_eq!(catalog().archive(&store).entries[0].size, 2);
}

#[test]
fn a_setting_changes_alone_and_a_newer_file_not_at_all() {
    let (world, store, [mut first, _]) = pair(two_people);
    let path = "store/settings.toml";
    let mut choose_theme = |option| {
        first.act(Action::Open(Page::Settings)).unwrap();
        first.act(Action::Dialog(Control::Choose { field: 0, option }))
    };
    world.write(path, "# mine\ntheme = \"dark\" # for now\nanimations = false\n");
    choose_theme(1).unwrap();
    assert_eq!(
        world.read(path),
        "# mine\ntheme = \"light\" # for now\nanimations = false\nformat = 3\n"
    );
    assert_eq!(store.settings(|fault| panic!("{fault}")).theme, Theme::Light);
    world.write(path, "thme = 1");
    choose_theme(2).unwrap();
    assert_eq!(world.read(path), "thme = 1\nformat = 3\ntheme = \"contrast\"\n");
    world.write(path, "format = 99");
    assert!(choose_theme(0).is_err());
    assert_eq!(world.read(path), "format = 99");
}

#[test]
fn where_the_player_has_gone_is_saved_once_they_rest() {
    let (world, _, [mut first, _]) = pair(two_people);
    play(&mut first, "a1 b1 a2");
    first.act(Travel::To(1).into()).unwrap();
    first.poll();
    let stored = || line::last_game(&world.store(), drop).unwrap().map(|it| line::history_of(&it));
    assert!(first.is_busy() && stored().unwrap().unwrap().step() == 3);
    world.pass(Duration::from_millis(400));
    first.poll();
    assert_eq!(stored().unwrap().unwrap().step(), 1);
}
