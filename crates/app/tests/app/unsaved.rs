//! A save that fails is tried again, and no file is written that could not be opened.

use std::time::Duration;

use gridwise_app::games::line::{LineOptions, Who};
use gridwise_app::store::{GameResult, Saved, StoredOptions};
use gridwise_app::{Action, App, Start, Travel, catalog};
use gridwise_core::line::record::Limit;
use gridwise_core::line::{Position, Rules, Shape};
use gridwise_core::{Cell, History};

use crate::world::World;

fn two_people() -> LineOptions {
    LineOptions { opponent: Who::Person.into(), ..LineOptions::default() }
}

/// A game that was won while a stuck lock kept it from being saved.
fn won_while_locked(world: &World) -> App {
    let mut app = App::new(world.store(), two_people().into()).unwrap();
    world.jam(true);
    for cell in ["a1", "b1", "a2", "b2", "a3"] {
        app.click(Action::submit(cell));
    }
    app
}

fn results(world: &World) -> Vec<GameResult> {
    let entries = catalog().archive(&world.store()).entries;
    entries.into_iter().filter_map(|entry| Some(entry.outcome?.result)).collect()
}

#[test]
fn a_result_is_saved_at_the_exit_if_the_store_is_free_by_then() {
    let world = World::new();
    let mut app = won_while_locked(&world);
    app.click(Action::PlayAgain);
    assert_eq!(results(&world), []);
    world.jam(false);
    drop(app);
    assert_eq!(results(&world), [GameResult::X]);
}

#[test]
fn the_warning_stays_until_the_game_is_saved() {
    let world = World::new();
    let mut app = won_while_locked(&world);
    app.click(Travel::Back.into());
    assert!(app.view().notice.unwrap().text.contains("keeps the folder locked"));
    world.jam(false);
    world.pass(Duration::from_secs(1));
    app.poll();
    assert_eq!((app.view().notice, results(&world)), (None, vec![GameResult::X]));
}

#[test]
fn a_game_at_the_limit_takes_no_new_move_and_still_opens() {
    let mut history = History::new(Position::new(Rules::GOMOKU));
    let ending: [Cell; 10] = std::array::from_fn(|index| Cell::new(14 - index as u8, 14));
    let cells: Vec<Cell> =
        history.game().empty_cells().filter(|cell| !ending.contains(cell)).collect();
    let lines = cells.iter().flat_map(|a| cells.iter().map(move |b| (a, b)));
    for (&first, &second) in lines.filter(|(a, b)| a != b) {
        history.jump(0);
        for cell in [first, second].into_iter().chain(ending) {
            if history.size() < Limit::Moves.most() {
                history.play(cell).unwrap();
            }
        }
        if history.size() == Limit::Moves.most() {
            break;
        }
    }
    let world = World::new();
    let options = StoredOptions::of(&LineOptions { board: Shape::GOMOKU, ..two_people() }).unwrap();
    let saved = Saved::new(options, &history.tree());
    let import = gridwise_app::games::Import { path: "big".into(), saved, notes: Vec::new() };
    let mut app = App::new(world.store(), Start::Import(Box::new(import))).unwrap();
    let refusal = app.act(Action::submit("h8")).unwrap_err();
    assert!(refusal.to_string().contains("the limit of 500000 moves"), "{refusal}");
    drop(app);
    let resumed = App::new(world.store(), Start::Resume).unwrap();
    assert_eq!(resumed.session().header().unwrap().size, Limit::Moves.most());
}
