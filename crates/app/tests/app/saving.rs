//! Seeded properties of the store, through the app as every frontend uses it.

use std::collections::BTreeSet;

use gridwise_app::games::line::{self, LineOptions, Who};
use gridwise_app::store::Store;
use gridwise_app::{Action, App, Request, Start, Travel};
use gridwise_core::Cell;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::world::World;

fn action() -> impl Strategy<Value = Action> {
    prop_oneof![
        5 => (0..3u8, 0..3u8).prop_map(|(column, row)| Action::touch(Cell::new(column, row))),
        1 => Just(Request::Undo.into()),
        1 => Just(Request::Redo.into()),
        1 => (0..9usize).prop_map(|step| Travel::To(step).into()),
        1 => (0..5usize, 0..3usize).prop_map(|(step, index)| Travel::Switch { step, index }.into()),
    ]
}

fn new_game(store: &Store) -> App {
    App::new(
        store.clone(),
        LineOptions { opponent: Who::Person.into(), ..LineOptions::default() }.into(),
    )
    .unwrap()
}

fn resumed(store: &Store) -> App {
    App::new(store.clone(), Start::Resume).unwrap()
}

fn on_board(app: &App) -> Vec<Cell> {
    let history = line::history_of(&app.session().to_saved().unwrap()).unwrap();
    history.game().moves().to_vec()
}

/// Every position in the stored tree, as the moves that lead to it.
fn stored_lines(store: &Store) -> BTreeSet<Vec<Cell>> {
    let saved = line::last_game(store, |error| panic!("{error}")).unwrap().unwrap();
    let mut lines = vec![Vec::new()];
    for branch in line::history_of(&saved).unwrap().tree().branches {
        lines.push([&lines[branch.parent][..], &[branch.step]].concat());
    }
    lines.into_iter().collect()
}

proptest! {
    #![proptest_config(Config { cases: 32, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn restarting_after_every_action_changes_nothing(actions in prop::collection::vec(action(), 0..40)) {
        let world = World::new();
        let [steady, restarted] = ["steady", "restarted"].map(|name| Store::at(world.path(name)));
        let mut app = new_game(&steady);
        new_game(&restarted);
        for action in actions {
            prop_assert_eq!(app.act(action.clone()), resumed(&restarted).act(action));
            let again = resumed(&restarted);
            prop_assert_eq!((app.view().panel, app.session().forks()), (again.view().panel, again.session().forks()));
        }
        drop(app);
        prop_assert_eq!(stored_lines(&steady), stored_lines(&restarted));
    }

    #[test]
    fn two_writers_of_one_game_lose_no_move(scripts in [prop::collection::vec(action(), 0..40), prop::collection::vec(action(), 0..40)]) {
        let world = World::new();
        let store = world.store();
        let id = new_game(&store).session().file().id.clone();
        let write = |script: Vec<Action>| {
            world.enter();
            let mut app = App::new(store.clone(), Start::Reopen(id.clone())).unwrap();
            script.into_iter().map(|action| (app.act(action), on_board(&app)).1).collect::<Vec<_>>()
        };
        let seen = std::thread::scope(|scope| scripts.map(|script| scope.spawn(|| write(script))).map(|writer| writer.join().unwrap()));
        prop_assert_eq!(stored_lines(&store), seen.concat().into_iter().chain([Vec::new()]).collect());
    }
}
