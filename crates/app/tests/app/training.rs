//! The Train tab as the two screens see it.

use gridwise_app::games::line::training::Course;
use gridwise_app::ui::Key;
use gridwise_app::{Action, App, Start};
use gridwise_core::line::puzzle::{Aim, shipped};

use crate::world::World;

fn play(app: &mut App, moves: &str) {
    for cell in moves.split(' ') {
        app.act(Action::submit(cell)).unwrap();
        app.settle();
    }
}

fn show(app: &mut App, title: &str) {
    let tab = app.view().tabs.into_iter().find(|tab| tab.label == title).unwrap();
    app.act(tab.action).unwrap();
}

#[test]
fn enter_starts_the_first_lesson_and_goes_on_in_it() {
    let mut app = World::new().open(Start::Resume);
    show(&mut app, "Train");
    app.press(Key::Enter);
    assert_eq!(app.view().panel.detail, "Unit 1: Three in a row · step 1 of 3");
    play(&mut app, "9");
    app.press(Key::Enter);
    assert_eq!(app.report().state["moves"].as_array().unwrap().len(), 0);
    play(&mut app, "3");
    app.press(Key::Enter);
    assert_eq!(app.view().panel.detail, "Unit 1: Three in a row · step 2 of 3");
}

#[test]
fn a_reviewed_mistake_is_waiting_on_the_tab() {
    let world = World::new();
    let mut app = world.open(Start::Resume);
    show(&mut app, "Train");
    let game = ["--game", "tictactoe", "--opponent", "human"].map(String::from);
    let start = app.catalog().typed_game(&game, Some(&app.session().header().unwrap().options));
    app.start(start.unwrap()).unwrap();
    play(&mut app, "b2 a2");
    app.press(Key::Char('v'));
    app.settle();
    show(&mut app, "Train");
    app.press(Key::Enter);
    assert!(app.view().panel.detail.starts_with("Your game of"));
}

#[test]
fn two_programs_add_to_one_progress() {
    let world = World::new();
    let quick = shipped().iter().filter(|puzzle| (puzzle.aim, puzzle.within) == (Aim::Win, 1));
    let open = |id| App::new(world.store(), Course::One(id).into()).unwrap();
    let mut programs: Vec<_> = quick.take(2).map(|puzzle| (puzzle, open(puzzle.id))).collect();
    for (puzzle, app) in &mut programs {
        play(app, &puzzle.solution[0].to_string());
    }
    assert_eq!(open(1).report().state["streak"], 2);
}
